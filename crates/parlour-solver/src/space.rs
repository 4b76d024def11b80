//! Every code of one size, in the forms that the search works with.

use crate::kernel::{Kernel, Panel};
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Feedback, Score, Size, Turn};

/// A code's place among all the codes of its size, lowest first.
pub(crate) type Id = u32;

/// The most scores that a guess can get, at 8 pegs.
pub(crate) const MOST_SCORES: usize = 44;

/// A code as a list of its *traits*, two for each peg: "spot 2 holds a 7", and "there are at
/// least three 7s". The number right is how many traits of the first kind two codes share, and
/// right plus wrong spot is how many of the second kind.
pub(crate) type Traits = [u8; 2 * Size::MOST_PEGS as usize];

/// The number of the trait "`spot` holds `symbol`".
#[inline(always)]
pub(crate) fn spot_trait(size: Size, spot: usize, symbol: usize) -> usize {
    2 * spot * size.symbols() + symbol
}

/// The number of the trait "there are more than `copies` copies of `symbol`".
#[inline(always)]
pub(crate) fn copies_trait(size: Size, copies: usize, symbol: usize) -> usize {
    (2 * copies + 1) * size.symbols() + symbol
}

/// Whether a guess of `pegs` pegs can get `right` right and `sum` in all. Scores are numbered
/// in the order of `right`, then `sum`, so the winning score is the last.
#[inline(always)]
pub(crate) const fn is_score(pegs: usize, right: usize, sum: usize) -> bool {
    right <= sum && !(right + 1 == pegs && sum == pegs)
}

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
    pub(crate) traits: Vec<Traits>,
    /// Every code, as a guess.
    pub(crate) everything: Panel,
}

impl Solver {
    /// The largest game: 8 pegs and 8 symbols, or 6 and 16.
    pub const MOST_CODES: u64 = 1 << 24;

    /// A solver for `size` that runs on `kernel`.
    ///
    /// # Errors
    /// If it has more than [`Solver::MOST_CODES`] codes.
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
        let (mut packed, mut traits) =
            (Vec::with_capacity(count as usize), Vec::with_capacity(count as usize));
        for code in size.codes() {
            packed.push(pack(code));
            traits.push(traits_of(size, code));
        }
        let everything = kernel.panel(size, &packed, (0..count as Id).collect());
        Ok(Self { size, kernel, scores, score_numbers, packed, traits, everything })
    }

    /// The number of codes of `size`, unless it is past the limit.
    pub(crate) fn check_size(size: Size) -> Result<u64, Invalid> {
        match (size.count(), Self::MOST_CODES) {
            (count, most) if count > most => {
                Err(Invalid::new(format!("{size} has {count} codes; the solver's limit is {most}")))
            }
            (count, _) => Ok(count),
        }
    }

    /// The codes that fit all of `clues`, lowest first.
    ///
    /// ```
    /// use parlour_games::mastermind::{Feedback, Preset, Turn};
    /// use parlour_solver::{Heuristic, Kernel, Solver};
    ///
    /// let codes = Preset::Digits.rules().codes;
    /// let solver = Solver::new(codes.size(), Kernel::best())?;
    /// let guess = codes.parse("0012")?;
    /// let clues = [Turn { guess, clue: Feedback::Counts.clue(codes.parse("0120")?, guess) }];
    /// assert_eq!(solver.remaining(&clues).count(), 4);
    /// assert!(solver.suggest(Heuristic::Entropy, &clues).is_some());
    /// # Ok::<(), parlour_games::Invalid>(())
    /// ```
    pub fn remaining(&self, clues: &[Turn]) -> impl ExactSizeIterator<Item = Code> {
        self.fitting(clues).into_iter().map(|id| self.code(id))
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

    pub(crate) fn fitting(&self, clues: &[Turn]) -> Vec<Id> {
        let mut set = self.everything.guesses().to_vec();
        for turn in clues {
            match (self.id(turn.guess), turn.clue) {
                (Ok(guess), Clue::Counts(score)) => {
                    let scorer = self.scorer(guess);
                    set.retain(|&code| self.scores[scorer.score(code)] == score);
                }
                _ => set.retain(|&code| {
                    turn.guess.pegs() == self.size.pegs() && turn.allows(self.code(code))
                }),
            }
        }
        set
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

    pub(crate) fn id(&self, code: Code) -> Result<Id, Invalid> {
        let place =
            self.packed.binary_search(&pack(code)).ok().filter(|_| self.size.contains(code));
        place.map(|id| id as Id).ok_or_else(|| Invalid::new("the guess does not fit the rules"))
    }

    /// The guesses `ids` as a panel.
    pub(crate) fn panel(&self, ids: Vec<Id>) -> Panel {
        self.kernel.panel(self.size, &self.packed, ids)
    }
}

fn pack(code: Code) -> u32 {
    code.symbols().fold(0, |packed, symbol| packed << 4 | u32::from(symbol))
}

fn traits_of(size: Size, code: Code) -> Traits {
    // Four bits for each symbol's copies so far.
    let (mut traits, mut copies) = (0_u128, 0_u64);
    for (spot, symbol) in code.symbols().map(usize::from).enumerate() {
        let earlier = (copies >> (4 * symbol) & 15) as usize;
        let pair = spot_trait(size, spot, symbol) | copies_trait(size, earlier, symbol) << 8;
        traits |= (pair as u128) << (16 * spot);
        copies += 1 << (4 * symbol);
    }
    traits.to_le_bytes()
}
