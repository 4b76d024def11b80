//! Every unfinished game, to resume or discard, and the kept ones, to review.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::picker::Picker;
use super::play::scene;
use super::scene::{PAGE_WIDTH, Scene, Step, Title};
use crate::art::{Line, Look, ink, paint, tiles};
use crate::context::PlayContext;
use crate::kept_game::KeptGame;
use crate::store::home::SaveFile;
use crate::store::save::{self, LockedSave};
use crate::system;
use anyhow::Result;
use parlour_play::save::Save;
use parlour_play::words::counted;
use parlour_play::{menu, with_game};
use std::path::{Path, PathBuf};

const DISCARD: Input = Input::Typed('d');

/// The scene for the unfinished game in `path`.
pub fn resume(context: &PlayContext, path: &Path) -> Result<Box<dyn Scene>> {
    let (file, Save { label, game }) = LockedSave::resume(path)?;
    Ok(with_game!(game, game => scene(KeptGame::resumed(context, Some(file), label, game))))
}

/// One saved game.
struct Entry {
    path: PathBuf,
    is_unfinished: bool,
    discard_question: String,
    words: String,
}

/// The games, the unfinished first and then the latest first.
pub struct GamesList {
    context: PlayContext,
    entries: Vec<Entry>,
    picker: Picker,
    /// Whether the player has asked to discard a game, and must confirm it.
    is_asking: bool,
    warning: Option<String>,
}

impl GamesList {
    /// The games in the home of `context`.
    pub fn new(context: PlayContext) -> Self {
        let (entries, picker) = (Vec::new(), Picker::default());
        let mut list = Self { context, entries, picker, is_asking: false, warning: None };
        list.refresh();
        list
    }

    /// Gives up the game in `path`, which is a loss if it counts.
    fn discard(&mut self, path: &Path) -> Result<()> {
        let (file, Save { label, game }) = LockedSave::resume(path)?;
        let warning = with_game!(game, game => {
            let mut kept = KeptGame::resumed(&self.context, Some(file), label, game);
            kept.game.give_up()?;
            let warning = kept.keep();
            kept.start_judging();
            warning
        });
        self.refresh();
        self.warning = warning;
        Ok(())
    }

    fn open(&self, entry: &Entry) -> Result<Box<dyn Scene>> {
        if entry.is_unfinished {
            return resume(&self.context, &entry.path);
        }
        let Save { label, game } = save::read(&entry.path)?;
        Ok(with_game!(game, game => scene(KeptGame::resumed(&self.context, None, label, game))))
    }
}

impl Scene for GamesList {
    fn title(&self) -> Title {
        let unfinished = self.entries.iter().filter(|entry| entry.is_unfinished).count();
        let status = format!("{}, {unfinished} unfinished", counted(self.entries.len(), "game"));
        Title { name: menu::GAMES.name.into(), status }
    }

    fn keys(&self) -> Vec<Key> {
        let (arrows, back) = (Key::label("Arrows", "choose"), Key::back());
        match self.entries.get(self.picker.cursor) {
            None => vec![back],
            Some(entry) if self.is_asking => vec![
                Key::label(&entry.discard_question, ""),
                Key::new("Y", "yes", Input::Typed('y')),
                Key::new("N", "no", Input::Typed('n')),
            ],
            Some(entry) if entry.is_unfinished => {
                vec![
                    arrows,
                    Key::new("Enter", "resume", Input::Enter),
                    Key::new("D", "discard", DISCARD),
                    back,
                ]
            }
            Some(_) => vec![arrows, Key::new("Enter", "review", Input::Enter), back],
        }
    }

    fn rules(&self) -> String {
        "An unfinished game stays here until you finish it or discard it. If it counts, discarding it is a loss on your record. The latest few finished games are kept, to be reviewed."
            .into()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        if self.entries.is_empty() {
            return canvas
                .put_centred(2, &["Games that you play at a terminal appear here.".into()]);
        }
        let (width, height) = canvas.size();
        let width = (width - 2).min(PAGE_WIDTH + 30);
        // Each row has the index of the game that it describes, unless it is a heading or blank.
        let mut rows: Vec<(Line, Option<usize>)> = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if index == 0 || self.entries[index - 1].is_unfinished != entry.is_unfinished {
                let heading = if entry.is_unfinished { "Unfinished" } else { "Finished" };
                rows.extend([(Line::default(), None), (paint(ink::ACCENT, heading), None)]);
            }
            let is_chosen = index == self.picker.cursor;
            let surface = if is_chosen { tiles::CHOSEN } else { ink::PLAIN };
            let words = Line::from(entry.words.as_str()).wrapped(width - 2).into_iter();
            let words =
                words.map(|row| tiles::pointed(row.padded(width - 2), is_chosen, canvas.look));
            rows.extend(words.map(|row| (row.over(surface), Some(index))));
        }
        let end =
            rows.iter().rposition(|(_, index)| *index == Some(self.picker.cursor)).unwrap_or(0);
        let shown = rows.into_iter().skip((end + 2).saturating_sub(height)).take(height);
        canvas.within_centre((width, height), |canvas| {
            for (y, (row, index)) in shown.enumerate() {
                canvas.put_button((0, y), &[row], index.map_or(Input::Elsewhere, Input::Row));
            }
        });
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        let (was_asking, count) = (std::mem::take(&mut self.is_asking), self.entries.len());
        match (self.entries.get(self.picker.cursor), input) {
            (Some(entry), Input::Typed('y' | 'Y')) if was_asking => {
                self.discard(&entry.path.clone())?
            }
            _ if was_asking => {}
            (_, Input::Escape | Input::Typed('q' | 'Q')) => return Ok(Step::Back),
            (Some(entry), DISCARD | Input::Typed('D')) => self.is_asking = entry.is_unfinished,
            // The first click only chooses a game, so that it can be discarded too.
            (Some(_), Input::Row(index)) if index != self.picker.cursor => {
                self.picker.move_to(index.min(count - 1))
            }
            (Some(entry), Input::Row(_) | Input::Enter) => {
                return Ok(Step::Open(self.open(entry)?));
            }
            (Some(_), _) => self.picker.move_by(input, count),
            (None, _) => {}
        }
        Ok(Step::Stay)
    }

    fn keep(&mut self) -> Option<String> {
        self.warning.take()
    }

    fn refresh(&mut self) {
        let entry = |SaveFile { path, save }| {
            let day = save.label.played.map(|moment| moment.day).or(system::day_written(&path));
            let day = day.map(|day| format!("{day}  ")).unwrap_or_default();
            let words = day + &save.description();
            Entry {
                path,
                is_unfinished: save.is_unfinished(),
                discard_question: save.label.discard_question(),
                words,
            }
        };
        self.entries.clear();
        self.warning = None;
        for game in self.context.home.games() {
            match game {
                Ok(game) => self.entries.push(entry(game)),
                Err(error) if self.warning.is_none() => self.warning = Some(format!("{error:#}")),
                Err(_) => {}
            }
        }
        self.entries.sort_by_key(|entry| !entry.is_unfinished);
        self.picker.cursor = self.picker.cursor.min(self.entries.len().saturating_sub(1));
    }
}
