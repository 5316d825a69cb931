//! The game under Xvfb.
#![cfg(target_os = "linux")]

#[path = "../support/desktop.rs"]
mod desktop;
#[path = "../support/scene.rs"]
mod scene;

mod desktops;

use std::io::{Read, Write};

use desktop::{Desktop, eventually, home_on_normal, number};

#[test]
fn keys_and_mouse_play_with_no_camera_and_nothing_is_printed() {
    let home = home_on_normal();
    let mut desktop = Desktop::start(home.path(), &["--camera", "no such camera", "--mode", "classic"]);
    desktop.expect_screen("serve");
    desktop.xdotool("key --delay 0 Right");
    desktop.expect("a quick tap", |row| row["control"] == "keys" && number(row, "paddle") > 0.505);
    desktop.xdotool("keydown a");
    desktop.expect("the left wall", |row| number(row, "paddle") < 0.1);
    desktop.xdotool("keyup a mousemove 880 400");
    desktop.expect("the mouse", |row| row["control"] == "mouse" && (number(row, "paddle") - 0.75).abs() < 0.01);
    desktop.xdotool("key F11");
    eventually("a full screen", || {
        desktop.xdotool("search --name Wavebreaker getwindowgeometry").contains("1600x900").then_some(())
    });
    desktop.xdotool("mousemove 500 400");
    desktop.expect("the mouse at the new scale", |row| (number(row, "paddle") - 0.25).abs() < 0.01);
    desktop.xdotool("click 1");
    desktop.expect("points", |row| number(row, "score") > 0.0);
    desktop.xdotool("key Escape");
    desktop.expect_screen("paused");
    desktop.keys("Down Down Right Return");
    desktop.expect_screen("menu");
    desktop.keys("Down Down Right Return");
    desktop.expect_screen("more");
    desktop.xdotool("key Down Right Right Return");
    assert!(eventually("the end", || desktop.game.try_wait().unwrap()).success());
    let mut printed = String::new();
    desktop.game.stderr.take().unwrap().read_to_string(&mut printed).unwrap();
    assert_eq!(printed, "");
    assert!(home.path().join("runs.json").exists());
}

#[test]
fn a_video_steers_by_hand_and_its_stall_hands_over_to_the_keys() {
    let mut video = scene::y4m_header(160, 120, 30).into_bytes();
    for time in (0..160).map(|frame| frame as f32 / 30.0) {
        scene::Scene::new(time, scene::DARK_SKIN)
            .with_hand(scene::playing(time))
            .write_y4m(&mut video, 160, 120)
            .unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::start(home.path(), &["--video", "-", "--mode", "classic"]);
    // It stops in mid-frame, with the pipe still open.
    desktop.game.stdin.as_mut().unwrap().write_all(&video[..video.len() - 1000]).unwrap();
    // The hand goes to the picture's right first, which a mirror shows on the left.
    desktop.expect("the left wall", |row| {
        row["control"] == "hand" && number(row, "paddle") < 0.15 && number(row, "input_age_ms") >= 0.0
    });
    desktop.expect("the right wall", |row| row["control"] == "hand" && number(row, "paddle") > 0.85);
    desktop.expect_screen("paused");
    desktop.xdotool("keydown Left");
    desktop
        .expect("the keys", |row| row["control"] == "keys" && row["screen"] != "paused" && number(row, "paddle") < 0.3);
}

#[test]
fn the_editor_paints_undoes_saves_and_keeps_unsaved_work() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("mine.csv");
    let holds = |path: &std::path::Path, text: &str| {
        eventually(text, || std::fs::read_to_string(path).ok().filter(|found| found.contains(text)))
    };
    std::fs::write(&file, "# a note\n1;.;.;.\n.;.;.;.\n").unwrap();
    let mut desktop = Desktop::start(home.path(), &["edit", "mine.csv", "--no-camera"]);
    desktop.expect_screen("editor");
    desktop.keys("3 Right space s Right space ctrl+z ctrl+s");
    holds(&file, "# a note\nname;mine\n1;3;.;.\n.;.;.;.\n");
    desktop.keys("m");
    desktop.xdotool("mousemove 324 124 click 1");
    holds(&home.path().join("drafts.json"), "steel");
    desktop.xdotool("key t");
    desktop.expect_screen("serve");
    desktop.xdotool("key Escape");
    desktop.expect_screen("editor");
    drop(desktop);

    let mut desktop = Desktop::start(home.path(), &["edit", "mine.csv", "--no-camera"]);
    desktop.expect_screen("editor");
    desktop.keys("n equal 1 plus 1 Return ctrl+s");
    holds(&file, "# a note\nname;'=1+1\n1;3;.;.\nsteel;.;.;steel\n");
}

#[test]
fn a_signal_to_end_saves_as_closing_the_window_does() {
    let end_with = |signal: &str, desktop: &mut Desktop| {
        let kill = format!("kill -s {signal} {}", desktop.game.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(eventually("the end", || desktop.game.try_wait().unwrap()).success(), "{signal}");
    };
    // Under `nohup`, the game inherits an order to ignore SIGHUP, and obeys it.
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let signals = if ignored.unwrap() & 1 == 0 { &["TERM", "INT", "HUP"][..] } else { &["TERM", "INT"] };
    for signal in signals {
        let home = tempfile::tempdir().unwrap();
        let saved = |file: &str| std::fs::read_to_string(home.path().join(file)).unwrap();
        let mut desktop = Desktop::start(home.path(), &["--no-camera", "--mode", "classic"]);
        desktop.keys("space");
        let seen = desktop.expect("a first hit", |row| number(row, "score") > 0.0);
        end_with(signal, &mut desktop);
        let runs: serde_json::Value = serde_json::from_str(&saved("runs.json")).unwrap();
        assert!(
            runs["players"]["0"]["runs"][0]["checkpoint"]["score"].as_f64().unwrap() >= number(&seen, "score").into()
        );
        drop(desktop);

        let mut desktop = Desktop::start(home.path(), &["edit", "mine.csv", "--no-camera"]);
        desktop.expect_screen("editor");
        desktop.keys("n z i p");
        end_with(signal, &mut desktop);
        assert!(saved("drafts.json").contains("\"zip\""));
    }
}

#[test]
fn a_kiosk_fills_the_screen_and_quits_by_its_chord() {
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::start(home.path(), &["--kiosk", "--no-camera"]);
    eventually("a full screen", || {
        desktop.xdotool("search --name Wavebreaker getwindowgeometry").contains("1600x900").then_some(())
    });
    desktop.keys("Escape ctrl+q Return");
    desktop.expect_screen("serve");
    desktop.xdotool("key ctrl+shift+q");
    assert!(eventually("the end", || desktop.game.try_wait().unwrap()).success());
    assert!(!home.path().join("settings.json").exists());
}
