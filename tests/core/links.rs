use fastrand::Rng;
use minesweeper::app::model::{Command, Event, Intent, Model};
use minesweeper::app::opening::{OpeningEvent, OpeningIntent};
use minesweeper::app::output::FocusTarget;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::{LinkContents, ShareKind, SharingCommand, SharingEvent, SharingIntent};
use minesweeper::app::translation::Translation;
use minesweeper::game::State;
use minesweeper::grid::{Level, Setup, SetupError};
use minesweeper::link::{self, LinkError};

use crate::support::*;
use crate::{assert_event, assert_has};

/// Adds the check characters, as `docs/links.md` gives them.
fn checked(text: &str) -> String {
    const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let check = text
        .to_uppercase()
        .chars()
        .filter_map(|it| DIGITS.find(it))
        .fold(1, |h, value| (37 * h + value) % 1021);
    format!("{text}{}{}", &DIGITS[check / 32..][..1], &DIGITS[check % 32..][..1])
}

#[test]
fn a_link_survives_the_round_trip() {
    let mut random = Rng::with_seed(4);
    for _ in 0..2000 {
        let (board, first) = any_board(&mut random);
        let first = random.bool().then_some(first);
        let link = link::parse(&link::to_board(board, first)).unwrap();
        assert_eq!((link.board, link.first), (board, first));
    }
}

#[test]
fn no_prefix_and_no_one_character_change_gives_another_board() {
    let mut random = Rng::with_seed(5);
    for _ in 0..100 {
        let (board, first) = any_board(&mut random);
        let text = link::to_board(board, random.bool().then_some(first));
        let original = link::parse(&text);
        for place in 0..text.len() {
            assert!(link::parse(&text[..place]).is_err(), "{}", &text[..place]);
            let (head, tail) = (&text[..place], &text[place + 1..]);
            let changes = (' '..='~').chain(['é']).map(|symbol| format!("{head}{symbol}{tail}"));
            for changed in changes.chain([format!("{head}{tail}")]) {
                let read = link::parse(&changed);
                assert!(read.is_err() || read == original, "{text} became {changed}");
            }
        }
    }
}

#[test]
fn a_link_survives_what_chats_and_people_do_to_it() {
    let code = checked("f1e-K7Q2M9XD-06S");
    let url = format!("https://example.org/a/b/#{code}");
    let original = link::parse(&code);
    assert_eq!(original.clone().unwrap().first, Some(at(7, 7)));
    for text in [
        format!("{url}."),
        format!("({url})!"),
        format!("<{url}>"),
        format!("“{code}”"),
        format!("{url}?utm_source=chat&fbclid=1"),
        format!("{url}&utm_medium=x#more"),
        format!("https://example.org/?gclid=%zz#{code}%29"),
        format!("https%3A%2F%2Fexample.org%2F%23{}", code.replace('-', "%252D")),
        format!("  {}\r\n {} \n", &url[..35], &url[35..]),
        format!("{}\u{200b}{}", &url[..35], &url[35..]),
        format!("I am #1 at this: {url} try it"),
        url.to_uppercase(),
        url.to_lowercase(),
        code.replace('0', "O"),
    ] {
        assert_eq!(link::parse(&text), original, "{text}");
    }
}

#[test]
fn a_bad_link_names_its_cause_and_leaves_the_game_alone() {
    let good = checked("f1e-K7Q2M9XD-06S");
    for (text, error, cause) in [
        (good[..12].to_string(), LinkError::CutShort, "cut short"),
        (good.replace('K', "M"), LinkError::Check, "check"),
        (good.replace('K', "*"), LinkError::WrongCharacter, "character"),
        (format!("{good}A"), LinkError::ExtraCharacters, "extra"),
        (good.replace("f1", "f*"), LinkError::WrongCharacter, "character"),
        ("<b>hello</b>".into(), LinkError::NotABoard, "no board"),
        ("https://example.org/".into(), LinkError::NotABoard, "no board"),
        (checked("b1c-1K0505-K7Q2M9XD-"), LinkError::Setup(SetupError::Width), "size"),
        (checked("b1c-050405-K7Q2M9XD-"), LinkError::Setup(SetupError::Height), "size"),
        (checked("b1c-05050S-K7Q2M9XD-"), LinkError::Setup(SetupError::Mines { most: 24 }), "mine count"),
        (checked("f1b-K7Q2M9XD-02H"), LinkError::FirstCell, "first cell"),
        (good.clone() + &" ".repeat(70_000), LinkError::TooLong, "64 kB"),
        (checked("f2e-K7Q2M9XD-06S"), LinkError::Newer(2), "newer release"),
    ] {
        assert_eq!(link::parse(&text), Err(error));
        let mut player = Player::under_way();
        let before = player.game().clone();
        assert_event!(player.wait(2000).visit(&text), Event::Opening(OpeningEvent::LinkRefused { error: told, .. }) if *told == error);
        player.wait(1000);
        let is_ours = !matches!(error, LinkError::NotABoard | LinkError::TooLong);
        assert_eq!(player.notice().board.contains("damaged"), is_ours);
        assert_has!(player.spoken(), cause);
        assert_eq!((player.game(), player.clock(), player.has_last_game()), (&before, Some(3000), false));
    }
}

