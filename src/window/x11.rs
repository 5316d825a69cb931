//! Two things that minifb cannot do, asked of the X server over a second connection.

use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask, Screen,
};
use x11rb::rust_connection::RustConnection;

use super::devices::Taps;
use crate::render::layout::WINDOW;

/// The mouse's buttons, as X numbers them.
const LEFT_BUTTON: u32 = 1;
const RIGHT_BUTTON: u32 = 3;

pub struct Extras {
    connection: RustConnection,
    screen: Screen,
    window: u32,
}

impl Extras {
    pub fn connect(window: &Window) -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(screen)?.clone();
        connection.xinput_xi_query_version(2, 2).ok()?.reply().ok()?;
        let presses = xinput::EventMask {
            deviceid: xinput::Device::ALL_MASTER.into(),
            mask: vec![XIEventMask::RAW_BUTTON_PRESS],
        };
        connection.xinput_xi_select_events(screen.root, &[presses]).ok()?;
        connection.flush().ok()?;
        Some(Self { connection, screen, window: window.get_window_handle() as usize as u32 })
    }

    /// Whether each mouse button has gone down over the window since the last call. minifb only says
    /// whether it is down now, and a tap on a touchpad can be over within a frame.
    pub fn taps(&self) -> Taps {
        let mut taps = Taps::default();
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            if let Event::XinputRawButtonPress(press) = event {
                taps.left |= press.detail == LEFT_BUTTON;
                taps.right |= press.detail == RIGHT_BUTTON;
            }
        }
        if (taps.left || taps.right) && self.is_under_mouse() { taps } else { Taps::default() }
    }

    fn is_under_mouse(&self) -> bool {
        let child = |parent: &u32| {
            Some(self.connection.query_pointer(*parent).ok()?.reply().ok()?.child).filter(|&child| child != x11rb::NONE)
        };
        std::iter::successors(Some(self.screen.root), child).any(|window| window == self.window)
    }

    pub fn fill_screen(&self, fill: bool) -> anyhow::Result<()> {
        let Self { connection, screen, window } = self;
        let atom = |name: &str| anyhow::Ok(connection.intern_atom(false, name.as_bytes())?.reply()?.atom);
        let manager = connection
            .get_property(false, screen.root, atom("_NET_SUPPORTING_WM_CHECK")?, AtomEnum::WINDOW, 0, 1)?
            .reply()?;
        if manager.value.is_empty() {
            let (width, height) = if fill {
                (screen.width_in_pixels.into(), screen.height_in_pixels.into())
            } else {
                WINDOW.size().as_uvec2().into()
            };
            connection.configure_window(
                *window,
                &ConfigureWindowAux::new().x(0).y(0).width(Some(width)).height(Some(height)),
            )?;
        } else {
            let request = ClientMessageEvent::new(
                32,
                *window,
                atom("_NET_WM_STATE")?,
                [fill.into(), atom("_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0],
            );
            connection.send_event(
                false,
                screen.root,
                EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY,
                request,
            )?;
        }
        Ok(connection.flush()?)
    }
}
