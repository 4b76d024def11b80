//! The browser's storage, with memory standing in where it is blocked or full.

use leptos::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use wasm_bindgen::JsValue;

/// Other pages of the same site share the storage. The number is the version of this layout.
const PREFIX: &str = "parlour/1/";

/// Texts by key.
#[derive(Clone, Copy)]
pub struct Storage {
    browser: StoredValue<Option<web_sys::Storage>, LocalStorage>,
    /// What the browser would not take.
    refused: StoredValue<BTreeMap<String, String>>,
}

impl Storage {
    /// Wraps what the browser gave when it was asked for its storage.
    pub fn new(browser: Result<Option<web_sys::Storage>, JsValue>) -> Self {
        let browser = StoredValue::new_local(browser.ok().flatten());
        Self { browser, refused: StoredValue::default() }
    }

    /// The text under `key`.
    pub fn get(self, key: &str) -> Option<String> {
        let stored = || self.browser.get_value()?.get_item(&format!("{PREFIX}{key}")).ok()?;
        self.refused.read_value().get(key).cloned().or_else(stored)
    }

    /// Keeps `text` under `key`, and says whether it will outlast this page.
    pub fn set(self, key: &str, text: &str) -> bool {
        let write =
            |storage: web_sys::Storage| storage.set_item(&format!("{PREFIX}{key}"), text).is_ok();
        let is_stored = self.browser.get_value().is_some_and(write);
        if is_stored {
            self.refused.write_value().remove(key);
        } else {
            self.refused.write_value().insert(key.into(), text.into());
        }
        is_stored
    }

    /// Forgets `key`.
    pub fn remove(self, key: &str) {
        self.refused.write_value().remove(key);
        if let Some(storage) = self.browser.get_value() {
            let _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    /// The keys that start with `folder`, in order.
    pub fn keys(self, folder: &str) -> BTreeSet<String> {
        let stored =
            self.browser.get_value().into_iter().flat_map(|storage| js_sys::Object::keys(&storage));
        let stored = stored.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()));
        let refused: Vec<String> = self.refused.read_value().keys().cloned().collect();
        stored.chain(refused).filter(|key| key.starts_with(folder)).collect()
    }
}
