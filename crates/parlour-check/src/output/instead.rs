//! The words for an output that is something else than the table that was asked for.

use super::checker::OutputChecker;
use super::findings::Findings;
use super::recognised::{OtherRules, Recognised};
use crate::Controls;
use parlour_games::mastermind::{Codes, Preset, Rules};
use parlour_play::blocks::{Block, Hyperlink};
use parlour_play::link::Link;
use parlour_play::params::flag;
use parlour_play::settings::MastermindSettings;
use parlour_play::words::{counted, listed};

/// The most codes that are named.
const MOST_CODES: usize = 4;

/// What the output is, as a clause.
pub(super) fn account(checker: &OutputChecker, recognised: &Recognised) -> String {
    match recognised {
        Recognised::OtherRules(other) => {
            let (rules, asked) = (describe(&other.codes), describe(&checker.codes));
            format!("this is a table for {rules}, not {asked}; {}", judgement(other))
        }
        Recognised::Run(game) => {
            format!("no table found: this looks like a run of {}, which has none", game.title())
        }
        Recognised::Program => {
            "no table found: this looks like source code; run the program, and check what it prints"
                .into()
        }
    }
}

/// `5 pegs of 0 to 9`.
fn describe(codes: &Codes) -> String {
    let repeats = if codes.size().repeats() { "" } else { " without repeats" };
    format!("{} of {}{repeats}", counted(codes.size().pegs(), "peg"), codes.describe())
}

/// How the tables fare under their own rules.
fn judgement(other: &OtherRules) -> String {
    let codes = match &other.table_codes[..] {
        many if many.len() > MOST_CODES => counted(many.len(), "code"),
        few => listed(few.iter().map(|&code| other.codes.spell(code))),
    };
    let rows = format!("{} for {codes}", counted(other.rows, "row"));
    let faults = [
        (other.wrong, "wrong"),
        (other.missing, "missing"),
        (other.repeated, "repeated"),
        (other.unreadable, "unreadable"),
    ];
    let faults = faults.iter().filter(|(count, _)| *count > 0);
    match listed(faults.map(|(count, fault)| format!("{count} {fault}"))) {
        faults if faults.is_empty() => format!("by its own rules all {rows} are right"),
        faults => format!("by its own rules it has {rows}, with {faults}"),
    }
}

/// What to do next, in the ways that the user has.
pub(super) fn advice(checker: &OutputChecker, recognised: &Recognised) -> Vec<Block> {
    match (recognised, checker.controls) {
        (Recognised::OtherRules(other), _) => advice_on_rules(checker, other),
        (Recognised::Run(game), Controls::Flags) => vec![
            Block::paragraph("To have Parlour play against the program and judge it, run:"),
            Block::Command(format!("parlour grade {} YOUR-PROGRAM", game.exercise())),
        ],
        (Recognised::Run(game), Controls::Fields) => {
            let link = Link::to("grade").with("exercise", game.exercise());
            vec![
                Block::paragraph("Parlour can play against the program itself, and judge it."),
                Block::Links(vec![hyperlink("Grade the program", &link)]),
            ]
        }
        (Recognised::Program, Controls::Flags) => vec![
            Block::paragraph("To have Parlour build the program and check its table, run:"),
            Block::Command("parlour grade table YOUR-PROGRAM".into()),
        ],
        (Recognised::Program, Controls::Fields) => {
            let grade =
                |exercise| Link::to("grade").with("exercise", exercise).with("checked", "yes");
            vec![
                Block::paragraph(
                    "This is a program, not its output. Parlour can build it and check its table.",
                ),
                Block::Links(vec![
                    hyperlink("Grade its table", &grade("table")),
                    hyperlink("Grade its game too", &grade("mastermind-table")),
                    hyperlink("Grade a whole class", &Link::to("grade").with("class", "yes")),
                ]),
            ]
        }
        (_, Controls::Absent) => Vec::new(),
    }
}

fn advice_on_rules(checker: &OutputChecker, other: &OtherRules) -> Vec<Block> {
    let mut blocks = Vec::new();
    if other.is_part_of(&checker.codes) {
        blocks.push(Block::paragraph(format!(
            "If your program is meant to use {}, the table is incomplete: it should have {} rows. \
             Look at where its loops start and stop.",
            describe(&checker.codes),
            checker.codes.size().count()
        )));
    }
    let text = format!("If it is meant to use {}, check it by those rules", describe(&other.codes));
    let link = link_for(other.codes);
    match checker.controls {
        Controls::Flags => {
            let given = |key| Some(flag(&format!("--{key}"), link.text(key)?));
            let flags: Vec<String> = Link::RULES.into_iter().filter_map(given).collect();
            blocks.push(Block::paragraph(format!("{text}, with these flags:")));
            blocks.push(Block::Command(flags.join(" ")));
        }
        Controls::Fields => {
            blocks.push(Block::paragraph(format!("{text}.")));
            blocks.push(Block::Links(vec![hyperlink("Check by its own rules", &link)]));
        }
        Controls::Absent => {}
    }
    blocks
}

/// The link that checks tables of `codes`. It names even the usual rules, as a link with none means
/// those that were last used.
fn link_for(codes: Codes) -> Link {
    let rules = Rules { codes, ..Preset::Digits.rules() };
    let params = MastermindSettings::new(rules, false).to_params();
    let values = Link::RULES.into_iter().filter_map(|key| Some((key, params.text(key)?)));
    let link = values.fold(Link::to("check"), |link, (key, value)| link.with(key, value));
    if link == Link::to("check") { link.with("rules", Preset::Digits.name()) } else { link }
}

fn hyperlink(text: &str, link: &Link) -> Hyperlink {
    Hyperlink { text: text.into(), address: link.to_string() }
}

/// Whether the reports that were made under the rules asked for still have something to tell. Those
/// on a table under other rules do only if they diagnose wrong rows that belong to both.
pub(super) fn are_reports_of_use(checker: &OutputChecker, findings: &Findings) -> bool {
    match &findings.recognised {
        Some(Recognised::OtherRules(other)) => other.is_part_of(&checker.codes) && other.wrong > 0,
        _ => true,
    }
}
