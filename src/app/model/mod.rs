//! The page's whole state. [`Model::apply`] is the one way to change it, and only routes.

mod boards;
mod coaching;
mod cursor;
mod moving;
mod play;
mod racing;
mod remembering;
mod results;
mod reviewing;
mod sharing;
mod view;
mod working;

use super::announcer::{Announcer, append};
use super::clock::Instant;
use super::coach::Coach;
use super::errands::Errands;
use super::history::League;
use super::intent::{Asker, Dialog, Effect, Intent, Offer, World};
use super::review::Review;
use super::saved::store::Store;
use super::seen::Seen;
use super::session::{Origin, Session};
use super::settings::{Setting, Settings, Switch};
use super::share::{Share, Site};
use super::speech::notices;
use crate::deal::{Board, Kind};
use crate::grid::{Level, Setup};
use remembering::{Edition, Memory};

#[derive(Clone, Debug)]
enum Mode {
    Playing,
    Paused,
    Reviewing(Box<Review>),
}

#[derive(Clone, Debug)]
pub struct Model {
    session: Session,
    /// The Last game slot.
    kept: Option<Session>,
    mode: Mode,
    coach: Coach,
    errands: Errands,
    /// An offer that stands until the next move.
    offer: Option<Offer>,
    store: Store,
    memory: Memory,
    saved_edition: Edition,
    has_offered_memory: bool,
    /// How many times the board has been replaced.
    boards_shown: u32,
    /// Whether the board is as storage gave it. The link in the address bar may name it too.
    was_just_restored: bool,
    /// The league that the History dialog shows.
    league: League,
    seen: Seen,
    settings: Settings,
    dialog: Option<Dialog>,
    /// What the open dialog has to say. The page's own notice is behind it.
    dialog_notice: String,
    /// Whether the intent in hand has written it.
    has_reported: bool,
    last_custom: Option<Setup>,
    site: Site,
    /// The text on its way to the clipboard.
    copying: Option<Share>,
    /// Text that the clipboard refused, for the player to copy.
    uncopied: Option<String>,
    announcer: Announcer,
    /// The intent in hand's view of the outside, and what it has asked for so far.
    world: World,
    effects: Vec<Effect>,
}

impl Model {
    /// `address` is the page's own, without query or fragment.
    pub fn new(address: String, world: World) -> Self {
        let board = Board { setup: Level::Beginner.setup(), kind: Kind::Ordinary, code: world.fresh_code };
        let mut announcer = Announcer::default();
        announcer.notice = notices::WELCOME.into();
        Self {
            session: Session::unopened(board, Origin::Fresh),
            kept: None,
            mode: Mode::Playing,
            coach: Coach::default(),
            errands: Errands::default(),
            offer: None,
            store: Store::default(),
            memory: Memory::default(),
            saved_edition: Edition::default(),
            has_offered_memory: false,
            boards_shown: 0,
            was_just_restored: false,
            league: League::default(),
            seen: Seen::new(),
            settings: Settings::default(),
            dialog: None,
            dialog_notice: String::new(),
            has_reported: false,
            last_custom: None,
            site: Site::new(address),
            copying: None,
            uncopied: None,
            announcer,
            world,
            effects: Vec::new(),
        }
    }

    pub fn apply(&mut self, intent: Intent, world: World) -> Vec<Effect> {
        self.world = world;
        let dialog = self.dialog;
        // Every choice in the dialog that asks about a cell also closes it.
        let is_choice =
            matches!(intent, Intent::Press(..) | Intent::Go(_) | Intent::Read(_) | Intent::CloseDialog);
        if dialog == Some(Dialog::Ask) && is_choice {
            self.dialog = None;
            self.effects.push(Effect::FocusCursor);
        }
        let is_from_storage = matches!(intent, Intent::Stored(_) | Intent::Written(_));
        self.has_reported = false;
        self.route(intent);
        if !is_from_storage {
            self.save_if_changed();
        }
        self.ask_solver();
        self.tell_of_slow_work();
        self.tell_race_news();
        if dialog.is_some() && self.dialog.is_none() {
            self.announcer.wait_for_dialog(world.now);
        }
        self.announcer.flush(world.now);
        std::mem::take(&mut self.effects)
    }

