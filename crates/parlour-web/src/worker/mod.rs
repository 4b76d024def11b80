//! The web worker: it answers one request at a time, and keeps nothing between them.

mod assist;
mod check;
mod coach;
pub mod files;
mod outputs;
mod record;
mod reply;
mod solve;
mod study;

use crate::messages::Request;
use reply::finish;
use web_sys::File;

/// Answers `request`, which is JSON and may come with `files`, by posting replies to the page.
pub fn answer(request: &str, files: &[File]) {
    match serde_json::from_str(request).expect("the page and the worker are of one build") {
        Request::Hint { save, level } => finish(coach::hint(&save, level)),
        Request::Judge { save, record, today } => finish(coach::judge(&save, &record, today)),
        Request::Record { record, saves, today } => {
            finish(Ok(record::report(&record, &saves, today)))
        }
        Request::Import { record, saves } => finish(Ok(record::import(record, saves, files))),
        Request::Advise(link) => finish(assist::advise(&link)),
        Request::Study(link) => finish(study::report(&link)),
        Request::TableFile(link) => finish(study::table_file(&link)),
        Request::Report { link, place } => finish(check::report(&link, files, place)),
        Request::Check(link) => finish(check::check(&link, files)),
        Request::Solve(link) => finish(solve::solve(&link)),
    }
}
