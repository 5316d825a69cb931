//! Makes a wall of a picture: a square brick for each pixel of the art, and none where it is transparent.

use std::collections::BTreeMap;
use std::io::{BufRead, Seek};

use super::bitmap::{Picture, Pixel};
use super::sketch::{self, BLANK, Found, Import, Legend, Sketch};
use crate::level::csv::Header;
use crate::level::model::{MAX_COLUMNS, MAX_ROWS};
use crate::level::{CellShape, Colour};

/// Where a picture must be shrunk, each cell looks at this many pixels across and down.
const SAMPLES_A_SIDE: usize = 7;
/// Shades that agree in the bits above these count as one colour when a cell chooses its own.
const SHADE_BITS: u8 = 5;
const BACKGROUND: &str = "bg";
/// Levels by which ink differs from its paper.
const INK_CONTRAST: u8 = 96;

/// A part of a picture, in pixels.
#[derive(Clone, Copy, PartialEq)]
struct Area {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

pub fn import(name: &str, stream: impl BufRead + Seek) -> Result<Import, String> {
    let picture = Picture::decode(stream)?;
    let whole = Area { left: 0, top: 0, width: picture.width, height: picture.height };
    let mut guesses = Vec::new();
    let pixels = fitted(&picture, whole, &mut guesses).ok_or("the picture is all transparent, so it has no brick")?;

    let mut legend = Legend::default();
    let background = background(&pixels);
    if let Some(colour) = background.map(Colour::Rgb) {
        legend.set(BACKGROUND, None);
        guesses.push(format!("{colour} is the background; for bricks there, write `key,{BACKGROUND},{colour}`"));
    }
    let symbol = |pixel: &Pixel| match pixel {
        None => BLANK.into(),
        Some(_) if *pixel == background => BACKGROUND.into(),
        Some(rgb) => Colour::Rgb(*rgb).to_string(),
    };
    let rows = pixels.iter().map(|row| row.iter().map(symbol).collect()).collect();
    let sketches = vec![Sketch { headers: vec![(Header::Shape, CellShape::Square.to_string())], rows }];
    sketch::finish(name, Found { sketches, guesses, foreign_form: Some("a picture"), ..Found::default() }, &legend)
}

/// The rows of the level. `None` if the picture shows nothing.
fn fitted(picture: &Picture, whole: Area, guesses: &mut Vec<String>) -> Option<Vec<Vec<Pixel>>> {
    let solid = picture.solid_part(whole)?;
    for area in [whole, solid] {
        let pitch = if area.fits(1) { 1 } else { picture.pitch(area) };
        if area.fits(pitch) {
            let margins = if area == whole { "" } else { ", without its transparent margins" };
            let unit = if pitch == 1 { "pixel".into() } else { format!("block of {pitch} by {pitch} pixels") };
            guesses.push(format!("each {unit} of the picture is one brick{margins}"));
            return Some(picture.sampled(area, area.width / pitch, area.height / pitch));
        }
    }
    let pixels_a_cell = f32::max(solid.width as f32 / MAX_COLUMNS as f32, solid.height as f32 / MAX_ROWS as f32);
    let [columns, rows] =
        [solid.width, solid.height].map(|side| (side as f32 / pixels_a_cell).round().max(1.0) as usize);
    let shrunk = picture.sampled(solid, columns, rows);
    let strokes = picture.thin_strokes(solid, &shrunk);
    let how = if strokes.is_some() { "with one wherever a line passes" } else { "each in its commonest colour" };
    guesses.push(format!(
        "the picture's {} by {} pixels are shrunk to {columns} by {rows} bricks, {how}",
        solid.width, solid.height
    ));
    Some(strokes.unwrap_or(shrunk))
}

fn stands_out(pixel: Pixel, paper: Pixel) -> bool {
    match (pixel, paper) {
        (Some(pixel), Some(paper)) => pixel.iter().zip(paper).any(|(own, other)| own.abs_diff(other) > INK_CONTRAST),
        _ => pixel.is_some() != paper.is_some(),
    }
}

/// White or black if either is on the picture's edge, or else the colour of all four corners. A picture that has one
/// colour, or that has transparent parts, has no background.
fn background(pixels: &[Vec<Pixel>]) -> Pixel {
    let top = pixels.first()?;
    let bottom = pixels.last()?;
    let corner = *top.first()?;
    if pixels.iter().flatten().any(Option::is_none) || pixels.iter().flatten().all(|&pixel| pixel == corner) {
        return None;
    }
    let sides = pixels.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
    let edge: Vec<_> = top.iter().chain(bottom).chain(sides).collect();
    let on_edge = |paper: &Pixel| edge.iter().filter(|&&pixel| pixel == paper).count();
    let paper = [Some([0; 3]), Some([255; 3])].into_iter().filter(|paper| on_edge(paper) > 0).max_by_key(on_edge);
    paper.flatten().or(corner.filter(|_| [top.last(), bottom.first(), bottom.last()] == [Some(&corner); 3]))
}

impl Area {
    fn fits(self, pitch: usize) -> bool {
        self.width / pitch <= MAX_COLUMNS && self.height / pitch <= MAX_ROWS
    }
}

impl Picture {
    /// The least area that holds every pixel that is not transparent.
    fn solid_part(&self, Area { width, height, .. }: Area) -> Option<Area> {
        let has_solid_row = |&y: &usize| (0..width).any(|x| self.pixel(x, y).is_some());
        let top = (0..height).find(has_solid_row)?;
        let bottom = (0..height).rfind(has_solid_row)?;
        let has_solid_column = |&x: &usize| (top..=bottom).any(|y| self.pixel(x, y).is_some());
        let left = (0..width).find(has_solid_column)?;
        let right = (0..width).rfind(has_solid_column)?;
        Some(Area { left, top, width: right + 1 - left, height: bottom + 1 - top })
    }

