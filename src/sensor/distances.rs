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
const NOT_LENGTHS: [&str; 16] = [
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

/// In centimetres. A number with no unit is taken to be in those. Empty if the line has no distance.
pub fn read(line: &str) -> Vec<f32> {
    let line = line.to_lowercase();
    let tokens = tokens(&line);
    let (mut distances, mut first_unit) = (Vec::new(), None);
    let mut label_start = 0;
    for (place, &token) in tokens.iter().enumerate() {
        let Token::Number(number) = token else { continue };
        let after = &tokens[place + 1..];
        let is_after_word = place > 0 && matches!(tokens[place - 1], Token::Word(_));
        if is_after_word && matches!(after.first(), Some(Token::Mark(':' | '='))) {
            // It is part of a label, as in `Sensor 2: 30`.
            continue;
        }
        let own_unit = unit_after(after);
        let unit = own_unit.or(unit_in_label(&tokens[label_start..place])).unwrap_or(Unit::Length(1.0));
        label_start = place + 1 + usize::from(own_unit.is_some());
        // A second unit gives the same distance again, as in `5in, 12cm`.
        if let Unit::Length(centimetres) = unit
            && *first_unit.get_or_insert(centimetres) == centimetres
        {
            distances.push(number * centimetres);
        }
    }
    distances
}

/// The unit that `after` starts with, unless that word is the next number's label, as `cm` is in `in: 5 cm: 12`.
fn unit_after(after: &[Token]) -> Option<Unit> {
    match after {
        [_, Token::Mark(':' | '='), ..] | [] => None,
        [first, ..] => unit(*first),
    }
}

fn unit_in_label(label: &[Token]) -> Option<Unit> {
    // The last one counts, so that `distance in cm` is not read as inches.
    label.iter().rev().find_map(|&token| unit(token))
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
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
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
