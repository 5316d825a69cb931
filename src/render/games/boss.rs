//! A boss in the field: its health, its weak point and the signs of its attacks. `creatures` draws its body.

use glam::{Vec2, vec2};

use crate::game::{Danger, Fight, Part, Threat, Wall, field};
use crate::level::Boss;
use crate::locale::Message;
use crate::rect::Rect;
use crate::render::art::creatures;
use crate::render::{Ink, Painter, Style, Thing, pieces};

const HEALTH_BAR: Rect = Rect::new(280.0, 8.0, 400.0, 8.0);
/// The signs of an attack reach from the paddle up to this height.
const THREAT_TOP: f32 = 500.0;
/// Field units between a surge's chevrons, and how many they move in a second.
const CHEVRON_SPACING: f32 = 120.0;
const CHEVRON_SPEED: f32 = 220.0;

pub fn draw(painter: &mut Painter, fight: &Fight, wall: &Wall) {
    if fight.is_beaten() {
        return;
    }
    if let Some(threat) = &fight.threat {
        draw_threat(painter, threat, fight, wall);
    }
    if let Some(target) = fight.blink_target() {
        painter.slab(target, target.size().y, Ink::TEXT.faded(0.1));
        painter.text(&Message::verbatim("?"), target.centre(), Style::bold(48.0).ink(Ink::QUIET).centred());
    }
    figure(painter, fight);
    painter.slab(HEALTH_BAR, 4.0, Ink::EDGE);
    painter.slab(Rect { max: HEALTH_BAR.at(vec2(fight.health(), 1.0)), ..HEALTH_BAR }, 4.0, Ink::DANGER);
    for phase in 1..Boss::PHASES {
        let notch = HEALTH_BAR.at(vec2(phase as f32 / Boss::PHASES as f32, 0.5));
        painter.slab(Rect::around(notch, vec2(4.0, 8.0)), 0.0, Ink::NIGHT);
    }
}

/// The boss itself, with its weak point drawn as a target.
pub fn figure(painter: &mut Painter, fight: &Fight) {
    let body = fight.rect(Part::Body);
    let weak = fight.rect(Part::WeakPoint);
    let mood = if fight.is_flinching() {
        creatures::Mood::Hurt
    } else if fight.threat.is_some() {
        creatures::Mood::Attacking
    } else {
        creatures::Mood::Calm
    };
    creatures::draw(
        painter,
        fight.boss,
        body,
        creatures::CreaturePose { faces_left: fight.way < 0.0, phase: fight.phase(), mood },
    );
    painter.glow(weak.centre(), 70.0, Ink::GOLD.faded(0.45));
    painter.sprite("weak point", weak, |painter, rect| {
        painter.card(rect, 14.0, (2.0, Ink::WHITE), Ink::GOLD);
        painter.ring(rect.centre(), 10.0, 1.0, 3.0, Ink::NIGHT);
        painter.disc(rect.centre(), 3.5, Ink::NIGHT);
    });
}

/// The boss at rest, `width` units wide.
pub fn portrait(painter: &mut Painter, centre: Vec2, width: f32, boss: Boss, faces_left: bool) {
    let size = boss.about().size;
    let pose = creatures::CreaturePose { faces_left, phase: 0, mood: creatures::Mood::Calm };
    painter
        .zoomed(centre, width / size.x, |painter| creatures::draw(painter, boss, Rect::around(Vec2::ZERO, size), pose));
}

fn draw_threat(painter: &mut Painter, threat: &Threat, fight: &Fight, wall: &Wall) {
    let source = fight.rect(Part::WeakPoint).centre();
    match &threat.danger {
        Danger::Sting(stretches) => {
            for stretch in stretches {
                let zone = Rect {
                    min: vec2(stretch.start.max(0.0), THREAT_TOP),
                    max: vec2(stretch.end, field::HEIGHT).min(field::SIZE),
                };
                draw_sting(painter, threat, zone, source);
            }
        }
        Danger::Hail(places) => {
            for &x in places {
                warning_sign(painter, source.with_x(x));
                pieces::dotted(
                    painter,
                    &[vec2(x, source.y + 20.0), vec2(x, field::PADDLE_TOP)],
                    Ink::DANGER.faded(0.5),
                );
            }
        }
        &Danger::Surge(way) => {
            let flowed = if threat.is_made() { threat.age_seconds() * CHEVRON_SPEED % CHEVRON_SPACING } else { 0.0 };
            for (row, y) in [440.0, 530.0].into_iter().enumerate() {
                for column in -1..=(field::WIDTH / CHEVRON_SPACING) as i32 {
                    let at = vec2((column as f32 + row as f32 / 2.0) * CHEVRON_SPACING + way * flowed, y);
                    painter.sprite(
                        ("surge", way < 0.0, threat.is_made()),
                        Rect::around(at, vec2(28.0, 44.0)),
                        |painter, rect| {
                            let points =
                                [(-0.3, 0.1), (0.3, 0.5), (-0.3, 0.9)].map(|(x, y)| rect.at(vec2(0.5 + way * x, y)));
                            painter.line(
                                points,
                                5.0,
                                if threat.is_made() { Ink::FOAM } else { Ink::DANGER }.faded(0.45),
                            );
                        },
                    );
                }
            }
        }
        Danger::Barricade(cells) => {
            for &cell in cells {
                painter.slab(wall.rect(cell).grown(-2.0), 5.0, Ink::DANGER.faded(0.25));
                warning_sign(painter, wall.rect(cell).centre());
            }
        }
    }
}

/// Teeth sink through the zone, and reach the paddle as the sting is made.
fn draw_sting(painter: &mut Painter, threat: &Threat, zone: Rect, source: Vec2) {
    const TOOTH: Vec2 = vec2(28.0, 30.0);
    painter.slab(zone, 0.0, Ink::DANGER.faded(if threat.is_made() { 0.3 } else { 0.16 }));
    pieces::dotted(painter, &[source, zone.at(vec2(0.5, 0.0))], Ink::DANGER.faded(0.6));
    warning_sign(painter, zone.at(vec2(0.5, 0.0)) - Vec2::Y * 18.0);
    let tips = THREAT_TOP + TOOTH.y + (field::PADDLE_TOP - THREAT_TOP - TOOTH.y) * threat.ripeness().powi(3);
    let teeth = (zone.size().x / TOOTH.x).floor();
    for tooth in 0..teeth as usize {
        let centre = vec2(zone.at(Vec2::X * (tooth as f32 + 0.5) / teeth).x, tips - TOOTH.y / 2.0);
        painter.sprite("tooth", Rect::around(centre, TOOTH), |painter, rect| {
            painter.polygon([Vec2::ZERO, Vec2::X, vec2(0.5, 1.0)].map(|corner| rect.at(corner)), Ink::DANGER);
        });
    }
}

fn warning_sign(painter: &mut Painter, at: Vec2) {
    painter.art(Thing::Warning, at, 30.0);
}
