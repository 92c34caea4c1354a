//! Each figure and each mark of thousands of hints, against a board that is counted here from its mines alone.

use std::collections::BTreeSet;

use minesweeper::app::catalogue::Medium;
use minesweeper::app::language::Language;
use minesweeper::app::text::{explanation, notice};
use minesweeper::deal::{self, Code};
use minesweeper::game::{Face, Game, Move};
use minesweeper::grid::{Cell, Level};
use minesweeper::tutor::{Answer, Badge, Clue, Explanation, Hint, Job, Marking, Overlap, Pattern, Statement};

use crate::languages::speak;
use crate::support::*;

type Cells = BTreeSet<Cell>;

/// Checks one explanation, and gathers the cells that its sentences speak of.
struct Reader<'a> {
    game: &'a Game,
    reason: &'a Explanation,
    spoken_of: Cells,
}

impl Reader<'_> {
    fn is_mine(&self, cell: Cell) -> bool {
        self.game.layout().unwrap().is_mine(cell)
    }

    fn hidden_round(&self, number: Cell) -> Cells {
        let touches =
            |cell: &Cell| cell.row.abs_diff(number.row).max(cell.column.abs_diff(number.column)) == 1;
        let is_hidden = |cell: &Cell| !matches!(self.game.face(*cell), Face::Open(_));
        self.game.size().cells().filter(touches).filter(is_hidden).collect()
    }

    fn marked(&self, badges: &[Badge]) -> Cells {
        self.reason.marks.iter().filter(|mark| badges.contains(&mark.1)).map(|mark| mark.0).collect()
    }

    fn speak_of_all(&mut self, badges: &[Badge]) {
        self.spoken_of.extend(self.marked(badges));
    }

    /// The number has its value, on the board and in both texts. Gives its hidden neighbours.
    fn clue(&mut self, clue: Clue) -> Cells {
        let hidden = self.hidden_round(clue.cell);
        assert_eq!(hidden.iter().filter(|&&cell| self.is_mine(cell)).count(), usize::from(clue.number));
        assert!(matches!(self.reason.badge(clue.cell), Some(Badge::Clue(_))));
        let shown = explanation::word(self.reason, Medium::Eye);
        let (before, _) = notice::pieces(&shown).find(|it| it.1 == self.reason.badge(clue.cell)).unwrap();
        assert!(before.ends_with(&format!("he {} ", clue.number)), "{shown}");
        self.spoken_of.insert(clue.cell);
        hidden
    }

    /// The mines that the number is said to have already are just `found`, and both texts say what it still needs.
    fn found(&mut self, clue: Clue, found: Cells) {
        assert_eq!(found.len(), usize::from(clue.found));
        for &cell in &found {
            let is_seen = self.game.face(cell) == Face::Flag || self.reason.badge(cell) == Some(Badge::Mine);
            assert!(self.is_mine(cell) && is_seen);
        }
        for medium in
            [Medium::Eye, Medium::Ear].into_iter().filter(|_| (1..clue.number).contains(&clue.found))
        {
            let need = format!("needs {} more", clue.number - clue.found);
            assert!(explanation::word(self.reason, medium).contains(&need));
        }
        self.spoken_of.extend(found);
    }

    fn overlap(&mut self, Overlap { heavy, light, cells, others }: &Overlap, badge: Badge) {
        let (ours, theirs) = (self.clue(*heavy), self.clue(*light));
        let [cells, others] = [cells, others].map(|cells| Cells::from_iter(cells.iter().copied()));
        assert!(
            !cells.is_empty() && cells.is_subset(&(&ours & &theirs)) && others.is_subset(&(&ours - &theirs))
        );
        assert_eq!(self.marked(&[Badge::Shared]), cells);
        assert!(others.is_subset(&self.marked(&[badge])));
        self.found(*heavy, &(&ours - &cells) - &others);
        self.found(*light, (&theirs - &cells).into_iter().filter(|&cell| self.is_mine(cell)).collect());
        assert_eq!(heavy.need() - others.len() as i32, light.need());
        self.spoken_of.extend(&cells | &others);
    }

    /// A step about one number. Gives how many mines it has with what is supposed, and its cells that are still free.
    fn step(&mut self, clue: Clue) -> (usize, usize) {
        let hidden = self.clue(clue);
        self.found(clue, &hidden & &self.marked(&[Badge::Mine]));
        self.spoken_of.extend(&hidden);
        let mines = (&hidden & &self.marked(&[Badge::Mine, Badge::IfMine])).len();
        (mines, hidden.len() - mines - (&hidden & &self.marked(&[Badge::IfSafe])).len())
    }

    /// A sentence about one cell, whose mark no other has.
    fn only(&mut self, cell: Cell) {
        assert_eq!(self.marked(&[self.reason.badge(cell).unwrap()]), Cells::from([cell]));
        self.spoken_of.insert(cell);
    }

    /// "So each … is" just where several cells have the mark.
    fn conclusion(&mut self, badge: Badge) {
        let shown = explanation::word(self.reason, Medium::Eye);
        let is_plural = |(words, mark): (&str, _)| {
            (mark == Some(badge) && words.contains("So ")).then(|| words.ends_with("each "))
        };
        assert_eq!(
            notice::pieces(&shown).filter_map(is_plural).last(),
            Some(self.marked(&[badge]).len() > 1)
        );
        self.speak_of_all(&[badge]);
    }

    fn read(&mut self, statement: &Statement) {
        match *statement {
            Statement::Complete(clue) => {
                let mines = &self.clue(clue) & &self.marked(&[Badge::Mine]);
                assert_eq!(mines.len(), usize::from(clue.number));
                self.spoken_of.extend(mines);
            }
            Statement::NoRoom { clue, .. } => {
                let hidden = self.clue(clue);
                assert_eq!(hidden.len(), usize::from(clue.number));
                self.found(
                    clue,
                    hidden.into_iter().filter(|&cell| self.game.face(cell) == Face::Flag).collect(),
                );
            }
            Statement::SharesAtLeast(ref overlap) => self.overlap(overlap, Badge::IfMine),
            Statement::SharesAtMost(ref overlap) => self.overlap(overlap, Badge::Mine),
            Statement::AlongWall(ref clues) => clues.iter().for_each(|&clue| _ = self.clue(clue)),
            Statement::ProvedMines => {
                assert!(!self.marked(&[Badge::Mine]).is_empty());
                self.speak_of_all(&[Badge::Mine]);
            }
            Statement::AllMinesFound(mines) => {
                assert_eq!(self.marked(&[Badge::Mine]).len(), mines);
                self.speak_of_all(&[Badge::Mine]);
            }
            Statement::Supposed { cell, ref clues, has_mines, .. } => {
                clues.iter().for_each(|&clue| _ = self.clue(clue));
                assert_eq!(has_mines, !self.marked(&[Badge::Mine]).is_empty());
                self.speak_of_all(&[Badge::Mine]);
                self.only(cell);
            }
            Statement::Suppose { cell, .. }
            | Statement::Case { cell, .. }
            | Statement::Refuted { cell, .. }
            | Statement::WrongFlag(cell)
            | Statement::BestGuess { cell, .. } => self.only(cell),
            Statement::Follows { clue, .. } => assert_eq!(self.step(clue), (usize::from(clue.number), 0)),
            Statement::Breaks { clue, has_too_many } => {
                let ((mines, free), number) = (self.step(clue), usize::from(clue.number));
                assert!(if has_too_many { mines > number } else { mines + free < number });
            }
            Statement::Count { ref clues, need, left } => {
                let mines = self.marked(&[Badge::Mine, Badge::IfMine]);
                for &clue in clues {
                    assert_eq!((&self.clue(clue) & &mines).len(), usize::from(clue.found));
                }
                assert_eq!(need, clues.iter().map(|clue| clue.need()).sum::<i32>());
                assert_eq!(left, self.game.position().mines() as i32 - mines.len() as i32);
                self.speak_of_all(&[Badge::Mine, Badge::IfMine, Badge::IfSafe]);
            }
            // It speaks of the numbers at large, and those beside its cell are lettered.
            Statement::Counted => self.spoken_of.extend(self.game.size().neighbours(self.reason.focus)),
            Statement::Mines { .. } => self.conclusion(Badge::Mine),
            Statement::Safe { .. } => self.conclusion(Badge::Safe),
            Statement::CountBreaks { .. }
            | Statement::NoneElsewhere
            | Statement::NoSafeCell { .. }
            | Statement::GuessHasFlag
            | Statement::SaferCellsHelpLess => {}
            ref other => panic!("{other:?} is no part of a hint's reason"),
        }
    }
}

