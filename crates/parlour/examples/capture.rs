//! Takes pictures of the real program in a pseudo-terminal, as SVG.
//!
//! `cargo run --example capture` redoes the manual's picture, `docs/parlour.svg`.
//! `cargo run --example capture -- FOLDER [FLAGS]` puts a sheet of every screen there, light and dark.

#[path = "../tests/pty/mod.rs"]
mod pty;

use anyhow::Result;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// Set for the copy of this program that acts as Parlour.
const BE_PARLOUR: &str = "CAPTURE_SUBJECT";
const CELL: (usize, usize) = (10, 20);
const SCREEN: (u16, u16) = (80, 24);
/// The text and background of a dark terminal and of a light one.
const THEMES: [(&str, [&str; 2]); 2] =
    [("dark", ["#d8d8d8", "#16161d"]), ("light", ["#202020", "#fdfdf8"])];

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

/// One of xterm's 256 colours, from 16 up.
fn colour(colour: vt100::Color) -> Option<String> {
    let vt100::Color::Idx(index @ 16..) = colour else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// The part of a cell that a block character fills, in halves: left, top, width and height.
fn block(text: &str) -> Option<[usize; 4]> {
    let shapes = [
        [0, 0, 2, 2],
        [0, 0, 2, 1],
        [0, 1, 2, 1],
        [0, 0, 1, 2],
        [1, 0, 1, 2],
        [0, 0, 1, 1],
        [1, 0, 1, 1],
        [0, 1, 1, 1],
        [1, 1, 1, 1],
    ];
    ["█", "▀", "▄", "▌", "▐", "▘", "▝", "▖", "▗"]
        .iter()
        .position(|&it| it == text)
        .map(|index| shapes[index])
}

/// A screen as SVG elements. Areas of one colour share a path, which keeps the file small.
fn draw(screen: &vt100::Screen, [text, background]: [&str; 2]) -> String {
    let (rows, columns) = screen.size();
    let (mut layers, mut letters) =
        ([(); 2].map(|()| std::collections::BTreeMap::<String, String>::new()), String::new());
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else { continue };
        let (x, y) = (usize::from(column) * CELL.0, usize::from(row) * CELL.1);
        let mut fill = |layer: usize, colour: String, [left, top, width, height]: [usize; 4]| {
            let (x, y, width) = (x + left * CELL.0 / 2, y + top * CELL.1 / 2, width * CELL.0 / 2);
            *layers[layer].entry(colour).or_default() +=
                &format!("M{x} {y}h{width}v{}h-{width}z", height * CELL.1 / 2);
        };
        colour(cell.bgcolor()).into_iter().for_each(|colour| fill(0, colour, [0, 0, 2, 2]));
        let (ink, shown) = (colour(cell.fgcolor()).unwrap_or(text.into()), cell.contents().trim());
        if let Some(shape) = block(shown) {
            fill(1, ink, shape);
        } else if !shown.is_empty() {
            let (weight, shown) = (
                if cell.bold() { r#" font-weight="bold""# } else { "" },
                shown.replace('&', "&amp;").replace('<', "&lt;"),
            );
            letters +=
                &format!(r#"<text x="{x}" y="{}" fill="{ink}"{weight}>{shown}</text>"#, y + 15);
        }
    }
    let paths: String = layers
        .iter()
        .flatten()
        .map(|(colour, path)| format!(r#"<path fill="{colour}" d="{path}"/>"#))
        .collect();
    format!(
        r#"<rect width="{}" height="{}" fill="{background}"/>{paths}{letters}"#,
        usize::from(columns) * CELL.0,
        usize::from(rows) * CELL.1
    )
}

fn capture(keys: &str, flags: &str, (columns, rows): (u16, u16)) -> Result<vt100::Screen> {
    let folder = tempfile::tempdir()?;
    let mut command =
        pty::command(std::env::current_exe()?, &format!("--seed tea {flags}"), folder.path());
    command.env(BE_PARLOUR, "1");
    let mut pty = pty::Pty::start(command, columns, rows);
    Ok(pty.shows("? rules").send(keys).settle(Duration::from_millis(400)).screen().clone())
}

/// Screens of one size in a grid, two abreast.
fn sheet(screens: &[vt100::Screen], theme: [&str; 2]) -> String {
    let (rows, columns) = screens[0].size();
    let (width, height) = (usize::from(columns) * CELL.0 + 12, usize::from(rows) * CELL.1 + 12);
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
        2 * width - 12,
        screens.len().div_ceil(2) * height - 12,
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
        std::fs::write(picture, sheet(&take(&SCENES[..4], "", SCREEN)?, THEMES[0].1))?;
        return Ok(ExitCode::SUCCESS);
    };
    for (size_name, screens) in [
        ("small", take(&SCENES, &flags.join(" "), SCREEN)?),
        ("large", take(&SCENES, &flags.join(" "), (160, 48))?),
    ] {
        for (name, theme) in THEMES {
            std::fs::write(
                Path::new(folder).join(format!("{size_name}-{name}.svg")),
                sheet(&screens, theme),
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
