//! The Mastermind board, and the tray of pegs beside it.

use super::controls::{give_up_button, hint_button, hints};
use super::entry::{Entry, palette_rows};
use super::example;
use super::kept_game::KeptGame;
use super::on_page::OnPage;
use crate::page::browser;
use crate::page::widgets::{button, icon, pegs};
use leptos::prelude::*;
use parlour_games::Game;
use parlour_games::mastermind::{Codes, Feedback, Mastermind, Rules, Turn};
use parlour_play::active::ActiveGame;
use parlour_play::daily;
use parlour_play::entry::CodeEntry;
use parlour_play::words::{self, Phrase, Tone};

/// Empty rows fill the board up to this many.
const ROWS_DRAWN: usize = 12;
const HARD_MODE: &str = "In hard mode each guess must fit all the marks so far, so it could be the \
    code. A guess that does not fit is refused, and costs nothing.";
/// The drawing of each tool, and what it is for.
const TOOLS: [(&str, &str); 4] = [
    ("cross", "Cross out a peg that you think is not in the code. It is only a note to yourself."),
    ("pin", "Pin a peg in your row, and it stays there for your next guesses."),
    ("copy", "Tap an earlier row to copy it, and a peg in your row to take it out."),
    ("bulb", "Hints cost no guess, but your result says how many you took."),
];

impl OnPage for Mastermind {
    fn draw(game: KeptGame<Self>) -> AnyView {
        let entry = Entry::new(game);
        let is_first_game = game.read().events().is_empty() && game.app.store.is_new_player();
        let shows_example = RwSignal::new(is_first_game && has_an_example(game));
        let controls = move || {
            view! { <div class="side">{tray(game, entry)} {about(game, shows_example)}</div> }
                .into_any()
        };
        view! {
            {worked_example(game, shows_example)}
            {board(game, entry)}
            {game.while_playing(controls)}
        }
        .into_any()
    }

    fn result(game: &ActiveGame<Self>) -> Phrase {
        words::mastermind_result(game.now())
    }

    fn lines_to_share(game: &ActiveGame<Self>, skill: Option<String>) -> Vec<String> {
        daily::lines_to_share(game, game.label(), skill, |tone| match tone {
            Tone::Good => "🟩",
            Tone::Partly => "🟨",
            Tone::Plain | Tone::Bad => "⬜",
        })
    }
}

/// The covered code, the turns so far, the row to fill in, and the rows to come.
fn board(game: KeptGame<Mastermind>, entry: Entry) -> AnyView {
    let Rules { codes, feedback, turns: most } = game.read().now().view().rules;
    let size = codes.size().pegs();
    let taken = Memo::new(move |_| game.read().now().view().turns.len());
    let played = move |index: usize| {
        played_row(entry, &codes, index + 1, game.read().now().view().turns[index])
    };
    let next = move || {
        let number = move || taken.get() + 1;
        view! { <li class="row next" tabindex="-1"><b class="number">{number}</b> {entry.holes()}</li> }
            .into_any()
    };
    // These are keyed by their numbers, so a guess removes one row and leaves the others alone.
    let to_come = move || {
        let last = if game.is_playing() { ROWS_DRAWN.min(most as usize) } else { 0 };
        taken.get() + 2..last + 1
    };
    let empty = move |number: usize| {
        view! {
            <li class="row to-come" aria-hidden="true">
                <b class="number">{number}</b> {pegs::holes(size)}
            </li>
        }
        .into_any()
    };
    let secret = move || {
        if game.is_playing() {
            return pegs::holes(size);
        }
        view! {
            <span class="unseen">"The code:"</span> {pegs::code(&codes, game.read().now().secret())}
        }
        .into_any()
    };
    view! {
        <div class="board" style=("--pegs", size.to_string()) class:long={size > 4}
            style=("--palette-rows", palette_rows(&codes).to_string())
            class:by-position={feedback == Feedback::Positions}
            class:hinted=move || { game.read().hints_this_turn() > 0 }>
            <div class="row secret"><span class="number" /> {secret} {pegs::legend(feedback)}</div>
            <ol aria-label="Guesses">
                <For each=move || 0..taken.get() key=|index| *index children=played />
                {game.while_playing(next)}
                <For each=to_come key=|number| *number children=empty />
            </ol>
        </div>
    }
    .into_any()
}

