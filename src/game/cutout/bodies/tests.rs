use glam::{Vec2, vec2};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::cutter::Cutter;
use super::figure::outwards;
use super::poses::{ArmAngles, PAIR_POSES, POSES};
use super::*;
use crate::game::{Controls, Cutout, Event, Game, Phase, Rules, STEP_SECONDS};
use crate::rect::Rect;
use crate::testing::seeded_cases;

const PICTURE: Rect = Rect::new(0.0, 0.0, 4.0 / 3.0, 1.0);
const HANGING: ArmAngles = [8.0, 4.0];

/// The place of a neck, and a width of shoulders.
type Stance = (Vec2, f32);
const ADULT: Stance = (vec2(0.66, 0.45), 0.17);

fn figure_of(joints: Joints) -> Figure {
    Figure { joints, whole_arms: [true; 2], silhouette: [].into(), picture: PICTURE }
}

fn posed((neck, width): Stance, arms: [ArmAngles; 2]) -> Figure {
    let arm = |side: usize| {
        let [upper, fore] =
            arms[side].map(|degrees| vec2(degrees.to_radians().sin() * outwards(side), degrees.to_radians().cos()));
        let shoulder = neck + Vec2::X * outwards(side) * width / 2.0;
        let elbow = shoulder + 0.8 * width * upper;
        Arm { shoulder, elbow, wrist: elbow + 0.75 * width * fore }
    };
    figure_of(Joints { head: neck - Vec2::Y * 0.6 * width, arms: [0, 1].map(arm) })
}

/// One second in which each arm rises by its number of degrees.
fn warm_up(stance: Stance, lifts: [f32; 2]) -> impl Iterator<Item = Figure> {
    (0..=120_u8).map(move |step| {
        let arm = |lift: f32| {
            [HANGING[0] + lift * f32::from(step) / 120.0, HANGING[1] + 1.3 * lift.min(135.0) * f32::from(step) / 120.0]
        };
        posed(stance, lifts.map(arm))
    })
}

fn warmed_up(stance: Stance, lifts: [f32; 2]) -> Contestant {
    let mut person = Contestant::new(1, &posed(stance, [HANGING; 2]));
    warm_up(stance, lifts).for_each(|figure| person.watch(&figure, false));
    person
}

struct Show {
    game: Cutout,
    figures: Vec<Figure>,
    events: Vec<Event>,
}

impl Show {
    fn start(stances: &[Stance], seed: u64) -> Self {
        let mut show = Self { game: Cutout::new(Difficulty::Normal, seed), figures: Vec::new(), events: Vec::new() };
        let mut warm_ups = Vec::from_iter(stances.iter().map(|&stance| warm_up(stance, [165.0; 2])));
        while let Some(figures) = warm_ups.iter_mut().map(Iterator::next).collect() {
            show.figures = figures;
            show.step();
        }
        show.until(|game| game.bodies.wall.is_some(), |_, _| {});
        show
    }

    fn step(&mut self) {
        self.game.step(Controls { figures: Some(&self.figures), ..Controls::HAND_AT_REST }, &mut self.events);
    }

    /// Returns the seconds that it took. `pose` gives each person their joints, from those of their hole.
    fn until(&mut self, holds: impl Fn(&Cutout) -> bool, pose: impl Fn(&mut Joints, &Hole)) -> f32 {
        for step in 0..steps(300.0) {
            if holds(&self.game) {
                return step as f32 * STEP_SECONDS;
            }
            for (figure, hole) in self.figures.iter_mut().zip(self.game.bodies.wall.iter().flat_map(|wall| &wall.holes))
            {
                pose(&mut figure.joints, hole);
            }
            self.step();
        }
        panic!("it never happened");
    }
}

fn fit(joints: &mut Joints, hole: &Hole) {
    *joints = hole.joints;
}

#[test]
fn a_player_fits_forty_walls_with_at_least_twenty_named_poses_and_some_random_ones() {
    let mut show = Show::start(&[ADULT], 1);
    let mut names = Vec::new();
    for wall in 0..Cutout::WALLS {
        names.push(show.game.bodies.wall.as_ref().unwrap().holes[0].name);
        show.until(|game| game.walls_done > wall, fit);
        let is_fresh = |game: &Cutout| game.bodies.wall.iter().any(|wall| wall.outcome.is_none());
        show.until(|game| is_fresh(game) || game.status().phase == Phase::Cleared, fit);
    }
    assert_eq!((show.game.status().phase, show.game.streak), (Phase::Cleared, Cutout::WALLS));
    let named = POSES.iter().filter(|pose| names.contains(&pose.name)).count();
    assert!(named >= 20 && names.contains(&None), "{names:?}");
}

