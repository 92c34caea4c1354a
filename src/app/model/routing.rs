//! Which part each intent goes to, and what that part may read.

use super::{
    Command, Event, Intent, LaterEvent, LaterIntent, LaterStatus, LaterWork, Model, coaching, measuring,
    races,
};
use crate::app::backup::{self, BackupEvent, BackupIntent};
use crate::app::course::Topic;
use crate::app::cursor::{self, CursorEvent, CursorIntent, CursorMove, ReadRequest};
use crate::app::dialogs::{Dialog, DialogIntent, Layer};
use crate::app::gesture::Gesture;
use crate::app::opening::{self, Opening, OpeningEvent, OpeningIntent};
use crate::app::output::{FocusTarget, JobKind, JobRequest, Output, Request};
use crate::app::overlay::lesson::LessonEvent;
use crate::app::overlay::review::{Control, ReviewEvent, Subject};
use crate::app::overlay::{self, LessonIntent, Overlay, ReviewIntent};
use crate::app::play::{self, Play, PlayEvent};
use crate::app::race::{self, Race, RaceEvent, RaceIntent, Racing};
use crate::app::settings::Switch;
use crate::app::storage::StorageIntent;
use crate::grid::Cell;
use crate::record::Mark;
use crate::tutor::Answer;

impl Model {
    pub(super) fn route(&mut self, intent: Intent) {
        let now = self.environment.now;
        match intent {
            Intent::Play(intent) => self.change_board(intent),
            Intent::Cursor(intent) => self.route_to_cursor(intent),
            // With no board to wait for, it was the player's first cell that the solver failed.
            Intent::Opening(OpeningIntent::Pending) if !self.opening.is_waiting() => {
                if self.play.session().first().is_none() {
                    self.press(Gesture::Open, self.board().1);
                }
            }
            // Only the later part can have a table to take along.
            Intent::Opening(OpeningIntent::Daily) if self.later == LaterStatus::Here => {
                self.hand_over(RaceIntent::Daily(self.environment.today))
            }
            Intent::Opening(OpeningIntent::GuidedGame) => self.hand_over(LaterWork::GuidedGame),
            Intent::Opening(intent) => self.with_opening(|opening, context| opening.update(intent, context)),
            Intent::Review(intent) => self.hand_over(intent),
            Intent::Lesson(intent) => self.hand_over(intent),
            Intent::Race(intent) => self.hand_over(intent),
            Intent::Sharing(intent) => self.hand_over(intent),
            Intent::Dialog(intent) => self.hand_over(intent),
            Intent::Settings(intent) => {
                let event = self.settings.update(intent);
                self.emit([event]);
            }
            Intent::Backup(intent) => self.hand_over(intent),
            Intent::Storage(intent) => self.hand_over(intent),
            Intent::Statistics(intent) => self.hand_over(intent),
            Intent::Later(LaterIntent::Failed) if self.later == LaterStatus::Failing => {}
            Intent::Later(LaterIntent::Failed) => self.emit([LaterEvent::Failed]),
            Intent::Later(LaterIntent::Arrived) => self.emit([LaterEvent::Arrived]),

            Intent::Press(gesture, cell) => self.press(gesture, cell),
            Intent::TakeBackHold => self.with_play(|play, _| play.take_back_hold()),
            Intent::TogglePause if self.overlay.review().is_some() => {
                self.hand_over(ReviewIntent::Control(Control::PlayOrPause));
            }
            Intent::TogglePause if self.overlay.is_open() => self.emit([PlayEvent::NothingToPause]),
            Intent::TogglePause => self.with_play(|play, _| play.toggle_pause(now)),
            Intent::Hint(request) => self.hand_over(request),
            Intent::ToggleOdds => self.hand_over(LaterWork::ToggleOdds),
            Intent::JudgeLoss => self.hand_over(LaterWork::JudgeLoss),
            Intent::LearnPattern => match self.pattern() {
                Some(pattern) => self.hand_over(LessonIntent::Start(Topic::Pattern(pattern))),
                None => self.hand_over(DialogIntent::Open(Dialog::Learn)),
            },

            Intent::ResetHistory(category) => self.hand_over(LaterWork::ResetHistory(category)),
            Intent::NewRelease if !self.is_outdated => {
                self.is_outdated = true;
                self.emit([Event::NewRelease]);
            }
            Intent::NewRelease => {}
            Intent::Reload => self.output.command(Command::Reload),
            Intent::FileRead(reply) => self.hand_over(LaterWork::ReadFile(reply)),
            Intent::Measured(room) => self.room = Some(room),
            Intent::Translated(language) => {
                let events = self.translation.on_loaded(language);
                self.emit(events);
            }
            Intent::Answered(reply) => match self.jobs.finish(reply.as_deref()) {
                Ok(answer) => answer.into_iter().for_each(|(kind, answer)| self.route_answer(kind, answer)),
                Err(failures) => self.emit(failures),
            },
            Intent::Tick => {
                if self.overlay.is_open() {
                    self.hand_over(LaterWork::AdvanceReview);
                }
                self.with_racing(Racing::news);
            }
        }
    }

