//! Reads and writes the text of one cell.

use strum::VariantArray;

use crate::level::{Brick, Capsule, Colour, Kind};
use crate::text::printable;

pub const COLOUR_ADVICE: &str = "a colour is `#` and six digits, such as `#ff8800`";
const QUOTED_CHARS: usize = 24;
/// How alike two words must be, from 0 to 1, for one to be offered in place of the other.
const SUGGESTION_LIKENESS: f64 = 0.6;
/// As the falling capsules are labelled.
const SHORT_WORDS: [(&str, Capsule); 2] = [("multi", Capsule::Multiball), ("fire", Capsule::Fireball)];
/// What a spreadsheet saves in place of a formula that has failed.
const SPREADSHEET_ERRORS: [&str; 10] =
    ["#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"];

/// Each message says what is wrong, and then what to write.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CellError {
    #[error("`{0}` is not a brick; {advice}", advice = advice(.0))]
    UnknownWord(String),
    #[error("a brick cannot take {0} hits; write a whole number from 1 to 9, or 0 for no brick")]
    Hits(String),
    #[error("this cell has more than one {0}; keep one, or separate the cells with commas")]
    Repeated(&'static str),
    #[error("`{0}` stands alone in its cell; take the rest away, or separate the cells with commas")]
    NotAlone(String),
}

enum Word {
    Nothing,
    Kind(Kind),
    Hits(u8),
    Colour(Colour),
    Capsule(Capsule),
}

/// The brick that `text` describes, if any.
pub fn parse(text: &str) -> Result<Option<Brick>, CellError> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let is_one_word = text.split_whitespace().nth(1).is_none();
    let mut kind = None;
    let mut hits = None;
    let mut colour = None;
    let mut capsule = None;
    for text in text.split_whitespace() {
        match word(text)? {
            Word::Nothing if is_one_word => return Ok(None),
            Word::Nothing => return Err(CellError::NotAlone(quoted(text))),
            Word::Kind(named) if !named.about().breaks && !is_one_word => {
                return Err(CellError::NotAlone(quoted(text)));
            }
            Word::Kind(named) => set_once(&mut kind, named, "kind of brick")?,
            Word::Hits(count) => set_once(&mut hits, count, "number")?,
            Word::Colour(named) => set_once(&mut colour, named, "colour")?,
            Word::Capsule(named) => set_once(&mut capsule, named, "capsule")?,
        }
    }
    let kind = kind.unwrap_or(Kind::Plain);
    Ok(Some(Brick { kind, hits: hits.unwrap_or(kind.about().usual_hits), colour, capsule }))
}

/// The shortest text that `parse` reads as `brick`.
pub fn text(Brick { kind, hits, colour, capsule }: Brick) -> String {
    let mut words = Vec::from_iter(colour.map(|colour| colour.to_string()));
    words.extend(capsule.map(|capsule| <&str>::from(capsule).into()));
    words.extend((kind != Kind::Plain).then(|| <&str>::from(kind).into()));
    if hits != kind.about().usual_hits || words.is_empty() {
        words.insert(0, hits.to_string());
    }
    words.join(" ")
}

/// As `text`, with `.` for no brick.
pub fn text_or_dot(cell: Option<Brick>) -> String {
    cell.map_or(".".into(), text)
}

/// Whether `text` holds a real word that no cell knows, as a title does and `1 1 1` does not.
pub fn is_prose(text: &str) -> bool {
    let unknown = |text: &str| matches!(word(text), Err(CellError::UnknownWord(_)));
    text.split_whitespace().any(|text| unknown(text) && text.chars().any(char::is_alphabetic))
}

/// Whether `text` starts as a name does: with a capital, and then a small letter.
pub fn is_capitalised(text: &str) -> bool {
    let mut chars = text.chars();
    chars.next().is_some_and(char::is_uppercase) && chars.next().is_some_and(char::is_lowercase)
}

