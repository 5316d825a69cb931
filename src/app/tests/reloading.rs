use std::fs;

use super::player::{Player, on_own_levels};
use crate::play::Session;

#[track_caller]
fn eventually(player: &mut Player, holds: impl Fn(&Session, usize) -> bool) {
    player.eventually(|player| {
        let session = player.app.services.session().unwrap();
        holds(session, session.run.game.breaker().unwrap().wall.remaining())
    });
}

#[test]
fn a_save_changes_the_running_game_and_a_broken_one_keeps_the_last_good_level() {
    for whole_folder in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let (file, temporary) = (folder.path().join("b.csv"), folder.path().join("b.tmp"));
        fs::write(&file, "1").unwrap();
        let path = if whole_folder { folder.path() } else { &file };
        let mut player = Player::new(on_own_levels(path));
        fs::write(&file, "1,1").unwrap();
        eventually(&mut player, |_, bricks| bricks == 2);
        fs::write(&file, "1,1,stel").unwrap();
        eventually(&mut player, |session, bricks| {
            bricks == 2 && session.level_trouble().is_some_and(|error| error.to_string().contains("b.csv: C1"))
        });
        fs::write(&temporary, "1,1,1").unwrap();
        fs::rename(&temporary, &file).unwrap();
        eventually(&mut player, |session, bricks| bricks == 3 && session.level_trouble().is_none());
        fs::write(folder.path().join("a.csv"), "1").unwrap();
        eventually(&mut player, |session, bricks| bricks == 3 && session.run.stage == usize::from(whole_folder));
    }
}
