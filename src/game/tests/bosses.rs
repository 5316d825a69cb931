use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{GIVE_UP, HAND, in_play, run};
use crate::game::breaker::Blow;
use crate::game::stepper::steps;
use crate::game::*;
use crate::level::{Boss, Capsule, campaign};

fn level_of(boss: Boss) -> String {
    format!("boss,{boss}\n{}9,.,.,.,.,.,.,9", ".\n".repeat(6))
}

fn fight(game: &Breaker) -> &Fight {
    game.fight.as_ref().unwrap()
}

/// Lets the boss move for `seconds`, while the ball waits and the paddle is at `x`.
fn watch(game: &mut Breaker, x: f32, seconds: f32) {
    for _ in 0..steps(seconds) {
        game.balls = vec![Ball::new(vec2(20.0, 500.0), Vec2::NEG_Y)];
        game.storm = Default::default();
        game.step(
            Controls { aims: [Aim { x: Steer::To(x / field::WIDTH), y: Steer::Stay }; 2], ..HAND },
            &mut Vec::new(),
        );
    }
}

fn facing(boss: Boss, seconds: f32) -> Breaker {
    let mut game = in_play(&level_of(boss), Vec2::ZERO, Vec2::NEG_Y);
    watch(&mut game, 480.0, seconds);
    game
}

/// Throws the ball at the first piece with `shape`, along `heading`. Returns how many plain hits that counts for.
fn strike(game: &mut Breaker, shape: PieceShape, heading: Vec2, heat: u8) -> u32 {
    let piece = *fight(game).pieces.iter().find(|piece| piece.shape == shape).unwrap();
    let harm_before = fight(game).harm;
    game.balls = vec![Ball { heat, ..Ball::new(piece.centre - heading * (piece.radius + 9.5), heading) }];
    run(game, HAND, 0.02);
    (fight(game).harm - harm_before) / fight(game).boss.about().harm_per_hit
}

fn count(game: &Breaker, shape: PieceShape) -> usize {
    fight(game).pieces.iter().filter(|piece| piece.shape == shape).count()
}

#[test]
fn the_puffer_swells_over_half_the_field_and_is_weak_as_it_breathes_out() {
    let mut game = facing(Boss::Puffer, 4.2);
    assert!(fight(&game).trunk().max.y > field::HEIGHT / 2.0);
    assert_eq!((strike(&mut game, PieceShape::Spine, Vec2::NEG_X, 0), count(&game, PieceShape::Spine)), (1, 13));
    watch(&mut game, 480.0, 0.6);
    assert_eq!(strike(&mut game, PieceShape::Puffer, Vec2::NEG_X, 0), 1);
    watch(&mut game, 480.0, 1.0);
    assert_eq!(strike(&mut game, PieceShape::PufferBlowing, Vec2::NEG_X, 0), 4);
}

#[test]
fn the_crab_catches_a_ball_for_a_moment_and_flips_once_its_claws_are_gone() {
    let mut game = facing(Boss::Crab, 3.0);
    assert_eq!([0, 4].map(|heat| strike(&mut game.clone(), PieceShape::Crab, Vec2::NEG_Y, heat)), [0, 2]);
    strike(&mut game, PieceShape::Claw, Vec2::NEG_Y, 0);
    let caught_at = game.balls[0].position;
    run(&mut game, HAND, 0.5);
    assert_eq!((game.balls[0].position, count(&game, PieceShape::ClawShut)), (caught_at, 1));
    run(&mut game, HAND, 0.4);
    assert!(game.balls[0].position.y > caught_at.y + 40.0);
    for shape in [PieceShape::Claw, PieceShape::Claw, PieceShape::Claw, PieceShape::Crab] {
        watch(&mut game, 480.0, 0.8);
        assert_eq!(strike(&mut game, shape, Vec2::NEG_Y, 0), 1);
    }
    watch(&mut game, 480.0, 0.8);
    assert_eq!(strike(&mut game, PieceShape::CrabBelly, Vec2::NEG_Y, 0), 4);
    watch(&mut game, 480.0, 11.0);
    assert_eq!(count(&game, PieceShape::Claw), 2);
}

#[test]
fn the_eel_gets_shorter_and_faster() {
    let length_and_speed = |harm| {
        let mut game = facing(Boss::Eel, 0.1);
        game.fight.as_mut().unwrap().harm = harm;
        let from = fight(&game).trunk().centre();
        watch(&mut game, 480.0, 0.1);
        (fight(&game).pieces.len(), fight(&game).trunk().centre().distance(from))
    };
    let [(long, slow), (short, fast)] = [0, 6000].map(length_and_speed);
    assert!(long > 2 * short && fast > 1.8 * slow);
}

#[test]
fn the_octopus_has_eight_shields_and_ink_and_the_angler_has_the_dark() {
    let mut game = facing(Boss::Octopus, 1.0);
    assert_eq!((count(&game, PieceShape::Shield), fight(&game).gloom), (8, 0.0));
    watch(&mut game, 480.0, 10.0);
    assert_eq!([fight(&game).gloom, fight(&facing(Boss::Angler, 3.0)).gloom], [1.0; 2]);
}

#[test]
fn every_boss_reacts_to_the_hand() {
    for &boss in Boss::VARIANTS {
        let [left, right] = [150.0, 810.0].map(|x| {
            let mut game = facing(boss, 0.0);
            let mean_x = |_| {
                watch(&mut game, x, 1.0);
                fight(&game).pieces.iter().map(|piece| piece.centre.x).sum::<f32>() / fight(&game).pieces.len() as f32
            };
            (0..60).map(mean_x).sum::<f32>() / 60.0
        });
        assert!(right > left + 80.0, "{boss:?}: {left} and {right}");
    }
}

