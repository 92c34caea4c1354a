//! How large the cells are drawn, and which way up, in the room that the screen has for the board.

use super::settings::{Settings, Switch};
use crate::grid::Size;

const SMALLEST_AUTO: u32 = 24;
const LARGEST_AUTO: u32 = 48;
/// A board that has to scroll anyway may as well be easy to hit.
const SCROLLING_BY_TOUCH: u32 = 32;
/// Fit shows the whole board if cells of this size do it, and otherwise lets it scroll one way.
const SMALLEST_WHOLE: u32 = 18;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    /// In CSS pixels, inside the board's frame.
    pub width: u32,
    pub height: u32,
    pub is_upright: bool,
    pub is_touched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardFit {
    pub cell_pixels: u32,
    /// The cells across and down the screen.
    pub across: u32,
    pub down: u32,
    /// Whether rows are drawn as columns.
    pub is_turned: bool,
    /// Whether the board would scroll without Fit.
    pub offers_fit: bool,
}

impl BoardFit {
    pub fn new(size: Size, room: Room, settings: &Settings) -> Self {
        let (columns, rows) = (u32::from(size.width()), u32::from(size.height()));
        let whole = (room.width / columns).min(room.height / rows);
        let usual = match settings.cell_pixels() {
            Some(pixels) => pixels.into(),
            None if whole >= SMALLEST_AUTO => whole.min(LARGEST_AUTO),
            None if room.is_touched => SCROLLING_BY_TOUCH,
            None => SMALLEST_AUTO,
        };
        let offers_fit = usual > whole;
        if !(offers_fit && settings.is_on(Switch::Fit)) {
            return Self { cell_pixels: usual, across: columns, down: rows, is_turned: false, offers_fit };
        }
        // A player who goes by spoken places must find them where they are said to be.
        let goes_by_places = settings.is_on(Switch::AskBeforeOpening) || settings.is_on(Switch::Coordinates);
        let is_turned = room.is_upright && columns > rows && !goes_by_places;
        let (across, down) = if is_turned { (rows, columns) } else { (columns, rows) };
        let (by_width, by_height) = (room.width / across, room.height / down);
        let (whole, one_way) = (by_width.min(by_height), by_width.max(by_height));
        let fitted = if whole >= SMALLEST_WHOLE { whole } else { one_way };
        Self { cell_pixels: fitted.clamp(1, usual), across, down, is_turned, offers_fit }
    }
}
