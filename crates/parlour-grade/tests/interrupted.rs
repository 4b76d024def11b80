//! A run that Parlour has to give up on is no verdict, in the program's favour or against it.

use parlour_games::Rng;
use parlour_games::mastermind::{Codes, Size, score};
use parlour_grade::exercises;
use parlour_grade::referee::{Outcome, Program, Reply, Seed, Stop};

/// Prints a right table, in a run that is the last to be seen to its end.
struct OneTable(Option<String>);

impl Program for OneTable {
    fn start(&mut self, _: Seed) -> Reply {
        match self.0.take() {
            Some(text) => Reply { text, stop: Stop::Ended(0) },
            None => self.end_input(),
        }
    }

    fn type_line(&mut self, _: &str) -> Reply {
        self.end_input()
    }

    fn end_input(&mut self) -> Reply {
        Reply { text: String::new(), stop: Stop::Unknown("the time is up".into()) }
    }

    fn let_the_clock_tick(&mut self) {}

    fn is_pinned(&self) -> bool {
        false
    }
}

#[test]
fn bad_input_is_not_passed_without_being_tried() {
    let codes = Codes::numbered(Size::new(4, 10, true).unwrap());
    let code = codes.parse("0120").unwrap();
    let rows = codes.size().codes().map(|guess| {
        let score = score(code, guess);
        format!(
            "0120 {} {} {} {}\n",
            codes.spell(guess),
            score.right,
            score.wrong_spot,
            score.right + score.wrong_spot
        )
    });
    let (exercise, program) =
        (exercises::named("table").unwrap(), &mut OneTable(Some(rows.collect())));
    let card =
        exercise.judge(&exercise.read_profile("").unwrap(), program, &mut Rng::from_seed("table"));
    for name in ["junk", "end-of-input"] {
        let check = *exercise.checks.iter().find(|check| check.name == name).unwrap();
        let finding = card.finding(check).unwrap();
        assert_eq!(finding.outcome, Outcome::Unknown);
        assert_eq!(finding.why, "Parlour stopped: the time is up.");
    }
}
