//! Cut-out for one or two people whose arms the camera can see. Each wall has a hole in the shape of each of them.
//!
//! All of this comes from the camera, so none of it is saved. A run that is continued measures its players again.

mod contestant;
mod cutter;
mod figure;
mod hole;
mod poses;
#[cfg(test)]
mod tests;
mod view;

pub use contestant::{Contestant, RESTING_SECONDS};
use cutter::Cutter;
pub use figure::{Arm, Figure, Joint, Joints};
use glam::Vec2;
pub use hole::Hole;
use rand_pcg::Pcg32;
pub use view::View;

use crate::game::Difficulty;
use crate::game::stepper::steps;

/// A person whom the camera has not seen for this long has left. Until then, their wall waits for them.
const GONE_AFTER: u32 = steps(2.0);
/// Someone with less than this fraction of the largest player's shoulders is in the background, or on a television.
const LEAST_SIZE: f32 = 0.5;
/// A wall that has been fitted for this long hurries, at this many times its speed, so that nobody has to hold a pose.
const HOLD: u32 = steps(0.45);
const HURRY: u32 = 8;
/// The camera's joints tremble, so a fit counts if it was this long before the wall arrived.
const GRACE: u32 = steps(0.3);
/// A wall stops this long before someone whose arms hang, because that is how a player pauses or drops out.
const LAST_MOMENT: u32 = steps(1.0);
/// The players see a wall that they have fitted for this long, before the next one starts.
const APPLAUSE: u32 = steps(0.7);
/// A fit is perfect if its joints are this many margins from their places, on average.
const PERFECT_ERROR: f32 = 0.42;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bodies {
    pub contestants: Vec<Contestant>,
    pub wall: Option<BodyWall>,
    pub view: View,
    pub best: Option<Attempt>,
    pub worst: Option<Attempt>,
    /// It is one person's turn, so only whoever is nearest to the middle of the picture plays.
    pub is_solo: bool,
    cutter: Cutter,
    last_id: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BodyWall {
    pub holes: Vec<Hole>,
    /// How it went, once the wall has arrived.
    pub outcome: Option<Attempt>,
    /// The players have fitted it early.
    pub is_hurrying: bool,
    length_steps: u32,
    steps_done: u32,
    fitted_steps: u32,
    /// The last moment at which everybody fitted, and the steps since then.
    last_fit: Option<(Attempt, u32)>,
    applause_steps: u32,
}

/// The players against their holes, at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub people: Vec<(Hole, Figure)>,
    pub view: View,
}

impl Attempt {
    /// Each joint that is in the bricks, with its place in the field.
    pub fn misfits(&self) -> Vec<(Joint, Vec2)> {
        let of_person = |(hole, figure): &(Hole, Figure)| {
            let placed = |joint| (joint, self.view.to_field(figure.joints[joint]));
            Vec::from_iter(hole.misfits(&figure.joints).into_iter().map(placed))
        };
        self.people.iter().flat_map(of_person).collect()
    }

    pub fn is_perfect(&self) -> bool {
        self.mean_error() < PERFECT_ERROR && self.misfits().is_empty()
    }

    fn mean_error(&self) -> f32 {
        self.people.iter().map(|(hole, figure)| hole.mean_error(&figure.joints)).sum::<f32>() / self.people.len() as f32
    }

    /// Any fit is better than any miss.
    fn is_better_than(&self, other: &Self) -> bool {
        let rank = |attempt: &Self| (!attempt.misfits().is_empty(), attempt.mean_error());
        rank(self) < rank(other)
    }
}

impl BodyWall {
    /// From 0 at the horizon to 1 at the players. It changes at every fourth step, since a whole wall is costly to draw.
    pub fn nearness(&self) -> f32 {
        (self.steps_done.next_multiple_of(4) as f32 / self.length_steps as f32).min(1.0)
    }
}

impl Bodies {
    /// Those who play, from left to right.
    pub fn players(&self) -> Vec<&Contestant> {
        let mut players = Vec::from_iter(self.contestants.iter().filter(|person| person.is_playing()));
        let largest = players.iter().map(|person| person.build.shoulder_width).fold(0.0, f32::max);
        players.retain(|person| person.build.shoulder_width >= LEAST_SIZE * largest);
        if self.is_solo {
            let off_centre = |person: &Contestant| (person.place.x - person.figure.picture.centre().x).abs();
            players.sort_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
            players.truncate(1);
        }
        players.sort_by(|a, b| a.place.x.total_cmp(&b.place.x));
        players
    }

    /// The players against the wall that is coming, as they are now. `None` if one of them has left or stopped.
    pub fn attempt(&self) -> Option<Attempt> {
        let players = self.players();
        let with_figure = |hole: &Hole| {
            let owner = players.iter().find(|person| person.id == hole.owner)?;
            Some((hole.clone(), owner.figure.clone()))
        };
        let people = self.wall.as_ref()?.holes.iter().map(with_figure).collect::<Option<_>>()?;
        Some(Attempt { people, view: self.view })
    }

