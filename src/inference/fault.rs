//! Why the networks cannot be used.

const CURE: &str = "Run scripts/fetch-models or reinstall, then restart";

/// Each message completes "A wave is needed, because".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ModelFault {
    #[error("{0} is missing. {CURE}")]
    Missing(String),
    #[error("{0} is damaged, or of another version. {CURE}")]
    Damaged(String),
    #[error("the hand networks cannot run here: {0}")]
    Runtime(String),
}
