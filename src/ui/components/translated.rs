//! Building part of the page anew, where Leptos would update it in place.

use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::state::State;

/// Leptos builds anew when the side of an `Either` changes. `<For>` would too, but keeps a trace of every child.
pub fn anew(mut draw: impl FnMut() -> AnyView + Send) -> impl FnMut() -> Either<AnyView, AnyView> + Send {
    let mut is_left = false;
    move || {
        is_left = !is_left;
        if is_left { Either::Left(draw()) } else { Either::Right(draw()) }
    }
}

/// Makes its children anew for each language, so that their words need not be signals.
#[component]
pub fn Translated(children: ChildrenFn) -> impl IntoView {
    let language = State::expect().language;
    let language = Memo::new(move |_| language.get());
    anew(move || {
        // A memo that is only tracked never runs, so it is read.
        language.get();
        untrack(|| children())
    })
}
