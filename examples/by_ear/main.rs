//! Counts what the dailies take for two players who go only by what is announced.

mod keyboard;
mod phone;
mod tab;

use minesweeper::daily::Day;

const BOARDS: usize = 100;
const FIRST_DAY: u32 = 20_812;

/// A player wins a day's board with or without Brief speech, and gives their presses and the words that they heard.
type Player = fn(Day, bool) -> [usize; 2];

fn main() {
    println!("| Player | Speech | Median keys or gestures | Most | Median words |\n|---|---|---|---|---|");
    for (player, win) in [("Keyboard", keyboard::win as Player), ("Phone", phone::win)] {
        for (speech, is_brief) in [("Full", false), ("Brief", true)] {
            let games: Vec<_> = (FIRST_DAY..).take(BOARDS).map(|day| win(Day(day), is_brief)).collect();
            let [presses, words] = [0, 1].map(|figure| {
                let mut counts: Vec<usize> = games.iter().map(|game| game[figure]).collect();
                counts.sort_unstable();
                counts
            });
            let (median, most) = (presses[BOARDS / 2], presses[BOARDS - 1]);
            println!("| {player} | {speech} | {median} | {most} | {} |", words[BOARDS / 2]);
        }
    }
}
