#![no_main]

#[path = "../core/forge_table.rs"]
mod forge_table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| forge_table::try_input(bytes));
