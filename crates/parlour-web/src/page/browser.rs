//! What the browser supplies: the clock, chance, the address, focus, downloads and sharing.

use js_sys::{Array, Date};
use leptos::prelude::*;
use parlour_games::Invalid;
use parlour_play::day::{Day, Moment};
use parlour_play::deal::{self, Origin};
use parlour_play::link::Link;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, File, FileList, HtmlElement, ScrollIntoViewOptions, Url};

/// The moment at a time in `milliseconds`.
pub fn moment_at(milliseconds: u64) -> Moment {
    let date = Date::new(&(milliseconds as f64).into());
    let (year, month) = (date.get_full_year() as i32, date.get_month() + 1);
    let day = chrono::NaiveDate::from_ymd_opt(year, month, date.get_date()).unwrap_or_default();
    Moment { day: Day(day), time: milliseconds / 1000 }
}

/// The time, and the local day.
pub fn now() -> Moment {
    moment_at(Date::now() as u64)
}

/// The minutes until the local day ends, rounded up.
pub fn minutes_until_midnight() -> u32 {
    let now = Date::new_0();
    let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
    let midnight = Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}

/// Asks the browser not to clear Parlour's storage when it is short of room or has had no visit
/// for a while. It may ask the player, or refuse.
pub fn ask_for_lasting_storage() {
    let storage = window().navigator().storage();
    if !storage.is_undefined()
        && let Ok(answer) = storage.persist()
    {
        leptos::task::spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}

/// A new seed or id.
pub fn random_word() -> String {
    let mut bytes = [0; 16];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("a browser with WebAssembly has random numbers");
    deal::random_word(bytes)
}

/// Where a secret that nobody has chosen comes from.
pub fn chance() -> Origin {
    Origin::Chance(random_word())
}

/// The link in the address bar.
pub fn link() -> Result<Link, Invalid> {
    location().hash().unwrap_or_default().parse()
}

/// Puts `link` in the address bar, with no step for the back button and no new screen.
pub fn rename_address(link: &Link) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&link.to_string()));
    }
}

/// Notes in the history how far this screen is scrolled, for when the back button returns to it.
pub fn save_scroll() {
    let top = window().scroll_y().unwrap_or_default();
    if let Ok(history) = window().history() {
        let _ = history.replace_state(&top.into(), "");
    }
}

/// What [`save_scroll`] noted for this screen, if anything.
pub fn saved_scroll() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}

/// The whole address of `link`, to pass on.
pub fn address(link: &Link) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}

/// Runs `then` when the changes made so far are on the page.
pub fn once_drawn(then: impl FnOnce() + 'static) {
    request_animation_frame(then);
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(Element::unchecked_into)
}

/// Moves the focus to the first element that `selector` finds. If that is taller than the window, its
/// start is shown, where a browser would show its middle.
pub fn focus(selector: &str) {
    let Some(element) = find(selector) else { return };
    let _ = element.focus();
    if document()
        .document_element()
        .is_some_and(|root| element.client_height() > root.client_height())
    {
        element.scroll_into_view();
    }
}

/// Scrolls no further than it takes to show the first element that `selector` finds.
pub fn bring_into_view(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Moves the focus to the first element that `selector` finds, and scrolls that to the top.
pub fn bring_to_top(selector: &str) {
    focus(selector);
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// `text` as a file called `name`.
pub fn file(name: &str, text: &str) -> File {
    File::new_with_str_sequence(&Array::of1(&text.into()), name).expect("text makes a file")
}

/// The files that were picked or dropped.
pub fn files(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// Saves `text` among the user's downloads as `name`.
pub fn download(name: &str, text: &str) {
    let blob: Blob = file(name, text).into();
    let url = Url::create_object_url_with_blob(&blob).expect("a blob has an address");
    let anchor = document().create_element("a").expect("a is an element");
    let _ = anchor.set_attribute("href", &url).and(anchor.set_attribute("download", name));
    anchor.unchecked_into::<HtmlElement>().click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
}

/// Puts `text` on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Offers `text` to a phone's or a tablet's share sheet, and says whether the player saw that.
pub async fn share(text: &str) -> bool {
    let navigator = window().navigator();
    let has_a_sheet = js_sys::Reflect::has(&navigator, &"share".into()).unwrap_or(false);
    // At a desk, people expect the clipboard.
    if !has_a_sheet || navigator.max_touch_points() == 0 {
        return false;
    }
    let data = web_sys::ShareData::new();
    data.set_text(text);
    let was_dismissed =
        |error: JsValue| error.unchecked_into::<js_sys::Error>().name() == "AbortError";
    JsFuture::from(navigator.share_with_data(&data)).await.map_or_else(was_dismissed, |_| true)
}
