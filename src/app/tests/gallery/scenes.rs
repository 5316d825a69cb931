//! The way to each screen of the gallery.

use std::time::Instant;

use glam::Vec2;

use crate::app::launch::Audience;
use crate::app::page::Page;
use crate::app::screens::{NewVisitor, TimeUp};
use crate::app::tests::player::{LOWERED, Player};
use crate::camera::Fault;
use crate::game::{Autopilot, Breaker, Controls, Game, Phase, Rules, STEP_SECONDS};
use crate::input::SteerBy;
use crate::key::Key;
use crate::modes::{Medal, Mode};
use crate::play::{Party, daily};
use crate::store::DayBest;
use crate::testing::block_saving;

const PACK: &str =
    "pack,Low Tide\nname,One\ndifficulty,hard\n1,2,bomb,2,1\n--\nname,Two\n2,steel,2\n--\nname,Three\n3\n";

/// The name of each picture, and the steps that lead to it from a first launch.
/// A step is the label of a button to click, or one of the lower-case words in [`take_step`].
pub const SCENES: &[(&str, &str)] = &[
    ("title", "wait"),
    ("title-asking", "empty room"),
    ("title-returning", "progress > Adventure > Sail Away > Play > score > escape > Main menu"),
    ("title-demo", "long wait > long wait"),
    ("title-kiosk", "kiosk"),
    ("title-no-camera", "camera fault"),
    ("more", "More"),
    ("dive", "Dive"),
    ("together", "Together"),
    ("rivals", "Together > Pong"),
    ("map", "progress > Adventure"),
    ("briefing", "progress > Adventure > Sail Away"),
    ("treasure", "progress > Treasure"),
    ("purchase", "progress > Treasure > Bubbles trail"),
    ("settings", "More > Settings"),
    ("languages", "Language"),
    ("sight", "More > Settings > Sight"),
    ("plain", "More > Settings > Sight > Larger ball > Plain backdrop > Back > Back > Back > Adventure > space > wait"),
    ("plain-title", "More > Settings > Sight > Plain backdrop > Back > Back > Back"),
    ("controls", "More > Settings > Controls"),
    ("keys", "More > Settings > Controls > Keys and buttons > ←"),
    ("keys-cutout", "More > Settings > Controls > Keys and buttons > ← > ← > ←"),
    ("new-key", "More > Settings > Controls > Keys and buttons > Serve"),
    ("try-head", "empty room > More > Settings > Controls > My head"),
    ("try-switch", "More > Settings > Controls > One switch"),
    ("switch-title", "switch > wait"),
    ("switch-play", "Adventure > switch > space > wait"),
    ("camera", "empty room > More > Settings > Camera set-up"),
    ("easier", "More > Settings > Make it easier"),
    ("reach", "hand > escape > More > Settings > Make it easier > Fit my reach"),
    ("lesson", "hand"),
    ("lesson-pausing", "hand > lesson"),
    ("help", "More > Help"),
    ("help-bricks", "More > Help > →"),
    ("help-capsules", "More > Help > → > →"),
    ("help-duo", "Together > Duo > One player > escape > Help"),
    ("help-pong", "Together > Pong > Two players > escape > Help"),
    ("help-splash", "Together > Splash > escape > Help"),
    ("help-cutout", "Together > Cut-out > escape > Help"),
    ("help-upgrades", "Dive > Endless > win > enter > escape > Help"),
    ("players", "Fish"),
    ("players-two", "Fish > New player > Crab > Crab"),
    ("new-player", "Fish > New player"),
    ("days", "Fish > My days"),
    ("serve", "Adventure"),
    ("play", "Adventure > space > wait"),
    ("lowered", "hand > escape > Adventure > lower"),
    ("paused", "Adventure > escape"),
    ("question", "Adventure > escape > Restart"),
    ("results", "Adventure > score > win"),
    ("upgrades", "progress > Dive > Endless > win"),
    ("over", "Adventure > score > lose"),
    ("over-dive", "Dive > Endless > win > enter > score > lose"),
    ("initials", "Adventure > score > lose > Sign your score"),
    ("scores", "Adventure > score > lose > Sign your score > K > Done"),
    ("runs", "Adventure > score > escape > Main menu > More > All runs"),
    ("daily-before", "Dive > Daily > par"),
    ("daily-serve", "Dive > Daily > par > Play"),
    ("daily", "Fish > New player > Crab > veteran > Crab > Fish > Dive > Daily > par > Play > score > lose"),
    ("calendar", "veteran > Dive > Daily > Calendar"),
    ("deeds", "veteran > Treasure > Deeds > Party hat"),
    ("deeds-late", "veteran > Treasure > Deeds > → > → > →"),
    ("title-veteran", "veteran > Treasure > Deeds > Party hat > Back > Back"),
    ("tides", "veteran > Dive > Endless"),
    ("scores-tide", "veteran > Dive > Endless > Play > score > lose > Main menu > More > Scores"),
    ("boss-puffer", "veteran > Adventure > The Puffer > Play > fight"),
    ("boss-crab", "veteran > Adventure > The Crab > Play > fight"),
    ("boss-eel", "veteran > Adventure > The Eel > Play > fight"),
    ("boss-octopus", "veteran > Adventure > The Octopus > Play > fight"),
    ("boss-ink", "veteran > Adventure > The Octopus > Play > fight > fight"),
    ("boss-angler", "veteran > Adventure > The Angler > Play > fight"),
    ("duo", "Together > Duo > Two players"),
    ("pong", "Together > Pong > One player"),
    ("splash", "Together > Splash"),
    ("cutout", "Together > Cut-out"),
    ("turns", "Together > Take turns"),
    ("seats", "Fish > New player > Crab > Together > Take turns > Two players"),
    ("sides", "Fish > New player > Crab > Together > Pong > Two players"),
    ("easier-for-two", "Together > Duo > Two players > escape > Make it easier"),
    ("hand-over", "Together > Take turns > Two players > lose"),
    ("turn", "Together > Take turns > Two players > score > lose > Ready"),
    ("podium", "Together > Take turns > Four players > score > lose > all turns"),
    ("party-size", "Together > Party"),
    ("party", "Together > Party > Four players"),
    ("party-heat", "Together > Party > Two players > long wait"),
    ("party-pair", "Together > Party > Four players > second round"),
    ("party-end", "Together > Party > Three players > party over"),
    ("kiosk-paused", "kiosk > Adventure > escape"),
    ("kiosk-countdown", "kiosk > Adventure > long wait > long wait"),
    ("kiosk-map", "kiosk > Adventure > win > Map"),
    ("kiosk-new-visitor", "kiosk > new visitor"),
    ("kiosk-time-up", "kiosk > time up"),
    ("own-levels", "pack > More > Your levels > read"),
    ("pack", "pack > More > Your levels > Low Tide > read"),
    ("pack-levels", "pack > More > Your levels > Low Tide > Levels"),
    ("warnings", "pack > More > Your levels > Low Tide > 1 warning"),
    ("rename", "pack > More > Your levels > Low Tide > Rename"),
    ("editor", "pack > More > Your levels > Low Tide > Edit > editor"),
    ("unsaved", "full disk"),
];

