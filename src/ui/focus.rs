//! Which button has the focus, and which is pressed, by the keys, the mouse, a pointer or a switch.

use glam::Vec2;

use super::cursor::{Aim, Cursor, Means, Snap};
use super::layout::Layout;
use super::scan::Scan;
use super::target::{ButtonStyle, Target};
use crate::audio::{Audio, Sound};
use crate::input::{Direction, Input, InputAction, SteerBy};
use crate::render::Painter;

/// When the keys move the focus, a step to the side counts this many times as much as a step ahead.
const SIDEWAYS_COST: f32 = 2.5;
/// Field units. A mouse that was left on a button takes the focus only once it has moved this far.
const MOUSE_SLACK: f32 = 24.0;

/// `A` is the action of a button, which is also its id.
pub struct Focus<A> {
    pub cursor: Cursor<A>,
    /// The button that the player last chose with the keys or the mouse, or pressed.
    chosen: Option<A>,
    /// The button that a pointer was last on. It has the focus only for as long as that pointer is up.
    pointed: Option<A>,
    /// Where the mouse was when the screen opened.
    mouse_start: Option<Vec2>,
    scan: Scan,
}

impl<A> Default for Focus<A> {
    fn default() -> Self {
        Self { cursor: Cursor::default(), chosen: None, pointed: None, mouse_start: None, scan: Scan::default() }
    }
}

