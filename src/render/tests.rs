//! These tests look at pixels, or compare two pictures that should differ in one thing. None needs a stored image.

use glam::{IVec2, Vec2, ivec2, vec2};
use strum::VariantArray;

use super::backdrop::Backdrop;
use super::canvas::surface::Surface;
use super::layout::FIELD;
use super::pieces::SIDE_INKS;
use super::{Comfort, Effects, Ink, Painter, Player, Style, bricks, capsules};
use crate::game::{Autopilot, Breaker, Controls, Difficulty, Duo, Event, Game, Pearls, Placed, Pong, Rules};
use crate::level::{Brick, Capsule, Colour, Kind, Level, World};
use crate::locale::Message;
use crate::modes::Vignette;
use crate::rect::Rect;

/// Not a half, so that a blend that runs backwards shows.
const BLEND: f32 = 0.25;

/// In a window of this size, a pixel is a field unit.
fn painter() -> Painter {
    Painter::new(ivec2(1280, 720))
}

fn draw(painter: &mut Painter, game: &Game, effects: &Effects) {
    painter.start_frame();
    super::game(painter, game, &Player::default(), effects, BLEND);
}

/// The `0xRRGGBB` of the pixel that holds `point`.
fn rgb_at(painter: &mut Painter, point: Vec2) -> u32 {
    let pixel = painter.to_pixels(point).floor().as_ivec2();
    painter.picture()[pixel] & 0xff_ffff
}

/// The centre of each pixel in `area`.
fn points_in(area: Rect) -> impl Iterator<Item = Vec2> {
    let (min, max) = (area.min.as_ivec2(), area.max.as_ivec2());
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| ivec2(x, y).as_vec2() + 0.5))
}

fn crop(painter: &mut Painter, area: Rect) -> Vec<u32> {
    points_in(area).map(|point| rgb_at(painter, point)).collect()
}

/// The smallest rectangle around the pixels in `area` that have exactly the colour of `ink`.
fn bounds_of(painter: &mut Painter, ink: Ink, area: Rect) -> Rect {
    let mut bounds = Rect { min: Vec2::MAX, max: Vec2::MIN };
    for point in points_in(area).filter(|&point| rgb_at(painter, point) == ink.rgb) {
        bounds = Rect { min: bounds.min.min(point - 0.5), max: bounds.max.max(point + 0.5) };
    }
    assert!(bounds.min.x < bounds.max.x, "nothing in {area:?} has the colour {:06x}", ink.rgb);
    bounds
}

#[track_caller]
fn assert_near(drawn: Rect, expected: Rect, tolerance: f32) {
    let is_near = drawn.min.abs_diff_eq(expected.min, tolerance) && drawn.max.abs_diff_eq(expected.max, tolerance);
    assert!(is_near, "drawn in {drawn:?}, expected in {expected:?}");
}

#[track_caller]
fn assert_all_differ<T: std::fmt::Debug>(pictures: &[(T, Vec<u32>)]) {
    for (index, (name, picture)) in pictures.iter().enumerate() {
        for (other_name, other) in &pictures[..index] {
            assert!(picture != other, "{name:?} looks like {other_name:?}");
        }
    }
}

fn level_of(brick: Brick) -> Level {
    Level::of_grid(1, vec![Some(brick)])
}

fn classic() -> Breaker {
    Breaker::new(&level_of(Brick::PLAIN), Difficulty::Normal, 1)
}

fn duo() -> Breaker {
    Duo::new(&level_of(Brick::PLAIN), Difficulty::Normal, 1).0
}

/// Puts a ball in mid-flight, so that at `BLEND` it belongs at `at`.
fn place_ball(game: &mut Breaker, side: usize, at: Vec2) {
    let travel = vec2(24.0, -16.0);
    game.balls[side].previous = at - travel * BLEND;
    game.balls[side].position = at + travel * (1.0 - BLEND);
}

