//! The arguments that say where pictures come from, and which way round.

use std::path::PathBuf;

use crate::camera::{Orientation, Wanted};

#[derive(clap::Args)]
#[group(id = "source", multiple = false)]
pub struct Source {
    /// Use this camera: its number, or a part of its name
    #[arg(long, value_name = "NAME_OR_NUMBER")]
    pub camera: Option<String>,
    /// Use a Y4M stream as the camera; - is standard input
    #[arg(long, value_name = "FILE")]
    pub video: Option<PathBuf>,
}

impl Source {
    pub fn wanted(&self) -> Wanted {
        self.camera.clone().map_or(Wanted::Any { favourite: None }, Wanted::Only)
    }
}

#[derive(clap::Args)]
pub struct Turning {
    /// The camera or video already swaps left and right
    #[arg(long)]
    mirrored: bool,
    /// The camera or video is upside down
    #[arg(long)]
    upside_down: bool,
}

impl Turning {
    pub fn orientation(&self) -> Orientation {
        Orientation { mirrored: self.mirrored, upside_down: self.upside_down }
    }
}
