//! Each language against the English, and the game in another language.

use std::collections::BTreeMap;
use std::fs;

use intl_pluralrules::{PluralRuleType, PluralRules};

use minesweeper::app::catalogue::FILES;
use minesweeper::app::language::Language;
use minesweeper::app::model::{Command, Intent};
use minesweeper::app::settings::{Setting, SettingsIntent};
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::text::words;
use minesweeper::app::{catalogue, keys};

use crate::assert_has;
use crate::fluent::{Catalogue, Choice, Form, locales};
use crate::support::*;

const CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// Each plural category of a language, with its whole numbers up to 200.
fn plural_forms(tag: &str) -> BTreeMap<String, Vec<u32>> {
    let mut known = PluralRules::get_locales(PluralRuleType::CARDINAL).into_iter();
    let language = known.find(|known| Some(&*known.to_string()) == tag.split('-').next()).unwrap();
    let (rules, mut forms) =
        (PluralRules::create(language, PluralRuleType::CARDINAL).unwrap(), BTreeMap::new());
    for number in 0..=200_u32 {
        let category = format!("{:?}", rules.select(number).unwrap()).to_lowercase();
        forms.entry(category).or_insert_with(Vec::new).push(number);
    }
    forms
}

fn is_plural(choice: &Choice) -> bool {
    choice.variants.iter().any(|(key, _)| CATEGORIES.contains(&key.as_str()))
}

fn plural_fault(choice: &Choice, forms: &BTreeMap<String, Vec<u32>>) -> Option<String> {
    let ((_, default_prints), others) = choice.variants.split_last()?;
    let keyed: Vec<_> = others.iter().filter(|(key, _)| CATEGORIES.contains(&key.as_str())).collect();
    if keyed.len() + 1 != forms.len() || keyed.iter().any(|(key, _)| !forms.contains_key(key)) {
        return Some(format!("needs the plural forms {:?}", forms.keys()));
    }
    let (key, _) = keyed.iter().find(|(key, prints)| *default_prints && !prints && forms[key].len() > 1)?;
    Some(format!("[{key}] is for several numbers, so it must print ${}", choice.variable))
}

fn form_faults(english: &Form, ours: &Form, forms: &BTreeMap<String, Vec<u32>>) -> Vec<String> {
    let mut faults: Vec<String> =
        ours.choices.iter().filter(|it| is_plural(it)).filter_map(|it| plural_fault(it, forms)).collect();
    faults
        .extend((ours.printed != english.printed).then(|| format!("must print just {:?}", english.printed)));
    for Choice { variable, variants } in &english.choices {
        let by_it = || ours.choices.iter().filter(|choice| choice.variable == *variable);
        for (key, _) in &variants[..variants.len() - 1] {
            let is_there = match CATEGORIES.contains(&key.as_str()) {
                true => forms.len() == 1 || by_it().any(is_plural),
                false => by_it().any(|choice| choice.variants.iter().any(|variant| variant.0 == *key)),
            };
            faults.extend((!is_there).then(|| format!("lacks [{key}] for ${variable}")));
        }
    }
    faults
}

/// The tags of an HTML text, but for those that only stress a word.
fn structure(html: &str) -> Vec<&str> {
    let tags = html.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    tags.filter(|tag| !matches!(tag.trim_start_matches('/'), "i" | "b")).collect()
}

fn faults(tag: &str, english: &Catalogue, english_help: &str) -> Result<Vec<String>, String> {
    let (ours, forms) = (Catalogue::read(tag)?, plural_forms(tag));
    let missing =
        english.0.keys().filter(|id| !ours.0.contains_key(*id)).map(|id| format!("{id} is missing"));
    let extra =
        ours.0.keys().filter(|id| !english.0.contains_key(*id)).map(|id| format!("{id} is not in English"));
    let mut faults: Vec<String> = missing.chain(extra).collect();
    for id in english.0.keys().filter(|id| ours.0.contains_key(*id)) {
        let mut of_form = form_faults(&english.whole(id), &ours.whole(id), &forms);
        let is_passed = id.ends_with(".shown") || ours.variables(id).is_subset(&english.variables(id));
        of_form.extend((!is_passed).then(|| "uses a variable that it is not given".into()));
        faults.extend(of_form.into_iter().map(|fault| format!("{id} {fault}")));
    }
    if tag != Language::ENGLISH.tag {
        let help = fs::read_to_string(locales().join(tag).join("help.html"))
            .map_err(|error| format!("help.html: {error}"))?;
        faults.extend(
            (structure(&help) != structure(english_help))
                .then(|| "help.html has other tags than the English".into()),
        );
    }
    Ok(faults)
}

