//! How large the cells are drawn, and which way up, in the room that the screen has for the board.

use super::settings::{Settings, Switch};
use crate::grid::Size;

const SMALLEST_AUTO: u32 = 24;
const LARGEST_AUTO: u32 = 48;
/// A board that has to scroll anyway may as well be easy to hit.
const SCROLLING_BY_TOUCH: u32 = 32;
/// It may go down to this, if it then scrolls one way only.
const SMALLEST_BY_TOUCH: u32 = 27;
const LARGEST_PINCHED: u32 = 64;
/// Fit shows the whole board if cells of this size do it, and otherwise lets it scroll one way, or at last both.
const SMALLEST_FITTED: u32 = 18;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    /// In CSS pixels, inside the board's frame.
    pub width: u32,
    pub height: u32,
    /// The height that is kept for messages, and that a board takes too rather than scroll.
    pub spare_height: u32,
    pub is_upright: bool,
    pub has_touch_screen: bool,
    /// Whether the levels have a bar, and the result a panel beside the board.
    pub is_wide: bool,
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
    /// Whether a pinch has set the size.
    pub is_pinched: bool,
}

impl BoardFit {
    pub fn new(size: Size, room: Room, settings: &Settings) -> Self {
        let (columns, rows) = (u32::from(size.width()), u32::from(size.height()));
        let tallest = room.height + room.spare_height;
        let (roomy, whole) =
            [room.height, tallest].map(|height| (room.width / columns).min(height / rows)).into();
        let one_way =
            [tallest / rows, room.width / columns].into_iter().find(|&pixels| pixels >= SMALLEST_BY_TOUCH);
        let usual = match settings.cell_pixels() {
            Some(pixels) => pixels.into(),
            None if whole >= SMALLEST_AUTO => u32::clamp(roomy, SMALLEST_AUTO, LARGEST_AUTO),
            None if room.has_touch_screen => one_way.unwrap_or(SCROLLING_BY_TOUCH).min(SCROLLING_BY_TOUCH),
            None => SMALLEST_AUTO,
        };
        let offers_fit = usual > whole;
        if !(offers_fit && settings.is_on(Switch::Fit)) {
            return Self {
                cell_pixels: usual,
                across: columns,
                down: rows,
                is_turned: false,
                offers_fit,
                is_pinched: false,
            };
        }
        // A player who goes by spoken places must find them where they are said to be.
        let goes_by_places = settings.is_on(Switch::AskBeforeOpening) || settings.is_on(Switch::Coordinates);
        let is_turned = room.is_upright && columns > rows && !goes_by_places;
        let (across, down) = if is_turned { (rows, columns) } else { (columns, rows) };
        let (by_width, by_height) = (room.width / across, tallest / down);
        let (whole, one_way) = (by_width.min(by_height), by_width.max(by_height));
        let fitted =
            [whole, one_way].into_iter().find(|&pixels| pixels >= SMALLEST_FITTED).unwrap_or(SMALLEST_AUTO);
        Self { cell_pixels: fitted.min(usual), across, down, is_turned, offers_fit, is_pinched: false }
    }

    /// With cells as near to `pixels` as a pinch may go: from the whole board in view to large ones.
    pub fn pinched_to(self, pixels: u32, room: Room) -> Self {
        let whole = (room.width / self.across).min((room.height + room.spare_height) / self.down);
        let cell_pixels = pixels.min(LARGEST_PINCHED).max(whole.min(self.cell_pixels)).max(1);
        Self { cell_pixels, is_pinched: true, ..self }
    }

    pub fn scrolls_down(self, room: Room) -> bool {
        self.down * self.cell_pixels > room.height + room.spare_height
    }

