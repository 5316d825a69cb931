//! Guesses what another game's symbols mean.

use std::collections::HashMap;

use super::sketch::{BLANK, Legend, Numbers, Sketch};
use crate::level::csv::{MAX_KEYS, cell};
use crate::level::{Brick, Colour, Kind};

const EMPTY_WORDS: [&str; 9] = ["none", "empty", "null", "nil", "air", "blank", "space", "nothing", "false"];
const STEEL_WORDS: [&str; 8] = ["steel", "wall", "solid", "metal", "gold", "unbreak", "indestruct", "invincible"];
const BOMB_WORDS: [&str; 3] = ["bomb", "tnt", "explo"];
const TOUGH_WORDS: [&str; 5] = ["hard", "strong", "tough", "silver", "stone"];
/// Tiled keeps a tile's flips and turns in the bits above these.
const TILE_NUMBER_BITS: u32 = 28;

pub fn guess(sketches: &[Sketch], numbers: Numbers) -> Result<Legend, String> {
    let census = Census::of(sketches)?;
    let mut legend = census.legend(numbers);
    // A symbol that only looks like steel is a brick after all, if as steel it would shut other bricks in.
    if sketches.iter().filter(|sketch| sketch.fits()).any(|sketch| !sketch.level(&legend).shut_in_cells().is_empty()) {
        for symbol in census.symbols {
            if legend.cell(symbol) == Some(Brick::STEEL) && cell::parse(symbol) != Ok(Some(Brick::STEEL)) {
                legend.set(symbol, Some(Brick { hits: 2, ..coloured(Colour::Grey) }));
            }
        }
    }
    Ok(legend)
}

/// The symbols of a source, and how often each stands in it.
struct Census<'a> {
    /// In the order in which they first appear.
    symbols: Vec<&'a str>,
    counts: HashMap<&'a str, usize>,
}

impl<'a> Census<'a> {
    fn of(sketches: &'a [Sketch]) -> Result<Self, String> {
        let mut symbols = Vec::new();
        let mut counts = HashMap::new();
        for symbol in sketches
            .iter()
            .flat_map(|sketch| &sketch.rows)
            .flatten()
            .map(String::as_str)
            .filter(|&symbol| symbol != BLANK)
        {
            let count = counts.entry(symbol).or_insert(0);
            if *count == 0 {
                symbols.push(symbol);
            }
            *count += 1;
            if symbols.len() > MAX_KEYS {
                return Err("it has over 1,200 different symbols, so it is no grid of bricks".into());
            }
        }
        Ok(Self { symbols, counts })
    }

    fn count(&self, symbol: &str) -> usize {
        self.counts.get(symbol).copied().unwrap_or(0)
    }

    /// Tiled's export has -1 for no tile and counts tiles from 0. Other games have 0 for no brick, and -1 for steel.
    fn counts_tiles_from_zero(&self) -> bool {
        let has_large_number = self.symbols.iter().filter_map(|symbol| symbol.parse::<i64>().ok()).any(|n| n.abs() > 9);
        self.count("-1") > 0 && (has_large_number || 2 * self.count("-1") > self.count("0"))
    }

    fn is_empty(&self, symbol: &str) -> bool {
        match symbol {
            "." => true,
            "-" | "_" => self.count(".") == 0,
            "-1" => self.counts_tiles_from_zero(),
            _ if cell::decimal(symbol) == Some(0.0) => !self.counts_tiles_from_zero(),
            _ if symbol.len() > 1 && symbol.chars().all(|c| ".-_".contains(c)) => true,
            _ => EMPTY_WORDS.iter().any(|word| symbol.eq_ignore_ascii_case(word)),
        }
    }

