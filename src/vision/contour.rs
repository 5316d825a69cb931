//! Contours of a mask, and the palm within one.

use glam::{IVec2, Vec2, ivec2};
use opencv::core::{CV_32F, Point, Point2f, Scalar, Vector};

use super::{Result, cv};
use crate::plane::{Plane, Window};

/// A place counts as this fraction wider for each palm radius that it is higher up, since forearms come from below.
const HEIGHT_BONUS: f32 = 0.1;
/// The palm's centre is the mean of all places that score this fraction of the best, which steadies it.
const NEARLY_BEST: f32 = 0.85;
/// Only places this near to the best count towards that mean. Further ones are on the forearm.
const NEAR_IN_RADII: f32 = 1.5;
/// A place with less than this fraction of the greatest depth is a finger, and is not tried.
const SHALLOWEST: f32 = 0.4;
/// A disc is sampled at this many points across, however large it is.
const SAMPLES_ACROSS: f32 = 15.0;

/// The outer edge of one connected region, in the picture's pixels.
#[derive(Clone)]
pub struct Contour(Vector<Point>);

/// A palm or a face, in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

/// Where `pixel` is in the same picture with `factor` times as many pixels along each side.
pub fn rescaled(pixel: Vec2, factor: f32) -> Vec2 {
    (pixel + 0.5) * factor - 0.5
}

impl Disc {
    pub fn scaled(self, factor: f32) -> Self {
        Self { centre: rescaled(self.centre, factor), radius: self.radius * factor }
    }

    /// Whether the centres are nearer than this fraction of the distance at which the discs would touch.
    pub fn overlaps(self, other: Self, fraction: f32) -> bool {
        self.centre.distance(other.centre) < fraction * (self.radius + other.radius)
    }

    /// The way from the disc's centre to `point`, in its widths.
    pub fn widths_to(self, point: Vec2) -> Vec2 {
        (point - self.centre) / (2.0 * self.radius)
    }

    /// An even sample of the pixels within `radii` of the disc's centre.
    pub fn samples(self, radii: f32) -> impl Iterator<Item = IVec2> {
        let reach = self.radius * radii;
        let square = Window::between((self.centre - reach).as_ivec2(), (self.centre + reach + 1.0).as_ivec2());
        let stride = (2.0 * reach / SAMPLES_ACROSS).ceil() as usize;
        square.grid(stride.max(1)).filter(move |at| at.as_vec2().distance_squared(self.centre) <= reach * reach)
    }

    /// The fraction of the pixels within `radii` that pass `test`, of those for which it has an answer.
    pub fn fraction_within(self, radii: f32, test: impl Fn(IVec2) -> Option<bool>) -> f32 {
        self.mean_within(radii, |at| test(at).map(f32::from))
    }

    /// A disc of the same size, this many radii lower.
    pub fn lowered(self, radii: f32) -> Self {
        Self { centre: self.centre + Vec2::Y * radii * self.radius, ..self }
    }

    pub fn mean_within(self, radii: f32, value: impl Fn(IVec2) -> Option<f32>) -> f32 {
        let (sum, count) =
            self.samples(radii).filter_map(value).fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        sum / f32::max(count, 1.0)
    }
}

impl Contour {
    /// The contours of a mask whose top left pixel is at `corner` of the picture.
    pub fn all(mask: &Plane, corner: IVec2) -> Result<Vec<Self>> {
        Self::find(mask, corner, cv::RETR_EXTERNAL)
    }

    /// The contours of a mask and of its holes. A hole's contour runs the other way round.
    pub fn with_holes(mask: &Plane) -> Result<Vec<Self>> {
        Self::find(mask, IVec2::ZERO, cv::RETR_LIST)
    }

    fn find(mask: &Plane, corner: IVec2, mode: i32) -> Result<Vec<Self>> {
        let mut found = Vector::<Vector<Point>>::new();
        cv::find_contours(&mask.mat()?, &mut found, mode, cv::CHAIN_APPROX_SIMPLE, Point::new(corner.x, corner.y))?;
        Ok(found.into_iter().map(Self).collect())
    }

