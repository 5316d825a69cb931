//! Reads the distances in one line, as sketches print them: `12`, `12,30`, `Range = 12.5 cm` or `D1: 120mm  D2: 95mm`.

/// Each unit's spellings, and its length in centimetres.
const LENGTHS: [(&[&str], f32); 5] = [
    (&["cm", "cms", "centimeter", "centimeters", "centimetre", "centimetres"], 1.0),
    (&["mm", "millimeter", "millimeters", "millimetre", "millimetres"], 0.1),
    (&["m", "meter", "meters", "metre", "metres"], 100.0),
    (&["in", "inch", "inches", "\""], 2.54),
    (&["ft", "foot", "feet"], 30.48),
];
/// A number with one of these as its unit or its label is something else that sketches print.
const NOT_LENGTHS: [&str; 19] = [
    "us",
    "µs",
    "μs",
    "microseconds",
    "ms",
    "s",
    "hz",
    "c",
    "f",
    "%",
    "°",
    "time",
    "duration",
    "status",
    "strength",
    "signal",
    "flux",
    "temp",
    "temperature",
];

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Number(f32),
    Word(&'a str),
    Mark(char),
}

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    /// This many centimetres.
    Length(f32),
    Other,
}

/// In centimetres, which is also the unit of a line that names none. Empty if the line has no distance.
pub fn read(line: &str) -> Vec<f32> {
    let line = line.to_lowercase();
    let quantities = quantities(&tokens(&line));
    // Two units give one distance twice, as in `5in, 12cm`, so only the finer is kept.
    let lengths = quantities.iter().filter_map(|(_, unit)| match unit {
        Some(Unit::Length(centimetres)) => Some(*centimetres),
        _ => None,
    });
    let finest = lengths.reduce(f32::min).unwrap_or(1.0);
    let mut distances = Vec::new();
    for (number, unit) in quantities {
        if unit.is_none_or(|unit| unit == Unit::Length(finest)) {
            distances.push(number * finest);
        }
    }
    distances
}

/// Each number that is not part of a label, with the unit that follows it or that its label names.
fn quantities(tokens: &[Token]) -> Vec<(f32, Option<Unit>)> {
    let mut quantities = Vec::new();
    let mut label_start = 0;
    for (place, &token) in tokens.iter().enumerate() {
        let Token::Number(number) = token else { continue };
        let label = &tokens[label_start..place];
        let after = &tokens[place + 1..];
        let own_unit = unit_after(after);
        // As in `0=12cm`, `Sensor #2: 30` and `Sensor 2 distance: 30`.
        let is_part_of_label = match (label.last(), after.first()) {
            (_, Some(Token::Mark('='))) | (Some(Token::Word(_) | Token::Mark('#')), Some(Token::Mark(':'))) => true,
            (Some(Token::Word("sensor" | "sonar") | Token::Mark('#')), Some(Token::Word(_))) => own_unit.is_none(),
            _ => false,
        };
        if !is_part_of_label {
            quantities.push((number, own_unit.or(unit_in_label(label))));
            label_start = place + 1 + usize::from(own_unit.is_some());
        }
    }
    quantities
}

/// The unit that `after` starts with, unless that word is the next number's label, as `cm` is in `in: 5 cm: 12`.
fn unit_after(after: &[Token]) -> Option<Unit> {
    match after {
        [_, Token::Mark(':' | '='), ..] | [] => None,
        [first, ..] => unit(*first),
    }
}

/// Only a label's last word can be its unit, so that `object in range` is not read as inches.
fn unit_in_label(label: &[Token]) -> Option<Unit> {
    let words: Vec<_> = label.iter().filter(|token| matches!(token, Token::Word(_))).collect();
    match words[..] {
        // A lone letter names a sensor, as in `L: 12 M: 30`.
        [Token::Word(word)] if word.len() == 1 => None,
        [.., last] => unit(*last),
        [] => None,
    }
}

fn unit(token: Token) -> Option<Unit> {
    let mut buffer = [0; 4];
    let word = match token {
        Token::Word(word) => word,
        Token::Mark(mark) => mark.encode_utf8(&mut buffer),
        Token::Number(_) => return None,
    };
    if NOT_LENGTHS.contains(&word) {
        return Some(Unit::Other);
    }
    LENGTHS.iter().find(|(spellings, _)| spellings.contains(&word)).map(|&(_, centimetres)| Unit::Length(centimetres))
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let end_of = |belongs: fn(char) -> bool| {
            let after_first = &rest[first.len_utf8()..];
            first.len_utf8() + after_first.find(|c| !belongs(c)).unwrap_or(after_first.len())
        };
        let is_signed_number = "+-.".contains(first) && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let length = if first.is_ascii_digit() || is_signed_number {
            end_of(|c| c.is_ascii_digit() || c == '.')
        } else if first.is_alphabetic() {
            // Digits that follow letters belong to the name, as in `D1` or `HC-SR04`.
            end_of(char::is_alphanumeric)
        } else {
            first.len_utf8()
        };
        let (text, after) = rest.split_at(length);
        // `nan` and `inf` parse too, and so keep a sensor's place in the line.
        tokens.push(match text.trim_end_matches('.').parse() {
            Ok(number) => Token::Number(number),
            Err(_) if first.is_alphanumeric() => Token::Word(text),
            Err(_) => Token::Mark(first),
        });
        rest = after.trim_start();
    }
    tokens
}
