//! What follows a game: par and the streak, sharing it, and the next game.

use super::kept_game::KeptGame;
use super::on_page::OnPage;
use super::review::{self, Judged};
use crate::page::browser;
use crate::page::widgets::{button, link_button, next_code, phrase, play_button, to_share};
use leptos::prelude::*;
use parlour_games::Status;
use parlour_play::challenge;
use parlour_play::link::Link;

/// The panel that takes the place of the controls, and the review. Both are empty until the end.
pub fn views<G: OnPage>(game: KeptGame<G>) -> (AnyView, AnyView) {
    let (judged, was_playing) = (Judged::new(None), game.is_playing());
    let panel = move || {
        game.judge(move |judgement| drop(judged.try_set(Some(judgement))));
        if was_playing {
            browser::once_drawn(|| browser::focus(".ending h2"));
        }
        panel(game, judged)
    };
    (
        (move || (!game.is_playing()).then(|| untrack(panel))).into_any(),
        (move || (!game.is_playing()).then(|| review::view(game, judged))).into_any(),
    )
}

fn panel<G: OnPage>(game: KeptGame<G>, judged: Judged) -> AnyView {
    let (app, now) = (game.app, game.read());
    let address = challenge::link_to(&now).map(|link| browser::address(&link));
    let review = button("chart", "Review", || browser::bring_to_top(".review > h2"));
    let actions = if let Some(day) = now.label().daily {
        // A tab that is reloaded tomorrow should show tomorrow's code.
        if now.label().counts && day == browser::now().day {
            browser::rename_address(&Link::to("daily"));
        }
        let lines = move || {
            let skill =
                judged.read().as_ref().and_then(|judged| judged.as_ref().ok()?.skill.clone());
            G::lines_to_share(&game.read(), skill).join("\n")
        };
        let share =
            to_share(app, "Share", true, Signal::derive_local(lines), address.unwrap_or_default());
        let calendar = link_button("calendar", "Calendar", &Link::to("calendar"));
        vec![share, actions(vec![review, calendar, next_code(day)])]
    } else {
        let again = Link::for_game(now.settings(), "").map(|link| play_button("New game", &link));
        let no_lines = Signal::derive_local(String::new);
        let share =
            address.map(|address| to_share(app, "Challenge a friend", false, no_lines, address));
        [actions(again.into_iter().chain([review]).collect())].into_iter().chain(share).collect()
    };
    layout(phrase(G::result(&now)), now.status() == Status::Won, judged, actions)
}

fn actions(buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="actions">{buttons}</div> }.into_any()
}

fn layout(result: AnyView, is_won: bool, judged: Judged, actions: Vec<AnyView>) -> AnyView {
    let after_a_win = move || Some(judged.read().as_ref()?.as_ref().ok()?.after_a_win.join(" "));
    view! {
        <section class="card ending" class:won=is_won>
            <h2 tabindex="-1">{result}</h2>
            <p aria-live="polite">{after_a_win}</p>
            {actions}
        </section>
    }
    .into_any()
}