#[test]
fn every_fight_has_its_phases_and_warnings_lasts_a_minute_or_two_and_never_moves_or_traps_a_ball() {
    for level in campaign().iter().filter(|level| level.boss.is_some()) {
        let outcomes = Vec::from_iter((0..11).map(|seed| simulate(level, seed, Skill::Average, Repertoire::Steering)));
        let mut seconds = Vec::from_iter(outcomes.iter().map(|outcome| outcome.seconds));
        seconds.sort_by(f32::total_cmp);
        assert!((60.0..=120.0).contains(&seconds[5]), "{}: {seconds:?}", level.name);
        assert!(outcomes.iter().all(|outcome| outcome.longest_dry_spell <= 10.0), "{}", level.name);

        let mut game = Breaker::new(level, Difficulty::Normal, 1);
        let mut pilot = Autopilot::new(0, 1);
        let (mut warned_at, mut attacks, mut phases, mut since_return) = (None, 0, 1, 0);
        for step in 0..GIVE_UP {
            let mut events = Vec::new();
            game.lives = 2;
            let furthest = 1.01 * game.ball_speed() * STEP_SECONDS;
            game.step(pilot.controls(&game), &mut events);
            since_return += 1;
            assert!(since_return < steps(30.0), "{}", level.name);
            let mut flying = game.balls.iter().filter(|ball| ball.held.is_none() && ball.position.y < 580.0);
            assert!(!events.is_empty() || flying.all(|ball| ball.position.distance(ball.previous) <= 1.6 * furthest));
            for event in events {
                match event {
                    Event::HitPaddle { .. } => since_return = 0,
                    Event::BossWarned { .. } => warned_at = Some(step),
                    Event::BossAttacked { .. } => {
                        assert_eq!(step - warned_at.take().unwrap(), steps(1.0));
                        attacks += 1;
                    }
                    Event::BossEnraged { .. } => phases += 1,
                    _ => {}
                }
            }
            if game.phase == Phase::Cleared {
                break;
            }
        }
        assert!(game.phase == Phase::Cleared && phases == 3 && attacks >= 3, "{}: {attacks}", level.name);
    }
}

#[test]
fn a_ball_that_a_boss_has_swollen_over_flies_out() {
    let mut game = facing(Boss::Puffer, 4.2);
    game.balls = vec![Ball::new(fight(&game).trunk().centre(), Vec2::Y)];
    run(&mut game, HAND, 0.3);
    assert!(game.balls[0].heading == Vec2::Y && game.balls[0].position.y > fight(&game).trunk().centre().y + 120.0);
}

#[test]
fn a_fight_that_was_saved_in_whole_points_goes_on_with_the_same_share_of_health() {
    for (place, full) in (1..).zip([48, 51, 66, 48, 78]) {
        let mut game = in_play("1", Vec2::ZERO, Vec2::NEG_Y);
        let mut standing = game.standing();
        standing.set("boss", place);
        standing.set("boss_harm", full / 3);
        game.restore(&standing);
        assert!((fight(&game).health() - 2.0 / 3.0).abs() < 1e-6);
    }
}

#[test]
fn a_sting_narrows_a_paddle_that_stays_and_spares_one_that_sweeps_clear() {
    for (steer, is_stung) in [(Steer::Stay, true), (Steer::To(0.8), false)] {
        let mut game = in_play(&level_of(Boss::Puffer), vec2(480.0, 610.0), Vec2::Y);
        for _ in 0..steps(8.0) {
            game.fight.as_mut().unwrap().step_threat();
        }
        run(&mut game, HAND, 0.1);
        run(&mut game, Controls { aims: [Aim { x: steer, y: Steer::Stay }; 2], ..HAND }, 1.1);
        assert_eq!((game.powers.has(Capsule::Narrow), game.lives), (is_stung, 4));
    }
}

#[test]
fn a_new_phase_brings_broken_limbs_back() {
    let mut game = facing(Boss::Puffer, 1.0);
    strike(&mut game, PieceShape::Spine, Vec2::NEG_X, 0);
    game.fight.as_mut().unwrap().hit(Blow::ShotOrBolt, Boss::Puffer.about().health / 2);
    watch(&mut game, 480.0, 0.1);
    assert_eq!((fight(&game).phase(), count(&game, PieceShape::Spine)), (1, 14));
}

#[test]
fn the_bricks_of_a_boss_level_do_not_end_it() {
    let mut game = in_play(&level_of(Boss::Eel), vec2(480.0, 500.0), Vec2::NEG_Y);
    game.wall.restore_damage(&[9; 56]);
    run(&mut game, HAND, 0.1);
    assert_eq!((game.wall.remaining(), game.phase), (0, Phase::Play));
}

#[test]
fn a_saved_body_that_could_not_move_is_not_valid() {
    for (boss, field, value) in [(Boss::Eel, "heading", serde_json::json!([0, 0])), (Boss::Crab, "way", 3e38.into())] {
        let mut saved = serde_json::to_value(facing(boss, 1.0)).unwrap();
        assert!(serde_json::from_value::<Breaker>(saved.clone()).unwrap().is_valid());
        saved["fight"]["body"][format!("{boss:?}")][field] = value;
        assert!(!serde_json::from_value::<Breaker>(saved).unwrap().is_valid(), "{boss}");
    }
}
