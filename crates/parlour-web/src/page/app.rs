//! The state that every screen shares: the store, the workers and the notices.

use super::browser;
use super::storage::Storage;
use super::store::BrowserStore;
use super::workers::Workers;
use leptos::prelude::*;
use parlour_play::link::Link;
use parlour_play::save::Save;
use parlour_play::text::printable;
use parlour_play::words::capitalised;
use std::fmt::Display;

/// The page's state. A copy is a handle to the same state.
#[derive(Clone, Copy)]
pub struct App {
    pub store: BrowserStore,
    /// Half-done input, which this tab keeps over a reload.
    pub drafts: Storage,
    /// The files last checked. A browser cannot open them again after a reload.
    pub checked: RwSignal<Vec<web_sys::File>, LocalStorage>,
    pub workers: Workers,
    /// A refusal or a remark, which stays until the next move.
    pub notice: RwSignal<Option<String>>,
    /// What a screen reader is told of a change that others see.
    pub announcement: RwSignal<String>,
    /// Fires when the screen is to be drawn afresh from the address.
    pub address_changed: Trigger,
    /// Fires when something other than this screen has changed the store.
    pub store_changed: Trigger,
}

impl App {
    /// The state of a page that has just been opened.
    pub fn new() -> Self {
        Self {
            store: BrowserStore::new(Storage::new(window().local_storage())),
            drafts: Storage::new(window().session_storage()),
            checked: RwSignal::new_local(Vec::new()),
            workers: Workers::default(),
            notice: RwSignal::new(None),
            announcement: RwSignal::default(),
            address_changed: Trigger::new(),
            store_changed: Trigger::new(),
        }
    }

    /// Draws the screen of the address afresh. Like a newly loaded page it starts at its top, or after
    /// the back button where it was left.
    pub fn arrive(self) {
        self.notice.set(None);
        self.announcement.set(String::new());
        self.address_changed.notify();
        let scrolled = browser::saved_scroll();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        browser::once_drawn(move || {
            // The heading gets the focus, unless the screen marks a better place with this class.
            browser::focus("h1");
            browser::focus(".start");
            if let Some(top) = scrolled {
                window().scroll_to_with_x_and_y(0.0, top);
            }
        });
    }

    /// Goes to `link`, even if it is the address already.
    pub fn go(self, link: &Link) {
        if browser::link().as_ref() == Ok(link) {
            self.arrive();
        } else {
            let _ = location().set_hash(&link.to_string());
        }
    }

    /// Stores a new game, and goes to it.
    pub fn play(self, save: &Save) {
        self.store.begin(save);
        self.go(&link_to_game(&save.label.id));
    }

    /// Shows a remark, or why something was refused.
    pub fn tell(self, words: impl Display) {
        self.notice.set(Some(sentence(words)));
    }
}

/// The link to the game that is stored under `key`.
pub fn link_to_game(key: &str) -> Link {
    Link::to("game").with("id", key)
}

/// An error's words as a sentence.
pub fn sentence(words: impl Display) -> String {
    let words = capitalised(&printable(&words.to_string()));
    if words.ends_with(['.', '?', '!']) { words } else { words + "." }
}
