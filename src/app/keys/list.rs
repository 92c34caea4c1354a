//! The list of keys and the line of key help, in the page's language and with the player's own keys.

use super::ARROWS;
use super::table::{KEYS, Row};
use crate::app::catalogue::key_name;
use crate::app::key_choices::KeyChoices;
use crate::app::text::words;
use crate::t;

/// A row's words may name its default keys, so one with a moved key gets a line for each.
fn lines(row: &Row, choices: &KeyChoices) -> Vec<(String, String)> {
    let name = |default: &str| key_name(choices.key(default));
    if row.keys.iter().any(|binding| choices.is_moved(binding.default)) {
        return row.keys.iter().map(|binding| (name(binding.default), binding.does(row))).collect();
    }
    let names = || words::list(row.keys.iter().map(|binding| name(binding.default)));
    vec![(row.name.map_or_else(names, |name| name()), (row.does)())]
}

/// The inside of a `<table>`. The help is plain HTML, and the build puts this in it.
pub fn list_html(choices: &KeyChoices) -> String {
    let line = |(name, does): (String, String)| {
        let name = name.replace('&', "&amp;").replace('<', "&lt;");
        format!(r#"<tr><th scope="row">{name}</th><td>{does}</td></tr>"#)
    };
    let rows: String = KEYS.iter().flat_map(|row| lines(row, choices)).map(line).collect();
    let (key, action) = (t!("keys-key"), t!("keys-action"));
    format!(
        r#"<thead><tr><th scope="col">{key}</th><th scope="col">{action}</th></tr></thead><tbody>{rows}</tbody>"#
    )
}

pub fn help_line(choices: &KeyChoices) -> String {
    let moving = match ARROWS.iter().any(|arrow| choices.is_moved(arrow)) {
        true => t!("key-help-moved", keys = words::list(ARROWS.iter().map(|it| key_name(choices.key(it))))),
        false => t!("key-help-arrows"),
    };
    words::sentences([moving, t!("key-help")])
}
