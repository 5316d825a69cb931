//! Grids of symbols, and the level file that they make together with a legend.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use super::{Import, quoted};
use crate::level::header::{Header, escaped};
use crate::level::keys::key_row;
use crate::level::read::read;
use crate::level::sheet::csv_line;
use crate::level::{Brick, CellShape, Level, MAX_COLUMNS, MAX_ROWS, cell};
use crate::text::counted;

/// What stands where a row is shorter than its grid.
pub const BLANK: &str = "";
const MOST_SYMBOL_CHARS: usize = 24;

/// One level, still in the symbols of its source.
pub struct Sketch<'a> {
    pub name: String,
    pub author: Option<&'a str>,
    pub speed: Option<f32>,
    pub shape: CellShape,
    pub rows: Vec<Vec<&'a str>>,
}

/// The cell that each symbol stands for. A symbol that is not here stands for what it would in a level file.
#[derive(Default)]
pub struct Legend<'a> {
    /// In the order of their `key` rows.
    symbols: Vec<&'a str>,
    cells: HashMap<&'a str, Option<Brick>>,
}

impl<'a> Legend<'a> {
    pub fn set(&mut self, symbol: &'a str, cell: Option<Brick>) {
        if self.cells.insert(symbol, cell).is_none() {
            self.symbols.push(symbol);
        }
    }

    pub fn get(&self, symbol: &str) -> Option<Option<Brick>> {
        self.cells.get(symbol).copied()
    }

    pub fn cell(&self, symbol: &str) -> Option<Brick> {
        self.get(symbol).unwrap_or_else(|| cell::parse(symbol).ok().flatten())
    }

    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Option<Brick>)> {
        self.symbols.iter().map(|&symbol| (symbol, self.cell(symbol)))
    }

    /// How each symbol is written: as it is, unless a spreadsheet or the reader would take it for something else.
    fn spellings(&self) -> HashMap<&'a str, String> {
        let mut stand_ins = (1..).map(|number| format!("s{number}")).filter(|name| self.get(name).is_none());
        let spelling = |(symbol, cell): (&'a str, Option<Brick>)| {
            let is_plain = symbol.chars().all(|c| c.is_alphanumeric() || "#*_%&$!?~^/<>".contains(c))
                && (1..=MOST_SYMBOL_CHARS).contains(&symbol.chars().count())
                && Header::named(symbol).is_none();
            // A spreadsheet would save `01` as `1`.
            let has_leading_zero = symbol.len() > 1 && symbol.starts_with('0');
            match cell {
                _ if is_plain && !has_leading_zero => (symbol, symbol.into()),
                None => (symbol, ".".into()),
                Some(_) => (symbol, stand_ins.next().unwrap_or_default()),
            }
        };
        self.entries().map(spelling).collect()
    }
}

impl<'a> Sketch<'a> {
    pub fn new(name: String, rows: Vec<Vec<&'a str>>) -> Self {
        Self { name, author: None, speed: None, shape: CellShape::Brick, rows }
    }

    fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn fits(&self) -> bool {
        self.columns() <= MAX_COLUMNS && self.rows.len() <= MAX_ROWS
    }

    /// Only for a sketch that fits.
    pub fn level(&self, legend: &Legend) -> Level {
        let cells = self.full_rows().flatten().map(|symbol| legend.cell(symbol)).collect();
        Level::of_grid(self.columns().max(1), cells)
    }

