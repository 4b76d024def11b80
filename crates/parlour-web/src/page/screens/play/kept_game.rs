//! A game that is stored as it goes, and put on the record when it ends.

use crate::messages::{Judgement, Request};
use crate::page::app::App;
use crate::page::browser;
use leptos::prelude::*;
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::keeping;
use parlour_play::save::{self, Label};
use parlour_solver::Kernel;
use std::ops::Deref;

/// A handle to a game in progress. What reads it is drawn again when it changes.
pub struct KeptGame<G: Game + 'static> {
    pub app: App,
    game: RwSignal<ActiveGame<G>, LocalStorage>,
    is_playing: Memo<bool>,
    key: StoredValue<String>,
    /// What the store held under that key when this tab last looked.
    stored: StoredValue<Option<String>>,
}

impl<G: Game> Clone for KeptGame<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for KeptGame<G> {}

impl<G: Playable> KeptGame<G> {
    /// Takes up the game that is stored under `key`.
    pub fn new(app: App, key: &str, label: Label, game: Playthrough<G>) -> Self {
        let game = RwSignal::new_local(ActiveGame::new(game, label, Kernel::best()));
        let is_playing = Memo::new(move |_| game.read().status() == Status::Playing);
        let stored = StoredValue::new(app.store.save_text(key));
        Self { app, game, is_playing, key: StoredValue::new(key.into()), stored }
    }

    /// The game as it stands.
    pub fn read(self) -> impl Deref<Target = ActiveGame<G>> {
        self.game.read()
    }

    /// What `draw` gives, for as long as the game goes on.
    pub fn while_playing(self, draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        (move || self.is_playing().then(|| untrack(&draw))).into_any()
    }

    /// Whether it goes on.
    pub fn is_playing(self) -> bool {
        self.is_playing.get()
    }

    /// The text of its save.
    pub fn text(self) -> String {
        self.game.with_untracked(|game| save::to_text(game.label(), game))
    }

    /// Changes the game and stores it. If the change is refused, shows why and returns nothing.
    pub fn change<T>(
        self,
        act: impl FnOnce(&mut ActiveGame<G>) -> Result<T, Invalid>,
    ) -> Option<T> {
        let (app, key) = (self.app, self.key.get_value());
        if app.store.save_text(&key).is_some_and(|text| Some(text) != self.stored.get_value()) {
            app.tell("this game has moved on in another tab, so here it is as it stands");
            app.store_changed.notify();
            return None;
        }
        let outcome = act(&mut self.game.write());
        let outcome = match outcome {
            Ok(outcome) => outcome,
            Err(why) => {
                app.tell(why);
                return None;
            }
        };
        app.notice.set(None);
        let kept = keeping::keep(&mut self.game.write(), browser::now(), &mut app.store.slot(&key));
        if let Err(why) = kept {
            app.tell(why);
        }
        self.stored.set_value(app.store.save_text(&key));
        Some(outcome)
    }

    /// Has a game that is over judged. The record gets its figures even if the player has moved on.
    pub fn judge(self, then: impl Fn(Result<Judgement, String>) + 'static) {
        let (store, today) = (self.app.store, browser::now().day);
        let request = Request::Judge { save: self.text(), record: store.record(), today };
        self.app.workers.ask(&request, &[], move |judgement: Result<Judgement, String>| {
            if let Ok(Judgement { line: Some(line), .. }) = &judgement {
                store.add_to_record(line);
            }
            then(judgement);
        });
    }
}
