//! Calling a part. Each is lent what it may read, and the model takes what it returns.

use super::Model;
use crate::app::coach::{Coach, CoachEvent};
use crate::app::layers::{self, LayerIntent, Layers};
use crate::app::lesson::LessonEvent;
use crate::app::opening::{self, Opening, OpeningEvent};
use crate::app::output::{JobKind, JobRequest, Output};
use crate::app::play::{self, Play, PlayEvent};
use crate::app::race::{self, RaceEvent, Racing};
use crate::app::session::Session;

impl Model {
    pub(super) fn with_play(&mut self, act: impl FnOnce(&mut Play, play::Context<'_>) -> Output<PlayEvent>) {
        let output = self.ask_play(act);
        self.take(output);
    }

    /// As `with_play`, where another part must act before the events are told.
    pub(super) fn ask_play<T>(&mut self, act: impl FnOnce(&mut Play, play::Context<'_>) -> T) -> T {
        let knows_best_times = self.knows_all_games();
        let Self { play, journal, settings, environment, .. } = self;
        act(play, play::Context { journal, knows_best_times, settings, environment: *environment })
    }

    pub(super) fn with_racing<Events: IntoIterator<Item = RaceEvent>>(
        &mut self,
        act: impl FnOnce(&mut Racing, race::Context<'_>) -> Events,
    ) {
        let Self { racing, play, journal, settings, storage, environment, .. } = self;
        let (session, name, tab) = (play.session(), settings.name(), storage.tab());
        let events = act(racing, race::Context { session, journal, name, tab, environment: *environment });
        self.emit(events);
    }

    pub(super) fn with_lesson(
        &mut self,
        act: impl FnOnce(&mut Layers, layers::Context<'_>) -> Output<LessonEvent>,
    ) {
        let Self { layers, journal, settings, environment, .. } = self;
        let output = act(layers, layers::Context { journal, settings, environment: *environment });
        self.take(output);
    }

    pub(super) fn with_opening(
        &mut self,
        act: impl FnOnce(&mut Opening, opening::Context<'_>) -> Output<OpeningEvent>,
    ) {
        let Self { opening, play, journal, environment, .. } = self;
        let output = act(
            opening,
            opening::Context {
                session: play.session(),
                journal,
                today: environment.today,
                fresh_code: environment.fresh_code,
            },
        );
        self.take(output);
    }

    pub(super) fn with_coach(&mut self, act: impl FnOnce(&mut Coach, &Session) -> Output<CoachEvent>) {
        let output = act(&mut self.coach, self.play.session());
        self.take(output);
    }

    pub(super) fn update_layers(&mut self, intent: LayerIntent) {
        let output = self.layers.update(intent);
        self.take(output);
    }

    pub(super) fn cancel_job(&mut self, kind: JobKind) {
        self.jobs.request(JobRequest::Cancel(kind), self.environment.now);
    }
}
