//! The bricks still standing, and where they are in the field.
//!
//! Each brick keeps its cell. `rafts` moves the drifting ones aside from theirs, `gates` opens gates, `passages` has the
//! portals and currents, and `healing` repairs bricks.

mod gates;
mod healing;
mod parts;
mod passages;
mod rafts;

use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

use super::field;
use crate::game::Placed;
use crate::game::physics::{Arena, Collider, Hit, Surface, first_hit};
use crate::level::{Brick, CellShape, Kind, Level, is_allowed_grid};
use crate::rect::Rect;
use parts::{Healing, Portals, Raft};

/// Open field above the bricks, so that a ball can get behind them.
const HEADROOM: f32 = 56.0;
/// The tallest level ends this far below the headroom, which leaves time to react.
const MAX_HEIGHT: f32 = 420.0;
/// A level with few columns stands in the middle, and not as a few slabs.
const MAX_CELL: Vec2 = vec2(120.0, 32.0);
const MAX_SQUARE: f32 = 52.0;
const MAX_BALL_RADIUS: f32 = 9.0;
/// As a fraction of a cell's shorter side, so that the ball fits through any gap.
const BALL_RADIUS_IN_CELLS: f32 = 0.36;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    columns: usize,
    cells: Vec<Option<Placed>>,
    /// How many `needed` bricks still stand.
    remaining: usize,
    #[serde(default)]
    rafts: Vec<Raft>,
    #[serde(default)]
    portals: Vec<Portals>,
    #[serde(default)]
    healing: Vec<Healing>,
    #[serde(default)]
    pub shape: CellShape,
}

impl Wall {
    pub fn new(level: &Level) -> Self {
        let place = |(brick, reachable): (&Option<Brick>, bool)| {
            brick.map(|brick| Placed { brick, damage: 0, needed: reachable && brick.breaks() })
        };
        let cells: Vec<_> = level.cells.iter().zip(level.reachable()).map(place).collect();
        let remaining = cells.iter().flatten().filter(|placed| placed.needed).count();
        let mut wall = Self {
            columns: level.columns,
            cells,
            remaining,
            rafts: Vec::new(),
            portals: Vec::new(),
            healing: Vec::new(),
            shape: level.shape,
        };
        wall.launch_rafts();
        wall.link_portals();
        wall
    }

    pub fn remaining(&self) -> usize {
        self.remaining
    }

    pub(super) fn is_valid(&self) -> bool {
        is_allowed_grid(self.columns, self.cells.len())
            && self.remaining == self.cells.iter().flatten().filter(|placed| placed.needed).count()
            && self.rafts.iter().all(Raft::is_valid)
            && self.portals.iter().flat_map(|portals| portals.ends).all(|end| self.index(end).is_some())
    }

