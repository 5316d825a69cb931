//! The editor's tools. A gesture is pressed, moved and released. Until its release it is only a preview, so
//! whatever it does is one step of undo.

use glam::IVec2;

use super::History;
use super::cells::{self, Area, Piece};
use crate::level::{Brick, Level};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Brush,
    Line,
    Box,
    Fill,
    Select,
}

#[derive(Default)]
pub struct Pen {
    tool: Tool,
    /// The opposite cell of each row is painted too.
    pub mirrors: bool,
    cursor: IVec2,
    selection: Option<Area>,
    gesture: Option<Gesture>,
    clipboard: Option<Piece>,
}

enum Gesture {
    /// `path` holds each cell that the cursor has been in, from the press on. A `brick` of `None` erases.
    Painting {
        path: Vec<IVec2>,
        brick: Option<Brick>,
    },
    Selecting {
        from: IVec2,
    },
    Moving {
        from: IVec2,
        area: Area,
    },
    /// The piece follows the cursor.
    Pasting(Piece),
}

impl Pen {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn cursor(&self) -> IVec2 {
        self.cursor
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn is_pasting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Pasting(_)))
    }

    pub fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        self.gesture = None;
        self.selection = None;
    }

    /// Drops the gesture under way, or else the selection. Returns whether there was either.
    pub fn cancel(&mut self) -> bool {
        self.gesture.take().is_some() || self.selection.take().is_some()
    }

    /// Call when the level has changed by other means, or another is shown.
    pub fn reset(&mut self, level: &Level) {
        self.selection = None;
        if !self.is_pasting() {
            self.gesture = None;
        }
        self.move_to(self.cursor, level);
    }

    pub fn move_to(&mut self, cell: IVec2, level: &Level) {
        let from = self.cursor;
        self.cursor = cell.clamp(IVec2::ZERO, Area::of(level).max);
        if let Some(Gesture::Painting { path, .. }) = &mut self.gesture
            && self.cursor != from
        {
            path.extend(cells::line(from, self.cursor));
        }
    }

    /// As `move_to`, but a brush paints nothing on the way.
    pub fn jump_to(&mut self, cell: IVec2, level: &Level) {
        self.cursor = cell.clamp(IVec2::ZERO, Area::of(level).max);
        if let Some(Gesture::Painting { path, .. }) = &mut self.gesture {
            path.push(self.cursor);
        }
    }

    /// Begins a gesture at the cursor, unless one is under way.
    pub fn press(&mut self, brick: Option<Brick>) {
        if self.is_busy() {
            return;
        }
        let from = self.cursor;
        self.gesture = Some(match (self.tool, self.selection) {
            (Tool::Select, Some(area)) if area.contains(from) => Gesture::Moving { from, area },
            (Tool::Select, _) => Gesture::Selecting { from },
            _ => Gesture::Painting { path: vec![from], brick },
        });
    }

    pub fn release(&mut self, history: &mut History) {
        let changed = self.preview(history.level());
        self.selection = self.outline(history.level());
        self.gesture = None;
        history.change(|level| *level = changed);
    }

    /// `level` as it would be if the gesture ended now.
    pub fn preview(&self, level: &Level) -> Level {
        let mut shown = level.clone();
        match &self.gesture {
            Some(Gesture::Painting { path, brick }) => {
                let painted = self.painted_cells(path, level);
                if self.mirrors {
                    for &cell in &painted {
                        cells::set(&mut shown, opposite(cell, level), brick.map(Brick::mirrored));
                    }
                }
                painted.into_iter().for_each(|cell| cells::set(&mut shown, cell, *brick));
            }
            Some(Gesture::Moving { from, area }) => {
                cells::clear(&mut shown, *area);
                Piece::of(level, *area).put(&mut shown, self.moved(*area, *from, level).min);
            }
            Some(Gesture::Pasting(piece)) => piece.put(&mut shown, self.cursor),
            Some(Gesture::Selecting { .. }) | None => {}
        }
        shown
    }

    /// The selection, as it would be if the gesture ended now.
    pub fn outline(&self, level: &Level) -> Option<Area> {
        match &self.gesture {
            Some(Gesture::Selecting { from }) => Some(Area::between(*from, self.cursor)),
            Some(Gesture::Moving { from, area }) => Some(self.moved(*area, *from, level)),
            Some(Gesture::Pasting(piece)) => Some(piece.area_at(self.cursor)),
            Some(Gesture::Painting { .. }) | None => self.selection,
        }
    }

    /// The cell that is painted with the cursor's, if one is.
    pub fn mirrored_cursor(&self, level: &Level) -> Option<IVec2> {
        (self.mirrors && self.tool != Tool::Select).then(|| opposite(self.cursor, level))
    }

    pub fn select_all(&mut self, level: &Level) {
        self.take_up(Tool::Select);
        self.selection = Some(Area::of(level));
    }

    /// Copies the selection, or with none the whole level.
    pub fn copy(&mut self, level: &Level) {
        self.clipboard = Some(Piece::of(level, self.selection.unwrap_or(Area::of(level))));
    }

    /// Returns whether there was anything to paste. It floats at the cursor until it is released.
    pub fn paste(&mut self) -> bool {
        let Some(piece) = self.clipboard.clone() else { return false };
        self.take_up(Tool::Select);
        self.gesture = Some(Gesture::Pasting(piece));
        true
    }

    /// Empties the selection, or with none the cursor's cell.
    pub fn erase(&mut self, history: &mut History) {
        let mirrored = self.mirrored_cursor(history.level());
        history.change(|level| {
            cells::clear(level, self.selection.unwrap_or(Area::between(self.cursor, self.cursor)));
            if let Some(cell) = mirrored {
                cells::set(level, cell, None);
            }
        });
    }

    /// Flips what is being pasted or is selected. With neither, it turns mirrored painting on or off.
    pub fn mirror(&mut self, history: &mut History) {
        if let Some(Gesture::Pasting(piece)) = &mut self.gesture {
            *piece = piece.clone().flipped();
        } else if let Some(area) = self.selection {
            history.change(|level| {
                let piece = Piece::of(level, area).flipped();
                cells::clear(level, area);
                piece.put(level, area.min);
            });
        } else {
            self.mirrors = !self.mirrors;
        }
    }

    fn painted_cells(&self, path: &[IVec2], level: &Level) -> Vec<IVec2> {
        match self.tool {
            Tool::Line => cells::line(path[0], self.cursor).collect(),
            Tool::Box => Area::between(path[0], self.cursor).cells().collect(),
            Tool::Fill => cells::region(level, path[0]),
            Tool::Brush | Tool::Select => path.to_vec(),
        }
    }

    /// `area` after a drag that began at `from`. It stops at the level's edges, so no brick falls off.
    fn moved(&self, area: Area, from: IVec2, level: &Level) -> Area {
        area.moved((self.cursor - from).max(-area.min).min(Area::of(level).max - area.max))
    }
}

fn opposite(cell: IVec2, level: &Level) -> IVec2 {
    cell.with_x(Area::of(level).max.x - cell.x)
}