    /// Call once a step. Each figure belongs to the nearest person who is known, since nobody is identified.
    pub(super) fn watch(&mut self, figures: &[Figure]) {
        let holes = self.wall.as_ref().map_or(&[][..], |wall| &wall.holes);
        let mut unmatched = Vec::from_iter(figures);
        let mut unseen = Vec::from_iter(&mut self.contestants);
        while let Some((person, figure)) = nearest_pair(&unseen, &unmatched) {
            let person = unseen.swap_remove(person);
            let is_asked_to_lean = holes.iter().any(|hole| hole.owner == person.id && hole.leans);
            person.watch(unmatched.swap_remove(figure), is_asked_to_lean);
        }
        for person in unseen {
            person.unseen_steps += 1;
        }
        self.contestants.retain(|person| person.unseen_steps < GONE_AFTER);
        for figure in unmatched {
            self.last_id += 1;
            self.contestants.push(Contestant::new(self.last_id, figure));
        }
        if self.wall.is_none() {
            self.frame_everyone();
        }
        self.view.step();
    }

    /// One step of play. Returns the outcome, in the step in which a wall arrives. A new wall takes `seconds` to come.
    pub(super) fn advance(&mut self, seconds: f32, difficulty: Difficulty, rng: &mut Pcg32) -> Option<Attempt> {
        if let Some(wall) = self.wall.as_mut().filter(|wall| wall.outcome.is_some()) {
            wall.applause_steps += 1;
            self.wall.take_if(|wall| wall.applause_steps >= APPLAUSE);
            return None;
        }
        let Some(now) = self.attempt() else {
            self.send_wall(seconds, difficulty, rng);
            return None;
        };
        let is_anyone_hidden = self.players().iter().any(|person| person.unseen_steps > 0);
        let wall = self.wall.as_mut().filter(|_| !is_anyone_hidden)?;
        if now.misfits().is_empty() {
            wall.fitted_steps += 1;
            wall.last_fit = Some((now.clone(), 0));
        } else {
            wall.fitted_steps = 0;
            wall.last_fit = wall.last_fit.take().map(|(fit, age)| (fit, age + 1)).filter(|&(_, age)| age <= GRACE);
        }
        wall.is_hurrying = wall.fitted_steps >= HOLD;
        let is_anyone_resting = now.people.iter().any(|(_, figure)| figure.is_resting());
        if is_anyone_resting && wall.last_fit.is_none() && wall.steps_done + LAST_MOMENT >= wall.length_steps {
            return None;
        }
        wall.steps_done += if wall.is_hurrying { HURRY } else { 1 };
        if wall.steps_done < wall.length_steps {
            return None;
        }
        let outcome = wall.last_fit.take().map_or(now, |(fit, _)| fit);
        wall.outcome = Some(outcome.clone());
        self.keep_if_notable(&outcome);
        Some(outcome)
    }

    fn send_wall(&mut self, seconds: f32, difficulty: Difficulty, rng: &mut Pcg32) {
        let mut cutter = std::mem::take(&mut self.cutter);
        let holes = cutter.cut(&self.players(), difficulty, rng);
        self.cutter = cutter;
        self.frame_everyone();
        self.wall = (!holes.is_empty()).then_some(BodyWall {
            holes,
            outcome: None,
            is_hurrying: false,
            length_steps: steps(seconds),
            steps_done: 0,
            fitted_steps: 0,
            last_fit: None,
            applause_steps: 0,
        });
    }

    /// Until somebody plays, the view has whoever might.
    fn frame_everyone(&mut self) {
        let mut view = self.view;
        let players = self.players();
        view.frame(&if players.is_empty() { Vec::from_iter(&self.contestants) } else { players });
        self.view = view;
    }

    fn keep_if_notable(&mut self, outcome: &Attempt) {
        if self.best.as_ref().is_none_or(|best| outcome.is_better_than(best)) {
            self.best = Some(outcome.clone());
        }
        if self.worst.as_ref().is_none_or(|worst| worst.is_better_than(outcome)) {
            self.worst = Some(outcome.clone());
        }
    }
}

/// The indices of the person and the figure that are nearest to each other.
fn nearest_pair(people: &[&mut Contestant], figures: &[&Figure]) -> Option<(usize, usize)> {
    let pairs = (0..people.len()).flat_map(|person| (0..figures.len()).map(move |figure| (person, figure)));
    let distance = |&(person, figure): &(usize, usize)| {
        people[person].figure.joints.neck().distance(figures[figure].joints.neck())
    };
    pairs.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
