//! What can be done with a cell, for a player who has asked to be asked.

use leptos::html::Button;
use leptos::prelude::*;
use minesweeper::app::cursor::{CursorIntent, CursorMove};
use minesweeper::app::text::words;
use minesweeper::app::view::{AskView, Choice, DialogView};
use minesweeper::grid::Cell;
use minesweeper::t;

use super::sheet::{Sheet, follow};
use crate::ui::browser::dom;
use crate::ui::state::State;

/// The dialog of one cell. It follows the cursor, and keeps its buttons meanwhile so that focus is not lost.
#[component]
pub fn Ask(first: AskView) -> impl IntoView {
    let (state, first_button) = (State::expect(), NodeRef::<Button>::new());
    let view = follow(first, |open| if let DialogView::Ask(view) = open { Some(view) } else { None });
    let choose = move |choice: Choice| {
        if let Some(button) = first_button.get_untracked() {
            dom::focus_in_place(&button);
        }
        let intent = view.read_untracked().intent(choice);
        state.dispatch(intent);
    };
    let title = move || {
        let AskView { cell, face, .. } = *view.read();
        words::capitalised(&t!("ask-title", face = words::face(face), place = words::place(cell)))
    };
    let line = move || state.later().dialog.read().as_ref().map(|open| view.read().line(&open.line));
    let steps =
        AskView::STEPS.into_iter().enumerate().map(move |(place, step)| view! { <Step view place step /> });
    view! {
        <Sheet title=Signal::derive(title) leave=t!("cancel") notice=Signal::derive(line) class:asking=true>
            <div class="cell-choices">
                <button
                    type="button"
                    class="main"
                    node_ref=first_button
                    on:click=move |_| choose(view.with_untracked(|view| view.first))
                >
                    {move || view.read().first.label()}
                </button>
                <For each=move || view.read().others.clone() key=|choice| *choice let:choice>
                    <button type="button" on:click=move |_| choose(choice)>
                        {choice.label()}
                    </button>
                </For>
            </div>
            <div class="steps" role="group" aria-label=t!("ask-steps")>
                {steps.collect_view()}
                <b aria-hidden="true">{move || words::face(view.read().face)}</b>
            </div>
        </Sheet>
    }
}

/// The button that names one neighbour and moves to it.
#[component]
fn Step(view: Memo<AskView>, place: usize, step: (i8, i8)) -> impl IntoView {
    let along = |steps: i8| 1_u8.saturating_add_signed(steps);
    let way = words::capitalised(&words::direction(Cell::new(1, 1), Cell::new(along(step.0), along(step.1))));
    let face = move || view.read().neighbours[place].map_or_else(|| t!("ask-edge"), words::face);
    let (name, go) = (way.clone(), CursorIntent::Go(CursorMove::Neighbour(step.0, step.1)));
    view! {
        <button
            type="button"
            aria-label=move || words::list([name.clone(), face()])
            on:click=State::expect().sender(go)
        >
            <small>{way}</small>
            {face}
        </button>
    }
}
