//! Places text in the field: one line, or a paragraph. `typesetter` makes its pixels.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::canvas::Paint;
use super::typesetter::{Overflow, Setting};
use super::{Ink, Painter};
use crate::text::printable;

/// The height of Inter's capitals, as a share of the type's size.
const CAPITAL_HEIGHT: f32 = 0.727;
const LINE_HEIGHT: f32 = 1.36;
/// Text is cut to this many characters before it is measured, since a level's name can be megabytes long.
const LINE_CHARS: usize = 160;
const PARAGRAPH_CHARS: usize = 1000;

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
        let setting = self.setting(style, Overflow::Ellipsis);
        let lines = self.typesetter.lines(&printable(text, LINE_CHARS), setting);
        lines.first().map_or(0.0, |line| line.width) / self.scale
    }

    /// Draws one line, whose capitals are centred on `at.y`.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        self.draw_lines(&printable(text, LINE_CHARS), at, style, Overflow::Ellipsis);
    }

    /// How many lines `text` takes when it is wrapped to the style's width.
    pub fn line_count(&mut self, text: &str, style: Style) -> usize {
        let setting = self.setting(style, Overflow::Wrap);
        self.typesetter.lines(&printable_paragraphs(text), setting).len()
    }

    /// Draws wrapped text whose first line is at `at`. Returns where a next line would be.
    pub fn paragraph(&mut self, text: &str, at: Vec2, style: Style) -> Vec2 {
        self.draw_lines(&printable_paragraphs(text), at, style, Overflow::Wrap)
    }

    /// Draws wrapped text whose middle line is at `at`.
    pub fn block(&mut self, text: &str, at: Vec2, style: Style) {
        let lines = self.line_count(text, style) as f32;
        self.paragraph(text, at - Vec2::Y * style.line_height() * (lines - 1.0) / 2.0, style);
    }

    fn draw_lines(&mut self, text: &str, mut at: Vec2, style: Style, overflow: Overflow) -> Vec2 {
        let setting = self.setting(style, overflow);
        for line in self.typesetter.lines(text, setting) {
            let baseline = self.origin + (at + Vec2::Y * style.size * CAPITAL_HEIGHT / 2.0) * self.scale;
            let start = (baseline - vec2(style.align * line.width, 0.0)).round().as_ivec2();
            self.canvas.add(
                start + line.offset,
                line.stamp.plane.size,
                Paint::Stamp(Arc::clone(&line.stamp), style.ink),
            );
            at.y += style.line_height();
        }
        at
    }

    fn setting(&self, style: Style, overflow: Overflow) -> Setting {
        Setting { size: style.size * self.scale, bold: style.bold, most_width: style.most_width * self.scale, overflow }
    }
}

fn printable_paragraphs(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(|paragraph| printable(paragraph, PARAGRAPH_CHARS))).join("\n")
}
