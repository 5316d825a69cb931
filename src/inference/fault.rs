//! Why the networks cannot be used.

/// Explorer lets a program be started from inside its zip, with nothing beside it.
const CURE: &str = if cfg!(windows) {
    "Extract the whole zip or run scripts/fetch-models, then restart"
} else {
    "Run scripts/fetch-models or reinstall, then restart"
};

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
