//! The countdown to the next daily code.

use super::link_button;
use crate::page::browser;
use leptos::prelude::*;
use parlour_play::day::Day;
use parlour_play::link::Link;
use std::time::Duration;

/// The time until the code after that of `day`, or once `day` has passed a way to today's.
pub fn next_code(day: Day) -> AnyView {
    let read_the_clock = move || (browser::now().day == day).then(browser::minutes_until_midnight);
    let minutes_left = RwSignal::new(read_the_clock());
    let tick = move || {
        if minutes_left.try_get_untracked().is_some_and(|shown| shown != read_the_clock()) {
            minutes_left.set(read_the_clock());
        }
    };
    if let Ok(clock) = set_interval_with_handle(tick, Duration::from_secs(1)) {
        on_cleanup(move || clock.clear());
    }
    let draw = move || match minutes_left.get() {
        Some(minutes) => {
            let words = format!("Next code in {}h {:02}m", minutes / 60, minutes % 60);
            view! { <span class="next-code">{words}</span> }.into_any()
        }
        None => link_button("calendar", "Play today's code", &Link::to("daily")),
    };
    draw.into_any()
}
