//! Grids of symbols, and the level file that they make together with a legend.

use std::collections::HashMap;
use std::ops::Range;

use crate::level::csv::write::{BYTE_ORDER_MARK, DIVIDER, csv_line, header_row, key_row};
use crate::level::csv::{Header, MAX_FILE_BYTES, PackInfo, TOO_LARGE, cell, parse};
use crate::level::model::{MAX_COLUMNS, MAX_ROWS};
use crate::level::{Brick, Level};
use crate::text::{counted, printable};

/// The symbol of a cell that has none. It is always empty.
pub const BLANK: &str = "";
const MOST_SYMBOL_CHARS: usize = 24;

/// What a source becomes.
#[derive(Clone, Debug)]
pub struct Import {
    pub info: PackInfo,
    pub levels: Vec<Level>,
    /// A level file that reads as `info` and `levels`.
    pub csv: Vec<u8>,
    /// One line each, ready for a terminal.
    pub guesses: Vec<String>,
    /// What the source is, such as "a Tiled map". `None` if it is more like a level of ours with mistakes in it.
    pub foreign_form: Option<&'static str>,
}

/// What has been found in a source.
#[derive(Default)]
pub struct Found {
    pub sketches: Vec<Sketch>,
    pub numbers: Numbers,
    pub guesses: Vec<String>,
    pub foreign_form: Option<&'static str>,
}

/// What the numbers of a source are known to be.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Numbers {
    #[default]
    Unknown,
    /// They pick pictures from a tile set.
    Tiles,
}

/// One level, still in the symbols of its source.
#[derive(Default)]
pub struct Sketch {
    pub headers: Vec<(Header, String)>,
    /// All of one length.
    pub rows: Vec<Vec<String>>,
}

/// The cell that each symbol stands for, in the order of their `key` rows. Any other symbol is read as a cell.
#[derive(Default)]
pub struct Legend {
    symbols: Vec<String>,
    cells: HashMap<String, Option<Brick>>,
}

impl Legend {
    pub fn set(&mut self, symbol: &str, cell: Option<Brick>) {
        if self.cells.insert(symbol.into(), cell).is_none() {
            self.symbols.push(symbol.into());
        }
    }

    pub fn cell(&self, symbol: &str) -> Option<Brick> {
        self.cells.get(symbol).copied().unwrap_or_else(|| cell::parse(symbol).ok().flatten())
    }

    /// How each symbol is written: as it is, unless a spreadsheet or the reader would take it for something else.
    fn spellings(&self) -> HashMap<&str, String> {
        let mut stand_ins = (1..).map(|number| format!("s{number}")).filter(|name| !self.cells.contains_key(name));
        let mut spelling = |symbol: &str| {
            let is_plain = symbol.chars().all(|c| c.is_alphanumeric() || "#*_%&$!?~^/<>".contains(c))
                && (1..=MOST_SYMBOL_CHARS).contains(&symbol.chars().count())
                && Header::named(symbol).is_none();
            // A spreadsheet would save `01` as `1`.
            let has_leading_zero = symbol.len() > 1 && symbol.starts_with('0');
            match self.cell(symbol) {
                _ if is_plain && !has_leading_zero => symbol.into(),
                None => ".".into(),
                Some(_) => stand_ins.next().unwrap_or_default(),
            }
        };
        self.symbols.iter().map(|symbol| (&**symbol, spelling(symbol))).collect()
    }
}

impl Sketch {
    pub fn named(name: Option<&str>, rows: Vec<Vec<String>>) -> Self {
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        Self { headers: Vec::from_iter(name.map(|name| (Header::Name, name.into()))), rows }
    }

