//! Which replays a long journal keeps.

use minesweeper::app::id::Id;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::storage::StorageIntent;
use minesweeper::grid::Level;

use crate::support::*;

#[test]
fn replays_stay_for_the_latest_thousand_the_best_ten_and_the_dailies() {
    let mut player = Player::seeded(2);
    let daily = player.send(OpeningIntent::Daily).lose().session().id();
    let under_way = player.level(Level::Beginner).open(CENTRE).session().id();
    let earlier = player.export();
    let mut player = Player::seeded(3);
    let wins: Vec<Id> = (1..=12).map(|seconds| player.win_in(seconds * 1000).session().id()).collect();
    let losses: Vec<Id> = (0..1001).map(|_| player.begin().lose().session().id()).collect();
    let kept = |player: &Player, id| player.model().journal.game(id).unwrap().replay.is_some();
    let counts = player.counts();

    player.send(StorageIntent::Remember).import(&earlier).reload();
    assert_eq!(
        wins.iter().map(|&id| kept(&player, id)).collect::<Vec<_>>(),
        [[true; 10].as_slice(), &[false; 2]].concat()
    );
    assert!(!kept(&player, losses[0]) && losses[1..].iter().all(|&id| kept(&player, id)));
    assert!(kept(&player, daily) && kept(&player, under_way));
    assert_eq!(player.counts(), counts);
    assert!(player.device().database.entries[&format!("game:{}", wins[11])].contains("\"replay\":null"));
}
