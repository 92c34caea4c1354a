//! The pointer machine, on event sequences.

use fastrand::Rng;
use minesweeper::app::gesture::Gesture;
use minesweeper::app::input::{Gestures, Input, Landing, Pressed, Recognised, Target};
use minesweeper::app::model::Intent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::{Setting, Settings, Switch};
use minesweeper::game::{Face, State};
use minesweeper::grid::Cell;

use crate::support::*;

const HIDDEN: Option<Target> = Some(Target { cell: Cell::new(0, 0), is_open: false });
const OTHER: Option<Target> = Some(Target { cell: Cell::new(1, 0), is_open: false });
const NUMBER: Option<Target> = Some(Target { cell: Cell::new(1, 1), is_open: true });
const FINGER_DOWN: Input = Input::FingerDown { id: 1, at: (50, 50), target: HIDDEN };
const FINGER_UP: Input = Input::FingerUp { id: 1 };
const THUMB_DOWN: Input = Input::FingerDown { id: 2, at: (90, 90), target: OTHER };
const THUMB_UP: Input = Input::FingerUp { id: 2 };
const CLICK: Input = Input::Click { target: HIDDEN, by_pointer: true };
const BARE_CLICK: Input = Input::Click { target: HIDDEN, by_pointer: false };
const MENU: Input = Input::ContextMenu { target: HIDDEN };

fn down(buttons: u16, target: Option<Target>) -> Input {
    Input::Mouse { buttons, target, is_down: true, has_modifier: false }
}

fn then(buttons: u16, target: Option<Target>) -> Input {
    Input::Mouse { buttons, target, is_down: false, has_modifier: false }
}

fn intent(outcome: Recognised) -> Intent {
    match outcome {
        Recognised::Press(gesture, cell) => Intent::Press(gesture, cell),
        Recognised::TakeBackHold => Intent::TakeBackHold,
    }
}

fn acts_with(settings: &Settings, inputs: &[Input]) -> Vec<Intent> {
    let mut gestures = Gestures::default();
    let acts = (0..)
        .zip(inputs)
        .filter_map(|(step, &input)| gestures.feed(input, step * 16, settings))
        .map(intent)
        .collect();
    assert_eq!((gestures.pressed(), gestures.hold_due()), (None, None));
    acts
}

#[track_caller]
fn gives(inputs: &[Input], expected: &[(Gesture, Option<Target>)]) {
    let expected: Vec<_> =
        expected.iter().map(|&(gesture, it)| Intent::Press(gesture, it.unwrap().cell)).collect();
    assert_eq!(acts_with(&Settings::default(), inputs), expected);
}

fn tap_to_flag() -> Settings {
    Settings::default().with(Setting::Switch(Switch::TapToFlag, true))
}

fn look_after(inputs: &[Input]) -> Option<Pressed> {
    let mut gestures = Gestures::default();
    inputs.iter().for_each(|&input| _ = gestures.feed(input, 0, &Settings::default()));
    gestures.pressed()
}

#[test]
fn the_left_button_acts_once_where_it_is_released() {
    gives(&[down(1, HIDDEN), then(0, HIDDEN), CLICK], &[(Gesture::Tap, HIDDEN)]);
    gives(&[down(1, HIDDEN), then(1, OTHER), then(0, OTHER)], &[(Gesture::Tap, OTHER)]);
    assert_eq!(look_after(&[down(1, HIDDEN), then(1, OTHER)]), Some(Pressed::Cell(at(1, 0))));
}

#[test]
fn a_press_begun_or_ended_off_the_board_or_interrupted_does_nothing() {
    gives(&[down(1, None), then(1, HIDDEN), then(3, HIDDEN), then(0, HIDDEN)], &[]);
    gives(&[down(1, HIDDEN), then(1, None), then(0, None)], &[]);
    gives(&[down(1, HIDDEN), Input::Interrupted, then(0, HIDDEN), CLICK], &[]);
}

