//! Every unfinished game, to resume or discard, and the kept ones, to review.

use super::import;
use super::play::{self, KeptGame};
use super::screen::Screen;
use crate::page::app::App;
use crate::page::browser;
use crate::page::store::{FINISHED_KEPT, StoredGame};
use crate::page::widgets::{button, confirming_button, title};
use leptos::prelude::*;
use parlour_play::active::ActiveGame;
use parlour_play::link::Link;
use parlour_play::menu::GAMES;
use parlour_play::save::Save;
use parlour_play::with_game;
use parlour_play::words::capitalised;

/// Draws the list.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[])?;
    let (untouched, begun): (Vec<_>, Vec<_>) = app
        .store
        .games()
        .into_iter()
        .partition(|game| game.save.as_ref().is_ok_and(Save::is_untouched));
    let (unfinished, finished): (Vec<_>, _) =
        begun.into_iter().partition(|game| game.save.as_ref().is_ok_and(Save::is_unfinished));
    let is_empty = unfinished.is_empty() && finished.is_empty() && untouched.is_empty();
    let list = |heading: &'static str, games: Vec<StoredGame>| {
        (!games.is_empty()).then(|| {
            let items = games.into_iter().map(|game| item(app, game)).collect_view();
            view! { <h2>{heading}</h2> <ul class="games-list">{items}</ul> }
        })
    };
    let note = format!(
        "The latest {FINISHED_KEPT} finished games are kept. Saves move both ways: \"parlour \
         resume\" opens a download, and Import takes a terminal's save."
    );
    Ok(view! {
        {title(GAMES.name)}
        <div class="actions">
            <a class="button primary" href="#/">"Pick a game"</a> {import::button(app, false)}
        </div>
        <p class="note">{note}</p>
        {is_empty.then(|| view! { <p>"Each game that you play appears here."</p> })}
        {list("Unfinished", unfinished)}
        {list("Finished", finished)}
        {list("Not begun", untouched)}
    }
    .into_any())
}

fn item(app: App, StoredGame { key, written, save }: StoredGame) -> AnyView {
    let words = capitalised(&save.as_ref().map_or_else(ToString::to_string, Save::description));
    let open = save.as_ref().ok().map(|save| {
        let verb = if save.is_unfinished() { "Resume" } else { "Review" };
        view! { <a class="button" href=play::link_to(&key).to_string()>{verb}</a> }
    });
    let is_under_way = |save: &Save| save.is_unfinished() && !save.is_untouched();
    let discard = save.ok().filter(is_under_way).map(|save| discard_button(app, &key, save));
    let download = move || {
        browser::download(
            &format!("parlour-{key}.txt"),
            &app.store.save_text(&key).unwrap_or_default(),
        );
    };
    let day = browser::day_of(written).to_string();
    view! {
        <li class="card">
            <p><b>{words.clone()}</b> <span class="note">{day}</span></p>
            <div class="actions" role="group" aria-label=words>
                {open} {button("download", "Download", download)} {discard}
            </div>
        </li>
    }
    .into_any()
}

/// To discard a game is to give it up.
fn discard_button(app: App, key: &str, Save { label, game }: Save) -> AnyView {
    let question = label.discard_question();
    with_game!(game, game => {
        let game = KeptGame::new(app, key, label, game);
        confirming_button("Discard", question, move || {
            if game.change(ActiveGame::give_up).is_some() {
                game.judge(drop);
                app.arrive();
            }
        })
    })
}
