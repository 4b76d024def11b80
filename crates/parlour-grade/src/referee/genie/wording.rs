//! The words that the rules fix for the genie.

use super::super::Finding;
use crate::profile::{Pattern, Profile};
use lazy_regex::{Regex, regex};

/// Something that the genie must say.
#[derive(Clone, Copy)]
pub enum Phrase {
    Wrong,
    Invalid,
    Thanks,
    Win,
}

impl Phrase {
    /// Its key in a profile, its words, their pattern, and one for other words that may mean the same.
    fn entry(self) -> (&'static str, &'static str, &'static Regex, &'static Regex) {
        match self {
            Self::Wrong => (
                "wrong",
                "wrong",
                regex!(r"(?i)wrong"),
                regex!(r"(?i)\b(incorrect|sorry|alas|nope|no|not|missed)\b|n't"),
            ),
            Self::Invalid => (
                "invalid",
                "invalid",
                regex!(r"(?i)invalid"),
                regex!(r"(?i)\b(valid|error|not|unknown|must|again)\b|n't"),
            ),
            Self::Thanks => {
                ("thanks", "Thank you", regex!(r"(?i)thank\s+you"), regex!(r"(?i)thank"))
            }
            Self::Win => (
                "win",
                "Congratulations",
                regex!(r"(?i)congratulations"),
                regex!(r"(?i)congrat|you (win|won|got it)|(wish|is) granted|well done"),
            ),
        }
    }

    /// Whether `text` says it, in the words of `profile` or else of the rules.
    pub fn is_in(self, profile: &Profile, text: &str) -> bool {
        let own: &Option<Pattern> =
            [&profile.wrong, &profile.invalid, &profile.thanks, &profile.win][self as usize];
        own.as_deref().unwrap_or(self.entry().2).is_match(text)
    }

    /// Whether `text` may say it in other words.
    pub fn may_be_in(self, text: &str) -> bool {
        self.entry().3.is_match(text)
    }

    /// What to make of `text`, which should say it `when` and does not.
    pub fn missed_in(self, text: &str, when: &str) -> Finding {
        let (key, words, _, other_words) = self.entry();
        let finding = Finding::fail(format!("It does not say \"{words}\" {when}."));
        match other_words.find(text) {
            Some(found) => finding.doubted(&format!(
                "If its own words will do, say so in a profile: {key} = \"{}\"",
                found.as_str()
            )),
            None => finding,
        }
    }
}
