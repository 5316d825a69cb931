//! Turns text in any script into masks, one a line, through cosmic-text.
//!
//! The built-in font is ready at once. Finding the system's fonts takes a moment, so it is done only once, for the
//! first text that needs them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

use cosmic_text::{
    Attrs, Buffer, CacheKeyFlags, Ellipsize, EllipsizeHeightLimit, Family, FontSystem, LayoutRun, Metrics, Shaping,
    SwashCache, SwashContent, Weight, Wrap, fontdb,
};
use glam::{IVec2, ivec2};

use crate::locale::Language;
use crate::plane::Window;
use crate::render::canvas::cache::Cache;
use crate::render::canvas::surface::AlphaMask;
use crate::render::canvas::tiles::{Image, hash_of};

/// The weights of plain and bold text. Inter can take any weight, but most fonts have only the usual two.
const BUILT_IN_WEIGHTS: [Weight; 2] = [Weight(460), Weight(720)];
const USUAL_WEIGHTS: [Weight; 2] = [Weight::NORMAL, Weight::BOLD];
/// In a font, this glyph is the box that stands for a missing letter.
const MISSING_GLYPH: u16 = 0;
/// What ends a paragraph in Unicode's rules of direction, besides a line's end.
const PARAGRAPH_SEPARATORS: [char; 5] = ['\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}'];

/// Several times as many as one screen needs.
const MOST_MEASUREMENTS: usize = 4096;

thread_local! {
    static FONTS: RefCell<HashMap<FontSource, Fonts>> = RefCell::default();
}

/// How to set a text. Lengths are in pixels.
#[derive(Clone, Copy)]
pub struct Setting {
    pub size: f32,
    pub bold: bool,
    pub most_width: f32,
    /// A text that needs more lines ends in an ellipsis.
    pub most_lines: usize,
}

/// The room that a text takes when its lines break only between words.
#[derive(Clone, Copy)]
pub struct Extent {
    pub width: f32,
    pub lines: usize,
}

pub struct TextLine {
    pub mask: Arc<Image<u8>>,
    /// From the left end of the baseline to the mask's top left.
    pub offset: IVec2,
    pub width: f32,
    #[cfg(test)]
    pub text: String,
    #[cfg(test)]
    pub has_ellipsis: bool,
}

/// One line that has been drawn, for a test to check.
#[cfg(test)]
#[derive(Clone, Debug)]
pub struct DrawnText {
    pub text: String,
    /// All the lines that it was drawn with.
    pub whole_text: String,
    /// In field units.
    pub rect: crate::rect::Rect,
    pub size: f32,
    pub ink: crate::render::Ink,
    pub is_cut: bool,
}

pub struct Typesetter(Cache<Vec<TextLine>>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum FontSource {
    BuiltIn,
    /// The built-in font, and the system's for whatever that lacks. Japanese and Chinese prefer different ones.
    System(Language),
}

struct Fonts {
    source: FontSource,
    shaper: FontSystem,
    glyphs: SwashCache,
    built_in_family: String,
}

impl Setting {
    fn wrap(self) -> Wrap {
        if self.most_lines == 1 { Wrap::None } else { Wrap::WordOrGlyph }
    }
}

/// Measures `text` in any unit. It needs no painter, so that a screen can be laid out before it is drawn.
pub fn measure(text: &str, size: f32, bold: bool, most_width: f32) -> Extent {
    thread_local! {
        static KNOWN: RefCell<HashMap<u64, Extent>> = RefCell::default();
    }
    let shape = || {
        let setting = Setting { size, bold, most_width, most_lines: usize::MAX };
        shaped(text, setting, Wrap::Word, |_, buffer| Extent {
            width: buffer.layout_runs().map(|run| run.line_w).fold(0.0, f32::max),
            lines: buffer.layout_runs().count(),
        })
    };
    KNOWN.with_borrow_mut(|known| {
        if known.len() >= MOST_MEASUREMENTS {
            known.clear();
        }
        *known.entry(hash_of((text, size.to_bits(), bold, most_width.to_bits()))).or_insert_with(shape)
    })
}

/// Whether this computer has a font for every letter of `text`.
pub fn can_show(text: &str) -> bool {
    let setting = Setting { size: 1.0, bold: false, most_width: f32::INFINITY, most_lines: usize::MAX };
    shaped(text, setting, Wrap::None, |_, buffer| !lacks_letters(buffer))
}

impl Typesetter {
    pub fn new(frames_kept: u32) -> Self {
        Self(Cache::new(frames_kept))
    }

    pub fn next_frame(&mut self) {
        self.0.next_frame();
    }

    pub fn lines(&mut self, text: &str, setting: Setting) -> &[TextLine] {
        let Setting { size, bold, most_width, most_lines } = setting;
        let id = hash_of((text, size.to_bits(), bold, most_width.to_bits(), most_lines));
        self.0.get_or_make(id, || shaped(text, setting, setting.wrap(), |fonts, buffer| fonts.rasterise(buffer, id)))
    }
}

/// Shapes `text` with the fonts that it needs, and gives it to `read`.
fn shaped<T>(text: &str, setting: Setting, wrap: Wrap, read: impl Fn(&mut Fonts, &Buffer) -> T) -> T {
    let with = |source: FontSource| {
        FONTS.with_borrow_mut(|all| {
            let fonts = all.entry(source).or_insert_with(|| Fonts::new(source));
            let buffer = fonts.shape(text, setting, wrap);
            (read(fonts, &buffer), lacks_letters(&buffer))
        })
    };
    match with(FontSource::BuiltIn) {
        (result, false) => result,
        // A damaged system font can make the shaper panic.
        (result, true) => {
            catch_unwind(AssertUnwindSafe(|| with(FontSource::System(Language::current())).0)).unwrap_or(result)
        }
    }
}

fn lacks_letters(buffer: &Buffer) -> bool {
    buffer.layout_runs().any(|run| run.glyphs.iter().any(|glyph| glyph.glyph_id == MISSING_GLYPH))
}

fn inter() -> fontdb::Source {
    fontdb::Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE))
}

