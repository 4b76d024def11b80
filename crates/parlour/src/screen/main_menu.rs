//! The main menu, with a picture of the item under the cursor.

use super::app::{PAGE_WIDTH, Scene, Step};
use super::assist::Assist;
use super::canvas::Canvas;
use super::input::{Input, Key};
use super::pager::Pager;
use super::picker::Picker;
use super::play::scene;
use super::study::Study;
use crate::art::{Line, Look, ink, paint, paragraph, posters, spans, tiles};
use crate::kept_game::{KeptGame, PlayContext};
use crate::store::record;
use crate::store::save::LockedSave;
use crate::{layout, system};
use anyhow::Result;
use parlour_games::{Choice, Invalid, Playthrough};
use parlour_play::assist::Assistant;
use parlour_play::menu::{self, Activity, MENU, MenuItem};
use parlour_play::with_game;
use parlour_play::words::{Described, counted};
use std::path::PathBuf;

const MENU_WIDTH: usize = 27;
/// The places of the items that follow those of every front end.
const RECORD: usize = MENU.len();
const RESUME: usize = RECORD + 1;

/// The first scene.
pub struct MainMenu {
    context: PlayContext,
    seed: Option<String>,
    picker: Picker,
    /// The latest unfinished game's save, and what it is.
    unfinished: Option<(PathBuf, String)>,
    /// What is wrong with a save that cannot be read.
    damage: Option<String>,
}

fn describe<G: Described>(game: &Playthrough<G>) -> String {
    format!(
        "{} ({}), after {}",
        G::NAME,
        game.dealt().rules_title(),
        counted(game.now().turns(), "turn")
    )
}

impl MainMenu {
    /// The menu, with the cursor on the game to resume if there is one.
    pub fn new(context: PlayContext, seed: Option<String>) -> Self {
        let mut menu =
            Self { context, seed, picker: Picker::default(), unfinished: None, damage: None };
        menu.resurface();
        menu.picker.cursor = if menu.unfinished.is_some() { RESUME } else { 0 };
        menu
    }

    fn menu(&self) -> Vec<Choice> {
        let resume = self.unfinished.as_ref().map(|_| Choice::new("R", "Resume"));
        menu::choices()
            .into_iter()
            .chain([Choice::new(RECORD + 1, "Your record")])
            .chain(resume)
            .collect()
    }

    fn open(&self, index: usize, look: Look) -> Result<Box<dyn Scene>> {
        let context = &self.context;
        let origin = system::origin(self.seed.as_deref())?;
        Ok(match (MENU.get(index), &self.unfinished) {
            (Some(MenuItem { activity: Activity::Play(game), .. }), _) => {
                with_game!(game.deal(&origin)?, game => scene(KeptGame::new(context, game, &origin)?))
            }
            (Some(MenuItem { activity: Activity::Assist, .. }), _) => {
                Box::new(Assist::new(Assistant::usual(context.kernel)?))
            }
            (Some(&item), _) => Box::new(Study::new(item, &origin)?),
            (None, Some((path, _))) if index == RESUME => {
                let (file, save) = LockedSave::resume(path)?;
                with_game!(save.game, game => scene(KeptGame::resumed(context, Some(file), save.label, game)))
            }
            (None, _) => Box::new(self.record_page(look)?),
        })
    }

    fn record_page(&self, look: Look) -> Result<Pager> {
        let (stats, warning) = record::read(&self.context.home)?;
        let warning = warning.iter().flat_map(|warning| paragraph(warning, PAGE_WIDTH));
        let about = "Each game that you finish at a terminal goes on your record. Par is the mean for good play.";
        Ok(Pager::new(
            "Your record",
            about,
            warning.chain(layout::stats::lines(&stats, look)).collect(),
        ))
    }

