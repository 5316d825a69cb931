mod tools;

use std::fs;
use std::path::{Path, PathBuf};

use glam::{IVec2, ivec2};
use proptest::prelude::*;
use strum::VariantArray;
use tempfile::TempDir;

use super::*;
use crate::level::csv::PackInfo;
use crate::level::{Boss, Brick, Capsule, CellShape, Colour, Kind, Level};
use crate::packs::{Pack, manage};
use crate::testing::seeded_cases;

const PLAIN: Option<Brick> = Some(Brick::PLAIN);

fn opened(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf, LevelFile, History) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.csv");
    fs::write(&path, bytes).unwrap();
    let (file, history) = LevelFile::open(&path, None);
    (folder, path, file, history)
}

/// The text of a file that the editor has written, after its byte order mark.
fn saved(path: &Path) -> String {
    fs::read_to_string(path).unwrap().strip_prefix('\u{feff}').unwrap().into()
}

fn paint(history: &mut History, cell: IVec2, brick: Option<Brick>, mirrors: bool) {
    let mut pen = Pen::default();
    pen.mirrors = mirrors;
    pen.move_to(cell, history.level());
    pen.press(brick);
    pen.release(history);
}

#[test]
fn a_save_keeps_the_separator_comments_and_other_levels() {
    let first = "\u{feff}sep=;\r\n# mine\r\nOld  Title\r\n1; RED ;;\r\n--\r\n";
    let (_folder, path, mut file, mut history) =
        opened(format!("{first}# two\r\nname;B\r\nmusic;loud\r\n1;1\r\n# low\r\n2;2\r\n# end\r\n"));
    let before = fs::read(&path).unwrap();
    history.turn(1);
    paint(&mut history, ivec2(0, 1), Some(Brick::STEEL), false);
    file.save(history.work(), SaveAs::SameFile).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        format!("{first}# two\r\nname;B\r\nmusic;loud\r\n1;1\r\n# low\r\nsteel;2\r\n# end\r\n")
    );
    history.remove_level();
    file.save(history.work(), SaveAs::SameFile).unwrap();
    history.undo();
    history.undo();
    file.save(history.work(), SaveAs::SameFile).unwrap();
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_file_in_another_encoding_is_copied_once_and_then_written_as_utf_8() {
    let utf_16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let latin = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let text = "# été\r\nname,Café\r\nAuthor:, Zoë\n1,1\r\n# là\r\n2.0, RED\r\n---,\r\n\"Crème\r\nbrûlée\"\r1";
    for encode in [utf_16, latin] {
        let (folder, path, file, mut history) = opened(encode(text));
        paint(&mut history, IVec2::ZERO, None, false);
        let (mut file, history) = LevelFile::open(&path, file.draft(&history).as_ref());
        (0..2).for_each(|_| file.save(history.work(), SaveAs::SameFile).unwrap());
        assert_eq!(saved(&path), text.replace("1,1", ".,1"));
        assert_eq!(fs::read(folder.path().join("mine.csv.bak")).unwrap(), encode(text));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_file_of_only_numbers_outlives_a_save_as_it_may_be_a_tiled_layer() {
    for (layer, kept_as) in [("-1,1,2\n3,-1,-1\n", "mine.csv"), ("0,1,2\n3,0,0\n", "mine.csv.bak")] {
        let (folder, _, mut file, mut history) = opened(layer);
        paint(&mut history, IVec2::ZERO, Some(Brick::STEEL), false);
        file.save(history.work(), SaveAs::SameFile).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), layer);
        assert!(saved(&file.path).contains("steel"));
    }
}

