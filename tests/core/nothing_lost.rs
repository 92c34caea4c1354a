//! Three devices with two tabs each: play, exports, imports, resets, reloads, failing writes and wrong clocks.

use std::collections::BTreeMap;

use fastrand::Rng;
use minesweeper::app::backup::{BackupEvent, ImportReport};
use minesweeper::app::id::Id;
use minesweeper::app::journal::{GameRecord, Status};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::game::State;

use crate::support::*;

/// Each listed game's ending, if it has one, its presses, and the date on which it ended or was abandoned.
type Games = BTreeMap<Id, (Option<Status>, usize, Option<i64>)>;

fn games(tab: &Player) -> Games {
    let listed = tab.model().journal.games().filter(|game| game.status != Status::Unplayed);
    let ending = |game: &GameRecord| game.is_finished().then_some(game.status);
    let date = |game: &GameRecord| (game.status != Status::UnderWay).then_some(game.at);
    listed.map(|game| (game.id, (ending(game), game.presses, date(game)))).collect()
}

fn play(tab: &mut Player, random: &mut Rng) {
    match (tab.wait(random.u64(..3000)).game().state(), random.usize(..8)) {
        (_, 0) => tab.send(PlayIntent::LastGame),
        (_, 1) => match random
            .choice(games(tab).into_iter().filter(|game| game.1.0.is_none()).collect::<Vec<_>>())
        {
            Some((id, _)) => tab.send(OpeningIntent::SavedGame(id)),
            None => tab.begin(),
        },
        (State::Playing, 2) => tab.lose(),
        (State::Playing, 3 | 4) => tab.open_safe(),
        (State::Playing, 5 | 6) => tab.win(),
        _ => tab.begin(),
    };
}

/// It checks that what the page says is what it did.
fn import(tab: &mut Player, file: &str) {
    let before = games(tab.catch_up());
    let report = tab.import(file).events.iter().find_map(|event| match event {
        Event::Backup(BackupEvent::Imported(report)) => Some(*report),
        _ => None,
    });
    let after = games(tab);
    let changed = before.iter().filter(|&(id, game)| after[id] != *game).count();
    let ImportReport { added, updated, .. } = report.unwrap_or_default();
    assert_eq!(after.len() - before.len(), added);
    assert_eq!(changed, updated);
    if report.is_some() {
        assert_eq!(games(tab.import(file)), after);
    }
}

#[test]
fn no_finished_game_disappears_but_by_its_devices_own_reset() {
    for seed in 0..12 {
        let random = &mut Rng::with_seed(seed);
        let mut devices = [0, 365 * DAY, 3 * DAY].map(|ahead| {
            let mut first = Player::remembering(random.u64(..));
            first.device().wall += ahead;
            [first.new_tab(), first]
        });
        // The finished games of each device, each with its ending where it was finished there.
        let mut kept: [BTreeMap<Id, Option<Status>>; 3] = Default::default();
        let mut files = vec![Player::new().export()];
        for step in 0..250 {
            let (here, which) = (random.usize(..3), random.usize(..2));
            let tab = &mut devices[here][which];
            tab.catch_up().device().is_full = random.usize(..8) == 0;
            let mut is_own_move = false;
            match random.usize(..30) {
                0 if !tab.device().is_full => {
                    tab.send(Intent::ResetHistory(BEGINNER));
                    kept[here].clear();
                }
                1..4 => files.push(tab.export()),
                4..8 => import(tab, random.choice(&files).unwrap()),
                8..11 => _ = tab.reload(),
                11 => tab.device().close_connections(),
                12 => (tab.date, tab.device().wall) = (CHRISTMAS - 9 * DAY, CHRISTMAS - 9 * DAY),
                _ => {
                    play(tab, random);
                    is_own_move = true;
                }
            }
            for (id, (ending, ..)) in games(tab).into_iter().filter(|game| game.1.0.is_some()) {
                kept[here].entry(id).or_insert(ending.filter(|_| is_own_move));
            }
            // A tab that could not save does so at the end of its next game.
            if std::mem::take(&mut tab.device().is_full) && tab.later_view().storage.fault.is_some() {
                assert_eq!(tab.win_in(100).later_view().storage.fault, None, "{seed} {step}");
            }
            let mut fresh = tab.new_tab();
            for tab in devices[here].iter_mut().chain([&mut fresh]) {
                let held = games(tab.catch_up());
                for (id, ending) in &kept[here] {
                    let found = held.get(id).and_then(|game| game.0);
                    assert!(
                        found.is_some() && ending.is_none_or(|it| Some(it) == found),
                        "{seed} {step} {id}"
                    );
                }
            }
        }
        let after_importing = |files: &[String]| {
            let mut device = Player::seeded(99);
            files.iter().for_each(|file| import(&mut device, file));
            games(&device)
        };
        let in_order = after_importing(&files);
        random.shuffle(&mut files);
        assert!(in_order.len() > 10 && after_importing(&files) == in_order, "{seed}");
    }
}
