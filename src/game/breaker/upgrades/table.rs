//! Every upgrade of a dive: its word, its price, and what it combines with.
//! `upgrade_setup`, `forces` and `reactions` have the rules.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::locale::{Message, named};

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

#[derive(Clone, Copy, Debug, PartialEq)]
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
            Self::Twin => AboutUpgrade::new("twin").making(Balls),
            Self::Splinter => AboutUpgrade::new("splinter").using(Smashes).making(Balls),
            Self::Shoal => AboutUpgrade::new("shoal").making(Balls),
            Self::LastGasp => AboutUpgrade::new("last-gasp").using(Balls).making(Lightning),
            Self::Drill => AboutUpgrade::new("drill"),
            Self::Anchor => AboutUpgrade::new("anchor").costing(NarrowerPaddle),
            Self::Seeker => AboutUpgrade::new("seeker"),
            Self::Homing => AboutUpgrade::new("homing").costing(FewerPoints),
            Self::Feather => AboutUpgrade::new("feather").costing(FewerPoints),
            Self::Kindling => AboutUpgrade::new("kindling").costing(Life),
            Self::SweetSpot => AboutUpgrade::new("sweet-spot").making(Smashes),
            Self::Skimmer => AboutUpgrade::new("skimmer").making(Smashes),
            Self::Sling => AboutUpgrade::new("sling").making(Smashes),
            Self::DepthCharge => AboutUpgrade::new("depth-charge").making(Blasts),
            Self::PowderKeg => AboutUpgrade::new("powder-keg").making(Blasts),
            Self::Shockwave => AboutUpgrade::new("shockwave").using(Blasts),
            Self::Shrapnel => AboutUpgrade::new("shrapnel").using(Blasts).making(Shots),
            Self::Harpoon => AboutUpgrade::new("harpoon").making(Shots),
            Self::Torpedo => AboutUpgrade::new("torpedo").using(Shots).making(Blasts),
            Self::Static => AboutUpgrade::new("static").making(Lightning),
            Self::Dynamo => AboutUpgrade::new("dynamo").making(Lightning),
            Self::Thunderclap => AboutUpgrade::new("thunderclap").using(Smashes).making(Lightning),
            Self::Fork => AboutUpgrade::new("fork").using(Lightning),
            Self::LiveWire => AboutUpgrade::new("live-wire").using(Lightning).making(Blasts).costing(FasterBall),
            Self::Salvage => AboutUpgrade::new("salvage").making(Capsules),
            Self::Magnet => AboutUpgrade::new("magnet").using(Capsules),
            Self::Alchemy => AboutUpgrade::new("alchemy").using(Capsules).making(Lightning),
            Self::Outrigger => AboutUpgrade::new("outrigger"),
            Self::Net => AboutUpgrade::new("net").costing(NarrowerPaddle),
        }
    }

    pub fn title(self) -> Message {
        named("upgrade", self)
    }

    pub fn combines_with(self, other: Self) -> bool {
        let feeds = |maker: Self, user: Self| maker.about().makes.is_some() && maker.about().makes == user.about().uses;
        feeds(self, other) || feeds(other, self)
    }
}

impl AboutUpgrade {
    fn new(word: &'static str) -> Self {
        Self { word, uses: None, makes: None, price: None }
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
