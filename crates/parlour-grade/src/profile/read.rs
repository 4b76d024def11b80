//! Reading a profile's TOML, with errors that name the line and the cause.

use super::keys::Profile;
use super::settings::{BadValue, Settings, require};
use parlour_games::Invalid;
use std::collections::BTreeMap;
use toml::{Spanned, Value};

const VERSION: i64 = 1;

/// Reads a profile for the `exercise` that has these `settings`, and `checks` of these names.
pub fn read(
    text: &str,
    exercise: &str,
    settings: &[Settings],
    checks: &[&str],
) -> Result<Profile, Invalid> {
    let refusal = |offset: usize, cause: &str| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Invalid::new(cause).on_line(line)
    };
    let toml_refusal = |error: toml::de::Error| {
        refusal(error.span().unwrap_or_default().start, &in_plain_words(error.message()))
    };

    // The version comes first, as a later one may have keys that this Parlour does not know.
    let entries: BTreeMap<Spanned<String>, Spanned<Value>> =
        toml::from_str(text).map_err(toml_refusal)?;
    if let Some(version) = entries.get("version")
        && version.get_ref().as_integer() != Some(VERSION)
    {
        let cause = format!("this Parlour reads only `version = {VERSION}`");
        return Err(refusal(version.span().start, &cause));
    }

    let keys: Vec<&str> = settings.iter().flat_map(|group| group.keys).copied().collect();
    if let Some(key) = first_unknown(entries.keys(), &keys) {
        let keys = keys.join(", ");
        let cause = format!("unknown key `{key}` for {exercise}; its keys are {keys}");
        return Err(refusal(key.span().start, &cause));
    }

    let profile: Profile = toml::from_str(text).map_err(toml_refusal)?;
    if let Some(name) = first_unknown(profile.points.keys(), checks) {
        let checks = checks.join(", ");
        let cause = format!(
            "{exercise} has no check `{name}`; its checks are {checks}. Other keys go above [points]"
        );
        return Err(refusal(name.span().start, &cause));
    }

    validate(&profile, settings).map_err(|BadValue { key, reason }| {
        let offset = entries.get(key).map_or(0, |value| value.span().start);
        refusal(offset, &format!("`{key}` {reason}"))
    })?;
    Ok(profile)
}

/// Of the `names` that are not `known`, the one that comes first in the text.
fn first_unknown<'a>(
    names: impl Iterator<Item = &'a Spanned<String>>,
    known: &[&str],
) -> Option<&'a Spanned<String>> {
    names
        .filter(|name| !known.contains(&name.get_ref().as_str()))
        .min_by_key(|name| name.span().start)
}

fn validate(profile: &Profile, settings: &[Settings]) -> Result<(), BadValue> {
    settings.iter().try_for_each(|group| (group.validate)(profile))?;
    let has_codes = settings.iter().any(|group| group.keys.contains(&"pegs"));
    require(
        has_codes || !profile.gives_the_code(),
        "start",
        "has {code}, and this exercise has no code",
    )
}

/// The TOML library's `message`, for someone who does not write Rust.
fn in_plain_words(message: &str) -> String {
    let message = message
        .replace("field", "key")
        .replace("usize", "a whole number")
        .replace("f64", "a number")
        .replace("a sequence", "a list");
    if message.contains("escape") {
        format!("{message}; write a pattern in 'single quotes'")
    } else {
        message
    }
}
