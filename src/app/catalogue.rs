//! The Fluent messages, and the [`t!`](crate::t) macro that looks one up.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::key_choices::KeyChoices;
use super::language::Language;

/// Who a text is for. The eye has marks on the board, where the ear needs places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Eye,
    Ear,
    /// The ear of a player on a touch screen, who has no use for the names of keys.
    EarByTouch,
}

impl Medium {
    /// For a message whose spoken form only adds a key to its shown one.
    pub fn for_key_hint(self) -> Self {
        if self == Self::EarByTouch { Self::Eye } else { self }
    }
}

macro_rules! files {
    (first: $($first:literal),*; later: $($later:literal),*) => {
        /// The files that each language has.
        pub const FILES: &[&str] = &[$($first,)* $($later),*];
        const FIRST_ENGLISH: &str = concat!($(include_str!(concat!("../../locales/en/", $first))),*);
        /// It comes with the later part of the page. Another language is fetched whole.
        pub const LATER_ENGLISH: &str = concat!($(include_str!(concat!("../../locales/en/", $later))),*);
    };
}

files! {
    first: "page.ftl", "keys.ftl", "play.ftl", "links.ftl";
    later: "explanations.ftl", "sharing.ftl", "dialogs.ftl", "review.ftl", "journal.ftl", "lessons.ftl", "files.ftl",
        "statistics.ftl"
}

thread_local! {
    static MORE_ENGLISH: Cell<&'static str> = const { Cell::new(if cfg!(split) { "" } else { LATER_ENGLISH }) };
    static KEYS: RefCell<KeyChoices> = RefCell::default();
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(english_bundle(Language::ENGLISH));
}

fn resource(text: &str) -> FluentResource {
    FluentResource::try_new(text.into()).unwrap_or_else(|(read, _)| read)
}

/// The English messages, with the plural rules of `language`.
fn english_bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.tag.parse().unwrap_or_default()]);
    // Isolation marks round every argument would break a copied link.
    bundle.set_use_isolating(false);
    _ = bundle.add_function("KEY", |arguments, _| match arguments {
        [FluentValue::String(default)] => KEYS.with_borrow(|keys| key_name(keys.key(default))).into(),
        _ => FluentValue::Error,
    });
    bundle.add_resource_overriding(resource(FIRST_ENGLISH));
    bundle.add_resource_overriding(resource(MORE_ENGLISH.get()));
    bundle
}

/// Only the later part calls this. A message that is there already, as a translation is, stays.
pub(super) fn complete() {
    MORE_ENGLISH.set(LATER_ENGLISH);
    _ = BUNDLE.with_borrow_mut(|bundle| bundle.add_resource(resource(LATER_ENGLISH)));
}

/// Words everything in `language` from now on, given the text of its files. It says whether that was Fluent.
pub fn translate(language: Language, text: &str) -> bool {
    let Ok(translated) = FluentResource::try_new(text.into()) else { return false };
    let mut bundle = english_bundle(language);
    bundle.add_resource_overriding(translated);
    BUNDLE.set(bundle);
    true
}

/// A message names a key by its default, as `KEY("H")`, and from now on gets the name of the chosen one.
pub(super) fn use_keys(choices: &KeyChoices) {
    KEYS.with_borrow_mut(|keys| keys.clone_from(choices));
}

/// A letter or a symbol is its own name.
pub fn key_name(key: &str) -> String {
    if let Some(key) = key.strip_prefix("Shift+") {
        return crate::t!("key-with-shift", key = key_name(key));
    }
    match key.strip_prefix("Ctrl+") {
        Some(key) => crate::t!("key-with-control", key = key_name(key)),
        None => crate::t!("key-name", key = if key == " " { "Space" } else { key }.to_owned()),
    }
}

/// A number or a text that a message can take.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T> Argument for T
where
    for<'a> &'a T: Into<FluentValue<'a>>,
{
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

/// A message's `.shown` attribute, where it has one, is its form for the eye.
pub fn message(medium: Medium, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    BUNDLE.with_borrow(|bundle| {
        let found = bundle.get_message(id).and_then(|message| {
            let shown = message.get_attribute("shown").filter(|_| medium == Medium::Eye);
            shown.map(|shown| shown.value()).or(message.value())
        });
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
        found.map_or_else(
            || id.into(),
            |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into(),
        )
    })
}

/// The message with this id: `t!("flagged", mines = 9)`, or in one medium's form `t!(medium; "flagged")`.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::t!($crate::app::catalogue::Medium::Ear; $id $(, $name = $value)*)
    };
    ($medium:expr; $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::catalogue::message(
            $medium,
            $id,
            &[$((stringify!($name), &$value)),*],
        )
    };
}
