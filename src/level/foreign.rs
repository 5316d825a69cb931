//! Tells what a file that is not ours looks like, so that a refusal names the real cause and not its symptoms.

use std::collections::{BTreeSet, HashSet};

use super::header::Header;
use super::import::unwrapped;
use super::keys::Keys;
use super::parting::Parting;
use super::sheet::{Row, Sheet};
use super::{MAX_COLUMNS, MAX_ROWS, cell};
use crate::text::printable;

pub const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// What a list of bricks may call a brick's place.
pub const ACROSS_NAMES: [&str; 3] = ["x", "col", "column"];
pub const DOWN_NAMES: [&str; 3] = ["y", "row", "line"];
/// How much of a file is looked at.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_CELLS: usize = 128;
const SYMBOLS_NAMED: usize = 8;
/// A shorter list cannot be told from a narrow grid, unless its columns have headings.
const LEAST_LIST_LINES: usize = 6;
/// For a list of small numbers with no headings: its least lines, by how many fields follow the place.
const LEAST_LINES_OF_SMALL_NUMBERS: [usize; 3] = [6, 6, 8];
const LIST_FIELDS: std::ops::RangeInclusive<usize> = 2..=8;
/// A list may have this many other lines, such as a name and a count.
const MOST_OTHER_LINES: usize = 3;

pub enum Resemblance {
    /// The file is not laid out as a level is. This says what it is instead.
    Whole(String),
    /// It is a grid, but in another game's symbols.
    UnknownCells,
}

/// One line of a list of bricks.
pub struct ListedBrick<'a> {
    /// Across and down, in the list's own unit.
    pub place: [f32; 2],
    /// Its other fields, which say what kind of brick it is.
    pub rest: Vec<&'a str>,
}

/// For a file that has errors. `None` if it looks like a level of ours with mistakes in it.
pub fn resemblance(text: &str, sheet: &Sheet) -> Option<Resemblance> {
    let rows: Vec<_> = sheet.rows().filter(|row| row.filled().next().is_some()).take(SAMPLE_ROWS).collect();
    let has_our_header = rows.iter().any(|row| Header::named(row.cell(0)).is_some() && row.filled().nth(1).is_some());
    let cause = if is_from_tiled(text) {
        "this is a Tiled map".into()
    } else if is_markup(text) || !has_our_header && unwrapped(text).is_some_and(|rows| rows.trim().lines().count() > 1)
    {
        "this is XML, JSON or a program, and not a grid of cells".into()
    } else if rows.iter().any(|row| matches!(row.header(), Some((Header::Key, _)))) {
        return None;
    } else if 2 * rows.iter().filter(|row| row.cell(0).contains('|')).count() > rows.len() {
        "`|` stands between its cells, where a level has commas, semicolons or tabs".into()
    } else if brick_list(text).is_some() {
        "this is a list with one brick a line, and a level is a grid with one cell a brick".into()
    } else if 2 * rows.iter().filter(|row| cell::is_nearly_a_colour(row.cell(0))).count() > rows.len() {
        format!("its rows are skipped as comments, since {}", cell::COLOUR_ADVICE)
    } else if has_titles_between_grids(&rows) {
        "this looks like several levels with only titles between them; put a `--` line above each title".into()
    } else if 2 * rows.iter().filter(|row| row.filled().nth(1).is_some()).count() < rows.len() {
        unknown_symbols(&rows)?
    } else {
        return has_mostly_unknown_cells(&rows).then_some(Resemblance::UnknownCells);
    };
    Some(Resemblance::Whole(cause))
}

/// Whether `text` has the marks of a Tiled map, in XML or in JSON.
pub fn is_from_tiled(text: &str) -> bool {
    is_markup(text) && text.contains("<map") || text.contains("\"tilelayer\"")
}

/// A title such as `[Hard] One` starts with a bracket too, so the text must also end with one.
pub fn is_markup(text: &str) -> bool {
    text.trim_start().starts_with(['<', '{', '[']) && text.trim_end().ends_with(['>', '}', ']'])
}

fn has_titles_between_grids(rows: &[Row]) -> bool {
    let no_keys = Keys::default();
    let is_bricks = |row: &Row| match row.filled().nth(1) {
        Some(_) => row.filled().all(|(_, text)| cell::parse(text).is_ok()),
        None => [Parting::Spaces, Parting::Characters].iter().any(|parting| parting.reads(row.cell(0), &no_keys)),
    };
    let is_title = |row: &Row| {
        let text = row.cell(0);
        row.filled().nth(1).is_none()
            && row.header().is_none()
            && !row.starts_with_hash()
            && cell::is_prose(text)
            && cell::one_letter_from(text).is_none()
    };
    rows.first().is_some_and(is_title)
        && rows.windows(3).any(|three| is_bricks(&three[0]) && is_title(&three[1]) && is_bricks(&three[2]))
        && rows.iter().all(|row| is_bricks(row) || is_title(row))
}

fn has_mostly_unknown_cells(rows: &[Row]) -> bool {
    let grid_rows = rows.iter().filter(|row| row.header().is_none() && row.filled().nth(1).is_some());
    let cells = grid_rows.flat_map(|row| row.filled().take(SAMPLE_CELLS)).map(|(_, text)| text);
    let bricks: Vec<_> = cells.filter(|text| cell::parse(text) != Ok(None)).collect();
    let unknown =
        bricks.iter().filter(|text| cell::parse(text).is_err() && cell::one_letter_from(text).is_none()).count();
    unknown > 2 && 2 * unknown > bricks.len()
}

