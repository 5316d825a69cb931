//! Finds grids that are written as lists in JSON or in a program: `[[1, 0], [0, 1]]`, or `["RR.", ".RR"]`.

use crate::level::cell;

const QUOTES: [char; 2] = ['"', '\''];

/// The lists in `text` as plain rows, with an empty line after each grid. `None` if it has no such grid.
pub fn unwrapped(text: &str) -> Option<String> {
    let (mut rows, mut list_start) = (String::new(), None);
    for (at, character) in text.char_indices() {
        if "[{".contains(character) {
            list_start = Some(at + 1);
        } else if "]}".contains(character) {
            match list_start.take() {
                Some(start) => rows.push_str(&rows_of(&text[start..at])),
                // This closes a list of lists.
                None => rows.push('\n'),
            }
        }
    }
    (!rows.trim().is_empty()).then_some(rows)
}

/// `list` has no list inside it.
fn rows_of(list: &str) -> String {
    let items: Vec<_> = list.trim().trim_end_matches(',').split(',').map(str::trim).collect();
    let strings: Option<Vec<_>> = items.iter().map(|item| item.strip_prefix(QUOTES)?.strip_suffix(QUOTES)).collect();
    match strings {
        _ if items.len() < 2 => String::new(),
        Some(strings) if are_rows(&strings) => strings.join("\n") + "\n\n",
        // Named values, such as a level's settings.
        None if list.contains([':', '=']) => String::new(),
        // A long list is laid out in lines as its grid is, unless every item has its own.
        _ if (2..items.len()).contains(&list.trim().lines().count()) => list.trim().replace(QUOTES, "") + "\n\n",
        _ => items.join(",").replace(QUOTES, "") + "\n",
    }
}

/// Whether each string is a row of characters, and not the name of one brick.
fn are_rows(strings: &[&str]) -> bool {
    let width = strings[0].chars().count();
    width > 2
        && strings.iter().all(|string| string.chars().count() == width)
        && strings.iter().any(|string| cell::parse(string).is_err())
}
