//! The page's renderer, which draws the blocks of any report as HTML.

use super::coaching;
use super::list::each;
use super::{folded, pegs, phrase};
use leptos::prelude::*;
use parlour_play::blocks::{
    Bar, BarChart, Block, CheckResult, CitedLine, Exchange, Fact, Hyperlink, OutlineItem, Pair,
    PairingDiagram, TableColumn,
};
use parlour_play::words::{Phrase, capitalised};

/// Draws `blocks` one after another. A page is read from its top, so reference material goes last.
pub fn draw(blocks: Vec<Block>) -> AnyView {
    let (reference, rest): (Vec<_>, Vec<_>) =
        blocks.into_iter().partition(|block| matches!(block, Block::Reference(_)));
    each(rest.into_iter().chain(reference), block)
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Heading(title) => heading(capitalised(&title).into()),
        // A screen has a title of its own, so a headline's topic is left out.
        Block::Subheading(title) | Block::Headline { result: title, .. } => subheading(title),
        Block::Verdict { verdict, subject } => {
            vec![heading(verdict), each(subject, note)].into_any()
        }
        Block::Paragraph(text) => paragraph(text),
        Block::Note(text) => note(text),
        Block::Command(command) => view! { <pre>{command}</pre> }.into_any(),
        Block::List(items) => {
            outline(items.into_iter().map(|text| OutlineItem { depth: 0, text }).collect())
        }
        Block::Outline(items) => outline(items),
        Block::Facts { facts, .. } => fact_list(facts),
        Block::Table { columns, rows } => table(columns, rows),
        Block::Histogram(chart) | Block::Trend(chart) => bar_chart(chart),
        Block::Ratings(ratings) => coaching::ratings(ratings),
        Block::Moves(moves) => coaching::annotated_moves(moves),
        Block::Board(moves) => coaching::board(moves),
        Block::Pairing(diagram) => pairing(diagram),
        Block::Problem { name, description, hint } => {
            vec![fact_list(vec![Fact::new(&name, description)]), hint_paragraph(hint)].into_any()
        }
        Block::Score { name, points } => heading(format!("{name}: {points}").into()),
        Block::Check(result) => check(result),
        Block::Links(links) => {
            let link = |Hyperlink { text, address }| {
                view! { <a class="button" href=address>{text}</a> }
            };
            view! { <p class="actions">{each(links, link)}</p> }.into_any()
        }
        Block::Card(blocks) => card(draw(blocks)),
        Block::Grid(blocks) => grid(draw(blocks)),
        Block::Aside(blocks) | Block::Reference(blocks) => draw(blocks),
        Block::Folded { title, blocks } => {
            folded(title.into_any(), move || card(draw(blocks.clone())))
        }
    }
}

fn heading(title: Phrase) -> AnyView {
    view! { <h2>{phrase(title)}</h2> }.into_any()
}

fn subheading(title: String) -> AnyView {
    view! { <h3>{title}</h3> }.into_any()
}

fn paragraph(text: Phrase) -> AnyView {
    view! { <p>{phrase(text)}</p> }.into_any()
}

fn hint_paragraph(hint: String) -> AnyView {
    paragraph(format!("Hint: {hint}").into())
}

fn note(text: String) -> AnyView {
    view! { <p class="note">{text}</p> }.into_any()
}

fn card(content: AnyView) -> AnyView {
    view! { <div class="card">{content}</div> }.into_any()
}

fn grid(content: AnyView) -> AnyView {
    view! { <div class="grid">{content}</div> }.into_any()
}

fn outline(items: Vec<OutlineItem>) -> AnyView {
    let item = |OutlineItem { depth, text }| {
        view! { <li style=("--depth", depth.to_string())>{text}</li> }
    };
    view! { <ul class="points">{each(items, item)}</ul> }.into_any()
}

fn fact_list(facts: Vec<Fact>) -> AnyView {
    let fact = |Fact { label, value }| {
        view! { <div><dt>{label}</dt> <dd>{phrase(value)}</dd></div> }
    };
    view! { <dl class="facts">{each(facts, fact)}</dl> }.into_any()
}

fn table(columns: Vec<TableColumn>, rows: Vec<Vec<Phrase>>) -> AnyView {
    let heading = |column: TableColumn| view! { <th scope="col">{column.heading}</th> };
    let row = |cells| view! { <tr>{each(cells, |cell| view! { <td>{phrase(cell)}</td> })}</tr> };
    view! {
        <table>
            <thead><tr>{each(columns, heading)}</tr></thead>
            <tbody>{each(rows, row)}</tbody>
        </table>
    }
    .into_any()
}

fn bar_chart(BarChart { title, summary, bars }: BarChart) -> AnyView {
    let longest = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |Bar { label, value, figure }| {
        view! {
            <dt>{label}</dt>
            <dd><span class="bar" style=("--length", (value / longest).to_string()) /> {figure}</dd>
        }
    };
    view! {
        {subheading(title)}
        {each(summary.map(Phrase::from), paragraph)}
        <dl class="bars">{each(bars, bar)}</dl>
    }
    .into_any()
}

fn check(result: CheckResult) -> AnyView {
    let CheckResult { name, outcome, asked, reason, dialog, source, hint } = result;
    let cited = |CitedLine { place, text }| format!("{place} | {text}\n");
    let source = (!source.is_empty()).then(|| view! { <pre>{each(source, cited)}</pre> });
    let line = |Exchange { printed, typed }| {
        let typed = typed.map(|typed| view! { <b>{format!("[{typed}]")}</b> });
        view! { {printed} {typed} "\n" }
    };
    let dialog = (!dialog.is_empty()).then(|| view! { <pre>{each(dialog, line)}</pre> });
    view! {
        <h4>{name} ": " {phrase(outcome)}</h4>
        {paragraph(reason.into())}
        {source}
        {dialog}
        {each(asked, |asked| paragraph(format!("Asked: {asked}").into()))}
        {each(hint, hint_paragraph)}
    }
    .into_any()
}

/// The code over the guess, with a line for each pair: solid if it is right, and otherwise dashed
/// and lettered. The sentences follow.
fn pairing(PairingDiagram { code, guess, pairs, sentences, .. }: PairingDiagram) -> AnyView {
    let spots = code.len() as f64;
    let x_of = |spot: f64| format!("{}%", 100.0 * (spot + 0.5) / spots);
    let line = |Pair { code_spot, guess_spot, letter }| {
        let (top, bottom) = (code_spot as f64, guess_spot as f64);
        view! {
            <g class=if letter.is_some() { "partly" } else { "good" }>
                <line x1=x_of(top) y1="0" x2=x_of(bottom) y2="100%" />
                <text x=x_of(0.15 * top + 0.85 * bottom) y="85%">{letter}</text>
            </g>
        }
    };
    // The lettered lines are drawn last, so that no solid line runs over a letter.
    let (right, lettered): (Vec<_>, Vec<_>) =
        pairs.into_iter().partition(|pair| pair.letter.is_none());
    view! {
        <div class="pairing">
            <span>"Code"</span> {pegs::row(code)}
            <svg aria-hidden="true">{each([right, lettered].concat(), line)}</svg>
            <span>"Guess"</span> {pegs::row(guess)}
        </div>
        {each(sentences, paragraph)}
    }
    .into_any()
}
