//! Plays the game's events as sound, and changes nothing in the game. Each sound is synthesised when first played.

mod cues;
mod music;
mod synth;

use std::collections::HashMap;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub use cues::{Cue, Sound};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Panning, Semitones, Tween};

use crate::level::World;

/// One world's music fades into the next over this long.
const CROSSFADE: Duration = Duration::from_millis(1200);
const MUSIC_LEVEL: Decibels = Decibels(-13.0);
/// The pan at a wall, where 1 is one ear alone. So a ball at the wall is still heard in both ears.
const WIDEST_PAN: f32 = 0.75;

enum Order {
    Play(Cue),
    Mix(Mix),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// From 0 to 1.
    pub volume: f32,
    pub music: bool,
    /// Whose music to play.
    pub world: Option<World>,
}

/// `Audio::default()` is silent.
#[derive(Default)]
pub struct Audio {
    orders: Option<mpsc::Sender<Order>>,
    mix: Option<Mix>,
    /// The sounds played in this frame. Each plays only once, or the many bricks that a bomb breaks would be too loud.
    this_frame: Vec<Sound>,
}

impl Audio {
    /// Opens the sound card on another thread, since that can take a while. With no card, the game stays silent.
    pub fn start() -> Self {
        let (orders, queue) = mpsc::channel();
        thread::spawn(move || perform(&queue));
        Self { orders: Some(orders), ..Self::default() }
    }

    /// Call once a frame.
    pub fn next_frame(&mut self, mix: Mix) {
        self.this_frame.clear();
        if self.mix.replace(mix) != Some(mix) {
            self.send(Order::Mix(mix));
        }
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        let cue = cue.into();
        if !self.this_frame.contains(&cue.sound) {
            self.this_frame.push(cue.sound);
            self.send(Order::Play(cue));
        }
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            // Sending fails when there is no sound card, and the game is then silent.
            let _ = orders.send(order);
        }
    }
}

fn perform(orders: &mpsc::Receiver<Order>) {
    // ALSA prints a page of complaints when there is no card. This handler collects them, on this thread.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let Ok(mut manager) = AudioManager::<DefaultBackend>::new(AudioManagerSettings::default()) else { return };
    let mut music: Option<(Option<World>, StaticSoundHandle)> = None;
    let mut sounds: HashMap<Sound, StaticSoundData> = HashMap::new();
    for order in orders {
        match order {
            Order::Play(Cue { sound, place, semitones }) => {
                let data = sounds.entry(sound).or_insert_with(|| sound.synthesise().into_sound());
                // `play` fails only when so many sounds are playing that one more would not be missed.
                let _ = manager.play(
                    data.panning(Panning((2.0 * place - 1.0) * WIDEST_PAN)).playback_rate(Semitones(semitones.into())),
                );
            }
            Order::Mix(mix) => {
                // The volume is squared, so that half way sounds about half as loud.
                manager
                    .main_track()
                    .set_volume(Decibels((40.0 * mix.volume.log10()).max(Decibels::SILENCE.0)), Tween::default());
                let fade = Tween { duration: CROSSFADE, ..Tween::default() };
                if let Some((_, mut old)) = music.take_if(|(world, _)| *world != mix.world || !mix.music) {
                    old.stop(if mix.music { fade } else { Tween::default() });
                }
                if mix.music && music.is_none() {
                    let tune =
                        music::compose(mix.world).into_sound().loop_region(..).volume(MUSIC_LEVEL).fade_in_tween(fade);
                    music = manager.play(tune).ok().map(|handle| (mix.world, handle));
                }
            }
        }
    }
}
