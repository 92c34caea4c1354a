//! What can be done with a cell, for a player who has asked to be asked.

use leptos::prelude::*;
use minesweeper::app::intent::{Gesture, Intent};
use minesweeper::app::play::{PlainMove, Survey, Travel};
use minesweeper::app::text::words;
use minesweeper::game::Face;
use minesweeper::t;

use super::Sheet;
use crate::ui::components::controls::Button;
use crate::ui::state::State;

/// It follows the cursor through a run of moves, and its buttons stay, so that focus does too.
#[component]
pub fn Ask() -> impl IntoView {
    let state = State::expect();
    let asked = move || {
        // Every move that leaves the dialog open writes a line in it.
        state.notice.track();
        state.read(|model| {
            let (game, cell) = (model.play().cells_on_show(), model.play().cursor());
            (cell, game.face(cell), PlainMove::of(game, cell))
        })
    };
    let first_choice = move || match asked() {
        (_, Face::Hidden, _) => (t!("ask-open"), Gesture::Open),
        (_, Face::Flag, _) => (t!("ask-remove-flag"), Gesture::Flag),
        (.., Ok(PlainMove::Flag(_))) => (t!("ask-flag-around"), Gesture::FlagKey),
        _ => (t!("ask-chord"), Gesture::Chord),
    };
    let press = move |gesture| state.dispatch(Intent::Press(gesture, untrack(asked).0));
    let title = move || {
        let (cell, face, _) = asked();
        words::capitalised(&t!("ask-title", face = words::face(face), place = words::place(cell)))
    };
    view! {
        <Sheet title=Signal::derive(title) leave=t!("cancel")>
            <div class="choices">
                <button type="button" on:click=move |_| press(untrack(first_choice).1)>
                    {move || first_choice().0}
                </button>
                <button type="button" hidden=move || asked().1 != Face::Hidden on:click=move |_| press(Gesture::Flag)>
                    {t!("ask-flag")}
                </button>
                <Button label=t!("ask-next-move") intent=Intent::Go(Travel::NextMove) />
                <Button label=t!("ask-around") intent=Intent::Read(Survey::Around) />
                <Button label=t!("ask-next-number") intent=Intent::Go(Travel::NextNumber) />
                <Button label=t!("ask-status") intent=Intent::Read(Survey::Status) />
            </div>
        </Sheet>
    }
}
