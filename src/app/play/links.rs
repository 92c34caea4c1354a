//! Boards that come from a link, Daily or Rematch, and may have to wait for the solver.

use super::{Activity, Cause, Context, Origin, Play, Session};
use crate::app::command::Command;
use crate::app::daily::Day;
use crate::app::event::{Decline, Event};
use crate::app::intent::Gesture;
use crate::app::jobs::Job;
use crate::app::journal::BoardCode;
use crate::app::turn::Turn;
use crate::deal::{self, Kind};
use crate::layout::Layout;
use crate::link::{self, Link};
use crate::record::Record;
use crate::standings::next_board;

/// Where the text of a link was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The address that the page opened at.
    PageLoad,
    AddressBar,
    CodeField,
}

/// A board that the player has asked for.
#[derive(Debug)]
pub(super) struct Wanted {
    code: BoardCode,
    /// The links to it that bring results.
    results: Vec<Link>,
    has_other_boards: bool,
    /// How many presses the game on the board had when the player asked.
    presses: usize,
}

impl Wanted {
    fn origin(&self) -> Origin {
        if Day::of(self.code.board).is_some() { Origin::Daily } else { Origin::Shared }
    }

    /// A daily or a race is played once. A bare board can be played again.
    fn goes_to_earlier_game(&self) -> bool {
        self.origin() == Origin::Daily || !self.results.is_empty()
    }
}

impl Play {
    /// The last of `links` names the board.
    fn wanted(&self, links: Vec<Link>) -> Option<Wanted> {
        let code_of = BoardCode::of;
        let code = code_of(links.last()?);
        let has_other_boards = links.iter().any(|link| code_of(link) != code);
        let brings_results =
            |link: &Link| code_of(link) == code && (link.replay.is_some() || link.table.is_some());
        let results = links.into_iter().filter(brings_results).collect();
        Some(Wanted { code, results, has_other_boards, presses: self.game.record().presses.len() })
    }

    pub(in crate::app) fn daily(&mut self, day: Day, context: Context<'_>, turn: &mut Turn) {
        self.open_links(vec![Link::new(day.board(), Some(day.first()))], Source::AddressBar, context, turn);
    }

    /// Everyone who presses it on one board gets the same next one.
    pub(in crate::app) fn rematch(&mut self, context: Context<'_>, turn: &mut Turn) {
        let (Some(race), Some(first)) = (self.game.race(), self.game.first()) else { return };
        let (board, first) = next_board(self.game.board(), first);
        let link = Link { table: Some(Ok(race.table().next_round())), ..Link::new(board, Some(first)) };
        self.open_links(vec![link], Source::AddressBar, context, turn);
        turn.command(Command::FocusCursor);
    }

    pub(in crate::app) fn open_link(
        &mut self,
        text: &str,
        source: Source,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        if text.trim().is_empty() {
            return turn.emit(Event::Declined(Decline::NoCodeTyped));
        }
        let is_from_field = source == Source::CodeField;
        match if is_from_field { link::find_all(text) } else { link::parse(text).map(|link| vec![link]) } {
            Ok(links) => self.open_links(links, source, context, turn),
            Err(error) => {
                turn.commands.extend((!is_from_field).then_some(Command::ShowBoard));
                turn.emit(Event::LinkRefused { error, is_from_field });
            }
        }
    }

    pub(super) fn open_links(
        &mut self,
        links: Vec<Link>,
        source: Source,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        let Some(wanted) = self.wanted(links) else { return };
        let BoardCode { board, first, .. } = wanted.code;
        let is_on_board =
            board == self.game.board() && (first == self.game.first() || first == self.game.record().given);
        let asks_to_play_again =
            self.game.is_over() && source == Source::CodeField && !wanted.goes_to_earlier_game();
        if is_on_board && !asks_to_play_again {
            return self.stay_on_board(&wanted, context, turn);
        }
        if source == Source::PageLoad {
            // The page shows no other board meanwhile. The player has not left the game that it brought
            // back, so that is set aside without being abandoned.
            self.replace(
                Session::unopened(turn.fresh_id(), board, Origin::Shared),
                Cause::StandIn,
                context,
                turn,
            );
            self.activity = first.map_or(Activity::Playing, Activity::Dealing);
        }
        self.fetch_board(Wanted { presses: self.game.record().presses.len(), ..wanted }, context, turn);
    }

