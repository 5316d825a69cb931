//! A game of Cut-out: the wall that nears, and two hands against it. `bodies` draws those who play with a whole body.

use glam::{Vec2, ivec2, vec2};

use super::approach::Approach;
use super::scoreboard::{gauge, hearts};
use super::{Drawn, bodies};
use crate::game::pose::{HEAD, HEAD_RADIUS, HandShape, Pose, SHOULDERS};
use crate::game::{Cutout, Misfit, Phase, Rules};
use crate::locale::{Message, tr};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::pieces::SIDE_INKS;
use crate::render::{Effects, Ink, Painter, Player, Style, hand, pieces};
use crate::vision::{Picture, mirrored};

const ARM_WIDTH: f32 = 76.0;
/// A hand that is further than this outside its ring is shown the way there.
const ARROW_ROOM: f32 = 30.0;
/// A change of brightness across two pixels must exceed this to be drawn as an edge.
const FAINTEST_EDGE: f32 = 22.0;
/// A change of brightness this large is drawn at full strength.
const FULL_EDGE: f32 = 70.0;

impl Drawn for Cutout {
    fn draw(&self, painter: &mut Painter, player: &Player, effects: &Effects, _blend: f32) {
        if self.is_by_body {
            return bodies::draw(painter, self, player, effects);
        }
        if let Some(pose) = &self.wall {
            draw_wall(painter, self, pose);
        }
        if let Some(picture) = player.picture {
            draw_edges(painter, picture);
        }
        if let Some(pose) = &self.wall {
            draw_rings(painter, self, pose);
        }
        if let Some(lean) = self.hands.lean {
            draw_head(painter, HEAD + Vec2::X * lean, if self.head_fits() { Ink::GOLD } else { Ink::TEXT });
        }
        for (side, &at) in self.hands.places.iter().enumerate() {
            match &player.hands[side] {
                Some(outline) => hand::draw(
                    painter,
                    outline.points.iter().copied(),
                    at,
                    outline.palm * FIELD.size().x,
                    SIDE_INKS[side].mixed(Ink::WHITE, 0.5),
                ),
                None => draw_shape(painter, self.hands.shape(side), at, 40.0, SIDE_INKS[side]),
            }
            pieces::ball(painter, at, 8.0, Ink::WHITE);
        }
        effects.draw(painter);
        if let (Phase::Missed { .. }, Some(misfit)) = (self.status().phase, self.misfit) {
            let words =
                Message::facts([explain(misfit)].into_iter().chain(self.is_excused().then(|| tr!("cutout-excused"))));
            pieces::caption(painter, FIELD.centre().with_y(90.0), &words, Style::bold(26.0));
        }
    }

    fn balls(&self, _blend: f32) -> Vec<(Vec2, f32, Ink)> {
        Vec::new()
    }

    fn draw_standing(&self, painter: &mut Painter) {
        hearts(painter, self.status().lives);
        let wall = (self.walls_done + 1).min(Self::WALLS);
        let label = Message::facts([
            tr!("stage-wall", number = wall, count = Self::WALLS),
            tr!("cutout-streak", count = self.streak),
        ]);
        let at = gauge(painter, 0, self.walls_done as f32 / Self::WALLS as f32, Ink::FOAM);
        painter.text(&label, at + Vec2::X * 32.0, Style::bold(22.0).within(390.0));
    }
}

fn explain(misfit: Misfit) -> Message {
    tr!(match misfit {
        Misfit::BothHands => "cutout-both-outside",
        Misfit::Hand(0) => "cutout-left-outside",
        Misfit::Hand(_) => "cutout-right-outside",
        Misfit::HandShape(0, HandShape::Fist) => "cutout-left-not-fist",
        Misfit::HandShape(_, HandShape::Fist) => "cutout-right-not-fist",
        Misfit::HandShape(0, HandShape::Open) => "cutout-left-not-open",
        Misfit::HandShape(_, HandShape::Open) => "cutout-right-not-open",
        Misfit::Head => "cutout-head-outside",
    })
}

