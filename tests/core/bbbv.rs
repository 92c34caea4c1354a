use crate::support::*;

#[test]
fn bbbv_and_openings_match_the_reference_boards() {
    for item in json_lines(include_str!("../data/boards.jsonl")) {
        let layout = layout_of(&rows_in(&item));
        assert_eq!(layout.bbbv(), item["bbbv"], "{}", item["id"]);
        assert_eq!(layout.openings(), item["openings"], "{}", item["id"]);
    }
}
