//! `wavebreaker export`

use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;

use crate::disk;
use crate::level::built_in_files;
use crate::text::{counted, printable_path};

pub fn run(folder: &Path) -> anyhow::Result<()> {
    let mut written = 0;
    let mut kept = 0;
    for (name, contents) in built_in_files() {
        let path = folder.join(name);
        match disk::write_new(&path, contents) {
            Ok(()) => written += 1,
            Err(_) if path.symlink_metadata().is_ok() => kept += 1,
            Err(error) => return Err(error).with_context(|| format!("cannot write {}", printable_path(&path))),
        }
    }
    let kept =
        if kept > 0 { format!(", and left {} that were there alone", counted(kept, "file")) } else { String::new() };
    Ok(writeln!(io::stdout(), "Wrote {} to {}{kept}", counted(written, "file"), printable_path(folder))?)
}