/// Checks the ball's place and size, and then that a flash over that place does not tint it.
#[track_caller]
fn assert_ball_shows(game: &Game, at: Vec2, radius: f32, ink: Ink) {
    let (mut painter, mut effects) = (painter(), Effects::default());
    let area = Rect::around(at, Vec2::splat(120.0));
    draw(&mut painter, game, &effects);
    let ball = bounds_of(&mut painter, ink, area);
    assert!(ball.centre().distance(at) < 1.0, "drawn at {}, expected at {at}", ball.centre());
    assert_near(ball, Rect::around(at, Vec2::splat(2.0 * radius)), 2.0);

    let beside = at + 50.0;
    let unlit = rgb_at(&mut painter, beside);
    let hit = Event::HitBrick { rect: area, row: 0, brick: Placed::sample(Brick::PLAIN), combo: 1, points: 10 };
    effects.show(&hit, Comfort { shake: false, flashes: true });
    draw(&mut painter, game, &effects);
    assert_ne!(rgb_at(&mut painter, beside), unlit, "the flash is not drawn");
    assert_eq!(rgb_at(&mut painter, at), ink.rgb, "the flash is drawn over the ball");
}

#[test]
fn the_classic_ball_is_in_its_place_and_over_effects() {
    let (mut game, at) = (classic(), vec2(300.0, 350.0));
    place_ball(&mut game, 0, at);
    let radius = game.wall.ball_radius();
    assert_ball_shows(&Game::Bricks(game), at, radius, Ink::WHITE);
}

#[test]
fn each_duo_ball_is_in_its_place_and_over_effects() {
    let (mut game, places) = (duo(), [vec2(300.0, 350.0), vec2(700.0, 250.0)]);
    place_ball(&mut game, 0, places[0]);
    place_ball(&mut game, 1, places[1]);
    let radius = game.wall.ball_radius();
    let game = Game::Duo(Duo(game));
    assert_ball_shows(&game, places[0], radius, SIDE_INKS[0]);
    assert_ball_shows(&game, places[1], radius, SIDE_INKS[1]);
}

#[test]
fn the_pong_ball_is_in_its_place_and_over_effects() {
    let mut pong = Pong::new(Difficulty::Hard, 1);
    for _ in 0..40 {
        pong.step(Controls { launch: true, ..Controls::default() }, &mut Vec::new());
    }
    let at = pong.ball(BLEND);
    assert!(at.distance(pong.ball(1.0)) > 2.0, "the ball must move enough for the blend to matter");
    assert_ball_shows(&Game::Pong(pong), at, Pong::BALL_RADIUS, Ink::WHITE);
}

#[test]
fn the_classic_paddle_is_in_its_place() {
    let (mut painter, mut game) = (painter(), classic());
    (game.paddles[0].previous_x, game.paddles[0].x) = (200.0, 280.0);
    let expected = game.paddles[0].rect(BLEND);
    draw(&mut painter, &Game::Bricks(game), &Effects::default());
    assert_near(bounds_of(&mut painter, Ink::FOAM, FIELD), expected, 1.5);
}

#[test]
fn each_duo_paddle_is_in_its_place() {
    let (mut painter, mut game) = (painter(), duo());
    game.balls.clear();
    // The second paddle is drawn a little lower than the first.
    let expected = [game.paddles[0].rect(BLEND), game.paddles[1].rect(BLEND).moved(vec2(0.0, 6.0))];
    draw(&mut painter, &Game::Duo(Duo(game)), &Effects::default());
    for side in 0..2 {
        assert_near(bounds_of(&mut painter, SIDE_INKS[side], FIELD), expected[side], 1.5);
    }
}

#[test]
fn each_pong_paddle_is_in_its_place() {
    let (mut painter, pong) = (painter(), Pong::new(Difficulty::Normal, 1));
    draw(&mut painter, &Game::Pong(pong.clone()), &Effects::default());
    for (side, ink) in SIDE_INKS.into_iter().enumerate() {
        assert_near(bounds_of(&mut painter, ink, FIELD), pong.paddle(side, BLEND), 1.5);
    }
}

#[test]
fn a_brick_is_in_its_cell_until_it_breaks() {
    let (mut painter, mut game) = (painter(), classic());
    let cell = game.wall.rect(ivec2(0, 0));
    let backdrop = crop(&mut painter, cell);
    draw(&mut painter, &Game::Bricks(game.clone()), &Effects::default());
    assert_near(bounds_of(&mut painter, bricks::ink(Brick::PLAIN, 0), FIELD), cell, 6.0);

    game.wall.damage(ivec2(0, 0), 1);
    draw(&mut painter, &Game::Bricks(game), &Effects::default());
    assert!(crop(&mut painter, cell) == backdrop);
}

