//! The flow that both front ends share, over a store in memory.

use parlour_games::mastermind::Mastermind;
use parlour_games::{Game, Invalid};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::daily::Daily;
use parlour_play::day::Moment;
use parlour_play::keeping::{Store, judge, keep, missing_lines};
use parlour_play::record::Record;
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

    fn record(&self) -> String {
        self.record.clone()
    }

    fn add_to_record(&mut self, lines: &str) -> Result<(), Invalid> {
        if self.refuses_the_record {
            return Err(Invalid::new("no room for the record"));
        }
        self.record += lines;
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

/// Noon on a day whose code is 2633.
fn noon() -> Moment {
    "2026-12-25 1798200000".parse().unwrap()
}

fn open(store: &mut MemoryStore, is_hard: Option<bool>) -> Daily {
    Daily::open(store, noon().day, noon().day, is_hard, "practice".into()).unwrap()
}

fn played(daily: Daily, guesses: &[&str]) -> ActiveGame<Mastermind> {
    let mut game = ActiveGame::new(daily.game, daily.label, Kernel::best());
    for guess in guesses {
        game.play(game.now().read_move(guess).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_daily_game_keeps_its_notes_and_can_change_its_mode_only_until_the_first_move() {
    let store = &mut MemoryStore::default();
    let mut game = played(open(store, None), &[]);
    game.notes_mut().crossed[3] = true;
    keep(&mut game, noon(), store).unwrap();
    let hard = open(store, Some(true));
    assert!(hard.game.now().is_hard() && hard.label.counts && hard.label.notes.crossed[3]);
    keep(&mut played(hard, &[]), noon(), store).unwrap();
    assert!(open(store, None).game.now().is_hard());

    keep(&mut played(open(store, None), &["3645"]), noon(), store).unwrap();
    assert_eq!(open(store, Some(true)).remark, None);
    let again = open(store, Some(false));
    assert!(again.game.now().is_hard());
    assert!(again.remark.unwrap().contains("the mode that it was begun in"));
}

#[test]
fn a_daily_game_counts_after_midnight_only_if_it_was_played_through() {
    for (pause, counts) in [(600, true), (40_000, false)] {
        let store = &mut MemoryStore::default();
        keep(&mut played(open(store, None), &["3645"]), noon(), store).unwrap();
        let later = Moment { day: noon().day.next().unwrap(), time: noon().time + pause };
        keep(&mut played(open(store, None), &["2633"]), later, store).unwrap();
        assert_eq!(store.record.contains("\t2026-12-25\t"), counts);
    }
}

#[test]
fn a_game_whose_save_is_lost_is_on_the_record_once() {
    let store = &mut MemoryStore { refuses_saves: true, ..MemoryStore::default() };
    let game = &mut played(open(store, None), &["2633"]);
    assert!(keep(game, noon(), store).is_err() && keep(game, noon(), store).is_err());
    assert_eq!(Record::read(&store.record).games().count(), 1);
    let again = open(store, None);
    assert!(!again.label.counts && again.remark.unwrap().contains("on your record already"));
}

#[test]
fn a_game_is_saved_even_if_the_record_cannot_be_written() {
    let store = &mut MemoryStore { refuses_the_record: true, ..MemoryStore::default() };
    let game = &mut played(open(store, None), &["2633"]);
    assert_eq!(keep(game, noon(), store), Err(Invalid::new("no room for the record")));
    assert_eq!(store.save, game.save_text().ok());
}

#[test]
fn judging_fills_in_the_figures_of_the_line_on_the_record_then_or_later() {
    let store = &mut MemoryStore::default();
    let game = &mut played(open(store, None), &["2633"]);
    keep(game, noon(), store).unwrap();
    let judgement = judge(game, || None);
    assert_eq!(judgement.after_a_win, ["Par is 5.56."]);
    let line = judgement.judged_line.unwrap();
    assert!(line.contains("\twon\t1\t0\t5.5632\t2026-12-25\t"));

    let missing = |record: &str| {
        let save = Save::parse(store.save.as_ref().unwrap());
        missing_lines(&Record::read(record), save.into_iter(), Kernel::best())
    };
    assert_eq!([missing(""), missing(&store.record), missing(&line)], [&line, &line, ""]);
}
