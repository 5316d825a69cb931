//! The number by which a person is known while they are in view.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PersonId(pub u32);
