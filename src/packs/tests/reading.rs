//! Level files as people save them.

use std::collections::HashMap;

use proptest::prelude::*;

use super::fixture;
use crate::level::csv::{Format, ParsedFile, cell};
use crate::level::{Boss, Brick, Capsule, Colour, Goal, Kind, Level, World};
use crate::packs::files::{load, parse_bytes};
use crate::testing::seeded_cases;

fn case(name: &str) -> ParsedFile {
    load(&fixture("cases").join(name)).remove(0)
}

fn report(text: &str) -> String {
    parse_bytes("mine.csv".as_ref(), text.as_bytes()).report()
}

#[test]
fn every_case_reads_as_expected() {
    let expected = include_bytes!("../../../tests/levels/expected.csv");
    for row in csv::Reader::from_reader(&expected[..]).deserialize() {
        let row: HashMap<String, String> = row.unwrap();
        let parsed = case(&row["file"]);
        let result = match (parsed.is_valid(), parsed.report().is_empty()) {
            (false, _) => "error",
            (true, false) => "warning",
            (true, true) => "ok",
        };
        assert_eq!(result, row["result"], "{}", parsed.report());
        let check = |column: &str, value: fn(&Level) -> String| {
            let found: Vec<_> = parsed.levels.iter().map(|parsed_level| value(&parsed_level.level)).collect();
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
        ("spreadsheet-error.csv", [":A2:", "spreadsheet's error"]),
        ("unknown-letter-runs.txt", ["one character a brick", "`wavebreaker import"]),
        ("unknown-letters.csv", ["`key,n,red`", "`wavebreaker import"]),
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
        ("RRGG\nRRGG\nBBBB\n", "one character a brick; `wavebreaker import"),
        ("|r|g|\n|g|r|\n", "`wavebreaker import"),
        ("[[1, 2], [2, 1]]", "a grid in JSON; `wavebreaker import"),
        ("[[1, 2], [2]]", "`wavebreaker import` cannot take it"),
        ("-1,0,1\n0,2,-1\n", "Tiled"),
        ("1,1,1\n#BEZUG!,2,2\n", "skipped as a comment, but looks like bricks"),
        ("boss,crab\n.\n.\n.\n.\n1\n", ":A6: warning: the boss swims over"),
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
fn a_lone_cell_above_the_grid_is_a_brick_and_only_other_words_are_a_title() {
    for brick in ["switch", "2 shell", "Drift 2", "Fire"] {
        assert_eq!(Level::from_csv(&format!("{brick}\n1,1")).rows(), 2);
    }
    assert!(report("Shell\n1,1").contains("if it is the level's name") && report("shell\n1,1").is_empty());
    assert_eq!(report("name,Mine\nShell\n1,1"), "");
    for title in ["Left Right", "Red Gate", "Shell Beach"] {
        assert_eq!(Level::from_csv(&format!("{title}\n1,1")).name, title);
    }
}

#[test]
fn a_name_reads_in_the_code_page_that_a_spreadsheet_saved_it_in() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (encoding, name) in [
        (WINDOWS_1252, "Zoë"),
        (WINDOWS_1252, "Größe"),
        (WINDOWS_1251, "Большая волна"),
        (SHIFT_JIS, "大きな波が海岸に打ち寄せる"),
    ] {
        let parsed = parse_bytes("a.csv".as_ref(), &encoding.encode(&format!("name,{name}\r\n1,1\r\n")).0);
        assert_eq!(parsed.levels[0].level.name, name);
        assert!(parsed.report().contains(&format!("guessed to be {}", encoding.name())));
    }
}

#[test]
fn a_file_of_ours_with_a_mistake_is_not_taken_for_another_games() {
    for name in ["typo.csv", "typo-in-first-cell.csv", "too-many-hits.csv", "spreadsheet-error.csv"] {
        assert!(case(name).format == Format::Ours && !case(name).report().contains("import"), "{name}");
    }
}

#[test]
fn a_boss_row_names_a_boss_and_the_bare_word_is_a_title() {
    assert_eq!(Level::from_csv("Boss:, Crab\n1").boss, Some(Boss::Crab));
    assert_eq!(Level::from_csv("Boss\n1").name, "Boss");
    assert_eq!(Level::from_csv("boss,yes\n1").boss, None);
    assert!(report("boss,yes\n1").contains(":B1: warning: `yes` is no boss"));
}

#[test]
fn a_world_and_a_goal_read_as_people_type_them_and_their_bare_words_are_titles() {
    for rows in [
        "world,reef\ngoal,combo 4",
        "World,REEF\nGoal,Combo,4",
        "world: reef\ngoal: 4 combo",
        "world reef\ngoal combo 4",
    ] {
        let level = Level::from_csv(&format!("{rows}\n1,1"));
        assert_eq!((level.world, level.goal), (Some(World::Reef), Some(Goal::Combo(4))), "{rows}");
    }
    for title in ["World", "Goal", "World 1", "World: Reef", "Goal 3"] {
        let level = Level::from_csv(&format!("{title}\n1,1"));
        assert_eq!((&*level.name, level.world, level.goal), (title, None, None));
    }
    for (row, fix) in [
        ("world,moon", "abyss"),
        ("goal,combo 9", "combo 2 to 8"),
        ("goal,unstung", "needs a boss"),
        ("goal,catches 1", "more good capsules"),
    ] {
        assert!(report(&format!("{row}\n1,1")).contains(fix), "{row}");
    }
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

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn any_text_gives_levels_or_a_printable_error(
        pieces in prop::collection::vec("[,;\t\n\r\"#. 0-9]|--|name|speed|steel|sep=|\u{1b}|\\PC", 0..60),
        noise in prop::collection::vec(any::<u8>(), 0..3),
    ) {
        let parsed = parse_bytes("any.csv".as_ref(), &[pieces.concat().into_bytes(), noise].concat());
        prop_assert_eq!(parsed.is_valid(), !parsed.levels.is_empty());
        prop_assert!(parsed.report().chars().all(|c| c == '\n' || !c.is_control()));
    }
}
