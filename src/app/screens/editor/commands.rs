//! All that the editor can be told to do, with the key for each. `layout` gives the buttons.

use glam::IVec2;
use strum::VariantArray;

use crate::editor::{Choice, Side, Tool};
use crate::input::Press;
use crate::key::Key;
use crate::level::Kind;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Draw(Drawing),
    Level(LevelChange),
    Pack(PackChange),
    Type(Field),
    /// Chooses levels to bring in from elsewhere.
    From,
    Test,
    Autopilot,
    /// Shows the other set of buttons.
    More,
    Save,
    /// Drops a gesture or a selection, and with neither closes the editor.
    Escape,
    Close,
}

/// What is done with the brush and the pen.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    Choose(Choice),
    NextColour,
    NextCapsule,
    Pick,
    Use(Tool),
    Move(IVec2),
    /// As the mouse's button does.
    Press,
    Erase,
    Mirror,
    SelectAll,
    Copy,
    Cut,
    Paste,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LevelChange {
    /// By this many rows or columns.
    Grow(Side, i32),
    /// By this many tenths.
    Speed(i8),
    /// Goes through the bosses, and back to none.
    NextBoss,
    NextShape,
    NextWorld,
    NextGoal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PackChange {
    Show(usize),
    /// Shows an earlier or a later level.
    Turn(isize),
    /// Moves the level to an earlier or a later place.
    Shift(isize),
    Add,
    Duplicate,
    Remove,
    Undo,
    Redo,
}

/// What can be typed.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    LevelName,
    Title,
    Author,
}

pub fn for_press(Press { key, control, shift, repeat }: Press) -> Option<Command> {
    let way = [(Key::Left, IVec2::NEG_X), (Key::Right, IVec2::X), (Key::Up, IVec2::NEG_Y), (Key::Down, IVec2::Y)];
    if let Some((_, way)) = way.into_iter().find(|(arrow, _)| *arrow == key) {
        return Some(if control {
            Command::Level(moving_an_edge(way, shift))
        } else {
            Command::Draw(Drawing::Move(way))
        });
    }
    Some(match (key, control) {
        (Key::Character('z'), true) if !shift => Command::Pack(PackChange::Undo),
        (Key::Character('z' | 'y'), true) => Command::Pack(PackChange::Redo),
        (Key::PageUp, false) => Command::Pack(PackChange::Turn(-1)),
        (Key::PageDown, false) => Command::Pack(PackChange::Turn(1)),
        (Key::PageUp, true) => Command::Pack(PackChange::Shift(-1)),
        (Key::PageDown, true) => Command::Pack(PackChange::Shift(1)),
        _ if repeat => return None,
        (Key::Character(letter), true) => return for_control_and(letter),
        (_, true) => return None,
        (Key::Space | Key::Enter, _) => Command::Draw(Drawing::Press),
        (Key::Delete | Key::Backspace, _) => Command::Draw(Drawing::Erase),
        (Key::Function(2), _) => Command::Type(Field::LevelName),
        (Key::Function(3), _) => Command::Type(Field::Title),
        (Key::Function(4), _) => Command::Type(Field::Author),
        (Key::Function(5), _) => Command::Test,
        (Key::Function(6), _) => Command::Level(LevelChange::NextWorld),
        (Key::Function(7), _) => Command::Level(LevelChange::NextGoal),
        (Key::Tab, _) => Command::More,
        (Key::Escape, _) => Command::Escape,
        (Key::Character(letter), _) => return for_letter(letter),
        _ => return None,
    })
}

/// An arrow moves the right or the bottom edge of the level, and with Shift the left or the top.
fn moving_an_edge(way: IVec2, shift: bool) -> LevelChange {
    let (near, far) = if way.x == 0 { (Side::Top, Side::Bottom) } else { (Side::Left, Side::Right) };
    if shift { LevelChange::Grow(near, -way.element_sum()) } else { LevelChange::Grow(far, way.element_sum()) }
}

/// Digits and signs go by what was typed, since layouts put them on different keys.
pub fn for_typed(sign: char) -> Option<Command> {
    match sign {
        '1'..='9' => Some(Command::Draw(Drawing::Choose(Choice::Hits(sign as u8 - b'0')))),
        '0' => Some(Command::Draw(Drawing::Choose(Choice::Eraser))),
        '+' | '=' => Some(Command::Level(LevelChange::Speed(1))),
        '-' => Some(Command::Level(LevelChange::Speed(-1))),
        _ => None,
    }
}

fn for_control_and(letter: char) -> Option<Command> {
    Some(match letter {
        's' => Command::Save,
        'o' => Command::From,
        'n' => Command::Pack(PackChange::Add),
        'j' => Command::Pack(PackChange::Duplicate),
        'd' => Command::Pack(PackChange::Remove),
        'a' => Command::Draw(Drawing::SelectAll),
        'c' => Command::Draw(Drawing::Copy),
        'x' => Command::Draw(Drawing::Cut),
        'v' => Command::Draw(Drawing::Paste),
        _ => return None,
    })
}

fn for_letter(letter: char) -> Option<Command> {
    if let Some(&kind) = Kind::VARIANTS.iter().find(|&&kind| letter_of(kind) == Some(letter)) {
        return Some(Command::Draw(Drawing::Choose(Choice::Kind(kind))));
    }
    Some(match letter {
        'e' => Command::Draw(Drawing::Choose(Choice::Eraser)),
        'c' => Command::Draw(Drawing::NextColour),
        'p' => Command::Draw(Drawing::NextCapsule),
        'i' => Command::Draw(Drawing::Pick),
        'm' => Command::Draw(Drawing::Mirror),
        'q' => Command::Draw(Drawing::Use(Tool::Brush)),
        'j' => Command::Draw(Drawing::Use(Tool::Line)),
        'x' => Command::Draw(Drawing::Use(Tool::Box)),
        'f' => Command::Draw(Drawing::Use(Tool::Fill)),
        'v' => Command::Draw(Drawing::Use(Tool::Select)),
        'n' => Command::Type(Field::LevelName),
        'k' => Command::Level(LevelChange::NextBoss),
        'y' => Command::Level(LevelChange::NextShape),
        't' => Command::Test,
        'a' => Command::Autopilot,
        _ => return None,
    })
}

/// The letter that chooses a kind of brick. A plain brick goes by its digit.
pub fn letter_of(kind: Kind) -> Option<char> {
    Some(match kind {
        Kind::Plain => return None,
        Kind::Bomb => 'b',
        Kind::Steel => 's',
        Kind::Drift => 'd',
        Kind::Shell => 'u',
        Kind::Heal => 'h',
        Kind::Left => 'l',
        Kind::Right => 'r',
        Kind::Switch => 'w',
        Kind::Gate => 'g',
        Kind::Portal => 'o',
    })
}
