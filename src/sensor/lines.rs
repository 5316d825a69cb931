//! Cuts the port's bytes into lines, and reads each as one distance or two.

use super::distances;
use crate::text::printable;

/// Bytes. No line of two distances is longer, so a longer line is dropped.
const LONGEST_LINE: usize = 120;
/// How much of an unreadable line is shown to the player.
const SHOWN_CHARS: usize = 28;

#[derive(Default)]
pub struct Lines {
    line: Vec<u8>,
    /// False until a line has been seen to start: the port may have opened in the middle of one.
    is_whole: bool,
    /// How many distances the last two lines had.
    counts: [usize; 2],
    /// The last line that had no distances, unless one that had some has come since.
    pub unreadable: Option<String>,
}

impl Lines {
    /// Returns the centimetres of a whole, well-formed line that this byte has ended.
    pub fn push(&mut self, byte: u8) -> Option<[Option<f32>; 2]> {
        if !b"\r\n".contains(&byte) {
            self.line.push(byte);
            if self.line.len() > LONGEST_LINE {
                // At the wrong speed, a port may never give a line's end.
                self.note_unreadable();
                self.line = Vec::new();
                self.is_whole = false;
            }
            return None;
        }
        let distances = if self.is_whole && !self.line.is_empty() { self.read_line() } else { None };
        self.line.clear();
        self.is_whole = true;
        distances
    }

    fn read_line(&mut self) -> Option<[Option<f32>; 2]> {
        // Noise, as from the wrong speed, is seldom UTF-8, and must not steer by a digit that is in it by chance.
        let distances = str::from_utf8(&self.line).map(distances::read).unwrap_or_default();
        if !(1..=2).contains(&distances.len()) {
            self.note_unreadable();
            return None;
        }
        if self.line.trim_ascii_end().ends_with(b",") && distances.len() == 1 && self.counts.contains(&2) {
            // The line has been cut off before its second distance.
            return None;
        }
        // Half a line has one distance where its neighbours have two.
        let odd_one_out = self.counts[0] == self.counts[1] && ![0, distances.len()].contains(&self.counts[1]);
        self.counts = [self.counts[1], distances.len()];
        if odd_one_out {
            return None;
        }
        self.unreadable = None;
        Some([0, 1].map(|side| distances.get(side).copied()))
    }

    fn note_unreadable(&mut self) {
        self.unreadable = Some(printable(&String::from_utf8_lossy(&self.line), SHOWN_CHARS));
    }
}
