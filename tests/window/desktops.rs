//! The game on desktops that are not a bare server with a US keyboard. Keys given by number are X's keycodes.

use std::fs;
use std::io::Write;
use std::time::Duration;

use crate::desktop::{Desktop, Options, eventually, home_on_normal, number};
use crate::scene;

const CLASSIC: &[&str] = &["--no-camera", "--mode", "classic"];
const EDITOR: &[&str] = &["edit", "mine.csv", "--no-camera"];

/// XTEST's keyboard brings its own layout along with its first key, so that key comes first.
fn set_layout(desktop: &Desktop, layout: &str) {
    desktop.keys("Shift_L");
    desktop.run(&format!("setxkbmap {layout}"));
    desktop.keys("Shift_L");
}

#[test]
fn an_input_method_that_is_not_running_is_no_obstacle_to_typing() {
    let home = tempfile::tempdir().unwrap();
    let options = Options { environment: &[("XMODIFIERS", "@im=ibus")], ..Options::default() };
    let mut desktop = Desktop::start_with(home.path(), EDITOR, options);
    desktop.expect_screen("editor");
    desktop.keys("space n o k ctrl+s");
    eventually("the name", || {
        fs::read_to_string(home.path().join("mine.csv")).ok().filter(|text| text.contains("name,ok"))
    });
}

#[test]
fn steering_keys_go_by_place_in_any_layout() {
    let home = home_on_normal();
    for layout in ["ru", "fr", "us -variant dvorak"] {
        let mut desktop = Desktop::start(home.path(), CLASSIC);
        set_layout(&desktop, layout);
        desktop.xdotool("keydown 38");
        desktop.expect("the left wall", |row| number(row, "paddle") < 0.1);
        desktop.xdotool("keyup 38 keydown 40");
        desktop.expect("the right wall", |row| number(row, "paddle") > 0.9);
        // P is where a US keyboard has R in Dvorak.
        desktop.xdotool(if layout.ends_with("dvorak") { "keyup 40 key 27" } else { "keyup 40 key 33" });
        desktop.expect_screen("paused");
    }
}

#[test]
fn shortcuts_and_typing_go_by_letter_in_any_layout() {
    // Each layout with the keycode of its Z, and what it types where a US keyboard has A.
    for (layout, z, typed) in [("ru", 52, "ф"), ("fr", 25, "q"), ("ru,us", 52, "ф")] {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("mine.csv");
        fs::write(&file, "1,.,.\n").unwrap();
        let mut desktop = Desktop::start(home.path(), EDITOR);
        desktop.expect_screen("editor");
        set_layout(&desktop, layout);
        desktop.keys(&format!("Right space Right space ctrl+{z} 57 38 ctrl+39"));
        eventually(layout, || {
            fs::read_to_string(&file).ok().filter(|text| *text == format!("\u{feff}name,{typed}\n1,1,.\n"))
        });
    }
}

#[test]
fn a_window_manager_knows_the_class_and_can_fill_unfocus_and_close() {
    let home = tempfile::tempdir().unwrap();
    let options = Options { window_manager: Some("openbox"), ..Options::default() };
    let mut desktop = Desktop::start_with(home.path(), CLASSIC, options);
    assert!(desktop.run("xprop -name Wavebreaker WM_CLASS").contains("\"wavebreaker\", \"wavebreaker\""));
    assert!(include_str!("../../assets/wavebreaker.desktop").contains("StartupWMClass=wavebreaker\n"));
    for size in ["1600x900", "1280x720"] {
        desktop.keys("F11");
        eventually(size, || desktop.xdotool("getactivewindow getwindowgeometry").contains(size).then_some(()));
    }
    desktop.keys("space");
    desktop.expect("points", |row| number(row, "score") > 0.0);
    desktop.xdotool("getactivewindow windowminimize");
    desktop.expect_screen("paused");
    desktop.run("wmctrl -c Wavebreaker");
    assert!(eventually("the end", || desktop.game.try_wait().unwrap()).success());
    assert!(fs::read_to_string(home.path().join("runs.json")).unwrap().contains("classic"));
}

