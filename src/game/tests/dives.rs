use std::collections::BTreeSet;

use strum::VariantArray;

use crate::game::stepper::steps;
use crate::game::*;
use crate::level::{Capsule, Level, daily_wall, endless_wall};
use crate::modes::{Diver, Mode, Run, Setup};

const DIVER: Diver = Diver { skill: Skill::Average, repertoire: Repertoire::Moves };

fn holding(upgrades: &[Upgrade], level: &Level) -> Breaker {
    let mut game = Breaker::new(level, Difficulty::Normal, 1);
    upgrades.iter().for_each(|&upgrade| game.take(upgrade));
    game.next_level(level);
    game
}

/// Plays for up to `seconds`, and calls `watch` after each step.
fn play(game: &mut Breaker, seed: u64, seconds: f32, mut watch: impl FnMut(&Breaker, &[Event])) {
    let mut pilot = Autopilot::with_skill(0, seed, Skill::Novice).using(Repertoire::Moves);
    for _ in 0..steps(seconds) {
        let mut events = Vec::new();
        game.lives = 2;
        game.step(pilot.controls(game), &mut events);
        watch(game, &events);
    }
}

/// How often `happens` holds of an event, in a few games with `upgrades`.
fn how_often(upgrades: &[Upgrade], happens: fn(&Event) -> bool) -> usize {
    let level = Level::from_csv(&"1,1,2,1,1,1,2,1,1,2,1,1,1,2,1,1,1,2,1,1,2,1,1,1\n".repeat(9));
    let mut count = 0;
    for seed in 0..3 {
        play(&mut holding(upgrades, &level), seed, 20.0, |_, events| {
            count += events.iter().filter(|event| happens(event)).count()
        });
    }
    count
}

#[test]
fn what_one_upgrade_makes_sets_off_the_next() {
    use Upgrade::*;
    let blasts = |upgrades| how_often(upgrades, |event| matches!(event, Event::Exploded { .. }));
    assert_eq!([blasts(&[Harpoon]), blasts(&[Torpedo]), blasts(&[Static])], [0; 3]);
    for build in [&[Harpoon, Torpedo][..], &[Static, LiveWire], &[Dynamo, LiveWire], &[DepthCharge], &[PowderKeg; 3]] {
        assert!(blasts(build) > 0, "{build:?}");
    }
    let bolts = |upgrades| how_often(upgrades, |event| matches!(event, Event::Lightning { .. }));
    for (fewer, more) in [
        (&[Static][..], &[Static, Fork][..]),
        (&[Static], &[Static; 3]),
        (&[Skimmer], &[Skimmer, Thunderclap]),
        (&[Twin], &[Twin, LastGasp]),
        (&[Salvage, Magnet], &[Salvage, Magnet, Alchemy]),
    ] {
        assert!(bolts(fewer) < bolts(more), "{more:?}");
    }
    let hits = |upgrades| how_often(upgrades, |event| matches!(event, Event::HitBrick { .. }));
    for (fewer, more) in [
        (&[DepthCharge][..], &[DepthCharge, Shockwave][..]),
        (&[DepthCharge], &[DepthCharge, Shrapnel]),
        (&[], &[Splinter]),
        (&[], &[Shoal]),
        (&[], &[Drill; 3]),
        (&[], &[Kindling]),
    ] {
        assert!(hits(fewer) < hits(more), "{more:?}");
    }
    for maker in [SweetSpot, Skimmer] {
        assert!(how_often(&[maker], |event| matches!(event, Event::Ignited { .. })) > 0, "{maker:?}");
    }
}

/// One ball, at `position` and on `heading`, for `seconds` with nobody steering.
fn after_flight(upgrades: &[Upgrade], position: (f32, f32), heading: (f32, f32), seconds: f32) -> Breaker {
    let mut game = holding(upgrades, &Level::from_csv("name,Test\n.,.,.,.,.,.,.,9 shell"));
    (game.phase, game.balls) = (Phase::Play, vec![Ball::new(position.into(), heading.into())]);
    super::run(&mut game, Controls::HAND_AT_REST, seconds);
    game
}

