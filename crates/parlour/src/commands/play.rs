//! The commands that play a game or open the menu. Each picks a front end and sets it up.

use crate::args::{DailyArgs, FrontFlags, GameFlags, PlayFlags, ResumeArgs};
use crate::context::PlayContext;
use crate::dialog::{self, Console, Dialog};
use crate::exit::Exit;
use crate::kept_game::KeptGame;
use crate::printer::{Printer, warn};
use crate::screen::{self, OnScreen};
use crate::store::atomic::is_same_place;
use crate::store::home::Home;
use crate::store::save::LockedSave;
use crate::store::{file_kind, own_files};
use crate::system;
use anyhow::{Context, Result, ensure};
use parlour_play::any_game::AnyGame;
use parlour_play::deal::Origin;
use parlour_play::with_game;
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;

/// `parlour` with no command. `lines` asks for the line dialog.
pub fn menu(flags: &PlayFlags, lines: bool, out: &mut Printer) -> Result<Exit> {
    let context = context(flags.reveal);
    if !lines && out.look.art && flags.transcript.is_none() && can_fill_the_screen(&context) {
        screen::main_menu(&context, flags.seed.clone(), out.look)?;
    } else {
        check_transcript(flags.transcript.as_deref())?;
        let console = &mut console(flags.transcript.as_deref(), out)?;
        dialog::finish(dialog::main_menu(console, &context, flags.seed.as_deref()))?;
    }
    Ok(Exit::Done)
}

/// One game that has been dealt, perhaps from the file `deck`.
pub fn game(
    (game, origin): (AnyGame, Origin),
    flags: &GameFlags,
    deck: Option<&Path>,
    out: &mut Printer,
) -> Result<Exit> {
    let mut context = context(flags.play.reveal);
    context.deck = deck.map(|path| path.display().to_string());
    with_game!(game, game => start(KeptGame::new(&context, game, &origin)?, flags, out))
}

/// `parlour daily`.
pub fn daily(DailyArgs { date, hard, flags }: &DailyArgs, out: &mut Printer) -> Result<Exit> {
    ensure!(flags.play.seed.is_none(), "daily takes no --seed: the date decides the code");
    let day = date.unwrap_or_else(|| system::now().day);
    start(KeptGame::daily(&context(flags.play.reveal), day, Some(*hard))?, flags, out)
}

/// Plays a game that was asked for by name, as its flags say.
fn start<G: Dialog + OnScreen>(
    mut game: KeptGame<G>,
    GameFlags { play: flags, front, save }: &GameFlags,
    out: &mut Printer,
) -> Result<Exit> {
    let transcript = flags.transcript.as_deref();
    check_front(front, transcript, out)?;
    if let Some(path) = save {
        ensure!(
            !transcript.is_some_and(|transcript| is_same_place(transcript, path)),
            "--save and --transcript name the same file"
        );
        game.save_as(path)?;
    }
    play(game, front, transcript, out)
}

/// `parlour resume`.
pub fn resume(args: &ResumeArgs, out: &mut Printer) -> Result<Exit> {
    check_front(&args.front, args.transcript.as_deref(), out)?;
    let context = context(false);
    let path = match &args.file {
        Some(path) => path.clone(),
        None => {
            let unfinished = context.home.unfinished();
            for error in unfinished.errors {
                warn(&format!("parlour: {error:#}"));
            }
            unfinished.latest.context("there is no unfinished game to resume")?.path
        }
    };
    let (file, save) = LockedSave::resume(&path)?;
    with_game!(save.game, game => {
        let game = KeptGame::resumed(&context, Some(file), save.label, game);
        play(game, &args.front, args.transcript.as_deref(), out)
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
    check_transcript(transcript)
}

/// Refuses a file that a dialog must not be added to.
fn check_transcript(transcript: Option<&Path>) -> Result<()> {
    let Some(path) = transcript else { return Ok(()) };
    own_files::refuse_other_kinds("--transcript", path, file_kind::TRANSCRIPT)?;
    // A dialog that took its answers from its own transcript might never end.
    let is_the_input = path.is_file()
        && Handle::from_path(path).is_ok_and(|file| Handle::stdin().ok() == Some(file));
    ensure!(!is_the_input, "--transcript {}: that file is also an input", path.display());
    Ok(())
}

/// Plays a game in the front end that is wanted and possible.
fn play<G: Dialog + OnScreen>(
    game: KeptGame<G>,
    front: &FrontFlags,
    transcript: Option<&Path>,
    out: &mut Printer,
) -> Result<Exit> {
    if front.screen && can_fill_the_screen(&game.context) {
        screen::game(game, out.look)?;
    } else {
        dialog::finish(dialog::play(&mut console(transcript, out)?, game))?;
    }
    Ok(Exit::Done)
}

fn context(reveal: bool) -> PlayContext {
    PlayContext {
        home: Rc::new(Home::find()),
        at_terminal: io::stdin().is_terminal() && io::stdout().is_terminal(),
        reveal,
        kernel: system::kernel_for_coaching(),
        deck: None,
        join_guard: Rc::default(),
    }
}

fn can_fill_the_screen(context: &PlayContext) -> bool {
    context.at_terminal && system::has_a_screen()
}

fn console<'a>(transcript: Option<&Path>, out: &'a mut Printer) -> Result<Console<'a>> {
    if let Some(path) = transcript {
        let file = File::options().append(true).create(true).open(path);
        out.keep_transcript(file.with_context(|| format!("--transcript {}", path.display()))?);
    }
    Ok(Console::stdin(out))
}
