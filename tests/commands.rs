//! The commands that need no window. Scripts rely on what these pin down.

#[path = "support/scene.rs"]
mod scene;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wavebreaker"));
    command
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env("WAVEBREAKER_HOME", folder)
        .env_remove("DISPLAY");
    command
}

/// The exit status, standard output and standard error.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = command(folder, arguments).output().unwrap();
    (output.status.code().unwrap(), str::from_utf8(&output.stdout).unwrap().into(), errors_of(&output))
}

/// On Windows, LiteRT prints a line that cannot be stopped.
fn errors_of(output: &Output) -> String {
    let lines = str::from_utf8(&output.stderr).unwrap().split_inclusive('\n');
    lines.filter(|line| !(cfg!(windows) && line.contains("XNNPACK"))).collect()
}

fn fetched_models() -> PathBuf {
    std::env::var_os("WAVEBREAKER_MODELS").map(PathBuf::from).unwrap_or_else(|| {
        let script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/fetch-models")).output().unwrap();
        str::from_utf8(&script.stdout).unwrap().trim_end().into()
    })
}

fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

#[test]
fn check_reports_a_bad_file_and_still_lists_the_others() {
    let folder = folder_with(&[("good.csv", b"name,Fine\nspeed,1.2\n1,steel,2\n"), ("bad.csv", b"1,1\n1,stel\n")]);
    let (status, out, errors) = run(folder.path(), "check --json good.csv bad.csv");
    let expected = json!([{"file": "good.csv", "name": "Fine", "speed": 1.2, "rows": 1, "columns": 3, "breakable": 2, "steel": 1, "warnings": []}]);
    assert_eq!((status, serde_json::from_str::<Value>(&out).unwrap()), (1, expected));
    assert!(errors.contains("bad.csv:B2:") && errors.contains("did you mean `steel`?"));
    assert_eq!(run(folder.path(), "check good.csv").0, 0);
    assert!(matches!(run(folder.path(), "--levels bad.csv"), (1, _, errors) if errors.contains("B2")));
}

#[test]
fn import_prints_the_grid_that_it_read() {
    let folder = folder_with(&[("in.txt", b"1,steel,2\n3,.,1\n")]);
    let (status, out, _) = run(folder.path(), "import in.txt out.csv");
    assert!(status == 0 && out.contains("Level 1: 3 columns, 2 rows\n  1#2\n  3.1\nWrote 1 level"), "{out}");
}

#[test]
fn simulate_repeats_with_a_seed_and_varies_with_another() {
    let folder = folder_with(&[("one.csv", b"1,2,1,2,1\n")]);
    let outcome = |seed| {
        serde_json::from_str::<Value>(&run(folder.path(), &format!("simulate --json --levels one.csv --seed {seed}")).1)
            .unwrap()
    };
    assert!(outcome(1) == outcome(1) && outcome(1) != outcome(2));
    let fields: Vec<_> = outcome(1)[0].as_object().unwrap().keys().cloned().collect();
    assert_eq!(fields, ["cleared", "lives_lost", "longest_dry_spell", "name", "seconds", "state_hash", "world"]);
    assert_eq!(outcome(1)[0]["world"], Value::Null);
}

#[test]
fn simulate_numbers_the_worlds_and_plays_as_each_skill_and_in_dives() {
    let folder = folder_with(&[]);
    let json = |flags: &str| {
        serde_json::from_str::<Value>(&run(folder.path(), &format!("simulate --json {flags}")).1).unwrap()
    };
    let [novice, expert] = ["--skill novice", "--skill expert"].map(json);
    assert!(novice != expert && novice == json("--skill novice"));
    assert_eq!([0, 5, 6, 29].map(|level| novice[level]["world"].as_u64().unwrap()), [1, 1, 2, 5]);
    let dives = json("--dives 1 --weigh --skill novice");
    assert!(dives[0]["ended"] == true && dives[0]["weighed"].as_object().unwrap().len() == 3, "{dives}");
    assert_eq!(["simulate --skill god", "--mode daily --levels x"].map(|words| run(folder.path(), words).0), [2, 2]);
}

