//! `wavebreaker`, with no subcommand.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};

use super::levels::read_playable;
use super::output::{explaining_delay, refuse};
use super::source::{SourceArguments, Turning};
use crate::app::{self, Audience, CameraSetup, LanguageChoice, Launch, Pictures, Start, Trace};
use crate::audio::Audio;
use crate::camera::Video;
use crate::disk;
use crate::inference::Models;
use crate::input::SteerBy;
use crate::locale::Language;
use crate::modes::Mode;
use crate::packs::{Pack, Playlist};
use crate::sensor::Port;
use crate::store::Folders;
use crate::text::{printable, printable_path};

const MOST_NAME_CHARS: usize = 60;
const PARTY: &str = "party";

/// What `--mode` names.
#[derive(Clone, Copy)]
enum Game {
    Mode(Mode),
    Party,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// Play this level file or folder. Saving it changes the running game
    #[arg(value_name = "FILE", conflicts_with = "levels", value_parser = PathBufValueParser::new().try_map(existing))]
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "PATH")]
    levels: Option<PathBuf>,
    /// Skip the menu and play this game
    #[arg(long, value_parser = modes())]
    mode: Option<Game>,
    /// For an unattended screen: only games, and a fresh start for each visitor. Ctrl+Shift+Q quits
    #[arg(long, conflicts_with = "player")]
    kiosk: bool,
    /// End each visit to the kiosk after this many minutes
    #[arg(long, value_name = "N", requires = "kiosk", value_parser = clap::value_parser!(u16).range(1..))]
    minutes: Option<u16>,
    #[command(flatten)]
    window: WindowArguments,
}

/// For every command that opens the window.
#[derive(clap::Args)]
pub struct WindowArguments {
    #[command(flatten)]
    source: SourceArguments,
    #[command(flatten)]
    turning: Turning,
    /// Play as this player, who is made if new
    #[arg(long, value_name = "NAME", value_parser = player_name)]
    player: Option<String>,
    /// Leave the camera off
    #[arg(long, conflicts_with = "source")]
    no_camera: bool,
    /// Take only a hand that waves, for a busy room
    #[arg(long)]
    wave_only: bool,
    /// How to steer, for this run. The keys, the mouse and gamepads work beside a hand or a head
    #[arg(long, value_name = "WITH")]
    steer: Option<SteerBy>,
    /// The window's language, such as de or pt-BR. By default it is the saved choice, or else the system's
    #[arg(long, value_name = "TAG", value_parser = language)]
    language: Option<Language>,
    /// Steer with distances read from this serial port
    #[arg(long, value_name = "PORT")]
    sensor: Option<String>,
    /// The sensor's speed
    #[arg(long, default_value_t = 9600, requires = "sensor", value_parser = clap::value_parser!(u32).range(1..))]
    baud: u32,
    /// Open on this monitor, counted from 1 and from the left
    #[arg(long, value_name = "N", value_parser = monitor_number)]
    monitor: Option<NonZeroUsize>,
    /// Seed the random numbers. The daily dive goes by the date instead
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write one CSV row for each frame drawn
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

fn modes() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Mode::ALL.iter().map(|mode| mode.word).chain([PARTY]))
        .map(|word| Mode::named(&word).map_or(Game::Party, Game::Mode))
}

pub fn run(Arguments { file, levels, mode, kiosk, minutes, window }: Arguments) -> anyhow::Result<()> {
    let levels = file.or(levels);
    let conflict = match mode {
        Some(Game::Party) => Some("A party chooses its own walls".into()),
        Some(Game::Mode(mode)) if !mode.has_bricks() => Some(format!("{} has no bricks", mode.title())),
        Some(Game::Mode(mode)) if !mode.takes_packs() => Some(format!("{} chooses its own walls", mode.title())),
        _ => None,
    };
    if let Some(cause) = conflict.filter(|_| levels.is_some()) {
        let message = format!("{cause}, so it cannot play your levels\n");
        refuse(&clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message));
    }
    let pack = levels.as_deref().map(read_pack).transpose()?;
    let start = match (mode, pack) {
        (None, None) => Start::Title,
        (Some(Game::Party), _) => Start::Party,
        (Some(Game::Mode(mode)), pack) => Start::Play(mode, pack.map(Box::new)),
        (None, pack) => Start::Play(Mode::CLASSIC, pack.map(Box::new)),
    };
    let visit_limit = minutes.map(|minutes| Duration::from_mins(minutes.into()));
    if kiosk { window.open_for(Audience::Visitors, visit_limit, start) } else { window.open(start) }
}

