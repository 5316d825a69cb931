//! Reads a set of levels of LBreakoutHD, or of LBreakout2 before it.
//!
//! After an optional `Version:` line, each level is `Level:`, its author, its name, `Bricks:`, 18 rows of characters,
//! `Bonus:`, and 18 more rows.

use std::path::Path;

use crate::level::csv::{Diagnostic, Format, ParsedFile, ParsedLevel};
use crate::level::{Brick, Capsule, Colour, Kind, Level, MAX_LEVELS};

/// Some sets have a fifteenth character in a row. It lies in the side wall of their own game.
const COLUMNS: usize = 14;
const ROWS: usize = 18;
/// What their editor writes where the author has typed nothing.
const NO_NAMES: [&str; 4] = ["", "noname", "untitled", "unknown"];
/// `d` to `k`, as their standard theme draws them.
const COLOURS: [Colour; 8] = [
    Colour::Red,
    Colour::Orange,
    Colour::Green,
    Colour::Blue,
    Colour::Yellow,
    Colour::Purple,
    Colour::White,
    Colour::Grey,
];
const BONUSES: [(char, Capsule); 10] = [
    ('+', Capsule::Wide),
    ('b', Capsule::Multiball),
    ('m', Capsule::Fireball),
    ('p', Capsule::Laser),
    ('w', Capsule::Shield),
    ('s', Capsule::Catch),
    ('<', Capsule::Slow),
    ('l', Capsule::Life),
    ('-', Capsule::Narrow),
    ('>', Capsule::Fast),
];
/// A level keeps one capsule for this many bricks, within `CAPSULES_KEPT`. A hand cannot chase more.
const BRICKS_A_CAPSULE: usize = 10;
const CAPSULES_KEPT: (usize, usize) = (3, 12);

/// How a set is made ours, as `import` says it.
pub const GUESSES: [&str; 4] = [
    "`E`, `#` and `@` are `steel`, `*` is `bomb`, and `x` to `z` are `heal`",
    "`a`, `b`, `c` and `v` are grey bricks of 1 to 4 hits, `d` to `k` and `F` to `K` are colours, and `!` is `cyan` and does not grow",
    "the bonuses `+ - b l s p w m < >` are wide, narrow, multiball, life, catch, laser, shield, fireball, slow and fast",
    "a level keeps at most 12 of those, and none of the other bonuses",
];

/// Whether a file that starts with `start` may be a set.
pub fn starts_like_a_set(start: &str) -> bool {
    ["Version:", "Level:"].iter().any(|word| start.trim_start().starts_with(word))
}

pub fn is_set(text: &str) -> bool {
    starts_like_a_set(text) && text.split(['\n', '\r']).any(|line| line.trim() == "Bricks:")
}

/// `set` is the name of the set.
pub fn parse(file: &Path, set: &str, text: &str) -> ParsedFile {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).collect();
    let starts: Vec<_> = (0..lines.len()).filter(|&line| lines[line].trim() == "Level:").collect();
    let mut parsed = ParsedFile::empty(file, Format::LBreakout);
    if starts.len() > MAX_LEVELS {
        parsed.diagnostics.add(Diagnostic::error("the set is over the limit of 1,000 levels; split it into several"));
        return parsed;
    }
    for (index, &start) in starts.iter().enumerate() {
        let number = index + 1;
        let end = starts.get(index + 1).copied().unwrap_or(lines.len());
        match level(&lines[start + 1..end], format!("{set} {number}")) {
            Ok(level) => parsed.levels.push(ParsedLevel::foreign(level)),
            Err(why) => parsed
                .diagnostics
                .add(Diagnostic::warning(format!("level {number}, from line {}, is left out: {why}", start + 1))),
        }
    }
    let left_out: Vec<_> = parsed.diagnostics.iter().map(Diagnostic::to_string).collect();
    match parsed.levels.first_mut() {
        // `check --json` lists only the levels that play, so the first carries the warnings about those left out.
        Some(first) => first.warnings = left_out,
        None => parsed.diagnostics.add(Diagnostic::error("no level of this LBreakoutHD set can be played")),
    }
    parsed
}

