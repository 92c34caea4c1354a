//! Groups play a match and a week through a chat. The tables must be those that follow straight from the games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::{LONGEST_MESSAGE, ShareKind};
use minesweeper::daily::Day;
use minesweeper::group::Group;
use minesweeper::link;
use minesweeper::record::Score;

use crate::friends::*;
use crate::support::*;

const NAMES: [&str; 8] = ["Ann", "Bo", "Cy", "Di", "Эдуард", "Fumi 富美", "Gus", "Hal"];
const HOUR: i64 = DAY / 24;

#[derive(Clone, Debug, PartialEq)]
struct Played {
    round: usize,
    name: String,
    score: Score,
}

/// The totals by the rules as the help gives them, with none of the library's code.
fn totals_of(games: &[Played], is_week: bool) -> BTreeMap<String, u16> {
    let rank =
        |game: &Played| (Reverse(game.score.opened), u32::from(game.score.won) * game.score.race_millis / 10);
    let mut totals = BTreeMap::new();
    for game in games {
        let others: Vec<_> =
            games.iter().filter(|other| other.round == game.round && *other != game).collect();
        let lower = others.iter().filter(|other| rank(other) > rank(game)).count() as u16;
        let leads = !others.is_empty() && others.iter().all(|other| rank(other) >= rank(game));
        let points = if is_week { u16::from(game.score.won) + lower } else { leads.into() };
        *totals.entry(game.name.clone()).or_default() += points;
    }
    totals
}

fn totals_in(group: &Group) -> BTreeMap<String, u16> {
    group.totals().into_iter().map(|total| (total.name.to_string(), total.sum)).collect()
}

struct Chat {
    random: Rng,
    phones: Vec<Player>,
    messages: Vec<String>,
    games: Vec<Played>,
}

impl Chat {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let phone = |person: u64| {
            let seed = seed * 100 + person;
            let mut phone = if random.bool() { Player::remembering(seed) } else { Player::seeded(seed) };
            phone.time_zone = [-8, 0, 13][person as usize % 3];
            phone
        };
        let phones = (0..3 + seed % 6).map(phone).collect();
        Self { random, phones, messages: Vec::new(), games: Vec::new() }
    }

    /// One of the last few, so that replies cross.
    fn recent_message(&mut self) -> Option<String> {
        self.messages.iter().rev().take(1 + self.random.usize(..4)).next_back().cloned()
    }

    fn has_played(&self, person: usize, round: usize) -> bool {
        self.games.iter().any(|game| game.name == NAMES[person] && game.round == round)
    }

    fn play(&mut self, person: usize, round: usize, mut tab: Player) {
        if self.random.bool() {
            tab.send(RaceIntent::AddTable(0));
        }
        if self.random.u8(..3) == 0 {
            tab.lose();
        } else {
            tab.win_at_pace(100 * self.random.u64(1..6));
        }
        let score = tab.session().score().unwrap();
        self.games.push(Played { round, name: NAMES[person].into(), score });
        if self.random.u8(..4) == 0 {
            tab.reload();
        }
        self.messages.push(tab.name(NAMES[person]).copy(ShareKind::Result));
    }

    fn check(mut self, is_week: bool) {
        for message in &self.messages {
            assert!(message.encode_utf16().count() <= LONGEST_MESSAGE);
            let group = link::parse(message).unwrap().to_group(None).unwrap();
            let held = group.entries().map(|(round, it)| Played {
                round,
                name: it.name.to_string(),
                score: it.score,
            });
            let held: Vec<_> = held.collect();
            assert!(held.iter().all(|game| self.games.contains(game)), "{held:?}");
            assert_eq!(totals_in(&group), totals_of(&held, is_week));
        }
        for _ in 0..2 {
            let mut reader = Player::new().on_weekday(6).new_tab();
            reader.paste(&self.messages.join("\nnice!\n"));
            assert_eq!(totals_in(reader.race().unwrap().group()), totals_of(&self.games, is_week));
            self.random.shuffle(&mut self.messages);
        }
    }
}

