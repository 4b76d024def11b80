//! The program in the web worker, which `worker.js` passes each message to.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request, which may come with files.
#[wasm_bindgen]
pub fn answer(request: &str, files: Vec<web_sys::File>) {
    parlour_web::worker::answer(request, &files);
}

fn main() {}
