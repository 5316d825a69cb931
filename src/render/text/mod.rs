//! Places text. A text that is too large for its room is made smaller, and is cut only if that is not enough.
//!
//! `typesetter` measures text and makes its pixels.

pub mod typesetter;

use std::sync::Arc;

use glam::{Vec2, vec2};

use crate::locale::Message;
use crate::rect::Rect;
use crate::render::canvas::tiles::Paint;
use crate::render::{Ink, Painter};
use typesetter::{Extent, Setting, measure};

/// The height of Inter's capitals, as a fraction of the type's size.
const CAPITAL_HEIGHT: f32 = 0.727;
const LINE_HEIGHT: f32 = 1.28;
/// For a far player, text grows by `GROWTH` of the way to `LARGE_SIZE`, so 16 becomes 24. Text that is larger stays as it is.
const GROWTH: f32 = 0.4;
const LARGE_SIZE: f32 = 36.0;
/// To fit its room, a text may shrink, but not below `LEAST_FRACTION` of its size or below `LEAST_SIZE`.
const LEAST_FRACTION: f32 = 0.65;
const LEAST_SIZE: f32 = 10.0;
/// Field units. Text is measured at one scale and drawn at another, and rounding must not give it another line.
const WIDTH_SLACK: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    bold: bool,
    /// From 0 for text that starts at its place to 1 for text that ends there.
    align: f32,
    ink: Ink,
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

    pub const fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub const fn mirrored(self) -> Self {
        Self { align: 1.0 - self.align, ..self }
    }

    pub const fn within(self, most_width: f32) -> Self {
        Self { most_width, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    /// The room that `text` takes when it is wrapped to the style's width.
    pub fn room_for(self, text: &str, is_large: bool) -> Vec2 {
        let style = self.scaled(is_large);
        let extent = style.measure(text);
        vec2(extent.width.min(self.most_width), extent.lines as f32 * style.line_height())
    }

    /// This is the one scale for large text.
    fn scaled(self, is_large: bool) -> Self {
        let growth = if is_large { GROWTH * (LARGE_SIZE - self.size).max(0.0) } else { 0.0 };
        Self { size: self.size + growth.floor(), ..self }
    }

    fn measure(self, text: &str) -> Extent {
        measure(text, self.size, self.bold, self.most_width + WIDTH_SLACK / 2.0)
    }

    /// The largest style in which no word of `text` is too wide and there are no more than `most_lines`. If there is
    /// none, the error holds the smallest style that is allowed.
    fn fitted(self, text: &str, is_large: bool, most_lines: impl Fn(Self) -> usize) -> Result<Self, Self> {
        let least_size = (self.size * LEAST_FRACTION).max(LEAST_SIZE);
        let mut style = self.scaled(is_large);
        loop {
            let Extent { width, lines } = style.measure(text);
            if width <= self.most_width + WIDTH_SLACK / 2.0 && lines <= most_lines(style) {
                return Ok(style);
            }
            if style.size - 1.0 < least_size {
                return Err(style);
            }
            style.size -= 1.0;
        }
    }
}

impl Painter {
    /// The width of `message` on one line, up to the most that the style allows.
    pub fn text_width(&mut self, message: &Message, style: Style) -> f32 {
        let text = message.text();
        let (Ok(style) | Err(style)) = self.line_style(&text, style);
        let setting = self.setting(style, 1);
        self.typesetter.lines(&text, setting).first().map_or(0.0, |line| line.width) / self.scale
    }

    /// Draws one line, whose capitals are centred on `at.y`.
    pub fn text(&mut self, message: &Message, at: Vec2, style: Style) {
        let text = message.text();
        let style = self.line_style(&text, style);
        self.draw_lines(&text, at, style, 1);
    }

    /// The height of `message` when it is wrapped to the style's width.
    pub fn text_height(&mut self, message: &Message, style: Style) -> f32 {
        let text = message.text();
        let (Ok(style) | Err(style)) = self.paragraph_style(&text, style);
        self.line_count(&text, style, usize::MAX) * style.line_height()
    }

    /// Draws wrapped text whose first line is at `at`. Returns where a next line would be.
    pub fn paragraph(&mut self, message: &Message, at: Vec2, style: Style) -> Vec2 {
        let text = message.text();
        let style = self.paragraph_style(&text, style);
        self.draw_lines(&text, at, style, usize::MAX)
    }

    /// Draws wrapped text inside `rect`, half way down.
    pub fn text_in(&mut self, message: &Message, rect: Rect, style: Style) {
        let text = message.text();
        let lines_that_fit = |style: Style| ((rect.size().y + 1.0) / style.line_height()) as usize;
        let fitted = style.within(rect.size().x).fitted(&text, self.enlarges_text, lines_that_fit);
        let (Ok(style) | Err(style)) = fitted;
        let most_lines = lines_that_fit(style).max(1);
        let above = style.line_height() * (self.line_count(&text, style, most_lines) - 1.0) / 2.0;
        self.draw_lines(&text, rect.at(vec2(style.align, 0.5)) - Vec2::Y * above, fitted, most_lines);
    }

    fn line_style(&self, text: &str, style: Style) -> Result<Style, Style> {
        if style.most_width.is_finite() {
            style.fitted(text, self.enlarges_text, |_| 1)
        } else {
            Ok(style.scaled(self.enlarges_text))
        }
    }

    /// A word that fits at no size, such as a long path, is broken at the usual size.
    fn paragraph_style(&self, text: &str, style: Style) -> Result<Style, Style> {
        style.fitted(text, self.enlarges_text, |_| usize::MAX).or(Err(style))
    }

    fn line_count(&mut self, text: &str, style: Style, most_lines: usize) -> f32 {
        let setting = self.setting(style, most_lines);
        self.typesetter.lines(text, setting).len() as f32
    }

    fn draw_lines(&mut self, text: &str, mut at: Vec2, fitted: Result<Style, Style>, most_lines: usize) -> Vec2 {
        let (Ok(style) | Err(style)) = fitted;
        // cosmic-text can put an ellipsis on a last line that only just fits, so it gets no limit unless it needs one.
        let setting = self.setting(style, if fitted.is_ok() && most_lines > 1 { usize::MAX } else { most_lines });
        let ink = if self.sight.is_plain && style.ink.rgb == Ink::QUIET.rgb { Ink::TEXT } else { style.ink };
        for line in self.typesetter.lines(text, setting) {
            let baseline = self.origin + (at + Vec2::Y * style.size * CAPITAL_HEIGHT / 2.0) * self.scale;
            let start = (baseline - vec2(style.align * line.width, 0.0)).round().as_ivec2();
            self.canvas.add(start + line.offset, line.mask.plane.size, Paint::Mask(Arc::clone(&line.mask), ink));
            #[cfg(test)]
            {
                let size = vec2(line.width / self.scale, style.size);
                let rect = Rect::around(at + Vec2::X * (0.5 - style.align) * size.x, size);
                self.drawn_texts.push(typesetter::DrawnText {
                    text: line.text.clone(),
                    whole_text: text.into(),
                    rect,
                    size: style.size,
                    ink,
                    is_cut: fitted.is_err() || line.has_ellipsis,
                });
            }
            at.y += style.line_height();
        }
        at
    }

    fn setting(&self, style: Style, most_lines: usize) -> Setting {
        let most_width = (style.most_width + WIDTH_SLACK) * self.scale;
        Setting { size: style.size * self.scale, bold: style.bold, most_width, most_lines }
    }
}
