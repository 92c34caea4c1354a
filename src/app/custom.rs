//! The Custom form: three typed figures.

use std::ops::RangeInclusive;

use crate::grid::{Setup, SetupError};

pub const LONGEST_SIDE: usize = *Setup::SIDES.end();
/// Above this share of mines, in percent, few boards can be finished by logic.
const GUESSES_LIKELY: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Mines,
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Width, Self::Height, Self::Mines];

    pub fn of(error: SetupError) -> Self {
        match error {
            SetupError::Width => Self::Width,
            SetupError::Height => Self::Height,
            SetupError::Mines { .. } => Self::Mines,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CustomForm([String; 3]);

impl CustomForm {
    pub fn of(setup: Setup) -> Self {
        let size = setup.size();
        Self([size.width().into(), size.height().into(), setup.mines()].map(|figure| figure.to_string()))
    }

    pub fn text(&self, field: Field) -> &str {
        &self.0[field as usize]
    }

    pub fn set(&mut self, field: Field, text: String) {
        self.0[field as usize] = text;
    }

    /// Zero is outside every range, so text that is no number gets its field's own message.
    fn figure(&self, field: Field) -> usize {
        // An East Asian keyboard types full-width digits.
        let narrow = |symbol| {
            ('０'..='９').zip('0'..='9').find(|&(wide, _)| wide == symbol).map_or(symbol, |(_, digit)| digit)
        };
        self.text(field).trim().chars().map(narrow).collect::<String>().parse().unwrap_or(0)
    }

    pub fn setup(&self) -> Result<Setup, SetupError> {
        Setup::new(self.figure(Field::Width), self.figure(Field::Height), self.figure(Field::Mines))
    }

    /// What the field takes, at the size that is typed.
    pub fn range(&self, field: Field) -> RangeInclusive<usize> {
        match (field, Setup::new(self.figure(Field::Width), self.figure(Field::Height), 0)) {
            (Field::Width | Field::Height, _) => Setup::SIDES,
            (Field::Mines, Err(SetupError::Mines { most })) => 1..=most,
            (Field::Mines, _) => 1..=Setup::MAX_MINES,
        }
    }
}

/// The share of the cells that are mines, in tenths of a percent.
pub fn density(setup: Setup) -> usize {
    let cells = setup.size().area();
    (setup.mines() * 1000 + cells / 2) / cells
}

pub fn guesses_are_likely(setup: Setup) -> bool {
    setup.mines() * 100 > GUESSES_LIKELY * setup.size().area()
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::grid::Level;

    fn form(figures: [&str; 3]) -> CustomForm {
        let mut form = CustomForm::of(Level::Beginner.setup());
        Field::ALL.into_iter().zip(figures).for_each(|(field, text)| form.set(field, text.into()));
        form
    }

    #[test]
    fn the_custom_form_shows_the_density_and_warns_above_35_percent() {
        for (figures, density, warns) in [
            (["9", "9", "10"], 123, false),
            ([" 10 ", "10", "35"], 350, false),
            (["10", "10", "36"], 360, true),
            (["１０", "\u{3000}１0", "２９"], 290, false),
        ] {
            let setup = form(figures).setup().unwrap();
            assert_eq!((super::density(setup), super::guesses_are_likely(setup)), (density, warns));
        }
    }

    #[test]
    fn a_bad_custom_value_names_its_field_and_range() {
        for (figures, field, range) in [
            (["4", "9", "9"], Field::Width, 5..=50),
            (["", "9", "9"], Field::Width, 5..=50),
            (["9", "51", "9"], Field::Height, 5..=50),
            (["9", "7.5", "9"], Field::Height, 5..=50),
            (["5", "5", "25"], Field::Mines, 1..=24),
            (["5", "5", "99"], Field::Mines, 1..=24),
            (["5", "5", "-1"], Field::Mines, 1..=24),
            (["50", "50", "99999999999999999999999"], Field::Mines, 1..=999),
        ] {
            let mut form = form(figures);
            assert_eq!((form.setup().map_err(Field::of), form.range(field)), (Err(field), range));
            form.set(field, "9".into());
            assert!(form.setup().is_ok());
        }
    }
}