impl<A: Clone + PartialEq> Focus<A> {
    /// Call once a frame. Returns the button that is pressed.
    pub fn update<'t>(
        &mut self,
        targets: &'t [Target<A>],
        snap: Snap,
        input: &Input,
        audio: &mut Audio,
    ) -> Option<(&'t Target<A>, Means)> {
        let focused_before = self.focused(targets).map(|target| &target.action);
        let by_pointer = self.follow_pointer(targets, snap, input);
        let by_mouse = self.follow_mouse(targets, input);
        let by_keys = self.follow_keys(targets, input);
        let by_switch = self.follow_switch(targets, input, audio).map(|target| (target, Means::Switch));
        let pressed = by_mouse.or(by_keys).map(|target| (target, Means::KeysOrMouse)).or(by_pointer).or(by_switch);
        match pressed {
            Some((_, Means::PointerPress)) => audio.play(Sound::Choose),
            Some(_) => audio.play(Sound::Confirm),
            None if focused_before != self.focused(targets).map(|target| &target.action) => audio.play(Sound::Tick),
            None => {}
        }
        pressed
    }

    /// Call when the screen is uncovered. What the pointer and the mouse did in the meantime must press nothing here.
    pub fn forget_pointers(&mut self) {
        *self = Self { chosen: self.chosen.take(), ..Self::default() };
    }

    pub fn draw(&self, layout: &Layout<A>, input: &Input, painter: &mut Painter) {
        let targets = layout.targets();
        if input.steer_by() == SteerBy::Switch {
            let enabled = targets.iter().filter(|target| target.is_enabled);
            let lit = Vec::from_iter(enabled.take(self.scan.lit.end).skip(self.scan.lit.start));
            layout.draw(painter, |_| false);
            return lit.into_iter().for_each(|target| target.draw_scan_light(painter));
        }
        let focused = self.focused(&targets).map(|target| &target.action);
        let is_hovered = |target: &Target<A>| {
            target.rect.contains(input.mouse.at)
                || matches!(self.cursor.aim(), Aim::At(action) if action == target.action)
        };
        layout.draw(painter, |target| {
            focused == Some(&target.action) || target.look == ButtonStyle::Letter && is_hovered(target)
        });
    }

    fn follow_pointer<'t>(
        &mut self,
        targets: &'t [Target<A>],
        snap: Snap,
        input: &Input,
    ) -> Option<(&'t Target<A>, Means)> {
        let pressed = self.cursor.update(targets, snap, input);
        match self.cursor.aim() {
            Aim::Away => self.pointed = None,
            Aim::At(action) if find(targets, &action)?.look != ButtonStyle::Letter => self.pointed = Some(action),
            Aim::At(_) | Aim::Undecided => {}
        }
        let (action, means) = pressed?;
        let target = find(targets, &action)?;
        self.choose(target);
        Some((target, means))
    }

    fn follow_mouse<'t>(&mut self, targets: &'t [Target<A>], input: &Input) -> Option<&'t Target<A>> {
        let mouse = input.mouse;
        let start = *self.mouse_start.get_or_insert(mouse.at);
        let target = targets.iter().find(|target| target.is_enabled && target.rect.contains(mouse.at))?;
        if mouse.clicked || mouse.moved && mouse.at.distance(start) > MOUSE_SLACK {
            self.choose(target);
        }
        mouse.clicked.then_some(target)
    }

    fn follow_keys<'t>(&mut self, targets: &'t [Target<A>], input: &Input) -> Option<&'t Target<A>> {
        for action in input.repeating_actions() {
            let focused = self.focused(targets)?;
            let next = match action {
                InputAction::MoveFocus(direction) => neighbour(targets, focused, direction),
                InputAction::NextButton => next_in_order(targets, focused),
                InputAction::Confirm if input.asks(InputAction::Confirm) => return Some(focused),
                _ => continue,
            };
            self.chosen = Some(next.unwrap_or(focused).action.clone());
            self.pointed = None;
        }
        None
    }

    fn follow_switch<'t>(
        &mut self,
        targets: &'t [Target<A>],
        input: &Input,
        audio: &mut Audio,
    ) -> Option<&'t Target<A>> {
        if input.steer_by() != SteerBy::Switch {
            return None;
        }
        let enabled = Vec::from_iter(targets.iter().filter(|target| target.is_enabled));
        let focused = self.focused(targets)?;
        let first = enabled.iter().position(|target| target.action == focused.action)?;
        let lit_before = self.scan.lit.clone();
        let pressed = self.scan.update(enabled.len(), first, input);
        if self.scan.lit != lit_before {
            audio.play(Sound::Tick);
        }
        Some(enabled[pressed?])
    }

    /// The places of the buttons that a scan has lit, among those that are enabled.
    #[cfg(test)]
    pub fn scanned(&self) -> std::ops::Range<usize> {
        self.scan.lit.clone()
    }

    fn choose(&mut self, target: &Target<A>) {
        self.pointed = None;
        self.chosen = (target.look != ButtonStyle::Letter).then(|| target.action.clone());
    }

    fn focused<'t>(&self, targets: &'t [Target<A>]) -> Option<&'t Target<A>> {
        let enabled = || targets.iter().filter(|target| target.is_enabled);
        let wanted = self.pointed.as_ref().or(self.chosen.as_ref()).and_then(|action| find(targets, action));
        wanted.or_else(|| enabled().find(|target| target.is_default)).or_else(|| enabled().next())
    }
}

fn find<'t, A: PartialEq>(targets: &'t [Target<A>], action: &A) -> Option<&'t Target<A>> {
    targets.iter().find(|target| target.is_enabled && target.action == *action)
}

fn next_in_order<'t, A: PartialEq>(targets: &'t [Target<A>], from: &Target<A>) -> Option<&'t Target<A>> {
    let later = targets.iter().skip_while(|target| target.action != from.action).skip(1);
    later.chain(targets).find(|target| target.is_enabled)
}

/// The nearest button in `direction`.
fn neighbour<'t, A>(targets: &'t [Target<A>], from: &Target<A>, direction: Direction) -> Option<&'t Target<A>> {
    let way = match direction {
        Direction::Up => Vec2::NEG_Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Down => Vec2::Y,
        Direction::Right => Vec2::X,
    };
    let start = from.rect.centre();
    let ahead = |target: &Target<A>| (target.rect.centre() - start).dot(way);
    // Whole units, so that rounding does not decide between two buttons that are equally near.
    let cost = |target: &&Target<A>| {
        (ahead(target) + SIDEWAYS_COST * target.rect.distance(start + way * ahead(target))).round() as i32
    };
    let own_half = (from.rect.size() / 2.0).dot(way.abs());
    targets.iter().filter(|target| target.is_enabled && ahead(target) > own_half).min_by_key(cost)
}
