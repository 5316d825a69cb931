//! A game of bricks. The balls are drawn last, so that nothing ever hides them.

use glam::{Vec2, vec2};

use super::gloom::Gloom;
use super::scoreboard::{gauge, hearts};
use super::team::{self, Mark};
use super::{Drawn, boss, threat};
use crate::game::{Breaker, Phase, Rules, field};
use crate::level::Capsule;
use crate::locale::tr;
use crate::rect::Rect;
use crate::render::pieces::SIDE_INKS;
use crate::render::{Effects, Icon, Ink, Painter, Player, Style, Thing, bricks, capsules, pieces, skins, upgrades};
use crate::treasure::PaddleSkin;

/// How far below the first paddle the second is drawn, so that both show where they overlap.
const LANE_GAP: f32 = 6.0;
/// How far a paddle darts up in a smash.
const LUNGE: f32 = 24.0;
/// The size of the creature that carries a paddle.
const CARRIER: f32 = 40.0;
/// With more balls, the badges of what guides them would be clutter.
const MOST_BADGED_BALLS: usize = 3;

impl Drawn for Breaker {
    fn draw(&self, painter: &mut Painter, player: &Player, effects: &Effects, blend: f32) {
        let gloom = Gloom::of(self, blend);
        gloom.draw_water(painter);
        for (side, paddle) in self.paddles.iter().enumerate() {
            player.draw_hand(painter, side, paddle.palm(blend), Kit::of(self, side).paddle);
        }
        if let Some(way) = self.wind() {
            threat::draw_current(painter, way, 0.0, Ink::FOAM);
        }
        if self.gear.nets > 0 {
            pieces::dotted(painter, &[0.0, field::WIDTH].map(|x| vec2(x, field::SHIELD_TOP)), Ink::FOAM.faded(0.7));
        }
        // A boss swims behind the bricks, since a ball meets those first.
        let fight = self.fight.as_ref().filter(|fight| !fight.is_beaten());
        if let Some(fight) = fight {
            painter.shifted(effects.boss_offset(), |painter| boss::draw(painter, fight, &gloom));
        }
        bricks::wall(painter, &self.wall);
        gloom.shade_bricks(painter, self);
        if let Some(fight) = fight {
            boss::draw_health(painter, fight);
            fight.threat.iter().for_each(|threat| threat::draw(painter, threat, fight.trunk().centre(), &self.wall));
        }
        if self.is_team() {
            team::draw(painter, self);
        }
        if self.powers.has(Capsule::Shield) {
            let shield = Rect::new(0.0, field::SHIELD_TOP, field::WIDTH, 4.0);
            painter.slab(shield.grown(4.0), 0.0, capsules::ink(Capsule::Shield).faded(0.2));
            painter.slab(shield, 0.0, capsules::ink(Capsule::Shield));
        }
        effects.draw(painter);
        for pearl in player.pearls {
            painter.art(Thing::Pearl, pearl.position, skins::FALLING_PEARL);
        }
        // What flies stops when the level is cleared, and would hang in the water.
        let is_in_play = self.phase != Phase::Cleared;
        for &shot in self.shots.iter().filter(|_| is_in_play) {
            painter.slab(Rect::new(shot.x - 2.0, shot.y, 4.0, 20.0), 2.0, Ink::GOLD);
        }
        for falling in self.falling.iter().filter(|_| is_in_play) {
            capsules::draw(painter, falling.position, falling.capsule);
        }
        for (side, paddle) in self.paddles.iter().enumerate() {
            let rect = paddle.rect(blend);
            let lunge = LUNGE * self.moves.swings[side].extension();
            let lane = Vec2::Y * (effects.recoil(rect) + LANE_GAP * side as f32 - lunge);
            draw_paddle(painter, self, side, effects, rect.moved(lane));
            player.draw_creature(painter, side, rect.at(vec2(0.5, 1.0)) + lane + Vec2::Y * 0.4 * CARRIER, CARRIER);
        }
        for ((at, radius, ink), ball) in self.balls(blend).into_iter().zip(&self.balls).filter(|_| is_in_play) {
            let radius = radius * painter.sight.ball_scale();
            if let Some(held) = ball.held.filter(|held| held.is_grabbed) {
                for line in self.lines_of(ball) {
                    pieces::dotted(painter, &line, Ink::GRAB);
                }
                painter.ring(at, radius + 9.0, held.grab_left(), 4.0, Ink::GRAB);
            } else if self.status().countdown.is_running() {
                pieces::arrow(painter, at, ball.heading, ink);
            }
            if let Some(guide) = self.guide_of(ball).filter(|_| self.balls.len() <= MOST_BADGED_BALLS) {
                upgrades::badge(painter, at - ball.heading * (radius + 20.0), 24.0, guide, 0.7);
            }
            if self.is_burning(ball) {
                painter.glow(at, radius * 5.0, Ink::FIRE);
            }
            if self.gear.is_charge_armed {
                painter.dot(at, radius + 7.0, Ink::DANGER.faded(0.5));
            }
            match Kit::of(self, ball.side).mark {
                Some(mark) => {
                    painter.glow(at, radius * 3.8, ink.faded(0.7));
                    mark.draw(painter, at, radius + 2.0, Ink::WHITE);
                    mark.draw(painter, at, radius - 0.5, ink);
                }
                None if ink == Ink::WHITE => skins::ball(painter, at, radius, effects.outfit.ball),
                None => pieces::ball(painter, at, radius, ink),
            }
        }
    }

