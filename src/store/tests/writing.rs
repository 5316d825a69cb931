use std::fs;
use std::path::Path;
#[cfg(unix)]
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::game::Difficulty;
use crate::modes::Mode;
use crate::store::settings::ComputerSettings;
use crate::store::*;
use crate::testing::{block_saving, eventually, open_store};
use crate::treasure::{BallSkin, PaddleSkin, Treasure};

fn record(store: &mut Store, score: u32) {
    let entry = HighScore { initials: "ABC".into(), score, level: 1, run: score.into(), ..HighScore::default() };
    store.progress.enter(TopTen::built_in(Mode::CLASSIC, Difficulty::Easy), entry);
}

fn scores(home: &Path) -> Vec<u32> {
    let mut store = open_store(home);
    store.close();
    assert_eq!((store.notices().next(), store.trouble()), (None, None));
    store
        .progress
        .table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Easy))
        .iter()
        .map(|entry| entry.score)
        .collect()
}

fn with_score(score: u32) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    record(&mut open_store(home.path()), score);
    home
}

#[test]
fn two_copies_keep_each_others_changes_and_the_best_ten() {
    let home = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (open_store(home.path()), open_store(home.path()));
    for score in 0..20 {
        record(if score % 2 == 0 { &mut one } else { &mut other }, score);
    }
    one.settings.change(|settings| settings.shake = false);
    other.settings.change(|settings| settings.muted = true);
    drop((one, other));
    assert_eq!(scores(home.path()), (10..20).rev().collect::<Vec<_>>());
    assert_eq!(
        open_store(home.path()).settings.shared,
        ComputerSettings { shake: false, muted: true, ..ComputerSettings::default() }
    );
}

#[test]
fn a_save_that_fails_is_tried_again_by_itself_and_at_the_end() {
    let home = with_score(1);
    let mut store = open_store(home.path());
    let full_disk = block_saving(home.path());
    record(&mut store, 2);
    eventually(|| store.progress.state() == SaveState::Failing);
    assert!(store.trouble().unwrap().to_string().contains("progress.json"));
    drop(full_disk);
    eventually(|| store.progress.state() == SaveState::Saved);
    assert_eq!((scores(home.path()), store.trouble()), (vec![2, 1], None));

    let full_disk = block_saving(home.path());
    record(&mut store, 3);
    eventually(|| store.progress.state() == SaveState::Failing);
    drop((full_disk, store));
    assert_eq!(scores(home.path()), [3, 2, 1]);
}

#[test]
fn a_launch_removes_what_killed_saves_left_in_the_games_own_folders() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    let names = [".tmpAb12Cd", "levels/.tmpAb12Cd", "levels/.wavebreaker-Ab12Cd.tmp", "levels/.tmp.notes", "mine.tmp"];
    for name in names {
        fs::write(home.path().join(name), "1").unwrap();
    }
    drop(open_store(home.path()));
    assert_eq!(names.map(|name| home.path().join(name).exists()), [false, false, false, true, true]);
}

/// Runs the test `name` as another process, which finds `home` in its environment, after a line of shell.
#[cfg(unix)]
fn in_another_process(name: &str, home: &Path, shell: &str) -> std::process::Child {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{shell}; exec \"$0\" --exact store::tests::writing::{name} --nocapture")])
        .arg(std::env::current_exe().unwrap());
    command.env("STORE_UNDER_TEST", home).stdout(Stdio::piped()).spawn().unwrap()
}

