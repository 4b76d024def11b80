//! Cards as they lie on the felt: solid in colour, and outlined without it.

use super::ink::{self, BLACK, WHITE};
use super::{Line, Look, cards, digits, paint, spans};
use anstyle::Style;
use parlour_games::genie::Deck;

/// The table that cards lie on.
pub const FELT: Style = ink::on(151, 22);
/// A card's face, a card's back, and the one under the cursor.
pub const FACE: Style = ink::on(BLACK, WHITE);
pub const BACK: Style = ink::on(WHITE, 25);
pub const CHOSEN: Style = ink::on(BLACK, 220);
/// A card that is out of play.
pub const SPENT: Style = ink::on(114, 28);

/// The room on a card that is given `size`. A solid one leaves its last column as a gap, and one
/// of a single row has no outline.
fn room((width, height): (usize, usize), look: Look) -> (usize, usize) {
    match look.is_solid() || height < 3 {
        true => (width.saturating_sub(1), height),
        false => (width.saturating_sub(2), height - 2),
    }
}

/// A card of `size` and the colours of `surface`, with the rows of `middle` on a `ground`.
fn tile(
    middle: &[Line],
    ground: impl Fn(usize, usize) -> Line,
    size: (usize, usize),
    surface: Style,
    look: Look,
) -> Vec<Line> {
    let (width, height) = room(size, look);
    let top = height.saturating_sub(middle.len()) / 2;
    let row = |y: usize| match y.checked_sub(top).and_then(|y| middle.get(y)) {
        Some(line) => line.clone().centred(width).over(surface),
        None => ground(y, width).padded(width).over(surface),
    };
    let rows = (0..height).map(row).collect();
    if height == size.1 { rows } else { cards::outlined(rows, surface, look) }
}

/// A plain card with `label` in its middle.
pub fn labelled(label: Line, size: (usize, usize), surface: Style, look: Look) -> Vec<Line> {
    tile(&[label], |_, _| Line::default(), size, surface, look)
}

/// As [`labelled`], on the pattern of a card's back.
pub fn back(label: Line, size: (usize, usize), surface: Style, look: Look) -> Vec<Line> {
    let (marks, pattern) = (look.pick(['◇', ' '], ['x', ' ']), ink::on(68, 25));
    let weave = |y: usize, width: usize| {
        let row = String::from_iter((0..width).map(|x| marks[(x + y + 1) % 2]));
        paint(pattern.bg_color(surface.get_bg_color()), row)
    };
    tile(&[label], weave, size, surface, look)
}

/// The face of a playing card, whose value may be unknown: 8 rows, and usually 15 columns.
pub fn playing_card(deck: &Deck, suit: usize, value: Option<usize>, look: Look) -> Vec<Line> {
    let on_face = |rows: Vec<Line>| rows.into_iter().map(|row| row.over(FACE)).collect();
    match look.is_solid() {
        true => on_face(cards::solid(deck, suit, value, look)),
        false => cards::outlined(on_face(cards::inside(deck, suit, value, look)), FACE, look),
    }
}

/// `label` between the marks that show the cursor, or between spaces.
pub fn pointed(label: impl Into<Line>, is_pointed_at: bool, look: Look) -> Line {
    let [before, after] =
        if is_pointed_at { look.pick(["▸", "◂"], [">", "<"]) } else { [" ", " "] };
    spans![before, label.into(), after]
}

/// The face of a Memory card: its value, as large as it fits. No two values share a colour but black.
pub fn numbered(value: u8, is_pointed_at: bool, size: (usize, usize), look: Look) -> Vec<Line> {
    const COLOURS: [u8; 10] = [160, 26, 28, 166, 91, 30, 162, 94, 240, 64];
    let colour = COLOURS.get(usize::from(value) - 1).copied().unwrap_or(BLACK);
    let (surface, style) = match is_pointed_at {
        true => (CHOSEN, CHOSEN.bold()),
        false => (FACE, ink::on(colour, WHITE).bold()),
    };
    let (width, height) = room(size, look);
    let large = |margin: usize| {
        digits::large(value, (width.saturating_sub(margin), height.saturating_sub(margin)), look)
    };
    let rows = large(2).or_else(|| large(0)).unwrap_or_else(|| vec![format!("={value}=")]);
    let rows = Vec::from_iter(rows.iter().map(|row| paint(style, row)));
    tile(&rows, |_, _| Line::default(), size, surface, look)
}
