use glam::ivec2;

use super::{PLAIN, opened};
use crate::editor::{History, Pen, Side, Tool};
use crate::level::Level;
use crate::level::csv::cell;

const START: &str = "2,3,.,./.,.,4,./.,.,.,4";

fn picture(level: &Level) -> String {
    let rows = level
        .cells
        .chunks(level.columns)
        .map(|row| Vec::from_iter(row.iter().copied().map(cell::text_or_dot)).join(","));
    Vec::from_iter(rows).join("/")
}

fn drag(pen: &mut Pen, history: &mut History, tool: Tool, [from, to]: [(i32, i32); 2]) {
    if pen.tool() != tool {
        pen.take_up(tool);
    }
    pen.move_to(from.into(), history.level());
    pen.press(PLAIN);
    pen.move_to(to.into(), history.level());
    pen.release(history);
}

/// Checks that `edit` turns the starting level into `wanted`, in one step of undo.
#[track_caller]
fn check(wanted: &str, edit: impl FnOnce(&mut Pen, &mut History)) {
    let (.., mut history) = opened(START.replace('/', "\n"));
    edit(&mut Pen::default(), &mut history);
    assert_eq!(picture(history.level()), wanted);
    history.undo();
    assert_eq!(picture(history.level()), START);
}

#[test]
fn each_painting_tool_is_one_step() {
    check("2,3,1,./.,1,4,./1,.,.,4", |pen, history| drag(pen, history, Tool::Line, [(0, 2), (2, 0)]));
    check("2,3,.,./1,1,4,./1,1,.,4", |pen, history| drag(pen, history, Tool::Box, [(1, 9), (-3, 1)]));
    check("2,3,.,./1,1,4,./1,1,1,4", |pen, history| drag(pen, history, Tool::Fill, [(0, 1), (0, 1)]));
    check("2,3,.,./1,.,4,1/1,.,.,1", |pen, history| {
        pen.mirror(history);
        drag(pen, history, Tool::Line, [(0, 1), (0, 2)]);
    });
}

#[test]
fn a_selection_is_moved_flipped_erased_or_pasted_in_one_step() {
    let select = |pen: &mut Pen, history: &mut History| drag(pen, history, Tool::Select, [(0, 0), (2, 0)]);
    check(".,.,.,./.,.,4,./.,2,3,4", |pen, history| {
        select(pen, history);
        drag(pen, history, Tool::Select, [(0, 0), (3, 2)]);
    });
    check(".,3,2,./.,.,4,./.,.,.,4", |pen, history| {
        select(pen, history);
        pen.mirror(history);
    });
    check(".,.,.,./.,.,4,./.,.,.,4", |pen, history| {
        select(pen, history);
        pen.erase(history);
    });
    check("2,3,.,.,.,./.,.,4,2,3,./.,.,.,4,.,.", |pen, history| {
        select(pen, history);
        pen.copy(history.level());
        assert!(pen.paste());
        pen.move_to(ivec2(3, 1), history.level());
        pen.release(history);
    });
}

#[test]
fn a_level_grows_and_shrinks_on_any_side() {
    check(".,2,3,.,./.,.,.,4,./.,.,.,.,4", |_, history| history.grow(Side::Left, 1));
    check(".,.,.,./2,3,.,./.,.,4,./.,.,.,4", |_, history| history.grow(Side::Top, 1));
    check(".,.,4,./.,.,.,4", |_, history| history.grow(Side::Top, -1));
    check("2/./.", |_, history| history.grow(Side::Right, -9));
}

#[test]
fn levels_are_duplicated_reordered_and_brought_in() {
    let (.., mut history) = opened("1\n--\n2");
    let pack = |history: &History| Vec::from_iter(history.levels().map(picture)).join(" ");
    history.duplicate_level();
    history.move_level(2);
    assert_eq!(pack(&history), "1 2 1");
    history.add_level();
    history.bring_in(vec![Level::from_csv("3"), Level::from_csv("4")]);
    assert_eq!((&*pack(&history), history.place()), ("1 2 1 3 4", (3, 5)), "they take the blank level's place");
    assert!(!history.bring_in(vec![Level::from_csv("1"); 996]));
    (0..3).for_each(|_| history.undo());
    assert_eq!(pack(&history), "1 1 2");
}
