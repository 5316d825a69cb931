//! One moving thing that may be a hand, followed from frame to frame.

use glam::{IVec2, Vec2};

use super::presence::Presence;
use super::silhouette::Silhouette;
use super::template::{Step, Template};
use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::contour::{Contour, Palm};
use crate::vision::{Result, share_after};

/// Pixels. A palm any smaller is noise, or someone far behind the player.
pub const SMALLEST_RADIUS: f32 = 3.0;
/// Pixels. A palm this large fills nearly half of the picture's height.
pub const LARGEST_RADIUS: f32 = 26.0;
const VANISHED_RADIUS: f32 = 1.8;
/// The template covers this many radii around the palm.
const TEMPLATE_IN_RADII: f32 = 2.0;
/// Once a wave has shown the hand to be upright, it stops this far below. A forearm pivots, and so moves less.
const WRIST_IN_RADII: f32 = 0.8;
/// The share of its speed that a hand is expected to keep into the next frame.
const MOMENTUM: f32 = 0.7;
/// The silhouette is renewed over this much travel, or in this long if all of it stirs in place.
const RENEW_IN_RADII: f32 = 1.2;
const RENEW_SECONDS: f32 = 0.1;
const FASTEST_RENEWAL: f32 = 0.5;
/// This share of a resting hand's pixels may change from noise, or from a face behind its fingers.
const RESTING_STIR: f32 = 0.15;
/// Rates for a candidate that has settled, and for a new one, as shares of the silhouette's.
const COLOUR_RATE: f32 = 0.2;
const CENTRING_RATE: f32 = 0.4;
const SIZING_RATE: f32 = 0.29;
const RESIZING_RATE: f32 = 0.022;
/// A wrist is still if it changes by less than this share of what the fingers do.
const STILL_WRIST_SHARE: f32 = 0.25;
const NEWBORN_RATE: f32 = 1.4;
const YOUTH_SECONDS: f32 = 0.27;
/// A palm that seems to swell by this share of its waved size has probably run into a face.
const SWELLING: f32 = 0.53;

/// The kind of foreground that a blob was started on, and that its silhouette favours.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Colouring {
    /// Redder than the room, as bare skin is. This parts a hand from its sleeve and its shadow.
    Warm,
    /// Any colour, for gloves and for rooms as red as skin.
    Any,
}

pub struct Blob {
    pub palm: Palm,
    pub contour: Contour,
    pub silhouette: Silhouette,
    pub colouring: Colouring,
    /// How it moved in this frame.
    pub step: Step,
    /// The share of its pixels that changed in this frame.
    pub stir: f32,
    /// Pixels a second.
    pub velocity: Vec2,
    /// The sum of all its steps, free of corrections to the palm's centre.
    pub travel: Vec2,
    pub age_seconds: f32,
    pub known_radius: Option<f32>,
    template: Template,
    presence: Presence,
}

impl Blob {
    pub fn new(scene: &Scene, contour: Contour, palm: Palm, colouring: Colouring) -> Result<Self> {
        let silhouette = Silhouette::new(scene, &contour, palm)?;
        Ok(Self {
            template: template(scene, &silhouette, palm, false),
            palm,
            contour,
            silhouette,
            colouring,
            step: Step::default(),
            stir: 0.0,
            velocity: Vec2::ZERO,
            travel: Vec2::ZERO,
            age_seconds: 0.0,
            known_radius: None,
            presence: Presence::default(),
        })
    }

    /// Starts again from a better outline of the same thing.
    pub fn reshape(&mut self, scene: &Scene, contour: Contour, palm: Palm) -> Result<()> {
        let Self { velocity, travel, age_seconds, .. } = *self;
        *self = Self { velocity, travel, age_seconds, ..Self::new(scene, contour, palm, self.colouring)? };
        Ok(())
    }

