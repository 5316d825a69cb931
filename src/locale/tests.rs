use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::catalogue::ENGLISH_SOURCE;
use super::*;

fn ids() -> BTreeSet<&'static str> {
    let is_entry = |line: &&str| line.starts_with(|letter: char| letter.is_ascii_lowercase());
    ENGLISH_SOURCE.lines().filter(is_entry).filter_map(|line| line.split(' ').next()).collect()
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
    let ids = ids();
    for call in code.split("tr!(\"").skip(1) {
        let id = call.split('"').next().unwrap();
        assert!(ids.contains(id), "{id} has no message");
    }
    let is_used = |id: &str| {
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
    use_language(LONG_LANGUAGE);
    assert!(message.text().chars().count() * 100 >= usual * 139, "{}", message.text());
    assert_eq!(message.to_string().chars().count(), usual);
}
