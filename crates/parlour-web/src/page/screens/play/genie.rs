//! The genie, his card, and the player's choices.

use super::controls::{give_up_button, hint_button, hints};
use super::kept_game::KeptGame;
use super::on_page::OnPage;
use crate::page::browser;
use crate::page::widgets::{form, genie, icon, move_by_arrows};
use leptos::prelude::*;
use parlour_games::Game;
use parlour_games::genie::{Deck, Genie, Guess};
use parlour_play::active::ActiveGame;
use parlour_play::words::genie::{LONGEST_WISH, Wish, speech};
use parlour_play::words::{self, Described, Phrase};
use web_sys::SubmitEvent;

impl OnPage for Genie {
    fn draw(game: KeptGame<Self>) -> AnyView {
        let wish = RwSignal::new(Wish::on_opening(&game.read()));
        let speech =
            Memo::new(move |_| speech(&game.read(), &wish.read(), |choice| choice.name.clone()));
        let is_asked = Memo::new(move |_| wish.read().is_asked(&game.read()));
        let suit = Memo::new(move |_| game.read().now().view().suit());
        let his_face = move || {
            let (now, card) = (game.read(), game.read().now().secret());
            (!game.is_playing()).then(|| face(now.now().view().deck(), card.suit, Some(card.value)))
        };
        let controls = move || {
            view! {
                <div class="felt choices" role="group" on:keydown=move_by_arrows
                    aria-label=move || if suit.get().is_some() { "Values" } else { "Suits" }>
                    {move || {
                        suit.track();
                        untrack(|| choices(game))
                    }}
                </div>
                {hints(game)}
                <div class="actions">{hint_button(game)} {give_up_button(game)}</div>
                <p class="note">{words::genie_rules(game.read().now().view())}</p>
            }
            .into_any()
        };
        view! {
            <div class="stage">
                {genie(move || speech.get().mood)}
                <p class="speech" tabindex="-1" aria-live="polite">{move || speech.get().words}</p>
                <div class="playing-card his" class:up=move || !game.is_playing()
                    aria-hidden="true">
                    <span class="back">"?"</span> {his_face}
                </div>
            </div>
            {move || is_asked.get().then(|| wish_form(wish))}
            {game.while_playing(controls)}
        }
        .into_any()
    }

    fn result(game: &ActiveGame<Self>) -> Phrase {
        format!("His card: the {}", game.now().secret_in_words()).into()
    }
}

/// A field for the winner's `wish`.
fn wish_form(wish: RwSignal<Wish>) -> AnyView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = form::read(&event_target(&event), "", &["wish"]);
        wish.set(Wish::Made(typed.text("wish").unwrap_or_default().into()));
        browser::focus(".speech");
    };
    view! {
        <form class="card fields wish" on:submit=submit>
            <label>
                "Your wish" <input name="wish" maxlength=LONGEST_WISH.to_string() autocomplete="off" />
            </label>
            <button class="primary">"Wish"</button>
        </form>
    }
    .into_any()
}

/// A card for each suit, or for each value once the suit is known.
fn choices(game: KeptGame<Genie>) -> AnyView {
    let now = game.read();
    let view = now.now().view();
    let choice = |(index, choice): (usize, &parlour_games::Choice)| {
        let guess = view.guess(index);
        let is_missed = move || game.read().now().view().misses().contains(&guess);
        let play = move |_| {
            let had_suit = game.read().now().view().suit().is_some();
            if !is_missed() && game.change(|game| game.play(guess)).is_some() && !had_suit {
                browser::once_drawn(|| browser::focus(".choices .value"));
            }
        };
        let (class, face) = match guess {
            Guess::Suit(suit) => ("suit", face(view.deck(), suit, None)),
            Guess::Value(value) => {
                ("value", face(view.deck(), view.suit().unwrap_or_default(), Some(value)))
            }
        };
        view! {
            <button class=format!("playing-card up {class}") aria-label=choice.name.clone()
                aria-disabled=move || is_missed().to_string() on:click=play>
                {face}
            </button>
        }
    };
    view.menu().iter().enumerate().map(choice).collect_view().into_any()
}

/// The face of a card: its value if it has one, else its suit's name.
fn face(deck: &Deck, suit: usize, value: Option<usize>) -> AnyView {
    let (glyph, name) = (deck.glyph(suit), deck.suits()[suit].name.clone());
    let drawing = match glyph {
        Some("♠") => icon("spade"),
        Some("♥") => icon("heart"),
        Some("♦") => icon("diamond"),
        Some("♣") => icon("club"),
        _ => view! { <span class="glyph">{glyph.map(String::from)}</span> }.into_any(),
    };
    let value = value.map(|value| deck.values()[value].clone());
    let (label, name) = value.map_or((None, name), |value| (Some(value.label), value.name));
    view! {
        <span class="face" class:red=matches!(glyph, Some("♥" | "♦")) aria-hidden="true">
            <b>{label}</b> {drawing} <small>{name}</small>
        </span>
    }
    .into_any()
}
