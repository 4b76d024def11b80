//! Defines the [`Solver`], which holds every code of one size in the forms that searches use.

use crate::features::{FeatureTable, Features, Id, is_score};
use crate::guesses::Guesses;
use crate::kernel::{Bags, Kernel, Panel, Partition, Scan, SiftedScan};
use crate::symmetry::Symmetry;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Feedback, Score, Size, Turn};
use std::sync::OnceLock;

/// Finds strategies for one size of game.
#[derive(Debug)]
pub struct Solver {
    pub(crate) size: Size,
    pub(crate) kernel: Kernel,
    /// Every score, by its number.
    pub(crate) scores: Vec<Score>,
    /// The number of each score, at `16 * right + sum`.
    pub(crate) score_numbers: [u8; 256],
    /// Each code with four bits a peg, the last peg lowest.
    pub(crate) packed: Vec<u32>,
    pub(crate) features: FeatureTable,
    /// Every code, as a guess.
    pub(crate) everything: Panel,
    /// The codes by their bags, once a scan has needed them.
    bags: OnceLock<Bags>,
}

impl Solver {
    /// The largest game: 8 pegs and 8 symbols, or 6 and 16.
    pub const MOST_CODES: u64 = 1 << 24;

    /// A solver for `size` that runs on `kernel`.
    ///
    /// # Errors
    /// If it has more than [`Solver::MOST_CODES`] codes, or there is no memory for them.
    pub fn new(size: Size, kernel: Kernel) -> Result<Self, Invalid> {
        let count = Self::check_size(size)?;
        let pegs = size.pegs();
        let (mut scores, mut score_numbers) = (Vec::new(), [0; 256]);
        for (right, sum) in (0..=pegs).flat_map(|right| (0..=pegs).map(move |sum| (right, sum))) {
            if is_score(pegs, right, sum) {
                score_numbers[16 * right + sum] = scores.len() as u8;
                scores.push(Score { right: right as u8, wrong_spot: (sum - right) as u8 });
            }
        }
        let bytes =
            count as usize * size_of::<(u32, Id, Features)>() + Panel::bytes(size, count as usize);
        // A trial allocation turns a lack of memory into an error, where a later one would abort.
        if std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_err() {
            let megabytes = bytes / 1_000_000;
            return Err(Invalid::new(format!("out of memory: {size} needs over {megabytes} MB")));
        }
        let mut packed = Vec::with_capacity(count as usize);
        packed.extend(size.codes().map(pack));
        let features = FeatureTable::new(size);
        let everything = Panel::new(kernel, size, &packed, (0..count as Id).collect());
        Ok(Self {
            size,
            kernel,
            scores,
            score_numbers,
            packed,
            features,
            everything,
            bags: OnceLock::new(),
        })
    }

    /// The number of codes of `size`, unless it is past the limit.
    pub(crate) fn check_size(size: Size) -> Result<u64, Invalid> {
        let (count, most) = (size.count(), Self::MOST_CODES);
        if count > most {
            return Err(Invalid::new(format!(
                "{size} has {count} codes; the solver's limit is {most}"
            )));
        }
        Ok(count)
    }

    /// Every score that the rules of scoring allow, by the number right and then in the wrong spot.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// One first guess for each pattern of repeats; every other is one of these, relabelled.
    pub fn openings(&self) -> Vec<Code> {
        let is_standard =
            |code: &Code| code.symbols().is_sorted() && code.counts().is_sorted_by(|a, b| a >= b);
        self.size.codes().filter(is_standard).collect()
    }

    /// The answers that `guess` can get as a first guess, short of winning.
    pub fn answers_to(&self, guess: Code) -> Vec<Turn> {
        let mut clues: Vec<_> = self
            .size
            .codes()
            .filter(|&code| code != guess)
            .map(|code| Feedback::Counts.clue(code, guess))
            .collect();
        clues.sort_unstable();
        clues.dedup();
        clues.into_iter().map(|clue| Turn { guess, clue }).collect()
    }

    /// The number of the score with so many `right`, and this `sum` of right and wrong-spot.
    #[inline(always)]
    pub(crate) fn score_number(&self, right: usize, sum: usize) -> usize {
        self.score_numbers[(16 * right + sum) % 256].into()
    }

    /// The number of the winning score.
    #[inline]
    pub(crate) fn win(&self) -> usize {
        self.scores.len() - 1
    }

    /// A code's symbols from left to right.
    #[inline]
    pub(crate) fn symbols(&self, id: Id) -> impl Iterator<Item = usize> + use<> {
        let packed = self.packed[id as usize];
        (0..self.size.pegs())
            .rev()
            .map(move |from_right| (packed >> (4 * from_right) & 15) as usize)
    }

    #[inline]
    pub(crate) fn code(&self, id: Id) -> Code {
        Code::from_symbols(self.symbols(id).map(|symbol| symbol as u8))
            .expect("a size's codes are valid")
    }

    /// The id of `code`, unless it is no code of this size.
    pub(crate) fn id(&self, code: Code) -> Result<Id, Invalid> {
        let place =
            self.packed.binary_search(&pack(code)).ok().filter(|_| self.size.contains(code));
        place.map(|id| id as Id).ok_or_else(|| Invalid::new("the guess does not fit the rules"))
    }

    /// The id of `guess`, if it is among the `guesses` that may follow `clues`.
    pub(crate) fn allowed(
        &self,
        guesses: Guesses,
        guess: Code,
        clues: &[Turn],
    ) -> Result<Id, Invalid> {
        let id = self.id(guess)?;
        match guesses.forbidding(guess, clues) {
            Some(place) => Err(Invalid::new(format!("the guess does not fit clue {}", place + 1))),
            None => Ok(id),
        }
    }

    /// The guesses `ids` as a panel.
    pub(crate) fn panel(&self, ids: Vec<Id>) -> Panel {
        Panel::new(self.kernel, self.size, &self.packed, ids)
    }

    /// The codes of `set`, ready to be split by one guess after another.
    pub(crate) fn partition<'a>(&'a self, set: &'a Panel) -> Partition<'a> {
        Partition::new(self.kernel, &self.features, set, self.scores.len())
    }

    /// The codes, by their bags.
    pub(crate) fn bags(&self) -> &Bags {
        self.bags.get_or_init(|| Bags::new(self.kernel, self.size, &self.packed))
    }

    /// `scan`, made to skip the guesses that have no chance.
    pub(crate) fn sifted<'a>(&'a self, scan: Scan<'a>) -> SiftedScan<'a> {
        let is_of_every_guess = scan.panel.guesses().len() == self.packed.len();
        SiftedScan { scan, bags: is_of_every_guess.then(|| self.bags()), packed: &self.packed }
    }

    /// The guesses of `panel` that `symmetry` keeps, to be tried on `set`.
    pub(crate) fn scan<'a>(
        &'a self,
        panel: &'a Panel,
        symmetry: Symmetry,
        set: &'a [Id],
    ) -> Scan<'a> {
        Scan {
            kernel: self.kernel,
            features: &self.features,
            panel,
            symmetry,
            mirrors: &[],
            set,
            watch: None,
        }
    }
}

/// `code` with four bits a peg, the last peg lowest.
fn pack(code: Code) -> u32 {
    code.symbols().fold(0, |packed, symbol| packed << 4 | u32::from(symbol))
}
