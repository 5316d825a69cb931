//! All that the editor can be told to do, with the key and the button for each.

use glam::{IVec2, Vec2, vec2};

use crate::editor::Choice;
use crate::input::Press;
use crate::key::Key;
use crate::level::Kind;
use crate::rect::Rect;
use crate::render::layout::PANEL;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Choose(Choice),
    NextColour,
    NextCapsule,
    Move(IVec2),
    Paint,
    Erase,
    Pick,
    Mirror,
    Resize(IVec2),
    Rename,
    /// Changes the level's speed by this many tenths.
    Speed(i8),
    /// Goes through the bosses, and back to none.
    NextBoss,
    /// Shows an earlier or a later level.
    Turn(isize),
    AddLevel,
    RemoveLevel,
    Undo,
    Redo,
    Test,
    Autopilot,
    Save,
    Close,
}

/// Each tool's command, label and key.
const TOOLS: [(Command, &str, &str); 19] = [
    (Command::Undo, "Undo", "Ctrl Z"),
    (Command::Redo, "Redo", "Ctrl Y"),
    (Command::Mirror, "Mirror", "M"),
    (Command::Rename, "Name", "N"),
    (Command::Speed(-1), "Slower", "−"),
    (Command::Speed(1), "Faster", "+"),
    (Command::NextBoss, "Boss", "K"),
    (Command::Test, "Test play", "T"),
    (Command::Autopilot, "Autopilot", "A"),
    (Command::Save, "Save", "Ctrl S"),
    (Command::Resize(IVec2::NEG_X), "− Column", "Ctrl ←"),
    (Command::Resize(IVec2::X), "+ Column", "Ctrl →"),
    (Command::Resize(IVec2::NEG_Y), "− Row", "Ctrl ↑"),
    (Command::Resize(IVec2::Y), "+ Row", "Ctrl ↓"),
    (Command::Turn(-1), "← Level", "Page Up"),
    (Command::Turn(1), "Level →", "Page Down"),
    (Command::AddLevel, "+ Level", "Ctrl N"),
    (Command::RemoveLevel, "− Level", "Ctrl D"),
    (Command::Close, "Close", "Esc"),
];
const TOOLS_ACROSS: usize = 10;

/// The palette's groups share this height, in field units, however many choices they have.
const PALETTE_HEIGHT: f32 = 480.0;
const PALETTE_TOP: f32 = 96.0;
const GROUP_GAP: f32 = 38.0;
const PALETTE_ACROSS: usize = 3;

/// One titled part of the palette.
pub struct Group {
    pub title: &'static str,
    pub top: f32,
    pub tiles: Vec<(Rect, Choice)>,
}

pub fn palette() -> Vec<Group> {
    let contents =
        [("Brick   1–9", Choice::bricks()), ("Colour   C", Choice::colours()), ("Capsule   P", Choice::capsules())];
    let rows_of = |choices: &[Choice]| choices.len().div_ceil(PALETTE_ACROSS) as f32;
    let pitch = vec2(84.0, PALETTE_HEIGHT / contents.iter().map(|(_, choices)| rows_of(choices)).sum::<f32>());
    let (mut groups, mut top) = (Vec::new(), PALETTE_TOP);
    for (title, choices) in contents {
        let tile = |(index, &choice)| (cell(vec2(PANEL.min.x, top), pitch, PALETTE_ACROSS, index), choice);
        groups.push(Group { title, top, tiles: choices.iter().enumerate().map(tile).collect() });
        top += rows_of(&choices) * pitch.y + GROUP_GAP;
    }
    groups
}

pub fn tools() -> impl Iterator<Item = (Rect, (Command, &'static str, &'static str))> {
    TOOLS
        .into_iter()
        .enumerate()
        .map(|(index, tool)| (cell(vec2(12.0, 554.0), vec2(94.0, 60.0), TOOLS_ACROSS, index), tool))
}

fn cell(corner: Vec2, pitch: Vec2, across: usize, index: usize) -> Rect {
    let min = corner + vec2((index % across) as f32, (index / across) as f32) * pitch;
    Rect { min, max: min + pitch - 4.0 }
}

pub fn under(mouse: Vec2) -> Option<Command> {
    if let Some((_, (command, ..))) = tools().find(|(rect, _)| rect.contains(mouse)) {
        return Some(command);
    }
    let mut tiles = palette().into_iter().flat_map(|group| group.tiles);
    tiles.find(|(rect, _)| rect.contains(mouse)).map(|(_, choice)| Command::Choose(choice))
}

pub fn for_press(Press { key, control, shift, repeat }: Press) -> Option<Command> {
    let way = [(Key::Left, IVec2::NEG_X), (Key::Right, IVec2::X), (Key::Up, IVec2::NEG_Y), (Key::Down, IVec2::Y)];
    if let Some((_, way)) = way.into_iter().find(|(arrow, _)| *arrow == key) {
        return Some(if control { Command::Resize(way) } else { Command::Move(way) });
    }
    Some(match (key, control) {
        (Key::Character('z'), true) if !shift => Command::Undo,
        (Key::Character('z' | 'y'), true) => Command::Redo,
        (Key::PageUp, _) => Command::Turn(-1),
        (Key::PageDown, _) => Command::Turn(1),
        _ if repeat => return None,
        (Key::Character('s'), true) => Command::Save,
        (Key::Character('n'), true) => Command::AddLevel,
        (Key::Character('d'), true) => Command::RemoveLevel,
        (_, true) => return None,
        (Key::Space | Key::Enter, _) => Command::Paint,
        (Key::Delete | Key::Backspace, _) => Command::Erase,
        (Key::Function(2), _) => Command::Rename,
        (Key::Function(5), _) => Command::Test,
        (Key::Escape, _) => Command::Close,
        (Key::Character(letter), _) => return for_letter(letter),
        _ => return None,
    })
}

/// Digits and signs go by what was typed, since layouts put them on different keys.
pub fn for_typed(sign: char) -> Option<Command> {
    match sign {
        '1'..='9' => Some(Command::Choose(Choice::Hits(sign as u8 - b'0'))),
        '0' => Some(Command::Choose(Choice::Eraser)),
        '+' | '=' => Some(Command::Speed(1)),
        '-' => Some(Command::Speed(-1)),
        _ => None,
    }
}

fn for_letter(letter: char) -> Option<Command> {
    if let Some(&kind) = Kind::ALL.iter().find(|kind| kind.about().editor_key == Some(letter)) {
        return Some(Command::Choose(Choice::Kind(kind)));
    }
    Some(match letter {
        'e' => Command::Choose(Choice::Eraser),
        'c' => Command::NextColour,
        'p' => Command::NextCapsule,
        'i' => Command::Pick,
        'm' => Command::Mirror,
        'n' => Command::Rename,
        't' => Command::Test,
        'k' => Command::NextBoss,
        'a' => Command::Autopilot,
        _ => return None,
    })
}
