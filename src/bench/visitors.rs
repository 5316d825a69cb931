//! Visitors to a kiosk, through its real screens. Each is a hand that takes the lesson, plays for a while and leaves.

use std::path::Path;
use std::time::Duration;

use glam::{Vec2, ivec2, vec2};

use crate::app::{App, Audience, CameraSetup, LanguageChoice, Launch, Pictures, Start};
use crate::audio::Audio;
use crate::camera::Orientation;
use crate::inference::Models;
use crate::input::Input;
use crate::locale::Language;
use crate::render::Painter;
use crate::store::Folders;
use crate::vision::{Grip, Hand, Home};

const FRAMES_PER_SECOND: u32 = 30;
const FRAMES_PER_PAINTING: u32 = 15;
const EMPTY_SECONDS: u32 = 32;

struct Hall {
    app: App,
    input: Input,
    painter: Painter,
}

/// The memory and the files after 50 visitors, and after 500.
pub fn a_day_at_a_kiosk() -> anyhow::Result<[String; 2]> {
    let home = tempfile::tempdir()?;
    let models = Models::of_this_system();
    let app = App::new(Launch {
        start: Start::Title,
        audience: Audience::Visitors,
        visit_limit: None,
        camera: CameraSetup { pictures: Pictures::Off, models, wave_only: false, orientation: Orientation::default() },
        steer_by: None,
        language: LanguageChoice::new(None, Language::ENGLISH),
        sensor: None,
        monitor: None,
        seed: None,
        folders: Folders::within(home.path().into()),
        audio: Audio::default(),
    });
    let mut hall = Hall { app, input: Input::default(), painter: Painter::new(ivec2(1280, 720)) };
    let mut after = |visitors: std::ops::Range<u32>| {
        for visitor in visitors {
            hall.spend(30 + visitor % 7 * 10, Hall::hand);
            anyhow::ensure!(hall.app.services.store.profile().lesson_done, "visitor {visitor} is still in the lesson");
            hall.spend(EMPTY_SECONDS, |_, _| None);
            anyhow::ensure!(hall.app.screens.len() == 1, "the title did not return after visitor {visitor}");
        }
        let (files, bytes) = files_in(home.path())?;
        Ok(format!("{}, and {files} files of {bytes} bytes", super::memory()))
    };
    Ok([after(0..50)?, after(50..500)?])
}

impl Hall {
    /// `hand` is given the seconds that have passed.
    fn spend(&mut self, seconds: u32, hand: fn(&Self, f32) -> Option<Hand>) {
        for frame in 0..seconds * FRAMES_PER_SECOND {
            self.input.elapsed = Duration::from_secs(1) / FRAMES_PER_SECOND;
            self.input.now += self.input.elapsed;
            let hand = hand(self, frame as f32 / FRAMES_PER_SECOND as f32);
            self.input.hands.see(hand.as_slice(), self.input.now);
            self.app.update(&mut self.input);
            if frame.is_multiple_of(FRAMES_PER_PAINTING) {
                self.app.draw(&self.input, &mut self.painter);
                self.painter.take_changes();
            }
        }
    }

    /// It sweeps at first, and then follows the ball loosely.
    fn hand(&self, seconds: f32) -> Option<Hand> {
        let ball = self.app.services.session().and_then(|session| session.run.game.rules().status().ball);
        let sway = (2.0 * seconds).sin();
        let x = ball.filter(|_| seconds > 5.0).map_or(0.6 * sway, |ball| ball.x - 0.5 + 0.12 * sway);
        Some(Hand {
            number: 0,
            position: vec2(0.5 - 0.4 * x, 0.5),
            size: vec2(0.1, 0.13),
            grip: Grip::Open,
            openness: None,
            is_playing: true,
            home: Home::Waved(Vec2::splat(0.5)),
            outline: Vec::new(),
        })
    }
}

/// How many there are, and their size.
fn files_in(folder: &Path) -> std::io::Result<(u64, u64)> {
    std::fs::read_dir(folder)?.try_fold((0, 0), |(files, bytes), entry| {
        let path = entry?.path();
        let (more_files, more_bytes) = if path.is_dir() { files_in(&path)? } else { (1, path.metadata()?.len()) };
        Ok((files + more_files, bytes + more_bytes))
    })
}
