//! What the camera sees, mirrored, with what the tracker makes of it.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::canvas::surface::{OPAQUE, Surface, mix};
use super::canvas::tiles::{Image, Paint, hash_of};
use super::{Ink, Painter};
use crate::plane::{Plane, Window};
use crate::rect::Rect;
use crate::vision::{Sighting, mirrored};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Picture,
    Foreground,
}

/// The last picture that was enlarged, since the window draws more often than the camera sends.
#[derive(Default)]
pub struct Enlargement {
    photo: Option<Arc<Image<u32>>>,
}

impl Enlargement {
    /// `serial` changes with the sighting. Returns the part of `frame` that the picture fills.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        frame: Rect,
        (serial, sighting): (u64, &Sighting),
        layer: Layer,
    ) -> Rect {
        let shape = sighting.picture.size().as_vec2();
        let rect = Rect::around(frame.centre(), shape * (frame.size() / shape).min_element());
        let (corner, size) = painter.snapped(rect);
        let id = hash_of((serial, layer, size));
        self.photo.take_if(|photo| photo.id != id);
        let make = || {
            Image {
                id,
                plane: enlarged(&mirrored_layer(sighting, layer), size, Window { corner: IVec2::ZERO, size }, mix),
            }
            .into()
        };
        painter.canvas.add(corner, size, Paint::Photo(Arc::clone(self.photo.get_or_insert_with(make))));
        for hand in sighting.playing() {
            let place = |point: &Vec2| rect.at(mirrored(*point));
            painter.line(hand.outline.iter().chain(hand.outline.first()).map(place), 1.0 / painter.scale, Ink::FOAM);
            painter.dot(place(&hand.position), 6.0, Ink::NIGHT);
            painter.dot(place(&hand.position), 4.0, Ink::FOAM);
        }
        rect
    }
}

/// Outlines the hand's reach, which is given in shares of `picture`.
pub fn reach(painter: &mut Painter, picture: Rect, reach: Rect) {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| picture.at(reach.at(corner)));
    for edge in corners.windows(2) {
        painter.slab(
            Rect { min: edge[0].min(edge[1]), max: edge[0].max(edge[1]) }.grown(0.75),
            0.0,
            Ink::GOLD.faded(0.8),
        );
    }
}

fn mirrored_layer(sighting: &Sighting, layer: Layer) -> Surface {
    let mut surface = match layer {
        Layer::Picture => sighting.picture.to_rgb(),
        Layer::Foreground => sighting
            .foreground
            .map(|level| mix(Ink::NIGHT.rgb, Ink::QUIET.rgb, u32::from(level).saturating_sub(96) * 8 / 5) | OPAQUE),
    };
    surface.pixels.chunks_mut(surface.size.x as usize).for_each(<[u32]>::reverse);
    surface
}

/// That `part` of `small` at `size`. `mix` blends two pixels, with the second's weight of 256.
pub fn enlarged<T: Copy>(small: &Plane<T>, size: IVec2, part: Window, mix: impl Fn(T, T, u32) -> T) -> Plane<T> {
    // For each new pixel along an axis: the two old pixels that it lies between, and the second one's weight of 256.
    let [columns, lines] = [0, 1].map(|axis| {
        let from = small.size[axis];
        let to = size[axis];
        Vec::from_iter((part.corner[axis]..part.corner[axis] + part.size[axis]).map(|index| {
            let place = (((2 * index + 1) * from * 128 / to) - 128).max(0);
            ((place >> 8) as usize, ((place >> 8) + 1).min(from - 1) as usize, (place & 255) as u32)
        }))
    });
    let (first, last) = (lines.first().map_or(0, |line| line.0), lines.last().map_or(0, |line| line.1));
    let widened = |row: &[T]| columns.iter().map(|&(left, right, weight)| mix(row[left], row[right], weight)).collect();
    let rows: Vec<Vec<T>> =
        small.pixels.chunks(small.size.x as usize).take(last + 1).skip(first).map(widened).collect();
    let mut pixels = Vec::with_capacity(part.size.element_product() as usize);
    for (upper, lower, weight) in lines {
        let pairs = rows[upper - first].iter().zip(&rows[lower - first]);
        pixels.extend(pairs.map(|(&upper, &lower)| mix(upper, lower, weight)));
    }
    Plane { size: part.size, pixels }
}
