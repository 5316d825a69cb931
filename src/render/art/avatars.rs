//! The creature that stands for each player. Each has a shape as well as a colour of its own.

use glam::{Vec2, vec2};

use crate::locale::Message;
use crate::render::{Ink, Painter, Style, Thing};
use crate::store::{Creature, PlayerId, Progress, Store};
use crate::treasure::Hat;

/// Field units. A smaller creature has no room for the number of its tide.
const SMALLEST_WITH_TIDE: f32 = 48.0;

pub fn ink(creature: Creature) -> Ink {
    Ink::hex(match creature {
        Creature::Fish => 0xff9a3d,
        Creature::Crab => 0xf0566a,
        Creature::Turtle => 0x55c97f,
        Creature::Octopus => 0xa47cf5,
        Creature::Whale => 0x4d9cf5,
        Creature::Starfish => 0xf2d24c,
        Creature::Jelly => 0xf590d0,
        Creature::Penguin => 0x5f7391,
    })
}

/// How one player looks. A guest has no creature, and is a bubble with a face.
#[derive(Clone, Copy, Default)]
pub struct Avatar {
    pub creature: Option<Creature>,
    pub hat: Option<Hat>,
    /// The deepest that they have opened.
    pub tide: u32,
}

impl Avatar {
    pub fn of(player: Option<PlayerId>, store: &Store) -> Self {
        let progress = player.and_then(|player| store.progress.of(player));
        Self {
            creature: player.and_then(|player| Some(store.profile_of(player)?.creature)),
            hat: progress.and_then(|progress| progress.purse.outfit.hat),
            tide: progress.map_or(0, Progress::tide),
        }
    }
}

impl From<Option<Creature>> for Avatar {
    fn from(creature: Option<Creature>) -> Self {
        Self { creature, ..Self::default() }
    }
}

pub fn draw(painter: &mut Painter, centre: Vec2, size: f32, avatar: impl Into<Avatar>) {
    let Avatar { creature, hat, tide } = avatar.into();
    match creature {
        Some(creature) => painter.art(creature, centre, size),
        None => painter.art(Thing::Guest, centre, size),
    }
    if let Some(hat) = hat {
        painter.art(hat, centre + size * hat_place(creature), 0.56 * size);
    }
    if tide > 0 && size >= SMALLEST_WITH_TIDE {
        let at = centre + 0.32 * size;
        let radius = (0.15 * size).max(13.0);
        painter.dot(at, radius + 2.0, Ink::FOAM);
        painter.dot(at, radius, Ink::CARD);
        painter.text(&Message::number(tide), at, Style::bold((1.2 * radius).round()).centred());
    }
}

/// The middle of a hat, from the middle of the creature, in widths of its picture.
fn hat_place(creature: Option<Creature>) -> Vec2 {
    match creature {
        Some(Creature::Crab) => vec2(0.0, -0.28),
        Some(Creature::Turtle) => vec2(0.27, -0.3),
        Some(Creature::Fish | Creature::Whale) => vec2(0.14, -0.42),
        _ => vec2(0.0, -0.52),
    }
}
