//! Random walls for a dive. It passes through the worlds in turn, with five walls in each, and the fifth is the boss.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use strum::VariantArray;

use super::campaign;
use crate::level::{Brick, Capsule, Colour, Kind, Level, World};

const WALLS_PER_WORLD: usize = 5;
/// The daily dive is one world long.
pub const DAILY_WALLS: usize = WALLS_PER_WORLD;
/// The daily dive goes down this many times as steeply, so that its few walls reach a worthwhile speed.
const DAILY_STEEPNESS: usize = 2;
/// The wall from which walls grow no larger. Their bricks still get tougher, and the ball faster.
const HARDEST_WALL: f32 = 14.0;
const FIRST_SPEED: f32 = 0.95;
const SPEED_PER_WALL: f32 = 0.02;
const TOP_SPEED: f32 = 2.0;
const CAPSULE_CHANCE: f64 = 0.08;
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

#[derive(Clone, Copy)]
struct Masonry {
    least_rows: usize,
    bomb_chance: f64,
}

const SOLID: Masonry = Masonry { least_rows: 3, bomb_chance: 0.05 };
/// For the first world of an endless dive, whose full walls go up in chains of blasts, so that upgrades come quickly.
const FLIMSY: Masonry = Masonry { least_rows: 5, bomb_chance: 0.42 };
/// For the first two walls of a daily dive, so that its rule has something to work on at once.
const LIVELY: Masonry = Masonry { least_rows: 5, bomb_chance: 0.25 };

/// Which band of colour a cell is in, by its distance from the middle and its row. Every fourth is a gap.
const PATTERNS: [fn(usize, usize) -> usize; 6] = [
    |_, row| row,
    |out, _| out,
    |out, row| out + row,
    |out, row| out + 40 - row,
    |out, row| out + row.abs_diff(3),
    |out, row| row + out % 2 + out / 2 % 2,
];

fn endless_world(number: usize) -> World {
    World::VARIANTS[number / WALLS_PER_WORLD % World::VARIANTS.len()]
}

pub fn daily_world(seed: u64) -> World {
    World::VARIANTS[(seed % World::VARIANTS.len() as u64) as usize]
}

/// The wall with this `number`, from 0.
pub fn endless_wall(seed: u64, number: usize) -> Level {
    wall(seed, number, endless_world(number), number, if number < WALLS_PER_WORLD { FLIMSY } else { SOLID })
}

pub fn daily_wall(seed: u64, number: usize) -> Option<Level> {
    let masonry = if number < 2 { LIVELY } else { SOLID };
    (number < DAILY_WALLS).then(|| wall(seed, number, daily_world(seed), number * DAILY_STEEPNESS, masonry))
}

/// `depth` sets how hard it is. Every brick in it can be reached.
fn wall(seed: u64, number: usize, world: World, depth: usize, masonry: Masonry) -> Level {
    let speed = (FIRST_SPEED + SPEED_PER_WALL * depth as f32).min(TOP_SPEED);
    if number % WALLS_PER_WORLD == WALLS_PER_WORLD - 1
        && let Some(lair) = campaign().into_iter().nth(world.stages().end - 1)
    {
        return Level { speed, ..lair };
    }
    let mut rng = Pcg32::new(seed, number as u64);
    rng = Pcg32::from_rng(&mut rng);
    let mut level =
        Level { name: world.title().to_string(), speed, world: Some(world), ..patterned(&mut rng, depth, masonry) };
    add_local_things(&mut level, &mut rng, world);
    add_capsules(&mut level, &mut rng, number % WALLS_PER_WORLD == WALLS_PER_WORLD - 2);
    level
}

/// From 0 to 1.
fn hardness(depth: usize) -> f32 {
    (depth as f32 / HARDEST_WALL).min(1.0)
}

