//! An instructor's settings: the points, the commands, and the form of the dialog.

mod defaults;
mod values;

pub use defaults::defaults;
pub use values::Points;
pub(crate) use values::{Alphabet, Pattern, Typing};

use crate::exercise::{Check, END_OF_INPUT, Exercise};
use lazy_regex::regex;
use parlour_games::Invalid;
use parlour_games::mastermind::{Rules, Size};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::{Spanned, Value};

const VERSION: i64 = 1;
/// In `start`, this stands for a code of Parlour's choice.
pub(crate) const CODE: &str = "{code}";

/// A profile. What it leaves out is as the rules have it, or is found out from the program.
/// The text of [`defaults`] says what each key means.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    version: Option<i64>,
    points: BTreeMap<Spanned<String>, Points>,
    /// The command that builds a submission.
    pub build: Option<String>,
    /// The command that runs it.
    pub run: Option<String>,
    /// The processor time that one reply may take.
    pub seconds: Option<f64>,
    pub(crate) start: Option<Typing>,
    pub(crate) replies: Vec<(Pattern, Typing)>,
    pub(crate) pegs: Option<usize>,
    pub(crate) alphabet: Option<Alphabet>,
    pub(crate) repeats: Option<bool>,
    pub(crate) separator: Option<String>,
    pub(crate) turns: Option<usize>,
    pub(crate) answer: Option<Pattern>,
    pub(crate) right: Option<Pattern>,
    pub(crate) wrong_spot: Option<Pattern>,
    pub(crate) shared: Option<Pattern>,
    pub(crate) spots: Option<[Pattern; 2]>,
    pub(crate) zero_unsaid: bool,
    pub(crate) win: Option<Pattern>,
    pub(crate) lose: Option<Pattern>,
    pub(crate) wrong: Option<Pattern>,
    pub(crate) invalid: Option<Pattern>,
    pub(crate) thanks: Option<Pattern>,
}

impl Profile {
    /// Reads the TOML of a profile for `exercise`. An error names the line and the cause.
    pub fn parse(text: &str, exercise: Exercise) -> Result<Self, Invalid> {
        let refusal = |offset: usize, cause: &str| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            Invalid::new(cause).on_line(line)
        };
        let told = |error: toml::de::Error| {
            refusal(error.span().unwrap_or_default().start, &in_plain_words(error.message()))
        };
        let keys: BTreeMap<String, Spanned<Value>> = toml::from_str(text).map_err(told)?;
        if let Some(version) = keys.get("version").filter(|it| it.get_ref() != &VERSION.into()) {
            let cause = format!("this Parlour reads only `version = {VERSION}`");
            return Err(refusal(version.span().start, &cause));
        }
        let profile: Self = toml::from_str(text).map_err(told)?;
        let names = Vec::from_iter(exercise.checks().iter().map(|check| check.name));
        if let Some(name) = profile.points.keys().find(|it| !names.contains(&&**it.get_ref())) {
            let (exercise, names) = (exercise.name(), names.join(", "));
            let cause = format!(
                "{exercise} has no check `{name}`; its checks are {names}. Other keys go above [points]"
            );
            return Err(refusal(name.span().start, &cause));
        }
        match profile.flaw(exercise) {
            Some((key, cause)) => {
                let offset = keys.get(key).map_or(0, |value| value.span().start);
                Err(refusal(offset, &format!("`{key}` {cause}")))
            }
            None => Ok(profile),
        }
    }

    /// A key whose value is out of range or at odds with another's, and why.
    fn flaw(&self, exercise: Exercise) -> Option<(&'static str, &'static str)> {
        let size = self.size();
        let seconds = [&self.wrong_spot, &self.shared].into_iter().flatten().count();
        let counts = || [&self.right, &self.wrong_spot, &self.shared].into_iter().flatten();
        let second = if self.shared.is_some() { "shared" } else { "wrong_spot" };
        let has_codes = matches!(exercise, Exercise::Mastermind | Exercise::Table);
        let is_table = exercise == Exercise::Table;
        let has_words =
            self.symbols().is_some_and(|all| all.iter().any(|it| !regex!(r"^\w$").is_match(it)));
        #[rustfmt::skip]
        let flaws = [
            (self.pegs.is_some_and(|it| !(1..=8).contains(&it)), "pegs", "goes from 1 to 8"),
            (size.is_err(), "repeats", "must be true, as there are more pegs than symbols"),
            (is_table && size.is_ok_and(|it| it.count() > 1_000_000), "pegs", "makes a table past the limit of a million rows"),
            (is_table && has_words, "alphabet", "must be letters or digits, for a table"),
            (self.turns > Some(Rules::MOST_TURNS as usize), "turns", "goes from 0, for no limit, to 1000"),
            (self.seconds.is_some_and(|it| !(0.1..=600.0).contains(&it)), "seconds", "goes from 0.1 to 600"),
            (self.separator.as_ref().is_some_and(|it| it.len() > 10), "separator", "has 10 bytes at most"),
            (self.separator.as_ref().is_some_and(|it| it.contains('\\')), "separator", r#"is no pattern: write a line break as "\n", in double quotes"#),
            (self.build.is_some() && self.run.is_none(), "build", "needs `run` too"),
            (self.gives_the_code() && !has_codes, "start", "has {code}, and this exercise has no code"),
            (self.right.is_some() && seconds != 1, "right", "needs one of `wrong_spot` and `shared`"),
            (self.right.is_none() && seconds > 0, second, "needs `right` too"),
            (self.right.is_some() && self.spots.is_some(), "spots", "is for answers by position, and `right` for counts"),
            (counts().any(|it| it.captures_len() == 1) && self.answer.is_none(), "right",
                r"and its partner each need a group for the count, like '(\d+) right', or else `answer`, in which their matches are counted"),
        ];
        flaws.into_iter().find(|flaw| flaw.0).map(|(_, key, cause)| (key, cause))
    }

    /// What `check` is worth.
    pub fn points(&self, check: Check) -> Points {
        let usual = if check == END_OF_INPUT { Points::NONE } else { Points::ONE };
        self.points.get(check.name).copied().unwrap_or(usual)
    }

    /// The codes of its game.
    pub(crate) fn size(&self) -> Result<Size, Invalid> {
        Size::new(
            self.pegs.unwrap_or(4),
            self.symbols().map_or(10, <[_]>::len),
            self.repeats.unwrap_or(true),
        )
    }

    pub(crate) fn start_lines(&self) -> &[String] {
        self.start.as_ref().map_or(&[], |typing| &typing.0)
    }

    pub(crate) fn gives_the_code(&self) -> bool {
        self.start_lines().iter().any(|line| line.contains(CODE))
    }

    pub(crate) fn symbols(&self) -> Option<&[String]> {
        self.alphabet.as_ref().map(|alphabet| &alphabet.0[..])
    }
}

/// The TOML library's `message`, for someone who does not write Rust.
fn in_plain_words(message: &str) -> String {
    let message = message.replace("field", "key").replace("usize", "a whole number");
    let message = message.replace("f64", "a number").replace("a sequence", "a list");
    match message.contains("escape") {
        true => format!("{message}; write a pattern in 'single quotes'"),
        false => message,
    }
}
