//! The service worker of one release.

use serde_json::Value;

use crate::{Files, hash};

pub const SOURCE: &str = include_str!("../../src/web/service-worker.js");

/// Only other sites show the link preview's picture, and only the host its page for a missing file.
const LEFT_OUT: [&str; 2] = ["preview.png", "404.html"];

/// The worker's source, after the release's name and the hashes of the files that it keeps.
pub fn script(release: &str, site: &Files) -> String {
    let kept = site.iter().filter(|(path, _)| !LEFT_OUT.contains(&path.as_str()));
    let hashes: Value = kept.map(|(path, bytes)| (path, hash::sha256(bytes))).collect();
    format!("const RELEASE = {release:?};\nconst HASHES = {hashes:#};\n{SOURCE}")
}
