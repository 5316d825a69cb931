//! The buttons that stand over a game while its ball waits: the way to the menu, and the offer of help.

use crate::app::playing::Playing;
use crate::game::Phase;
use crate::game::field;
use crate::input::{Controller, Input, InputAction};
use crate::locale::tr;
use crate::modes::Pointing;
use crate::play::Session;
use crate::rect::Rect;
use crate::render::{Icon, Ink, Painter, hand};
use crate::ui::Nodes;
use crate::ui::Viewer;
use crate::ui::{ButtonStyle, Cursor, Layout, Node, Snap, button, column, icon, picture};

const MENU: Rect = Rect::new(310.0, 0.0, 340.0, 48.0);
/// In a game that follows no hand, the menu is in a corner where no head or ball comes.
const MENU_CORNER: Rect = Rect::new(0.0, 0.0, 220.0, 150.0);
/// This is above the height at which a hand steers, so the hand must lift to press it.
const HELP: Rect = Rect::new(270.0, 110.0, 420.0, 120.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Menu,
    Help,
}

#[derive(Default)]
pub struct Shortcuts {
    cursor: Cursor<Shortcut>,
    /// From 0 to 1: how near movement in the corner is to opening the menu.
    corner_progress: f32,
}

impl Shortcuts {
    /// Call once a frame.
    pub fn update(&mut self, playing: &Playing, viewer: Viewer, input: &Input) -> Option<Shortcut> {
        let session = &playing.session;
        let targets = self.layout(playing, viewer, input).map(|layout| layout.targets()).unwrap_or_default();
        if session.follows_motion() {
            let mut moving = input.motion.contours().iter().flatten();
            let is_waved_at = !targets.is_empty() && moving.any(|&point| MENU_CORNER.contains(point * field::SIZE));
            let change = input.seconds() / input.hands.dwell_seconds;
            self.corner_progress = (self.corner_progress + if is_waved_at { change } else { -change }).max(0.0);
            return (self.corner_progress >= 1.0).then_some(Shortcut::Menu);
        }
        if !opens_by_dwell(session) {
            self.cursor.park();
        }
        let asks = input.asks(InputAction::MakeEasier) || input.mouse.clicked && HELP.contains(input.mouse.at);
        if asks && playing.help_offer.is_shown(session) {
            return Some(Shortcut::Help);
        }
        Some(self.cursor.update(&targets, Snap::ToAdjacent, input)?.0)
    }

    /// Whether a press is under way, for which the game must wait.
    pub fn is_being_pressed(&self) -> bool {
        self.cursor.is_dwelling() || self.corner_progress > 0.0
    }

    /// `None` while there is no button, which is nearly always.
    pub fn layout(&self, playing: &Playing, viewer: Viewer, input: &Input) -> Option<Layout<'_, Shortcut>> {
        let session = &playing.session;
        let help = playing.help_offer.is_shown(session).then(|| {
            let how = match session.steering.is_steered_by_camera() {
                true if input.hands.is_head() => tr!("offer-by-head"),
                true => tr!("offer-by-hand"),
                false => tr!("offer-by-keys", key = input.key_name(InputAction::MakeEasier)),
            };
            let offer = button(tr!("make-it-easier"), Shortcut::Help).detail(how).look(ButtonStyle::Bright);
            offer.under(icon(Icon::Lifebuoy, Ink::GOLD)).node().at(HELP)
        });
        let buttons = (self.menu_button(session), help).into_vec();
        (!buttons.is_empty()).then(|| Layout::new(column(buttons), viewer))
    }

    fn menu_button(&self, session: &Session) -> Option<Node<'_, Shortcut>> {
        let status = session.run.game.rules().status();
        let ball_waits = status.countdown.is_running() || status.phase == Phase::Serve;
        let is_boss_arriving =
            status.phase == Phase::Serve && session.run.game.fight().is_some_and(|fight| fight.harm == 0);
        if !session.steering.is_steered_by_camera() || session.steering.follows_bodies() {
            None
        } else if session.follows_motion() && (ball_waits || session.steering.is_deserted()) {
            let ring = picture(|painter, rect| hand::cursor(painter, rect.centre(), self.corner_progress));
            Some(button(tr!("menu-by-waving"), Shortcut::Menu).small().under(ring).node().at(MENU_CORNER))
        } else if ball_waits && !session.is_waiting() && !is_boss_arriving {
            let label = match opens_by_dwell(session) {
                _ if session.steering.is_steered_by(Controller::Head) => tr!("menu-by-looking"),
                true => tr!("menu-by-reaching"),
                false => tr!("menu-by-lowering"),
            };
            Some(button(label, Shortcut::Menu).small().node().at(MENU))
        } else {
            None
        }
    }

    pub fn draw(&self, playing: &Playing, viewer: Viewer, input: &Input, painter: &mut Painter) {
        if let Some(layout) = self.layout(playing, viewer, input) {
            layout.draw(painter, |target| target.action == Shortcut::Help);
            self.cursor.draw_ring(painter);
        }
    }
}

/// In Pong and Cut-out the top of the field is part of the game. A hand that rests there does not want the menu, so it
/// must close to open it.
fn opens_by_dwell(session: &Session) -> bool {
    session.steering.scheme.pointing == Pointing::Sideways
}
