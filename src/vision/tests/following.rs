//! A hand that has been taken stays held.

use super::*;
use crate::vision::Light;

#[test]
fn every_skin_and_glove_is_held_across_the_face() {
    for (skin, hand) in SKINS_AND_GLOVES {
        let film = Film::new(7.0, |time| {
            let mut scene = Scene { skin, ..play(time) };
            scene.hands[0].colour = hand;
            scene
        });
        film.assert_held(WAVED_SECONDS..7.0);
    }
}

#[test]
fn a_hand_in_view_from_the_start_is_found() {
    Film::new(4.0, |time| Scene::new(time, LIGHT_SKIN).with_hand((HOME.0 + waving(time - 0.2), HOME.1)))
        .assert_held(1.6..4.0);
}

#[test]
fn a_slow_move_from_rest_is_followed_closely() {
    for home in [(0.2, 0.55), (0.42, 0.55)] {
        let film = Film::new(5.0, |time| {
            let (x, y) = raising(time, home);
            Scene::new(time, BROWN_SKIN).with_hand((x + 0.05 * ease((time - 2.5) / 2.0), y))
        });
        let offset = |(scene, hands): &(Scene, Vec<Hand>)| hands[0].position.x - scene.hands[0].at.0;
        let offsets: Vec<f32> = film.during(2.4..5.0).map(offset).collect();
        let worst = offsets.iter().map(|offset| (offset - offsets[0]).abs()).fold(0.0, f32::max);
        assert!(worst < 0.015, "from {home:?} it was out by {worst}");
    }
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
    for size in [(320, 180), (213, 161), (240, 320), (128, 96)] {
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
    let film = Film::with(Options { hands: 2, ..Options::default() }, (160, 120), at_rate(30.0, 6.5), scene);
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
fn poor_light_is_named() {
    let light = |frame| Tracker::new(Options::default()).see(frame, Duration::ZERO).unwrap().light;
    let exposed = |exposure| frame_of(&Scene { exposure, ..Scene::new(0.0, DARK_SKIN) }, 160, 120);
    let mut backlit = exposed(1.0);
    let luma = &mut std::sync::Arc::make_mut(&mut backlit).planes[0];
    *luma = luma.map(|level| if level > 120 { 250 } else { level / 3 });
    assert_eq!(
        [exposed(1.0), exposed(0.25), exposed(0.02), backlit].map(light),
        [Light::Good, Light::Dark, Light::Covered, Light::Backlit]
    );
}
