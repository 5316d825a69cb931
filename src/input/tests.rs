use std::time::Duration;

use glam::{Vec2, vec2};

use super::*;
use crate::game::{Controls, Difficulty, Steer};
use crate::key::Key;
use crate::modes::{Mode, Setup};
use crate::vision::{Grip, Hand, Home};

const FRAME: Duration = Duration::from_micros(16_667);

fn hand(x: f32, home: Vec2, palm: f32) -> Hand {
    Hand {
        number: 0,
        position: vec2(x, home.y),
        size: vec2(palm, palm * 4.0 / 3.0),
        grip: Grip::Open,
        openness: Some(1.8),
        is_playing: true,
        home: Home::Waved(home),
        outline: Vec::new(),
    }
}

struct Bench(Input, Steering);

impl Bench {
    fn new() -> Self {
        Self(Input::default(), Steering::new(Setup::new(Mode::CLASSIC, Difficulty::Normal, 0).scheme()))
    }

    /// Frames with the hand at `x`, or with none.
    fn run(&mut self, frames: u32, x: Option<f32>) -> (Controller, Controls<'static>) {
        let mut controls = Controls::default();
        for _ in 0..frames {
            let Self(input, steering) = self;
            input.hands.see(x.map(|x| hand(x, Vec2::splat(0.5), 0.1)).as_slice(), input.now);
            input.hands.advance(input.now, FRAME);
            controls = Controls { contours: &[], figures: None, ..steering.update(input) };
            input.now += FRAME;
            input.keyboard.next_frame(input.now);
        }
        (self.1.controllers().next().unwrap(), controls)
    }

    fn tap(&mut self, key: Key) {
        self.0.keyboard.press(key, self.0.now);
        self.0.keyboard.release(key, self.0.now);
    }
}

#[test]
fn a_tap_between_frames_takes_over_and_the_hand_must_earn_the_paddle_back() {
    let mut bench = Bench::new();
    assert_eq!(bench.run(5, Some(0.5)).0, Controller::Hand);
    bench.tap(Key::Left);
    let (controller, controls) = bench.run(2, Some(0.5));
    assert_eq!((controller, controls.aims[0].x), (Controller::Keys, Steer::Back));
    assert_eq!(bench.run(50, Some(0.7)).0, Controller::Keys, "too soon");
    assert_eq!(bench.run(100, Some(0.7)).0, Controller::Keys, "not moving");
    assert_eq!(bench.run(20, Some(0.68)).0, Controller::Keys, "not far enough");
    assert_eq!(bench.run(20, Some(0.64)).0, Controller::Hand);
}

/// The mouse moves by `step` while a hand steers, and then rests.
fn after_the_mouse(step: f32) -> Bench {
    let mut bench = Bench::new();
    bench.run(5, Some(0.5));
    (bench.0.mouse.at.x, bench.0.mouse.moved) = (step, true);
    assert_eq!(bench.run(1, Some(0.5)).0, Controller::Mouse);
    bench.0.mouse.moved = false;
    bench
}

fn sweep(bench: &mut Bench) -> Controller {
    [0.4, 0.6, 0.4, 0.6].map(|x| bench.run(50, Some(x)).0)[3]
}

#[test]
fn a_hand_takes_over_from_the_mouse_only_when_it_is_raised_afresh() {
    let mut bench = after_the_mouse(200.0);
    assert_eq!(sweep(&mut bench), Controller::Mouse);
    bench.run(10, None);
    assert_eq!(sweep(&mut bench), Controller::Mouse, "it was only lost for a moment");
    bench.run(60, None);
    assert_eq!(bench.run(100, Some(0.5)).0, Controller::Mouse, "it is only held up");
    assert_eq!(sweep(&mut bench), Controller::Hand);
}

#[test]
fn a_hand_that_comes_up_just_after_the_mouse_has_stopped_is_raised_afresh() {
    let mut bench = Bench::new();
    (bench.0.mouse.at.x, bench.0.mouse.moved) = (200.0, true);
    assert_eq!(bench.run(1, None).0, Controller::Mouse);
    bench.0.mouse.moved = false;
    assert_eq!(sweep(&mut bench), Controller::Hand);
}

#[test]
fn a_mouse_that_is_knocked_does_not_lock_the_hand_out() {
    assert_eq!(sweep(&mut after_the_mouse(12.0)), Controller::Hand);
}

#[test]
fn a_lost_hand_is_reported_until_a_key_takes_over() {
    let mut bench = Bench::new();
    bench.run(5, Some(0.5));
    bench.run(1, None);
    assert_eq!(bench.1.lost(), Some(Controller::Hand));
    bench.tap(Key::Right);
    assert_eq!((bench.run(1, None).1.aims[0].x, bench.1.lost()), (Steer::Forward, None));
}

