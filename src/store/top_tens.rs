//! How one player reads and changes the progress that all players share.

use jiff::civil::Date;

use super::packs::PackRecords;
use super::shared::SharedProgress;
use super::{HighScore, Own, PackIdentity, Progress, Record, TopTen};

impl Own<Progress> {
    /// The record that has the top tens of `pack`. With `None`, it is the record of the built-in levels.
    fn tables(&self, pack: Option<&PackIdentity>) -> &Record {
        let shared = &self.all.shared;
        pack.map_or(&shared.built_in, |pack| shared.packs.get(&pack.path).unwrap_or(Record::EMPTY))
    }

    pub fn table(&self, table: &TopTen) -> &[HighScore] {
        self.tables(table.pack.as_ref()).table(&table.key(), table.difficulty)
    }

    pub fn enter(&mut self, table: TopTen, entry: HighScore) {
        self.all.change(move |all| {
            let record = match &table.pack {
                Some(pack) => all.shared.packs.entry(pack),
                None => &mut all.shared.built_in,
            };
            record.enter(&table.key(), table.difficulty, entry.clone());
        });
    }

    /// Every pack that anybody has played.
    pub fn known_packs(&self) -> &PackRecords {
        &self.all.shared.packs
    }

    /// Gives `pack` a record if it has none, and notes its present digest there.
    pub fn note_pack(&mut self, pack: &PackIdentity) {
        if !self.known_packs().knows(pack) {
            let pack = pack.clone();
            self.all.change(move |all| _ = all.shared.packs.entry(&pack));
        }
    }

    /// Makes the same change to the shared records of packs and to each player's.
    pub(super) fn change_packs(&mut self, change: impl Fn(&mut PackRecords) + Send + Sync + 'static) {
        self.all.change_if_it_matters(move |all| {
            change(&mut all.shared.packs);
            all.players.values_mut().for_each(|own| change(&mut own.packs));
        });
    }

    pub(super) fn keep_only_day(&mut self, today: Date) {
        self.all.change_if_it_matters(move |all| {
            if all.shared.only_day != Some(today) {
                all.shared = SharedProgress { only_day: Some(today), ..SharedProgress::default() };
            }
        });
    }
}
