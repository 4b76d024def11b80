//! The colours and type styles that the terminal's text is drawn in.
//!
//! Text colours are middle tones, which read on light and dark backgrounds. Anything brighter or
//! darker brings its own background. Colour never carries meaning alone.

use anstyle::{Ansi256Color, Color, Style};
use parlour_play::words::Tone;

const fn text(colour: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(colour))))
}

/// Text of one of the 256 standard colours on another.
pub const fn on(colour: u8, background: u8) -> Style {
    text(colour).bg_color(Some(Color::Ansi256(Ansi256Color(background))))
}

/// The numbers of black and white among the 256 colours, which a terminal's theme does not change.
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = text(244);
pub const ACCENT: Style = text(32).bold();
pub const GOLD: Style = text(136).bold();
pub const GOOD: Style = text(29).bold();
pub const BAD: Style = text(167).bold();
pub const RED_SUIT: Style = text(196);

/// The style for words of some tone.
pub fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Good => GOOD,
        Tone::Partly => GOLD,
        Tone::Bad => BAD,
    }
}
