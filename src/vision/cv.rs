//! OpenCV's image functions under one name. Version 5 moved some of them to `geometry`.
//!
//! Call the `_def` forms where there is a choice: newer versions add arguments to the others.

pub use opencv::imgproc::*;

opencv::opencv_branch_5! {
    pub use opencv::geometry::*;
}
