//! The genie and his lamp.

use super::{Line, Look, ink, paint};
use anstyle::{Ansi256Color, Style};
pub use parlour_play::words::genie::Mood;

/// The columns that he takes.
pub const WIDTH: usize = 22;

/// One letter a pixel, and two pixels a character. His face goes in at the gap.
#[rustfmt::skip]
const PIXELS: [&[&str]; 2] = [&[
    "...........FF.........",
    "..........FF..........",
    ".......TTTFFTTT.......",
    "......TTtTJJTtTT......",
    ".....TTtTGJJGTtTT.....",
    ".....tttttGGttttt.....",
    "......SSSSSSSSSS......",
], &[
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
]];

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

/// For when there is no colour, or only ASCII. `EEE` stands for his eyes and `MMM` for his mouth.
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

fn colour(pixel: u8) -> Option<Ansi256Color> {
    let (letters, colours) =
        (b"FTtJGgYSsVKW", [203, 134, 91, 160, 214, 172, 229, 75, 32, 161, 16, 231]);
    letters.iter().position(|&letter| letter == pixel).map(|at| Ansi256Color(colours[at]))
}

/// The genie, 17 rows high.
pub fn picture(mood: Mood, look: Look) -> Vec<Line> {
    if !look.is_solid() {
        let (eyes, mouth) = [("o -", r"\__"), ("^ ^", r"\_/"), ("O O", " o ")][mood as usize];
        let drawing = DRAWING.replace("EEE", eyes).replace("MMM", mouth);
        let rows = drawing.lines().skip(1).enumerate();
        return rows
            .map(|(row, text)| {
                paint(if row < 12 { ink::ACCENT } else { ink::GOLD }, text).padded(WIDTH)
            })
            .collect();
    }
    let cell = |(upper, lower): (u8, u8)| match (colour(upper), colour(lower)) {
        (upper, lower) if upper == lower => {
            paint(Style::new().bg_color(lower.map(Into::into)), " ")
        }
        (None, lower) => paint(Style::new().fg_color(lower.map(Into::into)), "▄"),
        (Some(upper), lower) => {
            paint(Style::new().fg_color(Some(upper.into())).bg_color(lower.map(Into::into)), "▀")
        }
    };
    let pixels = [PIXELS[0], &FACES[mood as usize], PIXELS[1]].concat();
    pixels
        .chunks_exact(2)
        .map(|rows| rows[0].bytes().zip(rows[1].bytes()).map(cell).collect())
        .collect()
}
