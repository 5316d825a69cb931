//! The shapes that everything is made of, all anti-aliased.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Stroke, Transform};

use super::surface::Stamp;
use super::{Ink, Painter};
use crate::rect::Rect;

const ARC_SEGMENTS: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum StampKey {
    /// A disc, with its diameter in pixels.
    Dot(i32),
    /// A disc that fades towards its edge, with its diameter in pixels.
    Glow(i32),
    /// A quarter of a disc, with its radius and which way it points.
    Corner(i32, IVec2),
}

impl StampKey {
    fn make(self) -> Stamp {
        let (side, centre) = match self {
            Self::Dot(side) | Self::Glow(side) => (side, Vec2::splat(side as f32 / 2.0)),
            Self::Corner(radius, way) => (radius, ((1 - way) * radius).as_vec2()),
        };
        let cover = |index: i32| {
            let distance = (ivec2(index % side, index / side).as_vec2() + 0.5).distance(centre);
            let cover = match self {
                Self::Dot(_) => centre.x - distance + 0.25,
                Self::Glow(_) => (1.0 - distance / centre.x).max(0.0).powi(2),
                Self::Corner(radius, _) => radius as f32 - distance + 0.5,
            };
            (cover * 255.0) as u8
        };
        Stamp { size: IVec2::splat(side), pixels: (0..side * side).map(cover).collect() }
    }
}

impl Painter {
    /// A rounded rectangle on whole pixels, which keeps its edges crisp.
    pub fn slab(&mut self, rect: Rect, radius: f32, ink: Ink) {
        let (corner, size) = self.snapped(rect);
        let radius = ((radius * self.scale).round() as i32).min(size.min_element() / 2).max(0);
        self.surface.fill(corner + ivec2(0, radius), size - ivec2(0, 2 * radius), ink);
        for y in [0, 1] {
            self.surface.fill(corner + ivec2(radius, y * (size.y - radius)), ivec2(size.x - 2 * radius, radius), ink);
            for way in [ivec2(0, y), ivec2(1, y)] {
                self.stamp(StampKey::Corner(radius, way), corner + way * (size - radius), ink);
            }
        }
    }

    /// A slab with a rim of the given width and ink.
    pub fn card(&mut self, rect: Rect, radius: f32, (rim_width, rim_ink): (f32, Ink), ink: Ink) {
        self.slab(rect, radius, rim_ink);
        self.slab(rect.grown(-rim_width), radius - rim_width, ink);
    }

    /// A disc on whole pixels: cheap enough for hundreds.
    pub fn dot(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.round_stamp(StampKey::Dot, centre, radius, ink);
    }

    /// A soft light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.round_stamp(StampKey::Glow, centre, radius, ink);
    }

    /// A disc that is not snapped to whole pixels, so that it moves smoothly. It costs more than a `dot`.
    pub fn disc(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.fill(PathBuilder::from_circle(centre.x, centre.y, radius), ink);
    }

    /// `share` of a ring, clockwise from the top.
    pub fn ring(&mut self, centre: Vec2, radius: f32, share: f32, width: f32, ink: Ink) {
        let point = |step: usize| {
            centre + Vec2::from_angle(share * TAU * step as f32 / ARC_SEGMENTS as f32).rotate(Vec2::NEG_Y) * radius
        };
        self.line((0..=ARC_SEGMENTS).map(point), width, ink);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, ink: Ink) {
        self.fill(path(points), ink);
    }

    /// A line through `points`, with round ends and corners.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, ink: Ink) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        let transform = self.transform();
        if let (Some(path), Some(mut pixmap)) = (path(points), self.surface.pixmap()) {
            pixmap.stroke_path(&path, &paint(ink), &stroke, transform, None);
        }
    }

    fn fill(&mut self, path: Option<Path>, ink: Ink) {
        let transform = self.transform();
        if let (Some(path), Some(mut pixmap)) = (path, self.surface.pixmap()) {
            pixmap.fill_path(&path, &paint(ink), FillRule::Winding, transform, None);
        }
    }

    fn round_stamp(&mut self, key: fn(i32) -> StampKey, centre: Vec2, radius: f32, ink: Ink) {
        let side = (2.0 * radius * self.scale).round().max(1.0);
        self.stamp(key(side as i32), (self.to_pixels(centre) - side / 2.0).round().as_ivec2(), ink);
    }

    fn stamp(&mut self, key: StampKey, corner: IVec2, ink: Ink) {
        self.surface.stamp(corner, self.stamps.entry(key).or_insert_with(|| key.make()), ink);
    }

    fn transform(&self) -> Transform {
        Transform::from_row(self.scale, 0.0, 0.0, self.scale, self.origin.x, self.origin.y)
    }
}

fn path(points: impl IntoIterator<Item = Vec2>) -> Option<Path> {
    let (mut points, mut builder) = (points.into_iter(), PathBuilder::new());
    let first = points.next()?;
    builder.move_to(first.x, first.y);
    for point in points {
        builder.line_to(point.x, point.y);
    }
    builder.finish()
}

fn paint(ink: Ink) -> Paint<'static> {
    let [_, red, green, blue] = ink.rgb.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(blue, green, red, (ink.alpha * 255.0) as u8);
    paint
}