#[test]
fn track_prints_the_unmirrored_pointer_and_names_a_bad_stream() {
    let mut video = scene::y4m_header(320, 240, 15).into_bytes();
    for time in (0..50).map(|frame| frame as f32 / 15.0) {
        scene::Scene::new(time, scene::LIGHT_SKIN)
            .with_hand(scene::playing(time))
            .write_y4m(&mut video, 320, 240)
            .unwrap();
    }
    let folder =
        folder_with(&[("whole", &video), ("cut", &video[..video.len() - 9]), ("huge", b"YUV4MPEG2 W99999 H99999\n")]);
    let (status, out, _) = run(folder.path(), "track --video whole");
    let last: Vec<f32> = out.lines().last().unwrap().split(',').map(|cell| cell.parse().unwrap()).collect();
    assert!(status == 0 && out.starts_with("frame,hand,x,y,grip,playing\n") && last[..2] == [49.0, 0.0]);
    assert!((last[2] - scene::playing(49.0 / 15.0).0).abs() < 0.03);
    for (file, cause) in [("cut", "middle of a frame"), ("huge", "4096"), ("missing", "cannot be read")] {
        assert!(
            matches!(run(folder.path(), &format!("track --video {file}")), (1, _, errors) if errors.contains(cause)),
            "{file}"
        );
    }
}

/// Two seconds of a hand that is raised and never waves.
fn raised_hand_video() -> Vec<u8> {
    let mut video = scene::y4m_header(160, 120, 30).into_bytes();
    for time in (0..60).map(|frame| frame as f32 / 30.0) {
        let scene = scene::Scene::new(time, scene::BROWN_SKIN).with_hand(scene::raising(time, (0.25, 0.5)));
        scene.write_y4m(&mut video, 160, 120).unwrap();
    }
    video
}

#[test]
fn track_repeats_itself_and_needs_a_wave_only_when_told_to() {
    let folder = folder_with(&[("raised", &raised_hand_video())]);
    let (_, usual, errors) = run(folder.path(), "track --video raised");
    assert!(usual.lines().count() > 30 && errors.is_empty(), "{usual}{errors}");
    assert_eq!(run(folder.path(), "track --video raised").1, usual);
    assert_eq!(run(folder.path(), "track --video raised --wave-only").1.lines().count(), 1);
}

#[test]
fn track_names_a_network_or_library_that_is_missing_damaged_or_of_the_wrong_shape() {
    let folder = folder_with(&[("raised", &raised_hand_video())]);
    let fetched = fetched_models();
    let names = [
        "palm_detection_lite.tflite",
        "hand_landmark_lite.tflite",
        "face_detection_short_range.tflite",
        if cfg!(windows) { "libLiteRt.dll" } else { "libLiteRt.so" },
    ];
    let files = names.map(|name| fs::read(fetched.join(name)).unwrap());
    let mut one_bit_off = files[1].clone();
    one_bit_off[1_000_000] ^= 1;
    let spoilt = [(2, None), (1, Some(&one_bit_off[..])), (0, Some(&files[1][..])), (3, Some(&files[3][..100_000]))];
    for (which, bytes) in spoilt {
        names.iter().zip(&files).for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        let path = folder.path().join(names[which]);
        bytes.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
        let output = command(folder.path(), "track --video raised").env("WAVEBREAKER_MODELS", ".").output().unwrap();
        let errors = errors_of(&output);
        assert!(output.status.success() && errors.lines().count() == 1, "{errors}");
        assert!(errors.contains(names[which]) && errors.contains("scripts/fetch-models"), "{errors}");
    }
}

#[test]
fn track_follows_hands_without_the_pose_networks_and_prints_joints_with_them() {
    let folder = folder_with(&[("raised", &raised_hand_video())]);
    let (status, out, _) = run(folder.path(), "track --video raised --body");
    assert_eq!((status, out.lines().next()), (0, Some("frame,person,joint,x,y")));
    let nose = out.lines().rfind(|row| row.contains(",0,nose,")).unwrap();
    let place: Vec<f32> = nose.split(',').skip(3).map(|number| number.parse().unwrap()).collect();
    assert!((place[0] - 0.5).abs() < 0.08 && (place[1] - 0.45).abs() < 0.08, "{nose}");

    for file in fs::read_dir(fetched_models()).unwrap().map(Result::unwrap) {
        if !file.file_name().to_string_lossy().starts_with("pose") {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
    }
    let without = |arguments| command(folder.path(), arguments).env("WAVEBREAKER_MODELS", ".").output().unwrap();
    let hands = without("track --video raised");
    assert!(hands.status.success() && hands.stdout.ends_with(b",0,1\n"));
    let bodies = without("track --video raised --body");
    assert!(!bodies.status.success() && errors_of(&bodies).contains("pose_detection.tflite"));
}

#[test]
fn track_explains_each_candidate_and_never_writes_over_the_video() {
    let video = raised_hand_video();
    let folder = folder_with(&[("raised", &video)]);
    let (status, out, _) = run(folder.path(), "track --video raised --explain why.csv");
    let mut reader = csv::Reader::from_path(folder.path().join("why.csv")).unwrap();
    let rows: Vec<std::collections::HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let (held, others): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row["hand"] == "0");
    assert_eq!((status, held.len()), (0, out.lines().count() - 1));
    let last = held.last().unwrap();
    assert!(last["face_dx"].parse::<f32>().unwrap() < -0.9 && last["pose"] == "raised", "{last:?}");
    assert!(!others.is_empty() && others.iter().all(|row| !row["why"].is_empty() && row["why"] != last["why"]));

    assert!(
        matches!(run(folder.path(), "track --video raised --explain ./raised"), (1, _, errors) if errors.contains("write over"))
    );
    assert_eq!(fs::read(folder.path().join("raised")).unwrap(), video);

    let explanation = fs::read(folder.path().join("why.csv")).unwrap();
    assert_eq!(run(folder.path(), "track --video mistyped --explain why.csv").0, 1);
    assert_eq!(fs::read(folder.path().join("why.csv")).unwrap(), explanation);
}

