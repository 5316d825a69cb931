use std::fs;
use std::time::{Duration, Instant};

use super::player::Player;
use crate::app::Start;
use crate::app::playing::Playing;
use crate::game::Mode;
use crate::level::{Reading, load};

#[track_caller]
fn eventually(player: &mut Player, holds: impl Fn(&Playing, usize) -> bool) {
    let started = Instant::now();
    while !player
        .app
        .shared
        .playing
        .as_ref()
        .is_some_and(|playing| holds(playing, playing.run.game.breaker().unwrap().wall.remaining()))
    {
        assert!(started.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(10));
        player.frame();
    }
}

#[test]
fn a_save_changes_the_running_game_and_a_broken_one_keeps_the_last_good_level() {
    for whole_folder in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let (file, temporary) = (folder.path().join("b.csv"), folder.path().join("b.tmp"));
        fs::write(&file, "1").unwrap();
        let path = if whole_folder { folder.path() } else { &file };
        let levels = load(path).into_iter().flat_map(Reading::into_levels).collect();
        let mut player = Player::new(Start::Play(Mode::CLASSIC, Some((path.into(), levels))));
        fs::write(&file, "1,1").unwrap();
        eventually(&mut player, |_, bricks| bricks == 2);
        fs::write(&file, "1,1,stel").unwrap();
        eventually(&mut player, |playing, bricks| {
            bricks == 2 && playing.broken_save().is_some_and(|error| error.contains("b.csv: C1"))
        });
        fs::write(&temporary, "1,1,1").unwrap();
        fs::rename(&temporary, &file).unwrap();
        eventually(&mut player, |playing, bricks| bricks == 3 && playing.broken_save().is_none());
        fs::write(folder.path().join("a.csv"), "1").unwrap();
        eventually(&mut player, |playing, bricks| bricks == 3 && playing.run.stage == usize::from(whole_folder));
    }
}
