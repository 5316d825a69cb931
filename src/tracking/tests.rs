//! The real threads, on a camera whose every fault can be switched on and off.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::camera::{Fault, Origin, Shot, Source};
use crate::inference::Models;
use crate::testing::frame_of;
use crate::testing::scene::{BROWN_SKIN, Scene, playing};
use crate::tracking::{Feed, Orders, Report};

/// A time limit, which only a failing test reaches.
const GIVE_UP: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, PartialEq)]
enum Mood {
    #[default]
    Well,
    Failing(Fault),
    Hung,
    Repeating,
    Covered,
    Wide,
    Panicking,
}

#[derive(Default)]
struct State {
    mood: Mutex<Mood>,
    frames: AtomicUsize,
    open: AtomicUsize,
}

struct Scripted(Arc<State>);
struct Opened(Arc<State>);

impl Origin for Scripted {
    fn open(&self) -> Result<Box<dyn Source>, Fault> {
        match self.0.mood.lock().unwrap().clone() {
            Mood::Failing(fault) if !fault.may_pass() => return Err(fault),
            _ => self.0.open.fetch_add(1, Ordering::SeqCst),
        };
        Ok(Box::new(Opened(Arc::clone(&self.0))))
    }

    fn reopens_after(&self, _: &Fault) -> bool {
        true
    }
}

impl Source for Opened {
    fn name(&self) -> String {
        "Scripted".into()
    }

    fn next(&mut self) -> Result<Shot, Fault> {
        let mood = loop {
            sleep(Duration::from_millis(25));
            match self.0.mood.lock().unwrap().clone() {
                Mood::Hung => {}
                mood => break mood,
            }
        };
        let moves = matches!(mood, Mood::Well | Mood::Wide);
        let time = self.0.frames.fetch_add(moves.into(), Ordering::SeqCst) as f32 / 30.0;
        let scene = Scene::new(time, BROWN_SKIN).with_hand(playing(time));
        let frame = match mood {
            Mood::Failing(fault) => return Err(fault),
            Mood::Panicking => panic!("as scripted"),
            Mood::Covered => frame_of(&Scene { exposure: 0.0, ..scene }, 160, 120),
            Mood::Wide => frame_of(&scene, 192, 108),
            _ => frame_of(&scene, 160, 120),
        };
        Ok(Shot { frame, time: Duration::from_secs_f32(time), arrived: Instant::now() })
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.0.open.fetch_sub(1, Ordering::SeqCst);
    }
}

fn start(mood: Mood) -> (Arc<State>, Feed) {
    let state = Arc::new(State { mood: Mutex::new(mood), ..State::default() });
    (Arc::clone(&state), Feed::start(Arc::new(Scripted(state)), Orders::default(), Models::of_this_system()))
}

#[track_caller]
fn await_report(feed: &Feed, wanted: impl Fn(&Report) -> bool) {
    let started = Instant::now();
    while !feed.reports.take().is_some_and(|report| wanted(&report)) {
        assert!(started.elapsed() < GIVE_UP);
        feed.reports.wait(Duration::from_millis(100));
    }
}

fn has_hand(report: &Report) -> bool {
    report.as_ref().is_ok_and(|view| !view.sighting.hands.is_empty())
}

/// The hand is raised only once, so it has to be taken again as it plays.
fn is_named_and_outlived(mood: Mood, fault: Fault) {
    let (state, feed) = start(Mood::Well);
    await_report(&feed, has_hand);
    *state.mood.lock().unwrap() = mood;
    await_report(&feed, |report| report.as_ref().err() == Some(&fault));
    *state.mood.lock().unwrap() = Mood::Well;
    await_report(&feed, has_hand);
    drop(feed);
    let dropped = Instant::now();
    while state.open.load(Ordering::SeqCst) > 0 {
        assert!(dropped.elapsed() < GIVE_UP, "the device was not released");
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_camera_that_cannot_be_opened_at_first_is_used_once_it_can() {
    let (state, feed) = start(Mood::Failing(Fault::NoCamera));
    for fault in [Fault::NoCamera, Fault::Busy, Fault::Forbidden] {
        *state.mood.lock().unwrap() = Mood::Failing(fault.clone());
        await_report(&feed, |report| report.as_ref().err() == Some(&fault));
    }
    *state.mood.lock().unwrap() = Mood::Well;
    await_report(&feed, has_hand);
}

#[test]
fn unplugging() {
    is_named_and_outlived(Mood::Failing(Fault::Unplugged), Fault::Unplugged);
}

#[test]
fn frames_that_stop() {
    is_named_and_outlived(Mood::Hung, Fault::Stalled);
}

#[test]
fn a_frame_that_repeats() {
    is_named_and_outlived(Mood::Repeating, Fault::Frozen);
}

#[test]
fn a_covered_lens() {
    is_named_and_outlived(Mood::Covered, Fault::Covered);
}

#[test]
fn a_burst_of_damaged_frames() {
    is_named_and_outlived(Mood::Failing(Fault::Damaged), Fault::Damaged);
}

#[test]
fn a_panic() {
    is_named_and_outlived(Mood::Panicking, Fault::Crashed);
}

#[test]
fn the_hand_is_found_again_after_the_frame_size_changes() {
    let (state, feed) = start(Mood::Well);
    await_report(&feed, has_hand);
    *state.mood.lock().unwrap() = Mood::Wide;
    await_report(&feed, |report| {
        has_hand(report) && report.as_ref().is_ok_and(|view| view.sighting.picture.size().x > 160)
    });
}

#[test]
fn a_camera_that_hangs_for_ever_does_not_hold_up_quitting() {
    let (state, feed) = start(Mood::Well);
    await_report(&feed, Result::is_ok);
    *state.mood.lock().unwrap() = Mood::Hung;
    await_report(&feed, Result::is_err);
    drop(feed);
    assert!(state.open.load(Ordering::SeqCst) > 0, "the feed has ended while its camera still hangs");
    *state.mood.lock().unwrap() = Mood::Well;
}
