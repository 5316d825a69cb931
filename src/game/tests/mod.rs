mod physics;
mod rules;
mod two_hands;

use proptest::prelude::*;

use crate::level::{Brick, Kind, Level, MAX_COLUMNS, MAX_ROWS};

/// Levels as other people might make them: any size, narrow gaps and much steel.
fn any_level() -> impl Strategy<Value = Level> {
    let breakable = (1..=3_u8, prop::bool::weighted(0.03)).prop_map(|(hits, bomb)| {
        Some(Brick { hits, kind: if bomb { Kind::Bomb } else { Kind::Plain }, ..Brick::PLAIN })
    });
    let cell = prop_oneof![3 => Just(None), 3 => Just(Some(Brick::STEEL)), 4 => breakable];
    (1..=MAX_COLUMNS, 1..=MAX_ROWS)
        .prop_flat_map(move |(columns, rows)| (Just(columns), prop::collection::vec(cell.clone(), columns * rows)))
        .prop_map(|(columns, cells)| Level { name: String::new(), author: None, speed: 1.0, columns, cells })
}