#[test]
fn two_presses_close_in_time_and_place_are_one_double_press() {
    let landing = |x, time, is_finger| Landing { at: (x, 50), time, is_finger };
    for (x, time, is_finger, is_half) in [
        (52, 200, false, true),
        (70, 200, false, false),
        (60, 200, true, true),
        (80, 200, true, true),
        (81, 200, true, false),
        (50, 640, true, false),
    ] {
        assert_eq!(
            minesweeper::app::input::is_second_half(landing(50, 0, is_finger), landing(x, time, is_finger)),
            is_half,
            "{x} {time}"
        );
    }
}

#[test]
fn the_right_button_flags_once_wherever_its_menu_event_falls() {
    gives(&[down(2, HIDDEN)], &[(Gesture::Flag, HIDDEN)]);
    gives(&[down(2, HIDDEN), MENU, then(0, HIDDEN)], &[(Gesture::Flag, HIDDEN)]);
    gives(&[down(2, HIDDEN), then(0, HIDDEN), MENU], &[(Gesture::Flag, HIDDEN)]);
}

#[test]
fn both_buttons_in_any_order_or_the_middle_one_chord_once() {
    let (menu, click) =
        (Input::ContextMenu { target: NUMBER }, Input::Click { target: NUMBER, by_pointer: true });
    for (first, last) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
        let both = [down(first, NUMBER), then(3, NUMBER), menu];
        assert_eq!(look_after(&both), Some(Pressed::Around(at(1, 1))));
        gives(
            &[&both[..], &[then(last, NUMBER), then(0, NUMBER), click]].concat(),
            &[(Gesture::Chord, NUMBER)],
        );
        gives(
            &[&both[..], &[then(last, NUMBER), click, then(0, NUMBER)]].concat(),
            &[(Gesture::Chord, NUMBER)],
        );
    }
    gives(&[down(4, NUMBER), then(0, NUMBER)], &[(Gesture::Chord, NUMBER)]);
    gives(&[down(4, HIDDEN), then(0, HIDDEN)], &[]);
}

#[test]
fn a_double_click_on_a_number_chords_once() {
    gives(&[down(1, NUMBER), then(0, NUMBER), down(1, NUMBER), then(0, NUMBER)], &[(Gesture::Tap, NUMBER)]);
}

#[test]
fn a_click_and_a_half_flags_once_and_chords_once() {
    gives(
        &[down(2, HIDDEN), MENU, then(2, NUMBER), then(3, NUMBER), then(2, NUMBER), then(0, NUMBER)],
        &[(Gesture::Flag, HIDDEN), (Gesture::Chord, NUMBER)],
    );
}

#[test]
fn a_click_with_a_modifier_toggles_one_flag_and_opens_nothing() {
    let control = Input::Mouse { buttons: 1, target: HIDDEN, is_down: true, has_modifier: true };
    gives(&[control, MENU, then(0, HIDDEN), CLICK], &[(Gesture::Flag, HIDDEN)]);
    gives(&[down(1, HIDDEN), MENU, then(0, HIDDEN), CLICK], &[(Gesture::Flag, HIDDEN)]);
    gives(&[MENU, CLICK], &[(Gesture::Flag, HIDDEN)]);
}

#[test]
fn holding_the_left_button_is_a_long_press_only_with_tap_to_flag() {
    let held = [down(1, HIDDEN), Input::HoldTimer, then(0, HIDDEN), CLICK];
    gives(&held, &[(Gesture::Tap, HIDDEN)]);
    assert_eq!(acts_with(&tap_to_flag(), &held), [Intent::Press(Gesture::Hold, at(0, 0))]);
}

#[test]
fn a_tap_may_jitter() {
    gives(
        &[FINGER_DOWN, Input::FingerMove { id: 1, at: (54, 47) }, FINGER_UP, CLICK],
        &[(Gesture::Tap, HIDDEN)],
    );
}

#[test]
fn a_long_press_acts_once_on_every_system() {
    assert_eq!(look_after(&[FINGER_DOWN, Input::HoldTimer]), Some(Pressed::Held(at(0, 0))));
    for middle in [&[Input::HoldTimer][..], &[Input::HoldTimer, MENU], &[MENU, Input::HoldTimer], &[MENU]] {
        gives(&[&[FINGER_DOWN], middle, &[FINGER_UP, BARE_CLICK]].concat(), &[(Gesture::Hold, HIDDEN)]);
    }
}

