//! The thread that owns the sound card, and plays the sounds and the music that it is told to.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Context;
use kira::backend::Backend;
use kira::backend::cpal::cpal;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning, Semitones, Tween};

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
/// How often the thread asks whether its sound card has gone, or one has come.
const LOOK_EVERY: Duration = Duration::from_secs(2);

pub enum Order {
    Play(Cue),
    Mix(Mix),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// Each is from 0 to 1.
    pub effects_volume: f32,
    pub music_volume: f32,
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

/// An open sound card, and what plays on it.
struct Speaker {
    manager: AudioManager,
    /// How far the effects are below the main track, which is as loud as the louder of the two volumes.
    effects_gain: Decibels,
    music: Option<Music>,
    heartbeat: Heartbeat,
}

/// A clock that runs only while the sound card asks for samples. kira can stop for good and report nothing, as it does
/// when the next card will not open.
struct Heartbeat {
    clock: ClockHandle,
    last_seen: ClockTime,
}

/// Returns when `orders` is closed. While there is no sound card, sounds are dropped and one is looked for.
pub fn perform(orders: &Receiver<Order>) {
    let (mut speaker, mut mix, mut next_look): (Option<Speaker>, _, _) = (None, None, Instant::now());
    let mut sounds: HashMap<Sound, StaticSoundData> = HashMap::new();
    loop {
        if Instant::now() >= next_look {
            speaker.take_if(|speaker| speaker.heartbeat.has_stopped());
            speaker = speaker.or_else(|| Speaker::open(mix).ok());
            next_look = Instant::now() + LOOK_EVERY;
        }
        match (orders.recv_timeout(LOOK_EVERY), &mut speaker) {
            (Err(RecvTimeoutError::Disconnected), _) => return,
            (Ok(Order::Play(cue)), Some(speaker)) => {
                let data = sounds.entry(cue.sound).or_insert_with(|| cue.sound.synthesise().into_sound());
                // `play` fails only when so many sounds are playing that one more would not be missed.
                let _ = speaker.manager.play(varied(data, cue, speaker.effects_gain));
            }
            (Ok(Order::Mix(new)), speaker) => {
                mix = Some(new);
                speaker.iter_mut().for_each(|speaker| speaker.set_mix(new));
            }
            _ => {}
        }
    }
}

/// The kind of sound card that the game would use, and its samples a second, if it can be played on.
pub fn try_sound_card() -> anyhow::Result<(String, u32)> {
    Speaker::open(None)?;
    let card = cpal::default_host().default_output_device().context("it has gone")?;
    let about = card.description()?;
    // Outside ALSA a card has the name that its owner gave it, which is often their own.
    let kind = if cfg!(target_os = "linux") {
        about.name().into()
    } else {
        format!("Kind: {}. Connection: {}", about.device_type(), about.interface_type())
    };
    Ok((kind, card.default_output_config()?.sample_rate()))
}

impl Speaker {
    fn open(mix: Option<Mix>) -> anyhow::Result<Self> {
        // ALSA prints a page of complaints when there is no card. This takes them, on this thread, until the next try.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let limiter = CompressorBuilder::new().threshold(LIMIT).ratio(20.0).attack_duration(Duration::from_micros(200));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let mut manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        let heartbeat = Heartbeat::start(&mut manager)?;
        let mut speaker = Self { manager, effects_gain: Decibels::IDENTITY, music: None, heartbeat };
        mix.into_iter().for_each(|mix| speaker.set_mix(mix));
        Ok(speaker)
    }

    fn set_mix(&mut self, mix: Mix) {
        // The volume is squared, so that half way sounds about half as loud.
        let [effects, music] =
            [mix.effects_volume, mix.music_volume].map(|volume| (40.0 * volume.log10()).max(Decibels::SILENCE.0));
        let louder = effects.max(music);
        self.manager.main_track().set_volume(Decibels(louder), Tween::default());
        self.effects_gain = Decibels(effects - louder);
        let fade = Tween { duration: FADE, ..Tween::default() };
        if let Some(mut old) = self.music.take_if(|music| Some(music.theme) != mix.theme) {
            old.layers.iter_mut().for_each(|layer| layer.stop(fade));
        }
        self.music = self.music.take().or_else(|| Music::start(&mut self.manager, mix.theme?));
        for (layer, multiple) in self.music.iter_mut().flat_map(|music| &mut music.layers).zip(LAYER_MULTIPLES) {
            layer.set_volume(if mix.multiple >= multiple { Decibels(music - louder) } else { Decibels::SILENCE }, fade);
        }
    }
}

impl Heartbeat {
    fn start(manager: &mut AudioManager<impl Backend>) -> anyhow::Result<Self> {
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1.0))?;
        clock.start();
        Ok(Self { last_seen: clock.time(), clock })
    }

    /// Whether no sample has been played since the last call.
    fn has_stopped(&mut self) -> bool {
        let now = self.clock.time();
        std::mem::replace(&mut self.last_seen, now) == now
    }
}

fn varied(data: &StaticSoundData, Cue { sound, place, semitones }: Cue, gain: Decibels) -> StaticSoundData {
    let semitones = semitones + sound.detuning() * rand::random_range(-1.0..=1.0);
    data.panning(Panning((2.0 * place - 1.0) * WIDEST_PAN))
        .playback_rate(Semitones(semitones.into()))
        .volume(Decibels(gain.0 - LEVEL_SPREAD * rand::random::<f32>()))
}

impl Music {
    /// Every layer starts silent.
    fn start(manager: &mut AudioManager, theme: Theme) -> Option<Self> {
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
        let looped = music::arrange(theme)
            .map(|buffer| buffer.into_sound().loop_region(..).volume(Decibels::SILENCE).start_time(clock.time()));
        let layers = looped.into_iter().filter_map(|layer| manager.play(layer).ok()).collect();
        clock.start();
        Some(Self { theme, layers, _clock: clock })
    }
}

#[test]
fn no_two_playings_of_a_sound_are_alike() {
    let data = Sound::Paddle.synthesise().into_sound();
    let [one, other] = [(); 2].map(|()| varied(&data, Sound::Paddle.into(), Decibels::IDENTITY).settings);
    assert_ne!((one.playback_rate, one.volume), (other.playback_rate, other.volume));
}

#[test]
fn a_card_that_asks_for_no_more_samples_counts_as_lost() {
    let mut manager = AudioManager::<kira::backend::mock::MockBackend>::new(Default::default()).unwrap();
    let mut heartbeat = Heartbeat::start(&mut manager).unwrap();
    for _ in 0..2 {
        manager.backend_mut().on_start_processing();
        manager.backend_mut().process();
    }
    assert_eq!([heartbeat.has_stopped(), heartbeat.has_stopped()], [false, true]);
}
