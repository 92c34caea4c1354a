//! The worker that runs the solver. It starts at the first job, so an ordinary game never fetches it.

use js_sys::Uint8Array;
use minesweeper::app::intent::Intent;

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::dom;

pub struct Solver {
    worker: Option<web_sys::Worker>,
    on_event: Closure<dyn Fn(Event)>,
}

impl Solver {
    pub fn new(answer: impl Fn(Intent) + 'static) -> Self {
        let on_event = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // An error event has no data.
            let reply = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>().ok();
            answer(reply.map_or(Intent::WorkFailed, |bytes| Intent::Answered(bytes.to_vec())));
        });
        Self { worker: None, on_event }
    }

    pub fn start(&mut self) -> Option<&web_sys::Worker> {
        if self.worker.is_none() {
            let worker = web_sys::Worker::new(&dom::find("#boot")?.get_attribute("data-worker")?).ok()?;
            worker.set_onmessage(Some(self.on_event.as_ref().unchecked_ref()));
            worker.set_onerror(Some(self.on_event.as_ref().unchecked_ref()));
            self.worker = Some(worker);
        }
        self.worker.as_ref()
    }

    /// Says whether the job is on its way.
    pub fn send(&mut self, request: &[u8]) -> bool {
        let request = Uint8Array::from(request);
        self.start().is_some_and(|worker| worker.post_message(&request).is_ok())
    }

    /// Ending the worker is the only way to stop a job.
    pub fn stop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }
}
