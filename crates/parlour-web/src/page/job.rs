//! Work for one screen, and how it shows while it runs.

use super::app::App;
use super::widgets::fault;
use super::workers::Answer;
use crate::messages::{Reply, Request};
use leptos::prelude::*;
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
        let (running, progress, answer) =
            (RwSignal::new_local(None), RwSignal::new(None), RwSignal::new(None));
        let worker = app.workers.send(request, files, move |reply| match reply {
            Reply::Progress(share) => progress.set(Some(share)),
            Reply::SoFar(best) => answer.set(Some(Ok(best))),
            Reply::Done(result) => {
                running.set(None);
                answer.set(Some(result));
            }
        });
        running.set(Some(worker));
        let job = Self { running, progress, answer };
        on_cleanup(move || job.stop());
        job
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

    /// While it runs, its progress and a button that stops it.
    pub fn controls(self) -> impl IntoView {
        let controls = move || {
            view! {
                <div class="progress">
                    <progress aria-label="Progress" value=move || self.progress.get() />
                    <button on:click=move |_| self.stop()>"Stop"</button>
                </div>
            }
        };
        move || self.is_running().then(controls)
    }
}