    fn stay_on_board(&mut self, wanted: &Wanted, context: Context<'_>, turn: &mut Turn) {
        self.leave_review(turn);
        self.game.is_linked = true;
        let racers_before = self.game.race().map(|race| race.table().clone());
        self.join_race(&wanted.results, context, turn);
        if self.game.race().map(|race| race.table()) != racers_before.as_ref() {
            turn.emit(Event::ResultsJoined);
        } else if !self.game.is_restored() {
            turn.emit(Event::Declined(Decline::AlreadyOnBoard));
        }
        self.finish_opening(wanted, context, turn);
        turn.command(Command::ShowBoard);
    }

    pub(in crate::app) fn open_awaited(&mut self, context: Context<'_>, turn: &mut Turn) {
        if let Some(wanted) = self.awaited.take() {
            self.fetch_board(Wanted { presses: self.game.record().presses.len(), ..wanted }, context, turn);
        } else if self.game.first().is_none() {
            self.press(Gesture::Open, self.cursor(), context, turn);
        }
    }

    /// The game on the board goes on until the mines of the new one are there.
    fn fetch_board(&mut self, wanted: Wanted, context: Context<'_>, turn: &mut Turn) {
        if wanted.goes_to_earlier_game() && self.return_to_game_on(wanted.code.clone(), context, turn) {
            self.join_race(&wanted.results, context, turn);
            return self.finish_opening(&wanted, context, turn);
        }
        let board = wanted.code.board;
        match (wanted.code.first, board.kind) {
            (None, _) => self.arrive(&wanted, None, context, turn),
            (Some(_), Kind::Given) => self.arrive(&wanted, wanted.code.layout(), context, turn),
            (Some(first), Kind::Ordinary) => {
                self.arrive(&wanted, Some(&deal::ordinary(board.setup, board.code, first)), context, turn);
            }
            (Some(first), Kind::NoGuess) => {
                if board != self.game.board() {
                    self.stop_dealing();
                }
                self.awaited = Some(wanted);
                turn.start_job(Job::Deal { board, first });
            }
        }
    }

    pub(in crate::app) fn take_deal(
        &mut self,
        layout: Option<Layout>,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        let pressed = if let Activity::Dealing(cell) = self.activity { Some(cell) } else { None };
        self.stop_dealing();
        match (self.awaited.take(), layout, pressed) {
            (Some(wanted), None, _) => turn.emit(Event::NoBoard(wanted.code.board.setup)),
            // A board that changed under a player in mid-game would take their next press.
            (Some(wanted), Some(_), _) if wanted.presses != self.game.record().presses.len() => {
                turn.emit(Event::BoardReady(wanted.code.board));
                self.awaited = Some(wanted);
            }
            (Some(wanted), Some(layout), _) => self.arrive(&wanted, Some(&layout), context, turn),
            (None, None, _) => turn.emit(Event::NoBoard(self.game.board().setup)),
            (None, Some(layout), Some(cell)) => self.open_first_cell(cell, layout, context, turn),
            (None, Some(_), None) => {}
        }
    }

    fn arrive(&mut self, wanted: &Wanted, layout: Option<&Layout>, context: Context<'_>, turn: &mut Turn) {
        let (record, origin) = (Record::new(wanted.code.board, wanted.code.first), wanted.origin());
        self.replace(
            Session::new(turn.fresh_id(), record, layout, origin),
            Cause::New(origin),
            context,
            turn,
        );
        // The sender's flags may have held back a flood that wins the board for everyone else.
        if wanted.goes_to_earlier_game() && !self.game.is_over() {
            self.join_race(&wanted.results, context, turn);
            // The journal may have loaded while the solver dealt.
            self.prefer_earlier_game(context, turn);
        }
        self.finish_opening(wanted, context, turn);
    }

    fn finish_opening(&self, wanted: &Wanted, context: Context<'_>, turn: &mut Turn) {
        turn.events.extend(wanted.has_other_boards.then_some(Event::TookLastBoard));
        self.tell_standing(context, turn);
        turn.command(Command::SetAddress(self.game.address()));
    }
}
