//! Taking files and folders that are dropped or picked. Each file is named by its path.

use super::session::Session;
use leptos::ev;
use leptos::prelude::*;
use parlour_web::page::widgets::icon;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DragEvent, File, HtmlInputElement};

#[wasm_bindgen(raw_module = "../start-listing.js")]
extern "C" {
    #[wasm_bindgen(js_name = droppedFiles)]
    fn dropped_files(transfer: &DataTransfer) -> js_sys::Promise;

    #[wasm_bindgen(js_name = pickedFiles)]
    fn picked_files(input: &HtmlInputElement) -> Vec<File>;
}

/// Buttons that pick files or a folder. What is picked, or dropped anywhere while they show, goes to `take`.
pub fn pickers(
    session: Session,
    words: &'static str,
    take: impl Fn(Vec<File>) + Copy + 'static,
) -> AnyView {
    let take = move |files: Vec<File>| {
        if files.is_empty() { session.warn("there are no files in that") } else { take(files) }
    };
    let over = window_event_listener(ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(ev::drop, move |event: DragEvent| {
        let has_files =
            |transfer: &DataTransfer| transfer.files().is_some_and(|list| list.length() > 0);
        let Some(transfer) = event.data_transfer().filter(has_files) else { return };
        event.prevent_default();
        // The browser lets the drop be read only during this event.
        let reading = JsFuture::from(dropped_files(&transfer));
        session.spawn(async move {
            match reading.await {
                Ok(files) => take(
                    js_sys::Array::from(&files).into_iter().map(JsCast::unchecked_into).collect(),
                ),
                Err(error) => {
                    session.warn(String::from(error.unchecked_into::<js_sys::Error>().message()))
                }
            }
        });
    });
    on_cleanup(move || {
        over.remove();
        drop.remove();
    });
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        take(picked_files(&input));
        // Without this, picking the same file again after editing it would fire no event.
        input.set_value("");
    };
    view! {
        <label class="button">
            {icon("upload")} {words} <input class="unseen" type="file" multiple on:change=pick />
        </label>
        <label class="button">
            {icon("stack")} "Choose a folder"
            <input class="unseen" type="file" prop:webkitdirectory=true on:change=pick />
        </label>
    }
    .into_any()
}
