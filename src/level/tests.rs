use std::collections::HashMap;
use std::path::Path;
use strum::VariantArray;

use proptest::prelude::*;

use super::read::read;
use super::*;
use crate::testing::seeded_cases;

fn case(name: &str) -> Reading {
    load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/levels/cases").join(name)).remove(0)
}

fn report(text: &str) -> String {
    read("mine.csv".as_ref(), text.as_bytes()).report()
}

#[test]
fn every_case_reads_as_expected() {
    let expected = include_bytes!("../../tests/levels/expected.csv");
    for row in csv::Reader::from_reader(&expected[..]).deserialize() {
        let row: HashMap<String, String> = row.unwrap();
        let reading = case(&row["file"]);
        let result = match (reading.is_valid(), reading.report().is_empty()) {
            (false, _) => "error",
            (true, false) => "warning",
            (true, true) => "ok",
        };
        assert_eq!(result, row["result"], "{}", reading.report());
        let check = |column: &str, value: fn(&Level) -> String| {
            let found: Vec<_> = reading.levels.iter().map(|checked| value(&checked.level)).collect();
            assert!(row[column].is_empty() || row[column] == found.join("|"), "{row:?}: {found:?}");
        };
        check("name", |level| level.name.clone());
        check("rows", |level| level.rows().to_string());
        check("columns", |level| level.columns.to_string());
        check("breakable", |level| level.breakable().to_string());
        check("steel", |level| level.steel().to_string());
    }
}

#[test]
fn messages_name_the_cell_and_the_cure() {
    for (file, words) in [
        ("typo.csv", [":B3:", "did you mean `steel`?"]),
        ("typo-in-first-cell.csv", [":A1:", "did you mean `red`?"]),
        ("too-many-hits.csv", [":B1:", "1 to 9"]),
        ("nothing-to-break.csv", ["error", "no brick to break"]),
        ("empty.csv", ["error", "holds no level"]),
        ("too-wide.csv", [":AO1:", "40 columns"]),
        ("walled-in.csv", [":B2:", "cannot be reached"]),
        ("windows-1252.csv", ["warning", "UTF-8"]),
    ] {
        let report = case(file).report();
        assert!(words.iter().all(|word| report.contains(word)), "{report}");
    }
}

#[test]
fn all_faults_come_together_and_count_skipped_lines() {
    let report = report("# a \"note\r\rname,\"Two\rlines\"\r1,stel\r\r12,1");
    assert!(report.contains("mine.csv:B4:") && report.contains("mine.csv:A6:"), "{report}");
    assert!(report.contains("      4 | 1,stel\n        |   ^^^^\n"), "{report}");
}

#[test]
fn a_refusal_names_what_the_file_is_and_the_cure() {
    for (text, words) in [
        ("RRGG\nRRGG\nBBBB\n", "`key,B,red`"),
        ("x,y,kind\n0,0,a\n1,0,b\n", "one brick a line"),
        ("Level 1\n1111\n2222\nLevel 2\n3333\n", "a `--` line above each title"),
        ("|r|g|\n|g|r|\n", "`|` stands between"),
        ("LEVEL = \"\"\"\nxxxx\nx  x\n\"\"\"\n", "a program"),
        ("#F00,#0F0\n", "six digits"),
        ("-1,0,1\n0,2,-1\n", "Tiled"),
    ] {
        assert!(report(text).contains(words), "{}", report(text));
    }
}

#[test]
fn rows_that_all_start_with_a_colour_are_one_grid() {
    let level = Level::from_csv(&format!("{}\n", ["#ff8800"; 10].join(",")).repeat(3));
    assert_eq!((level.columns, level.rows()), (10, 3));
}

#[test]
fn an_unclosed_quote_is_named() {
    assert!(report("\nname,\"Oops\n1,1\n").contains(":B2: error: a quote"));
}

#[test]
fn headers_read_as_people_type_them() {
    let level = Level::from_csv("Name:,Up, up\nauthor, \"'=1+1\"\nspeed,1,5\n1");
    assert_eq!((&*level.name, level.author.as_deref(), level.speed), ("Up, up", Some("=1+1"), 1.5));
    assert_eq!(Level::from_csv("name;1,2,3,4\nspeed;0,5\n1").speed, 0.5);
}

