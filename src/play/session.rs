//! A run under way: how it starts, steps and moves from level to level.

use super::course::Course;
use super::ledger::Ledger;
use super::presence::Presence;
use super::sweeping_aim::SweepingAim;
use super::{Ahead, Seat, checkpoint, deeds};
use crate::game::{Assists, Controls, Event, Game, Move, Pearls, Phase, Stepper};
use crate::input::{Input, Settling, Steering};
use crate::level::Level;
use crate::locale::Message;
use crate::modes::{Feats, Interlude, Par, Pointing, Run, Setup};
use crate::packs::{MoveFinder, Playlist};
use crate::store::{SavedRun, Store};
use crate::vision::Options;

/// The name under which a saved run keeps `pearls_in_level`.
pub(super) const LEVEL_PEARLS: &str = "level_pearls";

pub struct Session {
    pub run: Run,
    pub steering: Steering,
    pub sweeping_aim: SweepingAim,
    pub pearls: Pearls,
    pub has_pearls: bool,
    /// It is one heat of a party, so it has no level's name or goal.
    pub is_heat: bool,
    /// Of a daily dive, once it is known.
    pub par: Option<Par>,
    pub(super) feats: Feats,
    /// The help of whoever plays now, on each side.
    pub assists: [Assists; 2],
    /// Empty unless several people play.
    pub seats: Vec<Seat>,
    /// `pearls.gathered` as the level in play began. It is negative if that was before the run was continued.
    pearls_before_level: i64,
    pub(super) course: Course,
    pub(super) ledger: Option<Ledger>,
    presence: Presence,
    stepper: Stepper,
    /// A serve that was pressed in a frame too short for a step waits for the next step.
    launch_due: bool,
    /// The same for a smash.
    moves_due: [Option<Move>; 2],
    /// `Held` if a hand steered under a flying ball in the last frame.
    settling: Settling,
}

impl Session {
    /// A new run, on the mode's levels or on `playlist`. `None` if there is no level to start at.
    pub fn start(setup: Setup, playlist: Option<Playlist>) -> Option<Self> {
        let course = Course::new(playlist, || setup.mode.levels());
        let run = Run::new(setup, &course.fresh_levels()?)?;
        Some(Self::new(run, course, Some(Ledger::new(None))))
    }

    /// A lesson, or a test of one level. It is neither saved nor scored.
    pub fn practice(setup: Setup, level: Level) -> Option<Self> {
        let course = Course::new(None, || vec![level]);
        Some(Self::new(Run::new(setup, &course.fresh_levels()?)?, course, None))
    }

    /// Goes on with a saved run. Its level in play needs no file, so it can be played while the others are read.
    pub fn continuing(saved: &SavedRun) -> Option<Self> {
        let run = checkpoint::restore(saved)?;
        let course = Course::new(saved.checkpoint.own_levels.clone().map(Playlist::reopen), || run.setup.mode.levels());
        Some(Self {
            seats: saved.checkpoint.seats.clone(),
            feats: Feats::continuing(&saved.checkpoint.counts),
            pearls_before_level: -i64::from(saved.checkpoint.counts.get(LEVEL_PEARLS).copied().unwrap_or(0)),
            ..Self::new(run, course, Some(Ledger::new(Some(saved.id))))
        })
    }

    fn new(run: Run, mut course: Course, ledger: Option<Ledger>) -> Self {
        course.look_ahead(&run);
        Self {
            steering: Steering::new(run.setup.scheme()),
            run,
            sweeping_aim: SweepingAim::default(),
            pearls: Pearls::default(),
            has_pearls: true,
            is_heat: false,
            par: None,
            feats: Feats::default(),
            assists: [Assists::NONE; 2],
            seats: Vec::new(),
            pearls_before_level: 0,
            course,
            ledger,
            presence: Presence::default(),
            stepper: Stepper::default(),
            launch_due: false,
            moves_due: [None; 2],
            settling: Settling::Allowed,
        }
    }

    /// Whether there are levels to start again on.
    pub fn can_restart(&self) -> bool {
        !self.is_practice() && self.course.playlist.as_ref().is_none_or(|playlist| playlist.pack().is_some())
    }

