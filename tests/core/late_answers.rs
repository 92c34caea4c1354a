//! Seeded play on a bad line: the later part, the solver, the database, files and languages all answer late or
//! fail, and the tab reloads.

use std::collections::BTreeSet;

use fastrand::Rng;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::id::Id;
use minesweeper::app::journal::Status;
use minesweeper::app::language::Language;
use minesweeper::app::model::{Intent, LaterIntent, LaterStatus};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::session::Session;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::daily::Day;
use minesweeper::game::{Face, State};
use minesweeper::record::Mark;
use minesweeper::tutor::{Answer, Job, Played};
use minesweeper::{deal, link};

use crate::recordings::{self, Kind, Recording};
use crate::support::*;

/// A game as the player last saw it.
#[derive(Clone, Debug, PartialEq)]
struct Seen {
    id: Id,
    faces: Vec<Face>,
    marks: Vec<Mark>,
    is_over: bool,
}

fn seen(game: &Session) -> Option<Seen> {
    let (faces, marks) = (game.game().faces().to_vec(), game.record().marks.iter().collect());
    game.has_moves().then(|| Seen { id: game.id(), faces, marks, is_over: game.is_over() })
}

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Hint,
    Copy,
    OtherBoard,
    File,
    Nothing,
}

struct Trial {
    tab: Player,
    random: Rng,
    /// The player's latest press.
    asked: Asked,
    /// The game and Last game before a reload, and whether the player has asked for another board since.
    before_reload: Option<(Vec<Seen>, bool)>,
    /// The games that came with a table.
    raced: Vec<Id>,
    /// The games that ended since the last reload.
    ended: Vec<Session>,
    is_reading_file: bool,
    faults: BTreeSet<&'static str>,
}

impl Trial {
    fn expect(&mut self, holds: bool, fault: &'static str) {
        self.faults.extend((!holds).then_some(fault));
    }

    fn has_later_part(&self) -> bool {
        self.tab.view().later_status == LaterStatus::Here
    }

    fn press(&mut self, links: &[String]) {
        let (tab, random) = (&mut self.tab, &mut self.random);
        let has_mines = tab.game().state() == State::Playing;
        let other_board = |tab: &mut Player, intent: Intent| (tab.send(intent), Asked::OtherBoard).1;
        tab.wait(random.u64(..900));
        self.asked = match random.usize(..16) {
            0 | 1 => other_board(tab, PlayIntent::NewGame.into()),
            2 => other_board(tab, OpeningIntent::Daily.into()),
            3 => other_board(tab, OpeningIntent::GuidedGame.into()),
            4 => (tab.send(Intent::Hint(HintRequest::Button)), Asked::Hint).1,
            5 => (tab.send(SharingIntent::Copy(ShareKind::Link)), Asked::Copy).1,
            6 => {
                let link = random.choice(links).unwrap();
                (tab.visit(link).address) = Some(link.clone());
                let is_open = link::parse(link).is_ok_and(|it| it.has_results() && it.board == tab.board());
                self.raced.extend(is_open.then(|| tab.session().id()));
                Asked::OtherBoard
            }
            7 if tab.view().later_status == LaterStatus::Here => {
                self.is_reading_file = true;
                (tab.send(OpeningIntent::FileChosen), Asked::File).1
            }
            8 if has_mines => (tab.lose(), Asked::Nothing).1,
            9 | 10 if has_mines && tab.model().takes_moves() && !tab.session().kind().is_guided => {
                (tab.win(), Asked::Nothing).1
            }
            _ if has_mines => (tab.open_safe(), Asked::Nothing).1,
            _ => (tab.open(at(1, 1)), Asked::Nothing).1,
        };
        if let Some((_, has_gone_on)) = &mut self.before_reload {
            *has_gone_on |= self.asked == Asked::OtherBoard;
        }
        let game = self.tab.session();
        if game.is_over()
            && self.asked == Asked::Nothing
            && !self.ended.iter().any(|it| it.id() == game.id())
            && has_mines
        {
            self.ended.push(game.clone());
        }
    }

    /// Lets one thing answer, and sees that it changes only what the player's latest press asked for.
    fn answer(&mut self, which: usize, fails: bool) {
        let was_playing = self.tab.model().takes_moves();
        let (before, clipboard) = (seen(self.tab.session()), self.tab.clipboard.clone());
        let (settings, had_review) = (self.tab.view().settings, self.tab.model().layers.has_own_board());
        match (which, fails) {
            (0, true) if !self.has_later_part() => _ = self.tab.send(LaterIntent::Failed),
            (0, false) if !self.has_later_part() => _ = self.tab.receive_later_part(),
            (1, true) if self.tab.work.is_some() => _ = self.tab.fail_work().slow_worker(),
            (1, false) => _ = self.tab.finish_work().slow_worker(),
            (2, false) => _ = self.tab.finish_database().slow_database(),
            (3, false) if std::mem::take(&mut self.is_reading_file) => {
                let reply = recordings::answer(&Recording::won().write(Kind::Avf));
                self.tab.send(Intent::FileRead(Ok(postcard::to_allocvec(&reply).unwrap())));
            }
            (4, _) => _ = self.tab.send(Intent::Translated(Language::ENGLISH)),
            _ => {}
        }
        let is_copy_right = self.tab.clipboard == clipboard || self.asked == Asked::Copy;
        self.expect(is_copy_right, "a press that another had followed copied a link");
        let has_review = self.tab.model().layers.has_own_board();
        self.expect(
            had_review || !has_review || self.asked == Asked::File,
            "a file covered a game that went on",
        );
        let Some(before) = before.filter(|_| was_playing && self.asked != Asked::OtherBoard) else { return };
        let game = self.tab.session().clone();
        self.expect(game.id() == before.id, "an answer replaced a game under way");
        let is_hinted = |marks: &[Mark]| marks.contains(&Mark::Hinted);
        let may_be_hinted = is_hinted(&before.marks) || self.asked == Asked::Hint || game.kind().is_guided;
        self.expect(may_be_hinted || !is_hinted(&self.tab.marks()), "a hint landed after another press");
        self.expect(
            game.is_over() || self.tab.view().settings == settings,
            "the settings changed in mid-game",
        );
    }

