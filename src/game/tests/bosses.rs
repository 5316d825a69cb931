use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{GIVE_UP, HAND, in_play, run};
use crate::game::breaker::Blow;
use crate::game::stepper::steps;
use crate::game::*;
use crate::level::{Boss, Capsule, Level};

fn level_of(boss: Boss) -> String {
    format!("boss,{boss}\n{}9,.,.,.,.,.,.,9", ".\n".repeat(6))
}

fn health_lost_to(boss: Boss, part: Part, heat: u8) -> u32 {
    let mut game = in_play(&level_of(boss), Vec2::ZERO, Vec2::NEG_Y);
    let aim = game.fight.as_ref().unwrap().rect(part).at(vec2(if part == Part::Body { 0.15 } else { 0.5 }, 1.0));
    (game.balls[0].position, game.balls[0].heat) = (aim + Vec2::Y * 15.0, heat);
    run(&mut game, HAND, 0.05);
    game.fight.unwrap().harm
}

#[test]
fn the_weak_point_rewards_aim_and_armour_yields_to_a_smash() {
    assert_eq!([Part::Body, Part::WeakPoint].map(|part| health_lost_to(Boss::Puffer, part, 0)), [1, 4]);
    assert_eq!([0, 4].map(|heat| health_lost_to(Boss::Crab, Part::Body, heat)), [0, 2]);
}

#[test]
fn every_boss_moves_goes_through_its_phases_and_shows_each_attack_first() {
    for &boss in Boss::VARIANTS {
        let mut game = Breaker::new(&Level::from_csv(&level_of(boss)), Difficulty::Normal, 1);
        let mut pilot = Autopilot::new(0, 1);
        let (mut warned_at, mut attacks, mut phases, mut furthest) = (None, 0, 1, 0.0_f32);
        for step in 0..GIVE_UP {
            let mut events = Vec::new();
            game.lives = 2;
            game.step(pilot.controls(&game), &mut events);
            let fight = game.fight.as_ref().unwrap();
            furthest = furthest.max((fight.rect(Part::Body).centre().x - field::WIDTH / 2.0).abs());
            for part in [Part::Body, Part::WeakPoint] {
                assert!(game.balls.iter().all(|ball| fight.rect(part).distance(ball.position) > 8.9), "{boss:?}");
            }
            for event in events {
                match event {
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
        assert!(game.phase == Phase::Cleared && phases == 3 && attacks >= 3 && furthest > 150.0, "{boss:?}: {attacks}");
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
fn a_new_phase_raises_cover_once() {
    let mut game = in_play(&level_of(Boss::Puffer), vec2(480.0, 560.0), Vec2::NEG_Y);
    game.fight.as_mut().unwrap().hit(Blow::ShotOrBolt, Boss::Puffer.about().health / 3);
    let raised = run(&mut game, HAND, 0.2).iter().filter(|event| matches!(event, Event::Healed { .. })).count();
    assert_eq!((raised, game.wall.remaining()), (4, 6));
}

#[test]
fn the_bricks_of_a_boss_level_do_not_end_it() {
    let mut game = in_play(&level_of(Boss::Eel), vec2(480.0, 500.0), Vec2::NEG_Y);
    game.wall.restore_damage(&[9; 56]);
    run(&mut game, HAND, 0.1);
    assert_eq!((game.wall.remaining(), game.phase), (0, Phase::Play));
}
