//! One file for each thing that a player could point at.

mod board;
mod cell;
mod controls;
mod dock;
mod face;
mod grid;
mod header;
mod icon;
mod later;
mod notice;
mod placeholder;
mod result;
mod switches;
mod toolbar;
mod tools;
mod translated;
mod working;

pub use board::Board;
pub use dock::Dock;
pub use header::Header;
pub use later::draw_panel;
pub use placeholder::Later;
pub use toolbar::Toolbar;
pub use tools::QuietTools;
pub use translated::Translated;
pub use working::Working;
