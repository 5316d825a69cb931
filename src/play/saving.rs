//! Keeps what a run has earned: the run itself while it lasts, the levels, stars and pearls that it earns, and at last its score.

use jiff::civil::Date;

use super::ledger::Ledger;
use super::session::LEVEL_PEARLS;
use super::{Session, checkpoint, daily};
use crate::game::Phase;
use crate::modes::{Ranking, Setup};
use crate::packs::Playlist;
use crate::store::{DayBest, HighScore, LevelBest, Own, Progress, SaveState, Store, TopTen, random_id};
use crate::treasure::REROLL_PRICE;

impl Session {
    /// The day whose dive this is, if it is a daily one.
    pub fn day(&self) -> Option<Date> {
        if self.run.setup.mode.ranking == Ranking::ByDay { daily::day_of(self.run.setup.seed) } else { None }
    }

    pub fn walls_cleared(&self) -> usize {
        self.run.stage + usize::from(self.phase() == Phase::Cleared)
    }

    /// Call once a frame.
    pub fn save_if_due(&mut self, store: &mut Store) {
        let is_due = self.ledger.as_ref().is_some_and(Ledger::is_save_due);
        // While the disk refuses, further saves would only pile up in memory behind the one that is waiting.
        if is_due && store.runs.state() != SaveState::Failing {
            self.save(store);
        }
    }

    /// Keeps all that the run has earned so far. The score of a run that has ended is recorded at once,
    /// unsigned, so that leaving before signing it loses nothing.
    pub fn save(&mut self, store: &mut Store) {
        self.record_progress(store);
        self.record_stars(store);
        self.record_day(store);
        self.record_feats(store);
        self.bank_pearls(store);
        self.record_activity(store);
        // Replays would soon bury the run that the player cares about, and a visitor does not come back for theirs.
        if self.has_ended() || self.is_finished_replay(&store.progress) || store.is_kiosk {
            return self.forget(store);
        }
        let has_earned = self.score() > 0 || self.run.stage > self.run.setup.first_stage || self.has_been_saved();
        let pearls = self.pearls_in_level();
        let Some(ledger) = &mut self.ledger else { return };
        ledger.note_save();
        if has_earned {
            let own_levels = self.course.playlist.as_ref().map(Playlist::saved);
            let mut saved = checkpoint::record(random_id(), &self.run, own_levels, self.seats.clone());
            saved.checkpoint.counts.extend((pearls > 0).then(|| (LEVEL_PEARLS.into(), pearls)));
            saved.checkpoint.counts.extend(self.feats.saved_counts());
            let earlier = ledger.saved_as.replace(saved.id);
            store.runs.change(move |runs| runs.keep(saved.clone(), earlier));
        }
    }

    /// Whether the store has been given this run. One with no points and no level behind it is not worth saving.
    pub fn has_been_saved(&self) -> bool {
        self.ledger.as_ref().is_some_and(|ledger| ledger.saved_as.is_some())
    }

    /// The table that the run's score belongs in. Practice, turns, the daily dive and levels from a pipe have none.
    pub fn table(&self) -> Option<TopTen> {
        let Setup { mode, difficulty, .. } = self.run.setup;
        if self.is_practice() || mode.ranking != Ranking::TopTen {
            return None;
        }
        let pack = match &self.course.playlist {
            Some(playlist) => Some(playlist.identity()?.clone()),
            None => None,
        };
        Some(TopTen { pack, mode, difficulty, tide: self.run.terms().tide })
    }

    /// The score to beat.
    pub fn best_score(&self, progress: &Own<Progress>) -> Option<u32> {
        match self.run.setup.mode.ranking {
            _ if self.is_practice() => None,
            Ranking::ByDay => Some(progress.day_best(self.day()?)?.score),
            Ranking::ByLevel => Some(progress.stage_best(self.run.stage).score).filter(|&score| score > 0),
            Ranking::Players => None,
            Ranking::TopTen => Some(progress.table(&self.table()?).first()?.score),
        }
    }

