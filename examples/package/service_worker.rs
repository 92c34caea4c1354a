//! The service worker of one release.

use serde_json::Value;

use crate::{Files, hash};

pub const SOURCE: &str = include_str!("../../src/web/service-worker.js");

/// Only other sites show the link preview's picture, so the offline copy goes without it.
const LEFT_OUT: &str = "preview.png";

/// The worker's source, after the release's name and the hashes of the files that it keeps.
pub fn script(release: &str, site: &Files) -> String {
    let kept = site.iter().filter(|(path, _)| *path != LEFT_OUT);
    let hashes: Value = kept.map(|(path, bytes)| (path, hash::sha256(bytes))).collect();
    format!("const RELEASE = {release:?};\nconst HASHES = {hashes:#};\n{SOURCE}")
}
