//! Finds the grids in another game's text file, with their titles and without their size lines.

use super::legend::{self, Numbers};
use super::sketch::Sketch;
use super::sorting::{Line, Usual, hints, plain_sort};
use super::splitter::Splitter;
use super::{Import, quoted, too_many_levels};
use crate::level::MAX_LEVELS;
use crate::level::sheet::LINE_LEVEL_SIDE;

/// A size line holds a width and a height, and perhaps a count or a speed.
const MOST_SIZE_NUMBERS: usize = 3;
const MOST_LINES: usize = 100_000;
const SKIPPED_LINES_NAMED: usize = 8;

/// The lines of one level.
#[derive(Default)]
struct Block<'a> {
    title: Option<&'a str>,
    author: Option<&'a str>,
    speed: Option<f32>,
    lines: Vec<&'a str>,
}

pub fn import(name: &str, text: &str) -> Result<Import, String> {
    let mut guesses = Vec::new();
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES {
        return Err("the file is over the limit of 100,000 lines; split it into several".into());
    }
    let cell_lines: Vec<_> = lines.iter().copied().filter(|line| matches!(plain_sort(line), Line::Cells)).collect();
    let splitter = Splitter::of(&cell_lines);
    guesses.push(splitter.guess());
    let blocks = blocks(&lines, splitter, &Usual::of(&cell_lines, splitter), &mut guesses);
    if blocks.len() > MAX_LEVELS {
        return Err(too_many_levels());
    }
    let mut grids = Vec::new();
    for block in &blocks {
        grids.extend(block.grids(splitter, &mut guesses).into_iter().map(|rows| (block, rows)));
    }
    if grids.len() > 1 {
        guesses.push(format!("the file holds {} levels", grids.len()));
    }
    let is_single = grids.len() == 1;
    let mut sketches = Vec::new();
    for (number, (block, rows)) in (1..).zip(grids) {
        let name = match block.title {
            Some(title) => title.into(),
            None if is_single => name.into(),
            None => format!("{name} {number}"),
        };
        sketches.push(Sketch { author: block.author, speed: block.speed, ..Sketch::new(name, rows) });
    }
    legend::import(sketches, &hints(&lines), Numbers::Unknown, guesses)
}

fn blocks<'a>(lines: &[&'a str], splitter: Splitter, usual: &Usual<'a>, guesses: &mut Vec<String>) -> Vec<Block<'a>> {
    let (mut blocks, mut block, mut skipped) = (Vec::new(), Block::default(), Vec::new());
    for &line in lines {
        let sort = match plain_sort(line) {
            Line::Cells => usual.sort(line, splitter),
            plain => plain,
        };
        // Numbers that are unlike a row are the size of the grid below, even past an empty line.
        let is_size = |line: &str| size_numbers(line).is_some() && splitter.is_unlike_a_row(line, usual.width);
        let ends_block = matches!(sort, Line::Gap | Line::Title(_))
            || is_size(line) && size_numbers(line).is_some_and(|n| n.len() > 1);
        if ends_block && !block.lines.iter().all(|line| is_size(line)) {
            blocks.push(std::mem::take(&mut block));
        }
        match sort {
            Line::Gap => {}
            Line::Title(title) if block.title.is_none() && !title.is_empty() => block.title = Some(title),
            Line::Author(author) => block.author = Some(author),
            Line::Speed(speed) => block.speed = Some(speed),
            Line::Title(_) | Line::Remark => skipped.push(line.trim()),
            Line::Cells => block.lines.push(line),
        }
    }
    if !block.lines.is_empty() {
        blocks.push(block);
    }
    guesses
        .extend(skipped.iter().take(SKIPPED_LINES_NAMED).map(|line| format!("{} is no row of bricks", quoted(line))));
    if skipped.len() > SKIPPED_LINES_NAMED {
        guesses.push(format!("nor are {} more lines of words", skipped.len() - SKIPPED_LINES_NAMED));
    }
    if blocks.len() > 1 && blocks.iter().all(|block| block.lines.len() == 1) && blocks[1].title.is_none() {
        guesses.push("the empty lines between the rows mean nothing".into());
        return vec![Block { lines: blocks.iter().map(|block| block.lines[0]).collect(), ..blocks[0] }];
    }
    blocks
}

/// The numbers of a line such as `10 5`, `10x5` or `10`.
fn size_numbers(line: &str) -> Option<Vec<usize>> {
    let parts = line.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|part| !part.is_empty());
    let numbers: Vec<usize> = parts.take(MOST_SIZE_NUMBERS + 1).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    ((1..=MOST_SIZE_NUMBERS).contains(&numbers.len()) && !numbers.contains(&0)).then_some(numbers)
}

impl<'a> Block<'a> {
    /// One grid, unless each line is a whole level.
    fn grids(&self, splitter: Splitter, guesses: &mut Vec<String>) -> Vec<Vec<Vec<&'a str>>> {
        let rows: Vec<_> = self.lines.iter().map(|line| splitter.cells(line)).collect();
        let folded = |cells: &[&'a str], columns: usize| cells.chunks(columns).map(<[_]>::to_vec).collect();
        for size_lines in [2, 1].into_iter().filter(|&lines| lines < rows.len()) {
            let (head, rest) = (&self.lines[..size_lines], &rows[size_lines..]);
            let Some(size) = head.iter().map(|line| size_numbers(line)).collect::<Option<Vec<_>>>() else { continue };
            let (size, width) = (size.concat(), rest.iter().map(Vec::len).max().unwrap_or(0));
            let is_flat = rest.len() == 1 && size.len() == 2 && size[0].checked_mul(size[1]) == Some(width);
            let matches_grid = size.len() <= MOST_SIZE_NUMBERS
                && size.len() != width
                && size.contains(&width)
                && size.contains(&rest.len());
            let is_odd_one = rest.len() > 1
                && rest.iter().all(|row| row.len() == width)
                && head.iter().all(|line| splitter.is_unlike_a_row(line, width));
            if is_flat || is_odd_one || matches_grid && size.len() > 1 {
                guesses.push(format!("{} is the size of a grid, and no row of it", quoted(&head.join(" "))));
                return vec![if is_flat && !matches_grid { folded(&rest[0], size[0]) } else { rest.to_vec() }];
            }
        }
        if rows.iter().all(|row| row.len() == LINE_LEVEL_SIDE * LINE_LEVEL_SIDE) {
            guesses.push(format!("each line is a level of {LINE_LEVEL_SIDE} by {LINE_LEVEL_SIDE}"));
            return rows.iter().map(|row| folded(row, LINE_LEVEL_SIDE)).collect();
        }
        vec![rows]
    }
}
