use std::fs;

use crate::packs::Pack;
use crate::packs::sharing::{add, share};

#[test]
fn adding_replaces_nothing_and_makes_no_second_copy() {
    let [downloads, own] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let source = downloads.path().join("v1.2.csv");
    fs::write(&source, "1").unwrap();
    fs::write(own.path().join("v1.2.csv"), "2").unwrap();
    for _ in 0..2 {
        assert_eq!(add(&source, own.path()), Ok(own.path().join("v1.2 2.csv")));
    }
    assert_eq!(fs::read(own.path().join("v1.2.csv")).unwrap(), b"2");
    fs::write(downloads.path().join("letter.pdf"), "%PDF").unwrap();
    assert!(add(&downloads.path().join("letter.pdf"), own.path()).unwrap_err().to_string().contains("no level file"));
    fs::write(downloads.path().join("letter.txt"), "Dear Sam").unwrap();
    assert!(add(&downloads.path().join("letter.txt"), own.path()).is_err() && !own.path().join("letter.txt").exists());
}

#[test]
fn a_folder_is_shared_as_one_file_and_never_over_a_workbook() {
    let [folder, out] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for name in ["1.csv", "2.csv"] {
        fs::write(folder.path().join(name), "1,2").unwrap();
    }
    let workbook = out.path().join("budget.xlsx");
    fs::write(&workbook, "sums").unwrap();
    let shared = share(folder.path(), &workbook).unwrap();
    assert_eq!((Pack::read(&shared).count(), fs::read(workbook).unwrap()), (2, b"sums".into()));
}
