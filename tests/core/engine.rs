use std::io::Write;
use std::process::{Command, Stdio};

use minesweeper::deal::Grade;
use serde_json::{Value, json};

use crate::assert_has;
use crate::support::*;

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args("run --quiet --offline --profile test --example engine --".split(' '));
    command.args(arguments.split_whitespace());
    command
}

/// The standard output, or on failure the standard error.
fn engine(arguments: &str, input: &str) -> Result<String, String> {
    let mut child = command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn lines(arguments: &str, input: &str) -> Vec<Value> {
    json_lines(&engine(arguments, input).unwrap())
}

#[test]
fn the_engine_deals_different_boards_and_measures_them() {
    let text = engine("deal 9x9/10 --no-guess --first 0,8 --count 3", "").unwrap();
    let boards = json_lines(&text);
    assert!(boards.len() == 3 && boards[0]["rows"] != boards[1]["rows"] && boards[0]["micros"].is_f64());
    assert_eq!((&boards[0]["first"], &boards[0]["no_guess"]), (&json!([0, 8]), &json!(true)));
    let layout = layout_of(&rows_in(&boards[1]));
    assert_eq!(
        lines("measure", &text)[1],
        json!({"id": 2, "bbbv": layout.bbbv(), "openings": layout.openings(), "grade": Grade::of(&layout, at(0, 8))})
    );
}

#[test]
fn the_engine_deals_boards_of_a_grade() {
    let text = engine("deal 9x9/10 --grade fiendish --first 4,4 --count 2", "").unwrap();
    assert_ne!(json_lines(&text)[0]["code"], json_lines(&text)[1]["code"]);
    assert_eq!(
        lines("measure", &text).iter().map(|line| &line["grade"]).collect::<Vec<_>>(),
        ["fiendish"; 2]
    );
    assert_eq!(lines("measure", r#"{"id": 1, "rows": ["*.."]}"#)[0].get("grade"), None);
    assert_has!(engine("deal 9x9/10 --grade mild --first 4,4 --count 1", "").unwrap_err(), "expected easy");
}

#[test]
fn the_engine_gives_probabilities() {
    let answer = &lines("probabilities", r#"{"id": "a", "mines": 1, "rows": [".1.."]}"#)[0];
    assert_eq!(answer["mine_probability"], json!([[0.5, null, 0.5, 0.0]]));
    assert_eq!((&answer["id"], &answer["exact"]), (&json!("a"), &json!(true)));
}

#[test]
fn the_engine_wins_every_no_guess_game() {
    assert_eq!(
        lines("play 16x16/40 --no-guess --first 3,3 --count 20", ""),
        [json!({"games": 20, "wins": 20})]
    );
}

#[test]
fn the_engine_names_the_line_that_is_wrong() {
    for (line, complaint) in [
        ("{", "line 3: not valid JSON"),
        (r#"{"mines": 1, "rows": ["1.", "."]}"#, "line 3: rows must be a rectangle"),
        (r#"{"rows": ["1."]}"#, "line 3: mines must be"),
        (r#"{"mines": 1, "rows": ["2."]}"#, "line 3: no layout fits"),
    ] {
        let input = format!("{}\n\n{line}\n", r#"{"mines": 1, "rows": ["1."]}"#);
        assert_has!(engine("probabilities", &input).unwrap_err(), complaint);
    }
}

#[test]
fn the_engine_explains_itself_and_refuses_bad_arguments() {
    assert_has!(engine("--help", "").unwrap(), "probabilities");
    for (arguments, complaint) in [
        ("", "--help"),
        ("deal 4x9/10", "Width must be"),
        ("play 9x9/10 --first 9,0", "not on the board"),
        ("deal 5x5/17 --no-guess", "no board that needs no guess"),
    ] {
        assert_has!(engine(arguments, "").unwrap_err(), complaint);
    }
}

#[test]
fn the_engine_reads_a_file_that_starts_with_a_byte_order_mark() {
    let file = concat!("\u{feff}", r#"{"rows": ["*.."]}"#, "\r\n");
    assert_eq!(lines("measure", file), [json!({"id": 1, "bbbv": 1, "openings": 1})]);
}

#[test]
fn the_engine_ends_quietly_when_its_reader_has_gone() {
    for arguments in ["--help", "deal 9x9/10"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
