//! The part of a pointer's path that a replay draws.

use crate::record::{PathPoint, PointerPath};

const RECENT_MILLIS: u32 = 1000;

/// Places in cells from the board's top left corner, the oldest first. The pointer is at the last.
#[derive(Clone, Debug, PartialEq)]
pub struct PointerTrail(pub Vec<(f32, f32)>);

impl PointerTrail {
    /// The last second of movement up to `millis`, and before the press with this place.
    pub(super) fn of(path: &PointerPath, press: usize, millis: u32) -> Option<Self> {
        let points = path.before(press);
        let points = &points[..points.partition_point(|point| point.millis <= millis)];
        let start = points.last()?.millis.saturating_sub(RECENT_MILLIS);
        let recent = &points[points.partition_point(|point| point.millis < start).saturating_sub(1)..];
        let side = f32::from(path.cell_pixels());
        let place =
            |point: &PathPoint| ((f32::from(point.x) + 0.5) / side, (f32::from(point.y) + 0.5) / side);
        Some(Self(recent.iter().map(place).collect()))
    }

    /// As on a board whose rows are drawn as columns.
    pub fn turned(self) -> Self {
        Self(self.0.into_iter().map(|(x, y)| (y, x)).collect())
    }
}
