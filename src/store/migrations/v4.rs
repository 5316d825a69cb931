//! Version 4 knew a pack only by the `fingerprints` of its levels. Version 5 has `digests` and `beaten` instead.

use serde_json::{Value, json};

use crate::store::damage::{Damage, Fields};
use crate::store::packs::digest_of_bricks;

pub fn migrate(fields: &mut Fields, damage: &mut Damage) {
    let packs = fields.get_mut("packs").and_then(Value::as_array_mut).into_iter().flatten();
    for pack in packs.filter_map(Value::as_object_mut) {
        let fingerprints: Vec<u64> = damage.take(pack, "fingerprints");
        if fingerprints.is_empty() {
            continue;
        }
        let mut beaten = Fields::new();
        for (mode, cleared) in pack.get("cleared").and_then(Value::as_object).into_iter().flatten() {
            let count = cleared.as_u64().unwrap_or(0) as usize;
            beaten.insert(mode.clone(), fingerprints.iter().copied().take(count).collect());
        }
        pack.insert("beaten".into(), beaten.into());
        pack.insert("digests".into(), json!([digest_of_bricks(&fingerprints)]));
    }
}
