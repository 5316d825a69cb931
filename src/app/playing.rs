//! A run under way, with all that the screens need to play and show it.

use super::Shared;
use super::reload::Reload;
use crate::audio::Audio;
use crate::game::{Controls, Difficulty, Event, Mode, Phase, Run, Stepper};
use crate::input::{Input, Pointer, Settling, Steering};
use crate::level::Level;
use crate::render::{self, Comfort, Effects, Outline, Painter, Player};
use crate::store::SavedRun;

pub struct Playing {
    pub id: u64,
    pub run: Run,
    pub levels: Vec<Level>,
    pub steering: Steering,
    /// A lesson or a test of a level. It is neither saved nor scored.
    pub is_practice: bool,
    /// Watches the player's own levels.
    pub reload: Option<notify::Result<Reload>>,
    /// Its levels have changed since it ended.
    pub outdated: bool,
    effects: Effects,
    stepper: Stepper,
    /// A press in a frame too short for a step waits for the next.
    launch_due: bool,
    /// `Held` if a hand steered under a flying ball in the last frame.
    settling: Settling,
}

impl Playing {
    pub fn new(SavedRun { id, run }: SavedRun, levels: Vec<Level>) -> Self {
        let steering = Steering::new(run.setup.scheme());
        Self {
            reload: run.setup.own_levels.as_deref().map(Reload::start),
            outdated: false,
            id,
            run,
            levels,
            steering,
            is_practice: false,
            effects: Effects::default(),
            stepper: Stepper::default(),
            launch_due: false,
            settling: Settling::Allowed,
        }
    }

    pub fn practice(run: Run) -> Self {
        Self { is_practice: true, ..Self::new(SavedRun { id: 0, run }, Vec::new()) }
    }

    pub fn phase(&self) -> Phase {
        self.run.game.rules().status().phase
    }

    pub fn next_level(&self) -> Option<Level> {
        self.run.setup.level(self.run.stage + 1, &self.levels)
    }

    /// The table that its score belongs in. A player's own levels have none.
    pub fn table(&self) -> Option<(Mode, Difficulty)> {
        (self.run.setup.own_levels.is_none() && !self.is_practice)
            .then_some((self.run.setup.mode, self.run.setup.difficulty))
    }

    pub fn has_ended(&self) -> bool {
        self.phase() == Phase::Over
            || self.phase() == Phase::Cleared && !self.run.setup.has_level(self.run.stage + 1, &self.levels)
    }

    pub fn worth_saving(&self) -> Option<SavedRun> {
        let begun = self.run.game.rules().table_score() > 0 || self.phase() != Phase::Serve;
        (begun && !self.has_ended() && !self.is_practice).then(|| SavedRun { id: self.id, run: self.run.clone() })
    }

    /// Takes in any save of the player's own levels. Returns what the player should be told.
    pub fn follow_files(&mut self) -> Option<String> {
        if let Some(Err(error)) = self.reload.take_if(|reload| reload.is_err()) {
            return Some(format!("Saves of the levels will not show until the next start: {error}"));
        }
        let (levels, left_out) = self.reload.as_mut()?.as_mut().ok()?.news()?;
        if levels.is_empty() || levels == self.levels {
            return left_out;
        }
        self.outdated = self.has_ended();
        let (old, stage) = (std::mem::replace(&mut self.levels, levels), self.run.stage);
        // A run that has ended starts again at the level that was saved.
        let changed = self.levels.iter().zip(&old).position(|(new, old)| new != old).filter(|_| self.outdated);
        self.run.setup.first_stage = changed.unwrap_or(self.run.setup.first_stage).min(self.levels.len() - 1);
        // If as many levels are there as before, it has stayed in its place. If not, it may have moved.
        let moved_to = (0..self.levels.len())
            .filter(|&index| old.len() != self.levels.len() && self.levels.get(index) == old.get(stage));
        let new_stage = moved_to.min_by_key(|index| index.abs_diff(stage)).unwrap_or(stage.min(self.levels.len() - 1));
        if stage < old.len() && !self.outdated {
            self.run.stage = new_stage;
            if old[stage] != self.levels[new_stage] && self.phase() != Phase::Cleared {
                self.run.enter(new_stage, &self.levels[new_stage]);
            }
        }
        left_out.or(Some("Levels reloaded".into()))
    }

    pub fn broken_save(&self) -> Option<&String> {
        self.reload.as_ref()?.as_ref().ok()?.broken_save.as_ref()
    }

    /// Plays one frame, with its sounds and effects. `None` after a gap too long to catch up on.
    pub fn advance(
        &mut self,
        controls: Controls,
        input: &Input,
        audio: &mut Audio,
        comfort: Comfort,
    ) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        self.launch_due |= controls.launch;
        for _ in 0..self.stepper.advance(input.elapsed)? {
            self.run
                .game
                .rules_mut()
                .step(Controls { launch: std::mem::take(&mut self.launch_due), ..controls }, &mut events);
        }
        let status = self.run.game.rules().status();
        let in_flight = status.phase == Phase::Play && !status.countdown.is_running();
        self.settling = if in_flight && controls.by_hand { Settling::Held } else { Settling::Allowed };
        for event in &events {
            audio.play(event);
            self.effects.show(event, comfort);
        }
        let flying =
            if self.phase() == Phase::Play { render::balls(&self.run.game, self.stepper.blend()) } else { Vec::new() };
        self.effects.advance(input.seconds(), &flying);
        Some(events)
    }

    /// Whether the reach may move in this frame. A game that has stopped advancing, as under a menu, lets it.
    pub fn take_settling(&mut self) -> Settling {
        std::mem::take(&mut self.settling)
    }

    /// The game alone, as it stands behind a menu.
    pub fn draw(&self, painter: &mut Painter) {
        render::game(painter, &self.run.game, &Player::default(), &self.effects, self.stepper.blend());
    }

    pub fn draw_with_player(&self, shared: &Shared, input: &Input, painter: &mut Painter) {
        let outline = |pointer: Pointer| Outline { points: pointer.outline().collect(), palm: pointer.hand.size.x };
        let hands = input.hands.sided(self.steering.scheme.sides.len()).map(|pointer| pointer.map(outline));
        let picture =
            shared.webcam.view().filter(|_| shared.store.settings.show_camera).map(|view| &view.sighting.picture);
        render::game(painter, &self.run.game, &Player { hands, picture }, &self.effects, self.stepper.blend());
    }
}
