//! Whose a hand is, and whether it means to play.

use super::*;

const POSTER: (f32, f32) = (0.82, 0.35);

/// An open hand that is in the room from the start, and never moves.
fn with_poster(scene: Scene, size: f32) -> Scene {
    let mut scene = scene.with_hand(POSTER);
    scene.hands[0].size = size;
    scene
}

impl Film {
    #[track_caller]
    fn assert_playing(&self, count: usize, seconds: Range<f32>) {
        for (scene, hands) in self.during(seconds) {
            assert_eq!(hands.iter().filter(|hand| hand.is_playing).count(), count, "at {} s", scene.seconds);
        }
    }
}

#[test]
fn a_poster_never_plays_before_the_player_does_or_after() {
    for size in [0.7, 1.2] {
        let film = Film::new(7.0, |time| {
            let (x, y) = raising(time - 2.0, HOME);
            with_poster(Scene::new(time, BROWN_SKIN), size).with_hand((x, y + ease((time - 4.5) / 0.4)))
        });
        film.assert_playing(0, 0.0..2.4);
        film.assert_held(3.2..4.5);
        film.assert_playing(1, 3.2..4.5);
        film.assert_playing(0, 5.4..7.0);
    }
}

#[test]
fn the_nearer_hand_takes_the_paddle_from_a_bystander_and_keeps_it_through_a_pause() {
    let film = Film::with(Options::default(), (320, 240), at_rate(20.0, 7.0), |time| {
        let (x, y) = raising(time, POSTER);
        let mut scene = Scene::new(time, LIGHT_SKIN).with_hand((x + 0.5 * waving(time % 1.2), y));
        scene.hands[0].size = 0.45;
        let (x, y) = raising(time - 2.0, HOME);
        scene.with_hand((x + 0.04 * (3.0 * time).sin(), y + ease((time - 4.5) / 0.4)))
    });
    film.assert_held(3.4..4.5);
    film.assert_playing(0, 5.4..7.0);
}

#[test]
fn a_reflection_does_not_join_a_game_for_two_but_a_second_player_does() {
    let beside = |other: fn(f32) -> (f32, f32)| {
        Film::with(Options { hands: 2, ..Options::default() }, (320, 240), at_rate(20.0, 5.0), move |time| {
            let mut scene = Scene::new(time, BROWN_SKIN).with_hand(other(time));
            scene.hands[0].size = 0.72;
            scene.with_hand(swaying(time))
        })
    };
    fn swaying(time: f32) -> (f32, f32) {
        raising(time, (0.22 + 0.08 * (2.5 * time).sin(), 0.55))
    }
    let mirror = beside(|time| (0.95 - 0.72 * swaying(time).0, swaying(time).1));
    mirror.assert_held(1.3..5.0);
    mirror.assert_playing(1, 1.3..5.0);
    beside(|time| raising(time, (0.8 + 0.06 * (4.3 * time).cos(), 0.5))).assert_playing(2, 2.5..5.0);
}

#[test]
fn a_hand_at_the_chin_is_told_what_to_do_and_a_poster_is_not() {
    let overlooked = |scene: fn(f32) -> Scene| {
        let (_, last) = sightings(Options::default(), (160, 120), at_rate(30.0, 3.5), scene).last().unwrap();
        last.overlooked.map(|hand| hand.needs)
    };
    let at_chin = |time| {
        let mut scene = Scene::new(time, BROWN_SKIN).with_hand(raising(time, (0.5, 0.66)));
        scene.hands[0].open = 0.0;
        scene
    };
    assert_eq!(overlooked(at_chin), Some(StartGesture::Raise));
    assert_eq!(overlooked(|time| with_poster(Scene::new(time, BROWN_SKIN), 1.0)), None);
}

#[test]
fn a_raised_forearm_with_no_hand_steers() {
    let film = Film::new(5.0, |time| {
        let mut scene = Scene::new(time, BROWN_SKIN).with_hand(raising(time, (0.76 + 0.06 * (2.0 * time).sin(), 0.45)));
        scene.hands[0].is_forearm_only = true;
        scene
    });
    film.assert_held(2.0..5.0);
    film.assert_playing(1, 2.0..5.0);
}

#[test]
fn the_outputs_can_be_combined() {
    let all = Options { bodies: true, motion: true, ..Options::default() };
    let (_, last) = sightings(all, (160, 120), at_rate(30.0, 2.8), play).last().unwrap();
    assert!(last.playing().count() == 1 && last.face().is_some() && !last.motion.is_empty());
    let head_alone = Options { hands: 0, ..Options::default() };
    let (_, last) = sightings(head_alone, (160, 120), at_rate(30.0, 1.5), play).last().unwrap();
    assert!(last.hands.is_empty() && last.face().is_some() && last.motion.is_empty());
}
