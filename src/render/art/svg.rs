//! Still pictures. Each is an SVG file in `assets/art`, which is drawn once for each size and then kept.
//!
//! The file is named after a variant of an enum, in lower case: `Creature::Fish` is `creatures/fish.svg`.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use include_dir::{Dir, include_dir};
use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

use crate::game::{PieceShape, Tactic, Twist, Upgrade};
use crate::level::Capsule;
use crate::modes::Medal;
use crate::render::canvas::surface::Surface;
use crate::render::canvas::tiles::{Image, Paint, hash_of};
use crate::render::{Ink, Painter};
use crate::store::Creature;
use crate::treasure::{BallSkin, Hat};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// A picture can be turned to this many directions, since each is kept.
const TURNS: f32 = 32.0;

/// Something that has a square picture.
pub trait Art: Copy + Debug + Hash {
    const FOLDER: &str;
}

/// Pictures in one colour.
#[derive(Clone, Copy, Debug, Hash, strum::VariantArray)]
pub enum Icon {
    Boat,
    Bolt,
    Bucket,
    Chest,
    Clam,
    Clap,
    Claws,
    Cup,
    Exit,
    Face,
    Fist,
    Flame,
    Globe,
    Hand,
    Heart,
    HollowStar,
    Lifebuoy,
    Line,
    List,
    Lock,
    Mirror,
    More,
    Pencil,
    Play,
    Question,
    Rectangle,
    Redo,
    Select,
    Sliders,
    Span,
    Star,
    Sun,
    Switch,
    Undo,
    Up,
}

/// Pictures in their own colours.
#[derive(Clone, Copy, Debug, Hash, strum::VariantArray)]
pub enum Thing {
    Compass,
    Guest,
    Pearl,
    Warning,
}

impl Art for Icon {
    const FOLDER: &str = "icons";
}

impl Art for Thing {
    const FOLDER: &str = "things";
}

impl Art for Upgrade {
    const FOLDER: &str = "upgrades";
}

impl Art for Capsule {
    const FOLDER: &str = "capsules";
}

impl Art for Creature {
    const FOLDER: &str = "creatures";
}

/// Each of Pong's opponents has one tactic.
impl Art for Tactic {
    const FOLDER: &str = "opponents";
}

impl Art for PieceShape {
    const FOLDER: &str = "bosses";
}

/// Only the rules of the Daily have a picture.
impl Art for Twist {
    const FOLDER: &str = "rules";
}

impl Art for Medal {
    const FOLDER: &str = "medals";
}

impl Art for Hat {
    const FOLDER: &str = "hats";
}

impl Art for BallSkin {
    const FOLDER: &str = "balls";
}

impl Painter {
    /// Draws the shape of `art` in `ink`. `side` is in field units.
    pub fn icon<A: Art>(&mut self, art: A, centre: Vec2, side: f32, ink: Ink) {
        self.turned_art(art, centre, side, Vec2::Y, Some(ink));
    }

    /// Draws `art` in its own colours. `side` is in field units.
    pub fn art<A: Art>(&mut self, art: A, centre: Vec2, side: f32) {
        self.turned_art(art, centre, side, Vec2::Y, None);
    }

    /// The bottom of the picture points to `facing`. With an `ink`, only its shape is drawn.
    pub fn turned_art<A: Art>(&mut self, art: A, centre: Vec2, side: f32, facing: Vec2, ink: Option<Ink>) {
        let (corner, size) = self.square(centre, side);
        let turn = (Vec2::Y.angle_to(facing) / std::f32::consts::TAU * TURNS).round() as i32;
        let id = hash_of((A::FOLDER, art, size, turn));
        let paint = match ink {
            Some(ink) => {
                let opacity = |pixel: u32| (pixel >> 24) as u8;
                let make = || Image { id, plane: rasterise(art, size, turn).map(opacity) }.into();
                Paint::Mask(Arc::clone(self.masks.get_or_make(id, make)), ink)
            }
            None => {
                let make = || Image { id, plane: rasterise(art, size, turn) }.into();
                Paint::Sprite(Arc::clone(self.sprites.get_or_make(id, make)))
            }
        };
        self.canvas.add(corner, size, paint);
    }

    /// The corner and the size, in whole pixels. The size does not change as the square moves.
    fn square(&self, centre: Vec2, side: f32) -> (IVec2, IVec2) {
        let corner = self.to_pixels(centre - side / 2.0).round().as_ivec2();
        (corner, IVec2::splat((side * self.scale).round().max(1.0) as i32))
    }
}

/// `turn` is in `TURNS` parts of a circle, clockwise.
fn rasterise<A: Art>(art: A, size: IVec2, turn: i32) -> Surface {
    let path = format!("{}/{art:?}.svg", A::FOLDER).to_lowercase();
    let file = ART.get_file(&path).expect("a test finds every picture");
    let tree = usvg::Tree::from_data(file.contents(), &Default::default(), &Default::default());
    let tree = tree.expect("a test reads every picture");
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a picture has at least one pixel");
    let scale = size.x as f32 / tree.size().width();
    let middle = size.x as f32 / 2.0;
    let transform = Transform::from_scale(scale, scale).post_rotate_at(360.0 * turn as f32 / TURNS, middle, middle);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let pixels = pixmap.pixels().iter();
    let pixels = pixels.map(|pixel| u32::from_be_bytes([pixel.alpha(), pixel.red(), pixel.green(), pixel.blue()]));
    Surface { size, pixels: pixels.collect() }
}

#[test]
fn every_file_is_used_and_shows_a_picture_of_its_own() {
    use strum::VariantArray;

    fn draw_all<A: Art>(all: &[A]) {
        let pictures = Vec::from_iter(all.iter().map(|&art| rasterise(art, IVec2::splat(32), 0)));
        for (index, picture) in pictures.iter().enumerate() {
            let is_blank = picture.pixels.iter().all(|&pixel| pixel == 0);
            assert!(!is_blank && !pictures[..index].contains(picture), "{:?}", all[index]);
        }
        assert_eq!(ART.get_dir(A::FOLDER).unwrap().files().count(), all.len(), "{}", A::FOLDER);
    }

    draw_all(Icon::VARIANTS);
    draw_all(Thing::VARIANTS);
    draw_all(Upgrade::VARIANTS);
    draw_all(Capsule::VARIANTS);
    draw_all(Creature::VARIANTS);
    draw_all(Tactic::VARIANTS);
    draw_all(&Twist::RULES);
    draw_all(Medal::VARIANTS);
    draw_all(Hat::VARIANTS);
    draw_all(PieceShape::VARIANTS);
    // The first ball has nothing painted on it.
    draw_all(&BallSkin::VARIANTS[1..]);
}
