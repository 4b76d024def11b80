//! The genie's game on the screen.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::picker::Picker;
use super::play::{GameScreen, OnScreen};
use super::scene::Step;
use crate::art::genie::{self, Mood};
use crate::art::tiles::{self, BACK, CHOSEN, FACE, FELT, SPENT};
use crate::art::{Line, Look, cards, ink, paint, paragraph, spans};
use anyhow::Result;
use parlour_games::genie::{Genie, GenieView, Guess};
use parlour_games::{Choice, Game, Invalid, Playthrough, Status, is_printable};
use parlour_play::active::ActiveGame;
use parlour_play::coach::genie::first_untried;
use parlour_play::menu::with_quit;
use parlour_play::words;
use parlour_play::words::genie::{LONGEST_WISH, Speech, Wish};
use std::time::Instant;

const CARD_WIDTH: usize = 15;
const CARD_HEIGHT: usize = 8;
/// The most columns for one of a deck's names while the game goes on.
const LONGEST_NAME: usize = 24;
const QUIT_WIDTH: usize = "0 Quit".len() + 4;

/// The genie, his card, and the player's choices.
pub struct GenieScreen {
    picker: Picker,
    /// What he says in place of his answer to the last guess.
    hint: Option<String>,
    /// When his card began to turn over.
    turned_at: Option<Instant>,
    wish: Wish,
    /// What has been typed of the wish.
    typed_wish: String,
}

impl OnScreen for Genie {
    type Screen = GenieScreen;
}

impl GameScreen<Genie> for GenieScreen {
    fn new(game: &ActiveGame<Genie>) -> Self {
        Self {
            picker: Picker::default(),
            hint: None,
            turned_at: None,
            wish: Wish::on_opening(game),
            typed_wish: String::new(),
        }
    }

    fn keys() -> Vec<Key> {
        vec![Key::label("Arrows", "or type"), Key::new("Enter", "guess", Input::Enter)]
    }

    fn rules(game: &Playthrough<Genie>) -> String {
        words::genie_rules(game.now().view())
            + "\nClick a choice, or move to it with the arrow keys or by typing its label or the start of its name, and press Enter. Tab gives a hint; hints are counted."
    }

    fn draw(&mut self, game: &ActiveGame<Genie>, after_a_win: &[String], canvas: &mut Canvas) {
        let (width, height) = canvas.size();
        canvas.within_centre((width.min(118), height.min(28)), |canvas| {
            let ((width, height), left) = (canvas.size(), genie::WIDTH + 3);
            let speech = match &self.hint {
                Some(hint) if game.status() == Status::Playing => {
                    Speech { mood: Mood::Sly, words: hint.clone() }
                }
                _ => words::genie::speech(game, &self.wish, |choice| name(choice).to_string()),
            };
            canvas.put_all((1, 1), &genie::picture(speech.mood, canvas.look));
            let top = draw_speech(&speech.words, canvas, left, width - left - 1);
            canvas.within((left, top), (width - left - 1, height - top), |felt| {
                felt.fill(FELT);
                match game.status() {
                    Status::Playing => self.draw_table(game.now().view(), felt),
                    _ => self.draw_ending(game, after_a_win, felt),
                }
            });
        });
    }

    fn paste(&mut self, game: &mut ActiveGame<Genie>, line: &str) -> Result<(), Invalid> {
        if self.wish.is_asked(game) {
            return self.add_to_wish(line);
        }
        Choice::pick(game.now().view().menu(), line).map(|index| self.picker.move_to(index))
    }

    fn hint(&mut self, game: &ActiveGame<Genie>, level: usize) {
        if let Some(mut hint) = game.hint(level) {
            self.picker.move_to(hint.index);
            hint.name = name(&game.now().view().menu()[hint.index]).to_string();
            self.hint = Some(hint.to_string());
        }
    }

    fn has_typed_hint(&self, game: &Genie) -> bool {
        self.picker.has_typed_hint() && game.read_move(&self.picker.typed).is_err()
    }

