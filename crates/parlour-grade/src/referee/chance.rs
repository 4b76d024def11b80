//! How much evidence a finding needs when it rests on chance.

/// How often in a row something of this `chance` must happen before it is taken for no accident.
/// The bar is one in ten million, so that several such findings together stay within the one
/// error in a million that the manual promises.
pub fn runs_to_rule_out(chance: f64) -> usize {
    (1e-7_f64.ln() / chance.ln()).abs().ceil() as usize
}
