//! The time, the entropy, the device and the address that the model is handed.

use std::cell::{Cell, RefCell};

use leptos::prelude::{location, window};
use minesweeper::app::clock::{Instant, SteadyTime};
use minesweeper::app::environment::{Device, Environment};
use minesweeper::app::id::Id;
use minesweeper::daily::Day;
use minesweeper::deal::Code;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::dom;

thread_local! {
    static TIME: RefCell<SteadyTime> = RefCell::default();
    static DEVICE: Cell<Device> = Cell::default();
}

pub fn follow_device() {
    dom::capture("keydown", |_| DEVICE.set(Device::Keyboard));
    dom::capture("pointerdown", |event| {
        let is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
        DEVICE.set(if is_mouse { Device::Mouse } else { Device::Finger });
    });
}

/// What the player used last.
pub fn device() -> Device {
    DEVICE.get()
}

pub fn now() -> Instant {
    let monotonic = window().performance().map_or(0.0, |performance| performance.now());
    TIME.with_borrow_mut(|time| time.read(monotonic as u64, js_sys::Date::now() as i64))
}

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::at((now.get_time() - now.get_timezone_offset() * 60_000.0) as i64)
}

/// Until the player's own midnight, with any change of the clocks before it.
pub fn minutes_to_tomorrow() -> u32 {
    let midnight = js_sys::Date::new_0();
    let (now, _) = (midnight.get_time(), midnight.set_hours(24));
    midnight.set_minutes(0);
    ((midnight.set_seconds(0) - now) / 60_000.0).ceil() as u32
}

pub fn read() -> Environment {
    let mut bytes = [0; 16];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    assert!(filled.is_ok(), "the browser gives no random numbers");
    let random = u128::from_le_bytes(bytes);
    Environment {
        now: now(),
        wall: js_sys::Date::now() as i64,
        today: today(),
        fresh_code: Code::new(random as u64),
        fresh_id: Id((random >> 64) as u64),
        device: device(),
    }
}

/// The tags of the languages that the player reads, the best first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// The page's address with no query, so that a tracking parameter is not passed on in a link.
pub fn page_address() -> String {
    location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default()
}
