//! A request that a worker is answering for one screen, and its progress on the page.

use super::app::App;
use super::browser;
use super::widgets::fault;
use super::workers::Answer;
use crate::messages::{Reply, Request};
use js_sys::Date;
use leptos::prelude::*;
use std::time::Duration;
use web_sys::{File, Worker};

/// A handle to work that stops when its screen goes.
pub struct Job<T: 'static> {
    running: RwSignal<Option<Worker>, LocalStorage>,
    progress: RwSignal<Option<f64>>,
    /// The answer, or while it runs the best so far.
    pub answer: RwSignal<Option<Result<T, String>>>,
}

impl<T> Clone for Job<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Job<T> {}

impl<T: Answer> Job<T> {
    /// Starts on `request`.
    pub fn start(app: App, request: &Request, files: &[File]) -> Self {
        Self::gathering(app, request, files, |earlier, later| *earlier = later)
    }

    /// Starts on a `request` whose answer may come in parts, which `join` adds to those before.
    pub fn gathering(app: App, request: &Request, files: &[File], join: fn(&mut T, T)) -> Self {
        let (running, progress, answer) =
            (RwSignal::new_local(None), RwSignal::new(None), RwSignal::new(None));
        let take = move |part: Result<T, String>| {
            answer.update(|answer| match (answer, part) {
                (Some(Ok(earlier)), Ok(later)) => join(earlier, later),
                (answer, part) => *answer = Some(part),
            });
        };
        let worker = app.workers.send(request, files, move |reply| match reply {
            Reply::Progress(share) => progress.set(Some(share)),
            Reply::SoFar(part) => take(Ok(part)),
            Reply::Done(result) => {
                running.set(None);
                take(result);
            }
        });
        running.set(Some(worker));
        let job = Self { running, progress, answer };
        on_cleanup(move || job.stop());
        job
    }

    /// A job that has ended already, with this `answer`.
    pub fn ended(answer: T) -> Self {
        let (running, progress) = (RwSignal::new_local(None), RwSignal::new(None));
        Self { running, progress, answer: RwSignal::new(Some(Ok(answer))) }
    }

    fn stop(self) {
        if let Some(worker) = self.running.try_update(Option::take).flatten() {
            worker.set_onmessage(None);
            worker.terminate();
        }
    }

    /// Whether it has neither finished nor been stopped.
    pub fn is_running(self) -> bool {
        self.running.read().is_some()
    }

    /// The answer as `draw` draws it, or why there is none.
    pub fn view(self, draw: impl Fn(T) -> AnyView + Send + 'static) -> impl IntoView {
        move || match self.answer.get() {
            Some(Ok(answer)) => draw(answer),
            Some(Err(why)) => fault(why),
            None if self.is_running() => view! { <p class="waiting">"Thinking…"</p> }.into_any(),
            None => view! { <p role="status">"Stopped, with no result."</p> }.into_any(),
        }
    }

    /// While it runs: its progress, the time taken, and a button that stops it.
    pub fn controls(self) -> impl IntoView {
        let controls = move || {
            let (began, seconds) = (Date::now(), RwSignal::new(0));
            let tick = move || seconds.set(((Date::now() - began) / 1000.0).round() as u32);
            let clock = set_interval_with_handle(tick, Duration::from_secs(1));
            on_cleanup(move || {
                if let Ok(clock) = clock {
                    clock.clear();
                }
            });
            let stop = move |_| {
                self.stop();
                browser::focus(".start");
            };
            view! {
                <div class="progress">
                    <progress aria-label="Progress" value=move || self.progress.get() />
                    <span>{move || format!("{} s", seconds.get())}</span>
                    <button on:click=stop>"Stop"</button>
                </div>
            }
        };
        move || self.is_running().then(controls)
    }
}
