//! What follows from the state after each intent. Each thing is computed here, and sent only if it has changed.

use super::{Command, LaterStatus, LaterWork, Model};
use crate::app::id::Id;
use crate::app::layers::Dialog;
use crate::app::opening::OpeningIntent;
use crate::app::race::RaceEvent;

/// What the browser and the player were last told.
#[derive(Debug, Default)]
pub(super) struct Sent {
    /// The game and its link. It is `None` once the player has put something else in the address bar.
    pub address: Option<(Id, Option<String>)>,
    /// The game, whether it had ended, and how many results its race had.
    standing: Option<(Id, bool, usize)>,
}

impl Model {
    pub(super) fn derive(&mut self) {
        self.is_in_run &= self.layers.dialog() == Some(Dialog::Ask);
        if !self.is_open {
            return;
        }
        self.take_late_settings();
        if self.later == LaterStatus::Here {
            self.owe(LaterWork::Derive);
        }
        self.tell_if_overdue();
        let wanted = self.translation.follow(&self.settings, self.environment.now);
        self.output.commands.extend(wanted.map(Command::FetchLanguage));
        self.keep_in_tab();
        self.write_address();
        let slow = self.jobs.tell_if_slow(self.environment.now);
        self.emit(slow);
    }

    /// The share of this that needs the later part's code.
    pub(super) fn derive_later(&mut self) {
        self.do_waiting_work();
        self.advance_start();
        self.do_waiting_work();
        self.save();
        self.tell_standing();
        let waits = self.statistics.pace.follow::<RaceEvent>(self.layers.history(), &self.journal);
        self.take(waits);
        let work = self.jobs.advance(self.environment.now);
        self.pass_on(work);
    }

    pub(super) fn address(&self) -> (Id, Option<String>) {
        (self.play.session().id(), self.racing.address(self.play.session()))
    }

    /// The address bar keeps a link for as long as the page has yet to read or open it.
    fn write_address(&mut self) {
        let game = self.play.session().id();
        let reads_link = |work: &LaterWork| match work {
            LaterWork::JoinLinks(id, _) => *id == game,
            _ => {
                matches!(work, LaterWork::OpenForeignAddress(_) | LaterWork::Opening(OpeningIntent::Link(..)))
            }
        };
        if self.is_starting()
            || self.opening.is_waiting()
            || self.owed.iter().chain(&self.waiting_press).any(reads_link)
        {
            return;
        }
        let address = self.address();
        if self.sent.address.as_ref() != Some(&address) {
            self.output.command(Command::SetAddress(address.1.clone()));
            self.sent.address = Some(address);
        }
    }

    /// A race's standing is news when its game comes onto the board or ends, and when it gains a result.
    fn tell_standing(&mut self) {
        let game = self.play.session();
        let race = self.racing.of(game);
        // A game that is played on after a loss has no result of its own.
        let (id, has_ended) = (game.continues.unwrap_or(game.id()), game.is_over() || game.is_played_on());
        let news = race.map(|race| (id, has_ended, race.group().entries().count()));
        if std::mem::replace(&mut self.sent.standing, news) != news {
            let standing = race.and_then(|race| race.standing(game, self.environment.now));
            self.emit(standing.map(Box::new).map(RaceEvent::Standing));
        }
    }
}
