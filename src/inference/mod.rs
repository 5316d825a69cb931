//! Finds the pretrained networks on disk, and runs them. What their numbers mean is for `vision` to say.

mod litert;
mod models;

pub use litert::Network;
pub use models::{ModelFault, Models, Networks};
