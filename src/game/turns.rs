//! Classic in turns. In each round every player gets the same wall and the same serves, and the best total wins.

use serde::{Deserialize, Serialize};

use super::{Breaker, Controls, Difficulty, Event, Move, Phase, Rules, Standing, Status};
use crate::level::Level;

/// Few, so that nobody waits long.
const LIVES_PER_TURN: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    /// The turn in play. Its score is that player's total.
    pub bricks: Breaker,
    /// Each player's total before their turn in play, if they have it.
    banked: Vec<u32>,
    /// The turns that have been played before this one, by anybody.
    turn: usize,
    seed: u64,
}

impl Turns {
    pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=4;
    pub const ROUNDS: usize = 3;

    pub fn new(players: usize, level: &Level, difficulty: Difficulty, seed: u64) -> Self {
        let mut bricks = Breaker::new(level, difficulty, seed);
        bricks.lives = LIVES_PER_TURN;
        Self { bricks, banked: vec![0; players], turn: 0, seed }
    }

    /// Whose turn it is, and in which round, both from 0.
    pub fn now(&self) -> (usize, usize) {
        self.place_of(self.turn)
    }

    /// The same for the turn after this one.
    pub fn next(&self) -> (usize, usize) {
        self.place_of(self.turn + 1)
    }

    pub fn totals(&self) -> Vec<u32> {
        let mut totals = self.banked.clone();
        totals[self.now().0] = self.bricks.score;
        totals
    }

    /// The best total of the other players, unless the one whose turn it is has passed it.
    pub fn score_to_beat(&self) -> Option<u32> {
        let others = self.banked.iter().enumerate().filter(|&(player, _)| player != self.now().0);
        others.map(|(_, &total)| total).max().filter(|&best| best > 0 && best >= self.bricks.score)
    }

    fn place_of(&self, turn: usize) -> (usize, usize) {
        (turn % self.banked.len(), turn / self.banked.len())
    }
}

/// The name under which a saved run keeps a player's total.
fn count_name(player: usize) -> String {
    format!("player{}", player + 1)
}

impl Rules for Turns {
    fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.bricks.step(controls, events);
    }

    fn resume(&mut self) {
        self.bricks.resume();
    }

    fn is_miss_under_way(&self) -> bool {
        self.bricks.is_miss_under_way()
    }

    fn forgive(&mut self) {
        self.bricks.forgive();
    }

    /// A turn that is lost ends as one that is won does: the run goes on to the next.
    fn status(&self) -> Status {
        let status = self.bricks.status();
        Status { phase: if status.phase == Phase::Over { Phase::Cleared } else { status.phase }, ..status }
    }

    fn offers(&self, side: usize, which: Move) -> bool {
        self.bricks.offers(side, which)
    }

    fn next_level(&mut self, level: &Level) {
        self.banked = self.totals();
        self.turn += 1;
        let (player, round) = self.now();
        self.bricks = Breaker::new(level, self.bricks.difficulty, self.seed.wrapping_add(round as u64));
        self.bricks.score = self.banked[player];
        self.bricks.lives = LIVES_PER_TURN;
    }

    fn standing(&self) -> Standing {
        let mut standing = self.bricks.standing();
        // A saved run always has a life, so a turn that has none left is marked instead.
        standing.lives = standing.lives.max(1);
        standing.counts.insert("turn_lost".into(), (self.bricks.phase == Phase::Over).into());
        standing.counts.insert("turn".into(), self.turn as u32);
        standing
            .counts
            .extend(self.totals().into_iter().enumerate().map(|(player, total)| (count_name(player), total)));
        standing
    }

    fn restore(&mut self, standing: &Standing) {
        self.bricks.restore(standing);
        self.turn = (standing.count("turn") as usize).min(self.banked.len() * Self::ROUNDS - 1);
        for (player, total) in self.banked.iter_mut().enumerate() {
            *total = standing.count(&count_name(player));
        }
        if standing.count("turn_lost") > 0 {
            self.bricks.phase = Phase::Over;
            self.bricks.lives = 0;
        }
    }

    fn is_valid(&self) -> bool {
        Self::PLAYERS.contains(&self.banked.len()) && self.now().1 < Self::ROUNDS && self.bricks.is_valid()
    }
}
