//! The Fluent files against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use minesweeper::app::text::catalogue::ENGLISH;

type Names = BTreeSet<String>;

/// What one message refers to.
#[derive(Default)]
struct Needs {
    variables: Names,
    messages: Names,
}

impl Needs {
    fn of(message: &Message<&str>) -> Self {
        let mut needs = Self::default();
        let attributes = message.attributes.iter().map(|attribute| &attribute.value);
        message.value.iter().chain(attributes).for_each(|pattern| needs.add_pattern(pattern));
        needs
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add(selector);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("this test cannot follow {other:?}"),
        }
    }
}

fn messages() -> Vec<Message<&'static str>> {
    let entries = ENGLISH.into_iter().flat_map(|file| match fluent_syntax::parser::parse(file) {
        Ok(resource) => resource.body,
        Err((_, errors)) => panic!("{errors:?}"),
    });
    entries
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
        .collect()
}

fn catalogue() -> BTreeMap<String, Needs> {
    messages().iter().map(|message| (message.id.name.into(), Needs::of(message))).collect()
}

/// A message's variables, with those of the messages in it.
fn variables(catalogue: &BTreeMap<String, Needs>, id: &str) -> Names {
    let needs = catalogue.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
    needs
        .messages
        .iter()
        .flat_map(|inner| variables(catalogue, inner))
        .chain(needs.variables.clone())
        .collect()
}

fn texts_in(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(
            |path| if path.is_dir() { texts_in(&path) } else { vec![fs::read_to_string(path).unwrap()] },
        )
        .collect()
}

fn project(folder: &str) -> Vec<String> {
    texts_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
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

/// The id and the variables of every `t!` in the code.
fn calls() -> Vec<(String, Names)> {
    let mut calls = Vec::new();
    for source in project("src") {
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
fn every_file_is_in_the_page_and_parses_with_no_id_twice() {
    let files = project("locales/en");
    assert!(files.len() == ENGLISH.len() && files.iter().all(|file| ENGLISH.contains(&file.as_str())));
    let mut ids = BTreeSet::new();
    for message in messages() {
        assert!(ids.insert(message.id.name), "{} is there twice", message.id.name);
    }
}

#[test]
fn every_call_names_a_message_and_passes_just_its_variables() {
    let (catalogue, calls) = (catalogue(), calls());
    assert!(calls.len() > 200);
    for (id, passed) in calls {
        assert_eq!(passed, variables(&catalogue, &id), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue();
    let inner = catalogue.values().flat_map(|needs| needs.messages.clone());
    let used: Names = calls().into_iter().map(|call| call.0).chain(inner).collect();
    let unused: Vec<&String> = catalogue.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
