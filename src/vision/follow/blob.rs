//! One moving thing that may be a hand, followed from frame to frame.

use glam::Vec2;

use super::presence::{Followed, Presence};
use super::silhouette::Silhouette;
use super::template::{Match, Subject, Template};
use crate::vision::background::Scene;
use crate::vision::contour::{Contour, Disc};
use crate::vision::{Result, ema_alpha};

/// Pixels. A blob any smaller is noise. A blob this small may be a finger, and grow into its hand.
pub const SMALLEST_RADIUS: f32 = 3.0;
/// This fraction of a resting hand's pixels may change from noise, or from a face behind its fingers.
const RESTING_MOTION: f32 = 0.15;
/// Renewing is the costliest thing that a blob does, so a grown blob renews only this often: every other frame.
const RENEW_EVERY_SECONDS: f32 = 0.05;
/// A new blob, or a hand that has opened or closed, has its outline in this long.
const GROWING_SECONDS: f32 = 0.5;

#[derive(Clone)]
pub struct Blob {
    pub palm: Disc,
    pub contour: Contour,
    pub silhouette: Silhouette,
    /// How the blob moved in this frame.
    pub step: Match,
    /// The fraction of the blob's pixels that changed in this frame.
    motion: f32,
    /// Pixels a second.
    pub velocity: Vec2,
    /// Pixels: the sum of all the blob's steps, free of corrections to the palm's centre.
    travel: Vec2,
    pub age_seconds: f32,
    subject: Subject,
    template: Template,
    presence: Presence,
    /// How much longer the outline is renewed even at rest.
    regrowing_seconds: f32,
    since_renewal: SinceRenewal,
}

/// What has happened since the silhouette was last renewed.
#[derive(Clone, Default)]
struct SinceRenewal {
    seconds: f32,
    pixels: f32,
    /// Each frame's time, weighted by the fraction of its pixels that changed.
    motion_seconds: f32,
}

impl Blob {
    pub fn new(scene: &Scene, contour: Contour, palm: Disc) -> Result<Self> {
        let params = &scene.params;
        let palm = Disc { radius: palm.radius.clamp(SMALLEST_RADIUS, params.largest_radius), ..palm };
        let silhouette = Silhouette::new(scene, &contour, palm)?;
        Ok(Self {
            template: Template::new(scene, palm.samples(params.template_in_radii).filter(|&at| silhouette.holds(at))),
            palm,
            contour,
            silhouette,
            step: Match::default(),
            motion: 0.0,
            velocity: Vec2::ZERO,
            travel: Vec2::ZERO,
            age_seconds: 0.0,
            subject: Subject::Unknown,
            presence: Presence::default(),
            regrowing_seconds: 0.0,
            since_renewal: SinceRenewal::default(),
        })
    }

    /// A blob on a contour that is known to be a hand's, and so needs no time to grow.
    pub fn of_hand(scene: &Scene, contour: Contour, palm: Disc) -> Result<Self> {
        Ok(Self::new(scene, contour, palm)?.known_as(Subject::Hand, scene))
    }

    pub fn of_forearm(scene: &Scene, contour: Contour, end: Disc) -> Result<Self> {
        Ok(Self::new(scene, contour, end)?.known_as(Subject::Forearm, scene))
    }

    fn known_as(self, subject: Subject, scene: &Scene) -> Self {
        let mut blob = Self { subject, age_seconds: GROWING_SECONDS, ..self };
        blob.retake_template(scene);
        blob
    }

