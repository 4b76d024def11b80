//! The files of one game in progress: its save, and the record that it goes on.

use super::home::Home;
use super::save::LockedSave;
use super::{atomic, record};
use anyhow::Result;
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::keeping::Store;
use parlour_play::save::Save;
use std::rc::Rc;

/// The terminal's [`Store`].
pub struct GameFiles {
    home: Rc<Home>,
    /// Whether the game gets a save in the home if the player has named none.
    saves_automatically: bool,
    pub save: Option<LockedSave>,
    /// Whether that save holds every move.
    pub is_saved: bool,
    /// Whether the home has been told that this is the latest game.
    is_latest: bool,
}

impl GameFiles {
    /// The files of a game that was read from `save`, or has none yet.
    pub fn new(home: Rc<Home>, saves_automatically: bool, save: Option<LockedSave>) -> Self {
        Self { home, saves_automatically, is_saved: save.is_some(), save, is_latest: false }
    }
}

impl Store for GameFiles {
    type Error = anyhow::Error;

    fn record(&self) -> String {
        record::text(self.home.record().as_deref()).unwrap_or_default()
    }

    fn add_to_record(&mut self, lines: &str) -> Result<()> {
        record::add(&self.home.writable_record()?, lines)
    }

    fn write_save<G: Playable>(&mut self, game: &ActiveGame<G>) -> Result<()> {
        let id = &game.label().id;
        self.is_saved = false;
        if self.save.is_none() && self.saves_automatically {
            self.save = LockedSave::take(&self.home.automatic_save(G::GAME_KEY, id)?).ok();
        }
        let Some(save) = &self.save else { return Ok(()) };
        let text = game.save_text()?;
        atomic::replace_quickly(&save.path, |out| out.write_all(text.as_bytes()))?;
        self.is_saved = true;
        if self.saves_automatically && !self.is_latest {
            self.is_latest = true;
            self.home.set_latest(&save.path, id)?;
        }
        Ok(())
    }

    /// Only an unfinished game is opened again, since the line dialog cannot show any other.
    fn reopen(&mut self, id: &str) -> Result<Option<Save>> {
        let found = self.home.games().flatten().find(|game| game.save.label.id == id);
        let Some(game) = found.filter(|game| game.save.is_unfinished()) else { return Ok(None) };
        let (locked, save) = LockedSave::resume(&game.path)?;
        self.save = Some(locked);
        self.is_saved = true;
        Ok(Some(save))
    }
}
