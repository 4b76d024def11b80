//! Two rows of cards on the felt.

use super::controls::{give_up_button, hint_button, hints};
use super::kept_game::KeptGame;
use super::on_page::OnPage;
use crate::page::browser;
use crate::page::widgets::{move_by_arrows, phrase};
use leptos::prelude::*;
use parlour_games::memory::{Board, Flip, Memory, Row};
use parlour_games::{Event, Game};
use parlour_play::active::ActiveGame;
use parlour_play::cursor;
use parlour_play::words::{self, PEG_COLOURS, Phrase, Tone, capitalised};
use web_sys::MouseEvent;

/// What a card shows.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    /// It stays known while the card turns back over.
    value: Option<u8>,
    is_up: bool,
    is_found: bool,
}

impl Face {
    fn of(card: u8, board: &Board, this_turn: &[Flip]) -> Self {
        let is_found = board.is_discarded(card);
        let is_up = is_found || this_turn.iter().any(|flip| flip.card == card);
        Self { value: board.seen(card), is_up, is_found }
    }
}

impl OnPage for Memory {
    fn draw(game: KeptGame<Self>) -> AnyView {
        let showing = Memo::new(move |_| this_turn(&game.read()));
        let controls = move || {
            view! {
                <p class="prompt" aria-live="polite" aria-atomic="true">
                    {move || showing.get().last().map(flip_in_words)}
                    {move || phrase(words::memory::prompt(&game.read()))}
                </p>
                {hints(game)}
                <div class="actions">{hint_button(game)} {give_up_button(game)}</div>
                <p class="note">{words::memory_rules(game.read().now().view())}</p>
            }
            .into_any()
        };
        let pairs = game.read().now().view().pairs();
        view! {
            <div class="felt" style=("--pairs", pairs.to_string())
                style=("--across-a-phone", pairs.div_ceil(4).clamp(5, 7).to_string())>
                {row(game, showing, Row::First)} {row(game, showing, Row::Second)}
            </div>
            {game.while_playing(controls)}
        }
        .into_any()
    }

    fn result(game: &ActiveGame<Self>) -> Phrase {
        words::memory::prompt(game)
    }
}

/// The cards of the latest turn, which stay up until the next one begins.
fn this_turn(game: &ActiveGame<Memory>) -> Vec<Flip> {
    let (mut replay, mut flips) = (game.dealt().clone(), Vec::new());
    for event in game.events() {
        if let Event::Move(card) = *event {
            if replay.view().face_up().is_none() {
                flips.clear();
            }
            flips.extend(replay.play(card));
        }
    }
    flips
}

/// What a card turned out to be, and whether that made a pair. The card itself may be out of sight.
fn flip_in_words(flip: &Flip) -> AnyView {
    let verdict = flip.matched.map(|is_a_match| {
        let tone = if is_a_match { Tone::Good } else { Tone::Bad };
        phrase(Phrase::new(tone, format!("{} ", words::memory::verdict(is_a_match))))
    });
    let turned = format!("Card {}: {}. ", flip.card, flip.value);
    view! { <span>{turned}</span> <b>{verdict}</b> }.into_any()
}

/// The cards of one row, under its name. On a narrow screen they take several lines.
fn row(game: KeptGame<Memory>, showing: Memo<Vec<Flip>>, row: Row) -> AnyView {
    let numbers = game.read().now().view().cards(row);
    let name = format!("{} row", capitalised(row.name()));
    let face = move |number| Face::of(number, game.read().now().view(), &showing.read());
    let faces: Vec<_> = numbers.map(|number| (number, RwSignal::new(face(number)))).collect();
    let is_next =
        Memo::new(move |_| game.is_playing() && game.read().now().view().next_row() == row);
    let cards =
        faces.iter().map(|&(number, face)| card(game, number, face, is_next)).collect_view();
    // If every card read the game itself, all of them would be woken by every tap.
    Effect::new(move || {
        for &(number, shown) in &faces {
            let now = face(number);
            if shown.get_untracked() != now {
                shown.set(now);
            }
        }
    });
    view! {
        <div class="cards" class:next=move || is_next.get() role="group" aria-label=name.clone()
            aria-disabled=move || (!is_next.get()).to_string() on:keydown=move_by_arrows>
            <b class="name" aria-hidden="true">{name.clone()}</b> {cards}
        </div>
    }
    .into_any()
}

fn card(game: KeptGame<Memory>, number: u8, face: RwSignal<Face>, is_next: Memo<bool>) -> AnyView {
    let colour = move || Some(PEG_COLOURS[usize::from(face.get().value? - 1) % PEG_COLOURS.len()]);
    let label = move || match face.get() {
        Face { value: Some(value), is_found: true, .. } => format!("Card {number}: {value}, found"),
        Face { value: Some(value), is_up: true, .. } => format!("Card {number}: {value}"),
        _ => format!("Card {number}"),
    };
    let turn = move |event: MouseEvent| {
        // Only a key moves the focus on. After a tap, that would scroll the card out of sight.
        let is_by_key = event.detail() == 0;
        if game.change(|game| game.play(number)).is_some()
            && is_by_key
            && let Some(next) = cursor::nearest(game.read().now().view(), number)
        {
            browser::focus(&format!("#card-{next}"));
        }
    };
    view! {
        <button id=format!("card-{number}") class="playing-card" class:up=move || face.get().is_up
            class:found=move || face.get().is_found aria-label=label
            aria-disabled=move || face.get().is_found.then_some("true")
            tabindex=move || if is_next.get() && !face.get().is_found { "0" } else { "-1" }
            on:click=turn>
            <span class="back" aria-hidden="true">{number}</span>
            <span class="face" aria-hidden="true">
                <span class="peg" data-colour=colour>{move || face.get().value}</span>
            </span>
        </button>
    }
    .into_any()
}