#[test]
fn it_keeps_the_conventions_of_a_command() {
    let folder = folder_with(&[]);
    assert_eq!(run(folder.path(), "--version").1, format!("wavebreaker {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run(folder.path(), "--help").1.contains("Examples:"));
    assert_eq!([run(folder.path(), "--mode chess").0, run(folder.path(), "--no-camera --video x").0], [2, 2]);
    #[cfg(target_os = "linux")]
    assert!(matches!(run(folder.path(), "--no-camera"), (1, _, errors) if errors.contains("no display")));

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let closed = command(folder.path(), "simulate").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(closed.status.success() && closed.stderr.is_empty());
}

#[test]
fn export_overwrites_nothing_and_its_levels_make_a_contact_sheet() {
    let folder = folder_with(&[("01-first-wave.csv", b"1")]);
    assert_eq!(run(folder.path(), "export .").0, 0);
    assert_eq!(fs::read(folder.path().join("01-first-wave.csv")).unwrap(), b"1");
    let (status, out, _) = run(folder.path(), "check --preview sheet.png .");
    assert!(
        status == 0
            && out.lines().count() == 30
            && fs::read(folder.path().join("sheet.png")).unwrap().starts_with(b"\x89PNG")
    );
    assert_eq!(run(folder.path(), "check --preview 01-first-wave.csv .").0, 2);
}

#[test]
fn import_prints_its_guesses_and_overwrites_nothing() {
    let folder = folder_with(&[("theirs.txt", b"QQZZQQ\nZZQQZZ\n"), ("taken.csv", b"1"), ("blank.txt", b"\n")]);
    let (status, out, _) = run(folder.path(), "import theirs.txt mine.csv");
    assert!(status == 0 && out.starts_with("Guess: ") && out.ends_with("Wrote 1 level to mine.csv\n"), "{out}");
    assert!(fs::read_to_string(folder.path().join("mine.csv")).unwrap().contains("key,Q,"));
    assert!(matches!(run(folder.path(), "check mine.csv"), (0, out, _) if out.contains("12 to break")));

    let refused = run(folder.path(), "import theirs.txt taken.csv");
    assert!(matches!(refused, (1, _, errors) if errors.contains("taken.csv is there already")));
    assert_eq!(fs::read(folder.path().join("taken.csv")).unwrap(), b"1");

    assert!(matches!(run(folder.path(), "import blank.txt new.csv"), (1, _, errors) if errors.contains("blank.txt")));
    assert!(!folder.path().join("new.csv").exists());
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_if_something_writes_to_it_and_refused_by_name_if_not() {
    let folder = folder_with(&[]);
    let pipe = folder.path().join("pipe.csv");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for arguments in ["check pipe.csv", "edit pipe.csv", "--levels pipe.csv", "simulate --levels pipe.csv"] {
        let (status, _, errors) = run(folder.path(), arguments);
        assert!(status == 1 && errors.contains("pipe.csv") && errors.contains(" pipe"), "{arguments}: {errors}");
        assert!(!errors.contains("display"), "{arguments}: {errors}");
    }
    let writer = std::thread::spawn(move || fs::write(pipe, "1,2").unwrap());
    assert!(matches!(run(folder.path(), "check pipe.csv"), (0, out, _) if out.contains("2 to break")));
    writer.join().unwrap();
}

#[test]
fn mirrored_and_upside_down_undo_what_a_camera_did() {
    let upright = raised_hand_video();
    let turned = |mirrored: bool, upside_down: bool| {
        let mut video = upright.clone();
        let header = video.iter().position(|&byte| byte == b'\n').unwrap() + 1;
        let frame_length = (video.len() - header) / 60;
        for frame in video[header..].chunks_mut(frame_length) {
            let (luma, chroma) = frame[b"FRAME\n".len()..].split_at_mut(160 * 120);
            let (cb, cr) = chroma.split_at_mut(chroma.len() / 2);
            let chroma_width = if cb.len() == luma.len() { 160 } else { 80 };
            for (plane, width) in [(luma, 160), (cb, chroma_width), (cr, chroma_width)] {
                if upside_down {
                    plane.reverse();
                }
                if mirrored {
                    plane.chunks_mut(width).for_each(<[u8]>::reverse);
                }
            }
        }
        video
    };
    let last_place = |video: &[u8], flags: &str| {
        let (_, out, _) = run(folder_with(&[("video", video)]).path(), &format!("track --video video {flags}"));
        let cells: Vec<f32> = out.lines().last().unwrap().split(',').map(|cell| cell.parse().unwrap()).collect();
        glam::vec2(cells[2], cells[3])
    };
    let expected = last_place(&upright, "");
    for (video, flags) in [
        (turned(true, false), "--mirrored"),
        (turned(false, true), "--upside-down"),
        (turned(true, true), "--mirrored --upside-down"),
    ] {
        assert!(last_place(&video, flags).distance(expected) < 0.01, "{flags}");
    }
}

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind() {
    let picture = include_bytes!("levels/imports/png-white-stripes.png");
    let folder = folder_with(&[("cat.png", picture), ("cat.csv", b"1,1"), ("raised", &raised_hand_video())]);
    for arguments in ["check cat.csv --preview cat.png", "--trace cat.csv", "track --video raised --explain cat.csv"] {
        assert!(
            matches!(run(folder.path(), arguments), (1, _, errors) if errors.contains("write over")),
            "{arguments}"
        );
    }
    assert_eq!(["cat.png", "cat.csv"].map(|name| fs::read(folder.path().join(name)).unwrap()), [&picture[..], b"1,1"]);
    for arguments in ["check cat.csv --preview new.png", "track --video raised --explain new.csv"] {
        assert_eq!([0, 1].map(|_| run(folder.path(), arguments).0), [0, 0]);
    }
}

#[test]
fn a_bare_file_is_played_and_any_other_word_is_a_mistake() {
    let folder = folder_with(&[("bad.csv", b"1,stel")]);
    assert!(matches!(run(folder.path(), "bad.csv"), (1, _, errors) if errors.contains("no level to play in bad.csv")));
    assert!(matches!(run(folder.path(), "chek"), (2, _, errors) if errors.contains("no such file, folder or command")));
}

#[test]
fn a_boss_behind_a_thick_wall_is_beaten_in_time() {
    let (_, out, _) = run(Path::new("tests/levels"), "simulate --json --levels boss-over-thick-wall.csv");
    let outcome = &serde_json::from_str::<Value>(&out).unwrap()[0];
    assert!(outcome["cleared"] == true && outcome["seconds"].as_f64().unwrap() < 300.0, "{outcome}");
}

#[test]
fn a_kiosk_takes_no_player_and_a_name_has_limits() {
    let folder = tempfile::tempdir().unwrap();
    let too_long = format!("--player {}", "n".repeat(61));
    for (arguments, cause) in [
        ("--kiosk --player Bo", "--player"),
        ("--minutes 5", "--kiosk"),
        ("--kiosk --minutes 0", "--minutes"),
        ("--player=", "at least"),
        (&too_long, "at most 60"),
    ] {
        let (status, _, errors) = run(folder.path(), arguments);
        assert!(status == 2 && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn doctor_gives_each_cure_and_no_path() {
    let folder = tempfile::Builder::new().prefix("Robin").tempdir().unwrap();
    let (status, report, errors) = run(folder.path(), "doctor");
    assert_eq!((status, errors.as_str()), (0, ""));
    for part in [env!("CARGO_PKG_VERSION"), "\nSystem\n", "\nCamera", "\nNetworks\n  Palm ", "\nSound\n"] {
        assert!(report.contains(part), "{part} in {report}");
    }
    let without_networks = command(folder.path(), "doctor").env("WAVEBREAKER_MODELS", folder.path()).output().unwrap();
    let report = String::from_utf8(without_networks.stdout).unwrap();
    assert!(report.contains("PROBLEM: A hand must wave") && report.contains("scripts/fetch-models"), "{report}");
    assert!(!report.contains("Robin"), "{report}");
}
