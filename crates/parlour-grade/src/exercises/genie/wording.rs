//! The words that the rules fix for the genie.

use crate::profile::Profile;
use crate::referee::Finding;
use lazy_regex::{Regex, regex};

/// Something that the genie must say.
#[derive(Clone, Copy)]
pub enum Message {
    Wrong,
    Invalid,
    Thanks,
    Win,
}

/// How a message is worded.
struct Wording {
    /// The key by which a profile accepts other words.
    key: &'static str,
    /// The words of the rules, and a pattern for them.
    words: &'static str,
    pattern: &'static Regex,
    /// Other words that may mean the same.
    similar: &'static Regex,
}

impl Message {
    fn wording(self) -> Wording {
        match self {
            Self::Wrong => Wording {
                key: "wrong",
                words: "wrong",
                pattern: regex!(r"(?i)wrong"),
                similar: regex!(r"(?i)\b(incorrect|sorry|alas|nope|no|not|missed)\b|n't"),
            },
            Self::Invalid => Wording {
                key: "invalid",
                words: "invalid",
                pattern: regex!(r"(?i)invalid"),
                similar: regex!(r"(?i)\b(valid|error|not|unknown|must|again)\b|n't"),
            },
            Self::Thanks => Wording {
                key: "thanks",
                words: "Thank you",
                pattern: regex!(r"(?i)thank\s+you"),
                similar: regex!(r"(?i)thank"),
            },
            Self::Win => Wording {
                key: "win",
                words: "Congratulations",
                pattern: regex!(r"(?i)congratulations"),
                similar: regex!(r"(?i)congrat|you (win|won|got it)|(wish|is) granted|well done"),
            },
        }
    }

    /// Whether `text` says it, in the words of `profile` or else of the rules.
    pub fn is_in(self, profile: &Profile, text: &str) -> bool {
        let from_profile = match self {
            Self::Wrong => &profile.wrong,
            Self::Invalid => &profile.invalid,
            Self::Thanks => &profile.thanks,
            Self::Win => &profile.win,
        };
        from_profile.as_deref().unwrap_or(self.wording().pattern).is_match(text)
    }

    /// Whether `text` may say it in other words.
    pub fn may_be_in(self, text: &str) -> bool {
        self.wording().similar.is_match(text)
    }

    /// The finding on a `text` that should have this message `when` something happened, and does
    /// not. It is unknown if the text has similar words, and otherwise a failure.
    pub fn missing_from(self, text: &str, when: &str) -> Finding {
        let Wording { key, words, similar, .. } = self.wording();
        let finding = Finding::fail(format!("It does not say \"{words}\" {when}."));
        match similar.find(text) {
            Some(found) => finding.doubted(&format!(
                "If its own words will do, say so in a profile: {key} = \"{}\"",
                found.as_str()
            )),
            None => finding,
        }
    }
}
