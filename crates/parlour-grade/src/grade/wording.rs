//! A grade in words.

use super::result::{Grade, GradedCheck};
use crate::exercises::BUILDS;
use crate::profile::Points;
use crate::referee::Outcome;
use parlour_play::text::printable;
use parlour_play::words::{Phrase, Tone, counted};

/// The tone in which an outcome is shown.
pub fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Pass => Tone::Good,
        Outcome::Unknown => Tone::Partly,
        Outcome::Fail => Tone::Bad,
    }
}

impl Grade {
    /// The points in words, such as `8 of 10`.
    pub fn score(&self) -> String {
        format!("{} of {}", self.points, self.out_of)
    }

    /// What failed and what is unknown, among the build and the checks that carry points. If one
    /// check kept others from being run, the first sentence of its reason is added.
    pub fn summary(&self) -> Phrase {
        let (not_run, run): (Vec<&GradedCheck>, Vec<&GradedCheck>) = self
            .checks
            .iter()
            .filter(|graded| graded.worth > Points::NONE || graded.check == BUILDS)
            .partition(|graded| graded.finding.not_run.is_some());
        let names_with = |outcome: Outcome| -> Vec<String> {
            let matching = run.iter().filter(|graded| graded.finding.outcome == outcome);
            matching.map(|graded| graded.check.name.into()).collect()
        };
        let (failed, mut unknown) = (names_with(Outcome::Fail), names_with(Outcome::Unknown));
        if !not_run.is_empty() {
            unknown.push(format!("{} not checked", not_run.len()));
        }
        if failed.is_empty() && unknown.is_empty() {
            return Phrase::new(Tone::Good, "passes");
        }

        let mut phrase = Phrase::default();
        if !failed.is_empty() {
            phrase = phrase.and(tone(Outcome::Fail), "fails");
            phrase = phrase.and(Tone::Plain, format!(" {}", failed.join(", ")));
        }
        if !failed.is_empty() && !unknown.is_empty() {
            phrase = phrase.and(Tone::Plain, "; ");
        }
        if !unknown.is_empty() {
            phrase = phrase.and(tone(Outcome::Unknown), "LOOK AT");
            phrase = phrase.and(Tone::Plain, format!(" {}", unknown.join(", ")));
        }
        let causes: Vec<&str> =
            not_run.iter().filter_map(|graded| graded.finding.not_run?.because).collect();
        let cause = run.iter().find(|graded| causes.contains(&graded.check.name));
        match cause.and_then(|graded| graded.finding.why.split_inclusive(". ").next()) {
            Some(sentence) => phrase.and(Tone::Plain, format!(": {}", sentence.trim_end())),
            None => phrase,
        }
    }

    /// What a reader must know about the points of unknown checks, if there are any.
    pub fn caveat(&self) -> Option<String> {
        let points = counted(self.undecided, "point");
        self.needs_a_person().then(|| {
            format!("Unknown checks are worth {points} more. They have not failed: a person needs to look at them.")
        })
    }
}

impl GradedCheck {
    /// Its reason, dialog and hint as plain text.
    pub(super) fn plain_text(&self) -> String {
        let mut lines = vec![self.finding.why.clone()];
        lines.extend(self.finding.dialog.iter().map(|line| format!("    {line}")));
        if let Some(hint) = self.hint {
            lines.push(format!("Hint: {hint}"));
        }
        lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
    }
}
