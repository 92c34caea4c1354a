//! What the tutor says of a press.

use serde::{Deserialize, Serialize};

use super::explanation::Explanation;

/// What kind of risk a press took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Risk {
    /// The numbers proved it wrong.
    Mistake,
    /// Another cell was proved safe.
    NeedlessGuess,
    ForcedGuess,
    /// There were too many layouts to tell which of the two it was.
    Guess,
    /// The press opened nothing that was in doubt.
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub risk: Risk,
    pub explanation: Explanation,
}

/// A press that is worth a second look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The replay's step, from 1.
    pub step: usize,
    pub judgement: Judgement,
    pub is_hesitation: bool,
}
