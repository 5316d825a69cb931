//! Learns what colours set one moving thing apart from its surroundings. No colour is assumed.

use super::colour::BINS;

/// `verdict` adds this share of all pixels to every bin of the surroundings, so that a colour never seen proves little.
const UNSEEN_SHARE: f32 = 0.001;

/// The share of a thing's pixels, and of those around it, in each bin.
#[derive(Clone)]
pub struct Palette {
    own: Vec<f32>,
    around: Vec<f32>,
}

impl Palette {
    pub fn new() -> Self {
        Self { own: vec![0.0; BINS], around: vec![0.0; BINS] }
    }

    /// Moves the shares `rate` of the way towards those of a new sample, which gives the bin of each pixel.
    pub fn learn(&mut self, own: &[u16], around: &[u16], rate: f32) {
        for (shares, bins) in [(&mut self.own, own), (&mut self.around, around)] {
            if !bins.is_empty() {
                shares.iter_mut().for_each(|share| *share *= 1.0 - rate);
                let each = rate / bins.len() as f32;
                bins.iter().for_each(|&bin| shares[usize::from(bin)] += each);
            }
        }
    }

    /// From -1 for a colour of the surroundings alone to 1 for one of the thing alone.
    pub fn verdict(&self, bin: u16) -> f32 {
        let (own, around) = (self.own[usize::from(bin)], self.around[usize::from(bin)]);
        (own - around - UNSEEN_SHARE) / (own + around + UNSEEN_SHARE)
    }

    /// From 0 for things with no colour in common to 1 for the same colours.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.own.iter().zip(&other.own).map(|(a, b)| (a * b).sqrt()).sum()
    }
}
