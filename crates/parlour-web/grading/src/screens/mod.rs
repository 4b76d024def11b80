//! The screens under `#/grade`: the choice of an exercise, one program, and a whole class.

mod class;
mod console;
mod dropping;
mod handout;
mod session;
mod store;
mod student;

use crate::assignment::Assignment;
use leptos::prelude::*;
use parlour_grade::exercises::{self, Exercise};
use parlour_play::link::Link;
use parlour_web::page::browser;
use parlour_web::page::widgets::{fault, icon, title};
use session::Session;
use web_sys::File;

/// The screen of the address. `checked` are the files that the screen Check has.
pub fn current(checked: Vec<File>) -> AnyView {
    browser::once_drawn(|| browser::focus("h1"));
    let link = browser::link().map_err(|why| why.to_string());
    link.and_then(|link| screen(&link, checked)).unwrap_or_else(|why| {
        view! {
            {title("This link leads nowhere")}
            {fault(why)}
            <p><a class="button" href="#/grade">"Choose an exercise"</a></p>
        }
        .into_any()
    })
}

fn screen(link: &Link, checked: Vec<File>) -> Result<AnyView, String> {
    let is_on = |key| link.is_on(key).map_err(|why| why.to_string());
    link.takes_only(&[&["exercise", "profile", "class", "checked"]])
        .map_err(|why| why.to_string())?;
    let is_for_a_class = is_on("class")?;
    let Some(exercise) = link.text("exercise") else { return Ok(choice(is_for_a_class)) };
    let assignment = Assignment::new(exercise, link.text("profile").unwrap_or_default())?;
    let tab = |link: Link, name: &'static str, is_current: bool| {
        view! { <a href=link.to_string() aria-current=is_current.then_some("page")>{name}</a> }
    };
    let heading = view! {
        {title(handout::name(assignment.exercise))}
        <nav class="tabs" aria-label="What to grade">
            {tab(assignment.link(), "My program", !is_for_a_class)}
            {tab(assignment.link().with("class", "yes"), "A whole class", is_for_a_class)}
            {tab(Link::to("grade"), "Exercises", false)}
        </nav>
    };
    let session = Session::new();
    let body = if is_for_a_class {
        class::screen(session, assignment)
    } else {
        browser::rename_address(&link.clone().without("checked"));
        student::screen(session, assignment, if is_on("checked")? { checked } else { Vec::new() })
    };
    Ok(view! { {heading} {body} }.into_any())
}

/// A tile for each exercise.
fn choice(is_for_a_class: bool) -> AnyView {
    let tile = |exercise: &'static Exercise| {
        let link = Link::to("grade").with("exercise", exercise.name);
        let link = if is_for_a_class { link.with("class", "yes") } else { link };
        view! {
            <a class="tile" href=link.to_string()>
                <span class="picture" aria-hidden="true">{icon("tick")}</span>
                <span class="name"><b>{handout::name(exercise)}</b> " " {exercise.name}</span>
            </a>
        }
    };
    let mut all = exercises::ALL;
    all.sort_by_key(|exercise| handout::place(exercise));
    view! {
        {title("Grade a program")}
        <p>
            "Your browser builds a C or C++ program, plays against it, and says what to fix. The program \
             never leaves this computer. Which exercise is it for?"
        </p>
        <div class="tiles">{all.map(tile)}</div>
    }
    .into_any()
}
