//! Reading one field of a part of the view that is not always there.

use leptos::prelude::*;

/// What `read` finds in the part, or a default while the part is absent, as when its component is about to go.
pub fn fact<Part: Send + Sync + 'static, T: Default + Send + Sync + 'static>(
    part: ReadSignal<Option<Part>>,
    read: fn(&Part) -> T,
) -> Signal<T> {
    Signal::derive(move || part.read().as_ref().map(read).unwrap_or_default())
}
