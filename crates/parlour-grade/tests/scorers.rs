//! The Mastermind referee against many scorers, with no process. `--nocapture` shows each outcome,
//! and `ROUNDS=10` tries each faulty one on ten sets of secrets.

#[path = "../../parlour-check/tests/scorers/also_tuned_on.rs"]
mod also_tuned_on;
#[path = "../../parlour-check/tests/scorers/held_out.rs"]
mod held_out;
#[path = "../../parlour-check/tests/scorers/tuned_on.rs"]
mod tuned_on;

use parlour_games::Rng;
use parlour_games::mastermind::{Code, score};
use parlour_grade::exercises;
use parlour_grade::grade::Grade;
use parlour_grade::referee::{Finding, Outcome, Program, Reply, Seed, Stop};

type Row = [i32; 4];
type Scorer = fn(Row, Row) -> [i32; 2];
type Faulty = (&'static str, Scorer);

fn sound(code: Row, guess: Row) -> [i32; 2] {
    let [code, guess] =
        [code, guess].map(|row| Code::from_symbols(row.map(|digit| digit as u8)).unwrap());
    [score(code, guess).right, score(code, guess).wrong_spot].map(i32::from)
}

/// A game whose secret comes from the clock.
struct Game {
    scorer: Scorer,
    /// An answer, with R and W for its counts.
    answer: &'static str,
    turns: usize,
    /// What it says as it begins the next game unasked, if it does.
    restart: Option<&'static str>,
    clock: Rng,
    secrets: Rng,
    secret: Row,
    turn: usize,
}

impl Game {
    fn new(scorer: Scorer, seed: usize) -> Self {
        let clock = Rng::from_seed(&format!("clock {seed}"));
        let answer = "R in the right spot, W in the wrong spot";
        Self {
            scorer,
            answer,
            turns: 12,
            restart: None,
            secrets: clock.clone(),
            clock,
            secret: [0; 4],
            turn: 0,
        }
    }

    fn deal(&mut self) {
        (self.secret, self.turn) = ([(); 4].map(|()| self.secrets.below(10) as i32), 0);
    }

    fn graded(mut self, profile: &str, seed: usize) -> Grade {
        let exercise = exercises::named("mastermind").unwrap();
        let profile = exercise.read_profile(profile).unwrap();
        let card = exercise.judge(&profile, &mut self, &mut Rng::from_seed(&seed.to_string()));
        Grade::new(exercise, &profile, &card)
    }
}

impl Program for Game {
    fn start(&mut self, _: Seed) -> Reply {
        self.secrets = self.clock.clone();
        self.deal();
        Reply { text: "> ".into(), stop: Stop::Waiting }
    }

    fn type_line(&mut self, line: &str) -> Reply {
        let digits: Option<Vec<i32>> =
            line.chars().map(|digit| Some(digit.to_digit(10)? as i32)).collect();
        let Some(guess) = digits.and_then(|digits| Row::try_from(digits).ok()) else {
            return Reply { text: "?\n> ".into(), stop: Stop::Waiting };
        };
        let [right, wrong] = (self.scorer)(self.secret, guess);
        let answer = self.answer.replace('R', &right.to_string()).replace('W', &wrong.to_string());
        self.turn += 1;
        let (ending, stop) = match self.restart {
            _ if guess != self.secret && self.turn < self.turns => ("> ", Stop::Waiting),
            Some(words) => {
                self.deal();
                (words, Stop::Waiting)
            }
            None if guess == self.secret => ("You win!\n", Stop::Ended(0)),
            None => ("You lost.\n", Stop::Ended(0)),
        };
        Reply { text: format!("{answer}\n{ending}"), stop }
    }

    fn end_input(&mut self) -> Reply {
        Reply { text: String::new(), stop: Stop::Ended(0) }
    }

    fn let_the_clock_tick(&mut self) {
        self.clock = Rng::from_seed(&self.clock.below(usize::MAX).to_string());
    }

    fn is_pinned(&self) -> bool {
        false
    }
}

fn finding<'a>(grade: &'a Grade, name: &str) -> &'a Finding {
    &grade.checks.iter().find(|graded| graded.check.name == name).unwrap().finding
}

