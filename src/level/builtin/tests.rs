use strum::VariantArray;

use super::*;
use crate::level::csv::parse;
use crate::level::{Boss, Brick, Kind, Level, World};
use crate::text::decode;

#[test]
fn the_campaign_is_faultless() {
    assert_eq!(campaign().len(), 30);
    assert!(campaign().is_sorted_by_key(|level| level.speed));
    for (world, idea) in
        World::VARIANTS.iter().copied().zip([Kind::Drift, Kind::Shell, Kind::Right, Kind::Gate, Kind::Portal])
    {
        let has_idea = |level: &Level| level.cells.iter().flatten().any(|brick| brick.kind == idea);
        assert_eq!(campaign().iter().position(has_idea), Some(world.stages().start), "{world:?} brings {idea:?}");
        let bonus = bonus_level(world.bonus_stage()).unwrap();
        for level in campaign()[world.stages()].iter().chain([&bonus]) {
            assert!(level.world == Some(world) && level.goal.is_some(), "{}", level.name);
        }
        let bosses: Vec<_> = campaign()[world.stages()].iter().map(|level| level.boss).collect();
        assert_eq!(bosses, [None, None, None, None, None, Some(Boss::VARIANTS[world as usize])]);
    }
    for (path, bytes) in built_in_files() {
        assert_eq!(parse(path, &decode(bytes)).report(), "");
    }
}

#[test]
fn endless_walls_differ_get_harder_and_shut_nothing_in() {
    let hits = |brick: &Brick| if brick.breaks() { usize::from(brick.hits) } else { 0 };
    let effort = |number| {
        (0..30).map(|seed| endless_wall(seed, number).cells.iter().flatten().map(hits).sum::<usize>()).sum::<usize>()
    };
    assert!(effort(0) < effort(6) && effort(6) < effort(13));
    for (seed, number) in (0..30).flat_map(|seed| [0, 3, 8, 12, 16, 22, 500].map(|number| (seed, number))) {
        let level = endless_wall(seed, number);
        assert!(
            level == endless_wall(seed, number)
                && level.cells != endless_wall(seed + 1, number).cells
                && level.breakable() > if number < 5 { 8 } else { 15 }
        );
        assert!(
            level.cells.iter().zip(level.reachable()).all(|(cell, reachable)| reachable || *cell == Some(Brick::STEEL))
        );
    }
}
