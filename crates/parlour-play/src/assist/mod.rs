//! Guessing a code whose scores come from someone else, and may be wrong.

mod advice;

pub use advice::Advice;

use crate::menu::usual_codes;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Codes, Score, Turn};
use parlour_solver::{
    Conflict, Goal, Guesses, Heuristic, Kernel, Optimizer, Solver, Tree, Verdict,
};

/// The codes are listed when there are this many or fewer.
const MOST_LISTED: usize = 20;

/// An optimal search, as the front end runs it: with its memory, time limit and show of progress.
pub type Search = dyn Fn(&Solver, Goal) -> Result<Verdict, Invalid>;

/// How guesses are chosen.
pub enum Method {
    /// By looking one move ahead.
    Heuristic(Heuristic),
    /// By a proof, or as near to one as the search gets.
    Optimal(Box<Search>),
    /// By a stored strategy, for as long as the game stays on its path.
    Stored(Tree),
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

    /// The one behind "I guess your code".
    pub fn usual(kernel: Kernel) -> Result<Self, Invalid> {
        Self::new(
            usual_codes(),
            Vec::new(),
            Method::Heuristic(Heuristic::Entropy),
            Guesses::Any,
            kernel,
        )
    }

    /// The codes of its game.
    pub fn codes(&self) -> &Codes {
        &self.advice.codes
    }

    /// The scores that a guess may be given.
    pub fn scores(&self) -> &[Score] {
        self.solver.scores()
    }

    /// The guesses so far, with their scores.
    pub fn clues(&self) -> &[Turn] {
        &self.advice.clues
    }

    /// The position, and what to play in it.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The code, once a guess has been scored as right and no other clue denies it.
    pub fn found(&self) -> Option<Code> {
        self.clues().last().filter(|turn| turn.wins()).and(self.advice.guess())
    }

    /// The guess that waits for its score, or why none does.
    pub fn awaited_guess(&self) -> Result<Code, Invalid> {
        match self.found() {
            Some(_) => Err(Invalid::new("the code is found")),
            None => self.advice.guess().ok_or(Invalid::new("the clues contradict each other")),
        }
    }

    /// Takes in a guess, which need not be the one suggested, and its score.
    pub fn add(&mut self, turn: Turn) -> Result<(), Invalid> {
        self.advise_on([self.clues(), &[turn]].concat())
    }

    /// Takes the last score back.
    pub fn undo(&mut self) -> Result<(), Invalid> {
        let Some((_, earlier)) = self.clues().split_last() else {
            return Err(Invalid::new("there is nothing to undo"));
        };
        self.advise_on(earlier.into())
    }

    /// Starts a new game.
    pub fn restart(&mut self) -> Result<(), Invalid> {
        self.advise_on(Vec::new())
    }

    fn advise_on(&mut self, clues: Vec<Turn>) -> Result<(), Invalid> {
        self.advice = advise(&self.solver, &self.method, self.guesses, self.advice.codes, clues)?;
        Ok(())
    }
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
            tree.follow(&clues).filter(|&it| guesses.forbidding(it, &clues).is_none())
        }
        Method::Optimal(search) => {
            let mut goal = Goal::default();
            (goal.clues, goal.guesses) = (clues.clone(), guesses);
            let verdict = search(solver, goal)?;
            is_unproven = !verdict.is_proven();
            verdict.best.map(|best| best.tree.first())
        }
    };
    Ok(Advice {
        codes,
        remaining: count,
        listed,
        guess: chosen.or_else(|| solver.suggest_among(guesses, Heuristic::Entropy, &clues)),
        is_off_the_tree: count > 0 && chosen.is_none(),
        is_unproven,
        conflict: if count == 0 { Conflict::find(codes.size(), &clues) } else { None },
        clues,
    })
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