#[test]
fn the_pointer_is_held_in_the_window_while_the_mouse_steers_a_ball() {
    let home = tempfile::tempdir().unwrap();
    let options = Options { window_manager: Some("openbox"), ..Options::default() };
    let mut desktop = Desktop::start_with(home.path(), CLASSIC, options);
    let can_leave = |desktop: &Desktop| desktop.xdotool("mousemove 1500 400 getmouselocation").starts_with("x:1500 ");
    desktop.xdotool("mousemove 600 400");
    assert!(can_leave(&desktop));
    desktop.xdotool("mousemove 640 400 click 1");
    desktop.expect("a serve by the mouse", |row| row["screen"] == "play" && row["control"] == "mouse");
    eventually("a held pointer", || (!can_leave(&desktop)).then_some(()));
    desktop.xdotool("mousedown 3");
    for _ in 0..5 {
        desktop.expect("a button that stays down", |row| row["move"] == "grab" && row["screen"] == "play");
    }
    desktop.xdotool("mouseup 3 click 1");
    desktop.expect("a smash", |row| row["move"] == "smash");
    desktop.keys("Escape");
    eventually("a free pointer", || can_leave(&desktop).then_some(()));
}

#[test]
fn the_window_has_the_desktops_scale_as_far_as_it_fits() {
    let home = tempfile::tempdir().unwrap();
    for (screen, dpi, size) in
        [("3840x2160", 192, "2560x1440"), ("1920x1080", 192, "1632x918"), ("1366x768", 96, "1280x720")]
    {
        let options = Options {
            server_arguments: &["-screen", "0", &format!("{screen}x24")],
            dpi: Some(dpi),
            ..Options::default()
        };
        let desktop = Desktop::start_with(home.path(), EDITOR, options);
        assert!(desktop.xdotool("search --name Wavebreaker getwindowgeometry").contains(size), "{screen}");
    }
}

#[test]
fn the_picture_is_the_same_with_and_without_shared_memory_and_after_being_hidden() {
    let home = tempfile::tempdir().unwrap();
    let still_picture = |desktop: &Desktop| {
        let mut last = Vec::new();
        eventually("a still picture", || {
            desktop.keys("Shift_L Shift_L Shift_L Shift_L Shift_L");
            let before = std::mem::replace(&mut last, desktop.pixels());
            (before == last).then_some(before)
        })
    };
    let mut desktop = Desktop::start(home.path(), EDITOR);
    desktop.expect_screen("editor");
    desktop.keys("Right Down");
    let shared = still_picture(&desktop);
    let mapped = fs::read_to_string(format!("/proc/{}/maps", desktop.game.id())).unwrap();
    assert!(mapped.contains("memfd:wavebreaker frame"));
    desktop.xdotool("search --name Wavebreaker windowunmap --sync windowmap --sync windowfocus --sync");
    eventually("the same picture again", || (desktop.pixels() == shared).then_some(()));
    drop(desktop);

    let options = Options { server_arguments: &["-extension", "MIT-SHM"], ..Options::default() };
    let mut desktop = Desktop::start_with(home.path(), EDITOR, options);
    desktop.expect_screen("editor");
    desktop.keys("Right Down");
    eventually("the same picture by minifb", || (desktop.pixels() == shared).then_some(()));
}

