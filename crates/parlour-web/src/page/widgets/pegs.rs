//! Drawing Mastermind's pegs, and the marks that answer them.

use super::{phrase, tone_class};
use leptos::prelude::*;
use parlour_games::mastermind::{Code, Codes, Feedback, Turn};
use parlour_play::blocks::Peg;
use parlour_play::words::{self, Tone};

/// One peg. It bears its letter too, so that nothing depends on seeing its colour.
pub fn peg(Peg { letter, colour, name }: Peg) -> AnyView {
    view! { <span class="peg" data-colour=colour role="img" aria-label=name>{letter}</span> }
        .into_any()
}

/// Pegs side by side.
pub fn row(pegs: Vec<Peg>) -> AnyView {
    view! { <span class="pegs">{pegs.into_iter().map(peg).collect_view()}</span> }.into_any()
}

/// The pegs of `code`.
pub fn code(codes: &Codes, code: Code) -> AnyView {
    row(Peg::row(codes, code))
}

/// The pegs of `code`, as a screen reader says them.
pub fn spoken(codes: &Codes, code: Code) -> String {
    let names: Vec<String> = Peg::row(codes, code).into_iter().map(|peg| peg.name).collect();
    names.join(" ")
}

/// A row of holes.
pub fn holes(count: usize) -> AnyView {
    let holes = (0..count).map(|_| view! { <span class="hole" /> });
    view! { <span class="pegs">{holes.collect_view()}</span> }.into_any()
}

fn mark(tone: Tone) -> impl IntoView {
    view! { <span class=format!("mark {}", tone_class(tone)) /> }
}

/// A turn's answer, as marks and in words.
pub fn answer(turn: Turn) -> AnyView {
    view! {
        <span class="answer">
            <span class="marks">{words::marks(turn).map(mark).collect_view()}</span>
            <span class="words">{phrase(words::verdict(turn))}</span>
        </span>
    }
    .into_any()
}

/// What the marks mean.
pub fn legend(feedback: Feedback) -> AnyView {
    let item = |(tone, meaning)| view! { <span>{mark(tone)} {meaning}</span> };
    view! { <p class="legend" aria-hidden="true">{words::legend(feedback).map(item)}</p> }
        .into_any()
}
