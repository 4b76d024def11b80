//! The web workers. Each request has one to itself, so that ending it stops that work alone.

use crate::messages::{Reply, Request};
use js_sys::Array;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{File, MessageEvent, Worker, WorkerOptions, WorkerType};

const BROKEN: &str = "the work stopped short: the browser ran out of memory, or could not load the \
                      rest of Parlour. Reload the page to try again";

/// What a job can be answered with.
pub trait Answer: DeserializeOwned + Clone + Send + Sync + 'static {}

impl<T: DeserializeOwned + Clone + Send + Sync + 'static> Answer for T {}

/// Starts workers, and keeps the last one that finished for the next job.
#[derive(Clone, Copy)]
pub struct Workers(StoredValue<Option<Worker>, LocalStorage>);

impl Default for Workers {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl Workers {
    /// Sends `request` to a worker, and passes its replies to `hear`.
    pub fn send<T: Answer>(
        self,
        request: &Request,
        files: &[File],
        hear: impl Fn(Reply<T>) + 'static,
    ) -> Worker {
        let worker = self.0.write_value().take().unwrap_or_else(new_worker);
        let hear = Rc::new(hear);
        let (finished, hear_reply) = (worker.clone(), hear.clone());
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let reply = serde_json::from_str(&event.data().as_string().unwrap_or_default());
            let reply = reply.expect("the page and the worker are of one build");
            if let Reply::Done(_) = reply {
                // Only one idle worker is kept.
                let idle = self.0.write_value().replace(finished.clone());
                if let Some(idle) = idle {
                    idle.terminate();
                }
            }
            hear_reply(reply);
        });
        let broken = worker.clone();
        let on_error = Closure::<dyn Fn()>::new(move || {
            broken.terminate();
            hear(Reply::Done(Err(BROKEN.into())));
        });
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        let request = serde_json::to_string(request).expect("a request is plain data");
        let message = Array::of2(&request.into(), &files.iter().collect::<Array>());
        worker.post_message(&message).expect("text and files can be posted");
        worker
    }

    /// Has `request` answered, whichever screen is showing by then.
    pub fn ask<T: Answer>(
        self,
        request: &Request,
        files: &[File],
        then: impl Fn(Result<T, String>) + 'static,
    ) {
        self.send(request, files, move |reply| {
            if let Reply::Done(answer) = reply {
                then(answer);
            }
        });
    }
}

fn new_worker() -> Worker {
    let script = document().body().and_then(|body| body.get_attribute("data-worker"));
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&script.unwrap_or_default(), &options)
        .expect("the page names its worker")
}
