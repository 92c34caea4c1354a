//! Boards that come from a link or from Daily, and may have to wait for the solver.

use super::{Activity, Cause, Context, Origin, Play, Session};
use crate::app::command::Command;
use crate::app::daily::Day;
use crate::app::event::{Decline, Event};
use crate::app::intent::Gesture;
use crate::app::jobs::Job;
use crate::app::race::Race;
use crate::app::turn::Turn;
use crate::deal::{self, Kind};
use crate::layout::Layout;
use crate::link::{self, Link, ReplayError};
use crate::record::Record;

/// Where the text of a link was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The address that the page opened at.
    PageLoad,
    AddressBar,
    CodeField,
}

#[derive(Debug)]
pub(super) struct Awaited {
    link: Link,
    origin: Origin,
    /// How many presses the game on the board had when the player asked.
    presses: usize,
}

impl Play {
    pub(in crate::app) fn daily(&mut self, context: Context<'_>, turn: &mut Turn) {
        let day = Day::at(turn.world.wall);
        let link = Link { board: day.board(), first: Some(day.first()), replay: None };
        if self.is_on_board(&link) {
            self.stay_on_board(link, context, turn);
        } else {
            self.fetch_board(link, Origin::Daily, context, turn);
        }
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
        // The page shows this label before the code, and it is easily copied too.
        let link = match link::parse(text.trim_start().strip_prefix("Code:").unwrap_or(text)) {
            Ok(link) => link,
            Err(error) => {
                let is_from_field = source == Source::CodeField;
                turn.commands.extend((!is_from_field).then_some(Command::ShowBoard));
                return turn.emit(Event::LinkRefused { error, is_from_field });
            }
        };
        let asks_to_play_again = self.game.is_over() && source == Source::CodeField && link.replay.is_none();
        if self.is_on_board(&link) && !asks_to_play_again {
            return self.stay_on_board(link, context, turn);
        }
        if source == Source::PageLoad {
            self.make_way_for(&link, context, turn);
        }
        self.fetch_board(link, Origin::Shared, context, turn);
    }

    fn is_on_board(&self, link: &Link) -> bool {
        let given = self.game.record().given;
        link.board == self.game.board() && (link.first == self.game.first() || link.first == given)
    }

    /// The game on the board stays, and races any new ghost that the link brings.
    fn stay_on_board(&mut self, link: Link, context: Context<'_>, turn: &mut Turn) {
        self.leave_review(turn);
        let known = self.game.race().map(Race::ghost).cloned();
        match race_in(link, &self.game, context) {
            Some(Err(damage)) => turn.emit(Event::GhostLost(damage)),
            Some(Ok(race)) if known.as_ref() != Some(race.ghost()) => {
                self.game.race = Some(race);
                turn.events.extend(self.game.race_standing(turn.world.now).map(Event::Race));
                // A finished game that a reset has removed stays removed.
                if context.journal.game(self.game.id()).is_some() {
                    self.record_game(turn);
                }
            }
            _ if self.game.is_restored() => {}
            _ => turn.emit(Event::Declined(Decline::AlreadyOnBoard)),
        }
        self.game.is_linked = true;
        turn.command(Command::SetAddress(self.game.address()));
        turn.command(Command::ShowBoard);
    }

    /// A page that opens on a link shows no other board meanwhile. The player has not left the game that
    /// it brought back, so that is set aside without being abandoned.
    fn make_way_for(&mut self, link: &Link, context: Context<'_>, turn: &mut Turn) {
        let stand_in = Session::unopened(turn.fresh_id(), link.board, Origin::Shared);
        self.replace(stand_in, Cause::StandIn, context, turn);
        self.activity = link.first.map_or(Activity::Playing, Activity::Dealing);
    }

    pub(in crate::app) fn open_awaited(&mut self, context: Context<'_>, turn: &mut Turn) {
        if let Some(Awaited { link, origin, .. }) = self.awaited.take() {
            self.fetch_board(link, origin, context, turn);
        } else if self.game.first().is_none() {
            self.press(Gesture::Open, self.cursor(), context, turn);
        }
    }

    /// The game on the board goes on until the mines of the new one are there.
    fn fetch_board(&mut self, link: Link, origin: Origin, context: Context<'_>, turn: &mut Turn) {
        let board = link.board;
        match (link.first, board.kind) {
            (None, _) => self.arrive(link, None, origin, context, turn),
            (Some(first), Kind::Ordinary) => {
                self.arrive(
                    link,
                    Some(&deal::ordinary(board.setup, board.code, first)),
                    origin,
                    context,
                    turn,
                );
            }
            (Some(first), Kind::NoGuess) => {
                if board != self.game.board() {
                    self.stop_dealing();
                }
                self.awaited = Some(Awaited { link, origin, presses: self.game.record().presses.len() });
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
            (Some(awaited), None, _) => turn.emit(Event::NoBoard(awaited.link.board.setup)),
            // A board that changed under a player in mid-game would take their next press.
            (Some(awaited), Some(_), _) if awaited.presses != self.game.record().presses.len() => {
                turn.emit(Event::BoardReady(awaited.link.board));
                self.awaited = Some(awaited);
            }
            (Some(Awaited { link, origin, .. }), Some(layout), _) => {
                self.arrive(link, Some(&layout), origin, context, turn);
            }
            (None, None, _) => turn.emit(Event::NoBoard(self.game.board().setup)),
            (None, Some(layout), Some(cell)) => self.open_first_cell(cell, layout, context, turn),
            (None, Some(_), None) => {}
        }
    }

    fn arrive(
        &mut self,
        link: Link,
        layout: Option<&Layout>,
        origin: Origin,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        let mut game = Session::new(turn.fresh_id(), Record::new(link.board, link.first), layout, origin);
        let race = race_in(link, &game, context);
        let damage = race.as_ref().and_then(|race| race.as_ref().err().copied());
        // The sender's flags may have held back a flood that wins the board for everyone else.
        game.race = race.and_then(Result::ok).filter(|_| !game.is_over());
        self.replace(game, Cause::New(origin), context, turn);
        turn.events.extend(damage.map(Event::GhostLost));
    }
}

fn race_in(link: Link, game: &Session, context: Context<'_>) -> Option<Result<Race, ReplayError>> {
    let layout = game.game().layout()?;
    let race = link.replay?.and_then(|ghost| Race::new(ghost, layout));
    Some(race.map(|race| race.after(context.journal.score_on_board_of(game))))
}
