//! Advice on a game whose scores come from someone else, and may be wrong.

use crate::text::counted;
use crate::words;
use anyhow::Result;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Codes, Preset, Score, Turn};
use parlour_solver::{Conflict, Goal, Heuristic, Optimizer, Solver, Tree};
use serde_json::{Value, json};

/// The codes are listed when there are this many or fewer.
const MOST_LISTED: usize = 20;

/// Suggests guesses for one size of game.
pub struct Assistant {
    pub codes: Codes,
    solver: Solver,
    method: Method,
}

/// How an assistant chooses.
pub enum Method {
    Heuristic(Heuristic),
    /// By a proof, with tables of so many bytes.
    Optimal(usize),
    /// By a stored strategy, for as long as the game stays on its path.
    Stored(Tree),
}

/// What the assistant makes of some clues.
pub struct Advice {
    codes: Codes,
    clues: Vec<Turn>,
    remaining: usize,
    /// The remaining codes, if they are few.
    listed: Option<Vec<Code>>,
    guess: Option<Code>,
    is_off_the_tree: bool,
    conflict: Option<Conflict>,
}

impl Assistant {
    /// An assistant that plays by `method`.
    pub fn new(codes: Codes, method: Method) -> Result<Self> {
        if let Method::Optimal(_) = method {
            Optimizer::check_size(codes.size())?;
        }
        Ok(Self { codes, solver: super::solver(codes.size())?, method })
    }

    /// The one behind "I guess your code".
    pub fn usual() -> Result<Self> {
        Self::new(Preset::Digits.rules().codes, Method::Heuristic(Heuristic::Entropy))
    }

    /// The guess after `clues`, which some code fits, unless they leave the stored strategy.
    fn choose(&self, clues: &[Turn]) -> Result<Option<Code>> {
        let won = clues.iter().find(|turn| turn.wins()).map(|turn| turn.guess);
        Ok(match &self.method {
            _ if won.is_some() => won,
            Method::Heuristic(heuristic) => self.solver.suggest(*heuristic, clues),
            Method::Stored(tree) => tree.follow(clues),
            Method::Optimal(bytes) => {
                let mut goal = Goal::default();
                goal.clues = clues.into();
                Optimizer::new(&self.solver, goal, *bytes)?.run().best.map(|best| best.tree.first())
            }
        })
    }

    /// Whether any code fits all of `clues`.
    pub fn agrees(&self, clues: &[Turn]) -> bool {
        self.solver.remaining(clues).len() > 0
    }

    /// The position after `clues`, and what to play in it.
    pub fn advise(&self, clues: &[Turn]) -> Result<Advice> {
        let remaining = self.solver.remaining(clues);
        let count = remaining.len();
        let chosen = if count > 0 { self.choose(clues)? } else { None };
        Ok(Advice {
            codes: self.codes,
            clues: clues.into(),
            remaining: count,
            listed: (count <= MOST_LISTED).then(|| remaining.collect()),
            guess: chosen.or_else(|| self.solver.suggest(Heuristic::Entropy, clues)),
            is_off_the_tree: count > 0 && chosen.is_none(),
            conflict: if count == 0 { Conflict::find(self.codes.size(), clues) } else { None },
        })
    }
}

impl Advice {
    /// The guess to play, unless the clues contradict each other.
    pub fn guess(&self) -> Option<Code> {
        self.guess
    }

    fn clue(&self, place: usize) -> String {
        match self.clues[place] {
            Turn { guess, clue: Clue::Counts(score) } => words::clue(&self.codes, guess, score),
            Turn { guess, .. } => self.codes.spell(guess),
        }
    }

    /// How many codes remain and which, or else why none does.
    pub fn position(&self) -> Vec<String> {
        let Some(conflict) = &self.conflict else {
            let listed =
                self.listed.iter().flatten().map(|&code| format!(" {}", self.codes.spell(code)));
            let list = if self.listed.is_some() {
                format!(":{}", listed.collect::<String>())
            } else {
                ".".into()
            };
            let off = self.is_off_the_tree.then(|| {
                "The game has left the stored strategy, so the guess is by entropy.".into()
            });
            return [format!("{} still possible{list}", counted(self.remaining, "code"))]
                .into_iter()
                .chain(off)
                .collect();
        };
        let conflicting: Vec<String> =
            conflict.clues.iter().map(|&place| self.clue(place)).collect();
        let mut sentences = vec![match conflicting.as_slice() {
            [only] => format!("No code fits: {only} cannot be."),
            _ => format!(
                "No code fits: these clues contradict each other: {}",
                conflicting.join(" ")
            ),
        }];
        sentences.push(match conflict.corrections.len() {
            0 => "No single correction mends them: more than one score is wrong.".into(),
            _ => "Any one of these corrections would mend them:".into(),
        });
        for options in conflict.corrections.chunk_by(|a, b| a.clue == b.clue) {
            let scores = options.iter().map(|it| {
                format!(
                    "{},{} ({})",
                    it.score.right,
                    it.score.wrong_spot,
                    counted(it.codes, "code")
                )
            });
            sentences.push(format!(
                "  {} -> {}",
                self.clue(options[0].clue),
                scores.collect::<Vec<_>>().join(" or ")
            ));
        }
        sentences
    }

    /// The position, then the guess.
    pub fn sentences(&self) -> Vec<String> {
        let guess = self.guess.map(|guess| format!("Guess {}.", self.codes.spell(guess)));
        self.position().into_iter().chain(guess).collect()
    }

    /// The same for a program.
    pub fn json(&self) -> Value {
        let mut advice = json!({"remaining": self.remaining, "guess": self.guess.map(|guess| self.codes.spell(guess))});
        if self.is_off_the_tree {
            advice["off_the_tree"] = true.into();
        }
        if let Some(listed) = &self.listed {
            advice["codes"] = listed.iter().map(|&code| self.codes.spell(code)).collect();
        }
        if let Some(conflict) = &self.conflict {
            advice["conflict"] = conflict.clues.iter().map(|&place| self.clue(place)).collect();
            let corrections = conflict.corrections.iter().map(|correction| {
                let instead = words::clue(&self.codes, self.clues[correction.clue].guess, correction.score);
                json!({"clue": self.clue(correction.clue), "instead": instead, "remaining": correction.codes})
            });
            advice["corrections"] = corrections.collect();
        }
        advice
    }
}

/// Refuses one more clue after `clues` if that is past the limit.
pub fn check_room(clues: &[Turn]) -> Result<(), Invalid> {
    match clues.len() < Conflict::MOST_CLUES {
        true => Ok(()),
        false => Err(Invalid::new(format!("the limit is {} clues", Conflict::MOST_CLUES))),
    }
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
