//! A language's Fluent files, read for what each message refers to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use minesweeper::app::catalogue::FILES;

pub type Names = BTreeSet<String>;

pub fn locales() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")
}

/// A choice between texts by a variable.
#[derive(Clone)]
pub struct Choice {
    pub variable: String,
    /// Each key, and whether its text prints the variable. The default is last.
    pub variants: Vec<(String, bool)>,
}

/// A message's text, or its `.shown` form.
#[derive(Clone, Default)]
pub struct Form {
    pub printed: Names,
    pub choices: Vec<Choice>,
    pub messages: Names,
    /// The keys that it names, which the player may have moved.
    pub keys: Names,
}

impl Form {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut form = Self::default();
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    _ = form.printed.insert(id.name.into())
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    _ = form.messages.insert(id.name.into())
                }
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                Expression::Inline(InlineExpression::FunctionReference { id, arguments }) => {
                    _ = form.keys.insert(format!("{}{:?}", id.name, arguments.positional))
                }
                Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                    let mut choice = Choice { variable: id.name.into(), variants: Vec::new() };
                    let (default, others): (Vec<_>, Vec<_>) =
                        variants.iter().partition(|variant| variant.default);
                    for variant in others.into_iter().chain(default) {
                        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                            variant.key;
                        let inner = Self::of(&variant.value);
                        choice.variants.push((key.into(), inner.printed.contains(id.name)));
                        form.add(inner);
                    }
                    form.choices.push(choice);
                }
                other => panic!("these tests cannot follow {other:?}"),
            }
        }
        form
    }

    fn add(&mut self, other: Self) {
        self.printed.extend(other.printed);
        self.choices.extend(other.choices);
        self.messages.extend(other.messages);
        self.keys.extend(other.keys);
    }
}

/// Each form by its id, such as `won` or `won.shown`.
pub struct Catalogue(pub BTreeMap<String, Form>);

impl Catalogue {
    pub fn read(language: &str) -> Result<Self, String> {
        let mut forms = BTreeMap::new();
        for name in FILES {
            let text = fs::read_to_string(locales().join(language).join(name))
                .map_err(|error| format!("{name}: {error}"))?;
            let parsed = fluent_syntax::parser::parse(&*text).map_err(|(_, errors)| {
                format!("{name}, line {}: {}", text[..errors[0].pos.start].lines().count(), errors[0])
            })?;
            for entry in parsed.body {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name;
                let attributes =
                    message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
                for (id, pattern) in
                    message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes)
                {
                    if forms.insert(id.clone(), Form::of(pattern)).is_some() {
                        return Err(format!("{id} is there twice"));
                    }
                }
            }
        }
        Ok(Self(forms))
    }

    /// A form, with all that the messages in it refer to.
    pub fn whole(&self, id: &str) -> Form {
        let mut form = self.0.get(id).unwrap_or_else(|| panic!("there is no message {id}")).clone();
        form.messages.clone().iter().for_each(|inner| form.add(self.whole(inner)));
        form
    }

    /// What either form of a message prints or chooses by.
    pub fn variables(&self, id: &str) -> Names {
        let shown = Some(format!("{id}.shown")).filter(|shown| self.0.contains_key(shown));
        let forms = [id.to_owned()].into_iter().chain(shown).map(|id| self.whole(&id));
        forms
            .flat_map(|form| form.printed.into_iter().chain(form.choices.into_iter().map(|it| it.variable)))
            .collect()
    }
}
