//! Numbers several rows high, drawn as a seven-segment display would show them.

use super::Look;

// The strokes of a digit, as bits.
const TOP: u8 = 0b100_0000;
const MIDDLE: u8 = 0b010_0000;
const BOTTOM: u8 = 0b001_0000;
const UPPER_LEFT: u8 = 0b000_1000;
const UPPER_RIGHT: u8 = 0b000_0100;
const LOWER_LEFT: u8 = 0b000_0010;
const LOWER_RIGHT: u8 = 0b000_0001;

/// The strokes of each digit from 0 to 9.
const STROKES: [u8; 10] = [
    0b101_1111, 0b000_0101, 0b111_0110, 0b111_0101, 0b010_1101, 0b111_1001, 0b111_1011, 0b100_0101,
    0b111_1111, 0b111_1101,
];

const LEAST_HEIGHT: usize = 3;
const MOST_HEIGHT: usize = 7;

/// Row `y` of a `digit` that fills `width` and an odd `height`.
fn digit_row(digit: usize, y: usize, width: usize, height: usize, look: Look) -> String {
    let has = |stroke: u8| STROKES[digit] & stroke != 0;
    let (middle, bottom) = (height / 2, height - 1);
    let runs_across =
        (y == 0 && has(TOP)) || (y == middle && has(MIDDLE)) || (y == bottom && has(BOTTOM));
    // A digit of one column, which can only be a 1, is drawn with its right strokes.
    let runs_down_from = |x: usize, y: usize| {
        let (left, right) =
            if y < middle { (UPPER_LEFT, UPPER_RIGHT) } else { (LOWER_LEFT, LOWER_RIGHT) };
        y < bottom && if x == width - 1 { has(right) } else { x == 0 && has(left) }
    };
    let character = |x: usize| {
        let (up, down) = (y > 0 && runs_down_from(x, y - 1), runs_down_from(x, y));
        let (left, right) = (runs_across && x > 0, runs_across && x + 1 < width);
        // The characters are listed by the directions in which lines leave them, read as four bits.
        let index = 8 * usize::from(up)
            + 4 * usize::from(down)
            + 2 * usize::from(left)
            + usize::from(right);
        look.pick(" ╺╸━╻┏┓┳╹┗┛┻┃┣┫╋", " ---|+++|+++|+++").chars().nth(index).unwrap_or(' ')
    };
    (0..width).map(character).collect()
}

/// The rows of `number`, as large as fits in the room that is given, unless that is too small.
pub fn large(
    number: u8,
    (room_width, room_height): (usize, usize),
    look: Look,
) -> Option<Vec<String>> {
    if room_height < LEAST_HEIGHT {
        return None;
    }
    // The height is odd, so that there is a middle row.
    let height = (room_height - usize::from(room_height.is_multiple_of(2))).min(MOST_HEIGHT);
    let gap = if height == MOST_HEIGHT { " " } else { "" };
    let digits: Vec<usize> =
        number.to_string().bytes().map(|byte| usize::from(byte - b'0')).collect();
    let row = |y: usize, digit_width: usize| {
        let slice = |&digit: &usize| {
            digit_row(digit, y, if digit == 1 { 1 } else { digit_width }, height, look)
        };
        digits.iter().map(slice).collect::<Vec<_>>().join(gap)
    };
    let mut digit_widths = (3..=height.max(4)).rev();
    let digit_width = digit_widths.find(|&width| row(0, width).chars().count() <= room_width)?;
    Some((0..height).map(|y| row(y, digit_width)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_digit() {
        let look = Look { ascii: false, ..Look::PLAIN };
        let digits: Vec<_> = (0..10).map(|digit| large(digit, (3, 3), look).unwrap()).collect();
        let rows =
            [0, 1, 2].map(|y| digits.iter().map(|rows| rows[y].as_str()).collect::<String>());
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
