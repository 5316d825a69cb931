//! Where the editor's buttons are, and what each says.

use glam::{Vec2, vec2};

use crate::editor::commands::{Command, Drawing, Field, LevelChange, PackChange};
use crate::editor::{Choice, Side, Tool};
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::rect::Rect;
use crate::render::Icon;
use crate::render::layout::PALETTE;

/// Each of the editor's notices takes the place of the last, since they stand over the grid.
pub const TOPIC: &str = "editor";

/// A command and its name. The messages `tool-` and `tool-hint-` with that name give its label and its hint.
type Words = (Command, &'static str);

const COMMON: [(Words, Icon); 9] = [
    ((Command::Draw(Drawing::Use(Tool::Brush)), "brush"), Icon::Pencil),
    ((Command::Draw(Drawing::Use(Tool::Line)), "line"), Icon::Line),
    ((Command::Draw(Drawing::Use(Tool::Box)), "box"), Icon::Rectangle),
    ((Command::Draw(Drawing::Use(Tool::Fill)), "fill"), Icon::Bucket),
    ((Command::Draw(Drawing::Use(Tool::Select)), "select"), Icon::Select),
    ((Command::Draw(Drawing::Mirror), "mirror"), Icon::Mirror),
    ((Command::Pack(PackChange::Undo), "undo"), Icon::Undo),
    ((Command::Pack(PackChange::Redo), "redo"), Icon::Redo),
    ((Command::Test, "test"), Icon::Play),
];
const OTHERS: [Words; 17] = [
    (Command::Draw(Drawing::Copy), "copy"),
    (Command::Draw(Drawing::Paste), "paste"),
    (Command::Autopilot, "autopilot"),
    (Command::From, "from"),
    (Command::Pack(PackChange::Duplicate), "duplicate"),
    (Command::Pack(PackChange::Remove), "remove"),
    (Command::Pack(PackChange::Shift(-1)), "earlier"),
    (Command::Pack(PackChange::Shift(1)), "later"),
    (Command::Type(Field::LevelName), "name"),
    (Command::Level(LevelChange::Speed(-1)), "slower"),
    (Command::Level(LevelChange::Speed(1)), "faster"),
    (Command::Level(LevelChange::NextBoss), "boss"),
    (Command::Level(LevelChange::NextShape), "shape"),
    (Command::Level(LevelChange::NextWorld), "world"),
    (Command::Level(LevelChange::NextGoal), "goal"),
    (Command::Type(Field::Title), "title"),
    (Command::Type(Field::Author), "author"),
];
const TOOLS_ACROSS: usize = 9;
const MORE: Words = (Command::More, "more");
const MORE_ICON: Icon = Icon::More;
const SAVE: Words = (Command::Save, "save");
const CLOSE: Words = (Command::Close, "close");
const ADD: Words = (Command::Pack(PackChange::Add), "add");
pub const CLOSE_RECT: Rect = Rect::new(PALETTE.min.x + 126.0, 592.0, 122.0, 88.0);

/// The strip shows this many levels at a time.
pub const STRIP_LEVELS: usize = 9;
const STRIP_TOP: f32 = 526.0;
const STRIP_HEIGHT: f32 = 60.0;

/// The palette's groups share this height, in field units, however many choices they have.
const PALETTE_HEIGHT: f32 = 426.0;
const PALETTE_TOP: f32 = 86.0;
const GROUP_GAP: f32 = 34.0;
const PALETTE_ACROSS: usize = 3;

/// Which buttons stand under the strip. Their keys work either way.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawer {
    Common,
    Others,
}

pub struct Tile {
    pub icon: Option<Icon>,
    pub rect: Rect,
    pub command: Command,
    name: &'static str,
    /// A tile that is too small for words shows this instead.
    pub sign: Option<&'static str>,
}

impl Tile {
    pub fn label(&self) -> Message {
        self.sign.map_or_else(|| tr!(format!("tool-{}", self.name)), Message::verbatim)
    }

    pub fn key_name(&self, input: &Input) -> Message {
        match self.command {
            Command::Close => Command::Escape.key_name(input),
            Command::Pack(PackChange::Turn(by)) => Command::Pack(PackChange::Turn(by.signum())).key_name(input),
            command => command.key_name(input),
        }
    }

    fn hint(&self, input: &Input) -> Message {
        let key = |drawing| Command::Draw(drawing).key_name(input);
        tr!(
            format!("tool-hint-{}", self.name),
            key = self.key_name(input),
            press = key(Drawing::Press),
            erase = key(Drawing::Erase),
            pick = key(Drawing::Pick),
            mirror = key(Drawing::Mirror),
            cut = key(Drawing::Cut),
            escape = Command::Escape.key_name(input),
        )
    }
}

/// One titled part of the palette.
pub struct Group {
    pub title: Message,
    /// The command that goes through its choices, if there is one.
    pub next: Option<Command>,
    pub top: f32,
    pub tiles: Vec<(Rect, Choice)>,
}

