//! A party: short rounds of the other games, with one scoreboard.
//!
//! A round has one or more heats, so that each player gets to play. A heat is a practice session with a time limit.
//! At the end of a round, a player gets one point for each player who did no better, themselves included.

use std::cmp::Ordering;
use std::time::Duration;

use super::{Seat, Session};
use crate::game::{Difficulty, Game};
use crate::level::{Level, campaign, duo_levels, splash_levels, turn_levels};
use crate::modes::{Mode, Rival, Setup, Vignette};

/// The heats of a round divide this time between them, so that nobody waits for over a minute.
const ROUND_TIME: Duration = Duration::from_secs(40);
const ROUNDS: [Round; Party::ROUNDS] =
    [Round::Wall, Round::Pong, Round::Splash, Round::Boss, Round::Pong, Round::Duo, Round::Cutout, Round::Wall];
/// The first levels of a game are its simplest, so a heat has one of this many.
const SIMPLE_LEVELS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Round {
    Wall,
    Boss,
    Cutout,
    Pong,
    Duo,
    Splash,
}

pub struct Party {
    pub seats: Vec<Seat>,
    /// Of each seat, from the rounds that are over.
    pub points: Vec<u32>,
    /// What the last round added to them.
    pub last_points: Vec<u32>,
    /// What each seat has scored in this round, by its game's own count.
    pub scores: Vec<u32>,
    /// From 0. It is `ROUNDS` when the party is over.
    pub round_number: usize,
    heat_number: usize,
    heat_played: Duration,
    seed: u64,
}

impl Round {
    pub fn vignette(self) -> Vignette {
        // The Adventure's own picture shows a boss.
        if self == Self::Wall { Vignette::Turns } else { self.mode().vignette }
    }

    fn mode(self) -> Mode {
        match self {
            Self::Wall | Self::Boss => Mode::CLASSIC,
            Self::Cutout => Mode::CUTOUT,
            Self::Pong => Mode::PONG,
            Self::Duo => Mode::DUO,
            Self::Splash => Mode::SPLASH,
        }
    }

    /// A game without bricks ignores its level.
    fn levels(self) -> Vec<Level> {
        match self {
            Self::Boss => Vec::from_iter(campaign().into_iter().filter(|level| level.boss.is_some())),
            Self::Duo => duo_levels(),
            Self::Splash => splash_levels(),
            Self::Wall | Self::Cutout | Self::Pong => turn_levels(),
        }
    }
}

impl Party {
    pub const ROUNDS: usize = 8;

    pub fn new(seats: Vec<Seat>, seed: u64) -> Self {
        let nothing = vec![0; seats.len()];
        Self {
            seats,
            points: nothing.clone(),
            last_points: nothing.clone(),
            scores: nothing,
            round_number: 0,
            heat_number: 0,
            heat_played: Duration::ZERO,
            seed,
        }
    }

    /// `None` when the party is over. The seed decides where the rounds between the first and the last begin.
    pub fn round(&self) -> Option<Round> {
        let mut rounds = ROUNDS;
        let middle = &mut rounds[1..Self::ROUNDS - 1];
        middle.rotate_left((self.seed % middle.len() as u64) as usize);
        rounds.get(self.round_number).copied()
    }

    pub fn counts_double(&self) -> bool {
        self.round_number == Self::ROUNDS - 1
    }

    /// The seats that play in this heat. The first of a pair is on the left.
    pub fn players(&self) -> Vec<usize> {
        self.heats().into_iter().nth(self.heat_number).unwrap_or_default()
    }

    /// The first player of this heat, with their place.
    pub fn seat_in_play(&self) -> Option<(usize, Seat)> {
        let place = *self.players().first()?;
        Some((place, self.seats[place]))
    }

    /// The players on the left and on the right, each with their place, if this heat has two.
    pub fn pair(&self) -> Option<[(usize, Seat); 2]> {
        let places: [usize; 2] = self.players().try_into().ok()?;
        Some(places.map(|place| (place, self.seats[place])))
    }

