//! The thread that owns the sound card, and plays the sounds and the music that it is told to.

use std::collections::HashMap;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use kira::clock::{ClockHandle, ClockSpeed};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Panning, Semitones, Tween};

use super::cues::{Cue, Sound};
use super::music::{self, LAYERS};
use super::tunes::Theme;

/// One tune fades into the next over this long, and a layer comes or goes.
const FADE: Duration = Duration::from_millis(900);
/// The combo's multiple at which each layer of the music plays.
const LAYER_MULTIPLES: [u32; LAYERS] = [0, 2, 4];
/// The pan at a wall, where 1 is one ear alone. So a ball at the wall is still heard in both ears.
const WIDEST_PAN: f32 = 0.75;
/// Each playing of a sound is up to this many decibels quieter.
const LEVEL_SPREAD: f32 = 2.0;
/// Decibels. A limiter holds the sum near this, so that a chain of bombs does not clip.
const LIMIT: f64 = -7.0;

pub enum Order {
    Play(Cue),
    Mix(Mix),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// From 0 to 1.
    pub volume: f32,
    /// `None` with the music off.
    pub theme: Option<Theme>,
    /// What the combo multiplies points by.
    pub multiple: u32,
}

struct Music {
    theme: Theme,
    layers: Vec<StaticSoundHandle>,
    /// It starts all layers on one sample.
    _clock: ClockHandle,
}

/// Returns when `orders` is closed, or at once if there is no sound card.
pub fn perform(orders: &Receiver<Order>) {
    // ALSA prints a page of complaints when there is no card. This handler collects them, on this thread.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let limiter = CompressorBuilder::new().threshold(LIMIT).ratio(20.0).attack_duration(Duration::from_micros(200));
    let settings =
        AudioManagerSettings { main_track_builder: MainTrackBuilder::new().with_effect(limiter), ..Default::default() };
    let Ok(mut manager) = AudioManager::<DefaultBackend>::new(settings) else { return };
    let (mut music, fade): (Option<Music>, _) = (None, Tween { duration: FADE, ..Tween::default() });
    let mut sounds: HashMap<Sound, StaticSoundData> = HashMap::new();
    for order in orders {
        match order {
            Order::Play(cue) => {
                let data = sounds.entry(cue.sound).or_insert_with(|| cue.sound.synthesise().into_sound());
                // `play` fails only when so many sounds are playing that one more would not be missed.
                let _ = manager.play(varied(data, cue));
            }
            Order::Mix(mix) => {
                // The volume is squared, so that half way sounds about half as loud.
                let volume = Decibels((40.0 * mix.volume.log10()).max(Decibels::SILENCE.0));
                manager.main_track().set_volume(volume, Tween::default());
                if let Some(mut old) = music.take_if(|music| Some(music.theme) != mix.theme) {
                    old.layers.iter_mut().for_each(|layer| layer.stop(fade));
                }
                music = music.or_else(|| Music::start(&mut manager, mix.theme?));
                for (layer, multiple) in music.iter_mut().flat_map(|music| &mut music.layers).zip(LAYER_MULTIPLES) {
                    layer.set_volume(
                        if mix.multiple >= multiple { Decibels::IDENTITY } else { Decibels::SILENCE },
                        fade,
                    );
                }
            }
        }
    }
}

fn varied(data: &StaticSoundData, Cue { sound, place, semitones }: Cue) -> StaticSoundData {
    let semitones = semitones + sound.detuning() * rand::random_range(-1.0..=1.0);
    data.panning(Panning((2.0 * place - 1.0) * WIDEST_PAN))
        .playback_rate(Semitones(semitones.into()))
        .volume(Decibels(-LEVEL_SPREAD * rand::random::<f32>()))
}

impl Music {
    /// Every layer starts silent.
    fn start(manager: &mut AudioManager, theme: Theme) -> Option<Self> {
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
        let looped = music::arrange(theme)
            .map(|tape| tape.into_sound().loop_region(..).volume(Decibels::SILENCE).start_time(clock.time()));
        let layers = looped.into_iter().filter_map(|layer| manager.play(layer).ok()).collect();
        clock.start();
        Some(Self { theme, layers, _clock: clock })
    }
}

#[test]
fn no_two_playings_of_a_sound_are_alike() {
    let data = Sound::Paddle.synthesise().into_sound();
    let [one, other] = [(); 2].map(|()| varied(&data, Sound::Paddle.into()).settings);
    assert_ne!((one.playback_rate, one.volume), (other.playback_rate, other.volume));
}