#[test]
fn a_grid_with_a_blank_margin_or_a_gap_is_saved_as_it_is_shown() {
    for before in [",1,2\n,,\n,3,4\n,,\n# end", "sep=;\nTitle\nname;Real\n1;2\n;\n3;4\n--\n"] {
        let (_folder, path, mut file, mut history) = opened(before);
        paint(&mut history, ivec2(1, 1), PLAIN, false);
        history.grow(Side::Bottom, 1);
        file.save(history.work(), SaveAs::SameFile).unwrap();
        assert_eq!(Pack::read(&path).files.remove(0).into_levels().next().as_ref(), Some(&**history.level()));
    }
}

#[test]
fn a_level_a_line_stays_so_while_it_can() {
    let (_folder, path, mut file, mut history) = opened(format!("{}\n", ["1"; 100].join(",")).repeat(2));
    paint(&mut history, IVec2::ZERO, None, true);
    file.save(history.work(), SaveAs::SameFile).unwrap();
    assert!(saved(&path).starts_with("0,1,1,1,1,1,1,1,1,0,1,"));
    history.grow(Side::Right, 1);
    file.save(history.work(), SaveAs::SameFile).unwrap();
    assert_eq!(
        Pack::read(&path).files.remove(0).into_levels().map(|level| level.columns).collect::<Vec<_>>(),
        [11, 10]
    );
}

#[test]
fn a_name_like_a_formula_a_date_or_a_number_stays_text() {
    for (name, row) in [
        ("=1+1", "name,'=1+1"),
        ("1-1", "name: 1-1"),
        ("007", "name: 007"),
        ("True", "name: True"),
        ("Café", "name,Café"),
    ] {
        let (_folder, path, mut file, mut history) = opened("1");
        history.change(|level| level.name = name.into());
        file.save(history.work(), SaveAs::SameFile).unwrap();
        assert_eq!(saved(&path), format!("{row}\n1"));
        assert_eq!(LevelFile::open(&path, None).1.level().name, name);
    }
}

#[test]
fn nothing_unseen_is_overwritten_without_asking() {
    for (before, meanwhile) in [(&b"1,stel"[..], None), (b"1", Some("2")), (b"", Some("2"))] {
        let (folder, path, mut file, mut history) = opened(before);
        paint(&mut history, IVec2::ZERO, Some(Brick { hits: 7, ..Brick::PLAIN }), false);
        if let Some(text) = meanwhile {
            fs::write(&path, text).unwrap();
        }
        let on_disk = fs::read(&path).unwrap();
        assert!(matches!(file.save(history.work(), SaveAs::SameFile), Err(SaveError::WouldLose(_))));
        file.save(history.work(), SaveAs::Copy).unwrap();
        assert!(
            fs::read(&path).unwrap() == on_disk
                && Pack::read(&folder.path().join("mine-copy-1.csv")).files[0].is_valid()
        );
    }
}

#[test]
fn a_level_that_cannot_be_played_stays_in_the_draft_and_the_rest_is_saved() {
    let (_folder, path, mut file, mut history) = opened("1\n1\n--\n2\n");
    paint(&mut history, ivec2(0, 1), Some(Brick::STEEL), false);
    history.turn(1);
    paint(&mut history, IVec2::ZERO, PLAIN, false);
    history.add_level();
    file.save(history.work(), SaveAs::SameFile).unwrap();
    assert_eq!(saved(&path), "1\n1\n--\nname,mine\n1\n");
    assert_eq!(file.standing(&history), SaveStatus::SavedButUnplayable);
    let (_, restored) = LevelFile::open(&path, file.draft(&history).as_ref());
    assert!(restored.levels().eq(history.levels()));

    let (_folder, _, mut file, history) = opened("");
    assert!(
        matches!(file.save(history.work(), SaveAs::SameFile), Err(SaveError::Failed(why)) if why.to_string().contains("no level"))
    );
}

