//! A player with a phone's screen reader, who has only next, previous and activate.
//!
//! They start on the board's cursor. In the cell's dialog they decide by what they heard last, and swipe until they
//! hear the name of that button. The page puts focus back on its first button after each choice.

use minesweeper::app::gesture::Gesture;
use minesweeper::app::model::Intent;
use minesweeper::app::settings::SettingsIntent;
use minesweeper::app::view::{DialogView, OpenDialog};
use minesweeper::daily::Day;

use crate::tab::Tab;

fn wanted_after(heard: &str) -> &'static [&'static str] {
    match heard {
        _ if heard.contains("next: show the move") => &["Show the move"],
        _ if heard.contains(" safe") => &["Open"],
        _ if heard.contains("next: hint") || heard.ends_with(" hint") => &["Hint"],
        _ => &["Flag its mines", "Chord", "Next move"],
    }
}

fn activate(tab: &mut Tab, intent: Intent) -> String {
    let was_open = tab.page.later_view().dialog.is_some();
    tab.send(intent);
    let heard = match tab.page.later_view().dialog {
        Some(OpenDialog { content: DialogView::Ask(view), line }) if was_open => view.line(&line),
        Some(OpenDialog { content: DialogView::Ask(view), .. }) => {
            format!("{} {}", tab.cell_name(), view.first.label())
        }
        _ => {
            tab.wait_a_second();
            format!("{} {}", tab.cell_name(), tab.page.view().spoken)
        }
    };
    tab.count(&heard)
}

pub fn win(day: Day, is_brief: bool) -> [usize; 2] {
    let (tab, mut heard) = (&mut Tab::on(day, is_brief), String::new());
    tab.send(SettingsIntent::TouchReaderMode);
    while !heard.contains("you won") {
        let view = tab.page.view();
        let Some(OpenDialog { content: DialogView::Ask(asked), .. }) = tab.page.later_view().dialog else {
            heard = activate(tab, Intent::Press(Gesture::Tap, view.board.cursor));
            continue;
        };
        let (mut focused, mut onward) = (asked.first, asked.others.iter());
        while !wanted_after(&heard).contains(&focused.label().as_str()) {
            focused = *onward.next().expect("the dialog has the button");
            tab.count(&focused.label());
        }
        heard = activate(tab, asked.intent(focused));
    }
    tab.figures()
}
