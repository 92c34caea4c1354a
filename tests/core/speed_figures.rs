//! The further figures of a game, against those of `ms_toollib`'s own analysis.

use fastrand::Rng;
use minesweeper::app::layers::ReviewIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::review::Control;
use minesweeper::app::statistics::{Measuring, StatisticsIntent};
use minesweeper::app::text::statistics;
use minesweeper::grid::Level;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, EvfVideo, MvfVideo, RmvVideo};

use crate::recordings::*;
use crate::support::*;

pub fn analysed(file: &[u8], format: &str) -> BaseVideo<Vec<Vec<i32>>> {
    macro_rules! parsed {
        ($video:ident) => {{
            let mut video = $video::new(file.to_vec(), "");
            video.parse().unwrap();
            video.data
        }};
    }
    let mut video = match format {
        "avf" => parsed!(AvfVideo),
        "rmv" => parsed!(RmvVideo),
        "mvf" => parsed!(MvfVideo),
        _ => parsed!(EvfVideo),
    };
    video.analyse();
    video.set_current_time(f64::MAX);
    video
}

/// Asserts that the figures on show are those that `ms_toollib` finds in `file`.
pub fn assert_figures_of(file: &[u8], format: &str, player: &Player) {
    let (theirs, ours) = (analysed(file, format), player.later_view().statistics.unwrap());
    let (measures, board) = (ours.measures().unwrap(), &theirs.static_params);
    assert_eq!(
        [measures.zini, measures.openings, measures.islands, ours.summary.clicks()],
        [board.zini, board.op, board.isl, theirs.get_cl()]
    );
    let is_ranked = theirs.get_stnb().unwrap() > 0.0;
    let pairs = [
        ("throughput", ours.throughput(), theirs.get_thrp().unwrap()),
        ("correctness", ours.correctness(), theirs.get_corr().unwrap()),
        ("RQP", ours.rqp(), theirs.get_rqp().unwrap()),
        ("STNB", if is_ranked { ours.stnb() } else { Some(0.0) }, theirs.get_stnb().unwrap()),
        ("clicks a second", ours.clicks_a_second(), theirs.get_cl_s()),
        ("path", measures.path_length.or(Some(theirs.get_path())), theirs.get_path()),
    ];
    for (name, ours, theirs) in pairs {
        let is_equal = ours.map_or(!theirs.is_finite(), |ours| (ours - theirs).abs() < 1e-6);
        assert!(is_equal, "{name} is {ours:?} here, and {theirs} there");
    }
    assert!((ours.summary.efficiency() as f64 - 100.0 * theirs.get_ioe().unwrap()).abs() < 0.501);
}

pub fn shown(player: &Player, name: &str) -> Option<String> {
    let figures = statistics::figures(player.later_view().statistics?);
    figures.into_iter().find(|figure| figure.name == name).map(|figure| figure.value)
}

#[test]
fn a_files_clicks_are_counted_as_the_file_counts_them() {
    // A chord on a hidden cell and a click on a number do nothing there, and are no presses here.
    let idle = Recording::on(&layout_of(&ROWS)).click(5, 4).with("lc rc rr lr", 0, 0).with("rc rr", 1, 0);
    let recording = idle.click(2, 0).finish();
    for (kind, format) in KINDS.into_iter().zip(["avf", "rmv", "rmv", "evf", "mvf"]) {
        let (file, mut player) = (recording.write(kind), Player::new());
        assert_figures_of(&file, format, player.open_file(&file));
        assert_eq!(shown(&player, "Presses").unwrap(), "7: 5 left, 1 right, 1 chord, 2 wasted");
        assert_eq!(shown(&player, "Correctness").unwrap(), "0.71");
        // MVF keeps no events, so every change of place is read as a movement.
        assert_eq!(
            (shown(&player, "STNB"), shown(&player, "Path length").is_some()),
            (None, format == "mvf")
        );
    }
}

#[test]
fn the_players_own_game_has_the_figures_of_its_saved_replay() {
    let mut random = Rng::with_seed(3);
    for seed in 0..12 {
        let mut player = Player::seeded(seed);
        player.level(Level::ALL[seed as usize % 3]).open(CENTRE).wait(900).play_anyhow(&mut random);
        let file = player.send(ReviewIntent::Start).review(Control::Save).downloaded();
        assert_figures_of(&file, "evf", player.send(StatisticsIntent::Measure));
    }
}

#[test]
fn beginner_has_the_stnb_of_the_ranking_programs_beginner() {
    let mut player = Player::new();
    let bbbv = player.win_in(10_000).session().summary().unwrap().stats.bbbv as f64;
    assert_eq!(shown(&player, "STNB").unwrap(), format!("{:.1}", 36.0 * bbbv / 50.119));
    assert_eq!(shown(&player, "RQP").unwrap(), format!("{:.1}", 100.0 / bbbv));
}

#[test]
fn the_reader_is_asked_only_on_request_and_again_after_a_failure() {
    let mut player = Player::new();
    let measuring = |player: &mut Player| player.later_view().statistics.unwrap().measuring;
    assert_eq!(
        (measuring(player.win_in(1000)), shown(&player, "ZiNi")),
        (Measuring::Awaited, Some("–".into()))
    );
    player.send(StatisticsIntent::Measure);
    assert_eq!(measuring(player.send(StatisticsIntent::Measured(None))), Measuring::Failed);
    assert!(matches!(measuring(player.send(StatisticsIntent::Measure)), Measuring::Done(_)));
    assert_eq!(player.send(StatisticsIntent::Measure).commands, []);
    assert_eq!(measuring(player.win_in(1000)), Measuring::Awaited, "the next game has figures of its own");
    assert!(matches!(measuring(player.send(PlayIntent::LastGame)), Measuring::Done(_)));
}
