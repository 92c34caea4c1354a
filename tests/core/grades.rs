//! Graded boards: their definition, their links and their own figures.

use minesweeper::app::journal::Category;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::session::Credit;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::storage::StorageIntent;
use minesweeper::deal::{self, Code, Grade, Kind};
use minesweeper::game::State;
use minesweeper::grid::{Cell, Level, Setup};
use minesweeper::layout::Layout;
use minesweeper::solver::Position;

use crate::assert_has;
use crate::pencil::Pencil;
use crate::positions::brute_force;
use crate::support::*;

/// The cells that are safe in every layout of any of these counts of mines.
fn safe_with(pencil: &Pencil, counts: impl Iterator<Item = usize>) -> Vec<Cell> {
    let position = |mines| Position::new(pencil.size, mines, |cell| pencil.numbers.get(&cell).copied());
    let chances: Vec<_> = counts.filter_map(|mines| brute_force(&position(mines))).flatten().collect();
    let is_safe = |cell: &Cell| chances.iter().all(|entry| entry.0 != *cell || entry.1 == 0.0);
    pencil.size.cells().filter(|cell| !pencil.numbers.contains_key(cell)).filter(is_safe).collect()
}

fn by_pairs(pencil: &mut Pencil, layout: &Layout) -> Option<Grade> {
    let sticks = pencil.play(layout);
    pencil.is_won().then_some([Grade::Easy, Grade::Medium, Grade::Hard][sticks.div_ceil(3).min(2)])
}

fn by_hand(layout: &Layout, first: Cell) -> Option<Grade> {
    let (mut pencil, mut needs_three) = (Pencil::new(layout, first), false);
    if let Some(grade) = by_pairs(&mut pencil, layout) {
        return Some(grade);
    }
    while by_pairs(&mut pencil, layout).is_none() {
        let mut safe = safe_with(&pencil, 0..=pencil.size.area() - pencil.numbers.len());
        needs_three |= !safe.is_empty();
        if safe.is_empty() {
            safe = safe_with(&pencil, [pencil.mines].into_iter());
        }
        safe.first()?;
        pencil.learn(layout, &safe.into_iter().map(|cell| (cell, false)).collect::<Vec<_>>());
    }
    needs_three.then_some(Grade::Fiendish)
}

fn playing(grade: Grade) -> Player {
    let mut player = Player::new();
    player.switch(Switch::NoGuessing, true).send(SettingsIntent::Set(Setting::Grade(Some(grade))));
    player
}

#[test]
fn the_grades_that_pairs_decide_are_as_defined() {
    let mut seen = Vec::new();
    for (level, code) in Level::ALL.into_iter().flat_map(|level| (0..100).map(move |code| (level, code))) {
        let layout = deal::ordinary(level.setup(), Code::new(code), CENTRE);
        let grade = Grade::of(&layout, CENTRE).filter(|&grade| grade != Grade::Fiendish);
        assert_eq!(grade, by_pairs(&mut Pencil::new(&layout, CENTRE), &layout), "{level:?} {code}");
        seen.extend(grade);
    }
    assert!(Grade::ALL[..3].iter().all(|grade| seen.contains(grade)));
}

#[test]
fn a_fiendish_board_needs_more_than_pairs_and_the_mine_count_and_no_guess() {
    let (setup, first, mut code) = (Setup::new(5, 5, 6).unwrap(), at(2, 2), 0);
    for _ in 0..3 {
        let (board, layout) = deal::graded(setup, Grade::Fiendish, Code::new(code), first).unwrap();
        assert_eq!((board.kind, by_hand(&layout, first)), (Kind::Ordinary, Some(Grade::Fiendish)));
        for passed in (code..board.code.bits()).take(15) {
            let layout = deal::ordinary(setup, Code::new(passed), first);
            assert_eq!(Grade::of(&layout, first), by_hand(&layout, first), "{passed}");
        }
        code = board.code.bits() + 1;
    }
}

#[test]
fn a_graded_board_is_fresh_and_open_and_has_its_own_best_time() {
    for grade in Grade::ALL {
        let mut player = playing(grade);
        for _ in 0..2 {
            let (before, session) = (player.board(), player.send(PlayIntent::NewGame).session());
            assert_ne!(session.board(), before);
            assert_eq!(Grade::of(session.layout().unwrap(), session.first().unwrap()), Some(grade));
            assert_eq!((player.game().state(), player.clock()), (State::Playing, Some(0)));
        }
        assert_eq!(player.win_at_pace(100).credit(), Credit::Best);
        let category = Category::of(player.board(), Some(grade));
        assert_eq!(player.view().best_times.get(category), player.clock());
        assert_eq!(player.model().journal.history(category).wins, 1);
        assert_eq!(player.view().best_times.get(Category { grade: None, ..category }), None);
    }
}

#[test]
fn a_grade_stays_through_clear_a_reload_and_a_backup() {
    let mut player = playing(Grade::Hard);
    let board = player.send(StorageIntent::Remember).send(PlayIntent::Clear).board();
    let session = player.open_safe().reload().session();
    assert_eq!((session.board(), session.kind().grade), (board, Some(Grade::Hard)));
    let backup = player.win_at_pace(100).export();
    let category = Category::of(board, Some(Grade::Hard));
    assert_eq!(Player::remembering(2).import(&backup).model().journal.history(category).wins, 1);
}

#[test]
fn graded_links_and_their_rematches_give_the_same_boards_for_ever() {
    let golden = include_str!("../data/golden-grades.jsonl");
    for (item, grade) in json_lines(golden).iter().zip(Grade::ALL.into_iter().cycle()) {
        let mut player = Player::seeded(2).tap_link(item["link"].as_str().unwrap());
        assert_eq!(player.session().layout().unwrap().to_rows(), rows_in(item));
        player.win_at_pace(100).name("Ann").copy(ShareKind::Result);
        let session = player.send(RaceIntent::Rematch).session();
        assert_eq!(session.board().code.bits(), item["rematch"]);
        assert_eq!(
            [session.kind().grade, Grade::of(session.layout().unwrap(), session.first().unwrap())],
            [Some(grade); 2]
        );
    }
    assert_eq!(golden.lines().count(), 12);
}

#[test]
fn a_rematch_of_a_graded_board_stays_in_its_match() {
    let mut ann = playing(Grade::Fiendish);
    let mut bo = Player::seeded(2).tap_link(&ann.win_at_pace(100).name("Ann").copy(ShareKind::Result));
    let reply = bo.win_at_pace(200).name("Bo").copy(ShareKind::Result);
    assert_has!(reply, "Fiendish Beginner");
    ann.paste(&reply).send(RaceIntent::Rematch).win_at_pace(100);
    let reply = bo.send(RaceIntent::Rematch).win_at_pace(200).copy(ShareKind::Result);
    assert_eq!(ann.paste(&reply).totals(), ["Ann 2", "Bo 0"]);
}

#[test]
fn a_custom_size_with_no_such_board_says_so_and_offers_any_grade() {
    let mut player = playing(Grade::Hard);
    assert_has!(player.custom([5, 5, 1]).spoken(), "no board of this size with the grade Hard");
    assert_eq!((player.take_offer().board().setup.mines(), player.session().kind().grade), (1, None));
}
