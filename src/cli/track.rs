//! `wavebreaker track`

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;

use super::source::Source;
use super::warn;
use crate::camera::{CrashGuard, Devices, Fault, Feed, Origin, Video};
use crate::text::printable_path;
use crate::vision::{Options, Sighting, Tracker};

const HEADER: &str = "frame,hand,x,y";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// How many hands to follow
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    hands: u8,
    /// Follow whatever moves most like a hand, with no wave first
    #[arg(long)]
    no_wave: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let options = Options { hands: arguments.hands.into(), wave: !arguments.no_wave };
    match &arguments.source.video {
        Some(path) => {
            track_video(&Video { path: path.clone(), paced: false }, options).with_context(|| printable_path(path))
        }
        None => track_camera(Devices::new(arguments.source.wanted(), CrashGuard::default()), options),
    }
}

/// Takes every frame. Damage is passed over as it is in the game, and then makes the command fail.
fn track_video(video: &Video, options: Options) -> anyhow::Result<()> {
    let (mut source, mut tracker) = (video.open()?, Tracker::new(options));
    writeln!(io::stdout(), "{HEADER}")?;
    let (mut frame, mut damage) = (0, None);
    loop {
        match source.next() {
            Ok(shot) => {
                print_rows(frame, &tracker.see(shot.picture, shot.time)?)?;
                frame += 1;
            }
            Err(Fault::Garbage) if frame > 0 && damage.is_none() => damage = Some(Fault::Garbage),
            Err(Fault::Ended) => return damage.map_or(Ok(()), |fault| Err(fault.into())),
            Err(fault) => return Err(fault.into()),
        }
    }
}

/// Runs until it is stopped. Once the camera has worked, it outlives faults as the game does.
fn track_camera(devices: Devices, options: Options) -> anyhow::Result<()> {
    let feed = Feed::start(Arc::new(devices), options);
    writeln!(io::stdout(), "{HEADER}")?;
    let (mut frame, mut working) = (0, false);
    loop {
        feed.reports.wait(Duration::from_secs(1));
        match feed.reports.take() {
            Some(Ok(view)) => {
                if !std::mem::replace(&mut working, true) {
                    warn(format_args!("Watching {}\n", view.source));
                }
                print_rows(frame, &view.sighting)?;
                frame += 1;
            }
            // A camera's first frames can be black.
            Some(Err(fault)) if frame == 0 && fault != Fault::Covered => return Err(fault.into()),
            Some(Err(fault)) => {
                working = false;
                warn(format_args!("{fault}\n"));
            }
            None => {}
        }
    }
}

fn print_rows(frame: u64, sighting: &Sighting) -> io::Result<()> {
    let mut out = io::stdout().lock();
    sighting
        .hands
        .iter()
        .try_for_each(|hand| writeln!(out, "{frame},{},{:.5},{:.5}", hand.number, hand.position.x, hand.position.y))
}
