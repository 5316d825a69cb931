//! Follows a pointer over the buttons. It presses one when it dwells there, or at once when it is pressed.

use glam::{Vec2, vec2};

use super::target::{ButtonStyle, Target};
use super::theme::HINT;
use crate::game::field;
use crate::input::{Dwell, Input, Pointer, PointerStage};
use crate::locale::tr;
use crate::rect::Rect;
use crate::render::layout::SEABED;
use crate::render::{Ink, Painter, hand};

/// Field units. A pointer stays on its button until it is this far outside it, so that a tremor does not make it slip off.
const STICKINESS: f32 = 14.0;
/// Field units. A pointer that is this near to an edge of the field counts as being at that edge.
const EDGE_WIDTH: f32 = 25.0;
/// Field units. A pointer that has just landed can drift this far by itself, perhaps onto another button.
const LANDING_DRIFT: f32 = 50.0;
/// A pointer that is this far down, as a fraction of the field's height, has been lowered to rest.
const RESTING_DEPTH: f32 = 1.6;
/// Field units. A pointer at the bottom edge may only be resting, so it presses no button that is higher up than this.
const BOTTOM_ROW_HEIGHT: f32 = 120.0;
/// A second pointer takes the cursor when it is higher than the first by this fraction of the field.
const TAKE_OVER_HEIGHT: f32 = 0.3;
/// Field units. The width of the palm that is drawn around the cursor.
const PALM_WIDTH: f32 = 56.0;
/// A pointer that cannot press the button under it is told why after this long.
const HINT_AFTER_SECONDS: f32 = 0.4;

/// Which button a pointer at the edge of the field is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Snap {
    /// The nearest one, so that a pointer that goes too far still presses something.
    ToNearest,
    /// Only one that is at that edge. This is for a screen where the edges are part of the game.
    ToAdjacent,
}

pub struct Cursor<A> {
    pointer: Option<Pointer>,
    /// The button under the pointer, and its place.
    over: Option<(A, Rect)>,
    landing: Landing<A>,
    dwell: Dwell<A>,
    /// How long the pointer has rested on a button that it cannot press by dwelling.
    parked_seconds: f32,
}

/// A pointer that has just appeared stops somewhere by chance.
enum Landing<A> {
    /// It has not just appeared, or it has moved on.
    Past,
    /// It stopped at this place, on this button or on none.
    On(Vec2, Option<A>),
}

/// What the pointer says about the focus.
pub enum Aim<A> {
    /// There is no pointer, or it has been lowered.
    Away,
    /// It has not moved on purpose, or is on no button.
    Undecided,
    At(A),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    KeysOrMouse,
    Dwell,
    PointerPress,
    Switch,
}

impl<A> Default for Cursor<A> {
    fn default() -> Self {
        Self { pointer: None, over: None, landing: Landing::Past, dwell: Dwell::default(), parked_seconds: 0.0 }
    }
}

impl<A: Clone + PartialEq> Cursor<A> {
    /// Call once a frame. Returns the button that the pointer presses.
    pub fn update(&mut self, targets: &[Target<A>], snap: Snap, input: &Input) -> Option<(A, Means)> {
        let before = self.pointer;
        self.pointer = self.leading_pointer(input);
        let is_newly_pressed = before
            .zip(self.pointer)
            .is_some_and(|(before, now)| before.source == now.source && !before.is_pressed && now.is_pressed);
        let target = self.target_under_pointer(targets, snap);
        self.over = target.map(|target| (target.action.clone(), target.rect));
        let action = target.map(|target| target.action.clone());

        // A pointer that is only in view must not press things while the player uses the keys.
        if input.is_touched() || is_newly_pressed {
            self.park();
        }
        self.follow_landing(target);
        let at = self.pointer.map(|pointer| pointer.at * field::SIZE);
        let dwelt_on = self.dwell.update(at, action.clone(), input.seconds() / input.hands.dwell_seconds);
        let is_parked = action.is_some() && !self.dwell.is_armed();
        self.parked_seconds = if is_parked { self.parked_seconds + input.seconds() } else { 0.0 };
        if is_newly_pressed { Some((action?, Means::PointerPress)) } else { Some((dwelt_on?, Means::Dwell)) }
    }

    /// Stops the pointer from pressing anything by dwelling until it has moved.
    pub fn park(&mut self) {
        self.dwell = Dwell::default();
        self.parked_seconds = 0.0;
        self.landing = Landing::Past;
    }

    pub fn aim(&self) -> Aim<A> {
        match (self.pointer, &self.over) {
            (None, _) => Aim::Away,
            (Some(pointer), None) if pointer.at.y > 1.0 => Aim::Away,
            (Some(pointer), Some((action, _))) if self.dwell.is_armed() && pointer.stage != PointerStage::Leaving => {
                Aim::At(action.clone())
            }
            _ => Aim::Undecided,
        }
    }

