use std::ops::Range;
use std::time::Duration;

use glam::Vec2;

use super::{Hand, Light, Options, Tracker};
use crate::testing::picture_of;
use crate::testing::scene::*;

/// Of the picture's width: about a palm's radius.
const ON_THE_PALM: f32 = 0.06;
const HOME: (f32, f32) = (0.3, 0.55);

/// Each frame's scene, with the hands that were held in it.
struct Film(Vec<(Scene, Vec<Hand>)>);

impl Film {
    fn new(seconds: f32, scene: impl Fn(f32) -> Scene) -> Self {
        Self::with(Options::default(), (160, 120), at_rate(30.0, seconds), scene)
    }

    fn with(options: Options, (width, height): (usize, usize), times: Vec<f32>, scene: impl Fn(f32) -> Scene) -> Self {
        let mut tracker = Tracker::new(options);
        let frame = |time| {
            let scene = scene(time);
            let sighting = tracker.see(picture_of(&scene, width, height), Duration::from_secs_f32(time)).unwrap();
            (scene, sighting.hands)
        };
        Self(times.into_iter().map(frame).collect())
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
        self.during(seconds)
            .for_each(|(scene, hands)| assert!(hands.is_empty(), "at {} s: {}", scene.seconds, hands[0].position));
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

#[test]
fn every_skin_and_glove_is_held_across_the_face() {
    for (skin, hand) in [
        (LIGHT_SKIN, LIGHT_SKIN),
        (BROWN_SKIN, BROWN_SKIN),
        (DARK_SKIN, DARK_SKIN),
        (LIGHT_SKIN, BLUE_GLOVE),
        (DARK_SKIN, GREY_GLOVE),
    ] {
        let film = Film::new(7.0, |time| {
            let mut scene = Scene { skin, ..play(time) };
            scene.hands[0].colour = hand;
            scene
        });
        film.assert_held(WAVED_SECONDS..7.0);
    }
}

#[test]
fn a_head_a_passer_by_and_a_hand_that_does_not_wave_take_nothing() {
    let film = Film::new(8.0, |time| {
        let scene =
            Scene::new(time, LIGHT_SKIN).with_hand((0.2 + 0.1 * ease(time - 2.0), 1.4 - 0.8 * ease(time - 1.0)));
        Scene { passer_by: Some(time / 3.0 - 1.0), ..scene }
    });
    film.assert_none(0.0..8.0);
}

#[test]
fn with_no_wave_a_moving_hand_is_taken_and_not_the_head() {
    let scene = |time: f32| {
        Scene::new(time, BROWN_SKIN).with_hand((0.3 + 0.1 * (time * 1.5).sin(), 1.4 - 0.85 * ease(time * 2.0 - 2.0)))
    };
    Film::with(Options { hands: 1, wave: false }, (160, 120), at_rate(30.0, 6.0), scene).assert_held(2.2..6.0);
}

#[test]
fn a_hand_in_view_from_the_start_is_found() {
    Film::new(4.0, |time| Scene::new(time, LIGHT_SKIN).with_hand((HOME.0 + waving(time - 0.2), HOME.1)))
        .assert_held(1.6..4.0);
}

#[test]
fn a_hand_rests_for_a_minute_without_drift() {
    let scene = |time: f32| {
        Scene::new(time, BROWN_SKIN).with_hand(entering_and_waving(time, (0.38 + 0.3 * ease(time - 63.0), 0.55)))
    };
    let film = Film::with(Options::default(), (160, 120), at_rate(15.0, 65.0), scene);
    film.assert_held(WAVED_SECONDS..65.0);
    let rest: Vec<_> = film.during(3.0..63.0).map(|(_, hands)| hands[0].position).collect();
    assert!(rest.iter().all(|position| position.distance(rest[0]) < 0.004));
}

#[test]
fn a_hand_that_leaves_is_let_go_and_needs_no_wave_to_return_soon() {
    let away_until = |back: f32| {
        Film::new(back + 2.0, |time| {
            let lowered = ease((time - 3.5) / 0.4) - ease((time - back) / 0.4);
            Scene::new(time, BROWN_SKIN).with_hand(entering_and_waving(time, (0.42, 0.55 + lowered)))
        })
    };
    let soon = away_until(6.0);
    soon.assert_none(4.2..6.0);
    soon.assert_held(6.8..8.0);
    away_until(9.0).assert_none(4.2..11.0);
}

#[test]
fn a_wave_wins_the_paddle_from_a_wrong_lock() {
    let film = Film::new(7.0, |time| {
        let first = entering_and_waving(time, (0.2, 0.55));
        Scene::new(time, LIGHT_SKIN).with_hand(first).with_hand(entering_and_waving(time - 3.0, (0.75, 0.55)))
    });
    assert!(film.during(2.5..3.5).all(|(_, hands)| hands[0].position.x < 0.3));
    film.assert_held(3.0 + WAVED_SECONDS..7.0);
}

#[test]
fn it_holds_through_a_fist_a_turn_and_someone_walking_behind() {
    let film = Film::new(10.0, |time| {
        let mut scene = Scene { passer_by: Some((time - 5.0) / 3.0), ..play(time) };
        scene.hands[0].open = 1.0 - ease((time - 3.0) * 3.0) + ease((time - 6.0) * 3.0);
        scene.hands[0].facing = 1.0 - 0.4 * ease((time - 7.0) * 2.0);
        scene
    });
    film.assert_held(WAVED_SECONDS..10.0);
}

#[test]
fn it_recovers_from_a_lamp_an_exposure_jump_and_a_bump() {
    let upsets: [fn(Scene) -> Scene; 4] = [
        |scene| Scene { lamp: 0.7, ..scene },
        |scene| Scene { exposure: 1.4, ..scene },
        |scene| Scene { exposure: 0.5, ..scene },
        |scene| Scene { bump: 0.06, ..scene },
    ];
    for upset in upsets {
        for when in [3.0, 3.8] {
            Film::new(7.0, |time| if time < when { play(time) } else { upset(play(time)) })
                .assert_held(when + 2.0..7.0);
        }
    }
}

#[test]
fn it_behaves_alike_at_any_rate() {
    let uneven =
        at_rate(24.0, 6.0).into_iter().enumerate().map(|(frame, time)| time + 0.012 * (frame % 3) as f32).collect();
    for times in [at_rate(10.0, 6.0), at_rate(15.0, 6.0), at_rate(60.0, 6.0), uneven] {
        Film::with(Options::default(), (160, 120), times, play).assert_held(WAVED_SECONDS..6.0);
    }
    let each_frame_thrice = |time: f32| play((time * 10.0 + 0.01).floor() / 10.0);
    Film::new(6.0, each_frame_thrice).assert_held(WAVED_SECONDS..6.0);
}

#[test]
fn it_behaves_alike_at_any_size_and_shape() {
    for size in [(320, 180), (213, 161), (240, 320), (96, 72)] {
        Film::with(Options::default(), size, at_rate(20.0, 4.5), play).assert_held(WAVED_SECONDS..4.5);
    }
    for size in [(1, 1), (4096, 2), (3, 900)] {
        Film::with(Options::default(), size, at_rate(10.0, 0.5), play).assert_none(0.0..1.0);
    }
}

#[test]
fn two_hands_keep_their_numbers_when_they_pass_close() {
    let scene = |time: f32| {
        let closed = 0.19 * (ease(time - 3.0) - ease(time - 4.5));
        let [left, right] = [(0.25 + closed, 0.55), (0.75 - closed, 0.6)].map(|home| entering_and_waving(time, home));
        Scene::new(time, BROWN_SKIN).with_hand(left).with_hand(right)
    };
    let film = Film::with(Options { hands: 2, wave: true }, (160, 120), at_rate(30.0, 6.5), scene);
    let numbers = |(scene, hands): &(Scene, Vec<Hand>)| {
        [0, 1].map(|side| {
            hands.iter().find(|hand| on_palm(hand.position, scene.hands[side].at.into())).map(|hand| hand.number)
        })
    };
    let seen: Vec<_> = film.during(WAVED_SECONDS..6.5).map(numbers).collect();
    assert!(
        matches!(seen[0], [Some(0), Some(1)] | [Some(1), Some(0)]) && seen.iter().all(|pair| *pair == seen[0]),
        "{seen:?}"
    );
}

#[test]
fn the_outline_goes_round_the_palm_and_home_is_where_it_waved() {
    let film = Film::new(3.0, |time| Scene::new(time, DARK_SKIN).with_hand(entering_and_waving(time, HOME)));
    let hand = &film.0.last().unwrap().1[0];
    let (least, most) =
        hand.outline.iter().fold((Vec2::ONE, Vec2::ZERO), |(least, most), point| (least.min(*point), most.max(*point)));
    assert!(least.cmplt(hand.position - 0.04).all() && most.cmpgt(hand.position + 0.04).all());
    assert!(on_palm(hand.home, HOME.into()), "{}", hand.home);
}

#[test]
fn poor_light_is_named() {
    let light = |picture| Tracker::new(Options::default()).see(picture, Duration::ZERO).unwrap().light;
    let exposed = |exposure| picture_of(&Scene { exposure, ..Scene::new(0.0, DARK_SKIN) }, 160, 120);
    let mut backlit = exposed(1.0);
    backlit.planes[0] = backlit.planes[0].map(|level| if level > 120 { 250 } else { level / 3 });
    assert_eq!(
        [exposed(1.0), exposed(0.25), exposed(0.02), backlit].map(light),
        [Light::Good, Light::Dark, Light::Covered, Light::Backlit]
    );
}
