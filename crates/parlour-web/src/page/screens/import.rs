//! Taking in saves and records from a terminal, or from another browser.

use crate::messages::{Imported, Request};
use crate::page::app::{App, sentence};
use crate::page::widgets::form;
use leptos::prelude::*;
use parlour_play::save::Save;
use web_sys::File;

/// A button that takes in saves and records, and says what became of each file.
pub fn button(app: App, expects_a_record: bool) -> AnyView {
    form::file_picker("Import", move |files| {
        let names: Vec<String> = files.iter().map(File::name).collect();
        let request = Request::Import { record: app.store.record(), expects_a_record };
        app.workers.ask(&request, &files, move |imports: Result<Vec<Imported>, String>| {
            let account = |(import, name)| format!("{name}: {}", sentence(keep(app, import)));
            let notice = match imports {
                Ok(imports) => {
                    imports.into_iter().zip(&names).map(account).collect::<Vec<_>>().join("\n")
                }
                Err(why) => sentence(why),
            };
            app.notice.set(Some(notice));
            app.store_changed.notify();
        });
    })
}

/// Stores what a file held, and gives an account of it.
fn keep(app: App, import: Imported) -> String {
    match import {
        Imported::Save(text) => match Save::parse(&text) {
            Ok(save) => {
                app.store.import(&save, &text);
                format!("{} is among your games", save.description())
            }
            Err(why) => why.to_string(),
        },
        Imported::Record { lines, account } => {
            app.store.add_to_record(&lines);
            account
        }
        Imported::Refused(why) => why,
    }
}
