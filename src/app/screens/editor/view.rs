//! How the editor looks.

use glam::{IVec2, Vec2, vec2};

use super::canvas::Canvas;
use super::commands::{Command, Drawing, Field, letter_of};
use super::layout::{self, Drawer};
use crate::editor::{Area, Choice, History, LevelFile, SaveStatus};
use crate::game::{Fight, Placed, Wall};
use crate::input::Input;
use crate::level::Brick;
use crate::rect::Rect;
use crate::render::layout::{FIELD, PALETTE};
use crate::render::{Ink, Painter, Style, boss, bricks, capsules};
use crate::text::counted;
use crate::ui::{Focus, Naming};

const TITLE_WIDTH: f32 = 416.0;

/// What the editor shows.
pub struct View<'a> {
    pub history: &'a History,
    pub file: &'a LevelFile,
    pub canvas: &'a Canvas,
    pub naming: Option<&'a (Field, Naming)>,
    /// The autopilot's.
    pub verdict: Option<&'a str>,
    pub is_reordering: bool,
    pub drawer: Drawer,
    pub exit: &'a Focus,
}

pub fn draw(editor: &View, input: &Input, painter: &mut Painter) {
    draw_title(editor, painter);
    let shut_in = draw_grid(editor, painter);
    draw_status(editor, shut_in, input, painter);
    let pen = &editor.canvas.pen;
    for layout::Tile { icon, rect, command, label, key, .. } in layout::tiles(editor.drawer) {
        let is_on = command == Command::Draw(Drawing::Use(pen.tool()))
            || command == Command::Draw(Drawing::Mirror) && pen.mirrors
            || command == Command::More && editor.drawer == Drawer::Others;
        draw_tile(painter, rect, is_on, input);
        let mut centre = rect.centre();
        if let Some(icon) = icon {
            painter.icon(icon, centre - Vec2::Y * 17.0, 38.0, Ink::FOAM);
            centre.y += 23.0;
        }
        let lift = if key.is_empty() { Vec2::ZERO } else { Vec2::Y * 8.0 };
        painter.text(label, centre - lift, Style::bold(15.0).centred());
        painter.text(key, centre + Vec2::Y * 10.0, Style::quiet(12.0).centred());
    }
    draw_strip(editor, input, painter);
    draw_palette(editor, input, painter);
    editor.exit.draw_ring(painter);
}

fn draw_status(editor: &View, shut_in: usize, input: &Input, painter: &mut Painter) {
    let style = Style::plain(16.0).centred().within(940.0);
    if let Some(error) = &editor.file.unreadable {
        let words = format!("{error}\nThe file is untouched. Mend it, or paint a new level.");
        painter.block(&words, FIELD.centre().with_y(410.0), style.ink(Ink::DANGER));
    }
    let pen = &editor.canvas.pen;
    let (status, ink) = match (editor.naming, hint_under(input.mouse.at, editor.drawer), editor.verdict) {
        (Some((field, _)), ..) => {
            let what = match field {
                Field::LevelName => "the level's name",
                Field::Title => "the pack's title",
                Field::Author => "the author's name",
            };
            (format!("Type {what}. Enter keeps it, and Esc keeps the old one."), Ink::GOLD)
        }
        (_, _, Some(verdict)) => (verdict.into(), Ink::FOAM),
        (_, Some(hint), _) => (hint, Ink::QUIET),
        _ if shut_in > 0 => (
            format!("Steel shuts in {}, marked ×. The level clears without them.", counted(shut_in, "brick")),
            Ink::GOLD,
        ),
        _ => {
            let in_use = if pen.is_pasting() { Drawing::Paste } else { Drawing::Use(pen.tool()) };
            (layout::hint_for(Command::Draw(in_use)).unwrap_or_default().into(), Ink::QUIET)
        }
    };
    painter.text(&status, FIELD.centre().with_y(511.0), style.ink(ink));
}

/// Says what the button or the kind of brick under the mouse does.
fn hint_under(mouse: Vec2, drawer: Drawer) -> Option<String> {
    match layout::command_under(mouse, drawer)? {
        Command::Draw(Drawing::Choose(Choice::Kind(kind))) => {
            Some(format!("{}: {}", <&str>::from(kind), kind.about().help))
        }
        command => layout::hint_for(command).map(String::from),
    }
}