fn failures(grade: &Grade) -> Vec<&str> {
    grade
        .checks
        .iter()
        .filter(|graded| graded.finding.outcome == Outcome::Fail)
        .map(|graded| graded.check.name)
        .collect()
}

#[test]
fn a_sound_scorer_passes_every_time() {
    for seed in 0..40 {
        let grade = Game::new(sound, seed).graded("", seed);
        let checks = grade.checks.iter().filter(|graded| graded.check.name != "builds");
        assert!(checks.clone().all(|graded| graded.finding.outcome == Outcome::Pass), "{grade:#?}");
    }
}

/// Whether the referee catches `scorer` with this `seed`. It must blame it for nothing else.
fn is_caught(fault: &str, scorer: Scorer, seed: usize) -> bool {
    let grade = Game::new(scorer, seed).graded("", seed);
    println!("{fault}\n    {}", finding(&grade, "scores").why);
    assert!(failures(&grade).iter().all(|&check| check == "scores"), "{fault}: {grade:#?}");
    !failures(&grade).is_empty()
}

/// The faulty scorers: first those that lose leading zeros, and then the rest.
fn faulty_scorers() -> (Vec<Faulty>, Vec<Faulty>) {
    let all = [tuned_on::SCORERS, also_tuned_on::SCORERS, held_out::SCORERS].concat();
    all.into_iter().partition(|(fault, _)| fault.contains("loses leading zeros"))
}

#[test]
fn faulty_scorers_are_caught_whatever_the_seed() {
    let (_, scorers) = faulty_scorers();
    let rounds = std::env::var("ROUNDS").map_or(3, |rounds| rounds.parse().unwrap());
    let trials = scorers.iter().cycle().take(rounds * scorers.len());
    for (seed, &(fault, scorer)) in trials.enumerate() {
        assert!(is_caught(fault, scorer, seed), "{fault}: missed with seed {seed}");
    }
}

/// These scorers go wrong only on some secrets and guesses that begin with 0, so the referee
/// misses them about once in ten. At that rate, fewer than one choice of seeds in 100,000 would
/// fall below the bound.
#[test]
fn faulty_scorers_that_lose_leading_zeros_are_mostly_caught() {
    const SEEDS: usize = 50;
    let (scorers, _) = faulty_scorers();
    assert!(!scorers.is_empty());
    for (fault, scorer) in scorers {
        let caught = (0..SEEDS).filter(|&seed| is_caught(fault, scorer, seed)).count();
        println!("{fault}: {caught} of {SEEDS} caught");
        assert!(caught >= 33, "{fault}: {caught} of {SEEDS} caught");
    }
}

#[test]
fn a_new_game_in_a_strange_language_is_no_contradiction() {
    for seed in 0..10 {
        let game = Game {
            turns: 5 + seed,
            answer: "R gut, W fast",
            restart: Some("Neues Spiel\n> "),
            ..Game::new(sound, seed)
        };
        let grade = game.graded(
            r"right = '(\d) gut'
            wrong_spot = '(\d) fast'",
            seed,
        );
        // A game of more than 12 turns does fail `turns`.
        let may_fail = |check: &&str| *check == "turns" && 5 + seed > 12;
        assert!(failures(&grade).iter().all(may_fail), "{grade:#?}");
    }
}

#[test]
fn counts_whose_meaning_is_a_guess_fail_nobody() {
    let swapped: Scorer = |code, guess| [sound(code, guess)[1], sound(code, guess)[0]];
    let shared_first: Scorer =
        |code, guess| [sound(code, guess).iter().sum(), sound(code, guess)[1]];
    for (scorer, answer) in
        [(swapped, "R bulls, W cows"), (shared_first, "R correct, W in the wrong place")]
    {
        let grade = Game { answer, ..Game::new(scorer, 1) }.graded("", 1);
        assert_eq!(
            (failures(&grade), finding(&grade, "scores").outcome),
            (vec![], Outcome::Unknown)
        );
        assert!(finding(&grade, "scores").why.contains(r"right = '(\d+)"), "{grade:#?}");
    }
}
