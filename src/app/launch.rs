//! What the command line tells the app.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::{CameraSetup, LanguageChoice};
use crate::audio::Audio;
use crate::input::SteerBy;
use crate::modes::Mode;
use crate::packs::Playlist;
use crate::sensor::Port;
use crate::store::Folders;

/// How the program was asked to start.
pub struct Launch {
    pub start: Start,
    pub audience: Audience,
    /// How long each visitor to a kiosk may play.
    pub visit_limit: Option<Duration>,
    pub camera: CameraSetup,
    pub steer_by: Option<SteerBy>,
    pub language: LanguageChoice,
    pub sensor: Option<Port>,
    /// Counted from 1.
    pub monitor: Option<NonZeroUsize>,
    pub seed: Option<u64>,
    pub folders: Folders,
    pub audio: Audio,
}

/// Who is going to play.
#[derive(Clone, PartialEq)]
pub enum Audience {
    /// Whoever played last. If there are several players, the title first asks.
    Usual,
    Player(String),
    /// Strangers, at an unattended screen.
    Visitors,
}

pub enum Start {
    Title,
    /// Straight to the serve, on the mode's levels or the player's own. A kiosk shows its title first, and offers only this game.
    Play(Mode, Option<Box<Playlist>>),
    /// For two.
    Party,
    EditFile(PathBuf),
    BrowseFolder(PathBuf),
}
