//! Lends a `Plane` to OpenCV as a `Mat`, with no copy, and applies the filters that several steps use.

use glam::IVec2;
use opencv::boxed_ref::{BoxedRef, BoxedRefMut};
use opencv::core::{DataType, Mat, Size};

use super::{Result, cv};
use crate::plane::Plane;

impl<T: DataType + Default> Plane<T> {
    pub(super) fn mat(&self) -> Result<BoxedRef<'_, Mat>> {
        Mat::new_rows_cols_with_data(self.size.y, self.size.x, &self.pixels)
    }

    pub(super) fn mat_mut(&mut self) -> Result<BoxedRefMut<'_, Mat>> {
        Mat::new_rows_cols_with_data_mut(self.size.y, self.size.x, &mut self.pixels)
    }

    /// Each pixel mixed with its eight neighbours. On bytes, OpenCV's Gaussian is much quicker than its box filter.
    pub(super) fn blurred(&self) -> Result<Self> {
        let mut blurred = Self::new(self.size);
        cv::gaussian_blur_def(&self.mat()?, &mut blurred.mat_mut()?, Size::new(3, 3), 0.0)?;
        Ok(blurred)
    }

    /// A Gaussian blur with a standard deviation of `sigma` pixels.
    pub(super) fn blurred_by(&self, sigma: f32) -> Result<Self> {
        let mut blurred = Self::new(self.size);
        cv::gaussian_blur_def(&self.mat()?, &mut blurred.mat_mut()?, Size::default(), sigma.into())?;
        Ok(blurred)
    }

    /// `method` is one of OpenCV's `INTER_` kinds.
    pub(super) fn resized(&self, size: IVec2, method: i32) -> Result<Self> {
        let mut resized = Self::new(size);
        cv::resize(&self.mat()?, &mut resized.mat_mut()?, Size::new(size.x, size.y), 0.0, 0.0, method)?;
        Ok(resized)
    }

    /// `operation` is one of OpenCV's `MORPH_` kinds, with a square of `side`.
    pub(super) fn morphed(&self, operation: i32, side: i32) -> Result<Self> {
        let mut morphed = Self::new(self.size);
        let square = cv::get_structuring_element_def(cv::MORPH_RECT, Size::new(side, side))?;
        cv::morphology_ex_def(&self.mat()?, &mut morphed.mat_mut()?, operation, &square)?;
        Ok(morphed)
    }
}
