//! Who plays: choosing, adding and deleting players, and seating a guest.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::{Creature, PlayerId, Profile, Progress, Store, seconds_since_1970};
use crate::game::Turns;

/// A deleted player can be brought back until the game has been played on this many more days. Calendar days are
/// enough only for a player who has earned nothing, because the clock may be wrong.
pub(super) const UNDO_DAYS: u64 = 30;
const SECONDS_PER_DAY: u64 = 86_400;

/// The profiles of those who have no player, by their place in a game of turns. A kiosk's visitor has the first.
#[derive(Clone)]
pub struct Guests([Profile; *Turns::PLAYERS.end()]);

impl Default for Guests {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Profile::newcomer(Creature::default())))
    }
}

impl Store {
    /// Whose run it is, and who plays unless it is someone else's turn. `None` for a visitor to a kiosk.
    pub fn host(&self) -> Option<PlayerId> {
        self.host
    }

    /// Of whoever plays now.
    pub fn profile(&self) -> &Profile {
        self.profile_at(self.seating())
    }

    /// The place of whoever plays now, and their player unless they are a guest.
    pub fn seating(&self) -> (usize, Option<PlayerId>) {
        (self.place, self.seated)
    }

    pub fn profile_at(&self, (place, player): (usize, Option<PlayerId>)) -> &Profile {
        player.and_then(|player| self.settings.players.get(&player)).unwrap_or(&self.guests.0[place])
    }

    pub fn change_profile(&mut self, change: impl Fn(&mut Profile) + Send + Sync + 'static) {
        self.change_profile_at(self.seating(), change);
    }

    pub fn change_profile_at(
        &mut self,
        (place, player): (usize, Option<PlayerId>),
        change: impl Fn(&mut Profile) + Send + Sync + 'static,
    ) {
        match player.filter(|player| self.settings.players.contains_key(player) || self.seated == Some(*player)) {
            Some(player) => self.settings.change(move |settings| change(settings.players.entry(player).or_default())),
            None => change(&mut self.guests.0[place]),
        }
    }

    /// The oldest first, without those who are deleted.
    pub fn players(&self) -> Vec<(PlayerId, &Profile)> {
        self.profiles().filter(|(_, profile)| profile.deleted_at.is_none()).collect()
    }

    /// Of the players and the guests.
    pub fn everyone_at_hand(&self) -> impl Iterator<Item = &Profile> {
        self.players().into_iter().map(|(_, profile)| profile).chain(&self.guests.0)
    }

    /// `None` once they have been erased.
    pub fn profile_of(&self, player: PlayerId) -> Option<&Profile> {
        self.settings.players.get(&player).filter(|profile| !self.is_gone(player, profile))
    }

    /// The player who was deleted last, of those who can be brought back.
    pub fn last_deleted(&self) -> Option<(PlayerId, &Profile)> {
        let deleted = self.kept().filter(|(_, profile)| profile.deleted_at.is_some());
        deleted.max_by_key(|(_, profile)| profile.deleted_at)
    }

    /// The creatures that nobody has, or all if there are none.
    pub fn free_creatures(&self) -> Vec<Creature> {
        let is_free = |creature: &Creature| self.kept().all(|(_, profile)| profile.creature != *creature);
        let free = Vec::from_iter(Creature::VARIANTS.iter().copied().filter(is_free));
        if free.is_empty() { Creature::VARIANTS.into() } else { free }
    }

    /// Brings `player` back if they were deleted. The next launch starts with them too.
    pub fn choose(&mut self, player: PlayerId) {
        self.settings.change_if_it_matters(move |settings| {
            settings.last_player = player;
            settings.players.entry(player).or_default().deleted_at = None;
        });
        self.set_host(Some(player));
    }

    /// Makes a new player, and chooses them.
    pub fn add_player(&mut self, creature: Creature) {
        let namesakes = self.kept().filter(|(_, profile)| profile.creature == creature).count();
        let name = (namesakes > 0).then(|| format!("{creature} {}", namesakes + 1));
        self.add(Profile { name, ..Profile::newcomer(creature) });
    }

    /// Chooses the player called `name`, in capitals or not, who is made if there is none.
    pub fn choose_named(&mut self, name: &str) {
        // An accent may be typed as part of its letter, or after it.
        let plain = |name: &str| name.to_lowercase().nfc().collect::<String>();
        let known = self.kept().find(|(_, profile)| plain(&profile.title().to_string()) == plain(name));
        if let Some((player, _)) = known {
            return self.choose(player);
        }
        let name = Some(name.to_owned());
        // If the first player is still unused, they get the name, and no player is added.
        let is_unused = self.players() == [(PlayerId::FIRST, &Profile::default())]
            && *self.progress == Progress::default()
            && self.runs.runs.is_empty();
        if is_unused {
            self.change_profile(move |profile| profile.name.clone_from(&name));
        } else {
            self.add(Profile { name, ..Profile::newcomer(self.free_creatures()[0]) });
        }
    }

