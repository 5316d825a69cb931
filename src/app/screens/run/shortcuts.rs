//! The buttons that stand over a game while its ball waits: the way to the menu, and the offer of help.

use glam::{Vec2, vec2};

use crate::app::playing::Playing;
use crate::app::screens::players::easier_button;
use crate::game::{Phase, field};
use crate::input::{Controller, Input};
use crate::key::Key;
use crate::modes::Pointing;
use crate::play::Session;
use crate::rect::Rect;
use crate::render::{Icon, Ink, Painter, Style, hand};
use crate::ui::{Button, Focus, Look};

const MENU: Rect = Rect::new(330.0, -30.0, 300.0, 78.0);
/// Where no hand is followed, the menu is in a corner that neither heads nor play come to.
const MENU_CORNER: Rect = Rect::new(0.0, 0.0, 220.0, 150.0);
/// Above the height at which a hand steers, so that it takes a lift to press.
const HELP: Rect = Rect::new(270.0, 110.0, 420.0, 120.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Menu,
    Help,
}

#[derive(Default)]
pub struct Shortcuts {
    focus: Focus,
    /// From 0 to 1: how near movement in the corner is to opening the menu.
    stirred: f32,
}

impl Shortcuts {
    /// Call once a frame.
    pub fn update(&mut self, playing: &Playing, input: &Input) -> Option<Shortcut> {
        let (session, buttons) = (&playing.session, Self::buttons(playing));
        if session.follows_motion() {
            let stirs = |button: &Button<_>| {
                input.motion.contours().iter().flatten().any(|&point| button.rect.contains(point * field::SIZE))
            };
            let way = if buttons.iter().any(stirs) { 1.0 } else { -1.0 };
            self.stirred = (self.stirred + way * input.seconds() / input.hands.dwell_seconds).max(0.0);
            return (self.stirred >= 1.0).then_some(Shortcut::Menu);
        }
        if !opens_by_dwell(session) {
            self.focus.park();
        }
        let asks =
            input.keyboard.pressed(&[Key::Character('h')]) || input.mouse.clicked && HELP.contains(input.mouse.at);
        if asks && playing.help_offer.is_shown(session) {
            return Some(Shortcut::Help);
        }
        buttons[self.focus.point(&buttons, input)?.index].action
    }

    /// Whether a press is under way, for which the game must wait.
    pub fn is_being_pressed(&self) -> bool {
        self.focus.is_dwelling() || self.stirred > 0.0
    }

    pub fn buttons(Playing { session, help_offer, .. }: &Playing) -> Vec<Button<Shortcut>> {
        let status = session.run.game.rules().status();
        let ball_waits = status.countdown.is_running() || status.phase == Phase::Serve;
        let is_by_hand = session.steering.is_steered_by(Controller::Hand);
        let is_boss_arriving =
            status.phase == Phase::Serve && session.run.game.fight().is_some_and(|fight| fight.harm == 0);
        let mut buttons = Vec::new();
        if is_by_hand && session.follows_motion() && (ball_waits || session.steering.is_deserted()) {
            buttons.push(Button::new(MENU_CORNER, "Wave here for the menu", Shortcut::Menu));
        } else if is_by_hand && ball_waits && !session.is_waiting() && !is_boss_arriving {
            let label =
                if opens_by_dwell(session) { "Reach up here for the menu" } else { "Lower a hand for the menu" };
            buttons.push(Button::new(MENU, label, Shortcut::Menu));
        }
        if help_offer.is_shown(session) {
            let how = if is_by_hand { "Hold your hand here" } else { "Click here, or press H" };
            buttons.push(easier_button(HELP, Shortcut::Help).detail(how).look(Look::Bright));
        }
        buttons
    }

    pub fn draw(&self, playing: &Playing, painter: &mut Painter) {
        for button in Self::buttons(playing) {
            let rect = button.rect;
            if button.action == Some(Shortcut::Help) {
                button.draw(painter, true);
                painter.icon(Icon::Lifebuoy, rect.at(vec2(0.11, 0.5)), 56.0, Ink::GOLD);
            } else {
                painter.card(rect, 14.0, (1.0, Ink::EDGE), Ink::CARD);
                let style = Style::plain(18.0).centred().within(rect.size().x - 12.0);
                if playing.session.follows_motion() {
                    painter.block(&button.label, rect.centre() + Vec2::Y * 34.0, style);
                    hand::cursor(painter, rect.centre() - Vec2::Y * 34.0, self.stirred);
                } else {
                    painter.text(&button.label, rect.centre().with_y(24.0), style);
                }
            }
        }
        self.focus.draw_ring(painter);
    }
}

/// Where the top of the field is part of the game, a hand that rests there wants no menu, and only one that closes gets it.
fn opens_by_dwell(session: &Session) -> bool {
    session.steering.scheme.pointing == Pointing::Sideways
}