    pub fn scrolls_sideways(self, room: Room) -> bool {
        self.across * self.cell_pixels > room.width
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    use crate::app::settings::Setting;
    use crate::grid::Level;

    const PHONE: Room = Room {
        width: 377,
        height: 420,
        spare_height: 0,
        is_upright: true,
        has_touch_screen: true,
        is_wide: false,
    };

    fn desktop(width: u32, height: u32) -> Room {
        Room { width, height, ..Room::default() }
    }

    fn fit(level: Level, room: Room, switches: &[Switch]) -> BoardFit {
        let settings = switches
            .iter()
            .map(|&switch| Setting::Switch(switch, true))
            .fold(Settings::default(), Settings::with);
        BoardFit::new(level.setup().size(), room, &settings)
    }

    #[test]
    fn cells_grow_with_the_room_up_to_48_pixels_and_the_whole_board_shows() {
        for (room, pixels) in [(desktop(720, 384), 24), (desktop(1000, 460), 28), (desktop(3000, 2000), 48)] {
            let fit = fit(Level::Expert, room, &[Switch::Fit]);
            assert_eq!((fit.cell_pixels, fit.offers_fit, fit.is_turned), (pixels, false, false));
        }
    }

    #[test]
    fn a_board_that_does_not_fit_keeps_tappable_cells_and_offers_fit() {
        for (room, pixels) in [(desktop(719, 384), 24), (PHONE, 32)] {
            let fit = fit(Level::Expert, room, &[]);
            assert_eq!((fit.cell_pixels, fit.offers_fit, fit.across), (pixels, true, 30));
        }
    }

    #[test]
    fn a_phone_shows_every_row_of_expert_and_all_of_intermediate() {
        let room = |width, spare_height| Room { width, height: 380, spare_height, ..PHONE };
        let pixels = |level, room| fit(level, room, &[]).cell_pixels;
        assert_eq!([51, 52, 100, 200].map(|spare| pixels(Level::Expert, room(393, spare))), [32, 27, 30, 32]);
        assert_eq!([384, 383].map(|width| pixels(Level::Intermediate, room(width, 100))), [24, 30]);
    }

    #[test]
    fn a_pinch_goes_from_the_whole_board_to_large_cells() {
        let usual = fit(Level::Expert, PHONE, &[]);
        assert_eq!([1, 20, 900].map(|pixels| usual.pinched_to(pixels, PHONE).cell_pixels), [12, 20, 64]);
    }

    #[test]
    fn fit_turns_a_wide_board_on_an_upright_screen_and_shows_it_whole_on_its_side() {
        let upright = fit(Level::Expert, PHONE, &[Switch::Fit]);
        assert_eq!(
            (upright.is_turned, upright.across, upright.down, upright.cell_pixels),
            (true, 16, 30, 23)
        );
        let sideways =
            fit(Level::Expert, Room { width: 600, height: 320, is_upright: false, ..PHONE }, &[Switch::Fit]);
        assert_eq!((sideways.is_turned, sideways.cell_pixels), (false, 20));
        assert!(!fit(Level::Intermediate, PHONE, &[Switch::Fit]).is_turned);
    }

    #[test]
    fn the_board_never_turns_for_a_player_who_goes_by_spoken_places() {
        for switch in [Switch::AskBeforeOpening, Switch::Coordinates] {
            assert!(!fit(Level::Expert, PHONE, &[Switch::Fit, switch]).is_turned);
        }
    }

    #[test]
    fn with_fit_cells_can_be_hit_and_a_board_scrolls_one_way_where_that_allows() {
        let (random, settings) =
            (&mut Rng::with_seed(1), Settings::default().with(Setting::Switch(Switch::Fit, true)));
        for _ in 0..2000 {
            let (width, height) = (random.u32(200..2000), random.u32(200..1200));
            let room = Room {
                width,
                height,
                spare_height: 0,
                is_upright: height > width,
                has_touch_screen: random.bool(),
                is_wide: false,
            };
            let fit = BoardFit::new(
                Size::new(random.usize(5..=50), random.usize(5..=50)).unwrap(),
                room,
                &settings,
            );
            let fits = |pixels| fit.across * pixels <= width || fit.down * pixels <= height;
            assert!(fit.cell_pixels >= 18 && fits(fit.cell_pixels) == fits(18), "{room:?} {fit:?}");
        }
    }

    #[test]
    fn a_chosen_cell_size_holds_within_its_range() {
        for (chosen, pixels) in [(1, 12), (30, 30), (500, 64)] {
            let settings = Settings::default().with(Setting::CellPixels(Some(chosen)));
            assert_eq!(BoardFit::new(Level::Expert.setup().size(), PHONE, &settings).cell_pixels, pixels);
        }
    }
}
