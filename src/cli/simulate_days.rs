//! `wavebreaker simulate --daily` and `--days`

use std::io::{self, Write};

use anyhow::Context;
use jiff::civil::Date;
use serde::Serialize;

use super::output::print_json;
use crate::game::Terms;
use crate::modes::{Diver, Medal, Par};
use crate::play::{daily, deeds};

#[derive(Serialize)]
struct Summary {
    date: Date,
    rule: String,
    bronze: u32,
    silver: u32,
    gold: u32,
    finished: bool,
}

pub fn daily(date: Date, json: bool) -> anyhow::Result<()> {
    let seed = daily::seed_of(date);
    let par = Par::of(seed).context("the dive has no first wall")?;
    let rule = Terms::of_the_day(seed).rule.context("the dive has no rule")?.to_string();
    let [bronze, silver, gold] = [Medal::Bronze, Medal::Silver, Medal::Gold].map(|medal| par.score_for(medal));
    if json {
        return print_json(&Summary { date, rule, bronze, silver, gold, finished: par.was_finished });
    }
    Ok(writeln!(io::stdout(), "{date}: {rule}. Bronze {bronze}, silver {silver}, gold {gold}")?)
}

pub fn career(diver: Diver, seed: u64, days: usize, json: bool) -> anyhow::Result<()> {
    let days = deeds::career(diver, seed, days);
    if json {
        return print_json(&days);
    }
    writeln!(io::stdout(), "day  deeds done  earned")?;
    for day in days {
        writeln!(io::stdout(), "{:3} {:11}  {}", day.day, day.deeds_done, day.earned.join(", "))?;
    }
    Ok(())
}
