//! A boss's end: it shudders and swells while bursts run over its body, and then pops into a shower of light.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::game::Pearls;
use crate::level::Boss;
use crate::locale::named;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, boss};

const SHUDDER_SECONDS: f32 = Pearls::BURST_AFTER_SECONDS;
/// It swells by this fraction, in this many steps, since each is a picture that is kept.
const SWELLING: f32 = 0.7;
const SWELLING_STEPS: f32 = 14.0;
/// Field units across. A larger body shrinks to this as it is beaten, so that it has room to swell.
const LARGEST: f32 = 180.0;
/// Fewer than three a second, so that they are no strobe.
const BURSTS: u8 = 5;
const BURST_SECONDS: f32 = 0.7;
/// Radians. Steps of the golden angle never repeat a direction.
const GOLDEN_ANGLE: f32 = 2.399_963;
const SHOWER_DOTS: u8 = 90;

pub struct Death {
    pub boss: Boss,
    pub body: Rect,
    pub shudders: bool,
}

impl Death {
    pub const SECONDS: f32 = 4.2;

    pub fn draw(&self, painter: &mut Painter, age: f32) {
        let after = (age - SHUDDER_SECONDS).max(0.0);
        let spent = after / (Self::SECONDS - SHUDDER_SECONDS);
        let shudder = if self.shudders && after == 0.0 { (3.0 * age * (40.0 * age).sin()).round() } else { 0.0 };
        let swollen = ((age / SHUDDER_SECONDS).powi(2) * SWELLING_STEPS).floor() / SWELLING_STEPS;
        if after == 0.0 {
            let centre = self.body.centre() + vec2(shudder, SWELLING * swollen * self.body.size().y / 2.0);
            boss::portrait(painter, centre, self.body.size().x.min(LARGEST) * (1.0 + SWELLING * swollen), self.boss);
        }
        for burst in (0..BURSTS).map(f32::from) {
            let done = (age - burst * SHUDDER_SECONDS / f32::from(BURSTS)) / BURST_SECONDS;
            let centre = self.body.at(0.5 + 0.4 * Vec2::from_angle(burst * GOLDEN_ANGLE));
            for spoke in (0..14_u8).filter(|_| (0.0..1.0).contains(&done)) {
                let way = Vec2::from_angle(f32::from(spoke) * TAU / 14.0 + burst);
                painter.dot(
                    centre + way * 90.0 * done.sqrt(),
                    2.0 + 9.0 * (1.0 - done),
                    Ink::GOLD.mixed(Ink::FIRE, done).faded(1.0 - done),
                );
            }
        }
        if after == 0.0 {
            return;
        }
        for dot in 0..SHOWER_DOTS {
            let speed = 620.0 * (f32::from(dot + 1) / f32::from(SHOWER_DOTS)).sqrt();
            let thrown = Vec2::from_angle(f32::from(dot) * GOLDEN_ANGLE) * speed * (1.0 - (-2.5 * after).exp());
            let ink = [Ink::GOLD, Ink::FOAM, Ink::WHITE][usize::from(dot) % 3];
            painter.dot(
                self.body.centre() + thrown + Vec2::Y * 60.0 * after * after,
                3.0 + 4.0 * (1.0 - spent) + 14.0 * (-6.0 * after).exp(),
                ink.faded(1.5 * (1.0 - spent)),
            );
        }
        let style = Style::bold(60.0).ink(Ink::GOLD.faded(4.0 * after)).centred().within(FIELD.size().x);
        painter.text(&named("boss-beaten", self.boss), FIELD.centre().with_y(250.0), style);
    }
}
