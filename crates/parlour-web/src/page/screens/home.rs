//! The first screen: today's code, and the games.

use super::screen::Screen;
use super::students;
use super::tiles::{menu_tiles, picture, tile};
use crate::page::app::{App, link_to_game};
use crate::page::browser;
use crate::page::widgets::{genie, icon, link_button, next_code, title};
use leptos::prelude::*;
use parlour_play::day::Day;
use parlour_play::link::Link;
use parlour_play::menu::{Activity, GAMES, SET_UP};
use parlour_play::record::{DailyResults, FinishedGame, Record};
use parlour_play::save::Save;
use parlour_play::words::counted;
use parlour_play::words::genie::Mood;

/// Draws how today stands, and a tile for each thing that there is to do.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[])?;
    let (today, record) = (browser::now().day, app.store.record());
    let results = DailyResults::of(&Record::read(&record));
    let mut first = daily_tile(app, today, results.on(today));
    first.extend(unfinished(app, today));
    let streak = match results.streak(today) {
        0 => "No streak yet".into(),
        days => format!("Streak: {}", counted(days, "day")),
    };
    let games = menu_tiles(|activity| matches!(activity, Activity::Play(_)));
    let mut more = menu_tiles(|activity| matches!(activity, Activity::Assist | Activity::Record));
    more.push(tile(Link::to("set-up"), icon("sliders"), [SET_UP.name, SET_UP.about]));
    more.push(tile(Link::to("games"), icon("stack"), [GAMES.name, GAMES.about]));
    more.push(tile(Link::to("students"), icon("tick"), students::NAME));
    Ok(view! {
        <div class="welcome">
            <div>
                {title("Three guessing games")}
                <p>"Play with a coach who can tell your skill from your luck."</p>
            </div>
            {genie(|| Mood::Sly)}
            <div class="actions">
                {first}
                <div class="today">
                    <p><b>{streak}</b> {next_code(today)}</p>
                    {link_button("calendar", "Calendar", &Link::to("calendar"))}
                </div>
            </div>
        </div>
        <h2>"Play"</h2>
        <div class="tiles games">{games}</div>
        <div class="tiles">{more}</div>
    }
    .into_any())
}

/// The way to today's code, with its `result` or the moves so far.
fn daily_tile(app: App, today: Day, result: Option<&FinishedGame>) -> Vec<AnyView> {
    let save = app.store.save_text(&today.game_id()).and_then(|text| Save::parse(&text).ok());
    let next_step =
        if save.is_some() { "share it, or see your review" } else { "play it again, for practice" };
    let (name, about) = match result {
        Some(game) if game.won => {
            (format!("Today: solved in {}", counted(game.turns, "guess")), next_step)
        }
        Some(_) => ("Today: not solved".into(), next_step),
        None if save.is_some_and(|save| !save.is_untouched()) => {
            ("Go on with today's code".into(), "it counts until midnight")
        }
        None => return menu_tiles(|activity| activity == Activity::Daily),
    };
    vec![tile(Link::to("daily"), picture(Activity::Daily), [&name, about])]
}

/// The way back into the latest game that was left unfinished, other than that of `today`.
fn unfinished(app: App, today: Day) -> Option<AnyView> {
    app.store.games().into_iter().filter(|game| game.key != today.game_id()).find_map(|game| {
        let save = game.save.ok().filter(|save| save.is_unfinished() && !save.is_untouched())?;
        Some(tile(link_to_game(&game.key), icon("play"), ["Resume", &save.description()]))
    })
}
