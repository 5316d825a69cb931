//! What to ask the networks, and when. A search costs as much as two landmark checks, and a pose as much as four.

mod bodies;
mod landmark_check;
mod pose;

use glam::{IVec2, Vec2, vec2};

use self::bodies::{BodyQuestion, BodySchedule};
use self::landmark_check::check_due;
use self::pose::{PoseNeed, PoseWish, Subject};
use super::background::{STANDS_OUT, Scene};
use super::choose::Demand;
use super::contour::Disc;
use super::forearm::is_on_arm_of;
use super::people::{People, Person};
use super::recognise::{Colours, Crop, PoseRequest, PoseSubject, Search};
use super::track::{Status, Track};
use super::tracks::Tracks;
use super::{Options, Params};
use crate::plane::Window;

/// With no face in view, the player may be across the room, where a face is this many pixels wide.
const UNSEEN_FACE_WIDTH: f32 = 12.0;
/// A hand's fingers and wrist are within this many radii of its palm.
const HAND_IN_RADII: f32 = 3.0;
/// Searches take in this many face widths in turn: all that there is, a hand at arm's length, and one beside the face.
/// A far hand is too small to be found in the whole picture. For a near player, each is the whole picture.
const VIEWS_IN_FACES: [f32; 3] = [f32::INFINITY, 7.0, 4.2];
/// Where those views go in turn while there is no face and nothing moves, as shares of the picture.
const SWEEP: [Vec2; 3] = [vec2(0.5, 0.4), vec2(0.25, 0.4), vec2(0.75, 0.4)];
/// One search in this many is for gloves.
const GLOVES_EVERY: usize = 4;

#[derive(Default)]
pub struct Schedule {
    searches: usize,
    unsearched_seconds: f32,
    /// How long the next search waits if little changes.
    search_interval_seconds: f32,
    /// How many pixels have changed since the last search, and the sum of their places.
    changed: f32,
    changed_at: Vec2,
    /// How many had changed at the last search.
    changed_before: f32,
    unposed_seconds: f32,
    /// The time since the person network was last asked, and how long it then waits.
    unsought_seconds: f32,
    retry_seconds: f32,
    bodies: BodySchedule,
}

/// All that is known, from which to choose the next questions.
pub struct Situation<'a> {
    pub scene: &'a Scene,
    pub options: Options,
    pub demand: Demand,
}

/// The questions of one check.
#[derive(Default)]
pub struct Questions {
    pub tracks: Vec<u32>,
    pub landmark_checks: Vec<Crop>,
    pub glances: Vec<Crop>,
    pub(super) search: Option<(Search, Crop)>,
    pub(super) pose: Option<PoseRequest>,
}

impl Schedule {
    /// Counts the pixels that have changed where no head or known hand explains it.
    pub fn watch(&mut self, scene: &Scene, people: &People, tracks: &Tracks, demand: Demand) {
        self.unsearched_seconds += scene.seconds;
        self.unposed_seconds += scene.seconds;
        self.unsought_seconds += scene.seconds;
        self.bodies.advance(scene.seconds, people, &scene.params);
        // Change on a head does not count below, so a hand that sweeps before one is noticed by its speed.
        if demand != Demand::Any || tracks.iter().any(|track| track.recognition.is_none() && track.movement.is_brisk) {
            self.search_interval_seconds = 0.0;
        }
        let palms: Vec<Disc> =
            tracks.iter().filter(|track| track.status == Status::Confirmed).map(Track::palm).collect();
        let is_on = |&palm: &Disc, at: Vec2| {
            palm.centre.distance(at) < HAND_IN_RADII * palm.radius
                || demand != Demand::Any && is_on_arm_of(palm, Disc { centre: at, ..palm })
        };
        let grid = Window { corner: IVec2::ZERO, size: scene.size() }.grid(2);
        let changed = grid.filter(|&at| scene.changed[at] >= STANDS_OUT).map(|at| at.as_vec2());
        for at in changed.filter(|&at| !people.have_head_at(at) && !palms.iter().any(|palm| is_on(palm, at))) {
            // Each pixel of the grid stands for four.
            self.changed += 4.0;
            self.changed_at += 4.0 * at;
        }
    }

