//! The browser's own interfaces. Nothing here knows the page's state: an answer goes back through a callback.

mod clipboard;
pub mod commands;
pub mod database;
pub mod dates;
pub mod dom;
pub mod environment;
pub mod fetch;
pub mod file_opener;
pub mod files;
pub mod install;
pub mod keys;
pub mod local_storage;
pub mod share_sheet;
pub mod sound;
mod statistics;
mod storage;
mod tabs;
pub mod texts;
mod worker;

/// Takes the browser's answers to the model.
pub type Dispatch = std::rc::Rc<dyn Fn(minesweeper::app::model::Intent)>;
