//! Reads an `.xlsx` or `.ods` workbook. Each sheet is turned into CSV text, and then read as any level file is.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::panic::catch_unwind;
use std::path::Path;

use anyhow::{Context, ensure};
use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use crate::level::MAX_LEVELS;
use crate::level::csv::{Diagnostic, Format, MAX_FILE_BYTES, ParsedFile, TOO_LARGE, parse};
use crate::text::printable;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
const MOST_UNPACKED_BYTES: u128 = 64 << 20;
/// Counted from A1 to the last filled cell of each sheet. calamine sets memory aside for all of them.
const MOST_CELLS: u64 = 2_000_000;
const TOO_MANY_CELLS: &str = "its sheets span over 2,000,000 cells; look for a stray cell far from the grid";
const SHEET_NAME_CHARS: usize = 40;

struct Sheet {
    name: String,
    is_hidden: bool,
    has_a_date: bool,
    /// The cells that are not blank, by their row and column from 0.
    cells: BTreeMap<(u32, u32), String>,
}

pub fn starts_like_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MARK)
}

pub fn parse_bytes(file: &Path, bytes: &[u8]) -> ParsedFile {
    let mut book = ParsedFile::empty(file, Format::Workbook);
    let read = catch_unwind(|| read_sheets(bytes)).unwrap_or_else(|_| Err(anyhow::anyhow!("it is damaged")));
    if let Err(why) = read.and_then(|sheets| add_sheets(&mut book, &sheets)) {
        let why = printable(&format!("{why:#}"), 200);
        book.diagnostics.add(Diagnostic::error(format!("cannot read this as an .xlsx or .ods workbook: {why}")));
    }
    if !book.is_valid() {
        book.levels.clear();
    }
    book
}

fn add_sheets(book: &mut ParsedFile, sheets: &[Sheet]) -> anyhow::Result<()> {
    ensure!(sheets.iter().map(Sheet::span).sum::<u64>() <= MOST_CELLS, TOO_MANY_CELLS);
    let filled = sheets.iter().filter(|sheet| !sheet.cells.is_empty());
    let (hidden, shown): (Vec<_>, Vec<_>) = filled.partition(|sheet| sheet.is_hidden);
    ensure!(!shown.is_empty(), "it holds no level; write a row of bricks, such as 1, 2 and 1");
    for sheet in &shown {
        let mut parsed = parse(&book.file, &sheet.to_csv()?);
        if sheet.has_a_date {
            parsed.warn("a cell has become a date or a time; type ' before it, to keep it as text");
        }
        // A single sheet is usually still called Sheet1, so the file names its level.
        if shown.len() > 1 {
            parsed.name_after_sheet(&sheet.name, &printable(&sheet.name, SHEET_NAME_CHARS));
        }
        book.append(parsed);
        ensure!(book.levels.len() <= MAX_LEVELS, "it is over the limit of 1,000 levels; split it into several");
    }
    for sheet in hidden {
        book.warn(&format!("the sheet `{}` is hidden, so it is skipped", printable(&sheet.name, SHEET_NAME_CHARS)));
    }
    Ok(())
}

fn read_sheets(bytes: &[u8]) -> anyhow::Result<Vec<Sheet>> {
    ensure!(bytes.len() <= MAX_FILE_BYTES, TOO_LARGE);
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let unpacked_bytes = archive.decompressed_size().unwrap_or_else(|| sum_of_sizes(&mut archive));
    ensure!(unpacked_bytes <= MOST_UNPACKED_BYTES, "it unpacks to over 64 MiB; split it into several");
    if archive.index_for_name("content.xml").is_none() {
        return read_xlsx(bytes);
    }
    let content = io::read_to_string(archive.by_name("content.xml")?)?;
    ensure!(span_of_ods(&content)? <= MOST_CELLS, TOO_MANY_CELLS);
    read_ods(bytes)
}

fn sum_of_sizes(archive: &mut ZipArchive<Cursor<&[u8]>>) -> u128 {
    (0..archive.len()).filter_map(|index| Some(u128::from(archive.by_index_raw(index).ok()?.size()))).sum()
}

