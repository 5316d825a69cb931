//! What the editor paints with.

use crate::level::{Breakable, Brick, Capsule, Colour};

/// One choice in the palette.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Hits(u8),
    Bomb,
    Steel,
    Eraser,
    Colour(Option<Colour>),
    Capsule(Option<Capsule>),
}

pub struct Brush {
    /// Kept while steel or the eraser is in use.
    pub breakable: Breakable,
    pub brick: Option<Brick>,
}

impl Brush {
    pub fn of(brick: Option<Brick>) -> Self {
        Self {
            breakable: if let Some(Brick::Breakable(breakable)) = brick { breakable } else { Breakable::PLAIN },
            brick,
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Steel => return self.brick = Some(Brick::Steel),
            Choice::Eraser => return self.brick = None,
            Choice::Hits(hits) => self.breakable.hits = hits,
            Choice::Bomb => self.breakable.bomb = !self.has(Choice::Bomb),
            Choice::Colour(colour) => self.breakable.colour = colour,
            Choice::Capsule(capsule) => self.breakable.capsule = capsule,
        }
        self.brick = Some(Brick::Breakable(self.breakable));
    }

    pub fn has(&self, choice: Choice) -> bool {
        let Some(Brick::Breakable(Breakable { hits, colour, capsule, bomb })) = self.brick else {
            return choice == if self.brick.is_some() { Choice::Steel } else { Choice::Eraser };
        };
        [Choice::Hits(hits), Choice::Colour(colour), Choice::Capsule(capsule)].contains(&choice)
            || bomb && choice == Choice::Bomb
    }

    /// The choice after the one in use.
    pub fn next_of(&mut self, choices: Vec<Choice>) {
        let current = choices.iter().position(|&choice| self.has(choice));
        self.choose(choices[current.map_or(0, |current| (current + 1) % choices.len())]);
    }
}

pub fn kinds() -> Vec<Choice> {
    (1..=Breakable::MAX_HITS).map(Choice::Hits).chain([Choice::Bomb, Choice::Steel, Choice::Eraser]).collect()
}

pub fn colours() -> Vec<Choice> {
    let mut choices: Vec<_> =
        [None].into_iter().chain(Colour::WORDS.map(|(_, colour)| Some(colour))).map(Choice::Colour).collect();
    choices.dedup();
    choices
}

pub fn capsules() -> Vec<Choice> {
    [None].into_iter().chain(Capsule::WORDS.map(|(_, capsule)| Some(capsule))).map(Choice::Capsule).collect()
}