#[test]
fn upgrades_guide_the_ball_and_guard_the_paddle() {
    use Upgrade::*;
    let (up, down) = ((0.0, -1.0), (0.0, 1.0));
    assert!(after_flight(&[Seeker], (400.0, 500.0), up, 0.5).balls[0].heading.x > 0.3);
    assert!(after_flight(&[Homing], (800.0, 200.0), down, 0.5).balls[0].heading.x < -0.1);
    assert!(
        after_flight(&[Feather], (50.0, 460.0), down, 0.3).balls[0].position.y
            < after_flight(&[], (50.0, 460.0), down, 0.3).balls[0].position.y
    );
    assert_eq!([&[][..], &[Anchor]].map(|build| after_flight(build, (900.0, 120.0), up, 0.2).score), [0, 20]);
    let netted = after_flight(&[Net], (50.0, 600.0), down, 0.4);
    assert!(netted.balls[0].heading.y < 0.0 && netted.gear.nets == 0 && !netted.powers.has(Capsule::Shield));

    let mut next = netted.clone();
    let nets_at = [3, 4].map(|number| {
        next.next_level(&endless_wall(1, number));
        next.gear.nets
    });
    assert_eq!(nets_at, [0, 1], "a net is repaired at a boss");

    let mut rigged = after_flight(&[Outrigger, Sling], (480.0, 600.0), down, 0.0);
    (rigged.combo, rigged.balls[0].position.y) = (40, 200.0);
    let grab = Controls { moves: [Some(Move::Grab); 2], ..Controls::HAND_AT_REST };
    super::run(&mut rigged, grab, 0.8);
    assert!(rigged.paddles[0].width > 1.15 * netted.paddles[0].width);
    super::run(&mut rigged, grab, 0.3);
    super::run(&mut rigged, Controls::HAND_AT_REST, 0.05);
    assert!(rigged.balls[0].heat > 0);
}

#[test]
fn no_build_goes_past_the_limits() {
    for number in [2, 4, 22] {
        // The limits are on what upgrades add, so the wall has no capsules of its own.
        let mut wall = endless_wall(1, number);
        wall.cells.iter_mut().flatten().for_each(|brick| brick.capsule = None);
        let mut game = holding(&Upgrade::VARIANTS.repeat(3), &wall);
        play(&mut game, 1, 20.0, |game, _| {
            let counts = (game.balls.len(), game.shots.len(), game.falling.len());
            assert!(counts.0 <= 12 && counts.1 <= 24 && counts.2 <= 6 && game.is_valid(), "{counts:?}");
        });
        assert!(game.score > 0);
    }
}

#[test]
fn every_dive_ends_even_with_every_upgrade() {
    for seed in 0..6 {
        for skill in [Skill::Novice, Skill::Expert, Skill::Steady] {
            let dive = Diver { skill, ..DIVER }.dive(seed).unwrap();
            assert_eq!(dive.run.game.rules().status().phase, Phase::Over);
        }
        let mut run =
            Run::new(Setup { first_stage: 84, ..Setup::new(Mode::ENDLESS, Difficulty::Normal, seed) }, &[]).unwrap();
        Upgrade::VARIANTS.repeat(3).into_iter().for_each(|upgrade| run.take(upgrade));
        assert!(run.offers().is_empty());
        assert_eq!(
            Diver { skill: Skill::Steady, ..DIVER }.play(run, seed, 200).run.game.rules().status().phase,
            Phase::Over
        );
    }
}

