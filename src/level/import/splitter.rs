//! Guesses what parts the cells of another game's rows.

use std::collections::BTreeMap;

use crate::level::cell;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// How much of a file decides.
const SAMPLE_LINES: usize = 200;
/// A line is cut into no more cells than this, which is more than a whole level has.
const MOST_CELLS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Splitter {
    Separator(char),
    Spaces,
    /// Each character is a cell, and a space is an empty one.
    Characters,
}

impl Splitter {
    pub fn of(lines: &[&str]) -> Self {
        let lines: Vec<_> =
            lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()).take(SAMPLE_LINES).collect();
        // Lines count by their length, so that a size line has little say.
        let share = |has: &dyn Fn(&str) -> bool| {
            let length = |only_those: bool| {
                lines.iter().filter(|line| !only_those || has(line)).map(|line| line.len()).sum::<usize>()
            };
            length(true) as f32 / length(false) as f32
        };
        // A bar at both ends of a row is its side walls.
        let is_parted_by = |separator: char| share(&|line| line.trim_matches('|').contains(separator)) > 0.5;
        if let Some(separator) = SEPARATORS.into_iter().find(|&separator| is_parted_by(separator)) {
            return Self::Separator(separator);
        }
        let words = |line: &str| line.split_whitespace().count();
        let mut lengths = BTreeMap::new();
        for line in &lines {
            *lengths.entry(words(line)).or_insert(0) += line.len();
        }
        let usual_words = lengths.into_iter().max_by_key(|&(_, length)| length).map_or(0, |(words, _)| words);
        let is_run = |word: &str| word.len() > 2 && word.chars().all(|c| word.starts_with(c));
        let is_regular = |line: &str| words(line) == usual_words && !line.split_whitespace().any(is_run);
        let is_evenly_spaced = |line: &str| line.split(' ').all(|word| word.chars().count() == 1);
        let is_worded = |line: &str| {
            line.split_whitespace()
                .any(|word| cell::decimal(word).is_none() && word.len() > 2 && cell::parse(word).is_ok())
        };
        let has_gaps = share(&|line| line.trim().contains("   ")) > 0.0 && usual_words < 4;
        if usual_words > 1 && (share(&is_regular) > 0.75 && !has_gaps || share(&is_evenly_spaced) > 0.9)
            || share(&is_worded) > 0.5
        {
            Self::Spaces
        } else {
            Self::Characters
        }
    }

    pub fn cells(self, line: &str) -> Vec<&str> {
        match self {
            Self::Separator(separator) => {
                // Tiled and many programs end each row but the last with a separator.
                let line = line.trim_end_matches(' ').trim_start_matches('|');
                let cells = line.strip_suffix(separator).unwrap_or(line).split(separator);
                cells.take(MOST_CELLS).map(|cell| cell.trim().trim_matches('"')).collect()
            }
            Self::Spaces => line.split_whitespace().take(MOST_CELLS).collect(),
            Self::Characters => line.split_inclusive(|_| true).take(MOST_CELLS).collect(),
        }
    }

    /// Whether `line`, which is a few numbers, can be told from the rows of a grid that is `width` cells wide.
    pub fn is_unlike_a_row(self, line: &str, width: usize) -> bool {
        let line = line.trim_end_matches([',', ';', '\t', ' ']);
        match self {
            Self::Characters => {
                let has_own_separator = line.contains([',', 'x']) || line.trim().matches(' ').count() == 1;
                line.len() < width && (has_own_separator && line.len() <= 5 || line.len() <= 2)
            }
            _ => self.cells(line).len() + 1 < width,
        }
    }

    pub fn guess(self) -> String {
        match self {
            Self::Separator('\t') => "tabs part the cells".into(),
            Self::Separator(separator) => format!("`{separator}` parts the cells"),
            Self::Spaces => "spaces part the cells".into(),
            Self::Characters => "each character is a cell".into(),
        }
    }
}
