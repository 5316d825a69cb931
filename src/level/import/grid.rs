//! Finds the rectangles of symbols in plain text. Beside them it allows only headers, comments, a title and a size.

use std::collections::{HashMap, HashSet};

use super::legend::evident_meaning;
use super::sketch::{BLANK, Found, Sketch, quoted};
use crate::level::csv::{CellSplit, Header, Row, Table, cell, stated_size};

type Symbols = Vec<Vec<String>>;

const SEPARATORS: &[u8] = b",;\t|";
/// A line that has this many letters which no other line has is words, and no row of bricks.
const LETTERS_OF_A_WORD: usize = 3;
/// More than the most levels of the most rows, with their headers.
const MOST_LINES: usize = 40_000;

pub fn find(text: &str) -> Result<Found, String> {
    if text.lines().nth(MOST_LINES).is_some() {
        return Err("the file is over the limit of 40,000 lines; split it into several".into());
    }
    let table = Table::with_separators(text, SEPARATORS);
    let mut blocks = vec![Block::default()];
    let mut next_line = 0;
    let mut has_empty_line = false;
    for row in table.rows() {
        let is_divider = table.is_divider(&row);
        let follows_empty_line = row.lines.start > next_line;
        next_line = row.lines.end;
        if (is_divider || follows_empty_line) && blocks.last().is_some_and(|block| !block.rows.is_empty()) {
            has_empty_line |= !is_divider;
            blocks.push(Block::default());
        }
        let Some(block) = blocks.last_mut().filter(|_| !is_divider && !is_comment(&row)) else { continue };
        match row.header() {
            Some((Header::Key, _)) => {
                return Err("it has `key` rows already; `wavebreaker check` says what to fix".into());
            }
            Some(header) if block.rows.is_empty() => block.headers.push(header),
            _ => block.rows.push(row),
        }
    }
    let mut found = Found::default();
    for block in blocks.into_iter().filter(|block| !block.rows.is_empty()) {
        block.add_to(&mut found)?;
    }
    let sizes: HashSet<_> = found.sketches.iter().map(|sketch| (sketch.columns(), sketch.rows.len())).collect();
    let has_line_of_spaces = text.lines().any(|line| !line.is_empty() && line.trim().is_empty());
    if has_empty_line && (sizes.len() > 1 || has_line_of_spaces) {
        return Err(
            "an empty line may be a gap in a grid, or may start another; write `--` between levels, and `.` for gaps"
                .into(),
        );
    }
    let cells = found.sketches.iter().flat_map(|sketch| &sketch.rows).flatten().map(|symbol| cell::parse(symbol));
    let (known, unknown): (Vec<_>, Vec<_>) = cells.filter(|cell| *cell != Ok(None)).partition(Result::is_ok);
    found.foreign_form = found.foreign_form.filter(|_| unknown.len() > known.len());
    Ok(found)
}

/// The lines of one level.
#[derive(Default)]
struct Block {
    headers: Vec<(Header, String)>,
    rows: Vec<Row>,
}

impl Block {
    fn add_to(mut self, found: &mut Found) -> Result<(), String> {
        let below = |lines: usize| rectangle(&self.rows[lines..]).ok();
        let below_size = stated_size(&self.rows).and_then(|(lines, [one, other])| {
            below(lines).filter(|(rows, _)| [[one, other], [other, one]].contains(&[rows[0].len(), rows.len()]))
        });
        let top = self.rows[0].text_from(0);
        let (rows, split) = if let Some(grid) = below_size {
            found.guesses.push(format!("{} is the size of the grid below it", quoted(&top)));
            grid
        } else if self.rows[0].filled().count() == 1
            && lines_of_words(&self.rows).next() == Some(0)
            && let Some(grid) =
                below(1).filter(|(rows, split)| *split != CellSplit::Characters || rows[0].len() != top.chars().count())
        {
            found.guesses.push(format!("{} is the name of the level below it", quoted(&top)));
            self.headers.insert(0, (Header::Name, top));
            grid
        } else {
            rectangle(&self.rows)?
        };
        found.foreign_form = Some(match split {
            CellSplit::Separator => "another game's grid",
            CellSplit::Spaces => "a grid with one word a brick",
            CellSplit::Characters => "a grid with one character a brick",
        });
        found.sketches.push(Sketch { headers: self.headers, rows });
        Ok(())
    }
}

