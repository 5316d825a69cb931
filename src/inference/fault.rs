//! Why the networks cannot be used.

use crate::locale::{Message, tr};

const VC_PROCESSOR: &str = if cfg!(target_arch = "aarch64") { "arm64" } else { "x64" };

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ModelFault {
    Missing(String),
    Damaged(String),
    NoVcRuntime,
    Runtime(String),
}

impl ModelFault {
    /// A whole sentence about the cause, and one about what to do.
    pub fn message(&self) -> Message {
        // Explorer lets a program be started from inside its zip, with nothing beside it.
        let fix = if cfg!(windows) { tr!("models-fix-windows") } else { tr!("models-fix") };
        match self {
            Self::Missing(file) => tr!("models-missing", file = file.as_str(), fix = fix),
            Self::Damaged(file) => tr!("models-damaged", file = file.as_str(), fix = fix),
            Self::NoVcRuntime => tr!("models-no-runtime", processor = VC_PROCESSOR),
            Self::Runtime(why) => tr!("models-cannot-run", why = why.as_str()),
        }
    }
}
