//! Which part each intent goes to.

use super::{Command, Event, Intent, LaterEvent, LaterIntent, LaterStatus, LaterWork, Model};
use crate::app::coach::Coach;
use crate::app::course::Topic;
use crate::app::gesture::Gesture;
use crate::app::layers::{Dialog, LayerIntent, LessonIntent, ReviewIntent};
use crate::app::opening::{AddressSource, Opening, OpeningEvent, OpeningIntent};
use crate::app::play::{PlayEvent, PlayIntent};
use crate::app::race::{RaceIntent, Racing};
use crate::app::review::Control;
use crate::deal::Kind;

impl Model {
    pub(super) fn open_address(&mut self, text: String, source: AddressSource) {
        self.sent.address = None;
        self.with_opening(|opening, context| opening.open_address(text, source, context));
    }

    pub(super) fn route(&mut self, intent: Intent) {
        let now = self.environment.now;
        match intent {
            Intent::Play(intent) => self.change_board(intent),
            Intent::Cursor(intent) => self.route_to_cursor(intent),
            // No link is waiting, so Try again is for the first cell of a no-guess board.
            Intent::Opening(OpeningIntent::Pending) if !self.opening.is_waiting() => {
                if self.play.session().first().is_none() {
                    self.press(Gesture::Open, self.board().1);
                }
            }
            // Only the later part can have a table to take along, or a game that was kept.
            Intent::Opening(OpeningIntent::Daily)
                if self.later == LaterStatus::Here || self.starting.is_some() =>
            {
                self.hand_over(RaceIntent::Daily(self.environment.today))
            }
            Intent::Opening(OpeningIntent::Daily) => {
                self.with_opening(|opening, context| opening.daily(context.today, context))
            }
            Intent::Opening(OpeningIntent::Link(text, source)) if self.knows_all_games() => {
                self.open_address(text, source)
            }
            Intent::Opening(OpeningIntent::RaceAFriend) => self.with_opening(Opening::begin_race),
            Intent::Opening(OpeningIntent::LeaveLink) => self.emit([OpeningEvent::LinkLeft]),
            Intent::Opening(intent) => self.hand_over(intent),
            Intent::Review(intent) => self.hand_over(intent),
            Intent::Lesson(intent) => self.hand_over(intent),
            Intent::Race(intent) => self.hand_over(intent),
            Intent::Sharing(intent) => self.hand_over(intent),
            Intent::Layer(intent @ (LayerIntent::Open(_) | LayerIntent::ShowResult)) => {
                self.hand_over(intent)
            }
            Intent::Layer(intent) => self.update_layers(intent),
            Intent::Settings(intent) => {
                if let Some(late) = &mut self.late_settings {
                    late.update(intent.clone());
                }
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
            Intent::TogglePause if self.layers.review().is_some() => {
                self.hand_over(ReviewIntent::Control(Control::PlayOrPause));
            }
            Intent::TogglePause if self.layers.has_own_board() => self.emit([PlayEvent::NothingToPause]),
            Intent::TogglePause => self.with_play(|play, _| play.toggle_pause(now)),
            Intent::Hint(request) => self.hand_over(request),
            Intent::ToggleOdds => self.hand_over(LaterWork::ToggleOdds),
            Intent::JudgeLoss => self.with_coach(Coach::judge),
            Intent::LearnPattern => match self.pattern() {
                Some(pattern) => self.hand_over(LessonIntent::Start(Topic::Pattern(pattern))),
                None => self.hand_over(LayerIntent::Open(Dialog::Learn)),
            },

            Intent::Opened(start) => self.start(start),
            Intent::Back if self.is_covered() => self.update_layers(LayerIntent::CloseTop),
            Intent::Back => {
                self.emit([PlayEvent::BackWouldLeave]);
                self.has_warned_of_back = true;
            }
            Intent::OpenHistory => {
                self.hand_over(LayerIntent::Open(Dialog::History(self.displayed().category())))
            }
            Intent::ResetHistory(category) => self.hand_over(LaterWork::ResetHistory(category)),
            Intent::NewRelease if !self.is_outdated => {
                self.is_outdated = true;
                self.emit([Event::NewRelease]);
            }
            Intent::NewRelease => {}
            Intent::Reload => self.output.command(Command::Reload),
            Intent::FileRead(reply) => self.owe(LaterWork::ReadFile(reply)),
            Intent::Pinched(pixels) => self.pinched = Some((self.board().0.size(), pixels)),
            Intent::PlayAgain => {
                let game = self.play.session();
                let no_guess =
                    game.kind().is_guided.then_some(PlayIntent::DealOnce(game.board().setup, Kind::NoGuess));
                self.change_board(no_guess.unwrap_or(PlayIntent::NewGame));
            }
            Intent::Measured(room) => self.room = Some(room),
            Intent::Translated(language) => {
                let events = self.translation.on_loaded(language, now);
                self.emit(events);
            }
            Intent::Answered(reply) => self.owe(LaterWork::TakeReply(reply)),
            Intent::Tick => {
                if self.layers.has_own_board() {
                    self.owe(LaterWork::AdvanceReview);
                }
                self.with_racing(Racing::news);
            }
        }
    }
}
