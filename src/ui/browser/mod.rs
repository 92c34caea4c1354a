//! Thin wrappers round the browser's own interfaces.

pub mod clipboard;
pub mod database;
pub mod dates;
pub mod dom;
pub mod fetch;
pub mod files;
pub mod keys;
pub mod local_storage;
pub mod share_sheet;
pub mod sound;
pub mod tabs;
pub mod worker;
pub mod world;