fn check(game: &Game, reason: &Explanation) {
    let mut reader = Reader { game, reason, spoken_of: Cells::new() };
    reason.statements.iter().for_each(|statement| reader.read(statement));
    for &(cell, badge) in &reason.marks {
        assert!(reader.spoken_of.contains(&cell), "no sentence speaks of {cell:?}: {reason:?}");
        assert!(
            ![Badge::Mine, Badge::Safe].contains(&badge) || reader.is_mine(cell) == (badge == Badge::Mine)
        );
    }
}

/// Follows hints, with a flag on some of the mines that they mark, and shows `look` every part of each. Gives their count.
fn follow(level: Level, code: u64, mut look: impl FnMut(&Game, &Explanation)) -> usize {
    let mut game = game_on(&deal::ordinary(level.setup(), Code::new(code), CENTRE));
    let (mut random, mut near, mut hints) = (fastrand::Rng::with_seed(code), CENTRE, 0);
    game.play(Move::Open(near));
    while !game.state().is_over() {
        let flags = game.size().cells().filter(|&cell| game.face(cell) == Face::Flag).collect();
        let position = game.position();
        let job = if code % 4 == 3 {
            Job::Guide { position, flags, near }
        } else {
            Job::Hint { position, flags, near }
        };
        let Answer::Hint(hint) = job.run() else { panic!("not a hint") };
        let Hint { answer, mines, .. } = *hint;
        [&answer].into_iter().chain(&mines).chain(&answer.steps).for_each(|part| look(&game, part));
        (near, hints) = (answer.focus, hints + 1);
        for mine in answer.marked(Badge::Mine) {
            if game.face(mine) == Face::Hidden && (mine == near || random.u64(..2) < code % 3) {
                game.play(Move::Flag(mine));
            }
        }
        // Now and then a safe cell gets a flag, which comes off when a hint has found it.
        match answer.badge(near) {
            Some(Badge::Mine) => {}
            Some(Badge::WrongFlag) => _ = game.play(Move::Flag(near)),
            Some(Badge::Safe) if random.u8(..20) == 0 => _ = game.play(Move::Flag(near)),
            _ => _ = game.play(Move::Open(near)),
        }
    }
    hints
}

