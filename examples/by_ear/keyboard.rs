//! A player who presses M, then F or Enter, and asks for a hint where no number has a move.

use minesweeper::app::keys::{Key, KeyUse};
use minesweeper::daily::Day;

use crate::tab::Tab;

fn press(tab: &mut Tab, name: &str) -> String {
    let before = tab.page.view().board.cursor;
    if let KeyUse::Acts(intent) = (Key { name, ..Key::default() }).on_grid(&Default::default(), before, false)
    {
        tab.send(intent);
    }
    let view = tab.page.view();
    let cell = if view.board.cursor == before { String::new() } else { tab.cell_name() };
    tab.count(&format!("{} {cell}", view.spoken))
}

pub fn win(day: Day, is_brief: bool) -> [usize; 2] {
    let tab = &mut Tab::on(day, is_brief);
    loop {
        let found = press(tab, "m");
        if found.starts_with("no ") {
            assert!((0..3).any(|_| press(tab, "h").contains(" safe")), "a hint names a safe cell");
        }
        if press(tab, if found.starts_with("flag") { "f" } else { "Enter" }).contains("you won") {
            return tab.figures();
        }
    }
}
