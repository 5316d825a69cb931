//! Contours of a mask, and the palm within one.

use glam::{IVec2, Vec2, ivec2};
use opencv::core::{CV_32F, Point, Point2f, Scalar, Vector};

use super::{Picture, Result, cv, median_level};
use crate::plane::{Plane, Window};

/// A place counts as this share wider for each palm radius that it is higher up, since forearms come from below.
const HEIGHT_BONUS: f32 = 0.1;
/// The palm's centre is the mean of all places that score this share of the best, which steadies it.
const NEARLY_BEST: f32 = 0.85;
/// Only places this near to the best count towards that mean. Further ones are on the forearm.
const NEAR_IN_RADII: f32 = 1.5;
/// A place with less than this share of the greatest depth is a finger, and is not tried.
const SHALLOWEST: f32 = 0.4;
/// A disc is sampled at this many points across, however large it is.
const SAMPLES_ACROSS: f32 = 15.0;
/// A finger is this many palm radii long, from a thumb to a middle finger.
const FINGER_IN_RADII: std::ops::Range<f32> = 0.7..3.0;
/// The web between two fingers is within this many radii of the palm's centre.
const FINGER_ROOT_IN_RADII: f32 = 2.2;
/// Pixels. The fingers of a smaller palm are under two pixels wide, and its notches are noise.
pub const SMALLEST_FINGERED_RADIUS: f32 = 5.0;
/// An open hand has four gaps between its fingers. Hair or a ragged edge can make two.
const SPREAD_FINGER_GAPS: usize = 3;

/// The outer edge of one connected region, in the picture's pixels.
pub struct Contour(Vector<Point>);

/// A disc of the picture. Faces and chests are sampled as discs too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palm {
    pub centre: Vec2,
    pub radius: f32,
}

impl Palm {
    /// An even sample of the pixels within `radii` of the disc's centre.
    pub fn samples(self, radii: f32) -> impl Iterator<Item = IVec2> {
        let reach = self.radius * radii;
        let square = Window::between((self.centre - reach).as_ivec2(), (self.centre + reach + 1.0).as_ivec2());
        let stride = (2.0 * reach / SAMPLES_ACROSS).ceil() as usize;
        square.grid(stride.max(1)).filter(move |at| at.as_vec2().distance_squared(self.centre) <= reach * reach)
    }

    /// The median Y, Cb and Cr within `radii`. Eyes, a ring or some wall between the fingers do not shift a median.
    pub fn median_colour(self, radii: f32, picture: &Picture) -> [u8; 3] {
        let points: Vec<IVec2> = self.samples(radii).collect();
        picture.planes.each_ref().map(|plane| median_level(points.iter().filter_map(|&at| plane.get(at))))
    }

    /// The share of the pixels within `radii` that pass `test`, of those for which it has an answer.
    pub fn share_within(self, radii: f32, test: impl Fn(IVec2) -> Option<bool>) -> f32 {
        self.mean_within(radii, |at| test(at).map(f32::from))
    }

    /// Whether this disc is under half as wide as `other`, as a finger is.
    pub fn is_fragment_of(self, other: Self) -> bool {
        2.0 * self.radius < other.radius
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
        let mut found = Vector::<Vector<Point>>::new();
        cv::find_contours(
            &mask.mat()?,
            &mut found,
            cv::RETR_EXTERNAL,
            cv::CHAIN_APPROX_SIMPLE,
            Point::new(corner.x, corner.y),
        )?;
        Ok(found.into_iter().map(Self).collect())
    }

    /// The largest of `contours`, if its area is over `least_area` square pixels.
    pub fn largest(contours: Vec<Self>, least_area: f32) -> Result<Option<Self>> {
        let (mut largest, mut most) = (None, least_area);
        for contour in contours {
            let area = contour.area()?;
            if area > most {
                (largest, most) = (Some(contour), area);
            }
        }
        Ok(largest)
    }

    pub fn points(&self) -> impl Iterator<Item = IVec2> {
        self.0.as_slice().iter().map(|point| ivec2(point.x, point.y))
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

    pub fn perimeter(&self) -> Result<f32> {
        Ok(cv::arc_length(&self.0, true)? as f32)
    }

    /// Whether enough deep, narrow notches open upwards from `palm`.
    pub fn has_spread_fingers(&self, palm: Palm) -> Result<bool> {
        if palm.radius < SMALLEST_FINGERED_RADIUS {
            return Ok(false);
        }
        let (mut hull, mut notches) = (Vector::<i32>::new(), Vector::<opencv::core::Vec4i>::new());
        cv::convex_hull(&self.0, &mut hull, false, false)?;
        // OpenCV refuses a contour that crosses itself, as one that is a single pixel wide somewhere can.
        if cv::convexity_defects(&self.0, &hull, &mut notches).is_err() {
            return Ok(false);
        }
        let points: Vec<Vec2> = self.points().map(|point| point.as_vec2()).collect();
        let is_between_fingers = |notch: &opencv::core::Vec4i| {
            let [tip, next_tip, web] = [0, 1, 2].map(|corner| points[notch[corner] as usize]);
            let (finger, next_finger) = (tip - web, next_tip - web);
            FINGER_IN_RADII.contains(&(finger.length() / palm.radius))
                && FINGER_IN_RADII.contains(&(next_finger.length() / palm.radius))
                && finger.dot(next_finger) > 0.0
                && (finger + next_finger).y < 0.0
                && web.distance(palm.centre) < FINGER_ROOT_IN_RADII * palm.radius
        };
        Ok(notches.iter().filter(is_between_fingers).count() >= SPREAD_FINGER_GAPS)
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

    /// The widest part, favouring the upper end over a forearm.
    pub fn palm(&self) -> Result<Palm> {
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
        Ok(Palm { centre: if weighted.z > 0.0 { weighted.truncate() / weighted.z } else { best }, radius })
    }
}
