//! The Fluent messages, and the [`t!`](crate::t) macro that looks one up.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::language::Language;

/// Who a text is for. The eye has marks on the board, where the ear needs places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Eye,
    Ear,
}

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../locales/en/", $name)))),*]
    };
}

/// The name of each file that a language has, with its English text.
pub const FILES: &[(&str, &str)] = files![
    "page.ftl",
    "keys.ftl",
    "play.ftl",
    "explanations.ftl",
    "review.ftl",
    "sharing.ftl",
    "journal.ftl",
    "lessons.ftl",
    "files.ftl"
];

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(english_bundle(Language::ENGLISH));
}

/// The English messages, with the plural rules of `language`.
fn english_bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.tag.parse().unwrap_or_default()]);
    // Isolation marks round every argument would break a copied link.
    bundle.set_use_isolating(false);
    let english = FILES.iter().map(|&(_, text)| text).collect();
    bundle.add_resource_overriding(FluentResource::try_new(english).unwrap_or_else(|(read, _)| read));
    bundle
}

/// Words everything in `language` from now on, given the text of its files. It says whether that was Fluent.
pub fn translate(language: Language, text: &str) -> bool {
    let Ok(translated) = FluentResource::try_new(text.into()) else { return false };
    let mut bundle = english_bundle(language);
    bundle.add_resource_overriding(translated);
    BUNDLE.set(bundle);
    true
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
