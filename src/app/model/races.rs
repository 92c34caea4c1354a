//! Where racing meets opening and sharing. All of it comes with the later part.

use super::Model;
use crate::app::displayed::Displayed;
use crate::app::id::Id;
use crate::app::journal::BoardCode;
use crate::app::layers::{Dialog, LayerIntent, Tab};
use crate::app::opening::Links;
use crate::app::output::FocusTarget;
use crate::app::race::{self, Brought, Race, RaceEvent, RaceIntent, Racing};
use crate::app::session::Session;
use crate::app::settings::SettingsIntent;
use crate::app::sharing::{self, ShareKind, SharingIntent};
use crate::daily::Day;
use crate::group::Nickname;
use crate::link::{self, Chat, Link};

impl Model {
    pub(super) fn race_context<'a>(&'a self, session: &'a Session) -> race::Context<'a> {
        let Self { journal, settings, storage, environment, .. } = self;
        race::Context {
            session,
            journal,
            name: settings.name(),
            tab: storage.tab(),
            environment: *environment,
        }
    }

    pub(super) fn route_to_race(&mut self, intent: RaceIntent) {
        let session = self.play.session();
        match intent {
            RaceIntent::Paste(text) => self.with_opening(|opening, context| opening.paste(&text, context)),
            RaceIntent::Rematch => {
                let Some(group) = self.racing.of(session).map(|race| race.group().clone()) else { return };
                self.with_opening(|opening, context| {
                    opening.rematch(group, context).focusing(FocusTarget::FocusCursor)
                });
            }
            RaceIntent::RaceFile => {
                let challenge = self.displayed().file().and_then(|file| file.challenge(self.settings.name()));
                let Some(link) = challenge else { return };
                self.with_opening(|opening, context| {
                    opening.open_link(link, context).focusing(FocusTarget::FocusCursor)
                });
            }
            RaceIntent::Daily(day) => {
                let group = self.racing.of(session).and_then(|race| race.group().on_day(day)).map(Ok);
                let link = Link { group, ..Link::new(day.board(), Some(day.first())) };
                self.with_opening(|opening, context| opening.open_link(link, context));
            }
            RaceIntent::ClaimName => self.with_racing(Racing::claim_name),
            RaceIntent::AddTable(place) => {
                self.with_racing(|racing, context| racing.add_offered(place, context));
                self.emit([RaceEvent::ResultsJoined]);
            }
            RaceIntent::PlayedAs(name) => self.show_side_of(name),
            RaceIntent::PasteOwn(text) => self.paste_own_message(&text),
            RaceIntent::SendOthers(sends) => {
                self.with_racing(|racing, context| racing.send_others(sends, context))
            }
        }
    }

    fn show_side_of(&mut self, name: Nickname) {
        let renamed = self.settings.update(SettingsIntent::SetName(name.to_string()));
        self.emit([renamed]);
        self.with_racing(Racing::claim_name);
        self.update_layers(LayerIntent::Open(Dialog::Standings(Tab::Board)));
    }

    fn paste_own_message(&mut self, text: &str) {
        let session = self.play.session();
        let brought = Brought::by(&link::read_chat(text).unwrap_or_default(), session);
        let Some(race) = self.racing.of(session).filter(|_| brought.has_table()) else {
            return self.emit([RaceEvent::NoOwnResult]);
        };
        let sender = brought.sender(race.group());
        self.with_racing(|racing, context| racing.add_brought(brought, context));
        // Otherwise the names in it are now among those to choose from.
        if let Some(name) = sender {
            self.show_side_of(name);
        }
    }

    /// The game may have left the board while the later part was on its way.
    pub(super) fn join_links(&mut self, game: Id, links: Links) {
        let Some(session) = self.play.game(game).cloned().or_else(|| self.journal.game(game)?.session())
        else {
            return;
        };
        let session = &session;
        let chat = match links {
            Links::Plain => Chat::default(),
            Links::Address(text) => link::parse(&text).map(Chat::from).unwrap_or_default(),
            Links::Read(chat) => *chat,
            Links::Rematch(before) => {
                let group = session.first().map(|first| Ok(before.followed_by(session.board(), first)));
                Link { group, ..BoardCode::of_game(session).link(None) }.into()
            }
        };
        // A link's first cell may win the board alone, where flags kept it from doing so for the sender.
        if session.is_over() && !session.has_moves() {
            return;
        }
        let brought = Brought::by(&chat, session);
        if game == self.play.session().id() {
            return self.with_racing(|racing, context| racing.join(brought, context));
        }
        let mut racing = std::mem::take(&mut self.racing);
        racing.join(brought, self.race_context(session));
        let raced = racing.record(session, self.storage.tab());
        self.journal.amend(game, |record| (record.tables, record.replay) = (raced.tables, raced.replay));
        racing.retain(|game| self.play.holds(game));
        self.racing = racing;
    }

    pub(super) fn share(&mut self, intent: SharingIntent) {
        let sends_result = matches!(intent, SharingIntent::Copy(ShareKind::Result) | SharingIntent::Share);
        let is_own = self.displayed().own().is_some_and(|game| game.id() == self.play.session().id());
        if sends_result
            && is_own
            && !self.name_result(Dialog::Name { is_copied: intent != SharingIntent::Share })
        {
            return;
        }
        let displayed = Displayed::of(&self.layers, &self.play, &self.racing);
        let (alone, race) = match displayed {
            Displayed::Own(game, None) if sends_result => {
                (Race::of_own_result(self.race_context(game)), None)
            }
            Displayed::Own(game, Some(race)) if race.sends_only_own() => {
                (Some(race.only_own(self.race_context(game))), None)
            }
            Displayed::Own(_, race) => (None, race),
            Displayed::File(_) => (None, None),
        };
        let is_remembered = self.storage.is_on() && Day::of(displayed.board()).is_some();
        let streak = is_remembered.then(|| self.journal.dailies(self.environment.today).streak);
        let (race, name) = (race.or(alone.as_ref()), self.settings.name());
        let output = self.sharing.update(intent, sharing::Context { displayed, race, name, streak });
        self.pass_on(output);
    }

    /// Sees that the player's result has a name, and says whether it may be sent. Where the player could be someone whom
    /// the table knows, `question` is asked first, and only once.
    fn name_result(&mut self, question: Dialog) -> bool {
        self.with_racing(Racing::begin);
        let has_asked = self.layers.dialog() == Some(question);
        self.update_layers(LayerIntent::Close(question));
        let ranking = self.racing.of(self.play.session()).map(Race::ranking);
        let Some(ranking) = ranking.filter(|ranking| ranking.is_unnamed()) else { return true };
        if !has_asked && (ranking.taken_name.is_some() || !ranking.free_names.is_empty()) {
            self.update_layers(LayerIntent::Open(question));
            return false;
        }
        let renamed = self.settings.update(SettingsIntent::SetName(ranking.spare_name().to_string()));
        self.emit([renamed]);
        true
    }
}
