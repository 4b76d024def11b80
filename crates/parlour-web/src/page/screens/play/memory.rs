//! Two rows of cards on the felt.

use super::controls::{give_up_button, hint_button, hints};
use super::kept_game::KeptGame;
use super::on_page::OnPage;
use crate::page::browser;
use crate::page::widgets::{move_by_arrows, phrase};
use leptos::prelude::*;
use parlour_games::memory::{Flip, Memory, Row};
use parlour_games::{Event, Game};
use parlour_play::active::ActiveGame;
use parlour_play::cursor;
use parlour_play::words::{self, PEG_COLOURS, Phrase, Tone, capitalised};

impl OnPage for Memory {
    fn draw(game: KeptGame<Self>) -> AnyView {
        let showing = Memo::new(move |_| this_turn(&game.read()));
        let row = |row: Row| {
            let cards =
                game.read().now().view().cards(row).map(|number| card(game, showing, row, number));
            let is_next = move || game.is_playing() && game.read().now().view().next_row() == row;
            view! {
                <div class="cards" class:next=is_next role="group" on:keydown=move_by_arrows
                    aria-label=capitalised(row.name()) + " row">
                    {cards.collect_view()}
                </div>
            }
        };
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
            <div class="felt" style=("--pairs", pairs.to_string())>
                {row(Row::First)} {row(Row::Second)}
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

/// What a card turned out to be, and whether that made a pair.
fn flip_in_words(flip: &Flip) -> AnyView {
    let verdict = flip.matched.map(|is_a_match| {
        let tone = if is_a_match { Tone::Good } else { Tone::Bad };
        phrase(Phrase::new(tone, format!("{} ", words::memory::verdict(is_a_match))))
    });
    let turned = format!("Card {}: {}. ", flip.card, flip.value);
    view! { <span class="unseen">{turned}</span> <b>{verdict}</b> }.into_any()
}

fn card(game: KeptGame<Memory>, showing: Memo<Vec<Flip>>, row: Row, number: u8) -> AnyView {
    let is_found = Memo::new(move |_| game.read().now().view().is_discarded(number));
    let is_up =
        Memo::new(move |_| is_found.get() || showing.read().iter().any(|flip| flip.card == number));
    let can_turn = Memo::new(move |_| {
        game.is_playing() && !is_found.get() && game.read().now().view().next_row() == row
    });
    // A face stays on while its card turns back over.
    let value = Memo::new(move |_| game.read().now().view().seen(number));
    let colour = move || Some(PEG_COLOURS[usize::from(value.get()? - 1) % PEG_COLOURS.len()]);
    let label = move || match value.get().filter(|_| is_up.get()) {
        Some(value) if is_found.get() => format!("Card {number}: {value}, found"),
        Some(value) => format!("Card {number}: {value}"),
        None => format!("Card {number}"),
    };
    let turn = move |_| {
        if game.change(|game| game.play(number)).is_some() {
            let next = cursor::nearest(game.read().now().view(), number);
            if let Some(next) = next {
                browser::focus(&format!("#card-{next}"));
            }
        }
    };
    view! {
        <button id=format!("card-{number}") class="playing-card" class:up=is_up class:found=is_found
            aria-label=label aria-disabled=move || (!can_turn.get()).to_string()
            tabindex=move || if can_turn.get() { "0" } else { "-1" } on:click=turn>
            <span class="back" aria-hidden="true">{number}</span>
            <span class="face" aria-hidden="true">
                <span class="peg" data-colour=colour>{move || value.get()}</span>
            </span>
        </button>
    }
    .into_any()
}
