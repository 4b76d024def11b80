//! Sending replies from the worker to the page.

use crate::messages::Reply;
use serde::Serialize;
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

/// Why a request has no answer.
pub type Failure = Box<dyn std::error::Error>;

/// Posts one `reply` to the page.
pub fn send(reply: &Reply<impl Serialize>) {
    let text = serde_json::to_string(reply).expect("a reply is plain data");
    let page = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    page.post_message(&text.into()).expect("text can be posted");
}

/// Tells the page that `done` of `all` the parts of the work are done.
pub fn send_progress(done: u64, all: u64) {
    send(&Reply::<()>::Progress(done as f64 / all as f64));
}

/// Sends the last reply to a request.
pub fn finish(answer: Result<impl Serialize, Failure>) {
    send(&Reply::Done(answer.map_err(|why| why.to_string())));
}
