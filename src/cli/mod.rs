//! The command line. Each subcommand has a file of its own.

mod cameras;
mod check;
mod doctor;
mod edit;
mod export;
mod import;
mod levels;
mod output;
mod play;
mod simulate;
mod simulate_days;
mod simulate_dives;
mod source;
mod track;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  wavebreaker                          Play, with the first camera that works
  wavebreaker --no-camera              Play with the keys or the mouse
  wavebreaker --mode pong              Go straight to a game
  wavebreaker --player Robin           Play with a map and settings of your own
  wavebreaker --kiosk                  Leave it running at a fair or a museum
  wavebreaker mine.csv                 Play a level, and see each save at once
  wavebreaker edit mine.csv            Paint a level
  wavebreaker check mine.csv           Find what is wrong with one
  wavebreaker import cat.png cat.csv   Make a level of a picture
  wavebreaker doctor                   Find out why the camera or the sound does not work
  ffmpeg -i clip.mp4 -pix_fmt yuv420p -f yuv4mpegpipe - | wavebreaker track --video -

Exit status: 0 on success, 1 on failure, 2 for a mistake in the arguments.
WAVEBREAKER_HOME names a folder for everything that the game stores.";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// List the cameras that work, and why the others do not
    Cameras,
    /// Print what a bug report needs, and the fix for each thing that is wrong
    Doctor,
    /// Print the pointer that the game would get, as CSV: frame,hand,x,y,grip
    Track(track::Arguments),
    /// Read level files and report what is wrong with them
    Check(check::Arguments),
    /// Let the autopilot play levels, with no window
    Simulate(simulate::Arguments),
    /// Open the level editor
    Edit(edit::Arguments),
    /// Make a level file of a picture, an LBreakoutHD set, another game's grid or a folder, overwriting nothing
    #[command(after_help = import::LIMITS)]
    Import(import::Arguments),
    /// Write the built-in levels to a folder, overwriting nothing
    Export {
        #[arg(value_name = "DIR")]
        folder: std::path::PathBuf,
    },
}

/// Does what the process's arguments say, and returns its exit status.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    crate::window::console::attach();
    let arguments = CommandLine::try_parse().unwrap_or_else(|mistake| output::refuse(&mistake));
    if matches!(arguments.command, None | Some(Command::Edit(_))) {
        crate::window::prepare();
    }
    crate::vision::use_one_thread();
    let outcome = match arguments.command {
        None => play::run(arguments.play),
        Some(Command::Edit(arguments)) => edit::run(arguments),
        Some(Command::Export { folder }) => export::run(&folder),
        Some(Command::Import(arguments)) => import::run(&arguments),
        Some(Command::Doctor) => doctor::run(),
        Some(Command::Cameras) => cameras::run(),
        Some(Command::Track(arguments)) => track::run(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Simulate(arguments)) => simulate::run(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::fail(format_args!("wavebreaker: {error:#}\n"));
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` has had enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
