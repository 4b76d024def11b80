//! The daily game: one Mastermind code for each day, the same for everyone.

use crate::any_game::AnyGame;
use crate::day::Day;
use crate::deal::Origin;
use crate::keeping::Store;
use crate::record::Record;
use crate::save::{Label, Save};
use crate::words::{self, Tone, counted};
use parlour_games::mastermind::{Mastermind, Preset};
use parlour_games::{Game, Invalid, Playthrough, Status};

const KEEPS_ITS_MODE: &str = "Today's game goes on in the mode that it was begun in.";
/// Why the code of another day does not count.
pub const NOT_TODAY: &str = "Only today's code counts, so this game is for practice.";
const PLAYED_ALREADY: &str =
    "Today's code is on your record already, so this game is for practice.";

/// A daily game that is ready to be played.
pub struct Daily {
    /// What its save holds besides the game.
    pub label: Label,
    /// The deal, and any moves so far.
    pub game: Playthrough<Mastermind>,
    /// Why it is not quite the game that the player asked for.
    pub remark: Option<&'static str>,
}

impl Daily {
    /// Deals the code of `day` as a game that does not count, under a fresh `id`.
    pub fn practice(day: Day, is_hard: bool, id: String) -> Result<Self, Invalid> {
        let origin = Origin::Daily(day);
        let game = Playthrough::new(origin.mastermind(Preset::Digits.rules())?.hard(is_hard));
        Ok(Self { label: Label::new(id, &origin, false), game, remark: None })
    }

    /// Resumes the game that counts for `day`, if `store` has it. Otherwise deals a new one, which
    /// counts if it is today's first and is else for practice, under the fresh `practice_id`.
    /// With no wish about hard mode, a resumed game keeps its mode, and a new one is not hard.
    pub fn open<S: Store>(
        store: &mut S,
        day: Day,
        today: Day,
        is_hard: Option<bool>,
        practice_id: String,
    ) -> Result<Self, S::Error> {
        if let Some(Save { label, game: AnyGame::Mastermind(mut game) }) =
            store.reopen(&day.game_id())?
        {
            let mut remark = None;
            match is_hard.filter(|&is_hard| is_hard != game.now().is_hard()) {
                Some(is_hard) if game.events().is_empty() => {
                    game = Playthrough::new(game.dealt().clone().hard(is_hard));
                }
                Some(_) if game.status() == Status::Playing => remark = Some(KEEPS_ITS_MODE),
                _ => {}
            }
            return Ok(Self { label, game, remark });
        }
        let mut daily = Self::practice(day, is_hard.unwrap_or(false), practice_id)?;
        if day != today {
            daily.remark = Some(NOT_TODAY);
        } else if Record::read(&store.record()).game(&day.game_id()).is_some() {
            daily.remark = Some(PLAYED_ALREADY);
        } else {
            daily.label.id = day.game_id();
            daily.label.counts = true;
        }
        Ok(daily)
    }
}

/// How a daily game went, once it is over, with the player's `skill` if that is known. `mark` draws
/// one mark of an answer. The guesses are left out, so nothing is given away.
pub fn lines_to_share(
    game: &Playthrough<Mastermind>,
    label: &Label,
    skill: Option<String>,
    mark: impl Fn(Tone) -> &'static str,
) -> Vec<String> {
    let Some(day) = label.daily.filter(|_| game.status() != Status::Playing) else {
        return Vec::new();
    };
    let clues = game.now().view();
    let turns =
        if game.status() == Status::Won { clues.turns.len().to_string() } else { "X".into() };
    let mut heading = format!("Parlour daily {day}: {turns}/{}", clues.rules.turns);
    heading.extend(skill.map(|skill| format!(", skill {skill}")));
    if game.now().is_hard() {
        heading += ", hard";
    }
    if game.hints() > 0 {
        heading += &format!(", {}", counted(game.hints(), "hint"));
    }
    if !label.counts {
        heading += ", practice";
    }
    let row = |&turn| words::marks(turn).map(&mark).collect();
    [heading].into_iter().chain(clues.turns.iter().map(row)).collect()
}