#[test]
fn a_link_copied_before_the_first_cell_carries_only_the_code() {
    let mut sender = Player::new();
    let link = sender.copy(ShareKind::Link);
    assert_event!(sender, Event::Sharing(SharingEvent::Copied { share, .. }) if share.contents == LinkContents::OtherMines);
    let mut friend = Player::new();
    friend.level(Level::Expert).visit(&link);
    assert_eq!((friend.game().state(), friend.board()), (State::Ready, sender.board()));
    assert_eq!(friend.open(at(0, 8)).game(), sender.open(at(0, 8)).game());
}

#[test]
fn a_link_copied_after_the_first_cell_opens_the_full_flood() {
    let mut sender = Player::new();
    let link = sender.flag(at(4, 5)).open(CENTRE).copy(ShareKind::Link);
    assert_eq!(sender.spoken(), "Link copied. The link gives exactly this board.");
    let mut friend = Player::new();
    friend.visit(&link);
    assert_eq!(friend.game(), Player::under_way().game());
    assert!(friend.cursor() == CENTRE && friend.commands.contains(&Command::Focus(FocusTarget::ShowBoard)));
    assert_has!(
        friend.spoken(),
        format!("Beginner. {} cells open from row 5, column 5", friend.game().opened())
    );
}

#[test]
fn opening_a_link_can_win() {
    let player = Player::on(board(Setup::new(5, 5, 24).unwrap(), 1), at(2, 2));
    assert_eq!(player.game().state(), State::Won);
    assert_event!(player, Event::Play(PlayEvent::Won { .. }));
}

#[test]
fn a_result_says_how_it_went_and_ends_with_the_link_on_its_own_line() {
    type Ending = fn(&mut Player) -> &mut Player;
    let endings: [(Ending, &str); 3] =
        [(Player::win, "won in 1.50 s"), (Player::lose, "lost at"), (|player| player, "under way")];
    for (end, words) in endings {
        let mut player = Player::under_way();
        let result = end(player.open_safe().wait(1500)).copy(ShareKind::Result);
        let (text, address) = result.rsplit_once('\n').unwrap();
        assert_has!(text, format!("Beginner: {words}"));
        assert!(address.starts_with("https://example.org/mines/#") && !text.contains("row"));
        assert_eq!(link::parse(&result).unwrap().board, player.board());
    }
}

#[test]
fn only_a_loopback_address_warns_that_the_link_stays_here() {
    for (host, warns) in [
        ("127.0.0.1:8080", true),
        ("localhost", true),
        ("[::1]:80", true),
        ("127.example.org", false),
        ("10.0.0.2", false),
    ] {
        let environment = Player::new().environment();
        let mut model = Model::new(format!("http://{host}/"), Translation::default(), environment);
        model.complete();
        let output = model.apply(SharingIntent::Copy(ShareKind::Link).into(), environment);
        assert!(
            matches!(&output.commands[..], [Command::Sharing(SharingCommand::Copy(share))] if share.is_local == warns),
            "{host}"
        );
    }
}

#[test]
fn the_address_keeps_its_link_until_the_player_leaves_the_board() {
    for (intent, leaves) in
        [(PlayIntent::Clear, false), (PlayIntent::NewGame, true), (PlayIntent::Sample, true)]
    {
        let mut player = Player::on(board(Level::Beginner.setup(), 3), CENTRE);
        assert_eq!(player.send(intent).address.is_none(), leaves);
    }
}

#[test]
fn a_board_from_the_code_field_or_daily_stays_in_the_address_and_survives_a_reload() {
    for intent in [Intent::Race(RaceIntent::Paste(SAMPLE.into())), OpeningIntent::Daily.into()] {
        let mut player = Player::under_way();
        let (code, game) = (player.send(intent).session().code(), player.game().clone());
        assert_eq!(player.address, Some(code.clone()));
        assert_eq!(player.reload().game(), &game);
        assert_eq!(player.open_safe().send(PlayIntent::NewGame).address, None);
        assert_eq!(player.send(PlayIntent::LastGame).address, Some(code));
    }
}

#[test]
fn a_refused_code_is_reported_beside_the_field() {
    let mut player = Player::new();
    player.send(RaceIntent::Paste("f1b".into()));
    assert_event!(player, Event::Opening(OpeningEvent::LinkRefused { is_from_field: true, .. }));
    assert!(!player.notice().tools.is_empty() && player.commands.is_empty());
}

#[test]
fn copying_during_a_replay_from_history_gives_the_board_on_show() {
    let mut player = Player::new();
    let (id, code) = (player.win_in(1000).session().id(), player.session().code());
    player.level(Level::Expert).open(CENTRE).send(OpeningIntent::SavedGame(id));
    assert!(player.copy(ShareKind::Link).ends_with(&code));
}

#[test]
fn the_notice_of_a_cut_link_goes_when_the_player_goes_back() {
    let result = Player::visiting(SAMPLE).win().result_link();
    for cut in [&SAMPLE[..12], &result[..result.len() - 9]] {
        let mut player = Player::under_way();
        assert_has!(player.visit(cut).notice().board, "damaged");
        let view = player.send(OpeningIntent::LeaveLink).wait(5000).view();
        assert!(!view.notice.board.contains("damaged") && !view.spoken.contains("damaged"), "{view:?}");
    }
}
