//! What all dialogs have in common.

use leptos::prelude::*;
use minesweeper::app::layers::LayerIntent;
use minesweeper::app::view::DialogView;

use crate::ui::components::controls::Button;
use crate::ui::state::State;

/// The open dialog's own view, from `first` on. It keeps its last value while the dialog goes.
pub fn follow<T: Clone + PartialEq + Send + Sync + 'static>(
    first: T,
    pick: fn(&DialogView) -> Option<&T>,
) -> Memo<T> {
    let dialog = State::expect().later().dialog;
    Memo::new(move |last| {
        dialog.read().as_ref().and_then(|open| pick(&open.content)).or(last).unwrap_or(&first).clone()
    })
}

/// A dialog's title, body, own notice and buttons. Only the body scrolls, so the way out stays in view.
#[component]
pub fn Sheet(
    #[prop(into)] title: Signal<String>,
    /// The name of the button that closes it.
    leave: String,
    /// The button that goes ahead.
    #[prop(optional, into)]
    answer: ViewFn,
    /// A message of the dialog's own, in place of the model's.
    #[prop(optional, into)]
    notice: MaybeProp<String>,
    children: Children,
) -> impl IntoView {
    let state = State::expect();
    let text = move || {
        notice.get().unwrap_or_else(|| {
            state.later().dialog.read().as_ref().map(|open| open.line.clone()).unwrap_or_default()
        })
    };
    view! {
        <div class="sheet">
            <h2 id="dialog-title" tabindex="-1">
                {move || title.get()}
            </h2>
            <div class="body">{children()}</div>
            <p id="dialog-notice" role="alert" class:said=move || !text().is_empty()>
                {text}
            </p>
            <div class="buttons">
                <Button label=leave intent=LayerIntent::CloseDialog />
                {answer.run()}
            </div>
        </div>
    }
}
