//! The screen that shows the player's record, and exports and imports it.

use super::import;
use super::screen::Screen;
use crate::messages::Request;
use crate::page::app::App;
use crate::page::browser;
use crate::page::job::Job;
use crate::page::widgets::{blocks, button, title};
use leptos::prelude::*;
use parlour_play::link::Link;

const HOW: &str = "At a terminal, \"parlour stats --import FILE\" takes this download, and \
    \"parlour stats --export FILE\" writes a file to import here. No game counts twice.";

/// Draws the record.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[])?;
    let request = Request::Record { record: app.store.record(), today: browser::today() };
    let export = move || browser::download("parlour-record.txt", &app.store.record());
    Ok(view! {
        {title("Your record")}
        {Job::start(app, &request, &[]).view(blocks::draw)}
        <div class="actions">
            {button("download", "Download", export)} {import::button(app, true)}
        </div>
        <p class="note">{HOW}</p>
    }
    .into_any())
}
