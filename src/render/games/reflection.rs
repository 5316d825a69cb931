//! The camera's picture as water, for Splash. Whatever changes in it starts ripples, which bend and light it.

use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, ivec2};

use crate::plane::{Plane, Window};
use crate::render::camera_view::enlarged;
use crate::render::canvas::surface::OPAQUE;
use crate::render::canvas::tiles::{Image, Paint, hash_of};
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter};

const DEEP: Ink = Ink::hex(0x0a4a80);
const WATER: Ink = Ink::hex(0x9ceaff);
/// Repainting the whole field is costly. So the water is renewed only this often, and if possible in a frame that no
/// move of the player's waits for.
const RENEWAL: Duration = Duration::from_millis(60);
/// Across and down. A patch is drawn again once one of its lights has changed by `UNSEEN`, of 255.
const PATCHES: IVec2 = ivec2(10, 10);
const UNSEEN: u8 = 20;
/// A change of brightness between two pictures must exceed this to stir the water. Noise does not.
const FAINTEST_STIR: f32 = 14.0;
const STIR_HEIGHT: f32 = 0.15;
/// The fraction of a ripple's height that is left after each picture.
const DAMPING: f32 = 0.86;
/// Pixels by which the steepest ripple shifts the picture.
const MOST_BEND: f32 = 2.0;
/// Of 255: the water's light where the picture has its mean brightness, what each standard deviation adds to that, and
/// the most that an edge or a ripple adds. So a dim room shows as well as a bright one.
const BODY: f32 = 78.0;
const CONTRAST: f32 = 36.0;
const GLINT: f32 = 96.0;
/// A step in brightness must exceed this to glint, or skin would look mottled.
const FAINTEST_EDGE: u8 = 12;
/// A picture that varies less than this is only noise, and is not stretched any further.
const LEAST_DEVIATION: f32 = 8.0;
/// The mean and the deviation are those of every this many pixels.
const SPARSE: usize = 7;
/// The water darkens over this many pixels at the picture's edge.
const SHORE: f32 = 10.0;

#[derive(Default)]
pub struct Reflection {
    pond: Option<Pond>,
    renewed: Duration,
}

struct Pond {
    last_picture: Plane,
    /// The height of the water at each pixel, now and a picture ago.
    heights: [Plane<f32>; 2],
    /// In the window's pixels.
    drawn_size: IVec2,
    patches: Vec<Patch>,
}

/// A part of the water as it is drawn. Most of a room stands still, and its patches are kept.
struct Patch {
    /// The lights that it was made from.
    lights: Plane,
    area: Window,
    image: Arc<Image<u32>>,
}

impl Reflection {
    /// `brightness` is the camera's unmirrored picture. If it `is_new`, this frame carries the player's last move.
    pub fn draw(&mut self, painter: &mut Painter, brightness: &Plane, is_new: bool, now: Duration) {
        let (corner, size) = painter.snapped(FIELD);
        self.pond.take_if(|pond| pond.last_picture.size != brightness.size || pond.drawn_size != size);
        let is_due = self.pond.is_none() || now >= self.renewed + if is_new { 2 * RENEWAL } else { RENEWAL };
        let pond = self.pond.get_or_insert_with(|| Pond::new(brightness, size));
        if is_due {
            self.renewed = now;
            pond.stir(brightness);
            pond.renew_patches();
        }
        for Patch { area, image, .. } in &pond.patches {
            painter.canvas.add(corner + area.corner, area.size, Paint::Photo(Arc::clone(image)));
        }
    }
}

impl Pond {
    fn new(picture: &Plane, drawn_size: IVec2) -> Self {
        let heights = [(); 2].map(|()| Plane::new(picture.size));
        Self { last_picture: picture.clone(), heights, drawn_size, patches: Vec::new() }
    }

