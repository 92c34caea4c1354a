//! What can be done with a cell, for a player who has asked to be asked.

use leptos::prelude::*;
use minesweeper::app::cursor::{CursorIntent, CursorMove, ReadRequest};
use minesweeper::app::gesture::Gesture;
use minesweeper::app::model::Intent;
use minesweeper::app::plain_move::{NoMove, PlainMove};
use minesweeper::app::text::words;
use minesweeper::app::view::{AskView, DialogView};
use minesweeper::game::Face;
use minesweeper::t;

use super::sheet::{Sheet, follow};
use crate::ui::components::controls::Button;
use crate::ui::state::State;

/// It follows the cursor through a run of moves, and its buttons stay, so that focus does too.
/// At a finished number the first button is Next move, so one button makes the whole run.
#[component]
pub fn Ask(first: AskView) -> impl IntoView {
    let state = State::expect();
    let view = follow(first, |open| if let DialogView::Ask(view) = open { Some(view) } else { None });
    let asked = move || view.with(|view| (view.cell, view.face, view.plain_move.clone()));
    let first_choice = move || match asked() {
        (cell, Face::Hidden, _) => (t!("ask-open"), Intent::Press(Gesture::Open, cell)),
        (cell, Face::Flag, _) => (t!("ask-remove-flag"), Intent::Press(Gesture::Flag, cell)),
        (cell, _, Ok(PlainMove::Flag(_))) => (t!("ask-flag-around"), Intent::Press(Gesture::FlagKey, cell)),
        (.., Err(NoMove::NothingHidden)) => {
            (t!("ask-next-move"), CursorIntent::Go(CursorMove::NextMove).into())
        }
        (cell, ..) => (t!("ask-chord"), Intent::Press(Gesture::Chord, cell)),
    };
    let flag = move |_| state.dispatch(Intent::Press(Gesture::Flag, untrack(asked).0));
    let title = move || {
        let (cell, face, _) = asked();
        words::capitalised(&t!("ask-title", face = words::face(face), place = words::place(cell)))
    };
    view! {
        <Sheet title=Signal::derive(title) leave=t!("cancel")>
            <div class="choices">
                <button type="button" on:click=move |_| state.dispatch(untrack(first_choice).1)>
                    {move || first_choice().0}
                </button>
                <button type="button" hidden=move || asked().1 != Face::Hidden on:click=flag>
                    {t!("ask-flag")}
                </button>
                <Button
                    label=t!("ask-next-move")
                    intent=CursorIntent::Go(CursorMove::NextMove)
                    {..}
                    hidden=move || asked().2 == Err(NoMove::NothingHidden)
                />
                <Button label=t!("ask-around") intent=CursorIntent::Read(ReadRequest::Around) />
                <Button label=t!("ask-next-number") intent=CursorIntent::Go(CursorMove::NextNumber) />
                <Button label=t!("ask-status") intent=CursorIntent::Read(ReadRequest::Status) />
            </div>
        </Sheet>
    }
}
