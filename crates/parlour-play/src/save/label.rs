//! What a save holds besides the game.

use super::fields::{Fields, is_yes, number};
use crate::day::{Day, Moment};
use crate::deal::Origin;
use crate::notes::Notes;
use crate::text::printable;
use parlour_games::Invalid;
use parlour_games::mastermind::Codes;

/// A daily game still counts after midnight, as long as no pause is longer than this many seconds.
const LONGEST_PAUSE_AFTER_MIDNIGHT: u64 = 30 * 60;

/// Which game it is, whether it counts, when it was played, and the player's notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// Tells this game from all others, so that it counts once.
    pub id: String,
    /// Whether it goes on the player's record.
    pub counts: bool,
    /// The flags that give its secret again, after `--deck` if its deck came from a file.
    pub again: String,
    /// The day whose code it has, if it is a daily game.
    pub daily: Option<Day>,
    /// The player's notes.
    pub notes: Notes,
    /// When it was last changed. A save before version 3 does not say.
    pub played: Option<Moment>,
    /// The turns that a friend took, if the game came from their challenge.
    pub to_beat: Option<u32>,
}

impl Label {
    pub(super) const KEYS: [&str; 8] =
        ["id", "counts", "again", "daily", "crossed", "held", "played", "beat"];

    /// The label of a new game. Only one whose secret nobody chose or was shown can count.
    pub fn new(id: String, origin: &Origin, is_revealed: bool) -> Self {
        let counts = !is_revealed && matches!(origin, Origin::Chance(_));
        let daily = if let Origin::Daily(day) = *origin { Some(day) } else { None };
        let notes = Notes::default();
        Self { id, counts, again: origin.flag(), daily, notes, played: None, to_beat: None }
    }

    /// Whether it is a daily game that would count, but whose day has passed by `now`.
    pub fn is_too_late(&self, now: Moment) -> bool {
        let is_being_played = self
            .played
            .is_some_and(|last| now.time.abs_diff(last.time) <= LONGEST_PAUSE_AFTER_MIDNIGHT);
        self.counts && self.daily.is_some_and(|day| day < now.day) && !is_being_played
    }

    /// What a player is asked before giving up its game.
    pub fn give_up_question(&self) -> String {
        self.question("Give up")
    }

    /// What a player is asked before its game is discarded.
    pub fn discard_question(&self) -> String {
        self.question("Discard it")
    }

    /// Asks whether to end the game by `action`, with a warning if that goes on the record.
    fn question(&self, action: &str) -> String {
        format!("{action}{}?", if self.counts { ", as a loss" } else { "" })
    }

    /// The lines that say which game it is.
    pub(super) fn write_identity(&self) -> String {
        let counts = if self.counts { "yes" } else { "no" };
        format!("id: {}\ncounts: {counts}\nagain: {}\n", self.id, printable(&self.again))
    }

    /// Its lines that a save need not have. Notes are written in the game's `codes`.
    pub(super) fn write_optional_lines(&self, codes: Option<Codes>) -> String {
        let mut text = self.daily.map(|day| format!("daily: {day}\n")).unwrap_or_default();
        if let Some(codes) = codes
            && self.notes != Notes::default()
        {
            text += &format!("crossed: {}\n", self.notes.write_crossed(&codes));
            text += &format!("held: {}\n", self.notes.write_held(&codes));
        }
        text.extend(self.to_beat.map(|turns| format!("beat: {turns}\n")));
        text.extend(self.played.map(|moment| format!("played: {moment}\n")));
        text
    }

    /// Reads its lines from a save. `codes` are those of the game, if it is Mastermind.
    pub(super) fn read(fields: &Fields, codes: Option<Codes>) -> Result<Self, Invalid> {
        let codes = || codes.ok_or_else(|| Invalid::new("only Mastermind has this line"));
        let mut notes = Notes::default();
        fields.optional("crossed", |text| notes.read_crossed(&codes()?, text))?;
        fields.optional("held", |text| notes.read_held(&codes()?, text))?;
        Ok(Self {
            id: fields.read("id", read_id)?,
            counts: fields.read("counts", is_yes)?,
            again: fields.read("again", |flags| Ok(flags.into()))?,
            daily: fields.optional("daily", |day| codes().and_then(|_| day.parse()))?,
            notes,
            played: fields.optional("played", str::parse)?,
            to_beat: fields.optional("beat", number)?,
        })
    }
}

/// An id becomes part of a file's name, so it may hold only letters and digits.
fn read_id(text: &str) -> Result<String, Invalid> {
    if text.is_empty() || !text.chars().all(|character| character.is_ascii_alphanumeric()) {
        return Err(Invalid::new("an id is letters and digits"));
    }
    Ok(text.to_lowercase())
}
