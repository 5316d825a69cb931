//! The thread on which the networks answer the tracker's checks, so that they delay no pointer.

use std::collections::VecDeque;
use std::sync::mpsc::{self, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::camera::Pace;
use crate::inference::{ModelFault, Models};
use crate::vision::{self, Answer, Check, Tracker};

/// In a replay, an answer comes this long after its frame, as on a slow laptop. It is a little under 0.1 s, so that
/// rounding never makes it a frame later.
const REPLAY_LATENCY: Duration = Duration::from_micros(99_500);

pub struct Checker {
    pace: Pace,
    /// Closing this channel is what stops the thread.
    checks: Option<mpsc::Sender<Check>>,
    answers: mpsc::Receiver<Result<Answer, ModelFault>>,
    /// The time of each check that has yet to be answered.
    asked: VecDeque<Duration>,
    fault: Option<ModelFault>,
    pose_fault: Option<ModelFault>,
    thread: Option<JoinHandle<()>>,
}

impl Checker {
    /// Returns at once. The networks are loaded on the new thread.
    pub fn start(models: Models, pace: Pace) -> Self {
        let ((checks, questions), (replies, answers)) = (mpsc::channel::<Check>(), mpsc::channel());
        let answer_all = move |replies: &mpsc::Sender<_>| {
            let mut networks = models.load()?;
            for check in questions {
                let answer = check.answer(&mut networks).map_err(|error| ModelFault::Runtime(error.to_string()))?;
                let _ = replies.send(Ok(answer));
            }
            Ok(())
        };
        let thread = thread::spawn(move || {
            if let Err(fault) = answer_all(&replies) {
                let _ = replies.send(Err(fault));
            }
        });
        Self {
            pace,
            checks: Some(checks),
            answers,
            asked: VecDeque::new(),
            fault: None,
            pose_fault: None,
            thread: Some(thread),
        }
    }

    /// Why there will be no answers, once that is known.
    pub fn fault(&self) -> Option<&ModelFault> {
        self.fault.as_ref()
    }

    /// Why the answers have no bodies in them, once a body has been asked for.
    pub fn pose_fault(&self) -> Option<&ModelFault> {
        self.pose_fault.as_ref()
    }

    /// Call before `tracker` sees the frame of `time`.
    pub fn deliver(&mut self, tracker: &mut Tracker, time: Duration) -> vision::Result<()> {
        while let Some(&asked) = self.asked.front() {
            let reply = match self.pace {
                Pace::Live => match self.answers.try_recv() {
                    Err(TryRecvError::Empty) => break,
                    reply => reply.ok(),
                },
                Pace::Replay if time < asked + REPLAY_LATENCY => break,
                Pace::Replay => self.answers.recv().ok(),
            };
            self.asked.pop_front();
            match reply.unwrap_or_else(|| Err(ModelFault::Runtime("their thread has crashed".into()))) {
                Ok(answer) => {
                    self.pose_fault = self.pose_fault.take().or_else(|| answer.pose_fault().cloned());
                    tracker.apply(answer)?;
                }
                Err(fault) => {
                    self.fault = Some(fault);
                    self.checks = None;
                    self.asked.clear();
                }
            }
        }
        Ok(())
    }

    /// Call once the frame's pointers have been sent on.
    pub fn ask(&mut self, tracker: &mut Tracker) {
        if let Some(checks) = &self.checks
            && (self.pace == Pace::Replay || self.asked.is_empty())
            && let Some(check) = tracker.next_check()
        {
            self.asked.push_back(check.time);
            // If the thread has ended, its fault is the answer.
            let _ = checks.send(check);
        }
    }
}

impl Drop for Checker {
    /// The process must not exit under a network that is running.
    fn drop(&mut self) {
        self.checks = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
