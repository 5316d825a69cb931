//! A picture for each upgrade.

use super::icons::Stroke::{Disc, Fill, Line, Ring};
use super::icons::{FLAME, Icon};
use crate::game::Upgrade;

#[rustfmt::skip]
pub fn of(upgrade: Upgrade) -> Icon {
    match upgrade {
        Upgrade::Twin => &[Disc(-5, 0, 5), Ring(6, 0, 4)],
        Upgrade::Splinter => &[Line(&[(-4, -2), (0, 3), (4, -2)]), Line(&[(0, 3), (0, 9)]), Disc(-7, -6, 3), Disc(7, -6, 3)],
        Upgrade::Shoal => &[
            Disc(5, -5, 4), Fill(&[(2, -5), (-3, -9), (-3, -1)]), Disc(-2, 5, 4), Fill(&[(-5, 5), (-10, 1), (-10, 9)]), Disc(8, 6, 2),
        ],
        Upgrade::LastGasp => &[Ring(0, 6, 3), Line(&[(2, -10), (-3, -5), (3, -4), (0, 0)]), Line(&[(-10, 6), (-7, 6)]), Line(&[(10, 6), (7, 6)])],
        Upgrade::Drill => &[Fill(&[(0, -10), (3, -4), (-3, -2)]), Fill(&[(3, -2), (5, 1), (-5, 4), (-4, 0)]), Fill(&[(6, 3), (8, 9), (-8, 9), (-6, 6)])],
        Upgrade::Anchor => &[Ring(0, -7, 2), Line(&[(0, -4), (0, 9)]), Line(&[(-4, -2), (4, -2)]), Line(&[(-9, 2), (-6, 7), (0, 9), (6, 7), (9, 2)])],
        Upgrade::Seeker => &[Ring(0, 0, 7), Disc(0, 0, 2), Line(&[(0, -10), (0, -6)]), Line(&[(0, 10), (0, 6)]), Line(&[(-10, 0), (-6, 0)]), Line(&[(10, 0), (6, 0)])],
        Upgrade::Homing => &[Line(&[(-9, 0), (0, -9), (9, 0)]), Line(&[(-6, -2), (-6, 9), (6, 9), (6, -2)]), Disc(0, 3, 3)],
        Upgrade::Feather => &[Fill(&[(9, -10), (8, -2), (4, -1), (5, 2), (0, 5), (-5, 5), (-5, 0), (-1, -6)]), Line(&[(-4, 4), (-9, 9)])],
        Upgrade::Kindling => FLAME,
        Upgrade::SweetSpot => &[Line(&[(-10, 7), (10, 7)]), Fill(&[(-4, 3), (4, 3), (4, 10), (-4, 10)]), Fill(&[(0, -10), (6, -1), (-6, -1)])],
        Upgrade::Skimmer => &[Line(&[(9, -10), (9, 10)]), Line(&[(-6, 9), (5, 1), (-2, -4)]), Disc(-6, -7, 3)],
        Upgrade::Sling => &[Line(&[(-8, -8), (-6, 0), (0, 3), (6, 0), (8, -8)]), Line(&[(0, 3), (0, 10)]), Disc(0, -5, 3)],
        Upgrade::DepthCharge => &[Disc(0, 0, 6), Line(&[(0, -10), (0, 10)]), Line(&[(-10, 0), (10, 0)]), Line(&[(-7, -7), (7, 7)]), Line(&[(-7, 7), (7, -7)])],
        Upgrade::PowderKeg => &[Line(&[(-5, -5), (5, -5), (7, 2), (5, 9), (-5, 9), (-7, 2), (-5, -5)]), Line(&[(-6, 2), (6, 2)]), Line(&[(0, -5), (2, -9)]), Disc(5, -9, 2)],
        Upgrade::Shockwave => &[Disc(0, 0, 3), Line(&[(-4, -5), (-6, 0), (-4, 5)]), Line(&[(4, -5), (6, 0), (4, 5)]), Line(&[(-7, -8), (-10, 0), (-7, 8)]), Line(&[(7, -8), (10, 0), (7, 8)])],
        Upgrade::Shrapnel => &[Disc(0, 6, 4), Fill(&[(0, -10), (2, -1), (-2, -1)]), Fill(&[(-10, -6), (-3, 0), (-6, 2)]), Fill(&[(10, -6), (3, 0), (6, 2)])],
        Upgrade::Harpoon => &[Line(&[(-9, 9), (5, -5)]), Fill(&[(10, -10), (7, 2), (4, -4), (-2, -7)])],
        Upgrade::Torpedo => &[Fill(&[(0, -10), (4, -5), (4, 3), (2, 5), (6, 10), (-6, 10), (-2, 5), (-4, 3), (-4, -5)])],
        Upgrade::Static => &[Fill(&[(-10, 3), (-3, 3), (-3, 9), (-10, 9)]), Fill(&[(10, 3), (3, 3), (3, 9), (10, 9)]), Line(&[(-7, 0), (-4, -8), (0, -3), (4, -8), (7, 0)])],
        Upgrade::Dynamo => &[Ring(0, 0, 9), Fill(&[(2, -7), (-4, 1), (0, 1), (-2, 7), (4, -1), (0, -1)])],
        Upgrade::Thunderclap => &[Disc(-6, -4, 4), Disc(0, -6, 5), Disc(6, -4, 4), Line(&[(1, 0), (-3, 5), (3, 5), (-1, 10)])],
        Upgrade::Fork => &[Line(&[(0, 10), (0, -10)]), Line(&[(-7, -8), (-6, 0), (0, 3), (6, 0), (7, -8)])],
        Upgrade::LiveWire => &[Line(&[(-10, 8), (-6, 2), (-3, 8), (1, 1)]), Fill(&[(4, -10), (6, -6), (10, -5), (7, -2), (8, 2), (4, 0), (0, 1), (1, -3), (-2, -6), (2, -6)])],
        Upgrade::Salvage => &[Line(&[(1, -10), (1, -3), (5, 0), (6, 5), (2, 9), (-3, 9), (-6, 5), (-6, 1), (-3, 3)])],
        Upgrade::Magnet => &[Fill(&[(-9, -4), (-4, -4), (-4, 2), (0, 5), (4, 2), (4, -4), (9, -4), (9, 4), (4, 10), (-4, 10), (-9, 4)]), Line(&[(-8, -8), (-5, -8)]), Line(&[(8, -8), (5, -8)])],
        Upgrade::Alchemy => &[Line(&[(-3, -9), (-3, -2), (-8, 9), (8, 9), (3, -2), (3, -9), (-3, -9)]), Fill(&[(-5, 3), (5, 3), (8, 9), (-8, 9)])],
        Upgrade::Outrigger => &[Line(&[(-4, 0), (4, 0)]), Fill(&[(-10, 0), (-5, -5), (-5, 5)]), Fill(&[(10, 0), (5, -5), (5, 5)])],
        Upgrade::Net => &[Line(&[(-9, -3), (3, 9)]), Line(&[(-3, -9), (9, 3)]), Line(&[(9, -3), (-3, 9)]), Line(&[(3, -9), (-9, 3)])],
    }
}

#[test]
fn no_two_upgrades_share_an_icon() {
    use strum::VariantArray;

    for (index, &upgrade) in Upgrade::VARIANTS.iter().enumerate() {
        assert!(Upgrade::VARIANTS[..index].iter().all(|&other| of(other) != of(upgrade)), "{upgrade:?}");
    }
}
