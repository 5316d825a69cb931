//! Up to version 6, the first player stood at the top of each file, mixed with what all players share. Version 7 has
//! `shared` and `players`, and the first player is one of the `players`. It also keeps some upgrades back for deeds,
//! but not from anyone who has dived before.

use serde_json::Value;

use crate::store::damage::{Damage, Fields};

const FIRST_PLAYER: &str = "0";
const PROFILE: [&str; 10] = [
    "name",
    "creature",
    "deleted_at",
    "difficulty",
    "lesson_done",
    "initials",
    "sensitivity_percent",
    "reach_percent",
    "dwell_ms",
    "assists",
];

pub fn migrate(file: &str, fields: &mut Fields, damage: &mut Damage) {
    if file == "drafts" {
        return;
    }
    let mut players: Fields = damage.take(fields, "players");
    let mut top = std::mem::take(fields);
    if file == "progress" {
        players.values_mut().filter_map(Value::as_object_mut).chain([&mut top]).for_each(keep_upgrades);
    }
    let (shared, first_player) = match file {
        "settings" => {
            let profile = take_profile(&mut top);
            (top, profile)
        }
        "progress" => (take_top_tens(&mut top), top),
        _ => (Fields::new(), top),
    };
    if players.insert(FIRST_PLAYER.into(), first_player.into()).is_some() {
        damage.note("player 0", "the first player is at the top of the file");
    }
    fields.insert("shared".into(), shared.into());
    fields.insert("players".into(), players.into());
}

fn keep_upgrades(progress: &mut Fields) {
    let has_endless = |record: &Fields| {
        ["cleared", "scores"].iter().any(|&part| record.get(part).is_some_and(|modes| modes.get("endless").is_some()))
    };
    let mut packs = progress.get("packs").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object);
    let has_daily = progress.get("days").and_then(Value::as_object).is_some_and(|days| !days.is_empty());
    if has_daily || has_endless(progress) || packs.any(has_endless) {
        progress.insert("has_all_upgrades".into(), true.into());
    }
}

fn take_profile(settings: &mut Fields) -> Fields {
    // This setting was on unless it was changed, so it does not show that the player wants `wave_only`.
    settings.remove("wave_to_start");
    let mut profile = take(settings, &PROFILE);
    // A new player now starts on Easy, but this one has played on Normal.
    profile.entry("difficulty").or_insert("normal".into());
    profile
}

fn take_top_tens(progress: &mut Fields) -> Fields {
    let mut shared = take(progress, &["scores", "only_day"]);
    let mut shared_packs = Vec::new();
    let packs = progress.get_mut("packs").and_then(Value::as_array_mut).into_iter().flatten();
    for pack in packs.filter_map(Value::as_object_mut) {
        let mut shared_pack = take(pack, &["scores"]);
        for name in ["path", "digests"] {
            shared_pack.extend(pack.get(name).map(|value| (name.to_owned(), value.clone())));
        }
        shared_packs.push(shared_pack);
    }
    shared.insert("packs".into(), shared_packs.into());
    shared
}

fn take(fields: &mut Fields, names: &[&str]) -> Fields {
    names.iter().filter_map(|name| fields.remove_entry(*name)).collect()
}
