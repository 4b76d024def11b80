//! Guessing a code whose scores come from someone else, and may be wrong.

mod advice;

pub use advice::Advice;

use crate::coach::mastermind::best_guess;
use crate::menu::usual_codes;
use parlour_games::Invalid;
use parlour_games::mastermind::{
    Clue, Clues, Code, Codes, Feedback, Rules, Score, Size, Turn, score,
};
use parlour_solver::{
    Conflict, Goal, Guesses, Heuristic, Kernel, Optimizer, Solver, Tree, Verdict,
};

/// The question that follows each of Parlour's guesses.
pub const SCORE_QUESTION: &str = "Its score (right, wrong spot)?";
/// The codes are listed when there are this many or fewer.
const MOST_LISTED: usize = 20;

/// Runs an optimal search. The front end supplies it, with its own limits and display of progress.
pub type RunOptimal = dyn Fn(&Solver, Goal) -> Result<Verdict, Invalid>;

/// How guesses are chosen.
pub enum Method {
    /// By looking one move ahead.
    Heuristic(Heuristic),
    /// By an optimal search, or by the best that it has found when its time is up.
    Optimal(Box<RunOptimal>),
    /// By a stored strategy, for as long as the game stays on its path.
    Stored(Tree),
    /// As the coach's hints are, on this kernel.
    Coach(Kernel),
}

/// A game in which Parlour guesses, and is given the scores.
pub struct Assistant {
    solver: Solver,
    method: Method,
    guesses: Guesses,
    advice: Advice,
}

impl Assistant {
    /// A game of `codes` that has had `clues`, to be played on by `method` with only `guesses`.
    pub fn new(
        codes: Codes,
        clues: Vec<Turn>,
        method: Method,
        guesses: Guesses,
        kernel: Kernel,
    ) -> Result<Self, Invalid> {
        if let Method::Optimal(_) = method {
            Optimizer::check_size(codes.size())?;
        }
        let solver = Solver::new(codes.size(), kernel)?;
        let advice = advise(&solver, &method, guesses, codes, clues)?;
        Ok(Self { solver, method, guesses, advice })
    }

    /// A new game of the menu's "I guess your code": four digits, guessed as the coach would.
    pub fn usual(kernel: Kernel) -> Result<Self, Invalid> {
        Self::new(usual_codes(), Vec::new(), Method::Coach(kernel), Guesses::Any, kernel)
    }

    /// The position, and what to play in it.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Takes in a guess, which need not be the one suggested, and its score.
    pub fn add(&mut self, turn: Turn) -> Result<(), Invalid> {
        self.advise_on([self.advice.clues(), &[turn]].concat())
    }

    /// Takes the last score back.
    pub fn undo(&mut self) -> Result<(), Invalid> {
        let Some((_, earlier)) = self.advice.clues().split_last() else {
            return Err(Invalid::new("there is nothing to undo"));
        };
        self.advise_on(earlier.into())
    }

    fn advise_on(&mut self, clues: Vec<Turn>) -> Result<(), Invalid> {
        self.advice = advise(&self.solver, &self.method, self.guesses, self.advice.codes, clues)?;
        Ok(())
    }
}

/// The scores that a guess of `size` may be given, lowest first.
pub fn possible_scores(size: Size) -> Vec<Score> {
    let counts = || 0..=size.pegs();
    let pairs = counts().flat_map(|right| counts().map(move |wrong| format!("{right},{wrong}")));
    pairs.flat_map(|pair| Score::parse(&pair, size)).collect()
}

/// The place of each of the `clues` that is wrong if the secret is `code`, with its true score.
pub fn wrong_scores(clues: &[Turn], code: Code) -> Vec<(usize, Score)> {
    let truths = clues.iter().map(|turn| score(code, turn.guess)).enumerate();
    truths.filter(|&(place, truth)| clues[place].clue != Clue::Counts(truth)).collect()
}

/// The coach's advice after `clues` in a game of `codes`. It can take a while.
pub fn coached_advice(codes: Codes, clues: Vec<Turn>, kernel: Kernel) -> Result<Advice, Invalid> {
    Ok(Assistant::new(codes, clues, Method::Coach(kernel), Guesses::Any, kernel)?.advice)
}

