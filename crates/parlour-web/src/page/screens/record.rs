//! The screen that shows the player's record.

use super::backup;
use super::screen::Screen;
use crate::messages::{RecordReport, Request};
use crate::page::app::App;
use crate::page::browser;
use crate::page::job::Job;
use crate::page::widgets::{blocks, button, link_button, title};
use leptos::prelude::*;
use parlour_play::link::Link;
use parlour_play::record::Record;

/// Draws the record.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[])?;
    let (record, today) = (app.store.record(), browser::now().day);
    let export = move || {
        browser::download("parlour-record.txt", &Record::read(&app.store.record()).to_string());
    };
    let download = (!record.is_empty()).then(|| button("download", "Download", export));
    let request = Request::Record { record, saves: app.store.saves(), today };
    let draw = move |RecordReport { missing_lines, report }| {
        app.store.add_to_record(&missing_lines);
        blocks::draw(report)
    };
    Ok(view! {
        {title("Your record")}
        {Job::start(app, &request, &[]).view(draw)}
        <div class="actions">{link_button("calendar", "Calendar", &Link::to("calendar"))} {download}</div>
        {backup::controls(app)}
    }
    .into_any())
}