/// Where the hands and the head must be when the wall arrives.
fn draw_rings(painter: &mut Painter, game: &Cutout, pose: &Pose) {
    for (side, arm) in pose.arms_at(game.nearness()).into_iter().enumerate() {
        let ink = if game.fits(side) { Ink::GOLD } else { SIDE_INKS[side].mixed(Ink::WHITE, 0.3) };
        if game.fits(side) {
            painter.glow(arm.hand, game.margin() * 2.2, Ink::GOLD);
        }
        pieces::dotted(painter, &[pose.arms[side].hand, arm.hand], ink);
        // An arrow leads from a hand to its ring, since the hole in a distant wall is not yet where the ring is.
        let way = arm.hand - game.hands.places[side];
        if way.length() > game.margin() + ARROW_ROOM {
            pieces::arrow(painter, game.hands.places[side], way.normalize(), ink);
        }
        painter.ring(arm.hand, game.margin(), 1.0, 3.0, ink);
        painter.ring(arm.hand, game.margin() + 8.0, 1.0 - game.nearness(), 6.0, ink);
        if let Some(shape) = pose.twists.shapes[side] {
            draw_shape(painter, shape, arm.hand + Vec2::Y * 6.0, 36.0, ink.faded(0.8));
            let word = if shape == HandShape::Fist { tr!("cutout-fist") } else { tr!("cutout-open") };
            let below = arm.hand + Vec2::Y * (game.margin() + 36.0);
            pieces::caption(painter, below, &word, Style::bold(20.0).ink(ink));
        }
    }
    if game.hands.lean.is_some() && (pose.twists.lean != 0.0 || !game.head_fits()) {
        let head = pose.twists.head();
        let ink = if game.head_fits() { Ink::GOLD } else { Ink::TEXT };
        painter.ring(head, HEAD_RADIUS, 1.0, 3.0, ink);
        let words = match pose.twists.lean {
            0.0 => tr!("cutout-sit-up"),
            ..0.0 => tr!("cutout-lean-left"),
            _ => tr!("cutout-lean-right"),
        };
        pieces::caption(painter, head - Vec2::Y * (HEAD_RADIUS + 28.0), &words, Style::bold(20.0).ink(ink));
    }
}

fn draw_shape(painter: &mut Painter, shape: HandShape, at: Vec2, palm: f32, ink: Ink) {
    hand::figure(painter, at, palm, shape == HandShape::Fist, ink);
}

/// A small face, which stands for the player's own.
fn draw_head(painter: &mut Painter, at: Vec2, ink: Ink) {
    painter.ring(at, 30.0, 1.0, 3.0, ink);
    for eye in [-10.0, 10.0] {
        painter.dot(at + vec2(eye, -6.0), 3.5, ink);
    }
    painter.line(
        [vec2(-11.0, 9.0), vec2(-4.0, 14.0), vec2(4.0, 14.0), vec2(11.0, 9.0)].map(|point| at + point),
        3.0,
        ink,
    );
}

fn draw_wall(painter: &mut Painter, game: &Cutout, pose: &Pose) {
    let approach = Approach::new(game.nearness(), FIELD.centre());
    let scale = approach.scale;
    let seen = |point| approach.seen(point);
    approach.draw_bricks(painter, game, &[]);
    painter.disc(seen(pose.twists.head()), HEAD_RADIUS * scale, Ink::NIGHT);
    painter.line([seen(pose.twists.head()), seen(SHOULDERS[0].midpoint(SHOULDERS[1]))], ARM_WIDTH * scale, Ink::NIGHT);
    painter.slab(
        Rect {
            min: seen(SHOULDERS[0] - vec2(14.0, ARM_WIDTH / 2.0)),
            max: seen(vec2(SHOULDERS[1].x + 14.0, FIELD.max.y)),
        },
        0.0,
        Ink::NIGHT,
    );
    for (shoulder, arm) in SHOULDERS.into_iter().zip(pose.arms_at(game.nearness())) {
        painter.line([shoulder, arm.elbow, arm.hand].map(seen), ARM_WIDTH * scale, Ink::NIGHT);
        painter.disc(seen(arm.hand), game.margin() * scale, Ink::NIGHT);
    }
}

/// The player's outline, as a dot wherever the mirrored picture has an edge.
fn draw_edges(painter: &mut Painter, picture: &Picture) {
    let brightness = &picture.planes[0];
    let size = picture.size();
    for at in (1..size.y - 1).flat_map(|y| (1..size.x - 1).map(move |x| ivec2(x, y))) {
        let slope = |axis| f32::from(brightness[at + axis].abs_diff(brightness[at - axis]));
        let strength = (slope(ivec2(1, 0)).max(slope(ivec2(0, 1))) - FAINTEST_EDGE) / (FULL_EDGE - FAINTEST_EDGE);
        if strength > 0.0 {
            let fraction = (at.as_vec2() + 0.5) / size.as_vec2();
            painter.dot(FIELD.at(mirrored(fraction)), 2.0, Ink::TEXT.faded(0.12 + 0.3 * strength.min(1.0)));
        }
    }
}