    /// The questions that are due. They count as asked.
    pub fn next(&mut self, situation: &Situation, tracks: &mut Tracks, people: &mut People) -> Questions {
        let params = &*situation.scene.params;
        let mut questions = Questions::default();
        let mut pose = PoseWish::default();
        for track in tracks.iter_mut() {
            let person = track.owner.and_then(|id| people.get(id)).or_else(|| people.next_to(track.pointer()));
            let subject = self.subject(person, situation.scene);
            let Some(check) = check_due(track, subject, people, params) else { continue };
            let has_pose = check.pose.is_some_and(|need| pose.ask(need, subject));
            if check.is_at_hand {
                let crops = if track.status == Status::Candidate {
                    &mut questions.glances
                } else {
                    &mut questions.landmark_checks
                };
                crops.push(track.crop(params));
            }
            if check.is_at_hand || has_pose {
                questions.tracks.push(track.id);
                track.landmark_checks.take();
            }
        }

        let change_centre = (self.changed > 0.0).then(|| self.changed_at / self.changed);
        let mover = change_centre.map_or_else(|| people.nearest(params), |at| people.next_to(at));
        let mover = self.subject(mover, situation.scene);
        let is_wanted = situation.demand == Demand::Any;
        let is_lively = self.is_lively(people, params);
        // Where the arms are in view, a pose finds a hand that comes up sooner than a search does.
        if is_wanted && is_lively && mover.has_body && mover.is_far {
            if mover.unposed_seconds >= params.far_pose_seconds && pose.ask(PoseNeed::Always, mover) {
                self.forget_change();
            }
            self.search_interval_seconds = params.latest_search_seconds;
        }
        questions.search = self.next_search(situation, people, is_lively && !(mover.has_body && mover.is_far));
        let is_searching = matches!(questions.search, Some((Search::HandsAndFaces(_), _)));
        let wait = if is_lively { params.lively_pose_seconds } else { params.quiet_pose_seconds };
        // The first search shows whether someone is near. The second does not wait.
        let is_due = self.searches == 2 || self.searches > 2 && mover.unposed_seconds >= wait;
        if is_wanted && is_searching && mover.is_far && is_due {
            pose.ask(PoseNeed::Always, mover);
        }
        let may_ask_for_a_body = situation.options.bodies && !matches!(pose.0, Some((PoseNeed::Always, _)));
        match may_ask_for_a_body.then(|| self.bodies.next(people, params)).flatten() {
            Some(BodyQuestion::Follow(person)) => pose = PoseWish(Some((PoseNeed::Always, Some(person.id)))),
            Some(BodyQuestion::Seek(known)) => {
                let middle = situation.scene.size().as_vec2() / 2.0;
                let anyone = PoseSubject::Near(people.nearest(params).map_or(middle, |person| person.face().centre));
                let subject = known.map_or(anyone, |known| PoseSubject::Beside(known.face()));
                questions.pose = Some(PoseRequest { person: None, subject, unless_hands: None });
                return questions;
            }
            None => {}
        }

        if let Some((need, person)) = pose.0 {
            let anywhere = PoseSubject::Near(change_centre.unwrap_or(situation.scene.size().as_vec2() / 2.0));
            let subject = person.and_then(|id| people.get_mut(id)).map_or(anywhere, Person::take_pose);
            let subject = self.back_off(subject, need, params);
            let enough = questions.landmark_checks.len() + usize::from(is_searching || !questions.glances.is_empty());
            questions.pose =
                Some(PoseRequest { person, subject, unless_hands: (need == PoseNeed::Fallback).then_some(enough) });
            self.unposed_seconds = 0.0;
        }
        questions
    }

