//! The page. It exists only as WebAssembly: `scripts/run` builds and serves it.

#[cfg(target_arch = "wasm32")]
mod ui;

/// It is smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    ui::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Start it with scripts/run.");
}
