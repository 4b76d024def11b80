//! The games and the parlour: choosing a front end, and setting it up.

use super::Exit;
use crate::cli::{FrontFlags, GameFlags, PlayFlags, ResumeArgs};
use crate::deal::Origin;
use crate::dialog::{self, Console, Dialog};
use crate::printer::{Printer, aside};
use crate::screen::{self, Staged};
use crate::sitting::{Held, Seat, Sitting};
use crate::store::atomic::is_same_place;
use crate::store::home::Home;
use crate::store::save::with_game;
use anyhow::{Context, Result, ensure};
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;

/// `parlour` with no command. `lines` asks for the line dialog.
pub fn menu(flags: &PlayFlags, lines: bool, out: &mut Printer) -> Result<Exit> {
    let seat = seat(flags.reveal);
    if !lines && out.look.art && flags.transcript.is_none() && can_fill_the_screen(&seat) {
        return screen::parlour(&seat, flags.seed.clone(), out.look);
    }
    dialog::finish(dialog::parlour(
        &mut console(flags.transcript.as_deref(), &[], out)?,
        &seat,
        flags.seed.as_deref(),
    ))
}

/// One game that has been dealt, perhaps from the file `deck`.
pub fn game<G: Dialog + Staged>(
    dealt: (G, Origin),
    GameFlags { play: flags, front, save }: &GameFlags,
    deck: Option<&Path>,
    out: &mut Printer,
) -> Result<Exit> {
    let transcript = flags.transcript.as_deref();
    check_front(front, transcript, out)?;
    let mut sitting = Sitting::new(&seat(flags.reveal), dealt)?;
    if let Some(path) = save {
        ensure!(
            !transcript.is_some_and(|it| is_same_place(it, path)),
            "--save and --transcript name the same file"
        );
        sitting.save_as(path)?;
    }
    sit(sitting, front, transcript, &[deck, save.as_deref()], out)
}

/// `parlour resume`.
pub fn resume(args: &ResumeArgs, out: &mut Printer) -> Result<Exit> {
    check_front(&args.front, args.transcript.as_deref(), out)?;
    let seat = seat(false);
    let path = match &args.file {
        Some(path) => path.clone(),
        None => {
            let (latest, faults) = seat.home.unfinished();
            faults.iter().for_each(|fault| aside(&format!("parlour: {fault:#}")));
            latest.context("there is no unfinished game to resume")?.0
        }
    };
    let (held, save) = Held::resume(&path)?;
    with_game!(save.game, game => {
        let sitting = Sitting::resumed(&seat, Some(held), save.label, game);
        sit(sitting, &args.front, args.transcript.as_deref(), &[Some(&path)], out)
    })
}

fn check_front(front: &FrontFlags, transcript: Option<&Path>, out: &Printer) -> Result<()> {
    ensure!(
        !front.screen || out.look.art,
        "--no-art is for the line dialog, so it cannot be used with --screen"
    );
    ensure!(
        !front.screen || transcript.is_none(),
        "--screen has no dialog for --transcript to hold; use --save, then replay"
    );
    Ok(())
}

/// Plays a game in the front end that is wanted and possible. The game uses the files `inputs`.
fn sit<G: Dialog + Staged>(
    sitting: Sitting<G>,
    front: &FrontFlags,
    transcript: Option<&Path>,
    inputs: &[Option<&Path>],
    out: &mut Printer,
) -> Result<Exit> {
    if front.screen && can_fill_the_screen(&sitting.seat) {
        return screen::game(sitting, out.look);
    }
    dialog::finish(dialog::play(&mut console(transcript, inputs, out)?, sitting))
}

fn seat(reveal: bool) -> Seat {
    Seat {
        home: Rc::new(Home::find()),
        at_terminal: io::stdin().is_terminal() && io::stdout().is_terminal(),
        reveal,
    }
}

fn can_fill_the_screen(seat: &Seat) -> bool {
    seat.at_terminal
        && std::env::var_os("TERM").map_or(cfg!(windows), |term| !term.is_empty() && term != "dumb")
}

fn console<'a>(
    transcript: Option<&Path>,
    inputs: &[Option<&Path>],
    out: &'a mut Printer,
) -> Result<Console<'a>> {
    if let Some(path) = transcript {
        out.keep_transcript(
            open_transcript(path, inputs)
                .with_context(|| format!("--transcript {}", path.display()))?,
        );
    }
    Ok(Console::stdin(out))
}

/// Opens a transcript for appending, unless the game also reads that file.
fn open_transcript(path: &Path, inputs: &[Option<&Path>]) -> Result<File> {
    if let Some(file) = path.is_file().then(|| Handle::from_path(path).ok()).flatten() {
        let named = inputs.iter().flatten().filter(|input| input.is_file()).map(Handle::from_path);
        ensure!(
            named.chain([Handle::stdin()]).flatten().all(|input| input != file),
            "that file is also an input"
        );
    }
    Ok(File::options().append(true).create(true).open(path)?)
}
