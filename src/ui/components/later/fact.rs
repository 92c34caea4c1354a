//! Reading one field of a part of the view that is not always there.

use leptos::prelude::*;

use crate::ui::signals::Part;

/// What `read` finds in the part, or a default while the part is absent, as when its component is about to go.
pub fn fact<View: Send + Sync + 'static, T: Default + Send + Sync + 'static>(
    part: Part<Option<View>>,
    read: fn(&View) -> T,
) -> Signal<T> {
    Signal::derive(move || part.read().as_ref().map(read).unwrap_or_default())
}
