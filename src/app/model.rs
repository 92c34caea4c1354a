//! The page's whole state, in parts. [`Model::apply`] hands an intent to the part that owns it, and then
//! each event that follows to the parts that listen.

use super::cell_view::CellView;
use super::clock::Instant;
use super::coach::Coach;
use super::dialogs::{Dialog, Dialogs};
use super::event::Event;
use super::intent::Intent;
use super::jobs::{Answer, Job, Jobs};
use super::journal::{self, Journal};
use super::learn::{Pattern, Topic};
use super::play::{Activity, Context, Play};
use super::settings::Settings;
use super::share::Sharing;
use super::storage::Storage;
use super::turn::{Turn, World};

#[derive(Debug)]
pub struct Model {
    play: Play,
    coach: Coach,
    journal: Journal,
    settings: Settings,
    storage: Storage,
    sharing: Sharing,
    dialogs: Dialogs,
    jobs: Jobs,
}

impl Model {
    /// `address` is the page's own, without query or fragment. The world's fresh id names this tab.
    pub fn new(address: String, world: World) -> Self {
        Self {
            play: Play::new(world),
            coach: Coach::default(),
            journal: Journal::default(),
            settings: Settings::default(),
            storage: Storage::new(world.fresh_id),
            sharing: Sharing::new(address),
            dialogs: Dialogs::default(),
            jobs: Jobs::default(),
        }
    }

    pub fn apply(&mut self, intent: Intent, world: World) -> Turn {
        let mut turn = Turn::new(world);
        self.dialogs.close_if_answered(&intent, &mut turn);
        self.route(intent, &mut turn);
        let mut heard = 0;
        while let Some(event) = turn.events.get(heard).cloned() {
            self.broadcast(&event, &mut turn);
            heard += 1;
        }
        self.jobs.take_requests(&mut turn);
        self.storage.save(&self.settings, &self.play, &mut self.journal, &mut turn);
        turn
    }

