//! Rows that are read as a title, a comment or a remark, but that may have been meant as bricks.

use super::cell;
use super::grid::Grid;
use super::keys::Keys;
use super::parting::Parting;
use super::problem::Problem;
use super::sheet::Row;

/// A warning, if the bare title in `row` could be the top of `grid`.
pub fn title(row: &Row, grid: &Grid, keys: &Keys) -> Option<Problem> {
    let (column, text) = row.filled().next()?;
    let doubt = if cell::parse(text).is_ok() && text.starts_with(char::is_lowercase) {
        "if it is a brick, put a `name` row above it".into()
    } else if let Some(word) = cell::one_letter_from(text) {
        format!("if it is a name, write `name` before it, and if it is a brick, did you mean `{word}`?")
    } else if is_as_wide_as(row, grid) && is_mostly_cells(&grid.parting.apply(row), keys) {
        "if it is bricks, mend it or give its symbols `key` rows".into()
    } else {
        return None;
    };
    let message = format!("`{}` is taken as the level's name; {doubt}", cell::quoted(text));
    Some(Problem::warning(message).at(row, column))
}

/// A problem, if the comment or remark in `row` could be a part of `grid`.
pub fn skipped_row(row: &Row, grid: &Grid, keys: &Keys) -> Option<Problem> {
    if !row.starts_with_hash() {
        let message = "this row is as wide as the grid, but is not all bricks; give its symbols `key` rows, or start a comment with `#`";
        let is_a_run = grid.parting == Parting::Characters && is_as_wide_as(row, grid) && !row.cell(0).contains(' ');
        return is_a_run.then(|| Problem::error(message).at(row, 0));
    }
    let parted = if row.filled().nth(1).is_some() { row.clone() } else { grid.parting.apply(row) };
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
    let looks_like_bricks = is_wide_enough && !is_banner && parted.filled().all(|(_, text)| is_brick_like(text));
    let cure = if cell::is_nearly_a_colour(row.cell(0)) {
        cell::COLOUR_ADVICE
    } else {
        "if `#` is a brick, add a row such as `key,#,steel`"
    };
    let message = format!("this row is skipped as a comment, but looks like bricks; {cure}");
    looks_like_bricks.then(|| Problem::warning(message).at(row, 0))
}

/// For a grid with no separators: whether `row` would have as many cells.
fn is_as_wide_as(row: &Row, grid: &Grid) -> bool {
    grid.parting != Parting::Separator && row.record.len() == 1 && grid.parting.apply(row).record.len() == grid.columns
}

/// A symbol that fills most of a row counts too, since no word is like `xxxx`.
fn is_mostly_cells(row: &Row, keys: &Keys) -> bool {
    let cells = row.filled().filter(|&(_, text)| keys.parse(text).is_ok() || text == row.cell(0));
    2 * cells.count() > row.record.len()
}