#[test]
fn the_figures_are_the_boards_and_the_marks_are_just_the_cells_that_are_spoken_of() {
    for (level, boards) in Level::ALL.into_iter().zip([150, 40, 24]) {
        let hints: usize = (0..boards).map(|code| follow(level, code, check)).sum();
        println!("{level:?}: {hints} hints");
        assert!(hints > 2000);
    }
}

#[test]
fn every_language_words_every_reason_with_nothing_left_out() {
    let mut reasons = Vec::new();
    for code in 0..6 {
        follow(Level::Expert, code, |_, reason| reasons.push(reason.clone()));
    }
    for Language { tag, .. } in Language::ALL {
        speak(tag);
        for (reason, medium) in reasons.iter().flat_map(|it| [(it, Medium::Eye), (it, Medium::Ear)]) {
            let words = explanation::word(reason, medium);
            assert!(!words.contains(['{', '$', '\n']), "{tag}: {words}");
        }
    }
}

#[test]
fn the_examples_along_a_wall_mark_the_cell_that_each_number_faces() {
    let (mine, safe) = (Badge::Mine, Badge::Safe);
    for (pattern, wall) in
        [(Pattern::OneTwoOne, vec![mine, safe, mine]), (Pattern::OneTwoTwoOne, vec![safe, mine, mine, safe])]
    {
        for seed in 0..20 {
            let Answer::Puzzles(puzzles) = (Job::Practice { pattern, seed: seed << 20 }).run() else {
                panic!("no puzzle")
            };
            let puzzle = &puzzles[0];
            let mut game = game_on(&puzzle.layout);
            let open = game.size().cells().filter(|&cell| puzzle.position.number(cell).is_some());
            open.for_each(|cell| _ = game.play(Move::Open(cell)));
            check(&game, &puzzle.answer);
            let mut marks = puzzle.answer.marks.clone();
            marks.sort_by_key(|mark| mark.0);
            let (row, faced): (Vec<_>, Vec<_>) =
                marks.into_iter().partition(|mark| matches!(mark.1, Badge::Clue(_)));
            assert_eq!(faced.iter().map(|mark| mark.1).collect::<Vec<_>>(), wall);
            for ((number, _), (cell, _)) in row.into_iter().zip(faced) {
                assert_eq!(number.row.abs_diff(cell.row) + number.column.abs_diff(cell.column), 1);
            }
        }
    }
}

#[test]
fn a_mistake_takes_either_mine_of_its_pattern_and_explains_the_one_that_is_flagged() {
    for seed in 0..20 {
        let job = Job::Practice { pattern: Pattern::OneTwoOne, seed: seed << 20 };
        let Answer::Puzzles(mut puzzles) = job.run() else { panic!("no puzzle") };
        puzzles[0].is_of_mistake = true;
        for mine in puzzles[0].answer.marked(Badge::Mine) {
            assert!(matches!(puzzles[0].mark(Move::Flag(mine)), Marking::Right(why) if why.focus == mine));
        }
    }
}
