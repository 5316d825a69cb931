//! Which candidates are the player's hands. Each hand has a numbered seat.

use glam::Vec2;

use super::background::Scene;
use super::candidate::Candidate;
use super::colour::Palette;
use super::contour::Palm;
use super::{Hand, Result};

/// The conviction that steps need to count as a wave, and as coming back. Flicker has less.
const WAVE_CONVICTION: f32 = 0.33;
const RETURN_CONVICTION: f32 = 0.19;
/// Pixels.
const WAVING_RADIUS: f32 = 4.0;
/// A wave wins over a held hand with less than this share of its merit. So an elbow or a shadow,
/// which waves along with the hand, does not.
const OUTWAVED_SHARE: f32 = 0.77;
/// A candidate that has led a held forearm for this long is its hand. Sooner, if that is new.
const LEAD_SECONDS: f32 = 0.22;
/// A lost hand is remembered for this long, which allows for the time it takes to be found again.
const MEMORY_SECONDS: f32 = 3.5;
/// It is back if something new, of its colour and size, has come this far in this long.
const RETURN_TRAVEL_IN_RADII: f32 = 1.3;
const RETURN_SECONDS: f32 = 0.8;
const RETURN_LIKENESS: f32 = 0.55;
const RETURN_SIZE_RATIO: f32 = 1.45;
/// It may have been a candidate for this long before the old one was given up.
const OVERLAP_SECONDS: f32 = 0.44;
/// With no wave: the merit that takes an empty seat, one whose hand has just left, and a held one.
const LEAST_MERIT: f32 = 1.0;
const AFTER_LOSS_MERIT: f32 = 7.1;
const RIVAL_RATIO: f32 = 2.1;
const RIVAL_MARGIN: f32 = 4.0;
/// With no wave, a hand that pauses keeps this share of its peak liveliness.
const PEAK_SHARE: f32 = 0.34;
/// With no wave, this much warmth is certain skin, and anything counts for at least this share.
const SKIN_WARMTH: f32 = 0.49;
const COLDEST_SHARE: f32 = 0.05;
/// Merit falls off below this radius in pixels, and changes by this share for each pixel of height.
const FULL_RADIUS: f32 = 10.0;
const MERIT_PER_HEIGHT: f32 = 0.0063;

/// Whether a hand must wave to be held. If not, whatever moves most like a hand is.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    ByWave,
    ByMoving,
}

pub struct Seats {
    pub entry: Entry,
    seats: Vec<Seat>,
}

#[derive(Default)]
struct Seat {
    holder: Option<Candidate>,
    home: Vec2,
    lost: Option<Lost>,
}

struct Lost {
    palette: Palette,
    palm: Palm,
    seconds: f32,
}

impl Seats {
    pub fn new() -> Self {
        Self { entry: Entry::ByWave, seats: Vec::new() }
    }

    /// Keeps the hands that there is still room for.
    pub fn resize(&mut self, count: usize) {
        self.seats.sort_by_key(|seat| seat.holder.is_none() && count == 1);
        self.seats.resize_with(count, Seat::default);
    }

    pub fn held(&self) -> impl Iterator<Item = &Candidate> {
        self.seats.iter().filter_map(|seat| seat.holder.as_ref())
    }

    pub fn empty(&self) -> usize {
        self.seats.len() - self.held().count()
    }

    pub fn vacate(&mut self) {
        self.seats.iter_mut().for_each(Seat::vacate);
    }

    pub fn follow(&mut self, scene: &Scene) -> Result<()> {
        for seat in &mut self.seats {
            seat.lost.take_if(|lost| {
                lost.seconds += scene.seconds;
                lost.seconds > MEMORY_SECONDS
            });
            if let Some(holder) = &mut seat.holder
                && !holder.follow(scene, self.entry == Entry::ByMoving)?
            {
                seat.vacate();
            }
        }
        Ok(())
    }

    /// Seats the one of `watched` with the best claim, if any has one. Whoever it unseats is watched again.
    pub fn fill(&mut self, watched: &mut Vec<Candidate>) {
        let claims = watched.iter().enumerate().filter_map(|(index, candidate)| Some((index, self.claim(candidate)?)));
        let Some((index, (seat, home))) =
            claims.max_by(|a, b| self.merit(&watched[a.0]).total_cmp(&self.merit(&watched[b.0])))
        else {
            return;
        };
        let mut candidate = watched.remove(index);
        candidate.lead_seconds = 0.0;
        candidate.waved_radius = (self.entry == Entry::ByWave).then_some(candidate.palm.radius);
        let seat = &mut self.seats[seat];
        (seat.home, seat.lost) = (home, None);
        watched.extend(seat.holder.replace(candidate));
    }

