//! `wavebreaker track`

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::output::warn;
use super::source::{SourceArguments, Turning};
use crate::camera::{self, CrashGuard, Devices, Fault, Orientations, Origin, Pace, Video};
use crate::disk;
use crate::inference::{ModelFault, Models};
use crate::text::printable_path;
use crate::tracking::{Checker, Feed, HeadTracker, HeadWatch, Orders};
use crate::vision::{Explanation, Grip, Hand, Options, Params, Sighting, StartGesture, Tracker};
use crate::window::QuitSignals;

const HAND_COLUMNS: &str = "frame,hand,x,y,grip,playing";
const BODY_COLUMNS: &str = "frame,person,joint,x,y";
/// It holds a JSON object with other values for the tracker's constants. `scripts/tune` sets it.
const PARAMS_VARIABLE: &str = "WAVEBREAKER_PARAMS";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: SourceArguments,
    #[command(flatten)]
    turning: Turning,
    /// How many hands to follow
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    hands: u8,
    /// Print each person's nose, shoulders, elbows and wrists, in place of the hands
    #[arg(long)]
    body: bool,
    /// With `head`, print the head's pointer in place of the hands. Its grip is 1 while the mouth is open
    #[arg(long, value_name = "WITH", value_parser = ["hand", "head"], conflicts_with = "body")]
    steer: Option<String>,
    /// Take only a hand that waves, for a busy room
    #[arg(long)]
    wave_only: bool,
    /// Write a CSV row for each moving thing in each frame: the evidence, and why it is held or not
    #[arg(long, value_name = "FILE")]
    explain: Option<PathBuf>,
    /// Print the tracker's constants as JSON, for scripts/tune
    #[arg(long, hide = true, exclusive = true)]
    list_params: bool,
}

impl Arguments {
    fn options(&self) -> Options {
        let start_gesture = if self.wave_only { StartGesture::Wave } else { StartGesture::Raise };
        Options {
            hands: if self.head_watch() == HeadWatch::Off { self.hands.into() } else { 0 },
            bodies: self.body,
            start_gesture,
            explain: self.explain.is_some(),
            ..Options::default()
        }
    }

    fn head_watch(&self) -> HeadWatch {
        if self.steer.as_deref() == Some("head") { HeadWatch::EveryFrame } else { HeadWatch::Off }
    }

    fn columns(&self) -> &'static str {
        if self.body { BODY_COLUMNS } else { HAND_COLUMNS }
    }
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    if arguments.list_params {
        return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&Params::default())?)?);
    }
    let Some(path) = arguments.source.video.as_deref() else {
        let devices = Devices::new(arguments.source.wanted(), CrashGuard::default());
        return track_camera(devices, arguments, Rows::new(arguments)?);
    };
    // The video is opened first, so that a mistyped name does not cost an earlier explanation.
    let source = Video { path: path.into(), paced: false }.open().with_context(|| printable_path(path))?;
    let rows = Rows::new(arguments)?;
    track_video(source, arguments, rows).with_context(|| printable_path(path))
}

fn params() -> anyhow::Result<Params> {
    let Ok(json) = env::var(PARAMS_VARIABLE) else { return Ok(Params::default()) };
    serde_json::from_str(&json).with_context(|| format!("cannot read {PARAMS_VARIABLE}"))
}

/// Takes every frame. One damaged stretch is passed over, and then makes the command fail.
fn track_video(mut source: Box<dyn camera::Source>, arguments: &Arguments, mut rows: Rows) -> anyhow::Result<()> {
    let mut tracker = Tracker::with_params(arguments.options(), Arc::new(params()?));
    let mut checker = Checker::start(Models::of_this_system(), Pace::Replay);
    let mut head_tracker = HeadTracker::new(Models::of_this_system());
    head_tracker.set_watch(arguments.head_watch());
    writeln!(io::stdout(), "{}", arguments.columns())?;
    let mut damage = None;
    loop {
        match source.next() {
            Ok(shot) => {
                checker.deliver(&mut tracker, shot.time)?;
                rows.report_faults(checker.fault().or(head_tracker.fault()), checker.pose_fault())?;
                let frame = arguments.turning.orientation().undo(shot.frame);
                let sighting = tracker.see(Arc::clone(&frame), shot.time)?;
                rows.write(&sighting, head_tracker.see(&frame, shot.time, &sighting))?;
                checker.ask(&mut tracker);
            }
            Err(Fault::Garbage) if rows.frame > 0 && damage.is_none() => damage = Some(Fault::Garbage),
            Err(Fault::Ended) => return damage.map_or(Ok(()), |fault| Err(fault.into())),
            Err(fault) => return Err(fault.into()),
        }
    }
}

