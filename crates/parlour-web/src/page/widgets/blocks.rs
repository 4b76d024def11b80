//! Draws what the worker has laid out.

use super::{pegs, phrase, tone_class};
use crate::blocks::{Block, ChartColumn, Peg};
use leptos::prelude::*;
use parlour_play::words::Phrase;

/// The blocks, one after another.
pub fn draw(blocks: Vec<Block>) -> AnyView {
    each(blocks, block)
}

/// One view for each of `items`. With their types erased, lists share their code.
fn each<T, V: IntoView>(items: impl IntoIterator<Item = T>, draw: impl Fn(T) -> V) -> AnyView {
    Vec::from_iter(items.into_iter().map(|item| draw(item).into_any())).into_any()
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Heading(words) => view! { <h2>{phrase(words)}</h2> }.into_any(),
        Block::Subheading(words) => view! { <h3>{words}</h3> }.into_any(),
        Block::Prose(words) => view! { <p>{phrase(words)}</p> }.into_any(),
        Block::Note(words) => view! { <p class="note">{words}</p> }.into_any(),
        Block::Command(words) => view! { <pre>{words}</pre> }.into_any(),
        Block::List(items) => {
            let item = |(depth, words): (usize, _)| {
                view! { <li style=("--depth", depth.to_string())>{words}</li> }
            };
            view! { <ul class="points">{each(items, item)}</ul> }.into_any()
        }
        Block::Facts(facts) => {
            let fact = |(label, it)| view! { <div><dt>{label}</dt> <dd>{phrase(it)}</dd></div> };
            view! { <dl class="facts">{each(facts, fact)}</dl> }.into_any()
        }
        Block::Table(headings, rows) => table(headings, rows),
        Block::Bars(lengths) => bars(lengths),
        Block::Chart(title, columns) => chart(title, columns),
        Block::Guess(turn, pegs, answer) => view! {
            <p class="guess">
                <b class="number">{turn}</b> {pegs::row(pegs)} <span>{phrase(answer)}</span>
            </p>
        }
        .into_any(),
        Block::Pairing(rows, pairs) => pairing(rows, pairs),
        Block::Links(links) => {
            let link = |(words, link): (String, parlour_play::link::Link)| {
                view! { <a class="button" href=link.to_string()>{words}</a> }
            };
            view! { <p class="actions">{each(links, link)}</p> }.into_any()
        }
        Block::Card(blocks) => view! { <div class="card">{draw(blocks)}</div> }.into_any(),
        Block::Grid(blocks) => view! { <div class="grid">{draw(blocks)}</div> }.into_any(),
    }
}

fn table(headings: Vec<String>, rows: Vec<Vec<Phrase>>) -> AnyView {
    let heading = |words: String| match words.is_empty() {
        true => view! { <td /> }.into_any(),
        false => view! { <th scope="col">{words}</th> }.into_any(),
    };
    let row = |cells| view! { <tr>{each(cells, |cell| view! { <td>{phrase(cell)}</td> })}</tr> };
    view! {
        <table>
            <thead><tr>{each(headings, heading)}</tr></thead>
            <tbody>{each(rows, row)}</tbody>
        </table>
    }
    .into_any()
}

fn bars(bars: Vec<(String, f64, String)>) -> AnyView {
    let longest = bars.iter().fold(f64::MIN_POSITIVE, |longest, bar| bar.1.max(longest));
    let bar = |(label, length, words): (String, f64, String)| {
        view! {
            <dt>{label}</dt>
            <dd><span class="bar" style=("--length", (length / longest).to_string()) /> {words}</dd>
        }
    };
    view! { <dl class="bars">{each(bars, bar)}</dl> }.into_any()
}

/// Columns that rise from a line, or hang from it.
fn chart(title: String, columns: Vec<ChartColumn>) -> AnyView {
    let has_both_signs = columns.iter().any(|column| column.height < 0.0);
    let column = |(ChartColumn { height, figure, tone }, turn): (ChartColumn, u32)| {
        view! {
            <li>
                <span class="turn"><span class="unseen">"Turn "</span> {turn}</span>
                <span class="plot" class:below={height < 0.0}
                    style=("--height", height.abs().to_string())>
                    <span class=format!("column {}", tone_class(tone)) />
                    <span class="figure">{figure}</span>
                </span>
            </li>
        }
    };
    view! {
        <figure class="card chart" class:signed=has_both_signs>
            <figcaption>{title}</figcaption>
            <ol>{each(columns.into_iter().zip(1..), column)}</ol>
        </figure>
    }
    .into_any()
}

/// The code over the guess, with a line for each pair: solid if right, else dashed and lettered.
fn pairing([code, guess]: [Vec<Peg>; 2], pairs: Vec<([usize; 2], Option<char>)>) -> AnyView {
    let spots = code.len() as f64;
    let at = |spot: f64| format!("{}%", 100.0 * (spot + 0.5) / spots);
    let line = |(ends, letter): ([usize; 2], Option<char>)| {
        let [top, bottom] = ends.map(|spot| spot as f64);
        view! {
            <g class=if letter.is_some() { "partly" } else { "good" }>
                <line x1=at(top) y1="0" x2=at(bottom) y2="100%" />
                <text x=at(0.15 * top + 0.85 * bottom) y="85%">{letter}</text>
            </g>
        }
    };
    view! {
        <div class="pairing">
            <span>"Code"</span> {pegs::row(code)}
            <svg aria-hidden="true">{each(pairs, line)}</svg>
            <span>"Guess"</span> {pegs::row(guess)}
        </div>
    }
    .into_any()
}
