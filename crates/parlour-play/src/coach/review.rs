//! How well a game was played.

use super::Coached;
use super::mastermind::JudgedGuess;
use super::memory::WastedTurn;
use crate::words::{Described, Phrase, Tone, counted};
use parlour_games::mastermind::{Feedback, Rules};
use parlour_games::{Playthrough, Status};
use parlour_solver::Kernel;

/// What the coach found in the moves.
#[derive(Clone, Debug)]
pub enum Findings {
    /// How many guesses against the genie had been tried before.
    RepeatedGuesses(u32),
    /// The turns of Memory that ignored what had been seen.
    WastedTurns(Vec<WastedTurn>),
    /// Each guess of Mastermind, and the rules that it was made under.
    Guesses(Rules, Vec<JudgedGuess>),
}

/// The coach's judgement of one game.
#[derive(Clone, Debug)]
pub struct Review {
    game: &'static str,
    rules: String,
    status: Status,
    turns: u32,
    hints: usize,
    par: Option<f64>,
    /// What was found in the moves.
    pub findings: Findings,
}

impl Review {
    /// Judges `game`, which need not be over.
    pub fn of<G: Coached + Described>(game: &Playthrough<G>, kernel: Kernel) -> Self {
        Self {
            game: G::NAME,
            rules: game.dealt().rules_title(),
            status: game.status(),
            turns: game.now().turns(),
            hints: game.hints(),
            par: game.dealt().par(kernel),
            findings: G::findings(game, kernel),
        }
    }

    /// Which game it is.
    pub fn title(&self) -> String {
        format!("Review: {}, {}", self.game, self.rules)
    }

    /// How it ended, against par.
    pub fn result(&self) -> String {
        let outcome = match self.status {
            Status::Won => "Won in",
            Status::Lost => "Lost after",
            Status::Playing => "Unfinished after",
        };
        let unit = if matches!(self.findings, Findings::WastedTurns(_)) { "turn" } else { "guess" };
        let margin = self.par.filter(|_| self.status == Status::Won).map(|par| {
            let over = f64::from(self.turns) - par;
            format!(": {:.2} {} par", over.abs(), if over > 0.0 { "over" } else { "under" })
        });
        let (turns, hints) = (counted(self.turns, unit), counted(self.hints, "hint"));
        format!("{outcome} {turns}, with {hints}{}.", margin.unwrap_or_default())
    }

    /// What par is, and whose mean it is.
    pub fn about_par(&self) -> String {
        let Some(par) = self.par else { return "This game is too large to have a par.".into() };
        let method = match &self.findings {
            Findings::RepeatedGuesses(_) => "never repeating a guess",
            Findings::WastedTurns(_) => "perfect recall and best play",
            Findings::Guesses(rules, _) if rules.feedback == Feedback::Positions => "best play",
            Findings::Guesses(..) => "the solver's entropy strategy",
        };
        format!("Par is {par:.2}, the mean for {method}.")
    }

    /// The findings in one sentence, where they can be put so.
    pub fn verdict(&self) -> Option<Phrase> {
        let (tone, words) = match &self.findings {
            Findings::RepeatedGuesses(0) => {
                (Tone::Good, "You repeated no guess. The rest is luck.".into())
            }
            Findings::RepeatedGuesses(repeats) => {
                (Tone::Bad, format!("{} repeated what you had tried.", counted(repeats, "guess")))
            }
            Findings::WastedTurns(turns) if turns.is_empty() => {
                (Tone::Good, "No turn was wasted on a card already seen.".into())
            }
            Findings::WastedTurns(turns) => {
                let turns = counted(turns.len(), "turn");
                (Tone::Bad, format!("{turns} wasted on cards already seen:"))
            }
            Findings::Guesses(..) => return None,
        };
        Some(Phrase::new(tone, words))
    }
}