    fn full_rows(&self) -> impl Iterator<Item = impl Iterator<Item = &'a str>> {
        let columns = self.columns();
        self.rows.iter().map(move |row| (0..columns).map(|column| row.get(column).copied().unwrap_or(BLANK)))
    }

    /// Takes the empty margins off a sketch that is too large with them.
    pub fn fit(&mut self, legend: &Legend, guesses: &mut Vec<String>) {
        if self.fits() {
            return;
        }
        let is_brick = |symbol: &&str| legend.cell(symbol).is_some();
        let filled = |row: &Vec<&str>| Some(row.iter().position(is_brick)?..row.iter().rposition(is_brick)? + 1);
        let spans: Vec<Option<Range<usize>>> = self.rows.iter().map(filled).collect();
        let left = spans.iter().flatten().map(|span| span.start).min().unwrap_or(0);
        let right = spans.iter().flatten().map(|span| span.end).max().unwrap_or(0);
        let top = spans.iter().position(Option::is_some).unwrap_or(0);
        let bottom = spans.iter().rposition(Option::is_some).map_or(0, |row| row + 1);
        let cropped = |row: &Vec<&'a str>| row.iter().copied().take(right).skip(left).collect();
        self.rows = self.rows[top..bottom].iter().map(cropped).collect();
        guesses.push(format!("{} is too large with its empty margins, so they are cut off", quoted(&self.name)));
    }

    /// Why it makes no level, if it makes none.
    fn fault(&self, legend: &Legend) -> Option<String> {
        if !self.fits() {
            let (columns, rows) = (self.columns(), self.rows.len());
            return Some(format!("its grid is {columns} by {rows}, over the limit of {MAX_COLUMNS} by {MAX_ROWS}"));
        }
        (!self.level(legend).is_playable()).then(|| "it has no brick that the ball can reach and break".into())
    }
}

/// Writes the level file, and reads it back. A sketch that makes no level is left out, and `guesses` says so.
pub fn finish(sketches: &[Sketch], legend: &Legend, mut guesses: Vec<String>) -> Result<Import, String> {
    let (mut kept, mut first_fault) = (Vec::new(), None);
    for sketch in sketches {
        match sketch.fault(legend) {
            Some(fault) => {
                guesses.push(format!("{} is left out: {fault}", quoted(&sketch.name)));
                first_fault.get_or_insert(fault);
            }
            None => kept.push(sketch),
        }
    }
    if kept.is_empty() {
        return Err(first_fault.unwrap_or_else(|| "no grid of bricks was found in it".into()));
    }
    let spellings = legend.spellings();
    let mut lines = Vec::new();
    for (symbol, cell) in legend.entries() {
        let (spelling, meaning) = (&spellings[symbol], described(cell));
        if symbol != "." || cell.is_some() {
            let shown = if symbol.trim().is_empty() { "a space".into() } else { quoted(symbol) };
            let renamed = if spelling == symbol { String::new() } else { format!(", and is written `{spelling}`") };
            guesses.push(format!("{shown} is {meaning}{renamed}"));
        }
        if spelling != "." {
            lines.push(csv_line(key_row(spelling, cell), b','));
        }
    }
    let spell = |symbol: &str| spellings.get(symbol).cloned().unwrap_or_else(|| cell::text_or_dot(legend.cell(symbol)));
    for (place, sketch) in kept.into_iter().enumerate() {
        if place > 0 {
            lines.push(b"--".into());
        }
        lines.push(csv_line([Header::Name.word().into(), escaped(&sketch.name)], b','));
        lines.extend(sketch.author.map(|author| csv_line([Header::Author.word().into(), escaped(author)], b',')));
        lines.extend(sketch.speed.map(|speed| csv_line([Header::Speed.word().into(), speed.to_string()], b',')));
        if !sketch.shape.is_usual() {
            lines.push(csv_line([Header::Shape.word().into(), sketch.shape.to_string()], b','));
        }
        lines.extend(sketch.full_rows().map(|row| csv_line(row.map(spell), b',')));
    }
    let mut csv = lines.join(&b'\n');
    csv.push(b'\n');
    let reading = read(Path::new("the result.csv"), &csv);
    if let Some(error) = reading.first_error() {
        return Err(error);
    }
    Ok(Import { cover: reading.cover.clone(), levels: reading.into_levels().collect(), csv, guesses })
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
