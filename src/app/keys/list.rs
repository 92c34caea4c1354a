//! The list of keys, in the page's language.

use super::table::{KEYS, Row};
use crate::t;

fn name(row: &Row) -> String {
    let letter = row.keys[0].0.to_owned();
    let has_shift = row.keys.iter().any(|(key, _)| key.starts_with("Shift+"));
    match row.name {
        Some(name) => name(),
        None if has_shift => t!("keys-with-shift", key = letter),
        None => letter,
    }
}

/// The inside of a `<table>`. The help is plain HTML, and the build puts this in it.
pub fn list_html() -> String {
    let row = |row: &Row| format!(r#"<tr><th scope="row">{}</th><td>{}</td></tr>"#, name(row), (row.does)());
    let (key, action, rows) = (t!("keys-key"), t!("keys-action"), KEYS.iter().map(row).collect::<String>());
    format!(
        r#"<thead><tr><th scope="col">{key}</th><th scope="col">{action}</th></tr></thead><tbody>{rows}</tbody>"#
    )
}
