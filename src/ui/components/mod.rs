//! One file for each thing that a player could point at.

mod board;
mod cell;
mod chart;
mod controls;
mod daily;
mod dialogs;
mod dock;
mod files;
mod grid;
mod header;
mod icon;
mod lesson;
mod notice;
mod race;
mod result;
mod review;
mod standings;
mod storage_warning;
mod switches;
mod toolbar;
mod tools;
mod translated;

pub use board::Board;
pub use cell::cell_index;
pub use dialogs::Dialogs;
pub use dock::Dock;
pub use header::Header;
pub use toolbar::Toolbar;
pub use tools::Extras;
pub use translated::Translated;
