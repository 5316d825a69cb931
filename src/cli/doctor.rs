//! `wavebreaker doctor`: what a bug report needs. It is meant to be posted, so it holds no path and nobody's name.

use std::env;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::audio::try_sound_card;
use crate::camera::{CameraMode, Fault, SLOW_RATE, Sample, Surveyed, survey};
use crate::inference::{ModelFault, Models, Network, Networks};
use crate::text::{printable, printable_path};
use crate::vision::{Light, Options, Tracker};
use crate::window::QuitSignals;

/// A network's time is the median of this many runs.
const RUNS: usize = 9;
/// A search runs the palm, landmark and face networks. When that takes longer than this, a raised hand is slow to be taken.
const SLOW_SEARCH: Duration = Duration::from_millis(200);
const MOST_NAME_CHARS: usize = 200;

pub fn run() -> anyhow::Result<()> {
    let signals = QuitSignals::listen_briefly()?;
    say(&format!("Wavebreaker {}", env!("CARGO_PKG_VERSION")))?;
    report("System", system())?;
    let mut cameras = Vec::new();
    let listing = survey().map(|survey| cameras.extend(survey.inspect(|_| signals.obey())));
    let one_works = cameras.iter().any(|camera| camera.outcome.is_ok());
    if cameras.is_empty() {
        report("Camera", vec![problem(listing.err().unwrap_or(Fault::NoCamera))])?;
    }
    for device in &cameras {
        let heading = format!("Camera {}: {}", device.node.index.as_string(), without_owner(&device.node.name));
        report(&heading, camera(device, one_works))?;
    }
    report("Networks", networks())?;
    report("Sound", sound())?;
    Ok(())
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn report(heading: &str, lines: Vec<String>) -> io::Result<()> {
    say(&format!("\n{heading}"))?;
    lines.iter().try_for_each(|line| say(&format!("  {line}")))
}

/// `words` say what is wrong, and then the fix.
fn problem(words: impl std::fmt::Display) -> String {
    format!("PROBLEM: {words}")
}

fn system() -> Vec<String> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut lines = vec![format!("{}, {}, {cores} cores", os_info::get(), env::consts::ARCH)];
    if cfg!(target_os = "linux") {
        for (what, name) in [("Desktop", "XDG_CURRENT_DESKTOP"), ("Session", "XDG_SESSION_TYPE")] {
            lines.extend(env::var(name).map(|value| format!("{what}: {}", printable(&value, MOST_NAME_CHARS))));
        }
        if env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
            lines.push(problem("There is no X display. Start the game from a desktop. Wayland needs XWayland."));
        }
    }
    lines
}

fn camera(device: &Surveyed, one_works: bool) -> Vec<String> {
    let mut lines = match &device.outcome {
        Ok(sample) => working_camera(sample),
        Err(Fault::NotColour | Fault::RawSensor) if one_works => {
            vec!["Gives no colour picture, and is not needed".into()]
        }
        Err(fault) => vec![problem(fault)],
    };
    lines.extend(device.mains_filter().map(|filter| format!("Anti-flicker: {filter}")));
    for modes in device.listed_modes().chunk_by(|a, b| (a.size, a.format) == (b.size, b.format)) {
        let mut rates = Vec::from_iter(modes.iter().map(|CameraMode { rate, .. }| rate.to_string()));
        rates.dedup();
        lines.push(format!("Offers {} at {}", modes[0], rates.join(", ")));
    }
    lines
}

fn working_camera(Sample { source, rate, last_frame }: &Sample) -> Vec<String> {
    let mode = source.rsplit(", ").next().unwrap_or_default();
    let light = Tracker::new(Options::default()).see(last_frame.clone(), Duration::ZERO).map(|sighting| sighting.light);
    let mut lines = vec![format!("Works in {mode}, at {rate:.1} frames a second")];
    lines.extend(match light {
        Ok(Light::Covered) => Some(problem(Fault::Covered)),
        Ok(light) => light.advice().map(problem),
        Err(_) => Some(problem(Fault::Crashed)),
    });
    if *rate < SLOW_RATE {
        lines.push(problem("That is slow. Add light, or turn off the camera's low light compensation."));
    }
    lines
}

