//! The Fluent messages, and the [`t!`](crate::t) macro that looks one up.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Medium;

pub const ENGLISH: [&str; 8] = [
    include_str!("../../../locales/en/page.ftl"),
    include_str!("../../../locales/en/play.ftl"),
    include_str!("../../../locales/en/explanations.ftl"),
    include_str!("../../../locales/en/review.ftl"),
    include_str!("../../../locales/en/sharing.ftl"),
    include_str!("../../../locales/en/journal.ftl"),
    include_str!("../../../locales/en/files.ftl"),
    include_str!("../../../locales/en/lessons.ftl"),
];

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("this is a language")]);
        // Isolation marks round every argument would break a copied link.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.concat()).unwrap_or_else(|(read, _)| read));
        bundle
    };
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
    BUNDLE.with(|bundle| {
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
        $crate::t!($crate::app::text::Medium::Ear; $id $(, $name = $value)*)
    };
    ($medium:expr; $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::text::catalogue::message(
            $medium,
            $id,
            &[$((stringify!($name), &$value)),*],
        )
    };
}
