//! The review under a game that is over.

use super::kept_game::KeptGame;
use crate::messages::Judgement;
use crate::page::app::App;
use crate::page::browser;
use crate::page::widgets::coaching::TryAgain;
use crate::page::widgets::{blocks, fault};
use leptos::prelude::*;
use parlour_play::active::Playable;
use parlour_play::coach::practice;
use parlour_play::save::Save;

/// The coach's judgement of the game, once a worker has sent it.
pub type Judged = RwSignal<Option<Result<Judgement, String>>>;

/// Draws the review, or says that it is on its way.
pub fn view<G: Playable>(game: KeptGame<G>, judged: Judged) -> AnyView {
    draw(game.app, game.text(), judged)
}

/// Draws the review of the game whose text is `save`. One copy of this serves every kind of game.
fn draw(app: App, save: String, judged: Judged) -> AnyView {
    provide_context(TryAgain(Callback::new(move |moves| match Save::parse(&save) {
        Ok(save) => app.play(&practice(save, moves, browser::random_word())),
        Err(why) => app.tell(why),
    })));
    let body = move || match judged.get() {
        Some(Ok(judgement)) => blocks::draw(judgement.review),
        Some(Err(why)) => fault(why),
        None => view! { <p class="waiting">"Judging your moves…"</p> }.into_any(),
    };
    view! {
        <section class="review"><h2 tabindex="-1">"Review"</h2> {body}</section>
    }
    .into_any()
}