pub fn play(steps: &str) -> Player {
    let audience = if steps.starts_with("kiosk") { Audience::Visitors } else { Audience::Usual };
    let mut player = Player::as_audience(tempfile::tempdir().unwrap(), audience);
    for step in steps.split(" > ") {
        take_step(&mut player, step);
    }
    player.input.mouse.at = Vec2::splat(-1.0);
    player.wait(0.5);
    player
}

fn take_step(player: &mut Player, step: &str) {
    match step {
        "kiosk" | "wait" => player.wait(1.0),
        "long wait" => player.wait(9.0),
        "escape" => player.tap(Key::Escape),
        "enter" => player.tap(Key::Enter),
        "space" => player.tap(Key::Space),
        "empty room" => {
            player.hands = vec![Vec2::splat(LOWERED)];
            player.wait(0.5);
        }
        "switch" => player.app.services.choose_steering(SteerBy::Switch),
        "hand" => player.raise(&[0.38]),
        "lower" => {
            player.wait(0.5);
            player.lower(0);
        }
        "lesson" => player.play_until(|player| player.shows("pause"), 35.0, |player| player.sweep(0.38, 0.22)),
        "camera fault" => {
            player.frame();
            player.app.services.webcam.feed.as_ref().unwrap().reports.send(Err(Fault::Unplugged));
        }
        "progress" => player.app.services.store.progress.change(|progress| {
            progress.record_mut(None).clear(Mode::CLASSIC, 8, None);
            progress.purse.pearls = 130;
        }),
        "veteran" => player.app.services.store.progress.change(|progress| {
            progress.record_mut(None).clear(Mode::CLASSIC, 29, None);
            progress.record_mut(None).clear(Mode::ENDLESS, 16, None);
            (1..4).for_each(|tide| progress.record_depth(tide, 15));
            for (day, medal) in (10..).zip([None, Some(Medal::Bronze), Some(Medal::Gold), None, Some(Medal::Silver)]) {
                let best = DayBest { score: 15_000, walls_cleared: 5, helped: false, medal };
                progress.record_day(jiff::civil::date(2027, 3, day), best);
            }
        }),
        "par" => wait_for_threads(player, |player| player.app.services.par.of(daily::today()).is_some()),
        "fight" => {
            player.tap(Key::Left);
            let mut pilot = Autopilot::new(0, 1);
            let game = bricks(player);
            for _ in 0..(5.7 / STEP_SECONDS) as u32 {
                game.step(Controls { launch: true, ..pilot.controls(game) }, &mut Vec::new());
            }
            player.app.services.playing.as_mut().unwrap().effects = Default::default();
        }
        "score" => bricks(player).score = 1234,
        "win" => end_level(player, Phase::Cleared),
        "lose" => end_level(player, Phase::Over),
        "all turns" => {
            while player.has_button("Ready") {
                player.click("Ready");
                end_level(player, Phase::Over);
            }
        }
        "second round" => {
            let party = player.app.services.party.as_mut().unwrap();
            party.round_number = 1;
            party.points = vec![4, 1, 3, 2];
            party.last_points = party.points.clone();
        }
        "party over" => {
            let party = player.app.services.party.as_mut().unwrap();
            party.round_number = Party::ROUNDS;
            party.points = vec![21, 24, 17];
        }
        "new visitor" => player.app.screens.push(NewVisitor::default().boxed()),
        "time up" => player.app.screens.push(TimeUp { score: Some(1234) }.boxed()),
        "pack" => {
            let folder = player.app.services.store.folders.own_levels();
            crate::disk::write_with_folders(&folder.join("tide.csv"), PACK.as_bytes()).unwrap();
        }
        "read" => wait_for_threads(player, |player| player.has_button("Low Tide") || player.has_button("1 warning")),
        "editor" => wait_for_threads(player, |player| player.screen() == "editor"),
        "full disk" => {
            // It goes when the home does.
            let _ = block_saving(player.home.path()).keep();
            player.app.services.store.change_profile(|profile| profile.lesson_done = true);
            player.app.ask_to_close();
        }
        label => {
            wait_for_threads(player, |player| player.has_button(label));
            player.click(label);
        }
    }
}

/// The game's clock stands still meanwhile, so that the picture does not depend on how long the threads took.
#[track_caller]
fn wait_for_threads(player: &mut Player, holds: impl Fn(&Player) -> bool) {
    let start = Instant::now();
    player.input.elapsed = Default::default();
    while !holds(player) {
        let labels = Vec::from_iter(player.buttons().into_iter().map(|button| button.label));
        assert!(start.elapsed().as_secs() < 60, "{} has only {labels:?}", player.screen());
        player.app.update(&mut player.input);
        std::thread::yield_now();
    }
}

fn bricks(player: &mut Player) -> &mut Breaker {
    match &mut player.app.services.session_mut().unwrap().run.game {
        Game::Turns(turns) => &mut turns.bricks,
        Game::Bricks(game) => game,
        _ => panic!("there are no bricks"),
    }
}

fn end_level(player: &mut Player, phase: Phase) {
    bricks(player).phase = phase;
    player.wait(5.0);
}
