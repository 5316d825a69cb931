//! `wavebreaker simulate`

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::output::print_json;
use super::{levels, simulate_days, simulate_dives};
use crate::game::{Repertoire, Skill, simulate};
use crate::level::csv::ParsedFile;
use crate::level::{World, campaign};
use crate::modes::Diver;
use crate::text::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file or a folder of them, in place of the classic campaign
    #[arg(long, value_name = "PATH")]
    levels: Option<PathBuf>,
    /// Varies the serves and the autopilot's errors
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Play with the delay, tremor and misjudged bounces of such a player's hand
    #[arg(long)]
    skill: Option<SkillWord>,
    /// Let the autopilot smash and grab
    #[arg(long)]
    moves: bool,
    /// Play this many endless dives, with upgrades picked at random, in place of levels
    #[arg(long, value_name = "N", conflicts_with = "levels")]
    dives: Option<u32>,
    /// Also play out each of the three upgrades at one choice of each dive
    #[arg(long, requires_all = ["dives", "json"])]
    weigh: bool,
    /// Print the rule of that day's Daily and the scores for its medals, in place of levels
    #[arg(long, value_name = "DATE", conflicts_with_all = ["levels", "dives", "days", "seed", "skill", "moves"])]
    daily: Option<jiff::civil::Date>,
    /// Play as a new player for this many days of twenty minutes, and print what each day earns
    #[arg(long, value_name = "N", conflicts_with_all = ["levels", "dives"], value_parser = clap::value_parser!(u16).range(1..=366))]
    days: Option<u16>,
    /// Print an array with an object for each level or dive
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SkillWord {
    Novice,
    Average,
    Expert,
}

#[derive(Serialize)]
struct Summary {
    name: String,
    /// From 1, in the campaign.
    world: Option<usize>,
    cleared: bool,
    seconds: f32,
    lives_lost: u32,
    longest_dry_spell: f32,
    /// As text, since many readers of JSON would round 64 bits.
    state_hash: String,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let repertoire = if arguments.moves { Repertoire::Moves } else { Repertoire::Steering };
    let skill = match arguments.skill {
        Some(SkillWord::Novice) => Skill::Novice,
        Some(SkillWord::Average) => Skill::Average,
        Some(SkillWord::Expert) => Skill::Expert,
        None => Skill::Steady,
    };
    if let Some(day) = arguments.daily {
        return simulate_days::daily(day, arguments.json);
    }
    if let Some(days) = arguments.days {
        return simulate_days::career(Diver { skill, repertoire }, arguments.seed, days.into(), arguments.json);
    }
    if let Some(count) = arguments.dives {
        let seeds = (0..count).map(|number| arguments.seed.wrapping_add(number.into()));
        return simulate_dives::run(Diver { skill, repertoire }, seeds, arguments.weigh, arguments.json);
    }
    let levels = match &arguments.levels {
        Some(path) => levels::read_playable(path)?.into_iter().flat_map(ParsedFile::into_levels).collect(),
        None => campaign(),
    };
    let summaries = levels.into_iter().enumerate().map(|(stage, level)| {
        let outcome = simulate(&level, arguments.seed, skill, repertoire);
        Summary {
            name: level.name,
            world: World::of_stage(stage).filter(|_| arguments.levels.is_none()).map(World::number),
            cleared: outcome.cleared,
            seconds: outcome.seconds,
            lives_lost: outcome.lives_lost,
            longest_dry_spell: outcome.longest_dry_spell,
            state_hash: format!("{:016x}", outcome.state_hash),
        }
    });
    if arguments.json {
        return print_json(&summaries.collect::<Vec<_>>());
    }
    writeln!(io::stdout(), "{:24} cleared  seconds  lives lost  longest dry spell", "level")?;
    for Summary { name, cleared, seconds, lives_lost, longest_dry_spell, .. } in summaries {
        let (name, cleared) = (printable(&name, 23), if cleared { "yes" } else { "no" });
        writeln!(io::stdout(), "{name:24} {cleared:>7} {seconds:8.1} {lives_lost:11} {longest_dry_spell:18.1}")?;
    }
    Ok(())
}
