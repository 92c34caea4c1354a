//! Links of versions 2 and 3 written from `docs/links.md`, and what must hold for any text given as a chat.
//! The fuzzer in `tests/fuzz` uses this file too.

use minesweeper::deal;
use minesweeper::group::Group;
use minesweeper::link::{self, Link};

/// Adds the check characters.
pub fn checked(text: &str) -> String {
    const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let values = text.chars().filter_map(|symbol| DIGITS.find(symbol.to_ascii_uppercase()));
    let check = values.fold(1, |h, value| (37 * h + value) % 1021);
    format!("{text}{}{}", &DIGITS[check / 32..][..1], &DIGITS[check % 32..][..1])
}

fn section(board_part: &str, body: &[u8]) -> String {
    let all = board_part.bytes().chain(body.iter().copied());
    let hash = all.fold(2_166_136_261_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
    let base32 = |shift: usize| b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[body.len() >> shift & 31] as char;
    let mut text = checked(&format!("-{}", String::from_iter([15, 10, 5, 0].map(base32))));
    let base62: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    for block in [&(hash ^ hash >> 24).to_be_bytes()[1..], body].concat().chunks(8) {
        let mut number = block.iter().fold(0, |number, &byte| number * 256 + u64::from(byte));
        let start = text.len();
        for _ in 0..[0, 2, 3, 5, 6, 7, 9, 10, 11][block.len()] {
            text.insert(start, base62[(number % 62) as usize]);
            number /= 62;
        }
    }
    text
}

/// A link to a Beginner board, with right lengths and checksums round any bytes.
pub fn sealed(table: &[u8], ghost: Option<&[u8]>) -> String {
    let board_part = checked(if ghost.is_some() { "r2b-00000002-018" } else { "t2b-00000002-018" });
    let sections: String = [table].into_iter().chain(ghost).map(|body| section(&board_part, body)).collect();
    board_part + &sections
}

/// A version 3 link that begins with `head`, with the right length and checksum round any bytes.
fn sealed_group(head: &str, body: &[u8]) -> String {
    let board_part = checked(head);
    let section = section(&board_part, body);
    let (length, digits) = section.split_at("-0000XX".len());
    let runs: Vec<_> = digits.as_bytes().chunks(200).map(String::from_utf8_lossy).collect();
    format!("{board_part}{length}{}", runs.join("-"))
}

/// A group that was read can be sent on, merged with itself, scored, shortened and carried into a rematch.
fn use_group(link: &Link, group: &Group) {
    assert_eq!(link::parse(&link::to_group(link, group, None)).unwrap().group.unwrap().as_ref(), Ok(group));
    let mut merged = group.clone();
    merged.merge(group);
    assert_eq!(&merged, group);
    while merged.shed(|_| false) {}
    assert!(merged.totals().is_empty());
    let (board, first) = deal::next_board(link.board, link.first.unwrap());
    let next = group.followed_by(board, first);
    let sent = link::parse(&link::to_group(&Link::new(board, Some(first)), &next, None)).unwrap();
    assert_eq!(sent.group.unwrap().unwrap().totals(), next.totals());
}

/// Takes the fuzzer's bytes as a chat, as a table's bits and as a ghost's.
pub fn try_input(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let found = link::read_chat(&text).unwrap_or_default().links;
    match link::parse(&text) {
        // A chat leaves out a damaged link where it has a whole copy.
        Ok(link) => {
            assert!(found.contains(&link) || link.is_damaged() && found.iter().any(|it| !it.is_damaged()))
        }
        Err(error) => assert!(found.is_empty() || error == link::LinkError::TooLong),
    }
    for link in &found {
        if let Some(Ok(group)) = &link.group {
            use_group(link, group);
        }
    }

    for head in ["t3b-00000002-0180", "t3p-DA1Y0MAC-02R0"] {
        let link = link::read_chat(&sealed_group(head, bytes)).unwrap().links.remove(0);
        match link.group.as_ref().unwrap() {
            Ok(group) => use_group(&link, group),
            Err(error) => assert_eq!(*error, link::TableError::Impossible),
        }
    }

    let link = link::read_chat(&sealed(bytes, Some(bytes))).unwrap().links.remove(0);
    assert!(matches!(link.group, Some(Ok(_) | Err(link::TableError::Impossible))));
    use_group(&link, &link.to_group(Some(&deal::layout(link.board, link.first.unwrap()).unwrap())).unwrap());
}