    fn renew_patches(&mut self) {
        let lights = self.lights();
        let mut old = std::mem::take(&mut self.patches).into_iter();
        let inks: [u32; 256] = std::array::from_fn(|light| DEEP.mixed(WATER, light as f32 / 255.0).rgb | OPAQUE);
        let mix = |a: u8, b: u8, weight: u32| {
            ((u16::from(a) * (256 - weight as u16) + u16::from(b) * weight as u16) >> 8) as u8
        };
        for patch in (Window { corner: IVec2::ZERO, size: PATCHES }).grid(1) {
            let part_of = |size: IVec2| Window::between(patch * size / PATCHES, (patch + 1) * size / PATCHES);
            let own = lights.cut(part_of(lights.size), 0);
            let area = part_of(self.drawn_size);
            let is_alike =
                |old: &Patch| old.lights.pixels.iter().zip(&own.pixels).all(|(old, new)| old.abs_diff(*new) < UNSEEN);
            let kept = old.next().filter(is_alike);
            self.patches.push(kept.unwrap_or_else(|| {
                let plane = enlarged(&lights, self.drawn_size, area, mix).map(|light| inks[usize::from(light)]);
                Patch { image: Image { id: hash_of(&own.pixels), plane }.into(), lights: own, area }
            }));
        }
    }

    fn inside(&self) -> impl Iterator<Item = IVec2> + use<> {
        Window::between(IVec2::ONE, self.last_picture.size - 1).grid(1)
    }

    /// One step of the wave equation.
    fn stir(&mut self, picture: &Plane) {
        let inside = self.inside();
        let [now, next] = &mut self.heights;
        for at in inside {
            let around = now[at + IVec2::X] + now[at - IVec2::X] + now[at + IVec2::Y] + now[at - IVec2::Y];
            let change = f32::from(picture[at]) - f32::from(self.last_picture[at]);
            let stir = change - change.clamp(-FAINTEST_STIR, FAINTEST_STIR);
            let height = (around / 2.0 - next[at]) * DAMPING + stir * STIR_HEIGHT;
            // Numbers that dwindle for ever become very slow to multiply.
            next[at] = if height.abs() < 0.01 { 0.0 } else { height };
        }
        self.heights.swap(0, 1);
        self.last_picture.clone_from(picture);
    }

    /// Mirrored.
    fn lights(&self) -> Plane {
        let picture = &self.last_picture;
        let height = &self.heights[0];
        let size = self.last_picture.size;
        let mut lights = Plane::new(size);
        let sample = || picture.pixels.iter().step_by(SPARSE).map(|&level| f32::from(level));
        let mean = sample().sum::<f32>() / sample().len() as f32;
        let variance = sample().map(|level| (level - mean).powi(2)).sum::<f32>() / sample().len() as f32;
        let gain = CONTRAST / variance.sqrt().max(LEAST_DEVIATION);
        for at in self.inside() {
            let slope = glam::Vec2::from([IVec2::X, IVec2::Y].map(|axis| height[at + axis] - height[at - axis]));
            let bent = at + (slope / 6.0).clamp_length_max(MOST_BEND).as_ivec2();
            let seen = bent.clamp(IVec2::ONE, size - 2);
            let edge = [IVec2::X, IVec2::Y].map(|axis| picture[seen + axis].abs_diff(picture[seen - axis]));
            let glint = (gain * f32::from(edge[0].max(edge[1]).saturating_sub(FAINTEST_EDGE)) + 5.0 * slope.y.max(0.0))
                .min(GLINT);
            let body = (BODY + gain * (f32::from(picture[seen]) - mean)).clamp(0.0, 2.0 * BODY);
            let depth = (at.min(size - 1 - at).min_element() as f32 / SHORE).min(1.0);
            lights[ivec2(size.x - 1 - at.x, at.y)] = ((body + glint) * depth) as u8;
        }
        lights
    }
}

#[test]
fn a_change_in_the_picture_sends_out_ripples_that_die_away() {
    let mut picture = Plane::filled(ivec2(60, 40), 100_u8);
    let mut pond = Pond::new(&picture, picture.size);
    Window::between(ivec2(10, 15), ivec2(20, 25)).grid(1).for_each(|at| picture[at] = 220);
    // In the mirror the bright patch is on the right, and this is just beside it.
    let beside = Window::between(ivec2(32, 12), ivec2(38, 28));
    let mut after = |pictures| {
        (0..pictures).for_each(|_| pond.stir(&picture));
        let lights = pond.lights();
        assert!(lights[ivec2(45, 20)] > lights[ivec2(15, 20)]);
        beside.grid(1).map(|at| lights[at]).max()
    };
    let [at_first, rippling, at_last] = [1, 8, 200].map(&mut after);
    assert!(rippling > at_first && at_last == at_first, "{at_first:?} {rippling:?} {at_last:?}");
}
