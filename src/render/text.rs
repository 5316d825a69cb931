//! Type, rasterised at the window's own size and kept glyph by glyph.

use ab_glyph::{Font, FontRef, PxScale, VariableFont, point};
use fnv::FnvHashMap;
use glam::{IVec2, Vec2, ivec2, vec2};

use super::surface::Stamp;
use super::{Ink, Painter};
use crate::text::printable;

/// The font weights of plain and bold text.
const WEIGHTS: [f32; 2] = [460.0, 720.0];
/// The height of Inter's capitals, as a share of the type's size.
const CAPITAL_HEIGHT: f32 = 0.727;
const LINE_HEIGHT: f32 = 1.36;
/// A glyph is kept at this many offsets within a pixel, which keeps the spacing even.
const PHASES: f32 = 3.0;
/// Text is cut to this many characters before it is measured, since a level's name can be megabytes long.
const LINE_CHARS: usize = 160;

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    bold: bool,
    /// From 0 for text that starts at its place to 1 for text that ends there.
    align: f32,
    ink: Ink,
    /// Text that is any wider is cut short.
    most_width: f32,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, align: 0.0, ink: Ink::TEXT, most_width: f32::MAX }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub const fn quiet(size: f32) -> Self {
        Self::plain(size).ink(Ink::QUIET)
    }

    pub const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub const fn within(self, most_width: f32) -> Self {
        Self { most_width, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }
}

pub struct Typesetter {
    /// Plain and bold.
    fonts: [FontRef<'static>; 2],
    /// The width in ems of each letter, plain or bold.
    advances: FnvHashMap<(char, bool), f32>,
    /// Each glyph that has been drawn, with its offset from the pen.
    glyphs: FnvHashMap<GlyphKey, (IVec2, Stamp)>,
}

#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    letter: char,
    bold: bool,
    /// The type's size in pixels, as the bits of an `f32`.
    size_bits: u32,
    /// Which of the `PHASES` offsets within a pixel the glyph starts at.
    phase: u8,
}

impl Typesetter {
    pub fn new() -> Self {
        let fonts = WEIGHTS.map(|weight| {
            let mut font =
                FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE).expect("the font is built in");
            font.set_variation(b"wght", weight);
            font
        });
        Self { fonts, advances: FnvHashMap::default(), glyphs: FnvHashMap::default() }
    }

    fn advance(&mut self, letter: char, style: Style) -> f32 {
        let font = &self.fonts[usize::from(style.bold)];
        let measure = || font.h_advance_unscaled(font.glyph_id(letter)) / font.units_per_em().unwrap_or(1.0);
        *self.advances.entry((letter, style.bold)).or_insert_with(measure) * style.size
    }

    fn glyph(&mut self, letter: char, bold: bool, em_pixels: f32, phase: u8) -> &(IVec2, Stamp) {
        let font = &self.fonts[usize::from(bold)];
        let key = GlyphKey { letter, bold, size_bits: em_pixels.to_bits(), phase };
        self.glyphs.entry(key).or_insert_with(|| {
            let scale = PxScale::from(em_pixels * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
            let glyph = font.glyph_id(letter).with_scale_and_position(scale, point(f32::from(phase) / PHASES, 0.0));
            let Some(outline) = font.outline_glyph(glyph) else { return (IVec2::ZERO, Stamp::new(IVec2::ZERO)) };
            let bounds = outline.px_bounds();
            let mut stamp = Stamp::new(ivec2(bounds.width() as i32, bounds.height() as i32));
            outline.draw(|x, y, cover| stamp[ivec2(x as i32, y as i32)] = (cover * 255.0) as u8);
            (ivec2(bounds.min.x as i32, bounds.min.y as i32), stamp)
        })
    }
}

impl Painter {
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        text.chars().map(|letter| self.typesetter.advance(letter, style)).sum()
    }

    /// Draws one line, whose capitals are centred on `at.y`.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let mut text = printable(text, LINE_CHARS);
        while self.text_width(&text, style) > style.most_width && text.chars().nth(1).is_some() {
            text = printable(&text, text.chars().count() - 2);
        }
        let start = at + vec2(-style.align * self.text_width(&text, style), style.size * CAPITAL_HEIGHT / 2.0);
        let mut pen = self.to_pixels(start);
        for letter in text.chars() {
            let phase = (pen.x.rem_euclid(1.0) * PHASES) as u8;
            let (offset, stamp) = self.typesetter.glyph(letter, style.bold, style.size * self.scale, phase);
            self.surface.stamp(ivec2(pen.x.floor() as i32, pen.y.round() as i32) + *offset, stamp, style.ink);
            pen.x += self.typesetter.advance(letter, style) * self.scale;
        }
    }

    /// Breaks `text` into lines that fit the style's width. A word that is too long, such as a path, is split.
    pub fn wrap(&mut self, text: &str, style: Style) -> Vec<String> {
        let (mut lines, mut line, mut width) = (Vec::new(), String::new(), 0.0);
        for letter in text.chars() {
            width += self.typesetter.advance(letter, style);
            if letter == '\n' {
                lines.push(std::mem::take(&mut line));
                width = 0.0;
                continue;
            }
            if width > style.most_width {
                let rest = line.split_off(line.rfind([' ', '/']).map_or(line.len(), |space| space + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().into());
                width = self.text_width(&line, style) + self.typesetter.advance(letter, style);
            }
            line.push(letter);
        }
        lines.push(line);
        lines
    }

    /// Draws wrapped text whose first line is at `at`. Returns where a next line would be.
    pub fn paragraph(&mut self, text: &str, mut at: Vec2, style: Style) -> Vec2 {
        for line in self.wrap(text, style) {
            self.text(&line, at, style.within(f32::MAX));
            at.y += style.line_height();
        }
        at
    }

    /// Draws wrapped text whose middle line is at `at`.
    pub fn block(&mut self, text: &str, at: Vec2, style: Style) {
        let lines = self.wrap(text, style).len() as f32;
        self.paragraph(text, at - Vec2::Y * style.line_height() * (lines - 1.0) / 2.0, style);
    }
}
