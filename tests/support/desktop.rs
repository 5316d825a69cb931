//! The real binary in a real window, on an X server of its own, driven by xdotool and read by its trace.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only there to end a test that has failed.
const GIVE_UP: Duration = Duration::from_secs(90);
/// A game in real time wants the processor to itself.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub type Row = HashMap<String, String>;

/// How a desktop differs from a bare X server.
#[derive(Default)]
pub struct Options<'a> {
    pub server_arguments: &'a [&'a str],
    pub window_manager: Option<&'a str>,
    /// The geometry of each, as `xrandr --setmonitor` takes it.
    pub monitors: &'a [&'a str],
    /// The window stays where it opens, and is not moved to the top left.
    pub leaves_the_window: bool,
    /// As a desktop sets `Xft.dpi`.
    pub dpi: Option<u32>,
    /// For the game.
    pub environment: &'a [(&'a str, &'a str)],
}

pub struct Desktop {
    pub game: Child,
    server: Child,
    manager: Option<Child>,
    display: String,
    /// The server keeps its screen in a file here.
    screen: tempfile::TempDir,
    trace: tempfile::NamedTempFile,
    rows_seen: usize,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// Runs the game in `home`, which is also its working folder.
    pub fn start(home: &Path, arguments: &[&str]) -> Self {
        Self::start_with(home, arguments, Options::default())
    }

    pub fn start_with(home: &Path, arguments: &[&str], options: Options) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1600x900x24"]);
        server.arg("-fbdir").arg(screen.path()).args(options.server_arguments);
        let mut server =
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb");
        let display = format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        for (number, geometry) in options.monitors.iter().enumerate() {
            let set = ["--setmonitor", &format!("M{number}"), geometry, if number == 0 { "screen" } else { "none" }];
            assert!(Command::new("xrandr").args(set).env("DISPLAY", &display).output().unwrap().status.success());
        }
        let manager = options.window_manager.map(|program| start_manager(program, &display, home));
        if let Some(dpi) = options.dpi {
            let set =
                ["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", &format!("Xft.dpi: {dpi}\n")];
            assert!(Command::new("xprop").args(set).env("DISPLAY", &display).status().unwrap().success());
        }
        let trace = tempfile::NamedTempFile::new().unwrap();
        let mut game = Command::new(env!("CARGO_BIN_EXE_wavebreaker"));
        game.args(arguments).arg("--trace").arg(trace.path()).current_dir(home);
        // The game must not reach the desktop of whoever runs the tests.
        game.env("DISPLAY", &display).env("WAVEBREAKER_HOME", home).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        game.envs(options.environment.iter().copied());
        let game = game.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut desktop = Self { game, server, manager, display, screen, trace, rows_seen: 0, _turn: turn };
        desktop.expect("a first frame", |_| true);
        let placing = if options.leaves_the_window { "" } else { "windowmove 0 0 " };
        desktop.xdotool(&format!("search --sync --onlyvisible --name Wavebreaker {placing}windowfocus --sync"));
        desktop
    }

    /// Runs a program on this display, and returns what it prints. Spaces part the arguments.
    pub fn run(&self, command: &str) -> String {
        // xdotool's --sync would wait for ever on a window that never shows.
        let mut limited = Command::new("timeout");
        limited.arg(GIVE_UP.as_secs().to_string()).args(command.split(' '));
        let output = limited.env("DISPLAY", &self.display).output().unwrap();
        assert!(output.status.success(), "{command}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn xdotool(&self, command: &str) -> String {
        self.run(&format!("xdotool {command}"))
    }

    /// The bytes of every pixel on the screen.
    pub fn pixels(&self) -> Vec<u8> {
        let mut dump = fs::read(self.screen.path().join("Xvfb_screen0")).unwrap();
        dump.split_off(dump.len() - 1600 * 900 * 4)
    }

    /// Presses each key, and lets the game take it in before the next, however busy the machine is.
    pub fn keys(&self, keys: &str) {
        let frames = || fs::read(self.trace.path()).unwrap().iter().filter(|&&byte| byte == b'\n').count();
        for key in keys.split(' ') {
            self.xdotool(&format!("key {key}"));
            let before = frames();
            eventually("more frames", || (frames() > before + 2).then_some(()));
        }
    }

    /// Waits for a row, after the last one that this returned, of which `wanted` holds.
    #[track_caller]
    pub fn expect(&mut self, what: &str, wanted: impl Fn(&Row) -> bool) -> Row {
        let (index, row) = eventually(what, || {
            let text = fs::read(self.trace.path()).unwrap();
            let rows = csv::Reader::from_reader(&text[..]).into_deserialize().map_while(Result::ok);
            rows.enumerate().skip(self.rows_seen).find(|(_, row)| wanted(row))
        });
        self.rows_seen = index + 1;
        row
    }

    #[track_caller]
    pub fn expect_screen(&mut self, screen: &str) -> Row {
        self.expect(screen, |row| row["screen"] == screen)
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = self.game.kill();
        let _ = self.game.wait();
        if let Some(manager) = &mut self.manager {
            let _ = manager.kill();
            let _ = manager.wait();
        }
        // Asked gently, the server takes its socket away with it.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}

fn start_manager(program: &str, display: &str, home: &Path) -> Child {
    let manager = Command::new(program).env("DISPLAY", display).env("HOME", home).stderr(Stdio::null()).spawn();
    let manager = manager.expect("scripts/test installs a window manager");
    // Openbox announces itself before it handles events, and a window that opens in between may never be shown.
    // The manager is ready once it has obeyed a request: here, to keep only one workspace.
    let wmctrl = |arguments: &[&str]| Command::new("wmctrl").args(arguments).env("DISPLAY", display).output().unwrap();
    eventually("the window manager", || {
        wmctrl(&["-n", "1"]);
        (wmctrl(&["-d"]).stdout.lines().count() == 1).then_some(())
    });
    manager
}

#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(started.elapsed() < GIVE_UP, "never saw {what}");
        sleep(Duration::from_millis(40));
    }
}

/// A blank cell is no number, and compares as false.
pub fn number(row: &Row, column: &str) -> f32 {
    row[column].parse().unwrap_or(f32::NAN)
}

/// A new player starts on Easy, whose paddle is too wide for its centre to come within a tenth of a wall.
pub fn home_on_normal() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let settings = r#"{"version": 7, "shared": {}, "players": {"0": {"difficulty": "normal"}}}"#;
    fs::write(home.path().join("settings.json"), settings).unwrap();
    home
}
