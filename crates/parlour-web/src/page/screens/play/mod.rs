//! The screens that deal a game or resume one, and the frame around its board.

mod controls;
mod ending;
mod entry;
mod genie;
mod kept_game;
mod mastermind;
mod memory;
mod on_page;
mod review;

pub use kept_game::KeptGame;

use super::screen::Screen;
use crate::page::app::App;
use crate::page::browser;
use crate::page::widgets::title;
use leptos::prelude::*;
use on_page::OnPage;
use parlour_games::Invalid;
use parlour_play::any_game::AnyGame;
use parlour_play::daily::Daily;
use parlour_play::link::Link;
use parlour_play::save::{Label, Save};
use parlour_play::with_game;
use parlour_play::words::capitalised;

/// The link to the game that is stored under `key`.
pub fn link_to(key: &str) -> Link {
    Link::to("game").with("id", key)
}

/// Deals the game that `link` asks for.
pub fn deal(app: App, link: &Link) -> Screen {
    let (game, origin) = link.deal(browser::chance())?;
    begin(app, &Save { label: Label::new(browser::random_word(), &origin, false), game })
}

/// Deals a day's code, or goes back to the game that counts for it.
pub fn daily(app: App, link: &Link) -> Screen {
    link.takes_only(&[&["date", "hard"]])?;
    let (today, is_hard) = (browser::today(), link.is_on("hard")?);
    let day = link.read("date", str::parse)?.unwrap_or(today);
    let slot = &mut app.store.slot(&day.game_id());
    let Daily { label, game, is_resumed, remark } =
        Daily::open(slot, day, today, is_hard, browser::random_word())?;
    if let Some(remark) = remark {
        app.tell(remark);
    }
    if is_resumed {
        return open(app, &day.game_id());
    }
    begin(app, &Save { label, game: AnyGame::Mastermind(game) })
}

/// Stores a new game at once, so that a reload finds the same secret.
fn begin(app: App, save: &Save) -> Screen {
    app.store.tidy();
    app.store.write_save(&save.label.id, &save.to_text());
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
    browser::rename_address(&link_to(key));
    Ok(with_game!(game, game => frame(KeptGame::new(app, key, label, game))))
}

fn frame<G: OnPage>(game: KeptGame<G>) -> AnyView {
    let (ending, review) = ending::views(game);
    view! {
        <div class="top" data-game=G::GAME_KEY>
            {title(game.read().title())}
            <p>{move || capitalised(&game.read().progress())}</p>
        </div>
        <div class="game" data-game=G::GAME_KEY class:playing=move || game.is_playing()>
            {G::draw(game)} {ending}
        </div>
        {review}
    }
    .into_any()
}
