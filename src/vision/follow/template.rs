//! Finds how far a thing has moved, by sliding a sample of its own pixels over the picture.
//!
//! Only pixels inside its contour are sampled, so a face behind it does not hold it back. Every
//! shift within reach is tried, so a fast hand is as easy as a slow one.

use glam::{IVec2, Vec2, ivec2};

use crate::plane::{Plane, Window};
use crate::vision::background::Scene;
use crate::vision::frame::NEUTRAL;
use crate::vision::picture::colour_distance;

/// Pixels that the wide search covers, either way from the expected place. With speed allowed for, that finds any hand.
const REACH: IVec2 = ivec2(24, 16);
/// Pixels that the wide search covers when frames are over `SLOW_SECONDS` apart. A slow camera sees longer leaps, and
/// leaves the time to look for them.
const SLOW_REACH: IVec2 = ivec2(32, 36);
const SLOW_SECONDS: f32 = 0.06;
/// Pixels that the first search covers, either way. The wide search is seldom needed after it.
const FINE_REACH: IVec2 = ivec2(8, 4);
/// The same thing in the same light fits better than this fraction of a total mismatch, even when blurred.
pub const POOR_MATCH_COST: f32 = 0.35;
/// The wide search tries one sample in this many.
const ROUGH_STRIDE: usize = 3;
/// Shifts are tried this many abreast, which the compiler turns into vector instructions.
const LANES: usize = 16;
/// The cost of each pixel of distance from the expected place, as a fraction of a total mismatch. It settles ties on flat
/// skin.
const SURPRISE_COST: f32 = 0.005;
/// After a rest of this long the dead band widens to this many pixels, since a head that sways behind tugs at the
/// match.
const SETTLED_SECONDS: f32 = 0.3;
const SETTLED_DEAD_BAND: f32 = 0.6;
/// The smallest set of shifts around none at all.
const UNMOVED: Window = Window { corner: ivec2(-1, -1), size: ivec2(LANES as i32, 3) };

/// What a template is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Unknown,
    Hand,
    /// An arm with no hand has no fingers to close, and is followed by its end.
    Forearm,
    /// A head does not leap. A head that fits badly is hidden, and is not worth a wide search.
    Head,
}

#[derive(Clone)]
struct Sample {
    at: IVec2,
    colour: [u8; 3],
    foreground: u8,
}

#[derive(Clone)]
pub struct Template {
    samples: Vec<Sample>,
    brightness: f32,
    /// Since the samples were taken, the exposure has changed by the factor `gain`, and the thing has moved `shift`
    /// pixels.
    gain: f32,
    shift: Vec2,
    rest_seconds: f32,
    /// The shift at which the template matches the frame that it was taken from. One-sided edges put that a fraction of
    /// a pixel off zero.
    bias: Vec2,
}

#[derive(Clone, Copy, Default)]
pub struct Match {
    /// Pixels.
    pub by: Vec2,
    /// From 0 for the same pixels to 1 for none alike.
    pub match_cost: f32,
    /// How much worse the fit would be if the template had not moved.
    pub advantage: f32,
}

impl Template {
    /// `points` go row by row from the top. At most 255 count, which keeps the sums in 16 bits.
    pub fn new(scene: &Scene, points: impl Iterator<Item = IVec2>) -> Self {
        let sample = |at| Sample { at, colour: scene.now.colour(at), foreground: scene.foreground[at] };
        let samples: Vec<_> = points.take(255).map(sample).collect();
        let brightness =
            samples.iter().map(|sample| f32::from(sample.colour[0])).sum::<f32>() / samples.len().max(1) as f32;
        let template = Self { samples, brightness, gain: 1.0, shift: Vec2::ZERO, rest_seconds: 0.0, bias: Vec2::ZERO };
        let bias = template.costs(scene, UNMOVED, 1).map_or(Vec2::ZERO, |costs| costs.fraction(IVec2::ZERO));
        Self { bias, ..template }
    }

    /// Whether the template has been at rest for a while.
    pub fn is_settled(&self) -> bool {
        self.rest_seconds >= SETTLED_SECONDS
    }

    pub fn rest_as_long_as(&mut self, other: &Self) {
        self.rest_seconds = other.rest_seconds;
    }

    /// Takes new samples, and keeps the count of how long the template has rested.
    pub fn retake(&mut self, scene: &Scene, points: impl Iterator<Item = IVec2>) {
        *self = Self { rest_seconds: self.rest_seconds, ..Self::new(scene, points) };
    }

    /// Whether the template has gone a whole pixel. Until then the samples are kept, since new ones can add a little
    /// drift.
    pub fn has_moved(&self) -> bool {
        self.shift.length() >= 1.0
    }