fn read_xlsx(bytes: &[u8]) -> anyhow::Result<Vec<Sheet>> {
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = empty_sheets(book.sheets_metadata());
    for sheet in &mut sheets {
        let mut reader = book.worksheet_cells_reader(&sheet.name)?;
        while let Some(cell) = reader.next_cell()? {
            sheet.set(cell.get_position(), &cell.get_value().clone().into());
        }
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> anyhow::Result<Vec<Sheet>> {
    let mut book = Ods::new(Cursor::new(bytes))?;
    let mut sheets = empty_sheets(book.sheets_metadata());
    for sheet in &mut sheets {
        let range = book.worksheet_range(&sheet.name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.set((top + row as u32, left + column as u32), value);
        }
    }
    Ok(sheets)
}

fn empty_sheets(listed: &[calamine::Sheet]) -> Vec<Sheet> {
    let sheet = |about: &calamine::Sheet| Sheet {
        name: about.name.clone(),
        is_hidden: about.visible != SheetVisible::Visible,
        has_a_date: false,
        cells: BTreeMap::new(),
    };
    listed.iter().filter(|about| about.typ == SheetType::WorkSheet).map(sheet).collect()
}

/// The cells that the sheets of an `.ods` span. It must be known first, since calamine reads them all as it opens the file.
fn span_of_ods(content: &str) -> anyhow::Result<u64> {
    let document = roxmltree::Document::parse(content)?;
    let mut span = 0_u64;
    for table in document.descendants().filter(|node| node.has_tag_name("table")) {
        let rows = || table.descendants().filter(|node| node.has_tag_name("table-row"));
        let width = |row: roxmltree::Node| length_in_use(row.children(), "number-columns-repeated");
        let columns = rows().map(width).max().unwrap_or(0);
        span = span.saturating_add(columns.saturating_mul(length_in_use(rows(), "number-rows-repeated")));
    }
    Ok(span)
}

/// How many rows or cells there are up to the last that has a value. The attribute `repeats` makes one stand for many.
fn length_in_use<'a>(nodes: impl Iterator<Item = roxmltree::Node<'a, 'a>>, repeats: &str) -> u64 {
    let attribute = |node: roxmltree::Node<'a, 'a>, name: &str| node.attributes().find(|found| found.name() == name);
    let mut length = 0_u64;
    let mut in_use = 0;
    for node in nodes.filter(roxmltree::Node::is_element) {
        length =
            length.saturating_add(attribute(node, repeats).and_then(|count| count.value().parse().ok()).unwrap_or(1));
        if node.descendants().any(|inner| attribute(inner, "value-type").is_some()) {
            in_use = length;
        }
    }
    in_use
}

impl Sheet {
    fn set(&mut self, place: (u32, u32), value: &Data) {
        self.has_a_date |= matches!(value, Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_));
        let text = value.to_string();
        if !text.trim().is_empty() {
            self.cells.insert(place, text);
        }
    }

    /// Its rows and columns, from A1 to the last that are filled.
    fn size(&self) -> (u32, u32) {
        let rows = self.cells.keys().map(|(row, _)| row.saturating_add(1)).max();
        let columns = self.cells.keys().map(|(_, column)| column.saturating_add(1)).max();
        (rows.unwrap_or(0), columns.unwrap_or(0))
    }

    fn span(&self) -> u64 {
        let (rows, columns) = self.size();
        (u64::from(rows) * u64::from(columns)).min(MOST_CELLS + 1)
    }

    /// Each cell keeps its place, so that a fault is reported under the name that the spreadsheet shows.
    fn to_csv(&self) -> anyhow::Result<String> {
        let (rows, columns) = self.size();
        let mut writer = csv::Writer::from_writer(b"sep=,\n".to_vec());
        for row in 0..rows {
            writer
                .write_record((0..columns).map(|column| self.cells.get(&(row, column)).map_or("", String::as_str)))?;
        }
        String::from_utf8(writer.into_inner()?).context("a cell is not text")
    }
}
