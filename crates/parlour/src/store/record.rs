//! The player's record: one line for each finished game, only ever added to.
//!
//! A line is `1 ID GAME RULES won|lost TURNS HINTS PAR`, with tabs between. The 1 is its version.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// A finished game.
#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    pub id: &'a str,
    pub game: &'a str,
    pub rules: &'a str,
    pub won: bool,
    pub turns: u32,
    pub hints: u32,
    pub par: Option<f64>,
}

impl<'a> Entry<'a> {
    /// Reads a line of version 1.
    pub fn parse(line: &'a str) -> Option<Self> {
        let mut cells = line.trim_end().split('\t');
        let mut next = || cells.next();
        next().filter(|&version| version == "1")?;
        Some(Self {
            id: next()?,
            game: next()?,
            rules: next()?,
            won: next().filter(|outcome| ["won", "lost"].contains(outcome))? == "won",
            turns: next()?.parse().ok()?,
            hints: next()?.parse().ok()?,
            par: next()?.parse().ok().filter(|par: &f64| par.is_finite()),
        })
    }

    /// Adds this game to the record in `path`, unless it is there already.
    pub fn append_to(&self, path: &Path) -> io::Result<()> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        // Where there are no locks, a single append is still whole.
        let _ = file.lock();
        let mut earlier = Vec::new();
        let length = file.metadata()?.len();
        (&file).take(length).read_to_end(&mut earlier)?;
        let Self { id, game, rules, won, turns, hints, par } = self;
        if memchr::memmem::find(&earlier, format!("\t{id}\t").as_bytes()).is_some() {
            return Ok(());
        }
        let start = if earlier.last().is_some_and(|&last| last != b'\n') { "\n" } else { "" };
        let (outcome, par) =
            (if *won { "won" } else { "lost" }, par.map_or("-".into(), |par| format!("{par:.4}")));
        let line = format!("{start}1\t{id}\t{game}\t{rules}\t{outcome}\t{turns}\t{hints}\t{par}\n");
        // A full disk must not leave half a line.
        file.write_all(line.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
    }
}
