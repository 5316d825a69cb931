//! Watches several candidates, and decides which of them are the player's hands.

use std::time::Duration;

use glam::Vec2;

use super::background::{Background, Scene};
use super::candidate::Candidate;
use super::colour::Palette;
use super::contour::Palm;
use super::seed::{cover, seed};
use super::{Hand, Picture, Plane, Result, Sighting, arm, light};

/// Besides the hands held: room for a head, a shoulder and a hand about to wave.
const MOST_WATCHED: usize = 3;
/// A picture that repeats within this long is the camera filling in, and says nothing about motion.
const REPEAT_SECONDS: f32 = 0.12;
/// Frames further apart than this are treated as this far apart, so that a stall ages nothing away.
const LONGEST_GAP_SECONDS: f32 = 0.25;
/// Pixels around a held hand where the background does not learn.
const SHELTER_SPREAD: i32 = 7;
/// A candidate gets this long to prove lively, and is dropped below this many pixels a second.
const TRIAL_SECONDS: f32 = 0.4;
const DULL: f32 = 2.0;
const TWIN_SECONDS: f32 = 0.12;
/// A hand lost for less than this needs no new wave.
const MEMORY_SECONDS: f32 = 3.5;
const RETURN_LIKENESS: f32 = 0.5;
const RETURN_TRAVEL_IN_RADII: f32 = 1.5;
const RETURN_SIZE_RATIO: f32 = 1.7;
/// A wave wins over a held hand that is less than this share as lively. An elbow or a shadow, which
/// waves along with the hand, does not.
const OUTWAVED_SHARE: f32 = 0.7;
/// Without a wave: how much more like a hand a rival must be to take over.
const RIVAL_RATIO: f32 = 1.6;
const RIVAL_MARGIN: f32 = 3.0;
const CONVINCING: f32 = 0.15;
const WAVING_RADIUS: f32 = 4.0;
const EVICT_SECONDS: f32 = 0.15;
const EVICT_PACE: f32 = 50.0;
const EVICT_LIVELY: f32 = 15.0;
const LEAD_SECONDS: f32 = 0.2;
const RECORD_SHARE: f32 = 0.4;
const HEIGHT_MERIT: f32 = 0.004;
const SIZE_POWER: f32 = 0.3;
const WARMTH_BASE: f32 = 0.6;
const RETURN_AGE: f32 = 0.8;
const AFTER_LOSS_MERIT: f32 = 7.0;
const LEAST_MERIT: f32 = 1.0;
const WARMTH_POWER: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How many hands to hold, at most.
    pub hands: usize,
    /// Whether a hand must wave to be held. If not, whatever moves most like a hand is.
    pub wave: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { hands: 1, wave: true }
    }
}

pub struct Tracker {
    options: Options,
    /// With the time of the last frame taken into it.
    background: Option<(Background, Duration)>,
    foreground: Option<Plane>,
    seats: Vec<Seat>,
    watched: Vec<Candidate>,
}

/// The place of one numbered hand.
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

impl Tracker {
    pub fn new(options: Options) -> Self {
        let mut tracker = Self {
            options,
            background: None,
            foreground: None,
            seats: Vec::new(),
            watched: Vec::new(),
        };
        tracker.set_options(options);
        tracker
    }