    pub(super) fn do_later_work(&mut self, work: LaterWork) {
        match work {
            LaterWork::Race(intent) => races::route(self, intent),
            LaterWork::Sharing(intent) => races::share(self, intent),
            LaterWork::Hint(request) => coaching::hint(self, request),
            LaterWork::ToggleOdds => coaching::toggle_odds(self),
            LaterWork::JudgeLoss => coaching::judge_loss(self),
            LaterWork::GuidedGame => {
                self.with_opening(|opening, context| opening.update(OpeningIntent::GuidedGame, context))
            }
            LaterWork::TakeAnswer(kind, answer) => self.take_later_answer(kind, *answer),
            LaterWork::Review(intent) => self.route_to_review(intent),
            LaterWork::Lesson(intent) => {
                self.with_lesson(|overlay, context| overlay.update_lesson(intent, context))
            }
            LaterWork::Dialog(intent) => {
                self.route_to_dialogs(intent);
                self.statistics.list_first_page();
                measuring::follow_history(self);
            }
            LaterWork::Statistics(intent) => measuring::route(self, intent),
            LaterWork::Backup(intent) => self.route_to_backup(intent),
            LaterWork::Storage(intent) => self.route_to_storage(intent),
            LaterWork::ResetHistory(category) => {
                let event = self.journal.reset(category);
                self.emit([event]);
            }
            LaterWork::ReadFile(reply) => {
                self.with_opening(|opening, context| opening.take_file(reply, context))
            }
            LaterWork::OpenSavedGame(id) => self.open_saved_game(id),
            LaterWork::OpenForeignAddress(text) => {
                self.with_opening(|opening, context| opening.open_foreign(&text, context))
            }
            LaterWork::JoinLinks { links, is_late } => {
                races::join_links(self, links);
                if is_late {
                    self.emit_standing();
                    self.write_address();
                }
            }

            LaterWork::RefreshRace => self.with_racing(Racing::refresh),
            LaterWork::RenameResults => self.with_racing(Racing::rename),
            LaterWork::RecallRace(game) => races::recall(self, game),
            LaterWork::FollowJournal { is_opening } => {
                self.follow_journal(is_opening);
                measuring::follow_history(self);
            }
            LaterWork::ReplayFile(file) => {
                let (record, layout, path) = (file.record.clone(), file.layout.clone(), file.path.clone());
                let output = self.overlay.start_review(Subject::File(file), record, layout, path);
                self.take(output);
            }
            LaterWork::PressInLesson(gesture, cell) => {
                self.with_lesson(|overlay, context| overlay.press_in_lesson(gesture, cell, context))
            }
            LaterWork::FollowControls => self.with_lesson(Overlay::follow_controls),
            LaterWork::AdvanceReview => {
                let steps = self.overlay.advance_review(self.environment.now);
                self.take(steps);
            }
            LaterWork::FinishImport => {
                let imported = self.backup.finish(&mut self.journal, &mut self.settings);
                self.emit(imported);
            }
            LaterWork::Save => {
                self.advance_import();
                races::keep_in_tab(self);
                let Self { storage, settings, play, racing, journal, environment, .. } = self;
                let writes = storage.save(settings, (play, racing), journal, environment.wall);
                self.pass_on(writes);
            }
        }
    }