/// For a file with no separators: what it is written in, if most of its lines are in symbols that have no key.
fn unknown_symbols(rows: &[Row]) -> Option<String> {
    let no_keys = Keys::default();
    let is_comment = |row: &Row| row.cell(0).starts_with("# ") && cell::is_prose(row.cell(0));
    let rows: Vec<_> =
        rows.iter().filter(|row| row.header().is_none() && !row.is_divider() && !is_comment(row)).collect();
    let is_unknown = |row: &&&Row| {
        let (text, partings) = (row.cell(0), [Parting::Spaces, Parting::Characters]);
        let is_ours = cell::parse(text).is_ok() || partings.iter().any(|parting| parting.reads(text, &no_keys));
        !is_ours && cell::one_letter_from(text).is_none()
    };
    let lines: Vec<_> = rows.iter().filter(is_unknown).map(|row| row.cell(0)).collect();
    if 2 * lines.len() <= rows.len() && lines.len() < 3 || lines.iter().any(|line| line.contains('|')) {
        return None;
    }
    let words = |line: &&str| line.split_whitespace().count();
    let is_spaced = words(&lines[0]) > 2 && lines.iter().all(|line| words(line) == words(&lines[0]));
    let (parting, what) =
        if is_spaced { (Parting::Spaces, "one word a brick") } else { (Parting::Characters, "one character a brick") };
    let parted: Vec<_> = rows.iter().filter(is_unknown).map(|row| parting.apply(row)).collect();
    let cells: Vec<_> = parted.iter().flat_map(Row::filled).map(|(_, text)| text).collect();
    let symbols: BTreeSet<_> = cells.iter().filter(|text| cell::parse(text).is_err()).collect();
    // Bricks repeat far more than the letters of a sentence do.
    if symbols.is_empty() || cells.len() < 3 * symbols.len() {
        return None;
    }
    let named: Vec<_> = symbols.iter().take(SYMBOLS_NAMED).map(|symbol| printable(symbol, 12)).collect();
    Some(format!(
        "this looks like {what}, with no meaning given for `{}`; add rows such as `key,{},red` above the grid, or let them be guessed",
        named.join("`, `"),
        named.iter().find(|symbol| !symbol.contains(['"', ','])).unwrap_or(&named[0])
    ))
}

/// The bricks of a file in which each line gives one brick's place, such as `3,0,red`.
pub fn brick_list(text: &str) -> Option<Vec<ListedBrick<'_>>> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['#', '/']));
    let is_mark = |c: char| c.is_whitespace() || ",;:=()[]{}\"".contains(c);
    let fields = |line| Vec::from_iter(str::split(line, is_mark).filter(|field| !field.is_empty()).take(SAMPLE_CELLS));
    let lines: Vec<Vec<&str>> = lines.take(MAX_COLUMNS * MAX_ROWS + MOST_OTHER_LINES + 1).map(fields).collect();
    let width = lines.get(lines.len() / 2).map(Vec::len).filter(|width| LIST_FIELDS.contains(width))?;
    let heading = |words: [&str; 3]| {
        let first = lines.first().filter(|first| first.len() == width)?;
        first.iter().position(|field| words.iter().any(|word| field.eq_ignore_ascii_case(word)))
    };
    let headed = heading(ACROSS_NAMES).zip(heading(DOWN_NAMES));
    let mut numeric = (0..width).filter(|&field| cell::decimal(lines[lines.len() / 2][field]).is_some());
    let (x, y) = headed.or_else(|| numeric.next().zip(numeric.next()))?;

    let mut bricks = Vec::new();
    for line in lines.iter().filter(|line| line.len() == width) {
        if let Some((across, down)) = cell::decimal(line[x]).zip(cell::decimal(line[y])) {
            let rest = (0..width).filter(|&field| field != x && field != y).map(|field| line[field]).collect();
            bricks.push(ListedBrick { place: [across, down], rest });
        }
    }
    let is_list = !bricks.is_empty()
        && lines.len() - bricks.len() <= MOST_OTHER_LINES
        && (headed.is_some() || are_places(&bricks));
    is_list.then_some(bricks)
}

/// Whether the pairs of numbers are like places in a wall, and unlike the first two cells of a grid's rows.
fn are_places(bricks: &[ListedBrick]) -> bool {
    let distinct = |of: fn([u32; 2]) -> [u32; 2]| {
        bricks.iter().map(|brick| of(brick.place.map(f32::to_bits))).collect::<HashSet<_>>().len()
    };
    let (columns, rows) = (distinct(|[x, _]| [x, 0]), distinct(|[_, y]| [0, y]));
    if bricks.len() < LEAST_LIST_LINES || distinct(|place| place) < bricks.len() || 2 * columns.min(rows) > bricks.len()
    {
        return false;
    }
    let are_too_large_for_hits =
        2 * bricks.iter().filter(|brick| brick.place[0].max(brick.place[1]) > 9.0).count() > bricks.len();
    if are_too_large_for_hits || bricks.len() > MAX_ROWS {
        return true;
    }
    let is_in_order = bricks.is_sorted_by_key(|brick| brick.place)
        || bricks.is_sorted_by_key(|brick| [brick.place[1], brick.place[0]]);
    let is_long_enough =
        LEAST_LINES_OF_SMALL_NUMBERS.get(bricks[0].rest.len()).is_some_and(|&least| bricks.len() >= least);
    is_long_enough && (is_in_order || columns * rows == bricks.len())
}
