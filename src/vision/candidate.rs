//! One moving thing that may be a hand, followed from frame to frame.

use glam::{IVec2, Vec2};

use super::background::{STANDS_OUT, Scene};
use super::contour::{Contour, Palm};
use super::plane::Window;
use super::silhouette::Silhouette;
use super::template::Template;
use super::wave::Wave;
use super::{Result, share_after};

/// Pixels. A palm any smaller is noise, or someone far behind the player.
pub const SMALLEST_RADIUS: f32 = 3.0;
const LARGEST_RADIUS: f32 = 26.0;
/// The template covers this many radii around the palm, with about this many samples across.
const TEMPLATE_IN_RADII: f32 = 2.0;
const SAMPLES_ACROSS: f32 = 15.0;
/// Pixels. Less movement than this is noise, and the pointer ignores it.
const DEAD_BAND: f32 = 0.25;
/// A resting template is kept this long, since each new one can add a little drift.
const TEMPLATE_SECONDS: f32 = 1.0;
/// The share of its speed that a hand is expected to keep into the next frame.
const MOMENTUM: f32 = 0.7;
/// The silhouette is renewed over this much travel, or this long when the hand stirs in place.
const RENEW_IN_RADII: f32 = 1.2;
const FASTEST_RENEWAL: f32 = 0.5;
/// As shares of the silhouette's rate, for a candidate that has settled.
const COLOUR_RATE: f32 = 0.3;
const CENTRING_RATE: f32 = 0.5;
const SIZING_RATE: f32 = 0.3;
/// Liveliness is an average over about this long.
const LIVELY_SECONDS: f32 = 1.5;
/// A hand has gone when its palm has less than this share of its usual foreground, for this long.
const FADED_SHARE: f32 = 0.3;
const FADED_SECONDS: f32 = 0.2;
const USUAL_SECONDS: f32 = 1.0;
const YOUTH_SECONDS: f32 = 0.4;
const STIR_WORTH: f32 = 30.0;
const SWELLING: f32 = 0.35;
const RESIZING_RATE: f32 = 0.03;
const STIR_RATE: f32 = 10.0;
const OWN_COLOUR: f32 = 0.3;
const EDGE_IN_RADII: f32 = 0.1;
const RECORD_SECONDS: f32 = 6.0;
const NEAR_EDGE_IN_RADII: f32 = 1.5;
const FADED_AT_EDGE_SHARE: f32 = 0.6;
const GAIN_PER_PIXEL: f32 = 0.05;
const FASTEST: f32 = 150.0;

pub struct Candidate {
    pub palm: Palm,
    pub contour: Contour,
    pub silhouette: Silhouette,
    pub wave: Wave,
    /// Pixels a second.
    pub velocity: Vec2,
    /// The sum of all its steps, free of corrections to the palm's centre.
    pub travel: Vec2,
    /// Its speed lately, in pixels a second, with stirring in place counted in.
    pub liveliness: f32,
    /// From -1 to 1: how much redder than the room it is.
    pub warmth: f32,
    pub age_seconds: f32,
    /// How long it has kept moving as a part of another candidate.
    pub twin_seconds: f32,
    pub misfit: f32,
    gain: f32,
    pub lead_seconds: f32,
    pub record: f32,
    pub waved_radius: Option<f32>,
    /// How much better its steps have explained the picture than standing still would.
    pub conviction: f32,
    template: Template,
    /// How far it has moved since the template was taken, and how long ago that was.
    since_template: (Vec2, f32),
    usual_foreground: f32,
    faded_seconds: f32,
}

impl Candidate {
    pub fn new(scene: &Scene, contour: Contour, palm: Palm) -> Result<Self> {
        let silhouette = Silhouette::new(scene, &contour, palm)?;
        Ok(Self {
            template: template(scene, &silhouette, palm),
            palm,
            contour,
            silhouette,
            wave: Wave::default(),
            velocity: Vec2::ZERO,
            travel: Vec2::ZERO,
            liveliness: 0.0,
            warmth: 0.0,
            age_seconds: 0.0,
            twin_seconds: 0.0,
            misfit: 0.0,
            gain: 0.0,
            lead_seconds: 0.0,
            record: 0.0,
            waved_radius: None,
            conviction: 0.0,
            since_template: (Vec2::ZERO, 0.0),
            usual_foreground: 0.0,
            faded_seconds: 0.0,
        })
    }

    /// Returns whether it is still there.
    pub fn follow(&mut self, scene: &Scene, expect_skin: bool) -> Result<bool> {
        let Some(step) = self.find_step(scene) else { return Ok(false) };
        let shift = (self.travel + step).round() - self.travel.round();
        self.travel += step;
        self.palm.centre += step;
        self.velocity = step / scene.seconds;
        self.age_seconds += scene.seconds;
        if !self.silhouette.carry(scene, shift.as_ivec2(), self.palm) {
            return Ok(false);
        }
        // At rest nothing can be learned about what moves together, so nothing is: no drift.
        let stir = self.mean_within(TEMPLATE_IN_RADII, |at| {
            Some(f32::from(scene.changed.get(at)? >= STANDS_OUT))
                .filter(|_| self.silhouette.holds(at))
        });
        let rate = share_after(
            step.length() / (RENEW_IN_RADII * self.palm.radius) + stir * scene.seconds * STIR_RATE,
        )
        .min(FASTEST_RENEWAL);
        if rate > 0.01 && !self.renew(scene, step.round().as_ivec2(), rate, expect_skin)? {
            return Ok(false);
        }
        if self.since_template.0.length() >= 1.0
            || self.since_template.1 >= TEMPLATE_SECONDS
            || rate > 0.1
        {
            self.template = template(scene, &self.silhouette, self.palm);
            self.since_template = (Vec2::ZERO, 0.0);
        }
        self.wave.watch(self.travel, self.palm.radius, scene.seconds);
        let lately = share_after(scene.seconds / LIVELY_SECONDS);
        self.liveliness += lately
            * (self.velocity.length().min(FASTEST)
                * (self.gain / (GAIN_PER_PIXEL * step.length().clamp(0.5, 4.0))).clamp(0.0, 1.0)
                + STIR_WORTH * stir
                - self.liveliness);
        self.record =
            self.liveliness.max(self.record * (1.0 - share_after(scene.seconds / RECORD_SECONDS)));
        let warmth =
            self.mean_within(1.0, |at| Some(scene.tints.warmth(scene.tints.bins.get(at)?)));
        self.warmth +=
            (warmth - self.warmth) * share_after(scene.seconds / self.age_seconds.min(0.5));
        Ok(self.is_in_view(scene) && !self.has_faded(scene))
    }

