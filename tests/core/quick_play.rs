//! The next-move key, flags from a number, question marks, brief speech and sound.

use fastrand::Rng;
use minesweeper::app::cell_view::CellNote;
use minesweeper::app::cursor::{CursorEvent, CursorIntent, CursorMove, Direction, ReadRequest};
use minesweeper::app::gesture::{Gesture, NoChange};
use minesweeper::app::input::{Gestures, Input, Recognised, Target};
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::plain_move::{NoMove, PlainMove};
use minesweeper::app::play::PlayEvent;
use minesweeper::app::session::Credit;
use minesweeper::app::settings::{Setting, Settings, Switch};
use minesweeper::app::sharing::ShareKind;
use minesweeper::game::{Face, Move, State};
use minesweeper::grid::{Cell, Level};
use minesweeper::record::Mark;

use crate::support::*;
use crate::{assert_event, assert_has};

// On the sample: a 1 whose one hidden neighbour is a mine, that mine, and a 2 that decides nothing.
const ONE: Cell = Cell::new(5, 5);
const MINE: Cell = Cell::new(6, 6);
const TWO: Cell = Cell::new(4, 1);

fn with(switch: Switch) -> Player {
    let mut player = Player::visiting(SAMPLE);
    player.switch(switch, true);
    player
}

fn note(player: &Player, cell: Cell) -> Option<CellNote> {
    player.model().cells()[player.game().size().index(cell)].note
}

/// Presses M and makes the move that it names. It says whether there was one.
fn follow_next_move(player: &mut Player) -> bool {
    let found =
        player.send(CursorIntent::Go(CursorMove::NextMove)).events.iter().find_map(|event| match event {
            Event::Cursor(CursorEvent::FoundMove(Some(PlainMove::Chord(_)))) => Some(Gesture::Chord),
            Event::Cursor(CursorEvent::FoundMove(Some(PlainMove::Flag(_)))) => Some(Gesture::FlagKey),
            _ => None,
        });
    found.map(|gesture| player.send(Intent::Press(gesture, player.cursor()))).is_some()
}

#[test]
fn following_m_never_loses_and_wastes_no_press() {
    let random = &mut Rng::with_seed(13);
    for _ in 0..30 {
        let mut player = Player::on(board(Level::Intermediate.setup(), random.u64(..)), CENTRE);
        while !player.game().state().is_over() {
            if !follow_next_move(&mut player) {
                player.open_safe();
            }
        }
        let summary = player.session().summary().unwrap();
        assert_eq!((summary.is_won, summary.stats.wasted), (true, 0));
    }
}

#[test]
fn m_goes_to_the_nearest_other_number_with_a_move_or_says_that_there_is_none() {
    let mut player = Player::visiting(SAMPLE);
    player.send(CursorIntent::Focused(ONE)).send(CursorIntent::Go(CursorMove::NextMove));
    assert_eq!((player.cursor(), player.spoken()), (at(6, 5), "Flag 1 mine".into()));
    assert_event!(
        Player::new().send(CursorIntent::Go(CursorMove::NextMove)),
        Event::Cursor(CursorEvent::FoundMove(None))
    );
}

#[test]
fn m_costs_no_best_time_and_a_shared_result_says_that_it_was_used() {
    let mut player = Player::remembering(1);
    player.open(CENTRE).send(CursorIntent::Go(CursorMove::NextMove)).wait(900).win();
    assert_eq!((player.credit(), player.marks()), (Credit::Best, vec![Mark::NextMoveKey]));
    let text = player.copy(ShareKind::Result);
    assert_has!(text, "(next-move key)");
    assert!(Player::visiting(&text).standing().ranking.rows[0].score.marks.contains(Mark::NextMoveKey));
    assert_eq!((player.reload().best_time(), player.marks()), (Some(900), vec![Mark::NextMoveKey]));
}

#[test]
fn f_on_a_number_records_plain_flags_or_says_why_not() {
    let mut player = Player::visiting(SAMPLE);
    let undecided = NoMove::Undecided { mines: 2, hidden: 5 };
    assert_event!(player.send(Intent::Press(Gesture::FlagKey, TWO)), Event::Play(PlayEvent::Unchanged(NoChange::NoFlagsFromHere(why))) if *why == undecided);
    player.send(Intent::Press(Gesture::FlagKey, ONE)).send(Intent::Press(Gesture::FlagKey, ONE));
    let moves: Vec<_> = player.session().record().presses.iter().map(|press| press.action).collect();
    assert_eq!((moves, player.cursor()), (vec![Move::Flag(MINE)], ONE));
}