/// `#` is also a brick, so a comment must have a real word.
fn is_comment(row: &Row) -> bool {
    let is_word =
        |word: &str| word.chars().filter(|c| c.is_alphabetic()).collect::<HashSet<_>>().len() >= LETTERS_OF_A_WORD;
    let words = ["//", "# ", "; "].iter().find_map(|mark| row.cell(0).strip_prefix(mark));
    words.is_some_and(|words| words.split_whitespace().any(|word| is_word(word) && cell::is_prose(word)))
}

/// The places among `rows` of those that are words.
fn lines_of_words(rows: &[Row]) -> impl Iterator<Item = usize> {
    own_characters(rows).enumerate().filter_map(|(place, own)| {
        (own.iter().filter(|c| c.is_alphabetic()).count() >= LETTERS_OF_A_WORD).then_some(place)
    })
}

/// For each row, the characters that no other row has.
fn own_characters(rows: &[Row]) -> impl Iterator<Item = HashSet<char>> {
    let sets: Vec<HashSet<char>> = rows.iter().map(|row| row.record.as_slice().chars().collect()).collect();
    let mut rows_with = HashMap::new();
    sets.iter().flatten().for_each(|&c| *rows_with.entry(c).or_insert(0) += 1);
    sets.into_iter().map(move |set| set.into_iter().filter(|c| rows_with[c] == 1).collect())
}

fn rectangle(rows: &[Row]) -> Result<(Symbols, CellSplit), String> {
    if are_numbered(rows) {
        return Err("its rows start with their numbers, which are no bricks; take those away".into());
    }
    let split = split_of(rows);
    let line = |row: &Row| row.record.iter().find(|text| !text.trim().is_empty()).unwrap_or_default().to_owned();
    let cells = |row: &Row| match split {
        CellSplit::Separator => row.record.iter().map(|text| text.trim().to_owned()).collect(),
        _ => split.split(&line(row)).into_iter().map(|text| text.trim().to_owned()).collect(),
    };
    let mut symbols: Symbols = rows.iter().map(cells).collect();
    let width = symbols.iter().map(Vec::len).max().unwrap_or(0);
    if split == CellSplit::Characters {
        let is_one_cell = |row: &Row| cell::decimal(&line(row)).is_none() && cell::parse(&line(row)).is_ok();
        if let Some(place) = lines_of_words(rows).next().or_else(|| rows.iter().position(is_one_cell)) {
            return Err(format!("line {} is words, and no row of bricks; take it away", rows[place].number));
        }
        // Editors trim the spaces that end a line. So where spaces are gaps, a row that is like the others may be short.
        if symbols.iter().flatten().any(|symbol| symbol == BLANK) {
            for (row, own) in symbols.iter_mut().zip(own_characters(rows)) {
                if row[0] == BLANK || own.is_empty() {
                    row.resize(width, BLANK.into());
                }
            }
        }
    } else if symbols.iter().all(|row| row.len() < width || row[width - 1] == BLANK) {
        // Many programs end a row with a separator, and Tiled ends all but the last so.
        symbols.iter_mut().for_each(|row| row.truncate(width - 1));
    }
    if split == CellSplit::Separator && symbols.iter().all(|row| row.first().is_some_and(String::is_empty)) {
        symbols.iter_mut().for_each(|row| _ = row.remove(0));
    }
    if let Some(odd) = symbols.iter().position(|row| row.len() != symbols[0].len()) {
        let [first, odd] = [0, odd].map(|place| {
            format!("line {} has {}", rows[place].number, crate::text::counted(symbols[place].len(), "cell"))
        });
        return Err(format!(
            "it is no rectangle, since {first} and {odd}; keep only the grid, and fill short rows out with `.`"
        ));
    }
    check(&symbols).map(|()| (symbols, split))
}

/// Whether the rows count up, as in `1: AABB` and `2: BBAA`. Among other digits, a count may be bricks.
fn are_numbered(rows: &[Row]) -> bool {
    let number = |row: &Row| {
        let text = row.text_from(0);
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let is_set_apart = rest.starts_with([':', ')']) || !rest.contains(|c: char| c.is_ascii_digit());
        digits.parse::<u32>().ok().filter(|_| is_set_apart)
    };
    let numbers: Option<Vec<u32>> = rows.iter().map(number).collect();
    numbers.is_some_and(|numbers| {
        numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    })
}

