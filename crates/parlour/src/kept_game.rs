//! A game at the terminal that is saved as it goes, and put on the record when it ends.

use crate::background::Pending;
use crate::context::PlayContext;
use crate::printer::warn;
use crate::store::game::GameFiles;
use crate::store::lock::Lock;
use crate::store::save::LockedSave;
use crate::store::{atomic, record};
use crate::system;
use anyhow::{Result, bail};
use parlour_games::mastermind::Mastermind;
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::daily::{Daily, NOT_TODAY};
use parlour_play::day::Day;
use parlour_play::deal::Origin;
use parlour_play::keeping::{self, Judgement};
use parlour_play::notes::Notes;
use parlour_play::params::flag;
use parlour_play::save::Label;
use std::io::ErrorKind;
use std::path::Path;

/// A game in progress, and its files.
pub struct KeptGame<G: Game> {
    pub game: ActiveGame<G>,
    pub context: PlayContext,
    /// Something to tell the player before the game.
    pub remark: Option<&'static str>,
    files: GameFiles,
    /// The number of events and the notes when it was last kept. They tell whether it has changed.
    kept_events: usize,
    kept_notes: Notes,
    /// Keeps a second Parlour from playing a daily game that counts.
    daily_lock: Option<Lock>,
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
        label.counts &= context.at_terminal;
        if let Some(deck) = &context.deck {
            label.again = format!("{} {}", flag("--deck", deck), label.again);
        }
        Ok(Self::resumed(context, None, label, game))
    }

    /// Goes on with a game from a save.
    pub fn resumed(
        context: &PlayContext,
        file: Option<LockedSave>,
        label: Label,
        game: Playthrough<G>,
    ) -> Self {
        let is_too_late = game.status() == Status::Playing && label.is_too_late(system::now());
        Self {
            kept_events: game.events().len(),
            kept_notes: label.notes,
            game: ActiveGame::new(game, label, context.kernel),
            context: context.clone(),
            remark: is_too_late.then_some(NOT_TODAY),
            files: GameFiles::new(context.home.clone(), context.at_terminal, file),
            daily_lock: None,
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
            Err(error) => print_warning(self.context.home.warning(error)),
            Ok(()) => self.files.is_saved = true,
        }
        self.files.save = Some(file);
        Ok(())
    }

    /// Changes the game and keeps it at once, with any warning on standard error.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut ActiveGame<G>) -> T) -> T {
        let outcome = change(&mut self.game);
        print_warning(self.keep());
        outcome
    }

    /// Makes a move, as a [`KeptGame::change`].
    pub fn play(&mut self, next: G::Move) -> Result<G::Outcome, Invalid> {
        self.change(|game| game.play(next))
    }

    /// Brings the disk up to date with the game. Returns a warning the first time that it cannot.
    pub fn keep(&mut self) -> Option<String> {
        if self.kept_events == self.events().len() && self.kept_notes == self.label().notes {
            return None;
        }
        self.kept_events = self.events().len();
        self.kept_notes = self.label().notes;
        if !self.context.at_terminal {
            self.game.stop_counting();
        }
        let kept = keeping::keep(&mut self.game, system::now(), &mut self.files);
        if self.status() != Status::Playing && self.context.at_terminal {
            self.daily_lock = None;
            self.context.home.tidy();
        }
        self.context.home.warning(kept.err()?)
    }

    /// The work of judging a game that is over, and of adding the figures to its line on the record.
    /// It can take seconds, so it is a closure that another thread can run.
    pub fn judging(&self) -> impl FnOnce() -> Judgement + Send + use<G> {
        let game = self.game.clone();
        let (path, kernel) = (self.context.home.record(), self.context.kernel);
        move || {
            let stats = || record::read(path.as_deref(), kernel).ok().map(|(stats, _)| stats);
            let judgement = keeping::judge(&game, stats);
            if let (Some(path), Some(line)) = (&path, &judgement.judged_line) {
                // If this fails, `parlour stats` adds the figures later.
                let _ = record::add(path, line);
            }
            judgement
        }
    }

    /// Starts [`KeptGame::judging`] in the background.
    pub fn start_judging(&self) -> Pending<Judgement> {
        Pending::start(self.judging(), self.label().counts.then_some(&self.context.join_guard))
    }

    /// Whether a save holds the game as it stands.
    pub fn is_saved(&self) -> bool {
        self.files.is_saved
    }
}

impl KeptGame<Mastermind> {
    /// The daily game of `day`. Piped, or with its code revealed, it is only for practice.
    pub fn daily(context: &PlayContext, day: Day, is_hard: Option<bool>) -> Result<Self> {
        let id = system::random_word()?;
        if !context.at_terminal || context.reveal {
            let Daily { label, game, .. } = Daily::practice(day, is_hard.unwrap_or(false), id)?;
            return Ok(Self::resumed(context, None, label, game));
        }
        let lock = context.home.lock_game(&day.game_id())?;
        let mut files = GameFiles::new(context.home.clone(), true, None);
        let Daily { label, game, remark } =
            Daily::open(&mut files, day, system::now().day, is_hard, id)?;
        let mut kept = Self::resumed(context, files.save, label, game);
        kept.remark = kept.remark.or(remark);
        kept.daily_lock = lock.filter(|_| kept.label().counts);
        Ok(kept)
    }
}

fn print_warning(warning: Option<String>) {
    if let Some(warning) = warning {
        warn(&format!("parlour: {warning}"));
    }
}
