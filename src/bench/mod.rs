//! Times the step, the picture and the reader, and watches memory. Each line printed is a name, a tab and a figure.

mod visitors;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Context;
use glam::{IVec2, Vec2, ivec2, vec2};
use strum::VariantArray;

use crate::game::{Autopilot, Ball, Breaker, Controls, Difficulty, Game, Paddle, Phase, Rules, Upgrade};
use crate::input::Input;
use crate::level::{Brick, Level, endless_wall};
use crate::modes::{Mode, Setup};
use crate::packs::Pack;
use crate::play::Session;
use crate::render::{self, Comfort, Effects, Outline, Painter, Player, scoreboard, wildlife};
use crate::store::{Folders, Store};

const STEPS_PER_MINUTE: u32 = 120 * 60;

pub fn run() -> anyhow::Result<()> {
    for size in [ivec2(1280, 720), ivec2(1920, 1080)] {
        println!("Drawing a busy frame, {}x{}\t{:.2} ms", size.x, size.y, busy_frame_seconds(size, &[])? * 1e3);
    }
    let full_build = busy_frame_seconds(ivec2(1280, 720), &Upgrade::VARIANTS.repeat(3))?;
    println!("A busy frame with every upgrade three times, 1280x720\t{:.2} ms", full_build * 1e3);
    for (columns, rows) in [(12, 10), (40, 30)] {
        println!(
            "One step, {} bricks and 30 balls\t{:.1} µs",
            columns * rows,
            step_seconds(&solid(columns, rows, 9)) * 1e6
        );
    }
    let set_level =
        format!("Level:\nA\nB\nBricks:\n{}Bonus:\n{}", "..abcdefgh*#..\n".repeat(18), "....+..b..0...\n".repeat(18));
    for (form, head, level) in [
        ("CSV", "", format!("{}--\n", "1,2 red,bomb,.,3,wide,1,2,1,1,2,1\n".repeat(10))),
        ("keyed letters", "key,R,red\nkey,B,2 blue\n", format!("{}--\n", "RRBB..BBRR12\n".repeat(10))),
        ("an LBreakoutHD set", "", set_level),
    ] {
        let [few, many] = reading_seconds(head, &level)?.map(|seconds| seconds * 1e3);
        println!("Reading 100 and 1,000 levels, {form}\t{few:.2} and {many:.1} ms, {:.1} times", many / few);
    }
    let [early, late] = an_hour_of_play();
    println!("Memory after 10 and 60 minutes of simulated play\t{early}, {late}");
    let [early, late] = visitors::a_day_at_a_kiosk()?;
    println!("A kiosk after 50 and 500 simulated visitors\t{early}; {late}");
    Ok(())
}

/// For a file with `level` 100 times, and one with it 1,000 times. They take turns, so that noise falls on both.
fn reading_seconds(head: &str, level: &str) -> anyhow::Result<[f64; 2]> {
    const ROUNDS: usize = 41;
    let files = [tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?];
    for (file, count) in files.iter().zip([100, 1000]) {
        std::fs::write(file, format!("{head}{}", level.repeat(count)))?;
        anyhow::ensure!(Pack::read(file.path()).count() == count, "the levels do not read");
    }
    let mut seconds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (file, seconds) in files.iter().zip(&mut seconds) {
            seconds.push(median_seconds(1, || drop(black_box(Pack::read(file.path())))));
        }
    }
    Ok(seconds.map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[ROUNDS / 2]
    }))
}

fn solid(columns: usize, rows: usize, hits: u8) -> Level {
    let cells = vec![Some(Brick { hits, ..Brick::PLAIN }); columns * rows];
    Level { name: "Solid".into(), ..Level::of_grid(columns, cells) }
}

/// Balls that are lost are replaced, so that there are always `count`.
fn keep_in_play(game: &mut Breaker, count: usize) {
    game.phase = Phase::Play;
    game.balls.retain(|ball| ball.position.y < 620.0);
    for number in game.balls.len()..count {
        let fraction = (number as f32 + game.score as f32 * 0.37) % count as f32 / count as f32;
        game.balls.push(Ball::new(vec2(30.0 + 900.0 * fraction, 560.0), Paddle::exit(1.6 * fraction - 0.8)));
    }
}