    /// Keeps up with the camera's exposure. `follow` does this itself.
    pub fn expose(&mut self, scene: &Scene) {
        self.gain *= scene.gain;
    }

    /// The step since the last frame, looked for around `expected`. `None` if there is nothing to match.
    pub fn follow(&mut self, scene: &Scene, expected: Vec2, subject: Subject) -> Option<Match> {
        let params = &scene.params;
        self.expose(scene);
        let has_stopped = expected.length() < params.stopped_speed * scene.seconds;
        let expected = self.shift + expected;
        let costs = self.search(scene, expected, subject)?;
        let best = costs.cheapest(expected);
        let match_cost = costs.at(best)?;
        let if_still = costs.at(IVec2::ZERO).or_else(|| self.costs(scene, UNMOVED, 1)?.at(IVec2::ZERO))?;
        let mut by = best.as_vec2() + costs.fraction(best) - self.bias - self.shift;

        // Fingers that close drag the match along with them, and the pointer must stay.
        let may_be_closing = has_stopped
            && match_cost > params.closing_match_cost
            && (by.x.abs()..2.0 * params.finger_drag).contains(&by.y);
        let is_settled_hand = subject == Subject::Hand && (self.is_settled() || may_be_closing);
        let dead_band = if self.is_settled() { SETTLED_DEAD_BAND } else { params.dead_band };
        let is_folding = match_cost > POOR_MATCH_COST && by.y > 0.0;
        let is_dragged = || by.x.abs() < params.finger_drag && (is_folding || !self.heel_agrees(scene, best));
        if by.length() < dead_band || is_settled_hand && is_dragged() {
            by = Vec2::ZERO;
        }
        let may_be_fingers = is_settled_hand && by.x.abs() < dead_band && by.y.abs() < params.finger_drag;
        self.rest_seconds = if by == Vec2::ZERO || may_be_fingers { self.rest_seconds + scene.seconds } else { 0.0 };
        self.shift += by;
        Some(Match { by, match_cost, advantage: if_still - match_cost })
    }

    /// The costs of the shifts around the best one.
    fn search(&self, scene: &Scene, expected: Vec2, subject: Subject) -> Option<Costs> {
        let params = &scene.params;
        let around = |centre: IVec2, reach: IVec2| Window::between(centre - reach, centre + reach);
        let centre = expected.round().as_ivec2();
        let costs = self.costs(scene, around(centre, FINE_REACH), 1)?;
        let nearby = costs.cheapest(expected);
        let on_the_rim = (nearby - centre).abs().cmpge(FINE_REACH - 1).any();
        if !on_the_rim && (subject == Subject::Head || costs.at(nearby)? <= POOR_MATCH_COST) {
            return Some(costs);
        }
        // The thing is not where it was expected. A wide search with a few samples finds the neighbourhood, and a fine
        // search with all of them finds the place.
        let reach = if scene.seconds > SLOW_SECONDS { SLOW_REACH } else { REACH };
        let rough = self.costs(scene, around(centre, reach), ROUGH_STRIDE)?.cheapest(expected);
        if !on_the_rim && (rough - nearby).abs().max_element() <= 1 {
            return Some(costs);
        }
        // Where nothing fits well, as before a face, a leap would often be onto the forearm.
        let further = self.costs(scene, around(rough, FINE_REACH), 1)?;
        let is_clearly_better = further.at(further.cheapest(expected))? < params.leap_fraction * costs.at(nearby)?;
        Some(if on_the_rim || is_clearly_better { further } else { costs })
    }

    /// Whether the lowest third of the samples, which has no fingers in it, fits clearly better at `shift`.
    fn heel_agrees(&self, scene: &Scene, shift: IVec2) -> bool {
        let params = &scene.params;
        let heel = &self.samples[self.samples.len() * 2 / 3..];
        let match_cost = |shift: IVec2| {
            let seen = |sample: &Sample| scene.now.colour((sample.at + shift).clamp(IVec2::ZERO, scene.size() - 1));
            heel.iter().map(|sample| f32::from(colour_distance(self.exposed(sample.colour), seen(sample)))).sum::<f32>()
        };
        match_cost(shift) <= params.heel_fraction * match_cost(self.shift.round().as_ivec2())
    }

