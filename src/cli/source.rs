//! The arguments that choose where pictures come from.

use std::path::PathBuf;

use crate::camera::Wanted;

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
