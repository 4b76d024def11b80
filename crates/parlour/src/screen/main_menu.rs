//! The main menu, with a picture of the item under the cursor.

use super::assist::Assist;
use super::canvas::Canvas;
use super::games_list::{self, GamesList};
use super::input::{Input, Key};
use super::pager::Pager;
use super::picker::Picker;
use super::play::{self, scene};
use super::scene::{PAGE_WIDTH, Scene, Step, Title};
use super::setup::SetupScene;
use super::study::Study;
use crate::art::{Line, Look, ink, paint, posters, spans, tiles};
use crate::context::PlayContext;
use crate::kept_game::KeptGame;
use crate::store::home::SaveFile;
use crate::system;
use anyhow::Result;
use parlour_games::{Choice, Invalid};
use parlour_play::menu::{self, Activity, MENU, MenuItem};

const MENU_WIDTH: usize = 33;
/// The indices of the items that follow those of [`MENU`].
const SET_UP: usize = MENU.len();
const GAMES: usize = SET_UP + 1;
const RESUME: usize = GAMES + 1;

/// The first scene.
pub struct MainMenu {
    context: PlayContext,
    seed: Option<String>,
    picker: Picker,
    /// The latest unfinished game.
    unfinished: Option<SaveFile>,
    /// What is wrong with a save that cannot be read.
    damage: Option<String>,
}

impl MainMenu {
    /// The menu, with the cursor on the game to resume if there is one.
    pub fn new(context: PlayContext, seed: Option<String>) -> Self {
        let mut menu =
            Self { context, seed, picker: Picker::default(), unfinished: None, damage: None };
        menu.refresh();
        menu.picker.cursor = if menu.unfinished.is_some() { RESUME } else { 0 };
        menu
    }

    fn menu(&self) -> Vec<Choice> {
        let own =
            [Choice::new(SET_UP + 1, menu::SET_UP.name), Choice::new(GAMES + 1, menu::GAMES.name)];
        let resume = self.unfinished.as_ref().map(|_| Choice::new("R", "Resume"));
        menu::choices().into_iter().chain(own).chain(resume).collect()
    }

    fn open(&self, index: usize, look: Look) -> Result<Box<dyn Scene>> {
        let (context, seed) = (self.context.clone(), self.seed.clone());
        match (MENU.get(index), &self.unfinished) {
            (Some(&item), _) => self.open_item(item, look),
            _ if index == SET_UP => Ok(Box::new(SetupScene::new(context, seed))),
            (_, Some(game)) if index == RESUME => games_list::resume(&context, &game.path),
            _ => Ok(Box::new(GamesList::new(context))),
        }
    }

    fn open_item(&self, item: MenuItem, look: Look) -> Result<Box<dyn Scene>> {
        let (context, seed) = (&self.context, self.seed.as_deref());
        Ok(match item.activity {
            Activity::Play(game) => play::new_game(context, &game.settings(), seed)?,
            Activity::Daily => scene(KeptGame::daily(context, system::now().day, None)?),
            Activity::Assist => Box::new(Assist::new(Vec::new(), context.kernel)),
            Activity::Record => {
                let about = "Each game that you finish or discard at a terminal goes on your record. Par is the mean for best play.";
                Box::new(Pager::new(item.name, about, context.record_page(PAGE_WIDTH, look)?))
            }
            Activity::Table | Activity::Answers | Activity::Score => {
                Box::new(Study::new(item, &system::origin(seed)?)?)
            }
        })
    }

    fn draw_menu(&self, canvas: &mut Canvas, rows_per_item: usize) {
        canvas.put_all((3, 0), &posters::name(canvas.look));
        for (index, item) in self.menu().iter().enumerate() {
            // A blank row comes before the things for study, and another after them.
            let gaps = if rows_per_item == 1 {
                usize::from(index >= 6) + usize::from(index >= 10)
            } else {
                0
            };
            let entry =
                spans![Line::from(item.label.as_str()).right_aligned(2), "  ", item.name.as_str()]
                    .padded(MENU_WIDTH - 3);
            let is_chosen = index == self.picker.cursor;
            let surface = if is_chosen { tiles::CHOSEN.bold() } else { ink::PLAIN };
            let entry = tiles::pointed(entry, is_chosen, canvas.look).over(surface);
            canvas.put_button((1, 3 + index * rows_per_item + gaps), &[entry], Input::Item(index));
        }
    }

    fn draw_poster(&self, canvas: &mut Canvas) {
        let item = MENU.get(self.picker.cursor);
        let caption = match (item, self.picker.cursor, &self.unfinished) {
            (Some(item), ..) => item.about.to_string(),
            (_, SET_UP, _) => menu::SET_UP.about.into(),
            (_, RESUME, Some(game)) => format!("go on with {}", game.save.description()),
            _ => menu::GAMES.about.into(),
        };
        let (width, height) = canvas.size();
        let (picture, surface) = posters::poster(item.map(|item| item.activity), canvas.look);
        canvas.within((0, 0), (width, height - 3), |frame| {
            frame.fill(surface);
            frame.put_centred((height - 3).saturating_sub(picture.len()).div_ceil(2), &picture);
        });
        canvas.put_prose(height - 3, [paint(ink::STRONG, caption)]);
    }
}

impl Scene for MainMenu {
    fn title(&self) -> Title {
        let waiting = self.unfinished.as_ref().map(|_| "a game waits to be resumed".to_string());
        let typing = self.picker.typing(40).map(|typing| typing.to_string());
        Title { name: String::new(), status: typing.or(waiting).unwrap_or_default() }
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::label("Arrows", "or type to choose"),
            Key::new("Enter", "open", Input::Enter),
            Key::new("Q", "quit", Input::Escape),
        ]
    }

    fn rules(&self) -> String {
        "Click an item, or move to it with the arrow keys or by typing its number or name, and press Enter. The keys at the bottom can be clicked too.\n\
         For a deck or an alphabet of your own, start a game by name: parlour genie --deck FILE --screen. For a screen reader, run: parlour --no-art"
            .into()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (width, height) = canvas.size();
        // The two heights hold the name, the items and the entry to resume a game, with no row to spare.
        let rows_per_item = if height >= 33 { 2 } else { 1 };
        canvas.within_centre(
            (width.min(110), if rows_per_item == 2 { 32 } else { 20 }),
            |canvas| {
                let (width, height) = canvas.size();
                self.draw_menu(canvas, rows_per_item);
                canvas.within((MENU_WIDTH + 2, 0), (width - MENU_WIDTH - 3, height), |canvas| {
                    self.draw_poster(canvas)
                });
            },
        );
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

    fn refresh(&mut self) {
        let unfinished = self.context.home.unfinished();
        self.unfinished = unfinished.latest;
        self.damage = unfinished.errors.first().map(|error| format!("{error:#}"));
        self.picker.cursor = self.picker.cursor.min(self.menu().len() - 1);
    }
}
