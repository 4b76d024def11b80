//! Drawing the genie and his lamp.

use super::{Line, Look, ink, paint};
use anstyle::{Ansi256Color, Style};
pub use parlour_play::words::genie::Mood;

/// The columns that he takes.
pub const WIDTH: usize = 22;

/// His turban. In this picture each letter is a pixel, and [`colour`] says of which colour.
#[rustfmt::skip]
const ABOVE_FACE: &[&str] = &[
    "...........FF.........",
    "..........FF..........",
    ".......TTTFFTTT.......",
    "......TTtTJJTtTT......",
    ".....TTtTGJJGTtTT.....",
    ".....tttttGGttttt.....",
    "......SSSSSSSSSS......",
];

/// His body and the lamp.
#[rustfmt::skip]
const BELOW_FACE: &[&str] = &[
    "....SSVVSSKKSSVVSS....",
    "..SSSSVVSSSKSSVVSSSS..",
    ".SSSSSVVSSSSSSVVSSSSS.",
    ".SSSsGGSSSSSSSSSSsSSS.",
    ".SSSSGGssssssssGGSSSS.",
    "..sSSSSSSSSSSSSGGSSs..",
    ".......VVVGGVVV.......",
    ".......SSSSSSSs.......",
    "......SSSSSSs.........",
    "....SSSSSs............",
    "...SSSs...............",
    "..SSs.................",
    "..Ss.......GG.........",
    "..s......gGGGGg.......",
    ".GG....GGGGGGGGGG.GGG.",
    "..GGGGGGYYGGGGGGGGg.G.",
    "...gGGGGGGGGGGGGGg.GG.",
    "......ggGGGGGGgggGG...",
    "..........gg..........",
    "........GGGGGG........",
    "......................",
];

/// His face in each [`Mood`].
#[rustfmt::skip]
const FACES: [[&str; 6]; 3] = [
    [".....SSKKSSSSSSSS.....",
     ".....SSWKSSSSWKSS.....",
     "....GSSSSSssSSSSSG....",
     "......SSSSSSSSKS......",
     "......SSSKKKKKSS......",
     ".......SSSSSSSS......."],
    [".....SSSKSSSSKSSS.....",
     ".....SSKSKSSKSKSS.....",
     "....GSSSSSssSSSSSG....",
     "......SKWWWWWWKS......",
     "......SSKJJJJKSS......",
     ".......SSKKKKSS......."],
    [".....SSWWSSSSWWSS.....",
     ".....SSWKSSSSKWSS.....",
     "....GSSSSSssSSSSSG....",
     "......SSSSKKSSSS......",
     "......SSSKJJKSSS......",
     ".......SSSKKSSS......."],
];

/// The picture for when there is no colour, or only ASCII. `EEE` stands for his eyes and `MMM`
/// for his mouth.
const DRAWING: &str = r"
          ,
       .-'|'-.
      (___O___)
      /  EEE  \
     Q    >    Q
      \  MMM  /
    .-''-.V.-''-.
   /  ___| |___  \
   \_(___===___)_/
       \     /
       (   .'
     .'  .'
    ( .-'  _
    )'  .-'-'-. .-.
   \\__/       Y  |
    '-._     _.'-'
       _)___(_";

/// The row of the [`DRAWING`] from which it is in the lamp's colour.
const FIRST_ROW_OF_LAMP: usize = 12;

/// The colour of a pixel, unless it is transparent.
fn colour(pixel: u8) -> Option<Ansi256Color> {
    Some(Ansi256Color(match pixel {
        b'F' => 203, // the feather
        b'T' => 134, // the turban
        b't' => 91,  // its folds
        b'J' => 160, // the jewel and the tongue
        b'G' => 214, // gold
        b'g' => 172, // gold in shadow
        b'Y' => 229, // the gleam on the lamp
        b'S' => 75,  // skin
        b's' => 32,  // skin in shadow
        b'V' => 161, // the vest
        b'K' => ink::BLACK,
        b'W' => ink::WHITE,
        _ => return None,
    }))
}

/// The genie, 17 rows high.
pub fn picture(mood: Mood, look: Look) -> Vec<Line> {
    if !look.is_solid() {
        let (eyes, mouth) = match mood {
            Mood::Sly => ("o -", r"\__"),
            Mood::Gloating => ("^ ^", r"\_/"),
            Mood::Amazed => ("O O", " o "),
        };
        let drawing = DRAWING.replace("EEE", eyes).replace("MMM", mouth);
        let rows = drawing.lines().skip(1).enumerate();
        return rows
            .map(|(row, text)| {
                paint(if row < FIRST_ROW_OF_LAMP { ink::ACCENT } else { ink::GOLD }, text)
                    .padded(WIDTH)
            })
            .collect();
    }
    // A character holds two pixels, one above the other.
    let cell = |(upper, lower): (u8, u8)| match (colour(upper), colour(lower)) {
        (upper, lower) if upper == lower => {
            paint(Style::new().bg_color(lower.map(Into::into)), " ")
        }
        (None, lower) => paint(Style::new().fg_color(lower.map(Into::into)), "▄"),
        (Some(upper), lower) => {
            paint(Style::new().fg_color(Some(upper.into())).bg_color(lower.map(Into::into)), "▀")
        }
    };
    let pixels = [ABOVE_FACE, &FACES[mood as usize], BELOW_FACE].concat();
    let (row_pairs, _) = pixels.as_chunks::<2>();
    let line = |[upper, lower]: &[&str; 2]| upper.bytes().zip(lower.bytes()).map(cell).collect();
    row_pairs.iter().map(line).collect()
}
