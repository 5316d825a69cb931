//! Runs the app in a window, one frame at a time.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};

use super::Trace;
use super::launch::Launch;
use super::stack::App;
use crate::input::Input;
use crate::key::Key;
use crate::locale::tr;
use crate::render::Painter;
use crate::store::{Folders, Leftover};
use crate::text::{counted, printable_path};
use crate::window::{Gamepads, Pacer, QuitSignals, Window};

/// A picture that is not changing is drawn only this often, after this long without input.
const STILL_INTERVAL: Duration = Duration::from_millis(250);
const STILL_AFTER: Duration = Duration::from_millis(500);

/// Returns when the player quits, the window is closed or a signal asks for the end. All three save alike.
pub fn run(launch: Launch, trace: Option<Trace>) -> anyhow::Result<()> {
    let mut window = Window::open()?;
    let chosen_monitor = launch.monitor;
    if let Some(number) = chosen_monitor {
        let count = window.count_monitors();
        ensure!(number.get() <= count, "there is no monitor {number}; this desktop has {}", counted(count, "monitor"));
    }
    let signals = QuitSignals::listen().context("cannot listen for signals")?;
    let mut app = App::new(launch);
    let settings = &app.services.store.settings;
    if let Some(number) = chosen_monitor.or(settings.monitor.filter(|_| settings.fill_screen)) {
        window.move_to_monitor(number);
    }
    let outcome = show_frames(&mut app, &mut window, &signals, trace);
    app.close();
    let trouble = app.services.store.trouble();
    match (app.services.store.leftover(), trouble) {
        (Some(Leftover::Lost), trouble) => {
            let trouble = trouble.map_or("The disk does not answer".into(), |trouble| trouble.to_string());
            bail!("{trouble}. The changes since the last save are lost")
        }
        (Some(Leftover::Rescued(path)), Some(trouble)) if Folders::goes_at_logout(&path) => {
            let path = printable_path(&path);
            bail!(
                "{trouble}. The changes are in {path} only until you log out. Make room, and start the game before then"
            )
        }
        (Some(Leftover::Rescued(path)), Some(trouble)) => {
            let path = printable_path(&path);
            let _ = writeln!(
                io::stderr(),
                "wavebreaker: {trouble}. The changes are kept in {path}, where the next launch finds them"
            );
        }
        (_, Some(trouble)) => _ = writeln!(io::stderr(), "wavebreaker: {trouble}"),
        (_, None) => {}
    }
    outcome
}

fn show_frames(
    app: &mut App,
    window: &mut Window,
    signals: &QuitSignals,
    mut trace: Option<Trace>,
) -> anyhow::Result<()> {
    let started = Instant::now();
    let mut pacer = Pacer::new();
    let mut input = Input::default();
    let mut gamepads = Gamepads::open();
    let mut painter = Painter::new(window.size());
    let mut last_change = Duration::ZERO;
    let mut last_drawn = Duration::ZERO;
    while app.is_running() && !signals.have_arrived() {
        if !window.is_open() {
            app.ask_to_close();
            if !app.is_running() {
                break;
            }
            // minifb cannot take a close back, so the question gets a new window.
            *window = Window::open()?;
            if let Some(number) = app.services.store.settings.monitor {
                window.move_to_monitor(number);
            }
            painter = Painter::new(window.size());
            input.keyboard.release_all();
        }
        let now = started.elapsed();
        input.elapsed = now - input.now;
        input.now = now;
        window.fill_screen(app.services.store.settings.fill_screen);
        window.poll();
        if let Some(number) = window.newly_filled_monitor(now) {
            app.services.store.settings.change(move |settings| settings.monitor = Some(number));
        }
        if window.size() != painter.size() {
            painter = Painter::new(window.size());
            last_change = now;
        }
        let is_used = window.read(&painter, &mut input);
        gamepads.read(&mut input);
        if is_used || input.is_touched() || !app.is_still(input.unfocused) {
            last_change = now;
        }
        app.update(&mut input);
        window.confine_pointer(app.needs_the_pointer() && !input.unfocused);
        if input.is_touchless() || input.keyboard.down().any(Key::is_on_a_pad) || app.services.store.is_kiosk {
            window.keep_awake(now);
        }
        if now < last_change + STILL_AFTER || now >= last_drawn + STILL_INTERVAL {
            last_drawn = now;
            app.draw(&input, &mut painter);
            window.show(&mut painter)?;
            let input_age = app.services.webcam.fresh.map(|arrived| arrived.elapsed());
            if let Some(open_trace) = &mut trace
                && let Err(error) = open_trace.record(app, &input, input_age)
            {
                app.services.notices.add(tr!("trace-stopped", why = error.to_string()));
                trace = None;
            }
        }
        pacer.wait(app.services.webcam.beat());
    }
    Ok(())
}
