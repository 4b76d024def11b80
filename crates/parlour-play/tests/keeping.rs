//! The flow that both front ends share, over a store in memory.

use parlour_games::mastermind::Mastermind;
use parlour_games::{Game, Invalid};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::daily::Daily;
use parlour_play::day::Day;
use parlour_play::keeping::{Store, judge, keep};
use parlour_play::record::FinishedGame;
use parlour_play::save::Save;
use parlour_solver::Kernel;

#[derive(Default)]
struct MemoryStore {
    record: String,
    save: Option<String>,
    refuses_the_record: bool,
    refuses_saves: bool,
}

impl Store for MemoryStore {
    type Error = Invalid;

    fn record(&self) -> Vec<u8> {
        self.record.clone().into()
    }

    fn add_to_record(&mut self, game: &FinishedGame) -> Result<(), Invalid> {
        if self.refuses_the_record {
            return Err(Invalid::new("no room for the record"));
        }
        self.record += &game.addition_to(self.record.as_bytes());
        Ok(())
    }

    fn write_save<G: Playable>(&mut self, game: &ActiveGame<G>) -> Result<(), Invalid> {
        if self.refuses_saves {
            return Err(Invalid::new("no room for the save"));
        }
        self.save = Some(game.save_text()?);
        Ok(())
    }

    fn reopen(&mut self, id: &str) -> Result<Option<Save>, Invalid> {
        let save = self.save.as_deref().map(Save::parse).transpose()?;
        Ok(save.filter(|save| save.label.id == id))
    }
}

/// A day whose code is 2633.
fn today() -> Day {
    "2026-12-25".parse().unwrap()
}

fn open(store: &mut MemoryStore, is_hard: bool) -> Daily {
    Daily::open(store, today(), today(), is_hard, "practice".into()).unwrap()
}

fn played(daily: Daily, guesses: &[&str]) -> ActiveGame<Mastermind> {
    let mut game = ActiveGame::new(daily.game, daily.label, Kernel::best());
    for guess in guesses {
        game.play(game.now().read_move(guess).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_daily_game_can_change_its_mode_only_until_the_first_move() {
    let store = &mut MemoryStore::default();
    keep(&played(open(store, false), &[]), today(), store).unwrap();
    let hard = open(store, true);
    assert!(hard.game.now().is_hard() && hard.label.counts && !hard.is_resumed);

    keep(&played(hard, &["3645"]), today(), store).unwrap();
    assert_eq!(open(store, true).remark, None);
    let again = open(store, false);
    assert!(again.game.now().is_hard() && again.is_resumed);
    assert!(again.remark.unwrap().contains("the mode that it was begun in"));
}

#[test]
fn a_game_whose_save_is_lost_is_on_the_record_once() {
    let store = &mut MemoryStore { refuses_saves: true, ..MemoryStore::default() };
    let game = played(open(store, false), &["2633"]);
    assert!(keep(&game, today(), store).is_err() && keep(&game, today(), store).is_err());
    assert_eq!(store.record.lines().count(), 1);
    let again = open(store, false);
    assert!(!again.label.counts && again.remark.unwrap().contains("on your record already"));
}

#[test]
fn a_game_is_saved_even_if_the_record_cannot_be_written() {
    let store = &mut MemoryStore { refuses_the_record: true, ..MemoryStore::default() };
    let game = played(open(store, false), &["2633"]);
    assert_eq!(keep(&game, today(), store), Err(Invalid::new("no room for the record")));
    assert_eq!(store.save, game.save_text().ok());
}

#[test]
fn judging_fills_in_the_figures_of_the_line_on_the_record() {
    let game = played(open(&mut MemoryStore::default(), false), &["2633"]);
    let judgement = judge(&game, today(), || None);
    assert_eq!(judgement.after_a_win, ["Par is 5.56."]);
    assert!(judgement.judged_line.unwrap().contains("\twon\t1\t0\t5.5632\t2026-12-25\t"));
}