fn split_of(rows: &[Row]) -> CellSplit {
    if rows.iter().any(|row| row.filled().nth(1).is_some()) {
        return CellSplit::Separator;
    }
    let words: Vec<Vec<_>> =
        rows.iter().map(|row| row.filled().flat_map(|(_, text)| text.split_whitespace()).collect()).collect();
    let is_run =
        |word: &&str| word.len() > 1 && cell::decimal(word).is_none() && word.chars().all(|c| word.starts_with(c));
    let are_columns = words.iter().all(|row| row.len() > 2 && row.len() == words[0].len());
    let is_drawn = words.iter().flatten().all(is_run)
        || rows.iter().any(|row| row.record.as_slice().starts_with(' '))
            && words.iter().flatten().all(|word| cell::decimal(word).is_none());
    let are_numbers =
        words.iter().any(|row| row.len() > 2) && words.iter().flatten().all(|word| cell::decimal(word).is_some());
    if are_numbers || are_columns && !is_drawn { CellSplit::Spaces } else { CellSplit::Characters }
}

/// Refuses a table that is not a picture of a wall.
pub fn check(rows: &[Vec<String>]) -> Result<(), String> {
    let columns = rows.first().map_or(0, Vec::len);
    if rows.len() < 2 || columns < 2 || rows.iter().any(|row| row.len() != columns) {
        return Err("no grid of bricks was found in it; a grid has two or more rows, all of one length".into());
    }
    let symbols: HashSet<_> = rows.iter().flatten().map(String::as_str).collect();
    let is_code = |symbol: &str| {
        let is_name = symbol.chars().all(|c| c.is_alphanumeric() || " _#.-".contains(c));
        symbol.contains(['[', ']', '{', '}', '(', ')', '"', '\'']) || !is_name && symbol.chars().count() > 2
    };
    if let Some(code) = rows.iter().flatten().find(|symbol| is_code(symbol)) {
        return Err(format!("{} looks like part of a program; save the grid alone, or as JSON", quoted(code)));
    }
    let is_typo = |symbol: &&String| {
        symbol.len() > 2 && cell::one_letter_from(symbol).is_some() && evident_meaning(symbol).is_none()
    };
    if let Some(typo) = rows.iter().flatten().find(is_typo) {
        return Err(format!("{} looks like a misspelt cell; `wavebreaker check` says what to fix", quoted(typo)));
    }
    if is_list_of_places(rows) {
        return Err(
            "it looks like a list with one brick a line; lay the bricks out as a grid, with one cell a brick".into()
        );
    }
    let top: HashSet<_> = rows[0].iter().collect();
    if rows.len() > 2 && top.len() == columns.max(3) && !rows[1..].iter().flatten().any(|symbol| top.contains(symbol)) {
        return Err("its top row looks like headings; take it away".into());
    }
    let is_unknown = |symbol: &&str| cell::decimal(symbol).is_none() && evident_meaning(symbol).is_none();
    if 2 * symbols.into_iter().filter(is_unknown).count() > rows.len() * columns {
        return Err("no grid of bricks was found in it; its symbols hardly repeat".into());
    }
    Ok(())
}

/// Whether two columns of numbers give each row a place of its own, as in `40,20,red`. The top row may be headings.
fn is_list_of_places(rows: &[Vec<String>]) -> bool {
    let body = &rows[1..];
    let columns = rows[0].len();
    let is_place = |symbol: &str| cell::decimal(symbol).is_some_and(|number| number >= 0.0);
    let numeric: Vec<_> = (0..columns).filter(|&column| body.iter().all(|row| is_place(&row[column]))).collect();
    let [x, y, ..] = numeric[..] else { return false };
    let has_headings = rows[0].iter().all(|symbol| symbol.starts_with(char::is_alphabetic));
    let places: HashSet<_> = rows.iter().map(|row| (&row[x], &row[y])).collect();
    let has_words = body[0].iter().any(|symbol| symbol.starts_with(char::is_alphabetic));
    let are_pixels = columns <= 4 && body.iter().all(|row| row[x].len() > 1 && row[y].len() > 1);
    places.len() == rows.len() && (has_headings || has_words || rows.len() > columns || rows.len() > 2 && are_pixels)
}