#[test]
fn a_match_has_the_score_that_its_games_give() {
    for seed in 0..18 {
        let mut chat = Chat::new(seed);
        let starter = chat.phones[0].tap_link(SAMPLE);
        chat.play(0, 0, starter);
        for _ in 0..chat.phones.len() * 6 {
            let (person, message) = (chat.random.usize(..chat.phones.len()), chat.recent_message().unwrap());
            let mut tab = chat.phones[person].tap_link(&message);
            let first = tab.race().unwrap().group().in_play();
            let Some(round) = (first..7).find(|&round| !chat.has_played(person, round)) else { continue };
            (first..round).for_each(|_| _ = tab.send(RaceIntent::Rematch));
            chat.play(person, round, tab);
        }
        chat.check(false);
    }
}

#[test]
fn a_week_has_the_points_that_its_games_give() {
    for seed in 0..6 {
        let mut chat = Chat::new(seed);
        for now in (MONDAY - DAY..MONDAY + 7 * DAY).step_by(5 * HOUR as usize) {
            for person in 0..chat.phones.len() {
                let today = Day::at(now + chat.phones[person].time_zone * HOUR).0;
                let round = today.checked_sub(Day::at(MONDAY).0).map(|days| days as usize);
                let Some(round) = round.filter(|&round| round < 7 && !chat.has_played(person, round)) else {
                    continue;
                };
                if chat.random.u8(..4) == 0 {
                    let message = chat.recent_message();
                    chat.phones[person].device().wall = now;
                    let tab = chat.phones[person].open_daily(message.as_deref());
                    chat.play(person, round, tab);
                }
            }
        }
        chat.check(true);
    }
}

#[test]
fn no_message_names_anyone_whom_its_sender_did_not_open_paste_or_add() {
    let (mut added, mut offers_left) = (0, 0);
    for seed in 0..8 {
        let Chat { mut random, mut phones, .. } = Chat::new(seed * 6 + 5);
        let mut chats: [Vec<String>; 2] = Default::default();
        for step in 0..70 {
            // The first three people are in both chats.
            let person = random.usize(..phones.len());
            let chat = &mut chats[if person < 3 { random.usize(..2) } else { person % 2 }];
            let source =
                chat.iter().rev().take(1 + random.usize(..3)).next_back().filter(|_| random.usize(..4) > 0);
            let mut allowed: BTreeSet<String> = source.iter().flat_map(|message| names_in(message)).collect();
            allowed.insert(NAMES[person].into());
            let phone = phones[person].on_weekday(step / 14);
            let mut tab =
                if random.bool() { phone.tap_link(source.map_or(SAMPLE, |it| it)) } else { phone.new_tab() };
            match source {
                Some(message) if tab.address.as_deref().is_none_or(|address| !message.ends_with(address)) => {
                    tab.paste(message)
                }
                Some(_) => &mut tab,
                None => tab.send(PlayIntent::NewGame),
            };
            tab.name(NAMES[person]).send(OpeningIntent::Daily);
            match tab.offers().first() {
                Some(_) if random.usize(..4) == 0 => {
                    allowed.extend(tab.standing().ranking.offers[0].iter().map(ToString::to_string));
                    tab.send(RaceIntent::AddTable(0));
                    added += 1;
                }
                Some(_) => offers_left += 1,
                None => {}
            }
            if !tab.session().is_over() {
                tab.wait(random.u64(..5000)).open_safe().wait(random.u64(..5000)).lose();
            }
            if random.usize(..4) == 0 {
                tab.wait(500).reload();
            }
            let message = tab.send(RaceIntent::ClaimName).copy(ShareKind::Result);
            let names = names_in(&message);
            assert!(names.iter().all(|name| allowed.contains(name)), "{seed} {step}: {names:?} {allowed:?}");
            chat.push(message);
        }
    }
    assert!(added > 10 && offers_left > 30, "{added} {offers_left}");
}
