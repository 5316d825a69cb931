//! The tracker before a drawn player.

mod choosing;
mod following;
mod grip;
mod people;
mod room;
mod wave_only;

use std::ops::Range;
use std::time::Duration;

use glam::Vec2;

use super::{Hand, Options, Sighting, StartGesture, Tracker};
use crate::camera::Pace;
use crate::inference::Models;
use crate::testing::frame_of;
use crate::testing::scene::*;
use crate::tracking::Checker;

/// Of the picture's width: about a palm's radius.
const ON_THE_PALM: f32 = 0.06;
const HOME: (f32, f32) = (0.3, 0.55);
const SKINS_AND_GLOVES: [(Rgb, Rgb); 5] = [
    (LIGHT_SKIN, LIGHT_SKIN),
    (BROWN_SKIN, BROWN_SKIN),
    (DARK_SKIN, DARK_SKIN),
    (LIGHT_SKIN, BLUE_GLOVE),
    (DARK_SKIN, GREY_GLOVE),
];

/// Each frame's scene, with the hands that were held in it.
struct Film(Vec<(Scene, Vec<Hand>)>);

/// What the tracker makes of each frame.
fn sightings(
    options: Options,
    (width, height): (usize, usize),
    times: Vec<f32>,
    scene: impl Fn(f32) -> Scene,
) -> impl Iterator<Item = (Scene, Sighting)> {
    let (mut tracker, mut checker) = (Tracker::new(options), Checker::start(Models::of_this_system(), Pace::Replay));
    times.into_iter().map(move |time| {
        let (scene, time) = (scene(time), Duration::from_secs_f32(time));
        checker.deliver(&mut tracker, time).unwrap();
        assert_eq!(checker.fault(), None);
        let sighting = tracker.see(frame_of(&scene, width, height), time).unwrap();
        checker.ask(&mut tracker);
        (scene, sighting)
    })
}

impl Film {
    fn new(seconds: f32, scene: impl Fn(f32) -> Scene) -> Self {
        Self::with(Options::default(), (160, 120), at_rate(30.0, seconds), scene)
    }

    fn wave_only(seconds: f32, scene: impl Fn(f32) -> Scene) -> Self {
        Self::with(
            Options { start_gesture: StartGesture::Wave, ..Options::default() },
            (160, 120),
            at_rate(30.0, seconds),
            scene,
        )
    }

    fn with(options: Options, size: (usize, usize), times: Vec<f32>, scene: impl Fn(f32) -> Scene) -> Self {
        Self(sightings(options, size, times, scene).map(|(scene, sighting)| (scene, sighting.hands)).collect())
    }

    fn during(&self, seconds: Range<f32>) -> impl Iterator<Item = &(Scene, Vec<Hand>)> {
        let frames: Vec<_> = self.0.iter().filter(|(scene, _)| seconds.contains(&scene.seconds)).collect();
        assert!(!frames.is_empty());
        frames.into_iter()
    }

    /// Every frame has a pointer on the scene's last hand.
    #[track_caller]
    fn assert_held(&self, seconds: Range<f32>) {
        for (scene, hands) in self.during(seconds) {
            let truth = Vec2::from(scene.hands.last().unwrap().at);
            let pointers: Vec<_> = hands.iter().map(|hand| hand.position).collect();
            assert!(
                pointers.iter().any(|pointer| on_palm(*pointer, truth)),
                "at {} s: {pointers:?}, not {truth}",
                scene.seconds
            );
        }
    }

    #[track_caller]
    fn assert_none(&self, seconds: Range<f32>) {
        for (scene, hands) in self.during(seconds) {
            assert!(hands.is_empty(), "at {} s: {}", scene.seconds, hands[0].position);
        }
    }
}

fn on_palm(pointer: Vec2, truth: Vec2) -> bool {
    ((pointer - truth) * Vec2::new(1.0, 0.6)).length() < ON_THE_PALM
}

fn at_rate(rate: f32, seconds: f32) -> Vec<f32> {
    (0..(rate * seconds) as usize).map(|frame| frame as f32 / rate).collect()
}

fn play(time: f32) -> Scene {
    Scene::new(time, BROWN_SKIN).with_hand(playing(time))
}
