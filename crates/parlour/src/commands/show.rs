//! `parlour show`, which prints a strategy as a card to play from, or as a graph.

use super::verify;
use crate::args::{ShowArgs, TreeFormat};
use crate::art::{ink, paint, spans};
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::strategy;
use anyhow::Result;
use parlour_games::mastermind::{Code, Codes, Score};
use parlour_play::solving::{TREE_KEY, TreeNode, figures, walk};
use parlour_play::words::counted;
use parlour_solver::{StrategyFile, verify_among};
use std::io;

/// Prints a strategy. One that fails is shown too, with a warning, since that helps to mend it.
pub fn run(args: &ShowArgs, out: &mut Printer) -> Result<Exit> {
    let StrategyFile { codes, tree, guesses, .. } = strategy::read(&args.file)?;
    let mut title = figures::title(&codes, None, guesses, tree.first());
    match verify_among(guesses, codes.size(), &tree) {
        Ok(lengths) => {
            title += &format!(
                ": {} in all, at most {}",
                counted(lengths.total(), "guess"),
                lengths.longest()
            )
        }
        Err(failure) => {
            warn(&format!(
                "parlour: warning: the strategy fails{}",
                verify::reason(&codes, &failure)
            ));
        }
    }
    let all: Vec<Code> = codes.size().codes().collect();
    let depth = args.depth.unwrap_or(u32::MAX);
    match args.format {
        TreeFormat::Text => {
            out.say(paint(ink::ACCENT, title))?;
            out.tell(TREE_KEY)?;
            walk(tree.root(), &[], &all, depth, &mut |node| card_line(&codes, &node, out))?;
        }
        TreeFormat::Dot => {
            out.say("digraph strategy {")?;
            // A symbol is never ASCII punctuation, so no label needs escaping.
            out.say(format!("  label=\"{title}\"; labelloc=t; rankdir=LR; node [shape=box];"))?;
            walk(tree.root(), &[], &all, depth, &mut |node| graph_lines(&codes, &node, out))?;
            out.say("}")?;
        }
    }
    Ok(Exit::Done)
}

fn card_line(codes: &Codes, node: &TreeNode, out: &mut Printer) -> io::Result<()> {
    let indent = "|   ".repeat(node.path.len());
    let score = node.path.last().map(|score| format!("{},{} -> ", score.right, score.wrong_spot));
    let guess = paint(ink::STRONG, codes.spell(node.guess));
    out.say(spans![indent, score.unwrap_or_default(), guess, format!("  {}", node.remark())])
}

/// Prints a node in Graphviz's language, and the edge that leads to it.
fn graph_lines(codes: &Codes, node: &TreeNode, out: &mut Printer) -> io::Result<()> {
    let name = |path: &[Score]| {
        let scores = path.iter().map(|score| format!("_{}{}", score.right, score.wrong_spot));
        format!("n{}", scores.collect::<String>())
    };
    let label = format!("{}\\n{}", codes.spell(node.guess), node.remark());
    out.say(format!("  {} [label=\"{label}\"];", name(node.path)))?;
    let Some((last, before)) = node.path.split_last() else { return Ok(()) };
    let (from, to) = (name(before), name(node.path));
    out.say(format!("  {from} -> {to} [label=\"{},{}\"];", last.right, last.wrong_spot))
}
