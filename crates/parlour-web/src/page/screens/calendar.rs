//! The calendar of daily codes: how each day went, and a way to play any that has passed.

use super::screen::Screen;
use crate::page::app::App;
use crate::page::browser;
use crate::page::widgets::{link_button, title};
use chrono::{Datelike, Month, Months};
use leptos::prelude::*;
use parlour_play::day::Day;
use parlour_play::link::Link;
use parlour_play::record::{DailyResults, FinishedGame, Record};
use parlour_play::words::counted;
use std::iter::successors;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HOW: &str = "A day that you solved shows your guesses. Tap a day to play its code, or to see \
    your game again. Only today's code counts; the others are practice.";

/// Draws the month of the link, or else this one.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[&["month"]])?;
    let today = browser::now().day;
    let read_month = |month: &str| format!("{month}-01").parse().map_err(|_| "it is YYYY-MM");
    let first = link.read("month", read_month)?.unwrap_or(today).0.with_day(1).unwrap_or(today.0);
    let text = app.store.record();
    let results = DailyResults::of(&Record::read(&text));

    let days = successors(Some(Day(first)), |day| day.next());
    let days = days.take_while(|day| day.0.month() == first.month());
    let days = days.map(|day| cell(day, today, results.on(day)));
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| view! { <span /> }.into_any());
    let weekdays = WEEKDAYS.map(|name| view! { <b aria-hidden="true">{name}</b> }.into_any());
    let cells: Vec<_> = weekdays.into_iter().chain(blanks).chain(days).collect();

    let month_link = |drawing, words, first: Option<chrono::NaiveDate>| {
        let first = first.filter(|first| first.year() >= 0 && *first <= today.0)?;
        let month = format!("{:04}-{:02}", first.year(), first.month());
        Some(link_button(drawing, words, &Link::to("calendar").with("month", month)))
    };
    let name = Month::try_from(first.month() as u8).map_or("", |month| month.name());
    let streaks =
        [results.streak(today), results.longest_streak()].map(|days| counted(days, "day"));
    Ok(view! {
        {title("Daily codes")}
        <p>{format!("Streak: {}. Longest streak: {}.", streaks[0], streaks[1])}</p>
        <section class="card month">
            <h2>{format!("{name} {}", first.year())}</h2>
            <div class="days">{cells}</div>
            <div class="actions">
                {month_link("earlier", "Earlier", first.checked_sub_months(Months::new(1)))}
                {month_link("later", "Later", first.checked_add_months(Months::new(1)))}
            </div>
        </section>
        <p class="note">{HOW}</p>
    }
    .into_any())
}

/// One day. A day that is still to come leads nowhere.
fn cell(day: Day, today: Day, result: Option<&FinishedGame>) -> AnyView {
    let (class, sign, words) = match result {
        Some(game) if game.won => {
            ("won", game.turns.to_string(), format!("solved in {}", counted(game.turns, "guess")))
        }
        Some(_) => ("lost", "×".into(), "not solved".into()),
        None => ("", String::new(), "not played".into()),
    };
    let link = (day <= today).then(|| Link::to("daily").with("date", day).to_string());
    let label = link.as_ref().map(|_| format!("{day}, {words}"));
    view! {
        <a class=class href=link aria-label=label aria-current=(day == today).then_some("date")>
            {day.0.day().to_string()} <b>{sign}</b>
        </a>
    }
    .into_any()
}
