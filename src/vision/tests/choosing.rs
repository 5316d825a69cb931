//! By default a raised hand is taken at once, and nothing else is.

use super::*;

/// A raised hand must be held this long after it has stopped rising.
const TAKEN_BY: f32 = RAISED_SECONDS + 0.3;
const BESIDE_FACE: (f32, f32) = (0.25, 0.5);

/// Leans far to each side and back, about every three seconds.
fn leaning(time: f32) -> (f32, f32) {
    (0.2 * (time * 2.0).sin(), 0.04 * (time * 3.1).sin())
}

#[test]
fn a_hand_of_any_skin_or_glove_is_taken_as_it_is_raised() {
    for (skin, colour) in SKINS_AND_GLOVES {
        for home in [BESIDE_FACE, (0.75, 0.6), (0.55, 0.55)] {
            let film = Film::new(2.5, |time| {
                let mut scene = Scene::new(time, skin).with_hand(raising(time, home));
                scene.hands[0].colour = colour;
                scene
            });
            film.assert_held(TAKEN_BY..2.5);
        }
    }
}

#[test]
fn a_raised_fist_is_taken() {
    let film = Film::new(2.5, |time| {
        let mut scene = Scene::new(time, BROWN_SKIN).with_hand(raising(time, BESIDE_FACE));
        scene.hands[0].open = 0.0;
        scene
    });
    film.assert_held(TAKEN_BY..2.5);
}

#[test]
fn dim_light_and_15_frames_a_second_work() {
    let scene = |time| Scene { exposure: 0.35, ..Scene::new(time, BROWN_SKIN).with_hand(raising(time, BESIDE_FACE)) };
    Film::with(Options::default(), (160, 120), at_rate(15.0, 3.0), scene).assert_held(TAKEN_BY..3.0);
}

#[test]
fn a_hand_is_taken_with_no_face_in_view() {
    let film = Film::new(3.0, |time| Scene {
        lean: (0.0, -0.7),
        ..Scene::new(time, LIGHT_SKIN).with_hand(raising(time, HOME))
    });
    film.assert_held(TAKEN_BY + 0.2..3.0);
}

#[test]
fn a_head_that_leans_or_shakes_and_a_passer_by_take_nothing() {
    for skin in [LIGHT_SKIN, BROWN_SKIN, DARK_SKIN] {
        Film::new(6.0, |time| Scene { lean: leaning(time), ..Scene::new(time, skin) }).assert_none(0.0..6.0);
        let shaking = |time: f32| Scene { lean: (waving(time - 1.0), 0.0), ..Scene::new(time, skin) };
        Film::new(3.0, shaking).assert_none(0.0..3.0);
        Film::new(5.0, |time| Scene { passer_by: Some(time / 3.0 - 0.3), ..Scene::new(time, skin) })
            .assert_none(0.0..5.0);
    }
}

#[test]
fn a_hand_lowered_over_the_face_leaves_no_pointer_and_is_taken_again_as_quickly() {
    for down_seconds in [1.5, 15.0] {
        let again = 3.0 + down_seconds;
        let film = Film::new(again + 2.0, |time| {
            let (x, y) = raising(if time < again { time } else { time - again }, (0.5, 0.45));
            let lowered = if time < again { ease((time - 2.5) / 0.5) } else { 0.0 };
            Scene::new(time, BROWN_SKIN).with_hand((x, y + lowered))
        });
        film.assert_held(TAKEN_BY..2.5);
        film.assert_none(3.3..again + 0.4);
        film.assert_held(again + TAKEN_BY..again + 2.0);
    }
}

#[test]
fn a_resting_hand_keeps_the_paddle_through_a_lean_a_passer_by_and_a_bystanders_wave() {
    let upsets: [fn(Scene, f32) -> Scene; 4] = [
        |scene, time| Scene { lean: leaning(time), ..scene },
        |scene, time| Scene { passer_by: Some(time / 3.0 - 0.2), ..scene },
        |scene, time| with_bystander(scene, time, 0.6),
        |scene, time| with_bystander(scene, time, 1.0),
    ];
    for upset in upsets {
        let film = Film::new(8.0, |time| {
            let scene = upset(Scene::new(time, LIGHT_SKIN), (time - 4.0).max(0.0));
            scene.with_hand(raising(time, BESIDE_FACE))
        });
        film.assert_held(TAKEN_BY..8.0);
    }
}

/// Someone else raises a hand of this size across the room, and waves on and on.
fn with_bystander(scene: Scene, time: f32, size: f32) -> Scene {
    let (x, y) = raising(time, (0.8, 0.4));
    let mut scene = scene.with_hand((x + waving(time % 1.2), y));
    scene.hands[0].size = size;
    scene
}