#[test]
fn a_press_flags_from_a_number_only_with_the_setting_and_a_right_click_never() {
    let face = |mut player: Player, gesture| player.send(Intent::Press(gesture, ONE)).game().face(MINE);
    assert_eq!(face(Player::visiting(SAMPLE), Gesture::Tap), Face::Hidden);
    assert_eq!(face(with(Switch::FlagFromNumber), Gesture::Tap), Face::Flag);
    assert_eq!(face(with(Switch::FlagFromNumber), Gesture::Flag), Face::Hidden);
}

#[test]
fn shift_a_reads_five_by_five_cells_as_far_as_the_board_goes() {
    let mut player = Player::visiting(SAMPLE);
    player.send(CursorIntent::Focused(at(8, 1))).send(CursorIntent::Read(ReadRequest::Area));
    let rows = "Row 1: hidden, hidden, hidden. Row 2: 1, hidden, hidden. Row 3: 1, 1, 1. Row 4: clear, clear, clear.";
    assert_eq!(player.spoken(), format!("From column 7. {rows}"));
}

#[test]
fn a_question_mark_follows_a_flag_is_saved_and_protects_nothing() {
    let mut player = Player::remembering(1);
    player.visit(SAMPLE).switch(Switch::QuestionMarks, true).open_safe().flag(MINE).flag(MINE);
    assert_eq!((player.spoken(), player.game().mines_left()), ("Question mark".into(), 10));
    assert_eq!(note(player.reload(), MINE), Some(CellNote::Question));
    assert_eq!((note(player.flag(MINE), MINE), player.game().face(MINE)), (None, Face::Hidden));
    assert_eq!(note(player.flag(MINE).flag(MINE).send(Intent::TogglePause), MINE), None);
    assert_eq!(player.send(Intent::TogglePause).open(MINE).game().state(), State::Lost);
    assert_eq!(note(Player::visiting(SAMPLE).flag(MINE).flag(MINE), MINE), None);
}

#[test]
fn a_number_is_dimmed_once_nothing_round_it_is_hidden() {
    let mut player = with(Switch::DimFinished);
    assert_eq!([note(&player, ONE), note(player.flag(MINE), ONE)], [None, Some(CellNote::Finished)]);
    assert_eq!(note(player.switch(Switch::DimFinished, false), ONE), None);
}

#[test]
fn with_both_buttons_only_a_left_click_does_not_chord() {
    let settings = Settings::default().with(Setting::Switch(Switch::ChordWithBothButtons, true));
    let click = |held: u16, is_open| {
        let (mut gestures, target) = (Gestures::default(), Some(Target { cell: ONE, is_open }));
        let input = |buttons| Input::Mouse { buttons, target, is_down: buttons != 0, has_modifier: false };
        gestures.feed(input(held), 0, &settings).or(gestures.feed(input(0), 50, &settings))
    };
    let press = |gesture| Some(Recognised::Press(gesture, ONE));
    assert_eq!(
        [click(1, true), click(3, true), click(4, true), click(1, false)],
        [None, press(Gesture::Chord), press(Gesture::Chord), press(Gesture::Tap)]
    );
}

#[test]
fn the_asking_dialog_stays_open_through_a_run_of_moves_and_closes_at_the_end() {
    let mut player = with(Switch::AskBeforeOpening);
    player.flag(at(6, 0)).send(Intent::Press(Gesture::Tap, ONE));
    for _ in 0..2 {
        assert!(follow_next_move(&mut player));
        assert_eq!(player.model().layers.dialog(), Some(Dialog::Ask));
        assert!(!player.notice().dialog.is_empty());
    }
    // That first flag was wrong.
    assert_eq!(player.send(Intent::Press(Gesture::Chord, at(6, 1))).game().state(), State::Lost);
    assert_eq!(player.model().layers.dialog(), None);
}

#[test]
fn brief_speech_says_only_what_is_new() {
    let mut player = with(Switch::BriefSpeech);
    assert_eq!(player.open(at(3, 1)).spoken(), "3");
    assert_eq!(player.flag(MINE).spoken(), "Flagged");
}

#[test]
fn a_number_has_a_pitch_panned_by_column_and_a_hidden_cell_has_none() {
    let step_onto = |player: &mut Player, cell: Cell| {
        player.send(CursorIntent::Focused(at(cell.column, cell.row + 1)));
        player.send(CursorIntent::Go(CursorMove::Step(Direction::Up)));
        player.cues.clone()
    };
    let player = &mut with(Switch::Sound);
    let [two, one] = [TWO, at(8, 2)].map(|cell| step_onto(player, cell)[0]);
    assert!(two.pitches > one.pitches && (two.pan, one.pan) == (0.0, 1.0));
    assert_eq!([MINE, at(3, 1)].map(|cell| step_onto(player, cell)), [[], []]);
    assert_eq!(step_onto(&mut Player::visiting(SAMPLE), TWO), []);
}