    pub fn columns(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub fn fits(&self) -> bool {
        self.columns() <= MAX_COLUMNS && self.rows.len() <= MAX_ROWS
    }

    pub fn level(&self, legend: &Legend) -> Level {
        Level::of_grid(self.columns().max(1), self.rows.iter().flatten().map(|symbol| legend.cell(symbol)).collect())
    }

    fn cut_empty_margins(&mut self, legend: &Legend) {
        let is_brick = |symbol: &String| legend.cell(symbol).is_some();
        let filled = |row: &Vec<String>| Some(row.iter().position(is_brick)?..row.iter().rposition(is_brick)? + 1);
        let spans: Vec<Option<Range<usize>>> = self.rows.iter().map(filled).collect();
        let left = spans.iter().flatten().map(|span| span.start).min().unwrap_or(0);
        let right = spans.iter().flatten().map(|span| span.end).max().unwrap_or(0);
        let top = spans.iter().position(Option::is_some).unwrap_or(0);
        let bottom = spans.iter().rposition(Option::is_some).map_or(0, |row| row + 1);
        self.rows = self.rows[top..bottom].iter().map(|row| row[left..right].into()).collect();
    }

    /// Why it makes no level, if it makes none.
    fn fault(&self, legend: &Legend) -> Option<String> {
        if !self.fits() {
            let columns = self.columns();
            let rows = self.rows.len();
            return Some(format!("its grid is {columns} by {rows}, over the limit of {MAX_COLUMNS} by {MAX_ROWS}"));
        }
        (!self.level(legend).is_playable()).then(|| "it has no brick that the ball can reach and break".into())
    }
}

/// Writes the level file, and reads it back. A sketch that makes no level is left out, and the guesses say so.
pub fn finish(name: &str, found: Found, legend: &Legend) -> Result<Import, String> {
    let Found { sketches, mut guesses, foreign_form, .. } = found;
    let count = sketches.len();
    let mut kept = Vec::new();
    let mut first_fault = None;
    for (number, mut sketch) in (1..).zip(sketches) {
        if !sketch.fits() {
            sketch.cut_empty_margins(legend);
            guesses.push(format!("level {number} is too large with its empty margins, so they are cut off"));
        }
        if !sketch.headers.iter().any(|(header, _)| *header == Header::Name) {
            sketch.headers.insert(0, (Header::Name, if count == 1 { name.into() } else { format!("{name} {number}") }));
        }
        match sketch.fault(legend) {
            Some(fault) => {
                guesses.push(format!("level {number} is left out: {fault}"));
                first_fault.get_or_insert(fault);
            }
            None => kept.push(sketch),
        }
    }
    if kept.is_empty() {
        return Err(first_fault.unwrap_or_else(|| "no grid of bricks was found in it".into()));
    }
    let spellings = legend.spellings();
    let mut rows = Vec::new();
    for symbol in legend.symbols.iter().filter(|symbol| *symbol != ".") {
        let spelling = &spellings[&**symbol];
        let cell = legend.cell(symbol);
        let renamed = if spelling == symbol { String::new() } else { format!(", and is written `{spelling}`") };
        guesses.push(format!("{} is {}{renamed}", quoted(symbol), described(cell)));
        rows.extend((spelling != ".").then(|| key_row(spelling, cell)));
    }
    let spell =
        |symbol: &String| spellings.get(&**symbol).cloned().unwrap_or_else(|| cell::text_or_dot(legend.cell(symbol)));
    for (place, sketch) in kept.iter().enumerate() {
        rows.extend((place > 0).then(|| vec![DIVIDER.into()]));
        rows.extend(sketch.headers.iter().map(|(header, value)| header_row(*header, value)));
        rows.extend(sketch.rows.iter().map(|row| row.iter().map(spell).collect()));
    }
    let text: String = rows.into_iter().map(|row| csv_line(row, b',') + "\n").collect();
    let csv = [BYTE_ORDER_MARK, &text].concat().into_bytes();
    if csv.len() > MAX_FILE_BYTES {
        return Err(TOO_LARGE.into());
    }
    let parsed = parse("the result.csv".as_ref(), &text);
    match parsed.first_error() {
        Some(error) => Err(error),
        None => {
            Ok(Import { info: parsed.info.clone(), levels: parsed.into_levels().collect(), csv, guesses, foreign_form })
        }
    }
}

pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(text, 40))
}

fn described(cell: Option<Brick>) -> String {
    match cell {
        None => "no brick".into(),
        Some(brick) if Brick { hits: 1, ..brick } == Brick::PLAIN => {
            format!("a brick of {}", counted(brick.hits.into(), "hit"))
        }
        Some(brick) => quoted(&cell::text(brick)),
    }
}
