//! `wavebreaker track`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::source::{Source, Turning};
use super::warn;
use crate::camera::{self, Cascade, CrashGuard, Devices, Fault, Feed, NoCascade, Orders, Orientations, Origin, Video};
use crate::text::printable_path;
use crate::vision::{Entry, Explanation, Grip, Options, Sighting, Tracker};

const HEADER: &str = "frame,hand,x,y,grip";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    turning: Turning,
    /// How many hands to follow
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    hands: u8,
    /// Take only a hand that waves, for a busy room
    #[arg(long)]
    wave_only: bool,
    /// Need no wave, even if OpenCV's face finder is missing. With it, this is the default
    #[arg(long, conflicts_with = "wave_only")]
    no_wave: bool,
    /// Write a CSV row for each moving thing in each frame: the evidence, and why it is held or not
    #[arg(long, value_name = "FILE")]
    explain: Option<PathBuf>,
}

impl Arguments {
    fn orders(&self, no_cascade: Option<&NoCascade>) -> Orders {
        let orientations = Orientations { by_flags: self.turning.orientation(), ..Orientations::default() };
        Orders { tracking: self.options(no_cascade), orientations }
    }

    /// Says so if `no_cascade` makes a wave necessary.
    fn options(&self, no_cascade: Option<&NoCascade>) -> Options {
        let entry = match no_cascade {
            _ if self.wave_only => Entry::Wave,
            Some(cause) if !self.no_wave => {
                warn(format_args!("A hand must wave, because {cause}\n"));
                Entry::Wave
            }
            _ => Entry::Raise,
        };
        Options { hands: self.hands.into(), entry, explain: self.explain.is_some(), ..Options::default() }
    }
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Some(path) = arguments.source.video.as_deref() else {
        let devices = Devices::new(arguments.source.wanted(), CrashGuard::default());
        return track_camera(devices, arguments, Rows::new(arguments)?);
    };
    // The video is opened first, so that a mistyped name does not cost an earlier explanation.
    let source = Video { path: path.into(), paced: false }.open().with_context(|| printable_path(path))?;
    let rows = Rows::new(arguments)?;
    track_video(source, arguments, rows).with_context(|| printable_path(path))
}

/// Takes every frame. One damaged stretch is passed over, and then makes the command fail.
fn track_video(mut source: Box<dyn camera::Source>, arguments: &Arguments, mut rows: Rows) -> anyhow::Result<()> {
    let mut tracker = if arguments.wave_only {
        Tracker::new(arguments.options(None), None)
    } else {
        let finder = Cascade::of_this_system().load();
        Tracker::new(arguments.options(finder.as_ref().err()), finder.ok())
    };
    writeln!(io::stdout(), "{HEADER}")?;
    let mut damage = None;
    loop {
        match source.next() {
            Ok(mut shot) => {
                arguments.turning.orientation().undo(&mut shot.picture);
                rows.write(&tracker.see(shot.picture, shot.time)?)?;
                tracker.look_for_faces()?;
            }
            Err(Fault::Garbage) if rows.frame > 0 && damage.is_none() => damage = Some(Fault::Garbage),
            Err(Fault::Ended) => return damage.map_or(Ok(()), |fault| Err(fault.into())),
            Err(fault) => return Err(fault.into()),
        }
    }
}

/// Runs until it is stopped. Once the camera has worked, it outlives faults as the game does.
fn track_camera(devices: Devices, arguments: &Arguments, mut rows: Rows) -> anyhow::Result<()> {
    let feed = Feed::start(Arc::new(devices), arguments.orders(None), Cascade::of_this_system());
    writeln!(io::stdout(), "{HEADER}")?;
    let mut working = false;
    loop {
        feed.reports.wait(Duration::from_secs(1));
        match feed.reports.take() {
            Some(Ok(view)) => {
                if !std::mem::replace(&mut working, true) {
                    warn(format_args!("Watching {}\n", view.source));
                    feed.set_orders(arguments.orders(view.no_cascade.as_ref()));
                }
                rows.write(&view.sighting)?;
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
}

fn create_explanations(path: &Path, video: Option<&Path>) -> anyhow::Result<csv::Writer<File>> {
    let is_the_video =
        |video| fs::canonicalize(video).is_ok_and(|video| fs::canonicalize(path).is_ok_and(|path| path == video));
    ensure!(!video.is_some_and(is_the_video), "--explain would write over the video {}", printable_path(path));
    let create = || {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_path(path)?;
        writer.serialize(("frame", Explanation::COLUMNS))?;
        csv::Result::Ok(writer)
    };
    create().with_context(|| format!("cannot write the explanation to {}", printable_path(path)))
}

/// Where each frame's results go.
struct Rows {
    /// The number of the next frame.
    frame: u64,
    explanations: Option<csv::Writer<File>>,
}

impl Rows {
    fn new(arguments: &Arguments) -> anyhow::Result<Self> {
        let video = arguments.source.video.as_deref();
        let explanations = arguments.explain.as_deref().map(|path| create_explanations(path, video)).transpose()?;
        Ok(Self { frame: 0, explanations })
    }

    fn write(&mut self, sighting: &Sighting) -> anyhow::Result<()> {
        let (frame, mut out) = (self.frame, io::stdout().lock());
        for hand in &sighting.hands {
            let grip = u8::from(hand.grip == Grip::Fist);
            writeln!(out, "{frame},{},{:.5},{:.5},{grip}", hand.number, hand.position.x, hand.position.y)?;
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