    /// Returns whether it is still there.
    pub fn follow(&mut self, scene: &Scene) -> Result<bool> {
        let expect_skin = self.colouring == Colouring::Warm;
        let was_settled = self.template.is_settled();
        let Some(mut step) = self.template.follow(scene, self.velocity * scene.seconds * MOMENTUM) else {
            return Ok(false);
        };
        // Fingers that close drag the match along with them, and the pointer must stay.
        let only_fingers_moved = was_settled && step.by != Vec2::ZERO && self.only_fingers_changed(scene);
        if only_fingers_moved {
            step.by = Vec2::ZERO;
            self.template = self.new_template(scene).settled();
        }
        let shift = (self.travel + step.by).round() - self.travel.round();
        self.travel += step.by;
        self.palm.centre += step.by;
        (self.velocity, self.step) = (step.by / scene.seconds, step);
        self.age_seconds += scene.seconds;
        if !self.silhouette.carry(scene, shift.as_ivec2(), self.palm) {
            return Ok(false);
        }
        let own_change =
            |at| Some(f32::from(scene.changed.get(at)? >= STANDS_OUT)).filter(|_| self.silhouette.holds(at));
        let stir = self.palm.mean_within(TEMPLATE_IN_RADII, own_change);
        // At rest nothing can be learned about what moves together, so nothing is. Hence no drift.
        let resting = step.by == Vec2::ZERO && stir < RESTING_STIR;
        if !resting {
            let renewals =
                step.by.length() / (RENEW_IN_RADII * self.palm.radius) + stir * scene.seconds / RENEW_SECONDS;
            if !self.renew(
                scene,
                step.by.round().as_ivec2(),
                share_after(renewals).min(FASTEST_RENEWAL),
                expect_skin,
            )? {
                return Ok(false);
            }
        }
        if self.template.is_stale(&step) || stir >= RESTING_STIR {
            self.template = self.new_template(scene);
        }
        self.stir = stir;
        Ok(self.presence.is_there(scene, self.palm, &self.silhouette.palette, step.misfit, self.age_seconds))
    }

    fn new_template(&self, scene: &Scene) -> Template {
        template(scene, &self.silhouette, self.palm, self.known_radius.is_some())
    }

    /// Whether the picture has changed above the palm, and hardly at all around the wrist.
    fn only_fingers_changed(&self, scene: &Scene) -> bool {
        let change_at = |radii_down: f32| {
            let disc = Palm { centre: self.palm.centre + Vec2::Y * radii_down * self.palm.radius, ..self.palm };
            disc.mean_within(1.2, |at| Some(f32::from(scene.changed.get(at)? >= STANDS_OUT)))
        };
        change_at(1.0) < STILL_WRIST_SHARE * change_at(-1.5)
    }

    /// Updates the silhouette, and draws the palm towards the widest part of its contour.
    fn renew(&mut self, scene: &Scene, step: IVec2, rate: f32, expect_skin: bool) -> Result<bool> {
        self.silhouette.weigh(scene, step, rate, expect_skin)?;
        let Some(contour) = self.silhouette.contour(self.palm)? else { return Ok(false) };
        let seen = contour.palm(Some(self.palm))?;
        let youth = (-self.age_seconds / YOUTH_SECONDS).exp();
        let swelling = self.known_radius.map_or(0.0, |radius| (seen.radius / radius - 1.0).max(0.0));
        let trust = (-(swelling / SWELLING).powi(2)).exp();
        let share = |settled: f32| rate * trust * (settled + youth * (NEWBORN_RATE - settled));
        self.palm.centre += (seen.centre - self.palm.centre) * share(CENTRING_RATE);
        self.palm.radius +=
            (seen.radius.clamp(SMALLEST_RADIUS, LARGEST_RADIUS) - self.palm.radius) * share(SIZING_RATE);
        if let Some(radius) = &mut self.known_radius {
            *radius += (seen.radius - *radius) * rate * RESIZING_RATE;
        }
        self.contour = contour;
        self.silhouette.learn_colour(scene, self.palm, share(COLOUR_RATE));
        Ok(seen.radius >= VANISHED_RADIUS)
    }
}

fn template(scene: &Scene, silhouette: &Silhouette, palm: Palm, has_waved: bool) -> Template {
    let wrist = if has_waved { palm.centre.y + WRIST_IN_RADII * palm.radius } else { f32::MAX };
    Template::new(scene, palm.samples(TEMPLATE_IN_RADII).filter(|&at| at.y as f32 <= wrist && silhouette.holds(at)))
}