/// A symmetrical grid of plain bricks, bombs and steel.
fn patterned(rng: &mut Pcg32, depth: usize, masonry: Masonry) -> Level {
    let hardness = hardness(depth);
    let half = rng.random_range(6..=7) + (hardness * 3.0) as usize;
    let rows = masonry.least_rows.max(3 + (hardness * 5.0).round() as usize);
    let pattern = PATTERNS[rng.random_range(0..PATTERNS.len())];
    let first_colour = rng.random_range(0..COLOURS.len());
    let gap = rng.random_range(0..4);
    let mut cells = Vec::new();
    for row in 0..rows {
        let mut brick = |out| {
            let band = pattern(out, row);
            (band % 4 != gap).then(|| random_brick(rng, COLOURS[(first_colour + band) % COLOURS.len()], depth, masonry))
        };
        let right: Vec<_> = (0..half).map(&mut brick).collect();
        cells.extend(right.iter().rev().chain(&right));
    }
    let mut level = Level::of_grid(2 * half, cells);
    // Steel only goes where it has no steel beside it, even at a corner, so it can shut nothing in.
    for _ in 0..(hardness * 5.0).ceil() as usize {
        let column = rng.random_range(0..half / 2) * 2;
        let row = rng.random_range(0..rows / 2) * 2 + 1;
        for column in [column, level.columns - 1 - column] {
            level.cells[row * level.columns + column] = Some(Brick::STEEL);
        }
    }
    level
}

/// Adds rows with the idea that `world` is about.
fn add_local_things(level: &mut Level, rng: &mut Pcg32, world: World) {
    let columns = level.columns;
    // `brick` is given a cell's distance from the nearer side.
    let row = |brick: &dyn Fn(usize) -> Option<Kind>| -> Vec<_> {
        let coloured = |kind: Kind| Brick { colour: (kind == Kind::Shell).then_some(Colour::Pink), ..Brick::of(kind) };
        (0..columns).map(|column| brick(column.min(columns - 1 - column)).map(coloured)).collect()
    };
    let (place, gap) = (rng.random_range(2..columns / 2 - 1), row(&|_| None));
    let below = match world {
        World::Shallows => [gap, row(&|inset| (inset > place).then_some(Kind::Drift))],
        World::Reef => [gap, row(&|inset| (inset.abs_diff(place) < 2).then_some(Kind::Shell))],
        World::Kelp => {
            let way = if rng.random() { Kind::Left } else { Kind::Right };
            [row(&|inset| (inset % 3 == place % 3).then_some(Kind::Heal)), row(&|_| Some(way))]
        }
        World::Wreck => [row(&|_| Some(Kind::Gate)), row(&|inset| (inset == place).then_some(Kind::Switch))],
        World::Abyss => {
            let portals = row(&|inset| (inset == place).then_some(Kind::Portal));
            level.cells.splice(..0, portals.clone());
            [gap, portals]
        }
    };
    level.cells.extend(below.concat());
}

fn random_brick(rng: &mut Pcg32, colour: Colour, depth: usize, masonry: Masonry) -> Brick {
    let bomb = rng.random_bool(masonry.bomb_chance);
    let most_extra = (2 + depth / WALLS_PER_WORLD).min(usize::from(Brick::MAX_HITS) - 1);
    let extra_hits = (0..most_extra).filter(|_| !bomb && rng.random::<f32>() < 0.05 + 0.45 * hardness(depth)).count();
    let kind = if bomb { Kind::Bomb } else { Kind::Plain };
    Brick { kind, hits: 1 + extra_hits as u8, colour: Some(colour), capsule: None }
}

/// The wall before a boss holds a life.
fn add_capsules(level: &mut Level, rng: &mut Pcg32, mut life_due: bool) {
    let kinds: Vec<_> = Capsule::VARIANTS.iter().copied().filter(|&capsule| capsule != Capsule::Life).collect();
    for brick in level.cells.iter_mut().flatten() {
        if rng.random_bool(CAPSULE_CHANCE) && brick.breaks() {
            brick.capsule =
                if std::mem::take(&mut life_due) { Some(Capsule::Life) } else { kinds.choose(rng).copied() };
        }
    }
}
