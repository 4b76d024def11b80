use super::*;
use crate::coach::mastermind::judge::parts::parts;
use crate::coach::mastermind::judge::solved::quickly_proven;
use parlour_games::mastermind::{Clue, Feedback};
use parlour_solver::{Kernel, Ranker, Solver};
use rayon::prelude::*;
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow::Continue;

/// Positions by their keys.
type Positions = BTreeMap<String, Vec<Turn>>;

struct Author<'a> {
    book: Book,
    solver: &'a Solver,
    ranker: Ranker<'a>,
}

fn form(clues: &[Turn], last: Turn) -> StandardForm {
    StandardForm::of(&[clues, &[last]].concat())
}

impl<'a> Author<'a> {
    fn new(book: Book, solver: &'a Solver) -> Self {
        Self { book, solver, ranker: Ranker::new(solver, book.guesses, 2_000_000_000).unwrap() }
    }

    /// The positions that `guess` leads to, and that are too large to prove at once.
    fn large_parts(&self, clues: &[Turn], guess: Code) -> Positions {
        let codes = Vec::from_iter(self.solver.remaining(clues));
        let large = quickly_proven(self.book.size()) + 1..codes.len();
        let parts = parts(Feedback::Counts, &codes, guess).into_iter();
        let forms = parts.filter(|(_, size)| large.contains(size)).map(|it| form(clues, it.0));
        forms.map(|form| (form.to_string(), form.clues)).collect()
    }

    /// The large positions of up to two clues.
    fn openings(&self) -> Positions {
        let mut found = Positions::from([("start".into(), Vec::new())]);
        for _ in 0..2 {
            for clues in found.clone().into_values() {
                let mut kinds = HashSet::new();
                for guess in self.book.size().codes() {
                    let kind =
                        || form(&clues, Turn { guess, clue: Clue::Positions(0) }).to_string();
                    if self.book.guesses.forbidding(guess, &clues).is_none() && kinds.insert(kind())
                    {
                        found.extend(self.large_parts(&clues, guess));
                    }
                }
            }
        }
        found
    }

    fn prove(&self, clues: &[Turn]) -> (u64, Code) {
        let best = self.ranker.rank(clues, &[], 1, |_| Continue(())).unwrap().guesses[0];
        (best.total, best.guess)
    }

    /// The text of the book, with the totals and guesses that `best_play` gives.
    fn text(&self, best_play: impl Fn(&[Turn]) -> (u64, Code) + Sync) -> String {
        let (mut lines, mut open) = (BTreeMap::new(), self.openings());
        while !open.is_empty() {
            let played: Vec<_> = open.into_par_iter().map(|it| (best_play(&it.1), it)).collect();
            open = played.iter().flat_map(|(best, it)| self.large_parts(&it.1, best.1)).collect();
            lines.extend(played.into_iter().map(|(best, (key, _))| (key, best)));
            open.retain(|key, _| !lines.contains_key(key));
        }
        lines.iter().map(|(key, (total, guess))| format!("{key}: {total} {guess:?}\n")).collect()
    }
}

fn solver(book: Book) -> Solver {
    Solver::new(book.size(), Kernel::best()).unwrap()
}

#[test]
#[ignore = "takes minutes; it rewrites any book that is wrong"]
fn every_line_is_proven_again() {
    let is_wrong = |book: &Book| {
        let solver = solver(*book);
        let author = Author::new(*book, &solver);
        let text = author.text(|clues| author.prove(clues));
        let hard = if book.guesses.is_possible_only() { "-hard" } else { "" };
        std::fs::write(format!("books/{}{hard}.txt", book.rules.name()), &text).unwrap();
        text != book.text
    };
    assert_eq!(BOOKS.into_iter().filter(is_wrong).count(), 0);
}

#[test]
fn the_books_hold_every_opening_and_all_that_best_play_leads_to() {
    for book in BOOKS {
        let text = Author::new(book, &solver(book)).text(|clues| book.look_up(clues).unwrap());
        assert!(text == book.text, "{:?}", (book.rules, book.guesses));
    }
}

#[test]
fn a_line_serves_every_position_that_is_like_its_own() {
    let rng = &mut parlour_games::Rng::from_seed("book");
    for book in BOOKS {
        let solver = solver(book);
        let (author, mut checked) = (Author::new(book, &solver), 0);
        while checked < 6 {
            let [code, guesses @ ..] = [(); 3].map(|()| book.size().draw(rng));
            let clues =
                guesses.map(|guess| Turn { guess, clue: Feedback::Counts.clue(code, guess) });
            let is_quick = solver.remaining(&clues).len() < 300;
            if let Some((total, guess)) = book.look_up(&clues).filter(|_| is_quick) {
                let ranked = author.ranker.rank(&clues, &[guess], 1, |_| Continue(())).unwrap();
                assert!(ranked.guesses.iter().all(|it| it.total == total), "{clues:?}");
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
            let entry = totals.entry(format!("{:?}", &clues[..made]));
            entry.or_insert((clues[..made].into(), 0)).1 += (clues.len() - made) as u64;
        }
    }
    let in_book =
        totals.values().filter_map(|(clues, total)| Some((book.look_up(clues)?.0, *total)));
    assert!(in_book.inspect(|(stored, played)| assert_eq!(stored, played)).count() > 20);
}