pub fn palette() -> Vec<Group> {
    let contents = [
        (tr!("palette-bricks"), None, Choice::bricks()),
        (tr!("palette-colours"), Some(Command::Draw(Drawing::NextColour)), Choice::colours()),
        (tr!("palette-capsules"), Some(Command::Draw(Drawing::NextCapsule)), Choice::capsules()),
    ];
    let rows_of = |choices: &[Choice]| choices.len().div_ceil(PALETTE_ACROSS) as f32;
    let pitch = vec2(84.0, PALETTE_HEIGHT / contents.iter().map(|(.., choices)| rows_of(choices)).sum::<f32>());
    let mut groups = Vec::new();
    let mut top = PALETTE_TOP;
    for (title, next, choices) in contents {
        let tile = |(index, &choice)| (cell(vec2(PALETTE.min.x, top), pitch, PALETTE_ACROSS, index), choice);
        groups.push(Group { title, next, top, tiles: choices.iter().enumerate().map(tile).collect() });
        top += rows_of(&choices) * pitch.y + GROUP_GAP;
    }
    groups
}

/// Every button that has words on it.
pub fn tiles(drawer: Drawer) -> Vec<Tile> {
    let (tools, height) = match drawer {
        Drawer::Common => (COMMON.map(|(words, _)| words).to_vec(), 92.0),
        Drawer::Others => (OTHERS.to_vec(), 46.0),
    };
    let tool_rect = |index| cell(vec2(2.0, 592.0), vec2(96.0, height), TOOLS_ACROSS, index);
    let mut tiles: Vec<_> = tools.into_iter().enumerate().map(|(index, words)| (tool_rect(index), words)).collect();
    tiles.push((Rect::new(866.0, 592.0, 92.0, 88.0), MORE));
    tiles.extend([(CLOSE_RECT.moved(vec2(-126.0, 0.0)), SAVE), (CLOSE_RECT, CLOSE)]);
    tiles.push((Rect::new(882.0, STRIP_TOP, 76.0, STRIP_HEIGHT), ADD));
    let icon_of = |command| {
        COMMON.into_iter().chain([(MORE, MORE_ICON)]).find(|(words, _)| words.0 == command).map(|(_, icon)| icon)
    };
    let tile = |(rect, (command, name))| Tile { icon: icon_of(command), rect, command, name, sign: None };
    tiles.into_iter().map(tile).chain(strip_turners()).chain(edge_handles()).collect()
}

fn strip_turners() -> [Tile; 2] {
    [(2.0, -1, "‹", "earlier-levels"), (852.0, 1, "›", "later-levels")].map(|(left, way, sign, name)| Tile {
        icon: None,
        rect: Rect::new(left, STRIP_TOP, 26.0, STRIP_HEIGHT),
        command: Command::Pack(PackChange::Turn(way * STRIP_LEVELS as isize)),
        name,
        sign: Some(sign),
    })
}

/// They stand still as the level grows, so that one can be clicked again and again.
fn edge_handles() -> Vec<Tile> {
    let flat = vec2(40.0, 19.0);
    let upright = vec2(19.0, 40.0);
    let mut handles = Vec::new();
    for (side, centre, size, names) in [
        (Side::Top, vec2(480.0, 43.0), flat, ["add-row", "remove-row"]),
        (Side::Bottom, vec2(480.0, 489.0), flat, ["add-row", "remove-row"]),
        (Side::Left, vec2(-12.0, 180.0), upright, ["add-column", "remove-column"]),
        (Side::Right, vec2(972.0, 180.0), upright, ["add-column", "remove-column"]),
    ] {
        let along = if size == flat { Vec2::X } else { Vec2::Y };
        for ((by, sign), name) in [(1, "+"), (-1, "−")].into_iter().zip(names) {
            let rect = Rect::around(centre - along * 22.0 * by as f32, size);
            handles.push(Tile {
                icon: None,
                rect,
                command: Command::Level(LevelChange::Grow(side, by)),
                name,
                sign: Some(sign),
            });
        }
    }
    handles
}

/// The levels in the strip, of `count`, while the one at `shown` is being edited.
pub fn strip((shown, count): (usize, usize)) -> impl Iterator<Item = (Rect, usize)> {
    let rect = |place| cell(vec2(32.0, STRIP_TOP), vec2(91.0, STRIP_HEIGHT + 4.0), STRIP_LEVELS, place % STRIP_LEVELS);
    (shown - shown % STRIP_LEVELS..count).take(STRIP_LEVELS).map(move |place| (rect(place), place))
}

pub fn level_under(mouse: Vec2, place: (usize, usize)) -> Option<usize> {
    strip(place).find(|(rect, _)| rect.contains(mouse)).map(|(_, place)| place)
}

pub fn command_under(mouse: Vec2, drawer: Drawer) -> Option<Command> {
    if let Some(tile) = tiles(drawer).into_iter().find(|tile| tile.rect.contains(mouse)) {
        return Some(tile.command);
    }
    let mut tiles = palette().into_iter().flat_map(|group| group.tiles);
    tiles.find(|(rect, _)| rect.contains(mouse)).map(|(_, choice)| Command::Draw(Drawing::Choose(choice)))
}

pub fn hint_for(command: Command, input: &Input) -> Option<Message> {
    [Drawer::Common, Drawer::Others]
        .into_iter()
        .flat_map(tiles)
        .find(|tile| tile.command == command)
        .map(|tile| tile.hint(input))
}

fn cell(corner: Vec2, pitch: Vec2, across: usize, index: usize) -> Rect {
    let min = corner + vec2((index % across) as f32, (index / across) as f32) * pitch;
    Rect { min, max: min + pitch - 4.0 }
}