    fn handle(&mut self, game: &mut ActiveGame<Genie>, input: Input) -> Result<Step> {
        if self.wish.is_asked(game) {
            self.edit_wish(input)?;
            return Ok(Step::Stay);
        }
        let view = game.now().view();
        let Some(index) = self.picker.handle(input, &with_quit(view.menu())).transpose()? else {
            return Ok(Step::Stay);
        };
        if index == view.menu().len() {
            return Ok(Step::Back);
        }
        game.play(view.guess(index))?;
        self.hint = None;
        self.picker.cursor = first_untried(game.now().view());
        Ok(Step::Stay)
    }

    fn last_question(&self, game: &ActiveGame<Genie>) -> Option<Vec<Key>> {
        let meaning = if self.typed_wish.is_empty() { "keep it secret" } else { "make it" };
        let keys = vec![Key::label("Type", "your wish"), Key::new("Enter", meaning, Input::Enter)];
        self.wish.is_asked(game).then_some(keys)
    }

    fn closing_lines(_: &ActiveGame<Genie>, _: Look) -> Vec<String> {
        vec![words::FAREWELL.into()]
    }
}

fn name(choice: &Choice) -> Line {
    Line::from(choice.name.as_str()).shortened(LONGEST_NAME)
}

/// Draws what he says, and gives its height.
fn draw_speech(speech: &str, canvas: &mut Canvas, left: usize, width: usize) -> usize {
    let mut rows = paragraph(speech, width - 4);
    rows.resize(rows.len().max(2), Line::default());
    let rows = rows.into_iter().map(|row| spans![" ", row.over(ink::STRONG)].padded(width - 2));
    let bubble = cards::outlined(rows.collect(), ink::GOLD, canvas.look);
    canvas.put_all((left, 0), &bubble);
    canvas.put((left - 2, 2), &paint(ink::GOLD, canvas.look.pick("◂─┤", "<-|")));
    bubble.len()
}

impl GenieScreen {
    fn edit_wish(&mut self, input: Input) -> Result<(), Invalid> {
        match input {
            Input::Typed(letter) => self.add_to_wish(&letter.to_string())?,
            Input::Backspace => drop(self.typed_wish.pop()),
            Input::Enter => self.wish = Wish::Made(std::mem::take(&mut self.typed_wish)),
            _ => {}
        }
        Ok(())
    }

    fn add_to_wish(&mut self, text: &str) -> Result<(), Invalid> {
        if self.typed_wish.chars().count() + text.chars().count() > LONGEST_WISH {
            return Err(Invalid::new(format!("a wish's limit is {LONGEST_WISH} characters")));
        }
        self.typed_wish.extend(text.chars().filter(|&letter| is_printable(letter)));
        Ok(())
    }

    /// His card, turning over. Under it is the wish as it is typed, and then what a win is measured against.
    fn draw_ending(&mut self, game: &ActiveGame<Genie>, after_a_win: &[String], felt: &mut Canvas) {
        let caption = if self.wish.is_asked(game) {
            paint(ink::STRONG, format!("Your wish: {}_", self.typed_wish))
        } else {
            after_a_win.join(" ").into()
        };
        let game = game.now();
        let (secret, look) = (game.secret(), felt.look);
        let turned_at = *self.turned_at.get_or_insert_with(Instant::now);
        let width = felt.turning(CARD_WIDTH, Some(turned_at));
        let picture = if width < CARD_WIDTH {
            tiles::labelled(Line::default(), (width, CARD_HEIGHT), FACE, look)
        } else {
            tiles::playing_card(game.view().deck(), secret.suit, Some(secret.value), look)
        };
        let top = felt.height().saturating_sub(CARD_HEIGHT + 3) / 2;
        felt.put_centred(top, &picture);
        felt.put_prose(top + CARD_HEIGHT + 1, [caption]);
    }