/// The cell word that `text` would be with one letter fixed, if that is all that keeps it from being a cell.
pub fn one_letter_from(text: &str) -> Option<&'static str> {
    let mut unknown = text.split_whitespace().filter(|text| word(text).is_err());
    let (Some(only), None) = (unknown.next(), unknown.next()) else { return None };
    let only = quoted(only).to_lowercase();
    vocabulary().map(|(word, _)| word).find(|word| strsim::damerau_levenshtein(&only, word) == 1)
}

/// Such as `#f80` or `#ff880`.
pub fn is_nearly_a_colour(text: &str) -> bool {
    let is_hexadecimal = |digits: &str| digits.len() > 2 && digits.chars().all(|c| c.is_ascii_hexdigit());
    text.strip_prefix('#').is_some_and(is_hexadecimal) && Colour::from_hex(text).is_none()
}

pub fn is_spreadsheet_error(text: &str) -> bool {
    SPREADSHEET_ERRORS.contains(&text)
}

/// Such as `#BEZUG!` or `#¿NOMBRE?`, which a spreadsheet writes in other languages.
pub fn is_like_a_spreadsheet_error(text: &str) -> bool {
    text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(|c: char| c.is_lowercase() || c == ' ')
}

/// A number with a decimal point or a decimal comma. Rust's own syntax would also take `1e0` and `inf`.
pub fn decimal(text: &str) -> Option<f32> {
    let plain = text.chars().all(|c| c.is_ascii_digit() || "+-.,".contains(c));
    if plain { text.replace(',', ".").parse().ok() } else { None }
}

fn word(text: &str) -> Result<Word, CellError> {
    if let Some(number) = decimal(text) {
        return match (1..=Brick::MAX_HITS).find(|&hits| f32::from(hits) == number) {
            Some(hits) => Ok(Word::Hits(hits)),
            None if number == 0.0 || number == -1.0 => Ok(Word::Nothing),
            None => Err(CellError::Hits(quoted(text))),
        };
    }
    if text == "." || text == "-" {
        return Ok(Word::Nothing);
    }
    if let Some(colour) = Colour::from_hex(text) {
        return Ok(Word::Colour(colour));
    }
    match vocabulary().find(|(spelling, _)| text.eq_ignore_ascii_case(spelling)) {
        Some((_, word)) => Ok(word),
        None => Err(CellError::UnknownWord(quoted(text))),
    }
}

/// Every word that a cell may hold, with its meaning.
fn vocabulary() -> impl Iterator<Item = (&'static str, Word)> {
    let kinds = Kind::words().map(|(word, kind)| (word, Word::Kind(kind)));
    let colours = Colour::WORDS.map(|(word, colour)| (word, Word::Colour(colour)));
    let capsules = Capsule::VARIANTS.iter().map(|&capsule| (capsule.into(), Word::Capsule(capsule)));
    kinds.chain(colours).chain(capsules).chain(SHORT_WORDS.map(|(word, capsule)| (word, Word::Capsule(capsule))))
}

fn set_once<T>(slot: &mut Option<T>, value: T, what: &'static str) -> Result<(), CellError> {
    if slot.replace(value).is_some() { Err(CellError::Repeated(what)) } else { Ok(()) }
}

/// As much of a cell as a message shows.
pub fn quoted(text: &str) -> String {
    printable(text, QUOTED_CHARS)
}

fn advice(unknown: &str) -> String {
    if unknown.contains([',', ';', '|']) {
        return "separate the cells with commas, semicolons or tabs, one kind to a file".into();
    }
    if is_spreadsheet_error(unknown) {
        return "it is a spreadsheet's error, so fix the formula in this cell".into();
    }
    if unknown.starts_with('#') && unknown.len() > 1 {
        return COLOUR_ADVICE.into();
    }
    if unknown.chars().count() <= 2 {
        return format!("say what it stands for in a row above the grid, such as `key,{unknown},red`");
    }
    let unknown = unknown.to_lowercase();
    let nearest = vocabulary()
        .map(|(word, _)| (strsim::normalized_damerau_levenshtein(&unknown, word), word))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, word)) if likeness >= SUGGESTION_LIKENESS => {
            format!("did you mean `{word}`?")
        }
        _ => "write 1 to 9, a kind such as `steel` or `bomb`, a colour, a capsule, or `.` for no brick".into(),
    }
}
