//! One faulty scorer: what it prints, and how its mistakes are told.

use super::Mistake;
use super::faults::{Decision, Fault, Fault::*, FaultInfo, Faults};
use super::formula::Formula;
use super::sides::{BLANK, MARK, PEGS, Sides, Spots, count, first, spots_where};
use parlour_games::mastermind::{Code, Size, score};

/// What a scorer may wrongly keep from one row to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Carried {
    code_used: Spots,
    guess_used: Spots,
    counts: [i32; 2],
}

/// How a scorer goes about the number in the wrong spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Method {
    Loops,
    Formula(Formula),
    Lookup,
}

/// One way to write a scorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scorer {
    /// Whether it walks the code rather than the guess. Either can be right.
    pub walks_code: bool,
    /// Whether right spots are subtracted at the end rather than set aside. Either can be right.
    pub subtracts: bool,
    pub method: Method,
    pub faults: Faults,
}

impl Scorer {
    #[inline]
    pub fn has(self, fault: Fault) -> bool {
        self.faults.has(fault)
    }

    #[inline]
    pub fn has_any<const N: usize>(self, faults: [Fault; N]) -> bool {
        faults.iter().any(|&fault| self.has(fault))
    }

    pub fn formula(self) -> Option<Formula> {
        if let Method::Formula(formula) = self.method { Some(formula) } else { None }
    }

    /// Whether its number in the wrong spot is a running total.
    pub fn runs_up(self) -> bool {
        self.has_any([CountsNeverReset, WrongSpotNeverReset])
    }

    /// Whether a row depends on those before it.
    pub fn carries_over(self) -> bool {
        self.runs_up() || self.has_any([CodeNeverRestored, FlagsNeverReset, PreviousRow])
    }

    /// Whether any of its mistakes can change the number right.
    pub fn touches_right(self) -> bool {
        let touches = |entry: &FaultInfo| match entry.fault {
            OnePassOverwrites => true,
            WrongSpotNeverReset | FlagsNeverReset | CountGoesNegative => false,
            _ => matches!(entry.decision, Decision::Right | Decision::Odd | Decision::Lookup),
        };
        self.faults.entries().any(touches)
    }

    /// Whether it treats one spot or one symbol specially. A single code cannot show which: in
    /// 0120, the first spot is also a leading zero.
    #[rustfmt::skip]
    pub fn singles_out(self) -> bool {
        self.has_any([
            SearchMissesFirst, SearchMissesLast, WalkMissesFirst, WalkMissesLast, WalksFirstOnly,
            WalksLastOnly, RightMissesFirst, RightMissesLast, FirstSpotIgnored, LastSpotIgnored,
            MissesLowestSymbol, MissesHighestSymbol, ZeroMark, ZeroMarkBoth, LeadingZerosDropped,
            LeadingZerosIgnored,
        ])
    }

    /// Its mistakes, told with the names of its two sides.
    pub fn mistakes(self) -> Vec<Mistake> {
        let [walked, searched] = self.by_side(["guess", "code"]);
        let fill = |text: String| text.replace("{walked}", walked).replace("{searched}", searched);
        let listed = self.faults.entries().map(|it| Mistake::new(it.name, it.account, it.hint));
        let filled = |it: Mistake| Mistake {
            name: fill(it.name),
            account: fill(it.account),
            hint: fill(it.hint),
        };
        self.formula().map(Formula::mistake).into_iter().chain(listed).map(filled).collect()
    }

    /// For each of its mistakes, the scorer with that one put right.
    pub fn mended(self) -> impl Iterator<Item = Self> {
        let with_loops = Self { method: Method::Loops, ..self };
        let without = move |entry: &FaultInfo| {
            let base = if entry.decision == Decision::Lookup { with_loops } else { self };
            Self { faults: self.faults.toggled(entry.fault), ..base }
        };
        self.formula().map(|_| with_loops).into_iter().chain(self.faults.entries().map(without))
    }

    /// The number right and the number in the wrong spot, as this scorer would print them.
    pub fn score(self, size: Size, code: Code, guess: Code, carried: &mut Carried) -> [i32; 2] {
        let mut sides = self.lay_out(code, guess, carried);
        sides.right = self.right_spots(&sides);
        let claimed = self.right_by_formula(&sides, code, guess);
        let right = |sides: &Sides| claimed.unwrap_or(count(sides.right));
        let [mut right, found] = match self.method {
            Method::Loops => {
                let found = self.run_loops(&mut sides, size);
                [right(&sides), found]
            }
            Method::Formula(formula) => [right(&sides), formula.wrong_spot(&sides, right(&sides))],
            Method::Lookup => self.look_up(&sides),
        };
        let mut wrong_spot = self.finish(found, right, sides.pegs);
        if self.has(CountsNeverReset) {
            right += carried.counts[0];
        }
        if self.runs_up() {
            wrong_spot += carried.counts[1];
        }
        let shown = if self.has(PreviousRow) { carried.counts } else { [right, wrong_spot] };
        let [guess_used, code_used] = self.by_side([sides.walked_used, sides.searched_used]);
        *carried = Carried { code_used, guess_used, counts: [right, wrong_spot] };
        if self.has(ColumnsSwapped) { [wrong_spot, right] } else { shown }
    }

