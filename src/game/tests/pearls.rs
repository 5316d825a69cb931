use glam::{Vec2, vec2};

use crate::game::pearls::MOST_FALLING;
use crate::game::*;
use crate::level::{Brick, Level};
use crate::rect::Rect;

/// What is gathered of `count` bricks that break in a row across the field, under a paddle that rests.
fn gathered(count: u16, hand: Option<Contour>, phase: Phase) -> u32 {
    let mut bricks = Breaker::new(&Level::from_csv("1"), Difficulty::Normal, 1);
    bricks.phase = phase;
    let (game, hands, mut pearls) = (Game::Bricks(bricks), [hand, None], Pearls::default());
    let broken = |place| Event::HitBrick {
        rect: Rect::new(field::WIDTH * f32::from(place) / f32::from(count), 100.0, 10.0, 10.0),
        row: 0,
        brick: Placed { damage: 1, ..Placed::sample(Brick::PLAIN) },
        combo: 1,
        points: 10,
    };
    pearls.advance(0.01, &game, &hands, &mut (0..count).map(broken).collect());
    assert_eq!(pearls.falling.len(), MOST_FALLING.min(count.into()));
    (0..600).for_each(|_| pearls.advance(0.01, &game, &hands, &mut Vec::new()));
    assert!(pearls.falling.is_empty());
    pearls.gathered
}

#[test]
fn spread_fingers_scoop_more_pearls_than_a_fist_or_a_bare_paddle() {
    let hand = |palms: f32| Some([vec2(-palms / 2.0, -1.0), vec2(palms / 2.0, -1.0), Vec2::Y].into());
    let [bare, fist, spread] = [None, hand(1.1), hand(2.6)].map(|hand| gathered(48, hand, Phase::Play));
    assert!(bare > 0 && fist == bare && spread > bare + 2, "{bare} {fist} {spread}");
}

#[test]
fn a_cleared_level_gives_every_pearl_even_past_the_limit() {
    assert_eq!(gathered(500, None, Phase::Cleared), 500);
}

#[test]
fn a_boss_sheds_pearls_when_it_is_hit_and_bursts_into_more_that_count_from_the_blow() {
    let mut bricks = Breaker::new(&Level::from_csv("1"), Difficulty::Normal, 1);
    bricks.phase = Phase::Cleared;
    let (game, mut pearls, body) = (Game::Bricks(bricks), Pearls::default(), Rect::new(400.0, 50.0, 160.0, 80.0));
    let hit = Event::HitBoss { at: body.centre(), part: Part::WeakPoint, points: 1 };
    pearls.advance(
        0.01,
        &game,
        &[None, None],
        &mut vec![hit, Event::BossBeaten { boss: crate::level::Boss::Puffer, body }],
    );
    let after = [0, 150, 50, 300].map(|frames| {
        (0..frames).for_each(|_| pearls.advance(0.01, &game, &[None, None], &mut Vec::new()));
        (pearls.falling.len(), pearls.gathered)
    });
    assert_eq!(after, [(3, 43), (0, 43), (40, 43), (0, 43)]);
}
