//! Pixels, the shapes that are made of them, and the painter that keeps them from frame to frame.

pub mod cache;
pub mod ink;
pub mod layout;
pub mod painter;
pub mod shapes;
pub mod surface;
pub mod tiles;