    /// What becomes of the wrong spots that were `found`.
    fn finish(self, mut found: i32, right: i32, pegs: usize) -> i32 {
        if self.subtracts || self.has_any([SubtractedTwice, SubtractedAndClamped]) {
            found -= right;
        }
        if self.has(SubtractedAndClamped) {
            found = found.max(0);
        }
        match () {
            () if self.has(NeverCounted) => 0,
            () if self.has(EveryMissCounts) => pegs as i32 - right,
            () if self.has(Halved) => found / 2,
            () if self.has(Doubled) => found * 2,
            () => found + i32::from(self.has(StartsAtOne)),
        }
    }

    /// The spots that it takes for right.
    fn right_spots(self, sides: &Sides) -> Spots {
        let equal = spots_where(sides.pegs, |spot| sides.walked[spot] == sides.searched[spot]);
        let first_of = |spots: &dyn Fn(usize) -> Spots| {
            spots_where(sides.pegs, |spot| first(spots(spot)) == 1 << spot)
        };
        match () {
            () if self.has(RightMissesLast) => equal & !(1 << (sides.pegs - 1)),
            () if self.has(RightMissesFirst) => equal & !1,
            () if self.has(RightStopsAtFirst) => first(equal),
            () if self.has(RightStopsAtMiss) => first(!equal) - 1,
            () if self.has(RightSkipsAfterRight) => {
                (0..sides.pegs).fold(0, |right, spot| right | equal & !(right << 1) & 1 << spot)
            }
            () if self.has(RightAtFirstCopy) => first_of(&|spot| sides.partners(spot)),
            () => equal,
        }
    }

    /// Its number right, if that is not the number of its right spots.
    fn right_by_formula(self, sides: &Sides, code: Code, guess: Code) -> Option<i32> {
        let sum = |share: &dyn Fn(usize) -> i32| Some((0..sides.pegs).map(share).sum());
        match () {
            () if self.has(RightIfContained) => sum(&|spot| count(sides.partners(spot)).min(1)),
            () if self.has(RightIsEveryPair) => sum(&|spot| count(sides.partners(spot))),
            () if self.has(RightOncePerSymbol) => {
                sum(&|spot| (first(sides.copies(spot) & sides.right) == 1 << spot).into())
            }
            () if self.has(RightSetNotAdded) => Some(count(sides.right).min(1)),
            () if self.has(RightIsShared) => Some(score(code, guess).sum().into()),
            () if self.has(RightInInnerLoop) => Some(count(sides.right) * sides.pegs as i32),
            () => self.has(RightNeverCounted).then_some(0),
        }
    }

    /// Turns guess and code into walked and searched, and back.
    fn by_side<T>(self, [one, other]: [T; 2]) -> [T; 2] {
        if self.walks_code { [other, one] } else { [one, other] }
    }

    /// The two sides as the scorer sees them.
    fn lay_out(self, code: Code, guess: Code, carried: &Carried) -> Sides {
        let (pegs, last) = (code.pegs(), code.pegs() - 1);
        let leading_zeros = |fault, row: Code| match self.has(fault) {
            true => row.symbols().take_while(|&symbol| symbol == 0).count(),
            false => 0,
        };
        let zeros = leading_zeros(LeadingZerosDropped, guess).min(last);
        let unread = leading_zeros(LeadingZerosIgnored, self.by_side([guess, code])[0]);
        let (mut code_row, mut guess_row) = ([MARK; PEGS], [BLANK; PEGS]);
        for spot in 0..pegs {
            let mirrored = |fault| if self.has(fault) { last - spot } else { spot };
            let ignored = spot < unread
                || (self.has(LastSpotIgnored) && spot == last)
                || (self.has(FirstSpotIgnored) && spot == 0);
            let crossed_out = self.has(CodeNeverRestored) && carried.code_used >> spot & 1 == 1;
            if !ignored && !crossed_out {
                code_row[spot] = code.symbol(mirrored(CodeReversed));
            }
            if !ignored && spot + zeros < pegs {
                guess_row[spot] = guess.symbol(mirrored(GuessReversed) + zeros);
            }
        }
        let code_used =
            if self.has_any([CodeNeverRestored, FlagsNeverReset]) { carried.code_used } else { 0 };
        let guess_used = if self.has(FlagsNeverReset) { carried.guess_used } else { 0 };
        let [walked, searched] = self.by_side([guess_row, code_row]);
        let [walked_used, searched_used] = self.by_side([guess_used, code_used]);
        Sides { walked, searched, walked_used, searched_used, right: 0, pegs }
    }
}