    /// His card face down, beside it the one under the cursor, and below them the choices.
    fn draw_table(&mut self, view: &GenieView, felt: &mut Canvas) {
        let (look, (width, height)) = (felt.look, felt.size());
        let top = height.saturating_sub(14) / 4;
        let his = tiles::back(
            "?".into(),
            (CARD_WIDTH + usize::from(look.is_solid()), CARD_HEIGHT),
            BACK,
            look,
        );
        let draw_card = |x: usize, felt: &mut Canvas, card: &[Line], caption: Line, input| {
            felt.within((x, top), (width / 2, CARD_HEIGHT + 1), |half| {
                let left = (width / 2).saturating_sub(card[0].width()) / 2;
                half.put_button((left, 0), card, input);
                half.put_centred(CARD_HEIGHT, &[caption]);
            });
        };
        draw_card(0, felt, &his, "his card".into(), Input::Elsewhere);
        if let Some(choice) = view.menu().get(self.picker.cursor) {
            let yours = match view.guess(self.picker.cursor) {
                Guess::Suit(suit) => tiles::playing_card(view.deck(), suit, None, look),
                Guess::Value(value) => tiles::playing_card(
                    view.deck(),
                    view.suit().unwrap_or_default(),
                    Some(value),
                    look,
                ),
            };
            let yours: Vec<Line> = yours.into_iter().map(|row| row.shortened(width / 2)).collect();
            let caption = self.picker.typing(LONGEST_NAME).unwrap_or_else(|| name(choice));
            draw_card(width / 2, felt, &yours, caption.over(ink::STRONG), Input::Enter);
        }
        let top = CARD_HEIGHT + 1 + 2 * top;
        felt.within((0, top), (width, height - top), |grid| self.draw_choices(view, grid));
    }

    /// The menu as small cards, with Quit last; the rows around the cursor, if they do not all fit.
    fn draw_choices(&mut self, view: &GenieView, grid: &mut Canvas) {
        let ((width, height), count) = (grid.size(), view.menu().len() + 1);
        let label = |choice: &Choice| match view.suit() {
            Some(_) => choice.label.as_str().into(),
            None => name(choice),
        };
        let labels: Vec<Line> = view.menu().iter().map(label).collect();
        let tile_width = labels.iter().map(Line::width).max().unwrap_or(0) + 4;
        let room = width - QUIT_WIDTH.saturating_sub(tile_width);
        let columns = (room / tile_width).min(count);
        let rows = count.div_ceil(columns);
        let columns =
            if rows > 2 || view.suit().is_some() { count.div_ceil(rows) } else { columns };
        // The cards are tall if they all fit, and else flat. If even flat ones must scroll, the last
        // row is kept for saying which row the cursor is on.
        let tile_height = if 4 * rows - 1 <= height { 3 } else { 1 };
        let visible = if (tile_height + 1) * rows - 1 <= height { rows } else { (height - 1) / 2 };
        self.picker.columns = columns;
        let first = (self.picker.cursor / columns + 1).saturating_sub(visible) * columns;
        let labels = labels.into_iter().chain(["0 Quit".into()]).enumerate();
        for (index, label) in labels.skip(first).take(visible * columns) {
            let (is_chosen, is_quit) = (index == self.picker.cursor, index + 1 == count);
            let (label, surface) = if is_chosen {
                (tiles::pointed(label, true, grid.look), CHOSEN)
            } else if view.misses().contains(&view.guess(index)) {
                (spans!["(", label, ")"], SPENT)
            } else {
                (label, if is_quit { BACK } else { FACE })
            };
            let size = (if is_quit { tile_width.max(QUIT_WIDTH) } else { tile_width }, tile_height);
            let x = (room - columns * tile_width) / 2 + index % columns * tile_width;
            let at = (x, (index - first) / columns * (tile_height + 1));
            grid.put_button(
                at,
                &tiles::labelled(label, size, surface, grid.look),
                Input::Item(index),
            );
        }
        if rows > visible {
            let place = format!("row {} of {rows} ", self.picker.cursor / columns + 1);
            grid.put((0, height - 1), &Line::from(place).right_aligned(width));
        }
    }
}
