//! Times `parlour check` on a class of 200 tables, and on ten times that.

mod common;

use common::{measure, parlour};
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Preset, score};
use std::fmt::Write;

/// The wrong spots that a student prints: rightly, with a known fault, or with an unknown one.
fn wrong_spots(student: usize, code: Code, guess: Code) -> usize {
    let truth = usize::from(score(code, guess).wrong_spot);
    let misses = guess.symbols().zip(code.symbols()).filter(|(ours, theirs)| ours != theirs);
    match student % 4 {
        0 => truth,
        1 => misses.filter(|&(ours, _)| code.symbols().any(|theirs| theirs == ours)).count(),
        2 => misses.map(|(ours, _)| code.symbols().filter(|&theirs| theirs == ours).count()).sum(),
        _ => truth + usize::from(guess.symbol(1) == 7),
    }
}

/// The table that one student prints.
fn table(student: usize) -> anyhow::Result<String> {
    let codes = Preset::Digits.rules().codes;
    let code = codes.size().draw(&mut Rng::from_seed(&student.to_string()));
    let mut text = String::from("Code Guess #right #right in wrong spot Sum\n");
    for guess in codes.size().codes() {
        let (right, wrong) =
            (usize::from(score(code, guess).right), wrong_spots(student, code, guess));
        writeln!(text, "{code:?} {guess:?} {right:6} {wrong:10} {:13}", right + wrong)?;
    }
    Ok(text)
}

/// Writes each class into a folder, and times the check of it.
fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (mut written, mut first) = (0, None);
    for students in [200, 2000] {
        for student in written..students {
            std::fs::write(folder.path().join(format!("{student}.txt")), table(student)?)?;
        }
        written = students;
        let cost = measure(parlour("check").arg(folder.path()), 3, 1);
        let ratio = cost.seconds / *first.get_or_insert(cost.seconds);
        println!(
            "{students:5} tables {:6.2} s ({ratio:4.1}x) {:6.1} MB",
            cost.seconds, cost.megabytes
        );
    }
    Ok(())
}