/// Draws a game whose one brick has taken `damage`, and returns that brick's cell.
fn draw_brick(painter: &mut Painter, brick: Brick, damage: u8) -> Rect {
    let mut game = Breaker::new(&level_of(brick), Difficulty::Normal, 1);
    game.wall.damage(ivec2(0, 0), damage);
    let cell = game.wall.rect(ivec2(0, 0));
    draw(painter, &Game::Bricks(game), &Effects::default());
    cell
}

/// A brick with no colour of its own is coloured by its hits, which would make any two of these differ.
fn green_brick(hits: u8) -> Brick {
    Brick { hits, colour: Some(Colour::Green), ..Brick::PLAIN }
}

#[test]
fn each_hit_adds_cracks() {
    let mut painter = painter();
    for hits in 2..=Brick::MAX_HITS {
        let picture = |damage| {
            let cell = draw_brick(&mut painter, green_brick(hits), damage);
            ((hits, damage), crop(&mut painter, cell))
        };
        assert_all_differ(&Vec::from_iter((0..hits).map(picture)));
    }
}

#[test]
fn glass_wood_stone_and_crystal_differ_in_one_colour() {
    let mut painter = painter();
    assert_all_differ(&[1, 2, 3, 5].map(|hits| {
        let cell = draw_brick(&mut painter, green_brick(hits), 0);
        (hits, crop(&mut painter, cell))
    }));
}

#[test]
fn no_pearl_hides_a_ball() {
    let (mut painter, mut game, mut pearls) = (painter(), classic(), Pearls::default());
    let at = vec2(300.0, 350.0);
    place_ball(&mut game, 0, at);
    let (game, brick) = (Game::Bricks(game), Placed { damage: 1, ..Placed::sample(Brick::PLAIN) });
    let broken = Event::HitBrick { rect: Rect::around(at, Vec2::splat(40.0)), row: 0, brick, combo: 1, points: 10 };
    pearls.advance(0.0, &game, &[None, None], &mut vec![broken; 48]);
    super::game(
        &mut painter,
        &game,
        &Player { pearls: &pearls.falling, ..Player::default() },
        &Effects::default(),
        BLEND,
    );
    assert!(bounds_of(&mut painter, Ink::PEARL, FIELD).contains(at));
    assert!(crop(&mut painter, Rect::around(at, Vec2::splat(8.0))).iter().all(|&rgb| rgb == Ink::WHITE.rgb));
}

#[test]
fn every_vignette_moves_and_shows_something_of_its_own() {
    let (mut painter, rect, mut pictures) = (painter(), Rect::new(100.0, 100.0, 240.0, 150.0), Vec::new());
    for (&vignette, seconds) in Vignette::VARIANTS.iter().flat_map(|vignette| [(vignette, 0.4), (vignette, 1.1)]) {
        painter.start_frame();
        super::vignettes::draw(&mut painter, rect, vignette, seconds);
        pictures.push(((vignette, seconds), crop(&mut painter, rect)));
    }
    assert_all_differ(&pictures);
}

#[test]
fn every_kind_of_brick_looks_different_even_in_the_same_colour() {
    let mut painter = painter();
    for colour in [None, Some(Colour::Green)] {
        let mut pictures = Vec::new();
        for &kind in Kind::VARIANTS {
            let cell = draw_brick(&mut painter, Brick { colour, ..Brick::of(kind) }, 0);
            pictures.push((kind, crop(&mut painter, cell)));
        }
        assert_all_differ(&pictures);
    }
}

fn is_darker_than(brightness: f32, picture: &[u32]) -> bool {
    picture.iter().all(|&rgb| Ink::hex(rgb).brightness() < brightness)
}