#[test]
fn every_language_has_every_message_with_its_variables_and_its_own_plural_forms() {
    let (english, page) =
        (Catalogue::read("en").unwrap(), fs::read_to_string(locales().join("../index.html")).unwrap());
    let help = page.split_once("<section id=\"help\"").unwrap().1.split_once("</section>").unwrap().0;
    let mut found = Vec::new();
    for folder in fs::read_dir(locales()).unwrap() {
        let tag = folder.unwrap().file_name().into_string().unwrap();
        let faults = faults(&tag, &english, help).unwrap_or_else(|fault| vec![fault]);
        found.extend(faults.into_iter().map(|fault| format!("{tag}: {fault}")));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

fn language(tag: &str) -> Language {
    Language::choose(Some(tag), &[])
}

/// Each test has a thread, and so a catalogue, of its own.
pub fn speak(tag: &str) {
    let read = |name: &&str| fs::read_to_string(locales().join(tag).join(name)).unwrap();
    assert!(catalogue::translate(language(tag), &FILES.iter().map(read).collect::<String>()));
}

#[test]
fn the_choice_comes_first_and_then_the_browsers_list() {
    let choose = |chosen, list: &[&str]| {
        Language::choose(chosen, &list.iter().map(|&tag| tag.into()).collect::<Vec<_>>()).tag
    };
    assert_eq!(choose(None, &["de-AT", "en"]), "de");
    assert_eq!(choose(None, &["nl", "PT-pt", "fr"]), "pt-BR");
    assert_eq!(choose(None, &["zh-CN"]), "zh-Hans");
    for traditional in ["zh-TW", "zh-HK", "zh-Hant", "zh-Hant-CN"] {
        assert_eq!(choose(None, &[traditional, "zh", "en"]), "en");
    }
    assert_eq!(choose(None, &["zh-TW", "zh", "zh-CN", "en"]), "zh-Hans");
    assert_eq!(choose(None, &["zh-Hans-HK", "en"]), "zh-Hans");
    assert_eq!(choose(None, &["zh-TW", "nl"]), "zh-Hans", "no other language is named that the page has");
    assert_eq!(choose(None, &["en-GB", "de"]), "en");
    assert_eq!(choose(None, &["dev", ""]), "en");
    assert_eq!(choose(Some("ja"), &["de"]), "ja");
    assert_eq!(choose(Some("tlh"), &["ru"]), "ru");
    let mut player = Player::remembering(1);
    assert_eq!(
        player
            .send(SettingsIntent::Set(Setting::Language(Some(language("fr")))))
            .reload()
            .model()
            .settings
            .language(),
        Some("fr")
    );
}

#[test]
fn numbers_plurals_and_sentences_follow_the_language() {
    speak("de");
    assert_eq!(words::hundredths(4731), "47,31");
    speak("ru");
    let cells = |cells: u32| minesweeper::t!("cells", cells = cells).replace(&cells.to_string(), "");
    assert!(cells(1) == cells(21) && cells(2) == cells(34) && cells(5) == cells(11));
    assert!(cells(1) != cells(2) && cells(2) != cells(5));
    speak("ja");
    assert_eq!(words::sentences(["一", "二。", "三"].map(String::from)), "一。二。三");
    assert!(!catalogue::translate(language("de"), "<!doctype html>"));
}

#[test]
fn a_new_language_words_the_message_on_show_again() {
    let mut player = Player::visiting(SAMPLE);
    let english = player.hint().notice().board.clone();
    player.send(SettingsIntent::Set(Setting::Language(Some(language("es")))));
    speak("es");
    let spanish = player.send(Intent::Translated(language("es"))).notice().board.clone();
    assert_ne!(spanish, english);
    assert_eq!(spanish, Player::visiting(SAMPLE).hint().notice().board);
}

#[test]
fn a_chat_in_every_language_merges() {
    let mut chat = String::new();
    for (pace, Language { tag, .. }) in (1..).zip(Language::ALL) {
        speak(tag);
        let message =
            Player::seeded(pace).visit(SAMPLE).win_at_pace(pace * 100).name(tag).copy(ShareKind::Result);
        assert!(
            message.lines().last().unwrap().starts_with("https://example.org/mines/#r3b-00000002-"),
            "{message}"
        );
        // A one-line field drops the line ends, and Chinese puts no space before the next words.
        chat += &format!("{message}好的");
    }
    assert_eq!(
        Player::seeded(99).paste(&chat).table(),
        Language::ALL.iter().map(|it| it.tag).collect::<Vec<_>>()
    );
}

#[test]
fn a_language_that_failed_is_fetched_again_until_it_comes_and_the_page_keeps_its_own() {
    let (mut player, german) = (Player::new(), language("de"));
    let (choice, fetch) =
        (SettingsIntent::Set(Setting::Language(Some(german))), Command::FetchLanguage(german));
    assert!(player.send(choice.clone()).commands.contains(&fetch));
    assert_has!(player.send(Intent::Translated(Language::ENGLISH)).notice().board, "Deutsch failed to load");
    assert!(!player.open(CENTRE).commands.contains(&fetch));
    assert!(player.wait(1000).commands.contains(&fetch));
    assert_eq!(player.send(Intent::Translated(Language::ENGLISH)).events, []);
    assert!(!player.wait(1999).commands.contains(&fetch) && player.wait(1).commands.contains(&fetch));
    assert_eq!(player.send(Intent::Translated(german)).view().language, german);
    assert!(!player.send(choice).commands.contains(&fetch));
}

#[test]
fn every_language_lists_every_key_as_plain_text() {
    for Language { tag, .. } in Language::ALL {
        speak(tag);
        let list = keys::list_html(&Default::default());
        assert_eq!(
            structure(&list),
            structure(&format!(
                "{}{}</tbody>",
                &list[..list.find("<tbody>").unwrap() + 7],
                r#"<tr><th scope="row"></th><td></td></tr>"#.repeat(18)
            ))
        );
        assert!(list.contains(">F2<") && list.contains("+N<") && !list.contains("keys-"), "{list}");
    }
}
