use fastrand::Rng;
use minesweeper::deal::{self, Board, Code, Kind};
use minesweeper::grid::{Level, Setup};
use minesweeper::link;
use minesweeper::tutor::{Answer, Job};

use crate::plain_deal;
use crate::support::*;

fn custom(width: usize, height: usize, mines: usize) -> Setup {
    Setup::new(width, height, mines).unwrap()
}

fn assert_deals_agree(setup: Setup, random: &mut Rng) {
    let (code, first) = (Code::new(random.u64(..)), any_cell(random, setup.size()));
    let plain = plain_deal::no_guess(setup, code, first);
    assert_eq!(deal::no_guess(setup, code, first).ok(), plain, "{setup:?} {code:?} {first:?}");
}

#[test]
fn the_fast_deal_gives_the_plain_deals_boards_on_the_levels() {
    let mut random = Rng::with_seed(1);
    for (level, boards) in Level::ALL.into_iter().zip([100, 30, 6]) {
        (0..boards).for_each(|_| assert_deals_agree(level.setup(), &mut random));
    }
}

#[test]
fn the_fast_deal_makes_the_plain_deals_repairs() {
    let mut random = Rng::with_seed(2);
    for _ in 0..80 {
        let (width, height) = (random.usize(5..=10), random.usize(5..=10));
        assert_deals_agree(custom(width, height, width * height * random.usize(15..55) / 100), &mut random);
    }
    for setup in [custom(30, 16, 170), custom(50, 5, 70), custom(5, 50, 70), custom(5, 5, 22)] {
        assert_deals_agree(setup, &mut random);
    }
}

#[test]
fn dense_boards_keep_their_count_and_clear_start_and_the_rules_finish_them() {
    for setup in [custom(30, 16, 170), custom(50, 50, 500), custom(50, 50, 999), custom(32, 32, 999)] {
        for (code, first) in [(1, at(0, 0)), (2, at(15, 8))] {
            let layout = deal::no_guess(setup, Code::new(code), first).unwrap();
            assert_eq!(
                (layout.mine_count(), layout.is_mine(first), layout.number(first)),
                (setup.mines(), false, 0)
            );
            assert!(plain_deal::stuck(&layout, first).is_none());
        }
    }
}

#[test]
fn an_impossible_board_is_refused() {
    // The first cell shows a number that no rule can use.
    for (setup, first) in [(custom(5, 5, 17), at(2, 2)), (custom(50, 20, 998), at(9, 9))] {
        let board = Board { setup, kind: Kind::NoGuess, code: Code::new(7) };
        assert_eq!(Job::Deal { board, first }.run(), Answer::Dealt(None), "{setup:?}");
    }
    assert!(deal::no_guess(Level::Beginner.setup(), Code::new(7), at(200, 200)).is_err());
}

#[test]
fn golden_no_guess_links_give_their_mines_for_ever() {
    let golden = json_lines(include_str!("../data/golden-no-guess.jsonl"));
    assert!(golden.len() >= 9);
    for item in golden {
        let link = link::parse(item["link"].as_str().unwrap()).unwrap();
        assert_eq!(link.board.kind, Kind::NoGuess);
        assert_eq!(deal::layout(link.board, link.first.unwrap()).unwrap().to_rows(), rows_in(&item));
        assert_eq!(link::to_board(link.board, link.first), item["link"]);
    }
}
