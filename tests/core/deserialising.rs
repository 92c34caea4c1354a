//! Data from outside cannot make a value that the constructors would not.

use std::fmt::Debug;

use minesweeper::deal::Code;
use minesweeper::grid::{Cell, Level, Setup, Size};
use minesweeper::layout::Layout;
use minesweeper::solver::Position;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn size(width: u8, height: u8) -> Value {
    json!({"width": width, "height": height})
}

#[track_caller]
fn assert_forms<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: Value, bytes: &[u8]) {
    assert_eq!(serde_json::to_value(&value).unwrap(), json);
    assert_eq!(serde_json::from_value::<T>(json).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
}

fn is_read<T: DeserializeOwned>(json: Value) -> bool {
    serde_json::from_value::<T>(json).is_ok()
}

#[test]
fn values_keep_their_wire_form() {
    let small = Size::new(2, 1).unwrap();
    assert_forms(small, size(2, 1), &[2, 1]);
    assert_forms(Level::Expert.setup(), json!({"size": size(30, 16), "mines": 99}), &[30, 16, 99]);
    assert_forms(Code::new(300), json!(300), &[172, 2]);
    assert_forms(
        Layout::new(small, [Cell::new(1, 0)]),
        json!({"size": size(2, 1), "rows": [2]}),
        &[2, 1, 1, 2],
    );
    assert_forms(
        Position::new(small, 1, |cell| (cell.column == 0).then_some(1)),
        json!({"size": size(2, 1), "mines": 1, "numbers": [1, null]}),
        &[2, 1, 1, 2, 1, 1, 0],
    );
}

#[test]
fn a_size_needs_sides_in_range() {
    let read = |(width, height)| is_read::<Size>(size(width, height));
    assert_eq!([(1, 1), (50, 50)].map(read), [true; 2]);
    assert_eq!([(0, 9), (9, 0), (51, 9), (9, 51)].map(read), [false; 4]);
    assert!(postcard::from_bytes::<Size>(&[9, 0]).is_err());
}

#[test]
fn a_setup_must_be_playable() {
    let read =
        |(width, height, mines)| is_read::<Setup>(json!({"size": size(width, height), "mines": mines}));
    assert_eq!([(5, 5, 1), (5, 5, 24), (50, 50, 999)].map(read), [true; 3]);
    assert_eq!([(4, 5, 1), (5, 4, 1), (5, 5, 0), (5, 5, 25), (50, 50, 1000)].map(read), [false; 5]);
}

#[test]
fn a_layout_needs_a_word_for_each_row_and_no_mine_off_the_board() {
    let read = |rows: &[u64]| is_read::<Layout>(json!({"size": size(3, 2), "rows": rows}));
    assert!(read(&[0b111, 0]));
    assert_eq!([read(&[0]), read(&[0, 0, 0]), read(&[0, 0b1000])], [false; 3]);
}

#[test]
fn a_position_needs_an_entry_for_each_cell() {
    let read =
        |cells| is_read::<Position>(json!({"size": size(3, 2), "mines": 1, "numbers": vec![(); cells]}));
    assert_eq!([5, 6, 7].map(read), [false, true, false]);
}

#[test]
fn a_code_has_at_most_forty_bits() {
    assert_eq!([(1u64 << 40) - 1, 1 << 40].map(|bits| is_read::<Code>(json!(bits))), [true, false]);
}