/// The level at the left, and its pack at the right.
fn draw_title(editor: &View, painter: &mut Painter) {
    let (history, file) = (editor.history, editor.file);
    let (level, (place, count)) = (history.level(), history.place());
    let mut draw_field = |field, text: &str, at, style: Style| match editor.naming {
        Some((typed, naming)) if *typed == field => {
            let shown = naming.shown(painter, style, TITLE_WIDTH);
            painter.text(&shown, at, style.ink(Ink::GOLD));
        }
        _ => painter.text(text, at, style.within(TITLE_WIDTH)),
    };
    draw_field(Field::LevelName, &level.name, vec2(12.0, 18.0), Style::bold(22.0));
    let title = history.info().title.as_deref().unwrap_or("No title yet");
    let byline = history.info().author.as_ref().map_or(title.into(), |author| format!("{title}, by {author}"));
    let is_typing_author = matches!(editor.naming, Some((Field::Author, _)));
    draw_field(
        if is_typing_author { Field::Author } else { Field::Title },
        &byline,
        vec2(948.0, 18.0),
        Style::bold(18.0).right(),
    );

    let facts =
        format!("Level {} of {count}  ·  {} × {}  ·  speed {}", place + 1, level.columns, level.rows(), level.speed);
    painter.text(&facts, vec2(12.0, 42.0), Style::quiet(15.0));
    let stated = [level.world.map(|world| world.title().into()), level.goal.map(|goal| format!("Goal: {goal}"))];
    painter.text(&Vec::from_iter(stated.into_iter().flatten()).join("  ·  "), vec2(12.0, 488.0), Style::quiet(15.0));
    let (state, ink) = match file.standing(history) {
        SaveStatus::New => ("New  ·  ", Ink::QUIET),
        SaveStatus::Saved => ("", Ink::QUIET),
        SaveStatus::SavedButUnplayable => ("Playable levels saved  ·  ", Ink::QUIET),
        SaveStatus::Unsaved => ("Not saved  ·  ", Ink::GOLD),
    };
    painter.text(
        &format!("{state}{}", file.name()),
        vec2(948.0, 42.0),
        Style::quiet(15.0).right().within(TITLE_WIDTH).ink(ink),
    );
}

/// Returns how many bricks cannot be reached.
fn draw_grid(editor: &View, painter: &mut Painter) -> usize {
    let (pen, level) = (&editor.canvas.pen, editor.history.level());
    let shown = pen.preview(level);
    let (wall, mut shut_in) = (Wall::new(&shown), 0);
    for cell in Area::of(&shown).cells() {
        let rect = wall.rect(cell);
        match wall.get(cell) {
            None => painter.slab(rect.grown(-1.5), 3.0, Ink::CARD),
            Some(_) => bricks::cell_of(painter, &wall, cell),
        }
        if let Some(placed) = wall.get(cell).filter(|placed| placed.brick.breaks()) {
            draw_hits(painter, rect, placed.brick.hits);
        }
        if wall.get(cell).is_some_and(|placed| !placed.needed && placed.brick.breaks()) {
            shut_in += 1;
            painter.text("×", rect.centre(), Style::bold(rect.size().y.round()).ink(Ink::GOLD).centred());
        }
    }
    if let Some(kind) = level.boss {
        boss::figure(painter, &Fight::new(kind, 0));
    }
    let mut outline = |min: IVec2, max: IVec2, ink| {
        let rect = Rect { min: wall.rect(min).min, max: wall.rect(max).max };
        painter.line([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| rect.at(corner)), 2.5, ink);
    };
    if let Some(cell) = pen.mirrored_cursor(level) {
        outline(cell, cell, Ink::FOAM);
    }
    outline(pen.cursor(), pen.cursor(), Ink::TEXT);
    if let Some(Area { min, max }) = pen.outline(level) {
        outline(min, max, Ink::GOLD);
    }
    shut_in
}

