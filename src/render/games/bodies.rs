//! Cut-out with whole bodies: the players' silhouettes, and the holes that they must fit.

use glam::{Vec2, vec2};

use super::approach::Approach;
use crate::game::bodies::{Attempt, BodyWall, Figure, Hole, Joint, Joints, View};
use crate::game::{Cutout, Phase, Rules};
use crate::locale::{Message, tr};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::pieces::SIDE_INKS;
use crate::render::{Effects, Ink, Painter, Player, Style, pieces};

/// In shoulder widths: the radius of a head, how far its middle is above the nose, and the width of a drawn arm.
const HEAD_RADIUS: f32 = 0.33;
const HEAD_RISE: f32 = 0.06;
const ARM_WIDTH: f32 = 0.26;
/// Red is kept for the parts that do not fit.
const PLAYER_INKS: [Ink; 2] = [Ink::FOAM, SIDE_INKS[1]];
const TITLE: Vec2 = vec2(480.0, 44.0);
const TIP: Vec2 = vec2(480.0, 628.0);
/// A newcomer is told what to do during this many walls.
const TAUGHT_WALLS: u32 = 3;

pub(super) fn draw(painter: &mut Painter, game: &Cutout, player: &Player, effects: &Effects) {
    let bodies = &game.bodies;
    let wall = bodies.wall.as_ref();
    let attempt = wall.and_then(|wall| wall.outcome.clone()).or_else(|| bodies.attempt());
    // Someone who has hidden the camera's picture gets a drawn figure.
    let shows_silhouettes = player.picture.is_some();
    if let (Some(wall), Some(attempt)) = (wall, &attempt) {
        draw_wall(painter, game, wall, attempt);
    }
    let players = bodies.players();
    for person in bodies.contestants.iter().filter(|person| !players.contains(person)) {
        draw_figure(painter, &person.figure, bodies.view, shows_silhouettes, Ink::QUIET.faded(0.5));
    }
    for (index, person) in players.iter().enumerate() {
        let own_hole = attempt.iter().flat_map(|attempt| &attempt.people).find(|(hole, _)| hole.owner == person.id);
        // The moment of the arrival stays on screen, like a photograph.
        let figure = own_hole.map_or(&person.figure, |(_, figure)| figure);
        let fits = own_hole.is_some_and(|(hole, figure)| hole.misfits(&figure.joints).is_empty());
        let ink = if fits { Ink::GOLD } else { PLAYER_INKS[index % PLAYER_INKS.len()] };
        draw_figure(painter, figure, bodies.view, shows_silhouettes, ink.faded(0.78));
    }
    if let (Some(wall), Some(attempt)) = (wall, &attempt) {
        for (hole, figure) in &attempt.people {
            draw_guide(painter, hole, &figure.joints, attempt.view, wall.nearness());
        }
    }
    effects.draw(painter);
    draw_words(painter, game, attempt.as_ref());
}

/// A small picture of how a wall went, as large as fits in `rect`.
pub fn draw_attempt(painter: &mut Painter, rect: Rect, attempt: &Attempt, shows_silhouettes: bool) {
    let fits = attempt.misfits().is_empty();
    let zoom = (rect.size() / FIELD.size()).min_element();
    painter.zoomed(rect.centre() - FIELD.centre() * zoom, zoom, |painter| {
        painter.slab(FIELD, 0.0, Ink::SEA_TOP.mixed(if fits { Ink::FOAM } else { Ink::DANGER }, 0.5));
        for (hole, _) in &attempt.people {
            draw_hole(painter, hole, attempt.view, Approach::new(1.0, FIELD.centre()));
        }
        for (_, figure) in &attempt.people {
            draw_figure(painter, figure, attempt.view, shows_silhouettes, if fits { Ink::GOLD } else { Ink::TEXT });
        }
    });
}

/// The names of a wall's poses, if it has any.
pub fn pose_names(attempt: &Attempt) -> Option<Message> {
    let mut names = Vec::from_iter(attempt.people.iter().filter_map(|(hole, _)| hole.name));
    names.dedup();
    (!names.is_empty()).then(|| Message::facts(names.into_iter().map(|name| tr!(name))))
}

fn draw_wall(painter: &mut Painter, game: &Cutout, wall: &BodyWall, attempt: &Attempt) {
    // The wall starts where the players do not hide it: in a corner, or else above the two of them.
    let across = if wall.holes.len() == 1 { (game.walls_done % 2) as f32 } else { 0.5 };
    let approach = Approach::new(wall.nearness(), FIELD.at(vec2(across, 0.0)));
    let crashes = Vec::from_iter(wall.outcome.iter().flat_map(Attempt::misfits).map(|(_, at)| at));
    approach.draw_bricks(painter, game, &crashes);
    for hole in &wall.holes {
        draw_hole(painter, hole, attempt.view, approach);
    }
}

fn draw_hole(painter: &mut Painter, hole: &Hole, view: View, approach: Approach) {
    let place = |point| approach.seen(FIELD.nearest(view.to_field(point)));
    let scale = view.scale() * approach.scale;
    let joints = &hole.joints;
    let width = joints.shoulder_width();
    // A wrist that is at the end of its margin still counts, but a hole that wide would have no shape.
    let gap = 0.7 * hole.margin;
    painter.polygon(trunk(joints, gap).map(place), Ink::NIGHT);
    painter.disc(place(head(joints)), (HEAD_RADIUS * width + gap / 2.0) * scale, Ink::NIGHT);
    painter.line(arms(joints).map(place), 2.0 * gap * scale, Ink::NIGHT);
}

