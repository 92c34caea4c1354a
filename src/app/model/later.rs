//! The work whose code is in the later part of the page. Until that part has downloaded, such work waits.

use derive_more::From;

use super::{Event, LaterEvent, LaterStatus, Model};
use crate::app::backup::BackupIntent;
use crate::app::coach::HintRequest;
use crate::app::cursor::{CursorIntent, ReadRequest};
use crate::app::displayed::Displayed;
use crate::app::files::FileFault;
use crate::app::gesture::Gesture;
use crate::app::id::Id;
use crate::app::journal::Category;
use crate::app::layers::{LayerIntent, Layers, LessonIntent, ReviewIntent};
use crate::app::opening::{Links, OpeningIntent};
use crate::app::output::JobKind;
use crate::app::play::Cause;
use crate::app::race::{RaceIntent, Racing};
use crate::app::sharing::SharingIntent;
use crate::app::statistics::{self, StatisticsIntent};
use crate::app::storage::StorageIntent;
use crate::grid::Cell;

#[derive(Debug, From)]
pub(super) enum LaterWork {
    // The player can ask for these at any time, so they may have to wait.
    Race(RaceIntent),
    Sharing(SharingIntent),
    Review(ReviewIntent),
    Lesson(LessonIntent),
    Layer(LayerIntent),
    Backup(BackupIntent),
    Storage(StorageIntent),
    Statistics(StatisticsIntent),
    Hint(HintRequest),
    Cursor(CursorIntent),
    Read(ReadRequest),
    #[from(skip)]
    ToggleOdds,

    #[from(skip)]
    ResetHistory(Category),
    #[from(skip)]
    ReadFile(Result<Vec<u8>, FileFault>),
    Opening(OpeningIntent),
    #[from(skip)]
    OpenForeignAddress(String),

    /// The results that came with the board of this game.
    #[from(skip)]
    JoinLinks(Id, Links),

    // These follow from work that the later part began.
    #[from(skip)]
    React(Box<Event>),
    #[from(skip)]
    RefreshRace,
    #[from(skip)]
    RenameResults,
    /// Brings back the game that the player has on a board that they have asked for again.
    #[from(skip)]
    ReturnTo(Id, Cause),
    #[from(skip)]
    PressInLesson(Gesture, Cell),
    #[from(skip)]
    TakeReply(Option<Vec<u8>>),
    #[from(skip)]
    FollowControls,
    #[from(skip)]
    AdvanceReview,
    #[from(skip)]
    Derive,
}

impl Model {
    /// Only the later part calls this, so all the code that `do_later_work` leads to is linked into that part.
    pub fn complete(&mut self) {
        self.do_later = Some(Self::do_later_work);
        self.later = LaterStatus::Here;
    }

    /// Has the later part carry out a press, now or once it can. Only the latest press waits.
    pub(super) fn hand_over(&mut self, work: impl Into<LaterWork>) {
        let work = work.into();
        match self.do_later.filter(|_| self.is_ready_for(&work)) {
            Some(do_later) => do_later(self, work),
            None => {
                self.waiting_press = Some(work);
                self.emit([LaterEvent::Awaited]);
            }
        }
    }

    /// As `hand_over`, for work that a game is owed whatever the player does next.
    pub(super) fn owe(&mut self, work: LaterWork) {
        match self.do_later {
            Some(do_later) => do_later(self, work),
            None => self.owed.push(work),
        }
    }

    /// A board that may have been played before opens only once the journal can tell, and a kept game must be back first.
    fn is_ready_for(&self, work: &LaterWork) -> bool {
        let opens_board = matches!(
            work,
            LaterWork::Race(RaceIntent::Paste(_) | RaceIntent::Daily(_) | RaceIntent::Rematch)
                | LaterWork::Opening(OpeningIntent::Link(..) | OpeningIntent::PastDaily(_))
        );
        let needs_game = matches!(work, LaterWork::Sharing(_) | LaterWork::Hint(_) | LaterWork::Review(_));
        (!opens_board || self.knows_all_games()) && !(needs_game && self.is_starting())
    }

    pub(super) fn do_waiting_work(&mut self) {
        for work in std::mem::take(&mut self.owed) {
            self.do_later_work(work);
        }
        if self.waiting_press.as_ref().is_some_and(|press| self.is_ready_for(press))
            && let Some(press) = self.waiting_press.take()
        {
            self.do_later_work(press);
        }
    }

    /// What an earlier press asked for must not land on a player who has gone on.
    pub(super) fn overtake_earlier_presses(&mut self) {
        self.waiting_press = None;
        self.opening.overtake();
        if !self.play.session().kind().is_guided {
            self.cancel_job(JobKind::Hint);
        }
    }

    fn do_later_work(&mut self, work: LaterWork) {
        match work {
            LaterWork::Race(intent) => self.route_to_race(intent),
            LaterWork::Sharing(intent) => self.share(intent),
            LaterWork::Hint(request) => self.hint(request),
            LaterWork::Cursor(intent) => self.route_to_cursor(intent),
            LaterWork::Read(request) => self.read_aloud(request),
            LaterWork::ToggleOdds => self.toggle_odds(),

            LaterWork::Opening(OpeningIntent::Link(text, source)) => self.open_address(text, source),
            LaterWork::Opening(intent) => {
                self.with_opening(|opening, context| opening.update(intent, context))
            }
            LaterWork::TakeReply(reply) => self.take_reply(reply.as_deref()),
            LaterWork::React(event) => self.react_later(*event),
            LaterWork::Review(intent) => self.route_to_review(intent),
            LaterWork::Lesson(intent) => {
                self.with_lesson(|layers, context| layers.update_lesson(intent, context))
            }
            LaterWork::Layer(intent) => self.show_layer(intent),
            LaterWork::Statistics(intent) => self.route_to_statistics(intent),
            LaterWork::Backup(intent) => self.route_to_backup(intent),
            LaterWork::Storage(intent) => self.route_to_storage(intent),
            LaterWork::ResetHistory(category) => {
                let event = self.journal.reset(category);
                self.emit([event]);
            }
            LaterWork::ReadFile(reply) => {
                self.with_opening(|opening, context| opening.take_file(reply, context))
            }
            LaterWork::OpenForeignAddress(text) => {
                self.with_opening(|opening, context| opening.open_foreign(&text, context))
            }
            LaterWork::JoinLinks(game, links) => self.join_links(game, links),

            LaterWork::RefreshRace => self.with_racing(Racing::refresh),
            LaterWork::RenameResults => self.with_racing(Racing::rename),
            LaterWork::ReturnTo(game, cause) => self.return_to(game, cause),
            LaterWork::PressInLesson(gesture, cell) => {
                self.with_lesson(|layers, context| layers.press_in_lesson(gesture, cell, context))
            }
            LaterWork::FollowControls => self.with_lesson(Layers::follow_controls),
            LaterWork::AdvanceReview => {
                let steps = self.layers.advance_review(self.environment.now);
                self.take(steps);
            }
            LaterWork::Derive => self.derive_later(),
        }
    }

    fn route_to_statistics(&mut self, intent: StatisticsIntent) {
        let game = Displayed::of(&self.layers, &self.play, &self.racing).own();
        let context = statistics::Context { journal: &self.journal, game, category: self.layers.history() };
        let output = self.statistics.update(intent, context);
        self.pass_on(output);
    }
}
