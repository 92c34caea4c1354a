//! Tells the monkey test what the core makes of a game. It answers each line of JSON with one.
//!
//! In: `{"link": "f1b-…", "given": true, "moves": [["open", 40], ["flag", 3]]}`

use std::io::stdin;

use minesweeper::game::{Face, Move};
use minesweeper::record::Record;
use minesweeper::{deal, link};
use serde_json::{Value, json};

fn name(face: Face) -> String {
    match face {
        Face::Open(number) => number.to_string(),
        Face::WrongFlag => "wrong-flag".into(),
        other => format!("{other:?}").to_lowercase(),
    }
}

fn main() {
    for line in stdin().lines() {
        let asked: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let link = link::parse(asked["link"].as_str().unwrap()).unwrap();
        let layout = link.layout.or_else(|| Some(deal::layout(link.board, link.first?).unwrap()));
        let mut game =
            Record::new(link.board, link.first.filter(|_| asked["given"] == true)).start(layout.as_ref());
        let mut is_played = false;
        for press in asked["moves"].as_array().unwrap() {
            let cell = game.size().cell(press[1].as_u64().unwrap() as usize);
            let outcome = game.play(if press[0] == "flag" { Move::Flag(cell) } else { Move::Open(cell) });
            is_played |= !outcome.opened().is_empty();
        }
        is_played |= !game.state().is_over() && game.faces().contains(&Face::Flag);
        let is_safe =
            |index: &usize| layout.as_ref().is_none_or(|layout| !layout.is_mine(game.size().cell(*index)));
        let safe: Vec<usize> = (0..game.size().area())
            .filter(|&index| game.faces()[index] == Face::Hidden)
            .filter(is_safe)
            .collect();
        let faces: Vec<String> = game.faces().iter().copied().map(name).collect();
        let state = format!("{:?}", game.state()).to_lowercase();
        println!(
            "{}",
            json!({"faces": faces, "state": state, "minesLeft": game.mines_left(), "isPlayed": is_played, "safe": safe})
        );
    }
}