    /// The run's place in its table, from 0, and its entry there.
    pub fn placing<'a>(&self, progress: &'a Own<Progress>) -> Option<(usize, &'a HighScore)> {
        let table = self.table()?;
        let id = self.ledger.as_ref()?.entry_id;
        progress.table(&table).iter().enumerate().find(|(_, entry)| entry.run == id)
    }

    /// Removes this run's last save, and no other copy's.
    pub(super) fn forget(&mut self, store: &mut Store) {
        let Some(ledger) = &mut self.ledger else { return };
        ledger.note_save();
        if let Some(id) = ledger.saved_as.take() {
            store.runs.change(move |runs| runs.forget(id));
        }
    }

    /// The purse, with the pearls that are on their way to it.
    pub fn pearls_held(&self, progress: &Progress) -> u32 {
        let unbanked = self.ledger.as_ref().map_or(0, |ledger| self.pearls.gathered - ledger.pearls_banked);
        progress.purse.pearls.saturating_add(unbanked)
    }

    /// Whether pearls may change the upgrades on offer. The daily dive is the same for everyone.
    pub fn offers_reroll(&self) -> bool {
        self.run.setup.mode.ranking != Ranking::ByDay
    }

    pub fn buy_reroll(&mut self, store: &mut Store) {
        if self.offers_reroll() && store.progress.purse.pearls >= REROLL_PRICE {
            store
                .progress
                .change(|progress| progress.purse.pearls = progress.purse.pearls.saturating_sub(REROLL_PRICE));
            self.run.reroll();
            self.save(store);
        }
    }

    fn bank_pearls(&mut self, store: &mut Store) {
        let Some(ledger) = &mut self.ledger else { return };
        let new = self.pearls.gathered - std::mem::replace(&mut ledger.pearls_banked, self.pearls.gathered);
        if new > 0 {
            store.progress.change(move |progress| progress.purse.pearls = progress.purse.pearls.saturating_add(new));
        }
    }

    fn record_activity(&mut self, store: &mut Store) {
        if let Some(activity) = self.ledger.as_mut().and_then(|ledger| ledger.exercise.take()) {
            let today = daily::today();
            store.progress.change(move |progress| progress.add_activity(today, activity));
        }
    }

    /// Anyone could write a level that makes a feat easy, so only the game's own levels count.
    fn record_feats(&mut self, store: &mut Store) {
        let bests = std::mem::take(&mut self.feats.bests);
        if self.is_practice() || self.course.playlist.is_some() {
            return;
        }
        for (feat, value) in bests {
            if value > store.progress.feat(feat) {
                store.progress.change(move |progress| progress.record_feat(feat, value));
            }
        }
    }

    fn record_stars(&self, store: &mut Store) {
        let (Some(stars), Some(level)) = (self.stars(), self.level_key(self.run.stage)) else { return };
        let attempt = LevelBest { stars, score: self.run.tally.points };
        let best = store.progress.level_best(&level);
        if !attempt.stars.is_empty() && (attempt.score > best.score || !attempt.stars.is_subset(&best.stars)) {
            store.progress.change(move |progress| progress.record_level(&level, &attempt));
        }
    }

    /// A daily dive counts for the day that it began on, whenever it is finished.
    fn record_day(&self, store: &mut Store) {
        if self.has_ended()
            && let Some(day) = self.day()
        {
            let attempt = DayBest {
                score: self.score(),
                walls_cleared: self.walls_cleared(),
                helped: self.run.is_helped,
                medal: None,
            };
            store.progress.change(move |progress| progress.record_day(day, attempt));
        }
    }

    fn record_cleared(&self, TopTen { pack, mode, .. }: &TopTen, store: &mut Store) {
        let record = store.progress.record(pack.as_ref());
        let stage = self.run.stage;
        let mode = *mode;
        let playlist = self.course.playlist.as_ref();
        let count = match (pack, playlist.and_then(|playlist| playlist.place(stage))) {
            // A pack may have been reordered, so a level's number does not say how many are cleared.
            (Some(pack), Some(place)) => {
                record.cleared(mode) + usize::from(!record.cleared_stages(mode, &pack.fingerprints)[place])
            }
            _ => stage + 1,
        };
        let fingerprint = playlist.and_then(|playlist| playlist.fingerprint(stage));
        if !record.has_cleared(mode, count, fingerprint) {
            let pack = pack.clone();
            store.progress.change(move |progress| progress.record_mut(pack.as_ref()).clear(mode, count, fingerprint));
        }
    }

    fn record_progress(&self, store: &mut Store) {
        let Some(table) = self.table() else { return };
        if let Some(pack) = &table.pack {
            store.progress.note_pack(pack);
        }
        if self.phase() == Phase::Cleared {
            self.record_cleared(&table, store);
            let tide = table.tide;
            let next_depth = self.run.stage + 2;
            if tide > 0 && next_depth > store.progress.depth_in(tide) {
                store.progress.change(move |progress| progress.record_depth(tide, next_depth));
            }
        }
        if self.has_ended() {
            self.enter_score(store);
        }
    }

    /// Puts the score so far in its top ten, unsigned.
    pub fn enter_score(&self, store: &mut Store) {
        let (Some(table), Some(ledger), score) = (self.table(), &self.ledger, self.score()) else { return };
        // A frozen camera can take back the last miss, so a run may end twice.
        if score > 0 && self.placing(&store.progress).is_none_or(|(_, entry)| entry.score < score) {
            let entry = HighScore {
                initials: String::new(),
                score,
                level: self.run.stage + 1,
                run: ledger.entry_id,
                creature: (!store.is_kiosk).then(|| store.profile().creature),
                helped: self.run.is_helped,
            };
            store.progress.enter(table, entry);
        }
    }
}
