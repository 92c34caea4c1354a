//! Real replays, which are other people's and so are not in the project. `docs/files.md` gives the command.

use std::fs;
use std::path::PathBuf;

use minesweeper::app::review::Control;

use crate::speed_figures::{analysed, assert_figures_of};
use crate::support::*;

#[test]
#[ignore = "needs a folder of replays in MINESWEEPER_REPLAYS"]
fn real_replays_give_the_expected_figures() {
    let folder = PathBuf::from(std::env::var_os("MINESWEEPER_REPLAYS").expect("MINESWEEPER_REPLAYS is set"));
    let expected = json_lines(&fs::read_to_string(folder.join("expected.jsonl")).unwrap());
    assert!(!expected.is_empty());
    for item in expected {
        let (name, mut player) = (item["file"].as_str().unwrap(), Player::new());
        let (file, format) = (fs::read(folder.join(name)).unwrap(), &name[name.len() - 3..]);
        println!("{name}");
        assert_figures_of(&file, format, player.open_file(&file));
        let game = player.model().displayed();
        let summary = game.summary().unwrap_or_else(|| panic!("{name}: {}", player.notice().tools));
        let (stats, number) = (summary.stats, |field: &str| item[field].as_u64().unwrap() as usize);
        let millis = (item["time"].as_f64().unwrap() * 1000.0).round() as u32;
        assert_eq!(game.opening().unwrap().1.to_rows(), rows_in(&item), "{name}");
        assert_eq!(
            (summary.millis, stats.bbbv, stats.bbbv_solved, summary.is_won),
            (millis, number("bbbv"), number("bbbv_solved"), item["completed"] == true),
            "{name}"
        );
        let measures = player.later_view().statistics.unwrap().measures().unwrap();
        let counts = [stats.left, stats.right, stats.chords, measures.zini];
        assert_eq!(counts, ["left", "right", "double", "zini"].map(number), "{name}");
        let saved = analysed(&player.review(Control::Save).downloaded(), "evf");
        assert!((saved.get_path() - measures.path_length.unwrap()).abs() < 1e-6, "{name}");

        let link = player.race_it().address.clone();
        let raced = link.and_then(|link| Some(Player::visiting(&link).ghost()?.score()));
        // A replay with no race time is not offered as a race.
        assert_eq!(raced, summary.score.filter(|score| score.race_millis > 0), "{name}");
    }
}
