//! Places text in the field: one line, or a paragraph. `typesetter` makes its pixels.

pub mod typesetter;

use std::sync::Arc;

use glam::{Vec2, vec2};

use self::typesetter::{Overflow, Setting};
use crate::render::canvas::tiles::Paint;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter};
use crate::text::printable;

/// The height of Inter's capitals, as a share of the type's size.
const CAPITAL_HEIGHT: f32 = 0.727;
const LINE_HEIGHT: f32 = 1.36;
/// Text is cut to this many characters before it is measured, since a level's name can be megabytes long.
const LINE_CHARS: usize = 160;
const PARAGRAPH_CHARS: usize = 1000;
/// Enlarged text grows by this share of the way to this size, so 16 becomes 24. Larger text stays as it is.
const GROWTH: f32 = 0.4;
const LARGE_SIZE: f32 = 36.0;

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
        Self { size, bold: false, align: 0.0, ink: Ink::TEXT, most_width: f32::INFINITY }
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

impl Painter {
    /// The width of `text` on one line, up to the most that the style allows.
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        let text = printable(text, LINE_CHARS);
        let style = self.enlarged(&text, style);
        self.line_width(&text, style)
    }

    /// Draws one line, whose capitals are centred on `at.y`.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let text = printable(text, LINE_CHARS);
        let style = self.enlarged(&text, style);
        self.draw_lines(&text, at, style, Overflow::Ellipsis);
    }

    /// The height of `text` when it is wrapped to the style's width.
    pub fn text_height(&mut self, text: &str, style: Style) -> f32 {
        let (text, style) = self.for_wrapping(text, style);
        self.line_count(&text, style) * style.line_height()
    }

    /// Draws wrapped text whose first line is at `at`. Returns where a next line would be.
    pub fn paragraph(&mut self, text: &str, at: Vec2, style: Style) -> Vec2 {
        let (text, style) = self.for_wrapping(text, style);
        self.draw_lines(&text, at, style, Overflow::Wrap)
    }

    /// Draws wrapped text whose middle line is at `at`.
    pub fn block(&mut self, text: &str, at: Vec2, style: Style) {
        let (text, style) = self.for_wrapping(text, style);
        let above = style.line_height() * (self.line_count(&text, style) - 1.0) / 2.0;
        self.draw_lines(&text, at - Vec2::Y * above, style, Overflow::Wrap);
    }

    /// `style`, grown if the painter enlarges text, but no more than lets `line` fit.
    fn enlarged(&mut self, line: &str, style: Style) -> Style {
        if !self.enlarges_text || style.size >= LARGE_SIZE {
            return style;
        }
        let room = style.most_width.min(FIELD.size().x) / self.line_width(line, style.within(f32::INFINITY));
        let size = (style.size + GROWTH * (LARGE_SIZE - style.size)).min(style.size * room - 0.5).floor();
        Style { size: size.max(style.size), ..style }
    }

    fn for_wrapping(&mut self, text: &str, style: Style) -> (String, Style) {
        let text = Vec::from_iter(text.split('\n').map(|paragraph| printable(paragraph, PARAGRAPH_CHARS))).join("\n");
        let style = self.enlarged(text.split_whitespace().max_by_key(|word| word.len()).unwrap_or_default(), style);
        (text, style)
    }

    fn line_width(&mut self, text: &str, style: Style) -> f32 {
        let setting = self.setting(style, Overflow::Ellipsis);
        self.typesetter.lines(text, setting).first().map_or(0.0, |line| line.width) / self.scale
    }

    fn line_count(&mut self, text: &str, style: Style) -> f32 {
        let setting = self.setting(style, Overflow::Wrap);
        self.typesetter.lines(text, setting).len() as f32
    }

    fn draw_lines(&mut self, text: &str, mut at: Vec2, style: Style, overflow: Overflow) -> Vec2 {
        let setting = self.setting(style, overflow);
        for line in self.typesetter.lines(text, setting) {
            let baseline = self.origin + (at + Vec2::Y * style.size * CAPITAL_HEIGHT / 2.0) * self.scale;
            let start = (baseline - vec2(style.align * line.width, 0.0)).round().as_ivec2();
            self.canvas.add(start + line.offset, line.mask.plane.size, Paint::Mask(Arc::clone(&line.mask), style.ink));
            at.y += style.line_height();
        }
        at
    }

    fn setting(&self, style: Style, overflow: Overflow) -> Setting {
        Setting { size: style.size * self.scale, bold: style.bold, most_width: style.most_width * self.scale, overflow }
    }
}
