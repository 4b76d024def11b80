//! Every unfinished game, to resume or discard, and the kept ones, to review or remove.

use super::backup;
use super::play::KeptGame;
use super::screen::Screen;
use crate::page::app::{App, link_to_game};
use crate::page::browser;
use crate::page::store::{FINISHED_KEPT, StoredGame};
use crate::page::widgets::{button, confirming_button, link_button, title};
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
    let games = app.store.games();
    let saves = || games.iter().filter_map(|game| game.save.as_ref().ok());
    let has_a_copy =
        |save: &Save| saves().filter(|other| other.label.id == save.label.id).count() > 1;
    let list = |heading: &'static str, is_unfinished: bool| {
        let wanted = games
            .iter()
            .filter(|game| game.save.as_ref().is_ok_and(Save::is_unfinished) == is_unfinished);
        let items: Vec<_> =
            wanted.map(|game| item(app, game, game.save.as_ref().is_ok_and(has_a_copy))).collect();
        (!items.is_empty())
            .then(|| view! { <h2>{heading}</h2> <ul class="games-list">{items}</ul> })
    };
    let note = format!(
        "Your unfinished games are kept here, with the latest {FINISHED_KEPT} that you have finished."
    );
    Ok(view! {
        {title(GAMES.name)}
        <p class="note">{note}</p>
        {list("Unfinished", true)}
        {list("Finished", false)}
        <div class="actions">{link_button("play", "Pick a game", &Link::to(""))}</div>
        {backup::controls(app)}
    }
    .into_any())
}

fn item(app: App, StoredGame { key, played, save }: &StoredGame, has_a_copy: bool) -> AnyView {
    let words = capitalised(&save.as_ref().map_or_else(ToString::to_string, Save::description));
    let open = save.as_ref().ok().map(|save| {
        let (drawing, verb) =
            if save.is_unfinished() { ("play", "Resume") } else { ("chart", "Review") };
        link_button(drawing, verb, &link_to_game(key))
    });
    let remove = match save {
        // Where another copy of the game remains, nothing has been given up.
        Ok(save) if save.is_unfinished() && !save.is_untouched() && !has_a_copy => {
            discard_button(app, key, save.clone())
        }
        _ => remove_button(app, key.clone()),
    };
    let key = key.clone();
    let download = move || {
        browser::download(
            &format!("parlour-{key}.txt"),
            &app.store.save_text(&key).unwrap_or_default(),
        );
    };
    let day = played.map(|moment| moment.day.to_string());
    view! {
        <li class="card">
            <p><b>{words.clone()}</b> <span class="note">{day}</span></p>
            <div class="actions" role="group" aria-label=words>
                {open} {button("download", "Download", download)} {remove}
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

fn remove_button(app: App, key: String) -> AnyView {
    let question = "Remove it from this list? Your record stays as it is.".into();
    confirming_button("Remove", question, move || {
        app.store.remove(&key);
        app.arrive();
    })
}
