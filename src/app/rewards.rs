//! Notices when the player has done a deed or opened a tide, and says so.

use crate::audio::{Audio, Sound};
use crate::locale::{Message, tr};
use crate::play::Seat;
use crate::play::deeds::{self, Reward};
use crate::store::Store;
use crate::ui::Notices;

#[derive(Default)]
pub struct Rewards {
    /// What the run under way has earned.
    pub new: Vec<Message>,
    known: Option<Known>,
}

/// What one player had earned at the last frame.
struct Known {
    player: Seat,
    rewards: Vec<Reward>,
    tide: u32,
}

impl Rewards {
    /// Call once a frame of a run. Guests and visitors keep nothing, so they are told of nothing.
    pub fn update(&mut self, store: &Store, notices: &mut Notices, audio: &mut Audio) {
        let now =
            Known { player: store.seating().1, rewards: deeds::rewards(&store.progress), tide: store.progress.tide() };
        if let Some(before) = self.known.as_ref().filter(|before| before.player == now.player && now.player.is_some()) {
            let rewards =
                now.rewards.iter().filter(|reward| !before.rewards.contains(reward)).map(|reward| reward.title());
            for reward in rewards.chain((now.tide > before.tide).then(|| tr!("tide", number = now.tide))) {
                notices.add(tr!("you-earned", rewards = reward.clone()));
                audio.play(Sound::Unlock);
                self.new.push(reward);
            }
        }
        self.known = Some(now);
    }
}