fn draw_figure(painter: &mut Painter, figure: &Figure, view: View, shows_silhouette: bool, ink: Ink) {
    let place = |point| FIELD.nearest(view.to_field(point));
    if shows_silhouette && !figure.silhouette.is_empty() {
        return painter.outlines(figure.silhouette.iter().map(|outline| outline.iter().copied().map(place)), ink);
    }
    let joints = &figure.joints;
    let width = joints.shoulder_width() * view.scale();
    let ink = Ink { alpha: 1.0, ..Ink::SEA_TOP.mixed(ink, ink.alpha) };
    painter.polygon(trunk(joints, 0.0).map(place), ink);
    painter.disc(place(head(joints)), HEAD_RADIUS * width, ink);
    painter.line(arms(joints).map(place), ARM_WIDTH * width, ink);
}

/// The hole in a distant wall is smaller than the player, so a line shows where their arms must be when it arrives.
fn draw_guide(painter: &mut Painter, hole: &Hole, joints: &Joints, view: View, nearness: f32) {
    let place = |point| view.to_field(point);
    let misfits = hole.misfits(joints);
    let radius = hole.margin * view.scale();
    if nearness < 1.0 {
        for (arm, _) in hole.joints.arms.iter().zip(hole.tested_arms).filter(|&(_, is_tested)| is_tested) {
            painter.line([arm.shoulder, arm.elbow, arm.wrist].map(place), 6.0, Ink::WHITE.faded(0.9));
            painter.dot(place(arm.wrist), 13.0, Ink::WHITE);
        }
        let head_radius = HEAD_RADIUS * hole.joints.shoulder_width() * view.scale();
        painter.ring(place(head(&hole.joints)), head_radius, 1.0, 5.0, Ink::WHITE.faded(0.9));
    }
    for joint in misfits {
        let at = FIELD.nearest(place(joints[joint]));
        painter.glow(at, (1.6 * radius).round(), Ink::DANGER.faded(0.5 + 0.5 * nearness));
        painter.dot(at, 11.0, Ink::DANGER);
        if nearness < 1.0 && !matches!(joint, Joint::Shoulder(_)) {
            pieces::dotted(painter, &[at, place(hole.joints[joint])], Ink::DANGER.mixed(Ink::WHITE, 0.4));
        }
    }
}

fn draw_words(painter: &mut Painter, game: &Cutout, attempt: Option<&Attempt>) {
    let outcome = game.bodies.wall.as_ref().and_then(|wall| wall.outcome.as_ref());
    let (title, ink) = match (outcome.map(Attempt::misfits).as_deref(), outcome) {
        (Some([(joint, _), ..]), _) => (Some(crash_words(*joint)), Ink::TEXT),
        (_, Some(outcome)) if outcome.is_perfect() => (Some(tr!("cutout-perfect")), Ink::GOLD),
        (_, Some(_)) => (Some(tr!("cutout-through")), Ink::GOLD),
        _ if game.bodies.players().is_empty() || game.status().phase == Phase::Serve => {
            (Some(tr!("cutout-warm-up")), Ink::GOLD)
        }
        _ => (attempt.and_then(pose_names), Ink::TEXT),
    };
    if let Some(title) = title.filter(|_| !game.status().phase.is_decided()) {
        pieces::caption(painter, TITLE, &title, Style::bold(44.0).ink(ink));
    }
    let Some(attempt) = attempt.filter(|_| outcome.is_none() && game.walls_done < TAUGHT_WALLS) else { return };
    let has_idle_arm = attempt.people.iter().any(|(hole, _)| hole.tested_arms.contains(&false));
    let tip = if has_idle_arm && game.walls_done > 0 { tr!("cutout-other-arm") } else { tr!("cutout-match") };
    pieces::caption(painter, TIP, &tip, Style::bold(28.0).ink(Ink::GOLD));
}

fn crash_words(joint: Joint) -> Message {
    tr!(match joint {
        Joint::Head => "cutout-crash-head",
        Joint::Shoulder(_) => "cutout-crash-shoulder",
        Joint::Elbow(_) => "cutout-crash-elbow",
        Joint::Wrist(_) => "cutout-crash-hand",
    })
}

fn head(joints: &Joints) -> Vec2 {
    joints.head - Vec2::Y * HEAD_RISE * joints.shoulder_width()
}

/// From one hand, over the shoulders, to the other.
fn arms(joints: &Joints) -> [Vec2; 8] {
    let [left, right] = joints.arms;
    let [left_hand, right_hand] = joints.arms.map(|arm| arm.wrist + 0.25 * (arm.wrist - arm.elbow));
    [left_hand, left.wrist, left.elbow, left.shoulder, right.shoulder, right.elbow, right.wrist, right_hand]
}

/// From the shoulders to the floor, with `gap` to spare on each side.
fn trunk(joints: &Joints, gap: f32) -> [Vec2; 6] {
    let [left, right] = joints.arms.map(|arm| arm.shoulder);
    let across = right - left;
    let waist = joints.neck() + 1.3 * across.perp();
    let half = Vec2::X * (0.42 * across.length() + gap);
    let floor = waist + Vec2::Y * 20.0 * across.length();
    [left - Vec2::X * gap / 2.0, right + Vec2::X * gap / 2.0, waist + half, floor + half, floor - half, waist - half]
}
