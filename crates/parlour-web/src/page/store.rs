//! Saves and the record, kept as the same text that the terminal keeps in files.
//!
//! A save is `save/KEY`, and `written/KEY` is its time. The record is all of `record/...` in order:
//! each addition has a key of its own, so two tabs never write over each other.

use super::browser;
use super::storage::Storage;
use js_sys::Date;
use leptos::prelude::*;
use parlour_games::Invalid;
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::keeping::Store;
use parlour_play::record::FinishedGame;
use parlour_play::save::Save;

/// How many games that are over, or were never begun, are kept.
pub const FINISHED_KEPT: usize = 30;
const WARNING: &str = "This browser's storage is blocked or full. You can play on, but what is new \
                       lasts only until you close or reload this tab, unless you download it.";

/// What the player has stored.
#[derive(Clone, Copy)]
pub struct BrowserStore {
    storage: Storage,
    warning: RwSignal<Option<String>>,
    has_warned: StoredValue<bool>,
}

/// A save, and where and when it was written.
pub struct StoredGame {
    pub key: String,
    pub written: f64,
    pub save: Result<Save, Invalid>,
}

impl BrowserStore {
    /// The store in `storage`.
    pub fn new(storage: Storage) -> Self {
        Self { storage, warning: RwSignal::new(None), has_warned: StoredValue::new(false) }
    }

    /// Set once, when the browser first refuses to keep something.
    pub fn warning(self) -> RwSignal<Option<String>> {
        self.warning
    }

    fn write(self, key: &str, text: &str) {
        if !self.storage.set(key, text) && !self.has_warned.get_value() {
            self.has_warned.set_value(true);
            self.warning.set(Some(WARNING.into()));
        }
    }

    /// The text of the save under `key`.
    pub fn save_text(self, key: &str) -> Option<String> {
        self.storage.get(&format!("save/{key}"))
    }

    /// The place of the game that is stored under `key`.
    pub fn slot(self, key: &str) -> GameSlot {
        GameSlot { store: self, key: key.into() }
    }

    /// Keeps the `text` of a save under `key`.
    pub fn write_save(self, key: &str, text: &str) {
        self.write(&format!("save/{key}"), text);
        self.write(&format!("written/{key}"), &Date::now().to_string());
    }

    /// Every save, the latest first.
    pub fn games(self) -> Vec<StoredGame> {
        let game = |path: String| {
            let key = path.strip_prefix("save/")?.to_string();
            let written = self.storage.get(&format!("written/{key}"));
            let written = written.and_then(|time| time.parse().ok()).unwrap_or_default();
            Some(StoredGame { save: Save::parse(&self.save_text(&key)?), key, written })
        };
        let mut games: Vec<_> = self.storage.keys("save/").into_iter().filter_map(game).collect();
        games.sort_by(|a, b| b.written.total_cmp(&a.written));
        games
    }

    /// Drops all but the latest of the games that are over, and of those never begun.
    pub fn tidy(self) {
        let games = self.games();
        for is_spare in [|save: &Save| !save.is_unfinished(), Save::is_untouched] {
            let spare = games.iter().filter(|game| game.save.as_ref().is_ok_and(is_spare));
            for StoredGame { key, .. } in spare.skip(FINISHED_KEPT) {
                self.storage.remove(&format!("save/{key}"));
                self.storage.remove(&format!("written/{key}"));
            }
        }
    }

    /// Keeps the `text` of a `save` from elsewhere, as it is. It replaces only an earlier state of the
    /// same game.
    pub fn import(self, save: &Save, text: &str) {
        let key = save.label.id.clone();
        let key = match self.save_text(&key).map(|text| Save::parse(&text)) {
            None => key,
            Some(Ok(kept)) if kept.goes_on_from(save) => return,
            Some(Ok(kept)) if save.goes_on_from(&kept) => key,
            Some(_) => browser::random_word(),
        };
        self.write_save(&key, text);
    }

    /// The text of the record.
    pub fn record(self) -> String {
        self.storage.keys("record/").iter().filter_map(|key| self.storage.get(key)).collect()
    }

    /// Adds whole `lines` to the record.
    pub fn add_to_record(self, lines: &str) {
        if !lines.is_empty() {
            self.write(&format!("record/{:015}-{}", Date::now(), browser::random_word()), lines);
        }
    }

    /// Replaces a line that was added on its own, if it is there.
    pub fn amend_record(self, line: &str, amended: &str) {
        let holds_line =
            |key: &String| self.storage.get(key).is_some_and(|text| text.trim_end() == line);
        if let Some(key) = self.storage.keys("record/").into_iter().rfind(holds_line) {
            self.write(&key, &format!("{amended}\n"));
        }
    }
}

/// The page's [`Store`]: the place of one game in the browser's storage. A write that the browser
/// refuses is no error here, since it is kept in memory and [`BrowserStore::warning`] reports it.
pub struct GameSlot {
    store: BrowserStore,
    key: String,
}

impl Store for GameSlot {
    type Error = Invalid;

    fn record(&self) -> Vec<u8> {
        self.store.record().into()
    }

    fn add_to_record(&mut self, game: &FinishedGame) -> Result<(), Invalid> {
        self.store.add_to_record(&game.addition_to(&self.record()));
        Ok(())
    }

    fn write_save<G: Playable>(&mut self, game: &ActiveGame<G>) -> Result<(), Invalid> {
        self.store.write_save(&self.key, &game.save_text()?);
        Ok(())
    }

    /// A finished game is opened too, and the page shows its ending.
    fn reopen(&mut self, id: &str) -> Result<Option<Save>, Invalid> {
        self.key = id.into();
        Ok(self.store.save_text(id).and_then(|text| Save::parse(&text).ok()))
    }
}