fn networks() -> Vec<String> {
    let folder = Models::of_this_system().0;
    let models = Models(std::path::absolute(&folder).unwrap_or(folder));
    let chosen = env::var_os("WAVEBREAKER_MODELS").map_or("", |_| " WAVEBREAKER_MODELS is set, and names that folder.");
    let describe = |effect: &str, fault: ModelFault| {
        let cause = fault.to_string().replace(&printable_path(&models.0), "models");
        vec![problem(format!("{effect}. {cause}{chosen}"))]
    };
    let timed = models.load().and_then(|mut networks| {
        let mut lines = hand_networks(&mut networks)?;
        lines.extend(
            pose_networks(&mut networks).unwrap_or_else(|fault| describe("Far hands are found less well", fault)),
        );
        Ok(lines)
    });
    timed.unwrap_or_else(|fault| describe("A hand must wave", fault))
}

fn hand_networks(networks: &mut Networks) -> Result<Vec<String>, ModelFault> {
    let times = [time(&mut networks.palm)?, time(&mut networks.landmarks)?, time(&mut networks.face)?];
    let [palm, landmarks, face] = times.map(milliseconds);
    let mut lines = vec![format!("Palm {palm:.1} ms, landmarks {landmarks:.1} ms, face {face:.1} ms")];
    if times.iter().sum::<Duration>() > SLOW_SEARCH {
        lines.push(problem("That is slow. Close other programs, and plug a laptop in."));
    }
    Ok(lines)
}

fn pose_networks(networks: &mut Networks) -> Result<Vec<String>, ModelFault> {
    let person = milliseconds(time(networks.person()?)?);
    let pose = milliseconds(time(networks.pose()?)?);
    Ok(vec![format!("Person {person:.1} ms, pose {pose:.1} ms")])
}

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1000.0
}

fn time(network: &mut Network) -> Result<Duration, ModelFault> {
    let mut times = [Duration::ZERO; RUNS];
    for time in &mut times {
        let started = Instant::now();
        network.run(|input| input.fill(0.5))?;
        *time = started.elapsed();
    }
    times.sort();
    Ok(times[RUNS / 2])
}

fn sound() -> Vec<String> {
    vec![match try_sound_card() {
        Ok((kind, rate)) => format!("{}. Plays at {rate} Hz", printable(&kind, MOST_NAME_CHARS)),
        Err(error) => problem(format!(
            "No sound device works. Plug in speakers, or choose an output in the system's settings. ({})",
            without_owner(&error.to_string())
        )),
    }]
}

/// A webcam is named by its maker, but a phone by its owner, and in any language.
fn without_owner(text: &str) -> String {
    let account = env::var("USER").or(env::var("USERNAME")).unwrap_or_default();
    if may_name_someone(text, &account) {
        "left out, since it may hold a name".into()
    } else {
        printable(text, MOST_NAME_CHARS)
    }
}

fn may_name_someone(text: &str, account: &str) -> bool {
    let words = |text: &str| Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase));
    let mut telling = words(account);
    telling.extend(["iphone", "ipad", "phone", "virtual"].map(String::from));
    text.contains(['\'', '’']) || words(text).iter().any(|word| !word.is_empty() && telling.contains(word))
}

#[test]
fn a_camera_is_named_unless_it_may_be_called_after_its_owner() {
    for name in ["Kim’s Camera", "iPhone von Kim", "Kims iPhone", "Pixel de Kim (Windows Virtual Camera)", "Lee cam"]
    {
        assert!(may_name_someone(name, "Robin Lee"), "{name}");
    }
    assert!(!may_name_someone("Integrated Camera: Integrated C (2)", "Robin Lee"));
    assert!(!may_name_someone("HD Pro Webcam  C920", ""));
}
