//! Carries out what the model asks of the browser.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use leptos::prelude::location;
use leptos::task::spawn_local;
use minesweeper::app::jobs::WorkerCommand;
use minesweeper::app::language::Language;
use minesweeper::app::model::{Command, Intent};
use minesweeper::app::sharing::{ShareKind, SharingCommand, SharingIntent};
use minesweeper::app::text::clipboard_text;

use super::file_opener::FileOpener;
use super::storage::StorageRunner;
use super::texts::Texts;
use super::worker::Program;
use super::{Dispatch, clipboard, files, share_sheet, statistics};

#[derive(Clone)]
pub struct Browser {
    later: Rc<OnceCell<LaterBrowser>>,
    /// The language that was asked for last.
    language: Rc<Cell<Language>>,
    dispatch: Dispatch,
}

/// What the later part adds. The first part reaches it only through `run`, and so links none of its code.
pub struct LaterBrowser {
    pub solver: Program,
    pub files: FileOpener,
    run: Box<dyn Fn(Command)>,
}

impl LaterBrowser {
    fn new(dispatch: Dispatch) -> Self {
        let on_reply = dispatch.clone();
        let solver =
            Program::new(("solver", "serve"), None, move |reply| on_reply(Intent::Answered(reply.ok())));
        let (files, worker) = (FileOpener::new(dispatch.clone()), solver.clone());
        let (storage, measure) = (StorageRunner::new(dispatch.clone()), statistics::runner(dispatch.clone()));
        let run = move |command| match command {
            Command::Download(file) => files::download(&file),
            Command::Sharing(command) => share(command, dispatch.clone()),
            Command::Worker(WorkerCommand::Work(request)) => worker.send(request.as_slice().into()),
            Command::Worker(WorkerCommand::Cancel) => worker.cancel(),
            Command::Storage(command) => storage.clone().run(command),
            Command::Statistics(command) => measure(command),
            Command::FetchLanguage(_)
            | Command::Reload
            | Command::Focus(_)
            | Command::SetAddress(_)
            | Command::KeepInTab(_) => {}
        };
        Self { solver, files, run: Box::new(run) }
    }
}

impl Browser {
    pub fn new(dispatch: Dispatch) -> Self {
        Self { later: Rc::default(), language: Rc::new(Cell::new(Language::ENGLISH)), dispatch }
    }

    /// Only the later part calls this.
    pub fn later(&self) -> &LaterBrowser {
        self.later.get_or_init(|| LaterBrowser::new(self.dispatch.clone()))
    }

    pub fn run(self, command: Command) {
        match command {
            Command::FetchLanguage(language) => {
                self.language.set(language);
                spawn_local(async move {
                    let texts = Texts::fetch(language).await;
                    // The player may have chosen again meanwhile.
                    if language == self.language.get() {
                        (self.dispatch)(Intent::Translated(texts.map_or_else(Texts::in_use, Texts::apply)));
                        if Texts::in_use() != language {
                            Texts::refresh(language).await;
                        }
                    }
                });
            }
            Command::Reload => _ = location().reload(),
            command => _ = self.later.get().map(|later| (later.run)(command)),
        }
    }
}

fn share(command: SharingCommand, dispatch: Dispatch) {
    match command {
        SharingCommand::Download(file) => files::download(&file),
        SharingCommand::Copy(share) => {
            let text = clipboard_text(&share);
            let writing = clipboard::write(&text);
            spawn_local(
                async move { dispatch(SharingIntent::Copied((!writing.await).then_some(text)).into()) },
            );
        }
        SharingCommand::Share(share) => {
            let sharing = share_sheet::open(&clipboard_text(&share));
            spawn_local(async move {
                if !sharing.await {
                    dispatch(SharingIntent::Copy(ShareKind::Result).into());
                }
            });
        }
    }
}
