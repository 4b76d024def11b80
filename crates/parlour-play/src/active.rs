//! A game in progress: its moves, its hints, and what is kept of it.

use crate::coach::{Coached, Review};
use crate::day::Moment;
use crate::link::Link;
use crate::notes::Notes;
use crate::record::{FinishedGame, Standing, Stats};
use crate::save::{self, Label, Saved};
use crate::settings::Settings;
use crate::words::{Described, counted, game_title};
use parlour_games::mastermind::Mastermind;
use parlour_games::{Event, Game, Invalid, Playthrough, Status};
use parlour_solver::Kernel;

/// A game that a front end can offer: it can be described, saved and coached, and can be sent to
/// another thread to be judged.
pub trait Playable: Game<Move: Send> + Described + Saved + Coached + Send + 'static {}

impl<G> Playable for G where G: Game<Move: Send> + Described + Saved + Coached + Send + 'static {}

/// A game being played. It dereferences to its [`Playthrough`], but changes only by its own methods.
#[derive(Clone)]
pub struct ActiveGame<G: Game> {
    playthrough: Playthrough<G>,
    label: Label,
    settings: Settings,
    record_key: String,
    kernel: Kernel,
}

impl<G: Game> std::ops::Deref for ActiveGame<G> {
    type Target = Playthrough<G>;

    fn deref(&self) -> &Playthrough<G> {
        &self.playthrough
    }
}

impl<G: Playable> ActiveGame<G> {
    /// Continues `playthrough` from where it stands. Hints and reviews are worked out with `kernel`.
    pub fn new(playthrough: Playthrough<G>, label: Label, kernel: Kernel) -> Self {
        let settings = playthrough.dealt().settings();
        let mut record_key = settings.record_key();
        // Daily games are counted apart from other games of digits.
        if label.daily.is_some() {
            record_key = record_key.replace("digits", FinishedGame::DAILY);
        }
        Self { playthrough, label, settings, record_key, kernel }
    }

    /// The settings that it was dealt with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What its save holds besides the game.
    pub fn label(&self) -> &Label {
        &self.label
    }

    /// The player's notes, to change.
    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.label.notes
    }

    /// Keeps it off the record from now on.
    pub fn stop_counting(&mut self) {
        self.label.counts = false;
    }

    /// Notes that it was changed at this `moment`.
    pub fn set_played(&mut self, moment: Moment) {
        self.label.played = Some(moment);
    }

    /// The heading above the game.
    pub fn title(&self) -> String {
        let title = game_title(&self.settings);
        self.label.daily.map_or(title.clone(), |day| format!("Daily {title}, {day}"))
    }

    /// How far it has got, and with how many hints.
    pub fn progress(&self) -> String {
        match self.hints() {
            0 => G::progress(self),
            hints => format!("{}, {}", G::progress(self), counted(hints, "hint")),
        }
    }

    /// Makes a move.
    pub fn play(&mut self, next: G::Move) -> Result<G::Outcome, Invalid> {
        self.playthrough.play(next)
    }

    /// Ends the game as a loss. To discard a game is to give it up.
    pub fn give_up(&mut self) -> Result<(), Invalid> {
        self.playthrough.record(Event::GiveUp)
    }

    /// Asks for the next hint of this turn, and returns its level, counting from 0. The hint is
    /// counted, unless this turn has no more and the last one is repeated.
    pub fn ask_for_hint(&mut self) -> Result<usize, Invalid> {
        if self.hints_this_turn() < G::HINTS_A_TURN {
            self.playthrough.record(Event::Hint)?;
        }
        Ok(self.hints_this_turn().min(G::HINTS_A_TURN) - 1)
    }

    /// Takes back the hint at `level` of this turn and any after it, as they could not be given.
    pub fn withdraw_hints(&mut self, level: usize) -> Result<(), Invalid> {
        let kept = self.events().len() - self.hints_this_turn().saturating_sub(level);
        let mut earlier = Playthrough::new(self.dealt().clone());
        self.events()[..kept].iter().try_for_each(|&event| earlier.record(event))?;
        self.playthrough = earlier;
        Ok(())
    }

    /// The hint at `level` of this turn, if it has been asked for. It can take a while.
    pub fn hint(&self, level: usize) -> Option<G::Hint> {
        if level < self.hints_this_turn() { G::hint(self, level, self.kernel) } else { None }
    }

    /// How well it has been played. That can take a while.
    pub fn review(&self) -> Review {
        Review::of(self, self.kernel)
    }

    /// The text of its save, unless it has grown too long for one.
    pub fn save_text(&self) -> Result<String, Invalid> {
        if self.events().len() > save::MOST_EVENTS {
            return Err(Invalid::new(format!("a save's limit is {} moves", save::MOST_EVENTS)));
        }
        Ok(save::to_text(&self.label, self))
    }

    /// Its line for the record, if it counts and is over. The line lacks the figures that come from
    /// a review. All of it comes from the save, so it is the same wherever that is opened.
    pub fn for_the_record(&self) -> Option<FinishedGame<'_>> {
        (self.label.counts && self.status() != Status::Playing).then(|| FinishedGame {
            id: &self.label.id,
            game: G::GAME_KEY,
            rules: &self.record_key,
            won: self.status() == Status::Won,
            turns: self.now().turns(),
            hints: self.hints() as u32,
            par: None,
            day: self.label.daily.or(self.label.played.map(|moment| moment.day)),
            lost: None,
            time: self.label.played.map(|moment| moment.time),
        })
    }

    /// Sentences that put a win in context: par, and the best and the streak from any `stats`.
    pub fn after_a_win(&self, review: &Review, stats: Option<&Stats>) -> Vec<String> {
        let standing = stats.map(|stats| stats.standing(G::GAME_KEY, &self.record_key));
        let mut sentences = vec![format!("Par is {}.", review.par())];
        sentences.extend(standing.iter().flat_map(Standing::after_a_win));
        if !self.label.counts {
            sentences.push("This game does not count.".into());
        }
        sentences
    }

    /// The turns taken, and the command that deals the same game again. The command is left out while
    /// a game that counts is unfinished, as it would give the secret away.
    pub fn closing_line(&self) -> String {
        let turns = counted(self.now().turns(), "turn");
        if self.label.counts && self.status() == Status::Playing {
            return format!("{turns} taken.");
        }
        let command = Link::command_for_game(&self.settings, &self.label.again);
        format!("{turns} taken. To play it again: {command}")
    }
}