fn read_pack(path: &Path) -> anyhow::Result<Playlist> {
    let pack = Arc::new(Pack::of(path, read_playable(path)?));
    Ok(if disk::is_pipe_or_device(path) { Playlist::unwatched(pack) } else { Playlist::new(pack) })
}

/// A word that names no file is more likely a misspelt command.
fn existing(path: PathBuf) -> Result<PathBuf, &'static str> {
    path.symlink_metadata().map(|_| path).map_err(|_| "there is no such file, folder or command")
}

fn is_visible(character: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let has_width = unicode_width::UnicodeWidthChar::width(character).is_some_and(|width| width > 0);
    has_width && !character.is_whitespace() && character != BLANK_BRAILLE
}

/// Whatever could steer a terminal or reorder a line is left out of the saved name too.
fn player_name(text: &str) -> Result<String, String> {
    match text.trim() {
        name if !name.contains(is_visible) => Err("a name needs at least one letter".into()),
        name if name.chars().count() > MOST_NAME_CHARS => Err(format!("a name has at most {MOST_NAME_CHARS} letters")),
        name => Ok(printable(name, MOST_NAME_CHARS)),
    }
}

fn language(tag: &str) -> Result<Language, String> {
    let tags = || Vec::from_iter(Language::all().into_iter().map(Language::tag)).join(", ");
    Language::named(tag).ok_or_else(|| format!("the languages are {}", tags()))
}

fn create_trace(path: PathBuf) -> anyhow::Result<Trace> {
    let name = printable_path(&path);
    let why = format!("{name}: still opening; a named pipe waits for a reader");
    explaining_delay(&why, move || Trace::create(&path)).with_context(|| format!("cannot write the trace to {name}"))
}

impl WindowArguments {
    pub fn open(mut self, start: Start) -> anyhow::Result<()> {
        let audience = self.player.take().map_or(Audience::Usual, Audience::Player);
        self.open_for(audience, None, start)
    }

    fn open_for(self, audience: Audience, visit_limit: Option<Duration>, start: Start) -> anyhow::Result<()> {
        let pictures = match (self.source.video, self.source.camera) {
            (Some(path), _) => Pictures::Stream(Arc::new(Video { path, paced: true })),
            (_, Some(camera)) => Pictures::Camera(camera),
            _ if self.no_camera => Pictures::Off,
            _ => Pictures::Usual,
        };
        let trace = self.trace.map(create_trace).transpose()?;
        let folders =
            Folders::usual().context("there is no home folder for settings and scores; set WAVEBREAKER_HOME")?;
        let sensor = self.sensor.map(|name| Port { name, baud: self.baud });
        let camera = CameraSetup {
            pictures,
            models: Models::of_this_system(),
            wave_only: self.wave_only,
            orientation: self.turning.orientation(),
        };
        app::run(
            Launch {
                start,
                audience,
                visit_limit,
                camera,
                steer_by: self.steer,
                language: LanguageChoice::new(self.language, Language::of_this_system()),
                sensor,
                monitor: self.monitor,
                seed: self.seed,
                folders,
                audio: Audio::start(),
            },
            trace,
        )
    }
}

#[test]
fn a_name_with_nothing_visible_is_refused() {
    for name in ["", " ", "\u{200b}", "\u{a0}\u{200d}", "\u{3164}", "\u{2800}", "\u{308}"] {
        assert!(player_name(name).is_err(), "{name:?}");
    }
    assert_eq!(player_name(" Zoë ").as_deref(), Ok("Zoë"));
}

fn monitor_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("monitors are counted from 1"))
}