    /// An unknown thing is now taken to have a wrist below it, and fingers whose movement must not steer.
    pub fn treat_as_hand(&mut self) {
        if self.subject == Subject::Unknown {
            self.subject = Subject::Hand;
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.template.is_settled()
    }

    /// Takes the place of `former`, which followed the same hand. A hand that was at rest still is.
    pub fn succeed(&mut self, former: &Self) {
        self.template.rest_as_long_as(&former.template);
    }

    /// From 0 to 1: how much of `zone` is foreground in the blob's own colours.
    pub fn fill_of(&self, zone: Disc, scene: &Scene) -> f32 {
        zone.mean_within(1.0, |at| {
            let stands_out = scene.is_foreground(at)? || self.silhouette.holds(at);
            let own_colour = 0.5 + 0.5 * self.silhouette.palette.score(scene.now.colour(at), scene.brightness);
            Some(f32::from(stands_out) * own_colour)
        })
    }

    /// Moves the blob to where its thing is in this frame.
    pub fn follow(&mut self, scene: &Scene) -> Result<Followed> {
        let params = &scene.params;
        let expected = self.velocity * scene.seconds * params.momentum;
        let Some(step) = self.template.follow(scene, expected, self.subject) else { return Ok(Followed::Gone) };
        let shift = (self.travel + step.by).round() - self.travel.round();
        self.travel += step.by;
        self.palm.centre += step.by;
        self.velocity = scene.velocity_of(step.by);
        self.step = step;
        self.age_seconds += scene.seconds;
        if !self.silhouette.carry(scene, shift.as_ivec2(), self.palm) {
            return Ok(Followed::Gone);
        }
        let own_change = |at| if self.silhouette.holds(at) { scene.has_changed(at) } else { None };
        self.motion = self.palm.fraction_within(params.template_in_radii, own_change);
        if self.subject == Subject::Hand && self.template.is_settled() && self.motion >= RESTING_MOTION {
            self.regrowing_seconds = GROWING_SECONDS;
        }
        if self.is_renewal_due(scene.seconds) && !self.renew(scene)? {
            return Ok(Followed::Faded);
        }
        if self.template.has_moved() || self.motion >= RESTING_MOTION {
            self.retake_template(scene);
        }
        Ok(self.presence.watch(scene, self.palm, &self.silhouette.palette, step.match_cost, self.age_seconds))
    }

    /// Counts this frame towards the next renewal of the silhouette, and returns whether that is due.
    fn is_renewal_due(&mut self, seconds: f32) -> bool {
        let since = &mut self.since_renewal;
        since.seconds += seconds;
        self.regrowing_seconds -= seconds;
        let is_regrowing = self.regrowing_seconds > 0.0;
        // At rest nothing can be learned about what moves together, so the silhouette is not renewed.
        if self.step.by == Vec2::ZERO && self.motion < RESTING_MOTION && !is_regrowing {
            return false;
        }
        since.pixels += self.step.by.length();
        since.motion_seconds += if is_regrowing { seconds } else { self.motion * seconds };
        self.age_seconds < GROWING_SECONDS || since.seconds >= RENEW_EVERY_SECONDS
    }

    /// Updates the silhouette, and draws the palm towards the widest part of its contour. False if no contour is left.
    fn renew(&mut self, scene: &Scene) -> Result<bool> {
        let params = &scene.params;
        let since = std::mem::take(&mut self.since_renewal);
        let renewals =
            since.pixels / (params.renew_in_radii * self.palm.radius) + since.motion_seconds / params.renew_seconds;
        let rate = ema_alpha(renewals).min(params.fastest_renewal);
        self.silhouette.weigh(scene, self.step.by.round().as_ivec2(), rate)?;
        let Some(contour) = self.silhouette.contour(self.palm)? else { return Ok(false) };
        let seen = if self.subject == Subject::Forearm { contour.upper_end()? } else { contour.palm()? };
        self.contour = contour;

        let youth = 1.0 - ema_alpha(2.0 * self.age_seconds / GROWING_SECONDS);
        let fraction = |grown_rate: f32| rate * (grown_rate + youth * (params.newborn_rate - grown_rate));
        let mut correction = (seen.centre - self.palm.centre) * fraction(params.palm_rate);
        if self.subject != Subject::Unknown {
            // A fist is widest higher up than an open hand, and the pointer must not go there as the hand closes.
            correction = correction.clamp_length_max(params.most_correction * since.pixels);
        }
        self.palm.centre += correction;
        self.palm.radius +=
            (seen.radius.clamp(SMALLEST_RADIUS, params.largest_radius) - self.palm.radius) * fraction(params.palm_rate);
        self.silhouette.learn_colour(scene, self.palm, fraction(params.colour_rate));
        // A contour well under the smallest palm is a sliver that the thing has left behind.
        Ok(seen.radius >= 0.6 * SMALLEST_RADIUS)
    }

    fn retake_template(&mut self, scene: &Scene) {
        let params = &scene.params;
        let points = self.palm.samples(params.template_in_radii).filter(|&at| self.silhouette.holds(at));
        if self.subject != Subject::Unknown {
            let wrist = self.palm.lowered(params.wrist_in_radii).centre.y;
            self.template.retake(scene, points.filter(|at| at.y as f32 <= wrist));
        } else {
            self.template = Template::new(scene, points);
        }
    }
}
