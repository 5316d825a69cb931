//! Every upgrade of a dive: its word, what the player is told, and what it combines with.
//! `upgrade_setup`, `forces` and `reactions` have the rules.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A dive's offers are drawn in this order, so a change to it changes the daily dive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray)]
pub enum Upgrade {
    Twin,
    Splinter,
    Shoal,
    LastGasp,
    Drill,
    Anchor,
    Seeker,
    Homing,
    Feather,
    Kindling,
    SweetSpot,
    Skimmer,
    Sling,
    DepthCharge,
    PowderKeg,
    Shockwave,
    Shrapnel,
    Harpoon,
    Torpedo,
    Static,
    Dynamo,
    Thunderclap,
    Fork,
    LiveWire,
    Salvage,
    Magnet,
    Alchemy,
    Outrigger,
    Net,
}

pub struct AboutUpgrade {
    /// As saved files and `simulate` spell it. It must never change.
    pub word: &'static str,
    pub title: &'static str,
    pub effect: &'static str,
    /// What taking it again adds.
    pub again: &'static str,
    /// Two upgrades combine if one uses what the other makes.
    pub uses: Option<Element>,
    pub makes: Option<Element>,
    /// It is paid each time that the upgrade is taken.
    pub price: Option<Price>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Element {
    Balls,
    Smashes,
    Blasts,
    Shots,
    Lightning,
    Capsules,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Price {
    NarrowerPaddle,
    FasterBall,
    FewerPoints,
    Life,
}

impl Upgrade {
    pub fn about(self) -> AboutUpgrade {
        use Element::{Balls, Blasts, Capsules, Lightning, Shots, Smashes};
        use Price::{FasterBall, FewerPoints, Life, NarrowerPaddle};
        match self {
            Self::Twin => {
                AboutUpgrade::new("twin", "Twin", "Every serve has one more ball.", "Another ball").making(Balls)
            }
            Self::Splinter => {
                AboutUpgrade::new("splinter", "Splinter", "A smash splits off another ball.", "It splits off one more")
                    .using(Smashes)
                    .making(Balls)
            }
            Self::Shoal => AboutUpgrade::new(
                "shoal",
                "Shoal",
                "Each time the combo reaches a new multiple, a new ball joins in.",
                "One more joins",
            )
            .making(Balls),
            Self::LastGasp => AboutUpgrade::new(
                "last-gasp",
                "Last gasp",
                "Each ball that gets past you calls down lightning.",
                "A longer bolt",
            )
            .using(Balls)
            .making(Lightning),
            Self::Drill => AboutUpgrade::new(
                "drill",
                "Drill",
                "After a return, the ball goes on through the first brick that it breaks.",
                "Through one more",
            ),
            Self::Anchor => AboutUpgrade::new(
                "anchor",
                "Anchor",
                "The ball hits twice as hard, and cracks armour from below.",
                "Harder still",
            )
            .costing(NarrowerPaddle),
            Self::Seeker => AboutUpgrade::new(
                "seeker",
                "Seeker",
                "A rising ball curves towards a brick, or a weak point.",
                "A sharper curve",
            ),
            Self::Homing => {
                AboutUpgrade::new("homing", "Homing", "A falling ball curves towards your paddle.", "A sharper curve")
                    .costing(FewerPoints)
            }
            Self::Feather => {
                AboutUpgrade::new("feather", "Feather", "The ball slows down just before it lands.", "Slower still")
                    .costing(FewerPoints)
            }
            Self::Kindling => {
                AboutUpgrade::new("kindling", "Kindling", "Every serve begins as a fireball.", "It burns longer")
                    .costing(Life)
            }
            Self::SweetSpot => AboutUpgrade::new(
                "sweet-spot",
                "Sweet spot",
                "A return from the middle of the paddle is a smash.",
                "A wider spot",
            )
            .making(Smashes),
            Self::Skimmer => AboutUpgrade::new(
                "skimmer",
                "Skimmer",
                "A rising ball that banks off a side becomes a smash.",
                "It burns more bricks",
            )
            .making(Smashes),
            Self::Sling => {
                AboutUpgrade::new("sling", "Sling", "Every throw is a smash, and grabs refill faster.", "Faster still")
                    .making(Smashes)
            }
            Self::DepthCharge => AboutUpgrade::new(
                "depth-charge",
                "Depth charge",
                "After every fourth return, the first brick that is hit explodes.",
                "More often",
            )
            .making(Blasts),
            Self::PowderKeg => {
                AboutUpgrade::new("powder-keg", "Powder keg", "Three bricks of every wall become bombs.", "Three more")
                    .making(Blasts)
            }
            Self::Shockwave => AboutUpgrade::new(
                "shockwave",
                "Shockwave",
                "Every blast reaches further to the sides.",
                "Further still",
            )
            .using(Blasts),
            Self::Shrapnel => {
                AboutUpgrade::new("shrapnel", "Shrapnel", "Every blast fires shots upward.", "More shots")
                    .using(Blasts)
                    .making(Shots)
            }
            Self::Harpoon => {
                AboutUpgrade::new("harpoon", "Harpoon", "Every return fires a shot from the paddle.", "One more shot")
                    .making(Shots)
            }
            Self::Torpedo => {
                AboutUpgrade::new("torpedo", "Torpedo", "Every third shot that lands explodes.", "More often")
                    .using(Shots)
                    .making(Blasts)
            }
            Self::Static => AboutUpgrade::new(
                "static",
                "Static",
                "Every seventh brick that breaks throws a spark to the next.",
                "More often",
            )
            .making(Lightning),
            Self::Dynamo => AboutUpgrade::new(
                "dynamo",
                "Dynamo",
                "Sweeping the paddle charges up bolts of lightning.",
                "It charges faster",
            )
            .making(Lightning),
            Self::Thunderclap => {
                AboutUpgrade::new("thunderclap", "Thunderclap", "A smash calls down lightning.", "A longer bolt")
                    .using(Smashes)
                    .making(Lightning)
            }
            Self::Fork => AboutUpgrade::new("fork", "Fork", "All lightning leaps to two more bricks.", "Two more")
                .using(Lightning),
            Self::LiveWire => AboutUpgrade::new(
                "live-wire",
                "Live wire",
                "Lightning explodes the first brick that it strikes.",
                "One more explodes",
            )
            .using(Lightning)
            .making(Blasts)
            .costing(FasterBall),
            Self::Salvage => AboutUpgrade::new(
                "salvage",
                "Salvage",
                "Every twelfth brick that breaks drops a good capsule.",
                "More often",
            )
            .making(Capsules),
            Self::Magnet => AboutUpgrade::new(
                "magnet",
                "Magnet",
                "Good capsules drift to your paddle, and bad ones away.",
                "A stronger pull",
            )
            .using(Capsules),
            Self::Alchemy => AboutUpgrade::new(
                "alchemy",
                "Alchemy",
                "Bad capsules become FIRE, and every catch calls down lightning.",
                "A longer bolt",
            )
            .using(Capsules)
            .making(Lightning),
            Self::Outrigger => {
                AboutUpgrade::new("outrigger", "Outrigger", "The paddle grows with your combo.", "It grows faster")
            }
            Self::Net => AboutUpgrade::new(
                "net",
                "Net",
                "A net throws your last ball back once. It is mended at each boss.",
                "Another net",
            )
            .costing(NarrowerPaddle),
        }
    }

    pub fn combines_with(self, other: Self) -> bool {
        let feeds = |maker: Self, user: Self| maker.about().makes.is_some() && maker.about().makes == user.about().uses;
        feeds(self, other) || feeds(other, self)
    }
}

impl AboutUpgrade {
    fn new(word: &'static str, title: &'static str, effect: &'static str, again: &'static str) -> Self {
        Self { word, title, effect, again, uses: None, makes: None, price: None }
    }

    fn using(self, element: Element) -> Self {
        Self { uses: Some(element), ..self }
    }

    fn making(self, element: Element) -> Self {
        Self { makes: Some(element), ..self }
    }

    fn costing(self, price: Price) -> Self {
        Self { price: Some(price), ..self }
    }
}

impl Price {
    pub fn words(self) -> &'static str {
        match self {
            Self::NarrowerPaddle => "a narrower paddle",
            Self::FasterBall => "a faster ball",
            Self::FewerPoints => "fewer points",
            Self::Life => "one life",
        }
    }
}
