//! The worker's WebAssembly, which runs the slow jobs. `src/web/worker.js` loads it.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(request: &[u8]) -> Option<Vec<u8>> {
    minesweeper::tutor::serve(request)
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. For the command line, see examples/engine.");
}
