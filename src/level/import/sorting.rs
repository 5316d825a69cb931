//! Tells the rows of another game's grid from its titles, settings and comments.

use std::collections::{BTreeMap, HashSet};

use super::legend;
use super::sketch::Legend;
use super::splitter::Splitter;
use crate::level::{MAX_COLUMNS, SPEEDS, cell};

const COMMENT_MARKS: [&str; 4] = ["//", "#", ";", "--"];
const TITLE_WORDS: [&str; 5] = ["level", "stage", "round", "name", "title"];

/// What a line of the file is.
pub enum Line<'a> {
    /// An empty line or a divider, which ends a level.
    Gap,
    Title(&'a str),
    Author(&'a str),
    Speed(f32),
    /// A comment, or any other setting.
    Remark,
    /// Cells, or the size of those below.
    Cells,
}

/// What `line` is, as far as it alone can tell.
pub fn plain_sort(line: &str) -> Line<'_> {
    let text = line.trim().trim_end_matches([',', ';']);
    let uncommented = uncommented(text);
    let starts_with = |word: &&str| uncommented.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let value_of = |word: &str| {
        Some(uncommented.get(word.len()..)?.trim_start().strip_prefix([':', '=', ','])?.trim_matches([' ', '"']))
            .filter(|value| starts_with(&word) && !value.is_empty())
    };
    if line.is_empty() {
        Line::Gap
    } else if let Some(author) = value_of("author") {
        Line::Author(author)
    } else if let Some(speed) = value_of("speed") {
        // Another game's speed may be in any unit.
        cell::decimal(speed).filter(|speed| SPEEDS.contains(speed)).map_or(Line::Remark, Line::Speed)
    } else if let Some(word) = TITLE_WORDS.into_iter().find(starts_with) {
        Line::Title(value_of(word).unwrap_or(uncommented))
    } else if hint(line).is_some() || is_setting(text) || is_comment(text) || is_sentence(text) {
        Line::Remark
    } else {
        Line::Cells
    }
}

fn uncommented(text: &str) -> &str {
    COMMENT_MARKS.iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text).trim()
}

/// `#` is also a brick, so a comment must have a real word.
fn is_comment(text: &str) -> bool {
    let is_spaced = uncommented(text).len() + 1 < text.len() && !uncommented(text).starts_with(',');
    text.starts_with("// ") || is_spaced && text.split_whitespace().any(is_word) && cell::is_prose(uncommented(text))
}

fn is_sentence(text: &str) -> bool {
    text.ends_with(['.', '!', '?', ':'])
        && text.split(' ').filter(|word| is_word(word) && cell::is_prose(word)).count() > 2
}

/// Whether `text` has more different letters than a run of bricks is likely to.
fn is_word(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).collect::<HashSet<_>>().len() > 2
}

/// Such as `speed = 3` or `[bricks]`.
fn is_setting(text: &str) -> bool {
    let is_name = |name: &str| {
        name.chars().all(|c| c.is_alphanumeric() || "_ ".contains(c)) && name.chars().collect::<HashSet<_>>().len() > 2
    };
    let section = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    section.or_else(|| Some(text.split_once([':', '='])?.0)).is_some_and(is_name)
        && text.matches(['=', ':']).count() < 3
}

/// The symbol and its description, in a line such as `R = red brick` or `# 9: unbreakable`.
fn hint(line: &str) -> Option<(&str, &str)> {
    let split = |text| {
        let (symbol, description) = str::split_once(text, " = ").or_else(|| str::split_once(text, ['=', ':']))?;
        let symbol = symbol.trim().trim_matches(['"', '\'']);
        ((1..=2).contains(&symbol.chars().count()) && !symbol.contains(' ') && is_word(description))
            .then_some((symbol, description.trim()))
    };
    split(line).or_else(|| split(uncommented(line.trim())))
}

pub fn hints<'a>(lines: &[&'a str]) -> Legend<'a> {
    let mut hints = Legend::default();
    let remarks = lines.iter().filter(|line| matches!(plain_sort(line), Line::Remark));
    for (symbol, description) in remarks.flat_map(|line| line.split([',', ';'])).filter_map(hint) {
        if let Some(cell) = legend::by_words(description) {
            hints.set(symbol, cell);
        }
    }
    hints
}

/// What most rows of the file are like.
pub struct Usual<'a> {
    pub width: usize,
    symbols: HashSet<&'a str>,
    /// The first line, if it is as wide as a row but is words in letters that no row has.
    heading: Option<&'a str>,
}

impl<'a> Usual<'a> {
    pub fn of(lines: &[&'a str], splitter: Splitter) -> Self {
        let mut widths = BTreeMap::new();
        for line in lines {
            *widths.entry(splitter.cells(line).len()).or_insert(0) += 1;
        }
        let width = widths.into_iter().max_by_key(|&(_, lines)| lines).map_or(0, |(width, _)| width);
        let rows = lines.iter().map(|line| splitter.cells(line)).filter(|cells| cells.len() == width);
        let is_heading = |first: &&str| {
            let own_letters =
                first.chars().filter(|&c| c.is_alphabetic() && lines[1..].iter().all(|line| !line.contains(c)));
            let is_written = first.trim().contains(' ')
                || first.contains(char::is_lowercase) && first.starts_with(char::is_uppercase);
            splitter == Splitter::Characters
                && lines.len() > 1
                && is_written
                && own_letters.collect::<HashSet<_>>().len() > 3
        };
        let heading = lines
            .first()
            .copied()
            .filter(|first| splitter.cells(first).len() == width && width <= MAX_COLUMNS)
            .filter(is_heading);
        Self { width, symbols: rows.flatten().collect(), heading }
    }

    /// A line that is unlike the rows may be a divider or a title.
    pub fn sort(&self, line: &'a str, splitter: Splitter) -> Line<'a> {
        let (text, cells) = (line.trim().trim_end_matches([',', ';']), splitter.cells(line));
        let new: HashSet<_> = cells.iter().filter(|cell| !self.symbols.contains(*cell)).collect();
        let is_rule = text.chars().all(|c| "-=*~".contains(c)) && (text.len() > 1 || text.is_empty());
        let is_worded = match splitter {
            Splitter::Characters => new.iter().filter(|symbol| symbol.chars().all(char::is_alphabetic)).count() > 2,
            _ => 2 * new.len() > cells.len() && new.iter().any(|word| word.len() > 2 && cell::is_prose(word)),
        };
        if self.heading == Some(line) {
            Line::Title(text)
        } else if cells.len() == self.width {
            Line::Cells
        } else if is_rule && (text.is_empty() || !new.is_empty()) {
            Line::Gap
        } else if is_worded {
            Line::Title(text)
        } else {
            Line::Cells
        }
    }
}
