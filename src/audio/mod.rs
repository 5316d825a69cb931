//! Plays the game's events as sound, and changes nothing in the game. Each sound is synthesised when first played.

mod cues;
mod mixer;
mod music;
mod synth;
mod tunes;

use std::sync::mpsc;
use std::thread;

pub use cues::{Cue, Sound};
pub use mixer::{Mix, try_sound_card};
use mixer::{Order, perform};
pub use tunes::Theme;

/// `Audio::default()` is silent.
#[derive(Default)]
pub struct Audio {
    orders: Option<mpsc::Sender<Order>>,
    mix: Option<Mix>,
    /// The sounds played in this frame. Each plays only once, or the many bricks that a bomb breaks would be too loud.
    this_frame: Vec<Sound>,
}

impl Audio {
    /// Opens the sound card on another thread, since that can take a while. Until there is one, the game is silent.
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
            // Sending fails only if the thread has crashed, and the game is then silent.
            let _ = orders.send(order);
        }
    }
}
