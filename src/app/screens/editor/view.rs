//! How the editor looks.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::Editor;
use super::commands::{self, Command};
use super::naming::Naming;
use crate::editor::Choice;
use crate::game::{Fight, Placed, Wall};
use crate::input::Input;
use crate::level::Brick;
use crate::rect::Rect;
use crate::render::layout::{FIELD, PANEL};
use crate::render::{Ink, Painter, Style, boss, bricks, capsules};
use crate::text::{counted, printable_path};

const HINT: &str = "Click or Space paints   ·   Right-click or Delete erases   ·   I picks up a brick";

pub fn draw(editor: &Editor, input: &Input, painter: &mut Painter) {
    draw_title(editor, painter);
    let shut_in = draw_grid(editor, painter);
    let (status, ink) = match (&editor.naming, &editor.keeper.file.unreadable, &editor.trial) {
        (Some(_), ..) => ("Type a name. Enter keeps it, and Esc keeps the old one.".into(), Ink::GOLD),
        (_, _, Some(trial)) => (trial.verdict.clone(), Ink::FOAM),
        (_, Some(error), _) => {
            (format!("{error}\nThe file is untouched. Mend it in a text editor, or paint a new level."), Ink::DANGER)
        }
        _ if shut_in > 0 => (
            format!("Steel shuts in {}, marked ×. The level clears without them.", counted(shut_in, "brick")),
            Ink::GOLD,
        ),
        _ => (hint(input), Ink::QUIET),
    };
    painter.block(&status, FIELD.centre().with_y(516.0), Style::plain(17.0).ink(ink).centred().within(920.0));
    for (rect, (command, label, key)) in commands::tools() {
        draw_tile(painter, rect, command == Command::Mirror && editor.mirror, input);
        painter.text(label, rect.at(vec2(0.5, 0.34)), Style::bold(16.0).centred());
        painter.text(key, rect.at(vec2(0.5, 0.72)), Style::quiet(13.0).centred());
    }
    draw_palette(editor, input, painter);
    editor.exit.draw_ring(painter);
}

/// Says what the kind of brick under the mouse does, and else how to paint.
fn hint(input: &Input) -> String {
    match commands::under(input.mouse.at) {
        Some(Command::Choose(Choice::Kind(kind))) => {
            format!("{}: {}", kind.about().word.unwrap_or_default(), kind.about().help)
        }
        _ => HINT.into(),
    }
}

fn draw_title(editor: &Editor, painter: &mut Painter) {
    let (level, (place, count), file) = (editor.history.level(), editor.history.place(), &editor.keeper.file);
    match &editor.naming {
        Some(Naming { text: name, .. }) => {
            // The end of a long name is shown, since that is where the typing goes.
            let (mut shown, style) = (format!("{name}|"), Style::bold(22.0).ink(Ink::GOLD));
            while shown.len() > 1 && painter.text_width(&shown, style) > 440.0 {
                shown.remove(0);
            }
            painter.text(&shown, vec2(16.0, 28.0), style);
        }
        None => painter.text(&level.name, vec2(16.0, 28.0), Style::bold(22.0).within(440.0)),
    }
    let right = Style::quiet(15.0).right().within(470.0);
    let facts =
        format!("Level {} of {count}  ·  {} × {}  ·  speed {}", place + 1, level.columns, level.rows(), level.speed);
    painter.text(&facts, vec2(944.0, 17.0), right);
    let name = printable_path(file.path.file_name().unwrap_or_default().as_ref());
    let (state, ink) = if file.is_saved(&editor.history) { ("", Ink::QUIET) } else { ("Not saved  ·  ", Ink::GOLD) };
    painter.text(&format!("{state}{name}"), vec2(944.0, 38.0), right.ink(ink));
}

/// Returns how many bricks cannot be reached.
fn draw_grid(editor: &Editor, painter: &mut Painter) -> usize {
    let wall = Wall::new(editor.history.level());
    let (size, mut shut_in) = (wall.extent(), 0);
    for cell in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))) {
        let rect = wall.rect(cell);
        match wall.get(cell) {
            None => painter.slab(rect.grown(-1.5), 3.0, Ink::CARD),
            Some(_) => bricks::cell_of(painter, &wall, cell),
        }
        if wall.get(cell).is_some_and(|placed| !placed.needed && placed.brick.breaks()) {
            shut_in += 1;
            painter.text("×", rect.centre(), Style::bold(rect.size().y.round()).ink(Ink::GOLD).centred());
        }
    }
    if let Some(kind) = editor.history.level().boss {
        boss::figure(painter, &Fight::new(kind, 0));
    }
    let mut outline = |cell: IVec2, ink| {
        let rect = wall.rect(cell);
        painter.line([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| rect.at(corner)), 2.5, ink);
    };
    if editor.mirror {
        outline(editor.cursor.with_x(size.x - 1 - editor.cursor.x), Ink::FOAM);
    }
    outline(editor.cursor, Ink::TEXT);
    shut_in
}

fn draw_palette(editor: &Editor, input: &Input, painter: &mut Painter) {
    painter.text("Brush", vec2(PANEL.min.x, 28.0), Style::bold(19.0));
    let preview = Rect::new(PANEL.min.x + 84.0, 8.0, 164.0, 42.0);
    match editor.brush.brick {
        Some(brick) => bricks::brick(painter, preview, Placed::sample(brick), 0),
        None => painter.text("Eraser", preview.centre(), Style::quiet(19.0).centred()),
    }
    for group in commands::palette() {
        painter.text(group.title, vec2(PANEL.min.x, group.top - 16.0), Style::quiet(15.0));
        for (rect, choice) in group.tiles {
            draw_tile(painter, rect, editor.brush.has(choice), input);
            draw_choice(painter, rect, choice);
        }
    }
}

fn draw_choice(painter: &mut Painter, tile: Rect, choice: Choice) {
    let sample = |painter: &mut Painter, brick| bricks::brick(painter, tile.grown(-4.0), Placed::sample(brick), 0);
    let word =
        |painter: &mut Painter, word, ink| painter.text(word, tile.centre(), Style::bold(13.0).ink(ink).centred());
    match choice {
        Choice::Hits(hits) => sample(painter, Brick { hits, ..Brick::PLAIN }),
        Choice::Kind(kind) => {
            let (key, picture) =
                (String::from_iter(kind.about().editor_key), Rect { min: tile.min + Vec2::X * 16.0, ..tile });
            painter.text(&key.to_uppercase(), tile.centre().with_x(tile.min.x + 11.0), Style::quiet(12.0).centred());
            bricks::brick(painter, picture.grown(-4.0), Placed::sample(Brick::of(kind)), 0);
        }
        Choice::Colour(colour @ Some(_)) => sample(painter, Brick { colour, ..Brick::PLAIN }),
        Choice::Capsule(Some(capsule)) => word(painter, capsule.about().label, capsules::ink(capsule)),
        Choice::Eraser => word(painter, "E  Eraser", Ink::TEXT),
        Choice::Colour(None) => word(painter, "Auto", Ink::TEXT),
        Choice::Capsule(None) => word(painter, "None", Ink::TEXT),
    }
}

fn draw_tile(painter: &mut Painter, rect: Rect, chosen: bool, input: &Input) {
    let fill = if rect.contains(input.mouse.at) { Ink::EDGE } else { Ink::CARD };
    painter.card(rect, 8.0, if chosen { (3.0, Ink::TEXT) } else { (1.0, Ink::EDGE) }, fill);
}
