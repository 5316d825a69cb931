//! What the editor paints with.

use crate::level::{Brick, Capsule, Colour, Kind};
use strum::VariantArray;

/// One choice in the palette.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Hits(u8),
    Kind(Kind),
    Eraser,
    Colour(Option<Colour>),
    Capsule(Option<Capsule>),
}

pub struct Brush {
    /// What a stroke paints. `None` erases.
    pub brick: Option<Brick>,
    /// The last brick that could break. Its hits, colour and capsule come back after steel or the eraser.
    last_breakable: Brick,
}

impl Brush {
    pub fn of(brick: Option<Brick>) -> Self {
        Self { brick, last_breakable: brick.filter(|brick| brick.breaks()).unwrap_or(Brick::PLAIN) }
    }

    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Eraser => return self.brick = None,
            Choice::Kind(kind) if !kind.about().breaks => return self.brick = Some(Brick::of(kind)),
            // Choosing the kind that is in use turns it off.
            Choice::Kind(_) if self.has(choice) => self.last_breakable.kind = Kind::Plain,
            Choice::Kind(kind) => {
                self.last_breakable.kind = kind;
                self.last_breakable.hits = self.last_breakable.hits.max(kind.about().usual_hits);
            }
            // The palette shows a number of hits as a plain brick, so that is what it gives.
            Choice::Hits(hits) => self.last_breakable = Brick { hits, kind: Kind::Plain, ..self.last_breakable },
            Choice::Colour(colour) => self.last_breakable.colour = colour,
            Choice::Capsule(capsule) => self.last_breakable.capsule = capsule,
        }
        self.brick = Some(self.last_breakable);
    }

    pub fn has(&self, choice: Choice) -> bool {
        let Some(brick) = self.brick else { return choice == Choice::Eraser };
        match choice {
            Choice::Eraser => false,
            Choice::Kind(kind) => brick.kind == kind,
            Choice::Hits(hits) => brick.breaks() && brick.hits == hits,
            Choice::Colour(colour) => brick.breaks() && brick.colour == colour,
            Choice::Capsule(capsule) => brick.breaks() && brick.capsule == capsule,
        }
    }

    /// Takes the one of `choices` that follows the one in use.
    pub fn choose_next(&mut self, choices: &[Choice]) {
        let current = choices.iter().position(|&choice| self.has(choice));
        self.choose(choices[current.map_or(0, |current| (current + 1) % choices.len())]);
    }
}

impl Choice {
    pub fn bricks() -> Vec<Self> {
        let mut choices: Vec<_> = (1..=Brick::MAX_HITS).map(Self::Hits).collect();
        choices.extend(Kind::words().map(|(_, kind)| Self::Kind(kind)));
        choices.push(Self::Eraser);
        choices
    }

    pub fn colours() -> Vec<Self> {
        let mut choices = vec![Self::Colour(None)];
        choices.extend(Colour::WORDS.map(|(_, colour)| Self::Colour(Some(colour))));
        // Grey has two spellings.
        choices.dedup();
        choices
    }

    pub fn capsules() -> Vec<Self> {
        let mut choices = vec![Self::Capsule(None)];
        choices.extend(Capsule::VARIANTS.iter().map(|&capsule| Self::Capsule(Some(capsule))));
        choices
    }
}

#[test]
fn a_plain_brick_replaces_a_bomb_and_a_bomb_keeps_its_hits() {
    let mut brush = Brush::of(None);
    brush.choose(Choice::Kind(Kind::Bomb));
    brush.choose(Choice::Hits(1));
    assert_eq!(brush.brick, Some(Brick::PLAIN));
    brush.choose(Choice::Hits(3));
    brush.choose(Choice::Kind(Kind::Bomb));
    assert_eq!(brush.brick, Some(Brick { hits: 3, ..Brick::of(Kind::Bomb) }));
}
