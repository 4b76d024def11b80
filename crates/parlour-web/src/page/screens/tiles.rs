//! The tiles that lead from the first screens to the others.

use crate::page::browser;
use crate::page::widgets::{icon, pegs};
use leptos::prelude::*;
use parlour_games::mastermind::{Code, Preset};
use parlour_play::link::Link;
use parlour_play::menu::{Activity, MENU, MenuItem};
use parlour_play::setup::UsualGame;
use parlour_play::words::capitalised;

/// A tile for each item of the menu that `is_wanted`.
pub fn menu_tiles(is_wanted: fn(Activity) -> bool) -> Vec<AnyView> {
    let draw = |item: &MenuItem| {
        tile(link_to(item.activity), picture(item.activity), [item.name, item.about])
    };
    MENU.iter().filter(|item| is_wanted(item.activity)).map(draw).collect()
}

/// A picture with a name and a few words, which leads to `link`.
pub fn tile(link: Link, picture: AnyView, [name, about]: [&str; 2]) -> AnyView {
    view! {
        <a class="tile" href=link.to_string()>
            <span class="picture" aria-hidden="true">{picture}</span>
            <span class="name"><b>{name.to_string()}</b> " " {capitalised(about)}</span>
        </a>
    }
    .into_any()
}

/// Where an item of the menu leads.
pub fn link_to(activity: Activity) -> Link {
    Link::to(match activity {
        Activity::Play(game) => return Link::for_game(&game.settings(), "").unwrap_or_default(),
        Activity::Table => "table",
        Activity::Answers => "answers",
        Activity::Score => "score",
        Activity::Assist => "assist",
        Activity::Record => "record",
        Activity::Daily => "daily",
    })
}

/// The picture of an item of the menu.
pub fn picture(activity: Activity) -> AnyView {
    icon(match activity {
        Activity::Play(UsualGame::Mastermind(preset)) => {
            let symbols = match preset {
                Preset::Digits => [0, 1, 2, 0],
                Preset::Beginner => [0, 1, 2, 3],
                Preset::Classic => [4, 2, 2, 5],
                Preset::Bulls => [7, 3, 6, 5],
            };
            let code = Code::from_symbols(symbols);
            return code.map(|code| pegs::code(&preset.rules().codes, code)).into_any();
        }
        Activity::Play(UsualGame::Genie) => "hand-of-cards",
        Activity::Play(UsualGame::Memory) => "two-rows",
        Activity::Table => "table",
        Activity::Answers => "key",
        Activity::Score => "pairs",
        Activity::Assist => "lamp",
        Activity::Record => "chart",
        Activity::Daily => {
            let day = chrono::Datelike::day(&browser::now().day.0);
            return view! { <span class="calendar">{day}</span> }.into_any();
        }
    })
}
