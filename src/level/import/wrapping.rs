//! Finds the rows of a level in what a programmer wraps them in: lists, strings, records and tags.

use crate::level::{cell, foreign};

const QUOTES: [char; 2] = ['"', '\''];
const LONG_STRING_MARKS: [&str; 3] = ["\"\"\"", "'''", "`"];
const WIDTH_NAMES: [&str; 3] = ["width", "columns", "cols"];
/// A record with more fields than this is not one brick.
const MOST_FIELDS: usize = 8;

/// The level data of `text` as plain lines, with an empty line after each grid. `None` if nothing wraps any.
pub fn unwrapped(text: &str) -> Option<String> {
    let finders = [records, tagged_rows, quoted_lines, long_strings, lists];
    finders.into_iter().map(|find| find(text)).find(|rows| !rows.trim().is_empty())
}

/// `{"x": 0, "y": 2}` or `<brick x="0" y="2"/>` for each brick, as a table with headings.
fn records(text: &str) -> String {
    let fields = |record| {
        let is_mark = |c: char| c.is_whitespace() || ",:=/\"'".contains(c);
        let words: Vec<_> =
            str::split(record, is_mark).filter(|word| !word.is_empty()).take(2 * MOST_FIELDS + 2).collect();
        // A tag's own name comes first.
        Vec::from_iter(words[words.len() % 2..].chunks(2).map(|pair| (pair[0], pair[1])))
    };
    let has_place = |fields: &Vec<(&str, &str)>| {
        let has =
            |names: &[&str]| fields.iter().any(|(name, _)| names.iter().any(|known| name.eq_ignore_ascii_case(known)));
        has(&foreign::ACROSS_NAMES) && has(&foreign::DOWN_NAMES) && fields.len() <= MOST_FIELDS
    };
    let innermost = text.split(['{', '<']).skip(1).filter_map(|rest| Some(rest.split_once(['}', '>'])?.0));
    let records: Vec<_> = innermost.map(fields).filter(has_place).collect();
    let Some(fullest) = records.iter().max_by_key(|record| record.len()).filter(|_| records.len() > 1) else {
        return String::new();
    };
    let names: Vec<_> = fullest.iter().map(|(name, _)| *name).collect();
    let mut table = names.join(",") + "\n";
    for record in &records {
        let value = |wanted: &&str| record.iter().find(|(name, _)| name == wanted).map_or("usual", |(_, value)| value);
        table += &(Vec::from_iter(names.iter().map(value)).join(",") + "\n");
    }
    table
}

/// `<row>1,0,1</row>`
fn tagged_rows(text: &str) -> String {
    let mut rows = String::new();
    if text.trim_start().starts_with('<') && foreign::is_markup(text) && text.contains("</") {
        for (tag, inside) in text.split('<').filter_map(|rest| rest.split_once('>')) {
            if !inside.trim().is_empty() {
                let is_title = ["name", "title", "author"].contains(&tag);
                rows += &format!(
                    "{}{}\n",
                    if is_title { format!("{tag}: ") } else { String::new() },
                    inside.trim_matches(['\r', '\n']).trim_end()
                );
            } else if tag.eq_ignore_ascii_case("/level") {
                rows.push('\n');
            }
        }
    }
    rows
}

/// Lines such as `"RR..RR",` or `- "RR..RR"`.
fn quoted_lines(text: &str) -> String {
    let row = |line| {
        let item = str::trim(line).trim_start_matches("- ").trim_end_matches([',', '+', ' ']);
        item.strip_prefix(QUOTES)?.strip_suffix(QUOTES).filter(|row| !row.contains(QUOTES))
    };
    if text.lines().filter_map(row).count() < 2 {
        return String::new();
    }
    let line = |line| match row(line) {
        Some("") => ".\n".into(),
        row => format!("{}\n", row.unwrap_or_default()),
    };
    text.lines().map(line).collect()
}

/// A string of several lines that is given a name, as in Python or JavaScript.
fn long_strings(text: &str) -> String {
    let opens = |mark: &&str| {
        text.lines().any(|line| line.trim_end_matches(['\\', ' ']).ends_with(mark) && line.contains(['=', '[', '(']))
    };
    let Some(mark) = LONG_STRING_MARKS.into_iter().find(opens) else { return String::new() };
    let strings = text.split(mark).skip(1).step_by(2).filter(|string| string.contains('\n'));
    strings.map(|string| format!("{}\n\n", string.trim_start_matches('\\'))).collect()
}

/// `[[1, 0], [0, 1]]` or `["RR.", ".RR"]`
fn lists(text: &str) -> String {
    let (mut rows, mut list_start, mut depth) = (String::new(), None, 0_usize);
    let width = stated_width(text);
    for (at, character) in text.char_indices() {
        if "[{".contains(character) {
            (list_start, depth) = (Some(at + 1), depth + 1);
        } else if "]}".contains(character) {
            let is_in_a_list = |start: usize| depth > 1 && text[..start - 1].trim_end().ends_with(['[', ',']);
            match list_start.take() {
                Some(start) if start == at && is_in_a_list(start) => rows.push_str(".\n"),
                Some(start) => rows.push_str(&rows_of(&text[start..at], width)),
                // This closes a list of lists.
                None => rows.push('\n'),
            }
            depth = depth.saturating_sub(1);
        }
    }
    rows
}

/// The number in `"width": 10`.
fn stated_width(text: &str) -> Option<usize> {
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.find(|word| WIDTH_NAMES.iter().any(|name| word.eq_ignore_ascii_case(name)))?;
    words.next()?.parse().ok().filter(|&width| width > 1)
}

/// `list` has no list inside it.
fn rows_of(list: &str, width: Option<usize>) -> String {
    let items: Vec<_> = list.trim().trim_end_matches(',').split(',').map(str::trim).collect();
    let strings: Option<Vec<_>> = items.iter().map(|item| item.strip_prefix(QUOTES)?.strip_suffix(QUOTES)).collect();
    let row = |items: &[&str]| items.join(",").replace(QUOTES, "") + "\n";
    match (strings, width) {
        _ if items.len() < 2 => String::new(),
        (Some(strings), _) if are_rows(&strings) => strings.join("\n") + "\n\n",
        // Named values, such as a level's settings.
        (None, _) if list.contains([':', '=']) => String::new(),
        (_, Some(width)) if items.len() > width && items.len().is_multiple_of(width) => {
            String::from_iter(items.chunks(width).map(row)) + "\n"
        }
        // A long list is laid out in lines as its grid is, unless every item has its own.
        _ if (2..items.len()).contains(&list.trim().lines().count()) => list.trim().replace(QUOTES, "") + "\n\n",
        _ => row(&items),
    }
}

/// Whether each string is a row of characters, and not the name of one brick.
fn are_rows(strings: &[&str]) -> bool {
    let width = strings[0].chars().count();
    width > 2
        && strings.iter().all(|string| string.chars().count() == width)
        && strings.iter().any(|string| cell::parse(string).is_err())
}
