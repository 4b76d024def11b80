//! The review under a game that is over.

use super::kept_game::KeptGame;
use crate::messages::Judgement;
use crate::page::widgets::{blocks, fault};
use leptos::prelude::*;
use parlour_play::active::Playable;

/// The coach's judgement of the game, once a worker has sent it.
pub type Judged = RwSignal<Option<Result<Judgement, String>>>;

/// Draws the review, or says that it is on its way.
pub fn view<G: Playable>(_game: KeptGame<G>, judged: Judged) -> AnyView {
    let body = move || match judged.get() {
        Some(Ok(judgement)) => blocks::draw(judgement.review),
        Some(Err(why)) => fault(why),
        None => view! { <p class="waiting">"Judging your moves…"</p> }.into_any(),
    };
    view! { <section class="review"><h2 tabindex="-1">"Review"</h2> {body}</section> }.into_any()
}
