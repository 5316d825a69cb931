//! Cuts the port's bytes into lines, and reads each as one distance or two.

/// Bytes. No line of two distances is longer, so a longer line is dropped.
const LONGEST_LINE: usize = 40;

#[derive(Default)]
pub struct Lines {
    /// `None` until a line has been seen to start: the port may have opened in the middle of one.
    line: Option<Vec<u8>>,
    /// How many distances the last two lines had.
    counts: [usize; 2],
}

impl Lines {
    /// Returns the centimetres of a whole, well-formed line that this byte has ended.
    pub fn push(&mut self, byte: u8) -> Option<[Option<f32>; 2]> {
        if !b"\r\n".contains(&byte) {
            match &mut self.line {
                Some(line) if line.len() < LONGEST_LINE => line.push(byte),
                _ => self.line = None,
            }
            return None;
        }
        let line = self.line.replace(Vec::new())?;
        let numbers = str::from_utf8(&line).ok()?.split(',').map(|number| number.trim().parse::<f32>().ok());
        let distances = numbers.collect::<Option<Vec<_>>>()?;
        if distances.len() > 2 {
            return None;
        }
        // Half a line has one distance where its neighbours have two, and two lines run together have more.
        let odd_one_out = self.counts[0] == self.counts[1] && ![0, distances.len()].contains(&self.counts[1]);
        self.counts = [self.counts[1], distances.len()];
        if odd_one_out {
            return None;
        }
        Some([0, 1].map(|side| distances.get(side).copied()))
    }
}
