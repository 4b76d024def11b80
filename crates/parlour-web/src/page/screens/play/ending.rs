//! What follows a game: par and the streak, the next game, and the review.

use super::kept_game::KeptGame;
use super::on_page::OnPage;
use super::review::{self, Judged};
use crate::page::browser;
use crate::page::widgets::{button, icon, phrase, to_share};
use leptos::prelude::*;
use parlour_games::Status;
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
    let after_a_win = move || Some(judged.get()?.ok()?.after_a_win.join(" "));
    let again = Link::for_game(now.settings(), "").map(|link| {
        view! { <a class="button primary" href=link.to_string()>{icon("play")} "New game"</a> }
    });
    let challenge =
        Link::for_game(now.settings(), &now.label().again).map(|link| browser::address(&link));
    let lines = G::lines_to_share(&now).join("\n");
    let share = if lines.is_empty() {
        challenge.map(|address| to_share(app, "Challenge a friend", address))
    } else {
        Some(to_share(app, "Copy to share", lines + "\n" + &challenge.unwrap_or_default()))
    };
    view! {
        <section class="card ending" class:won={now.status() == Status::Won}>
            <h2 tabindex="-1">{phrase(G::result(&now))}</h2>
            <p aria-live="polite">{after_a_win}</p>
            <div class="actions">
                {again}
                {button("chart", "Review", || browser::focus(".review > h2"))}
            </div>
            {share}
        </section>
    }
    .into_any()
}
