//! The genie's game: the player guesses a card's suit, and then its value, from two menus.

mod attempt;
mod card_search;
mod checks;
mod menu;
mod menu_words;
mod other_answers;
mod shown_menus;
mod wording;

use super::bad_input;
use super::common_checks::{BUILDS, END_OF_INPUT, JUNK, RANDOM};
use super::definition::Exercise;
use crate::check::Check;
use crate::profile::{COMMON_SETTINGS, Settings};
use crate::referee::{Dialog, Obstacle, Referee, Seed, UsualQuestion, usual_questions};
use card_search::CardSearch;
use checks::{INVALID, MENUS, QUIT, WINS, WRONG};
use lazy_regex::{Lazy, regex};
use menu::Menu;
use menu_words::MenuKind;

pub static GENIE: Exercise = Exercise {
    name: "genie",
    checks: &[
        BUILDS,
        // The menu of values is only seen on the way to a win.
        MENUS.depending_on(&[BUILDS, WINS]),
        INVALID.depending_on(PLAYABLE),
        QUIT.depending_on(PLAYABLE),
        WRONG.depending_on(PLAYABLE),
        WINS.depending_on(&[BUILDS, MENUS]),
        JUNK.depending_on(PLAYABLE),
        RANDOM.depending_on(PLAYABLE),
        END_OF_INPUT.depending_on(PLAYABLE),
    ],
    settings: &[COMMON_SETTINGS, WORD_SETTINGS],
    side_questions: Lazy::new(|| usual_questions(&[UsualQuestion::Yes(r"\b(exit|quit)\?")])),
    topic: || regex!(r"(?i)genie|spades"),
    rows_in_a_reply: |_| 0,
    referee: judge,
};

/// The checks that show whether a game can be played at all.
const PLAYABLE: &[Check] = &[BUILDS, WINS, MENUS];

const WORD_SETTINGS: Settings = Settings {
    keys: &["wrong", "invalid", "thanks", "win"],
    help: r"
# The words that the rules fix. Set them to accept others.
# wrong = '(?i)wrong'
# invalid = '(?i)invalid'
# thanks = '(?i)thank you'
# win = '(?i)congratulations'
",
    validate: |_| Ok(()),
};

fn judge(referee: &mut Referee) {
    let suits = match first_menu(referee) {
        Ok(suits) => suits,
        Err(obstacle) => return referee.card.record(MENUS, obstacle.finding),
    };
    let ending = referee.open().map(bad_input::end_of_input);
    referee.card.record_attempt(END_OF_INPUT, ending);
    let mut search = CardSearch::new(&suits);
    if let Err(Obstacle { finding }) = search.run(referee) {
        // Unless the program is surely to blame, Parlour may have misread it and cannot go on.
        let may_be_misread = !finding.is_fail();
        referee.card.record(WINS, finding);
        if may_be_misread {
            return;
        }
    }
    let randomness = search.judge_randomness(referee);
    referee.card.record_attempt(RANDOM, randomness);
    other_answers::judge(referee, &suits, search.right_suit());
}

/// Starts a run, and reads and judges its menu of suits.
fn first_menu(referee: &mut Referee) -> Result<Menu, Obstacle> {
    let dialog = Dialog::open(referee.program, referee.profile, Seed::draw(referee.rng), "")?;
    let suits = shown_menus::expect_menu(&dialog, MenuKind::Suit)?;
    shown_menus::judge_menu(&mut referee.card, &dialog, &suits);
    Ok(suits)
}