    /// Gives the run up and starts its levels afresh, with `seed`. If it cannot restart, the run stays as it is.
    pub fn restarted(mut self, seed: u64, store: &mut Store) -> Self {
        if !self.can_restart() {
            return self;
        }
        let first_stage = self.course.start_again(self.run.setup.first_stage);
        let Setup { mode, difficulty, rival, .. } = self.run.setup;
        let setup = Setup { first_stage, rival, ..Setup::new(mode, difficulty, seed) };
        let setup = deeds::equipped(setup, self.run.terms().tide, &store.progress);
        let Some(run) = Run::new(setup, &self.course.fresh_levels().unwrap_or_default()) else { return self };
        self.forget(store);
        Self { seats: self.seats, ..Self::new(run, self.course, Some(Ledger::new(None))) }
    }

    pub fn is_practice(&self) -> bool {
        self.ledger.is_none()
    }

    /// Whether it is steered by whatever moves, and follows no hand.
    pub fn follows_motion(&self) -> bool {
        self.steering.scheme.pointing == Pointing::Motion
    }

    /// What the tracker must find while this run is on screen.
    pub fn tracking(&self) -> Options {
        let scheme = self.steering.scheme;
        let hands = Options { hands: scheme.sides, ..Options::default() };
        match scheme.pointing {
            Pointing::Motion => Options { hands: 0, head: false, motion: true, ..hands },
            // A body needs no hands, but the buttons of a game that waits do.
            Pointing::WholePicture if self.steering.follows_bodies() && !self.is_waiting() => {
                Options { hands: 0, bodies: true, ..hands }
            }
            // Poses are costly, so a player can only change to the whole body while no wall is coming.
            Pointing::WholePicture => Options { bodies: self.is_waiting() || !self.is_ball_in_play(), ..hands },
            Pointing::Sideways | Pointing::UpAndDown => hands,
        }
    }

    pub fn shared_assists(&self) -> Assists {
        Assists::most_of(self.assists)
    }

    pub fn phase(&self) -> Phase {
        self.run.game.rules().status().phase
    }

    pub fn is_ball_in_play(&self) -> bool {
        let status = self.run.game.rules().status();
        status.phase == Phase::Play && !status.countdown.is_running()
    }

    /// As the table of high scores counts it.
    pub fn score(&self) -> u32 {
        self.run.game.rules().table_score()
    }

