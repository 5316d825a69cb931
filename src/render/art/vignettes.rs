//! Small moving pictures that show how a game or a move is played, to someone who cannot read.
//!
//! Each follows from the time alone, and is drawn on a stage of `SIZE`.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::pieces::SIDE_INKS;
use super::{hand, upgrades};
use crate::game::Upgrade;
use crate::level::{Boss, Colour};
use crate::modes::Vignette;
use crate::rect::Rect;
use crate::render::{Icon, Ink, Painter, Thing, boss};

const SIZE: Vec2 = vec2(240.0, 150.0);
/// Every picture repeats within this long.
const LOOP_SECONDS: f64 = 48.0;
const PADDLE_Y: f32 = 104.0;
const WALL_FOOT: f32 = 42.0;
const WALL: [Colour; 3] = [Colour::Pink, Colour::Yellow, Colour::Cyan];
const WATER: Ink = Ink::hex(0x4fb4ff);

/// Draws as large as fits in `rect`. `seconds` is any steady clock.
pub fn draw(painter: &mut Painter, rect: Rect, vignette: Vignette, seconds: f64) {
    let zoom = (rect.size() / SIZE).min_element();
    let time = (seconds % LOOP_SECONDS) as f32;
    painter.zoomed(rect.centre() - SIZE * zoom / 2.0, zoom, |painter| match vignette {
        Vignette::Adventure => {
            boss::portrait(painter, vec2(120.0 + 50.0 * swing(time, 6.0), 30.0), 50.0, Boss::Puffer);
            rally(painter, time, 120.0, 70.0, Ink::FOAM);
        }
        Vignette::Dive => dive(painter, time),
        Vignette::Daily => {
            wall(painter, time, 1..5);
            painter.icon(Icon::Sun, vec2(204.0, 26.0 + 3.0 * swing(time, 3.0)), 46.0, Ink::GOLD);
            rally(painter, time, 100.0, 50.0, Ink::FOAM);
        }
        Vignette::Duo => {
            wall(painter, time, 0..8);
            rally(painter, time, 62.0, 26.0, SIDE_INKS[0]);
            rally(painter, time + 0.75, 178.0, 26.0, SIDE_INKS[1]);
        }
        Vignette::Turns => turns(painter, time),
        Vignette::Splash => splash(painter, time),
        Vignette::Pong => pong(painter, time),
        Vignette::Cutout => cutout(painter, time),
        Vignette::Flick => flick(painter, time),
        Vignette::Fist => fist(painter, time),
        Vignette::Lower => lower(painter, time),
        Vignette::Clap => clap(painter, time),
    });
}

/// From -1 to 1 and back, once in `period` seconds.
fn swing(time: f32, period: f32) -> f32 {
    (time * TAU / period).sin()
}

/// From 0 straight up to 1 and back, once in `period` seconds.
fn bounce(time: f32, period: f32) -> f32 {
    1.0 - (2.0 * (time / period).fract() - 1.0).abs()
}

fn ball(painter: &mut Painter, at: Vec2) {
    painter.glow(at, 16.0, Ink::WHITE.faded(0.5));
    painter.dot(at, 5.5, Ink::WHITE);
}

/// A ball that is shown during play, and must not be taken for the real one.
fn token(painter: &mut Painter, at: Vec2, ink: Ink) {
    painter.dot(at, 7.0, ink);
    painter.dot(at, 4.0, Ink::CARD);
}

/// A paddle, over the hand that steers it.
fn paddle(painter: &mut Painter, at: Vec2, is_closed: bool, ink: Ink) {
    hand::figure(painter, at + Vec2::Y * 32.0, 19.0, is_closed, ink);
    painter.slab(Rect::around(at, vec2(58.0, 8.0)), 4.0, ink);
}

/// Bricks in `columns`, which break one by one and let a pearl fall.
fn wall(painter: &mut Painter, time: f32, columns: std::ops::Range<u8>) {
    let broken = (time / 1.5 + 0.5) % 8.0;
    for (row, colour) in (0_u8..).zip(WALL) {
        for column in columns.clone() {
            let rect = Rect::new(9.0 + 28.0 * f32::from(column), 4.0 + 13.0 * f32::from(row), 26.0, 11.0);
            let since = broken - f32::from(column * 3 % 8);
            if usize::from(row) + 1 < WALL.len() || since < 0.0 {
                painter.slab(rect, 3.0, Ink::of(colour));
            } else if since < 1.0 {
                painter.art(Thing::Pearl, rect.centre() + Vec2::Y * 64.0 * since, 9.0);
            }
        }
    }
}