impl ActiveGame<Mastermind> {
    /// Turns hard mode on or off, which can be done until the first move or hint.
    pub fn set_hard(&mut self, is_hard: bool) -> Result<(), Invalid> {
        if !self.events().is_empty() {
            return Err(Invalid::new("a game goes on in the mode that it was begun in"));
        }
        let playthrough = Playthrough::new(self.dealt().clone().hard(is_hard));
        *self = Self::new(playthrough, self.label.clone(), self.kernel);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Origin;
    use parlour_games::mastermind::Preset;

    fn active<G: Playable>(dealt: G, origin: &Origin, is_revealed: bool) -> ActiveGame<G> {
        let label = Label::new("id".into(), origin, is_revealed);
        ActiveGame::new(Playthrough::new(dealt), label, Kernel::best())
    }

    #[test]
    fn a_hint_that_repeats_the_last_is_not_counted() {
        let origin = Origin::Seed("tea".into());
        let mut mastermind =
            active(origin.mastermind(Preset::Classic.rules()).unwrap(), &origin, false);
        let mut memory = active(origin.memory(3).unwrap(), &origin, false);
        for _ in 0..5 {
            let levels = [mastermind.ask_for_hint().unwrap(), memory.ask_for_hint().unwrap()];
            assert!(mastermind.hint(levels[0]).is_some() && memory.hint(levels[1]).is_some());
        }
        assert_eq!((mastermind.hints(), memory.hints()), (3, 1));
        mastermind.withdraw_hints(1).unwrap();
        assert_eq!(mastermind.hints(), 1);
    }

    #[test]
    fn only_a_finished_game_of_chance_goes_on_the_record() {
        let (chance, seed) = (Origin::Chance("a".into()), Origin::Seed("a".into()));
        for (origin, is_revealed, counts) in
            [(&chance, false, true), (&chance, true, false), (&seed, false, false)]
        {
            let mut game = active(origin.memory(1).unwrap(), origin, is_revealed);
            game.set_played("2026-01-31 77".parse().unwrap());
            assert_eq!(game.for_the_record(), None);
            assert_eq!(game.closing_line().contains("--seed a"), !counts);
            game.give_up().unwrap();
            let line = game.for_the_record().map(|game| game.to_string());
            assert_eq!(
                line,
                counts.then(|| "3\tid\tmemory\t1 pair\tlost\t0\t0\t-\t2026-01-31\t-\t77".into())
            );
            assert!(game.closing_line().contains("--seed a"));
        }
    }
}
