//! Takes a chosen or dropped file to the reader, and its answer to the model.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::window_event_listener;
use leptos::task::spawn_local;
use minesweeper::app::backup::{BackupIntent, MAX_FILE_BYTES, Unreadable};
use minesweeper::app::files::FileFault;
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use web_sys::{DataTransfer, DragEvent, File};

use super::worker::{Failure, Program};
use super::{Dispatch, files};

/// A real replay takes a small part of this, and some damaged ones would never finish.
pub(super) const MOST_READING_MILLIS: u32 = 5000;

#[derive(Clone)]
pub struct FileOpener {
    reader: Program,
    /// The same program, for the exports that are imported.
    checker: Program,
    /// It may turn out to be an export.
    latest: Rc<RefCell<Option<File>>>,
    dispatch: Dispatch,
}

impl FileOpener {
    pub fn new(dispatch: Dispatch) -> Self {
        let fault = |failure| match failure {
            Failure::NotLoaded => FileFault::ReaderNotLoaded,
            Failure::Stopped => FileFault::ReaderStopped,
        };
        let on_reply = dispatch.clone();
        let reader = Program::new(("reader", "serve"), Some(MOST_READING_MILLIS), move |reply| {
            on_reply(Intent::FileRead(reply.map_err(fault)));
        });
        let cause = |failure| match failure {
            Failure::NotLoaded => Unreadable::ReaderNotLoaded,
            Failure::Stopped => Unreadable::NotOpened,
        };
        let on_reply = dispatch.clone();
        let checker = Program::new(("reader", "check_export"), None, move |reply| {
            on_reply(BackupIntent::FileChecked(reply.map_err(cause)).into());
        });
        Self { reader, checker, latest: Rc::default(), dispatch }
    }

    /// It takes the place of any file that is still being read.
    pub fn open(self, file: File) {
        self.reader.cancel();
        self.latest.replace(Some(file.clone()));
        (self.dispatch)(OpeningIntent::FileChosen.into());
        spawn_local(async move {
            // An export may say what it is only at its end.
            match files::read_start(&file, MAX_FILE_BYTES).await {
                _ if *self.latest.borrow() != Some(file) => {}
                Some(bytes) => self.reader.send(bytes),
                None => (self.dispatch)(Intent::FileRead(Err(FileFault::NotOpened))),
            }
        });
    }

    pub fn import_latest(self) {
        let latest = self.latest.borrow().clone();
        if let Some(file) = latest {
            self.clone().import(file);
        }
    }

    pub fn import(self, file: File) {
        self.checker.cancel();
        (self.dispatch)(BackupIntent::FileChosen.into());
        let refuse = move |cause| (self.dispatch)(BackupIntent::FileChecked(Err(cause)).into());
        if file.size() > MAX_FILE_BYTES as f64 {
            return refuse(Unreadable::TooLarge);
        }
        spawn_local(async move {
            match files::read_start(&file, MAX_FILE_BYTES).await {
                Some(bytes) => self.checker.send(bytes),
                None => refuse(Unreadable::NotOpened),
            }
        });
    }
}

/// A browser would leave the page for a dropped file. Dragged text is left to it.
pub fn listen_for_drops(on_drop: impl Fn(File) + 'static) {
    fn claim(event: &DragEvent) -> Option<DataTransfer> {
        let dragged = event.data_transfer().filter(|dragged| dragged.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        Some(dragged)
    }
    window_event_listener(ev::dragover, |event| _ = claim(&event));
    window_event_listener(ev::drop, move |event| {
        claim(&event).and_then(|dropped| dropped.files()?.get(0)).into_iter().for_each(&on_drop);
    });
}
