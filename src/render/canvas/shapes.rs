//! The shapes that everything is made of, all anti-aliased.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{IVec2, Vec2, ivec2};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::surface::AlphaMask;
use super::tiles::{Image, Paint, hash_of};
use crate::plane::Window;
use crate::rect::Rect;
use crate::render::{Ink, Painter};

const ARC_SEGMENTS: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum MaskKey {
    /// A disc, with its diameter in pixels.
    Dot(i32),
    /// A disc that fades towards its edge, with its diameter in pixels.
    Glow(i32),
    /// A quarter of a disc, with its radius and which way it points.
    Corner(i32, IVec2),
}

impl MaskKey {
    fn make(self) -> AlphaMask {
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
        AlphaMask { size: IVec2::splat(side), pixels: (0..side * side).map(cover).collect() }
    }
}

impl Painter {
    /// A rounded rectangle on whole pixels, which keeps its edges crisp.
    pub fn slab(&mut self, rect: Rect, radius: f32, ink: Ink) {
        let (corner, size) = self.snapped(rect);
        let radius = ((radius * self.scale).round() as i32).min(size.min_element() / 2).max(0);
        self.canvas.add(corner + ivec2(0, radius), size - ivec2(0, 2 * radius), Paint::Fill(ink));
        for y in [0, 1] {
            let strip = ivec2(size.x - 2 * radius, radius);
            self.canvas.add(corner + ivec2(radius, y * (size.y - radius)), strip, Paint::Fill(ink));
            for way in [ivec2(0, y), ivec2(1, y)] {
                self.paint_mask(MaskKey::Corner(radius, way), corner + way * (size - radius), ink);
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
        self.round_mask(MaskKey::Dot, centre, radius, ink);
    }

    /// A soft light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.round_mask(MaskKey::Glow, centre, radius, ink);
    }

    /// A disc that is not snapped to whole pixels, so that it moves smoothly. It costs more than a `dot`.
    pub fn disc(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        let centre = self.to_pixels(centre);
        let radius = radius * self.scale;
        self.shape("disc", &[centre], radius, ink, || PathBuilder::from_circle(centre.x, centre.y, radius));
    }

    /// `fraction` of a ring, clockwise from the top.
    pub fn ring(&mut self, centre: Vec2, radius: f32, fraction: f32, width: f32, ink: Ink) {
        let point = |step: usize| {
            centre + Vec2::from_angle(fraction * TAU * step as f32 / ARC_SEGMENTS as f32).rotate(Vec2::NEG_Y) * radius
        };
        self.line((0..=ARC_SEGMENTS).map(point), width, ink);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, ink: Ink) {
        let points: Vec<_> = points.into_iter().map(|point| self.to_pixels(point)).collect();
        self.shape("polygon", &points, 0.0, ink, || path(&points));
    }

    /// One shape with several outlines. An outline that runs the other way round is a hole.
    pub fn outlines(&mut self, outlines: impl Iterator<Item = impl Iterator<Item = Vec2>>, ink: Ink) {
        let in_pixels = |outline| Vec::from_iter(Iterator::map(outline, |point| self.to_pixels(point)));
        let outlines = Vec::from_iter(outlines.map(in_pixels));
        self.shape("outlines", &outlines.concat(), 0.0, ink, || {
            let mut builder = PathBuilder::new();
            outlines.iter().filter_map(|outline| path(outline)).for_each(|outline| builder.push_path(&outline));
            builder.finish()
        });
    }

    /// A line through `points`, with round ends and corners.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, ink: Ink) {
        let points: Vec<_> = points.into_iter().map(|point| self.to_pixels(point)).collect();
        let width = width * self.scale;
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.shape("line", &points, width / 2.0, ink, || path(&points)?.stroke(&stroke, 1.0));
    }

    /// Fills `outline`, which must depend only on `kind`, `points` and `margin`, and stay within `margin` of the
    /// points. All are in pixels.
    fn shape(&mut self, kind: &str, points: &[Vec2], margin: f32, ink: Ink, outline: impl FnOnce() -> Option<Path>) {
        let least = points.iter().copied().fold(Vec2::MAX, Vec2::min) - margin;
        let most = points.iter().copied().fold(Vec2::MIN, Vec2::max) + margin;
        let inside = |point: Vec2| point.clamp(Vec2::ZERO, self.size().as_vec2()).as_ivec2();
        let area = Window::between(inside(least.floor()), inside(most.ceil()));
        if area.size.min_element() <= 0 {
            return;
        }
        let places: Vec<_> = points.iter().map(|point| point.to_array().map(f32::to_bits)).collect();
        let id = hash_of((kind, places, margin.to_bits(), area.size));
        let mask = self.outlines.get_or_make(id, || Image { id, plane: coverage(outline(), area) }.into());
        self.canvas.add(area.corner, area.size, Paint::Mask(Arc::clone(mask), ink));
    }

    fn round_mask(&mut self, key: fn(i32) -> MaskKey, centre: Vec2, radius: f32, ink: Ink) {
        let side = (2.0 * radius * self.scale).round().max(1.0);
        self.paint_mask(key(side as i32), (self.to_pixels(centre) - side / 2.0).round().as_ivec2(), ink);
    }

    fn paint_mask(&mut self, key: MaskKey, corner: IVec2, ink: Ink) {
        let id = hash_of(key);
        let mask = self.masks.get_or_make(id, || Image { id, plane: key.make() }.into());
        self.canvas.add(corner, mask.plane.size, Paint::Mask(Arc::clone(mask), ink));
    }
}

fn path(points: &[Vec2]) -> Option<Path> {
    let ((first, others), mut builder) = (points.split_first()?, PathBuilder::new());
    builder.move_to(first.x, first.y);
    for point in others {
        builder.line_to(point.x, point.y);
    }
    builder.finish()
}

/// How much of each pixel in `area` the outline covers.
fn coverage(outline: Option<Path>, area: Window) -> AlphaMask {
    let (Some(outline), Some(mut mask)) = (outline, Mask::new(area.size.x as u32, area.size.y as u32)) else {
        return AlphaMask::new(area.size);
    };
    let corner = area.corner.as_vec2();
    mask.fill_path(&outline, FillRule::Winding, true, Transform::from_translate(-corner.x, -corner.y));
    AlphaMask { size: area.size, pixels: mask.take() }
}
