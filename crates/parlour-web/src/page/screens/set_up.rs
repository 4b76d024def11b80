//! Choosing a game and its rules. The address keeps the choices.

use super::screen::Screen;
use crate::page::app::App;
use crate::page::browser;
use crate::page::widgets::{fault, play_button, title, to_share};
use leptos::prelude::*;
use parlour_games::Invalid;
use parlour_play::link::Link;
use parlour_play::menu::SET_UP;
use parlour_play::setup::{Field, Setup};
use web_sys::HtmlInputElement;

fn read(link: &Link) -> Result<Setup, Invalid> {
    let keys = Field::ALL.map(Field::key);
    link.takes_only(&[&keys, &["seed"]])?;
    let mut setup = Setup::default();
    for (field, key) in Field::ALL.into_iter().zip(keys) {
        match (link.number(key)?, field.range()) {
            (Some(value), range) if range.contains(&value) => setup.set(field, value),
            (Some(_), range) => {
                let (least, most) = range.into_inner();
                return Err(Invalid::new(format!("{key}: it goes from {least} to {most}")));
            }
            (None, _) => {}
        }
    }
    Ok(setup)
}

/// Draws the settings, and the rules that they come to.
pub fn screen(app: App, link: &Link) -> Screen {
    let setup = RwSignal::new(read(link)?);
    let seed = RwSignal::new(link.text("seed").unwrap_or_default().to_string());
    let with_seed = move |link: Link| match seed.get() {
        seed if seed.is_empty() => link,
        seed => link.with("seed", seed),
    };
    Effect::new(move || {
        let setup = setup.get();
        let mut link = Link::to("set-up");
        for &field in setup.fields() {
            link = link.with(field.key(), setup.get(field));
        }
        browser::rename_address(&with_seed(link));
    });
    let outcome = move || -> Screen {
        let setup = setup.get();
        let rules = setup.rules_in_words()?;
        let link = with_seed(Link::for_game(setup.settings(), "").unwrap_or_default());
        let challenge = link.text("seed").map(|_| browser::address(&link));
        Ok(view! {
            <p>{rules}</p>
            <p>{play_button("Play", &link)}</p>
            {challenge.map(|address| to_share(app, "Challenge a friend", false, Signal::derive_local(String::new), address))}
        }
        .into_any())
    };
    Ok(view! {
        {title(SET_UP.name)}
        <div class="grid">
            <div class="card settings">
                <For each=move || setup.get().fields().to_vec() key=|field| *field
                    children=move |field| row(setup, field) />
                <label>
                    "Shared word"
                    <input placeholder="none" maxlength=200 autocapitalize="off" bind:value=seed />
                </label>
                <p class="note">"Everyone who gives the same word gets the same secret. Such a game does not count."</p>
            </div>
            <div class="card" aria-live="polite">{move || outcome().unwrap_or_else(fault)}</div>
        </div>
    }
    .into_any())
}

fn row(setup: RwSignal<Setup>, field: Field) -> AnyView {
    let value = Memo::new(move |_| setup.get().get(field));
    let change = move |event: web_sys::Event| {
        if let Ok(value) = event_target_value(&event).parse() {
            setup.write().set(field, value);
        }
    };
    // On the way to one number a field holds others, which must not be put right under the player's hands.
    let take_if_allowed = move |event: web_sys::Event| {
        if event_target_value(&event).parse().is_ok_and(|value| field.range().contains(&value)) {
            change(event);
        }
    };
    let settle = move |event: web_sys::Event| {
        change(event.clone());
        event_target::<HtmlInputElement>(&event).set_value(&value.get_untracked().to_string());
    };
    let (least, most) = field.range().into_inner();
    let control = if field.is_count() {
        let zero = (least == 0).then(|| format!("; 0 is {}", field.words(0)));
        view! {
            <input type="number" min=least max=most prop:value=move || value.get()
                on:input=take_if_allowed on:change=settle />
            <small>{format!("{least} to {most}")} {zero}</small>
        }
        .into_any()
    } else {
        let option = |option: u32| {
            let (is_chosen, words) = (move || value.get() == option, field.words(option));
            view! { <option value=option prop:selected=is_chosen>{words}</option> }
        };
        view! { <select on:change=change>{field.range().map(option).collect_view()}</select> }
            .into_any()
    };
    view! { <label>{move || setup.read().name_of(field)} {control}</label> }.into_any()
}
