//! The set-up screen, where the player chooses a game and its settings.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::play::new_game;
use super::scene::{Scene, Step, Title};
use crate::art::{Line, Look, ink, paint, spans, tiles};
use crate::context::PlayContext;
use anyhow::Result;
use parlour_play::menu;
use parlour_play::setup::{Field, Setup};

const SIZE: (usize, usize) = (56, 20);
const VALUE_WIDTH: usize = 21;

/// A list of settings, with a cursor on one.
pub struct SetupScene {
    context: PlayContext,
    seed: Option<String>,
    setup: Setup,
    cursor: usize,
    /// The number that is being typed for that field.
    typed: u32,
}

impl SetupScene {
    /// It starts from the usual Mastermind.
    pub fn new(context: PlayContext, seed: Option<String>) -> Self {
        Self { context, seed, setup: Setup::default(), cursor: 0, typed: 0 }
    }

    fn field(&self) -> Field {
        self.setup.fields()[self.cursor]
    }

    /// Goes to the field's next value, and round from the last to the first.
    fn step_up(&mut self) {
        let (value, (least, most)) =
            (self.setup.get(self.field()), self.field().range().into_inner());
        self.setup.set(self.field(), if value == most { least } else { value + 1 });
    }

    /// Goes to the field's previous value, and round from the first to the last.
    fn step_down(&mut self) {
        let (value, (least, most)) =
            (self.setup.get(self.field()), self.field().range().into_inner());
        self.setup.set(self.field(), if value == least { most } else { value - 1 });
    }
}

impl Scene for SetupScene {
    fn title(&self) -> Title {
        Title::named(menu::SET_UP.name)
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::label("Arrows", "or type to change"),
            Key::new("Enter", "play", Input::Enter),
            Key::back(),
        ]
    }

    fn rules(&self) -> String {
        "Up and Down choose a setting. Left and Right change it, and so do a click on an arrow and typing a number.\n\
         Hard mode refuses a guess that contradicts a clue, at no cost. Each set of rules has its own place on your record."
            .into()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.within_centre(SIZE, |canvas| {
            let [less, more] = canvas
                .look
                .pick([" ◂ ", " ▸ "], [" < ", " > "])
                .map(|arrow| [paint(tiles::BACK, arrow)]);
            for (index, &field) in self.setup.fields().iter().enumerate() {
                let (y, is_chosen) = (1 + 2 * index, index == self.cursor);
                let name = tiles::pointed(
                    Line::from(self.setup.name_of(field)).padded(10),
                    is_chosen,
                    canvas.look,
                );
                let value = Line::from(field.words(self.setup.get(field))).centred(VALUE_WIDTH);
                let surface = if is_chosen { tiles::CHOSEN.bold() } else { ink::PLAIN };
                canvas.put_button(
                    (8, y),
                    &[spans![name, "    ", value].over(surface)],
                    Input::Row(index),
                );
                canvas.put_button((21, y), &less, Input::Spot(index));
                canvas.put_button((24 + VALUE_WIDTH, y), &more, Input::Item(index));
            }
            let play = [paint(ink::on(ink::WHITE, 28).bold(), "[ Play ]")];
            canvas.put_button((24, 13), &play, Input::Enter);
            let about = match self.setup.rules_in_words() {
                Ok(rules) => Line::from(rules),
                Err(why) => paint(ink::BAD, format!("That cannot be: {why}.")),
            };
            canvas.put_prose(15, [about]);
        });
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        let (typed, count) = (std::mem::take(&mut self.typed), self.setup.fields().len());
        if let Input::Row(index) | Input::Spot(index) | Input::Item(index) = input {
            self.cursor = index.min(count - 1);
        }
        match input {
            Input::Escape | Input::Typed('q' | 'Q') => return Ok(Step::Back),
            Input::Enter => {
                let game = new_game(&self.context, self.setup.settings(), self.seed.as_deref())?;
                return Ok(Step::Open(game));
            }
            Input::Up => self.cursor = (self.cursor + count - 1) % count,
            Input::Down | Input::Tab => self.cursor = (self.cursor + 1) % count,
            Input::Left | Input::Spot(_) => self.step_down(),
            Input::Right | Input::Item(_) | Input::Typed(' ') => self.step_up(),
            Input::Typed(digit @ '0'..='9') if self.field().is_count() => {
                // A digit that would make the number too large starts another.
                let digit = u32::from(digit) - u32::from('0');
                let longer = 10 * typed + digit;
                self.typed = if self.field().range().contains(&longer) { longer } else { digit };
                self.setup.set(self.field(), self.typed);
            }
            _ => {}
        }
        Ok(Step::Stay)
    }
}
