//! The progress that all players share: the top tens, and what is known of each pack.

use jiff::civil::Date;
use serde::Serialize;

use super::Record;
use super::damage::{Damage, Fields};
use super::everyone::Part;
use super::packs::PackRecords;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SharedProgress {
    /// The top tens of the built-in levels.
    #[serde(flatten)]
    pub(super) built_in: Record,
    #[serde(skip_serializing_if = "PackRecords::is_empty")]
    pub(super) packs: PackRecords,
    /// In a kiosk, the day that the top tens are from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) only_day: Option<Date>,
}

impl Part for SharedProgress {
    fn read(mut fields: Fields, damage: &mut Damage) -> Self {
        let built_in = Record::read(&mut fields, damage);
        let packs = PackRecords::read(damage.take(&mut fields, "packs"), damage);
        let only_day = damage.take(&mut fields, "only_day");
        damage.note_unknown(&fields);
        Self { built_in, packs, only_day }
    }
}
