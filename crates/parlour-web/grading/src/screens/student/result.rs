//! A student's report, with what has changed, the ways to its lines, and its downloads.

use super::editor::{Remark, go_to, remarks};
use super::program::{Program, Report};
use leptos::html::Div;
use leptos::prelude::*;
use parlour_grade::grade::Grade;
use parlour_play::text::printable;
use parlour_web::page::browser;
use parlour_web::page::widgets::{blocks, button};

/// The latest report, if there is one.
pub fn draw(program: Program) -> impl IntoView {
    move || program.report.get().map(|report| whole(program, report))
}

fn whole(program: Program, report: Report) -> AnyView {
    let item = |remark: Remark| {
        let (place, words) =
            (format!("{}:{}", printable(&remark.file), remark.line), remark.words.clone());
        view! { <li><button type="button" on:click=move |_| go_to(program, &remark)>{place}</button> {words}</li> }
    };
    let items: Vec<_> = remarks(&report).into_iter().map(item).collect();
    let Report { grade, changes, errors } = report;
    let title = if errors.is_empty() {
        "Lines to look at"
    } else {
        "The compiler's errors. Fix the first one first."
    };
    let lines = (!items.is_empty())
        .then(|| view! { <div class="card"><h2>{title}</h2> <ul class="lines">{items}</ul></div> });
    let changes =
        (!changes.is_empty()).then(|| view! { <p class="changes">{changes.join(" ")}</p> });
    let drawn = NodeRef::<Div>::new();
    let download = move || {
        let text = drawn.get_untracked().map(|report| report.inner_text()).unwrap_or_default();
        browser::download("report.txt", &format!("Report from parlour grade\n{text}\n"));
    };
    let runs = (!grade.runs.is_empty()).then(|| test_runs(&grade)).map(|text| {
        button("download", "Download the test runs", move || {
            browser::download("test-runs.txt", &text)
        })
    });
    view! {
        {changes}
        <div class="grade" node_ref=drawn>{blocks::draw(grade.report())}</div>
        {lines}
        <div class="actions">{button("download", "Download the report", download)} {runs}</div>
    }
    .into_any()
}

/// All the labelled runs of a `grade`, one after another.
fn test_runs(grade: &Grade) -> String {
    let lines = grade
        .runs
        .iter()
        .flat_map(|run| run.lines(&grade.student).into_iter().chain([String::new()]));
    lines.fold("Test run from parlour grade\n".into(), |text, line| text + &printable(&line) + "\n")
}
