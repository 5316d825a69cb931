//! Turns the runs and drafts of format version 1 into the JSON of version 2. Settings and progress are alike in both.
//!
//! Version 1 held the game's own structs. The few parts of them that are needed are copied here, so that nothing in
//! this file changes when the game does.

use anyhow::ensure;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::store::damage::{Damage, Fields};
use crate::store::values::required;

#[derive(Deserialize)]
struct SavedRun {
    id: u64,
    run: Run,
}

#[derive(Deserialize)]
struct Run {
    setup: Setup,
    /// From 0.
    stage: u32,
    stage_name: String,
    game: Value,
}

#[derive(Deserialize)]
struct Setup {
    mode: String,
    difficulty: String,
    seed: u64,
    first_stage: u32,
    #[serde(deserialize_with = "required")]
    own_levels: Option<String>,
    rival: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Game {
    #[serde(alias = "duo")]
    Bricks {
        score: u32,
        lives: u32,
        flawless: bool,
        level_speed: f64,
        wall: Wall,
    },
    Pong {
        points: [u8; 2],
        returns: u32,
        computer: Option<Value>,
    },
    Cutout {
        score: u32,
        lives: u32,
        walls_done: u32,
        streak: u32,
    },
}

#[derive(Deserialize)]
struct Wall {
    columns: usize,
    cells: Vec<Option<Placed>>,
}

#[derive(Deserialize)]
struct Placed {
    brick: Brick,
    damage: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Brick {
    Steel,
    Breakable { hits: u8, colour: Option<String>, capsule: Option<String>, bomb: bool },
}

#[derive(Deserialize)]
struct Draft {
    base: String,
    levels: Vec<DraftLevel>,
}

#[derive(Deserialize)]
struct DraftLevel {
    origin: Option<usize>,
    #[serde(deserialize_with = "required")]
    changed: Option<Level>,
}

#[derive(Deserialize)]
struct Level {
    name: String,
    author: Option<String>,
    speed: f64,
    columns: usize,
    cells: Vec<Option<Brick>>,
}

pub fn migrate(file: &str, fields: &mut Fields, damage: &mut Damage) {
    let migrated = match file {
        "runs" => {
            let runs: Vec<Value> = damage.take(fields, "runs");
            damage.each("run", runs.into_iter().map(run))
        }
        "drafts" => {
            // Each draft gets its place as its id, so that every reading of the same file gives the same ids.
            let by_path: Fields = damage.take(fields, "drafts");
            damage.each("draft", by_path.into_iter().enumerate().map(|(id, (path, value))| draft(id, &path, value)))
        }
        _ => return,
    };
    fields.insert(file.into(), migrated.into());
}

fn run(value: Value) -> anyhow::Result<Value> {
    let SavedRun { id, run: Run { setup, stage, stage_name, game } } = serde_json::from_value(value)?;
    let mut checkpoint = standing(Game::deserialize(&game)?)?;
    checkpoint["mode"] = setup.mode.into();
    checkpoint["difficulty"] = setup.difficulty.into();
    checkpoint["rival"] = setup.rival.into();
    checkpoint["seed"] = setup.seed.into();
    checkpoint["first_level"] = (u64::from(setup.first_stage) + 1).into();
    checkpoint["level"] = (u64::from(stage) + 1).into();
    checkpoint["level_name"] = stage_name.into();
    checkpoint["own_levels"] = setup.own_levels.map(|path| json!({ "path": path })).into();
    Ok(json!({ "id": id, "checkpoint": checkpoint, "snapshot": game.to_string() }))
}

/// The fields of a checkpoint that differ from game to game.
fn standing(game: Game) -> anyhow::Result<Value> {
    Ok(match game {
        Game::Bricks { score, lives, flawless, level_speed, wall } => {
            let bricks = rows(wall.columns, wall.cells.iter().map(|cell| cell.as_ref().map(|placed| &placed.brick)))?;
            let damage: String =
                wall.cells.iter().map(|cell| cell.as_ref().map_or(0, |placed| placed.damage).to_string()).collect();
            let wall = json!({ "speed": level_speed, "bricks": bricks, "damage": damage });
            json!({ "score": score, "lives": lives, "counts": { "flawless": u8::from(flawless) }, "wall": wall })
        }
        Game::Pong { points: [left, right], returns, computer } => {
            // A match was to 7. It scored 100 for each point and for each point of the lead, and 10 for each return.
            let (own, other) = if computer.is_some() || left >= right { (left, right) } else { (right, left) };
            let score = 100 * (u64::from(own) + u64::from(own.saturating_sub(other))) + 10 * u64::from(returns);
            let computer = u8::from(computer.is_some());
            let counts = json!({ "left": left, "right": right, "returns": returns, "computer": computer });
            json!({ "score": score, "lives": 7_u8.saturating_sub(right), "counts": counts })
        }
        Game::Cutout { score, lives, walls_done, streak } => {
            json!({ "score": score, "lives": lives, "counts": { "walls": walls_done, "streak": streak } })
        }
    })
}

fn draft(id: usize, path: &str, value: Value) -> anyhow::Result<Value> {
    let old: Draft = serde_json::from_value(value)?;
    let mut levels = Vec::new();
    for DraftLevel { origin, changed } in old.levels {
        let changed = match changed {
            Some(Level { name, author, speed, columns, cells }) => {
                let bricks = rows(columns, cells.iter().map(Option::as_ref))?;
                json!({ "name": name, "author": author, "speed": speed, "bricks": bricks })
            }
            None => Value::Null,
        };
        levels.push(json!({ "origin": origin, "changed": changed }));
    }
    Ok(json!({ "id": id, "path": path, "base": old.base, "levels": levels }))
}

/// The cells as the rows of a level file.
fn rows<'a>(columns: usize, cells: impl Iterator<Item = Option<&'a Brick>>) -> anyhow::Result<Vec<String>> {
    let cells: Vec<_> = cells.map(cell_text).collect();
    ensure!(columns > 0 && cells.len().is_multiple_of(columns), "its bricks do not fill whole rows");
    Ok(cells.chunks(columns).map(|row| row.join(",")).collect())
}

fn cell_text(cell: Option<&Brick>) -> String {
    match cell {
        None => ".".into(),
        Some(Brick::Steel) => "steel".into(),
        Some(Brick::Breakable { hits, colour, capsule, bomb }) => {
            let (colour, capsule) = (colour.as_deref().unwrap_or(""), capsule.as_deref().unwrap_or(""));
            format!("{hits} {colour} {capsule} {}", if *bomb { "bomb" } else { "" })
        }
    }
}
