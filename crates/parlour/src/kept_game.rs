//! A game that is saved as it goes, and put on the record when it ends.

use crate::background::Pending;
use crate::context::PlayContext;
use crate::printer::warn;
use crate::store::save::LockedSave;
use crate::store::{atomic, record};
use crate::system;
use anyhow::{Result, bail};
use parlour_games::mastermind::Mastermind;
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::any_game::AnyGame;
use parlour_play::coach::Review;
use parlour_play::daily;
use parlour_play::day::Day;
use parlour_play::deal::Origin;
use parlour_play::notes::Notes;
use parlour_play::params::flag;
use parlour_play::save::{Label, Save};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// A game in progress, and its files.
pub struct KeptGame<G: Game> {
    pub game: ActiveGame<G>,
    pub context: PlayContext,
    file: Option<LockedSave>,
    /// Something to tell the player before the game.
    pub remark: Option<&'static str>,
    /// The number of events, and the notes, when it was last kept.
    kept: (usize, Notes),
    /// The day of its last move.
    day: Day,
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
        let kept = (game.events().len(), label.notes);
        let game = ActiveGame::new(game, label, context.kernel);
        Self {
            game,
            context: context.clone(),
            is_saved: file.is_some(),
            file,
            remark: None,
            kept,
            day: system::today(),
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
        let state = (self.events().len(), self.label().notes);
        if std::mem::replace(&mut self.kept, state) == state {
            return None;
        }
        self.day = system::today();
        if !self.context.at_terminal {
            self.game.stop_counting();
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
            self.file =
                LockedSave::take(&home.automatic_save(G::GAME_KEY, &self.game.label().id)?).ok();
        }
        let Some(file) = &self.file else { return Ok(()) };
        let text = self.game.save_text().map_err(io::Error::other)?;
        atomic::replace_quickly(&file.path, |out| out.write_all(text.as_bytes()))?;
        self.is_saved = true;
        if *at_terminal && !std::mem::replace(&mut self.is_noted, true) {
            home.note_latest(&file.path, &self.game.label().id)?;
        }
        Ok(())
    }

    fn put_on_record(&self) -> io::Result<()> {
        let Some(finished) = self.for_the_record(self.day) else { return Ok(()) };
        record::append(&self.context.home.writable_record()?, |record| {
            Ok(finished.addition_to(record))
        })
    }

    /// The work of judging a game that is over, and of adding that to its line on the record. It can
    /// take seconds, so it comes after all else. Without it the record is still whole.
    pub fn judging(&self) -> impl FnOnce() -> Judgement + Send + use<G> {
        let (game, day) = (self.game.clone(), self.day);
        let (path, kernel) = (self.context.home.record(), self.context.kernel);
        move || {
            let review = game.review();
            if let Some((finished, path)) = game.for_the_record(day).zip(path.as_deref()) {
                let _ = record::add_review(path, &finished, &review);
            }
            let stats = || record::read(path.as_deref(), kernel).ok().map(|(stats, _)| stats);
            let after_a_win = match game.status() {
                Status::Won => game.after_a_win(&review, stats().as_ref()),
                _ => Vec::new(),
            };
            Judgement { review, after_a_win }
        }
    }

    /// Starts [`KeptGame::judging`] in the background.
    pub fn start_judging(&self) -> Pending<Judgement> {
        Pending::start(self.judging(), self.label().counts.then_some(&self.context.chores))
    }

    /// Whether a save holds the game as it stands.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }
}

impl KeptGame<Mastermind> {
    /// The game of `day`. One that counts and was left unfinished goes on.
    pub fn daily(context: &PlayContext, day: Day, is_hard: bool) -> Result<Self> {
        let (dealt, origin) = daily::deal(day, is_hard)?;
        let mut label = Label::new(system::random_word()?, &origin, context.reveal);
        let mut remark = None;
        if context.at_terminal && !context.reveal {
            let mut games = context.home.games().flatten();
            let begun = games.find(|(_, save)| save.label.id == day.game_id());
            if let Some((path, _)) = begun.filter(|(_, save)| save.is_unfinished())
                && let (file, Save { label, game: AnyGame::Mastermind(game) }) =
                    LockedSave::resume(&path)?
            {
                let remark = (game.now().is_hard() != is_hard).then_some(daily::KEEPS_ITS_MODE);
                return Ok(Self { remark, ..Self::resumed(context, Some(file), label, game) });
            }
            let record = context.home.record().and_then(|it| fs::read(it).ok()).unwrap_or_default();
            remark = daily::make_it_count(&mut label, system::today(), &record).err();
        }
        Ok(Self { remark, ..Self::resumed(context, None, label, Playthrough::new(dealt)) })
    }
}

/// What the coach says of a game that is over.
pub struct Judgement {
    pub review: Review,
    /// Par, the best so far and the streak, if it was won.
    pub after_a_win: Vec<String>,
}

fn show(warning: Option<String>) {
    warning.iter().for_each(|warning| warn(&format!("parlour: {warning}")));
}
