//! The screens, and which link leads to each.

mod assist;
mod backup;
mod calendar;
mod check;
mod games;
mod grade;
mod home;
mod play;
mod record;
mod screen;
mod set_up;
mod solve;
mod students;
mod study;
mod tiles;

use super::app::App;
use super::browser;
use super::widgets::{fault, title};
use leptos::prelude::*;
use parlour_games::Invalid;
use parlour_play::link::Link;

use screen::Screen;

/// The screen of the address. It is drawn afresh when that changes, or the store that it shows.
pub fn current(app: App) -> AnyView {
    app.address_changed.track();
    let screen = browser::link().and_then(|link| {
        let (draw, shows_the_store): (fn(App, &Link) -> Screen, _) = match link.screen.as_str() {
            "" => (home::screen, true),
            "games" => (games::screen, true),
            "record" => (record::screen, true),
            "calendar" => (calendar::screen, true),
            "students" => (students::screen, false),
            "game" => (play::resume, true),
            "daily" => (play::daily, true),
            "set-up" => (set_up::screen, false),
            "assist" => (assist::screen, false),
            "table" | "answers" | "score" => (study::screen, false),
            "check" => (check::screen, false),
            "grade" => (grade::screen, false),
            "solve" => (solve::screen, false),
            _ => (play::deal, true),
        };
        if shows_the_store {
            app.store_changed.track();
        }
        untrack(|| draw(app, &link))
    });
    // Leptos would patch the last screen's elements into the new one, and a form's fields would keep
    // what was typed in them. Returning a closure makes it build the elements anew.
    let screen = StoredValue::new_local(Some(screen.unwrap_or_else(bad_link)));
    (move || screen.write_value().take()).into_any()
}

fn bad_link(why: Invalid) -> AnyView {
    view! {
        {title("This link leads nowhere")}
        {fault(why)}
        <p><a class="button" href="#/">"Back to the games"</a></p>
    }
    .into_any()
}
