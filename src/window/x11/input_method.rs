//! minifb crashes if the input method that `XMODIFIERS` names cannot be opened, as when ibus is not running.

use std::env;
use std::ptr::{null, null_mut};

use x11_dl::xlib::Xlib;

const VARIABLE: &str = "XMODIFIERS";

/// Falls back on X's own input method, if the named one is dead. Call it before any thread is started.
pub fn avoid_dead_input_method() {
    if env::var_os(VARIABLE).is_some() && opens() == Some(false) {
        // SAFETY: no other thread exists yet that could be reading the environment. minifb tells Xlib to look
        // there, and offers no other way to choose.
        unsafe { env::set_var(VARIABLE, "@im=none") };
    }
}

/// Makes the calls that minifb is about to make. `None` if there is no display, which minifb reports itself.
fn opens() -> Option<bool> {
    let xlib = Xlib::open().ok()?;
    // SAFETY: Xlib has no safe binding. Each pointer passed is either null where Xlib allows that, a C string
    // literal, or one that Xlib has just returned and that is checked here.
    unsafe {
        // This must be the first call to Xlib in the process, and minifb's comes too late for that.
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(null());
        if display.is_null() {
            return None;
        }
        (xlib.XSetLocaleModifiers)(c"".as_ptr());
        let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
        if !method.is_null() {
            (xlib.XCloseIM)(method);
        }
        // The connection is left open: a server that loses its last client resets, and would refuse the next.
        Some(!method.is_null())
    }
}
