//! The text of a saved game: its rules, its literal deal and its moves.

mod any_game;
mod fields;
mod setup;

pub use any_game::AnyGame;
pub use setup::Saved;

use crate::deal::Origin;
use crate::{text, with_game};
use fields::Fields;
use parlour_games::genie::Genie;
use parlour_games::mastermind::Mastermind;
use parlour_games::memory::Memory;
use parlour_games::{Event, Invalid, Playthrough, Status, fold_case};
use std::fmt::Write;

const FIRST_LINE: &str = "parlour save";
const VERSION: &str = "1";
/// The largest save.
pub const LARGEST_MEGABYTES: usize = 10;
/// The most moves and hints in a save.
pub const MOST_EVENTS: usize = 20_000;

/// What a save holds besides the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// Tells this game from all others, so that it counts once.
    pub id: String,
    /// Whether it goes on the player's record.
    pub counts: bool,
    /// The flags that give its secret again, after `--deck` if its deck came from a file.
    pub again: String,
}

impl Label {
    /// The label of a new game. Only one whose secret nobody chose or was shown can count.
    pub fn new(id: String, origin: &Origin, is_revealed: bool) -> Self {
        let counts = !is_revealed && matches!(origin, Origin::Chance(_));
        Self { id, counts, again: origin.flag() }
    }
}

/// A saved game.
pub struct Save {
    /// What it holds besides the game.
    pub label: Label,
    /// The deal and the moves.
    pub game: AnyGame,
}

/// The text of the save for `game`.
pub fn to_text<G: Saved>(label: &Label, game: &Playthrough<G>) -> String {
    let Label { id, counts, again } = label;
    let (counts, again) = (if *counts { "yes" } else { "no" }, text::printable(again));
    let mut text = format!(
        "{FIRST_LINE} {VERSION}\ngame: {}\nid: {id}\ncounts: {counts}\nagain: {again}\n",
        G::GAME_KEY
    );
    text += &game.dealt().write_setup();
    for event in game.events() {
        let _ = match *event {
            Event::Move(next) => writeln!(text, "move: {}", game.dealt().write_move(next)),
            Event::Hint => writeln!(text, "hint"),
            Event::GiveUp => writeln!(text, "give up"),
        };
    }
    text + "end\n"
}

impl Save {
    /// Reads the text of a save. A refusal names the line.
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let fields = Fields::split(text);
        let Some(version) = fields.all().find_map(|field| field.key.strip_prefix(FIRST_LINE))
        else {
            return Err(Invalid::new(format!(
                "it is no saved game: it has no line \"{FIRST_LINE} {VERSION}\""
            )));
        };
        if version.trim() != VERSION {
            return Err(Invalid::new(format!(
                "it is a save of version{version}, from a newer Parlour; this one reads version {VERSION}"
            )));
        }
        Self::from_fields(&fields)
            .map_err(|why| Invalid::new(format!("the save is damaged: {why}")))
    }

    fn from_fields(fields: &Fields) -> Result<Self, Invalid> {
        let read_id =
            |id: &str| match !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric()) {
                true => Ok(id.to_lowercase()),
                false => Err(Invalid::new("an id is letters and digits")),
            };
        let label = Label {
            id: fields.read("id", read_id)?,
            counts: fields.yes("counts")?,
            again: fields.read("again", |it| Ok(it.into()))?,
        };
        let game = match fields.read("game", |name| Ok(fold_case(name)))?.as_str() {
            Genie::GAME_KEY => AnyGame::Genie(play_back(fields)?),
            Memory::GAME_KEY => AnyGame::Memory(play_back(fields)?),
            Mastermind::GAME_KEY => AnyGame::Mastermind(play_back(fields)?),
            _ => return Err(Invalid::new("it names no game that Parlour has")),
        };
        Ok(Self { label, game })
    }

    /// Whether the game goes on.
    pub fn is_unfinished(&self) -> bool {
        with_game!(&self.game, game => game.status() == Status::Playing)
    }
}

/// Deals the game and makes its moves, so that the rules check every one.
fn play_back<G: Saved>(fields: &Fields) -> Result<Playthrough<G>, Invalid> {
    let mut game = Playthrough::new(G::read_setup(fields)?);
    let mut rest = fields.all().skip_while(|field| !field.key.starts_with(FIRST_LINE)).skip(1);
    for field in rest.by_ref() {
        let event = match field.key.as_str() {
            "move" | "hint" if game.events().len() == MOST_EVENTS => {
                Err(Invalid::new(format!("the limit is {MOST_EVENTS} moves")))
            }
            "move" => game.now().read_move(field.value).map(Event::Move),
            "hint" => Ok(Event::Hint),
            "give up" => Ok(Event::GiveUp),
            "end" => {
                let extra = rest
                    .next()
                    .map(|field| Invalid::new("it goes on after \"end\"").on_line(field.line));
                return extra.map_or(Ok(game), Err);
            }
            key if ["game", "id", "counts", "again"].contains(&key) || G::KEYS.contains(&key) => {
                continue;
            }
            _ => Err(Invalid::new("this line means nothing in a save")),
        };
        event.and_then(|event| game.record(event)).map_err(|why| why.on_line(field.line))?;
    }
    Err(Invalid::new("it is cut short: its last line is not \"end\""))
}
