//! A level's grid by its cells: lines, areas and regions of them, and pieces cut out of it.

use glam::{IVec2, ivec2};

use crate::level::{Brick, Level, MAX_COLUMNS, MAX_ROWS};

const LARGEST: IVec2 = ivec2(MAX_COLUMNS as i32, MAX_ROWS as i32);

/// A rectangle of cells. Both corners are in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// Cells that have been copied or lifted from a level.
#[derive(Clone)]
pub struct Piece {
    pub size: IVec2,
    /// By their places in the piece. Empty cells are not kept, so what lies under them shows through.
    bricks: Vec<(IVec2, Brick)>,
}

impl Area {
    pub fn between(a: IVec2, b: IVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn of(level: &Level) -> Self {
        Self { min: IVec2::ZERO, max: size(level) - 1 }
    }

    pub fn contains(self, cell: IVec2) -> bool {
        cell.clamp(self.min, self.max) == cell
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| ivec2(x, y)))
    }
}

impl Piece {
    pub fn of(level: &Level, area: Area) -> Self {
        let bricks = area.cells().filter_map(|cell| Some((cell - area.min, get(level, cell)?))).collect();
        Self { size: area.max - area.min + 1, bricks }
    }

    /// Left for right.
    pub fn flipped(mut self) -> Self {
        for (place, brick) in &mut self.bricks {
            place.x = self.size.x - 1 - place.x;
            *brick = brick.mirrored();
        }
        self
    }

    /// Where the piece lies with its top left at `corner`, or as near as the largest level allows.
    pub fn area_at(&self, corner: IVec2) -> Area {
        let min = corner.min(LARGEST - self.size);
        Area { min, max: min + self.size - 1 }
    }

    /// The level grows to hold it.
    pub fn put(&self, level: &mut Level, corner: IVec2) {
        let area = self.area_at(corner);
        reframe(level, IVec2::ZERO, size(level).max(area.max + 1));
        for &(place, brick) in &self.bricks {
            set(level, area.min + place, Some(brick));
        }
    }
}

pub fn size(level: &Level) -> IVec2 {
    ivec2(level.columns as i32, level.rows() as i32)
}

pub fn get(level: &Level, cell: IVec2) -> Option<Brick> {
    level.cells[index(level, cell)?]
}

/// A cell outside the level is passed over.
pub fn set(level: &mut Level, cell: IVec2, brick: Option<Brick>) {
    if let Some(index) = index(level, cell) {
        level.cells[index] = brick;
    }
}

pub fn clear(level: &mut Level, area: Area) {
    area.cells().for_each(|cell| set(level, cell, None));
}

fn index(level: &Level, cell: IVec2) -> Option<usize> {
    Area::of(level).contains(cell).then(|| cell.y as usize * level.columns + cell.x as usize)
}

/// Adds `by` rows or columns at `side`, or takes them away, within the limits of a level.
pub fn grow(level: &mut Level, side: Side, by: i32) {
    let axis = if matches!(side, Side::Left | Side::Right) { IVec2::X } else { IVec2::Y };
    let new_size = (size(level) + axis * by).clamp(IVec2::ONE, LARGEST);
    let shift = if matches!(side, Side::Left | Side::Top) { new_size - size(level) } else { IVec2::ZERO };
    reframe(level, shift, new_size);
}

fn reframe(level: &mut Level, shift: IVec2, new_size: IVec2) {
    let new = Area { min: IVec2::ZERO, max: new_size - 1 };
    level.cells = new.cells().map(|cell| get(level, cell - shift)).collect();
    level.columns = new_size.x as usize;
}

pub fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let steps = (to - from).abs().max_element().max(1);
    (0..=steps).map(move |step| from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2())
}

/// The cells that hold what `start` holds, and are joined to it by their sides.
pub fn region(level: &Level, start: IVec2) -> Vec<IVec2> {
    let (mut found, mut waiting, mut is_seen) = (Vec::new(), vec![start], vec![false; level.cells.len()]);
    while let Some(cell) = waiting.pop() {
        if let Some(index) = index(level, cell)
            && !is_seen[index]
            && level.cells[index] == get(level, start)
        {
            is_seen[index] = true;
            found.push(cell);
            waiting.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|way| cell + way));
        }
    }
    found
}
