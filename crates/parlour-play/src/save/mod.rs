//! The text of a saved game: its rules, its literal deal and its moves.

mod fields;
mod label;
mod saved;

pub use label::Label;
pub use saved::Saved;

use crate::any_game::AnyGame;
use crate::with_game;
use crate::words::{Described, counted};
use fields::Fields;
use parlour_games::genie::Genie;
use parlour_games::mastermind::Mastermind;
use parlour_games::memory::Memory;
use parlour_games::{Event, Invalid, Playthrough, Status, fold_case};
use std::fmt::Write;

const FIRST_LINE: &str = "parlour save";
/// The version that is written. Each has only added lines that a save need not have.
const VERSION: &str = "3";
const VERSIONS_READ: [&str; 3] = ["1", "2", VERSION];
/// The largest save.
pub const LARGEST_MEGABYTES: usize = 10;
/// The most moves and hints in a save.
pub const MOST_EVENTS: usize = 20_000;

/// A saved game.
#[derive(Clone)]
pub struct Save {
    /// What it holds besides the game.
    pub label: Label,
    /// The deal and the moves.
    pub game: AnyGame,
}

/// The text of the save for `game`.
pub fn to_text<G: Saved>(label: &Label, game: &Playthrough<G>) -> String {
    let dealt = game.dealt();
    [
        &format!("{FIRST_LINE} {VERSION}\ngame: {}\n", G::GAME_KEY),
        &label.write_identity(),
        &dealt.write_setup(),
        &label.write_optional_lines(dealt.codes()),
        dealt.write_mode(),
        &write_events(game),
        "end\n",
    ]
    .concat()
}

fn write_events<G: Saved>(game: &Playthrough<G>) -> String {
    let mut text = String::new();
    for event in game.events() {
        let _ = match *event {
            Event::Move(next) => writeln!(text, "move: {}", game.dealt().write_move(next)),
            Event::Hint => writeln!(text, "hint"),
            Event::GiveUp => writeln!(text, "give up"),
        };
    }
    text
}

impl Save {
    /// Whether `text` calls itself a save, damaged or not.
    pub fn is_meant_by(text: &str) -> bool {
        text.lines().any(|line| fold_case(line).starts_with(FIRST_LINE))
    }

    /// Reads the text of a save. A refusal names the line.
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let fields = Fields::split(text);
        let Some(version) = fields.all().find_map(|field| field.key.strip_prefix(FIRST_LINE))
        else {
            return Err(Invalid::new(format!(
                "it is no saved game: it has no line \"{FIRST_LINE} 1\""
            )));
        };
        if !VERSIONS_READ.contains(&version.trim()) {
            return Err(Invalid::new(format!(
                "it is a save of version{version}, from a newer Parlour; this one reads 1 to {VERSION}"
            )));
        }
        Self::from_fields(&fields)
            .map_err(|why| Invalid::new(format!("the save is damaged: {why}")))
    }

    fn from_fields(fields: &Fields) -> Result<Self, Invalid> {
        let game = match fields.read("game", |name| Ok(fold_case(name)))?.as_str() {
            Genie::GAME_KEY => AnyGame::Genie(play_back(fields)?),
            Memory::GAME_KEY => AnyGame::Memory(play_back(fields)?),
            Mastermind::GAME_KEY => AnyGame::Mastermind(play_back(fields)?),
            _ => return Err(Invalid::new("it names no game that Parlour has")),
        };
        let codes = with_game!(&game, game => game.dealt().codes());
        Ok(Self { label: Label::read(fields, codes)?, game })
    }

    /// The key of its kind of game.
    pub fn game_key(&self) -> &'static str {
        fn key_of<G: Saved>(_: &Playthrough<G>) -> &'static str {
            G::GAME_KEY
        }
        with_game!(&self.game, game => key_of(game))
    }

    /// Which game it is, and how far it got.
    pub fn description(&self) -> String {
        with_game!(&self.game, game => describe(game, &self.label))
    }

    /// Its text, in the newest version of the format.
    pub fn to_text(&self) -> String {
        with_game!(&self.game, game => to_text(&self.label, game))
    }

    /// Whether nothing has been done in its game yet.
    pub fn is_untouched(&self) -> bool {
        with_game!(&self.game, game => game.events().is_empty())
    }

    /// Whether it is the game of an `earlier` save, and has all its moves.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.label.id == earlier.label.id
            && self.deal_and_moves().starts_with(&earlier.deal_and_moves())
    }

    /// Its deal, and then its moves.
    fn deal_and_moves(&self) -> String {
        with_game!(&self.game, game => game.dealt().write_setup() + &write_events(game))
    }

    /// Whether the game goes on.
    pub fn is_unfinished(&self) -> bool {
        with_game!(&self.game, game => game.status() == Status::Playing)
    }
}

fn describe<G: Described>(game: &Playthrough<G>, label: &Label) -> String {
    let daily = label.daily.map_or(String::new(), |day| format!("daily {day}, "));
    let outcome = match game.status() {
        Status::Playing => "after",
        Status::Won => "won in",
        Status::Lost => "lost after",
    };
    let turns = counted(game.now().turns(), "turn");
    format!("{} ({daily}{}), {outcome} {turns}", G::NAME, game.dealt().rules_title())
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
                return match rest.next() {
                    Some(extra) => {
                        Err(Invalid::new("it goes on after \"end\"").on_line(extra.line))
                    }
                    None => Ok(game),
                };
            }
            key if key == "game" || Label::KEYS.contains(&key) || G::KEYS.contains(&key) => {
                continue;
            }
            _ => Err(Invalid::new("this line means nothing in a save")),
        };
        event.and_then(|event| game.record(event)).map_err(|why| why.on_line(field.line))?;
    }
    Err(Invalid::new("it is cut short: its last line is not \"end\""))
}
