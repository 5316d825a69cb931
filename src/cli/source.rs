//! The arguments that say where pictures come from, and which way round.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::camera::{Orientation, Wanted};

const TURNS: [&str; 3] = ["90", "180", "270"];

#[derive(clap::Args)]
#[group(id = "source", multiple = false)]
pub struct SourceArguments {
    /// Use this camera: its number, or a part of its name
    #[arg(long, value_name = "NAME_OR_NUMBER")]
    pub camera: Option<String>,
    /// Use a Y4M stream as the camera; - is standard input
    #[arg(long, value_name = "FILE")]
    pub video: Option<PathBuf>,
}

impl SourceArguments {
    pub fn wanted(&self) -> Wanted {
        self.camera.clone().map_or(Wanted::Any { favourite: None }, Wanted::Only)
    }
}

#[derive(clap::Args)]
pub struct Turning {
    /// The camera or video already swaps left and right
    #[arg(long)]
    mirrored: bool,
    /// Turn the picture clockwise by this many degrees, as for a camera on its side
    #[arg(long, value_name = "DEGREES", value_parser = PossibleValuesParser::new(TURNS).try_map(|text| text.parse::<u16>()))]
    turn: Option<u16>,
    /// The same as --turn 180
    #[arg(long, conflicts_with = "turn")]
    upside_down: bool,
}

impl Turning {
    pub fn orientation(&self) -> Orientation {
        let degrees = if self.upside_down { 180 } else { self.turn.unwrap_or(0) };
        Orientation { mirrored: self.mirrored, ..Orientation::default() }.turned_to(degrees)
    }
}
