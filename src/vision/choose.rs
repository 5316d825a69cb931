//! Which tracks are the players' hands. Each hand that the game wants has a numbered slot.
//!
//! Each track has a `Claim`. A slot is empty, or watches a hand that does not play, or holds one that does.

use glam::Vec2;
use serde::Serialize;

use super::background::Scene;
use super::intent::Intent;
use super::people::{People, Person};
use super::recognise::PALM_IN_FACES;
use super::track::{Status, Track};
use super::{Home, Overlooked, Params, Picture, StartGesture, ratio};

/// What a track may have, and why. Each gives way to those after it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// It is not known to be a hand.
    Unproved,
    /// It copies a hand that plays.
    Reflection,
    /// It has never moved by itself.
    Motionless,
    /// It is far behind a player who has paused.
    Bystander,
    /// It is not held up to play.
    Idle,
    /// It is far behind the nearest person, or the options ask for a wave.
    MustWave,
    Plays,
}

/// Which other hand could have a slot, if it were raised now.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    Any,
    /// Only a nearer person's, whose palm has more than this radius in pixels.
    Larger(f32),
}

#[derive(Clone, Copy)]
pub struct Hold {
    pub id: u32,
    pub claim: Claim,
    pub home: Home,
}

#[derive(Default)]
struct Slot {
    hold: Option<Hold>,
    last: Option<LastPlayed>,
}

/// The hand that last played in a slot, in shares of the picture.
#[derive(Clone, Copy)]
struct LastPlayed {
    at: Vec2,
    radius: f32,
    seconds_ago: f32,
}

pub struct Chooser {
    slots: Vec<Slot>,
    pub gesture: StartGesture,
}

impl Chooser {
    pub fn new(hands: usize, gesture: StartGesture) -> Self {
        Self { slots: (0..hands).map(|_| Slot::default()).collect(), gesture }
    }

    pub fn size(&self) -> usize {
        self.slots.len()
    }

    /// Keeps the hands that there is still room for.
    pub fn resize(&mut self, hands: usize) {
        if hands < self.slots.len() {
            self.slots.sort_by_key(|slot| !slot.hold.is_some_and(|hold| hold.claim == Claim::Plays));
        }
        self.slots.resize_with(hands, Slot::default);
    }

    /// Each hold, with its slot's number.
    pub fn all(&self) -> impl Iterator<Item = (usize, Hold)> {
        self.slots.iter().enumerate().filter_map(|(number, slot)| Some((number, slot.hold?)))
    }

    pub fn holds(&self, track: &Track) -> bool {
        self.all().any(|(_, hold)| hold.id == track.id)
    }

    pub fn is_playing(&self, track: &Track) -> bool {
        self.all().any(|(_, hold)| hold.id == track.id && hold.claim == Claim::Plays)
    }

    pub fn demand(&self, tracks: &[Track], params: &Params) -> Demand {
        let mut smallest = f32::INFINITY;
        for slot in &self.slots {
            match slot.held(tracks) {
                Some((Claim::Plays, held)) if !self.is_slack(held, params) => smallest = smallest.min(held.radius()),
                _ => return Demand::Any,
            }
        }
        Demand::Larger(smallest * params.nearer_palm_ratio)
    }

