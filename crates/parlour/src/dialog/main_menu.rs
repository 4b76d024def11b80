//! The main menu as a dialog, and the items in it that are not games.

use super::assist::assist;
use super::console::{Console, Question, Stop, is_yes, title};
use super::game::play;
use super::menu;
use crate::art::{Line, Look, ink, paint, pairing, spans};
use crate::context::PlayContext;
use crate::kept_game::KeptGame;
use crate::layout::PROSE_WIDTH;
use crate::printer::Printer;
use crate::system;
use parlour_games::mastermind::{Codes, Table};
use parlour_games::{Invalid, fold_case};
use parlour_play::assist::Assistant;
use parlour_play::deal::Origin;
use parlour_play::menu::{Activity, MENU, MenuItem, choices, usual_codes};
use parlour_play::study::{Answers, RowFormat, ScoreExplanation, write_rows};
use parlour_play::with_game;
use parlour_play::words::FAREWELL;
use std::fs::File;
use std::io::{self, Write};

/// Offers everything until the player quits. Each item returns here.
pub fn main_menu(
    console: &mut Console,
    context: &PlayContext,
    seed: Option<&str>,
) -> Result<(), Stop> {
    if context.at_terminal && context.home.unfinished().latest.is_some() {
        console.out.say("You have an unfinished game. To go on with it, run: parlour resume")?;
    }
    let entry = |index: usize| {
        let MenuItem { name, about, .. } = MENU[index];
        spans![Line::from(name).padded(28), paint(ink::FAINT, about)]
    };
    loop {
        let help = "Answer with a number, a name, or the start of a name. For other sizes and \
                    rules, run: parlour --help";
        let above = [vec![title("Parlour")], menu::rows(&choices(), entry)].concat();
        let question = Question { above, prompt: "What shall it be?", help };
        match console.ask(&question, |answer| menu::pick(&choices(), answer)) {
            Ok(Some(index)) => {
                open(console, MENU[index].activity, context, seed).or_else(Stop::unless_quit)?
            }
            Ok(None) | Err(Stop::Quit | Stop::EndOfInput) => {
                return Ok(console.out.say(FAREWELL)?);
            }
            Err(failure) => return Err(failure),
        }
        console.out.say("")?;
    }
}

fn open(
    console: &mut Console,
    activity: Activity,
    context: &PlayContext,
    seed: Option<&str>,
) -> Result<(), Stop> {
    let codes = usual_codes();
    let origin = system::origin(seed)?;
    match activity {
        Activity::Play(game) => with_game!(game.settings().deal(&origin)?, game => {
            play(console, KeptGame::new(context, game, &origin)?)
        }),
        Activity::Table => {
            let table = ask_table(console, &codes, &origin)?;
            print_table(console.out, &codes, table)?;
            offer_file(console, &codes, table)
        }
        Activity::Answers => {
            let table = ask_table(console, &codes, &origin)?;
            Ok(console.out.report(&Answers::new(codes, table).report())?)
        }
        Activity::Score => explain_score(console, &codes),
        Activity::Assist => assist(console, &mut Assistant::usual(context.kernel)?),
        Activity::Record => {
            Ok(console.out.say_all(context.record_page(PROSE_WIDTH, console.out.look)?)?)
        }
        Activity::Daily => play(console, KeptGame::daily(context, system::now().day, None)?),
    }
}

fn ask_table(console: &mut Console, codes: &Codes, origin: &Origin) -> Result<Table, Stop> {
    let picked = origin.code(codes)?;
    let help = "Type four digits, such as 0120, or nothing to have a code picked for you.";
    let question = Question::new("Which code? (Enter picks one)", help);
    let read = |answer: &str| if answer.is_empty() { Ok(picked) } else { codes.parse(answer) };
    let code = console.ask(&question, read)?;
    Ok(Table::new(codes.size(), code)?)
}

fn print_table(out: &mut Printer, codes: &Codes, table: Table) -> io::Result<()> {
    write_rows(out, codes, table, RowFormat::Text)?;
    out.say("")?;
    out.report(&Answers::new(*codes, table).report())?;
    out.flush()
}

/// Writes the table to a new file, if the player wants it. No file is ever replaced.
fn offer_file(console: &mut Console, codes: &Codes, table: Table) -> Result<(), Stop> {
    let help = "Answer y to keep the table and its answer key in a new text file.";
    if !console.ask(&Question::new("Write the table to a file? (y/n)", help), is_yes)? {
        return Ok(());
    }
    let question = Question::new("File name:", "Name a file that does not exist yet.");
    let name = console.ask(&question, |name| {
        if fold_case(name).is_empty() {
            return Err(Invalid::new("nothing was typed"));
        }
        let written = File::create_new(name)
            .and_then(|file| print_table(&mut Printer::new(file, Look::PLAIN), codes, table));
        written.map_err(|error| Invalid::new(format!("cannot write {name}: {error}")))?;
        Ok(name.to_string())
    })?;
    Ok(console.out.say(format!("The table is in {name}."))?)
}

fn explain_score(console: &mut Console, codes: &Codes) -> Result<(), Stop> {
    let help = "Type four digits, such as 0120.";
    let code = console.ask(&Question::new("The code:", help), |answer| codes.parse(answer))?;
    let guess = console.ask(&Question::new("The guess:", help), |answer| codes.parse(answer))?;
    let explanation = ScoreExplanation::new(*codes, code, guess);
    console.out.say(explanation.verdict())?;
    Ok(console.out.say_all(pairing::draw(&explanation.diagram(), console.out.look))?)
}
