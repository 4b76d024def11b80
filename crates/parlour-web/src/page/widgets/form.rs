//! Forms whose fields are the values of a link.

use super::icon;
use crate::page::app::App;
use crate::page::browser;
use leptos::prelude::*;
use parlour_games::mastermind::{Feedback, Preset};
use parlour_play::link::Link;
use parlour_play::words::preset_title;
use web_sys::{File, FormData, HtmlFormElement, HtmlInputElement, SubmitEvent};

/// The link to `screen` with those of `keys` that are filled in on `form`.
pub fn read(form: &HtmlFormElement, screen: &str, keys: &[&str]) -> Link {
    let values = FormData::new_with_form(form).expect("a form has values");
    let mut link = Link::to(screen);
    for key in keys {
        if let Some(value) = values.get(key).as_string()
            && !value.trim().is_empty()
        {
            link = link.with(key, value.trim());
        }
    }
    link
}

/// The same link, unless its rules are impossible. The user is then told why, and can mend the form.
pub fn read_with_rules(
    app: App,
    form: &HtmlFormElement,
    screen: &str,
    keys: &[&str],
) -> Option<Link> {
    let link = read(form, screen, keys);
    link.codes().map_err(|why| app.tell(why)).ok().map(|_| link)
}

/// A form that leads to the screen of `link`, with its `fields` as the values of `keys`.
pub fn leading_to(
    app: App,
    link: &Link,
    keys: Vec<&'static str>,
    verb: &'static str,
    fields: impl IntoView,
) -> AnyView {
    let screen = link.screen.clone();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(link) = read_with_rules(app, &event_target(&event), &screen, &keys) {
            app.go(&link);
        }
    };
    view! {
        <form class="card fields" on:submit=submit>
            {fields.into_any()}
            <button class="primary">{verb}</button>
        </form>
    }
    .into_any()
}

/// A field for the value of `key`, with `if_empty` as its placeholder.
pub fn text(
    link: &Link,
    key: &'static str,
    label: &'static str,
    if_empty: &'static str,
) -> AnyView {
    let value = link.text(key).map(String::from);
    view! {
        <label>
            {label}
            <input name=key value=value placeholder=if_empty
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        </label>
    }
    .into_any()
}

/// A choice for the value of `key`, among values and their words.
pub fn choice(
    link: &Link,
    key: &'static str,
    label: &'static str,
    options: impl IntoIterator<Item = (&'static str, String)>,
) -> AnyView {
    let option = |(value, words): (&'static str, String)| {
        let is_chosen = link.text(key).is_some_and(|given| given.eq_ignore_ascii_case(value));
        view! { <option value=value selected=is_chosen>{words}</option> }
    };
    let options = options.into_iter().map(option).collect_view();
    view! { <label>{label} <select name=key>{options}</select></label> }.into_any()
}

/// The fields for [`Link::RULES`].
pub fn rules(link: &Link) -> AnyView {
    let presets =
        Preset::ALL.into_iter().filter(|preset| preset.rules().feedback == Feedback::Counts);
    let option = |preset: Preset| {
        let value = if preset == Preset::Digits { "" } else { preset.name() };
        (value, preset_title(preset).into())
    };
    vec![
        choice(link, "rules", "Rules", presets.map(option)),
        text(link, "pegs", "Pegs", "usual"),
        text(link, "symbols", "Symbols", "usual"),
        text(link, "alphabet", "Alphabet", "usual"),
    ]
    .into_any()
}

/// The same fields, folded away unless `link` has one of them.
pub fn folded_rules(link: &Link) -> AnyView {
    view! {
        <details open=Link::RULES.iter().any(|key| link.text(key).is_some())>
            <summary>"Other rules"</summary>
            <div class="fields">{rules(link)}</div>
        </details>
    }
    .into_any()
}

/// A button that picks files, and passes them to `take`.
pub fn file_picker(words: &'static str, take: impl Fn(Vec<File>) + 'static) -> AnyView {
    let change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        take(browser::files(input.files()));
        // Without this, picking the same file again after editing it would fire no event.
        input.set_value("");
    };
    view! {
        <label class="button">
            {icon("upload")} {words} <input class="unseen" type="file" multiple on:change=change />
        </label>
    }
    .into_any()
}
