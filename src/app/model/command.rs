//! What the model asks of the browser.

use derive_more::From;

use crate::app::jobs::WorkerCommand;
use crate::app::language::Language;
use crate::app::output::{Download, FocusTarget};
use crate::app::sharing::SharingCommand;
use crate::app::statistics::StatisticsCommand;
use crate::app::storage::StorageCommand;

#[derive(Clone, Debug, PartialEq, From)]
pub enum Command {
    Focus(FocusTarget),
    Download(Download),
    Sharing(SharingCommand),
    Worker(WorkerCommand),
    Storage(StorageCommand),
    Statistics(StatisticsCommand),
    /// Put this fragment in the address bar, or take a link out of it.
    #[from(skip)]
    SetAddress(Option<String>),
    /// Keep this text in the tab's history entry, for the next `Start`.
    #[from(skip)]
    KeepInTab(String),
    /// Put this language to use, and answer with `Intent::Translated`.
    #[from(skip)]
    FetchLanguage(Language),
    #[from(skip)]
    Reload,
}
