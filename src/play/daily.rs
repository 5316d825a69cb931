//! The date of a daily dive, and the line that tells a friend how it went.

use jiff::civil::Date;

use crate::level::{DAILY_WALLS, daily_world};
use crate::locale::{Message, named, tr};
use crate::store::Progress;

#[cfg(test)]
thread_local! {
    /// A test sets this to get the same pictures on any day.
    pub static FIXED_DAY: std::cell::Cell<Option<Date>> = const { std::cell::Cell::new(None) };
}

/// By the player's own calendar, so that a new dive begins at their midnight.
pub fn today() -> Date {
    #[cfg(test)]
    if let Some(day) = FIXED_DAY.get() {
        return day;
    }
    jiff::ZonedDateTime::now().date()
}

/// The date's digits: 20261227.
pub fn seed_of(day: Date) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000
        + u64::from(day.month().unsigned_abs()) * 100
        + u64::from(day.day().unsigned_abs())
}

pub(super) fn day_of(seed: u64) -> Option<Date> {
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// The best of `day`, if it has been played.
pub fn share_line(progress: &Progress, day: Date) -> Option<Message> {
    let best = progress.day_best(day)?;
    let walls: String = (0..DAILY_WALLS).map(|wall| if wall < best.walls_cleared { '●' } else { '○' }).collect();
    let world = daily_world(seed_of(day)).title();
    let points = tr!("points", count = best.score);
    let points = if best.helped { tr!("daily-helped", points = points) } else { points };
    let line = tr!(
        "daily-line",
        date = day.to_string(),
        world = world,
        walls = walls,
        points = points,
        count = progress.streak(day)
    );
    Some(Message::list([line].into_iter().chain(best.medal.map(|medal| named("medal", medal))), " · "))
}
