//! The record is a function of the games played, whatever the order of import and the clock.

use parlour_games::memory::Memory;
use parlour_games::{Game, Invalid, Playthrough, Rng, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::backup::{self, Import, SavesByKey};
use parlour_play::day::{Day, Moment};
use parlour_play::deal::Origin;
use parlour_play::keeping::{Store, judge, keep};
use parlour_play::record::{Record, Stats};
use parlour_play::save::{Label, Save};
use parlour_solver::Kernel;
use serde_json::{Value, json};

/// One browser or terminal.
#[derive(Clone, Default)]
struct Device {
    record: String,
    saves: SavesByKey,
}

impl Store for Device {
    type Error = Invalid;

    fn record(&self) -> String {
        self.record.clone()
    }

    fn add_to_record(&mut self, lines: &str) -> Result<(), Invalid> {
        self.record += lines;
        Ok(())
    }

    fn write_save<G: Playable>(&mut self, game: &ActiveGame<G>) -> Result<(), Invalid> {
        self.saves.insert(game.label().id.clone(), game.save_text()?);
        Ok(())
    }

    fn reopen(&mut self, id: &str) -> Result<Option<Save>, Invalid> {
        self.saves.get(id).map(|text| Save::parse(text)).transpose()
    }
}

impl Device {
    /// Plays the game `id` at random until it is won or given up, with the clock at `hour`.
    fn play(&mut self, id: &str, is_won: bool, hour: usize, rng: &mut Rng) {
        let origin = Origin::Chance(id.into());
        let dealt = Playthrough::<Memory>::new(origin.memory(2).unwrap());
        let mut game =
            ActiveGame::new(dealt, Label::new(id.into(), &origin, false), Kernel::best());
        while is_won && game.status() == Status::Playing {
            if let Ok(card) = game.now().read_move(&(1 + rng.below(4)).to_string()) {
                let _ = game.play(card);
            }
        }
        let _ = game.give_up();
        let day: Day = format!("2026-12-{:02}", 1 + hour / 24).parse().unwrap();
        keep(&mut game, Moment { day, time: day.start() + hour as u64 % 24 * 3600 }, self).unwrap();
        // Sometimes the player leaves before the game is judged.
        if rng.below(3) > 0 {
            self.record += &judge(&game, || None).judged_line.unwrap();
        }
    }

    fn import(&mut self, text: &str) -> String {
        let import = Import::new(text, &self.record, &self.saves, Kernel::best()).unwrap();
        self.record += &import.lines;
        self.saves.extend(import.saves);
        import.account
    }

    fn backup(&self) -> String {
        backup::write(&self.record, self.saves.values().map(String::as_str))
    }

    fn stats(&self) -> Value {
        json!(
            Stats::new(&Record::read(&self.record), "2026-12-31".parse().unwrap(), Kernel::best())
                .standings
        )
    }
}

#[test]
fn the_same_games_make_the_same_record_in_any_order() {
    for seed in 0..40 {
        let rng = &mut Rng::from_seed(&seed.to_string());
        // Each of two devices plays some of the same few games, at any time on its clock.
        let mut devices = [Device::default(), Device::default()];
        for device in &mut devices {
            for id in 0..6 {
                if rng.below(3) > 0 {
                    device.play(&format!("g{id}"), rng.below(3) > 0, rng.below(72), rng);
                }
            }
        }
        let mut files = vec!["2\told\tmemory\t2 pairs\tlost\t1\t0\t-\t2026-12-02\t-\n".to_string()];
        for device in devices.iter().filter(|device| !device.saves.is_empty()) {
            files.extend([device.backup(), Record::read(&device.record).to_string()]);
            files.extend(device.saves.values().cloned());
        }
        let outcomes =
            [Device::default(), devices[0].clone(), devices[1].clone()].map(|mut device| {
                rng.shuffle(&mut files);
                for file in files.iter().chain(&files) {
                    device.import(file);
                }
                (device.stats(), device.saves.len())
            });
        assert!(
            outcomes.iter().all(|outcome| *outcome == outcomes[0]),
            "seed {seed}: {outcomes:?}"
        );
    }
}

#[test]
fn the_streak_follows_the_order_of_play_whatever_the_clock_says() {
    for seed in 0..40 {
        let (rng, mut device, mut streak) =
            (&mut Rng::from_seed(&seed.to_string()), Device::default(), 0);
        for id in 0..8 {
            let is_won = rng.below(3) > 0;
            device.play(&format!("g{id}"), is_won, rng.below(72), rng);
            streak = if is_won { streak + 1 } else { 0 };
            assert_eq!(device.stats()[0]["streak"], streak, "seed {seed}");
        }
        let mut restored = Device::default();
        restored.import(&device.backup());
        assert_eq!(
            (&restored.stats()[0]["streak"], &restored.saves),
            (&json!(streak), &device.saves)
        );
    }
}

#[test]
fn of_two_endings_of_one_game_the_win_counts() {
    let (rng, mut here, mut there) =
        (&mut Rng::from_seed(""), Device::default(), Device::default());
    here.play("g", false, 0, rng);
    there.play("g", true, 30, rng);
    let account = here.import(&there.saves["g"]);
    assert!(
        account.contains("is among your games; added 0 games to your record and filled in 1"),
        "{account}"
    );
    let figures = ["games", "wins", "last_played"].map(|key| here.stats()[0][key].clone());
    assert_eq!(json!(figures), json!([1, 1, "2026-12-02"]));
}

#[test]
fn an_empty_backup_is_taken_and_a_damaged_save_in_one_is_named() {
    let mut device = Device::default();
    assert_eq!(device.import(&device.backup()), "added 0 games to your record");
    let account = device.import(&backup::write("", ["parlour save 3\ngame: memory"].into_iter()));
    assert!(account.contains("left out save 1: the save is damaged"), "{account}");
}
