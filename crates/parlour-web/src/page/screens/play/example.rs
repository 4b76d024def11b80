//! The worked example that starts a first game of Mastermind.

use crate::page::browser;
use crate::page::widgets::pegs;
use leptos::prelude::*;
use parlour_games::mastermind::{Code, Codes, Feedback, Preset, Turn};
use parlour_play::blocks::Peg;

/// The example's code and its guesses, as places in the alphabet.
const CODE: [u8; 4] = [2, 4, 1, 5];
const GUESSES: [[u8; 4]; 3] = [[0, 3, 4, 5], [4, 2, 1, 5], CODE];

/// The example, in the colours or the digits that a game of these `codes` has. `close` ends it.
pub fn view(codes: &Codes, close: impl Fn() + Copy + Send + 'static) -> AnyView {
    let preset = if codes.colours().is_some() { Preset::Classic } else { Preset::Digits };
    let codes = preset.rules().codes;
    let step = RwSignal::new(0);
    let is_last = move || step.get() + 1 == GUESSES.len();
    let next = move |_| if is_last() { close() } else { *step.write() += 1 };
    let skip = move |_| close();
    let secret = Code::from_symbols(CODE);
    let guess = move || {
        let guess = Code::from_symbols(GUESSES[step.get()])?;
        let turn = Turn { guess, clue: Feedback::Counts.clue(secret?, guess) };
        Some(row("Guess", pegs::code(&codes, guess), Some(pegs::answer(turn))))
    };
    browser::once_drawn(|| browser::bring_into_view(".example"));
    view! {
        <section class="card example">
            <h2>{move || format!("How to play, {} of {}", step.get() + 1, GUESSES.len())}</h2>
            <div class="board">
                {secret.map(|secret| row("Code", pegs::code(&codes, secret), None))} {guess}
            </div>
            <p aria-live="polite">{move || explanation(&codes, step.get())}</p>
            <div class="actions">
                <button class="primary" on:click=next>{move || if is_last() { "Play" } else { "Next" }}</button>
                <button on:click=skip>"Skip"</button>
            </div>
        </section>
    }
    .into_any()
}

fn row(name: &'static str, pegs: AnyView, answer: Option<AnyView>) -> AnyView {
    view! { <div class="row"><b class="number">{name}</b> {pegs} {answer}</div> }.into_any()
}

fn explanation(codes: &Codes, step: usize) -> String {
    let [first, second, third, last] = CODE.map(|symbol| Peg::new(codes, symbol).name);
    match step {
        0 => format!(
            "Say that this is the hidden code. The {last} is in its own spot, which earns a full \
             mark. The {second} is in the code but in the wrong spot, which earns a ring."
        ),
        1 => format!(
            "The marks only count. They never say which peg earned them. Here the full marks come \
             first, though the pegs that are right are the last two, the {third} and the {last}. \
             The {first} and the {second} earn the rings."
        ),
        _ => {
            "Four full marks win. In your game the code is hidden, so compare your guesses to work \
              out which pegs earned the marks."
                .into()
        }
    }
}
