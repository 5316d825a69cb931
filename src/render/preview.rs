//! A picture of a level, or a contact sheet of several.

use glam::{Vec2, vec2};

use super::{Ink, Painter, Style, boss, bricks};
use crate::game::{Fight, Wall, field};
use crate::level::Level;
use crate::locale::Message;
use crate::rect::Rect;

/// It stands at the start of each preview, which may then be replaced by another.
pub const MARK: &str = "Wavebreaker preview";
const MARGIN: f32 = 16.0;
/// The most pixels across a sheet. Levels are drawn smaller to fit.
const WIDEST_SHEET: f32 = 2400.0;

pub fn png(levels: &[&Level]) -> anyhow::Result<Vec<u8>> {
    let walls: Vec<_> = levels.iter().map(|level| Wall::new(level)).collect();
    let bosses = levels.iter().filter_map(|level| Some(Fight::new(level.boss?, 0).pieces));
    let bosses = bosses.flatten().map(|piece| piece.bounds());
    let card = vec2(
        field::WIDTH,
        walls.iter().map(Wall::bounds).chain(bosses).map(|rect| rect.max.y).fold(0.0, f32::max) + 2.0 * MARGIN,
    );
    let columns = ((levels.len() as f32 * 0.6).sqrt().round() as usize).max(1);
    let size = vec2(columns as f32, levels.len().div_ceil(columns) as f32) * (card + MARGIN) + MARGIN;
    let scale = (WIDEST_SHEET / size.x).min(1.0);
    let mut painter = Painter::blank((size * scale).as_ivec2(), scale, Vec2::ZERO);
    painter.slab(Rect { min: Vec2::ZERO, max: size }, 0.0, Ink::NIGHT);
    for (index, (level, wall)) in levels.iter().zip(&walls).enumerate() {
        painter.shifted(
            vec2((index % columns) as f32, (index / columns) as f32) * (card + MARGIN) + MARGIN,
            |painter| {
                painter.slab(Rect { min: Vec2::ZERO, max: card }, 8.0, Ink::SEA_TOP);
                painter.text(
                    &Message::verbatim(&level.name),
                    vec2(MARGIN, 28.0),
                    Style::bold(30.0).within(card.x - 2.0 * MARGIN),
                );
                bricks::wall(painter, wall);
                if let Some(kind) = level.boss {
                    boss::figure(painter, &Fight::new(kind, 0));
                }
            },
        );
    }
    Ok(png_of(&mut painter)?)
}

pub fn png_of(painter: &mut Painter) -> Result<Vec<u8>, png::EncodingError> {
    let size = painter.size().as_uvec2();
    let mut bytes = Vec::new();
    let rgb: Vec<u8> =
        painter.picture().pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Software".into(), MARK.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}
