//! The screen for checking programs' output. Pasted text or one file gets a report, and several
//! files, a folder or an archive get a sheet.
//!
//! A report is only ever for what the form shows: any edit takes it away until the next check.

use super::screen::Screen;
use crate::messages::{Checked, Request};
use crate::page::app::App;
use crate::page::browser;
use crate::page::job::Job;
use crate::page::widgets::{blocks, button, folded, form, icon, phrase, title};
use leptos::html::{Form, Textarea};
use leptos::prelude::*;
use parlour_play::link::Link;
use parlour_play::text::printable;
use parlour_play::words::{Phrase, counted};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File, SubmitEvent};

/// The screen's name, and what it is.
pub const NAME: [&str; 2] = ["Check your scorer", "learn what is wrong with its table, and why"];
const INSTRUCTIONS: &str = "Have your program print its table: a row for each guess against one code, with \
    the number right and the number in the wrong spot. Paste that here, or drop its file on this \
    page. Drop a whole class's files, folder or zip to get a sheet.";
/// The keys under which this tab keeps the pasted text, and the rules that were last checked by.
const DRAFT: &str = "output";
const LAST_RULES: &str = "check-rules";
/// Text of more bytes is held like a file and not put in the box, where selecting it would take seconds.
const LONGEST_IN_THE_BOX: usize = 10_000;

#[wasm_bindgen(raw_module = "./start-listing.js")]
extern "C" {
    #[wasm_bindgen(js_name = droppedFiles)]
    fn dropped_files(transfer: &DataTransfer) -> js_sys::Promise;
}

/// The form, and what it has been given to check.
#[derive(Clone, Copy)]
struct CheckForm {
    app: App,
    form: NodeRef<Form>,
    text_box: NodeRef<Textarea>,
    /// Whether what is to be checked is held apart from the box, which is then empty.
    is_held: RwSignal<bool>,
    /// The rules and the code of the report, while there is one.
    reported: RwSignal<Option<Link>>,
}

impl CheckForm {
    /// Makes `text` all that is to be checked. It gives what the box should show.
    fn take_text(self, text: &str) -> &str {
        let is_long = text.len() > LONGEST_IN_THE_BOX;
        // If the browser has no room for this text, a reload must not bring back the one before.
        self.app.drafts.remove(DRAFT);
        let mut files = Vec::new();
        if !text.trim().is_empty() {
            self.app.drafts.set(DRAFT, text);
            files.push(browser::file("pasted text", text));
        }
        self.is_held.set(is_long && !files.is_empty());
        self.app.checked.set(files);
        if is_long { "" } else { text }
    }

    /// Replaces all that was to be checked with `text`.
    fn replace_text(self, text: &str) {
        let shown = self.take_text(text);
        if let Some(text_box) = self.text_box.get_untracked()
            && text_box.value() != shown
        {
            text_box.set_value(shown);
        }
        self.reported.set(None);
    }

    /// Replaces all that was to be checked with `files`, and checks them.
    fn take_files(self, files: Vec<File>) {
        if files.is_empty() {
            return self.app.tell("there are no files in that");
        }
        self.replace_text("");
        self.app.checked.set(files);
        self.is_held.set(true);
        self.check();
    }

    /// Takes pasted lines for a whole output, which must never be joined to the one before.
    fn paste(self, event: ClipboardEvent) {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        let is_an_output =
            |text: &String| text.trim().contains('\n') || text.len() > LONGEST_IN_THE_BOX;
        if let Some(text) = text.filter(is_an_output) {
            event.prevent_default();
            self.replace_text(&text);
            self.check();
        }
    }

    fn check(self) {
        let Self { app, .. } = self;
        let Some(form) = self.form.get_untracked() else { return };
        let Some(link) = form::read_with_rules(app, &form, "check", &keys()) else { return };
        browser::rename_address(&link);
        remember_rules(app, &link);
        if app.checked.read_untracked().is_empty() {
            return app.tell("there is nothing to check yet: paste some output, or choose a file");
        }
        app.notice.set(None);
        self.reported.set(Some(link));
        browser::once_drawn(|| browser::focus("#report"));
    }

    /// Says what is held apart from the box, with a button that lets it go.
    fn held(self) -> AnyView {
        let what = match &self.app.checked.read()[..] {
            [file] => format!("{} ({} bytes)", printable(&file.name()), file.size() as u64),
            files => counted(files.len(), "file"),
        };
        let clear = move || {
            self.replace_text("");
            browser::focus("textarea");
        };
        view! { <p class="held wide"><span>"To check: " {what}</span> {button("cross", "Clear", clear)}</p> }
            .into_any()
    }
}

fn keys() -> Vec<&'static str> {
    [&Link::RULES[..], &["code"]].concat()
}

