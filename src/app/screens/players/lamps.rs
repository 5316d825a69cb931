//! The three lamps by which a reach is fitted, in the lesson and from the pause menu.

use glam::{Vec2, vec2};

use crate::app::services::Services;
use crate::audio::Sound;
use crate::input::{Fitting, FittingStep, Input, Sizing};
use crate::render::layout::FIELD;
use crate::render::{Icon, Ink, Painter, Style};
use crate::store::Store;
use crate::ui::Invitation;

const PLACES: [Vec2; 3] = [vec2(44.0, 400.0), vec2(916.0, 400.0), vec2(480.0, 34.0)];

pub struct Lamps {
    pub fitting: Fitting,
}

impl Lamps {
    pub fn new(lift_patience_seconds: f32) -> Self {
        Self { fitting: Fitting::new(lift_patience_seconds) }
    }

    /// Call once a frame. The reach that is being tried holds for as long as this is called.
    pub fn update(&mut self, services: &mut Services, input: &Input) {
        let lit_before = self.fitting.lamps;
        self.fitting.update(input.hands.all().next(), input.seconds());
        if self.fitting.lamps != lit_before {
            services.audio.play(Sound::Gift);
        }
        services.sizing_on_trial = Some(Sizing { fit: self.fitting.fit, ..services.store.profile().sizing() });
    }

    pub fn keep_fit(&self, store: &mut Store) {
        let fit = self.fitting.fit;
        store.change_profile(move |profile| profile.set_reach(fit));
    }

    /// A title and a line, until the fitting is done.
    pub fn prompt(&self, invitation: &Invitation) -> Option<(&'static str, String)> {
        match self.fitting.step {
            FittingStep::Sweep => Some((
                "Now sweep",
                format!(
                    "{}, and light both lamps.\nGo to and fro, only as far as is comfortable.",
                    invitation.posture()
                ),
            )),
            FittingStep::Lift => Some(("Now lift", "Only as high as is comfortable".into())),
            FittingStep::Done => None,
        }
    }

    pub fn draw_prompt(painter: &mut Painter, title: &str, words: &str) {
        painter.text(title, FIELD.centre().with_y(196.0), Style::bold(52.0).centred());
        painter.block(words, FIELD.centre().with_y(274.0), Style::plain(24.0).centred().within(800.0));
    }

    /// A lamp that is wanted now beckons, and an arrow shows the way.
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
