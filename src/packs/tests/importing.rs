//! `import` is right, or it refuses.

use std::collections::HashMap;
use std::fs;

use proptest::prelude::*;

use super::fixture;
use crate::level::csv::cell;
use crate::level::import::Import;
use crate::level::{Brick, CellShape, Colour, Level};
use crate::packs::files::parse_bytes;
use crate::packs::{self, IfAmbiguous, Pack};
use crate::testing::seeded_cases;

fn import(bytes: impl AsRef<[u8]>) -> Result<Import, String> {
    let file = tempfile::Builder::new().suffix(".txt").tempfile().unwrap();
    fs::write(&file, bytes).unwrap();
    packs::import(file.path(), IfAmbiguous::Guess)
}

/// Rows are parted by `/`, and levels by ` | `.
fn grids(import: &Import) -> String {
    let row = |row: &[Option<Brick>]| Vec::from_iter(row.iter().copied().map(cell::text_or_dot)).join(",");
    let grid = |level: &Level| Vec::from_iter(level.cells.chunks(level.columns).map(row)).join("/");
    Vec::from_iter(import.levels.iter().map(grid)).join(" | ")
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let pixels: Vec<_> = (0..width * height).flat_map(|index| pixel(index % width, index / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

fn sprite(x: u32, y: u32) -> [u8; 4] {
    [[255, 136, 0, 255], [9, 9, 9, 0], [0, 0, 255, 200], [0, 255, 0, 100]][(x + 2 * y) as usize]
}

#[test]
fn other_games_grids_are_found_and_given_meanings() {
    for (source, wanted) in [
        ("RRG\nB#.\nRRR", "red,red,green/blue,steel,./red,red,red"),
        ("4 2\nRRGG\nB..B", "red,red,green,green/blue,.,.,blue"),
        ("4\n2\n1 2 3 4\n0 1 1 0", "1,2,3,4/.,1,1,."),
        ("2,4\n1,1,1,1\n2,0,2,0", "1,1,1,1/2,.,2,."),
        ("brick_red,empty,wall\ntnt,hard,none", "red,.,steel/bomb,2,."),
        ("THE BIG WALL\n  RR\nRRR  R", ".,.,red,red,.,./red,red,red,.,.,red"),
        ("// the first wall\nrrr\nr.r\n\nggg\n.g.", "red,red,red/red,.,red | green,green,green/.,green,."),
        ("rr\nr.\n--\nggg\n.g.", "red,red/red,. | green,green,green/.,green,."),
        ("1111\n 22 \n1111", "1,1,1,1/.,2,2,./1,1,1,1"),
        ("111 111\n101 101", "1,1,1,.,1,1,1/1,.,1,.,1,.,1"),
        (r#"{"l10": [[2,2],[2,2]], "l9": [[1,1],[1,1]]}"#, "1,1/1,1 | 2,2/2,2"),
        ("#R#\n###", "orange,red,orange/orange,orange,orange"),
        ("#,#,#,#\n1,2,2,1\n1,1,1,1", "steel,steel,steel,steel/1,2,2,1/1,1,1,1"),
        ("RRR\nRRR\n###", "red,red,red/red,red,red/2 grey,2 grey,2 grey"),
        ("|r|g|\n| |r|", "red,green/.,red"),
        ("[[[1,1],[0,2]], [[3,3],[1,null]]]", "1,1/.,2 | 3,3/1,."),
        (r#"{"name": "x", "rows": ["RR.", ".BB"]}"#, "red,red,./.,blue,blue"),
        ("-1,-1,-1\n0,12,-1\n-1,-2147483636,0", ".,.,./red,orange,./.,orange,red"),
        ("-1,0,-1\n0,1,-1", ".,red,./red,orange,."),
        ("0,17,\n2147483665,3", ".,red/red,orange"),
        (r#"<map><layer width="2"><data encoding="csv">1,2,0,1</data></layer></map>"#, "red,orange/.,red"),
        (r#"{"layers": [{"type": "tilelayer", "width": 2, "data": [0, 5, 5, 6]}]}"#, ".,red/red,orange"),
        ("1,2,3\n4,5,6\n7,8,9", "1,2,3/4,5,6/7,8,9"),
        ("#ff8800,#0000ff", "#ff8800,#0000ff"),
        ("#F00,#0F0\n#F00,#F00", "#ff0000,#00ff00/#ff0000,#ff0000"),
        ("<level>\n<name>One</name><row>1,1</row>\n<row>2,0</row>\n</level>", "1,1/2,."),
        ("name,Ours\n2 red wide,steel", "2 red wide,steel"),
    ] {
        assert_eq!(import(source).as_ref().map(grids).as_deref(), Ok(wanted), "{source}");
    }
}

#[test]
fn a_name_an_author_and_a_speed_are_kept() {
    let level = import("name,One\nauthor: Someone\nspeed,1.2\nR,G\nG,R").unwrap().levels.remove(0);
    assert_eq!((&*level.name, level.author.as_deref(), level.speed), ("One", Some("Someone"), 1.2));
}

#[test]
fn each_guess_is_said_and_is_one_key_row_to_change() {
    let import = import("XO=\nOXX").unwrap();
    assert!(["`X` is `red`", "`O` is `orange`"].iter().all(|guess| import.guesses.contains(&guess.to_string())));
    let csv = String::from_utf8(import.csv).unwrap();
    assert!(!csv.contains('='), "a spreadsheet would take it for a formula");
    assert_eq!(Level::from_csv(&csv.replace("key,X,red", "key,X,steel")).steel(), 3);
}

#[test]
fn a_refusal_names_the_cause() {
    let deep = format!("<map>{}{}</map>", "<a>".repeat(50_000), "</a>".repeat(50_000));
    for (source, cause) in [
        (format!("{0}\n{0}", "X".repeat(50)).as_bytes(), "50 by 2, over the limit"),
        (b"xxxx\nx  x\n    \nx  x\nxxxx", "an empty line may be a gap"),
        (b"RGBRGB\n111111\n101101", "line 1 is words"),
        (b"40,20,1\n80,20,2\n120,20,1", "one brick a line"),
        (b"A,B,C,D\nx,x,o,o\nx,o,o,x", "headings"),
        (b"<l>xxox\nxoox\n<!-- gap -->\nxxxx\noooo</l>", "other than one grid"),
        (b"<l><r>xx</r><r>xo</r><r>  </r><r>xx</r></l>", "in `r`"),
        (br#"{"palette": [[255,0,0],[0,255,0]], "map": "01101001"}"#, "in `map`"),
        (b"RRRR\nRR\nRRRR", "line 1 has 4 cells and line 2 has 2"),
        (b"LEVEL 1\nRRGGBBY\nRRGGBBY", "line 1 is words"),
        (b"rr\nrr\n\nrr\nrr\nrr", "write `--` between levels"),
        (b"x,y,color\n40,20,red\n120,20,red", "one brick a line"),
        (b"40,20,red\n120,20,red\n120,50,blue", "one brick a line"),
        (b"[[0,0],[1,0],[2,0],[2,1]]", "one brick a line"),
        (b"[1,2,1],\n[2,1,2],", "part of a program"),
        (b"1,stel\n1,1", "misspelt"),
        (br#"{"bricks": [[1,1],[1,0]], "bonuses": [[0,2],[0,0]]}"#, "both `bonuses` and `bricks`"),
        (br#"{"sky": [[1,1],[1,1]], "bricks": [{"x": 0, "y": 0}]}"#, "in `bricks`"),
        (br##"{"colours": ["#ff0000", "#00ff00"], "cells": "0110"}"##, "in `colours`"),
        (br#"<level><brick x="0" y="0"/><brick x="1" y="0"/></level>"#, "in `brick`"),
        (br#"{"layers": [{"type": "tilelayer", "name": "sky", "width": 2, "data": [7, 7]}, {"type": "tilelayer", "width": 2, "data": [0, 5]}]}"#, "`sky` has no gap"),
        (b"....\n....", "no brick"),
        (b"", "no grid"),
        (b"This letter has nothing like bricks.", "no grid"),
        (b"GIF89a\0\0", "as PNG or JPEG"),
(b"\xff\xd8\xff\0", "damaged"),
        (br#"<map><layer width="1"><data encoding="base64">AA==</data></layer></map>"#, "Tile Layer Format"),
        (deep.as_bytes(), "nested"),
        (&png(2, 2, |_, _| [0; 4]), "all transparent"),
        (&png(2, 2, sprite)[..50], "damaged"),
        // Only its header is there, so nothing can have been decoded.
        (&png(4097, 1, |_, _| [255; 4])[..33], "over the limit of 4096"),
    ] {
        let refusal = import(source).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn pixel_art_keeps_its_colours_and_transparency_at_any_enlargement() {
    for pitch in [1, 50] {
        let import = import(png(2 * pitch, 2 * pitch, |x, y| sprite(x / pitch, y / pitch))).unwrap();
        assert_eq!((&*grids(&import), import.levels[0].shape), ("#ff8800,./#0000ff,.", CellShape::Square));
    }
}

#[test]
fn a_large_picture_is_shrunk_in_proportion_and_its_background_has_a_key() {
    let disc = |x: u32, y: u32| {
        if x.abs_diff(150).pow(2) + y.abs_diff(75).pow(2) < 4000 { [255, 0, 0, 255] } else { [255; 4] }
    };
    let import = import(png(301, 150, disc)).unwrap();
    assert_eq!((import.levels[0].columns, import.levels[0].rows(), import.levels[0].breakable() / 40), (40, 20, 5));
    let with = String::from_utf8(import.csv).unwrap().replace("key,bg,.", "key,bg,#ffffff");
    assert_eq!(Level::from_csv(&with).breakable(), 800);
}

#[test]
fn a_drawing_of_thin_lines_keeps_its_outline() {
    let is_on_box = |x: u32, y: u32| x.abs_diff(400).max(y.abs_diff(300)) == 210;
    let import = import(png(800, 600, |x, y| if is_on_box(x, y) { [0, 0, 0, 255] } else { [255; 4] })).unwrap();
    assert!((80..=84).contains(&import.levels[0].breakable()), "{}", grids(&import));
}

/// Red on its left, and blue on its right.
const JPEG: &[u8] = include_bytes!("../../../tests/pictures/red-and-blue.jpg");

#[test]
fn a_jpeg_keeps_its_colours_and_is_turned_as_its_camera_was_held() {
    let exif = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let red_corners = |bytes: &[u8]| {
        let level = import(bytes).unwrap().levels.remove(0);
        let is_red =
            |cell: usize| matches!(level.cells[cell].unwrap().colour, Some(Colour::Rgb([red, _, blue])) if red > blue);
        [0, level.columns - 1, level.cells.len() - level.columns].map(is_red)
    };
    assert_eq!(red_corners(JPEG), [true, false, true]);
    assert_eq!(red_corners(&[&JPEG[..2], exif, &JPEG[2..]].concat()), [true, true, false]);
}

fn set(levels: &[&str]) -> String {
    let level = |row: &&str| {
        let (bricks, bonuses) = (format!("{row}\n").repeat(18), "+b+b+b+b+b+b0.\n".repeat(18));
        format!("Level:\nSomeone\nWall\nBricks:\n{bricks}Bonus:\n{bonuses}")
    };
    format!("Version: 1.00\n{}", String::from_iter(levels.iter().map(level)))
}

#[test]
fn a_set_plays_without_its_damaged_levels_and_with_few_capsules() {
    let text = set(&["abcvxd*#......", "short", "##############", "dddddddddddddd"]);
    let parsed = parse_bytes("Theirs".as_ref(), text.replace('\n', "\r\n").as_bytes());
    assert_eq!((parsed.levels.len(), parsed.report().matches("is left out").count()), (2, 2));
    let import = import(&text).unwrap();
    assert!(grids(&import).starts_with("grey,2 grey,3 grey,4 grey,1 heal,red,bomb,steel,."), "{}", grids(&import));
    assert_eq!(import.levels[1].cells.iter().flatten().filter(|brick| brick.capsule.is_some()).count(), 12);
    assert_eq!(import.info.author.as_deref(), Some("Someone"));
}

#[test]
fn a_set_loads_whatever_its_own_game_takes() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Dr.Wall"), set(&[" FGHIJK?dd  d ", "d             "]).replace("Someone", "unknown"))
        .unwrap();
    for pack in [Pack::read(folder.path()), Pack::read(&folder.path().join("Dr.Wall"))] {
        assert_eq!(Vec::from_iter(pack.levels().map(Level::breakable)), [9 * 18, 18]);
        assert!(pack.levels().next().unwrap().cells[0].is_none() && pack.author.is_none());
        assert!(pack.is_folder || pack.identity.title == "Dr.Wall");
    }
}

#[test]
fn each_sample_of_another_games_form_is_right_or_refused_by_name() {
    for row in csv::Reader::from_path(fixture("imports/expected.csv")).unwrap().deserialize() {
        let row: HashMap<String, String> = row.unwrap();
        match packs::import(&fixture("imports").join(&row["file"]), IfAmbiguous::Guess) {
            Ok(import) => {
                let bricks = Vec::from_iter(import.levels.iter().map(|level| level.breakable().to_string()));
                assert_eq!(bricks.join("|"), row["breakable"], "{row:?}");
            }
            Err(why) => {
                assert_eq!(row["may_refuse"], "yes", "{row:?}: {why}");
                assert_eq!(row["file"].contains("objects"), why.contains("`bricks` is an object layer"), "{why}");
            }
        }
    }
}

/// Files of each kind, to be damaged.
fn samples() -> Vec<Vec<u8>> {
    let texts = [
        "pack,P\nkey,#,steel\nkey,R,#ff8800\nname: A\nshape,square\nRR#\n.R.\n--\nspeed=1.5\n1 2 3\n",
        "4 2\n// a = red\nLevel 1\naa##\n a a\n\n3,2\n1,2,3\n-1,0,99\n",
        "#ff8800,#0000ff\n#ff8800,.\n",
        "<l><b x='1' y='2'/><b x='2' y='2'/><r>1,2</r></l>",
        "x,y,kind\n0,0,red\n1,0,2\n1.5,3,wall\n",
        r#"[[[1,2],[3,4]],["aa.", ".aa"]]"#,
        "<l>\n  a a\n  b a\n</l>",
        r#"<map><layer width="2"><data encoding="csv">1,2,0,1</data></layer></map>"#,
        r#"{"layers": [{"type": "tilelayer", "width": 2, "data": [0, 5, 5, 6]}]}"#,
        &set(&["abcvxd*#......"]),
    ];
    texts.into_iter().map(Vec::from).chain([png(2, 2, sprite), JPEG.into()]).collect()
}

fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        "[,;\t\n\r\"#. 0-9|=:'\\[\\]{}<>-]{1,3}|--|name|key|pack|Level:|99999999999999999999|\u{1b}|\\PC"
            .prop_map(Vec::from),
        prop::collection::vec(any::<u8>(), 0..3),
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, piece), 0..8);
    (prop::sample::select(samples()), edits).prop_map(|(mut bytes, edits)| {
        for (at, cut, piece) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded_cases(2000))]

    #[test]
    fn no_bytes_make_the_reader_or_the_importer_panic(bytes in damaged_file()) {
        let report = parse_bytes("any.csv".as_ref(), &bytes).report();
        prop_assert!(report.lines().count() < 12);
        let said = match import(&bytes) {
            Ok(import) => {
                prop_assert_eq!(Vec::from_iter(parse_bytes("out.csv".as_ref(), &import.csv).into_levels()), import.levels);
                import.guesses.concat()
            }
            Err(refusal) => refusal,
        };
        prop_assert!(!said.contains(char::is_control) && !report.replace('\n', "").contains(char::is_control));
    }
}