    /// Deletes the host, and chooses someone else. The only player cannot be deleted.
    pub fn delete_host(&mut self) {
        let other = self.players().into_iter().find(|&(player, _)| Some(player) != self.host);
        if let (Some(host), Some((other, _))) = (self.host, other) {
            let now = seconds_since_1970();
            self.settings.change(move |settings| settings.players.entry(host).or_default().deleted_at = Some(now));
            self.choose(other);
        }
    }

    /// Gives the turn at `place` to `player`, or to a guest. The profile and the progress are then theirs, and the run
    /// stays the host's.
    pub fn seat(&mut self, place: usize, player: Option<PlayerId>) {
        let player = player.filter(|&player| self.profile_of(player).is_some());
        if (self.place, self.seated) != (place, player) {
            self.place = place;
            self.seated = player;
            self.progress.switch_to(player);
        }
    }

    /// For the end of a run: the host plays again, and any guests are forgotten.
    pub fn unseat(&mut self) {
        self.set_host(self.host);
    }

    /// Erases those who were deleted long ago, and starts with whoever played last.
    pub(super) fn settle_players(&mut self) {
        let gone = Vec::from_iter(self.profiles().filter(|&(id, own)| self.is_gone(id, own)).map(|(id, _)| id));
        for player in gone {
            self.progress.erase(player);
            self.runs.erase(player);
            self.settings.change(move |settings| _ = settings.players.remove(&player));
        }
        // Damage to the settings may have cost a player their profile, and must not hide what they have earned.
        for player in Vec::from_iter(self.progress.all.players.keys().copied()) {
            if !self.settings.players.contains_key(&player) {
                let profile = Profile::newcomer(self.free_creatures()[0]);
                self.settings.change(move |settings| _ = settings.players.entry(player).or_insert(profile.clone()));
            }
        }
        let players = Vec::from_iter(self.players().into_iter().map(|(player, _)| player));
        match players.iter().find(|&&player| player == self.settings.last_player).or(players.first()) {
            Some(&player) => self.set_host(Some(player)),
            None => self.choose(PlayerId::FIRST),
        }
    }

    pub(super) fn set_host(&mut self, player: Option<PlayerId>) {
        self.host = player;
        self.seated = player;
        self.place = 0;
        self.guests = Guests::default();
        self.progress.switch_to(player);
        self.runs.switch_to(player);
    }

    /// Whoever has made a new player must be able to read the next screen, and to press its buttons.
    fn add(&mut self, mut profile: Profile) {
        profile.language.clone_from(&self.profile().language);
        profile.controls.steer_by = self.profile().controls.steer_by;
        let player = PlayerId::after(self.profiles().last().map_or(PlayerId::FIRST, |(id, _)| id));
        self.settings.change(move |settings| _ = settings.players.insert(player, profile.clone()));
        self.choose(player);
    }

    /// The oldest first.
    fn profiles(&self) -> impl Iterator<Item = (PlayerId, &Profile)> {
        self.settings.players.iter().map(|(&player, profile)| (player, profile))
    }

    /// All who play, or can be brought back.
    fn kept(&self) -> impl Iterator<Item = (PlayerId, &Profile)> {
        self.profiles().filter(|&(player, profile)| !self.is_gone(player, profile))
    }

    fn is_gone(&self, player: PlayerId, profile: &Profile) -> bool {
        let is_long_ago = |&then: &u64| seconds_since_1970().saturating_sub(then) > UNDO_DAYS * SECONDS_PER_DAY;
        let Some(deleted_at) = profile.deleted_at.filter(is_long_ago) else { return false };
        let everyones = &self.progress.all.players;
        // If nobody has any progress, the file may only be unreadable.
        let has_nothing = !everyones.is_empty() && everyones.get(&player).is_none_or(|own| *own == Progress::default());
        has_nothing || self.days_played_since(deleted_at) >= UNDO_DAYS as usize
    }

    /// On how many days anybody has played since `time`, which is in seconds since 1970.
    fn days_played_since(&self, time: u64) -> usize {
        let Ok(time) = Timestamp::from_second(time as i64) else { return 0 };
        let first = TimeZone::UTC.to_datetime(time).date();
        let days = self.progress.everyones().flat_map(Progress::days_played);
        days.filter(|&day| day > first).collect::<BTreeSet<_>>().len()
    }
}
