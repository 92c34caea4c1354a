//! What can be done with a cell, for a player who has asked to be asked.

use leptos::prelude::*;
use minesweeper::app::intent::{Gesture, Intent};
use minesweeper::app::play::{Survey, Travel};
use minesweeper::app::text::words;
use minesweeper::game::Face;
use minesweeper::t;

use super::Sheet;
use crate::ui::components::controls::Button;
use crate::ui::state::State;

#[component]
pub fn Ask() -> impl IntoView {
    let (cell, face) = State::expect().read(|model| {
        let cursor = model.play().cursor();
        (cursor, model.play().cells_on_show().face(cursor))
    });
    let press = |gesture| Intent::Press(gesture, cell);
    let mut choices = match face {
        Face::Hidden => vec![(t!("ask-open"), press(Gesture::Open)), (t!("ask-flag"), press(Gesture::Flag))],
        Face::Flag => vec![(t!("ask-remove-flag"), press(Gesture::Flag))],
        _ => vec![(t!("ask-chord"), press(Gesture::Chord))],
    };
    choices.extend([
        (t!("ask-around"), Intent::Read(Survey::Around)),
        (t!("ask-next-number"), Intent::Go(Travel::NextNumber)),
        (t!("ask-status"), Intent::Read(Survey::Status)),
    ]);
    let title = words::capitalised(&t!("ask-title", face = words::face(face), place = words::place(cell)));
    view! {
        <Sheet title leave=t!("cancel")>
            <div class="choices">
                {choices.into_iter().map(|(label, intent)| view! { <Button label intent /> }).collect_view()}
            </div>
        </Sheet>
    }
}