#[test]
fn a_draft_restores_the_work_and_knows_that_the_file_has_changed_since() {
    let (_folder, path, file, mut history) = opened("# kept\n1\n--\n2\n");
    assert_eq!(file.draft(&history), None);
    history.add_level();
    paint(&mut history, ivec2(2, 1), PLAIN, true);
    fs::write(&path, "3").unwrap();
    let (mut file, restored) = LevelFile::open(&path, file.draft(&history).as_ref());
    assert!(restored.levels().eq(history.levels()));
    assert!(matches!(file.save(restored.work(), SaveAs::SameFile), Err(SaveError::WouldLose(_))));
    file.save(restored.work(), SaveAs::Overwrite).unwrap();
    assert!(saved(&path).starts_with("# kept\n1\n--\nname: Level 3\n"));
}

#[test]
fn undoing_a_draft_of_a_file_that_has_changed_does_not_pass_for_saved() {
    let (_folder, path, file, mut history) = opened("1");
    history.grow(Side::Right, 1);
    fs::write(&path, "3").unwrap();
    let (file, mut history) = LevelFile::open(&path, file.draft(&history).as_ref());
    history.undo();
    assert!(!file.is_saved(&history));
}

#[test]
fn the_comments_at_the_top_of_a_file_outlive_its_first_level() {
    let (_folder, path, mut file, mut history) = opened("# My licence\n\n1\n--\n# Second\n2\n");
    history.remove_level();
    file.save(history.work(), SaveAs::SameFile).unwrap();
    assert_eq!(saved(&path), "# My licence\n\n# Second\n2\n");
}

#[test]
fn a_stroke_is_one_step_and_every_step_can_be_undone_and_redone() {
    let (_folder, _, file, mut history) = opened("1,.,.\n.,.,.");
    let mut pen = Pen::default();
    pen.move_to(ivec2(0, 1), history.level());
    pen.press(PLAIN);
    pen.move_to(ivec2(2, 1), history.level());
    pen.release(&mut history);
    (0..500).for_each(|step| history.grow(Side::Left, if step % 2 == 0 { 1 } else { -1 }));
    (0..501).for_each(|_| history.undo());
    assert!(file.is_saved(&history));
    history.redo();
    assert_eq!(history.level().breakable(), 4);
}

#[test]
fn another_games_file_is_never_written_over() {
    let (folder, path, mut file, mut history) = opened("1");
    paint(&mut history, IVec2::ZERO, Some(Brick { hits: 2, ..Brick::PLAIN }), false);
    let theirs = "aabbaabb\naabbaabb\naabbaabb\n";
    fs::write(&path, theirs).unwrap();
    file.save(history.work(), SaveAs::Overwrite).unwrap();
    assert_eq!((&*fs::read_to_string(&path).unwrap(), &*file.name()), (theirs, "mine-copy-1.csv"));

    let opening = Autosave::open(path, Vec::new(), crate::store::Folders::within(folder.path().into()));
    let Some(Opened::Ready { autosave, history, .. }) = opening.wait(std::time::Duration::MAX) else {
        panic!("it opens")
    };
    assert_eq!(
        (&*autosave.file.name(), history.level().breakable(), autosave.file.draft(&history)),
        ("mine 2.csv", 24, None)
    );
}

#[test]
fn a_new_pack_is_named_after_its_title_and_renaming_overwrites_nothing() {
    let (folder, taken, ..) = opened("1");
    let (mut file, mut history) = LevelFile::open(&manage::new_name(folder.path(), Path::exists).unwrap(), None);
    paint(&mut history, IVec2::ZERO, PLAIN, false);
    history.change_info(PackInfo { title: Some("../Tide: 2".into()), author: None });
    file.save(history.work(), SaveAs::SameFile).unwrap();
    assert_eq!(file.path, folder.path().join("-Tide- 2.csv"));

    assert!(manage::rename(&file.path, "mine").unwrap_err().to_string().contains("already"));
    let renamed = manage::rename(&file.path, "Ebb").unwrap();
    assert_eq!(Pack::read(&renamed).files[0].info.title.as_deref(), Some("Ebb"));
    let kept = manage::delete(&renamed).unwrap();
    assert!(!renamed.exists() && Pack::read(&kept).files[0].is_valid() && fs::read(taken).unwrap() == b"1");
}