#[test]
fn offers_are_three_that_can_be_used_and_all_come_up() {
    let mut seen = BTreeSet::new();
    for seed in 0..100 {
        let mut build = Build::default();
        assert!(
            !build
                .offers(seed, 0, 1, 0, Terms::default())
                .iter()
                .any(|offer| [Upgrade::Torpedo, Upgrade::Kindling].contains(offer))
        );
        build.add(Upgrade::Harpoon);
        let offers = build.offers(seed, 1, 4, 0, Terms::default());
        assert!(
            build.offers(seed, 1, 4, 1, Terms::default()).iter().all(|other| !offers.contains(other)),
            "a reroll gives three others"
        );
        assert_eq!(BTreeSet::from_iter(&offers).len(), 3);
        seen.extend(offers);
    }
    assert!(seen.len() == Upgrade::VARIANTS.len() && seen.len() >= 24);
}

#[test]
fn an_endless_dive_takes_off() {
    let diver = Diver { repertoire: Repertoire::Steering, ..DIVER };
    let start = |seed| Run::new(Setup::new(Mode::ENDLESS, Difficulty::Normal, seed), &[]).unwrap();
    let mut seconds = Vec::from_iter((0..21).map(|seed| diver.opening_seconds(seed).unwrap()));
    seconds.sort_by(f32::total_cmp);
    assert!(seconds[10] < 90.0, "the first four walls take {seconds:?}");
    let Game::Bricks(mut game) = start(1).game else { panic!("a dive has bricks") };
    let mut most_balls = 0;
    play(&mut game, 1, 15.0, |game, _| most_balls = most_balls.max(game.balls.len()));
    assert!(most_balls > 1);
}

#[test]
fn a_bought_upgrade_starts_endless_and_leaves_the_daily_dive_alone() {
    let game =
        |mode, starter| Run::new(Setup { starter, ..Setup::new(mode, Difficulty::Normal, 1) }, &[]).unwrap().game;
    assert_eq!(game(Mode::ENDLESS, Some(Upgrade::Twin)).breaker().unwrap().balls.len(), 2);
    assert_eq!(game(Mode::DAILY, Some(Upgrade::Twin)), game(Mode::DAILY, None));
}

#[test]
fn every_upgrade_shows_itself_in_play() {
    let boosted = |event: &Event| if let Event::Boosted { upgrade, .. } = *event { Some(upgrade) } else { None };
    let (mut shown, wall) = (BTreeSet::new(), Level::from_csv(&format!("{}wide\n", "3,".repeat(23)).repeat(9)));
    // With every upgrade, a wall falls before a paddle has swept far or missed.
    for (seed, upgrades) in (0..).zip([Upgrade::VARIANTS, &[Upgrade::Dynamo, Upgrade::Net]].repeat(6)) {
        play(&mut holding(upgrades, &wall), seed, 90.0, |game, events| {
            shown.extend(game.balls.iter().filter_map(|ball| game.guide_of(ball)));
            shown.extend(events.iter().filter_map(boosted));
        });
    }
    // The autopilot seldom grabs.
    let (mut game, mut events) = (after_flight(&[Upgrade::Sling], (480.0, 500.0), (0.0, 1.0), 0.0), Vec::new());
    super::run(&mut game, Controls { moves: [Some(Move::Grab); 2], ..Controls::HAND_AT_REST }, 0.8);
    (0..6).for_each(|_| game.step(Controls::HAND_AT_REST, &mut events));
    shown.extend(events.iter().filter_map(boosted));
    let unshown = Vec::from_iter(Upgrade::VARIANTS.iter().filter(|upgrade| !shown.contains(upgrade)));
    assert!(unshown.is_empty(), "{unshown:?}");
}

/// Two players compare a day's scores, perhaps on two releases. Change this number on purpose.
#[test]
fn a_daily_dive_has_five_walls_and_a_pinned_course() {
    let seed = 20_261_227;
    assert!(daily_wall(seed, 4).unwrap().boss.is_some() && daily_wall(seed, 5).is_none());
    let dive = DIVER.play(Run::new(Setup::new(Mode::DAILY, Difficulty::Normal, seed), &[]).unwrap(), 1, 4);
    assert_eq!((dive.run.stage, dive.run.game.rules().table_score()), (4, 20_630));
}