    /// Pixel art is often shared enlarged. This is by how much: the side of the largest squares of one colour each
    /// that `area` is made of.
    fn pitch(&self, area: Area) -> usize {
        let mut pitch = greatest_common_divisor(area.width, area.height);
        for down in 0..area.height {
            for across in 0..area.width {
                let x = area.left + across;
                let y = area.top + down;
                if across % pitch != 0 && self.pixel(x, y) != self.pixel(x - 1, y) {
                    pitch = greatest_common_divisor(pitch, across);
                }
                if down % pitch != 0 && self.pixel(x, y) != self.pixel(x, y - 1) {
                    pitch = greatest_common_divisor(pitch, down);
                }
            }
            if pitch == 1 {
                break;
            }
        }
        pitch
    }

    /// If most of a drawing's ink is in cells that `shrunk` leaves as paper: the cells in the colours of their ink.
    fn thin_strokes(&self, area: Area, shrunk: &[Vec<Pixel>]) -> Option<Vec<Vec<Pixel>>> {
        let paper = commonest(&shrunk.concat());
        let span = |cell: usize, cells: usize, pixels: usize| cell * pixels / cells..(cell + 1) * pixels / cells;
        let mut strokes = shrunk.to_vec();
        let mut all_ink = 0;
        let mut lost_ink = 0;
        for (row, cells) in strokes.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                let across = span(column, shrunk[0].len(), area.width);
                let line = |y| across.clone().map(move |x| self.pixel(area.left + x, area.top + y));
                let pixels = span(row, shrunk.len(), area.height).flat_map(line);
                let ink: Vec<Pixel> = pixels.filter(|&pixel| stands_out(pixel, paper)).collect();
                all_ink += ink.len();
                // Less than half of a thin line across the cell is a speck.
                if !stands_out(*cell, paper) && 2 * ink.len() > across.len() {
                    lost_ink += ink.len();
                    *cell = commonest(&ink);
                }
            }
        }
        (2 * lost_ink > all_ink).then_some(strokes)
    }

    fn sampled(&self, area: Area, columns: usize, rows: usize) -> Vec<Vec<Pixel>> {
        let places = |cell: usize, cells: usize, pixels: usize| {
            (0..SAMPLES_A_SIDE)
                .map(move |step| (2 * (cell * SAMPLES_A_SIDE + step) + 1) * pixels / (2 * cells * SAMPLES_A_SIDE))
        };
        let cell = |column, row| {
            let line = |y| places(column, columns, area.width).map(move |x| self.pixel(area.left + x, area.top + y));
            commonest(&Vec::from_iter(places(row, rows, area.height).flat_map(line)))
        };
        (0..rows).map(|row| (0..columns).map(|column| cell(column, row)).collect()).collect()
    }
}

/// A colour that is really in the picture, since an average would muddy the edges of pixel art.
fn commonest(samples: &[Pixel]) -> Pixel {
    if 2 * samples.iter().flatten().count() < samples.len() {
        return None;
    }
    let mut shades: BTreeMap<[u8; 3], Vec<[u8; 3]>> = BTreeMap::new();
    for &rgb in samples.iter().flatten() {
        shades.entry(rgb.map(|value| value >> SHADE_BITS)).or_default().push(rgb);
    }
    let mut alike = shades.into_values().max_by_key(Vec::len)?;
    alike.sort_unstable();
    Some(alike[alike.len() / 2])
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