    /// Finding a person afresh costs twice as much as following one, so it is tried less often the more it fails.
    fn back_off(&mut self, subject: PoseSubject, need: PoseNeed, params: &Params) -> PoseSubject {
        match subject {
            PoseSubject::Near(_) if self.unsought_seconds < self.retry_seconds => return PoseSubject::Nobody,
            // It may well not be run, so it is not counted.
            PoseSubject::Near(_) if need == PoseNeed::Fallback => {}
            PoseSubject::Near(_) => {
                self.unsought_seconds = 0.0;
                self.retry_seconds =
                    (2.0 * self.retry_seconds).max(params.first_retry_seconds).min(params.latest_retry_seconds);
            }
            _ => self.retry_seconds /= 2.0,
        }
        subject
    }

    fn subject(&self, person: Option<&Person>, scene: &Scene) -> Subject {
        Subject {
            person: person.map(|person| person.id),
            has_body: person.is_some_and(|person| person.body.is_some()),
            is_far: person.is_none_or(|person| person.may_have_arms_in_view(scene)),
            unposed_seconds: person.map_or(self.unposed_seconds, |person| person.unposed_seconds),
        }
    }

    fn forget_change(&mut self) {
        self.changed = 0.0;
        self.changed_at = Vec2::ZERO;
    }

    /// Whether as much has changed since the last search as when a hand comes up.
    fn is_lively(&self, people: &People, params: &Params) -> bool {
        self.changed > (params.change_in_faces * face_width(people, params)).powi(2)
    }

    /// The search that is due, if any, and where it is to be.
    fn next_search(&mut self, situation: &Situation, people: &People, is_lively: bool) -> Option<(Search, Crop)> {
        let params = &*situation.scene.params;
        let turn = self.searches;
        let face = people.nearest(params).map(Person::face);
        let latest = if face.is_some() { params.latest_search_seconds } else { params.latest_alone_seconds };
        let (wait, is_for_hands) = match situation.demand {
            demand if turn == 0 => (0.0, demand == Demand::Any),
            Demand::Larger(radius) => {
                // A hand that was still on its way up at the last search has changed nothing since.
                let may_be_a_hand = self.changed.max(self.changed_before) > (params.change_in_radii * radius).powi(2);
                let wait = if may_be_a_hand { params.rival_search_seconds } else { params.faces_every_seconds };
                (wait, may_be_a_hand)
            }
            Demand::Any if is_lively => (params.soonest_search_seconds, true),
            Demand::Any => (self.search_interval_seconds.min(latest).max(params.soonest_search_seconds), true),
        };
        if self.unsearched_seconds < wait {
            return None;
        }
        let size = situation.scene.size().as_vec2();
        let centre = match face {
            Some(face) => face.lowered(1.0).centre,
            None if self.changed > 0.0 => self.changed_at / self.changed,
            None => SWEEP[turn / VIEWS_IN_FACES.len() % SWEEP.len()] * size,
        };
        let colours = if turn % GLOVES_EVERY == GLOVES_EVERY / 2 { Colours::Skin } else { Colours::Natural };
        let waited = self.unsearched_seconds.min(self.search_interval_seconds + params.soonest_search_seconds);
        self.searches += 1;
        self.changed_before = self.changed;
        self.search_interval_seconds = params.search_back_off * waited;
        self.unsearched_seconds = 0.0;
        self.forget_change();
        let search = if is_for_hands { Search::HandsAndFaces(colours) } else { Search::Faces };
        let side = VIEWS_IN_FACES[turn % VIEWS_IN_FACES.len()] * face_width(people, params);
        Some((search, Crop::within(size, centre, side)))
    }
}

fn face_width(people: &People, params: &Params) -> f32 {
    people.nearest(params).map_or(UNSEEN_FACE_WIDTH, |person| 2.0 * person.face().radius)
}
