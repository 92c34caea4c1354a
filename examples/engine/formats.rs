//! Reads set-ups, cells, boards and positions.

use minesweeper::deal::Grade;
use minesweeper::grid::{Cell, Setup, Size};
use minesweeper::layout::Layout;
use minesweeper::solver::Position;
use serde_json::Value;

type Parsed<T> = Result<T, String>;

pub fn setup(text: &str) -> Parsed<Setup> {
    let figures = || {
        let (width, rest) = text.split_once('x')?;
        let (height, mines) = rest.split_once('/')?;
        Some((width.parse().ok()?, height.parse().ok()?, mines.parse().ok()?))
    };
    let (width, height, mines) = figures().ok_or("expected WIDTHxHEIGHT/MINES, such as 30x16/99")?;
    Setup::new(width, height, mines).map_err(|error| error.to_string())
}

pub fn cell(text: &str) -> Parsed<Cell> {
    let figures = text.split_once(',').and_then(|(column, row)| column.parse().ok().zip(row.parse().ok()));
    let (column, row) = figures.ok_or("expected COLUMN,ROW on the board, such as 3,3")?;
    Ok(Cell::new(column, row))
}

pub fn grade(text: &str) -> Parsed<Grade> {
    serde_json::from_value(text.to_lowercase().into())
        .map_err(|_| "expected easy, medium, hard or fiendish".into())
}

pub fn first(item: &Value, layout: &Layout) -> Parsed<Option<Cell>> {
    let first: Option<[u8; 2]> =
        serde_json::from_value(item["first"].clone()).map_err(|_| "first must be [column, row]")?;
    match first.map(|[column, row]| Cell::new(column, row)) {
        Some(cell) if !layout.size().contains(cell) => Err("first is not on the board".into()),
        first => Ok(first),
    }
}

pub fn item(line: &str) -> Parsed<Value> {
    // The parser's own message would call every line "line 1".
    serde_json::from_str(line).map_err(|error| format!("not valid JSON at column {}", error.column()))
}

pub fn layout(item: &Value) -> Parsed<Layout> {
    let (size, symbols) = grid(item, ".*")?;
    Ok(Layout::new(size, size.cells().filter(|&cell| symbols[size.index(cell)] == b'*')))
}

pub fn position(item: &Value) -> Parsed<Position> {
    let (size, symbols) = grid(item, ".012345678")?;
    let mines = item["mines"].as_u64().and_then(|mines| usize::try_from(mines).ok());
    let mines = mines.ok_or("mines must be a whole number")?;
    Ok(Position::new(size, mines, |cell| symbols[size.index(cell)].checked_sub(b'0')))
}

/// The size of an item's `rows`, and their symbols in reading order.
fn grid(item: &Value, allowed: &str) -> Parsed<(Size, Vec<u8>)> {
    let rows: Option<Vec<&str>> =
        item["rows"].as_array().and_then(|rows| rows.iter().map(Value::as_str).collect());
    let rows = rows.ok_or("rows must be a list of strings")?;
    let width = rows.first().map_or(0, |row| row.len());
    if rows.iter().any(|row| row.len() != width || row.contains(|symbol| !allowed.contains(symbol))) {
        return Err(format!("rows must be a rectangle of the characters {allowed}"));
    }
    let size = Size::new(width, rows.len())
        .ok_or_else(|| format!("each side must be from 1 to {} cells", Size::MAX_SIDE))?;
    for (name, length) in [("width", width), ("height", rows.len())] {
        if item.get(name).is_some_and(|stated| stated != length) {
            return Err(format!("{name} does not match the rows"));
        }
    }
    Ok((size, rows.concat().into_bytes()))
}
