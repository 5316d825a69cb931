//! Reads the palm, face and person networks, which are single-shot detectors of one design.
//!
//! Each gives a score, a box and some key points for every anchor. The figures here are from MediaPipe's graph files.

use glam::{Vec2, vec2};

use super::crop::{Border, Crop, InputFormat};

pub(super) struct Detector {
    pub input: InputFormat,
    /// Grids of anchors lie over the input. For each: the pixels between cells, and the anchors in each cell.
    grids: &'static [(i32, usize)],
    least_score: f32,
}

/// A palm needs less than MediaPipe's score of 0.5, since the landmark network has the last word.
pub(super) const PALMS: Detector = Detector {
    input: InputFormat { side: 192, black: 0.0, border: Border::Black },
    grids: &[(8, 2), (16, 6)],
    least_score: 0.4,
};
pub(super) const FACES: Detector = Detector {
    input: InputFormat { side: 128, black: -1.0, border: Border::Black },
    grids: &[(8, 2), (16, 6)],
    least_score: 0.7,
};
pub(super) const PERSONS: Detector = Detector {
    input: InputFormat { side: 224, black: -1.0, border: Border::Black },
    grids: &[(8, 2), (16, 2), (32, 6)],
    least_score: 0.5,
};

/// In the pixels of the shrunk picture.
pub(super) struct Detection {
    /// A person's box is on their face, but its width is always the same.
    pub centre: Vec2,
    pub width: f32,
    /// For a palm, the first is the wrist and the third is the middle knuckle. For a person, the first is between the
    /// hips and the second is over the head.
    pub points: Vec<Vec2>,
}

impl Detector {
    /// What `outputs` show in `crop`, the surest first, with one detection for each thing.
    pub fn detections(&self, outputs: &[Vec<f32>], crop: Crop) -> Vec<Detection> {
        let boxes = &outputs[0];
        let logits = &outputs[1];
        let least_logit = (self.least_score / (1.0 - self.least_score)).ln();
        let rows = logits.iter().zip(boxes.chunks_exact(boxes.len() / logits.len())).zip(self.anchors());
        let mut likely: Vec<_> = rows.filter(|((logit, _), _)| **logit > least_logit).collect();
        likely.sort_by(|a, b| b.0.0.total_cmp(a.0.0));
        let mut found: Vec<Detection> = Vec::new();
        for ((_, row), anchor) in likely {
            let place = |xy: &[f32]| {
                crop.to_picture().transform_point2((anchor + Vec2::from_slice(xy)) / self.input.side as f32)
            };
            let centre = place(row);
            let width = row[2] * crop.side / self.input.side as f32;
            if found.iter().all(|surer| surer.centre.distance(centre) > surer.width.max(width) / 2.0) {
                found.push(Detection { centre, width, points: row[4..].chunks_exact(2).map(place).collect() });
            }
        }
        found
    }

    /// In the input's pixels, in the order of the outputs.
    fn anchors(&self) -> impl Iterator<Item = Vec2> {
        self.grids.iter().flat_map(|&(stride, count)| {
            let across = self.input.side / stride;
            let centre = move |cell| (vec2((cell % across) as f32, (cell / across) as f32) + 0.5) * stride as f32;
            (0..across * across).flat_map(move |cell| std::iter::repeat_n(centre(cell), count))
        })
    }
}
