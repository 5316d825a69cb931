//! What two paddles mean to each other. Each has bricks of its own, the two short out if they stay stacked, and
//! together they can clap, which sends a wave up through the wall.

use glam::{Vec2, vec2};

use super::team::{HITS_PER_CLAP, SHORT_AFTER};
use super::{Breaker, Team};
use crate::game::{Event, STEP_SECONDS, field};
use crate::level::{Brick, Colour};

/// A brick of one of these colours breaks only for the ball of that side.
const COLOURS: [Colour; 2] = [Colour::Red, Colour::Blue];
/// Paddles are stacked while their centres are within this fraction of a paddle's width. Further apart, too little of
/// them overlaps to keep both under one ball.
const STACKED: f32 = 0.75;
/// Apart, they recover this many times as fast.
const RECOVERY_RATE: u32 = 2;
/// Units a second at which each paddle must be closing on the other as they meet.
const CLAP_SPEED: f32 = 120.0;
/// A paddle's velocity is an average over about this long.
const VELOCITY_SECONDS: f32 = 0.12;
/// Units a second.
const WAVE_SPEED: f32 = 750.0;
/// The wave deals each brick this many hits, and multiplies its points.
const WAVE_HITS: u8 = 3;
const WAVE_WORTH: u32 = 2;

impl Breaker {
    pub fn is_team(&self) -> bool {
        self.paddles.len() == 2
    }

    /// The side whose ball alone can break `brick`.
    pub fn owner_of(&self, brick: Brick) -> Option<usize> {
        if self.is_team() { COLOURS.iter().position(|&colour| brick.colour == Some(colour)) } else { None }
    }

    /// Whether the ball of `side` does anything to `brick`.
    pub fn can_break(&self, side: usize, brick: Brick) -> bool {
        brick.breaks() && self.owner_of(brick).is_none_or(|owner| owner == side)
    }

    pub(super) fn count_towards_clap(&mut self, side: usize) {
        if self.is_team() && self.team.hits[side] < HITS_PER_CLAP {
            self.team.hits[side] += 1;
        }
    }

    /// Call in each step of play, after the paddles have moved.
    pub(super) fn step_team(&mut self, events: &mut Vec<Event>) {
        let ([first, second], team) = (&self.paddles[..], &mut self.team) else { return };
        for (velocity, paddle) in team.velocities.iter_mut().zip([first, second]) {
            *velocity += ((paddle.x - paddle.previous_x) / STEP_SECONDS - *velocity) * STEP_SECONDS / VELOCITY_SECONDS;
        }
        let gap = second.x - first.x;
        let gap_before = second.previous_x - first.previous_x;
        let at = vec2(first.x.midpoint(second.x), field::PADDLE_TOP);
        let was_shorted = team.is_shorted();
        team.stacked_steps = if gap.abs() < STACKED * first.width {
            team.stacked_steps.saturating_add(1).min(SHORT_AFTER)
        } else {
            team.stacked_steps.saturating_sub(RECOVERY_RATE)
        };
        if team.is_shorted() && !was_shorted {
            events.push(Event::Shorted { at });
        }
        let have_met = gap_before.abs() > first.width && gap.abs() <= first.width;
        let closing = [team.velocities[0], -team.velocities[1]].map(|velocity| velocity * gap_before.signum());
        if team.can_clap() && have_met && closing.iter().all(|&speed| speed >= CLAP_SPEED) {
            (team.hits, team.wave) = ([0; 2], Some(at));
            events.push(Event::Clapped { at });
        }
        self.step_wave(events);
    }

    /// For a new serve. What has been earned towards a clap stays.
    pub(super) fn rest_team(&mut self) {
        self.team = Team { hits: self.team.hits, ..Team::default() };
    }

    fn step_wave(&mut self, events: &mut Vec<Event>) {
        let Some(from) = self.team.wave else { return };
        let to = from - Vec2::Y * WAVE_SPEED * STEP_SECONDS;
        self.team.wave = if to.y > 0.0 { Some(to) } else { None };
        let is_passed =
            |centre: Vec2| (to.y..from.y).contains(&centre.y) && (centre.x - to.x).abs() <= Team::WAVE_WIDTH / 2.0;
        let cells: Vec<_> =
            self.wall.bricks().map(|(cell, _)| cell).filter(|&cell| is_passed(self.wall.rect(cell).centre())).collect();
        for cell in cells {
            self.hit_brick(cell, WAVE_HITS, WAVE_WORTH, events);
        }
    }
}