    /// Every heat of a round has the same level and the same serves.
    pub fn start_heat(&self, difficulty: Difficulty) -> Option<Session> {
        let round = self.round()?;
        let seed = self.seed.wrapping_add(self.round_number as u64);
        let level = round.levels().into_iter().nth((seed % SIMPLE_LEVELS as u64) as usize)?;
        let setup = Setup { rival: Rival::Person, ..Setup::new(round.mode(), difficulty, seed) };
        let mut session = Session::practice(setup, level)?;
        session.is_heat = true;
        if let Game::Cutout(game) = &mut session.run.game {
            game.bodies.is_solo = true;
        }
        Some(session)
    }

    /// Call for each frame in which the ball is in play.
    pub fn count_play(&mut self, elapsed: Duration) {
        self.heat_played += elapsed;
    }

    pub fn time_left(&self) -> Duration {
        (ROUND_TIME / self.heats().len().max(1) as u32).saturating_sub(self.heat_played)
    }

    pub fn end_heat(&mut self, game: &Game) {
        for (side, seat) in self.players().into_iter().enumerate() {
            self.scores[seat] += match game {
                // Goals in different matches cannot be compared, so only the result counts.
                Game::Pong(pong) => match pong.points[side].cmp(&pong.points[1 - side]) {
                    Ordering::Less => 0,
                    Ordering::Equal => 1,
                    Ordering::Greater => 2,
                },
                _ => game.rules().table_score(),
            };
        }
        self.heat_played = Duration::ZERO;
        self.heat_number += 1;
        if self.heat_number == self.heats().len() {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        let weight = if self.counts_double() { 2 } else { 1 };
        for (seat, own) in self.scores.iter().enumerate() {
            self.last_points[seat] = weight * self.scores.iter().filter(|&other| other <= own).count() as u32;
            self.points[seat] += self.last_points[seat];
        }
        self.scores.fill(0);
        self.heat_number = 0;
        self.round_number += 1;
    }

    fn heats(&self) -> Vec<Vec<usize>> {
        let seats = 0..self.seats.len();
        match (self.round(), seats.len()) {
            (None, _) => Vec::new(),
            (Some(Round::Wall | Round::Boss | Round::Cutout), _) => seats.map(|seat| vec![seat]).collect(),
            (Some(Round::Splash), _) | (_, 2) => vec![seats.collect()],
            (_, 3) => vec![vec![0, 1], vec![0, 2], vec![1, 2]],
            (Some(Round::Duo), _) => vec![vec![0, 2], vec![1, 3]],
            _ => vec![vec![0, 1], vec![2, 3]],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The page between two heats, and the countdown of the serve.
    const BETWEEN_HEATS: Duration = Duration::from_secs(6);

    #[test]
    fn everyone_plays_equally_often_and_nobody_waits_over_a_minute() {
        for (players, seed) in (2..=4).flat_map(|players| (0..6).map(move |seed| (players, seed))) {
            let mut party = Party::new(vec![None; players], seed);
            let mut waits = vec![Duration::ZERO; players];
            let mut heats = vec![0; players];
            while let Some(session) = party.start_heat(Difficulty::Easy) {
                for seat in 0..players {
                    let plays = party.players().contains(&seat);
                    waits[seat] = if plays { Duration::ZERO } else { waits[seat] + party.time_left() + BETWEEN_HEATS };
                    heats[seat] += usize::from(plays);
                    assert!(waits[seat].as_secs() <= 60, "seat {seat} of {players} waits {:?}", waits[seat]);
                }
                party.end_heat(&session.run.game);
            }
            assert!(party.round_number == Party::ROUNDS && heats.iter().all(|&count| count == heats[0]));
        }
    }

    #[test]
    fn a_better_score_gets_more_points_and_the_last_round_counts_double() {
        let mut party = Party::new(vec![None; 3], 0);
        for (round_number, points) in [(0, [3, 1, 3]), (Party::ROUNDS - 1, [9, 3, 9])] {
            party.round_number = round_number;
            party.scores = vec![50, 10, 50];
            party.end_round();
            assert_eq!(party.points, points);
        }
    }
}
