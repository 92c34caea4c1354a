#![no_main]

#[path = "../core/forge.rs"]
mod forge;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| forge::try_input(bytes));