    fn balls(&self, blend: f32) -> Vec<(Vec2, f32, Ink)> {
        self.balls
            .iter()
            .map(|ball| {
                let ink = if ball.heat > 0 && !self.is_team() { Ink::FIRE } else { Kit::of(self, ball.side).ball };
                (ball.previous.lerp(ball.position, blend), self.wall.ball_radius(), ink)
            })
            .collect()
    }

    fn paddle_places(&self, blend: f32) -> Vec<f32> {
        self.paddles.iter().map(|paddle| paddle.rect(blend).centre().x).collect()
    }

    fn draw_standing(&self, painter: &mut Painter) {
        hearts(painter, self.lives);
        let lit = |is_lit, ink| if is_lit { ink } else { Ink::QUIET };
        let mut places = 0..;
        let mut next = |painter: &mut Painter, fraction, ink| gauge(painter, places.next().unwrap_or(0), fraction, ink);
        let ink = lit(self.multiple() > 1, Ink::GOLD);
        let at = next(painter, self.towards_next_multiple(), ink);
        painter.text(&tr!("times", number = self.multiple()), at, Style::bold(20.0).ink(ink).centred().within(30.0));
        let ink = lit(self.storm.is_ready(), Ink::GOLD);
        let at = next(painter, self.storm.charge(), ink);
        painter.icon(Icon::Bolt, at, 28.0, ink);
        if !self.paddles.is_empty() {
            let (grabs, charge) = self.moves.meter();
            let at = next(painter, charge, lit(grabs > 0, Ink::GRAB));
            painter.icon(Icon::Claws, at, 26.0, lit(grabs > 0, Ink::GRAB));
        }
        for (side, ink) in SIDE_INKS.into_iter().enumerate().filter(|_| self.is_team()) {
            let at = next(painter, self.team.charge(side), ink);
            painter.icon(Icon::Clap, at, 26.0, ink);
        }
        for (capsule, left) in self.powers.active() {
            let at = next(painter, left, capsules::ink(capsule));
            painter.icon(capsule, at, 32.0, capsules::ink(capsule));
        }
    }
}

fn draw_paddle(painter: &mut Painter, game: &Breaker, side: usize, effects: &Effects, rect: Rect) {
    let kit = Kit::of(game, side);
    if game.powers.has(Capsule::Laser) {
        for gun in Breaker::GUNS {
            painter.slab(Rect::around(rect.at(vec2(0.5 + gun / 2.0, 0.0)), vec2(7.0, 18.0)), 2.0, Ink::GOLD);
        }
    }
    let charged = game.storm.is_ready();
    if charged {
        painter.slab(rect.grown(5.0), 14.0, Ink::GOLD);
    }
    if game.moves.would_grab(side) {
        // Two claws, open for the ball.
        for (end, inwards) in [(0.03, 1.0), (0.97, -1.0)] {
            let root = rect.at(vec2(end, 0.3));
            painter.line(
                [root, root + vec2(-4.0 * inwards, -16.0), root + vec2(10.0 * inwards, -28.0)],
                6.0,
                Ink::GRAB,
            );
        }
    }
    let skin = if game.is_team() { PaddleSkin::default() } else { effects.outfit.paddle };
    let ink = skins::paddle_ink(skin).unwrap_or(kit.paddle).mixed(Ink::FIRE, game.moves.swings[side].extension());
    let drained = ink.mixed(Ink::EDGE, game.team.strain().powi(2));
    effects.leans[side].draw_paddle(painter, rect, if game.team.is_shorted() { drained.faded(0.5) } else { drained });
    skins::paddle_trim(painter, rect, skin);
    if game.powers.has(Capsule::Catch) {
        painter.line([rect.at(vec2(0.06, 0.0)), rect.at(vec2(0.94, 0.0))], 5.0, capsules::ink(Capsule::Catch));
    }
    if game.gear.sweet_spot() > 0.0 {
        painter.slab(
            Rect::around(rect.centre(), vec2((2.0 * game.gear.sweet_spot()).min(rect.size().x), 8.0)),
            4.0,
            Ink::FIRE,
        );
    }
    if let Some(mark) = kit.mark {
        for fraction in [0.14, 0.32, 0.68, 0.86] {
            mark.draw(painter, rect.at(vec2(fraction, 0.5)), 5.0, Ink::WHITE);
        }
    }
    if charged {
        painter.icon(Icon::Bolt, rect.centre(), 18.0, Ink::NIGHT);
    }
}

/// How a paddle and its balls look. Where there are two sides, a shape tells them apart as well as a colour.
#[derive(Clone, Copy)]
struct Kit {
    paddle: Ink,
    ball: Ink,
    mark: Option<Mark>,
}

impl Kit {
    fn of(game: &Breaker, side: usize) -> Self {
        if game.is_team() {
            Self { paddle: SIDE_INKS[side], ball: SIDE_INKS[side], mark: Some(Mark::OF_SIDES[side]) }
        } else {
            Self { paddle: Ink::FOAM, ball: Ink::WHITE, mark: None }
        }
    }
}
