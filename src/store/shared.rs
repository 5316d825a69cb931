//! What all players share: the top tens, and what is known of each pack. It is kept in the first player's progress.

use jiff::civil::Date;

use super::packs::PackRecords;
use super::{HighScore, Own, PackIdentity, Progress, Record, TopTen};

impl Own<Progress> {
    /// The record that has the top tens of `pack`, or with none of the built-in levels.
    pub fn tables(&self, pack: Option<&PackIdentity>) -> &Record {
        self.all.first.record(pack)
    }

    pub fn table(&self, TopTen { pack, mode, difficulty }: &TopTen) -> &[HighScore] {
        self.tables(pack.as_ref()).table(*mode, *difficulty)
    }

    pub fn enter(&mut self, TopTen { pack, mode, difficulty }: TopTen, entry: HighScore) {
        self.all.change(move |all| all.first.record_mut(pack.as_ref()).enter(mode.word, difficulty, entry.clone()));
    }

    /// Every pack that anybody has played.
    pub fn known_packs(&self) -> &PackRecords {
        &self.all.first.packs
    }

    /// Gives `pack` a record if it has none, and notes there how it is now.
    pub fn note_pack(&mut self, pack: &PackIdentity) {
        if !self.known_packs().knows(pack) {
            let pack = pack.clone();
            self.all.change(move |all| _ = all.first.packs.entry(&pack));
        }
    }

    pub(super) fn keep_only_day(&mut self, today: Date) {
        self.all.change_if_it_matters(move |all| all.first.keep_only_day(today));
    }
}
