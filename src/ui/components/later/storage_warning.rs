//! The lasting warning that something is wrong with saved data.

use leptos::prelude::*;
use minesweeper::app::backup::BackupIntent;
use minesweeper::app::storage::StorageFault;
use minesweeper::app::text::storage;
use minesweeper::t;

use crate::ui::components::controls::Button;
use crate::ui::state::State;

/// The warning, with Export. Settings gives the cause.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let storage = State::expect().later().storage;
    let fault = Memo::new(move |_| storage.read().fault);
    let warning = |fault: StorageFault| {
        view! {
            <div id="storage-warning">
                <p>{if fault.stops_saving() { t!("storage-warning") } else { storage::fault(fault) }}</p>
                <Button label=t!("export") intent=BackupIntent::Export />
            </div>
        }
        .into_any()
    };
    move || fault.get().map(warning)
}
