//! Which pixels belong to one moving thing.
//!
//! In one frame a hand and the face behind it are a single patch of foreground. But this map travels
//! with the hand and averages over time, so only what keeps moving as the hand does stays in it.

use glam::IVec2;

use super::palette::Palette;
use crate::plane::{Plane, Window};
use crate::vision::background::Scene;
use crate::vision::contour::{Contour, Disc};
use crate::vision::{Result, level};

/// The map reaches this many radii from the palm, which is past the fingertips, and this many pixels more for a
/// fragment to grow into.
const SPAN_IN_RADII: f32 = 3.0;
const SPAN_MARGIN: f32 = 6.0;
/// The belief in a pixel that is inside a first contour, in one that is not, and at the threshold, from 0 to 255.
const LIKELY: u8 = 170;
const UNLIKELY: u8 = 70;
const INSIDE: u8 = 128;

#[derive(Clone)]
pub struct Silhouette {
    window: Window,
    /// From 0 for a pixel that is surely not part of the thing to 255.
    belief: Plane,
    pub palette: Palette,
}

impl Silhouette {
    pub fn new(scene: &Scene, contour: &Contour, palm: Disc) -> Result<Self> {
        let window = window_around(palm).within(scene.size());
        let mut belief = Plane::new(window.size);
        contour.fill(&mut belief, window.corner)?;
        // One frame is weak evidence either way.
        let belief = belief.map(|inside| if inside > 0 { LIKELY } else { UNLIKELY });
        let mut silhouette = Self { window, belief, palette: Palette::new() };
        silhouette.learn_colour(scene, palm, 1.0);
        Ok(silhouette)
    }

    pub fn holds(&self, at: IVec2) -> bool {
        self.belief.get(at - self.window.corner).is_some_and(|belief| belief >= INSIDE)
    }

    /// Carries the map along by `shift`, and frames it around `palm`. False if the map is then out of the picture.
    pub fn carry(&mut self, scene: &Scene, shift: IVec2, palm: Disc) -> bool {
        let window = window_around(palm).within(scene.size());
        self.belief = self.belief.cut(window.moved(-self.window.corner - shift), UNLIKELY);
        self.window = window;
        window.size.min_element() > 2
    }

    /// Moves each belief `rate` of the way to what this frame shows, given that the thing has just moved by `step`.
    pub fn weigh(&mut self, scene: &Scene, step: IVec2, rate: f32) -> Result<()> {
        let params = *scene.params;
        let window = self.window;
        let now = scene.now.cut(window);
        let if_still = now.distances(&scene.before.cut(window)).blurred()?;
        let if_moved = now.distances(&scene.before.cut(window.moved(-step))).blurred()?;
        let colour: Vec<_> = now.colours().map(|colour| self.palette.score(colour, scene.brightness)).collect();
        let foreground = scene.foreground.cut(window, 0);
        let floor = params.motion_floor + 2.0 * scene.noise;
        let foreground_weight = if scene.upheaval { 0.0 } else { params.foreground_weight };
        let match_cost = floor + params.match_cost_per_brightness * scene.brightness;
        let signed = |value: u8| f32::from(value) * (2.0 / 255.0) - 1.0;
        let motion = if_still.pixels.iter().zip(&if_moved.pixels);
        let looks = foreground.pixels.iter().zip(&colour);
        for ((belief, (&still, &moved)), (&foreground, colour)) in self.belief.pixels.iter_mut().zip(motion).zip(looks)
        {
            let still = f32::from(still);
            let moved = f32::from(moved);
            let motion = (still - moved) / (still + moved + floor);
            // Wall that the hand has just uncovered also looks moved, so only foreground gains by it.
            let motion = motion.min(motion * f32::from(foreground) * (1.0 / 255.0));
            let evidence =
                foreground_weight * signed(foreground) + params.colour_weight * colour + params.motion_weight * motion
                    - params.match_cost_weight * moved / (moved + match_cost)
                    + params.habit_weight * signed(*belief)
                    - params.doubt;
            let seen = f32::from(level(127.5 + 127.5 * evidence));
            let change = rate * (seen - f32::from(*belief));
            *belief = level(f32::from(*belief) + change.min(change * params.belief_rise));
        }
        Ok(())
    }

    pub fn learn_colour(&mut self, scene: &Scene, palm: Disc, rate: f32) {
        let params = *scene.params;
        let mut own = Vec::new();
        let mut around = Vec::new();
        let near = (params.own_colour_in_radii * palm.radius).powi(2);
        for at in self.window.grid(2) {
            if self.belief[at - self.window.corner] < INSIDE {
                around.push(at);
            } else if at.as_vec2().distance_squared(palm.centre) <= near {
                own.push(at);
            }
        }
        self.palette.learn(scene, &own, &around, rate);
    }

    /// The contour that `palm` is in, or nearest to.
    pub fn contour(&self, palm: Disc) -> Result<Option<Contour>> {
        let mask = self.belief.blurred()?.map(|belief| u8::from(belief >= INSIDE));
        let mut best = None;
        let mut most = 0.0;
        for contour in Contour::all(&mask, self.window.corner)? {
            let area = contour.area()?;
            if area > most {
                let outside = (-contour.depth(palm.centre)?).max(0.0) / palm.radius;
                // A contour that is a whole radius away must be seven times as large.
                let merit = area * (-2.0 * outside).exp();
                if merit > most {
                    most = merit;
                    best = Some(contour);
                }
            }
        }
        Ok(best)
    }
}

fn window_around(palm: Disc) -> Window {
    let reach = SPAN_IN_RADII * palm.radius + SPAN_MARGIN;
    Window::between((palm.centre - reach).as_ivec2(), (palm.centre + reach).as_ivec2())
}
