//! The keys of a profile that describe a game of Mastermind and its answers.

use crate::profile::{BadValue, Profile, Settings, require};
use parlour_games::mastermind::Rules;

/// The game alone takes more alphabets than a table does.
pub const WORD_ALPHABETS: Settings = Settings {
    keys: &[],
    help: r#"# An alphabet may be words, too.
# alphabet = ["red", "green", "blue", "yellow"]
"#,
    validate: |_| Ok(()),
};

pub const GAME_SETTINGS: Settings = Settings {
    keys: &[
        "turns",
        "answer",
        "right",
        "wrong_spot",
        "shared",
        "spots",
        "zero_unsaid",
        "win",
        "lose",
    ],
    help: r#"# The guesses that a player must have. Left out, a program is held to those that
# it promises. With 0 there is no check `turns`.
# turns = 12

# Parlour learns what a reply means by playing, so these are seldom needed. They
# are leads: where they do not fit a program, Parlour says so and does without.
# The group is the count, in digits or in English, and the last match is taken.
# right = '(\d+) right'
# wrong_spot = '(\d+) in the wrong spot'
# In place of `wrong_spot`, a count that includes the right ones.
# shared = 'in all: (\d+)'
# Whether a count of 0 is left unsaid. Parlour finds that out by itself.
# zero_unsaid = false
# The part of a reply that is the answer. In it, a pattern with no group is counted
# as often as it matches: for marks such as **o, right = '\*' and wrong_spot = 'o'.
# answer = 'Marks: *([*o]*)'
# In place of counts, an answer by position: the words for a right and a wrong spot.
# spots = ['Right', 'Wrong']
# How a game ends.
# win = 'You win'
# lose = 'You lost'
"#,
    validate,
};

fn validate(profile: &Profile) -> Result<(), BadValue> {
    let Profile { turns, answer, right, wrong_spot, shared, spots, .. } = profile;
    let are_in_range = turns.is_none_or(|turns| turns <= Rules::MOST_TURNS as usize);
    require(are_in_range, "turns", "goes from 0, for no limit, to 1000")?;
    if right.is_none() {
        require(shared.is_none(), "shared", "needs `right` too")?;
        return require(wrong_spot.is_none(), "wrong_spot", "needs `right` too");
    }
    let has_one_partner = wrong_spot.is_some() != shared.is_some();
    require(has_one_partner, "right", "needs one of `wrong_spot` and `shared`")?;
    require(spots.is_none(), "spots", "is for answers by position, and `right` for counts")?;
    let all_have_groups =
        [right, wrong_spot, shared].into_iter().flatten().all(|pattern| pattern.captures_len() > 1);
    require(
        all_have_groups || answer.is_some(),
        "right",
        r"and its partner each need a group for the count, like '(\d+) right', or else `answer`, in which their matches are counted",
    )
}