    /// Keeps the hands that there is still room for.
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
        self.seats.sort_by_key(|seat| seat.holder.is_none() && options.hands == 1);
        self.seats.resize_with(options.hands, Seat::default);
    }

    /// `time` is when the picture was taken, from any fixed moment.
    pub fn see(&mut self, picture: Picture, time: Duration) -> Result<Sighting> {
        match self.background.take() {
            Some((mut background, mut last_time)) if background.last().size() == picture.size() => {
                let seconds =
                    time.saturating_sub(last_time).as_secs_f32().clamp(0.001, LONGEST_GAP_SECONDS);
                if seconds >= REPEAT_SECONDS || *background.last() != picture {
                    let scene = background.subtract(&picture, seconds);
                    self.follow(&scene)?;
                    background.learn(&scene, &cover(scene.size(), self.held(), SHELTER_SPREAD)?)?;
                    (self.foreground, last_time) = (Some(scene.foreground), time);
                }
                self.background = Some((background, last_time));
            }
            _ => {
                self.seats.iter_mut().for_each(Seat::vacate);
                self.watched.clear();
                (self.background, self.foreground) =
                    (Some((Background::new(&picture), time)), None);
            }
        }
        Ok(Sighting {
            hands: self.hands(picture.size().as_vec2()),
            wave: self
                .watched
                .iter()
                .map(|candidate| candidate.wave.progress())
                .fold(0.0, f32::max),
            light: light::judge(&picture),
            foreground: self.foreground.clone().unwrap_or_else(|| Plane::new(picture.size())),
            picture,
        })
    }

    pub fn has_just_seen(&self, picture: &Picture) -> bool {
        self.background.as_ref().is_some_and(|(background, _)| background.last() == picture)
    }

    fn held(&self) -> impl Iterator<Item = &Candidate> {
        self.seats.iter().filter_map(|seat| seat.holder.as_ref())
    }

    fn follow(&mut self, scene: &Scene) -> Result<()> {
        let expect_skin = !self.options.wave;
        for seat in &mut self.seats {
            seat.lost = seat.lost.take().filter(|lost| lost.seconds < MEMORY_SECONDS);
            seat.lost.iter_mut().for_each(|lost| lost.seconds += scene.seconds);
            if let Some(holder) = &mut seat.holder
                && !holder.follow(scene, expect_skin)?
            {
                seat.vacate();
            }
        }
        for mut candidate in std::mem::take(&mut self.watched) {
            if candidate.follow(scene, expect_skin)?
                && (candidate.age_seconds < TRIAL_SECONDS || candidate.liveliness > DULL)
            {
                self.watched.push(candidate);
            }
        }
        self.drop_twins(scene.seconds)?;
        self.seat_best();
        if !scene.upheaval {
            self.watch_another(scene)?;
        }
        Ok(())
    }

    /// Leaves one candidate on each arm.
    fn drop_twins(&mut self, seconds: f32) -> Result<()> {
        self.watched.sort_by(|a, b| b.liveliness.total_cmp(&a.liveliness));
        for index in 0..self.watched.len() {
            let candidate = &self.watched[index];
            let mut twin =
                self.held().chain(&self.watched).any(|other| arm::leads(other, candidate));
            for livelier in self.held().chain(&self.watched[..index]) {
                twin |= arm::is_part_of(candidate, livelier)?;
            }
            let leads = self.held().any(|holder| arm::leads(candidate, holder));
            let count = |total: &mut f32, holds: bool| {
                *total = (*total + if holds { seconds } else { -seconds / 2.0 }).max(0.0)
            };
            count(&mut self.watched[index].twin_seconds, twin);
            count(&mut self.watched[index].lead_seconds, leads);
        }
        self.watched.retain(|candidate| candidate.twin_seconds < TWIN_SECONDS);
        Ok(())
    }

    fn watch_another(&mut self, scene: &Scene) -> Result<()> {
        let proven = self.watched.iter().enumerate().filter(|(_, candidate)| {
            candidate.age_seconds > EVICT_SECONDS
                && candidate.pace() < EVICT_PACE
                && candidate.liveliness < EVICT_LIVELY
        });
        let dullest = proven
            .min_by(|a, b| self.merit(a.1).total_cmp(&self.merit(b.1)))
            .map(|(index, _)| index);
        let full = self.watched.len() >= MOST_WATCHED + self.seats.len() - self.held().count();
        if full && dullest.is_none() {
            return Ok(());
        }
        if let Some(new) = seed(scene, self.held().chain(&self.watched), !self.options.wave)? {
            if let (true, Some(dullest)) = (full, dullest) {
                self.watched.remove(dullest);
            }
            self.watched.push(new);
        }
        Ok(())
    }

    /// Gives a seat to the candidate with the best claim, if any has one.
    fn seat_best(&mut self) {
        let claims = self
            .watched
            .iter()
            .enumerate()
            .filter_map(|(index, candidate)| Some((index, self.claim(candidate)?)));
        let best = claims.max_by(|a, b| {
            self.merit(&self.watched[a.0]).total_cmp(&self.merit(&self.watched[b.0]))
        });
        let Some((index, (seat, home))) = best else { return };
        let mut candidate = self.watched.remove(index);
        candidate.lead_seconds = 0.0;
        candidate.waved_radius = self.options.wave.then_some(candidate.palm.radius);
        let seat = &mut self.seats[seat];
        (seat.home, seat.lost) = (home, None);
        self.watched.extend(seat.holder.replace(candidate));
    }

    /// The seat that `candidate` may take, and its home there.
    fn claim(&self, candidate: &Candidate) -> Option<(usize, Vec2)> {
        let seats = || self.seats.iter().enumerate();
        let centre = candidate.palm.centre;
        if candidate.lead_seconds > LEAD_SECONDS {
            let apart = |seat: &Seat| {
                seat.holder.as_ref().map_or(f32::MAX, |holder| holder.palm.centre.distance(centre))
            };
            return seats()
                .min_by(|a, b| apart(a.1).total_cmp(&apart(b.1)))
                .map(|(index, seat)| (index, seat.home));
        }
        if candidate.twin_seconds > 0.0 && self.held().any(|holder| arm::leads(holder, candidate)) {
            return None;
        }
        let away = |seat: &Seat| {
            seat.lost.as_ref().map_or(f32::MAX, |lost| lost.palm.centre.distance(centre))
        };
        let returned = seats()
            .filter(|(_, seat)| seat.lost.as_ref().is_some_and(|lost| lost.is_back_as(candidate)));
        if let Some((index, seat)) = returned.min_by(|a, b| away(a.1).total_cmp(&away(b.1))) {
            return Some((index, seat.home));
        }
        let held_merit =
            |seat: &Seat| seat.holder.as_ref().map_or(-1.0, |holder| self.merit(holder));
        let (index, seat) = seats().min_by(|a, b| {
            held_merit(a.1).total_cmp(&held_merit(b.1)).then(away(a.1).total_cmp(&away(b.1)))
        })?;
        let merit = self.merit(candidate);
        let waved = candidate.wave.progress() >= 1.0
            && candidate.conviction > CONVINCING
            && candidate.palm.radius > WAVING_RADIUS
            && held_merit(seat) < OUTWAVED_SHARE * merit;
        let needed = if seat.holder.is_some() {
            held_merit(seat) * RIVAL_RATIO + RIVAL_MARGIN
        } else {
            LEAST_MERIT + if seat.lost.is_some() { AFTER_LOSS_MERIT } else { 0.0 }
        };
        let middle =
            candidate.wave.middle().map_or(centre, |middle| centre + middle - candidate.travel);
        (waved || !self.options.wave && merit > needed).then_some((index, middle))
    }

    fn merit(&self, candidate: &Candidate) -> f32 {
        let build = (candidate.palm.radius / 10.0).min(1.0).powf(SIZE_POWER)
            * (HEIGHT_MERIT * (60.0 - candidate.palm.centre.y)).exp();
        build
            * if self.options.wave {
                candidate.liveliness
            } else {
                candidate.liveliness.max(RECORD_SHARE * candidate.record)
                    * (WARMTH_BASE + candidate.warmth).clamp(0.05, 1.0).powf(WARMTH_POWER)
            }
    }

    fn hands(&self, size: Vec2) -> Vec<Hand> {
        let share = |pixel: Vec2| ((pixel + 0.5) / size).clamp(Vec2::ZERO, Vec2::ONE);
        let hand = |(number, seat): (usize, &Seat)| {
            let Candidate { palm, contour, .. } = seat.holder.as_ref()?;
            let outline = contour.points().map(|point| share(point.as_vec2())).collect();
            Some(Hand {
                number,
                position: share(palm.centre),
                size: 2.0 * palm.radius / size,
                home: share(seat.home),
                outline,
            })
        };
        self.seats.iter().enumerate().filter_map(hand).collect()
    }
}

impl Seat {
    fn vacate(&mut self) {
        if let Some(holder) = self.holder.take() {
            self.lost =
                Some(Lost { palette: holder.silhouette.palette, palm: holder.palm, seconds: 0.0 });
        }
    }
}

impl Lost {
    /// A face has the hand's colour, but it was there all along, and does not come in at speed.
    fn is_back_as(&self, candidate: &Candidate) -> bool {
        let ratio = candidate.palm.radius / self.palm.radius;
        candidate.age_seconds < self.seconds + TRIAL_SECONDS
            && candidate.age_seconds < RETURN_AGE
            && candidate.conviction > CONVINCING
            && candidate.travel.length() > RETURN_TRAVEL_IN_RADII * self.palm.radius
            && ratio.max(1.0 / ratio) < RETURN_SIZE_RATIO
            && self.palette.likeness(&candidate.silhouette.palette) > RETURN_LIKENESS
    }
}