    /// Tries every `stride`th sample at each of `shifts`, whose width is a multiple of `LANES`.
    fn costs(&self, scene: &Scene, shifts: Window, stride: usize) -> Option<Costs> {
        let params = &scene.params;
        let samples = || self.samples.iter().step_by(stride);
        let points = || samples().map(|sample| sample.at + shifts.corner);
        let area = Window::between(points().reduce(IVec2::min)?, points().reduce(IVec2::max)? + shifts.size);
        let now = scene.now.cut(area);
        let foreground = scene.foreground.cut(area, u8::MAX);
        let seen = area.within(scene.size());
        let inside = Plane::filled(seen.size, u8::MAX).cut(area.moved(-seen.corner), 0);
        let mismatch = ((scene.brightness * self.brightness * self.gain).sqrt() * params.mismatch_per_brightness)
            .max(params.least_mismatch);
        let [most, unknown, faded] =
            [1.0, params.outside_cost, params.background_cost].map(|fraction| (fraction * mismatch) as u8);
        let mut sums = Plane::<u16>::new(shifts.size);
        for (sample, point) in samples().zip(points()) {
            let colour = self.exposed(sample.colour);
            for (row, sums) in sums.pixels.chunks_exact_mut(shifts.size.x as usize).enumerate() {
                let start = point - area.corner + ivec2(0, row as i32);
                // All five planes are of one size.
                let offset = (start.y * area.size.x + start.x) as usize;
                let run = offset..offset + shifts.size.x as usize;
                let y = now.planes[0].pixels[run.clone()].as_chunks::<LANES>().0;
                let cb = now.planes[1].pixels[run.clone()].as_chunks::<LANES>().0;
                let cr = now.planes[2].pixels[run.clone()].as_chunks::<LANES>().0;
                let foreground = foreground.pixels[run.clone()].as_chunks::<LANES>().0;
                let inside = inside.pixels[run].as_chunks::<LANES>().0;
                for (chunk, sums) in sums.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                    let y = y[chunk];
                    let cb = cb[chunk];
                    let cr = cr[chunk];
                    let foreground = foreground[chunk];
                    let inside = inside[chunk];
                    let mut costs = [0; LANES];
                    for x in 0..LANES {
                        let seen =
                            colour_distance(colour, [y[x], cb[x], cr[x]]).min(most) & inside[x] | unknown & !inside[x];
                        // A pixel just at the threshold of foreground is 128, which an eighth brings to about `faded`.
                        costs[x] =
                            seen.saturating_add((sample.foreground.saturating_sub(foreground[x]) / 8).min(faded));
                    }
                    for x in 0..LANES {
                        sums[x] = sums[x].wrapping_add(costs[x].into());
                    }
                }
            }
        }
        Some(Costs { shifts, sums, all_mismatched: mismatch * samples().count() as f32 })
    }

    fn exposed(&self, [y, cb, cr]: [u8; 3]) -> [u8; 3] {
        let chroma = |value: u8| f32::from(NEUTRAL) + (f32::from(value) - f32::from(NEUTRAL)) * self.gain;
        [f32::from(y) * self.gain, chroma(cb), chroma(cr)].map(crate::vision::level)
    }
}

/// How badly the samples fit at each of a range of shifts.
struct Costs {
    shifts: Window,
    sums: Plane<u16>,
    all_mismatched: f32,
}

impl Costs {
    /// From 0 for the same pixels to about 1 for none alike.
    fn at(&self, shift: IVec2) -> Option<f32> {
        Some(f32::from(self.sums.get(shift - self.shifts.corner)?) / self.all_mismatched)
    }

    /// A sum of absolute differences falls to its least in a V, whose tip lies between pixels.
    fn fraction(&self, best: IVec2) -> Vec2 {
        let tip = |axis: IVec2| {
            let before = self.at(best - axis)?;
            let after = self.at(best + axis)?;
            let slope = before.max(after) - self.at(best)?;
            (slope > 0.0).then(|| (0.5 * (before - after) / slope).clamp(-0.5, 0.5))
        };
        Vec2::new(tip(IVec2::X).unwrap_or(0.0), tip(IVec2::Y).unwrap_or(0.0))
    }

    fn cheapest(&self, expected: Vec2) -> IVec2 {
        let per_pixel = SURPRISE_COST * self.all_mismatched;
        let shift =
            |index: usize| self.shifts.corner + ivec2(index as i32 % self.sums.size.x, index as i32 / self.sums.size.x);
        let cost = |index: usize| {
            f32::from(self.sums.pixels[index]) + per_pixel * (shift(index).as_vec2() - expected).length_squared().sqrt()
        };
        let mut best = self.sums.pixels.len() / 2 + self.sums.size.x as usize / 2;
        let mut least = cost(best);
        for (index, &sum) in self.sums.pixels.iter().enumerate() {
            if f32::from(sum) < least && cost(index) < least {
                least = cost(index);
                best = index;
            }
        }
        shift(best)
    }
}
