//! Effects that share their code.

use leptos::prelude::*;

/// Leptos compiles an effect anew for each closure, at a kilobyte each. Boxed closures are all one type.
pub fn effect(run: impl FnMut() + 'static) {
    fn start(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    start(Box::new(run));
}
