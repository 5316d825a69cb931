//! Imports run one way. `docs/architecture.md` gives the same order.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use only those before it.
const ORDER: &str = "key rect sight plane text locale newest task disk level game modes treasure inference vision camera tracking sensor input store packs play render \
                     audio ui editor window app cli bench";
/// Each library with the modules that may name it.
const CONFINED: [(&str, &[&str]); 6] = [
    ("gilrs", &["window"]),
    ("libloading", &["inference"]),
    ("nokhwa", &["camera"]),
    ("opencv", &["vision", "camera"]),
    ("minifb", &["window"]),
    ("x11rb", &["window"]),
];

/// The source files under `path`, without the tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "testing") {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        vec![path.into()]
    }
}

#[test]
fn each_module_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let order: Vec<_> = ORDER.split_whitespace().collect();
    for file in sources(&root) {
        let top = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap();
        if module == "lib" || module == "main" {
            continue;
        }
        let place = order.iter().position(|name| *name == module).unwrap_or_else(|| panic!("list {module} in ORDER"));
        let text = fs::read_to_string(&file).unwrap();
        for above in &order[place + 1..] {
            let names_it = [":", ";"].iter().any(|end| text.contains(&format!("crate::{above}{end}")));
            assert!(!names_it, "{} uses {above}", file.display());
        }
        for (library, allowed) in CONFINED {
            assert!(
                allowed.contains(&module) || !text.contains(&format!("{library}::")),
                "{} uses {library}",
                file.display()
            );
        }
    }
}