    /// How like a hand it is: lively, not tiny, and raised. With no wave to go by, also warm in colour.
    pub fn merit(&self, Candidate { palm, liveliness, warmth, .. }: &Candidate) -> f32 {
        let build = (palm.radius / FULL_RADIUS).min(1.0).cbrt() * (1.3 - MERIT_PER_HEIGHT * palm.centre.y).max(0.5);
        let skin = (1.0 + warmth - SKIN_WARMTH).clamp(COLDEST_SHARE, 1.0).powi(2);
        match self.entry {
            Entry::ByWave => build * liveliness.lately,
            Entry::ByMoving => build * skin * liveliness.lately.max(PEAK_SHARE * liveliness.peak),
        }
    }

    pub fn hands(&self, picture_size: Vec2) -> Vec<Hand> {
        let share = |pixel: Vec2| ((pixel + 0.5) / picture_size).clamp(Vec2::ZERO, Vec2::ONE);
        let hand = |(number, seat): (usize, &Seat)| {
            let Candidate { palm, contour, .. } = seat.holder.as_ref()?;
            let outline = contour.points().map(|point| share(point.as_vec2())).collect();
            Some(Hand {
                number,
                position: share(palm.centre),
                size: 2.0 * palm.radius / picture_size,
                home: share(seat.home),
                outline,
            })
        };
        self.seats.iter().enumerate().filter_map(hand).collect()
    }

    /// The seat that `candidate` may take, and its home there.
    fn claim(&self, candidate: &Candidate) -> Option<(usize, Vec2)> {
        let centre = candidate.palm.centre;
        let nearest = |palm_of: &dyn Fn(&Seat) -> Option<Palm>| {
            let distances = self
                .seats
                .iter()
                .enumerate()
                .filter_map(|(index, seat)| Some((index, palm_of(seat)?.centre.distance(centre))));
            distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        };
        let with_home = |index: usize| (index, self.seats[index].home);
        if self.held().any(|holder| candidate.lead_seconds > LEAD_SECONDS * holder.age_seconds.min(1.0)) {
            return nearest(&|seat| Some(seat.holder.as_ref()?.palm)).map(with_home);
        }
        if candidate.twin_seconds > 0.0 {
            return None;
        }
        if let Some(index) =
            nearest(&|seat| seat.lost.as_ref().filter(|lost| lost.is_back_as(candidate)).map(|lost| lost.palm))
        {
            return Some(with_home(index));
        }
        let held_merit = |index: usize| self.seats[index].holder.as_ref().map(|holder| self.merit(holder));
        let weakest = || {
            (0..self.seats.len())
                .min_by(|&a, &b| held_merit(a).unwrap_or(-1.0).total_cmp(&held_merit(b).unwrap_or(-1.0)))
        };
        let index = nearest(&|seat| Some(seat.lost.as_ref()?.palm)).or_else(weakest)?;
        let (merit, held) = (self.merit(candidate), held_merit(index));
        let waved = has_waved(candidate) && held.is_none_or(|held| held < OUTWAVED_SHARE * merit);
        let for_empty = if self.seats[index].lost.is_some() { AFTER_LOSS_MERIT } else { LEAST_MERIT };
        let moved =
            self.entry == Entry::ByMoving && merit > held.map_or(for_empty, |held| held * RIVAL_RATIO + RIVAL_MARGIN);
        let home = candidate.wave.middle().map_or(centre, |middle| centre + middle - candidate.travel);
        (waved || moved).then_some((index, home))
    }
}

fn has_waved(candidate: &Candidate) -> bool {
    candidate.wave.progress() >= 1.0
        && candidate.liveliness.conviction > WAVE_CONVICTION
        && candidate.palm.radius > WAVING_RADIUS
}

impl Seat {
    fn vacate(&mut self) {
        if let Some(holder) = self.holder.take() {
            self.lost = Some(Lost { palette: holder.silhouette.palette, palm: holder.palm, seconds: 0.0 });
        }
    }
}

impl Lost {
    /// A face has the hand's colour, but it was there all along, and does not come in at speed.
    fn is_back_as(&self, candidate: &Candidate) -> bool {
        let ratio = candidate.palm.radius / self.palm.radius;
        candidate.age_seconds < RETURN_SECONDS.min(self.seconds + OVERLAP_SECONDS)
            && candidate.liveliness.conviction > RETURN_CONVICTION
            && candidate.travel.length() > RETURN_TRAVEL_IN_RADII * self.palm.radius
            && ratio.max(1.0 / ratio) < RETURN_SIZE_RATIO
            && self.palette.likeness(&candidate.silhouette.palette) > RETURN_LIKENESS
    }
}
