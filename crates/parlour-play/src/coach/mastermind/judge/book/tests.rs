//! Tests of the opening books, and the means to write them again.

use super::*;
use crate::coach::mastermind::judge::parts::parts;
use crate::coach::mastermind::judge::solved::most_codes_proven_quickly;
use parlour_games::mastermind::{Clue, Feedback};
use parlour_solver::{Kernel, Ranker, Solver};
use rayon::prelude::*;
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow::Continue;

/// Positions by their keys.
type Positions = BTreeMap<String, Vec<Turn>>;

/// Works out which positions belong in a book, and proves them.
struct BookWriter<'a> {
    book: Book,
    solver: &'a Solver,
    ranker: Ranker<'a>,
}

fn form_after(clues: &[Turn], last: Turn) -> StandardForm {
    StandardForm::of(&[clues, &[last]].concat())
}

impl<'a> BookWriter<'a> {
    fn new(book: Book, solver: &'a Solver) -> Self {
        Self { book, solver, ranker: Ranker::new(solver, book.guesses, 2_000_000_000).unwrap() }
    }

    /// The positions that `guess` leads to, and that are too large to prove at once.
    fn large_parts(&self, clues: &[Turn], guess: Code) -> Positions {
        let codes: Vec<Code> = self.solver.remaining(clues).collect();
        let large = most_codes_proven_quickly(self.book.size()) + 1..codes.len();
        let parts = parts(Feedback::Counts, &codes, guess).into_iter();
        let forms = parts
            .filter(|part| large.contains(&part.size))
            .map(|part| form_after(clues, part.turn));
        forms.map(|form| (form.to_string(), form.clues)).collect()
    }

    /// The large positions of up to two clues.
    fn openings(&self) -> Positions {
        let mut found = Positions::from([("start".into(), Vec::new())]);
        for _ in 0..2 {
            for clues in found.clone().into_values() {
                // Of the guesses that are equivalent after these clues, only the first is tried.
                let mut kinds = HashSet::new();
                for guess in self.book.size().codes() {
                    let kind =
                        || form_after(&clues, Turn { guess, clue: Clue::Positions(0) }).to_string();
                    if self.book.guesses.forbidding(guess, &clues).is_none() && kinds.insert(kind())
                    {
                        found.extend(self.large_parts(&clues, guess));
                    }
                }
            }
        }
        found
    }

    fn prove(&self, clues: &[Turn]) -> Entry {
        let best = self.ranker.rank(clues, &[], 1, |_| Continue(())).unwrap().guesses[0];
        Entry { total: best.total, guess: best.guess }
    }

    /// The text of the book, with the totals and guesses that `best_play` gives.
    fn text(&self, best_play: impl Fn(&[Turn]) -> Entry + Sync) -> String {
        let (mut lines, mut open) = (BTreeMap::new(), self.openings());
        while !open.is_empty() {
            let entries: Vec<Entry> = open.par_iter().map(|(_, clues)| best_play(clues)).collect();
            for ((key, clues), entry) in std::mem::take(&mut open).into_iter().zip(entries) {
                open.extend(self.large_parts(&clues, entry.guess));
                lines.insert(key, entry);
            }
            open.retain(|key, _| !lines.contains_key(key));
        }
        lines
            .iter()
            .map(|(key, Entry { total, guess })| format!("{key}: {total} {guess:?}\n"))
            .collect()
    }
}

fn solver(book: Book) -> Solver {
    Solver::new(book.size(), Kernel::best()).unwrap()
}

#[test]
#[ignore = "takes minutes; it rewrites any book that is wrong"]
fn every_line_is_proven_again() {
    let mut rewritten = Vec::new();
    for book in BOOKS {
        let solver = solver(book);
        let writer = BookWriter::new(book, &solver);
        let text = writer.text(|clues| writer.prove(clues));
        if text != book.text {
            let hard = if book.guesses.is_possible_only() { "-hard" } else { "" };
            let path = format!("books/{}{hard}.txt", book.rules.name());
            std::fs::write(&path, &text).unwrap();
            rewritten.push(path);
        }
    }
    assert!(rewritten.is_empty(), "these were wrong: {rewritten:?}");
}

/// Asserts that `book` holds every opening and all that best play leads to, and nothing else.
fn assert_is_complete(book: Book) {
    let text = BookWriter::new(book, &solver(book)).text(|clues| book.look_up(clues).unwrap());
    assert!(text == book.text, "{:?}", (book.rules, book.guesses));
}

#[test]
fn the_book_for_the_smallest_game_is_complete() {
    assert_is_complete(BOOKS.into_iter().min_by_key(|book| book.size().count()).unwrap());
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn slow_every_book_is_complete() {
    BOOKS.into_iter().for_each(assert_is_complete);
}

#[test]
fn a_line_serves_every_position_that_is_like_its_own() {
    let rng = &mut parlour_games::Rng::from_seed("book");
    for book in BOOKS {
        let solver = solver(book);
        let (writer, mut checked) = (BookWriter::new(book, &solver), 0);
        while checked < 6 {
            let [code, guesses @ ..] = [(); 3].map(|()| book.size().draw(rng));
            let clues =
                guesses.map(|guess| Turn { guess, clue: Feedback::Counts.clue(code, guess) });
            let is_quick = solver.remaining(&clues).len() < 300;
            if is_quick && let Some(Entry { total, guess }) = book.look_up(&clues) {
                let ranked = writer.ranker.rank(&clues, &[guess], 1, |_| Continue(())).unwrap();
                assert!(ranked.guesses.iter().all(|ranked| ranked.total == total), "{clues:?}");
                checked += 1;
            }
        }
    }
}

#[test]
fn the_book_for_digits_agrees_with_the_stored_strategy() {
    let file = include_bytes!("../../../../../strategies/4x10.json.gz");
    let (tree, book) = (crate::strategy::read(&file[..]).unwrap().tree, BOOKS[3]);
    let mut totals = BTreeMap::<String, (Vec<Turn>, u64)>::new();
    for code in book.size().codes() {
        let mut clues = Vec::new();
        while let Some(guess) = tree.follow(&clues) {
            clues.push(Turn { guess, clue: Feedback::Counts.clue(code, guess) });
        }
        for made in 0..clues.len().min(3) {
            let position = totals.entry(format!("{:?}", &clues[..made]));
            let (_, total) = position.or_insert((clues[..made].into(), 0));
            *total += (clues.len() - made) as u64;
        }
    }
    let mut checked = 0;
    for (clues, total) in totals.values() {
        if let Some(entry) = book.look_up(clues) {
            assert_eq!(entry.total, *total, "{clues:?}");
            checked += 1;
        }
    }
    assert!(checked > 20);
}
