//! What the model asks of the browser.

use super::share::Share;
use super::storage::StorageCommand;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Scroll the board's frame to the cursor's cell.
    ShowCursor,
    /// As `ShowCursor`, and scroll the page to the board.
    ShowBoard,
    /// As `ShowBoard`, and give the cursor's cell the keyboard.
    FocusCursor,
    /// Word this, write it to the clipboard, and answer with `Intent::Copied`.
    Copy(Share),
    /// Word this, and offer it to the share sheet.
    Share(Share),
    Download {
        name: &'static str,
        bytes: Vec<u8>,
    },
    /// Put this fragment in the address bar, or take a link out of it.
    SetAddress(Option<String>),
    /// Send this job to the worker, and answer with `Intent::Answered`.
    Work(Vec<u8>),
    /// End the job that is out, and give no answer.
    CancelWork,
    Storage(StorageCommand),
}
