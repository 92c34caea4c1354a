//! The WebAssembly that reads replay and board files. It runs in a worker of its own, which the page fetches
//! when a file is opened. `src/web/worker.js` loads it.

#[cfg(target_arch = "wasm32")]
mod read;

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(file: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&read::file(file)).ok()
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn check_export(file: &[u8]) -> Option<Vec<u8>> {
    minesweeper::app::backup::check(file)
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Start the page with scripts/run.");
}
