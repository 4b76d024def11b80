//! The table, the answer key and a score's explanation, for any code.

use super::screen::Screen;
use super::tiles;
use crate::messages::Request;
use crate::page::app::App;
use crate::page::browser;
use crate::page::job::Job;
use crate::page::widgets::{blocks, button, form, title};
use leptos::prelude::*;
use parlour_games::Invalid;
use parlour_play::link::Link;
use parlour_play::menu::MENU;
use wasm_bindgen::JsCast;

/// The three screens: the name in each one's link, and the label of its tab.
const TABS: [(&str, &str); 3] = [("table", "Table"), ("answers", "Answer key"), ("score", "Score")];

/// Draws the form, and under it the page for its code.
pub fn screen(app: App, link: &Link) -> Screen {
    let link = with_codes_drawn(link.clone()).unwrap_or_else(|_| link.clone());
    browser::rename_address(&link);
    let item = MENU.iter().find(|item| tiles::link_to(item.activity).screen == link.screen);
    // The screens share the rules and the code, as they stand in the form. A guess means another thing on each.
    let tab = |(screen, name): (&'static str, &'static str)| {
        let (mut there, is_here) = (link.clone().without("guess"), screen == link.screen);
        there.screen = screen.into();
        let go = move |event: web_sys::MouseEvent| {
            let is_for_another_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
            if let Ok(Some(form)) = document().query_selector("form")
                && !is_for_another_tab
            {
                event.prevent_default();
                app.go(&form::read(
                    form.unchecked_ref(),
                    screen,
                    &[&Link::RULES[..], &["code"]].concat(),
                ));
            }
        };
        view! { <a href=there.to_string() aria-current=is_here.then_some("page") on:click=go>{name}</a> }
    };
    let fields = view! {
        {form::folded_rules(&link)}
        {form::text(&link, "code", "Code", "at random")}
        {match link.screen.as_str() {
            "table" => Some(form::text(&link, "guess", "From the guess", "the first")),
            "score" => Some(form::text(&link, "guess", "Guess", "at random")),
            _ => None,
        }}
    };
    let keys = [&Link::RULES[..], &["code", "guess"]].concat();
    let job = Job::start(app, &Request::Study(link.clone()), &[]);
    let table = (link.screen == "table").then(|| link.clone());
    let is_shown = move || matches!(*job.answer.read(), Some(Ok(_)));
    let download =
        move || table.clone().filter(|_| is_shown()).map(|link| download_button(app, link));
    Ok(view! {
        {title(item.map_or("", |item| item.name))}
        <nav class="tabs" aria-label="For this code">{TABS.map(tab)}</nav>
        {form::leading_to(app, &link, keys, "Show", fields)}
        {job.view(blocks::draw)}
        {download}
    }
    .into_any())
}

/// Draws at random the code, or the guess to score, that `link` leaves open.
fn with_codes_drawn(mut link: Link) -> Result<Link, Invalid> {
    let codes = link.codes()?;
    for key in if link.screen == "score" { &["code", "guess"][..] } else { &["code"] } {
        if link.text(key).is_none() {
            link = link.with(key, codes.spell(browser::chance().code(&codes)?));
        }
    }
    Ok(link)
}

fn download_button(app: App, link: Link) -> AnyView {
    button("download", "Download the whole table", move || {
        app.workers.ask(&Request::TableFile(link.clone()), &[], move |table: Result<String, _>| {
            match table {
                Ok(csv) => browser::download("table.csv", &csv),
                Err(why) => app.tell(why),
            }
        });
    })
}