#[test]
fn a_slide_a_cancel_or_a_pinch_plays_no_move() {
    let slide = Input::FingerMove { id: 1, at: (70, 50) };
    for upset in [slide, Input::Cancelled, Input::Interrupted] {
        gives(&[FINGER_DOWN, upset, Input::HoldTimer, FINGER_UP, CLICK], &[]);
        gives(&[FINGER_DOWN, THUMB_DOWN, upset, THUMB_UP, FINGER_UP], &[]);
    }
    gives(&[FINGER_DOWN, THUMB_DOWN, Input::HoldTimer, Input::HoldTimer, THUMB_UP, FINGER_UP], &[]);
}

#[test]
fn two_taps_that_overlap_both_act() {
    let (finger, thumb) = ((Gesture::Tap, HIDDEN), (Gesture::Tap, OTHER));
    gives(&[FINGER_DOWN, THUMB_DOWN, FINGER_UP, THUMB_UP], &[finger, thumb]);
    gives(&[FINGER_DOWN, THUMB_DOWN, THUMB_UP, FINGER_UP], &[thumb, finger]);
    gives(
        &[FINGER_DOWN, Input::HoldTimer, THUMB_DOWN, THUMB_UP, FINGER_UP],
        &[(Gesture::Hold, HIDDEN), thumb],
    );
    let off_board = Input::FingerDown { id: 2, at: (0, 0), target: None };
    gives(&[off_board, FINGER_DOWN, FINGER_UP, THUMB_UP], &[finger]);
}

#[test]
fn a_finger_that_rests_and_then_scrolls_leaves_no_flag_and_starts_no_clock() {
    for scroll in [Input::FingerMove { id: 1, at: (70, 50) }, Input::Cancelled] {
        let acts =
            acts_with(&Settings::default(), &[FINGER_DOWN, Input::HoldTimer, scroll, scroll, FINGER_UP]);
        let mut player = Player::remembering(1);
        let before = player.visit(SAMPLE).model().cells();
        assert_eq!(player.send(acts[0].clone()).wait(300).game().face(at(0, 0)), Face::Flag);
        acts[1..].iter().for_each(|act| _ = player.send(act.clone()));
        assert_eq!((player.wait(5000).model().cells(), player.clock()), (before.clone(), Some(0)));
        assert_eq!(player.reload().model().cells(), before);
        assert_eq!(player.open_safe().wait(2000).win().session().score().unwrap().race_millis, 2000);
    }
}

#[test]
fn only_the_hold_is_taken_back_and_with_it_a_question_mark() {
    let mut player = Player::visiting(SAMPLE);
    let hold = Intent::Press(Gesture::Hold, at(0, 0));
    let before = player.switch(Switch::QuestionMarks, true).flag(at(0, 0)).wait(1000).model().cells();
    player.send(hold.clone()).wait(1000).send(Intent::TakeBackHold).send(Intent::TakeBackHold);
    assert_eq!((player.model().cells(), player.clock()), (before, Some(2000)));
    let after = player.send(hold).flag(at(4, 0)).model().cells();
    assert_eq!(player.send(Intent::TakeBackHold).model().cells(), after);
}

#[test]
fn with_tap_to_flag_the_first_tap_on_a_fresh_board_opens() {
    let mut player = Player::new();
    player.switch(Switch::TapToFlag, true).send(Intent::Press(Gesture::Tap, CENTRE));
    let mine = player.hidden_mine();
    player.send(Intent::Press(Gesture::Tap, mine));
    assert_eq!([CENTRE, mine].map(|cell| player.game().face(cell)), [Face::Open(0), Face::Flag]);
}

#[test]
fn a_touch_that_stops_a_glide_plays_no_move() {
    gives(&[FINGER_DOWN, Input::Cancelled, Input::Scrolled, Input::Scrolled, FINGER_DOWN, FINGER_UP], &[]);
    gives(&[FINGER_DOWN, Input::Cancelled, FINGER_DOWN, FINGER_UP], &[(Gesture::Tap, HIDDEN)]);
}

#[test]
fn a_click_with_no_pointer_behind_it_acts_exactly_once() {
    gives(&[BARE_CLICK], &[(Gesture::Tap, HIDDEN)]);
    gives(&[CLICK, CLICK], &[(Gesture::Tap, HIDDEN); 2]);
    gives(&[down(1, HIDDEN), then(0, HIDDEN), CLICK, BARE_CLICK], &[(Gesture::Tap, HIDDEN); 2]);
}

