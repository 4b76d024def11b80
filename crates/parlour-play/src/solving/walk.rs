//! Going through a strategy, guess by guess.

use crate::words::counted;
use parlour_games::mastermind::{Code, Score, score};
use parlour_solver::Subtree;
use std::collections::BTreeMap;

/// Tells the reader how to follow a strategy that is listed as an indented tree.
pub const TREE_KEY: &str = "Play the first guess. Under each guess, indented, is a line for each score \
                            that it can get (right, wrong spot), with the guess to play next.";

/// One guess of a strategy, and how a game gets to it.
pub struct TreeNode<'a> {
    /// The scores of the guesses before it.
    pub path: &'a [Score],
    /// The guess.
    pub guess: Code,
    /// The codes that are still possible.
    pub codes: &'a [Code],
    /// Whether there are guesses after it that the walk was too shallow to reach.
    pub is_cut: bool,
}

impl TreeNode<'_> {
    /// How many codes it has to tell apart, in words.
    pub fn remark(&self) -> String {
        if self.codes == [self.guess] {
            return "the code".into();
        }
        counted(self.codes.len(), "code") + if self.is_cut { " ..." } else { "" }
    }
}

/// Calls `visit` for each guess under `here` that some of `codes` lead to, parents first, to a
/// `depth` of so many guesses. `path` holds the scores that led to `here`.
pub fn walk<E>(
    here: Subtree,
    path: &[Score],
    codes: &[Code],
    depth: u32,
    visit: &mut dyn FnMut(TreeNode) -> Result<(), E>,
) -> Result<(), E> {
    let guess = here.guess();
    let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
    for &code in codes.iter().filter(|&&code| code != guess) {
        parts.entry(score(code, guess)).or_default().push(code);
    }
    visit(TreeNode { path, guess, codes, is_cut: depth == 1 && !parts.is_empty() })?;
    if depth <= 1 {
        return Ok(());
    }
    for (score, part) in parts {
        if let Some(next) = here.after(score) {
            walk(next, &[path, &[score]].concat(), &part, depth - 1, visit)?;
        }
    }
    Ok(())
}
