//! Whether a blob follows bare skin, or a thing of any colour.

/// The kind of foreground that a blob was started on, and that its silhouette favours.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Colouring {
    /// Redder than the room, as bare skin is. This parts a hand from its sleeve and its shadow.
    Warm,
    /// Any colour, for gloves and for rooms as red as skin.
    Any,
}
