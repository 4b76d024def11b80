//! The parts that screens are made of.

pub mod blocks;
pub mod coaching;
pub mod form;
mod list;
mod next_code;
pub mod pegs;

pub use next_code::next_code;

use super::app::{App, sentence};
use super::browser;
use leptos::html::Dialog;
use leptos::prelude::*;
use parlour_play::link::Link;
use parlour_play::words::genie::Mood;
use parlour_play::words::{Phrase, Tone};
use std::fmt::Display;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

/// The drawing of this name in `art/symbols.svg`.
pub fn icon(name: &'static str) -> AnyView {
    let drawing = format!(r##"<svg><use href="#{name}"/></svg>"##);
    view! { <span class="icon" aria-hidden="true" inner_html=drawing /> }.into_any()
}

/// The genie, with the face for his `mood`.
pub fn genie(mood: impl Fn() -> Mood + Send + 'static) -> impl IntoView {
    let class = move || match mood() {
        Mood::Sly => "genie sly",
        Mood::Gloating => "genie gloating",
        Mood::Amazed => "genie amazed",
    };
    view! { <div class=class aria-hidden="true" inner_html=include_str!("../art/genie.svg") /> }
}

/// A screen's heading, which names the tab too.
pub fn title(words: impl Display) -> AnyView {
    document().set_title(&format!("{words} · Parlour"));
    view! { <h1 tabindex="-1">{words.to_string()}</h1> }.into_any()
}

/// The class that colours a tone.
pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Partly => "partly",
        Tone::Bad => "bad",
    }
}

/// Words in their tones.
pub fn phrase(Phrase(parts): Phrase) -> AnyView {
    let part = |(tone, words)| view! { <span class=tone_class(tone)>{words}</span> };
    parts.into_iter().map(part).collect_view().into_any()
}

/// An error, shown in place of what was asked for.
pub fn fault(why: impl Display) -> AnyView {
    view! { <p class="fault" role="alert">{sentence(why)}</p> }.into_any()
}

/// A button with a drawing beside its words.
pub fn button(drawing: &'static str, words: &'static str, act: impl Fn() + 'static) -> AnyView {
    let act: Box<dyn Fn()> = Box::new(act);
    view! { <button type="button" on:click=move |_| act()>{icon(drawing)} {words}</button> }
        .into_any()
}

/// A link that looks like a [`button`].
pub fn link_button(drawing: &'static str, words: &'static str, link: &Link) -> AnyView {
    view! { <a class="button" href=link.to_string()>{icon(drawing)} {words}</a> }.into_any()
}

/// A link to a game that starts at once, as the main button of its panel.
pub fn play_button(words: &'static str, link: &Link) -> AnyView {
    view! { <a class="button primary" href=link.to_string()>{icon("play")} {words}</a> }.into_any()
}

/// A button that asks `question` before it acts.
pub fn confirming_button(
    words: &'static str,
    question: String,
    act: impl Fn() + 'static,
) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    let open = move || {
        if let Some(dialog) = dialog.get_untracked() {
            let _ = dialog.show_modal();
        }
    };
    let close = move || {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    };
    let confirm = move |_| {
        close();
        act();
    };
    view! {
        {button("flag", words, open)}
        <dialog node_ref=dialog aria-label=question.clone()>
            <p>{question.clone()}</p>
            <div class="actions">
                <button on:click=move |_| close()>"Cancel"</button>
                <button class="primary" on:click=confirm>{words}</button>
            </div>
        </dialog>
    }
    .into_any()
}

/// Some `lines` and an `address` to pass on, with a button that shares them, or else copies them.
/// `is_primary` says that this is the main button of its panel.
pub fn to_share(
    app: App,
    words: &'static str,
    is_primary: bool,
    lines: Signal<String, LocalStorage>,
    address: String,
) -> AnyView {
    let text =
        Signal::derive_local(move || format!("{}\n{address}", lines.get()).trim().to_string());
    let must_be_copied_by_hand = RwSignal::new(false);
    let share = move |_| {
        let text = text.get_untracked();
        leptos::task::spawn_local(async move {
            if browser::share(&text).await {
                return;
            }
            let is_copied = browser::copy(&text).await;
            must_be_copied_by_hand.try_set(!is_copied);
            app.tell(if is_copied {
                "copied: now paste it to a friend"
            } else {
                "select the text, and copy it yourself"
            });
        });
    };
    let shown = move || if must_be_copied_by_hand.get() { text.get() } else { lines.get() };
    view! {
        <div class="share">
            <button type="button" class:primary=is_primary on:click=share>{icon("share")} {words}</button>
            <pre translate="no">{shown}</pre>
        </div>
    }
    .into_any()
}

/// A `summary` that opens on its `content`, which is not made until then.
pub fn folded(summary: AnyView, content: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_open = RwSignal::new(false);
    let toggle = move |event| is_open.set(event_target::<Element>(&event).has_attribute("open"));
    view! {
        <details on:toggle=toggle>
            <summary>{summary}</summary>
            {move || is_open.get().then(&content)}
        </details>
    }
    .into_any()
}

/// Lets the arrow keys move among the buttons and links of the element that it listens on.
pub fn move_by_arrows(event: KeyboardEvent) {
    let is_forward = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return,
        "ArrowRight" | "ArrowDown" => true,
        "ArrowLeft" | "ArrowUp" => false,
        _ => return,
    };
    let Some(group) = event.current_target().map(JsCast::unchecked_into::<Element>) else { return };
    let Ok(stops) = group.query_selector_all(":is(a, button):not([tabindex='-1'])") else { return };
    let stops = js_sys::Array::from(&stops);
    let here = stops.index_of(&event.target().into(), 0);
    let next =
        stops.at(if is_forward { (here + 1) % stops.length().max(1) as i32 } else { here - 1 });
    if let Ok(next) = next.dyn_into::<HtmlElement>() {
        event.prevent_default();
        let _ = next.focus();
    }
}