/// In play a brick's material is enough, but an author wants the number.
fn draw_hits(painter: &mut Painter, brick: Rect, hits: u8) {
    if hits > 1 {
        let side = 0.62 * brick.size().min_element();
        let at = brick.centre().with_x(brick.min.x + 0.7 * side);
        painter.dot(at, 0.55 * side, Ink::NIGHT.faded(0.75));
        painter.text(&hits.to_string(), at, Style::bold((0.9 * side).round()).centred());
    }
}

fn draw_strip(editor: &View, input: &Input, painter: &mut Painter) {
    let history = editor.history;
    for (rect, place) in layout::strip(history.place()) {
        let Some(level) = history.levels().nth(place) else { break };
        let is_shown = place == history.place().0;
        draw_tile(painter, rect, is_shown, input);
        if editor.is_reordering && !is_shown && rect.contains(input.mouse.at) {
            painter.card(rect, 8.0, (3.0, Ink::GOLD), Ink::CARD);
        }
        bricks::thumbnail(painter, Rect { min: rect.min + 5.0, max: rect.max - vec2(5.0, 16.0) }, level);
        let (mark, ink) = if level.is_playable() { ("", Ink::QUIET) } else { (" !", Ink::GOLD) };
        painter.text(&format!("{}{mark}", place + 1), rect.at(vec2(0.5, 0.83)), Style::bold(12.0).ink(ink).centred());
    }
}

fn draw_palette(editor: &View, input: &Input, painter: &mut Painter) {
    painter.text("Brush", vec2(PALETTE.min.x, 28.0), Style::bold(19.0));
    // A brick with no colour of its own takes that of its row.
    let row = editor.canvas.pen.cursor().y;
    let preview = Rect::new(PALETTE.min.x + 84.0, 8.0, 164.0, 42.0);
    match editor.canvas.brush.brick {
        Some(brick) => bricks::brick(painter, preview, Placed::sample(brick), row),
        None => painter.text("Eraser", preview.centre(), Style::quiet(19.0).centred()),
    }
    for group in layout::palette() {
        painter.text(group.title, vec2(PALETTE.min.x, group.top - 16.0), Style::quiet(15.0));
        for (rect, choice) in group.tiles {
            draw_tile(painter, rect, editor.canvas.brush.has(choice), input);
            draw_choice(painter, rect, choice, row);
        }
    }
}

fn draw_choice(painter: &mut Painter, tile: Rect, choice: Choice, row: i32) {
    let sample = |painter: &mut Painter, brick| bricks::brick(painter, tile.grown(-4.0), Placed::sample(brick), row);
    let word =
        |painter: &mut Painter, word, ink| painter.text(word, tile.centre(), Style::bold(13.0).ink(ink).centred());
    match choice {
        Choice::Hits(hits) => {
            sample(painter, Brick { hits, ..Brick::PLAIN });
            draw_hits(painter, tile.grown(-4.0), hits);
        }
        Choice::Kind(kind) => {
            let (key, picture) = (String::from_iter(letter_of(kind)), Rect { min: tile.min + Vec2::X * 16.0, ..tile });
            painter.text(&key.to_uppercase(), tile.centre().with_x(tile.min.x + 11.0), Style::quiet(12.0).centred());
            bricks::brick(painter, picture.grown(-4.0), Placed::sample(Brick::of(kind)), 0);
        }
        Choice::Colour(colour @ Some(_)) => sample(painter, Brick { colour, ..Brick::PLAIN }),
        Choice::Capsule(Some(capsule)) => word(painter, capsules::label(capsule), capsules::ink(capsule)),
        Choice::Eraser => word(painter, "E  Eraser", Ink::TEXT),
        Choice::Colour(None) => word(painter, "Auto", Ink::TEXT),
        Choice::Capsule(None) => word(painter, "None", Ink::TEXT),
    }
}

fn draw_tile(painter: &mut Painter, rect: Rect, chosen: bool, input: &Input) {
    let fill = if rect.contains(input.mouse.at) { Ink::EDGE } else { Ink::CARD };
    painter.card(rect, 8.0, if chosen { (3.0, Ink::TEXT) } else { (1.0, Ink::EDGE) }, fill);
}
