//! Nothing that is done to a pack's files loses what has been earned in it, or drafted for it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use proptest::prelude::*;
use tempfile::TempDir;

use crate::disk::{self, real_path};
use crate::editor::{Autosave, LevelFile, Opened};
use crate::game::{Difficulty, Game, Phase};
use crate::modes::{Mode, Setup};
use crate::packs::{MoveFinder, Pack, Playlist, manage};
use crate::play::Session;
use crate::store::{Store, TopTen};
use crate::testing::{eventually, open_store, seeded_cases};

struct Home {
    store: Store,
    folder: TempDir,
}

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Self { store: open_store(folder.path()), folder };
        files.iter().for_each(|(name, text)| home.write(name, text));
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        real_path(self.folder.path()).join("levels").join(name)
    }

    fn write(&self, name: &str, text: &str) {
        disk::write_with_folders(&self.path(name), text.as_bytes()).unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        fs::create_dir_all(self.path(to).parent().unwrap()).unwrap();
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    /// As the pack's page does.
    fn open(&mut self, name: &str) -> Pack {
        let (pack, mut moves) = (Pack::read(&self.path(name)), MoveFinder::default());
        moves.notice(&pack.identity, &self.store);
        eventually(|| {
            moves.update(&mut self.store);
            !moves.is_busy()
        });
        pack
    }

    /// Clears the first `levels`, and then loses with `score` if there are more.
    fn play(&mut self, name: &str, levels: usize, score: u32) {
        let playlist = Playlist::new(self.open(name).into());
        let Some(mut session) = Session::start(Setup::new(Mode::CLASSIC, Difficulty::Normal, 1), Some(playlist)) else {
            return;
        };
        for stage in 0.. {
            let Game::Bricks(game) = &mut session.run.game else { unreachable!() };
            (game.score, game.phase) = (score, if stage < levels { Phase::Cleared } else { Phase::Over });
            session.save(&mut self.store);
            if session.has_ended() {
                return;
            }
            session.enter_next_level();
        }
    }

    /// The levels cleared, and the top ten.
    fn record(&mut self, name: &str) -> (usize, Vec<u32>) {
        let pack = self.open(name).identity;
        let cleared = self.store.progress.cleared_in(&pack, Mode::CLASSIC);
        let table = TopTen { pack: Some(pack), mode: Mode::CLASSIC, difficulty: Difficulty::Normal, tide: 0 };
        (cleared, self.store.progress.table(&table).iter().map(|entry| entry.score).collect())
    }

    /// Leaves a draft in which the first level is called `name`.
    fn draft(&mut self, file: &str, name: &str) {
        let (file, mut history) = LevelFile::open(&self.path(file), None);
        history.change(|level| level.name = name.into());
        let draft = file.draft(&history);
        self.store.drafts.change(move |drafts| drafts.replace(None, draft.clone()));
    }

    /// The names of the first level in each draft that editing `path` offers.
    fn drafts_offered(&self, path: &Path) -> Vec<String> {
        let opening = Autosave::open(path.into(), self.store.drafts.drafts.clone(), self.store.folders.clone());
        match opening.wait(Duration::MAX).unwrap() {
            Opened::Ready { history, .. } => vec![history.level().name.clone()],
            Opened::SeveralDrafts(drafts) => {
                drafts.iter().map(|draft| LevelFile::open(path, Some(draft)).1.level().name.clone()).collect()
            }
            Opened::Failed(why) => panic!("{why}"),
        }
    }
}

#[test]
fn a_typo_in_one_file_of_a_folder_lowers_nothing() {
    let mut home = Home::with(&[("f/1.csv", "1"), ("f/2.csv", "2\n--\n3\n--\n4"), ("f/3.csv", "5")]);
    home.play("f", 5, 500);
    home.write("f/2.csv", "2,stel");
    home.play("f", 1, 100);
    home.write("f/2.csv", "2\n--\n3\n--\n4");
    assert_eq!(home.record("f"), (5, vec![500, 100]));
}

#[test]
fn a_pack_that_is_renamed_changed_won_and_changed_back_has_both_scores() {
    let mut home = Home::with(&[("a.csv", "1")]);
    home.play("a.csv", 1, 100);
    home.rename("a.csv", "b.csv");
    home.write("b.csv", "2");
    home.play("b.csv", 1, 200);
    home.write("b.csv", "1");
    assert_eq!(home.record("b.csv"), (1, vec![200, 100]));
}

#[test]
fn a_new_file_with_the_old_name_of_a_renamed_pack_starts_with_nothing() {
    for opened_first in ["mine.csv", "old.csv"] {
        let mut home = Home::with(&[("mine.csv", "1")]);
        home.play("mine.csv", 1, 100);
        home.rename("mine.csv", "old.csv");
        home.write("mine.csv", "2");
        home.open(opened_first);
        assert_eq!([home.record("old.csv"), home.record("mine.csv")], [(1, vec![100]), (0, vec![])]);
    }
}

