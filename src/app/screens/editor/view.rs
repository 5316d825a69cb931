//! How the editor looks.

use glam::{IVec2, Vec2, vec2};

use super::canvas::Canvas;
use super::layout::{self, Drawer};
use crate::editor::commands::{Command, Drawing, Field};
use crate::editor::{Area, Choice, History, LevelFile, SaveStatus};
use crate::game::{Fight, Placed, Star, Wall};
use crate::input::{Input, InputAction};
use crate::level::{Brick, World};
use crate::locale::{Message, named, tr};
use crate::rect::Rect;
use crate::render::layout::{FIELD, PALETTE};
use crate::render::{Ink, Painter, Style, boss, bricks, capsules, stars};
use crate::ui::{Cursor, Naming};

const TITLE_WIDTH: f32 = 416.0;

/// What the editor shows.
pub struct View<'a> {
    pub history: &'a History,
    pub file: &'a LevelFile,
    pub canvas: &'a Canvas,
    pub naming: Option<&'a (Field, Naming)>,
    /// The autopilot's.
    pub verdict: Option<&'a Message>,
    pub is_reordering: bool,
    pub drawer: Drawer,
    pub exit: &'a Cursor<Command>,
}

pub fn draw(editor: &View, input: &Input, painter: &mut Painter) {
    draw_title(editor, painter);
    let shut_in = draw_grid(editor, painter);
    draw_status(editor, shut_in, input, painter);
    let pen = &editor.canvas.pen;
    for tile in layout::tiles(editor.drawer) {
        let layout::Tile { icon, rect, command, .. } = tile;
        let is_on = command == Command::Draw(Drawing::Use(pen.tool()))
            || command == Command::Draw(Drawing::Mirror) && pen.mirrors
            || command == Command::More && editor.drawer == Drawer::Others;
        draw_tile(painter, rect, is_on, input);
        let mut centre = rect.centre();
        if let Some(icon) = icon {
            painter.icon(icon, centre - Vec2::Y * 17.0, 38.0, Ink::FOAM);
            centre.y += 23.0;
        }
        let width = rect.size().x - 4.0;
        if tile.sign.is_none() {
            painter.text(&tile.key_name(input), centre + Vec2::Y * 10.0, Style::quiet(12.0).centred().within(width));
            centre.y -= 8.0;
        }
        painter.text(&tile.label(), centre, Style::bold(15.0).centred().within(width));
    }
    draw_strip(editor, input, painter);
    draw_palette(editor, input, painter);
    editor.exit.draw_ring(painter);
}

fn draw_status(editor: &View, shut_in: usize, input: &Input, painter: &mut Painter) {
    let style = Style::plain(16.0).centred().within(940.0);
    if let Some(error) = &editor.file.unreadable {
        let words = tr!("editor-unreadable", why = error.as_str());
        painter.text_in(&words, Rect::around(FIELD.centre().with_y(410.0), vec2(940.0, 110.0)), style.ink(Ink::DANGER));
    }
    let pen = &editor.canvas.pen;
    let (status, ink) = match (editor.naming, hint_under(input, editor.drawer), editor.verdict) {
        (Some((field, _)), ..) => {
            let prompt = named("editor-type", field).with("finish", input.key_name(InputAction::FinishTyping));
            (Some(prompt.with("escape", input.key_name(InputAction::Back))), Ink::GOLD)
        }
        (_, _, Some(verdict)) => (Some(verdict.clone()), Ink::FOAM),
        (_, Some(hint), _) => (Some(hint), Ink::QUIET),
        _ if shut_in > 0 => (Some(tr!("editor-shut-in", count = shut_in)), Ink::GOLD),
        _ => {
            let in_use = if pen.is_pasting() { Drawing::Paste } else { Drawing::Use(pen.tool()) };
            (layout::hint_for(Command::Draw(in_use), input), Ink::QUIET)
        }
    };
    if let Some(status) = status {
        painter.text(&status, FIELD.centre().with_y(511.0), style.ink(ink));
    }
}

/// Says what the button or the kind of brick under the mouse does.
fn hint_under(input: &Input, drawer: Drawer) -> Option<Message> {
    match layout::command_under(input.mouse.at, drawer)? {
        Command::Draw(Drawing::Choose(Choice::Kind(kind))) => {
            Some(Message::facts([Message::verbatim(<&str>::from(kind)), named("brick", kind)]))
        }
        command => layout::hint_for(command, input),
    }
}

