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
/// Pixels. A palm this large fills nearly half of the picture's height.
const LARGEST_RADIUS: f32 = 26.0;
/// The template covers this many radii around the palm, which takes in most of the fingers.
const TEMPLATE_IN_RADII: f32 = 2.0;
/// A hand's template stops this far below the palm's centre. A forearm pivots, and so moves less than the hand.
const WRIST_IN_RADII: f32 = 0.8;
/// The share of its speed that a hand is expected to keep into the next frame. It may be about to turn.
const MOMENTUM: f32 = 0.7;
/// This share of a resting hand's pixels may change from noise, or from a face behind its fingers.
const RESTING_STIR: f32 = 0.15;
/// The silhouette is renewed over this much travel, or in this long if all of its pixels stir in place.
const RENEW_IN_RADII: f32 = 1.2;
const RENEW_SECONDS: f32 = 0.1;
/// No one frame replaces more than this share of the silhouette, since it may be blurred.
const FASTEST_RENEWAL: f32 = 0.5;
/// Renewing is the costliest thing that a blob does, so a grown blob renews only this often: every other frame.
const RENEW_EVERY_SECONDS: f32 = 0.05;
/// A new blob, or a hand that has opened or closed, has its outline in this long.
const GROWING_SECONDS: f32 = 0.5;
/// The palm's place and size follow the silhouette at this share of the silhouette's rate of renewal. So a face that
/// joins the outline for a moment moves the pointer little.
const PALM_RATE: f32 = 0.35;
/// The palette follows at this share of that rate, since a colour that is wrongly learned keeps the face in the
/// outline.
const COLOUR_RATE: f32 = 0.2;
/// A new blob starts with this in place of both `PALM_RATE` and `COLOUR_RATE`, since its first contour is a poor guess.
const NEWBORN_RATE: f32 = 1.4;
/// A hand's pointer is corrected by at most this share of the way that the hand has gone.
const MOST_CORRECTION: f32 = 0.5;

pub struct Blob {
    pub palm: Disc,
    pub contour: Contour,
    pub silhouette: Silhouette,
    /// How the blob moved in this frame.
    pub step: Match,
    /// The share of the blob's pixels that changed in this frame.
    stir: f32,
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
#[derive(Default)]
struct SinceRenewal {
    seconds: f32,
    pixels: f32,
    /// Each frame's time, weighted by the share of its pixels that stirred.
    stirring_seconds: f32,
}

impl Blob {
    pub fn new(scene: &Scene, contour: Contour, palm: Disc) -> Result<Self> {
        let palm = Disc { radius: palm.radius.clamp(SMALLEST_RADIUS, LARGEST_RADIUS), ..palm };
        let silhouette = Silhouette::new(scene, &contour, palm)?;
        Ok(Self {
            template: Template::new(scene, palm.samples(TEMPLATE_IN_RADII).filter(|&at| silhouette.holds(at))),
            palm,
            contour,
            silhouette,
            step: Match::default(),
            stir: 0.0,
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
        let mut blob =
            Self { subject: Subject::Hand, age_seconds: GROWING_SECONDS, ..Self::new(scene, contour, palm)? };
        blob.retake_template(scene);
        Ok(blob)
    }

    /// From now on the blob is taken to have a wrist below it, and fingers whose movement must not steer.
    pub fn treat_as_hand(&mut self) {
        self.subject = Subject::Hand;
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
        let expected = self.velocity * scene.seconds * MOMENTUM;
        let Some(step) = self.template.follow(scene, expected, self.subject) else { return Ok(Followed::Gone) };
        let shift = (self.travel + step.by).round() - self.travel.round();
        self.travel += step.by;
        self.palm.centre += step.by;
        (self.velocity, self.step) = (scene.velocity_of(step.by), step);
        self.age_seconds += scene.seconds;
        if !self.silhouette.carry(scene, shift.as_ivec2(), self.palm) {
            return Ok(Followed::Gone);
        }
        let own_change = |at| if self.silhouette.holds(at) { scene.has_changed(at) } else { None };
        self.stir = self.palm.share_within(TEMPLATE_IN_RADII, own_change);
        if self.subject == Subject::Hand && self.template.is_settled() && self.stir >= RESTING_STIR {
            self.regrowing_seconds = GROWING_SECONDS;
        }
        if self.is_renewal_due(scene.seconds) && !self.renew(scene)? {
            return Ok(Followed::Faded);
        }
        if self.template.has_moved() || self.stir >= RESTING_STIR {
            self.retake_template(scene);
        }
        Ok(self.presence.watch(scene, self.palm, &self.silhouette.palette, step.misfit, self.age_seconds))
    }

    /// Counts this frame towards the next renewal of the silhouette, and returns whether that is due.
    fn is_renewal_due(&mut self, seconds: f32) -> bool {
        let since = &mut self.since_renewal;
        since.seconds += seconds;
        self.regrowing_seconds -= seconds;
        let is_regrowing = self.regrowing_seconds > 0.0;
        // At rest nothing can be learned about what moves together, so the silhouette is not renewed.
        if self.step.by == Vec2::ZERO && self.stir < RESTING_STIR && !is_regrowing {
            return false;
        }
        since.pixels += self.step.by.length();
        since.stirring_seconds += if is_regrowing { seconds } else { self.stir * seconds };
        self.age_seconds < GROWING_SECONDS || since.seconds >= RENEW_EVERY_SECONDS
    }

    /// Updates the silhouette, and draws the palm towards the widest part of its contour. False if no contour is left.
    fn renew(&mut self, scene: &Scene) -> Result<bool> {
        let since = std::mem::take(&mut self.since_renewal);
        let renewals = since.pixels / (RENEW_IN_RADII * self.palm.radius) + since.stirring_seconds / RENEW_SECONDS;
        let rate = ema_alpha(renewals).min(FASTEST_RENEWAL);
        self.silhouette.weigh(scene, self.step.by.round().as_ivec2(), rate)?;
        let Some(contour) = self.silhouette.contour(self.palm)? else { return Ok(false) };
        let seen = contour.palm()?;
        self.contour = contour;

        let youth = 1.0 - ema_alpha(2.0 * self.age_seconds / GROWING_SECONDS);
        let share = |grown_rate: f32| rate * (grown_rate + youth * (NEWBORN_RATE - grown_rate));
        let mut correction = (seen.centre - self.palm.centre) * share(PALM_RATE);
        if self.subject == Subject::Hand {
            // A fist is widest higher up than an open hand, and the pointer must not go there as the hand closes.
            correction = correction.clamp_length_max(MOST_CORRECTION * since.pixels);
        }
        self.palm.centre += correction;
        self.palm.radius += (seen.radius.clamp(SMALLEST_RADIUS, LARGEST_RADIUS) - self.palm.radius) * share(PALM_RATE);
        self.silhouette.learn_colour(scene, self.palm, share(COLOUR_RATE));
        // A contour well under the smallest palm is a sliver that the thing has left behind.
        Ok(seen.radius >= 0.6 * SMALLEST_RADIUS)
    }

    fn retake_template(&mut self, scene: &Scene) {
        let points = self.palm.samples(TEMPLATE_IN_RADII).filter(|&at| self.silhouette.holds(at));
        if self.subject == Subject::Hand {
            let wrist = self.palm.lowered(WRIST_IN_RADII).centre.y;
            self.template.retake(scene, points.filter(|at| at.y as f32 <= wrist));
        } else {
            self.template = Template::new(scene, points);
        }
    }
}
