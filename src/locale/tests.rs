use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

const EXTRA_LETTERS_PER_CHAR: f32 = 0.4;

/// Makes the text of `Language::LONG`.
pub fn lengthen(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    let mut letters_owed = 0.5;
    for letter in text.chars() {
        longer.push(letter);
        letters_owed += EXTRA_LETTERS_PER_CHAR;
        if letter.is_alphabetic() && letters_owed >= 1.0 {
            longer.push('ä');
            letters_owed -= 1.0;
        }
    }
    longer.into()
}

/// The id of each message, with the names of its arguments.
fn arguments_in(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
        }
        let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        messages.entry(id).or_default().extend(names);
    }
    messages
}

fn built_in_names() -> BTreeSet<String> {
    let files = crate::level::built_in_files().filter_map(|(_, bytes)| str::from_utf8(bytes).ok());
    let names = files.flat_map(str::lines).filter_map(|line| line.strip_prefix("name,")?.split(',').next());
    names.map(String::from).collect()
}

/// All the code under `path` that is not a test.
fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

#[test]
fn every_id_in_the_code_has_a_message_and_every_message_is_used() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).replace("include_str!", "");
    let ids = BTreeSet::from_iter(arguments_in(Language::ENGLISH).into_keys());
    for call in code.split("tr!(\"").skip(1) {
        let id = call.split('"').next().unwrap();
        assert!(ids.contains(id), "{id} has no message");
    }
    let is_used = |id: &str| {
        if id.starts_with("level-name-") {
            return built_in_names().contains(&tr!(id.to_owned()).to_string());
        }
        let mut prefixes = id.match_indices('-').map(|(end, _)| &id[..end]).chain([id]);
        prefixes.any(|prefix| code.contains(&format!("\"{prefix}\"")) || code.contains(&format!("\"{prefix}-{{")))
    };
    assert_eq!(Vec::from_iter(ids.into_iter().filter(|id| !is_used(id))), [""; 0]);
}

#[test]
fn numbers_have_separators_and_nouns_have_plurals() {
    assert_eq!(Message::number(1_234_567_u32).text(), "1,234,567");
    assert_eq!(Message::number(2.0).text(), "2.0");
    let streaks = [1_u32, 2].map(|count| tr!("streak", count = count).to_string());
    assert!(streaks[0].contains("1 day") && !streaks[0].contains("days") && streaks[1].contains("2 days"));
}

#[test]
fn text_from_outside_stays_text() {
    let shown = |name: &str| tr!("number", number = name).text();
    assert_eq!(shown("{ $number }"), "{ $number }");
    assert!(!shown("a\u{1b}[2J\u{202e}b").contains(['\u{1b}', '\u{202e}']));
    assert!(shown(&"W".repeat(100_000)).chars().count() <= MOST_CHARS + 1);
}

#[test]
fn the_made_up_language_is_40_percent_longer() {
    let message = tr!("how-to-raise");
    let usual = message.text().chars().count();
    Language::LONG.make_current();
    assert!(message.text().chars().count() * 100 >= usual * 139, "{}", message.text());
    assert_eq!(message.to_string().chars().count(), usual);
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = arguments_in(Language::ENGLISH);
    assert!(Language::all().len() >= 9);
    for language in Language::all() {
        let own = arguments_in(language);
        let wrong = Vec::from_iter(english.keys().chain(own.keys()).filter(|&id| own.get(id) != english.get(id)));
        assert!(wrong.is_empty(), "{language:?}: {wrong:?}");
        assert_eq!(language.say(&Message::number(1000_u32)).chars().count(), 5, "{language:?}");
        assert_eq!(language.say(&tr!("language-number")).chars().count(), 7, "{language:?}");
    }
}

#[test]
fn every_level_of_the_game_has_a_translated_name_and_a_players_own_is_left_alone() {
    let japanese = Language::named("ja").unwrap();
    for name in built_in_names() {
        assert_ne!(japanese.say(&Message::level_name(&name)), name);
    }
    assert_eq!(japanese.say(&Message::level_name("My own")), "My own");
}

#[test]
fn a_tag_finds_its_language_in_any_region() {
    let found = ["DE", "de_AT.UTF-8", "pt", "pt-PT", "zh-Hans-CN", "tlh", ""]
        .map(|tag| Language::named(tag).map(Language::tag));
    assert_eq!(found, [Some("de"), Some("de"), Some("pt-BR"), Some("pt-BR"), Some("zh-CN"), None, None]);
}

#[test]
fn numbers_and_plurals_follow_the_language() {
    let [german, russian, arabic] = ["de", "ru", "ar"].map(|tag| Language::named(tag).unwrap());
    assert_eq!(
        [Message::number(12_345_u32), Message::number(1.6)].map(|number| german.say(&number)),
        ["12.345", "1,6"]
    );
    let noun = |count: u32| russian.say(&tr!("levels", count = count)).split(' ').next_back().unwrap().to_owned();
    assert!(noun(1) == noun(21) && noun(1) != noun(2) && noun(2) != noun(5));
    assert!(arabic.is_right_to_left() && !german.is_right_to_left());
}
