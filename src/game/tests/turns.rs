use super::{HAND, has_ended};
use crate::game::*;
use crate::modes::{Mode, Rival, Setup};

fn setup(players: u8) -> Setup {
    Setup { rival: Rival::Group(players), ..Setup::new(Mode::TURNS, Difficulty::Normal, 7) }
}

/// Plays every turn. Only `best`, if given, moves the paddle.
fn play(players: u8, best: Option<usize>) -> Turns {
    let setup = setup(players);
    let mut game = Turns::new(players.into(), &setup.level(0, &[]).unwrap(), setup.difficulty, setup.seed);
    for turn in 0.. {
        assert_eq!(game.now(), (turn % usize::from(players), turn / usize::from(players)));
        let mut pilot = Autopilot::new(0, 1);
        while !has_ended(&game) {
            let controls = if best == Some(game.now().0) { pilot.controls(&game.bricks) } else { HAND };
            game.step(controls, &mut Vec::new());
        }
        let Some(wall) = setup.level(turn + 1, &[]) else { break };
        game.next_level(&wall);
    }
    game
}

#[test]
fn the_best_total_wins_and_equal_play_draws() {
    for players in 2..=4 {
        let totals = play(players, Some(1)).totals();
        assert_eq!(totals.iter().filter(|&&total| total >= totals[1]).count(), 1);
        let totals = play(players, None).totals();
        assert!(totals.iter().all(|&total| total == totals[0]));
    }
}

#[test]
fn a_standing_keeps_every_total_and_whose_turn_it_is() {
    let (played, setup) = (play(3, Some(1)), setup(3));
    let mut restored = Turns::new(3, &played.bricks.bricks_left(), setup.difficulty, setup.seed);
    restored.restore(&played.standing());
    assert_eq!((restored.totals(), restored.now()), (played.totals(), (2, 2)));
    assert!(has_ended(&restored));
}
