//! `--trace`: one CSV row for each frame drawn.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::App;
use crate::input::{Controller, Input};

const HEADER: &[u8] = b"ms,screen,mode,control,paddle,paddle2,ball_x,ball_y,score,lives,input_age_ms\n";

pub struct Trace(File);

impl Trace {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file = File::create(path)?;
        file.write_all(HEADER)?;
        Ok(Self(file))
    }

    /// `input_age` is given if this is the first picture to use some camera frame.
    pub(super) fn record(&mut self, app: &App, input: &Input, input_age: Option<Duration>) -> io::Result<()> {
        let Some(screen) = app.screens.last() else { return Ok(()) };
        let playing = app.shared.playing.as_ref();
        let status = playing.map(|playing| playing.run.game.rules().status());
        let control = match playing {
            Some(playing) => playing.steering.controllers().find(|&controller| controller != Controller::None),
            None => input.hands.all().next().map(|_| Controller::Hand),
        };
        let share =
            |value: Option<f32>| value.map_or_else(String::new, |value| format!("{:.4}", value.clamp(0.0, 1.0)));
        let count = |value: Option<u32>| value.map_or_else(String::new, |value| value.to_string());
        let ball = status.and_then(|status| status.ball);
        let cells = [
            input.now.as_millis().to_string(),
            screen.name(&app.shared).into(),
            playing.map_or("", |playing| playing.run.setup.mode.word).into(),
            control.unwrap_or_default().word().into(),
            share(status.and_then(|status| status.paddles[0])),
            share(status.and_then(|status| status.paddles[1])),
            share(ball.map(|ball| ball.x)),
            share(ball.map(|ball| ball.y)),
            count(status.map(|status| status.score)),
            count(status.map(|status| status.lives)),
            input_age.map_or_else(String::new, |age| format!("{:.2}", age.as_secs_f32() * 1000.0)),
        ];
        // One write a row, so that a reader never sees half of one.
        self.0.write_all((cells.join(",") + "\n").as_bytes())
    }
}
