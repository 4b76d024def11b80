//! Drawing the blocks of a review: ratings, moves, and how a guess splits the codes.

use super::list::each;
use super::{button, pegs, phrase, tone_class};
use leptos::prelude::*;
use parlour_play::blocks::{AnnotatedMove, PlayedMove, Rating, Split};

/// Starts the game again after so many of its moves. A screen that can do so provides this as context,
/// and moves that are worth trying again then have a button.
#[derive(Clone, Copy)]
pub struct TryAgain(pub Callback<usize>);

/// A `<div>` of some `class`. Most shapes here are made of these, to keep the first download small.
fn part(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

fn words(class: &'static str, text: String) -> AnyView {
    part(class, vec![text.into_any()])
}

/// A `<div>` that the style sheet draws by one number, which it gets as `--size`.
fn sized(class: &'static str, size: u64, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class style=("--size", size.to_string())>{content}</div> }.into_any()
}

/// Each figure in a ring that is filled so far.
pub fn ratings(ratings: Vec<Rating>) -> AnyView {
    let rating = |Rating { name, value, meaning }| {
        let figure = vec![words("value", value.to_string()), words("note", "of 100".into())];
        let ring = sized("ring", value.into(), figure);
        part("rating", vec![words("name", name), ring, words("note", meaning)])
    };
    part("ratings", vec![each(ratings, rating)])
}

/// A row for each move.
pub fn board(moves: Vec<PlayedMove>) -> AnyView {
    each(moves, |played| row(played, Vec::new()))
}

/// A card for each move.
pub fn annotated_moves(moves: Vec<AnnotatedMove>) -> AnyView {
    each(moves, annotated_move)
}

/// A move and its answer, and then `more`. Where there are marks, the words are for a screen reader.
fn row(PlayedMove { turn, pegs, marks, answer }: PlayedMove, more: Vec<AnyView>) -> AnyView {
    let mark = |tone| view! { <span class=format!("mark {}", tone_class(tone)) /> };
    let answer = part(if marks.is_empty() { "told" } else { "unseen" }, vec![phrase(answer)]);
    let (number, marks) =
        (words("number", turn.to_string()), part("told", vec![each(marks, mark)]));
    part("played", vec![number, pegs::row(pegs), marks, answer, more.into_any()])
}

fn annotated_move(annotated: AnnotatedMove) -> AnyView {
    let AnnotatedMove { played, label, remarks, splits, legend, retry_after } = annotated;
    let retry = use_context().zip(retry_after).map(|(TryAgain(try_again), moves)| {
        button("play", "Try again from here", move || try_again.run(moves))
    });
    part(
        "card move",
        vec![
            row(played, vec![part("label", vec![phrase(label)])]),
            part("remarks", vec![each(remarks, |remark| part("remark", vec![phrase(remark)]))]),
            each(splits, split),
            each(legend, |legend| words("note", legend)),
            each(retry, |retry| retry),
        ],
    )
}

/// A guess, over a strip that is cut into its groups. The summary says the same to a screen reader.
fn split(Split { owner, pegs, groups, reached, summary }: Split) -> AnyView {
    let group = |(index, size): (usize, u64)| {
        let class = if reached == Some(index) { "group reached" } else { "group" };
        // The style sheet hides a figure that has no room, by its length.
        let figure = size.to_string();
        sized(class, size, vec![sized("count", figure.len() as u64, vec![figure.into_any()])])
    };
    let strip = each(groups.into_iter().enumerate(), group);
    let strip = view! { <div class="strip" aria-hidden="true">{strip}</div> }.into_any();
    part("split", vec![words("name", owner), pegs::row(pegs), words("note", summary), strip])
}
