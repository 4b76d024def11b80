//! The web worker: it answers one request at a time, and keeps nothing between them.

mod check;
mod coach;
mod files;
mod record;
mod solve;
mod study;

use crate::messages::{Reply, Request};
use serde::Serialize;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, File};

/// Why a request has no answer.
type Failure = Box<dyn std::error::Error>;

/// Answers `request`, which is JSON.
pub fn answer(request: &str, files: &[File]) {
    match serde_json::from_str(request).expect("the page and the worker are of one build") {
        Request::Hint { save, level } => finish(coach::hint(&save, level)),
        Request::Judge { save, record, today } => finish(coach::judge(&save, &record, today)),
        Request::Record { record, today } => finish(Ok(record::blocks(&record, today))),
        Request::Import { record, expects_a_record } => {
            finish(Ok(record::import(record, files, expects_a_record)))
        }
        Request::Advise(link) => finish(coach::advise(&link)),
        Request::Study(link) => finish(study::blocks(&link)),
        Request::TableFile(link) => finish(study::table_file(&link)),
        Request::Report(link) => finish(check::report(&link, &files[0])),
        Request::Sheet(link) => finish(check::sheet(&link, files)),
        Request::Solve(link) => finish(solve::solve(&link)),
    }
}

fn finish(answer: Result<impl Serialize, Failure>) {
    send(&Reply::Done(answer.map_err(|why| why.to_string())));
}

fn send(reply: &Reply<impl Serialize>) {
    let text = serde_json::to_string(reply).expect("a reply is plain data");
    let page = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    page.post_message(&text.into()).expect("text can be posted");
}

fn send_progress(done: u64, all: u64) {
    send(&Reply::<()>::Progress(done as f64 / all as f64));
}