#[test]
fn a_new_file_that_has_been_played_under_the_old_name_loses_nothing() {
    let mut home = Home::with(&[("mine.csv", "1")]);
    home.play("mine.csv", 1, 100);
    home.rename("mine.csv", "old.csv");
    home.write("mine.csv", "2");
    home.play("mine.csv", 1, 200);
    assert!(home.record("old.csv").1.contains(&100) && home.record("mine.csv").1.contains(&200));
}

#[test]
fn a_pack_keeps_its_record_whatever_is_edited_and_its_cleared_levels_stay_open() {
    let mut home = Home::with(&[("a.csv", "1\n--\n2\n--\n3")]);
    home.play("a.csv", 1, 100);
    home.write("a.csv", "4\n--\n5\n--\n6");
    assert_eq!(home.record("a.csv"), (1, vec![100]));
    home.write("a.csv", "4\n--\n5\n--\n6\n--\n1\n--\n2\n--\n3");
    let pack = home.open("a.csv").identity;
    let is_open = |stage| home.store.progress.record(Some(&pack)).is_open(Mode::CLASSIC, stage, &pack.fingerprints);
    assert_eq!([0, 1, 2, 3, 4, 5].map(is_open), [true, true, false, true, true, false]);
}

#[test]
fn a_level_that_a_reorder_has_put_first_does_not_count_as_cleared() {
    let mut home = Home::with(&[("a.csv", "1\n--\n2\n--\n3\n--\n4")]);
    home.play("a.csv", 2, 100);
    home.write("a.csv", "4\n--\n1\n--\n3\n--\n2");
    for cleared in [[false, true, false, true], [true, true, false, true]] {
        let pack = home.open("a.csv").identity;
        assert_eq!(home.store.progress.record(Some(&pack)).cleared_stages(Mode::CLASSIC, &pack.fingerprints), cleared);
        home.play("a.csv", 2, 100);
    }
}

#[test]
fn only_the_very_same_levels_take_over_a_record_and_only_once_its_path_is_gone() {
    let nines = "9,9,9,9,9,9,9,9";
    let others = [
        "boss,crab\n9,9\n9,9\n9,9\n9,9".into(),
        format!("speed,2\n{nines}"),
        format!("name,B\n{nines}"),
        format!("shape,square\n{nines}"),
    ];
    let mut home = Home::with(&[("a.csv", nines), ("copy.csv", nines)]);
    home.play("a.csv", 1, 100);
    assert_eq!(home.record("copy.csv"), (0, vec![]));
    fs::remove_file(home.path("a.csv")).unwrap();
    for other in others {
        home.write("b.csv", &other);
        assert_eq!(home.record("b.csv"), (0, vec![]), "{other}");
    }
    assert_eq!(home.record("copy.csv"), (1, vec![100]));
}

#[test]
fn a_draft_follows_its_file_into_a_folder_that_has_been_opened_as_a_pack() {
    let mut home = Home::with(&[("a.csv", "1\n--\n2")]);
    home.play("a.csv", 1, 100);
    home.draft("a.csv", "Drafted");
    home.rename("a.csv", "sub/a.csv");
    assert_eq!([home.record("sub"), home.record("sub/a.csv")], [(1, vec![100]), (1, vec![100])]);
    assert_eq!(home.drafts_offered(&home.path("sub/a.csv")), ["Drafted"]);
}

#[test]
fn a_run_stays_with_its_file_when_that_is_moved_into_a_new_folder() {
    let mut home = Home::with(&[("a.csv", "1\n--\n2")]);
    let playlist = Playlist::new(home.open("a.csv").into());
    let mut session = Session::start(Setup::new(Mode::CLASSIC, Difficulty::Normal, 1), Some(playlist)).unwrap();
    let Game::Bricks(game) = &mut session.run.game else { unreachable!() };
    game.score = 10;
    session.save(&mut home.store);
    home.rename("a.csv", "sub/a.csv");
    home.open("sub");
    home.open("sub/a.csv");
    let has_run = |name| home.store.runs.latest_in_pack(&home.path(name)).is_some();
    assert_eq!(["sub", "sub/a.csv"].map(has_run), [false, true]);
}

#[test]
fn a_deleted_pack_that_is_fetched_back_has_its_record_and_its_draft() {
    let mut home = Home::with(&[("a.csv", "1")]);
    home.play("a.csv", 1, 100);
    home.draft("a.csv", "Drafted");
    let (path, kept) = (home.path("a.csv"), manage::delete(&home.path("a.csv")).unwrap());
    home.store.follow_rename(&path, &kept);
    fs::rename(kept, &path).unwrap();
    assert_eq!((home.record("a.csv"), home.drafts_offered(&path)), ((1, vec![100]), vec!["Drafted".into()]));
}

#[cfg(unix)]
#[test]
fn renaming_replaces_neither_a_links_target_nor_a_link() {
    let home = Home::with(&[("real.csv", "1"), ("Case.csv", "2")]);
    for (link, target) in [("link.csv", "real.csv"), ("case.csv", "Case.csv")] {
        std::os::unix::fs::symlink(target, home.path(link)).unwrap();
        for (from, to) in [(link, target), (target, link)] {
            assert!(
                manage::rename(&home.path(from), to.trim_end_matches(".csv"))
                    .unwrap_err()
                    .to_string()
                    .contains("already")
            );
        }
        assert!(home.path(link).is_symlink() && Pack::read(&home.path(target)).count() == 1);
    }
}