    fn route(&mut self, intent: Intent, turn: &mut Turn) {
        let pattern = self.pattern();
        let Self { play, coach, journal, settings, storage, sharing, dialogs, jobs } = self;
        let context = Context { journal, settings };
        match intent {
            Intent::Press(gesture, cell) => play.press(gesture, cell, context, turn),
            Intent::Focused(cell) => play.set_cursor(cell),
            Intent::Go(travel) => play.go(travel, turn),
            Intent::Read(survey) => play.read(survey, settings, turn),
            Intent::TogglePause => play.toggle_pause(turn),
            Intent::Hint(request) => match play.lesson_mut() {
                Some(lesson) => lesson.show_answer(turn),
                None => coach.hint(request, play, turn),
            },
            Intent::ToggleOdds => coach.toggle_odds(play, turn),

            Intent::NewGame => play.new_game(context, turn),
            Intent::Deal(setup) => play.deal(setup, settings.kind(), context, turn),
            Intent::DealOnce(setup, kind) => play.deal_once(setup, kind, context, turn),
            Intent::Rematch => play.rematch(context, turn),
            Intent::Daily => play.daily(turn.world.today, context, turn),
            Intent::PastDaily(day) => play.daily(day, context, turn),
            Intent::Clear => play.clear(context, turn),
            Intent::PlayOn => play.play_on(context, turn),
            Intent::Sample => play.sample(context, turn),
            Intent::LastGame => play.swap_last_game(context, turn),
            Intent::OpenLink(text, source) => play.open_link(&text, source, context, turn),
            Intent::OpenAwaited => play.open_awaited(context, turn),

            Intent::Review => play.review_own_game(turn),
            Intent::WatchGhost => play.ask_to_watch_ghost(turn),
            Intent::WatchGhostAnyway => play.watch_ghost(turn),
            Intent::Control(control) => play.control_review(control, turn),
            Intent::LeaveReview => play.leave_review(turn),

            Intent::Learn(topic) => play.learn(topic, context, turn),
            Intent::LearnPattern => match pattern {
                Some(pattern) => play.learn(Topic::Pattern(pattern), context, turn),
                None => dialogs.open(Dialog::Learn),
            },
            Intent::GoOn => play.lesson_mut().into_iter().for_each(|lesson| lesson.go_on(turn)),
            Intent::LeaveLesson => play.leave_lesson(turn),

            Intent::Copy(kind) => sharing.copy(kind, play.on_show(), settings.name(), turn),
            Intent::Share => sharing.share(play.on_show(), settings.name(), turn),
            Intent::Copied(is_taken) => sharing.copied(is_taken, turn),

            Intent::Open(dialog) => dialogs.open(dialog),
            Intent::CloseDialog => dialogs.close(turn),
            Intent::Set(setting) => settings.set(setting, turn),
            Intent::SetName(name) => settings.set_name(&name, turn),
            Intent::Translated { failed } => {
                turn.events.extend([Event::Translated].into_iter().chain(failed.map(Event::LanguageFailed)));
            }
            Intent::TouchReaderMode => settings.suit_touch_reader(turn),

            Intent::OpenGame(id) => play.open_game(id, context, turn),
            Intent::ResetHistory(category) => journal.reset(category, turn),
            Intent::Export => journal::export(journal, settings, play.held(), storage.is_whole(), turn),
            Intent::Import(upload) => journal::import(upload, journal, settings, turn),
            Intent::File(intent) => play.handle_file(intent, context, turn),
            Intent::Remember => storage.switch_on(settings, turn),
            Intent::Forget => storage.switch_off(turn),
            Intent::Restore(stored) => {
                let seat = storage.restore(*stored, settings, journal, turn);
                play.restore(seat, Context { journal, settings }, turn);
            }
            Intent::Storage(news) => storage.hear_news(news, settings, journal, turn),

            Intent::Answered(reply) => match jobs.finish(reply.as_deref(), turn) {
                Some((_, Answer::Dealt(layout))) => play.take_deal(layout, context, turn),
                Some((_, Answer::Hint(hint))) => coach.take_hint(*hint, turn),
                Some((_, Answer::Odds(odds))) => coach.take_odds(odds, turn),
                Some((_, Answer::Findings(findings))) => play.take_findings(findings, turn),
                Some((_, Answer::Puzzles(topic, puzzles))) => {
                    play.take_puzzles(topic, puzzles, context, turn)
                }
                Some((_, Answer::Marked(action, marking))) => {
                    play.lesson_mut()
                        .into_iter()
                        .for_each(|lesson| lesson.take_marking(action, marking.clone(), turn));
                }
                Some((Job::Loss { game, .. }, Answer::Loss(judgement))) => {
                    coach.take_judgement(game, judgement, play, turn);
                }
                Some((_, Answer::Loss(_))) | None => {}
            },
            Intent::Tick => play.tick(turn),
        }
    }

    fn broadcast(&mut self, event: &Event, turn: &mut Turn) {
        self.journal.hear(event, turn);
        self.settings.hear(event);
        self.play.hear(event, Context { journal: &self.journal, settings: &self.settings }, turn);
        self.coach.hear(event, &self.play, turn);
        self.storage.hear(event, turn);
        self.dialogs.hear(event, turn);
    }

    /// When the page must next send [`Intent::Tick`]. An idle page has nothing to wait for.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.play.next_tick(now).into_iter().chain(self.jobs.next_tick()).min()
    }

    /// What each cell shows, in reading order.
    pub fn cells(&self) -> Vec<CellView> {
        let mut cells = self.play.cells(&self.settings);
        self.coach.draw(&mut cells, &self.play);
        cells
    }

    /// The pattern that the explanation on show uses.
    pub fn pattern(&self) -> Option<Pattern> {
        match self.play.activity() {
            Activity::Reviewing(review) => review.judgement()?.explanation.pattern,
            Activity::Learning { lesson, .. } => lesson.pattern(),
            _ => self.coach.pattern(&self.play),
        }
    }

    /// Whether a reload now would lose nothing and interrupt nothing.
    pub fn is_between_games(&self) -> bool {
        self.storage.is_settled() && self.dialogs.current().is_none() && self.play.is_idle()
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }
}
