//! All that the editor can be told to do, and the one table of its keys.

use glam::IVec2;

use super::{Choice, Side, Tool};
use crate::input::{Input, Press};
use crate::key::Key::{self, Character, Function};
use crate::level::Kind;
use crate::locale::Message;
use Command::{Draw, Level, Pack, Type};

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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    LevelName,
    Title,
    Author,
}

#[derive(Clone, Copy, PartialEq)]
enum Chord {
    Plain(Key),
    Control(Key),
    ControlShift(Key),
    /// A sign goes by what is typed, because layouts put signs on different keys.
    Typed(char),
}

/// A hint names the first chord of a command. The digits 1 to 9 choose the hits of a brick.
const KEYS: &[(Chord, Command)] = &[
    (Chord::Plain(Key::Left), Draw(Drawing::Move(IVec2::NEG_X))),
    (Chord::Control(Key::Left), Level(LevelChange::Grow(Side::Right, -1))),
    (Chord::ControlShift(Key::Left), Level(LevelChange::Grow(Side::Left, 1))),
    (Chord::Plain(Key::Right), Draw(Drawing::Move(IVec2::X))),
    (Chord::Control(Key::Right), Level(LevelChange::Grow(Side::Right, 1))),
    (Chord::ControlShift(Key::Right), Level(LevelChange::Grow(Side::Left, -1))),
    (Chord::Plain(Key::Up), Draw(Drawing::Move(IVec2::NEG_Y))),
    (Chord::Control(Key::Up), Level(LevelChange::Grow(Side::Bottom, -1))),
    (Chord::ControlShift(Key::Up), Level(LevelChange::Grow(Side::Top, 1))),
    (Chord::Plain(Key::Down), Draw(Drawing::Move(IVec2::Y))),
    (Chord::Control(Key::Down), Level(LevelChange::Grow(Side::Bottom, 1))),
    (Chord::ControlShift(Key::Down), Level(LevelChange::Grow(Side::Top, -1))),
    (Chord::Plain(Key::Space), Draw(Drawing::Press)),
    (Chord::Plain(Key::Enter), Draw(Drawing::Press)),
    (Chord::Plain(Key::Delete), Draw(Drawing::Erase)),
    (Chord::Plain(Key::Backspace), Draw(Drawing::Erase)),
    (Chord::Plain(Character('q')), Draw(Drawing::Use(Tool::Brush))),
    (Chord::Plain(Character('j')), Draw(Drawing::Use(Tool::Line))),
    (Chord::Plain(Character('x')), Draw(Drawing::Use(Tool::Box))),
    (Chord::Plain(Character('f')), Draw(Drawing::Use(Tool::Fill))),
    (Chord::Plain(Character('v')), Draw(Drawing::Use(Tool::Select))),
    (Chord::Plain(Character('b')), Draw(Drawing::Choose(Choice::Kind(Kind::Bomb)))),
    (Chord::Plain(Character('s')), Draw(Drawing::Choose(Choice::Kind(Kind::Steel)))),
    (Chord::Plain(Character('d')), Draw(Drawing::Choose(Choice::Kind(Kind::Drift)))),
    (Chord::Plain(Character('u')), Draw(Drawing::Choose(Choice::Kind(Kind::Shell)))),
    (Chord::Plain(Character('h')), Draw(Drawing::Choose(Choice::Kind(Kind::Heal)))),
    (Chord::Plain(Character('l')), Draw(Drawing::Choose(Choice::Kind(Kind::Left)))),
    (Chord::Plain(Character('r')), Draw(Drawing::Choose(Choice::Kind(Kind::Right)))),
    (Chord::Plain(Character('w')), Draw(Drawing::Choose(Choice::Kind(Kind::Switch)))),
    (Chord::Plain(Character('g')), Draw(Drawing::Choose(Choice::Kind(Kind::Gate)))),
    (Chord::Plain(Character('o')), Draw(Drawing::Choose(Choice::Kind(Kind::Portal)))),
    (Chord::Plain(Character('e')), Draw(Drawing::Choose(Choice::Eraser))),
    (Chord::Typed('0'), Draw(Drawing::Choose(Choice::Eraser))),
    (Chord::Plain(Character('c')), Draw(Drawing::NextColour)),
    (Chord::Plain(Character('p')), Draw(Drawing::NextCapsule)),
    (Chord::Plain(Character('i')), Draw(Drawing::Pick)),
    (Chord::Plain(Character('m')), Draw(Drawing::Mirror)),
    (Chord::Control(Character('a')), Draw(Drawing::SelectAll)),
    (Chord::Control(Character('c')), Draw(Drawing::Copy)),
    (Chord::Control(Character('x')), Draw(Drawing::Cut)),
    (Chord::Control(Character('v')), Draw(Drawing::Paste)),
    (Chord::Typed('+'), Level(LevelChange::Speed(1))),
    (Chord::Typed('='), Level(LevelChange::Speed(1))),
    (Chord::Typed('-'), Level(LevelChange::Speed(-1))),
    (Chord::Plain(Character('k')), Level(LevelChange::NextBoss)),
    (Chord::Plain(Character('y')), Level(LevelChange::NextShape)),
    (Chord::Plain(Function(6)), Level(LevelChange::NextWorld)),
    (Chord::Plain(Function(7)), Level(LevelChange::NextGoal)),
    (Chord::Control(Character('z')), Pack(PackChange::Undo)),
    (Chord::Control(Character('y')), Pack(PackChange::Redo)),
    (Chord::ControlShift(Character('z')), Pack(PackChange::Redo)),
    (Chord::Plain(Key::PageUp), Pack(PackChange::Turn(-1))),
    (Chord::Control(Key::PageUp), Pack(PackChange::Shift(-1))),
    (Chord::Plain(Key::PageDown), Pack(PackChange::Turn(1))),
    (Chord::Control(Key::PageDown), Pack(PackChange::Shift(1))),
    (Chord::Control(Character('n')), Pack(PackChange::Add)),
    (Chord::Control(Character('j')), Pack(PackChange::Duplicate)),
    (Chord::Control(Character('d')), Pack(PackChange::Remove)),
    (Chord::Plain(Character('n')), Type(Field::LevelName)),
    (Chord::Plain(Function(2)), Type(Field::LevelName)),
    (Chord::Plain(Function(3)), Type(Field::Title)),
    (Chord::Plain(Function(4)), Type(Field::Author)),
    (Chord::Control(Character('o')), Command::From),
    (Chord::Plain(Character('t')), Command::Test),
    (Chord::Plain(Function(5)), Command::Test),
    (Chord::Plain(Character('a')), Command::Autopilot),
    (Chord::Plain(Key::Tab), Command::More),
    (Chord::Control(Character('s')), Command::Save),
    (Chord::Plain(Key::Escape), Command::Escape),
];

