//! Turns the JSON of an older format into the JSON of the present one. No other module knows an old format.
//!
//! Add a version for any change that an older release would misread. If the change does more than add a field, write a
//! file here that is named after the last version that had the old shape. Versions 2, 3 and 5 need none.

mod v1;
mod v4;
mod v6;

use super::damage::{Damage, Fields};

pub const PRESENT_VERSION: u64 = 7;

/// `file` is the file's name without `.json`.
pub fn migrate(file: &str, version: u64, fields: &mut Fields, damage: &mut Damage) {
    if version <= 1 {
        v1::migrate(file, fields, damage);
    }
    if version <= 6 {
        // A file of version 4 whose number is damaged can be taken for a later one. This leaves a later one as it is.
        v4::migrate(fields, damage);
        v6::migrate(file, fields, damage);
    }
}
