//! Counting games into the history, and what the History dialog does with it.

use super::Model;
use crate::app::daily::Day;
use crate::app::history::{Best, Change, League, Table};
use crate::app::intent::{Dialog, HistoryAction};
use crate::app::saved;
use crate::app::scores::{self, Credit};
use crate::app::session::Session;
use crate::app::speech::words;
use crate::game::State;

impl Model {
    fn count(&mut self, league: Option<League>, table: Table) {
        if let Some(league) = league {
            self.store.record(&Change::adding(league, table));
        }
    }

    pub(super) fn count_loss(&mut self) {
        self.count(scores::league(&self.session), Table { losses: 1, ..Table::default() });
    }

    /// Counts a game that leaves the board unfinished, or takes that back as it returns.
    pub(super) fn set_abandoned(&mut self, session: &mut Session, is_left: bool) {
        let is_abandoned = is_left && session.is_played() && session.game.state() == State::Playing;
        if std::mem::replace(&mut session.is_abandoned, is_abandoned) != is_abandoned {
            let abandoned = if is_abandoned { 1 } else { -1 };
            self.count(scores::league(session), Table { abandoned, ..Table::default() });
        }
    }

    pub(super) fn count_win(&mut self) -> Credit {
        let (session, mut table) = (&self.session, Table { wins: 1, streak: 1, ..Table::default() });
        let millis = session.record.millis();
        let credit = match scores::uncounted(session) {
            Some(reason) => Credit::Uncounted(reason),
            None => {
                let game = saved::write_game(&session.record, session.game.layout());
                table.best.push(Best { millis, day: Day::at(self.world.wall), game });
                table.recent.push(millis);
                if self.best_millis().is_none_or(|best| millis < best) {
                    Credit::Best
                } else {
                    Credit::Slower
                }
            }
        };
        self.count(scores::league(session).filter(|_| session.is_played()), table);
        credit
    }

    fn best_millis(&self) -> Option<u32> {
        Some(self.store.history().table(League::of(self.board())?).best.first()?.millis)
    }

    pub fn best_time(&self) -> String {
        self.best_millis().map_or_else(|| "none".into(), words::seconds)
    }

    /// The league that the History dialog shows, and its results.
    pub fn history(&self) -> (League, &Table) {
        (self.league, self.store.history().table(self.league))
    }

    pub(super) fn use_history(&mut self, action: HistoryAction) {
        match action {
            HistoryAction::Open => {
                self.league = League::of(self.board()).unwrap_or(self.league);
                self.open_dialog(Dialog::History);
            }
            HistoryAction::Show(league) => self.league = league,
            HistoryAction::Watch(place) => self.watch_best(place),
            HistoryAction::Reset => {
                self.store.record(&Change::replacing(self.league, Table::default()));
                self.dialog = None;
                self.announcer.notify(&format!("The history of {} is reset.", self.league.name()));
            }
        }
    }

    fn watch_best(&mut self, place: usize) {
        match self.history().1.best.get(place).and_then(|best| saved::read_game(&best.game)) {
            Some((record, Some(layout))) => {
                self.start_review(
                    &format!("your win in {}", words::seconds(record.millis())),
                    record,
                    layout,
                );
            }
            _ => self.report("That replay is damaged: its moves do not fit its board."),
        }
    }
}
