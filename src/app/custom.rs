//! The Custom form: three typed figures.

use crate::grid::{Setup, SetupError};

/// Above this density, in tenths of a percent, few boards can be finished by logic.
const GUESSES_LIKELY: usize = 350;

/// Width, height and mines, as typed.
#[derive(Clone, Debug, PartialEq)]
pub struct CustomForm(pub [String; 3]);

impl CustomForm {
    pub fn of(setup: Setup) -> Self {
        let size = setup.size();
        Self([size.width().into(), size.height().into(), setup.mines()].map(|figure| figure.to_string()))
    }

    pub fn setup(&self) -> Result<Setup, SetupError> {
        // Zero is outside every range, so text that is no number gets its field's own message.
        let [width, height, mines] = self.0.each_ref().map(|text| text.trim().parse().unwrap_or(0));
        Setup::new(width, height, mines)
    }

    /// The place in the form of the field that `error` is about.
    pub fn field(error: SetupError) -> usize {
        match error {
            SetupError::Width => 0,
            SetupError::Height => 1,
            SetupError::Mines { .. } => 2,
        }
    }

    pub fn density(&self) -> String {
        let Ok(setup) = self.setup() else { return "Density: –".into() };
        let cells = setup.size().area();
        let tenths = (setup.mines() * 1000 + cells / 2) / cells;
        let warning = if setup.mines() * 1000 > GUESSES_LIKELY * cells {
            ". Guesses are likely at this density."
        } else {
            ""
        };
        format!("Density: {}.{}%{warning}", tenths / 10, tenths % 10)
    }
}
