//! "I guess your code". The clues are in the link, so the back button takes a score back.

use super::screen::Screen;
use crate::messages::{Advice, Request};
use crate::page::app::App;
use crate::page::job::Job;
use crate::page::widgets::{form, genie, move_by_arrows, pegs, title};
use leptos::prelude::*;
use parlour_games::mastermind::{Clue, Code, Codes, Feedback, Score, Turn};
use parlour_play::assist::{SCORE_QUESTION, possible_scores, read_clues, wrong_scores};
use parlour_play::link::Link;
use parlour_play::words::{self, genie::Mood};

/// Draws Parlour's next guess, the scores to give it, and the turns so far.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[&Link::RULES, &["clues", "guess", "change", "code"]])?;
    let codes = link.codes()?;
    let turns = link.read("clues", |text| read_clues(&codes, text))?.unwrap_or_default();
    let changed = link.number::<usize>("change")?.and_then(|number| number.checked_sub(1));
    let changed = changed.filter(|&place| place < turns.len());
    let job = Job::<Advice>::start(app, &Request::Advise(link.clone()), &[]);
    let mood = move || match job.answer.get() {
        Some(Ok(advice)) if advice.is_found => Mood::Gloating,
        Some(Ok(Advice { guess: None, .. }) | Err(_)) => Mood::Amazed,
        _ => Mood::Sly,
    };
    let (asked, so_far) = (link.clone(), turns.clone());
    let advice = job.view(move |advice: Advice| {
        let own = asked.code("guess", &codes).unwrap_or_else(|why| {
            app.tell(why);
            None
        });
        let next = advice.guess.and_then(|suggested| own.or(codes.parse(&suggested).ok()));
        let guess = changed.map(|place| so_far[place].guess).or(next);
        let is_stuck = next.is_none() && !advice.is_found;
        let score = |(place, [right, wrong_spot]): (usize, [u8; 2])| (place, Score { right, wrong_spot });
        let corrections: Vec<_> = advice.corrections.into_iter().map(score).collect();
        let spoken =
            guess.map(|guess| format!("{}. {SCORE_QUESTION}", pegs::spoken(&codes, guess)));
        app.announcement.set(spoken.unwrap_or_else(|| advice.sentences.join(" ")));
        view! {
            {guess.map(|guess| question(&asked, &codes, &so_far, changed.unwrap_or(so_far.len()), guess))}
            {advice.sentences.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            {is_stuck.then(|| slips(app, &asked, &codes, &so_far, corrections))}
        }
        .into_any()
    });
    let back = turns.split_last().map(|(_, earlier)| {
        view! {
            <div class="actions">
                <a class="button" href=link_after(link, &codes, earlier)>"Undo"</a>
                <a class="button" href=link_after(link, &codes, &[])>"New game"</a>
            </div>
        }
    });
    let keys = [&Link::RULES[..], &["clues", "guess"]].concat();
    let own_guess = view! {
        <div class="wide" hidden=!turns.is_empty()>{form::folded_rules(link)}</div>
        <input type="hidden" name="clues" value=link.text("clues").map(String::from) />
        {form::text(link, "guess", "Score a guess of your own", "")}
    };
    Ok(view! {
        {title("I guess your code")}
        <p>{words::assist_rules(&codes)}</p>
        <div class="grid assist">
            <section class="card" class:start=!turns.is_empty() tabindex="-1" aria-label="My guess">
                {genie(mood)} {advice} {back}
            </section>
            <div>
                {(!turns.is_empty()).then(|| board(link, &codes, &turns))}
                {form::leading_to(app, link, keys, "Go on", own_guess)}
            </div>
        </div>
    }
    .into_any())
}

/// Where `link` leads when `turns` are its clues.
fn link_after(link: &Link, codes: &Codes, turns: &[Turn]) -> String {
    let clue = |turn: &Turn| match turn.clue {
        Clue::Counts(score) => Some(words::clue(codes, turn.guess, score)),
        Clue::Positions(_) => None,
    };
    let clues = turns.iter().filter_map(clue).collect::<Vec<_>>().join(" ");
    link.clone().without("guess").without("change").without("code").with("clues", clues).to_string()
}

/// The `turns` with this `turn` at a `place` among them, or after them.
fn with_turn(turns: &[Turn], place: usize, turn: Turn) -> Vec<Turn> {
    [&turns[..place], &[turn], turns.get(place + 1..).unwrap_or_default()].concat()
}

/// Buttons that apply the `corrections`, and a field for the player's code. Once that is named, the buttons
/// are for the scores that are truly wrong.
fn slips(
    app: App,
    link: &Link,
    codes: &Codes,
    turns: &[Turn],
    corrections: Vec<(usize, Score)>,
) -> AnyView {
    let code = link.code("code", codes).unwrap_or_else(|why| {
        app.tell(why);
        None
    });
    let correction = |(place, score): (usize, Score)| {
        let turn = Turn { guess: turns[place].guess, clue: Clue::Counts(score) };
        let words = format!("Guess {} should have {}", place + 1, words::verdict(turn));
        view! { <a class="button" href=link_after(link, codes, &with_turn(turns, place, turn))>{words}</a> }
    };
    let corrections = code.map_or(corrections, |code| wrong_scores(turns, code));
    let keys = [&Link::RULES[..], &["clues", "code"]].concat();
    let kept = |&key: &&'static str| {
        view! { <input type="hidden" name=key value=link.text(key).map(String::from) /> }
    };
    let fields = view! {
        {keys[..keys.len() - 1].iter().map(kept).collect_view()}
        {form::text(link, "code", "Or tell me your code", "")}
    };
    view! {
        {code.map(|code| view! { <p>"If your code is " {codes.spell(code)} ":"</p> })}
        <div class="actions">{corrections.into_iter().map(correction).collect_view()}</div>
        {form::leading_to(app, link, keys, "Find the slip", fields)}
    }
    .into_any()
}

/// The `guess` at a `place` among the `turns` or after them, and a link for each score that it can get.
fn question(link: &Link, codes: &Codes, turns: &[Turn], place: usize, guess: Code) -> AnyView {
    let choice = |score: Score| {
        let turn = Turn { guess, clue: Clue::Counts(score) };
        view! {
            <a class="button" href=link_after(link, codes, &with_turn(turns, place, turn))
                aria-label=words::verdict(turn).to_string()
                class:first={score.wrong_spot == 0}>
                {format!("{},{}", score.right, score.wrong_spot)} {pegs::answer(turn)}
            </a>
        }
    };
    view! {
        <p class="asked">{pegs::code(codes, guess)}</p>
        <h2>{SCORE_QUESTION}</h2>
        <div class="scores" on:keydown=move_by_arrows>
            {possible_scores(codes.size()).into_iter().map(choice).collect_view()}
        </div>
    }
    .into_any()
}

fn board(link: &Link, codes: &Codes, turns: &[Turn]) -> AnyView {
    let row = |(&turn, number): (&Turn, usize)| {
        view! {
            <li class="row">
                <b class="number">{number}</b> {pegs::code(codes, turn.guess)}
                <a class="change" href=link.clone().with("change", number).to_string() title="Change this score"
                    aria-label=format!("{}. Change score {number}", words::verdict(turn))>
                    {pegs::answer(turn)}
                </a>
            </li>
        }
    };
    let size = codes.size().pegs();
    view! {
        <div class="board" style=("--pegs", size.to_string()) class:long={size > 4}>
            <ol aria-label="Guesses">{turns.iter().zip(1..).map(row).collect_view()}</ol>
            {pegs::legend(Feedback::Counts)}
        </div>
    }
    .into_any()
}
