//! Replays, as `ms_toollib` parses them. The game is then played by our own rules.

use minesweeper::app::files::{FileFault, FileReplay, Format};
use minesweeper::game::State;
use minesweeper::grid::{Cell, Size};
use minesweeper::record::PointerPath;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, ErrReadVideoReason, Event, EvfVideo, MouseEvent, MvfVideo, RmvVideo};

use super::measure::Meter;
use super::mouse::{Action, Button, Mouse};
use super::{board, headers};

type Video = BaseVideo<Vec<Vec<i32>>>;

const MINE: i32 = -1;
/// The mode of a game on a board that the player had seen, which the community calls UPK.
const MINES_KNOWN: u16 = 1;

/// What differs between the formats, once they are parsed.
struct Source {
    format: Format,
    has_question_marks: bool,
    /// Whether the game was won, where the file says so for certain.
    is_won: Option<bool>,
}

pub fn avf(bytes: &[u8]) -> Result<FileReplay, FileFault> {
    let mut file = AvfVideo::new(bytes.to_vec(), "");
    file.parse().map_err(|reason| fault(reason, Format::Avf))?;
    follow(
        &file.data,
        Source { format: Format::Avf, has_question_marks: file.data.use_question, is_won: None },
    )
}

pub fn rmv(bytes: &[u8]) -> Result<FileReplay, FileFault> {
    let (format, mut mended) = (Format::Rmv, bytes.to_vec());
    let header = headers::Rmv::read(bytes).ok_or(match bytes {
        [_, _, _, _, 0, 1 | 2, ..] => FileFault::CutShort(format),
        [_, _, _, _, _, _, ..] => FileFault::UnknownVersion(format),
        _ => FileFault::CutShort(format),
    })?;
    header.mend_names(&mut mended);
    let mut file = RmvVideo::new(mended, "");
    file.parse().map_err(|reason| fault(reason, format))?;
    let has_question_marks = header.has_question_marks(bytes);
    follow(&file.data, Source { format, has_question_marks, is_won: Some(file.data.is_completed) })
}

pub fn evf(bytes: &[u8]) -> Result<FileReplay, FileFault> {
    let mut mended = bytes.to_vec();
    headers::mend_evf_names(&mut mended);
    let mut file = EvfVideo::new(mended, "");
    file.parse().map_err(|reason| fault(reason, Format::Evf))?;
    // A win that took too long is not called complete. The bit for question marks is clear in games with none.
    let is_won = file.data.is_completed.then_some(true);
    follow(&file.data, Source { format: Format::Evf, has_question_marks: false, is_won })
}

pub fn mvf(bytes: &[u8]) -> Result<FileReplay, FileFault> {
    let (format, mut file) = (Format::Mvf, MvfVideo::new(bytes.to_vec(), ""));
    file.parse().map_err(|reason| fault(reason, format))?;
    // It reads nothing of a version that it does not know, and calls that a success.
    if file.data.video_action_state_recorder.is_empty() {
        return Err(FileFault::UnknownVersion(format));
    }
    let is_won = file.data.is_completed.then_some(true);
    follow(&file.data, Source { format, has_question_marks: file.data.use_question, is_won })
}

fn fault(reason: ErrReadVideoReason, format: Format) -> FileFault {
    match reason {
        ErrReadVideoReason::FileIsTooShort => FileFault::CutShort(format),
        _ => FileFault::Damaged(format),
    }
}

fn follow(video: &Video, source: Source) -> Result<FileReplay, FileFault> {
    let setup = board::setup(video.width, video.height, video.mine_num)?;
    let is_mine = |cell: &Cell| video.board[usize::from(cell.row)][usize::from(cell.column)] == MINE;
    let layout = board::layout(setup, setup.size().cells().filter(is_mine), source.format)?;

    let mut mouse = Mouse::new(setup, layout.clone(), source.has_question_marks);
    let (mut meter, mut path, mut has_moved) =
        (Meter::new(&video.board), PointerPath::new(video.cell_pixel_size), false);
    for recorded in &video.video_action_state_recorder {
        let Some(Event::Mouse(event)) = &recorded.event else { continue };
        let (cell, millis) =
            (cell(event, video.cell_pixel_size, setup.size()), (recorded.time * 1000.0).round() as u32);
        if cell.is_some() {
            path.extend(mouse.point(event.x, event.y, millis), mouse.state() != State::Ready);
        }
        match event.mouse.as_str() {
            "mv" => has_moved = true,
            name => mouse.take(action(name).ok_or(FileFault::Damaged(source.format))?, cell, millis)?,
        }
        meter.take(event, cell);
    }
    let path = has_moved.then_some(path);
    match (mouse.state(), source.is_won) {
        (State::Won, Some(false)) | (State::Lost | State::Ready | State::Playing, Some(true)) => {
            Err(FileFault::OtherEnding)
        }
        (State::Ready | State::Playing, _) => Err(FileFault::Unfinished),
        (State::Won | State::Lost, _) => Ok(FileReplay {
            layout,
            presses: mouse.into_presses(),
            player: video.player_identifier.chars().take(u8::MAX.into()).collect(),
            were_mines_known: video.mode == MINES_KNOWN,
            measures: meter.measures(path.as_ref()),
            path,
        }),
    }
}

fn action(name: &str) -> Option<Action> {
    Some(match name {
        "lc" => Action::Down(Button::Left),
        "lr" => Action::Up(Button::Left),
        "l" => Action::Change(Button::Left),
        "rc" => Action::Down(Button::Right),
        "rr" => Action::Up(Button::Right),
        "r" => Action::Change(Button::Right),
        "mc" => Action::Down(Button::Middle),
        "mr" => Action::Up(Button::Middle),
        "m" => Action::Change(Button::Middle),
        "cc" => Action::BothDown,
        "pf" => Action::EarlyFlag,
        _ => return None,
    })
}

/// `None` off the board.
fn cell(event: &MouseEvent, cell_pixels: u8, size: Size) -> Option<Cell> {
    let place = |pixels: u16| u8::try_from(pixels.checked_div(cell_pixels.into())?).ok();
    Some(Cell::new(place(event.x)?, place(event.y)?)).filter(|&cell| size.contains(cell))
}
