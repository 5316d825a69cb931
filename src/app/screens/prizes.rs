//! What there is to come back for: the streak, a bonus level and the next treasure.

use glam::Vec2;
use strum::VariantArray;

use crate::level::World;
use crate::modes::Mode;
use crate::play::daily;
use crate::render::Icon;
use crate::render::{Ink, Painter, Style};
use crate::store::{HighScore, Progress};
use crate::text::{counted, thousands};

const ICON_WIDTH: f32 = 30.0;
const GAP: f32 = 44.0;
/// Three prizes of this width fit the window side by side.
const WORDS_WIDTH: f32 = 360.0;

pub struct Prize {
    icon: Icon,
    ink: Ink,
    pub words: String,
}

pub fn streak(progress: &Progress) -> Option<Prize> {
    let (days, is_played) = (progress.streak(daily::today()), progress.day_best(daily::today()).is_some());
    let words = format!("{} in a row{}", counted(days, "day"), if is_played { "" } else { ": dive today" });
    (days > 0).then_some(Prize { icon: Icon::Flame, ink: Ink::FIRE, words })
}

/// Of the worlds that have been reached, the bonus level that is nearest to opening and not yet cleared.
pub fn bonus(progress: &Progress) -> Option<Prize> {
    let is_ahead = |world: &World| {
        world.stages().start <= progress.cleared(Mode::CLASSIC)
            && progress.stage_best(world.bonus_stage()).stars.is_empty()
    };
    let words =
        match World::VARIANTS.iter().copied().filter(is_ahead).map(|world| progress.stars_to_bonus(world)).min()? {
            0 => "A bonus level is open".into(),
            stars => format!("{} to a bonus level", counted(stars, "star")),
        };
    Some(Prize { icon: Icon::Chest, ink: Ink::GOLD, words })
}

pub fn treasure(progress: &Progress) -> Option<Prize> {
    let next = progress.purse.next_treasure()?;
    let words = match progress.purse.lacking(next) {
        0 => format!("You can buy the {}", next.title()),
        pearls => format!("{} to the {}", counted(pearls as usize, "pearl"), next.title()),
    };
    Some(Prize { icon: Icon::Clam, ink: Ink::PEARL, words })
}

pub fn score_to_beat(best: &HighScore) -> Prize {
    let words = format!("Today's best: {} {}", thousands(best.score), best.initials);
    Prize { icon: Icon::Cup, ink: Ink::GOLD, words }
}

fn words_style() -> Style {
    Style::bold(20.0).within(WORDS_WIDTH)
}

/// Side by side, about `centre`.
pub fn draw(painter: &mut Painter, centre: Vec2, prizes: &[Option<Prize>]) {
    let style = words_style();
    let widths =
        Vec::from_iter(prizes.iter().flatten().map(|prize| painter.text_width(&prize.words, style) + ICON_WIDTH + GAP));
    let mut at = centre - Vec2::X * (widths.iter().sum::<f32>() - GAP) / 2.0;
    for (prize, width) in prizes.iter().flatten().zip(widths) {
        painter.icon(prize.icon, at + Vec2::X * 10.0, ICON_WIDTH, prize.ink);
        painter.text(&prize.words, at + Vec2::X * (ICON_WIDTH + 2.0), style.ink(prize.ink));
        at.x += width;
    }
}

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use super::*;

    #[test]
    fn the_way_to_every_treasure_is_told_in_full() {
        let mut painter = Painter::new(ivec2(1280, 720));
        let mut progress = Progress::default();
        while let Some(next) = progress.purse.next_treasure() {
            for pearls in [0, next.price()] {
                progress.purse.pearls = pearls;
                let words = treasure(&progress).unwrap().words;
                let whole = painter.text_width(&words, words_style().within(f32::INFINITY));
                assert!(whole <= WORDS_WIDTH, "{words}: {whole}");
            }
            progress.purse.buy(next);
        }
    }
}