#[test]
fn each_joint_alone_can_hit_the_wall_and_knocks_out_bricks_where_it_is() {
    for joint in Joint::ALL {
        let mut show = Show::start(&[ADULT], 2);
        let spoil = |joints: &mut Joints, hole: &Hole| {
            fit(joints, hole);
            let moved = match joint {
                Joint::Head => &mut joints.head,
                Joint::Shoulder(side) => &mut joints.arms[side].shoulder,
                Joint::Elbow(side) => &mut joints.arms[side].elbow,
                Joint::Wrist(side) => &mut joints.arms[side].wrist,
            };
            moved.y -= 0.7 * 0.75 * ADULT.1;
        };
        show.until(Cutout::is_miss_under_way, spoil);
        let misfits = show.game.bodies.attempt().unwrap().misfits();
        assert!(matches!(misfits[..], [(only, _)] if only == joint), "{joint:?}: {misfits:?}");
        assert!(show.events.iter().any(|event| matches!(event, Event::Crashed { at, .. } if *at == misfits[0].1)));
        show.until(|game| game.walls_done == 1, spoil);
        assert_eq!((show.game.status().score, show.game.status().lives), (0, 3));
    }
}

#[test]
fn a_wall_that_is_fitted_early_hurries_and_someone_who_keeps_still_fits_none() {
    assert!(Show::start(&[ADULT], 3).until(|game| game.walls_done == 1, fit) < 1.5);
    for seed in 0..8 {
        let mut show = Show::start(&[ADULT], seed);
        show.until(|game| game.status().phase == Phase::Over, |_, _| {});
        assert_eq!(show.game.status().score, 0);
    }
}

#[test]
fn a_player_whose_arms_hang_loses_no_heart_and_is_measured_again_after_a_pause() {
    let mut show = Show::start(&[ADULT], 7);
    (0..steps(3.0)).for_each(|_| show.step());
    show.figures = vec![posed(ADULT, [HANGING; 2])];
    show.until(|game| game.bodies.players().is_empty(), |_, _| {});
    assert_eq!((show.game.walls_done, show.game.is_miss_under_way()), (0, false));
    show.game.resume();
    for figure in warm_up((ADULT.0, 0.1), [0.0, 165.0]) {
        show.figures = vec![figure];
        show.step();
    }
    show.until(|game| game.bodies.wall.is_some(), |_, _| {});
    let hole = &show.game.bodies.wall.as_ref().unwrap().holes[0];
    assert!(hole.tested_arms == [false, true] && (hole.joints.shoulder_width() - 0.1).abs() < 0.001);
}

#[test]
fn a_misread_pose_does_not_count_as_a_move() {
    let mut person = Contestant::new(1, &posed(ADULT, [[170.0; 2]; 2]));
    for figure in warm_up(ADULT, [0.0, 165.0]) {
        person.watch(&figure, false);
    }
    assert_eq!(person.wrists.map(|wrist| wrist.has_moved), [false, true]);
}

#[test]
fn two_people_get_a_hole_each_and_some_that_join_their_hands() {
    let mut show = Show::start(&[(vec2(0.45, 0.45), 0.17), (vec2(0.88, 0.58), 0.12)], 4);
    show.until(|game| game.status().phase == Phase::Cleared, fit);
    assert_eq!(show.game.streak, Cutout::WALLS);
    let people = show.game.bodies.players();
    let mut cutter = Cutter::default();
    let mut rng = Pcg32::seed_from_u64(0);
    let walls = Vec::from_iter((0..30).map(|_| cutter.cut(&people, Difficulty::Normal, &mut rng)));
    let joined = walls.iter().filter(|holes| PAIR_POSES.iter().any(|pose| holes[0].name == Some(pose.name)));
    assert!(joined.clone().count() >= 5);
    for holes in joined {
        assert_eq!(holes[0].joints.arms[1].wrist, holes[1].joints.arms[0].wrist);
        for (hole, person) in holes.iter().zip(&people) {
            let is_own_length = |arm: &Arm| (arm.elbow.distance(arm.wrist) - person.build.forearm).abs() < 0.005;
            assert!(hole.joints.arms.iter().all(is_own_length), "{:?}", hole.name);
        }
    }
}

