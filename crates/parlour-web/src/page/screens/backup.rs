//! Backing up the player's games, and taking in those from a terminal or another browser.

use crate::messages::{Imported, Request};
use crate::page::app::{App, sentence};
use crate::page::browser;
use crate::page::widgets::{button, form};
use leptos::prelude::*;
use parlour_play::backup::{self, SavesByKey};
use web_sys::File;

const HOW: &str = "A backup is one file with your record and all your games. Keep one, as a \
    browser may clear its storage. Import takes it, or a record or a game, from another browser or \
    from Parlour at a terminal. No game counts twice.";

/// The buttons that back up and import, with a note on what they are for.
pub fn controls(app: App) -> AnyView {
    let back_up = move || {
        let text =
            backup::write(&app.store.record(), app.store.saves().values().map(String::as_str));
        browser::download(&format!("parlour-backup-{}.txt", browser::now().day), &text);
    };
    view! {
        <h2>"Backup"</h2>
        <div class="actions">
            {button("download", "Back up everything", back_up)}
            {form::file_picker("Import", move |files| import(app, &files))}
        </div>
        <p class="note">{HOW}</p>
    }
    .into_any()
}

/// Imports `files`, and says what became of each.
fn import(app: App, files: &[File]) {
    let (names, saves): (Vec<String>, _) =
        (files.iter().map(File::name).collect(), app.store.saves());
    let request = Request::Import { record: app.store.record(), saves: saves.clone() };
    app.workers.ask(&request, files, move |imported: Result<Imported, String>| {
        let notice = imported.map_or_else(sentence, |imported| {
            keep(app, &imported, &saves);
            let accounts = names.iter().zip(&imported.accounts);
            let accounts = accounts.map(|(name, account)| format!("{name}: {}", sentence(account)));
            accounts.collect::<Vec<_>>().join("\n")
        });
        app.notice.set(Some(notice));
        app.store_changed.notify();
    });
}

/// Stores what was imported. The worker compared it with the saves as they were `before`, so one
/// that has been played since is not replaced.
fn keep(app: App, imported: &Imported, before: &SavesByKey) {
    let now = app.store.saves();
    for (key, text) in &imported.saves {
        let key =
            if now.get(key) == before.get(key) { key.clone() } else { browser::random_word() };
        app.store.write_save(&key, text);
    }
    app.store.add_to_record(&imported.lines);
}