#[test]
fn a_silent_camera_loses_its_hand() {
    let mut bench = Bench::new();
    bench.run(5, Some(0.5));
    bench.0.hands.advance(bench.0.now + Duration::from_millis(300), FRAME);
    assert_eq!(bench.0.hands.all().count(), 0);
}

#[test]
fn the_reach_is_mirrored_scales_with_the_hand_and_stays_in_the_picture() {
    let reach = |home: Vec2, palm, sensitivity| {
        let mut hands = Hands::default();
        hands.sizings = [Sizing { sensitivity, ..Sizing::USUAL }; 2];
        hands.see(&[hand(home.x, home, palm)], FRAME);
        hands.all().next().unwrap().reach
    };
    let usual = reach(vec2(0.4, 0.5), 0.08, 1.0);
    assert!((usual.centre().x - 0.6).abs() < 1e-5);
    assert!(
        reach(vec2(0.4, 0.5), 0.12, 1.0).size().x > usual.size().x
            && reach(vec2(0.4, 0.5), 0.08, 1.5).size().x < usual.size().x
    );
    for (home, palm) in [(Vec2::ZERO, 0.1), (Vec2::ONE, 0.05), (vec2(0.9, 0.1), 0.33)] {
        let reach = reach(home, palm, 0.6);
        assert!(reach.min.min_element() >= palm / 2.0 && reach.max.max_element() <= 1.0 - palm / 2.0, "{reach:?}");
    }
}

/// Shows a raised hand at each of `places` in turn, and returns its reach after the last.
fn reach_after(hands: &mut Hands, places: impl IntoIterator<Item = Vec2>) -> crate::rect::Rect {
    let mut home = None;
    for (frame, position) in places.into_iter().enumerate() {
        let home = *home.get_or_insert(Home::Taken(position));
        hands.see(&[Hand { position, home, ..hand(0.0, position, 0.08) }], 2 * FRAME * frame as u32);
    }
    hands.all().next().unwrap().reach
}

#[test]
fn a_hand_taken_at_one_end_of_its_sweep_still_gets_both_walls() {
    let resting = std::iter::repeat_n(vec2(0.3, 0.5), 60);
    let sweeping = (0..90).map(|frame| vec2(0.5 - 0.2 * (frame as f32 / 10.0).cos(), 0.5));
    let reach = reach_after(&mut Hands::default(), resting.chain(sweeping));
    assert!(reach.min.x > 0.29 && reach.max.x < 0.71, "{reach:?}");
}

#[test]
fn a_hand_raised_again_finds_the_walls_where_they_were_unless_it_comes_up_elsewhere() {
    let raised_at = |x: f32| (0..90).map(move |frame| vec2(x, (0.9 - 0.03 * frame as f32).max(0.5)));
    let mut hands = Hands::default();
    let first = reach_after(&mut hands, raised_at(0.3));
    assert!(first.centre().distance(vec2(0.7, 0.5)) < 0.01, "{first:?}");
    assert!(reach_after(&mut hands, raised_at(0.38)).centre().distance(first.centre()) < 0.001);
    assert!((reach_after(&mut hands, raised_at(0.7)).centre().x - 0.3).abs() < 0.01);
}

#[test]
fn a_camera_at_15_gives_even_steps_at_60_and_little_delay() {
    let truth = |now: Duration| 0.3 + 0.2 * now.as_secs_f32();
    let mut hands = Hands::default();
    let shown = (0..120).map(|frame| {
        let now = FRAME * frame;
        if frame % 4 == 0 {
            hands.see(&[hand(truth(now), Vec2::splat(0.5), 0.1)], now);
        }
        hands.advance(now, FRAME);
        (now, 1.0 - hands.all().next().unwrap().in_picture.x)
    });
    let shown: Vec<_> = shown.collect();
    let even_step = truth(FRAME) - truth(Duration::ZERO);
    for pair in shown[90..].windows(2) {
        assert!(((pair[1].1 - pair[0].1) / even_step - 1.0).abs() < 0.35);
        assert!(pair[1].1 > truth(pair[1].0 - Duration::from_millis(20)));
    }
}

#[test]
fn a_dwell_presses_once_and_only_after_the_hand_has_moved() {
    let mut dwell = Dwell::default();
    let mut presses = |x, frames| (0..frames).filter_map(|_| dwell.update(Some(vec2(x, 0.0)), Some(3), 0.1)).count();
    assert_eq!([presses(0.0, 50), presses(100.0, 8), presses(110.0, 50), presses(200.0, 12)], [0, 0, 1, 1]);
}

/// Shows `seen` for three seconds from `now`.
fn hold(hands: &mut Hands, seen: &[Hand], now: &mut Duration) {
    for _ in 0..90 {
        *now += 2 * FRAME;
        hands.see(seen, *now);
        hands.advance(*now, 2 * FRAME);
    }
}