    /// Liveliness, with no handicap for being new.
    pub fn pace(&self) -> f32 {
        self.liveliness / share_after(self.age_seconds / LIVELY_SECONDS).max(0.01)
    }

    fn find_step(&mut self, scene: &Scene) -> Option<Vec2> {
        let (moved, age) = &mut self.since_template;
        let found = self.template.find(scene, *moved + self.velocity * scene.seconds * MOMENTUM)?;
        (self.misfit, self.gain) = (found.misfit, found.gain);
        let step = found.shift - *moved;
        let step = if step.length() < DEAD_BAND { Vec2::ZERO } else { step };
        self.conviction +=
            (found.gain - self.conviction) * share_after(step.length() / (2.0 * self.palm.radius));
        *moved += step;
        *age += scene.seconds;
        Some(step)
    }

    /// Updates the silhouette, and draws the palm towards the widest part of its contour.
    fn renew(&mut self, scene: &Scene, step: IVec2, rate: f32, expect_skin: bool) -> Result<bool> {
        self.silhouette.weigh(scene, step, rate, expect_skin)?;
        let Some(contour) = self.silhouette.contour(self.palm)? else { return Ok(false) };
        let seen = contour.palm(Some(self.palm))?;
        // A new candidate knows little, and takes what it sees.
        let youth = (-self.age_seconds / YOUTH_SECONDS).exp();
        let eager = |settled: f32| rate * (settled + youth * (1.5 - settled));
        // A palm cannot swell at once. If it seems to, the contour has run into a face.
        let swelling =
            self.waved_radius.map_or(0.0, |radius| (seen.radius / radius - 1.0).max(0.0));
        let trust = (-(swelling / SWELLING).powi(2)).exp();
        let eager = |settled: f32| eager(settled) * trust;
        self.palm.centre += (seen.centre - self.palm.centre) * eager(CENTRING_RATE);
        self.palm.radius += (seen.radius.clamp(SMALLEST_RADIUS, LARGEST_RADIUS) - self.palm.radius)
            * eager(SIZING_RATE);
        if let Some(radius) = &mut self.waved_radius {
            *radius += (self.palm.radius - *radius) * rate * RESIZING_RATE;
        }
        self.contour = contour;
        self.silhouette.learn_colour(scene, self.palm, eager(COLOUR_RATE));
        Ok(seen.radius >= SMALLEST_RADIUS * 0.6)
    }

    fn is_in_view(&self, scene: &Scene) -> bool {
        let margin = self.palm.radius * EDGE_IN_RADII;
        self.palm.centre.cmpge(Vec2::splat(-margin)).all()
            && self.palm.centre.cmple(scene.size().as_vec2() + margin).all()
    }

    /// Judged against its own past: a hand that was in view from the start is partly in the average.
    fn has_faded(&mut self, scene: &Scene) -> bool {
        let foreground = self.mean_within(1.0, |at| {
            Some(f32::from(
                scene.foreground.get(at)? >= STANDS_OUT
                    && self.silhouette.palette.verdict(scene.tints.bins[at]) > -OWN_COLOUR,
            ))
        });
        let from_edge =
            self.palm.centre.min(scene.size().as_vec2() - self.palm.centre).min_element();
        let share = if from_edge < NEAR_EDGE_IN_RADII * self.palm.radius {
            FADED_AT_EDGE_SHARE
        } else {
            FADED_SHARE
        };
        if foreground < share * self.usual_foreground {
            self.faded_seconds += scene.seconds;
        } else {
            self.faded_seconds = 0.0;
            self.usual_foreground += (foreground - self.usual_foreground)
                * share_after(scene.seconds / self.age_seconds.min(USUAL_SECONDS));
        }
        self.faded_seconds >= FADED_SECONDS
    }

    fn mean_within(&self, radii: f32, value: impl Fn(IVec2) -> Option<f32>) -> f32 {
        let (sum, count) = disc(self.palm, radii)
            .filter_map(value)
            .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        sum / f32::max(count, 1.0)
    }
}

fn template(scene: &Scene, silhouette: &Silhouette, palm: Palm) -> Template {
    Template::new(scene, disc(palm, TEMPLATE_IN_RADII).filter(|&at| silhouette.holds(at)))
}

/// An even sample of the pixels within `radii` of the palm's centre.
fn disc(palm: Palm, radii: f32) -> impl Iterator<Item = IVec2> {
    let reach = palm.radius * radii;
    let square =
        Window::between((palm.centre - reach).as_ivec2(), (palm.centre + reach + 1.0).as_ivec2());
    let stride = (2.0 * reach / SAMPLES_ACROSS).ceil() as usize;
    square
        .grid(stride.max(1))
        .filter(move |at| at.as_vec2().distance_squared(palm.centre) <= reach * reach)
}
