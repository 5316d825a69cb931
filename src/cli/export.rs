//! `wavebreaker export`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;

use crate::level::built_in_files;
use crate::text::{counted, printable_path};

pub fn run(folder: &Path) -> anyhow::Result<()> {
    let (mut written, mut kept) = (0, 0);
    for (name, contents) in built_in_files() {
        let path = folder.join(name);
        let cannot = || format!("cannot write {}", printable_path(&path));
        fs::create_dir_all(path.parent().unwrap_or(folder)).with_context(cannot)?;
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => kept += 1,
            file => {
                // Half a file would be kept by the next export.
                file.with_context(cannot)?
                    .write_all(contents)
                    .inspect_err(|_| _ = fs::remove_file(&path))
                    .with_context(cannot)?;
                written += 1;
            }
        }
    }
    let kept =
        if kept > 0 { format!(", and left {} that were there alone", counted(kept, "file")) } else { String::new() };
    Ok(writeln!(io::stdout(), "Wrote {} to {}{kept}", counted(written, "file"), printable_path(folder))?)
}
