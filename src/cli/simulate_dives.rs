//! `wavebreaker simulate --dives`

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Context;
use serde::Serialize;

use super::output::print_json;
use crate::game::Phase;
use crate::modes::Diver;

/// The choice that is weighed comes after one of this many first walls, by the seed.
const WEIGHED_WALLS: u64 = 8;

#[derive(Serialize)]
struct Summary {
    seed: u64,
    /// Whether the last life was lost.
    ended: bool,
    depth: usize,
    score: u32,
    seconds: f32,
    /// Until the first boss, or until the end if that came sooner.
    opening_seconds: f32,
    build: BTreeMap<&'static str, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weighed: Option<BTreeMap<&'static str, f32>>,
}

pub fn run(diver: Diver, seeds: impl Iterator<Item = u64>, weighs: bool, json: bool) -> anyhow::Result<()> {
    let summaries = seeds.map(|seed| summary(diver, seed, weighs));
    if json {
        return print_json(&summaries.collect::<anyhow::Result<Vec<_>>>()?);
    }
    writeln!(io::stdout(), "  seed  ended  depth    score  seconds  build")?;
    for summary in summaries {
        let Summary { seed, ended, depth, score, seconds, build, .. } = summary?;
        let build: Vec<_> = build.iter().map(|(word, copies)| format!("{word} x{copies}")).collect();
        let ended = if ended { "yes" } else { "no" };
        writeln!(io::stdout(), "{seed:6} {ended:>6} {depth:6} {score:8} {seconds:8.1}  {}", build.join(", "))?;
    }
    Ok(())
}

fn summary(diver: Diver, seed: u64, weighs: bool) -> anyhow::Result<Summary> {
    let dive = diver.dive(seed).context("the dive has no first wall")?;
    let game = dive.run.game.breaker().context("the dive has no bricks")?;
    let weighed = weighs.then(|| diver.weigh(seed, (seed % WEIGHED_WALLS) as usize));
    Ok(Summary {
        seed,
        ended: game.phase == Phase::Over,
        depth: dive.run.stage + 1,
        score: game.score,
        seconds: dive.seconds,
        opening_seconds: diver.opening_seconds(seed).unwrap_or(dive.seconds),
        build: game.gear.build.held().map(|(upgrade, copies)| (upgrade.about().word, copies)).collect(),
        weighed: weighed
            .map(|offers| offers.into_iter().map(|(upgrade, score)| (upgrade.about().word, score)).collect()),
    })
}
