//! How fast a replay plays.

const BY_EAR_MILLIS: u32 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Half,
    Real,
    Double,
    Quadruple,
    /// Leaves time to hear each step.
    ByEar,
}

impl Speed {
    pub const ALL: [Self; 5] = [Self::Half, Self::Real, Self::Double, Self::Quadruple, Self::ByEar];

    pub(super) fn wait_for(self, gap: u32) -> u32 {
        match self {
            Self::Half => gap * 2,
            Self::Real => gap,
            Self::Double => gap / 2,
            Self::Quadruple => gap / 4,
            Self::ByEar => BY_EAR_MILLIS,
        }
    }
}