/// What the keys ask for in this frame.
pub fn asked(input: &Input) -> impl Iterator<Item = Command> {
    let typed = input.keyboard.typed.chars().filter_map(|sign| match sign {
        '1'..='9' => Some(Draw(Drawing::Choose(Choice::Hits(sign as u8 - b'0')))),
        _ => bound_to(Chord::Typed(sign)),
    });
    typed.chain(input.keyboard.presses.iter().filter_map(for_press))
}

fn for_press(&Press { key, control, shift, repeat }: &Press) -> Option<Command> {
    let with_shift = bound_to(Chord::ControlShift(key)).filter(|_| control && shift);
    let command = with_shift.or(bound_to(if control { Chord::Control(key) } else { Chord::Plain(key) }))?;
    (!repeat || command.repeats()).then_some(command)
}

fn bound_to(chord: Chord) -> Option<Command> {
    KEYS.iter().find(|&&(bound, _)| bound == chord).map(|&(_, command)| command)
}

impl Command {
    pub fn is_held(self, input: &Input) -> bool {
        self.chords().any(|chord| matches!(chord, Chord::Plain(key) if input.keyboard.is_held(key)))
    }

    /// Whether a letter key has asked for it in this frame. That letter may arrive as text a little later.
    pub fn came_by_letter(self, input: &Input) -> bool {
        self.chords().any(|chord| matches!(chord, Chord::Plain(key @ Character(_)) if input.keyboard.pressed(&[key])))
    }

    /// It is empty for a command that has no key.
    pub fn key_name(self, input: &Input) -> Message {
        let keys = match self.chords().next() {
            Some(Chord::Typed(sign)) => return Message::verbatim(sign.to_string()),
            Some(Chord::Plain(key)) => vec![key],
            Some(Chord::Control(key)) => vec![Key::Control, key],
            Some(Chord::ControlShift(key)) => vec![Key::Control, Key::Shift, key],
            None => Vec::new(),
        };
        Message::list(keys.into_iter().map(|key| input.name_of(key)), " ")
    }

    fn chords(self) -> impl Iterator<Item = Chord> {
        KEYS.iter().filter(move |&&(_, command)| command == self).map(|&(chord, _)| chord)
    }

    /// Whether it happens again and again while its key is held.
    fn repeats(self) -> bool {
        use PackChange::{Redo, Shift, Turn, Undo};
        matches!(self, Draw(Drawing::Move(_)) | Level(LevelChange::Grow(..)) | Pack(Undo | Redo | Turn(_) | Shift(_)))
    }
}

#[test]
fn no_chord_is_bound_twice_and_every_kind_of_brick_has_one() {
    assert!(KEYS.iter().all(|&(chord, command)| bound_to(chord) == Some(command)));
    assert!(Kind::words().all(|(_, kind)| Draw(Drawing::Choose(Choice::Kind(kind))).chords().count() == 1));
}
