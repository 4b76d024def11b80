//! Saves and the record, kept as the same text that the terminal keeps in files.
//!
//! A save is `save/KEY`, or `dealt/KEY` until its first move. The record is all of `record/...` in
//! order: each addition has a key of its own, so two tabs never write over each other.

use super::browser;
use super::storage::Storage;
use js_sys::Date;
use leptos::prelude::*;
use parlour_games::Invalid;
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::backup::SavesByKey;
use parlour_play::day::Moment;
use parlour_play::keeping::Store;
use parlour_play::record::Record;
use parlour_play::save::Save;
use std::cmp::Reverse;

/// How many games that are over, and how many that were never begun, are kept.
pub const FINISHED_KEPT: usize = 30;
const SAVED: &str = "save/";
const DEALT: &str = "dealt/";
/// The time in milliseconds of each save that is too old to say when it was played.
const WRITTEN: &str = "written/";
const SAW_THE_EXAMPLE: &str = "saw-the-example";
const WARNING: &str = "This browser's storage is blocked or full. You can play on, but what is new \
                       lasts only until you close or reload this tab, unless you download it.";

/// What the player has stored.
#[derive(Clone, Copy)]
pub struct BrowserStore {
    storage: Storage,
    warning: RwSignal<Option<String>>,
    has_warned: StoredValue<bool>,
}

/// A save, its key, and when it was last played if that is known.
pub struct StoredGame {
    pub key: String,
    pub played: Option<Moment>,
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
        [SAVED, DEALT].into_iter().find_map(|folder| self.storage.get(&format!("{folder}{key}")))
    }

    /// The place of the game that is stored under `key`.
    pub fn slot(self, key: &str) -> GameSlot {
        GameSlot { store: self, key: key.into() }
    }

    /// Keeps the `text` of a save under `key`, among the player's games.
    pub fn write_save(self, key: &str, text: &str) {
        self.write(&format!("{SAVED}{key}"), text);
        self.storage.remove(&format!("{DEALT}{key}"));
    }

    /// As [`BrowserStore::write_save`], but a deal that `is_untouched` is not added to the games.
    fn write_game(self, key: &str, text: &str, is_untouched: bool) {
        if is_untouched && self.storage.get(&format!("{SAVED}{key}")).is_none() {
            self.write(&format!("{DEALT}{key}"), text);
        } else {
            self.write_save(key, text);
        }
    }

    /// Stores a game that is about to be opened under its id, so that a reload finds the same secret.
    pub fn begin(self, save: &Save) {
        self.tidy();
        let mut save = save.clone();
        if save.is_untouched() || !save.label.counts {
            save.label.played.get_or_insert_with(browser::now);
        }
        self.write_game(&save.label.id, &save.to_text(), save.is_untouched());
    }

    /// Forgets the save under `key`.
    pub fn remove(self, key: &str) {
        for folder in [SAVED, DEALT, WRITTEN] {
            self.storage.remove(&format!("{folder}{key}"));
        }
    }

    fn texts_in(self, folder: &str) -> SavesByKey {
        let text =
            |path: String| Some((path.strip_prefix(folder)?.into(), self.storage.get(&path)?));
        self.storage.keys(folder).into_iter().filter_map(text).collect()
    }

    fn games_in(self, folder: &str) -> Vec<StoredGame> {
        let game = |(key, text): (String, String)| {
            let save = Save::parse(&text);
            let written = || self.storage.get(&format!("{WRITTEN}{key}"))?.parse().ok();
            let played = save.as_ref().ok().and_then(|save| save.label.played);
            let played = played.or_else(|| written().map(browser::moment_at));
            StoredGame { key, played, save }
        };
        let mut games: Vec<_> = self.texts_in(folder).into_iter().map(game).collect();
        games.sort_by_key(|game| Reverse(game.played.map(|moment| moment.time)));
        games
    }

    /// The text of every save.
    pub fn saves(self) -> SavesByKey {
        self.texts_in(SAVED)
    }

    /// Every save, the latest first.
    pub fn games(self) -> Vec<StoredGame> {
        self.games_in(SAVED)
    }

    /// Drops all but the latest of the games that are over, and of those never begun.
    fn tidy(self) {
        let mut finished = self.games();
        finished.retain(|game| game.save.as_ref().is_ok_and(|save| !save.is_unfinished()));
        for spare in [finished, self.games_in(DEALT)] {
            spare.iter().skip(FINISHED_KEPT).for_each(|game| self.remove(&game.key));
        }
    }

    /// The text of the record, which may have several lines about one game.
    pub fn record(self) -> String {
        self.storage.keys("record/").iter().filter_map(|key| self.storage.get(key)).collect()
    }

    /// Adds whole `lines` to the record, unless it has all that they say.
    pub fn add_to_record(self, lines: &str) {
        let earlier = self.record();
        let mut record = Record::read(&earlier);
        if record.add_lines(lines) {
            self.write(
                &format!("record/{:015}-{}", Date::now() as u64, browser::random_word()),
                lines,
            );
            browser::ask_for_lasting_storage();
        }
    }

    /// Whether the player has yet to finish a game that counts, or to see how Mastermind is played.
    pub fn is_new_player(self) -> bool {
        self.storage.get(SAW_THE_EXAMPLE).is_none() && self.storage.keys("record/").is_empty()
    }

    /// Notes that the player has seen how Mastermind is played.
    pub fn note_the_example(self) {
        self.write(SAW_THE_EXAMPLE, "yes");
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

    fn record(&self) -> String {
        self.store.record()
    }

    fn add_to_record(&mut self, lines: &str) -> Result<(), Invalid> {
        self.store.add_to_record(lines);
        Ok(())
    }

    fn write_save<G: Playable>(&mut self, game: &ActiveGame<G>) -> Result<(), Invalid> {
        self.store.write_game(&self.key, &game.save_text()?, game.events().is_empty());
        Ok(())
    }

    /// A finished game is opened too, and the page shows its ending.
    fn reopen(&mut self, id: &str) -> Result<Option<Save>, Invalid> {
        self.key = id.into();
        Ok(self.store.save_text(id).and_then(|text| Save::parse(&text).ok()))
    }
}
