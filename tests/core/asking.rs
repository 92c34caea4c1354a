//! A game by ear: the cell's dialog, and what is read.

use minesweeper::app::coach::HintOffer;
use minesweeper::app::cursor::{CursorIntent, CursorMove, Direction, ReadRequest};
use minesweeper::app::gesture::Gesture;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::model::{Command, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::output::FocusTarget;
use minesweeper::app::settings::{SettingsIntent, Switch};
use minesweeper::app::view::{AskView, Choice, DialogView};
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;

use crate::assert_has;
use crate::keys::press;
use crate::support::*;

impl Player {
    fn by_phones_reader(&mut self) -> &mut Self {
        self.send(Intent::Measured(PHONE)).send(SettingsIntent::TouchReaderMode)
    }

    /// The cell's dialog and its line, after activating the cursor's cell if that is needed.
    fn asked(&mut self) -> (AskView, String) {
        if self.dialog().is_none() {
            self.send(Intent::Press(Gesture::Tap, self.cursor()));
        }
        let dialog = self.later_view().dialog.unwrap();
        let DialogView::Ask(view) = dialog.content else { panic!("{dialog:?}") };
        let line = view.line(&dialog.line);
        (view, line)
    }

    fn choose(&mut self, choice: Choice) -> &mut Self {
        let view = self.asked().0;
        assert!(view.first == choice || view.others.contains(&choice), "{choice:?} is not in {view:?}");
        self.send(view.intent(choice))
    }

    fn is_led_on(&self) -> bool {
        self.dialog().is_none() && self.commands.contains(&Command::Focus(FocusTarget::NextStep))
    }
}

#[test]
fn the_first_button_alone_wins_a_daily_and_no_key_is_named() {
    for days in 0..8 {
        let mut player = Player::new();
        player.date += days * DAY;
        player.by_phones_reader().send(OpeningIntent::Daily);
        for _ in 0..400 {
            if !player.game().state().is_over() {
                let (view, line) = player.asked();
                let is_key = |word: &str| ["N", "H", "E", "L", "O"].contains(&word.trim_end_matches('.'));
                assert!(!line.split(' ').any(is_key) && !line.contains('\u{e000}'), "{line}");
                player.choose(view.first);
            }
        }
        assert!(player.game().state() == State::Won && player.is_led_on());
    }
}

#[test]
fn a_hint_from_outside_opens_the_dialog_at_its_next_step() {
    let mut player = Player::visiting(SAMPLE);
    let (view, line) = player.by_phones_reader().hint().asked();
    assert_eq!(view.first, Choice::HintStep(HintOffer::Move));
    assert!(line.starts_with("Look at the") && line.ends_with("First button: Show the move."), "{line}");
    assert_eq!(player.choose(view.first).asked().0.first, Choice::Open);
    assert!(!player.send(LayerIntent::CloseDialog).notice().board.is_empty());
}

#[test]
fn a_step_stays_in_the_dialog_and_names_the_cell_or_the_edge() {
    let mut player = Player::visiting(SAMPLE);
    player.by_phones_reader().send(Intent::Press(Gesture::Tap, at(1, 1)));
    let mut step =
        |columns, rows| player.send(CursorIntent::Go(CursorMove::Neighbour(columns, rows))).asked().1;
    assert_eq!(step(1, -1), "Hidden, row 1, column 3. First button: Open.");
    assert_eq!(step(1, -1), "Top edge. First button: Open.");
}

#[test]
fn a_pause_a_loss_and_the_result_lead_to_the_next_step() {
    let mut player = Player::visiting(SAMPLE);
    assert!(player.by_phones_reader().open_safe().choose(Choice::Pause).is_led_on());
    player.send(Intent::TogglePause).send(CursorIntent::Focused(at(0, 0)));
    assert!(player.choose(Choice::Open).is_led_on() && player.game().state() == State::Lost);
    assert!(player.send(LayerIntent::ShowResult).is_led_on());
}

#[test]
fn the_live_region_is_empty_from_a_dialogs_opening_to_its_closing() {
    let mut player = Player::under_way();
    assert_ne!(player.spoken(), "");
    assert_eq!(player.send(LayerIntent::Open(Dialog::More)).spoken(), "");
    assert_eq!(player.send(LayerIntent::CloseDialog).wait(1000).spoken(), "");
}

#[test]
fn a_question_mark_is_read_in_the_row_and_the_area() {
    let mut player = Player::visiting(SAMPLE);
    player.switch(Switch::QuestionMarks, true).flag(at(1, 0)).flag(at(1, 0));
    assert_has!(press(&mut player, "r").spoken(), "Row 1: 1 hidden, 2 question mark, 3 to 9 hidden.");
    assert_has!(press(&mut player, "Shift+A").spoken(), "Row 1: hidden, question mark, hidden, hidden.");
}

#[test]
fn on_a_turned_board_an_edge_is_named_as_it_lies_on_the_screen() {
    let mut player = Player::new();
    player.level(Level::Expert).send(Intent::Measured(PHONE)).switch(Switch::Fit, true);
    let up = CursorIntent::Go(CursorMove::Step(Direction::Up.turned()));
    assert_eq!(player.send(up).spoken(), "Top edge");
}

#[test]
fn on_a_turned_board_hints_chords_and_readings_give_the_directions_of_the_screen() {
    let heard = |is_turned: bool| {
        let mut player = Player::on(board(Level::Expert.setup(), 2), at(3, 3));
        player.send(Intent::Measured(PHONE)).switch(Switch::Fit, is_turned);
        assert_eq!(player.model().is_turned(), is_turned);
        let mut heard = Vec::new();
        for _ in 0..30 {
            heard.push(player.hint().hint().spoken());
            let (safe, game) = (player.cursor(), player.game().clone());
            heard.push(player.send(CursorIntent::Read(ReadRequest::Around)).spoken());
            let number =
                game.size().neighbours(safe).find(|&it| matches!(game.face(it), Face::Open(_))).unwrap();
            let mines = game
                .size()
                .neighbours(number)
                .filter(|&it| game.face(it) == Face::Hidden && game.layout().unwrap().is_mine(it));
            mines.for_each(|mine| _ = player.flag(mine));
            heard.push(player.open(number).spoken());
        }
        let directions = ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"];
        let of_text = |text: &String| -> Vec<String> {
            let words = text.split([' ', ',', '.', ':']).map(str::to_lowercase);
            words.filter(|word| directions.contains(&word.as_str())).collect()
        };
        heard.iter().map(of_text).collect::<Vec<_>>()
    };
    let turned = |way: &String| {
        match way.as_str() {
            "up" => "left",
            "left" => "up",
            "down" => "right",
            "right" => "down",
            "up-right" => "down-left",
            "down-left" => "up-right",
            same => same,
        }
        .to_owned()
    };
    let upright = heard(false);
    for kind in 0..3 {
        assert!(upright.iter().skip(kind).step_by(3).any(|ways| !ways.is_empty()), "{kind}");
    }
    assert_eq!(
        heard(true),
        upright.iter().map(|ways| ways.iter().map(turned).collect::<Vec<_>>()).collect::<Vec<_>>()
    );
}
