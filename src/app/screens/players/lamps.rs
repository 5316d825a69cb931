//! The three lamps by which a reach is fitted, in the lesson and from the pause menu.

use glam::{Vec2, vec2};

use crate::app::services::Services;
use crate::audio::Sound;
use crate::input::{Fitting, FittingStep, Input, Sizing};
use crate::locale::{Message, tr};
use crate::play::Seat;
use crate::render::{Icon, Ink, Painter};
use crate::store::Store;
use crate::ui::theme::{BODY, BUTTON, DISPLAY, SMALL_GAP};
use crate::ui::{Button, Invitation, Node, column, header, spacer, text};

const PLACES: [Vec2; 3] = [vec2(44.0, 400.0), vec2(916.0, 400.0), vec2(480.0, 34.0)];
/// The page leaves this much room above itself for the bricks of the lesson, and below itself for the paddle.
const BRICKS_HEIGHT: f32 = 110.0;
const PADDLE_HEIGHT: f32 = 60.0;

#[derive(Default)]
pub struct Lamps {
    pub fitting: Fitting,
    /// Whose reach it is, in a game for two.
    pub side: usize,
}

/// A page that leaves the lamps clear. `way_out` is away from both the sweep and the lift.
pub fn fitting_page<'a, A>(title: Message, line: Message, shown: Node<'a, A>, way_out: Button<'a, A>) -> Node<'a, A> {
    let top = header((), (), way_out);
    let words = column((text(title, DISPLAY), text(line, BODY))).gap(SMALL_GAP).size(vec2(780.0, 150.0));
    column((top, spacer().height(BRICKS_HEIGHT - BUTTON.y), words, shown, spacer().height(PADDLE_HEIGHT)))
}

impl Lamps {
    /// Call once a frame. The reach that is being tried holds for as long as this is called.
    pub fn update(&mut self, services: &mut Services, input: &Input) {
        let lit_before = self.fitting.lamps;
        let own_hand = services.pair().and_then(|_| input.hands.sided(2)[self.side]);
        self.fitting.update(own_hand.or(input.hands.all().next()), input.seconds());
        if self.fitting.lamps != lit_before {
            services.audio.play(Sound::Gift);
        }
        services.sizing_on_trial =
            Some(Sizing { fit: self.fitting.fit, ..services.store.profile_at(services.sides()[self.side]).sizing() });
    }

    pub fn keep_fit(&self, player: (usize, Seat), store: &mut Store) {
        let fit = self.fitting.fit;
        store.change_profile_at(player, move |profile| profile.set_reach(fit));
    }

    /// A title and a line.
    pub fn prompt(&self, invitation: &Invitation) -> (Message, Message) {
        match self.fitting.step {
            FittingStep::Sweep => {
                let how = tr!("fit-sweep-how");
                (tr!("fit-sweep"), Message::list([invitation.posture(), how], "\n"))
            }
            FittingStep::Lift => (tr!("fit-lift"), tr!("fit-lift-how")),
            FittingStep::Done => (tr!("fit-done"), tr!("fit-done-detail")),
        }
    }

    /// A lamp that is still dark pulses, and an arrow shows the way.
    pub fn draw(&self, input: &Input, painter: &mut Painter) {
        let swing = (input.now.as_secs_f64() * 4.0).sin() as f32;
        let wanted = if self.fitting.step == FittingStep::Sweep { 2 } else { 3 };
        for (is_lit, at) in self.fitting.lamps.into_iter().zip(PLACES).take(wanted) {
            let ink = if is_lit { Ink::GOLD } else { Ink::TEXT };
            painter.glow(at, 100.0, ink.faded(if is_lit { 0.8 } else { 0.25 }));
            painter.ring(at, if is_lit { 26.0 } else { 26.0 + 3.0 * swing }, 1.0, 5.0, ink);
            painter.disc(at, if is_lit { 26.0 } else { 5.0 }, ink);
        }
        match self.fitting.step {
            FittingStep::Sweep => painter.icon(Icon::Span, vec2(480.0 + 30.0 * swing, 520.0), 110.0, Ink::GOLD),
            FittingStep::Lift => painter.icon(Icon::Up, vec2(480.0, 500.0 + 16.0 * swing), 90.0, Ink::GOLD),
            FittingStep::Done => {}
        }
    }
}