impl Fonts {
    fn new(source: FontSource) -> Self {
        static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
            let mut database = fontdb::Database::new();
            database.load_font_source(inter());
            database.load_system_fonts();
            database
        });
        let mut built_in = fontdb::Database::new();
        built_in.load_font_source(inter());
        let built_in_family = built_in.faces().next().expect("the font is built in").families[0].0.clone();
        let shaper = match source {
            // The locale only chooses among fonts, and there is one.
            FontSource::BuiltIn => FontSystem::new_with_locale_and_db(String::new(), built_in),
            FontSource::System(language) => FontSystem::new_with_locale_and_db(language.tag().into(), SYSTEM.clone()),
        };
        Self { source, shaper, glyphs: SwashCache::new(), built_in_family }
    }

    fn shape(&mut self, text: &str, Setting { size, bold, most_width, most_lines }: Setting, wrap: Wrap) -> Buffer {
        let weights = if self.source == FontSource::BuiltIn { BUILT_IN_WEIGHTS } else { USUAL_WEIGHTS };
        let attributes = Attrs::new()
            .family(Family::Name(&self.built_in_family))
            .weight(weights[usize::from(bold)])
            .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        // cosmic-text panics on a size of nothing, which a window of one pixel would give.
        let mut buffer = Buffer::new_empty(Metrics::relative(size.max(1.0), 1.0));
        buffer.set_size(Some(most_width).filter(|width| width.is_finite()), None);
        buffer.set_wrap(wrap);
        if most_lines < usize::MAX {
            buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(most_lines)));
        }
        // cosmic-text panics on a line that holds two paragraphs of opposite directions.
        let text = text.replace(PARAGRAPH_SEPARATORS, " ");
        buffer.set_text(&text, &attributes, Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.shaper, false);
        buffer
    }

    fn rasterise(&mut self, buffer: &Buffer, text_id: u64) -> Vec<TextLine> {
        let source = self.source;
        let line = |(number, run)| self.rasterise_line(&run, hash_of((text_id, source, number)));
        buffer.layout_runs().enumerate().map(line).collect()
    }

    fn rasterise_line(&mut self, run: &LayoutRun, id: u64) -> TextLine {
        // A line of Arabic or Hebrew is set against the right margin. The caller aligns every line itself.
        let left = run.glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        let mut glyphs = Vec::new();
        for glyph in run.glyphs {
            if glyph.glyph_id == MISSING_GLYPH && self.source == FontSource::BuiltIn {
                continue;
            }
            let placed = glyph.physical((-left, 0.0), 1.0);
            let Some(image) = self.glyphs.get_image(&mut self.shaper, placed.cache_key) else { continue };
            let size = ivec2(image.placement.width as i32, image.placement.height as i32);
            let pixels = match image.content {
                SwashContent::Mask => image.data.clone(),
                // An emoji is drawn in the text's own ink, by its opacity.
                SwashContent::Color | SwashContent::SubpixelMask => {
                    image.data.iter().skip(3).step_by(4).copied().collect()
                }
            };
            let corner = ivec2(placed.x + image.placement.left, placed.y - image.placement.top);
            glyphs.push((corner, AlphaMask { size, pixels }));
        }
        let offset = glyphs.iter().map(|(corner, _)| *corner).fold(IVec2::ZERO, IVec2::min);
        let end = glyphs.iter().map(|(corner, glyph)| corner + glyph.size).fold(IVec2::ZERO, IVec2::max);
        let mut plane = AlphaMask::new(end - offset);
        for (corner, glyph) in glyphs {
            for at in (Window { corner: IVec2::ZERO, size: glyph.size }).grid(1) {
                let cover = &mut plane[corner - offset + at];
                *cover = cover.saturating_add(glyph[at]);
            }
        }
        TextLine {
            mask: Image { id, plane }.into(),
            offset,
            width: run.line_w,
            #[cfg(test)]
            has_ellipsis: run.glyphs.iter().any(|glyph| glyph.start == glyph.end),
            #[cfg(test)]
            text: run.glyphs.iter().map(|glyph| &run.text[glyph.start..glyph.end]).collect(),
        }
    }
}