/// Keeps the rules of `link` for the next visit. The code belongs to one output, and is not kept.
fn remember_rules(app: App, link: &Link) {
    app.drafts.set(LAST_RULES, &link.clone().without("code").to_string());
}

/// Draws the form, and under it the report. A link with no values has the rules that were last used.
pub fn screen(app: App, link: &Link) -> Screen {
    link.takes_only(&[&keys()])?;
    let last = app.drafts.get(LAST_RULES).and_then(|text| text.parse::<Link>().ok());
    let link = match last {
        Some(last) if *link == Link::to("check") && last != *link => {
            browser::rename_address(&last);
            last
        }
        _ => link.clone(),
    };
    if link.codes().is_ok() {
        remember_rules(app, &link);
    }
    let this = CheckForm {
        app,
        form: NodeRef::new(),
        text_box: NodeRef::new(),
        is_held: RwSignal::new(!app.checked.read().is_empty()),
        reported: RwSignal::new(Some(link.clone())),
    };
    let draft = app.drafts.get(DRAFT).map(|text| this.take_text(&text).to_string());
    take_drops(this);
    let findings = move || {
        let link = this.reported.get()?;
        let files = app.checked.get_untracked();
        (!files.is_empty()).then(|| untrack(|| findings(app, link, files)))
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        this.check();
    };
    let has_a_report = move || this.reported.read().is_some() && !app.checked.read().is_empty();
    Ok(view! {
        {title(NAME[0])}
        <p>{INSTRUCTIONS}</p>
        <form class="card fields" node_ref=this.form on:submit=submit on:input=move |_| this.reported.set(None)>
            <label class="wide">
                "Your program's output"
                <textarea node_ref=this.text_box rows="5" wrap="off" spellcheck="false" autocapitalize="off"
                    placeholder="A paste starts afresh."
                    prop:value=draft.unwrap_or_default() on:paste=move |event| this.paste(event)
                    on:input=move |event| this.replace_text(&event_target_value(&event)) />
            </label>
            {move || this.is_held.get().then(|| this.held())}
            {form::folded_rules(&link)}
            {form::text(&link, "code", "Code", "as printed")}
            {form::file_picker("Choose files", move |files| this.take_files(files))}
            <button class="primary">"Check"</button>
            <p class="note wide">
                {icon("lock")} " Nothing leaves your browser: the checking is done here."
            </p>
        </form>
        <section id="report" class:start=has_a_report tabindex="-1" aria-label="Report">
            {findings}
        </section>
    }
    .into_any())
}

/// Takes the files and folders that are dropped anywhere, for as long as this screen shows.
fn take_drops(form: CheckForm) {
    let over = window_event_listener(leptos::ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(leptos::ev::drop, move |event: DragEvent| {
        let has_files = |transfer: &DataTransfer| !browser::files(transfer.files()).is_empty();
        let Some(transfer) = event.data_transfer().filter(has_files) else { return };
        event.prevent_default();
        // The browser lets the drop be read only during this event.
        let listing = JsFuture::from(dropped_files(&transfer));
        leptos::task::spawn_local(async move {
            match listing.await {
                _ if form.reported.is_disposed() => {}
                Ok(files) => form.take_files(
                    js_sys::Array::from(&files).into_iter().map(JsCast::unchecked_into).collect(),
                ),
                Err(error) => {
                    form.app.tell(String::from(error.unchecked_into::<js_sys::Error>().message()))
                }
            }
        });
    });
    on_cleanup(move || {
        over.remove();
        drop.remove();
    });
}

/// The report on a lone output, or a sheet whose lines each open on their report. A check that is
/// stopped shows the lines that it has made.
fn findings(app: App, link: Link, files: Vec<File>) -> AnyView {
    let job = Job::gathering(app, &Request::Check(link.clone()), &files, Checked::join);
    let checked = StoredValue::new_local((link, files));
    let line = move |(place, phrases): (usize, Vec<Phrase>)| {
        let open = move || {
            let (link, files) = checked.get_value();
            Job::start(app, &Request::Report { link, place }, &files).view(blocks::draw).into_any()
        };
        let parts = phrases.into_iter().map(|part| view! { <span>{phrase(part)}</span> });
        view! { <li>{folded(parts.collect_view().into_any(), open)}</li> }
    };
    let draw = move |Checked { report, lines, csv }| {
        let download = move || browser::download("sheet.csv", &csv);
        let sheet = (!lines.is_empty()).then(|| view! {
            <p>{button("download", "Download the sheet", download)}</p>
            <ul class="card sheet checked">{lines.into_iter().enumerate().map(line).collect_view()}</ul>
        });
        view! { {blocks::draw(report)} {sheet} }.into_any()
    };
    // Drawing a long sheet again for each line would take longer than checking it.
    view! { {job.controls()} {move || (!job.is_running()).then(|| job.view(draw))} }.into_any()
}
