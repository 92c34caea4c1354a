//! Cargo's build script. It lists the folders of `locales`, so that a new language needs no change to the code.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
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
