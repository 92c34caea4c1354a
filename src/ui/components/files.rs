//! Open file.

use leptos::html::Input;
use leptos::prelude::*;
use minesweeper::t;

use crate::ui::state::State;

/// The chooser lists every file, since a format is told by its content.
#[component]
pub fn OpenFile() -> impl IntoView {
    let (state, chooser) = (State::expect(), NodeRef::<Input>::new());
    let open = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            state.open_file(file);
        }
        // Choosing the same file again must count as a change.
        chooser.set_value("");
    };
    view! {
        <button
            type="button"
            data-once
            aria-label=t!("open-file")
            aria-description=t!("open-file-does")
            data-does=t!("open-file-does")
            on:click=move |_| _ = chooser.get_untracked().map(|chooser| chooser.click())
        >
            {t!("open-file")}
        </button>
        <input type="file" hidden node_ref=chooser on:change=open />
    }
}