    /// The field with nothing in it but this wall.
    pub fn arena(&self) -> Arena<'_> {
        let radius = self.ball_radius();
        Arena { width: field::WIDTH, radius, wall: Some(self), boss: None, paddle: None, shield: false }
    }

    pub fn ball_radius(&self) -> f32 {
        (self.cell_size().min_element() * BALL_RADIUS_IN_CELLS).min(MAX_BALL_RADIUS)
    }

    /// Each standing brick with its cell.
    pub fn bricks(&self) -> impl Iterator<Item = (IVec2, Placed)> {
        self.cells.iter().enumerate().filter_map(move |(index, placed)| Some((self.cell_of(index), (*placed)?)))
    }

    /// What stands in each cell, row by row.
    pub(super) fn cells(&self) -> Vec<Option<Brick>> {
        self.cells.iter().map(|cell| cell.map(|placed| placed.brick)).collect()
    }

    /// The hits that each cell has taken, row by row.
    pub(super) fn damage_by_cell(&self) -> Vec<u8> {
        self.cells.iter().map(|cell| cell.map_or(0, |placed| placed.damage)).collect()
    }

    pub fn restore_damage(&mut self, damage_by_cell: &[u8]) {
        for (index, &hits) in damage_by_cell.iter().enumerate() {
            self.damage(self.cell_of(index), hits);
        }
    }

    pub fn get(&self, cell: IVec2) -> Option<Placed> {
        self.cells[self.index(cell)?]
    }

    pub fn is(&self, cell: IVec2, kind: Kind) -> bool {
        self.get(cell).is_some_and(|placed| placed.brick.kind == kind)
    }

    /// Where the brick of `cell` is now.
    pub fn rect(&self, cell: IVec2) -> Rect {
        self.home(cell).moved(Vec2::X * self.shift(cell))
    }

    /// Where `cell` is in the grid.
    fn home(&self, cell: IVec2) -> Rect {
        let corner = |cell: IVec2| self.origin() + cell.as_vec2() * self.cell_size();
        Rect { min: corner(cell), max: corner(cell + 1) }
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: self.origin(), max: self.home(self.extent() - 1).max }
    }

    /// The cell that `point` is in, which may be outside the wall.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin()) / self.cell_size()).floor().as_ivec2()
    }

    /// Columns and rows.
    pub fn extent(&self) -> IVec2 {
        ivec2(self.columns as i32, (self.cells.len() / self.columns) as i32)
    }

    /// Deals `hits` to a breakable brick, and returns it as it is afterwards. With no hits left, it is gone.
    pub fn damage(&mut self, cell: IVec2, hits: u8) -> Option<Placed> {
        let index = self.index(cell)?;
        let mut placed = self.cells[index]?;
        placed.damage += hits.min(placed.hits_left()?);
        let broken = placed.hits_left() == Some(0);
        self.cells[index] = (!broken).then_some(placed);
        self.remaining -= usize::from(broken && placed.needed);
        if placed.brick.kind == Kind::Heal {
            self.start_healing(cell, placed);
        }
        Some(placed)
    }

    /// The empty cells of the bottom row that could take a new brick. A row that has drifting bricks has none.
    pub(super) fn gaps_in_bottom_row(&self) -> impl Iterator<Item = IVec2> {
        let row = self.extent().y - 1;
        let cells = (0..self.extent().x).map(move |column| ivec2(column, row));
        let is_adrift = cells.clone().any(|cell| self.is(cell, Kind::Drift));
        cells.filter(move |&cell| self.get(cell).is_none() && !is_adrift)
    }

    /// Stands `brick`, which must be one that breaks, in `cell` if that is empty.
    pub(super) fn raise(&mut self, cell: IVec2, brick: Brick) {
        if let Some(index) = self.index(cell).filter(|&index| self.cells[index].is_none()) {
            self.cells[index] = Some(Placed::sample(brick));
            self.remaining += 1;
        }
    }

    /// Turns the plain brick in `cell` into a bomb, before play begins.
    pub(super) fn make_bomb(&mut self, cell: IVec2) {
        if let Some(placed) = self.index(cell).and_then(|index| self.cells[index].as_mut()) {
            placed.brick = Brick { capsule: placed.brick.capsule, ..Brick::of(Kind::Bomb) };
        }
    }

    /// Lets `change` alter each brick, before play begins. A brick that breaks must still do so.
    pub(super) fn change_bricks(&mut self, change: impl Fn(IVec2, &mut Brick)) {
        for index in 0..self.cells.len() {
            let cell = self.cell_of(index);
            if let Some(placed) = &mut self.cells[index] {
                change(cell, &mut placed.brick);
            }
        }
    }

    /// The first brick that a moving disc touches. Only cells near its path are tried.
    pub fn sweep(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<(IVec2, Hit)> {
        let path = Rect { min: start.min(start + travel), max: start.max(start + travel) }.grown(radius + 1.0);
        let first = self.cell_at(path.min).max(IVec2::ZERO);
        let last = self.cell_at(path.max).min(self.extent() - 1);
        // A drifting brick may be far from its cell, so the whole of a row that has any is tried.
        let columns = |row| if self.raft_in(row).is_some() { 0..=self.extent().x - 1 } else { first.x..=last.x };
        (first.y..=last.y)
            .flat_map(|row| columns(row).map(move |column| ivec2(column, row)))
            .filter(|&cell| self.is_solid(cell))
            .filter_map(|cell| {
                let hit = first_hit(self.rect(cell), start, travel, radius)?;
                let normal = self.exposed_normal(cell, hit.normal)?;
                (travel.dot(normal) < 0.0).then_some((cell, Hit { normal, ..hit }))
            })
            .min_by(|a, b| a.1.time_of_impact.total_cmp(&b.1.time_of_impact))
    }

    /// A corner that a neighbour continues is part of a flat face, and must bounce like one.
    fn exposed_normal(&self, cell: IVec2, normal: Vec2) -> Option<Vec2> {
        let side = normal.signum().as_ivec2();
        let continues = |neighbour: IVec2| self.is_solid(neighbour) && self.shift(neighbour) == self.shift(cell);
        let exposed = |step: IVec2| f32::from(!continues(cell + step));
        (normal * vec2(exposed(side.with_y(0)), exposed(side.with_x(0)))).try_normalize()
    }

    fn is_solid(&self, cell: IVec2) -> bool {
        self.get(cell).is_some_and(|placed| placed.brick.is_solid())
    }

    fn cell_of(&self, index: usize) -> IVec2 {
        ivec2((index % self.columns) as i32, (index / self.columns) as i32)
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.extent()).all();
        inside.then(|| cell.y as usize * self.columns + cell.x as usize)
    }

    fn cell_size(&self) -> Vec2 {
        let room = vec2(field::WIDTH, MAX_HEIGHT) / self.extent().as_vec2();
        match self.shape {
            CellShape::Brick => room.min(MAX_CELL),
            CellShape::Square => Vec2::splat(room.min_element().min(MAX_SQUARE)),
        }
    }

    fn origin(&self) -> Vec2 {
        vec2((field::WIDTH - self.cell_size().x * self.columns as f32) / 2.0, HEADROOM)
    }
}

impl Collider for Wall {
    fn first_surface(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<(Surface, Hit)> {
        self.sweep(start, travel, radius).map(|(cell, hit)| (Surface::Brick(cell), hit))
    }
}