/// A hand keeps a ball up, within `reach` of `middle`.
fn rally(painter: &mut Painter, time: f32, middle: f32, reach: f32, ink: Ink) {
    let x = middle + reach * swing(time + 0.6, 4.0);
    paddle(painter, vec2(x, PADDLE_Y), false, ink);
    let across = middle + reach * (2.0 * bounce(time + 1.6, 4.0) - 1.0);
    ball(painter, vec2(across, PADDLE_Y - 10.0 - (PADDLE_Y - WALL_FOOT - 16.0) * bounce(time, 1.5)));
}

fn dive(painter: &mut Painter, time: f32) {
    wall(painter, 3.0 * time, 0..8);
    rally(painter, time, 120.0, 50.0, Ink::FOAM);
    for (index, upgrade) in (0_u8..).zip([Upgrade::Shoal, Upgrade::Dynamo, Upgrade::Harpoon]) {
        let order = f32::from(index);
        if time % 6.0 > 1.2 * order {
            upgrades::badge(painter, vec2(18.0, 134.0 - 32.0 * order), 30.0, upgrade, 1.0);
            ball(
                painter,
                vec2(50.0 + 170.0 * bounce(time + order, 3.0), 50.0 + 42.0 * bounce(time + 0.4 * order, 1.2)),
            );
        }
    }
}

fn turns(painter: &mut Painter, time: f32) {
    let inks = [Ink::FOAM, Ink::GOLD, Ink::PEARL];
    let player = (time / 4.0) as usize % inks.len();
    wall(painter, time, 0..8);
    rally(painter, time, 150.0, 44.0, inks[player]);
    for (index, ink) in inks.into_iter().enumerate() {
        let head = vec2(16.0 + 24.0 * index as f32, if index == player { 100.0 } else { 120.0 });
        painter.dot(head, 8.0, ink);
        painter.slab(Rect::new(head.x - 10.0, head.y + 10.0, 20.0, 138.0 - head.y), 8.0, ink);
    }
}

fn splash(painter: &mut Painter, time: f32) {
    wall(painter, time, 0..8);
    let chest = vec2(120.0, 128.0);
    painter.dot(chest - Vec2::Y * 32.0, 14.0, WATER);
    painter.slab(Rect::around(chest + Vec2::Y * 2.0, vec2(38.0, 38.0)), 12.0, WATER);
    for side in [-1.0, 1.0] {
        let hand = chest + vec2(side * 62.0, -14.0 + side * 16.0 * (time * TAU / 3.0).cos());
        for joint in 0..9_u8 {
            painter.dot((chest - Vec2::Y * 8.0).lerp(hand, f32::from(joint + 2) / 10.0), 6.0, WATER);
        }
        for drop in [-1.0, 0.0, 1.0] {
            let flown = (time / 1.5).fract();
            painter.dot(hand + vec2(drop * 18.0, -26.0) * flown.sqrt(), 2.5, Ink::FOAM.faded(1.0 - flown));
        }
    }
    let across = bounce(time, 3.0);
    ball(painter, vec2(58.0 + 124.0 * across, 88.0 - 40.0 * (across * PI).sin()));
}

fn pong(painter: &mut Painter, time: f32) {
    for dash in 0..7_u8 {
        painter.slab(Rect::new(119.0, 8.0 + 20.0 * f32::from(dash), 2.0, 11.0), 0.0, Ink::QUIET);
    }
    let height = |time: f32| 75.0 + 42.0 * swing(time, 4.8);
    for (side, (x, outwards)) in [(52.0, -1.0), (188.0, 1.0)].into_iter().enumerate() {
        let at = vec2(x, height(time + 0.2 * outwards));
        painter.slab(Rect::around(at, vec2(8.0, 46.0)), 4.0, SIDE_INKS[side]);
        hand::figure(painter, at + vec2(outwards * 28.0, 6.0), 19.0, false, SIDE_INKS[side]);
    }
    ball(painter, vec2(62.0 + 116.0 * bounce(time, 2.0), height(time)));
}

