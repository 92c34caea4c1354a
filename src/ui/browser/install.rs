//! Installing the page as an app, which a browser offers once Remember has added the manifest.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type InstallOffer;

    #[wasm_bindgen(method)]
    fn prompt(this: &InstallOffer);

    type IosNavigator;

    #[wasm_bindgen(method, getter)]
    fn standalone(this: &IosNavigator) -> Option<bool>;
}

#[derive(Clone, Copy)]
pub struct Installer(RwSignal<Option<InstallOffer>, LocalStorage>);

impl Installer {
    pub fn listen() -> Self {
        let offer = RwSignal::new_local(None);
        window_event_listener_untyped("beforeinstallprompt", move |event| {
            // The browser's own banner would cover the game.
            event.prevent_default();
            offer.set(Some(event.unchecked_into()));
        });
        window_event_listener_untyped("appinstalled", move |_| offer.set(None));
        Self(offer)
    }

    pub fn is_ready(self) -> bool {
        self.0.read().is_some()
    }

    /// An offer can be used once.
    pub fn prompt(self) {
        if let Some(offer) = self.0.write().take() {
            offer.prompt();
        }
    }
}

/// On iOS, outside the installed app, only the browser's own menu installs a page.
pub fn is_by_hand() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 0 && navigator.unchecked_ref::<IosNavigator>().standalone() == Some(false)
}
