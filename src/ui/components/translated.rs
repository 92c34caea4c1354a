//! Drawing the page again in a new language.

use leptos::prelude::*;

use crate::ui::state::State;

/// Makes its children anew for each language, so that their words need not be signals.
#[component]
pub fn Translated(children: ChildrenFn) -> impl IntoView {
    let language = State::expect().language;
    view! { <For each=move || [language.get()] key=|language| *language children=move |_| children() /> }
}
