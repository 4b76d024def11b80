//! The genie's game on the screen.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::picker::Picker;
use super::play::{GameScreen, OnScreen};
use crate::art::genie::{self, Mood};
use crate::art::tiles::{self, BACK, CHOSEN, FACE, FELT, SPENT};
use crate::art::{Line, cards, ink, paint, paragraph, spans};
use anyhow::Result;
use parlour_games::genie::{Genie, GenieView, Guess, Verdict};
use parlour_games::{Choice, Game, Invalid, Playthrough, Status};
use parlour_play::active::ActiveGame;
use parlour_play::words;
use parlour_play::words::counted;
use std::time::Instant;

const CARD: (usize, usize) = (15, 8);
const TAUNTS: [&str; 4] =
    ["Ha!", "Ho ho!", "Not even warm.", "I have waited a thousand years; I can wait."];

/// The genie, his card, and the player's choices.
pub struct GenieScreen {
    picker: Picker,
    mood: Mood,
    speech: String,
    /// When his card began to turn over.
    turned_at: Option<Instant>,
}

impl OnScreen for Genie {
    type Screen = GenieScreen;
}

impl GameScreen<Genie> for GenieScreen {
    const NAME: &'static str = "Genie";

    fn new(game: &Playthrough<Genie>) -> Self {
        let speech = match game.now().view().suit() {
            None => "Welcome! Guess my card and one wish is yours. First, which suit?",
            Some(_) => "Welcome back! You have my suit. Which value?",
        };
        Self { picker: Picker::default(), mood: Mood::Sly, speech: speech.into(), turned_at: None }
    }

    fn progress(game: &Playthrough<Genie>) -> String {
        let limit = game.now().view().tries().map(|tries| format!(" of {tries}"));
        counted(game.now().turns(), "guess") + &limit.unwrap_or_default()
    }

    fn keys() -> Vec<Key> {
        vec![("Arrows", "or type to choose", None), ("Enter", "guess", Some(Input::Enter))]
    }

    fn rules(game: &Playthrough<Genie>) -> String {
        words::genie_rules(game.now().view())
            + "\nClick a choice, or move to it with the arrow keys or by typing its label or the start of its name, and press Enter."
    }

    fn draw(&mut self, game: &Playthrough<Genie>, canvas: &mut Canvas) {
        let (width, height) = canvas.size();
        canvas.within_centre((width.min(118), height.min(28)), |canvas| {
            let ((width, height), left) = (canvas.size(), genie::WIDTH + 3);
            let mood = if game.status() == Status::Lost { Mood::Gloating } else { self.mood };
            canvas.put_all((1, 1), &genie::picture(mood, canvas.look));
            self.draw_speech(game, canvas, left, width - left - 1);
            canvas.within((left, 4), (width - left - 1, height - 4), |felt| {
                felt.fill(FELT);
                let margin = (felt.size().1 - 16) / 4;
                self.draw_cards(game, felt, margin);
                let top = CARD.1 + 1 + 2 * margin;
                if game.status() == Status::Playing {
                    felt.within((0, top), (felt.size().0, felt.size().1 - top), |grid| {
                        self.draw_choices(game.now().view(), grid)
                    });
                }
            });
        });
    }

    fn paste(&mut self, game: &Playthrough<Genie>, line: &str) -> Result<(), Invalid> {
        Choice::pick(game.now().view().menu(), line).map(|index| self.picker.move_to(index))
    }

    fn handle(&mut self, game: &mut ActiveGame<Genie>, input: Input) -> Result<()> {
        let view = game.now().view();
        let (guess, name) = match self.picker.handle(input, view.menu()) {
            None => return Ok(()),
            Some(Ok(index)) => (view.guess(index), view.menu()[index].name.clone()),
            Some(Err(why)) => {
                self.speech = format!("That is invalid: {why}.");
                return Ok(());
            }
        };
        let taunt = TAUNTS[game.now().turns() as usize % TAUNTS.len()];
        (self.mood, self.speech) = match game.play(guess)? {
            Verdict::WrongSuit => {
                (Mood::Gloating, format!("{taunt} The wrong suit: not {name}. Try again!"))
            }
            Verdict::WrongValue => {
                (Mood::Gloating, format!("{taunt} The wrong value: not the {name}. Try again!"))
            }
            Verdict::RightSuit => {
                (Mood::Amazed, format!("By my lamp, it is {name}! But which value?"))
            }
            Verdict::RightCard => (Mood::Amazed, String::new()),
        };
        let view = game.now().view();
        let untried =
            (0..view.menu().len()).find(|&index| !view.misses().contains(&view.guess(index)));
        self.picker.cursor = untried.unwrap_or(0);
        Ok(())
    }
}