#[test]
fn two_raised_hands_rest_on_their_own_sides_and_reach_the_far_wall_without_touching() {
    for (apart, palm) in [(0.25, 0.07), (0.2, 0.07), (0.2, 0.1), (0.3, 0.04)] {
        let raised = |(number, x)| Hand { number, home: Home::Taken(vec2(x, 0.5)), ..hand(x, Vec2::splat(0.5), palm) };
        let mut hands = Hands::default();
        hold(&mut hands, &[(0, 0.5 - apart), (1, 0.5 + apart)].map(raised), &mut Duration::default());
        let [left, right] = hands.sided(2).map(Option::unwrap);
        assert!((left.at.x - 0.3).abs() < 0.02 && (right.at.x - 0.7).abs() < 0.02, "{} {}", left.at, right.at);
        assert!(right.reach.min.x - left.reach.max.x > 0.99 * palm);
    }
}

#[test]
fn the_reach_follows_a_hand_that_goes_further_off_or_comes_nearer_and_the_pointer_stays() {
    for settling in [Settling::Allowed, Settling::Held] {
        let (mut hands, mut now) = (Hands::default(), Duration::ZERO);
        hands.settling = settling;
        for (palm, fitted) in [(0.1, 0.1), (0.11, 0.1), (0.05, 0.05), (0.12, 0.12)] {
            hold(&mut hands, &[hand(0.45, Vec2::splat(0.5), palm)], &mut now);
            let pointer = hands.all().next().unwrap();
            assert!((pointer.reach.size().x / (4.0 * fitted) - 1.0).abs() < 0.07, "{:?} for {palm}", pointer.reach);
            assert!((pointer.at.x - 0.625).abs() < 0.01, "{}", pointer.at);
        }
    }
}

#[test]
fn a_hand_that_is_not_held_up_to_play_steers_nothing() {
    let mut hands = Hands::default();
    hands.see(&[Hand { is_playing: false, ..hand(0.5, Vec2::splat(0.5), 0.1) }], FRAME);
    assert_eq!(hands.all().count(), 0);
}

/// The widest gap between a pointer that is fed `path` and `meant`, after the first two seconds. Both give x by time.
fn worst_error(rate: f32, path: impl Fn(f32) -> f32, meant: impl Fn(f32) -> f32) -> f32 {
    let mut hands = Hands::default();
    let error = |frame: u16| {
        let seconds = f32::from(frame) / rate;
        hands.see(&[hand(path(seconds), Vec2::splat(0.5), 0.085)], Duration::from_secs_f32(seconds));
        (hands.all().next().unwrap().hand.position.x - meant(seconds)).abs()
    };
    (0..(8.0 * rate) as u16).map(error).collect::<Vec<_>>()[(2.0 * rate) as usize..].iter().copied().fold(0.0, f32::max)
}

#[test]
fn a_tremor_of_any_usual_frequency_loses_three_quarters_even_if_it_wavers() {
    for (rate, hertz) in [(15.0, 4.0), (15.0, 5.0), (30.0, 4.0), (30.0, 5.0), (30.0, 6.6), (30.0, 9.0), (60.0, 11.0)] {
        let shaking =
            |seconds: f32| 0.5 + 0.008 * (std::f32::consts::TAU * hertz * seconds + (2.0 * seconds).sin()).sin();
        let error = worst_error(rate, shaking, |_| 0.5);
        assert!(error < 0.002, "{hertz} Hz at {rate} frames a second: {error}");
    }
}

#[test]
fn a_steady_hand_is_passed_on_exactly_as_it_is_seen() {
    let noise = |seconds: f32| 0.001 * (seconds * seconds * 9173.0).sin();
    let paths: [&dyn Fn(f32) -> f32; 5] = [
        &|seconds| 0.5 + noise(seconds),
        &|seconds| 0.5 + 0.2 * (3.0 * seconds).sin() + noise(seconds),
        // A brisk wave, sudden dashes, and a camera that sends every fifth picture twice.
        &|seconds| 0.5 + 0.06 * (19.0 * seconds).sin(),
        &|seconds| 0.5 + 0.15 * (8.0 * (2.0 * seconds).sin()).tanh(),
        &|seconds| 0.5 + 0.2 * (2.0 * (25.0 * seconds + 0.01).floor() / 25.0).sin(),
    ];
    assert_eq!(paths.map(|path| worst_error(30.0, path, path)), [0.0; 5]);
}

#[test]
fn a_hand_that_came_up_as_high_as_it_can_pushes_a_small_reach_down_and_the_usual_one_stays() {
    for (fit, is_top_in_reach) in [(0.2, true), (1.0, false)] {
        let mut hands = Hands::default();
        hands.sizings = [Sizing { fit: Vec2::splat(fit), ..Sizing::USUAL }; 2];
        let heights = [0.5, 0.57, 0.5].into_iter().flat_map(|y| std::iter::repeat_n(vec2(0.5, y), 30));
        assert_eq!(reach_after(&mut hands, heights).min.y > 0.5, is_top_in_reach);
    }
}
