//! Cards as they lie on the felt: solid in colour, and outlined without it.

use super::ink::{self, BLACK, WHITE};
use super::{Line, Look, cards, paint, spans};
use anstyle::Style;

/// The table that cards lie on.
pub const FELT: Style = ink::on(151, 22);
/// A card's face, a card's back, and the one under the cursor.
pub const FACE: Style = ink::on(BLACK, WHITE);
pub const BACK: Style = ink::on(WHITE, 25);
pub const CHOSEN: Style = ink::on(BLACK, 220);
/// A card that is out of play.
pub const SPENT: Style = ink::on(114, 28);

/// `rows`, which are all of one width, as a card of the colours of `surface`.
pub fn tile(rows: Vec<Line>, surface: Style, look: Look) -> Vec<Line> {
    let width = rows.first().map_or(0, Line::width);
    let rows: Vec<Line> = rows.into_iter().map(|row| row.over(surface)).collect();
    if look.ascii || !look.colour {
        return cards::outlined(rows, surface, look);
    }
    let edge = Style::new().fg_color(surface.get_bg_color());
    let mut picture = vec![paint(edge, format!("▗{}▖", "▄".repeat(width)))];
    picture.extend(rows.into_iter().map(|row| spans![paint(edge, "▐"), row, paint(edge, "▌")]));
    picture.push(paint(edge, format!("▝{}▘", "▀".repeat(width))));
    picture
}

/// A card `width` by `height` with `label` in its middle, on the pattern of a back if `patterned`.
/// A card of one row has no outline.
pub fn labelled(
    label: Line,
    (width, height): (usize, usize),
    surface: Style,
    patterned: bool,
    look: Look,
) -> Vec<Line> {
    if height < 3 {
        return vec![label.centred(width - 1).over(surface)];
    }
    let (width, height) = (width.saturating_sub(2).max(label.width()), height - 2);
    let weave = |row: usize| -> String {
        let marks = look.pick(['◇', ' '], ['x', ' ']);
        (0..width).map(|column| marks[(row + column + 1) % 2]).collect()
    };
    let pattern = ink::on(68, 25).bg_color(surface.get_bg_color());
    let row = |row: usize| match row == height / 2 {
        true => label.clone().centred(width),
        false if patterned => paint(pattern, weave(row)),
        false => " ".repeat(width).into(),
    };
    tile((0..height).map(row).collect(), surface, look)
}

/// `label` between the marks that show the cursor, or between spaces.
pub fn pointed(label: impl Into<Line>, is_pointed_at: bool, look: Look) -> Line {
    let [before, after] =
        if is_pointed_at { look.pick(["▸", "◂"], [">", "<"]) } else { [" ", " "] };
    spans![before, label.into(), after]
}

/// The face of a Memory card: its value, among pips whose shape and colour help to remember it.
pub fn numbered(
    value: u8,
    is_pointed_at: bool,
    (width, height): (usize, usize),
    look: Look,
) -> Vec<Line> {
    const COLOURS: [u8; 10] = [160, 26, 28, 166, 91, 30, 162, 94, 16, 64];
    let style = ink::on(COLOURS[usize::from(value) % COLOURS.len()], WHITE).bold();
    if height <= 3 || width < 7 {
        return labelled(paint(style, format!("={value}=")), (width, height), FACE, false, look);
    }
    let pip = look.pick(["♥", "♠", "♦", "♣"], ["*", "+", "#", "o"])[usize::from(value) % 4];
    let (width, height) = (width - 2, height - 2);
    let row = |row: usize| match row {
        0 => paint(style, pip).padded(width),
        _ if row == height / 2 => {
            pointed(paint(style, value.to_string()), is_pointed_at, look).centred(width)
        }
        _ if row == height - 1 => paint(style, pip).right_aligned(width),
        _ => Line::default().padded(width),
    };
    tile((0..height).map(row).collect(), FACE, look)
}