#[test]
fn someone_who_only_watches_gets_no_hole_and_someone_who_leaves_costs_no_heart() {
    let mut show = Show::start(&[(vec2(0.4, 0.45), 0.17), (vec2(0.9, 0.45), 0.17)], 5);
    show.figures.pop();
    show.until(|game| game.bodies.wall.iter().any(|wall| wall.holes.len() == 1), |_, _| {});
    show.figures.push(posed((vec2(1.0, 0.45), 0.17), [HANGING; 2]));
    show.until(|game| game.walls_done == 3, fit);
    assert_eq!((show.game.streak, show.game.bodies.players().len(), show.game.bodies.contestants.len()), (3, 1, 2));
}

#[test]
fn nothing_of_a_body_is_saved() {
    let mut show = Show::start(&[ADULT], 6);
    show.until(|game| game.walls_done == 2, fit);
    let saved = serde_json::to_string(&Game::Cutout(show.game.clone())).unwrap();
    let Game::Cutout(read) = serde_json::from_str(&saved).unwrap() else { panic!() };
    assert!(show.game.bodies.best.is_some() && *read.bodies == Bodies::default());
    assert_eq!(read.standing(), show.game.standing());
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn a_hole_suits_its_player_whatever_their_size_place_and_movement(
        width in 0.07..0.45_f32,
        place in (0.25..0.75_f32, 0.3..0.7_f32),
        lifts in (prop_oneof![Just(0.0), 100.0..165_f32], 100.0..165_f32).prop_map(<[f32; 2]>::from),
        seed: u64,
    ) {
        let person = warmed_up((PICTURE.at(place.into()), width), lifts);
        let hole = Cutter::default().cut(&[&person], Difficulty::Normal, &mut Pcg32::seed_from_u64(seed)).remove(0);
        prop_assert_eq!(hole.tested_arms, lifts.map(|lift| lift > 0.0));
        prop_assert!(!hole.leans && !hole.misfits(&person.figure.joints).is_empty());
        for side in (0..2).filter(|&side| hole.tested_arms[side]) {
            let arm = hole.joints.arms[side];
            let highest = person.figure.joints.arms[side].wrist.y;
            prop_assert!(PICTURE.contains(arm.elbow) && PICTURE.contains(arm.wrist));
            prop_assert!(arm.wrist.y > highest - hole.margin);
            prop_assert!((arm.shoulder.distance(arm.elbow) - 0.8 * width).abs() < hole.margin / 2.0);
            prop_assert!((arm.elbow.distance(arm.wrist) - 0.75 * width).abs() < hole.margin / 2.0);
        }
    }
}

/// Each hole is made from a frame's labels, and tried on what the tracker saw in that frame.
#[test]
#[ignore = "scripts/test-bodies runs it, with the joints of real clips"]
fn real_bodies_fit_their_own_holes_and_miss_those_with_an_elbow_moved() {
    let file = std::fs::read(std::env::var("WAVEBREAKER_BODIES").unwrap()).unwrap();
    let clips: Vec<Vec<[[Vec2; 7]; 2]>> = serde_json::from_slice(&file).unwrap();
    let joints_of = |[head, all @ ..]: [Vec2; 7]| Joints {
        head,
        arms: [0, 3].map(|first| Arm { shoulder: all[first], elbow: all[first + 1], wrist: all[first + 2] }),
    };
    for difficulty in [Difficulty::Easy, Difficulty::Normal] {
        let mut results = Vec::new();
        for frames in &clips {
            let mut person = Contestant::new(1, &figure_of(joints_of(frames[0][0])));
            for (number, &frame) in frames.iter().enumerate() {
                let [tracked, labelled] = frame.map(joints_of);
                person.watch(&figure_of(tracked), false);
                let mut hole = Hole { tested_arms: [true; 2], ..Hole::around(labelled, &person, difficulty) };
                let passes = hole.misfits(&tracked).is_empty();
                hole.joints.arms[number % 2].elbow += Vec2::from_angle(number as f32) * 0.75 * person.build.forearm;
                results.push([passes, !hole.misfits(&tracked).is_empty()]);
            }
        }
        let [passes, fails] = [0, 1]
            .map(|which| 100.0 * results.iter().filter(|result| result[which]).count() as f32 / results.len() as f32);
        println!("{difficulty:?}: {passes:.1}% pass their own hole, and {fails:.1}% fail it with an elbow moved");
        assert!(passes >= 95.0 && fails >= 95.0);
    }
}