    /// How far the picture is between the game's last two steps, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.stepper.blend()
    }

    pub fn pearls_in_level(&self) -> u32 {
        (i64::from(self.pearls.gathered) - self.pearls_before_level) as u32
    }

    pub fn has_ended(&self) -> bool {
        self.phase() == Phase::Over || self.phase() == Phase::Cleared && *self.ahead() == Ahead::End
    }

    // Stepping

    /// Call when the game comes back from under a menu.
    pub fn resume(&mut self) {
        self.presence.stop_waiting();
        self.run.game.rules_mut().resume();
    }

    /// Whether the game is held until somebody steers.
    pub fn is_waiting(&self) -> bool {
        self.presence.is_waiting()
    }

    /// Call once a frame.
    pub fn steer<'a>(&mut self, input: &'a Input) -> Controls<'a> {
        let controls = self.steering.update(input);
        self.sweeping_aim.steer(controls, &self.steering, &self.run.game, input)
    }

    /// Notices that whoever steers has gone or come back. Call it once a frame, after `steering` is updated.
    pub fn check_presence(&mut self, input: &Input, picture_is_frozen: bool) {
        let was_waiting = self.is_waiting();
        self.presence.update(&mut self.run.game, &self.steering, input, picture_is_frozen);
        if self.is_waiting()
            && !was_waiting
            && let Some(ledger) = &mut self.ledger
        {
            // A player who has lowered their hand may not come back.
            ledger.save_soon();
        }
    }

    /// Keeps a serve or a smash for the next step, in case this frame has none.
    pub fn remember_presses(&mut self, controls: Controls) {
        self.launch_due |= controls.launch;
        for (due, making) in self.moves_due.iter_mut().zip(controls.moves) {
            if making == Some(Move::Smash) {
                *due = making;
            }
        }
    }

    /// Plays one frame, at `pace` game seconds for each real one. `None` after a gap too long to catch up on.
    pub fn advance(&mut self, pace: f32, controls: Controls, input: &Input) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        let pace = pace * self.shared_assists().pace();
        self.remember_presses(controls);
        for _ in 0..self.stepper.advance(input.elapsed.mul_f64(pace.into()))? {
            let moves = [0, 1].map(|side| self.moves_due[side].take().or(controls.moves[side]));
            let launch = std::mem::take(&mut self.launch_due);
            self.run.step(Controls { launch, moves, assists: self.assists, ..controls }, &mut events);
        }
        self.sweeping_aim.watch(&events, &self.run.game);
        self.feats.watch(&self.run, &events, input.seconds() * pace);
        let hands = self.steering.hands(input).map(|hand| Some(hand?.outline().collect()));
        if self.has_pearls {
            self.pearls.advance(input.seconds() * pace, &self.run.game, &hands, &mut events);
        }
        self.settling = if self.is_ball_in_play() && controls.by_hand { Settling::Held } else { Settling::Allowed };
        if events.iter().any(|event| matches!(event, Event::Missed { .. })) {
            self.presence.note_miss(input.now, &self.run.game);
        }
        if let Some(ledger) = &mut self.ledger {
            ledger.count_play(input.elapsed);
            let hand = self.steering.hands(input)[0].filter(|_| self.settling == Settling::Held);
            ledger.exercise.count(input.elapsed, hand);
        }
        Some(events)
    }

    /// Whether the hand's reach may be moved in this frame. The answer goes back to `Allowed`, and stays so for as
    /// long as the game does not advance, as under a menu.
    pub fn take_settling(&mut self) -> Settling {
        std::mem::take(&mut self.settling)
    }

    // Levels

    pub fn ahead(&self) -> &Ahead {
        &self.course.ahead
    }

    /// How many designed levels the run has, if that is known.
    pub fn level_count(&self) -> Option<usize> {
        self.course.count()
    }

    /// Goes on to the level ahead, if there is one.
    pub fn enter_next_level(&mut self) {
        if let Ahead::Level(level) = &self.course.ahead {
            if self.ends_a_world()
                && let Game::Bricks(game) = &mut self.run.game
            {
                game.refill_lives();
            }
            self.run.enter(self.run.stage + 1, level);
            self.course.look_ahead(&self.run);
            self.pearls.falling.clear();
            self.pearls_before_level = self.pearls.gathered.into();
            if self.run.setup.mode.interlude == Interlude::HandOver {
                // The next player may steer in another way, and has feats of their own.
                self.steering = Steering::new(self.run.setup.scheme());
                self.feats = Feats::default();
            }
        }
    }

    /// Takes in any change to the player's own levels. Call it once a frame. Returns a notice, if one is due.
    pub fn follow_files(&mut self, moves: &mut MoveFinder, store: &Store) -> Option<Message> {
        let pack = self.course.playlist.as_ref()?.poll()?;
        moves.notice(&pack.identity, store);
        if self.has_ended() {
            self.course.reload_after_end(pack, &mut self.run);
            return None;
        }
        self.course.reload(pack, &mut self.run)
    }

    /// What is wrong with the player's own levels, until they are fixed.
    pub fn level_trouble(&self) -> Option<Message> {
        self.course.trouble(&self.run)
    }

    /// Whether the levels have been edited since the run ended, so that their author will want to play them again.
    pub fn is_outdated(&self) -> bool {
        self.course.edited_after_end.is_some() && self.can_restart()
    }

    /// Whether the run waits, and could go on if it gave up the levels that are broken or missing.
    pub fn can_skip_absent_levels(&self) -> bool {
        *self.ahead() == Ahead::Unknown
            && self.course.playlist.as_ref().is_some_and(|playlist| playlist.pack().is_some())
    }

    /// For a run that waits between two levels: goes on to the next level that is at hand, or else ends the run.
    pub fn skip_absent_levels(&mut self) {
        self.course.skip_absent_levels(&mut self.run);
        self.enter_next_level();
    }
}
