//! Spells the rows of a level file so that a spreadsheet shows each value as it is.

use super::cell;
use super::header::{Header, RISKY_STARTS};
use crate::level::Brick;

/// Every file starts with this, since Excel otherwise takes UTF-8 for the system's old code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
pub const DIVIDER: &str = "--";

/// The cells of a header row.
pub fn header_row(header: Header, value: &str) -> Vec<String> {
    // Alone in a cell, `007` would become a number and `1-1` a date. Behind the header's word they stay text.
    let could_be_converted = value.contains(char::is_numeric) || value.to_lowercase().parse::<bool>().is_ok();
    if could_be_converted && header != Header::Speed && !value.starts_with(RISKY_STARTS) {
        vec![format!("{header}: {value}")]
    } else {
        vec![header.to_string(), escaped(value)]
    }
}

pub fn key_row(symbol: &str, cell: Option<Brick>) -> Vec<String> {
    vec![Header::Key.to_string(), escaped(symbol), cell::text_or_dot(cell)]
}

/// `text` with a mark in front, if a spreadsheet needs one to show it as text.
fn escaped(text: &str) -> String {
    if text.starts_with(RISKY_STARTS) { format!("'{text}") } else { text.into() }
}

/// One line of CSV, with no line end.
pub fn csv_line(cells: impl IntoIterator<Item = String>, separator: u8) -> String {
    let cells = Vec::from_iter(cells);
    // A spreadsheet may split at another separator too, and the second half could be a formula.
    let splittable = cells.iter().any(|cell| cell.contains([',', ';', '\t']) && cell::decimal(cell).is_none());
    let quoting = if splittable { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(quoting).from_writer(Vec::new());
    // Text written to memory gives the writer nothing to fail on, and whoever saves it reads it back first.
    let _ = writer.write_record(cells);
    let mut line = writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default();
    // The writer ends the line with `\n`, which may not be the file's kind of line end.
    line.pop();
    line
}
