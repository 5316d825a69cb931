//! Why the networks cannot be used.

/// Explorer lets a program be started from inside its zip, with nothing beside it.
const CURE: &str = if cfg!(windows) {
    "Extract the whole zip or run scripts/fetch-models, then restart"
} else {
    "Run scripts/fetch-models or reinstall, then restart"
};
const VC_PROCESSOR: &str = if cfg!(target_arch = "aarch64") { "arm64" } else { "x64" };

/// Each message completes "A wave is needed, because".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ModelFault {
    #[error("{0} is missing. {CURE}")]
    Missing(String),
    #[error("{0} is damaged, or of another version. {CURE}")]
    Damaged(String),
    #[error(
        "Microsoft's Visual C++ runtime is missing. Install it from aka.ms/vc14/vc_redist.{VC_PROCESSOR}.exe, then restart"
    )]
    NoVcRuntime,
    #[error("the hand networks cannot run here: {0}")]
    Runtime(String),
}
