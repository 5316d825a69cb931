//! What stands in a wall besides plain bricks, bombs and steel.

use glam::{IVec2, Vec2, ivec2, vec2};
use proptest::prelude::*;
use strum::VariantArray;

use super::{HAND, any_grid_of, in_play, run};
use crate::game::physics::Held;
use crate::game::stepper::steps;
use crate::game::*;
use crate::level::{Brick, Kind, Level};
use crate::testing::seeded_cases;

/// The ball is about to meet `cell`, flying along `heading`.
fn aimed_at(level: &str, cell: IVec2, heading: Vec2) -> Breaker {
    let mut game = in_play(&format!("name,Test\n{level}"), Vec2::ZERO, heading);
    game.balls[0].position = game.wall.rect(cell).centre() - heading * 30.0;
    game
}

/// Plays on with the ball kept on the paddle, for less time than lightning takes.
fn wait(game: &mut Breaker, seconds: f32) -> Vec<Event> {
    game.balls[0].held = Some(Held { offset: 0.0, steps_left: u32::MAX, is_grabbed: false });
    game.storm = Default::default();
    run(game, HAND, seconds)
}

fn count(game: &Breaker, kind: Kind) -> usize {
    game.wall.bricks().filter(|(_, placed)| placed.brick.kind == kind).count()
}

#[test]
fn a_raft_moves_as_one_and_turns_at_what_is_fixed() {
    let mut game = aimed_at(".,drift,.,steel\n.,drift,.,.\n.,.,.,.\n.,drift,.,.", ivec2(1, 3), Vec2::NEG_Y);
    let lefts = |game: &Breaker| [0, 1, 3].map(|row| game.wall.rect(ivec2(1, row)).min.x - 360.0).map(f32::round);
    wait(&mut game, 1.0);
    assert_eq!(lefts(&game), [60.0, 60.0, -60.0]);
    wait(&mut game, 2.0);
    assert!((lefts(&game)[0] - 60.0).abs() <= 1.0 && lefts(&game)[2] == -180.0, "{:?}", lefts(&game));
}

#[test]
fn a_drifting_brick_is_hit_and_blasted_where_it_is() {
    let mut game = aimed_at("drift,.,.,.,.,9\n.,.,.,bomb,.,.", ivec2(0, 0), Vec2::NEG_Y);
    wait(&mut game, 5.0);
    for (x, stands) in [(180.0, true), (445.0, false), (540.0, false)] {
        let mut game = game.clone();
        game.balls = vec![Ball::new(vec2(x, 140.0), Vec2::NEG_Y)];
        run(&mut game, HAND, 0.25);
        assert_eq!(game.wall.get(ivec2(0, 0)).is_some(), stands, "a ball at {x}");
    }
}

#[test]
fn a_shell_yields_from_above_or_to_a_smash() {
    let stands_after = |heading, heat| {
        let mut game = aimed_at("9,shell,9", ivec2(1, 0), heading);
        game.balls[0].heat = heat;
        run(&mut game, HAND, 0.1);
        count(&game, Kind::Shell) == 1
    };
    assert_eq!(
        [stands_after(Vec2::NEG_Y, 0), stands_after(Vec2::Y, 0), stands_after(Vec2::NEG_Y, 4)],
        [true, false, false]
    );
}

#[test]
fn a_brick_heals_only_as_many_hits_as_it_began_with() {
    let mut game = aimed_at("heal,9", ivec2(0, 0), Vec2::NEG_Y);
    let left_after_rest = [(); 3].map(|()| {
        game.wall.damage(ivec2(0, 0), 1);
        wait(&mut game, 5.5);
        game.wall.get(ivec2(0, 0)).unwrap().hits_left()
    });
    assert_eq!(left_after_rest, [Some(2), Some(2), Some(1)]);
}

#[test]
fn a_current_bends_the_ball_and_the_line_of_a_throw_shows_it() {
    for (word, way) in [("left", -1.0), ("right", 1.0)] {
        let mut game = aimed_at(&format!("9,9,9\n.,.,.\n{word},{word},{word}"), ivec2(1, 2), Vec2::NEG_Y);
        let foreseen = *game.lines_of(&game.balls[0])[0].last().unwrap();
        while game.score == 0 {
            game.step(HAND, &mut Vec::new());
        }
        assert!(way * game.balls[0].heading.x > 0.3 && foreseen.distance(game.balls[0].position) < 6.0);
    }
}

