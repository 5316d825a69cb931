//! The part of `scripts/bench` that is measured inside the process.

fn main() -> anyhow::Result<()> {
    wavebreaker::bench::run()
}