fn played_row(entry: Entry, codes: &Codes, number: usize, turn: Turn) -> AnyView {
    let label = format!("{}, copy this row", pegs::spoken(codes, turn.guess));
    view! {
        <li class="row">
            <b class="number">{number}</b>
            <button aria-label=label title="Copy this row"
                on:click=move |_| entry.change(|row| row.copy(turn.guess))>
                {pegs::code(codes, turn.guess)}
            </button>
            {pegs::answer(turn)}
        </li>
    }
    .into_any()
}

/// The pegs, the buttons and the hints.
fn tray(game: KeptGame<Mastermind>, entry: Entry) -> impl IntoView {
    // Hints make it taller, and it must not cover the row.
    let hints_given = Memo::new(move |_| game.read().hints_this_turn());
    Effect::watch(move || hints_given.get(), |_, _, _| Entry::bring_into_view(), false);
    view! {
        <div class="card tray">
            {hints(game)}
            {entry.palette()}
            <div class="tools">
                {button("back", "Back", move || entry.change(CodeEntry::take_back))}
                {entry.cross_out_button()}
                {hint_button(game)}
                <button id="guess" class="primary" on:click=move |_| entry.guess()>"Guess"</button>
            </div>
        </div>
    }
}

/// The rules, what the tools are for, and the way out of the game.
fn about(game: KeptGame<Mastermind>, shows_example: RwSignal<bool>) -> AnyView {
    let is_untouched = Memo::new(move |_| game.read().events().is_empty());
    let is_hard = Memo::new(move |_| game.read().now().is_hard());
    let rules = move || {
        is_hard.track();
        untrack(|| words::mastermind_rules(game.read().now()))
    };
    let hard_mode = move || {
        let words = if is_hard.get() { "Leave hard mode" } else { "Play in hard mode" };
        let toggle = move || _ = game.change(|game| game.set_hard(!game.now().is_hard()));
        let choice = view! { {button("lock", words, toggle)} <p class="note">{HARD_MODE}</p> };
        is_untouched.get().then(|| choice.into_any())
    };
    let tool = |(drawing, words)| view! { <li>{icon(drawing)} {words}</li> };
    let example = has_an_example(game)
        .then(|| button("bulb", "How to play", move || shows_example.set(true)));
    view! {
        <p class="rules" class:first=move || is_untouched.get() && !shows_example.get()>{rules}</p>
        <div class="about">
            {hard_mode}
            <ul class="note tips">{TOOLS.map(tool)}</ul>
            <div class="actions">{example} {give_up_button(game)}</div>
        </div>
    }
    .into_any()
}

/// Marks that do belong to positions need no example.
fn has_an_example(game: KeptGame<Mastermind>) -> bool {
    game.read().now().view().rules.feedback == Feedback::Counts
}

/// The worked example, until it is closed or the player makes a move.
fn worked_example(game: KeptGame<Mastermind>, is_shown: RwSignal<bool>) -> AnyView {
    let codes = game.read().now().view().rules.codes;
    let put_away = move || {
        if is_shown.get_untracked() {
            is_shown.set(false);
            game.app.store.note_the_example();
        }
    };
    let events = Memo::new(move |_| game.read().events().len());
    Effect::watch(move || events.get(), move |_, _, _| put_away(), false);
    let close = move || {
        put_away();
        browser::focus(".row.next");
    };
    (move || is_shown.get().then(|| example::view(&codes, close))).into_any()
}