fn any_level() -> impl Strategy<Value = Level> {
    let named = prop::sample::select(Colour::WORDS.map(|(_, colour)| colour).to_vec());
    let colour = prop::option::of(prop_oneof![named, any::<[u8; 3]>().prop_map(Colour::Rgb)]);
    let capsule = prop::option::of(prop::sample::select(Capsule::VARIANTS));
    let brick =
        (prop::sample::select(Kind::VARIANTS), 1..=9_u8, colour, capsule).prop_map(|(kind, hits, colour, capsule)| {
            if kind.about().breaks { Brick { kind, hits, colour, capsule } } else { Brick::of(kind) }
        });
    let cell = prop::option::weighted(0.7, brick);
    let words = || {
        "([-=+@'\"#,;. ]|name|steel|sep=|\\PC){1,8}"
            .prop_map(|text| text.trim().to_owned())
            .prop_filter("blank", |text| !text.is_empty())
    };
    (words(), prop::option::of(words()), 0.5..=2_f32, 1..8_usize, prop::collection::vec(cell, 0..30)).prop_map(
        |(name, author, speed, columns, mut cells)| {
            cells.resize((cells.len() + 1).next_multiple_of(columns), PLAIN);
            let boss = Boss::VARIANTS.get(columns).copied();
            Level {
                name,
                author,
                speed,
                boss,
                world: crate::level::World::VARIANTS.get(cells.len() % 7).copied(),
                goal: crate::level::Goal::EXAMPLES.get(cells.len() % 6).copied(),
                shape: CellShape::VARIANTS[columns % 2],
                ..Level::of_grid(columns, cells)
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn what_is_written_reads_back_the_same(levels in prop::collection::vec(any_level(), 1..4), before in "1,1|1;1|1\t1|sep=;\n1|key,2,steel\nkey,R,red\nRR2"){
        let (_folder, path, mut file, mut history) = opened(before);
        (1..levels.len()).for_each(|_| _ = history.add_level());
        for level in levels.iter().rev() {
            history.change(|shown| *shown = level.clone());
            history.turn(-1);
        }
        let info = PackInfo { title: Some(levels[0].name.clone()), author: levels[0].author.clone() };
        history.change_info(info.clone());
        prop_assume!(levels.iter().all(Level::is_playable));
        prop_assert_eq!(file.save(history.work(), SaveAs::SameFile), Ok(()));
        prop_assert_eq!(&Pack::read(&path).files[0].info, &info);
        prop_assert_eq!(Pack::read(&path).files.remove(0).into_levels().collect::<Vec<_>>(), levels);
    }

    #[test]
    fn a_save_leaves_untouched_levels_byte_for_byte(
        texts in prop::collection::vec("(# a note\n)?(name: Old  one\n|Name,\"B\",,\r\n)?(1, RED ,2\\.0\r?\n|R2R\n|1 0 1\n|R,\\.,,\n)", 2..6),
        edited in any::<prop::sample::Index>(),
        level in any_level(),
    ) {
        let (_folder, path, mut file, mut history) = opened(format!("key,R,red\nname,First\n1,1\n--\n{}", texts.join("--\n")));
        let edited = edited.index(texts.len());
        history.show(edited + 1);
        history.change(|shown| *shown = level);
        prop_assert_eq!(file.save(history.work(), SaveAs::SameFile), Ok(()));
        let after = saved(&path);
        let before_it = format!("key,R,red\nname,First\n1,1\n--\n{}", String::from_iter(texts[..edited].iter().map(|text| format!("{text}--\n"))));
        let after_it = String::from_iter(texts[edited + 1..].iter().map(|text| format!("--\n{text}")));
        prop_assert!(after.starts_with(&before_it) && after.ends_with(&after_it), "{}", after);
    }
}
