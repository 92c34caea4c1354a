//! Turns Trunk's build into the folder that is published. `scripts/build` runs it.
//!
//! `cargo run --example package -- TRUNK_OUTPUT DIST ADDRESS`
//!
//! It adds the list of keys, a fingerprint, the policy and the service worker. The last two would break `trunk serve`.

mod hash;
mod policy;
mod service_worker;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Each file's path in the site, and its bytes.
type Files = BTreeMap<String, Vec<u8>>;

const PAGE: &str = "index.html";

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

/// Puts `addition` straight after the first `mark` in the page.
fn insert_after(page: &mut String, mark: &str, addition: &str) -> Result<()> {
    let at = page.find(mark).ok_or_else(|| format!("the page has no {mark}"))?;
    page.insert_str(at + mark.len(), addition);
    Ok(())
}

/// Takes the comments and the spaces out of the page's styles, and leaves every rule as it is written.
fn minify_styles(page: &str) -> Result<String> {
    let mut minified = String::new();
    // Trunk gives each file an element, and each element would need a hash in the policy.
    let page = page
        .split("</style>")
        .map(str::trim_start)
        .collect::<Vec<_>>()
        .join("</style>")
        .replace("</style><style>", "");
    for part in page.split_inclusive("</style>") {
        match part.strip_suffix("</style>").and_then(|part| part.split_once("<style>")) {
            Some((before, css)) => {
                minified += &format!("{before}<style>{}</style>", minifier::css::minify(css)?)
            }
            None => minified += part,
        }
    }
    Ok(minified)
}

/// Takes the indentation and the lines of comment out of a script. None of ours has a string that spans lines.
fn trim_script(script: &str) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !["//", "/**", "* ", "*/"].iter().any(|it| line.starts_with(it));
    script
        .lines()
        .map(str::trim)
        .filter(|line| is_code(line) || line.contains("*/ "))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// `boot.js` keeps its address, so that a stale page of any release can still say that it failed to load.
fn is_code(path: &str) -> bool {
    path != "boot.js"
        && (path.starts_with("locales/")
            || [".js", ".wasm", ".css"].iter().any(|ending| path.ends_with(ending)))
}

/// `address` is where the folder will be published, or empty.
fn package(mut files: Files, address: &str) -> Result<Files> {
    let mut page = minify_styles(&String::from_utf8(files.remove(PAGE).ok_or("Trunk wrote no page")?)?)?;
    insert_after(&mut page, r#"<meta property="og:image" content=""#, address)?;
    insert_after(
        &mut page,
        r#"<table id="key-list">"#,
        &minesweeper::app::keys::list_html(&Default::default()),
    )?;
    let policy = policy::meta_element(&page);
    insert_after(&mut page, "</title>", &policy)?;

    for (_, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".js")) {
        *bytes = trim_script(std::str::from_utf8(bytes)?).into();
    }

    // A release's code goes into one folder named by its content, so that no cache can mix two releases.
    let texts = [page.as_bytes(), service_worker::SOURCE.as_bytes()];
    let release = hash::fingerprint(files.values().map(Vec::as_slice).chain(texts));
    let mut site = Files::new();
    for (mut path, bytes) in files {
        if is_code(&path) {
            page = page.replace(&format!("./{path}"), &format!("./app-{release}/{path}"));
            path = format!("app-{release}/{path}");
        }
        site.insert(path, bytes);
    }

    insert_after(&mut page, r#"id="boot""#, &format!(r#" data-offline-js="./app-{release}/offline.js""#))?;
    site.insert(PAGE.into(), page.into());
    let worker = service_worker::script(&release, &site);
    site.insert("service-worker.js".into(), worker.into());
    Ok(site)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [from, to, address] = &arguments[..] else {
        return Err("usage: package TRUNK_OUTPUT DIST ADDRESS".into());
    };
    let mut files = Files::new();
    read_folder(Path::new(from), "", &mut files)?;
    for (path, bytes) in package(files, address)? {
        let path = Path::new(to).join(path);
        fs::create_dir_all(path.parent().ok_or("DIST is no folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
