//! Cut-out with whole bodies, from drawn people through the pose network to the screens.

use super::player::Player;
use crate::app::launch::Start;
use crate::game::bodies::Hole;
use crate::game::{Cutout, Game};
use crate::key::Key;
use crate::modes::Mode;
use crate::testing::scene::Standing;

/// Degrees in one frame.
const ARM_SPEED: f32 = 4.0;

fn cutout(player: &Player) -> &Cutout {
    let Game::Cutout(game) = player.game() else { panic!("this is not Cut-out") };
    game
}

/// They stand at `places` in the unmirrored picture, and wave until the first wall has a hole for each.
fn warmed_up(places: &[f32]) -> Player {
    let mut player = Player::new(Start::Play(Mode::CUTOUT, None));
    let wave = |player: &mut Player| {
        player.standing = places.iter().map(|&x| Standing::at(x).waving(player.input.now.as_secs_f32())).collect();
    };
    let has_all_holes =
        |player: &Player| cutout(player).bodies.wall.iter().any(|wall| wall.holes.len() == places.len());
    player.play_until(has_all_holes, 10.0, wave);
    player
}

/// Moves each person's arms towards those of their hole. The picture is not mirrored, so every order is reversed.
fn strike_the_pose(player: &mut Player) {
    let holes: Vec<Hole> = cutout(player).bodies.wall.iter().flat_map(|wall| wall.holes.clone()).collect();
    for (person, hole) in player.standing.iter_mut().rev().zip(holes) {
        let across = hole.joints.arms[1].shoulder - hole.joints.arms[0].shoulder;
        let lean = across.to_angle().to_degrees();
        person.lean += (-lean - person.lean).clamp(-1.0, 1.0);
        for ((angles, arm), outwards) in person.arms.iter_mut().rev().zip(hole.joints.arms).zip([1.0, -1.0]) {
            for (angle, limb) in angles.iter_mut().zip([arm.elbow - arm.shoulder, arm.wrist - arm.elbow]) {
                let wanted = outwards * across.perp().angle_to(limb).to_degrees();
                *angle += ((wanted - *angle + 540.0).rem_euclid(360.0) - 180.0).clamp(-ARM_SPEED, ARM_SPEED);
            }
        }
    }
}

#[test]
fn someone_who_stands_back_fits_a_wall_misses_one_and_sees_both_at_the_end() {
    let mut player = warmed_up(&[0.5]);
    assert_eq!(player.who_steers(), "Steering: your body");
    player.play_until(|player| cutout(player).walls_done == 1, 8.0, strike_the_pose);
    assert_eq!(cutout(&player).streak, 1);
    let Game::Cutout(game) = &mut player.app.services.session_mut().unwrap().run.game else { panic!() };
    let mut last_heart = crate::game::Rules::standing(game);
    last_heart.lives = 1;
    crate::game::Rules::restore(game, &last_heart);
    player.until("over", 12.0, |_| {});
    player.wait(0.5);
    assert!(player.shows("Best") && player.shows("Worst"));
}

#[test]
fn two_people_fit_one_wall_with_two_holes_and_a_key_takes_over() {
    let mut player = warmed_up(&[0.3, 0.7]);
    player.play_until(|player| cutout(player).walls_done == 1, 8.0, strike_the_pose);
    assert_eq!((cutout(&player).streak, cutout(&player).bodies.best.as_ref().unwrap().people.len()), (1, 2));
    player.standing.clear();
    player.tap(Key::Right);
    player.wait(0.1);
    assert!(cutout(&player).wall.is_some() && player.screen() == "play" && cutout(&player).streak == 1);
}
