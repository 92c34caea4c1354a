//! Cargo's build script.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    prepare_split();
    list_languages()
}

/// `scripts/build` sets the variable where it will split the page's WebAssembly. The splitter needs relocations.
fn prepare_split() {
    println!("cargo::rustc-check-cfg=cfg(split)");
    println!("cargo::rerun-if-env-changed=MINESWEEPER_SPLIT");
    if env::var_os("MINESWEEPER_SPLIT").is_some() {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bin=minesweeper=--emit-relocs");
    }
}

/// Lists the folders of `locales`, so that a new language needs no change to the code.
fn list_languages() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        // A file manager may leave files of its own here.
        if folder.file_type()?.is_dir() {
            let (tag, page) = (folder.file_name(), fs::read_to_string(folder.path().join("page.ftl"))?);
            let name = page.lines().find_map(|line| line.strip_prefix("language-name = "));
            let name =
                name.ok_or_else(|| format!("locales/{}/page.ftl has no language-name", tag.display()))?;
            languages.push(format!("Language {{ tag: {tag:?}, name: {name:?} }}"));
        }
    }
    languages.sort();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("languages.rs"),
        format!("&[{}]", languages.join(", ")),
    )?)
}
