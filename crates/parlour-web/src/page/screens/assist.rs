//! "I guess your code". The clues are in the link, so the back button takes a score back.

use super::screen::Screen;
use crate::messages::{Advice, Request};
use crate::page::app::App;
use crate::page::job::Job;
use crate::page::widgets::{form, genie, move_by_arrows, pegs, title};
use leptos::prelude::*;
use parlour_games::mastermind::{Clue, Code, Codes, Feedback, Score, Turn};
use parlour_play::assist::{SCORE_QUESTION, possible_scores, read_clues};
use parlour_play::link::Link;
use parlour_play::words::{self, genie::Mood};

/// Draws Parlour's next guess, the scores to give it, and the turns so far.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[&Link::RULES, &["clues", "guess"]])?;
    let codes = link.codes()?;
    let turns = link.read("clues", |text| read_clues(&codes, text))?.unwrap_or_default();
    let job = Job::<Advice>::start(app, &Request::Advise(link.clone()), &[]);
    let mood = move || match job.answer.get() {
        Some(Ok(advice)) if advice.is_found => Mood::Gloating,
        Some(Ok(Advice { guess: None, .. }) | Err(_)) => Mood::Amazed,
        _ => Mood::Sly,
    };
    let (asked, so_far) = (link.clone(), turns.clone());
    let advice = job.view(move |advice| {
        let own = asked.code("guess", &codes).unwrap_or_else(|why| {
            app.tell(why);
            None
        });
        let guess = advice.guess.and_then(|suggested| own.or(codes.parse(&suggested).ok()));
        let spoken =
            guess.map(|guess| format!("{}. {SCORE_QUESTION}", pegs::spoken(&codes, guess)));
        app.announcement.set(spoken.unwrap_or_else(|| advice.sentences.join(" ")));
        view! {
            {guess.map(|guess| question(&asked, &codes, &so_far, guess))}
            {advice.sentences.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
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
                {(!turns.is_empty()).then(|| board(&codes, &turns))}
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
    link.clone().without("guess").with("clues", clues).to_string()
}

/// A guess, and a link for each score that it can get.
fn question(link: &Link, codes: &Codes, earlier: &[Turn], guess: Code) -> AnyView {
    let choice = |score: Score| {
        let turn = Turn { guess, clue: Clue::Counts(score) };
        view! {
            <a class="button" href=link_after(link, codes, &[earlier, &[turn]].concat())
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

fn board(codes: &Codes, turns: &[Turn]) -> AnyView {
    let row = |(&turn, number): (&Turn, usize)| {
        view! {
            <li class="row">
                <b class="number">{number}</b> {pegs::code(codes, turn.guess)} {pegs::answer(turn)}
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
