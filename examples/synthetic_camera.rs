//! Writes a Y4M stream of a drawn player, who by default raises a hand and then sweeps it from side to side.
//!
//!     cargo run --release --example synthetic_camera | wavebreaker --video - --mode classic

#[path = "../tests/support/scene.rs"]
mod scene;

use std::io::{self, BufWriter, Write};

use clap::{Parser, ValueEnum};
use scene::{Scene, Standing};

const RATE: u32 = 30;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    #[arg(long, default_value_t = 320)]
    width: usize,
    #[arg(long, default_value_t = 240)]
    height: usize,
    #[arg(long, default_value = "plays")]
    player: Player,
}

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    Plays,
    /// Waves first, and then plays
    Waves,
    /// Keeps both hands down
    Sits,
    Absent,
    /// Stands back, and waves both arms
    Stands,
    /// Two people do that
    Pair,
}

fn main() -> io::Result<()> {
    let Arguments { seconds, width, height, player } = Arguments::parse();
    let mut out = BufWriter::new(io::stdout().lock());
    out.write_all(scene::y4m_header(width, height, RATE).as_bytes())?;
    for time in (0..seconds * RATE).map(|frame| frame as f32 / RATE as f32) {
        let sitting = Scene::new(time, scene::BROWN_SKIN);
        let scene = match player {
            Player::Plays => sitting.with_hand(scene::playing(time)),
            Player::Waves => sitting.with_hand(scene::waving_and_playing(time)),
            Player::Sits => sitting,
            Player::Absent => Scene { lean: (2.0, 0.0), ..sitting },
            Player::Stands => Scene { standing: vec![Standing::at(0.5).waving(time)], ..sitting },
            Player::Pair => Scene {
                standing: vec![Standing::at(0.3).waving(time), Standing::at(0.7).waving(time + 0.5)],
                ..sitting
            },
        };
        scene.write_y4m(&mut out, width, height)?;
    }
    out.flush()
}
