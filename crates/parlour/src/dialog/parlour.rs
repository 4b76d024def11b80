//! The main menu.

use super::console::{Console, Question, Stop};
use super::{FAREWELL, assist, menu, play, title};
use crate::art::{Line, Look, ink, paint, pairing, pegs, spans};
use crate::cli::{GenieArgs, MastermindArgs, MemoryArgs, PlayFlags, RuleFlags, TableFormat};
use crate::coach::assistant::Assistant;
use crate::commands::answers::Answers;
use crate::commands::table::write_rows;
use crate::deal::Origin;
use crate::printer::Printer;
use parlour_games::mastermind::{Codes, Feedback, Preset, Table, Turn};
use parlour_games::{Choice, Invalid, fold_case};
use parlour_solver::Heuristic;
use std::fs::File;
use std::io::{self, Write};

#[derive(Clone, Copy)]
enum Item {
    Genie,
    Memory,
    Mastermind(Preset),
    Table,
    Answers,
    Score,
    Assist,
}

/// Scripts pick items by number, so a new one goes at the end.
const ITEMS: [(Item, &str, &str); 10] = [
    (Item::Genie, "Genie", "guess the card and win a wish"),
    (Item::Memory, "Memory", "find the pairs in two rows"),
    (Item::Mastermind(Preset::Digits), "Mastermind", "break a code from 0000 to 9999"),
    (Item::Mastermind(Preset::Beginner), "Beginner", "five colours, answered spot by spot"),
    (Item::Mastermind(Preset::Classic), "Classic", "the board game, with six colours"),
    (Item::Mastermind(Preset::Bulls), "Bulls and Cows", "digits that never repeat"),
    (Item::Table, "Table", "all 10,000 guesses against one code"),
    (Item::Answers, "Answers", "how often each count comes up, and why"),
    (Item::Score, "Score", "one guess, explained"),
    (Item::Assist, "I guess your code", "think of one, and give me the scores"),
];

/// Offers everything until the player quits. Each item returns here.
pub fn parlour(console: &mut Console, flags: &PlayFlags) -> Result<(), Stop> {
    let choices: Vec<Choice> =
        ITEMS.iter().zip(1..).map(|(item, number)| Choice::new(number, item.1)).collect();
    let entry = |index: usize| {
        let (_, name, about) = ITEMS[index];
        spans![Line::from(name).padded(19), paint(ink::FAINT, about)]
    };
    loop {
        let help = "Answer with a number, a name, or the start of a name. For other sizes and \
                    rules, run: parlour --help";
        let question =
            Question { above: vec![title("Parlour")], prompt: "What shall it be?", help };
        match menu::choose(console, question, &choices, entry) {
            Ok(index) => open(console, ITEMS[index].0, flags).or_else(Stop::unless_quit)?,
            Err(Stop::Quit | Stop::EndOfInput) => return Ok(console.out.say(FAREWELL)?),
            Err(failure) => return Err(failure),
        }
        console.out.say("")?;
    }
}

fn open(console: &mut Console, item: Item, flags: &PlayFlags) -> Result<(), Stop> {
    let (reveal, flags) = (flags.reveal, flags.clone());
    let codes = Preset::Digits.rules().codes;
    match item {
        Item::Genie => {
            play(console, GenieArgs { play: flags, ..Default::default() }.deal()?, reveal)
        }
        Item::Memory => {
            play(console, MemoryArgs { play: flags, ..Default::default() }.deal()?, reveal)
        }
        Item::Mastermind(preset) => {
            let rules = RuleFlags { rules: Some(preset), ..Default::default() };
            play(
                console,
                MastermindArgs { play: flags, rules, ..Default::default() }.deal()?,
                reveal,
            )
        }
        Item::Table => {
            let table = ask_table(console, &codes, &flags)?;
            print_table(console.out, &codes, table)?;
            offer_file(console, &codes, table)
        }
        Item::Answers => {
            let table = ask_table(console, &codes, &flags)?;
            Ok(console.out.say_all(Answers::new(codes, table).lines())?)
        }
        Item::Score => explain_score(console, &codes),
        Item::Assist => {
            assist(console, &Assistant::new(codes, Heuristic::Entropy)?, &mut Vec::new())
        }
    }
}

fn ask_table(console: &mut Console, codes: &Codes, flags: &PlayFlags) -> Result<Table, Stop> {
    let picked = Origin::from_seed(flags.seed.as_deref())?.code(codes)?;
    let help = "Type four digits, such as 0120, or nothing to have a code picked for you.";
    let question = Question::new("Which code? (Enter picks one)", help);
    let code =
        console.ask(
            &question,
            |answer| if answer.is_empty() { Ok(picked) } else { codes.parse(answer) },
        )?;
    Ok(Table::new(codes.size(), code)?)
}

fn print_table(out: &mut Printer, codes: &Codes, table: Table) -> io::Result<()> {
    write_rows(out, codes, table, TableFormat::Text)?;
    out.say("")?;
    out.say_all(Answers::new(*codes, table).lines())?;
    out.flush()
}

/// Writes the table to a new file, if the player wants it. No file is ever replaced.
fn offer_file(console: &mut Console, codes: &Codes, table: Table) -> Result<(), Stop> {
    let help = "Answer y to keep the table and its answer key in a new text file.";
    if !console.confirm("Write the table to a file? (y/n)", help)? {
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
    console.out.say(pegs::verdict(Turn { guess, clue: Feedback::Counts.clue(code, guess) }))?;
    Ok(console.out.say_all(pairing::explain(codes, code, guess, console.out.look))?)
}