#[test]
fn no_sequence_opens_a_flag_acts_twice_on_a_press_or_leaves_a_cell_pressed() {
    let mut random = Rng::with_seed(6);
    let mut acts = 0;
    for _ in 0..2000 {
        let mut player = Player::new();
        player.switch(Switch::TapToFlag, random.bool());
        let (mut gestures, mut buttons) = (Gestures::default(), 0);
        // Each button or finger that goes down earns one act, as does a click or menu with no pointer down.
        let mut earned = 0;
        for _ in 0..40 {
            let cell = at(random.u8(..4), random.u8(..4));
            let target =
                (random.u8(..8) > 0).then(|| Target { cell, is_open: player.game().face(cell).is_open() });
            let id = random.i32(..2).rem_euclid(2);
            let input = match random.u8(..14) {
                0..5 => {
                    let before = buttons;
                    buttons ^= [0, 1, 1, 2, 4][random.usize(..5)];
                    earned += i32::from(buttons > before);
                    Input::Mouse {
                        buttons,
                        target,
                        is_down: before == 0 && buttons != 0,
                        has_modifier: random.u8(..9) == 0,
                    }
                }
                5 | 6 => {
                    earned += 1;
                    Input::FingerDown { id, at: (0, 0), target }
                }
                7 | 8 => Input::FingerUp { id },
                9 => Input::FingerMove { id, at: (random.i32(0..20), 0) },
                10 => Input::HoldTimer,
                11 => [Input::Cancelled, Input::Interrupted, Input::Scrolled][random.usize(..3)],
                kind => {
                    earned += i32::from(!gestures.is_busy());
                    if kind == 12 {
                        Input::Click { target, by_pointer: true }
                    } else {
                        Input::ContextMenu { target }
                    }
                }
            };
            player.now += random.u64(..300);
            let before = player.game().clone();
            if let Some(outcome) = gestures.feed(input, player.now, &player.model().settings) {
                player.send(intent(outcome));
                (earned, acts) = (earned - i32::from(outcome != Recognised::TakeBackHold), acts + 1);
                assert!(earned >= 0, "one press acted twice");
            }
            if !gestures.is_busy() {
                earned = 0;
            }
            for cell in before.size().cells().filter(|&cell| before.face(cell) == Face::Flag) {
                assert!(!matches!(player.game().face(cell), Face::Open(_) | Face::Exploded));
            }
            if player.game().state() == State::Lost {
                player.send(PlayIntent::NewGame);
            }
        }
        for release in [then(0, None), Input::FingerUp { id: 0 }, Input::FingerUp { id: 1 }] {
            gestures.feed(release, player.now, &player.model().settings);
        }
        assert_eq!((gestures.pressed(), gestures.hold_due(), gestures.is_busy()), (None, None, false));
    }
    assert!(acts > 5000, "only {acts} acts were tried");
}

#[test]
fn a_double_click_or_tap_on_a_hidden_cell_does_not_chord_the_number_that_appears() {
    let opened = Some(Target { cell: at(0, 0), is_open: true });
    gives(&[down(1, HIDDEN), then(0, HIDDEN), down(1, opened), then(0, opened)], &[(Gesture::Tap, HIDDEN)]);
    let again = Input::FingerDown { id: 1, at: (55, 50), target: opened };
    gives(&[FINGER_DOWN, FINGER_UP, again, FINGER_UP], &[(Gesture::Tap, HIDDEN)]);
}

#[test]
fn with_tap_to_flag_a_hold_opens_on_release_so_a_resting_finger_can_still_scroll() {
    let held = [FINGER_DOWN, Input::HoldTimer];
    let acts = |then: &[Input]| acts_with(&tap_to_flag(), &[&held, then].concat());
    assert_eq!(acts(&[FINGER_UP, CLICK]), [Intent::Press(Gesture::Hold, at(0, 0))]);
    assert_eq!(acts(&[Input::Cancelled]), []);
    assert_eq!(acts(&[Input::FingerMove { id: 1, at: (70, 50) }, FINGER_UP]), []);
}
