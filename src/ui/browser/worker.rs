//! A worker that runs one of our programs: the solver, or the reader of files.
//!
//! Its files are fetched once and held, so a worker can be ended and started again with no connection.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::try_join3;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array, WebAssembly};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, MessageEvent, Url, Worker};

use super::fetch;

/// WebAssembly's memory never shrinks, so a worker that has grown past this is ended.
const MOST_IDLE_BYTES: f64 = 32e6;

/// Why a job has no reply.
#[derive(Clone, Copy)]
pub enum Failure {
    NotLoaded,
    /// The program trapped, or ran past its time limit.
    Stopped,
}

type Reply = Result<Vec<u8>, Failure>;
type Listener = Closure<dyn Fn(MessageEvent)>;

#[derive(Default)]
enum Files {
    #[default]
    Missing,
    Loading,
    Loaded {
        script_url: String,
        module: JsValue,
    },
}

#[derive(Default)]
struct Parts {
    files: Files,
    worker: Option<(Worker, Listener)>,
    /// The job that waits for the files.
    waiting: Option<Uint8Array>,
    /// It ends the job that is out. Dropping it cancels it.
    time_limit: Option<Timeout>,
}

#[derive(Clone)]
pub struct Program {
    /// The name of its binary, and of the function there that takes a job.
    name: &'static str,
    function: &'static str,
    most_millis: Option<u32>,
    parts: Rc<RefCell<Parts>>,
    answer: Rc<dyn Fn(Reply)>,
}

impl Program {
    /// `most_millis` is the time limit of a job, for a program that sets itself none.
    pub fn new(
        (name, function): (&'static str, &'static str),
        most_millis: Option<u32>,
        answer: impl Fn(Reply) + 'static,
    ) -> Self {
        Self { name, function, most_millis, parts: Rc::default(), answer: Rc::new(answer) }
    }

    pub fn load(&self) {
        let mut parts = self.parts.borrow_mut();
        if !matches!(parts.files, Files::Missing) {
            return;
        }
        parts.files = Files::Loading;
        let program = self.clone();
        spawn_local(async move {
            let files = fetch_files(program.name).await.ok();
            let (is_loaded, waiting) = (files.is_some(), program.parts.borrow_mut().waiting.take());
            program.parts.borrow_mut().files = files.unwrap_or_default();
            match waiting {
                Some(request) if is_loaded => program.send(request),
                Some(_) => (program.answer)(Err(Failure::NotLoaded)),
                None => {}
            }
        });
    }

    pub fn send(&self, request: Uint8Array) {
        let sent = self.post(&request);
        match sent {
            Ok(true) => {
                let program = self.clone();
                let stop = move || {
                    program.cancel();
                    (program.answer)(Err(Failure::Stopped));
                };
                self.parts.borrow_mut().time_limit =
                    self.most_millis.map(|millis| Timeout::new(millis, stop));
            }
            Ok(false) => {
                self.parts.borrow_mut().waiting = Some(request);
                self.load();
            }
            Err(_) => (self.answer)(Err(Failure::NotLoaded)),
        }
    }

    /// Says whether the files were there to start a worker from.
    fn post(&self, request: &Uint8Array) -> Result<bool, JsValue> {
        let Parts { files: Files::Loaded { script_url, module }, worker, .. } = &mut *self.parts.borrow_mut()
        else {
            return Ok(false);
        };
        let (worker, _) = match worker {
            Some(running) => running,
            None => worker.insert(self.start(script_url)?),
        };
        worker.post_message(&Array::of3(module, &self.function.into(), request)).map(|()| true)
    }

    fn start(&self, script_url: &str) -> Result<(Worker, Listener), JsValue> {
        let (worker, program) = (Worker::new(script_url)?, self.clone());
        let on_event = Listener::new(move |event| program.receive(&event));
        worker.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_event.as_ref().unchecked_ref()));
        Ok((worker, on_event))
    }

    /// A message is the reply and the size of the worker's memory. An error event has no data.
    fn receive(&self, event: &MessageEvent) {
        self.parts.borrow_mut().time_limit = None;
        let mut failure = Failure::Stopped;
        let message = event.data().dyn_into::<Array>().unwrap_or_else(|_| {
            // The script itself is at fault, so the next job fetches it again.
            self.parts.borrow_mut().files = Files::Missing;
            failure = Failure::NotLoaded;
            Array::new()
        });
        let reply = message.get(0).dyn_into::<Uint8Array>().ok().map(|bytes| bytes.to_vec());
        if reply.is_none() || message.get(1).as_f64() > Some(MOST_IDLE_BYTES) {
            self.cancel();
        }
        (self.answer)(reply.ok_or(failure));
    }

    /// Ending the worker is the only way to stop a job.
    pub fn cancel(&self) {
        let mut parts = self.parts.borrow_mut();
        (parts.waiting, parts.time_limit) = (None, None);
        if let Some((worker, _)) = parts.worker.take() {
            // An ended worker's error can still fire.
            worker.set_onerror(None);
            worker.set_onmessage(None);
            worker.terminate();
        }
    }
}

async fn fetch_files(program: &str) -> Result<Files, JsValue> {
    let fetch = async |name: &str, ending: &str| fetch::file(&format!("{name}{ending}")).await;
    let (bindings, script, wasm) =
        try_join3(fetch(program, ".js"), fetch("worker", ".js"), fetch(program, "_bg.wasm")).await?;
    let module = JsFuture::from(WebAssembly::compile(&wasm)).await?;
    let kind = BlobPropertyBag::new();
    kind.set_type("text/javascript");
    let blob = Blob::new_with_buffer_source_sequence_and_options(&Array::of2(&bindings, &script), &kind)?;
    Ok(Files::Loaded { script_url: Url::create_object_url_with_blob(&blob)?, module })
}
