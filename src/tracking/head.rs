//! Runs the face network for a player who steers with their head. It is quick, so it runs on the frame's own thread.

use std::time::Duration;

use crate::inference::{ModelFault, Models, Network};
use crate::vision::{Frame, Hand, HeadFinder, HeadPointer, Sighting};

/// This is often enough to notice a mouth that is held open.
const GLANCE_INTERVAL: Duration = Duration::from_millis(180);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum HeadWatch {
    #[default]
    Off,
    /// A few times a second, for someone who may ask to steer with their head.
    Glances,
    EveryFrame,
}

pub struct HeadTracker {
    models: Models,
    /// It is loaded when a face is first to be followed.
    network: Option<Result<Network, ModelFault>>,
    watch: HeadWatch,
    finder: HeadFinder,
    pointer: HeadPointer,
    /// The last result, and the time of its frame.
    last: Option<(Option<Hand>, Duration)>,
}

impl HeadTracker {
    pub fn new(models: Models) -> Self {
        Self {
            models,
            network: None,
            watch: HeadWatch::Off,
            finder: Default::default(),
            pointer: Default::default(),
            last: None,
        }
    }

    /// A change starts afresh, so that the pose of rest is the one that the player has now.
    pub fn set_watch(&mut self, watch: HeadWatch) {
        if std::mem::replace(&mut self.watch, watch) != watch {
            self.pointer = HeadPointer::default();
            self.last = None;
        }
    }

    pub fn fault(&self) -> Option<&ModelFault> {
        self.network.as_ref()?.as_ref().err()
    }

    /// The head as a pointer. `sighting` is the tracker's own of `frame`.
    pub fn see(&mut self, frame: &Frame, time: Duration, sighting: &Sighting) -> Option<Hand> {
        match (self.watch, &self.last) {
            (HeadWatch::Off, _) => return None,
            (HeadWatch::Glances, Some((head, then))) if (*then..*then + GLANCE_INTERVAL).contains(&time) => {
                return head.clone();
            }
            _ if self.network.is_none() && sighting.faces.is_empty() => return None,
            _ => {}
        }
        let network = self.network.get_or_insert_with(|| self.models.load_face_landmarks()).as_mut().ok()?;
        let pose = self.finder.see(network, frame, time, sighting).unwrap_or_else(|error| {
            self.network = Some(Err(ModelFault::Runtime(error.to_string())));
            None
        });
        let head = self.pointer.follow(pose, time);
        self.last = Some((head.clone(), time));
        head
    }
}
