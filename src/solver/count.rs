//! Numbers of layouts, which on a large board pass the range of `f64`.

use std::ops::{AddAssign, Mul};

/// 2²⁵⁶.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits × STEP^steps`. It never overflows, and never rounds to zero, so zero is a proof.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Count {
    steps: i32,
    digits: f64,
}

impl Count {
    pub const ZERO: Self = Self { steps: 0, digits: 0.0 };
    pub const ONE: Self = Self { steps: 0, digits: 1.0 };

    /// `value` must be finite.
    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    fn scaled(mut digits: f64, mut steps: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= STEP {
            (digits, steps) = (digits / STEP, steps + 1);
        }
        while digits < 1.0 && steps > 0 {
            (digits, steps) = (digits * STEP, steps - 1);
        }
        Self { steps, digits }
    }

    /// The ways to choose 0, 1, 2… of `cells`, and zeros after that.
    pub fn choices(cells: usize) -> impl Iterator<Item = Self> {
        (0..).scan(Self::ONE, move |ways, chosen| {
            let factor = cells.saturating_sub(chosen) as f64 / (chosen + 1) as f64;
            Some(std::mem::replace(ways, Self::scaled(ways.digits * factor, ways.steps)))
        })
    }

    /// This as a share of `whole`, which is not zero. Only zero gives zero.
    pub fn over(self, whole: Self) -> f64 {
        const LEAST: f64 = 1e-290;
        if self == Self::ZERO {
            return 0.0;
        }
        (self.digits / whole.digits * STEP.powi(self.steps - whole.steps)).max(LEAST)
    }
}

impl Mul for Count {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(self.digits * other.digits, self.steps + other.steps)
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        let (large, small) = if self.steps >= other.steps { (*self, other) } else { (other, *self) };
        let extra = match large.steps - small.steps {
            0 => small.digits,
            1 => small.digits / STEP,
            _ => 0.0,
        };
        *self = Self::scaled(large.digits + extra, large.steps);
    }
}
