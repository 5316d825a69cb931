//! What lamps and cameras do to the whole picture.

use super::*;
use crate::vision::background::STANDS_OUT;

/// The sightings of the last two seconds of five.
fn settled(options: Options, scene: impl Fn(f32) -> Scene) -> Vec<Sighting> {
    sightings(options, (160, 120), at_rate(30.0, 5.0), scene).skip(90).map(|(_, sighting)| sighting).collect()
}

#[test]
fn a_flickering_lamp_is_named_and_its_bands_are_not_foreground() {
    let foreground = |sightings: &[Sighting]| -> usize {
        sightings.iter().map(|sighting| sighting.foreground.count(|value| value >= STANDS_OUT)).sum()
    };
    for options in [Options::default(), Options { hands: 0, head: false, motion: true, ..Options::default() }] {
        let [steady, flickering] = [0.0, 0.25].map(|flicker| settled(options, |time| Scene { flicker, ..play(time) }));
        assert!(flickering.iter().all(|sighting| sighting.flickers && !sighting.pans));
        assert!(foreground(&flickering) < foreground(&steady) * 3 / 2);
    }
    Film::new(6.0, |time| Scene { flicker: 0.25, ..play(time) }).assert_held(WAVED_SECONDS..6.0);
}

#[test]
fn a_camera_that_pans_is_named_though_it_is_slow() {
    let pans: [fn(f32) -> f32; 2] = [|time| 0.1 * (1.5 * time).sin(), |time| 0.015 * time];
    for pan in pans {
        let panning = |time| Scene { bump: pan(time), ..Scene::new(time, BROWN_SKIN) }.with_hand((0.8, 0.55));
        assert!(settled(Options::default(), panning).iter().all(|sighting| sighting.pans));
    }
}

#[test]
fn nothing_that_happens_before_a_still_camera_is_taken_for_either() {
    let scenes: [fn(f32) -> Scene; 5] = [
        play,
        |time| Scene { passer_by: Some(0.2 * time), ..play(time) },
        |time| Scene { lean: (0.15 * (2.0 * time).sin(), 0.0), ..play(time) },
        |time| Scene { lamp: f32::from(time > 3.0), exposure: 1.0 - 0.3 * (2.0 * time).sin().abs(), ..play(time) },
        |time| Scene { bump: 0.03 * f32::from(time > 3.0), ..play(time) },
    ];
    for (index, scene) in scenes.into_iter().enumerate() {
        assert!(
            settled(Options::default(), scene).iter().all(|sighting| !sighting.flickers && !sighting.pans),
            "{index}"
        );
    }
}

#[test]
fn the_networks_see_a_hand_under_a_coloured_lamp() {
    for tint in [[0.15, 0.25, 1.0], [1.0, 0.3, 0.2], [0.3, 1.0, 0.3]] {
        let film = Film::new(2.5, |time| Scene { tint, ..Scene::new(time, LIGHT_SKIN) }.with_hand(raising(time, HOME)));
        film.assert_held(1.4..2.5);
        assert!(film.during(1.4..2.5).all(|(_, hands)| hands[0].openness.is_some()), "{tint:?}");
    }
}
