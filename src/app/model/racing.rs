//! The race as it runs, and what the page shows of it.

use super::Model;
use crate::app::announcer::append;
use crate::app::chart::{self, Chart};
use crate::app::clock::Instant;
use crate::app::race::{self, Progress};
use crate::app::speech::{race as speech, words};

/// How many moments the chart's description gives.
const DESCRIBED_MOMENTS: u32 = 4;

impl Model {
    pub(super) fn tell_race_news(&mut self) {
        let session = &mut self.session;
        let Some(race) = session.race.as_mut().filter(|_| session.clock.is_running()) else { return };
        if let Some(news) = race.news(session.clock.read(self.world.now), session.game.opened()) {
            self.announcer.tell(&speech::news(news, race.score, session.record.board.setup));
        }
    }

    pub(super) fn next_ghost_move(&self) -> Option<Instant> {
        let race = self.session.race.as_ref().filter(|_| self.session.clock.is_running())?;
        let millis = self.session.clock.read(self.world.now);
        Some(self.world.now + u64::from(race.next_change(millis)? - millis))
    }

    pub fn is_race(&self) -> bool {
        self.session.race.is_some()
    }

    /// The safe cells that the player and the ghost have open. A finished race shows both results.
    pub fn race_standing(&self, now: Instant) -> Option<[usize; 2]> {
        let (session, race) = (&self.session, self.session.race.as_ref()?);
        let ghost = match (session.is_played(), session.is_over()) {
            (false, _) => session.game.opened(),
            (true, false) => race::opened_at(&race.progress, session.clock.read(now)),
            (true, true) => race.score.opened,
        };
        Some([session.game.opened(), ghost])
    }

    pub(super) fn standing_in_words(&self) -> Option<String> {
        let [you, ghost] = self.race_standing(self.world.now)?;
        Some(if self.is_over() { self.verdict()? } else { speech::standing(you, ghost, self.board().setup) })
    }

    /// The verdict of this race, or until the first move, of those that the link settles.
    pub fn verdict(&self) -> Option<String> {
        let (race, setup) = (self.session.race.as_ref()?, self.board().setup);
        let against_ghost = |score| speech::verdict(("you", score), ("the ghost", race.score), setup);
        if self.session.is_played() {
            return self.session.score().map(against_ghost);
        }
        let answered = race.ghost.answers.filter(|&score| Some(score) != race.earlier);
        let mut text = race.earlier.map(against_ghost).unwrap_or_default();
        if let Some(score) = answered {
            append(&mut text, &speech::verdict(("the reply", race.score), ("the challenge", score), setup));
        }
        (!text.is_empty()).then_some(text)
    }

    /// Any verdict, and while there is a race to run, the challenge and who is ahead.
    pub fn race_line(&self, now: Instant) -> String {
        let mut line = self.verdict().unwrap_or_default();
        if let Some(race) = self.session.race.as_ref().filter(|_| !self.is_over()) {
            append(&mut line, &speech::challenge(race.score, self.board()));
            if let Some([you, ghost]) = self.race_standing(now).filter(|_| self.session.is_played()) {
                append(&mut line, speech::lead(you.cmp(&ghost)));
            }
        }
        line
    }

    pub fn race_chart(&self) -> Option<Chart> {
        let (race, score) = (self.session.race.as_ref()?, self.session.score()?);
        let own = race::progress(&self.session.record, self.session.game.layout()?);
        let (setup, longest) = (self.board().setup, score.race_millis.max(race.score.race_millis));
        let line = |progress: &Progress, end: u32| {
            let last = (end, race::opened_at(progress, end));
            let most = (longest, setup.safe_cells() as u32);
            progress
                .iter()
                .chain([&last])
                .map(|&(at, opened)| chart::point((at, opened as u32), most))
                .collect()
        };
        let mut description = String::from("Progress of both players.");
        for moment in 1..=DESCRIBED_MOMENTS {
            let at = longest - longest / DESCRIBED_MOMENTS * (DESCRIBED_MOMENTS - moment);
            let share = |progress| words::progress(race::opened_at(progress, at), setup);
            description +=
                &format!(" At {}: you {}, ghost {}.", words::seconds(at), share(&own), share(&race.progress));
        }
        Some(Chart {
            lines: vec![
                ("You", line(&own, score.race_millis)),
                ("Ghost", line(&race.progress, race.score.race_millis)),
            ],
            caption: format!("Safe cells open over {}", words::seconds(longest)),
            description,
        })
    }
}
