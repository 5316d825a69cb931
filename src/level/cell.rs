//! Reads and writes the text of one cell.

use super::{Breakable, Brick, Capsule, Colour};
use crate::text::printable;

const QUOTED_CHARS: usize = 24;
/// How alike two words must be, from 0 to 1, for one to be offered in place of the other.
const SUGGESTION_LIKENESS: f64 = 0.6;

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
    Steel,
    Bomb,
    Hits(u8),
    Colour(Colour),
    Capsule(Capsule),
}

/// The brick that `text` describes, if any.
pub fn parse(text: &str) -> Result<Option<Brick>, CellError> {
    let alone = text.split_whitespace().nth(1).is_none();
    let (mut hits, mut colour, mut capsule, mut bomb) = (None, None, None, None);
    for text in text.split_whitespace() {
        match word(text)? {
            Word::Nothing if alone => return Ok(None),
            Word::Steel if alone => return Ok(Some(Brick::Steel)),
            Word::Nothing | Word::Steel => return Err(CellError::NotAlone(quoted(text))),
            Word::Bomb => set_once(&mut bomb, (), "bomb")?,
            Word::Hits(count) => set_once(&mut hits, count, "number")?,
            Word::Colour(named) => set_once(&mut colour, named, "colour")?,
            Word::Capsule(named) => set_once(&mut capsule, named, "capsule")?,
        }
    }
    let brick = Breakable { hits: hits.unwrap_or(1), colour, capsule, bomb: bomb.is_some() };
    Ok((!text.trim().is_empty()).then_some(Brick::Breakable(brick)))
}

/// The shortest text that `parse` reads as `brick`.
pub fn text(brick: Brick) -> String {
    let Brick::Breakable(Breakable { hits, colour, capsule, bomb }) = brick else { return "steel".into() };
    let words = [colour.map(Colour::word), capsule.map(Capsule::word), bomb.then_some("bomb")];
    let number = (hits > 1 || words == [None; 3]).then(|| hits.to_string());
    [number.as_deref()].into_iter().chain(words).flatten().collect::<Vec<_>>().join(" ")
}

/// Whether `text` holds a real word that no cell knows, as a title does and `1 1 1` does not.
pub fn is_prose(text: &str) -> bool {
    let unknown = |text: &str| matches!(word(text), Err(CellError::UnknownWord(_)));
    text.split_whitespace().any(|text| unknown(text) && text.chars().any(char::is_alphabetic))
}

/// A number with a decimal point or a decimal comma. Rust's own syntax would also take `1e0` and `inf`.
pub fn decimal(text: &str) -> Option<f32> {
    let plain = text.chars().all(|c| c.is_ascii_digit() || "+-.,".contains(c));
    plain.then(|| text.replace(',', ".").parse().ok())?
}

fn word(text: &str) -> Result<Word, CellError> {
    if let Some(number) = decimal(text) {
        return match (1..=Breakable::MAX_HITS).find(|&hits| f32::from(hits) == number) {
            Some(hits) => Ok(Word::Hits(hits)),
            None if number == 0.0 || number == -1.0 => Ok(Word::Nothing),
            None => Err(CellError::Hits(quoted(text))),
        };
    }
    let is = |word: &str| text.eq_ignore_ascii_case(word);
    if is(".") || is("-") {
        Ok(Word::Nothing)
    } else if is("steel") {
        Ok(Word::Steel)
    } else if is("bomb") {
        Ok(Word::Bomb)
    } else if let Some((_, colour)) = Colour::WORDS.iter().find(|(word, _)| is(word)) {
        Ok(Word::Colour(*colour))
    } else if let Some((_, capsule)) = Capsule::WORDS.iter().find(|(word, _)| is(word)) {
        Ok(Word::Capsule(*capsule))
    } else {
        Err(CellError::UnknownWord(quoted(text)))
    }
}

fn set_once<T>(slot: &mut Option<T>, value: T, kind: &'static str) -> Result<(), CellError> {
    slot.replace(value).map_or(Ok(()), |_| Err(CellError::Repeated(kind)))
}

fn quoted(text: &str) -> String {
    printable(text, QUOTED_CHARS)
}

fn advice(unknown: &str) -> String {
    if unknown.contains([',', ';', '|']) {
        return "separate the cells with commas, semicolons or tabs, one kind to a file".into();
    }
    let unknown = unknown.to_lowercase();
    let nearest = (["steel", "bomb"].into_iter())
        .chain(Colour::WORDS.map(|(word, _)| word))
        .chain(Capsule::WORDS.map(|(word, _)| word))
        .map(|word| (strsim::normalized_damerau_levenshtein(&unknown, word), word))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, word)) if likeness >= SUGGESTION_LIKENESS => {
            format!("did you mean `{word}`?")
        }
        _ => "write 1 to 9, `steel`, `bomb`, a colour, a capsule, or `.` for no brick".into(),
    }
}
