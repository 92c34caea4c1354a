//! What the native tests share.

mod actions;
mod boards;
pub mod device;
mod readings;
mod tab;

pub use boards::*;
pub use tab::Player;

pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn rows_in(item: &serde_json::Value) -> Vec<String> {
    serde_json::from_value(item["rows"].clone()).unwrap()
}

#[macro_export]
macro_rules! assert_has {
    ($text:expr, $part:expr) => {{
        // A test is written with plain spaces.
        let [text, part] = [$text.to_string(), $part.to_string()].map(|text| text.replace('\u{a0}', " "));
        assert!(text.contains(&part), "{text:?} does not contain {part:?}");
    }};
}

/// Asserts that the player's latest action led to an event of this pattern.
#[macro_export]
macro_rules! assert_event {
    ($player:expr, $pattern:pat $(if $guard:expr)?) => {{
        let events = $player.events.clone();
        let is_found = events.iter().any(|event| matches!(event, $pattern $(if $guard)?));
        assert!(is_found, "no {} in {events:?}", stringify!($pattern));
    }};
}