    pub fn is_dwelling(&self) -> bool {
        self.dwell.progress() > 0.0
    }

    /// The highest pointer has the cursor.
    fn leading_pointer(&self, input: &Input) -> Option<Pointer> {
        let depth = |pointer: &Pointer| {
            let has_cursor = self.pointer.is_some_and(|leading| leading.source == pointer.source);
            if has_cursor { pointer.at.y - TAKE_OVER_HEIGHT } else { pointer.at.y }
        };
        input.pointers().min_by(|a, b| depth(a).total_cmp(&depth(b)))
    }

    fn target_under_pointer<'t>(&self, targets: &'t [Target<A>], snap: Snap) -> Option<&'t Target<A>> {
        let pointer = self.pointer?;
        let is_going_to_rest = match snap {
            Snap::ToNearest => {
                pointer.at.y > RESTING_DEPTH || pointer.at.y > 1.0 && pointer.stage == PointerStage::Leaving
            }
            Snap::ToAdjacent => pointer.at.y > 1.0,
        };
        if is_going_to_rest {
            return None;
        }
        let at = pointer.at * field::SIZE;
        let inner_field = field::AREA.grown(-EDGE_WIDTH);
        let snap_distance = match snap {
            _ if inner_field.contains(at) => 0.0,
            Snap::ToNearest => f32::INFINITY,
            Snap::ToAdjacent => STICKINESS,
        };
        let distance = |target: &Target<A>| {
            let was_over = self.over.as_ref().is_some_and(|(action, _)| *action == target.action);
            target.rect.distance(at).min(target.rect.distance(inner_field.nearest(at)))
                - if was_over { STICKINESS } else { 0.0 }
        };
        let is_at_bottom = at.y > inner_field.max.y;
        let is_in_reach = |target: &Target<A>| !is_at_bottom || target.rect.max.y > field::SIZE.y - BOTTOM_ROW_HEIGHT;
        let enabled = targets.iter().filter(|target| target.is_enabled && is_in_reach(target));
        enabled.filter(|target| distance(target) <= snap_distance).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A pointer may dwell on any button that it has moved to. Where it landed by chance, it may dwell only on the
    /// page's primary button.
    fn follow_landing(&mut self, target: Option<&Target<A>>) {
        let action = target.map(|target| target.action.clone());
        let at = self.pointer.map_or(Vec2::ZERO, |pointer| pointer.at * field::SIZE);
        match (self.pointer.map(|pointer| pointer.stage), &self.landing) {
            (Some(PointerStage::Settling), Landing::On(..)) => self.dwell = Dwell::default(),
            (Some(PointerStage::Arriving | PointerStage::Settling), _) => {
                self.park();
                self.landing = Landing::On(at, action);
            }
            (_, Landing::On(landed_at, landed_on)) => {
                let is_primary = target.is_some_and(|target| target.is_default && target.look == ButtonStyle::Bright);
                let has_moved = at.distance(*landed_at) > LANDING_DRIFT;
                if is_primary || has_moved && action.is_some() && action != *landed_on {
                    self.landing = Landing::Past;
                    self.dwell.arm();
                }
            }
            (_, Landing::Past) => {}
        }
    }

    /// Where the cursor is drawn: inside the field, and on its button.
    fn place(&self) -> Option<Vec2> {
        let at = field::AREA.grown(-EDGE_WIDTH).nearest(self.pointer?.at * field::SIZE);
        Some(self.over.as_ref().map_or(at, |(_, rect)| rect.grown(STICKINESS).nearest(at)))
    }

    /// Draws the cursor only while it is on a button. This is for use over a game.
    pub fn draw_ring(&self, painter: &mut Painter) {
        if let Some(at) = self.place().filter(|_| self.over.is_some()) {
            hand::cursor(painter, at, self.dwell.progress());
        }
    }

    pub fn draw(&self, input: &Input, painter: &mut Painter) {
        let (Some(pointer), Some(at)) = (self.pointer, self.place()) else { return };
        // A hand at rest is faint, so that what is under it can be read.
        let ink = Ink::FOAM.faded(if self.dwell.is_armed() { 0.5 } else { 0.26 });
        hand::draw(painter, input.outline_of(pointer.source).into_iter(), at, PALM_WIDTH, ink);
        hand::cursor(painter, at, self.dwell.progress());
        if pointer.is_pressed {
            painter.disc(at, 14.0, Ink::GRAB);
        } else if self.parked_seconds > HINT_AFTER_SECONDS {
            let strip = Rect::around(SEABED.centre(), SEABED.size() * vec2(0.8, 1.0));
            painter.hides_the_score = true;
            painter.slab(strip, 20.0, Ink::NIGHT);
            painter.text_in(&tr!("move-to-dwell"), strip, HINT);
        }
    }
}
