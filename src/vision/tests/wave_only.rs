//! `--wave-only`.

use super::*;
use crate::vision::hand::Home;

#[test]
fn a_head_a_passer_by_and_a_hand_that_does_not_wave_take_nothing() {
    let film = Film::wave_only(8.0, |time| {
        let scene =
            Scene::new(time, LIGHT_SKIN).with_hand((0.2 + 0.1 * ease(time - 2.0), 1.4 - 0.8 * ease(time - 1.0)));
        Scene { passer_by: Some(time / 3.0 - 1.0), ..scene }
    });
    film.assert_none(0.0..8.0);
}

#[test]
fn a_hand_that_leaves_is_let_go_and_needs_no_wave_to_return_soon() {
    let away_until = |back: f32| {
        Film::wave_only(back + 2.0, |time| {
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
fn a_bystanders_hand_does_not_pass_for_the_one_that_has_just_left() {
    let film = Film::wave_only(6.0, |time| {
        let (x, y) = entering_and_waving(time, (0.25, 0.55));
        Scene::new(time, BROWN_SKIN)
            .with_hand((x, y + ease((time - 3.0) / 0.4)))
            .with_hand(raising(time - 3.5, (0.8, 0.5)))
    });
    film.assert_none(3.8..6.0);
}

#[test]
fn a_wave_wins_the_paddle_from_a_wrong_lock() {
    let film = Film::wave_only(7.0, |time| {
        let first = entering_and_waving(time, (0.2, 0.55));
        Scene::new(time, LIGHT_SKIN).with_hand(first).with_hand(entering_and_waving(time - 3.0, (0.75, 0.55)))
    });
    assert!(film.during(2.5..3.5).all(|(_, hands)| hands[0].position.x < 0.3));
    film.assert_held(3.0 + WAVED_SECONDS..7.0);
}

#[test]
fn the_outline_goes_round_the_palm_and_home_is_where_it_waved() {
    let film = Film::wave_only(3.0, |time| Scene::new(time, DARK_SKIN).with_hand(entering_and_waving(time, HOME)));
    let hand = &film.0.last().unwrap().1[0];
    let (least, most) =
        hand.outline.iter().fold((Vec2::ONE, Vec2::ZERO), |(least, most), point| (least.min(*point), most.max(*point)));
    assert!(least.cmplt(hand.position - 0.04).all() && most.cmpgt(hand.position + 0.04).all());
    assert!(matches!(hand.home, Home::Waved(home) if on_palm(home, HOME.into())), "{:?}", hand.home);
}

#[test]
fn without_the_networks_a_wave_in_front_of_the_face_is_taken() {
    for skin in [LIGHT_SKIN, BROWN_SKIN, DARK_SKIN] {
        let mut tracker = Tracker::new(Options::default());
        let see = |time: f32| {
            let scene = Scene::new(time, skin).with_hand(entering_and_waving(time - 1.0, (0.5, 0.48)));
            let hands = tracker.see(frame_of(&scene, 160, 120), Duration::from_secs_f32(time)).unwrap().hands;
            (scene, hands)
        };
        Film(at_rate(30.0, 4.0).into_iter().map(see).collect()).assert_held(1.0 + WAVED_SECONDS..4.0);
    }
}

#[test]
fn every_skin_and_glove_can_wave() {
    for (skin, colour) in SKINS_AND_GLOVES {
        let film = Film::wave_only(5.0, |time| {
            let mut scene = Scene::new(time, skin).with_hand(waving_and_playing(time));
            scene.hands[0].colour = colour;
            scene
        });
        film.assert_held(WAVED_SECONDS..5.0);
    }
}
