//! What parts the cells of a grid. Where no separator does, the grid's own text decides.

use super::keys::Keys;
use super::table::Row;

/// A line is cut into no more cells than this. It is far too wide by then, and may be megabytes long.
const MOST_CELLS: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CellSplit {
    /// Commas, semicolons or tabs. A single column needs none.
    #[default]
    Separator,
    Spaces,
    /// Each character is a cell.
    Characters,
}

impl CellSplit {
    /// The first of the three under which every cell of `rows` means something. If there is none, the one that
    /// comes nearest, so that the faults that are named are the real ones.
    pub fn of(rows: &[&Row], keys: &Keys) -> Self {
        // A spreadsheet pads every line to the width of the `key` rows.
        let is_bare =
            |row: &&Row| row.record.len() == 1 || !keys.is_empty() && row.filled().all(|(column, _)| column == 0);
        if !rows.iter().all(is_bare) {
            return Self::Separator;
        }
        let has_spaces = rows.iter().any(|row| row.cell(0).contains(' '));
        let mut best = (Self::Separator, 0.0);
        for split in [Self::Separator, if has_spaces { Self::Spaces } else { Self::Characters }] {
            let cells: Vec<_> = rows.iter().flat_map(|row| split.split(row.cell(0))).collect();
            let understood = cells.iter().filter(|cell| split.understands(cell.trim(), keys)).count();
            let fraction = understood as f32 / cells.len() as f32;
            if fraction > best.1 {
                best = (split, fraction);
            }
        }
        best.0
    }

    /// Whether `line` is two cells or more when it is parted so, and each means something.
    pub fn reads(self, line: &str, keys: &Keys) -> bool {
        let cells = self.split(line);
        cells.len() > 1 && cells.iter().all(|cell| self.understands(cell.trim(), keys))
    }

    /// `row` with a cell for each part.
    pub fn apply(self, row: &Row) -> Row {
        if self == Self::Separator {
            return row.clone();
        }
        Row { record: self.split(row.cell(0)).into(), separator: None, ..row.clone() }
    }

    /// Each cell keeps the spaces after it, so that a message can quote the line as it was typed.
    pub fn split(self, line: &str) -> Vec<&str> {
        let mut cells = Vec::new();
        let mut start = 0;
        let mut after_space = false;
        for (at, character) in line.char_indices() {
            let starts_cell = match self {
                Self::Separator => break,
                Self::Spaces => after_space && !character.is_whitespace(),
                Self::Characters => at > 0,
            };
            if starts_cell {
                cells.push(&line[start..at]);
                start = at;
            }
            if cells.len() == MOST_CELLS {
                return cells;
            }
            after_space = character.is_whitespace();
        }
        cells.push(&line[start..]);
        cells
    }

    fn understands(self, cell: &str, keys: &Keys) -> bool {
        // `0001` would pass for the number 1, but nobody writes one so.
        let is_run_of_digits = matches!(cell.as_bytes(), [b'0', b'0'..=b'9', ..]) && !keys.has(cell);
        if cell.is_empty() || is_run_of_digits && self == Self::Separator {
            return false;
        }
        keys.parse(cell).is_ok()
    }
}