    fn legend(&self, numbers: Numbers) -> Legend {
        let bricks: Vec<_> = self.symbols.iter().copied().filter(|symbol| !self.is_empty(symbol)).collect();
        let commonest = bricks.iter().copied().max_by_key(|symbol| self.count(symbol));
        let numerals: Vec<_> =
            bricks.iter().filter(|&&symbol| symbol != "-1" && cell::decimal(symbol).is_some()).collect();
        let has_tile_zero = self.count("0") > 0 && self.counts_tiles_from_zero();
        let are_hits = numbers == Numbers::Unknown
            && !has_tile_zero
            && numerals.iter().all(|numeral| cell::parse(numeral).is_ok());
        let known = |symbol: &str| match symbol {
            _ if self.is_empty(symbol) => Some(None),
            "#" | "@" | "-1" if commonest != Some(symbol) => Some(Some(Brick::STEEL)),
            _ if cell::decimal(symbol).is_some() => cell::parse(symbol).ok().filter(|cell| are_hits && cell.is_some()),
            _ => evident_meaning(symbol),
        };
        let taken: Vec<_> = self.symbols.iter().filter_map(|symbol| known(symbol)??.colour).collect();
        let (used, unused): (Vec<_>, Vec<_>) = named_colours().partition(|colour| taken.contains(colour));
        let mut spare_colours = unused.into_iter().chain(used).cycle();
        let mut colours_of_tiles = HashMap::new();
        let mut legend = Legend::default();
        for &symbol in &self.symbols {
            let mut spare = || spare_colours.next().unwrap_or(Colour::Grey);
            let cell = known(symbol).unwrap_or_else(|| match tile_number(symbol) {
                Some(tile) => Some(coloured(*colours_of_tiles.entry(tile).or_insert_with(spare))),
                None => Some(coloured(spare())),
            });
            legend.set(symbol, cell);
        }
        legend
    }
}

/// The same for a tile however it is flipped.
fn tile_number(symbol: &str) -> Option<i64> {
    Some(symbol.parse::<i64>().ok()?.rem_euclid(1 << TILE_NUMBER_BITS))
}

fn named_colours() -> impl Iterator<Item = Colour> {
    Colour::WORDS.into_iter().filter(|(word, colour)| *word == colour.to_string()).map(|(_, colour)| colour)
}

fn coloured(colour: Colour) -> Brick {
    Brick { colour: Some(colour), ..Brick::PLAIN }
}

/// What `symbol` stands for, if its own spelling says.
pub fn evident_meaning(symbol: &str) -> Option<Option<Brick>> {
    by_initial(symbol).map(Some).or_else(|| by_words(symbol))
}

/// `R` is red, and `G` green.
fn by_initial(symbol: &str) -> Option<Brick> {
    let (_, colour) = Colour::WORDS.into_iter().find(|(word, _)| symbol.eq_ignore_ascii_case(&word[..1]))?;
    Some(coloured(colour))
}

/// The cell that `text` describes, such as `brick_red` or `tnt`. `None` if no word of it is known.
fn by_words(text: &str) -> Option<Option<Brick>> {
    if let Ok(cell) = cell::parse(text) {
        return Some(cell);
    }
    // `#f80` is short for `#ff8800`.
    if let Some(digits) = text.strip_prefix('#')
        && let Some(colour) =
            Colour::from_hex(&format!("#{}", String::from_iter(digits.chars().flat_map(|digit| [digit; 2]))))
    {
        return Some(Some(coloured(colour)));
    }
    let text = text.to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).collect();
    if words.iter().any(|word| EMPTY_WORDS.contains(word)) {
        return Some(None);
    }
    if has_any(&STEEL_WORDS) {
        return Some(Some(Brick::STEEL));
    }
    let is_named = |word: &str| words.iter().any(|part| part.starts_with(word) || part.ends_with(word));
    let brick = Brick {
        hits: if has_any(&TOUGH_WORDS) { 2 } else { 1 },
        colour: Colour::WORDS.into_iter().find(|(word, _)| is_named(word)).map(|(_, colour)| colour),
        ..Brick::of(if has_any(&BOMB_WORDS) { Kind::Bomb } else { Kind::Plain })
    };
    (brick != Brick::PLAIN).then_some(Some(brick))
}