#[cfg(unix)]
#[test]
fn a_kill_at_any_moment_loses_nothing_saved_before() {
    use std::io::{BufRead, BufReader};

    if let Some(home) = std::env::var_os("STORE_UNDER_TEST") {
        for score in scores(home.as_ref())[0] + 1..100_000 {
            record(&mut open_store(home.as_ref()), score);
            println!("\nsaved {score}");
        }
    }
    let home = with_score(1);
    for round in 0..20 {
        let mut saver = in_another_process("a_kill_at_any_moment_loses_nothing_saved_before", home.path(), "true");
        let mut lines = BufReader::new(saver.stdout.take().unwrap()).lines();
        let saved: u32 = lines.find_map(|line| line.unwrap().strip_prefix("saved ")?.parse().ok()).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(170 * round));
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert!(scores(home.path())[0] >= saved);
        for folder in [home.path().into(), home.path().join("backups")] {
            assert!(
                fs::read_dir(folder).unwrap().all(|file| !file.unwrap().path().to_str().unwrap().ends_with(".tmp"))
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_loses_nothing_saved_before() {
    if let Some(home) = std::env::var_os("STORE_UNDER_TEST") {
        let mut store = open_store(home.as_ref());
        record(&mut store, 2);
        store.close();
        return assert!(store.trouble().unwrap().to_string().contains("Cannot save"));
    }
    let home = with_score(1);
    // With a size limit of nothing, every write fails, as it does on a full disk.
    let saver = in_another_process(
        "a_full_disk_is_reported_and_loses_nothing_saved_before",
        home.path(),
        "trap '' XFSZ; ulimit -f 0",
    );
    let output = saver.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"));
    assert_eq!(scores(home.path()), [1]);
}

#[test]
fn changes_that_cannot_be_saved_by_the_end_go_to_a_spare_folder_or_are_reported_lost() {
    let (home, spare) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let no_folder = tempfile::NamedTempFile::new().unwrap();
    let open = |spares: &[&Path]| {
        Store::open(Folders { spares: spares.iter().map(Into::into).collect(), ..Folders::within(home.path().into()) })
    };
    let full_disk = block_saving(home.path());
    let (nowhere, somewhere) = ([no_folder.path()], [no_folder.path(), spare.path()]);
    let rescued = Leftover::Rescued(spare.path().join("settings.json"));
    for (spares, leftover) in [(&nowhere[..], Leftover::Lost), (&somewhere, rescued)] {
        let mut store = open(spares);
        store.settings.change(|settings| settings.volume_percent = 25);
        store.close();
        assert_eq!(store.leftover(), Some(leftover));
    }
    assert_eq!(open(&somewhere).settings.volume_percent, 25, "the disk is still full");
    drop((full_disk, open(&somewhere)));
    assert_eq!((open(&[]).settings.volume_percent, fs::read_dir(spare.path()).unwrap().count()), (25, 0));
}

#[test]
fn a_missing_file_comes_back_from_its_last_good_copy_with_a_notice() {
    let home = with_score(70);
    fs::remove_file(home.path().join("progress.json")).unwrap();
    let mut store = open_store(home.path());
    record(&mut store, 30);
    store.close();
    assert!(store.notices().next().unwrap().to_string().contains("progress.json was missing"));
    assert_eq!(scores(home.path()), [70, 30]);
}

#[test]
fn an_old_spare_file_never_replaces_a_newer_save() {
    let (home, spare) = (with_score(70), with_score(10));
    let old = fs::File::options().write(true).open(spare.path().join("progress.json")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    drop(old);
    let mut store = Store::open(Folders { spares: vec![spare.path().into()], ..Folders::within(home.path().into()) });
    record(&mut store, 30);
    store.close();
    assert_eq!(scores(home.path()), [70, 30]);
    assert!(home.path().join("backups/progress.unsaved-1.json").is_file());
}

#[test]
fn what_two_copies_buy_with_the_same_pearls_is_all_kept() {
    let home = tempfile::tempdir().unwrap();
    open_store(home.path()).progress.change(|progress| progress.purse.pearls = 130);
    let treasures = [Treasure::Paddle(PaddleSkin::Clownfish), Treasure::Ball(BallSkin::Beach)];
    let copies = treasures.map(|treasure| (open_store(home.path()), treasure));
    for (mut store, treasure) in copies {
        store.progress.change(move |progress| progress.purse.buy(treasure));
    }
    let store = open_store(home.path());
    assert!(treasures.iter().all(|&treasure| store.progress.purse.owns(treasure)) && store.progress.purse.pearls == 0);
}