    fn draw_menu(&self, canvas: &mut Canvas, pitch: usize) {
        canvas.put_all((1, 0), &posters::name(canvas.look));
        for (index, item) in self.menu().iter().enumerate() {
            // A blank row comes before the things that are not games, and before the last two.
            let gaps =
                if pitch == 1 { usize::from(index >= 6) + usize::from(index >= RECORD) } else { 0 };
            let entry =
                spans![Line::from(item.label.as_str()).right_aligned(2), "  ", item.name.as_str()]
                    .padded(MENU_WIDTH - 3);
            let is_chosen = index == self.picker.cursor;
            let entry = tiles::pointed(entry, is_chosen, canvas.look).over(if is_chosen {
                tiles::CHOSEN.bold()
            } else {
                ink::PLAIN
            });
            canvas.put_button((1, 3 + index * pitch + gaps), &[entry], Input::Item(index));
        }
    }

    fn draw_poster(&self, canvas: &mut Canvas) {
        let item = MENU.get(self.picker.cursor);
        let caption = match (item, &self.unfinished) {
            (Some(item), _) => item.about.to_string(),
            (None, Some((_, game))) if self.picker.cursor == RESUME => format!("go on with {game}"),
            (None, _) => "your games and wins, against par".into(),
        };
        let (width, height) = canvas.size();
        let (picture, surface) = posters::poster(item.map(|item| item.activity), canvas.look);
        canvas.within((0, 0), (width, height - 1), |frame| {
            frame.fill(surface);
            frame.put_centred((height - 1).saturating_sub(picture.len()).div_ceil(2), &picture);
        });
        canvas.put_centred(height - 1, &[paint(ink::STRONG, caption)]);
    }
}

impl Scene for MainMenu {
    fn title(&self) -> (String, String) {
        let waiting = self.unfinished.as_ref().map(|_| "a game waits to be resumed".to_string());
        (
            String::new(),
            if self.picker.typed.is_empty() {
                waiting.unwrap_or_default()
            } else {
                format!("{}_", self.picker.typed)
            },
        )
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            ("Arrows", "or type to choose", None),
            ("Enter", "open", Some(Input::Enter)),
            ("Q", "quit", Some(Input::Escape)),
        ]
    }

    fn rules(&self) -> String {
        "Click an item, or move to it with the arrow keys or by typing its number or name, and press Enter. The keys at the bottom can be clicked too.\n\
         For other sizes and decks, start a game by name: parlour mastermind --pegs 5 --screen. For a screen reader, run: parlour --no-art"
            .into()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (width, height) = canvas.size();
        let pitch = if height >= 28 { 2 } else { 1 };
        canvas.within_centre((width.min(100), if pitch == 2 { 27 } else { 19 }), |canvas| {
            let (width, height) = canvas.size();
            self.draw_menu(canvas, pitch);
            canvas.within((MENU_WIDTH + 4, 0), (width - MENU_WIDTH - 5, height), |canvas| {
                self.draw_poster(canvas)
            });
        });
    }

    fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        Choice::pick(&self.menu(), line).map(|index| self.picker.move_to(index))
    }

    fn handle(&mut self, input: Input, look: Look) -> Result<Step> {
        if input == Input::Escape
            || (self.picker.typed.is_empty() && matches!(input, Input::Typed('q' | 'Q' | '0')))
        {
            return Ok(Step::Back);
        }
        match self.picker.handle(input, &self.menu()) {
            Some(index) => Ok(Step::Open(self.open(index?, look)?)),
            None => Ok(Step::Stay),
        }
    }

    fn keep(&mut self) -> Option<String> {
        self.damage.take()
    }

    fn resurface(&mut self) {
        let (latest, faults) = self.context.home.unfinished();
        self.unfinished =
            latest.map(|(path, save)| (path, with_game!(&save.game, game => describe(game))));
        self.damage = faults.first().map(|fault| format!("{fault:#}"));
        self.picker.cursor = self.picker.cursor.min(self.menu().len() - 1);
    }
}
