//! Where racing meets opening, sharing and the tab's history entry. All of it comes with the later part.

use super::{Command, Model, displayed, displayed_file};
use crate::app::dialogs::Dialog;
use crate::app::displayed::Displayed;
use crate::app::id::Id;
use crate::app::journal::{BoardCode, Entry, GameRecord};
use crate::app::opening::Links;
use crate::app::output::FocusTarget;
use crate::app::play::Cause;
use crate::app::race::{self, Brought, Race, RaceIntent, Racing};
use crate::app::session::Session;
use crate::app::settings::SettingsIntent;
use crate::app::sharing::{self, ShareKind, SharingIntent};
use crate::app::tab_memory::TabMemory;
use crate::daily::Day;
use crate::link::{self, Chat, Link};

pub(super) fn context<'a>(model: &'a Model, session: &'a Session) -> race::Context<'a> {
    let Model { journal, settings, storage, environment, .. } = model;
    race::Context { session, journal, name: settings.name(), tab: storage.tab(), environment: *environment }
}

pub(super) fn route(model: &mut Model, intent: RaceIntent) {
    let session = model.play.session();
    match intent {
        RaceIntent::Paste(text) => model.with_opening(|opening, context| opening.paste(&text, context)),
        RaceIntent::Rematch => {
            let Some(group) = model.racing.of(session).map(|race| race.group().clone()) else { return };
            model.with_opening(|opening, context| {
                opening.rematch(group, context).focusing(FocusTarget::FocusCursor)
            });
        }
        RaceIntent::RaceFile => race_on(
            model,
            displayed_file(&model.overlay).and_then(|file| file.challenge(model.settings.name())),
        ),
        RaceIntent::Daily(day) => {
            let group = model.racing.table_for(day, context(model, session)).map(Ok);
            let link = Link { group, ..Link::new(day.board(), Some(day.first())) };
            model.with_opening(|opening, context| opening.open_link(link, context));
        }
        RaceIntent::ClaimName => model.with_racing(Racing::claim_name),
        RaceIntent::JoinTables => {
            model.dialogs.close();
            model.with_racing(Racing::join_table_in_question);
            model.emit_standing();
        }
        RaceIntent::Recall(text) => take_up(model, TabMemory::read(&text)),
    }
}

fn race_on(model: &mut Model, link: Option<Link>) {
    if let Some(link) = link {
        model.with_opening(|opening, context| {
            opening.open_link(link, context).focusing(FocusTarget::FocusCursor)
        });
    }
}

pub(super) fn join_links(model: &mut Model, links: Links) {
    let session = model.play.session();
    let chat = match links {
        Links::Plain => return,
        Links::Address(text) => link::parse(&text).map(Chat::from).unwrap_or_default(),
        Links::Read(chat) => *chat,
        Links::Rematch(before) => {
            let group = session.first().map(|first| Ok(before.followed_by(session.board(), first)));
            Link { group, ..BoardCode::of_game(session).link(None) }.into()
        }
    };
    // The sender's flags may have held back a flood that wins the board for everyone else.
    if !session.is_over() || session.has_moves() {
        let brought = Brought::by(&chat, session);
        model.with_racing(|racing, context| racing.join(brought, context));
    }
}

pub(super) fn recall(model: &mut Model, id: Id) {
    let race = |record: &GameRecord| Race::of_record(record, context(model, &record.session()?));
    model.racing.set(id, model.journal.game(id).and_then(race));
}

pub(super) fn share(model: &mut Model, intent: SharingIntent) {
    let sends_result = matches!(intent, SharingIntent::Copy(ShareKind::Result) | SharingIntent::Share);
    let is_own =
        matches!(model.displayed(), Displayed::Own(game, _) if game.id() == model.play.session().id());
    if sends_result
        && is_own
        && !name_result(model, Dialog::Name { is_copied: intent != SharingIntent::Share })
    {
        return;
    }
    let displayed = displayed(&model.overlay, &model.play, &model.racing);
    let (alone, race) = match displayed {
        Displayed::Own(game, None) if sends_result => (Race::of_own_result(context(model, game)), None),
        Displayed::Own(_, race) => (None, race),
        Displayed::File(_) => (None, None),
    };
    let is_remembered = model.storage.is_on() && Day::of(displayed.board()).is_some();
    let streak = is_remembered.then(|| model.journal.dailies(model.environment.today).streak);
    let (race, name) = (race.or(alone.as_ref()), model.settings.name());
    let output = model.sharing.update(intent, sharing::Context { displayed, race, name, streak });
    model.pass_on(output);
}

/// Sees that the player's result has a name, and says whether it may be sent. Where the player could be someone whom
/// the table knows, `question` is asked first, and only once.
fn name_result(model: &mut Model, question: Dialog) -> bool {
    model.with_racing(Racing::begin);
    let has_asked = model.dialogs.close_if(question);
    let ranking = model.racing.of(model.play.session()).map(Race::ranking);
    let Some(ranking) = ranking.filter(|ranking| ranking.is_unnamed()) else { return true };
    if !has_asked && (ranking.taken_name.is_some() || !ranking.free_names.is_empty()) {
        model.dialogs.open(question);
        return false;
    }
    let renamed = model.settings.update(SettingsIntent::SetName(ranking.spare_name().to_string()));
    model.emit([renamed]);
    true
}

pub(super) fn keep_in_tab(model: &mut Model) {
    let Model { journal, play, settings, storage, .. } = model;
    // Nothing that is kept changes in mid-game, and a press must stay quick.
    if play.session().clock().is_running() {
        return;
    }
    let memory = match storage.is_on() {
        true => TabMemory::default(),
        false => TabMemory::of(journal, play.session(), settings.name(), storage.tab()),
    };
    if memory != model.tab_memory {
        model.output.command(Command::KeepInTab(memory.to_text()));
        model.tab_memory = memory;
    }
}

/// Takes up what this tab knew before a reload.
fn take_up(model: &mut Model, TabMemory { name, games, on_board }: TabMemory) {
    if model.storage.is_on() || games.is_empty() {
        return;
    }
    for game in games {
        model.journal.add(Entry::Game(Box::new(GameRecord { holder: model.storage.tab(), ..game })));
    }
    model.settings.update(SettingsIntent::SetName(name.to_string()));
    model.follow_journal(true);

    // A board with no results in its address is not played only once, so nothing has brought its game back.
    let session = model.play.session();
    let is_wanted = |game: &GameRecord| session.is_blank() || game.board == BoardCode::of_game(session);
    let is_free = session.record().presses.is_empty() && !model.opening.is_waiting();
    let (id, is_linked) =
        (on_board.filter(|&id| is_free && model.journal.game(id).is_some_and(is_wanted)), session.is_linked);
    if let Some(mut game) = id.and_then(|id| model.recall_by_id(id)) {
        game.is_linked = is_linked;
        model.with_play(|play, context| play.replace(game, Cause::Reloaded, context));
    }
}