/// `lines` follow a `Level:` line. An error says why the level is left out.
fn level(lines: &[&str], default_name: String) -> Result<Level, String> {
    let (author, name, rest) = match lines {
        [author, name, bricks, rest @ ..] if bricks.trim() == "Bricks:" => (author.trim(), name.trim(), rest),
        _ => return Err("it needs an author, a name and `Bricks:`, a line each".into()),
    };
    let bonus_line = rest.iter().position(|line| line.trim() == "Bonus:").ok_or("it has no `Bonus:` line")?;
    let mut cells: Vec<_> = characters(&rest[..bonus_line], "bricks")?.into_iter().map(brick).collect();
    add_capsules(&mut cells, &characters(&rest[bonus_line + 1..], "bonuses")?);
    let given = |text: &str| (!NO_NAMES.contains(&text)).then(|| text.to_owned());
    let level =
        Level { name: given(name).unwrap_or(default_name), author: given(author), ..Level::of_grid(COLUMNS, cells) };
    if level.is_playable() {
        Ok(level)
    } else {
        Err("it has no brick that an ordinary ball can reach and break".into())
    }
}

fn characters(lines: &[&str], what: &str) -> Result<Vec<char>, String> {
    // A space is a cell, so a row may be all spaces. Whatever follows the last row is no part of the level.
    let rows: Vec<_> =
        lines.iter().filter(|line| line.len() >= COLUMNS || !line.trim().is_empty()).take(ROWS).collect();
    let characters: Vec<_> = rows.iter().flat_map(|row| row.chars().take(COLUMNS)).collect();
    if rows.len() == ROWS && characters.len() == ROWS * COLUMNS {
        Ok(characters)
    } else {
        Err(format!("its {what} are not {ROWS} rows of {COLUMNS}"))
    }
}

/// As in their game, an unknown symbol is a gap.
fn brick(symbol: char) -> Option<Brick> {
    let coloured = |hits, colour| Brick { hits, colour: Some(colour), ..Brick::PLAIN };
    let after = |first: char| symbol as u8 - first as u8;
    Some(match symbol {
        'E' | '#' | '@' => Brick::STEEL,
        'a'..='c' => coloured(1 + after('a'), Colour::Grey),
        'v' => coloured(4, Colour::Grey),
        'x'..='z' => Brick { hits: 1 + after('x'), ..Brick::of(Kind::Heal) },
        'd'..='k' => coloured(1, COLOURS[usize::from(after('d'))]),
        // These have grown from a `!`, and look like `f` to `k`.
        'F'..='K' => coloured(1, COLOURS[usize::from(after('D'))]),
        '*' => Brick::of(Kind::Bomb),
        // It grows new bricks in their game, and nothing does here.
        '!' => coloured(1, Colour::Cyan),
        _ => return None,
    })
}

/// Keeps a few of the `bonuses`, which are one for each cell. The kinds take turns, and each is spread over the wall.
fn add_capsules(cells: &mut [Option<Brick>], bonuses: &[char]) {
    let breakable: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell].is_some_and(Brick::breaks)).collect();
    let places =
        BONUSES.map(|(symbol, _)| Vec::from_iter(breakable.iter().copied().filter(|&cell| bonuses[cell] == symbol)));
    let mut left = (breakable.len() / BRICKS_A_CAPSULE).clamp(CAPSULES_KEPT.0, CAPSULES_KEPT.1);
    let mut kept = [0; BONUSES.len()];
    for round in 0..CAPSULES_KEPT.1 {
        for (kind, (_, capsule)) in BONUSES.into_iter().enumerate() {
            let may_repeat = capsule.about().is_good && capsule != Capsule::Life;
            if left > 0 && round < places[kind].len() && (round == 0 || may_repeat) {
                kept[kind] += 1;
                left -= 1;
            }
        }
    }
    for (kind, (_, capsule)) in BONUSES.into_iter().enumerate() {
        for pick in 0..kept[kind] {
            let cell = places[kind][(2 * pick + 1) * places[kind].len() / (2 * kept[kind])];
            cells[cell] = cells[cell].map(|brick| Brick { capsule: Some(capsule), ..brick });
        }
    }
}
