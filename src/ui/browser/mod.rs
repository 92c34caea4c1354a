//! Thin wrappers round the browser's own interfaces.

pub mod clipboard;
pub mod dom;
pub mod files;
pub mod storage;
pub mod worker;
pub mod world;