/// The position after `clues`, and what `method` plays in it.
fn advise(
    solver: &Solver,
    method: &Method,
    guesses: Guesses,
    codes: Codes,
    clues: Vec<Turn>,
) -> Result<Advice, Invalid> {
    if clues.len() > Conflict::MOST_CLUES {
        return Err(Invalid::new(format!("the limit is {} clues", Conflict::MOST_CLUES)));
    }
    let remaining = solver.remaining(&clues);
    let count = remaining.len();
    let listed = (count <= MOST_LISTED).then(|| remaining.collect());
    let mut is_unproven = false;
    let won = clues.iter().find(|turn| turn.wins()).map(|turn| turn.guess);
    let chosen = match method {
        _ if count == 0 => None,
        _ if won.is_some() => won,
        Method::Heuristic(heuristic) => solver.suggest_among(guesses, *heuristic, &clues),
        Method::Stored(tree) => {
            tree.follow(&clues).filter(|&guess| guesses.forbidding(guess, &clues).is_none())
        }
        Method::Coach(kernel) => {
            let rules = Rules { codes, feedback: Feedback::Counts, turns: Rules::MOST_TURNS };
            best_guess(&Clues { rules, turns: clues.clone() }, guesses, *kernel)
        }
        Method::Optimal(search) => {
            let goal = Goal { clues: clues.clone(), guesses, ..Goal::default() };
            let verdict = search(solver, goal)?;
            is_unproven = !verdict.is_proven();
            verdict.best.map(|best| best.tree.first())
        }
    };
    let conflict = if count == 0 { Conflict::find(codes.size(), &clues) } else { None };
    Ok(Advice {
        codes,
        remaining: count,
        listed,
        guess: chosen.or_else(|| solver.suggest_among(guesses, Heuristic::Entropy, &clues)),
        is_off_the_tree: count > 0 && chosen.is_none(),
        is_unproven,
        corrections: conflict.as_ref().map(advice::likeliest_corrections).unwrap_or_default(),
        conflict,
        clues,
    })
}

/// Reads clues such as `0123=1,2`, with spaces between them.
pub fn read_clues(codes: &Codes, text: &str) -> Result<Vec<Turn>, Invalid> {
    text.split_whitespace().map(|clue| read_clue(codes, clue, None)).collect()
}

/// Reads `0123=1,2` or `0123 1 2`; or a score alone, if there is a `suggested` guess for it.
pub fn read_clue(codes: &Codes, text: &str, suggested: Option<Code>) -> Result<Turn, Invalid> {
    let words: Vec<&str> =
        text.split([' ', '\t', ',', '/', ';', '=', ':']).filter(|word| !word.is_empty()).collect();
    let (guess, score) = match (text.split_once(['=', ':']), suggested) {
        (Some((guess, score)), _) => (codes.parse(guess)?, score.into()),
        (None, _) if words.len() > 2 => {
            let (guess, score) = words.split_at(words.len() - 2);
            (codes.parse(&guess.join(" "))?, score.join(" "))
        }
        (None, Some(suggested)) => (suggested, text.into()),
        (None, None) => {
            return Err(Invalid::new("write a clue as GUESS=RIGHT,WRONG, like 0123=1,2"));
        }
    };
    Ok(Turn { guess, clue: Clue::Counts(Score::parse(&score, codes.size())?) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clue_that_could_be_the_slip_is_offered() {
        let codes = usual_codes();
        let clues = read_clues(&codes, "0123=0,1 1456=0,0 2787=1,0 3739=0,1 8980=0,2").unwrap();
        let slips = wrong_scores(&clues, codes.parse("9097").unwrap());
        assert_eq!(slips, [(3, Score { right: 0, wrong_spot: 2 })]);
        let advice = coached_advice(codes, clues, Kernel::best()).unwrap();
        assert!(advice.position().iter().any(|line| line.contains("3739=0,1 -> 0,2")));
        assert!(advice.status_without_corrections().iter().all(|line| !line.contains("->")));
    }
}