/// A wall comes, and a person takes the pose of its hole.
fn cutout(painter: &mut Painter, time: f32) {
    let nearness = (time / 3.0).fract();
    let way = if time % 6.0 < 3.0 { 1.0 } else { -1.0 };
    let centre = SIZE / 2.0;
    let mut person = |size: f32, lift: f32, girth: f32, ink: Ink, wall: Option<Ink>| {
        let place = |point: Vec2| centre + point * size;
        if let Some(wall) = wall {
            painter.slab(Rect::around(centre, (SIZE - 10.0) * size), 6.0, wall);
        }
        let [left, right] = [-1.0, 1.0].map(|side| vec2(side * 46.0, -10.0));
        let hands = [left + vec2(-14.0, -34.0 * lift), right + vec2(14.0, 34.0 * lift)];
        painter.line([hands[0], left, right, hands[1]].map(place), girth * size, ink);
        let trunk = Rect { min: place(vec2(-8.0 - girth / 2.0, -10.0)), max: place(vec2(8.0 + girth / 2.0, 70.0)) };
        painter.slab(trunk, 0.0, ink);
        painter.dot(place(vec2(0.0, -36.0)), ((9.0 + girth / 2.0) * size).round(), ink);
    };
    person(0.5 + 0.5 * nearness, way, 28.0, Ink::CARD, Some(Ink::of(Colour::Purple)));
    let turned = (2.0 * nearness).min(1.0);
    person(1.0, way * (2.0 * turned - 1.0), 12.0, if turned < 1.0 { Ink::FOAM } else { Ink::GOLD }, None);
}

/// The ball falls for a second, and the hand jerks up to meet it.
fn flick(painter: &mut Painter, time: f32) {
    let since = time % 2.0 - 1.0;
    let lift = 30.0 * (1.0 - (since / 0.2).abs()).max(0.0);
    paddle(painter, vec2(120.0, PADDLE_Y - lift), false, Ink::FOAM);
    let at = vec2(120.0, PADDLE_Y - 40.0 - if since < 0.0 { -60.0 * since } else { 220.0 * since });
    if at.y > 0.0 {
        token(painter, at, if since > 0.0 { Ink::FIRE } else { Ink::QUIET });
    }
    painter.icon(Icon::Up, vec2(178.0, 120.0 - lift), 34.0, Ink::GOLD);
}

/// The hand closes on the ball, carries it aside, and opens to throw it.
fn fist(painter: &mut Painter, time: f32) {
    let since = time % 4.0 - 1.0;
    let x = 90.0 + 60.0 * (since.clamp(0.0, 1.5) / 1.5 - (since - 2.3).max(0.0) / 0.7);
    let holds = (-0.3..1.8).contains(&since);
    paddle(painter, vec2(x, PADDLE_Y), holds, if holds { Ink::GRAB } else { Ink::FOAM });
    let height = 90.0 * (-since).max(0.0) + 170.0 * (since - 1.8).max(0.0);
    if height < PADDLE_Y {
        token(painter, vec2(x, PADDLE_Y - 10.0 - height), Ink::QUIET);
    }
}

/// The hand goes down, and the sign for a pause appears.
fn lower(painter: &mut Painter, time: f32) {
    let lowered = (time % 3.0 - 0.8).clamp(0.0, 0.8) / 0.8;
    hand::figure(painter, vec2(120.0, 64.0 + 66.0 * lowered), 30.0, false, Ink::FOAM.faded(1.0 - 0.8 * lowered));
    if lowered == 1.0 {
        for x in [106.0, 134.0] {
            painter.slab(Rect::around(vec2(x, 46.0), vec2(16.0, 54.0)), 4.0, Ink::GOLD);
        }
    }
}

/// Two paddles swing into each other, and a wave rises from where they meet.
fn clap(painter: &mut Painter, time: f32) {
    let since = time % 2.0 - 1.0;
    for (ink, side) in SIDE_INKS.into_iter().zip([-1.0, 1.0]) {
        paddle(painter, vec2(120.0 + side * (30.0 + 56.0 * since.abs()), PADDLE_Y), false, ink);
    }
    if since > 0.0 {
        let crest = vec2(120.0, PADDLE_Y - 100.0 * since);
        painter.line([crest + vec2(-34.0, 10.0), crest, crest + vec2(34.0, 10.0)], 6.0, Ink::FOAM.faded(1.5 - since));
    }
}
