//! What there is to come back for: the streak, a bonus level and the next treasure.

use glam::Vec2;
use strum::VariantArray;

use crate::level::World;
use crate::locale::{Message, tr};
use crate::modes::Mode;
use crate::play::daily;
use crate::render::layout::SEABED;
use crate::render::{Icon, Ink};
use crate::store::{HighScore, Progress};
use crate::ui::theme::{CAPTION, GAP, SMALL_GAP};
use crate::ui::{Node, icon, row, text};

pub struct Prize {
    icon: Icon,
    ink: Ink,
    pub words: Message,
}

pub fn streak(progress: &Progress) -> Option<Prize> {
    let days = progress.streak(daily::today());
    let is_played = progress.day_best(daily::today()).is_some();
    let id = if is_played { "streak" } else { "streak-to-keep" };
    (days > 0).then(|| Prize { icon: Icon::Flame, ink: Ink::FIRE, words: tr!(id, count = days) })
}

/// Of the worlds that have been reached, the bonus level that is nearest to opening and not yet cleared.
pub fn bonus(progress: &Progress) -> Option<Prize> {
    let is_ahead = |world: &World| {
        world.stages().start <= progress.cleared(Mode::CLASSIC)
            && progress.stage_best(world.bonus_stage()).stars.is_empty()
    };
    let worlds = World::VARIANTS.iter().copied().filter(is_ahead);
    let words = match worlds.map(|world| progress.stars_to_bonus(world)).min()? {
        0 => tr!("bonus-open"),
        stars => tr!("stars-to-bonus", count = stars),
    };
    Some(Prize { icon: Icon::Chest, ink: Ink::GOLD, words })
}

pub fn treasure(progress: &Progress) -> Option<Prize> {
    let next = progress.purse.next_treasure()?;
    let words = match progress.purse.lacking(next) {
        0 => tr!("can-buy", treasure = next.title()),
        lacking => tr!("pearls-to-treasure", count = lacking, treasure = next.title()),
    };
    Some(Prize { icon: Icon::Clam, ink: Ink::PEARL, words })
}

pub fn score_to_beat(best: &HighScore) -> Prize {
    let words = tr!("score-to-beat", score = best.score, initials = best.initials.as_str());
    Prize { icon: Icon::Cup, ink: Ink::GOLD, words }
}

/// The prizes side by side, under the field.
pub fn strip<'a, A>(prizes: impl IntoIterator<Item = Option<Prize>>) -> Node<'a, A> {
    let view = |prize: Prize| {
        row((icon(prize.icon, prize.ink).size(Vec2::splat(28.0)).rigid(), text(prize.words, CAPTION.ink(prize.ink))))
            .gap(SMALL_GAP)
    };
    row(Vec::from_iter(prizes.into_iter().flatten().map(view))).gap(2.0 * GAP).at(SEABED)
}
