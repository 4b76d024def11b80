//! The table, the answer key and the working behind a score.

use super::Failure;
use crate::blocks::{Block, Peg};
use parlour_games::mastermind::{Code, Codes, Column, Pairing, Table};
use parlour_play::link::Link;
use parlour_play::study::{Answers, RowFormat, TallyRow, Working, heading, write_rows};
use parlour_play::words::Phrase;

const ROWS_SHOWN: usize = 50;
/// A download is held in memory.
const MOST_ROWS_DOWNLOADED: u64 = 1_000_000;

fn codes_and_code(link: &Link) -> Result<(Codes, Code), Failure> {
    link.takes_only(&[&Link::RULES, &["code", "guess"]])?;
    let codes = link.rule_choice()?.codes()?;
    Ok((codes, link.code("code", &codes)?.ok_or("there is no code")?))
}

/// The page that `link` asks for.
pub fn blocks(link: &Link) -> Result<Vec<Block>, Failure> {
    let (codes, code) = codes_and_code(link)?;
    let (guess, table) = (link.code("guess", &codes)?, Table::new(codes.size(), code));
    Ok(match link.screen.as_str() {
        "table" => vec![Block::Card(rows(link, &codes, table?, guess))],
        "answers" => answer_key(&Answers::new(codes, table?)),
        _ => {
            let working = Working::new(codes, code, guess.ok_or("there is no guess")?);
            vec![Block::Card([vec![Block::Heading(working.verdict())], explain(&working)].concat())]
        }
    })
}

/// The whole table of `link` as CSV.
pub fn table_file(link: &Link) -> Result<String, Failure> {
    let ((codes, code), mut text) = (codes_and_code(link)?, Vec::new());
    if codes.size().count() > MOST_ROWS_DOWNLOADED {
        let command = link.command(&[&Link::RULES[..], &["code"]].concat(), &[]);
        return Err(format!("past {MOST_ROWS_DOWNLOADED} rows, run {command} --format csv").into());
    }
    write_rows(&mut text, &codes, Table::new(codes.size(), code)?, RowFormat::Csv)?;
    Ok(String::from_utf8(text)?)
}

/// Some rows from the guess `first` on, with links to those before and after.
fn rows(link: &Link, codes: &Codes, table: Table, first: Option<Code>) -> Vec<Block> {
    let start = codes.size().codes().take_while(|&guess| Some(guess) < first).count();
    let before = start.min(ROWS_SHOWN);
    let near = Vec::from_iter(table.rows().skip(start - before).take(before + ROWS_SHOWN + 1));
    let cells = near[before..].iter().take(ROWS_SHOWN).map(|&(guess, score)| {
        let both = [table.code(), guess].map(|code| codes.spell(code));
        let counts = Column::ALL.map(|column| column.of(score).to_string());
        both.into_iter().chain(counts).map(Phrase::from).collect()
    });
    let ends =
        [("Earlier rows", near[..before].first()), ("Later rows", near.get(before + ROWS_SHOWN))];
    let links = ends.into_iter().filter_map(|(label, row)| {
        Some((label.into(), link.clone().with("guess", codes.spell(row?.0))))
    });
    let headings = ["Code", "Guess"].into_iter().chain(Column::ALL.map(heading));
    vec![
        Block::Table(headings.map(String::from).collect(), cells.collect()),
        Block::Links(links.collect()),
    ]
}

fn answer_key(answers: &Answers) -> Vec<Block> {
    let key = [Block::Heading(answers.title().into()), Block::Prose(answers.verdict())];
    let mut blocks = vec![Block::Card([&key[..], &[tallies(&answers.tallies())]].concat())];
    blocks.extend(answers.arguments().map(|argument| {
        let (title, idea) =
            (Block::Heading(argument.title.into()), Block::Prose(argument.idea.into()));
        Block::Card(vec![title, idea, Block::List(argument.steps)])
    }));
    blocks
}

/// Expected tallies beside observed ones.
pub fn tallies(rows: &[TallyRow]) -> Block {
    let cells = |row: &TallyRow| {
        let counts = [row.count as u64, row.expected, row.observed].map(|count| count.to_string());
        let plain = [heading(row.column).into()].into_iter().chain(counts).map(Phrase::from);
        plain.chain([row.agreement()]).collect()
    };
    Block::Table(TallyRow::HEADINGS.map(String::from).into(), rows.iter().map(cells).collect())
}

/// A picture of the pairs, then a sentence for each spot of the guess.
pub fn explain(working: &Working) -> Vec<Block> {
    let right = (0..working.pairs.len()).filter(|&spot| working.pairs[spot] == Pairing::Right);
    let lettered = working.lettered_pairs().map(|(letter, spots)| (spots, Some(letter)));
    let pairs = right.map(|spot| ([spot, spot], None)).chain(lettered).collect();
    let pegs = [working.code, working.guess].map(|code| Peg::row(&working.codes, code));
    let sentences = working.sentences().into_iter().map(Block::Prose);
    [Block::Pairing(pegs, pairs)].into_iter().chain(sentences).collect()
}
