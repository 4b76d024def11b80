//! Drawing the face of a playing card.

use super::suits::shape;
use super::{Line, Look, ink, paint, paragraph, spans};
use anstyle::Style;
use parlour_games::genie::{Card, Deck};

/// The columns inside a card's outline.
const INSIDE_WIDTH: usize = 13;

fn suit_ink(deck: &Deck, suit: usize) -> Style {
    if shape(deck, suit).is_some_and(|shape| shape.is_red) { ink::RED_SUIT } else { ink::PLAIN }
}

/// A suit's glyph, or nothing if it has none that `look` allows.
fn glyph(deck: &Deck, suit: usize, look: Look) -> &str {
    deck.glyph(suit).filter(|glyph| !look.ascii || glyph.is_ascii()).unwrap_or_default()
}

/// A suit's name with its glyph: `hearts ♥`.
pub fn suit_title(deck: &Deck, suit: usize, look: Look) -> Line {
    let name = deck.suits()[suit].name.as_str();
    match glyph(deck, suit, look) {
        "" => name.into(),
        glyph => spans![name, " ", paint(suit_ink(deck, suit), glyph)],
    }
}

/// The four rows in the middle of a card: the suit's shape, or else its glyph and name.
fn emblem(deck: &Deck, suit: usize, look: Look) -> Vec<String> {
    if let Some(shape) = shape(deck, suit) {
        return look.pick(shape.blocks, shape.ascii).map(String::from).into();
    }
    let mut rows = vec![glyph(deck, suit, look).to_string()];
    rows.extend(
        paragraph(&deck.suits()[suit].name, INSIDE_WIDTH).iter().take(3).map(Line::to_string),
    );
    if rows.len() < 4 {
        rows.insert(0, String::new());
    }
    rows.resize(4, String::new());
    rows
}

/// The picture of a card in outline: 8 rows, all of one width.
pub fn face(deck: &Deck, card: Card, look: Look) -> Vec<Line> {
    outlined(inside(deck, card.suit, Some(card.value), look), ink::PLAIN, look)
}

/// What is inside the outline of a card, whose value may be unknown.
pub fn inside(deck: &Deck, suit: usize, value: Option<usize>, look: Look) -> Vec<Line> {
    let emblem = emblem(deck, suit, look).into_iter().map(|row| paint(suit_ink(deck, suit), row));
    between_corners(emblem.collect(), corner(deck, suit, value, look), INSIDE_WIDTH)
}

/// The face of a card that is filled in with colour. It has no outline, so it is larger than
/// [`inside`] by a row or a column on each side.
pub fn solid(deck: &Deck, suit: usize, value: Option<usize>, look: Look) -> Vec<Line> {
    let emblem = match shape(deck, suit) {
        Some(shape) => {
            let fill = ink::on(ink::WHITE, if shape.is_red { 196 } else { ink::BLACK });
            let cell = |cell| paint(if cell == '#' { fill } else { ink::PLAIN }, " ");
            shape.cells.map(|row| row.chars().map(cell).collect()).into()
        }
        None => {
            let rows = emblem(deck, suit, look).into_iter().map(Line::from);
            [vec![Line::default()], rows.collect(), vec![Line::default()]].concat()
        }
    };
    between_corners(emblem, corner(deck, suit, value, look), INSIDE_WIDTH + 2)
}

fn corner(deck: &Deck, suit: usize, value: Option<usize>, look: Look) -> Line {
    let label = value.map_or("?", |value| &deck.values()[value].label);
    let corner = format!("{label}{}", glyph(deck, suit, look));
    paint(suit_ink(deck, suit).bold(), corner)
}

fn between_corners(emblem: Vec<Line>, corner: Line, least_width: usize) -> Vec<Line> {
    let width =
        emblem.iter().map(Line::width).fold(least_width.max(corner.width() + 2), usize::max);
    let mut rows = vec![spans![" ", corner.clone()].padded(width)];
    rows.extend(emblem.into_iter().map(|row| row.centred(width)));
    rows.push(spans![corner, " "].right_aligned(width));
    rows
}

/// Puts a card's outline around `rows`, which are all of one width.
pub fn outlined(rows: Vec<Line>, style: Style, look: Look) -> Vec<Line> {
    let [top_left, top_right, bottom_left, bottom_right, across, down] =
        look.pick(["╭", "╮", "╰", "╯", "─", "│"], [".", ".", "'", "'", "-", "|"]);
    let rule = across.repeat(rows.first().map_or(0, Line::width));
    let mut picture = vec![paint(style, format!("{top_left}{rule}{top_right}"))];
    picture.extend(rows.into_iter().map(|row| spans![paint(style, down), row, paint(style, down)]));
    picture.push(paint(style, format!("{bottom_left}{rule}{bottom_right}")));
    picture
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_a_rectangle_in_any_script() {
        let odd = "suits: 红桃 (🐉), a very long name for a suit of cards, x\nvalues: 1, 王 (大王大王大王大王)";
        for deck in [Deck::standard(), Deck::parse(odd).unwrap()] {
            for (suit, value) in (0..deck.suits().len()).zip([0, 1].into_iter().cycle()) {
                for ascii in [false, true] {
                    let picture =
                        face(&deck, Card { suit, value }, Look { colour: true, ascii, art: true });
                    assert_eq!(picture.len(), 8);
                    assert!(picture.iter().all(|row| row.width() == picture[0].width()));
                }
            }
        }
    }
}
