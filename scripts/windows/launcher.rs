//! `wavebreaker.com`: a console program that runs `wavebreaker.exe` beside it, waits, and gives its exit status.

use std::process::{Command, exit};
use std::{env, io};

fn run() -> io::Result<i32> {
    let game = env::current_exe()?.with_extension("exe");
    let status = Command::new(game).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}

fn main() {
    exit(run().unwrap_or_else(|error| {
        eprintln!("wavebreaker: cannot start wavebreaker.exe: {error}. Extract the whole zip.");
        1
    }));
}
