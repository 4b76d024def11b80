//! The screens that deal a game or resume one, and the frame around its board.

mod controls;
mod ending;
mod entry;
mod example;
mod genie;
mod kept_game;
mod mastermind;
mod memory;
mod on_page;
mod review;

pub use kept_game::KeptGame;

use super::screen::Screen;
use crate::page::app::{App, link_to_game};
use crate::page::browser;
use crate::page::widgets::{link_button, title};
use leptos::prelude::*;
use on_page::OnPage;
use parlour_games::Invalid;
use parlour_play::any_game::AnyGame;
use parlour_play::challenge;
use parlour_play::daily::{Daily, NOT_TODAY};
use parlour_play::link::Link;
use parlour_play::save::{Label, Save};
use parlour_play::with_game;
use parlour_play::words::capitalised;

/// Deals the game that `link` asks for.
pub fn deal(app: App, link: &Link) -> Screen {
    let (link, to_beat) = challenge::accept(link)?;
    let (game, origin) = link.deal(browser::chance())?;
    let label = Label { to_beat, ..Label::new(browser::random_word(), &origin, false) };
    begin(app, &Save { label, game })
}

/// Deals a day's code, or goes back to the game that counts for it.
pub fn daily(app: App, link: &Link) -> Screen {
    let (link, to_beat) = challenge::accept(link)?;
    link.takes_only(&[&["date", "hard"]])?;
    let today = browser::now().day;
    let day = link.read("date", str::parse)?.unwrap_or(today);
    let is_hard = link.text("hard").map(|_| link.is_on("hard")).transpose()?;
    let slot = &mut app.store.slot(&day.game_id());
    let Daily { mut label, game, remark } =
        Daily::open(slot, day, today, is_hard, browser::random_word())?;
    if let Some(remark) = remark {
        app.tell(remark);
    }
    label.to_beat = to_beat.or(label.to_beat);
    begin(app, &Save { label, game: AnyGame::Mastermind(game) })
}

fn begin(app: App, save: &Save) -> Screen {
    app.store.begin(save);
    open(app, &save.label.id)
}

/// Takes up the game that `link` names.
pub fn resume(app: App, link: &Link) -> Screen {
    link.takes_only(&[&["id"]])?;
    open(app, link.text("id").unwrap_or_default())
}

fn open(app: App, key: &str) -> Screen {
    let missing = "this game is not in this browser. A game stays where it was played; to pass one \
                   on, use the link at its end, or download it from the list of games";
    let Save { label, game } =
        Save::parse(&app.store.save_text(key).ok_or(Invalid::new(missing))?)?;
    browser::rename_address(&link_to_game(key));
    Ok(with_game!(game, game => frame(KeptGame::new(app, key, label, game))))
}

fn frame<G: OnPage>(game: KeptGame<G>) -> AnyView {
    let (ending, review) = ending::views(game);
    let heading = Memo::new(move |_| game.read().title());
    let challenge = Memo::new(move |_| challenge::status(&game.read()));
    let is_too_late = game.is_playing() && game.read().label().is_too_late(browser::now());
    let too_late = is_too_late.then(|| {
        banner(
            NOT_TODAY.into(),
            Some(link_button("calendar", "Play today's code", &Link::to("daily"))),
        )
    });
    view! {
        <div class="top" data-game=G::GAME_KEY>
            {move || title(heading.get())}
            <p>{move || capitalised(&game.read().progress())}</p>
        </div>
        {too_late}
        {move || challenge.get().map(|words| banner(words, None))}
        <div class="game" data-game=G::GAME_KEY class:playing=move || game.is_playing()>
            {G::draw(game)} {ending}
        </div>
        {review}
    }
    .into_any()
}

/// Something that holds for the whole game, above its board.
fn banner(words: String, action: Option<AnyView>) -> AnyView {
    view! { <p class="banner">{words} {action}</p> }.into_any()
}
