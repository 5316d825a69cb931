//! Lays a list with one brick a line out as a grid.

use std::collections::HashSet;

use super::Import;
use super::legend::{self, Numbers};
use super::sketch::{BLANK, Legend, Sketch};
use crate::level::foreign::ListedBrick;
use crate::level::{Brick, MAX_COLUMNS, MAX_ROWS};

/// The symbol of a brick whose line gives only its place.
const ANY_BRICK: &str = "X";

pub fn import(name: &str, bricks: &[ListedBrick]) -> Result<Import, String> {
    let [across, down] = [(0, MAX_COLUMNS), (1, MAX_ROWS)]
        .map(|(axis, most)| Axis::of(bricks.iter().map(|brick| brick.place[axis]).collect(), most));
    let Some((across, down)) = across.zip(down) else {
        return Err(format!("this is a list of bricks, but they fit no grid of up to {MAX_COLUMNS} by {MAX_ROWS}"));
    };
    // A field that is the same for every brick, such as a width, says nothing of its kind. Nor does a serial number.
    let tells_kind = |&field: &usize| {
        let values: HashSet<_> = bricks.iter().map(|brick| brick.rest[field]).collect();
        let is_serial = values.len() == bricks.len() && values.iter().all(|value| value.parse::<u32>().is_ok());
        bricks[0].rest.len() == 1 || values.len() > 1 && !is_serial
    };
    let telling: Vec<_> = (0..bricks[0].rest.len()).filter(tells_kind).collect();
    let symbol = |brick: &ListedBrick| Vec::from_iter(telling.iter().map(|&field| brick.rest[field])).join(" ");
    let symbols: Vec<_> = bricks.iter().map(symbol).collect();

    let mut rows = vec![vec![BLANK; across.cells]; down.cells];
    let mut hints = Legend::default();
    let mut overlaps = 0;
    for (brick, symbol) in bricks.iter().zip(&symbols) {
        let cell = &mut rows[down.cell(brick.place[1])][across.cell(brick.place[0])];
        overlaps += usize::from(*cell != BLANK);
        *cell = if symbol.is_empty() { ANY_BRICK } else { symbol };
    }
    // Every line is a brick, so 0 is a kind of brick here.
    hints.set("0", Some(Brick::PLAIN));
    let mut guesses = vec![format!(
        "each line is one brick, at x and then y; a column is {} wide, and a row {} high",
        across.pitch, down.pitch
    )];
    if overlaps > 0 {
        guesses.push(format!("{overlaps} of the bricks share a cell with a later one, which is kept"));
    }
    legend::import(vec![Sketch::new(name.into(), rows)], &hints, Numbers::Unknown, guesses)
}

/// How places along one axis become cells.
struct Axis {
    start: f32,
    pitch: f32,
    cells: usize,
}

impl Axis {
    /// `None` if the places need more than `most` cells.
    fn of(mut places: Vec<f32>, most: usize) -> Option<Self> {
        places.sort_by(f32::total_cmp);
        places.dedup();
        let (first, last) = (*places.first()?, *places.last()?);
        let are_cells = first >= 0.0 && last < most as f32 && places.iter().all(|place| place.fract() == 0.0);
        let least_gap = places.windows(2).map(|pair| pair[1] - pair[0]).reduce(f32::min);
        let (start, pitch) = if are_cells { (0.0, 1.0) } else { (first, least_gap.unwrap_or(1.0)) };
        let last_cell = ((last - start) / pitch).round();
        (last_cell < most as f32).then(|| Self { start, pitch, cells: last_cell as usize + 1 })
    }

    fn cell(&self, place: f32) -> usize {
        ((place - self.start) / self.pitch).round() as usize
    }
}