    /// The largest of `contours`, if its area is over `least_area` square pixels.
    pub fn largest(contours: Vec<Self>, least_area: f32) -> Result<Option<Self>> {
        let mut largest = None;
        let mut most = least_area;
        for contour in contours {
            let area = contour.area()?;
            if area > most {
                largest = Some(contour);
                most = area;
            }
        }
        Ok(largest)
    }

    pub fn points(&self) -> impl Iterator<Item = IVec2> {
        self.0.as_slice().iter().map(|point| ivec2(point.x, point.y))
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let scaled = self.points().map(|point| rescaled(point.as_vec2(), factor).round().as_ivec2());
        Self(scaled.map(|point| Point::new(point.x, point.y)).collect())
    }

    pub fn area(&self) -> Result<f32> {
        Ok(cv::contour_area_def(&self.0)? as f32)
    }

    /// The same outline with fewer corners, within `tolerance` pixels of it.
    pub fn simplified(&self, tolerance: f32) -> Result<Self> {
        let mut corners = Vector::new();
        cv::approx_poly_dp(&self.0, &mut corners, tolerance.into(), true)?;
        Ok(Self(corners))
    }

    /// How many pixels inside the contour `point` is. Negative outside.
    pub fn depth(&self, point: Vec2) -> Result<f32> {
        Ok(cv::point_polygon_test(&self.0, Point2f::new(point.x, point.y), true)? as f32)
    }

    /// The contour's box, with a pixel to spare on each side.
    pub fn bounds(&self) -> Result<Window> {
        let rect = cv::bounding_rect(&self.0)?;
        Ok(Window { corner: ivec2(rect.x, rect.y) - 1, size: ivec2(rect.width, rect.height) + 2 })
    }

    /// Fills the contour in a mask whose top left pixel is at `corner` of the picture.
    pub fn fill(&self, mask: &mut Plane, corner: IVec2) -> Result<()> {
        cv::fill_poly(
            &mut mask.mat_mut()?,
            &self.0,
            Scalar::all(255.0),
            cv::LINE_8,
            0,
            Point::new(-corner.x, -corner.y),
        )
    }

    /// The top of a column, such as a forearm, as a disc of the column's width.
    pub fn upper_end(&self) -> Result<Disc> {
        let widest = self.palm()?;
        let top = self.points().min_by_key(|point| point.y).map_or(widest.centre, |point| point.as_vec2());
        Ok(Disc { centre: top.move_towards(widest.centre, widest.radius), ..widest })
    }

    /// The widest part, favouring the upper end over a forearm.
    pub fn palm(&self) -> Result<Disc> {
        let bounds = self.bounds()?;
        let (mut inside, mut depths) = (Plane::new(bounds.size), Plane::<f32>::new(bounds.size));
        self.fill(&mut inside, bounds.corner)?;
        cv::distance_transform(&inside.mat()?, &mut depths.mat_mut()?, cv::DIST_L2, cv::DIST_MASK_3, CV_32F)?;
        let deepest = depths.pixels.iter().copied().fold(1.0, f32::max);
        let deep = bounds.grid(1).zip(&depths.pixels).filter(|(_, depth)| **depth >= SHALLOWEST * deepest);
        let scored: Vec<_> = deep
            .map(|(at, &depth)| {
                let handicap = HEIGHT_BONUS * (at.y - bounds.corner.y) as f32 / deepest;
                (at.as_vec2(), depth, depth * (-handicap).exp())
            })
            .collect();
        let fallback = (bounds.corner.as_vec2(), 1.0, 1.0);
        let (best, radius, score) = scored.iter().copied().max_by(|a, b| a.2.total_cmp(&b.2)).unwrap_or(fallback);
        let near = scored.iter().filter(|(at, ..)| at.distance_squared(best) <= (NEAR_IN_RADII * radius).powi(2));
        let weighted =
            near.map(|&(at, _, own)| at.extend(1.0) * (own - NEARLY_BEST * score).max(0.0)).sum::<glam::Vec3>();
        Ok(Disc { centre: if weighted.z > 0.0 { weighted.truncate() / weighted.z } else { best }, radius })
    }
}
