//! `wavebreaker cameras`

use std::io::{self, Write};

use crate::camera::{Fault, Sample, Surveyed, survey};
use crate::window::QuitSignals;

pub fn run() -> anyhow::Result<()> {
    let signals = QuitSignals::listen_briefly()?;
    let mut listed = false;
    for Surveyed { node, outcome } in survey()? {
        signals.obey();
        let number = node.index.as_string();
        match outcome {
            Ok(Sample { source, rate, .. }) => {
                writeln!(io::stdout(), "{number:>2}  works     {source}, {rate:.0} frames a second")?
            }
            Err(fault) => writeln!(io::stdout(), "{number:>2}  unusable  {}: {fault}", node.name)?,
        }
        listed = true;
    }
    if !listed {
        writeln!(io::stdout(), "{}", Fault::NoCamera)?;
    }
    Ok(())
}
