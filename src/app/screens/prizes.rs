//! What there is to come back for: the streak, a bonus level, the next treasure and the nearest deed.

use glam::Vec2;
use strum::VariantArray;

use crate::app::services::Services;
use crate::level::World;
use crate::locale::{Message, tr};
use crate::modes::Mode;
use crate::play::{daily, deeds};
use crate::rect::Rect;
use crate::render::layout::SEABED;
use crate::render::{Icon, Ink};
use crate::store::{HighScore, Progress};
use crate::ui::theme::{CAPTION, GAP, SMALL_GAP};
use crate::ui::{Node, Venue, column, icon, row, text};

const DEED_LINES: Rect = Rect::new(-120.0, 664.0, 1200.0, 52.0);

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

/// What the run has earned, if anything, and the nearest deed with how close it is.
pub fn deeds<'a, A>(services: &Services) -> Node<'a, A> {
    let progress = &services.store.progress;
    let makes_moves = !services.store.profile().assists.plain_goals;
    let new = &services.rewards.new;
    let earned = (!new.is_empty()).then(|| tr!("you-earned", rewards = Message::list(new.iter().cloned(), ", ")));
    let nearest = deeds::nearest(progress, makes_moves).map(|deed| {
        let (task, reached, goal) = deed.standing(progress, makes_moves);
        Message::facts([
            task,
            tr!("count-of", reached = reached, goal = goal),
            tr!("deed-gives", reward = deed.reward.title()),
        ])
    });
    let lines = (
        earned.map(|words| text(words, CAPTION.ink(Ink::GOLD))),
        nearest.map(|words| text(words, CAPTION.ink(Ink::FOAM))),
    );
    column(lines).gap(0.0).at(DEED_LINES).only_at(Venue::Home)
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
