//! What is read in one way, but may have been meant in another.

use super::diagnostic::Diagnostic;
use super::grid::Grid;
use super::keys::Keys;
use super::split::CellSplit;
use super::table::Row;
use super::{Format, ParsedFile, Table, cell};

/// For a file that has no error: warns of what only the whole of it shows, and decides whether it is ours to write to.
pub fn of_file(parsed: &mut ParsedFile, table: &Table) {
    // Tiled exports a layer so, with -1 for no tile.
    let is_like_tiled = table.is_all_integers() && table.contains("-1");
    if is_like_tiled && table.contains("0") {
        parsed.warn("both 0 and -1 are read as no brick; if this is a Tiled layer, in which 0 is a tile, `wavebreaker import` reads it so");
        parsed.is_ambiguous = true;
    }
    if table.has_headers() {
        parsed.is_ambiguous = false;
        return;
    }
    if table.has_blocks() {
        parsed.warn("an empty line is skipped, so the rows above and below it are one level; write `--` between levels, or `.` for a gap");
        parsed.is_ambiguous = true;
    }
    if table.has_ragged_words() && parsed.diagnostics.iter().next().is_none() {
        parsed.warn("the rows differ in length, and all are read as bricks; take away any that are not, and fill the others out with `.`");
        parsed.is_ambiguous = true;
    }
    let has_extension = |known| parsed.file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(known));
    let is_plain_table =
        !table.has_a_level_a_line() && parsed.levels.iter().all(|level| level.layout.split == CellSplit::Separator);
    let is_ours = has_extension("csv") || is_plain_table && (has_extension("tsv") || has_extension("txt"));
    if is_like_tiled || !is_ours {
        parsed.format = Format::Foreign;
    }
}

/// A warning, if the grid of a level with no name starts with a lone brick that is written as a name is.
pub fn top_brick(grid: &Grid) -> Option<Diagnostic> {
    let (row, column) = grid.source(0)?;
    let text = row.cell(column);
    let message =
        format!("`{}` is read as a brick; if it is the level's name, write `name` before it", cell::quoted(text));
    (grid.columns > 1 && row.filled().count() == 1 && cell::is_capitalised(text) && cell::parse(text).is_ok())
        .then(|| Diagnostic::warning(message).at(row, column))
}

/// A warning, if the bare title in `row` could be the top of `grid`.
pub fn title(row: &Row, grid: &Grid, keys: &Keys) -> Option<Diagnostic> {
    let (column, text) = row.filled().next()?;
    let doubt = if let Some(word) = cell::one_letter_from(text) {
        format!("if it is a name, write `name` before it, and if it is a brick, did you mean `{word}`?")
    } else if is_as_wide_as(row, grid)
        && (!text.contains(char::is_lowercase) || is_mostly_cells(&grid.split.apply(row), keys))
    {
        "if it is bricks, fix it or give its symbols `key` rows".into()
    } else if grid.source(0).is_some_and(|(_, left)| (left + 1..left + grid.columns).contains(&column)) {
        "it stands over the grid as a brick would, so if it is a name, write `name` before it".into()
    } else {
        return None;
    };
    let message = format!("`{}` is taken as the level's name; {doubt}", cell::quoted(text));
    Some(Diagnostic::warning(message).at(row, column))
}

/// A diagnostic, if the comment or remark in `row` could be a part of `grid`.
pub fn skipped_row(row: &Row, grid: &Grid, keys: &Keys) -> Option<Diagnostic> {
    if !row.starts_with_hash() {
        let message = "this row is as wide as the grid, but is not all bricks; give its symbols `key` rows, or start a comment with `#`";
        let is_a_run = grid.split == CellSplit::Characters && is_as_wide_as(row, grid) && !row.cell(0).contains(' ');
        return is_a_run.then(|| Diagnostic::error(message).at(row, 0));
    }
    if cell::is_like_a_spreadsheet_error(row.cell(0)) && row.filled().all(|(_, text)| text.starts_with('#')) {
        let error = cell::quoted(row.cell(0));
        return Some(
            match row.filled().count() {
                1 => Diagnostic::warning(format!(
                    "`{error}` is skipped as a comment, but looks like a spreadsheet's error"
                )),
                _ => Diagnostic::error(format!("`{error}` is a spreadsheet's error; fix the formulas in this row")),
            }
            .at(row, 0),
        );
    }
    let parted = if row.filled().nth(1).is_some() { row.clone() } else { grid.split.apply(row) };
    let is_brick_like = |text: &str| {
        let bare = text.trim_start_matches('#').trim();
        let is_hexadecimal = text.starts_with('#') && bare.chars().all(|c| c.is_ascii_hexdigit());
        is_hexadecimal || keys.parse(bare).is_ok()
    };
    let cells = parted.filled().count();
    // A line of hashes, or `# 2`, is common as a heading.
    let is_wide_enough = if parted.separator.is_some() { cells > 1 } else { cells >= grid.columns };
    let is_banner =
        row.record.as_slice().bytes().all(|byte| byte == b'#') && cells > grid.columns && parted.separator.is_none();
    // A spreadsheet's error in another language, such as `#BEZUG!`, stands before a full row of bricks.
    let first_to_check = usize::from(parted.separator.is_some() && parted.record.len() >= grid.columns);
    let looks_like_bricks =
        is_wide_enough && !is_banner && parted.filled().skip(first_to_check).all(|(_, text)| is_brick_like(text));
    let fix = if cell::is_nearly_a_colour(row.cell(0)) {
        cell::COLOUR_ADVICE
    } else {
        "if `#` is a brick, add a row such as `key,#,steel`"
    };
    let message = format!("this row is skipped as a comment, but looks like bricks; {fix}");
    looks_like_bricks.then(|| Diagnostic::warning(message).at(row, 0))
}

/// For a grid with no separators: whether `row` would have as many cells.
fn is_as_wide_as(row: &Row, grid: &Grid) -> bool {
    grid.split != CellSplit::Separator && row.record.len() == 1 && grid.split.apply(row).record.len() == grid.columns
}

/// A symbol that fills most of a row counts too, since no word is like `xxxx`.
fn is_mostly_cells(row: &Row, keys: &Keys) -> bool {
    let cells = row.filled().filter(|&(_, text)| keys.parse(text).is_ok() || text == row.cell(0));
    2 * cells.count() > row.record.len()
}
