//! A fist and an open hand.

use super::*;
use crate::vision::Grip;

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
            let pointers: Vec<_> = film.during(1.9..5.0).map(|(_, hands)| hands[0].position).collect();
            let furthest = pointers.iter().map(|pointer| (*pointer - pointers[0]).abs()).fold(Vec2::ZERO, Vec2::max);
            // Under a pixel sideways, which is what steers, and under two up or down.
            assert!(furthest.x < 0.005 && furthest.y < 0.015, "{skin:?} at {home:?} moved {furthest}");
        }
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

#[test]
fn an_open_hand_stays_open_as_it_sweeps_across_the_face() {
    let film = Film::new(6.0, play);
    assert!(film.during(1.5..6.0).all(|(_, hands)| hands[0].grip == Grip::Open));
}