    /// Frees the slots whose hands have gone, and gives a slot to each track that has the best claim to one.
    pub fn choose(&mut self, tracks: &[Track], people: &People, scene: &Scene) {
        for number in 0..self.slots.len() {
            let held = self.slots[number].held(tracks).map(|(_, track)| (self.claim_of(track, people, scene), track));
            self.slots[number].keep(held, scene);
        }
        // The nearest hand is the largest, and chooses first.
        let mut unheld: Vec<_> = tracks.iter().filter(|track| !self.holds(track)).collect();
        unheld.sort_by(|a, b| b.radius().total_cmp(&a.radius()));
        for track in unheld {
            let claim = self.claim_of(track, people, scene);
            let least = if self.gesture == StartGesture::Wave { Claim::Plays } else { Claim::Motionless };
            if claim < least {
                continue;
            }
            let is_open = |slot: &Slot| match slot.held(tracks) {
                None => true,
                Some((Claim::Plays, held)) => {
                    claim == Claim::Plays && self.outranks(track, held, people, &scene.params)
                }
                Some((held_claim, held)) => claim > held_claim || claim == held_claim && is_likelier(track, held),
            };
            // A free slot comes first, and then the one whose hand was nearest.
            let at = scene.now.fraction(track.pointer());
            let cost =
                |slot: &Slot| 2.0 * f32::from(slot.hold.is_some()) + slot.last.map_or(1.0, |last| last.at.distance(at));
            let open = self.slots.iter().enumerate().filter(|(_, slot)| is_open(slot));
            if let Some((number, _)) = open.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))) {
                self.slots[number].hold = Some(Hold { id: track.id, claim, home: home_of(track, &scene.now) });
            }
        }
    }

    pub fn claim_of(&self, track: &Track, people: &People, scene: &Scene) -> Claim {
        let is_proved = match track.status {
            Status::Candidate => false,
            Status::Presumed => true,
            // A hand that returns to where one just played, away from every head, needs no second sighting.
            Status::Glimpsed => self.is_back(track, scene) && !people.have_head_at(track.pointer()),
            Status::Confirmed => self.holds(track) || !track.is_lost,
            Status::Missing => self.holds(track),
        };
        match track.intent {
            _ if !is_proved => Claim::Unproved,
            _ if track.likeness.is_reflection => Claim::Reflection,
            Intent::Motionless => Claim::Motionless,
            Intent::Idle => Claim::Idle,
            Intent::Playing { .. } if self.is_playing(track) || self.is_back(track, scene) => Claim::Plays,
            Intent::Playing { .. } => self.claim_to_start(track, people, &scene.params),
        }
    }

    fn claim_to_start(&self, track: &Track, people: &People, params: &Params) -> Claim {
        let in_front = person_in_front(track, people, params);
        let has_played = |person: &Person| person.unplayed_seconds < params.pause_seconds;
        let is_the_players = track.owner.and_then(|id| people.get(id)).is_some_and(has_played);
        let must_wave = self.gesture == StartGesture::Wave || in_front.is_some() && !is_the_players;
        let is_anyone_playing = self.all().any(|(_, hold)| hold.claim == Claim::Plays);
        if in_front.is_some_and(has_played) && !is_anyone_playing {
            Claim::Bystander
        } else if must_wave && !track.movement.has_waved() {
            Claim::MustWave
        } else {
            Claim::Plays
        }
    }

    /// A picture of a hand gets no hint, and neither does a bystander.
    pub fn overlooked(&self, tracks: &[Track], people: &People, scene: &Scene) -> Option<Overlooked> {
        let of = |track: &Track| {
            let needs = match self.claim_of(track, people, scene) {
                Claim::Idle => self.gesture,
                Claim::MustWave => StartGesture::Wave,
                _ => return None,
            };
            Some(Overlooked { position: scene.now.fraction(track.pointer()), needs })
        };
        tracks.iter().filter_map(of).min_by(|a, b| a.position.y.total_cmp(&b.position.y))
    }

    /// Whether `track` is like a hand that played a moment ago, and has no slot now.
    pub fn is_back(&self, track: &Track, scene: &Scene) -> bool {
        let params = &scene.params;
        let seen = LastPlayed::of(track, &scene.now);
        let vacant = self.slots.iter().filter(|slot| slot.hold.is_none_or(|hold| hold.claim != Claim::Plays));
        vacant.filter_map(|slot| slot.last).any(|last| {
            last.seconds_ago < params.return_seconds
                && (last.at.x - seen.at.x).abs() < params.return_fraction
                && ratio(last.radius, seen.radius) < params.nearer_palm_ratio
        })
    }

    /// Whether a hand that plays would give way to another that is as near.
    fn is_slack(&self, held: &Track, params: &Params) -> bool {
        let is_missing = held.status == Status::Missing && held.missing_seconds > Some(params.yield_after_seconds);
        let is_resting = held.movement.is_resting(params);
        match self.gesture {
            StartGesture::Raise => is_missing || is_resting && !held.is_raised(),
            StartGesture::Wave => is_resting,
        }
    }

    /// Of two hands that play, the nearer person's has the slot. Motion alone never replaces a hand that moves.
    fn outranks(&self, rival: &Track, held: &Track, people: &People, params: &Params) -> bool {
        let is_behind = |track| person_in_front(track, people, params).is_some();
        let is_nearer = |a: &Track, b: &Track| a.radius() > params.nearer_palm_ratio * b.radius();
        let is_credible = rival.is_confirmed() || held.movement.is_resting(params);
        let is_better = match (is_behind(rival), is_behind(held)) {
            (false, true) => true,
            (true, false) => false,
            _ => is_nearer(rival, held) || self.is_slack(held, params) && !is_nearer(held, rival),
        };
        is_credible && is_better
    }
}

impl Slot {
    fn held<'a>(&self, tracks: &'a [Track]) -> Option<(Claim, &'a Track)> {
        let id = self.hold?.id;
        Some((self.hold?.claim, tracks.iter().find(|track| track.id == id)?))
    }

    /// Keeps up with the slot's track and its claim, or empties the slot.
    fn keep(&mut self, held: Option<(Claim, &Track)>, scene: &Scene) {
        if let Some(last) = &mut self.last {
            last.seconds_ago += scene.seconds;
        }
        let (Some(hold), Some((claim, track))) = (&mut self.hold, held.filter(|held| held.0 >= Claim::Motionless))
        else {
            self.hold = None;
            return;
        };
        if claim == Claim::Plays {
            if hold.claim != Claim::Plays {
                hold.home = home_of(track, &scene.now);
            }
            self.last = Some(LastPlayed::of(track, &scene.now));
        }
        hold.claim = claim;
    }
}

impl LastPlayed {
    fn of(track: &Track, picture: &Picture) -> Self {
        Self {
            at: picture.fraction(track.pointer()),
            radius: track.radius() / picture.size().x as f32,
            seconds_ago: 0.0,
        }
    }
}

/// Of two hands that do not play, the higher is the likelier to.
fn is_likelier(rival: &Track, held: &Track) -> bool {
    held.status == Status::Missing || rival.pointer().y < held.pointer().y - 2.0 * held.radius()
}

/// The nearest person, if `track` is much further off than they are. It may then be on a television.
fn person_in_front<'a>(track: &Track, people: &'a People, params: &Params) -> Option<&'a Person> {
    let owner = track.owner.and_then(|id| people.get(id));
    let face_radius = owner.map_or(track.radius() / PALM_IN_FACES, |owner| owner.face().radius);
    let is_in_front = |person: &&Person| face_radius < params.behind_ratio * person.face().radius;
    people.nearest(params).filter(|person| person.is_certain(params)).filter(is_in_front)
}

fn home_of(track: &Track, picture: &Picture) -> Home {
    match track.movement.wave.middle().filter(|_| track.movement.has_waved()) {
        Some(middle) => Home::Waved(picture.fraction(track.pointer() + middle - track.movement.travel)),
        None => Home::Taken(picture.fraction(track.pointer())),
    }
}