    pub(super) fn with_play(&mut self, act: impl FnOnce(&mut Play, play::Context<'_>) -> Output<PlayEvent>) {
        let output = self.ask_play(act);
        self.take(output);
    }

    /// As `with_play`, where another part must act before the events are told.
    pub(super) fn ask_play<T>(&mut self, act: impl FnOnce(&mut Play, play::Context<'_>) -> T) -> T {
        let Self { play, journal, settings, environment, .. } = self;
        act(play, play::Context { journal, settings, environment: *environment })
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

    fn with_lesson(&mut self, act: impl FnOnce(&mut Overlay, overlay::Context<'_>) -> Output<LessonEvent>) {
        let Self { overlay, journal, settings, environment, .. } = self;
        let output = act(overlay, overlay::Context { journal, settings, environment: *environment });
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

    pub(super) fn follow_language(&mut self, is_chosen_now: bool) {
        let wanted = self.translation.follow(&self.settings, is_chosen_now);
        self.output.commands.extend(wanted.map(Command::FetchLanguage));
    }

    pub(super) fn cancel_job(&mut self, kind: JobKind) {
        self.request(Request::Job(JobRequest::Cancel(kind)));
    }

    pub(super) fn focus(&mut self, target: FocusTarget) {
        self.output.command(target.into());
    }

    /// The dialog that asks about a cell gives focus back to the board.
    pub(super) fn stop_asking(&mut self) {
        if self.dialogs.close_if(Dialog::Ask) {
            self.focus(FocusTarget::FocusCursor);
        }
    }

    /// A player who asks before opening may be hundreds of swipes from the button that goes on.
    pub(super) fn lead_to_next_step(&mut self) {
        if self.settings.is_on(Switch::AskBeforeOpening) {
            self.dialogs.close_if(Dialog::Ask);
            self.focus(FocusTarget::NextStep);
        }
    }

    pub(super) fn set_cursor(&mut self, cell: Cell) {
        if self.overlay.is_open() { self.overlay.set_cursor(cell) } else { self.play.set_cursor(cell) }
    }

    pub(super) fn press(&mut self, gesture: Gesture, cell: Cell) {
        // A run of moves stays in the dialog.
        if !matches!(gesture, Gesture::Chord | Gesture::FlagKey) {
            self.stop_asking();
        }
        if !self.board().0.size().contains(cell) {
            return;
        }
        self.set_cursor(cell);
        if self.overlay.lesson().is_some() {
            self.hand_over(LaterWork::PressInLesson(gesture, cell));
        } else if self.overlay.is_open() {
            self.emit([ReviewEvent::TakesNoPress]);
        } else if !coaching::is_held(self, (gesture, cell)) {
            self.make_press(gesture, cell);
        }
    }

    pub(super) fn make_press(&mut self, gesture: Gesture, cell: Cell) {
        self.with_play(|play, context| play.press(gesture, cell, context));
        if self.dialogs.current() == Some(Dialog::Ask) && self.dialogs.is_in_run {
            self.route_to_cursor(CursorIntent::Go(CursorMove::NextMove));
        }
    }

    fn route_to_cursor(&mut self, intent: CursorIntent) {
        if !matches!(
            intent,
            CursorIntent::Focused(_) | CursorIntent::Go(CursorMove::NextMove | CursorMove::Neighbour(..))
        ) {
            self.stop_asking();
        }
        self.dialogs.is_in_run = intent == CursorIntent::Go(CursorMove::NextMove);
        let is_turned = self.fit().is_some_and(|fit| fit.is_turned);
        let on_screen = |event: CursorEvent| if is_turned { event.turned() } else { event };
        let (cells, from) = self.board();
        match intent {
            CursorIntent::Focused(cell) if cells.size().contains(cell) => self.set_cursor(cell),
            CursorIntent::Focused(_) => {}
            CursorIntent::Go(_) if self.is_paused() => {}
            CursorIntent::Go(movement) => {
                let events = cursor::go(cells, from, movement);
                let has_found_move =
                    events.iter().any(|event| matches!(event, CursorEvent::FoundMove(Some(_))));
                self.emit(events.into_iter().map(on_screen));
                if has_found_move && self.takes_moves() {
                    self.with_play(|play, _| play.mark(Mark::NextMoveKey));
                }
            }
            CursorIntent::Read(_) if self.is_paused() => self.emit([PlayEvent::StillPaused]),
            CursorIntent::Read(request) => {
                let millis = self.clock_millis(self.environment.now);
                self.emit([on_screen(cursor::read(cells, &self.cells(), from, millis, request))]);
                if request == ReadRequest::Status && self.overlay.lesson().is_none() {
                    self.emit(self.displayed_standing().map(RaceEvent::Status));
                }
            }
        }
    }

    fn route_to_review(&mut self, intent: ReviewIntent) {
        let session = self.play.session();
        let ghost = self.racing.of(session).and_then(Race::ghost).map(|ghost| ghost.record().clone());
        let (subject, record) = match (intent, ghost) {
            (ReviewIntent::Control(control), _) => {
                let output = self.overlay.control_review(control, self.environment.now);
                return self.take(output);
            }
            (ReviewIntent::Leave, _) => {
                self.hand_over(LessonIntent::Leave);
                let output = self.overlay.leave_review();
                return self.take(output);
            }
            (ReviewIntent::Start, _) if session.is_over() => (Subject::Own, session.record().clone()),
            (_, None) => return,
            (ReviewIntent::Start | ReviewIntent::WatchGhost, _) if !session.is_over() => {
                return self.dialogs.open(Dialog::Spoiler);
            }
            (_, Some(ghost)) => (Subject::Ghost, ghost),
        };
        if let Some(layout) = session.layout().cloned() {
            let path = self.statistics.paths.of(session).filter(|_| matches!(subject, Subject::Own)).cloned();
            self.with_play(|play, _| play.show_mines());
            let output = self.overlay.start_review(subject, record, layout, path);
            self.take(output);
        }
    }

    pub(super) fn leave_overlay(&mut self) {
        if self.overlay.is_open() {
            self.hand_over(ReviewIntent::Leave);
        }
    }

    fn route_to_backup(&mut self, intent: BackupIntent) {
        match intent {
            BackupIntent::Export => {
                self.take(backup::export(&self.journal, &self.settings, &self.play, self.storage.is_whole()));
            }
            BackupIntent::FileChosen => self.emit([BackupEvent::Checking]),
            BackupIntent::FileChecked(reply) => {
                let refusal = self.backup.take_file(reply);
                self.emit(refusal);
            }
        }
    }

    fn route_to_dialogs(&mut self, intent: DialogIntent) {
        match intent {
            DialogIntent::Open(dialog) => self.dialogs.open(dialog),
            DialogIntent::OpenHistory => self.dialogs.open(Dialog::History(self.displayed().category())),
            DialogIntent::Close => {
                // A lesson that came late would take the board from a player who has gone on.
                if self.dialogs.offers_lessons() {
                    self.cancel_job(JobKind::Lesson);
                }
                self.stop_asking();
                self.dialogs.back_out();
            }
            DialogIntent::RaiseResult => {
                self.dialogs.is_result_raised = self.play.session().is_over() && !self.overlay.is_open();
                self.lead_to_next_step();
            }
            DialogIntent::LowerResult => self.dialogs.is_result_raised = false,
            DialogIntent::Back => match self.top_layer() {
                Some(Layer::Dialog) => self.route_to_dialogs(DialogIntent::Close),
                Some(Layer::Lesson) => self.hand_over(LessonIntent::Leave),
                Some(Layer::Review) => self.hand_over(ReviewIntent::Leave),
                Some(Layer::ResultSheet) | None => self.dialogs.is_result_raised = false,
            },
        }
    }

    fn route_to_storage(&mut self, intent: StorageIntent) {
        let Self { storage, settings, journal, environment, .. } = self;
        let output = match intent {
            StorageIntent::Remember => storage.switch_on(settings, environment.fresh_id),
            StorageIntent::Decline => return storage.decline(),
            StorageIntent::Forget => storage.switch_off(),
            StorageIntent::News(news) => storage.on_news(news, settings, journal),
            StorageIntent::Restore(stored) => {
                let (games, output) = storage.restore(*stored, settings, journal);
                self.pass_on(output);
                return self.restore(games);
            }
        };
        self.pass_on(output);
    }

    /// An import is compared with the whole journal, so it waits for that.
    pub(super) fn can_compare_import(&self) -> bool {
        self.backup.is_comparing() && !self.storage.is_loading()
    }

    fn advance_import(&mut self) {
        if self.can_compare_import() {
            let Output { events, commands } =
                self.backup.compare(&self.journal, self.environment.wall, self.storage.is_on());
            self.emit(events);
            for entries in commands {
                let output = self.storage.store_import(entries);
                self.pass_on(output);
            }
        }
    }

    fn route_answer(&mut self, kind: JobKind, answer: Answer) {
        match (answer, kind) {
            (Answer::Dealt(layout), _) if self.opening.is_waiting() => {
                self.play.stop_dealing();
                self.with_opening(|opening, context| opening.take_deal(layout, context));
            }
            (Answer::Dealt(layout), _) => self.with_play(|play, context| play.take_deal(layout, context)),
            (Answer::Found(found), _) => {
                self.with_opening(|opening, context| opening.take_found(found, context))
            }
            (Answer::Audited(true), JobKind::Audit(game)) => {
                self.with_play(|play, _| play.mark_by_logic(game))
            }
            (Answer::Audited(_), _) => {}
            (answer, _) => self.hand_over(LaterWork::TakeAnswer(kind, Box::new(answer))),
        }
    }

    fn take_later_answer(&mut self, kind: JobKind, answer: Answer) {
        let coached = match (answer, kind) {
            (Answer::Ruling(ruling), _) => return coaching::take_ruling(self, ruling),
            (Answer::Waits(waits), _) => return self.statistics.pace.take(Some(waits)),
            (Answer::Puzzles(puzzles), _) => {
                return self.with_lesson(|overlay, context| overlay.take_puzzles(puzzles, context));
            }
            (Answer::Marked(action, marking), _) => {
                return self.with_lesson(|overlay, _| overlay.take_marking(action, marking));
            }
            (Answer::Findings(findings), _) => {
                let output = self.overlay.take_findings(findings);
                return self.take(output);
            }
            (Answer::Hint(hint), _) => self.coach.take_hint(*hint),
            (Answer::Odds(odds), _) => self.coach.take_odds(odds),
            (Answer::Loss(Some(judgement)), JobKind::Loss(game)) => {
                self.coach.take_judgement(game, judgement, self.play.session().id(), self.overlay.is_open())
            }
            (Answer::Loss(_) | Answer::Dealt(_) | Answer::Found(_) | Answer::Audited(_), _) => return,
        };
        self.take(coached);
    }
}
