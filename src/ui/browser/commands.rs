//! Carries out what the model asks of the browser.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::location;
use leptos::task::spawn_local;
use minesweeper::app::jobs::WorkerCommand;
use minesweeper::app::language::Language;
use minesweeper::app::model::{Command, Intent};
use minesweeper::app::sharing::{ShareKind, SharingCommand, SharingIntent};
use minesweeper::app::statistics::StatisticsCommand;
use minesweeper::app::storage::StorageCommand;
use minesweeper::app::text::clipboard_text;

use super::file_opener::FileOpener;
use super::storage::StorageRunner;
use super::texts::Texts;
use super::worker::Program;
use super::{Dispatch, clipboard, files, share_sheet, statistics};

#[derive(Clone)]
pub struct Browser {
    pub solver: Program,
    pub files: FileOpener,
    /// These three come with the later part, as do the commands for them.
    storage: Option<Rc<dyn Fn(StorageCommand)>>,
    statistics: Option<Rc<dyn Fn(StatisticsCommand)>>,
    sharing: Option<fn(SharingCommand, Dispatch)>,
    /// The language that was asked for last.
    language: Rc<Cell<Language>>,
    dispatch: Dispatch,
}

impl Browser {
    pub fn new(dispatch: Dispatch) -> Self {
        let on_reply = dispatch.clone();
        Self {
            solver: Program::new(("solver", "serve"), None, move |reply| {
                on_reply(Intent::Answered(reply.ok()))
            }),
            files: FileOpener::new(dispatch.clone()),
            storage: None,
            statistics: None,
            sharing: None,
            language: Rc::new(Cell::new(Language::ENGLISH)),
            dispatch,
        }
    }

    pub fn complete(&mut self) {
        let storage = StorageRunner::new(self.dispatch.clone());
        self.storage = Some(Rc::new(move |command| storage.clone().run(command)));
        self.statistics = Some(Rc::new(statistics::runner(self.dispatch.clone())));
        self.sharing = Some(share);
    }

    pub fn run(self, command: Command) {
        match command {
            Command::Download(file) => files::download(&file),
            Command::Sharing(command) => _ = self.sharing.map(|run| run(command, self.dispatch)),
            Command::Worker(WorkerCommand::Work(request)) => self.solver.send(request.as_slice().into()),
            Command::Worker(WorkerCommand::Cancel) => self.solver.cancel(),
            Command::Storage(command) => _ = self.storage.map(|run| run(command)),
            Command::Statistics(command) => _ = self.statistics.map(|run| run(command)),
            Command::FetchLanguage(language) => {
                self.language.set(language);
                spawn_local(async move {
                    let texts = Texts::fetch(language).await;
                    // The player may have chosen again meanwhile.
                    if language == self.language.get() {
                        (self.dispatch)(Intent::Translated(texts.apply()));
                    }
                });
            }
            Command::Reload => _ = location().reload(),
            // These wait until the page is drawn, so the state keeps them.
            Command::Focus(_) | Command::SetAddress(_) | Command::KeepInTab(_) => {}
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
