//! Tries every camera in turn, for `wavebreaker cameras` and `wavebreaker doctor`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::capture::{Capture, Delivery};
use super::modes::CameraMode;
use super::node::{Node, nodes};
use super::open_camera::listed_modes;
use super::{CrashGuard, Devices, Fault, Origin, Wanted};
use crate::task::Task;
use crate::vision::Frame;

/// How long to wait for a first frame, and how long to count frames then.
const TIMEOUT: Duration = Duration::from_secs(4);
const COUNTING_TIME: Duration = Duration::from_secs(1);
/// As the game does, it goes on to another mode after one that hangs or never decodes.
const MOST_TRIES: usize = 3;

/// What trying one device showed.
pub struct Surveyed {
    pub node: Node,
    pub outcome: Result<Sample, Fault>,
}

pub struct Sample {
    /// The device's name with its mode.
    pub source: String,
    /// The frames a second that really arrived.
    pub rate: f32,
    pub last_frame: Arc<Frame>,
}

pub fn survey() -> Result<impl Iterator<Item = Surveyed>, Fault> {
    Ok(nodes()?.into_iter().map(|node| Surveyed { outcome: sample(&node), node }))
}

impl Surveyed {
    /// The modes that the camera claims to have, if it says in time.
    pub fn listed_modes(&self) -> Vec<CameraMode> {
        let node = self.node.clone();
        Task::start(move || listed_modes(&node, &CrashGuard::default()))
            .wait(TIMEOUT)
            .and_then(Result::ok)
            .unwrap_or_default()
    }

    /// How the camera's filter for flickering lamps is set, and how to change that. `None` if that cannot be read.
    pub fn mains_filter(&self) -> Option<String> {
        #[cfg(target_os = "linux")]
        return super::controls::mains_filter(self.node.index.as_index().ok()?);
        #[cfg(not(target_os = "linux"))]
        None
    }
}

fn sample(node: &Node) -> Result<Sample, Fault> {
    let origin = Arc::new(Devices::new(Wanted::Only(node.index.as_string()), CrashGuard::default()));
    first_that_works(|| count_frames(origin.clone()))
}

/// The first try's fault is the true one: a camera that has hung may be busy for the others.
fn first_that_works<T>(mut attempt: impl FnMut() -> Result<T, Fault>) -> Result<T, Fault> {
    attempt().or_else(|fault| match fault {
        Fault::Stalled | Fault::Damaged => (1..MOST_TRIES).find_map(|_| attempt().ok()).ok_or(fault),
        _ => Err(fault),
    })
}

fn count_frames(origin: Arc<dyn Origin>) -> Result<Sample, Fault> {
    let capture = Capture::start(origin);
    let (source, mut shot) = next_good(&capture)?;
    let started = shot.arrived;
    let mut frames = 0_u16;
    while shot.arrived < started + COUNTING_TIME {
        frames += 1;
        shot = next_good(&capture)?.1;
    }
    Ok(Sample { source, rate: f32::from(frames) / (shot.arrived - started).as_secs_f32(), last_frame: shot.frame })
}

/// Passes over damaged frames, such as many cameras begin with, until the timeout.
fn next_good(capture: &Capture) -> Delivery {
    let started = Instant::now();
    loop {
        match capture.next(TIMEOUT).unwrap_or(Err(Fault::Stalled)) {
            Err(fault) if fault.may_pass() && started.elapsed() < TIMEOUT => {}
            delivery => return delivery,
        }
    }
}

#[test]
fn a_camera_whose_first_mode_hangs_is_tried_again_and_a_busy_one_is_not() {
    let outcome = |tries: [Result<(), Fault>; MOST_TRIES]| {
        let mut tries = tries.into_iter();
        first_that_works(|| tries.next().unwrap())
    };
    assert_eq!(outcome([Err(Fault::Stalled), Err(Fault::Damaged), Ok(())]), Ok(()));
    assert_eq!(outcome([Err(Fault::Stalled), Err(Fault::Busy), Err(Fault::Busy)]), Err(Fault::Stalled));
    assert_eq!(outcome([Err(Fault::Busy), Ok(()), Ok(())]), Err(Fault::Busy));
}
