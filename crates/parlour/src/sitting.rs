//! A game being played, which is saved as it goes and put on the record when it ends.

use crate::coach::Coached;
use crate::deal::{Origin, fresh_seed};
use crate::printer::aside;
use crate::store::atomic;
use crate::store::home::Home;
use crate::store::lock::Lock;
use crate::store::record::Entry;
use crate::store::save::{self, Label, MOST_EVENTS, Save};
use crate::text::counted;
use anyhow::{Context, Result, bail, ensure};
use parlour_games::{Event, Game, Invalid, Playthrough, Status};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Where games are played, which decides what is kept of them.
#[derive(Clone)]
pub struct Seat {
    pub home: Rc<Home>,
    /// Only games at a terminal are saved unasked, and only they count.
    pub at_terminal: bool,
    /// Whether the secret is shown first.
    pub reveal: bool,
}

impl Seat {
    /// A seat at which nothing is kept.
    pub fn nowhere() -> Self {
        Self { home: Home::at(None).into(), at_terminal: false, reveal: false }
    }
}

/// A save that this process holds.
pub struct Held {
    path: PathBuf,
    _lock: Lock,
}

impl Held {
    fn take(path: &Path) -> Result<Self> {
        let lock = Lock::take(path)
            .with_context(|| format!("{} is in use by another Parlour", path.display()))?;
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Locks and reads a save, to go on with its game.
    pub fn resume(path: &Path) -> Result<(Self, Save)> {
        let held = Self::take(path)?;
        let save = Save::read(path)?;
        ensure!(
            save.is_unfinished(),
            "the game in {} is over; replay or review it",
            path.display()
        );
        Ok((held, save))
    }
}

/// A playthrough, and its keeping.
pub struct Sitting<G: Game> {
    pub game: Playthrough<G>,
    pub seat: Seat,
    label: Label,
    file: Option<Held>,
    /// The number of events when it was last kept.
    kept: usize,
    /// Whether the home knows that this is the latest game.
    is_noted: bool,
}

impl<G: Game> std::ops::Deref for Sitting<G> {
    type Target = Playthrough<G>;

    fn deref(&self) -> &Playthrough<G> {
        &self.game
    }
}

impl<G: Coached> Sitting<G> {
    /// Sits down to a game that has just been dealt.
    pub fn new(seat: &Seat, (dealt, origin): (G, Origin)) -> Result<Self> {
        let counts = !seat.reveal && matches!(origin, Origin::Chance(_));
        let label = Label { id: fresh_seed()?, counts, again: origin.flag() };
        Ok(Self::resumed(seat, None, label, Playthrough::new(dealt)))
    }

    /// Sits down to a game from a save.
    pub fn resumed(
        seat: &Seat,
        file: Option<Held>,
        mut label: Label,
        game: Playthrough<G>,
    ) -> Self {
        label.counts &= seat.at_terminal;
        Self { kept: game.events().len(), game, seat: seat.clone(), label, file, is_noted: false }
    }

    /// Saves the game in `path` from now on. A file that exists is refused.
    pub fn save_as(&mut self, path: &Path) -> Result<()> {
        let held = Held::take(path)?;
        match atomic::create(path, save::to_text(&self.label, &self.game).as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!("{} exists already; resume it, or name another file", path.display())
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("cannot write {}: {error}", path.display())
            }
            Err(error) => self
                .seat
                .home
                .warning(&error)
                .iter()
                .for_each(|warning| aside(&format!("parlour: {warning}"))),
            Ok(()) => {}
        }
        self.file = Some(held);
        Ok(())
    }

    /// Makes a move, and keeps it.
    pub fn play(&mut self, next: G::Move) -> Result<G::Outcome, Invalid> {
        self.game.play(next).inspect(|_| self.keep_or_warn())
    }

    /// Records an event, and keeps it.
    pub fn record(&mut self, event: Event<G::Move>) -> Result<(), Invalid> {
        self.game.record(event).inspect(|()| self.keep_or_warn())
    }

    fn keep_or_warn(&mut self) {
        self.keep().iter().for_each(|warning| aside(&format!("parlour: {warning}")));
    }

    /// Brings the disk up to date with the game. Gives a warning, at most once, if it cannot.
    pub fn keep(&mut self) -> Option<String> {
        let events = self.events().len();
        if std::mem::replace(&mut self.kept, events) == events {
            return None;
        }
        // The record comes first: if we are killed in between, the id stops it counting twice.
        let is_over = self.status() != Status::Playing;
        let recorded = if is_over && self.label.counts { self.put_on_record() } else { Ok(()) };
        let saved = self.save();
        if is_over && self.seat.at_terminal {
            self.seat.home.tidy();
        }
        self.seat.home.warning(&saved.and(recorded).err()?)
    }

    fn save(&mut self) -> io::Result<()> {
        if self.file.is_none() && self.seat.at_terminal {
            self.file = Held::take(&self.seat.home.automatic_save(G::NAME, &self.label.id)?).ok();
        }
        let Some(file) = &self.file else { return Ok(()) };
        if self.events().len() > MOST_EVENTS {
            return Err(io::Error::other(format!("a save's limit is {MOST_EVENTS} moves")));
        }
        atomic::replace_quickly(&file.path, |out| {
            out.write_all(save::to_text(&self.label, &self.game).as_bytes())
        })?;
        if self.seat.at_terminal && !std::mem::replace(&mut self.is_noted, true) {
            self.seat.home.note_latest(&file.path)?;
        }
        Ok(())
    }

    fn put_on_record(&self) -> io::Result<()> {
        let entry = Entry {
            id: &self.label.id,
            game: G::NAME,
            rules: &self.dealt().rules_name(),
            won: self.status() == Status::Won,
            turns: self.now().turns(),
            hints: self.hints() as u32,
            par: self.dealt().par(),
        };
        entry.append_to(&self.seat.home.writable_record()?)
    }

    /// Whether there is a save to go on from.
    pub fn can_be_resumed(&self) -> bool {
        self.status() == Status::Playing
            && self.file.as_ref().is_some_and(|file| file.path.exists())
    }

    /// The turns taken, and how to play the same game again.
    pub fn closing_line(&self) -> String {
        format!(
            "{} taken. To play it again: {}",
            counted(self.now().turns(), "turn"),
            self.label.again
        )
    }
}
