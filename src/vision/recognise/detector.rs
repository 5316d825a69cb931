//! Reads the palm network and the face network, which are single-shot detectors of one design.
//!
//! Each gives a score, a box and some key points for every anchor. The figures here are from MediaPipe's graph files.

use glam::{Vec2, vec2};

use super::crop::Crop;

/// Two grids of anchors lie over the input: the pixels between cells, and the anchors in each cell.
const GRIDS: [(i32, usize); 2] = [(8, 2), (16, 6)];

pub(super) struct Detector {
    /// Pixels along each side of the input.
    pub side: i32,
    /// The input's value for black.
    pub black: f32,
    least_score: f32,
}

/// A palm needs less than MediaPipe's score of 0.5, since the landmark network has the last word.
pub(super) const PALMS: Detector = Detector { side: 192, black: 0.0, least_score: 0.4 };
pub(super) const FACES: Detector = Detector { side: 128, black: -1.0, least_score: 0.6 };

/// In the pixels of the shrunk picture.
pub(super) struct Detection {
    pub centre: Vec2,
    pub width: f32,
    /// For a palm, the first is the wrist and the third is the middle knuckle.
    pub points: Vec<Vec2>,
}

impl Detector {
    /// What `outputs` show in `crop`, the surest first, with one detection for each thing.
    pub fn detections(&self, outputs: &[Vec<f32>], crop: Crop) -> Vec<Detection> {
        let (boxes, logits) = (&outputs[0], &outputs[1]);
        let least_logit = (self.least_score / (1.0 - self.least_score)).ln();
        let rows = logits.iter().zip(boxes.chunks_exact(boxes.len() / logits.len())).zip(self.anchors());
        let mut likely: Vec<_> = rows.filter(|((logit, _), _)| **logit > least_logit).collect();
        likely.sort_by(|a, b| b.0.0.total_cmp(a.0.0));
        let mut found: Vec<Detection> = Vec::new();
        for ((_, row), anchor) in likely {
            let place =
                |xy: &[f32]| crop.to_picture().transform_point2((anchor + Vec2::from_slice(xy)) / self.side as f32);
            let (centre, width) = (place(row), row[2] * crop.side / self.side as f32);
            if found.iter().all(|surer| surer.centre.distance(centre) > surer.width.max(width) / 2.0) {
                found.push(Detection { centre, width, points: row[4..].chunks_exact(2).map(place).collect() });
            }
        }
        found
    }

    /// In the input's pixels, in the order of the outputs.
    fn anchors(&self) -> impl Iterator<Item = Vec2> {
        GRIDS.into_iter().flat_map(|(stride, count)| {
            let across = self.side / stride;
            let centre = move |cell| (vec2((cell % across) as f32, (cell / across) as f32) + 0.5) * stride as f32;
            (0..across * across).flat_map(move |cell| std::iter::repeat_n(centre(cell), count))
        })
    }
}