#[test]
fn a_hand_keeps_the_desktop_from_counting_as_idle() {
    let mut video = scene::y4m_header(160, 120, 30).into_bytes();
    for time in (0..600).map(|frame| frame as f32 / 30.0) {
        scene::Scene::new(time, scene::DARK_SKIN)
            .with_hand(scene::playing(time))
            .write_y4m(&mut video, 160, 120)
            .unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::start(home.path(), &["--video", "-", "--mode", "classic"]);
    let mut camera = desktop.game.stdin.take().unwrap();
    let idle = || Duration::from_millis(desktop.run("xprintidle").trim().parse().unwrap());
    eventually("idleness with no hand", || (idle() > Duration::from_secs(2)).then_some(()));

    std::thread::spawn(move || camera.write_all(&video));
    for _ in 0..2 {
        let mut last = idle();
        eventually("the count to restart", || (std::mem::replace(&mut last, idle()) > last).then_some(()));
    }
}

#[test]
fn a_full_screen_comes_back_on_its_monitor() {
    let home = tempfile::tempdir().unwrap();
    let options = || Options {
        server_arguments: &["-screen", "0", "3000x900x24"],
        monitors: &["1400/370x900/240+0+0", "1600/420x900/240+1400+0"],
        window_manager: Some("openbox"),
        leaves_the_window: true,
        ..Options::default()
    };
    let fills_the_second = |desktop: &Desktop| {
        let about = desktop.run("xwininfo -name Wavebreaker");
        (about.contains("Absolute upper-left X:  1400") && about.contains("Width: 1600")).then_some(())
    };
    for (arguments, saved) in
        [(&["--no-camera"][..], "settings.json"), (&["--no-camera", "--kiosk"], "kiosk/settings.json")]
    {
        let desktop = Desktop::start_with(home.path(), &[arguments, &["--monitor", "2"]].concat(), options());
        // A kiosk fills the screen by itself, and ignores the key.
        desktop.keys("F11");
        eventually("the second monitor", || fills_the_second(&desktop));
        eventually("a save", || {
            fs::read_to_string(home.path().join(saved)).ok().filter(|text| text.contains("\"monitor\": 2"))
        });
        drop(desktop);
        let desktop = Desktop::start_with(home.path(), arguments, options());
        eventually("the second monitor again", || fills_the_second(&desktop));
    }
}

#[test]
fn the_keypads_arrows_steer_and_its_digits_only_type() {
    let home = home_on_normal();
    let mut desktop = Desktop::start(home.path(), CLASSIC);
    desktop.xdotool("keydown KP_Left");
    desktop.expect("the left wall", |row| number(row, "paddle") < 0.1);
    desktop.xdotool("keyup KP_Left key Num_Lock keydown 85");
    desktop.expect("the right wall", |row| number(row, "paddle") > 0.9);
    drop(desktop);

    let file = home.path().join("mine.csv");
    fs::write(&file, "1,.,.\n").unwrap();
    let mut desktop = Desktop::start(home.path(), EDITOR);
    desktop.expect_screen("editor");
    desktop.keys("Num_Lock 85 space ctrl+s");
    eventually("a brick in place", || fs::read_to_string(&file).ok().filter(|text| text.contains("6,.,.")));
}

#[test]
fn a_window_that_is_closed_on_a_full_disk_comes_back_to_ask_and_says_where_the_work_is() {
    let [home, runtime] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    // Nothing can be saved while a folder has the lock's name, and nothing can be cached under a file.
    fs::create_dir(home.path().join(".lock")).unwrap();
    let environment = [("XDG_CACHE_HOME", "/dev/null"), ("XDG_RUNTIME_DIR", runtime.path().to_str().unwrap())];
    let options = Options { window_manager: Some("openbox"), environment: &environment, ..Options::default() };
    let mut desktop = Desktop::start_with(home.path(), EDITOR, options);
    desktop.expect_screen("editor");
    desktop.keys("space");
    desktop.run("wmctrl -c Wavebreaker");
    desktop.expect_screen("unsaved");
    desktop.xdotool("search --sync --onlyvisible --name Wavebreaker windowfocus --sync key Right key Return");
    assert_eq!(eventually("the end", || desktop.game.try_wait().unwrap()).code(), Some(1));
    let printed = std::io::read_to_string(desktop.game.stderr.take().unwrap()).unwrap();
    assert!(printed.contains("only until you log out"), "{printed}");
}
