//! Numbers several rows high, drawn as a seven-segment display would show them.

use super::Look;

/// For each digit, a bit for each stroke: the top, middle and bottom; the upper left and right; the
/// lower left and right.
const STROKES: [u8; 10] = [
    0b101_1111, 0b000_0101, 0b111_0110, 0b111_0101, 0b010_1101, 0b111_1001, 0b111_1011, 0b100_0101,
    0b111_1111, 0b111_1101,
];

/// The character at a place in a digit that fills `width` and an odd `height`.
fn character(
    digit: usize,
    (x, y): (usize, usize),
    (width, height): (usize, usize),
    look: Look,
) -> char {
    let has = |stroke: usize| STROKES[digit] >> (6 - stroke) & 1 == 1;
    let middle = height / 2;
    let is_across = y.is_multiple_of(middle) && has(y / middle);
    let side = [width - 1, 0].iter().position(|&side| side == x).map(|side| 1 - side);
    let runs_down =
        |y: usize| y + 1 < height && side.is_some_and(|it| has(3 + y / middle * 2 + it));
    let arms =
        [y > 0 && runs_down(y - 1), runs_down(y), is_across && x > 0, is_across && x + 1 < width];
    let arms = arms.into_iter().fold(0, |arms, arm| 2 * arms + usize::from(arm));
    look.pick(" ╺╸━╻┏┓┳╹┗┛┻┃┣┫╋", " ---|+++|+++|+++").chars().nth(arms).unwrap_or(' ')
}

/// The rows of `number`, as large as fits in `room`, unless that is too small.
pub fn large(number: u8, room: (usize, usize), look: Look) -> Option<Vec<String>> {
    let digits = Vec::from_iter(number.to_string().bytes().map(|it| usize::from(it - b'0')));
    let height = Some(room.1.saturating_sub(1) | 1).filter(|&height| height >= 3)?.min(7);
    let gap = if height > 5 { " " } else { "" };
    let rows = |width: usize| {
        let slice = |&digit: &usize, y| {
            let width = if digit == 1 { 1 } else { width };
            String::from_iter((0..width).map(|x| character(digit, (x, y), (width, height), look)))
        };
        let row = |y| Vec::from_iter(digits.iter().map(|digit| slice(digit, y))).join(gap);
        Vec::from_iter((0..height).map(row))
    };
    (3..=height.max(4)).rev().map(rows).find(|rows| rows[0].chars().count() <= room.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_digit() {
        let look = Look { ascii: false, ..Look::PLAIN };
        let digits = Vec::from_iter((0..10).map(|digit| large(digit, (3, 3), look).unwrap()));
        let rows = [0, 1, 2].map(|y| String::from_iter(digits.iter().map(|it| it[y].as_str())));
        assert_eq!(
            rows,
            [
                "┏━┓╻╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓",
                "┃ ┃┃┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
                "┗━┛╹┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛"
            ]
        );
        assert_eq!(large(23, (5, 3), look), None);
    }
}
