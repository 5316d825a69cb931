//! Finds the pretrained networks on disk, and runs them. What their numbers mean is for `vision` to say.

mod fault;
mod litert;
mod models;

pub use fault::ModelFault;
pub use litert::Network;
pub use models::{Models, Networks};