/// The level at the left, and its pack at the right.
fn draw_title(editor: &View, painter: &mut Painter) {
    let history = editor.history;
    let file = editor.file;
    let (level, (place, count)) = (history.level(), history.place());
    let mut draw_field = |field, text: &Message, at, style: Style| match editor.naming {
        Some((typed, naming)) if *typed == field => {
            let shown = naming.shown(painter, style, TITLE_WIDTH);
            painter.text(&shown, at, style.ink(Ink::GOLD));
        }
        _ => painter.text(text, at, style.within(TITLE_WIDTH)),
    };
    draw_field(Field::LevelName, &Message::verbatim(&level.name), vec2(12.0, 18.0), Style::bold(22.0));
    let title = history.info().title.as_ref().map_or(tr!("editor-no-title"), Message::verbatim);
    let author = history.info().author.as_deref().map(|author| tr!("by-author", author = author));
    let byline = Message::facts([title].into_iter().chain(author));
    let is_typing_author = matches!(editor.naming, Some((Field::Author, _)));
    draw_field(
        if is_typing_author { Field::Author } else { Field::Title },
        &byline,
        vec2(948.0, 18.0),
        Style::bold(18.0).right(),
    );

    let facts = tr!(
        "editor-facts",
        number = place + 1,
        count = count,
        columns = level.columns,
        rows = level.rows(),
        speed = level.speed.to_string()
    );
    let style = Style::quiet(15.0).within(TITLE_WIDTH);
    painter.text(&facts, vec2(12.0, 42.0), style);
    let goal = level.goal.map(|goal| tr!("editor-goal", goal = stars::words(Star::Goal, goal)));
    painter.text(&Message::facts(level.world.map(World::title).into_iter().chain(goal)), vec2(12.0, 488.0), style);
    let (state, ink) = match file.standing(history) {
        SaveStatus::New => (Some(tr!("editor-new")), Ink::QUIET),
        SaveStatus::Saved => (None, Ink::QUIET),
        SaveStatus::SavedButUnplayable => (Some(tr!("editor-partly-saved")), Ink::QUIET),
        SaveStatus::Unsaved => (Some(tr!("editor-unsaved")), Ink::GOLD),
    };
    let state = Message::facts(state.into_iter().chain([Message::verbatim(file.name())]));
    painter.text(&state, vec2(948.0, 42.0), style.right().ink(ink));
}

/// Returns how many bricks cannot be reached.
fn draw_grid(editor: &View, painter: &mut Painter) -> usize {
    let pen = &editor.canvas.pen;
    let level = editor.history.level();
    let shown = pen.preview(level);
    let wall = Wall::new(&shown);
    let mut shut_in = 0;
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
            painter.text(
                &Message::verbatim("×"),
                rect.centre(),
                Style::bold(rect.size().y.round()).ink(Ink::GOLD).centred(),
            );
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
        painter.dot(at, 0.55 * side + 2.0, Ink::NIGHT);
        painter.text(&Message::number(hits), at, Style::bold((0.9 * side).round()).centred());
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
        painter.text(
            &Message::verbatim(format!("{}{mark}", place + 1)),
            rect.at(vec2(0.5, 0.83)),
            Style::bold(12.0).ink(ink).centred(),
        );
    }
}

fn draw_palette(editor: &View, input: &Input, painter: &mut Painter) {
    painter.text(&tr!("tool-brush"), vec2(PALETTE.min.x, 28.0), Style::bold(19.0).within(80.0));
    // A brick with no colour of its own takes that of its row.
    let row = editor.canvas.pen.cursor().y;
    let preview = Rect::new(PALETTE.min.x + 84.0, 8.0, 164.0, 42.0);
    match editor.canvas.brush.brick {
        Some(brick) => bricks::brick(painter, preview, Placed::sample(brick), row),
        None => painter.text(&tr!("eraser"), preview.centre(), Style::quiet(19.0).centred()),
    }
    for group in layout::palette() {
        let title = Message::list([group.title].into_iter().chain(group.next.map(|next| next.key_name(input))), "   ");
        painter.text(&title, vec2(PALETTE.min.x, group.top - 16.0), Style::quiet(15.0));
        for (rect, choice) in group.tiles {
            draw_tile(painter, rect, editor.canvas.brush.has(choice), input);
            draw_choice(painter, rect, choice, row, input);
        }
    }
}

fn draw_choice(painter: &mut Painter, tile: Rect, choice: Choice, row: i32, input: &Input) {
    let key = Command::Draw(Drawing::Choose(choice)).key_name(input);
    let sample = |painter: &mut Painter, brick| bricks::brick(painter, tile.grown(-4.0), Placed::sample(brick), row);
    let word = |painter: &mut Painter, word, ink| {
        painter.text(&word, tile.centre(), Style::bold(13.0).ink(ink).centred().within(tile.size().x - 4.0))
    };
    match choice {
        Choice::Hits(hits) => {
            sample(painter, Brick { hits, ..Brick::PLAIN });
            draw_hits(painter, tile.grown(-4.0), hits);
        }
        Choice::Kind(kind) => {
            let picture = Rect { min: tile.min + Vec2::X * 16.0, ..tile };
            painter.text(&key, tile.centre().with_x(tile.min.x + 11.0), Style::quiet(12.0).centred());
            bricks::brick(painter, picture.grown(-4.0), Placed::sample(Brick::of(kind)), 0);
        }
        Choice::Colour(colour @ Some(_)) => sample(painter, Brick { colour, ..Brick::PLAIN }),
        Choice::Capsule(Some(capsule)) => {
            word(painter, capsules::label(capsule), capsules::ink(capsule).mixed(Ink::WHITE, 0.35))
        }
        Choice::Eraser => word(painter, Message::list([key, tr!("eraser")], "  "), Ink::TEXT),
        Choice::Colour(None) => word(painter, tr!("colour-by-row"), Ink::TEXT),
        Choice::Capsule(None) => word(painter, tr!("no-capsule"), Ink::TEXT),
    }
}

fn draw_tile(painter: &mut Painter, rect: Rect, chosen: bool, input: &Input) {
    let fill = if rect.contains(input.mouse.at) { Ink::EDGE } else { Ink::CARD };
    painter.card(rect, 8.0, if chosen { (3.0, Ink::TEXT) } else { (1.0, Ink::EDGE) }, fill);
}
