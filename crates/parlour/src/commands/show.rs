//! `parlour show`: a strategy as a card to play from, or as a graph.

use super::verify;
use crate::args::{ShowArgs, TreeFormat};
use crate::art::{ink, paint, spans};
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::strategy;
use anyhow::Result;
use parlour_games::mastermind::{Codes, Score};
use parlour_play::solving::{Step, TREE_KEY, figures, walk};
use parlour_play::words::counted;
use parlour_solver::{StrategyFile, verify_among};
use std::io;

/// Prints a strategy. One that fails is shown too, with a warning, since that helps to mend it.
pub fn run(args: &ShowArgs, out: &mut Printer) -> Result<Exit> {
    let StrategyFile { codes, tree, guesses, .. } = strategy::read(&args.file)?;
    let mut title = figures::title(&codes, None, guesses, tree.first());
    match verify_among(guesses, codes.size(), &tree) {
        Ok(it) => {
            title += &format!(": {} in all, at most {}", counted(it.total(), "guess"), it.longest())
        }
        Err(failure) => {
            warn(&format!(
                "parlour: warning: the strategy fails{}",
                verify::reason(&codes, &failure)
            ));
        }
    }
    let (all, depth) = (Vec::from_iter(codes.size().codes()), args.depth.unwrap_or(u32::MAX));
    match args.format {
        TreeFormat::Text => {
            out.say(paint(ink::ACCENT, title))?;
            out.tell(TREE_KEY)?;
            walk(tree.root(), &[], &all, depth, &mut |step| card_line(&codes, &step, out))?;
        }
        TreeFormat::Dot => {
            out.say("digraph strategy {")?;
            // A symbol is never ASCII punctuation, so no label needs escaping.
            out.say(format!("  label=\"{title}\"; labelloc=t; rankdir=LR; node [shape=box];"))?;
            walk(tree.root(), &[], &all, depth, &mut |step| graph_lines(&codes, &step, out))?;
            out.say("}")?;
        }
    }
    Ok(Exit::Done)
}

fn card_line(codes: &Codes, step: &Step, out: &mut Printer) -> io::Result<()> {
    let indent = "|   ".repeat(step.path.len());
    let score = step.path.last().map(|it| format!("{},{} -> ", it.right, it.wrong_spot));
    let guess = paint(ink::STRONG, codes.spell(step.guess));
    out.say(spans![indent, score.unwrap_or_default(), guess, format!("  {}", step.remark())])
}

fn graph_lines(codes: &Codes, step: &Step, out: &mut Printer) -> io::Result<()> {
    let name = |path: &[Score]| {
        path.iter()
            .fold("n".to_string(), |name, it| format!("{name}_{}{}", it.right, it.wrong_spot))
    };
    let label = format!("{}\\n{}", codes.spell(step.guess), step.remark());
    out.say(format!("  {} [label=\"{label}\"];", name(step.path)))?;
    let Some((last, before)) = step.path.split_last() else { return Ok(()) };
    let (from, to) = (name(before), name(step.path));
    out.say(format!("  {from} -> {to} [label=\"{},{}\"];", last.right, last.wrong_spot))
}