#[test]
fn a_current_that_points_into_a_dead_end_lets_the_ball_go() {
    let level =
        "9,9,9,9,9,9\nsteel,steel,steel,steel,steel,.\nsteel,left,left,left,left,.\nsteel,steel,steel,steel,steel,.";
    let mut game = aimed_at(level, ivec2(1, 2), Vec2::NEG_X);
    game.balls[0].heading = vec2(-0.8, 0.6);
    let has_left = (0..steps(9.0)).any(|_| {
        game.step(HAND, &mut Vec::new());
        game.wall.cell_at(game.balls[0].position).x >= 5
    });
    assert!(has_left);
}

#[test]
fn a_switch_opens_the_nearest_gate_and_the_last_opens_all() {
    let mut game = aimed_at(
        "1,1,steel,1,steel,1\ngate,gate,steel,gate,steel,gate\nswitch,.,.,.,.,switch",
        ivec2(0, 2),
        Vec2::NEG_Y,
    );
    assert_eq!(game.wall.remaining(), 6);
    run(&mut game, HAND, 0.1);
    assert!(count(&game, Kind::Gate) == 2 && game.wall.is(ivec2(5, 1), Kind::Gate));
    game.balls = vec![Ball::new(game.wall.rect(ivec2(5, 3)).centre(), Vec2::NEG_Y)];
    run(&mut game, HAND, 0.1);
    assert_eq!(count(&game, Kind::Gate), 0);
}

#[test]
fn a_switch_goes_on_opening_gates_until_the_next_switch_is_in_reach() {
    let level = "1,steel,switch,steel,1\ngate,steel,gate,steel,gate\nswitch,.,.,.,.";
    let mut game = aimed_at(level, ivec2(0, 2), Vec2::NEG_Y);
    run(&mut game, HAND, 0.1);
    assert!(count(&game, Kind::Gate) == 1 && game.wall.is(ivec2(4, 1), Kind::Gate));
}

#[test]
fn a_portal_leads_to_its_partner_unless_that_is_shut_in() {
    for (floor, jumps) in [("1", 1), ("steel", 0), ("gate", 0)] {
        let mut game = aimed_at(&format!("portal,steel,switch\n{floor},steel,.\n.,.,portal"), ivec2(2, 2), Vec2::NEG_Y);
        let events = run(&mut game, HAND, 0.06);
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Jumped { .. })).count(), jumps, "{floor}");
        assert_eq!(game.balls[0].position.x < 480.0, jumps == 1);
    }
}

#[test]
fn a_ball_leaves_a_portal_upward_and_portals_that_face_each_other_let_it_go() {
    let mut game = aimed_at("portal,9\n.,.\n.,.\nportal,9", ivec2(0, 0), Vec2::Y);
    let mut events = run(&mut game, HAND, 0.06);
    assert!(game.balls[0].position.y > 150.0 && game.balls[0].heading.y < 0.0);
    events.extend(run(&mut game, HAND, 0.7));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Jumped { .. })).count(), 3);
    assert!(game.balls[0].position.y < 56.0);
}

/// Every kind, jumbled as no author would.
fn any_jumble() -> impl Strategy<Value = Level> {
    let brick = prop::sample::select(Kind::VARIANTS).prop_map(Brick::of);
    any_grid_of(prop::option::weighted(0.5, brick))
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn no_mix_of_kinds_swallows_the_ball_or_makes_a_level_impossible(level in any_jumble(), seed: u64) {
        let mut game = Breaker::new(&level, Difficulty::Normal, seed);
        let mut pilot = Autopilot::new(0, seed);
        let (radius, mut dry) = (game.wall.ball_radius() - 0.02, 0);
        for step in 0.. {
            if game.phase == Phase::Cleared {
                break;
            }
            let mut events = Vec::new();
            game.lives = 2;
            game.step(pilot.controls(&game), &mut events);
            dry = if events.iter().any(|event| matches!(event, Event::HitBrick { .. })) { 0 } else { dry + 1 };
            prop_assert!(step < steps(600.0) && dry < steps(20.0));
            for ball in game.balls.iter().filter(|_| step % 16 == 0) {
                let mut solid = game.wall.bricks().filter(|(_, placed)| placed.brick.is_solid());
                prop_assert!(solid.all(|(cell, _)| game.wall.rect(cell).distance(ball.position) >= radius));
            }
        }
    }
}

#[test]
fn the_largest_wall_ends_within_minutes_and_without_a_dry_spell() {
    let level = Level::of_grid(40, vec![Some(crate::level::Brick { hits: 9, ..crate::level::Brick::PLAIN }); 1200]);
    let outcome = crate::game::simulate(&level, 0, crate::game::Skill::Steady, crate::game::Repertoire::Steering);
    assert!(outcome.cleared && outcome.seconds < 300.0 && outcome.longest_dry_spell < 20.0, "{}", outcome.seconds);
}
