//! The page: it draws the screens, and makes moves. Whatever can take a while goes to a worker.

mod app;
pub mod browser;
mod job;
mod screens;
mod second_taps;
mod storage;
mod store;
pub mod widgets;
mod workers;

use app::App;
pub use app::sentence;
use leptos::ev;
use leptos::prelude::*;
use widgets::icon;

/// The screens in the header: the name in each one's link, and its label.
const SECTIONS: [(&str, &str); 4] =
    [("daily", "Daily"), ("record", "Record"), ("games", "Saved"), ("students", "Students")];

/// Puts Parlour on the page.
pub fn start() {
    mount_to_body(|| {
        let app = App::new();
        follow_the_browser(app);
        second_taps::guard();
        shell(app)
    });
}

/// Draws the screen again when the address changes, or when another tab may have changed the store.
fn follow_the_browser(app: App) {
    window_event_listener(ev::hashchange, move |_| app.arrive());
    window_event_listener(ev::click, |event| {
        if let Ok(Some(_)) = event_target::<web_sys::Element>(&event).closest("a[href^='#']") {
            browser::save_scroll();
        }
    });
    window_event_listener(ev::storage, move |_| app.store_changed.notify());
    // A page that the back button brings back from memory has missed those events.
    window_event_listener(ev::pageshow, move |event| {
        if event.persisted() {
            app.store_changed.notify();
        }
    });
}

/// What surrounds every screen.
fn shell(app: App) -> impl IntoView {
    let section = |(screen, name): (&str, &'static str)| {
        view! { <a href=format!("#/{screen}")>{name}</a> }
    };
    view! {
        <div hidden inner_html=include_str!("art/symbols.svg") />
        <header>
            <a class="brand" href="#/">{icon("lamp")} <span>"Parlour"</span></a>
            <nav aria-label="Sections">{SECTIONS.map(section)}</nav>
        </header>
        <main>
            {message("warning", app.store.warning())}
            {message("notice", app.notice)}
            <p class="unseen" role="status">{app.announcement}</p>
            {move || screens::current(app)}
        </main>
        <footer>"No account, no tracking. Your games and files stay in this browser."</footer>
    }
}

/// Shows `text` until it is dismissed.
fn message(class: &'static str, text: RwSignal<Option<String>>) -> impl IntoView {
    let shown = move |words| {
        view! {
            <p>{words}</p>
            <button aria-label="Dismiss" on:click=move |_| text.set(None)>{icon("cross")}</button>
        }
    };
    view! { <div class=class role="alert">{move || text.get().map(shown)}</div> }
}