#[test]
fn each_world_fills_a_window_of_any_shape_and_is_dark_in_the_field() {
    let (mut painter, mut pictures, mut corners) = (Painter::new(ivec2(1700, 720)), Vec::new(), Vec::new());
    for &world in World::VARIANTS.iter().rev() {
        painter.take_changes();
        painter.set_backdrop(Backdrop::Sea(world));
        assert_eq!(painter.take_changes().iter().map(|area| area.size.element_product()).sum::<i32>(), 1700 * 720);
        let picture = crop(&mut painter, FIELD);
        assert!(is_darker_than(0.42, &picture), "{world:?}");
        pictures.push((world, picture));
        corners.push((world, vec![painter.picture()[IVec2::ZERO]]));
    }
    assert_all_differ(&pictures);
    assert_all_differ(&corners);
}

#[test]
fn a_brick_shows_whether_its_capsule_is_good_or_bad() {
    let mut painter = painter();
    let mut pictures = Vec::new();
    for capsule in [None, Some(Capsule::Wide), Some(Capsule::Narrow)] {
        let cell = draw_brick(&mut painter, Brick { capsule, ..Brick::PLAIN }, 0);
        pictures.push((capsule, crop(&mut painter, cell)));
    }
    assert_all_differ(&pictures);
}

#[test]
fn every_capsule_is_in_its_place_and_looks_different() {
    let mut painter = painter();
    let mut pictures = Vec::new();
    for &capsule in Capsule::VARIANTS {
        // The ball is served upwards into a brick that drops the capsule.
        let mut game = Breaker::new(&level_of(Brick { capsule: Some(capsule), ..Brick::PLAIN }), Difficulty::Normal, 1);
        game.balls[0].heading = Vec2::NEG_Y;
        for _ in 0..600 {
            game.step(Controls { launch: true, ..Controls::default() }, &mut Vec::new());
            if !game.falling.is_empty() {
                break;
            }
        }
        let area = Rect::around(vec2(200.0, 400.0), vec2(140.0, 80.0));
        (game.falling[0].position, game.phase) = (area.centre(), crate::game::Phase::Play);
        draw(&mut painter, &Game::Bricks(game), &Effects::default());
        let drawn = bounds_of(&mut painter, capsules::ink(capsule), area);
        assert!(drawn.centre().distance(area.centre()) < 1.5, "{capsule:?} is drawn in {drawn:?}");
        pictures.push((capsule, crop(&mut painter, area)));
    }
    assert_all_differ(&pictures);
}

#[test]
fn text_is_drawn_in_its_ink_and_aligned_to_its_place() {
    let (mut painter, at, style) = (painter(), vec2(480.0, 300.0), Style::bold(40.0).ink(Ink::GOLD));
    // Inter's capitals are 29 units tall at this size.
    let size = vec2(painter.text_width(&Message::verbatim("HELM"), style), 29.0);
    for (style, shift) in [(style, 0.5), (style.centred(), 0.0), (style.right(), -0.5)] {
        painter.start_frame();
        painter.text(&Message::verbatim("HELM"), at, style);
        assert_near(bounds_of(&mut painter, Ink::GOLD, FIELD), Rect::around(at + Vec2::X * shift * size.x, size), 4.0);
    }
}

#[test]
fn different_words_look_different() {
    let mut painter = painter();
    let mut pictures = Vec::new();
    for word in ["", "12", "13", "21"] {
        painter.start_frame();
        painter.text(&Message::verbatim(word), vec2(100.0, 100.0), Style::plain(17.0));
        pictures.push((word, crop(&mut painter, Rect::new(90.0, 80.0, 60.0, 40.0))));
    }
    assert_all_differ(&pictures);
}

