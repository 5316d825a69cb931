//! The files in `tests/workbooks` were written by openpyxl and odfpy, and not by the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::editor::{Autosave, Opened, SaveAs};
use crate::level::Level;
use crate::packs::Pack;
use crate::packs::files::parse_bytes;
use crate::store::Folders;
use crate::testing::open_store;

fn each(stem: &str) -> [PathBuf; 2] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/workbooks");
    ["xlsx", "ods"].map(|extension| folder.join(stem).with_extension(extension))
}

#[test]
fn each_sheet_is_a_level_and_reads_as_its_csv_would() {
    let expected =
        ["name,Sunrise\nspeed,1.2\n1,2,1\n,,\nsteel,2 red,bomb", "name,Zoë's reef\n3,.,3"].map(Level::from_csv);
    for path in each("two-sheets") {
        let pack = Pack::read(&path);
        assert!(pack.levels().eq(&expected), "{:?}", pack.first_error());
        assert_eq!(Vec::from_iter(pack.faults()), ["the sheet `Spare` is hidden, so it is skipped"]);
    }
}

#[test]
fn a_fault_is_named_by_its_sheet_and_cell() {
    for path in each("typo") {
        let error = Pack::read(&path).first_error().unwrap();
        assert!(error.contains("C3: sheet `Second`: ") && error.contains("`steel`"), "{error}");
    }
}

#[test]
fn a_stray_cell_far_from_the_grid_is_refused() {
    for path in each("stray-cell") {
        assert!(Pack::read(&path).first_error().unwrap().contains("stray cell"));
    }
}

#[test]
fn a_workbook_that_is_cut_short_is_an_error() {
    for path in each("two-sheets") {
        let bytes = fs::read(&path).unwrap();
        for length in (4..bytes.len() - 30).step_by(97) {
            assert!(parse_bytes(&path, &bytes[..length]).first_error().unwrap().contains("workbook"));
        }
    }
}

#[test]
fn the_editor_saves_a_workbook_as_a_new_csv() {
    for original in each("two-sheets") {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(original.file_name().unwrap());
        fs::copy(&original, &path).unwrap();
        let opening = Autosave::open(path.clone(), Vec::new(), Folders::within(folder.path().into()));
        let Some(Opened::Ready { mut autosave, history, .. }) = opening.wait(Duration::MAX) else { panic!("not open") };
        autosave.save(&history, SaveAs::Overwrite);
        autosave.close(&history, &mut open_store(folder.path()).drafts);
        assert_eq!(fs::read(&path).unwrap(), fs::read(&original).unwrap());
        assert_eq!(Pack::read(&path.with_extension("csv")).count(), 2);
    }
}
