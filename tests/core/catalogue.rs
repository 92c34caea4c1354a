//! The Fluent files against the code that uses them.

use std::fs;
use std::path::{Path, PathBuf};

use minesweeper::app::catalogue::{FILES, LATER_ENGLISH};

use crate::fluent::{Catalogue, Names};

/// The sources that only the later part of the page runs.
const LATER_SOURCES: [&str; 18] = [
    "src/ui/components/later",
    "src/app/text/coach.rs",
    "src/app/text/notice.rs",
    "src/app/text/explanation.rs",
    "src/app/text/damage.rs",
    "src/app/text/files.rs",
    "src/app/text/game_list.rs",
    "src/app/text/statistics.rs",
    "src/app/text/group.rs",
    "src/app/text/lessons.rs",
    "src/app/text/race.rs",
    "src/app/text/reading.rs",
    "src/app/text/sharing.rs",
    "src/app/text/review.rs",
    "src/app/text/storage.rs",
    "src/app/keys/moving.rs",
    "src/app/view/ask.rs",
    "src/app/view/settings_form.rs",
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The arguments of a call, from the text after its opening bracket, without what they hold in brackets.
fn arguments(text: &str) -> String {
    let (mut depth, mut is_quoted, mut outermost) = (0, false, String::new());
    for symbol in text.chars() {
        match symbol {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' if !is_quoted => depth += 1,
            ')' if !is_quoted && depth == 0 => break,
            ')' | ']' | '}' if !is_quoted => depth -= 1,
            _ if depth == 0 => outermost.push(symbol),
            _ => {}
        }
    }
    outermost
}

fn calls() -> Vec<(String, Names)> {
    calls_in(files_in(Path::new("src")))
}

/// The id and the variables of every `t!` in these files.
fn calls_in(files: Vec<PathBuf>) -> Vec<(String, Names)> {
    let mut calls = Vec::new();
    for source in files.iter().map(|path| fs::read_to_string(path).unwrap()) {
        let code =
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        for (start, opening) in code.match_indices("t!(") {
            let arguments = arguments(&code[start + opening.len()..]);
            let is_other_macro =
                code[..start].ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
            if is_other_macro || arguments.starts_with('$') {
                continue;
            }
            let mut parts = arguments.split(',');
            let id = parts.next().unwrap().rsplit(';').next().unwrap().trim();
            calls.push((
                id.into(),
                parts.filter_map(|part| Some(part.split_once('=')?.0.trim().into())).collect(),
            ));
        }
    }
    calls
}

#[test]
fn every_english_file_is_in_the_page() {
    let files = files_in(Path::new("locales/en"));
    assert!(
        files.len() == FILES.len() && FILES.iter().all(|name| files.iter().any(|file| file.ends_with(name)))
    );
}

#[test]
fn the_first_part_uses_no_message_that_comes_later() {
    let mut sources = files_in(Path::new("src"));
    sources.retain(|path| !LATER_SOURCES.iter().any(|later| path.starts_with(later)));
    let mut ids: Vec<String> = calls_in(sources).into_iter().map(|call| call.0).collect();
    ids.retain(|id| LATER_ENGLISH.contains(&format!("\n{id} =")));
    assert!(ids.is_empty(), "{ids:?}");
}

#[test]
fn every_call_names_a_message_and_passes_just_its_variables() {
    let (catalogue, calls) = (Catalogue::read("en").unwrap(), calls());
    assert!(calls.len() > 200);
    for (id, passed) in calls {
        assert_eq!(passed, catalogue.variables(&id), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let catalogue = Catalogue::read("en").unwrap();
    let inner = catalogue.0.values().flat_map(|form| form.messages.clone());
    // The build script reads the language's name.
    let used: Names =
        calls().into_iter().map(|call| call.0).chain(inner).chain(["language-name".into()]).collect();
    let unused: Vec<&String> =
        catalogue.0.keys().filter(|id| !id.ends_with(".shown") && !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