#[test]
fn an_open_hand_that_was_up_from_the_start_and_only_trembles_is_taken() {
    for skin in [LIGHT_SKIN, BROWN_SKIN, DARK_SKIN] {
        // The player sits to one side, so that the hand is before plain wall.
        let tremor = |time: f32| (0.66 + 0.004 * (time * 4.0).sin(), 0.55 + 0.004 * (time * 3.0).sin());
        Film::new(4.0, |time| Scene { lean: (-0.15, 0.0), ..Scene::new(time, skin).with_hand(tremor(time)) })
            .assert_held(2.5..4.0);
    }
}

#[test]
fn a_hand_near_the_lens_that_sweeps_before_the_chest_is_no_passer_by() {
    let film = Film::new(3.0, |time| {
        let scene = Scene { lean: (0.03 * (time * 3.0).sin(), 0.0), ..Scene::new(time, LIGHT_SKIN) };
        let mut scene = scene.with_hand((0.4 - 0.2 * (time * 1.5).cos(), 0.62));
        (scene.hands[0].size, scene.hands[0].open) = (1.8, 0.0);
        scene
    });
    film.assert_held(2.0..3.0);
}

#[test]
fn the_other_hand_takes_over_as_the_first_is_lowered() {
    let film = Film::new(5.0, |time| {
        let (x, y) = raising(time, BESIDE_FACE);
        let first = (x, y + ease((time - 2.5) / 0.5));
        Scene::new(time, BROWN_SKIN).with_hand(first).with_hand(raising(time - 2.3, (0.75, 0.55)))
    });
    film.assert_held(2.3 + TAKEN_BY..5.0);
}

#[test]
fn a_raised_hand_takes_the_place_of_a_fist_under_the_chin_and_never_loses_it_to_one() {
    for raised_at in [0.0, 2.0] {
        let film = Film::new(6.0, |time| {
            let mut scene = Scene::new(time, BROWN_SKIN).with_hand(raising(time - 1.0, (0.5, 0.66)));
            scene.hands[0].open = 0.0;
            scene.with_hand(raising(time - raised_at, (0.2, 0.5)))
        });
        film.assert_held(raised_at + TAKEN_BY..6.0);
    }
}

#[test]
fn a_fist_under_the_chin_does_not_inherit_the_paddle_from_a_hand_that_is_lowered() {
    let film = Film::new(5.0, |time| {
        let mut scene = Scene::new(time, BROWN_SKIN).with_hand((0.5, 0.66));
        scene.hands[0].open = 0.0;
        let (x, y) = raising(time, (0.28, 0.6));
        scene.with_hand((x, y + ease((time - 2.5) / 0.4)))
    });
    film.assert_held(TAKEN_BY..2.5);
    assert!(film.during(3.4..5.0).all(|(_, hands)| hands.iter().all(|hand| !hand.is_playing)));
}

#[test]
fn a_mitten_that_the_networks_cannot_see_is_taken_by_its_rise() {
    let film = Film::new(4.0, |time| {
        let mut scene = Scene::new(time, LIGHT_SKIN).with_hand(raising(time - 1.0, (0.75, 0.5)));
        (scene.hands[0].colour, scene.hands[0].open) = ([8.0; 3], 0.0);
        scene
    });
    film.assert_held(1.2 + TAKEN_BY..4.0);
    assert!(film.during(1.2 + TAKEN_BY..4.0).all(|(_, hands)| hands[0].is_playing));
}

#[test]
fn a_hand_across_the_room_is_taken_and_followed() {
    let film = Film::with(Options::default(), (640, 480), at_rate(20.0, 3.5), |time| {
        let (x, y) = raising(time, (0.6, 0.5));
        let mut scene =
            Scene { lean: (2.0, 0.0), ..Scene::new(time, BROWN_SKIN) }.with_hand((x + 0.1 * ease(time - 2.0), y));
        scene.hands[0].size = 0.3;
        scene
    });
    let offsets: Vec<f32> =
        film.during(1.8..3.5).map(|(scene, hands)| hands[0].position.x - scene.hands[0].at.0).collect();
    assert!(offsets.iter().all(|offset| offset.abs() < 0.008), "{offsets:?}");
}

#[test]
fn one_arm_is_not_taken_for_two_hands() {
    let film = Film::with(Options { hands: 2, ..Options::default() }, (160, 120), at_rate(30.0, 6.0), |time| {
        Scene::new(time, BROWN_SKIN).with_hand((playing(time).0, playing(time).1 - 0.2))
    });
    assert!(film.during(TAKEN_BY..6.0).all(|(_, hands)| hands.len() == 1));
}

#[test]
fn a_wave_works_for_a_gloved_fist_that_was_up_from_the_start() {
    let film = Film::new(4.0, |time| {
        let mut scene = Scene::new(time, LIGHT_SKIN).with_hand((0.75 + waving(time - 1.0), 0.6));
        (scene.hands[0].colour, scene.hands[0].open) = (GREY_GLOVE, 0.0);
        scene
    });
    film.assert_held(2.4..4.0);
}
