//! `--trace`: one CSV row for each frame drawn.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

use super::stack::App;
use crate::disk;
use crate::game::bodies::Joints;
use crate::input::{Controller, Input, SteerBy};
use crate::task::Task;

const HEADER: &[u8] = b"ms,screen,mode,control,paddle,paddle2,ball_x,ball_y,score,lives,input_age_ms,move,poses\n";
const FIRST_COLUMNS: &str = "ms,screen,mode,";

/// Rows that may wait for a slow file or reader: about ten minutes of them.
const MOST_QUEUED_ROWS: usize = 36_000;
/// How long the end of the program waits for the last rows to be written.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(2);

/// Rows are written on another thread, so that a slow file cannot stall a frame.
pub struct Trace {
    /// Closing this channel ends the writer.
    rows: Option<SyncSender<String>>,
    writer: Task<io::Result<()>>,
    /// The people's joints at the last row.
    last_poses: Vec<Joints>,
}

impl Trace {
    pub fn create(path: &Path) -> io::Result<Self> {
        disk::check_replaceable(path, FIRST_COLUMNS)?;
        let mut file = File::create(path)?;
        file.write_all(HEADER)?;
        let (rows, queue) = mpsc::sync_channel::<String>(MOST_QUEUED_ROWS);
        // One write a row, so that a reader never sees half of one.
        let writer = Task::start(move || queue.iter().try_for_each(|row| file.write_all(row.as_bytes())));
        Ok(Self { rows: Some(rows), writer, last_poses: Vec::new() })
    }

    /// `input_age` is given if this is the first picture to use some camera frame.
    pub(super) fn record(&mut self, app: &App, input: &Input, input_age: Option<Duration>) -> io::Result<()> {
        let Some(screen) = app.screens.last() else { return Ok(()) };
        let session = app.services.session();
        let status = session.map(|session| session.run.game.rules().status());
        let control = match session {
            Some(session) => session.steering.controllers().find(|&controller| controller != Controller::None),
            None if input.steer_by() == SteerBy::Switch => Some(Controller::Switch),
            None => input.has_pointer().then(|| Controller::of_camera(input)),
        };
        let making = match session {
            Some(session) => session.steering.moves(input).into_iter().flatten().next(),
            None => input.hands.all().find_map(|pointer| pointer.making()),
        };
        let fraction =
            |value: Option<f32>| value.map_or_else(String::new, |value| format!("{:.4}", value.clamp(0.0, 1.0)));
        let count = |value: Option<u32>| value.map_or_else(String::new, |value| value.to_string());
        let ball = status.and_then(|status| status.ball);
        let poses = Vec::from_iter(input.figures.iter().map(|figure| figure.joints));
        let new_poses = poses.iter().filter(|pose| !self.last_poses.contains(pose)).count();
        self.last_poses = poses;
        let cells = [
            input.now.as_millis().to_string(),
            screen.name(app.services.session()).into(),
            session.map_or("", |session| session.run.setup.mode.word).into(),
            control.unwrap_or_default().to_string(),
            fraction(status.and_then(|status| status.paddles[0])),
            fraction(status.and_then(|status| status.paddles[1])),
            fraction(ball.map(|ball| ball.x)),
            fraction(ball.map(|ball| ball.y)),
            count(status.map(|status| status.score)),
            count(status.map(|status| status.lives)),
            input_age.map_or_else(String::new, |age| format!("{:.2}", age.as_secs_f32() * 1000.0)),
            making.map_or_else(String::new, |which| which.to_string()),
            new_poses.to_string(),
        ];
        if let Some(outcome) = self.writer.poll() {
            return outcome;
        }
        match self.rows.as_ref().map(|rows| rows.try_send(cells.join(",") + "\n")) {
            Some(Err(TrySendError::Full(_))) => {
                self.rows = None;
                Err(io::Error::other("nothing reads it"))
            }
            _ => Ok(()),
        }
    }
}

impl Drop for Trace {
    fn drop(&mut self) {
        // A trace that has stopped is dropped in mid-game, and must not wait.
        if self.rows.take().is_some() {
            self.writer.wait(CLOSING_TIMEOUT);
        }
    }
}
