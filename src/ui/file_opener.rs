//! Takes a chosen or dropped file to the reader, and its answer to the model.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use minesweeper::app::files::{FileFault, FileIntent, MAX_REPLAY_BYTES};
use minesweeper::app::intent::Intent;
use web_sys::{DataTransfer, DragEvent, File};

use super::browser::files;
use super::browser::worker::{Failure, Program};
use super::state::State;

/// A real replay takes a small part of this, and some damaged ones would never finish.
const MOST_READING_MILLIS: u32 = 5000;

#[derive(Clone, Copy)]
pub struct FileOpener {
    reader: StoredValue<Option<Program>, LocalStorage>,
    /// The latest file, which may turn out to be an export.
    chosen: StoredValue<Option<File>, LocalStorage>,
}

impl FileOpener {
    pub fn new() -> Self {
        Self { reader: StoredValue::new_local(None), chosen: StoredValue::new_local(None) }
    }

    /// It takes the place of any file that is still being read.
    pub fn open(self, file: File, state: State) {
        let answer = move |reply| state.dispatch(Intent::File(FileIntent::Answered(reply)));
        let fault = |failure| match failure {
            Failure::NotLoaded => FileFault::ReaderNotLoaded,
            Failure::Stopped => FileFault::ReaderStopped,
        };
        let start =
            || Program::new("reader", Some(MOST_READING_MILLIS), move |reply| answer(reply.map_err(fault)));
        let reader = self.reader.write_value().get_or_insert_with(start).clone();
        reader.cancel();
        self.chosen.set_value(Some(file.clone()));
        state.dispatch(Intent::File(FileIntent::Chosen));
        spawn_local(async move {
            // One byte more tells the reader that the file is too large.
            match files::read_start(&file, MAX_REPLAY_BYTES + 1).await {
                _ if self.chosen.get_value() != Some(file) => {}
                Some(bytes) => reader.send(bytes),
                None => answer(Err(FileFault::NotOpened)),
            }
        });
    }

    pub fn import_chosen(self, state: State) {
        if let Some(file) = self.chosen.get_value() {
            spawn_local(async move { state.dispatch(Intent::Import(files::read(file).await)) });
        }
    }
}

/// A browser would leave the page for a dropped file. Dragged text is left to it.
pub fn listen_for_drops(state: State) {
    fn claim(event: &DragEvent) -> Option<DataTransfer> {
        let dragged = event.data_transfer().filter(|dragged| dragged.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        Some(dragged)
    }
    window_event_listener(ev::dragover, |event| _ = claim(&event));
    window_event_listener(ev::drop, move |event| {
        if let Some(file) = claim(&event).and_then(|dropped| dropped.files()?.get(0)) {
            state.files.open(file, state);
        }
    });
}
