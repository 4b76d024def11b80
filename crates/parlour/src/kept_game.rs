//! A game that is saved as it goes, and put on the record when it ends.

use crate::printer::warn;
use crate::store::home::Home;
use crate::store::save::LockedSave;
use crate::store::{atomic, record};
use crate::system;
use anyhow::{Result, bail};
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::deal::{Origin, flag};
use parlour_play::save::Label;
use parlour_solver::Kernel;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;

/// Where and how games are played, which decides what is kept of them.
#[derive(Clone)]
pub struct PlayContext {
    pub home: Rc<Home>,
    /// Only games at a terminal are saved unasked, and only they count.
    pub at_terminal: bool,
    /// Whether the secret is shown first.
    pub reveal: bool,
    pub kernel: Kernel,
    /// The file that the deck came from, as it was named.
    pub deck: Option<String>,
}

impl PlayContext {
    /// One in which nothing is kept.
    pub fn nowhere() -> Self {
        Self {
            home: Home::at(None).into(),
            at_terminal: false,
            reveal: false,
            kernel: Kernel::best(),
            deck: None,
        }
    }
}

/// A game in progress, and its files.
pub struct KeptGame<G: Game> {
    pub game: ActiveGame<G>,
    pub context: PlayContext,
    file: Option<LockedSave>,
    /// The number of events when it was last kept.
    kept: usize,
    /// Whether the home knows that this is the latest game.
    is_noted: bool,
    /// Whether the file holds every move.
    is_saved: bool,
}

impl<G: Game> std::ops::Deref for KeptGame<G> {
    type Target = ActiveGame<G>;

    fn deref(&self) -> &ActiveGame<G> {
        &self.game
    }
}

impl<G: Playable> KeptGame<G> {
    /// Starts a game that has just been dealt from `origin`.
    pub fn new(context: &PlayContext, game: Playthrough<G>, origin: &Origin) -> Result<Self> {
        let mut label = Label::new(system::random_word()?, origin, context.reveal);
        if let Some(deck) = &context.deck {
            label.again = format!("{} {}", flag("--deck", deck), label.again);
        }
        Ok(Self::resumed(context, None, label, game))
    }

    /// Goes on with a game from a save.
    pub fn resumed(
        context: &PlayContext,
        file: Option<LockedSave>,
        mut label: Label,
        game: Playthrough<G>,
    ) -> Self {
        label.counts &= context.at_terminal;
        let kept = game.events().len();
        let game = ActiveGame::new(game, label, context.kernel);
        Self {
            game,
            context: context.clone(),
            is_saved: file.is_some(),
            file,
            kept,
            is_noted: false,
        }
    }

    /// Saves the game in `path` from now on. A file that exists is refused.
    pub fn save_as(&mut self, path: &Path) -> Result<()> {
        let file = LockedSave::take(path)?;
        match atomic::create(path, self.save_text()?.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!("{} exists already; resume it, or name another file", path.display())
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("cannot write {}: {error}", path.display())
            }
            Err(error) => show(self.context.home.warning(&error)),
            Ok(()) => self.is_saved = true,
        }
        self.file = Some(file);
        Ok(())
    }

    /// Changes the game and keeps it at once, with any warning on standard error.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut ActiveGame<G>) -> T) -> T {
        let outcome = change(&mut self.game);
        show(self.keep());
        outcome
    }

    /// Makes a move, as a [`KeptGame::change`].
    pub fn play(&mut self, next: G::Move) -> Result<G::Outcome, Invalid> {
        self.change(|game| game.play(next))
    }

    /// Brings the disk up to date with the game. Gives a warning, at most once, if it cannot.
    pub fn keep(&mut self) -> Option<String> {
        let events = self.events().len();
        if std::mem::replace(&mut self.kept, events) == events {
            return None;
        }
        // The record comes first: if we are killed in between, the id stops it counting twice.
        let recorded = self.put_on_record();
        let saved = self.save();
        if self.status() != Status::Playing && self.context.at_terminal {
            self.context.home.tidy();
        }
        self.context.home.warning(&saved.and(recorded).err()?)
    }

    fn save(&mut self) -> io::Result<()> {
        self.is_saved = false;
        let PlayContext { home, at_terminal, .. } = &self.context;
        if self.file.is_none() && *at_terminal {
            self.file = LockedSave::take(&home.automatic_save(G::GAME_KEY, self.game.id())?).ok();
        }
        let Some(file) = &self.file else { return Ok(()) };
        let text = self.game.save_text().map_err(io::Error::other)?;
        atomic::replace_quickly(&file.path, |out| out.write_all(text.as_bytes()))?;
        self.is_saved = true;
        if *at_terminal && !std::mem::replace(&mut self.is_noted, true) {
            home.note_latest(&file.path)?;
        }
        Ok(())
    }

    fn put_on_record(&self) -> io::Result<()> {
        let Some(finished) = self.for_the_record() else { return Ok(()) };
        record::append(&self.context.home.writable_record()?, &finished)
    }

    /// Adds par to the game's line on the record. That can take seconds, so it comes after all
    /// else. Without it the record is still whole.
    pub fn note_par(&self) {
        if let (Some(finished), Ok(path)) = (self.for_the_record(), self.context.home.record()) {
            let _ = record::add_par(&path, &finished, self.par());
        }
    }

    /// Whether a save holds the game as it stands.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }
}

fn show(warning: Option<String>) {
    warning.iter().for_each(|warning| warn(&format!("parlour: {warning}")));
}
