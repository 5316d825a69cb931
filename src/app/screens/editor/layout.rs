//! Where the editor's buttons are, and what each says.

use glam::{Vec2, vec2};

use super::commands::{Command, Drawing, Field, LevelChange, PackChange};
use crate::editor::{Choice, Side, Tool};
use crate::rect::Rect;
use crate::render::Icon;
use crate::render::layout::PALETTE;

/// Each of the editor's notices takes the place of the last, since they stand over the grid.
pub const TOPIC: &str = "editor";

/// Each one's command, label, key and hint.
type Words = (Command, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const COMMON: [(Words, Icon); 9] = [
    ((Command::Draw(Drawing::Use(Tool::Brush)), "Brush", "Q", "Click or Space paints   ·   Right-click or Delete erases   ·   I picks up a brick"),
        Icon::Pencil),
    ((Command::Draw(Drawing::Use(Tool::Line)), "Line", "J", "Drag a line, or press Space at each end   ·   The right button erases one"),
        Icon::Line),
    ((Command::Draw(Drawing::Use(Tool::Box)), "Box", "X", "Drag a rectangle, or press Space at two corners   ·   The right button erases one"),
        Icon::Rectangle),
    ((Command::Draw(Drawing::Use(Tool::Fill)), "Fill", "F", "Click or Space fills the joined cells that are alike   ·   The right button erases them"),
        Icon::Bucket),
    ((Command::Draw(Drawing::Use(Tool::Select)), "Select", "V", "Drag or use Space to select, and again to move it   ·   M flips it   ·   Ctrl X cuts   ·   Delete erases"),
        Icon::Select),
    ((Command::Draw(Drawing::Mirror), "Mirror", "M", "Paints both halves at once, or flips a selection"),
        Icon::Mirror),
    ((Command::Pack(PackChange::Undo), "Undo", "Ctrl Z", "Takes back the last step"),
        Icon::Undo),
    ((Command::Pack(PackChange::Redo), "Redo", "Ctrl Y", "Does it again"),
        Icon::Redo),
    ((Command::Test, "Test play", "T", "Plays this level. Esc comes back"),
        Icon::Play),
];
#[rustfmt::skip]
const OTHERS: [Words; 17] = [
    (Command::Draw(Drawing::Copy), "Copy", "Ctrl C", "Copies the selection, or with none the whole level"),
    (Command::Draw(Drawing::Paste), "Paste", "Ctrl V", "Click or Space puts it down   ·   M flips it   ·   Esc drops it"),
    (Command::Autopilot, "Autopilot", "A", "Says how long this level takes"),
    (Command::From, "From…", "Ctrl O", "Brings in a built-in level, a picture, or levels of another pack or game"),
    (Command::Pack(PackChange::Duplicate), "Duplicate", "Ctrl J", "Adds a copy of this level"),
    (Command::Pack(PackChange::Remove), "− Level", "Ctrl D", "Takes this level out of the pack. Undo brings it back"),
    (Command::Pack(PackChange::Shift(-1)), "Earlier", "Ctrl PgUp", "Moves this level one place earlier. You can also drag it along the strip"),
    (Command::Pack(PackChange::Shift(1)), "Later", "Ctrl PgDn", "Moves this level one place later. You can also drag it along the strip"),
    (Command::Type(Field::LevelName), "Name", "N", "Names this level"),
    (Command::Level(LevelChange::Speed(-1)), "Slower", "−", "Slows the ball in this level"),
    (Command::Level(LevelChange::Speed(1)), "Faster", "+", "Speeds the ball up in this level"),
    (Command::Level(LevelChange::NextBoss), "Boss", "K", "Goes through the bosses, and back to none"),
    (Command::Level(LevelChange::NextShape), "Shape", "Y", "Makes the cells square, as for a picture, or wide again"),
    (Command::Level(LevelChange::NextWorld), "World", "F6", "Goes through the worlds, which give the level its look and music"),
    (Command::Level(LevelChange::NextGoal), "Goal", "F7", "Goes through goals for the third star. The file can give any number"),
    (Command::Type(Field::Title), "Title", "F3", "Gives the whole pack a title"),
    (Command::Type(Field::Author), "Author", "F4", "Says who made the pack"),
];
const TOOLS_ACROSS: usize = 9;
const MORE: Words =
    (Command::More, "More", "Tab", "Copy and paste, the autopilot, and this level's name, speed, boss, world and goal");
const MORE_ICON: Icon = Icon::More;
const SAVE: Words = (Command::Save, "Save", "Ctrl S", "Writes the whole pack to its one file");
const CLOSE: Words = (Command::Close, "Close", "Esc", "Unsaved work is kept for next time");
const ADD: Words = (Command::Pack(PackChange::Add), "+ Level", "Ctrl N", "Adds a blank level after this one");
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
    pub label: &'static str,
    /// Empty on a tile too small for it.
    pub key: &'static str,
    pub hint: &'static str,
}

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
        let tile = |(index, &choice)| (cell(vec2(PALETTE.min.x, top), pitch, PALETTE_ACROSS, index), choice);
        groups.push(Group { title, top, tiles: choices.iter().enumerate().map(tile).collect() });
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
    for (left, way, label, hint) in
        [(2.0, -1, "‹", "Earlier levels   ·   Page Up"), (852.0, 1, "›", "Later levels   ·   Page Down")]
    {
        let turn = Command::Pack(PackChange::Turn(way * STRIP_LEVELS as isize));
        tiles.push((Rect::new(left, STRIP_TOP, 26.0, STRIP_HEIGHT), (turn, label, "", hint)));
    }
    tiles.extend(edge_handles());
    let icon_of = |command| {
        COMMON.into_iter().chain([(MORE, MORE_ICON)]).find(|(words, _)| words.0 == command).map(|(_, icon)| icon)
    };
    tiles
        .into_iter()
        .map(|(rect, (command, label, key, hint))| Tile { icon: icon_of(command), rect, command, label, key, hint })
        .collect()
}

/// They stand still as the level grows, so that one can be clicked again and again.
fn edge_handles() -> Vec<(Rect, Words)> {
    let (flat, upright) = (vec2(40.0, 19.0), vec2(19.0, 40.0));
    let mut handles = Vec::new();
    for (side, centre, size, hint) in [
        (Side::Top, vec2(480.0, 43.0), flat, "Adds or takes a row at the top   ·   Ctrl Shift ↑ ↓"),
        (Side::Bottom, vec2(480.0, 489.0), flat, "Adds or takes a row at the bottom   ·   Ctrl ↓ ↑"),
        (Side::Left, vec2(-12.0, 180.0), upright, "Adds or takes a column at the left   ·   Ctrl Shift ← →"),
        (Side::Right, vec2(972.0, 180.0), upright, "Adds or takes a column at the right   ·   Ctrl → ←"),
    ] {
        let along = if size == flat { Vec2::X } else { Vec2::Y };
        for (by, label) in [(1, "+"), (-1, "−")] {
            let rect = Rect::around(centre - along * 22.0 * by as f32, size);
            handles.push((rect, (Command::Level(LevelChange::Grow(side, by)), label, "", hint)));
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

pub fn hint_for(command: Command) -> Option<&'static str> {
    [Drawer::Common, Drawer::Others]
        .into_iter()
        .flat_map(tiles)
        .find(|tile| tile.command == command)
        .map(|tile| tile.hint)
}

fn cell(corner: Vec2, pitch: Vec2, across: usize, index: usize) -> Rect {
    let min = corner + vec2((index % across) as f32, (index / across) as f32) * pitch;
    Rect { min, max: min + pitch - 4.0 }
}
