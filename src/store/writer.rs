//! The thread that writes changes to the files, and keeps trying those that fail.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Folders;
use super::file::{self, Contents, SavedFile, Trouble};
use crate::locale::Message;
use crate::task::Task;

/// Soon enough that making room on a full disk seems to work at once.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A disk that has stalled must not keep the program from ending.
const STOP_TIMEOUT: Duration = Duration::from_secs(30);

type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

/// Whether the changes to one file have reached the disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveState {
    Saved,
    Saving,
    Failing,
}

/// The changes to one file that are not yet on disk.
pub struct Backlog<T> {
    file: SavedFile<T>,
    unwritten: Mutex<Unwritten<T>>,
}

struct Unwritten<T> {
    /// The oldest first.
    changes: Vec<Change<T>>,
    /// Why the last attempt failed, if it did.
    trouble: Option<Trouble>,
    /// The spare file that has the changes.
    rescued_to: Option<PathBuf>,
}

/// What has become of changes that were not in their file when the game ended.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leftover {
    Lost,
    /// The next launch takes them from this file.
    Rescued(PathBuf),
}

impl<T: Contents> Backlog<T> {
    /// Reads the file, and returns its contents too.
    pub fn open(file: SavedFile<T>) -> (T, Arc<Self>) {
        let found = file.read();
        let mut changes: Vec<Change<T>> = Vec::new();
        if found.as_ref().map_or(true, file::Found::needs_rewriting) {
            // Any write migrates an old file, fixes a damaged one, or reports why it cannot.
            changes.push(Arc::new(|_| {}));
        }
        let contents = found.map_or_else(|_| T::when_unreadable(), |found| found.contents);
        (
            contents,
            Arc::new(Self { file, unwritten: Mutex::new(Unwritten { changes, trouble: None, rescued_to: None }) }),
        )
    }

    pub fn add(&self, change: Change<T>) {
        self.unwritten().changes.push(change);
    }

    pub fn state(&self) -> SaveState {
        let unwritten = self.unwritten();
        if unwritten.trouble.is_some() {
            SaveState::Failing
        } else if unwritten.changes.is_empty() {
            SaveState::Saved
        } else {
            SaveState::Saving
        }
    }

    fn unwritten(&self) -> MutexGuard<'_, Unwritten<T>> {
        // No change runs under this lock, so a panic cannot leave the list half written.
        self.unwritten.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A backlog, whichever file it is for.
pub trait AnyBacklog: Send + Sync {
    fn write(&self);
    fn trouble(&self) -> Option<Message>;
    /// For the end, after a last `write`.
    fn rescue(&self);
    fn leftover(&self) -> Option<Leftover>;
}

impl<T: Contents> AnyBacklog for Backlog<T> {
    fn write(&self) {
        // The list is copied so that the main thread can add to it while the disk is slow.
        let changes = self.unwritten().changes.clone();
        if changes.is_empty() {
            return;
        }
        let trouble = self.file.change(|contents| changes.iter().for_each(|change| change(contents))).err();
        let mut unwritten = self.unwritten();
        match &trouble {
            Some(Trouble::Io(_)) => {}
            // No later attempt would write to a newer file either.
            Some(Trouble::Newer) | None => _ = unwritten.changes.drain(..changes.len()),
        }
        unwritten.trouble = trouble;
    }

    fn trouble(&self) -> Option<Message> {
        self.unwritten().trouble.as_ref().map(|trouble| self.file.describe(trouble))
    }

    fn rescue(&self) {
        let changes = self.unwritten().changes.clone();
        if !changes.is_empty() {
            let rescued_to = self.file.rescue(|contents| changes.iter().for_each(|change| change(contents)));
            self.unwritten().rescued_to = rescued_to;
        }
    }

    fn leftover(&self) -> Option<Leftover> {
        let unwritten = self.unwritten();
        (!unwritten.changes.is_empty()).then(|| unwritten.rescued_to.clone().map_or(Leftover::Lost, Leftover::Rescued))
    }
}

enum Command {
    TakeOn(Arc<dyn AnyBacklog>),
    Write,
    /// Writes, and then closes this channel.
    Flush(Sender<()>),
    Stop,
}

pub struct Writer {
    backlogs: Vec<Arc<dyn AnyBacklog>>,
    commands: Sender<Command>,
    thread: Option<Task<()>>,
}

/// Tells the writer that there is something new to write.
pub struct WriterHandle(Sender<Command>);

impl WriterHandle {
    pub fn wake(&self) {
        let _ = self.0.send(Command::Write);
    }
}

impl Writer {
    pub fn start(folders: Folders) -> Self {
        let (commands, received) = mpsc::channel();
        let thread = Task::start(move || {
            file::remove_leftovers(&folders);
            run(&received);
        });
        Self { backlogs: Vec::new(), commands, thread: Some(thread) }
    }

    pub fn take_on(&mut self, backlog: Arc<dyn AnyBacklog>) -> WriterHandle {
        self.backlogs.push(Arc::clone(&backlog));
        let _ = self.commands.send(Command::TakeOn(backlog));
        WriterHandle(self.commands.clone())
    }

    /// The first file's trouble. One is enough, since a full disk fails them all.
    pub fn trouble(&self) -> Option<Message> {
        self.backlogs.iter().find_map(|backlog| backlog.trouble())
    }

    /// The worst of all files.
    pub fn leftover(&self) -> Option<Leftover> {
        self.backlogs.iter().filter_map(|backlog| backlog.leftover()).min()
    }

    pub fn flush(&self) {
        let (sender, done) = mpsc::channel();
        let _ = self.commands.send(Command::Flush(sender));
        let _ = done.recv_timeout(STOP_TIMEOUT);
    }

    pub fn stop(&mut self) {
        let _ = self.commands.send(Command::Stop);
        if let Some(thread) = self.thread.take() {
            thread.wait(STOP_TIMEOUT);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.stop();
    }
}

fn run(commands: &Receiver<Command>) {
    let mut backlogs = Vec::new();
    let mut stopping = false;
    while !stopping {
        let first = match commands.recv_timeout(RETRY_AFTER) {
            Ok(command) => command,
            Err(RecvTimeoutError::Timeout) => Command::Write,
            Err(RecvTimeoutError::Disconnected) => Command::Stop,
        };
        let mut waiting = Vec::new();
        // One attempt serves every command that has come meanwhile.
        for command in std::iter::once(first).chain(commands.try_iter()) {
            match command {
                Command::TakeOn(backlog) => backlogs.push(backlog),
                Command::Write => {}
                Command::Flush(sender) => waiting.push(sender),
                Command::Stop => stopping = true,
            }
        }
        for backlog in &backlogs {
            backlog.write();
        }
    }
    backlogs.iter().for_each(|backlog| backlog.rescue());
}
