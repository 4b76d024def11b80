//! The screen for checking programs' output. Pasted text or one file gets a report, and several
//! files get a sheet.

use super::screen::Screen;
use crate::messages::{Request, Sheet};
use crate::page::app::App;
use crate::page::browser;
use crate::page::job::Job;
use crate::page::widgets::{blocks, button, folded, form, icon, phrase, title};
use leptos::html::{Form, Textarea};
use leptos::prelude::*;
use parlour_play::link::Link;
use parlour_play::text::printable;
use parlour_play::words::Phrase;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, InputEvent, SubmitEvent};

/// The screen's name, and what it is.
pub const NAME: [&str; 2] = ["Check your scorer", "learn what is wrong with its table, and why"];
const INSTRUCTIONS: &str = "Have your program print its table: a row for each guess against one code, with \
    the number right and the number in the wrong spot. Paste that here, or drop its file on this \
    page. Drop a whole class's files to get a sheet.";
/// The key under which this tab keeps the pasted text.
const DRAFT: &str = "output";
/// A file on the sheet shows this many of its tables until it is opened.
const VERDICTS_SHOWN: usize = 10;

/// Draws the form, and under it the report.
pub fn screen(app: App, link: &Link) -> Screen {
    let keys = || [&Link::RULES[..], &["code"]].concat();
    link.takes_only(&[&keys()])?;
    let (form, area) = (NodeRef::<Form>::new(), NodeRef::<Textarea>::new());
    let rules = StoredValue::new(link.clone());
    let check = move |files: Vec<File>| {
        let Some(form) = form.get_untracked() else { return };
        if files.is_empty() {
            return app.tell("there is nothing to check yet: paste some output, or choose a file");
        }
        let link = form::read(&form, "check", &keys());
        browser::rename_address(&link);
        app.notice.set(None);
        rules.set_value(link);
        app.checked.set(files);
        browser::once_drawn(|| browser::focus("#report"));
    };
    let text = move || area.get_untracked().map(|area| area.value()).unwrap_or_default();
    // With nothing pasted, it checks the last files again, as the rules may have changed.
    let check_text = move || match text() {
        text if text.is_empty() => check(app.checked.get_untracked()),
        text => check(vec![pasted(&text)]),
    };
    let take_input = move |event: web_sys::Event| {
        app.drafts.set(DRAFT, &text());
        if event
            .dyn_ref::<InputEvent>()
            .is_some_and(|input| input.input_type() == "insertFromPaste")
        {
            check_text();
        }
    };
    let take_files = move |files: Vec<File>| {
        if let Some(area) = area.get_untracked() {
            area.set_value("");
        }
        app.drafts.remove(DRAFT);
        check(files);
    };
    take_drops(take_files);
    let draft = app.drafts.get(DRAFT).unwrap_or_default();
    if !draft.is_empty() {
        app.checked.set(vec![pasted(&draft)]);
    }
    let findings = move || {
        let (link, files) = (rules.get_value(), app.checked.get());
        untrack(|| match &files[..] {
            [] => None,
            [file] => Some(report(app, &link, file)),
            _ => Some(sheet(app, link, files)),
        })
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        check_text();
    };
    Ok(view! {
        {title(NAME[0])}
        <p>{INSTRUCTIONS}</p>
        <form class="card fields" node_ref=form on:submit=submit>
            <label class="wide">
                "Your program's output"
                <textarea node_ref=area rows="7" wrap="off" spellcheck="false" autocapitalize="off"
                    prop:value=draft on:input=take_input />
            </label>
            {form::folded_rules(link)}
            {form::text(link, "code", "Code", "as it is printed")}
            {form::file_picker("Choose files", take_files)}
            <button class="primary">"Check"</button>
            <p class="note wide">
                {icon("lock")} " Nothing leaves your browser: the checking is done here."
            </p>
        </form>
        <section id="report" class:start=move || !app.checked.read().is_empty() tabindex="-1"
            aria-label="Report">
            {findings}
        </section>
    }
    .into_any())
}

fn pasted(text: &str) -> File {
    browser::file("pasted text", text)
}

/// Passes on the files that are dropped anywhere, for as long as this screen shows.
fn take_drops(take: impl Fn(Vec<File>) + 'static) {
    let over = window_event_listener(leptos::ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(leptos::ev::drop, move |event: DragEvent| {
        let files = browser::files(event.data_transfer().and_then(|transfer| transfer.files()));
        if !files.is_empty() {
            event.prevent_default();
            take(files);
        }
    });
    on_cleanup(move || {
        over.remove();
        drop.remove();
    });
}

fn report(app: App, link: &Link, file: &File) -> AnyView {
    let job = Job::start(app, &Request::Report(link.clone()), std::slice::from_ref(file));
    job.view(blocks::draw).into_any()
}

/// The verdicts on each file, which open on its full report, and the sheet to download.
fn sheet(app: App, link: Link, files: Vec<File>) -> AnyView {
    let job = Job::start(app, &Request::Sheet(link.clone()), &files);
    let checked = StoredValue::new_local((link, files));
    let item = move |(index, mut verdicts): (usize, Vec<Phrase>)| {
        let hidden = verdicts.len().saturating_sub(VERDICTS_SHOWN);
        if hidden > 0 {
            verdicts.truncate(VERDICTS_SHOWN);
            verdicts.push(format!("and {hidden} more").into());
        }
        let verdicts = verdicts.into_iter().map(|verdict| view! { <span>{phrase(verdict)}</span> });
        let open = move || checked.with_value(|(link, files)| report(app, link, &files[index]));
        let name = checked.with_value(|(_, files)| printable(&files[index].name()).into_owned());
        let summary = view! { <b>{name}</b> {verdicts.collect_view()} };
        view! { <li>{folded(summary.into_any(), open)}</li> }
    };
    let sheet = job.view(move |Sheet { summary, verdicts, csv }| {
        let download = move || browser::download("sheet.csv", &csv);
        view! {
            <h2>{summary}</h2>
            <p>{button("download", "Download the sheet", download)}</p>
            <ul class="card sheet">{verdicts.into_iter().enumerate().map(item).collect_view()}</ul>
        }
        .into_any()
    });
    view! { {job.controls()} {sheet} }.into_any()
}
