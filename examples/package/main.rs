//! Turns Trunk's release build into the folder that is published. `scripts/build` runs it.
//!
//! `cargo run --example package -- TRUNK_OUTPUT DIST`
//!
//! A release's code goes into one folder named by its content, so that no cache can mix two releases.
//! The policy and the service worker are added only here, as both would break `trunk serve`.

mod shrink;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Each file's path in the site, and its bytes.
type Files = BTreeMap<String, Vec<u8>>;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";
const SERVICE_WORKER: &str = include_str!("../../src/web/service-worker.js");

fn read_folder(root: &Path, folder: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let path = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_folder(root, &(path + "/"), files)?;
        } else {
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn take(files: &mut Files, path: &str) -> Result<Vec<u8>> {
    Ok(files.remove(path).ok_or_else(|| format!("Trunk wrote no {path}"))?)
}

/// Puts `addition` straight after the first `mark` in the page.
fn insert_after(page: &mut String, mark: &str, addition: &str) -> Result<()> {
    let at = page.find(mark).ok_or_else(|| format!("the page has no {mark}"))?;
    page.insert_str(at + mark.len(), addition);
    Ok(())
}

/// Joins the style sheets in the page's order. One file is one request, and compresses better.
fn join_styles(page: &mut String, files: &mut Files) -> Result<()> {
    let (mut joined, mut place) = (Vec::new(), 0);
    while let Some(dot) = page.find(".css") {
        let tag = page[..dot].rfind('<').zip(page[dot..].find('>'));
        let ((start, length), name) =
            tag.zip(page[..dot].rsplit('/').next()).ok_or("a style sheet has no tag")?;
        joined.extend(take(files, &format!("{name}.css"))?);
        page.replace_range(start..=dot + length, "");
        place = start;
    }
    page.insert_str(place, r#"<link rel="stylesheet" href="./style.css">"#);
    files.insert("style.css".into(), joined);
    Ok(())
}

/// `boot.js` keeps its address, so that a stale page can still say that it failed to load.
fn is_code(path: &str) -> bool {
    path != "boot.js" && [".js", ".wasm", ".css"].iter().any(|ending| path.ends_with(ending))
}

fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:012x}", hasher.finish() >> 16)
}

fn package(mut files: Files, scratch: &Path) -> Result<Files> {
    let mut page = String::from_utf8(take(&mut files, "index.html")?)?;
    join_styles(&mut page, &mut files)?;
    let bindings = String::from_utf8(take(&mut files, "minesweeper.js")?)?;
    let mut wasm = shrink::module(&take(&mut files, "minesweeper_bg.wasm")?, scratch)?;
    files.insert("minesweeper.js".into(), shrink::bindings(&bindings, &mut wasm).into());
    files.insert("minesweeper_bg.wasm".into(), wasm);

    let release = fingerprint(&(&files, &page, POLICY, SERVICE_WORKER));
    let mut site = Files::new();
    for (mut path, bytes) in files {
        if is_code(&path) {
            page = page.replace(&format!("./{path}"), &format!("./app-{release}/{path}"));
            path = format!("app-{release}/{path}");
        }
        site.insert(path, bytes);
    }
    insert_after(
        &mut page,
        "</title>",
        &format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#),
    )?;
    insert_after(&mut page, "<script", &format!(r#" data-offline="./app-{release}/offline.js""#))?;

    let cached: Vec<&str> = site.keys().map(String::as_str).chain(["./"]).collect();
    let worker = format!("const RELEASE = {release:?};\nconst FILES = {cached:?};\n{SERVICE_WORKER}");
    site.insert("service-worker.js".into(), worker.into());
    site.insert("index.html".into(), page.into());
    Ok(site)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [from, to] = &arguments[..] else { return Err("usage: package TRUNK_OUTPUT DIST".into()) };
    let mut files = Files::new();
    read_folder(Path::new(from), "", &mut files)?;
    for (path, bytes) in package(files, &Path::new(from).with_extension("wasm"))? {
        let path = Path::new(to).join(path);
        fs::create_dir_all(path.parent().ok_or("DIST is no folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