fn step_seconds(level: &Level) -> f64 {
    const STEPS: u32 = 240;
    let play = || {
        let mut game = Breaker::new(level, Difficulty::Normal, 1);
        let mut events = Vec::new();
        for _ in 0..STEPS {
            keep_in_play(&mut game, 30);
            game.step(Controls::default(), &mut events);
        }
        black_box(events);
    };
    median_seconds(51, play) / f64::from(STEPS)
}

/// Twelve balls in a wall of 200 bricks, with their shards, pearls and trails, a hand, the sea's life and the scoreboard.
/// With `upgrades`, the wall is built again each time that it is cleared.
fn busy_frame_seconds(size: IVec2, upgrades: &[Upgrade]) -> anyhow::Result<f64> {
    let mut session =
        Session::practice(Setup::new(Mode::CLASSIC, Difficulty::Normal, 1), solid(20, 10, 2)).context("no run")?;
    upgrades.iter().for_each(|&upgrade| session.run.take(upgrade));
    let mut painter = Painter::new(size);
    let mut effects = Effects::default();
    let mut seconds = 0.0;
    let finger = |step: u8| Vec2::from_angle(f32::from(step) * 0.157) * if step % 4 < 2 { 1.5 } else { 0.8 };
    let home = tempfile::tempdir()?;
    let store = Store::open(Folders::within(home.path().into()));
    let input = Input { elapsed: Duration::from_secs(1) / 60, ..Input::default() };
    Ok(median_seconds(400, || {
        if let Game::Bricks(game) = &mut session.run.game {
            if game.wall.remaining() == 0 && !upgrades.is_empty() {
                game.next_level(&solid(20, 10, 9));
            }
            keep_in_play(game, 12);
        }
        for event in session.advance(1.0, Controls::default(), &input).unwrap_or_default() {
            effects.show(&event, Comfort { shake: true, flashes: true });
        }
        effects.advance(input.seconds(), &render::balls(&session.run.game, 0.5));
        seconds += input.elapsed.as_secs_f64();
        painter.start_frame();
        wildlife::draw(&mut painter, session.world(), seconds, false);
        let hands = [Some(Outline { points: (0..40).map(finger).collect(), palm: 0.1 }), None];
        let player = Player { hands, pearls: &session.pearls.falling, ..Player::default() };
        render::game(&mut painter, &session.run.game, &player, &effects, 0.5);
        scoreboard::draw(&mut painter, &session, &store);
        black_box(painter.take_changes());
    }))
}

/// The autopilot plays endless walls, and four frames of each second are drawn.
fn an_hour_of_play() -> [String; 2] {
    let mut game = Breaker::new(&endless_wall(1, 0), Difficulty::Normal, 1);
    let mut pilot = Autopilot::new(0, 1);
    let mut painter = Painter::new(ivec2(1280, 720));
    let mut effects = Effects::default();
    let mut wall = 0;
    [10, 50].map(|minutes| {
        for step in 0..minutes * STEPS_PER_MINUTE {
            let mut events = Vec::new();
            game.lives = 3;
            game.step(pilot.controls(&game), &mut events);
            events.iter().for_each(|event| effects.show(event, Comfort { shake: true, flashes: true }));
            if step.is_multiple_of(30) {
                effects.advance(0.25, &[]);
                painter.start_frame();
                render::game(&mut painter, &Game::Bricks(game.clone()), &Player::default(), &effects, 0.0);
                black_box(painter.take_changes());
            }
            if game.phase == Phase::Cleared {
                wall += 1;
                game.next_level(&endless_wall(1, wall));
            }
        }
        memory()
    })
}

fn memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmRSS:")).map_or("unknown", str::trim).into()
}

fn median_seconds(rounds: usize, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let started = Instant::now();
        work();
        started.elapsed()
    };
    let mut times: Vec<_> = (0..rounds).map(time).collect();
    times.sort();
    times[rounds / 2].as_secs_f64()
}
