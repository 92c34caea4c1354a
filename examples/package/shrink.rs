//! Makes wasm-bindgen's output compress better. Trunk's minifier cannot parse it.

/// Drops comments and indents, and gives each import a plain number for a name, here and in `wasm`.
/// The real names end in random digits, which no compression can shorten.
pub fn bindings(script: &str, wasm: &mut [u8]) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !["//", "/*", "*"].iter().any(|mark| line.starts_with(mark));
    let mut shrunk = String::new();
    for (number, line) in script.lines().map(str::trim).filter(is_code).enumerate() {
        let import = line.split_once(": function").filter(|(name, _)| name.starts_with("__wbg_"));
        match import.and_then(|(name, rest)| Some((rename(wasm, name, number)?, rest))) {
            Some((name, rest)) => shrunk += &format!("{name}: function{rest}\n"),
            None => shrunk += &format!("{line}\n"),
        }
    }
    shrunk
}

/// The new name is as long as the old, so no offset in the module changes.
fn rename(wasm: &mut [u8], name: &str, number: usize) -> Option<String> {
    let at = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes())?;
    let new = format!("{number:_>width$x}", width = name.len());
    wasm[at..at + name.len()].copy_from_slice(new.as_bytes());
    Some(new)
}
