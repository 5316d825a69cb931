//! A dive's upgrades: what there is, what a diver holds, and the counters that they need.

mod build;
mod gear;
mod table;
mod terms;

pub use build::Build;
pub use gear::Gear;
pub use table::{Element, Price, Upgrade};
pub use terms::{Terms, Twist};
