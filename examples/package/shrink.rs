//! Makes the page's WebAssembly and its bindings smaller than Trunk can.

use std::fs;
use std::path::Path;
use std::process::Command;

use wasm_encoder::{ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::Result;

/// Leptos links stream classes for server functions, and wasm-bindgen exports them though nothing uses them.
const UNUSED: &str = "intounderlying";

/// Chosen by the gzipped size. Less inlining and merging leaves more for gzip to match.
const OPTIONS: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --one-caller-inline-max-function-size=30 --skip-pass=merge-similar-functions --skip-pass=local-cse \
    --low-memory-unused --zero-filled-memory --strip-producers -Oz --flatten --rereloop -Oz -Oz";

/// `scratch` is a file that may be overwritten.
pub fn module(wasm: &[u8], scratch: &Path) -> Result<Vec<u8>> {
    fs::write(scratch, without_unused_exports(wasm)?)?;
    if !Command::new("wasm-opt")
        .arg(scratch)
        .arg("-o")
        .arg(scratch)
        .args(OPTIONS.split(' '))
        .status()?
        .success()
    {
        return Err("wasm-opt failed".into());
    }
    Ok(fs::read(scratch)?)
}

fn without_unused_exports(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.contains(UNUSED) {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

/// Drops comments, indents and what `wasm` no longer uses: Trunk's minifier cannot parse this script.
/// Each import gets a plain number for a name, here and in `wasm`, as the real names end in random digits.
pub fn bindings(script: &str, wasm: &mut [u8]) -> String {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let (mut lines, mut shrunk) = (script.lines().enumerate().peekable(), String::new());
    while let Some((number, line)) = lines.next() {
        let code = line.trim();
        let kept = match code.split_once(": function").filter(|(name, _)| name.starts_with("__wbg_")) {
            _ if code.is_empty() || ["//", "/*", "*"].iter().any(|mark| code.starts_with(mark)) => continue,
            Some((name, rest)) => rename(wasm, name, number).map(|name| format!("{name}: function{rest}")),
            None => (!code.to_lowercase().contains(UNUSED)).then(|| code.into()),
        };
        match kept {
            Some(code) => shrunk += &(code + "\n"),
            None => {
                while lines.next_if(|(_, inner)| depth(inner) > depth(line)).is_some() {}
                // The block's closing line goes too.
                lines.next_if(|_| code.ends_with('{'));
            }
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