#[test]
fn retitling_keeps_an_accent_of_another_encoding_and_a_copy_of_the_file() {
    let (home, old) = (Home::with(&[("a.csv", "")]), b"pack author,Zo\xeb\r\n1,1\r\n");
    fs::write(home.path("a.csv"), old).unwrap();
    let renamed = manage::rename(&home.path("a.csv"), "Ebb").unwrap();
    assert_eq!(fs::read_to_string(renamed).unwrap(), "\u{feff}pack,Ebb\r\npack author,Zoë\r\n1,1\r\n");
    assert_eq!(fs::read(home.path("Ebb.csv.bak")).unwrap(), old);
}

const NAMES: [&str; 4] = ["a.csv", "b.csv", "sub/a.csv", "sub/c.csv"];
const TEXTS: [&str; 6] =
    ["1\n--\n2\n--\n3", "3\n--\n2\n--\n1", "1\n--\n2", "4\n--\n5\n--\n6", "1\n--\n2,stel\n--\n3", "9"];

/// Each number is a place in `NAMES` or `TEXTS`.
#[derive(Clone, Copy, Debug)]
enum Deed {
    Write(usize, usize),
    Move(usize, usize),
    Copy(usize, usize),
    Play(usize, usize),
    Look(usize),
    LookAtFolder,
    Draft(usize),
    Undo,
}

fn any_deed() -> impl Strategy<Value = Deed> {
    let name = || 0..NAMES.len();
    prop_oneof![
        (name(), 0..TEXTS.len()).prop_map(|(name, text)| Deed::Write(name, text)),
        (name(), name()).prop_map(|(from, to)| Deed::Move(from, to)),
        (name(), name()).prop_map(|(from, to)| Deed::Copy(from, to)),
        (name(), 1..4_usize).prop_map(|(name, levels)| Deed::Play(name, levels)),
        name().prop_map(Deed::Look),
        name().prop_map(Deed::Draft),
        Just(Deed::LookAtFolder),
        Just(Deed::Undo),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    /// What was earned at a path is there whenever a pack is, and follows the same levels to wherever they are moved.
    #[test]
    fn no_run_of_edits_moves_and_copies_puts_anything_out_of_reach(deeds in prop::collection::vec(any_deed(), 4..14)) {
        let mut home = Home::with(&[(NAMES[0], TEXTS[0]), (NAMES[1], TEXTS[3])]);
        let (mut states, mut earned, mut drafts) = (vec![[Some(0), Some(3), None, None]], Vec::new(), Vec::new());
        for (score, deed) in (1..).zip([Deed::Play(0, 2), Deed::Draft(1)].into_iter().chain(deeds)) {
            let mut state = states[states.len() - 1];
            match deed {
                Deed::Write(name, text) => state[name] = Some(text),
                Deed::Move(from, to) => state[to] = state[from].take(),
                Deed::Copy(from, to) => state[to] = state[from],
                Deed::Undo => state = states[states.len().saturating_sub(2)],
                Deed::Look(name) => _ = home.open(NAMES[name]),
                Deed::LookAtFolder => _ = home.open("sub"),
                Deed::Play(name, levels) if home.open(NAMES[name]).count() > 0 && earned.len() < 10 => {
                    home.play(NAMES[name], levels, score);
                    earned.push((name, state[name].unwrap(), levels.min(home.open(NAMES[name]).count()), score));
                }
                Deed::Draft(name) if home.open(NAMES[name]).count() > 0 => {
                    drafts.push(format!("Draft {score}"));
                    home.draft(NAMES[name], &drafts[drafts.len() - 1]);
                }
                Deed::Play(..) | Deed::Draft(_) => {}
            }
            for (name, text) in NAMES.into_iter().zip(state) {
                text.map_or_else(|| _ = fs::remove_file(home.path(name)), |text| home.write(name, TEXTS[text]));
            }
            states.push(state);
        }
        let listed = NAMES.map(|name| home.path(name)).into_iter().filter(|path| path.exists());
        let orphans = home.store.drafts.drafts.iter().map(|draft| draft.path.clone()).filter(|path| manage::is_orphan(path));
        let offered: Vec<_> = listed.chain(orphans).flat_map(|path| home.drafts_offered(&path)).collect();
        prop_assert!(drafts.iter().all(|draft| offered.contains(draft)), "{drafts:?} {offered:?}");
        for (name, text, levels, score) in earned {
            let elsewhere = format!("moved/{score}.csv");
            home.write(NAMES[name], TEXTS[text]);
            let in_place = home.record(NAMES[name]);
            home.rename(NAMES[name], &elsewhere);
            for (cleared, scores) in [in_place, home.record(&elsewhere)] {
                prop_assert!(cleared >= levels && scores.contains(&score), "{cleared} {scores:?}");
            }
        }
    }
}