    fn let_all_answer(&mut self) {
        for which in [0, 2, 1, 2, 3] {
            self.answer(which, false);
        }
        let Some((games, has_gone_on)) = self.before_reload.take() else { return };
        for before in games {
            let model = self.tab.model();
            let open = [Some(model.play.session()), model.play.last_game()];
            let now = open.into_iter().flatten().find(|game| game.id() == before.id);
            // The player may have played on, and what was open stays open.
            let has_cells = |game: &Session| {
                before.faces.iter().zip(game.game().faces()).all(|(then, now)| !then.is_open() || then == now)
            };
            let marks =
                now.map(|game| game.record().marks).or(model.journal.game(before.id).map(|it| it.marks));
            let is_kept = now.map_or(has_gone_on && (marks.is_some() || before.is_over), has_cells);
            // A game gets these two anew whenever it comes onto the board.
            let is_away = model.play.session().id() != before.id;
            let is_given_on_return = |mark| is_away && matches!(mark, Mark::BroughtBack | Mark::MinesKnown);
            let has_marks = marks.is_none_or(|marks| {
                before.marks.iter().all(|&mark| marks.contains(mark) || is_given_on_return(mark))
            });
            self.expect(is_kept, "a reload lost a game");
            self.expect(has_marks, "a reload lost a mark");
        }
    }

    fn reload(&mut self) {
        // A second reload before the page has its games back must not lose them either.
        let is_again = self.tab.model().is_starting() && self.random.bool();
        if !is_again {
            self.let_all_answer();
            let play = &self.tab.model().play;
            let games = [Some(play.session()), play.last_game()].into_iter().flatten().filter_map(seen);
            // The address may still hold a link that the player asked for, and the reload opens it.
            let link = self.tab.address.as_deref().and_then(|text| link::parse(text).ok());
            self.before_reload =
                Some((games.collect(), link.is_some_and(|link| link.board != self.tab.board())));
        }
        self.tab.wait(500).reload_in_part().slow_database();
        (self.asked, self.is_reading_file, self.raced, self.ended) =
            (Asked::Nothing, false, Vec::new(), Vec::new());
    }

    fn check_the_name_of_the_board(&mut self) {
        let game = self.tab.session().clone();
        let Some(first) = game.first() else { return };
        let is_right = deal::layout(game.board(), first).ok().as_ref() == game.layout()
            && Day::of(game.board()).is_none_or(|day| day.first() == first);
        let is_linked_right =
            link::parse(&slow_link()).is_ok_and(|it| it.board != game.board() || it.first == Some(first));
        self.expect(is_right && is_linked_right, "a board's name does not match its mines");
    }

    fn check_the_work_that_was_owed(&mut self) {
        self.let_all_answer();
        // A solver that failed is tried again with the next job.
        self.tab.send(PlayIntent::Sample).lose().finish_work().finish_database();
        for game in self.ended.clone() {
            let record = self.tab.model().journal.game(game.id()).unwrap().clone();
            let audit = Job::Audit(Played::new(game.record(), game.layout().unwrap(), usize::MAX));
            let is_by_logic = record.is_timed() && game.slips == 0 && audit.run() == Answer::Audited(true);
            self.expect(!is_by_logic || record.marks.contains(Mark::ByLogic), "a win was never judged");
            self.expect(record.status != Status::Lost || record.lost_by.is_some(), "a loss was never judged");
        }
        for id in self.raced.clone() {
            let has_table = self.tab.model().journal.game(id).is_none_or(|game| game.tables.table.is_some());
            self.expect(has_table, "a race never got its table");
        }
    }
}

#[test]
fn no_game_or_mark_is_lost_and_no_answer_lands_on_another_game() {
    let links = [Player::visiting(SAMPLE).win_at_pace(300).result_link(), slow_link()];
    let mut faults = BTreeSet::new();
    for seed in 0..300 {
        let mut tab = if seed % 2 == 0 { Player::seeded(seed) } else { Player::remembering(seed) };
        tab.send(SettingsIntent::Set(Setting::Switch(Switch::HideClock, seed % 3 == 0))).slow_worker();
        let mut trial = Trial {
            tab,
            random: Rng::with_seed(seed),
            asked: Asked::Nothing,
            before_reload: None,
            raced: Vec::new(),
            ended: Vec::new(),
            is_reading_file: false,
            faults: BTreeSet::new(),
        };
        for _ in 0..40 {
            match trial.random.usize(..20) {
                0 | 1 => trial.reload(),
                roll @ 2..7 => {
                    let fails = trial.random.usize(..3) == 0;
                    trial.answer(roll - 2, fails);
                }
                _ => trial.press(&links),
            }
            trial.check_the_name_of_the_board();
        }
        trial.check_the_work_that_was_owed();
        for fault in trial.faults {
            if !faults.iter().any(|(known, _)| *known == fault) {
                faults.insert((fault, seed));
            }
        }
    }
    assert_eq!(faults, BTreeSet::new());
}
