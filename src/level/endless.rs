//! Random walls for the endless mode.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Brick, Capsule, Colour, Kind, Level};

/// The wall from which nothing gets harder but the speed.
const HARDEST_WALL: f32 = 14.0;
const FIRST_SPEED: f32 = 0.95;
const SPEED_PER_WALL: f32 = 0.03;
const TOP_SPEED: f32 = 2.0;
const BOMB_CHANCE: f64 = 0.05;
const CAPSULE_CHANCE: f64 = 0.08;
/// Every so many walls, one holds a life.
const WALLS_PER_LIFE: usize = 4;
const COLOURS: [Colour; 8] = [
    Colour::Red,
    Colour::Orange,
    Colour::Yellow,
    Colour::Green,
    Colour::Cyan,
    Colour::Blue,
    Colour::Purple,
    Colour::Pink,
];

/// Which band of colour a cell is in, by its distance from the middle and its row. Every fourth is a gap.
const PATTERNS: [fn(usize, usize) -> usize; 6] = [
    |_, row| row,
    |out, _| out,
    |out, row| out + row,
    |out, row| out + 40 - row,
    |out, row| out + row.abs_diff(3),
    |out, row| row + out % 2 + out / 2 % 2,
];

/// The wall with this `number`, from 0. It is symmetrical, and every brick in it can be reached.
pub fn endless_wall(seed: u64, number: usize) -> Level {
    let mut chance = Pcg32::new(seed, number as u64);
    chance = Pcg32::from_rng(&mut chance);
    let hardness = (number as f32 / HARDEST_WALL).min(1.0);
    let (half, rows) = (chance.random_range(6..=7), 5 + (hardness * 4.0) as usize);
    let pattern = PATTERNS[chance.random_range(0..PATTERNS.len())];
    let (first_colour, gap) = (chance.random_range(0..COLOURS.len()), chance.random_range(0..4));
    let mut cells = Vec::new();
    for row in 0..rows {
        let mut brick = |out| {
            let band = pattern(out, row);
            (band % 4 != gap)
                .then(|| random_brick(&mut chance, COLOURS[(first_colour + band) % COLOURS.len()], hardness))
        };
        let right: Vec<_> = (0..half).map(&mut brick).collect();
        cells.extend(right.iter().rev().chain(&right));
    }
    let speed = (FIRST_SPEED + SPEED_PER_WALL * number as f32).min(TOP_SPEED);
    let mut level = Level { name: format!("Wave {}", number + 1), speed, ..Level::of_grid(2 * half, cells) };
    // Steel only goes where it has no steel beside it, even at a corner, so it can shut nothing in.
    for _ in 0..(hardness * 5.0).ceil() as usize {
        let (column, row) = (chance.random_range(0..half / 2) * 2, chance.random_range(0..rows / 2) * 2 + 1);
        for column in [column, level.columns - 1 - column] {
            level.cells[row * level.columns + column] = Some(Brick::STEEL);
        }
    }
    add_capsules(&mut level, &mut chance, number % WALLS_PER_LIFE == WALLS_PER_LIFE - 1);
    level
}

fn random_brick(chance: &mut Pcg32, colour: Colour, hardness: f32) -> Brick {
    let bomb = chance.random_bool(BOMB_CHANCE);
    let extra_hits = (0..2).filter(|_| !bomb && chance.random::<f32>() < 0.05 + 0.25 * hardness).count();
    let kind = if bomb { Kind::Bomb } else { Kind::Plain };
    Brick { kind, hits: 1 + extra_hits as u8, colour: Some(colour), capsule: None }
}

fn add_capsules(level: &mut Level, chance: &mut Pcg32, mut life_due: bool) {
    let kinds: Vec<_> = Capsule::ALL.iter().copied().filter(|&capsule| capsule != Capsule::Life).collect();
    for brick in level.cells.iter_mut().flatten() {
        if chance.random_bool(CAPSULE_CHANCE) && brick.breaks() {
            brick.capsule =
                if std::mem::take(&mut life_due) { Some(Capsule::Life) } else { kinds.choose(chance).copied() };
        }
    }
}
