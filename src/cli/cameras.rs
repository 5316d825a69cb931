//! `wavebreaker cameras`

use std::io::{self, Write};

use crate::camera::{CrashGuard, Fault, survey};

pub fn run() -> anyhow::Result<()> {
    let mut listed = false;
    for device in survey(&CrashGuard::default())? {
        listed = true;
        match device.outcome {
            Ok((mode, rate)) => {
                writeln!(io::stdout(), "{:>2}  works     {mode}, {rate:.0} frames a second", device.number)?
            }
            Err(fault) => writeln!(io::stdout(), "{:>2}  unusable  {}: {fault}", device.number, device.name)?,
        }
    }
    if !listed {
        writeln!(io::stdout(), "{}", Fault::NoCamera)?;
    }
    Ok(())
}
