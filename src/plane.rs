//! A grid of pixels, and a rectangular part of one.

use std::ops::{Index, IndexMut};

use glam::{IVec2, ivec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Plane<T = u8> {
    pub size: IVec2,
    /// Row by row from the top left.
    pub pixels: Vec<T>,
}

impl<T: Copy + Default> Plane<T> {
    pub fn new(size: IVec2) -> Self {
        Self::filled(size, T::default())
    }

    pub fn filled(size: IVec2, value: T) -> Self {
        Self { size, pixels: vec![value; size.element_product() as usize] }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        Plane { size: self.size, pixels: self.pixels.iter().copied().map(change).collect() }
    }

    /// How many pixels pass `test`. Counting in bytes lets the compiler take many pixels at once.
    pub fn count(&self, test: impl Fn(T) -> bool) -> usize {
        let count = |chunk: &[T]| chunk.iter().fold(0_u8, |count, &pixel| count + u8::from(test(pixel)));
        self.pixels.chunks(240).map(|chunk| usize::from(count(chunk))).sum()
    }

    pub fn get(&self, at: IVec2) -> Option<T> {
        (at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all()).then(|| self[at])
    }

    /// `length` pixels from `start` rightwards.
    pub fn run(&self, start: IVec2, length: i32) -> &[T] {
        &self.pixels[self.offset(start)..][..length as usize]
    }

    /// A copy of `window`, with `outside` wherever the window overhangs the plane.
    pub fn cut(&self, window: Window, outside: T) -> Self {
        let mut part = Self::filled(window.size, outside);
        let shared = window.within(self.size);
        for y in 0..shared.size.y {
            let start = shared.corner + ivec2(0, y);
            let offset = part.offset(start - window.corner);
            part.pixels[offset..][..shared.size.x as usize].copy_from_slice(self.run(start, shared.size.x));
        }
        part
    }

    /// Sets each pixel that is in `window` to 0.
    pub fn erase(&mut self, window: Window) {
        for at in window.within(self.size).grid(1) {
            self[at] = T::default();
        }
    }

    fn offset(&self, at: IVec2) -> usize {
        (at.y * self.size.x + at.x) as usize
    }
}

impl<T: Copy + Default> Index<IVec2> for Plane<T> {
    type Output = T;

    fn index(&self, at: IVec2) -> &T {
        &self.pixels[self.offset(at)]
    }
}

impl<T: Copy + Default> IndexMut<IVec2> for Plane<T> {
    fn index_mut(&mut self, at: IVec2) -> &mut T {
        let offset = self.offset(at);
        &mut self.pixels[offset]
    }
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub corner: IVec2,
    pub size: IVec2,
}

impl Window {
    pub fn between(corner: IVec2, end: IVec2) -> Self {
        Self { corner, size: end - corner }
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// The part that lies in a picture of `size`. It may be empty.
    pub fn within(self, size: IVec2) -> Self {
        let inside = |point: IVec2| point.clamp(IVec2::ZERO, size);
        let part = Self::between(inside(self.corner), inside(self.corner + self.size));
        if part.size.min_element() > 0 { part } else { Self { size: IVec2::ZERO, ..part } }
    }

    /// The part that also lies in `other`. It may be empty.
    pub fn shared_with(self, other: Self) -> Self {
        self.moved(-other.corner).within(other.size).moved(other.corner)
    }

    /// Every `stride`th pixel of every `stride`th row.
    pub fn grid(self, stride: usize) -> impl Iterator<Item = IVec2> {
        // Nested ranges with `flat_map` would say the same, at several times the cost a pixel.
        let mut next = IVec2::ZERO;
        std::iter::from_fn(move || {
            if next.x >= self.size.x {
                next = ivec2(0, next.y + stride as i32);
            }
            let at = next;
            next.x += stride as i32;
            at.cmplt(self.size).all().then_some(self.corner + at)
        })
    }
}
