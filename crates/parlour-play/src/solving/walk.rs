//! Going through a strategy, guess by guess.

use crate::words::counted;
use parlour_games::mastermind::{Code, Score, score};
use parlour_solver::Subtree;
use std::collections::BTreeMap;

/// How to read the steps, when they are listed.
pub const TREE_KEY: &str = "Play the first guess. Under each guess, indented, is a line for each score \
                            that it can get (right, wrong spot), with the guess to play next.";

/// One guess of a strategy, and how a game gets to it.
pub struct Step<'a> {
    /// The scores of the guesses before it.
    pub path: &'a [Score],
    /// The guess.
    pub guess: Code,
    /// The codes that are still possible.
    pub codes: &'a [Code],
    /// Whether the guesses after it are left out.
    pub is_cut: bool,
}

impl Step<'_> {
    /// How many codes it has to tell apart.
    pub fn remark(&self) -> String {
        if self.codes == [self.guess] {
            return "the code".into();
        }
        counted(self.codes.len(), "code") + if self.is_cut { " ..." } else { "" }
    }
}

/// Shows `visit` each guess that some of `codes` lead to, in reading order, up to `depth` guesses on.
pub fn walk<E>(
    here: Subtree,
    path: &[Score],
    codes: &[Code],
    depth: u32,
    visit: &mut dyn FnMut(Step) -> Result<(), E>,
) -> Result<(), E> {
    let guess = here.guess();
    let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
    for &code in codes.iter().filter(|&&code| code != guess) {
        parts.entry(score(code, guess)).or_default().push(code);
    }
    visit(Step { path, guess, codes, is_cut: depth == 1 && !parts.is_empty() })?;
    for (score, part) in parts.into_iter().filter(|_| depth > 1) {
        if let Some(next) = here.after(score) {
            walk(next, &[path, &[score]].concat(), &part, depth - 1, visit)?;
        }
    }
    Ok(())
}
