//! Questions beside the game, such as "Press Enter", that Parlour answers with no profile.

use crate::profile::{Pattern, SideQuestion};

/// A question that many programs ask. Its pattern ignores letter case.
#[derive(Clone, Copy)]
pub enum UsualQuestion {
    /// A question that is answered with this line.
    Line { pattern: &'static str, answer: &'static str },
    /// A question that offers yes and no, and is answered with yes.
    Yes(&'static str),
    /// A question that offers yes and no, and is answered with no.
    No(&'static str),
}

/// The questions that are usual in every exercise.
const COMMON: [UsualQuestion; 6] = [
    UsualQuestion::Line {
        pattern: r"(press|hit) \W?(enter|return|any key)\W?( to (continue|start|begin|play|try|see|go|proceed)| when (you\S* (are )?)?ready| for (more|the next))",
        answer: "",
    },
    UsualQuestion::Line {
        pattern: r"^\W*(please )?(press|hit) \W?(enter|return|any key)\W?( to \w+( \w+){0,2})?\W*$",
        answer: "",
    },
    UsualQuestion::Line { pattern: r"\b(your|player) name\W*$", answer: "Parlour" },
    UsualQuestion::Line {
        pattern: r"(like|want) to play( for [\w ]+| a game)?\?\W*$",
        answer: "y",
    },
    UsualQuestion::No(
        r"\b(test|tester|testing|debug|cheat) mode|(show|reveal) the (secret|card|code)",
    ),
    UsualQuestion::Yes(r"are you sure|really|\bready|to play( for [\w ]+| a game)?\?"),
];

/// The common questions and an exercise's `own`, in the order in which they are tried. Those with
/// a fixed line come first, as they are the more exact.
pub fn usual_questions(own: &[UsualQuestion]) -> Vec<SideQuestion> {
    let mut all = [&COMMON, own].concat();
    all.sort_by_key(|question| !matches!(question, UsualQuestion::Line { .. }));
    let compiled = all.into_iter().flat_map(|question| match question {
        UsualQuestion::Line { pattern, answer } => vec![compile(pattern, answer)],
        UsualQuestion::Yes(pattern) => choice(pattern, "yes", "y"),
        UsualQuestion::No(pattern) => choice(pattern, "no", "n"),
    });
    compiled.collect()
}

/// Answers with a `word` where the program offers "yes or no", and with a `letter` for "y/n".
fn choice(pattern: &str, word: &str, letter: &str) -> Vec<SideQuestion> {
    vec![
        compile(&format!(r"({pattern}).*\byes\W+(or )?no\b"), word),
        compile(&format!(r"({pattern}).*\by\b.{{1,15}}\bn\b"), letter),
    ]
}

fn compile(pattern: &str, answer: &str) -> SideQuestion {
    let pattern = Pattern::try_from(format!("(?i){pattern}")).expect("a valid pattern");
    SideQuestion { pattern, answer: vec![answer.into()] }
}