    fn route(&mut self, intent: Intent) {
        match intent {
            Intent::Press(gesture, cell) => self.gesture(gesture, cell),
            Intent::Focused(cell) => self.set_cursor(cell),
            Intent::Go(travel) => self.go(travel),
            Intent::Read(survey) => self.read(survey),
            Intent::Pause => self.pause(),
            Intent::Resume => self.resume(),
            Intent::Review(control) => self.control_review(control),
            Intent::Hint(asker) => self.hint(asker),
            Intent::ToggleOdds => self.toggle_odds(),
            Intent::AcceptOffer => self.accept_offer(),

            Intent::NewGame => self.deal_fresh(self.session.board().setup),
            Intent::Rematch => self.rematch(),
            Intent::Level(level) => self.deal_fresh(level.setup()),
            Intent::Kind(kind) => self.deal_fresh_of_kind(self.board().setup, kind),
            Intent::Daily => self.daily(),
            Intent::Custom(form) => self.deal_custom(&form),
            Intent::Clear => self.clear(),
            Intent::Sample => self.sample(),
            Intent::LastGame => self.swap_last_game(),
            Intent::Address(fragment) => self.open_link(&fragment, true),
            Intent::Pasted(text) => self.open_link(&text, false),

            Intent::CopyLink => self.copy(self.site.link(&self.session)),
            Intent::CopyResult => self.copy(self.site.result(&self.session)),
            Intent::Copied(taken) => self.copied(taken),

            Intent::Open(dialog) => self.open_dialog(dialog),
            Intent::CloseDialog => self.close_dialog(),
            Intent::Set(setting) => self.settings.set(setting),
            Intent::TouchReaderMode => self.touch_reader_mode(),

            Intent::History(action) => self.use_history(action),
            Intent::Remember(on) => self.remember(on),
            Intent::Forget => self.forget(),
            Intent::Export => self.export(),
            Intent::Import(upload) => self.import(upload),
            Intent::Stored(texts) => self.take_stored(texts),
            Intent::NoOfflineCopy => self.report(notices::NO_OFFLINE_COPY),
            Intent::TabSwitched => self.reclaim_play(),
            Intent::Written(is_kept) => self.written(is_kept),

            Intent::Answered(reply) => self.take_reply(&reply),
            Intent::WorkFailed => self.work_failed(),
            Intent::Tick => self.advance_review(),
        }
    }

    fn accept_offer(&mut self) {
        match self.offer() {
            Some(Offer::Move) => self.hint(Asker::Offer),
            Some(Offer::ShowOdds | Offer::HideOdds) => self.toggle_odds(),
            Some(Offer::Ordinary(setup)) => {
                self.deal_fresh_of_kind(setup, Kind::Ordinary);
                self.effects.push(Effect::FocusCursor);
            }
            Some(Offer::Remember) => {
                self.remember(true);
                self.effects.push(Effect::FocusCursor);
            }
            None => {}
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.dialog_notice.clear();
    }

    /// Backing out of a question leads to the dialog that asked it.
    fn close_dialog(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Forget) => self.open_dialog(Dialog::Settings),
            Some(Dialog::ResetHistory) => self.open_dialog(Dialog::History),
            _ => {}
        }
    }

    /// Says something of the saved data: in the dialog if one is open, and else after the notice. Storage
    /// answers within the same press, whose own answer must not be cut off.
    fn report(&mut self, sentence: &str) {
        if self.dialog.is_none() {
            // The press that switches it on has no other answer.
            if self.memory == Memory::Starting {
                return self.announcer.notify(sentence);
            }
            append(&mut self.announcer.notice, sentence);
            return self.announcer.tell(sentence);
        }
        if !std::mem::replace(&mut self.has_reported, true) {
            self.dialog_notice.clear();
        }
        append(&mut self.dialog_notice, sentence);
    }

    fn touch_reader_mode(&mut self) {
        for switch in [Switch::AskBeforeOpening, Switch::Coordinates] {
            self.settings.set(Setting::Switch(switch, true));
        }
        self.announcer
            .notify("Each cell now asks what to do and names its place. Settings switches this off.");
    }

    /// When the page must next send [`Intent::Tick`]. An idle page has nothing to wait for.
    pub fn next_tick(&self) -> Option<Instant> {
        let now = self.world.now;
        let clock = self.session.clock;
        let second = clock.is_running().then(|| now + u64::from(1000 - clock.read(now) % 1000));
        let step = self.review().and_then(Review::due);
        [second, step, self.next_ghost_move(), self.errands.slow_at(), self.announcer.next_tick()]
            .into_iter()
            .flatten()
            .min()
    }
}