/// Runs until it is stopped. Once the camera has worked, it outlives faults as the game does.
fn track_camera(devices: Devices, arguments: &Arguments, mut rows: Rows) -> anyhow::Result<()> {
    let orientations = Orientations { by_flags: arguments.turning.orientation(), ..Orientations::default() };
    let orders = Orders { tracking: arguments.options(), head: arguments.head_watch(), orientations };
    let signals = QuitSignals::listen()?;
    let feed = Feed::start(Arc::new(devices), orders, Models::of_this_system());
    writeln!(io::stdout(), "{}", arguments.columns())?;
    let mut working = false;
    while !signals.have_arrived() {
        feed.reports.wait(Duration::from_millis(100));
        match feed.reports.take() {
            Some(Ok(view)) => {
                if !std::mem::replace(&mut working, true) {
                    warn(format_args!("Watching {}\n", view.source));
                }
                rows.report_faults(view.model_fault.as_ref().or(view.head.as_ref().err()), view.pose_fault.as_ref())?;
                rows.write(&view.sighting, view.head.unwrap_or_default())?;
            }
            // A camera's first frames can be black.
            Some(Err(fault)) if rows.frame == 0 && fault != Fault::Covered => return Err(fault.into()),
            Some(Err(fault)) => {
                working = false;
                warn(format_args!("{fault}\n"));
            }
            None => {}
        }
    }
    drop(feed);
    signals.obey();
    Ok(())
}

fn create_explanations(path: &Path, video: Option<&Path>) -> anyhow::Result<csv::Writer<File>> {
    let is_the_video =
        |video| fs::canonicalize(video).is_ok_and(|video| fs::canonicalize(path).is_ok_and(|path| path == video));
    ensure!(!video.is_some_and(is_the_video), "--explain would write over the video {}", printable_path(path));
    let create = || {
        disk::check_replaceable(path, Explanation::COLUMNS)?;
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_path(path)?;
        writer.write_record(["frame"].into_iter().chain(Explanation::COLUMNS.split(',')))?;
        csv::Result::Ok(writer)
    };
    create().with_context(|| format!("cannot write the explanation to {}", printable_path(path)))
}

/// Where each frame's results go.
struct Rows {
    /// The number of the next frame.
    frame: u64,
    explanations: Option<csv::Writer<File>>,
    prints_bodies: bool,
    prints_head: bool,
    has_warned: bool,
}

impl Rows {
    fn new(arguments: &Arguments) -> anyhow::Result<Self> {
        let video = arguments.source.video.as_deref();
        let explanations = arguments.explain.as_deref().map(|path| create_explanations(path, video)).transpose()?;
        let prints_head = arguments.head_watch() != HeadWatch::Off;
        Ok(Self { frame: 0, explanations, prints_bodies: arguments.body, prints_head, has_warned: false })
    }

    /// Hands can be followed without the networks, so that is a warning. Bodies and heads cannot.
    fn report_faults(&mut self, of_all: Option<&ModelFault>, of_pose: Option<&ModelFault>) -> anyhow::Result<()> {
        let Some(cause) = of_all.or(of_pose) else { return Ok(()) };
        ensure!(!self.prints_bodies, "no body can be seen. {cause}");
        ensure!(!self.prints_head, "no head can be followed. {cause}");
        if !std::mem::replace(&mut self.has_warned, true) {
            let effect = if of_all.is_some() { "A hand must wave" } else { "Far hands are found less well" };
            warn(format_args!("{effect}. {cause}\n"));
        }
        Ok(())
    }

    fn write(&mut self, sighting: &Sighting, head: Option<Hand>) -> anyhow::Result<()> {
        let frame = self.frame;
        let mut out = io::stdout().lock();
        for body in &sighting.bodies {
            for (joint, at) in body.joints_in_picture() {
                writeln!(out, "{frame},{},{joint},{:.5},{:.5}", body.person, at.x, at.y)?;
            }
        }
        for hand in sighting.hands.iter().filter(|_| !self.prints_bodies).chain(&head) {
            let [grip, playing] = [hand.grip == Grip::Fist, hand.is_playing].map(u8::from);
            writeln!(out, "{frame},{},{:.5},{:.5},{grip},{playing}", hand.number, hand.position.x, hand.position.y)?;
        }
        if let Some(writer) = &mut self.explanations {
            for explanation in &sighting.explanations {
                writer.serialize((frame, explanation)).context("cannot write the explanation")?;
            }
            // A camera is stopped with Ctrl+C, which would lose the buffer.
            writer.flush().context("cannot write the explanation")?;
        }
        self.frame += 1;
        Ok(())
    }
}