impl GenieScreen {
    fn draw_speech(
        &self,
        game: &Playthrough<Genie>,
        canvas: &mut Canvas,
        left: usize,
        width: usize,
    ) {
        let card = game.now().view().deck().name(game.now().secret());
        let speech = match game.status() {
            Status::Playing => self.speech.clone(),
            Status::Won => format!(
                "Congratulations! The {card}, in {}. Your wish is granted.",
                counted(game.now().turns(), "guess")
            ),
            Status::Lost => format!("My card was the {card}. Thank you for playing!"),
        };
        let mut rows = paragraph(&speech, width - 4);
        rows.resize(2, Line::default());
        let rows = rows
            .into_iter()
            .map(|row| spans![" ", row.over(ink::STRONG)].padded(width - 2))
            .collect();
        canvas.put_all((left, 0), &cards::outlined(rows, ink::GOLD, canvas.look));
        canvas.put((left - 2, 2), &paint(ink::GOLD, canvas.look.pick("◂─┤", "<-|")));
    }

    /// His card, face down until the end, and beside it the one under the cursor.
    fn draw_cards(&mut self, game: &Playthrough<Genie>, felt: &mut Canvas, top: usize) {
        let (view, look, middle) = (game.now().view(), felt.look, felt.size().0 / 2);
        let face = |suit: usize, value: Option<usize>| {
            tiles::tile(cards::inside(view.deck(), suit, value, look), FACE, look)
        };
        if game.status() != Status::Playing {
            let secret = game.now().secret();
            let width =
                felt.turning(CARD.0, Some(*self.turned_at.get_or_insert_with(Instant::now)));
            let picture = if width < CARD.0 {
                tiles::labelled(Line::default(), (width, CARD.1), FACE, false, look)
            } else {
                face(secret.suit, Some(secret.value))
            };
            return felt.put_centred((felt.size().1 - CARD.1) / 2, &picture);
        }
        let yours = match view.guess(self.picker.cursor) {
            Guess::Suit(suit) => face(suit, None),
            Guess::Value(value) => face(view.suit().unwrap_or_default(), Some(value)),
        };
        let name = if self.picker.typed.is_empty() {
            view.menu()[self.picker.cursor].name.clone()
        } else {
            format!("{}_", self.picker.typed)
        };
        felt.put_all(
            (middle - CARD.0 - 3, top),
            &tiles::labelled("?".into(), CARD, BACK, true, look),
        );
        felt.put((middle - CARD.0 - 3, top + CARD.1), &Line::from("his card").centred(CARD.0));
        felt.put_button((middle + 3, top), &yours, Input::Enter);
        felt.put((middle - 2, top + CARD.1), &paint(ink::STRONG, name).centred(CARD.0 + 10));
    }

    /// The menu as small cards; the rows around the cursor, if they do not all fit.
    fn draw_choices(&mut self, view: &GenieView, grid: &mut Canvas) {
        let ((width, height), count) = (grid.size(), view.menu().len());
        let labels: Vec<Line> = (0..count).map(|index| choice_label(view, index)).collect();
        let tile_width = (labels.iter().map(Line::width).max().unwrap_or(0) + 4).min(width);
        let rows = count.div_ceil(width / tile_width);
        let (columns, visible) = (count.div_ceil(rows), height / 3);
        self.picker.columns = columns;
        let first_row = (self.picker.cursor / columns + 1).saturating_sub(visible);
        let (left, top) = ((width - columns * tile_width) / 2, visible.saturating_sub(rows).min(1));
        for (index, label) in
            labels.into_iter().enumerate().skip(first_row * columns).take(visible * columns)
        {
            let (is_chosen, is_tried) =
                (index == self.picker.cursor, view.misses().contains(&view.guess(index)));
            let surface = if is_chosen {
                CHOSEN
            } else if is_tried {
                SPENT
            } else {
                FACE
            };
            let label = if is_tried && !is_chosen {
                format!("({label})").into()
            } else {
                tiles::pointed(label, is_chosen, grid.look)
            };
            let at = (left + index % columns * tile_width, top + (index / columns - first_row) * 3);
            grid.put_button(
                at,
                &tiles::labelled(label, (tile_width, 3), surface, false, grid.look),
                Input::Item(index),
            );
        }
        if rows > visible {
            grid.put(
                (0, height - 1),
                &Line::from(format!("row {} of {rows} ", self.picker.cursor / columns + 1))
                    .right_aligned(width),
            );
        }
    }
}

/// A suit by name, and a value by label.
fn choice_label(view: &GenieView, index: usize) -> Line {
    let choice = &view.menu()[index];
    if view.suit().is_some() { choice.label.as_str().into() } else { choice.name.as_str().into() }
}
