//! The two controls of a Linux camera that matter to the game. A control outlasts the program that set it.

use v4l::Device;
use v4l::control::{Control, Value};

/// V4L2's numbers for `exposure_dynamic_framerate` and `power_line_frequency`.
const DYNAMIC_RATE: u32 = 0x009a_0903;
const MAINS_FREQUENCY: u32 = 0x0098_0918;

/// A camera's controls that are on or off.
pub trait Switches {
    /// `false` for one that the camera lacks.
    fn is_on(&self, id: u32) -> bool;
    fn set(&self, id: u32, on: bool);
}

impl Switches for Device {
    fn is_on(&self, id: u32) -> bool {
        matches!(self.control(id), Ok(Control { value: Value::Boolean(true), .. }))
    }

    /// A camera that refuses, or has been unplugged, is left as it is.
    fn set(&self, id: u32, on: bool) {
        let _ = self.set_control(Control { id, value: Value::Boolean(on) });
    }
}

/// While this lives, the camera does not halve its rate to gather light in the evening.
pub struct SteadyRate<S: Switches>(S);

impl<S: Switches> SteadyRate<S> {
    /// `None` if there is nothing to change.
    pub fn ask(camera: S) -> Option<Self> {
        camera.is_on(DYNAMIC_RATE).then(|| {
            camera.set(DYNAMIC_RATE, false);
            Self(camera)
        })
    }
}

impl<S: Switches> Drop for SteadyRate<S> {
    fn drop(&mut self) {
        self.0.set(DYNAMIC_RATE, true);
    }
}

/// Only the player knows their mains, so the game says how to set this, and leaves it alone.
pub fn mains_filter(number: u32) -> Option<String> {
    let Value::Integer(value) = Device::new(number as usize).ok()?.control(MAINS_FREQUENCY).ok()?.value else {
        return None;
    };
    advise_on_mains(number, value)
}

fn advise_on_mains(number: u32, value: i64) -> Option<String> {
    let setting = ["off", "50 Hz", "60 Hz", "automatic"].get(usize::try_from(value).ok()?)?;
    Some(format!(
        "{setting}. If lamps flicker: v4l2-ctl -d {number} -c power_line_frequency=1 for 50 Hz, or =2 for 60 Hz"
    ))
}

/// A camera that has the dynamic rate alone.
#[cfg(test)]
impl Switches for &std::cell::Cell<bool> {
    fn is_on(&self, id: u32) -> bool {
        id == DYNAMIC_RATE && self.get()
    }

    fn set(&self, _: u32, on: bool) {
        self.replace(on);
    }
}

#[test]
fn the_dynamic_rate_is_off_while_the_game_has_the_camera_and_is_then_put_back() {
    for before in [true, false] {
        let camera = std::cell::Cell::new(before);
        let steady = SteadyRate::ask(&camera);
        assert!(!camera.get());
        drop(steady);
        assert_eq!(camera.get(), before);
    }
}

#[test]
fn the_mains_filter_is_told_with_the_command_that_sets_it() {
    let advice = advise_on_mains(2, 2).unwrap();
    assert!(advice.starts_with("60 Hz.") && advice.contains("v4l2-ctl -d 2 -c power_line_frequency=1"), "{advice}");
    assert_eq!(advise_on_mains(2, 9), None);
}
