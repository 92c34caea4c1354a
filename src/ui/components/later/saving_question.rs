//! The result's one question about saving, and what follows a yes.

use leptos::prelude::*;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::storage::StorageIntent;
use minesweeper::t;

use crate::ui::browser::install::{self, Installer};
use crate::ui::components::controls::{Button, Toggle};
use crate::ui::state::State;

/// The offer to remember games on this device, and then to install the page.
#[component]
pub fn SavingQuestion() -> impl IntoView {
    let (state, installer) = (State::expect(), expect_context::<Installer>());
    let is_on = Signal::derive(move || state.later().storage.read().is_on);
    // After a yes the switch stays on this result, so that it keeps focus and shows the answer.
    let is_asked = Memo::new(move |before| {
        state.later().storage.read().is_unanswered || is_on.get() && before == Some(&true)
    });
    let switch = move |is_on: bool| match is_on {
        true => state.dispatch(StorageIntent::Remember),
        false => state.dispatch(LayerIntent::Open(Dialog::Forget)),
    };
    view! {
        <Show when=move || is_asked.get()>
            // Settings has a switch of the same name.
            <div class="saving" class:covered=move || state.later().dialog.read().is_some()>
                <Toggle
                    label=t!("remember")
                    is_on
                    on_change={switch}
                    {..}
                    aria-describedby="remember-gives"
                />
                <small id="remember-gives" hidden>
                    {t!("remember-gives")}
                </small>
                <Show when=move || !is_on.get()>
                    <Button class="link" label=t!("remember-decline") intent=StorageIntent::Decline />
                </Show>
            </div>
        </Show>
        <Show when=move || is_on.get() && installer.is_ready()>
            <button type="button" on:click=move |_| installer.prompt()>
                {t!("install")}
            </button>
        </Show>
        <Show when=move || is_on.get() && install::is_by_hand()>
            <small>{t!("install-on-ios")}</small>
        </Show>
    }
}
