//! Takes pictures of the real program in a pseudo-terminal, as SVG.
//!
//! `cargo run --example capture` redoes the manual's picture, `docs/parlour.svg`.
//! `cargo run --example capture -- FOLDER [FLAGS]` puts a sheet of every screen there, light
//! and dark.

#[path = "../tests/pty/mod.rs"]
mod pty;

use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// This variable is set for the copy of this program that acts as Parlour.
const BE_PARLOUR: &str = "CAPTURE_SUBJECT";
/// The size of one character in the picture.
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
/// The space between two screens on a sheet.
const GAP: usize = 12;
/// The columns and rows of the terminals that are pictured.
const SMALL_SCREEN: (u16, u16) = (80, 24);
const LARGE_SCREEN: (u16, u16) = (160, 48);

/// The default colours of a terminal.
struct Theme {
    name: &'static str,
    text: &'static str,
    background: &'static str,
}

const DARK: Theme = Theme { name: "dark", text: "#d8d8d8", background: "#16161d" };
const LIGHT: Theme = Theme { name: "light", text: "#202020", background: "#fdfdf8" };

/// The keys that lead to each screen; the manual shows the first four.
const SCENES: [&str; 19] = [
    "",
    "1\rsp\rq\r9\rk",
    "2\r1\r19\r2\r11\r3\r17\r4\r12\r",
    "5\rrrgg\rbbyy\robyp\r\t\t\tpo",
    "1\rhe\r",
    "1\rsp\r4\r",
    "3\r0123\r4567\r5241\r",
    "3\r0123\r0000\r5241\r\r",
    "4\rrbyg\r",
    "5\r?",
    "7\r0120\r",
    "8\r01",
    "9\r0120\r0012\r",
    "10\r1 1\r",
    "\x1b[B",
    "11\r",
    "13\r",
    "3\r0123\r9999\r-95 2",
    "3\r0123\r!yq14\r",
];

/// A colour in SVG's notation, if it is one of the 240 of xterm's that no theme changes.
fn colour(colour: vt100::Color) -> Option<String> {
    let vt100::Color::Idx(index @ 16..) = colour else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// A rectangle within a cell, in halves of the cell: its left, top, width and height.
type Area = [usize; 4];

const WHOLE_CELL: Area = [0, 0, 2, 2];

/// The part of its cell that `text` fills, if it is a block character.
fn filled_area(text: &str) -> Option<Area> {
    Some(match text {
        "█" => WHOLE_CELL,
        "▀" => [0, 0, 2, 1],
        "▄" => [0, 1, 2, 1],
        "▌" => [0, 0, 1, 2],
        "▐" => [1, 0, 1, 2],
        "▘" => [0, 0, 1, 1],
        "▝" => [1, 0, 1, 1],
        "▖" => [0, 1, 1, 1],
        "▗" => [1, 1, 1, 1],
        _ => return None,
    })
}

/// The SVG path around an area of the cell whose corner is at `x` and `y`.
fn outline(x: usize, y: usize, [left, top, width, height]: Area) -> String {
    let (x, y) = (x + left * CELL_WIDTH / 2, y + top * CELL_HEIGHT / 2);
    let (width, height) = (width * CELL_WIDTH / 2, height * CELL_HEIGHT / 2);
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

/// A screen as SVG elements. Areas of one colour share a path, which keeps the file small.
fn draw(screen: &vt100::Screen, theme: &Theme) -> String {
    let (rows, columns) = screen.size();
    // Each of these holds a path for each colour.
    let mut backgrounds = BTreeMap::<String, String>::new();
    let mut blocks = BTreeMap::<String, String>::new();
    let mut letters = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else { continue };
        let (x, y) = (usize::from(column) * CELL_WIDTH, usize::from(row) * CELL_HEIGHT);
        if let Some(background) = colour(cell.bgcolor()) {
            *backgrounds.entry(background).or_default() += &outline(x, y, WHOLE_CELL);
        }
        let ink = colour(cell.fgcolor()).unwrap_or(theme.text.into());
        let text = cell.contents().trim();
        if let Some(area) = filled_area(text) {
            *blocks.entry(ink).or_default() += &outline(x, y, area);
        } else if !text.is_empty() {
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let baseline = y + 15;
            letters +=
                &format!(r#"<text x="{x}" y="{baseline}" fill="{ink}"{weight}>{text}</text>"#);
        }
    }
    let path = |(colour, path)| format!(r#"<path fill="{colour}" d="{path}"/>"#);
    let paths: String = backgrounds.iter().chain(&blocks).map(path).collect();
    format!(
        r#"<rect width="{}" height="{}" fill="{}"/>{paths}{letters}"#,
        usize::from(columns) * CELL_WIDTH,
        usize::from(rows) * CELL_HEIGHT,
        theme.background
    )
}

/// Runs Parlour with some `flags`, types the `keys`, and returns what is then on the screen.
fn capture(keys: &str, flags: &str, (columns, rows): (u16, u16)) -> Result<vt100::Screen> {
    let folder = tempfile::tempdir()?;
    let mut command =
        pty::command(std::env::current_exe()?, &format!("--seed tea {flags}"), folder.path());
    command.env(BE_PARLOUR, "1");
    let mut pty = pty::Pty::start(command, columns, rows);
    Ok(pty.shows("? rules").send(keys).settle(Duration::from_millis(400)).screen().clone())
}

/// Screens of one size in a grid, two abreast.
fn sheet(screens: &[vt100::Screen], theme: &Theme) -> String {
    let (rows, columns) = screens[0].size();
    let (width, height) =
        (usize::from(columns) * CELL_WIDTH + GAP, usize::from(rows) * CELL_HEIGHT + GAP);
    let placed = |(index, screen)| {
        format!(
            "<g transform=\"translate({} {})\">{}</g>\n",
            index % 2 * width,
            index / 2 * height,
            draw(screen, theme)
        )
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {}\" font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"16.6\" shape-rendering=\"crispEdges\">\n{}</svg>\n",
        2 * width - GAP,
        screens.len().div_ceil(2) * height - GAP,
        screens.iter().enumerate().map(placed).collect::<String>()
    )
}

/// Takes the pictures; or, in the copy that is being photographed, runs Parlour.
fn main() -> Result<ExitCode> {
    if std::env::var_os(BE_PARLOUR).is_some() {
        return Ok(parlour::run());
    }
    let args: Vec<String> = std::env::args().skip(1).collect();
    let take = |scenes: &[&str], flags: &str, size| {
        scenes.iter().map(|keys| capture(keys, flags, size)).collect::<Result<Vec<_>>>()
    };
    let Some((folder, flags)) = args.split_first() else {
        let picture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/parlour.svg");
        std::fs::write(picture, sheet(&take(&SCENES[..4], "", SMALL_SCREEN)?, &DARK))?;
        return Ok(ExitCode::SUCCESS);
    };
    for (size_name, screens) in [
        ("small", take(&SCENES, &flags.join(" "), SMALL_SCREEN)?),
        ("large", take(&SCENES, &flags.join(" "), LARGE_SCREEN)?),
    ] {
        for theme in [&DARK, &LIGHT] {
            std::fs::write(
                Path::new(folder).join(format!("{size_name}-{}.svg", theme.name)),
                sheet(&screens, theme),
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
