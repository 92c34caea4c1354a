//! A small line chart, as whole-number points and as words.

/// The plot's size in its own units. Its origin is at the top left.
pub const WIDTH: u32 = 300;
pub const HEIGHT: u32 = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// Each line's name and points.
    pub lines: Vec<(&'static str, Vec<(u32, u32)>)>,
    /// What the axes run over.
    pub caption: String,
    /// The same facts for those who do not see the lines.
    pub description: String,
}

/// Where `(x, y)` falls on a plot that reaches to `(most_x, most_y)`.
pub(super) fn point((x, y): (u32, u32), (most_x, most_y): (u32, u32)) -> (u32, u32) {
    let scaled = |value: u32, most: u32, length: u32| {
        (u64::from(value) * u64::from(length) / u64::from(most.max(1))) as u32
    };
    (scaled(x, most_x, WIDTH), HEIGHT - scaled(y, most_y, HEIGHT))
}