#[test]
fn repainting_only_what_changed_gives_the_same_picture_and_reports_every_change() {
    let size = ivec2(650, 370);
    let mut breaker =
        Breaker::new(&Level::from_csv("1,2,bomb,multiball,3,1,laser,1\n1,1,1,1,wide,bomb,1,1"), Difficulty::Hard, 1);
    let (mut pilot, mut effects) = (Autopilot::new(0, 1), Effects::default());
    let (mut painter, mut window, mut pixels_sent) = (Painter::new(size), Surface::new(size), 0);
    for frame in 0..600 {
        let mut events = Vec::new();
        for _ in 0..4 {
            breaker.step(pilot.controls(&breaker), &mut events);
        }
        let game = Game::Bricks(breaker.clone());
        for event in &events {
            effects.show(event, Comfort { shake: true, flashes: true });
        }
        effects.advance(1.0 / 30.0, &super::balls(&game, BLEND));
        let draw_frame = |painter: &mut Painter| {
            draw(painter, &game, &effects);
            painter.text(&Message::verbatim(breaker.score.to_string()), vec2(1000.0, 100.0), Style::bold(40.0));
        };
        draw_frame(&mut painter);
        for area in painter.take_changes() {
            window.copy(area, painter.picture(), IVec2::ZERO);
            pixels_sent += area.size.element_product();
        }
        if frame % 25 == 0 {
            let mut fresh = Painter::new(size);
            draw_frame(&mut fresh);
            assert!(window == *fresh.picture(), "frame {frame}");
        }
    }
    assert!(breaker.score > 0 && pixels_sent < 600 * size.element_product() / 5, "{pixels_sent}");
}

/// `scripts/test` installs fonts for these scripts. With none, every letter would be the same box.
#[cfg(target_os = "linux")]
#[test]
fn other_scripts_are_drawn_with_the_systems_fonts_and_shaped() {
    let mut painter = painter();
    let style = Style::bold(40.0);
    let mut picture = |text: &'static str| {
        painter.start_frame();
        painter.text(&Message::verbatim(text), vec2(100.0, 100.0), style);
        (text, crop(&mut painter, Rect::new(80.0, 60.0, 200.0, 80.0)))
    };
    assert_all_differ(&["", "海", "浪", "م", "ج", "ल", "ह"].map(&mut picture));
    // Arabic letters join, and Hindi ones fuse, so a word is narrower than its letters.
    for word in ["سسسس", "क्षत्र"] {
        let apart: f32 =
            word.chars().map(|letter| painter.text_width(&Message::verbatim(letter.to_string()), style)).sum();
        assert!(painter.text_width(&Message::verbatim(word), style) < 0.9 * apart, "{word}");
    }
}

#[test]
fn text_keeps_within_its_width_by_an_ellipsis_or_by_wrapping() {
    let (mut painter, style) = (painter(), Style::plain(20.0).within(200.0));
    for text in ["word ".repeat(40), "/a/long/path".repeat(20), "W".repeat(100_000)] {
        assert!((150.0..=200.5).contains(&painter.text_width(&Message::verbatim(&text), style)));
        assert!(painter.text_height(&Message::verbatim(&text), style) > 4.0 * style.line_height());
    }
    assert_eq!(
        painter.text_height(&Message::list(["one", "two"].map(Message::verbatim), "\n"), style),
        2.0 * style.line_height()
    );
}

#[test]
fn enlarged_text_is_half_as_large_again_unless_it_would_not_fit() {
    let (mut painter, style) = (painter(), Style::plain(16.0));
    let usual = painter.text_width(&Message::verbatim("Camera set-up"), style);
    painter.enlarges_text = true;
    assert!((painter.text_width(&Message::verbatim("Camera set-up"), style) / usual - 1.5).abs() < 0.03);
    assert!(
        (1.1..1.25)
            .contains(&(painter.text_width(&Message::verbatim("Camera set-up"), style.within(1.22 * usual)) / usual))
    );
}

#[test]
fn a_paragraph_separator_between_two_directions_is_a_space() {
    let (mut painter, style) = (painter(), Style::plain(20.0));
    assert_eq!(
        painter.text_width(&Message::verbatim("a\u{2029}א"), style).round(),
        painter.text_width(&Message::verbatim("a א"), style).round()
    );
}

#[test]
fn something_faint_swims_by_in_every_world() {
    for &world in World::VARIANTS {
        let (mut painter, mut pictures) = (painter(), Vec::new());
        painter.set_backdrop(Backdrop::Sea(world));
        for seconds in [0_u8, 1, 9] {
            painter.start_frame();
            super::wildlife::draw(&mut painter, world, seconds.into(), false);
            let picture = crop(&mut painter, FIELD);
            assert!(is_darker_than(0.5, &picture), "{world:?}");
            pictures.push((seconds, picture));
        }
        assert_all_differ(&pictures);
    }
}
