//! A fist and an open hand.

use super::*;
use crate::vision::Grip;

/// Under a pixel sideways, which is what steers, and under two up or down.
const STILL: Vec2 = Vec2::new(0.005, 0.015);

impl Film {
    fn furthest_move(&self, seconds: Range<f32>) -> Vec2 {
        let pointers: Vec<_> = self.during(seconds).map(|(_, hands)| hands[0].position).collect();
        pointers.iter().map(|pointer| (*pointer - pointers[0]).abs()).fold(Vec2::ZERO, Vec2::max)
    }
}

/// Raises a hand to `home`, closes it at 2 seconds and opens it at 3.5.
fn closing_at(home: (f32, f32), skin: Rgb) -> Film {
    Film::new(5.0, |time| {
        let mut scene = Scene::new(time, skin).with_hand(raising(time, home));
        scene.hands[0].open = 1.0 - ease((time - 2.0) / 0.2) + ease((time - 3.5) / 0.2);
        scene
    })
}

#[test]
fn a_fist_is_told_from_an_open_hand_and_closing_does_not_move_the_pointer() {
    for skin in [LIGHT_SKIN, BROWN_SKIN, DARK_SKIN] {
        for home in [(0.25, 0.5), (0.75, 0.6), (0.5, 0.75)] {
            let film = closing_at(home, skin);
            for (seconds, grip) in [(1.5..2.0, Grip::Open), (2.35..3.5, Grip::Fist), (3.85..5.0, Grip::Open)] {
                for (scene, hands) in film.during(seconds) {
                    assert_eq!(hands[0].grip, grip, "{skin:?} at {home:?}, {} s", scene.seconds);
                }
            }
            let furthest = film.furthest_move(1.9..5.0);
            assert!(furthest.cmplt(STILL).all(), "{skin:?} at {home:?} moved {furthest}");
        }
    }
}

#[test]
fn closing_a_hand_that_has_just_stopped_does_not_move_the_pointer() {
    for (skin, stroke) in [(LIGHT_SKIN, (0.15, 0.0)), (BROWN_SKIN, (-0.1, 0.1)), (DARK_SKIN, (0.0, -0.12))] {
        for rest_seconds in [0.0, 0.1, 0.2] {
            let film = Film::new(3.5, |time| {
                let (x, y) = raising(time, (0.75, 0.6));
                let moved = ease((time - 1.5) / 0.5);
                let mut scene = Scene::new(time, skin).with_hand((x + stroke.0 * moved, y + stroke.1 * moved));
                scene.hands[0].open = 1.0 - ease((time - 2.0 - rest_seconds) / 0.2);
                scene
            });
            let furthest = film.furthest_move(2.0..3.5);
            assert!(furthest.cmplt(STILL).all(), "{stroke:?} and {rest_seconds} s: moved {furthest}");
        }
    }
}

#[test]
fn a_hand_that_never_opens_or_never_closes_keeps_its_grip_as_it_sweeps() {
    for (open, grip) in [(0.0, Grip::Fist), (1.0, Grip::Open)] {
        let film = Film::new(6.0, |time| {
            let (x, y) = raising(time, (0.75, 0.55));
            let across = 0.25 * (1.0 - (2.0 * (time - 1.5).max(0.0)).cos());
            let mut scene = Scene::new(time, BROWN_SKIN).with_hand((x - across, y));
            scene.hands[0].open = open;
            scene
        });
        assert!(film.during(1.5..6.0).all(|(_, hands)| hands[0].grip == grip));
    }
}

#[test]
fn the_outline_loses_and_regains_its_fingers_while_the_hand_rests() {
    let film = closing_at((0.25, 0.5), BROWN_SKIN);
    let top_at = |time: f32| {
        let (_, hands) = film.during(time..5.0).next().unwrap();
        hands[0].outline.iter().map(|point| point.y).fold(1.0, f32::min)
    };
    let [open, closed, reopened] = [1.9, 3.2, 4.7].map(top_at);
    assert!(closed > open.max(reopened) + 0.04, "{open}, {closed}, {reopened}");
}