#[test]
fn words_combine_in_any_order() {
    let brick = Brick { kind: Kind::Bomb, hits: 2, colour: Some(Colour::Red), capsule: Some(Capsule::Wide) };
    assert_eq!(cell::parse("WIDE bomb 2.0  red"), Ok(Some(brick)));
    for wrong in ["red blue", "steel 2", "2.5", "1e0", "wide slow", ". 1"] {
        assert!(cell::parse(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_title_that_has_since_become_a_brick_is_still_a_title() {
    for title in ["Portal", "red gate", "Drift 2", "Left Right"] {
        let level = Level::from_csv(&format!("{title}\n1,1"));
        assert_eq!((&*level.name, level.rows()), (title, 1));
    }
    assert!(report("switch\n1").contains("put a `name` row above it"));
    assert_eq!(Level::from_csv("name,Mine\nswitch\n1").rows(), 2);
    assert_eq!(Level::from_csv("drift,drift\n1").rows(), 2);
    assert_eq!(Level::from_csv("shell,by Kim\n1").rows(), 1);
}

#[test]
fn a_boss_row_names_a_boss_and_older_uses_of_the_word_still_load() {
    assert_eq!(Level::from_csv("Boss:, Crab\n1").boss, Some(Boss::Crab));
    assert_eq!(Level::from_csv("Boss\n1").name, "Boss");
    assert_eq!(Level::from_csv("boss,yes\n1").boss, None);
    assert!(report("boss,yes\n1").contains(":B1: warning: `yes` is no boss"));
}

#[test]
fn gates_and_portals_that_cannot_work_are_named() {
    assert!(report("1,switch\ngate,gate\n1,.").contains(":A2: warning: no switch can be reached"));
    assert!(report("1,portal,1").contains(":B1: warning: this portal has no partner"));
    assert!(report("portal,steel\nsteel,1\n.,portal").contains(":A1: warning: this portal is shut in"));
    assert!(
        report(".,shell,.,.\nsteel,portal,steel,1\n.,steel,.,portal").contains(":B2: warning: this portal is shut in")
    );
    assert_eq!(report("steel,portal,steel,1\nsteel,shell,steel,portal"), "");
    let sound = "portal,1,left\ngate,gate,gate\nswitch,steel,portal";
    assert_eq!(
        (report(sound), Level::from_csv(sound).steel(), Level::from_csv(sound).breakable()),
        (String::new(), 1, 2)
    );
}

#[test]
fn limits_are_refused_by_name() {
    assert!(report(&"1\n".repeat(31)).contains("30 rows"));
    assert!(report(&"1\n--\n".repeat(1001)).contains("1,000 levels"));
    assert!(report(&" ".repeat((4 << 20) + 1)).contains("4 MiB"));
    assert_eq!(report(&"1\n--\n".repeat(1000)), "");
}

#[test]
fn a_folder_plays_in_natural_order_without_editors_files() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["10.csv", "2.CSV", "~$2.csv", ".~lock.2.csv#", "2.csv~", "._2.csv"] {
        std::fs::write(folder.path().join(name), "1").unwrap();
    }
    let names: Vec<_> = load(folder.path()).iter().map(|file| file.levels[0].level.name.clone()).collect();
    assert_eq!(names, ["2", "10"]);
}

#[test]
fn the_campaign_is_faultless() {
    assert_eq!(campaign().len(), 30);
    assert!(campaign().is_sorted_by_key(|level| level.speed));
    for (world, idea) in
        World::VARIANTS.iter().copied().zip([Kind::Drift, Kind::Shell, Kind::Right, Kind::Gate, Kind::Portal])
    {
        let has_idea = |level: &Level| level.cells.iter().flatten().any(|brick| brick.kind == idea);
        assert_eq!(campaign().iter().position(has_idea), Some(world.stages().start), "{world:?} brings {idea:?}");
        let bosses: Vec<_> = campaign()[world.stages()].iter().map(|level| level.boss).collect();
        assert_eq!(bosses, [None, None, None, None, None, Some(Boss::VARIANTS[world as usize])]);
    }
    for (path, bytes) in built_in_files() {
        assert_eq!(read(path, bytes).report(), "");
    }
}

#[test]
fn endless_walls_differ_get_harder_and_shut_nothing_in() {
    let hits = |brick: &Brick| if brick.breaks() { usize::from(brick.hits) } else { 0 };
    let effort = |number| {
        (0..30).map(|seed| endless_wall(seed, number).cells.iter().flatten().map(hits).sum::<usize>()).sum::<usize>()
    };
    assert!(effort(0) < effort(6) && effort(6) < effort(13));
    for (seed, number) in (0..30).flat_map(|seed| [0, 3, 8, 12, 16, 22, 500].map(|number| (seed, number))) {
        let level = endless_wall(seed, number);
        assert!(
            level == endless_wall(seed, number)
                && level.cells != endless_wall(seed + 1, number).cells
                && level.breakable() > 15
        );
        assert!(
            level.cells.iter().zip(level.reachable()).all(|(cell, reachable)| reachable || *cell == Some(Brick::STEEL))
        );
    }
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn any_text_gives_levels_or_a_printable_error(
        pieces in prop::collection::vec("[,;\t\n\r\"#. 0-9]|--|name|speed|steel|sep=|\u{1b}|\\PC", 0..60),
        noise in prop::collection::vec(any::<u8>(), 0..3),
    ) {
        let reading = read("any.csv".as_ref(), &[pieces.concat().into_bytes(), noise].concat());
        prop_assert_eq!(reading.is_valid(), !reading.levels.is_empty());
        prop_assert!(reading.report().chars().all(|c| c == '\n' || !c.is_control()));
    }
}
