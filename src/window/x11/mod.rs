//! What minifb cannot do, asked of the X server over connections of our own.

mod blitter;
mod input_method;
mod layout;

use std::collections::HashMap;

pub use blitter::Blitter;
use glam::{IVec2, Vec2, ivec2};
pub use input_method::avoid_dead_input_method;
use layout::Layout;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask,
    GrabMode, GrabStatus, KeyButMask, KeyPressEvent, PropMode, QueryPointerReply, Screen, ScreenSaver,
};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::devices::{KeyEvent, MissedInput};
use super::scale_for;
use crate::input::Modifiers;
use crate::key::Key;
use crate::rect::Rect;
use crate::render::layout::WINDOW;

/// The mouse's buttons, as X numbers them.
const LEFT_BUTTON: u32 = 1;
const RIGHT_BUTTON: u32 = 3;
/// The instance and the class. The desktop matches them with `assets/wavebreaker.desktop`, for the icon and the name.
const WM_CLASS: &[u8] = b"wavebreaker\0wavebreaker\0";

pub struct Native {
    connection: RustConnection,
    screen: Screen,
    window: u32,
    /// `None` on a server without XKB. Letters then come from minifb.
    layout: Option<Layout>,
    /// The shortcut that each key that is down gave, by keycode. The layout may change before it is let go.
    shortcuts_down: HashMap<u8, char>,
    /// While this holds, the mouse's buttons are reported to this connection and not to minifb's.
    has_pointer: bool,
}

impl Native {
    /// X has no scale of its own, so desktops put theirs in `Xft.dpi`. The window is never made smaller than usual.
    pub fn opening_scale() -> f32 {
        let asked = || {
            let (connection, screen) = x11rb::connect(None).ok()?;
            let resources = resource_manager::new_from_resource_manager(&connection).ok()??;
            Some(scale_for(
                resources.get_value("Xft.dpi", "").ok()??,
                size_of_screen(&connection.setup().roots[screen]),
            ))
        };
        asked().unwrap_or(1.0).max(1.0)
    }

    pub fn attach(window: &minifb::Window) -> anyhow::Result<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        let screen = connection.setup().roots[screen].clone();
        let window = window_id(window);
        connection.change_property8(PropMode::REPLACE, window, AtomEnum::WM_CLASS, AtomEnum::STRING, WM_CLASS)?;
        // Without XInput 2, only a click that is over within a frame is missed.
        let _ = listen_for_taps(&connection, screen.root);
        let layout = Layout::listen(&connection).ok();
        if layout.is_some() {
            let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
            connection.change_window_attributes(window, &keys)?;
        }
        connection.flush()?;
        Ok(Self { connection, screen, window, layout, shortcuts_down: HashMap::new(), has_pointer: false })
    }

    /// What has happened since the last call that minifb misses or gets wrong. minifb's `update` comes last, so that
    /// the mouse's place is never older than a tap, nor typed text later than its key.
    pub fn poll(&mut self, update: impl FnOnce()) -> MissedInput {
        let mut missed = MissedInput::default();
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            match event {
                Event::XinputRawButtonPress(press) => {
                    missed.left_down |= press.detail == LEFT_BUTTON;
                    missed.right_down |= press.detail == RIGHT_BUTTON;
                }
                Event::KeyPress(key) => self.press(&key, &mut missed.letters),
                Event::KeyRelease(key) => self.release(key.detail, &mut missed.letters),
                event => {
                    if let Some(layout) = &mut self.layout {
                        layout.follow(&event, &self.connection);
                    }
                }
            }
        }
        if (missed.left_down || missed.right_down) && !self.is_under_mouse() {
            missed.left_down = false;
            missed.right_down = false;
        }
        if self.has_pointer
            && let Some(pointer) = self.query_pointer(self.window)
        {
            missed.left_down |= pointer.mask.contains(KeyButMask::BUTTON1);
            missed.right_down |= pointer.mask.contains(KeyButMask::BUTTON3);
        }
        missed.labels = self.layout.as_ref().map(Layout::labels);
        update();
        missed
    }

    /// Restarts the server's count of idle time, as a key would.
    pub fn reset_screensaver(&self) {
        let _ = self.connection.force_screen_saver(ScreenSaver::RESET).map(|_| self.connection.flush());
    }

    fn press(&mut self, key: &KeyPressEvent, letters: &mut Vec<KeyEvent>) {
        let Some(layout) = &self.layout else { return };
        // minifb's own record of these comes over another connection, and so in no sure order with this key.
        let control = key.state.intersects(KeyButMask::CONTROL | KeyButMask::MOD4);
        let modifiers = Some(Modifiers { control, shift: key.state.contains(KeyButMask::SHIFT) });
        if let Some(place) = layout::place(key.detail) {
            letters.push(KeyEvent::Down(Key::Place(place), modifiers));
        }
        if let Some(letter) = layout.shortcut(key.detail) {
            self.shortcuts_down.insert(key.detail, letter);
            letters.push(KeyEvent::Down(Key::Character(letter), modifiers));
        }
    }

    fn release(&mut self, keycode: u8, letters: &mut Vec<KeyEvent>) {
        if let Some(place) = layout::place(keycode) {
            letters.push(KeyEvent::Up(Key::Place(place)));
        }
        if let Some(letter) = self.shortcuts_down.remove(&keycode) {
            letters.push(KeyEvent::Up(Key::Character(letter)));
        }
    }

    fn is_under_mouse(&self) -> bool {
        let child = |parent: &u32| Some(self.query_pointer(*parent)?.child).filter(|&child| child != x11rb::NONE);
        std::iter::successors(Some(self.screen.root), child).any(|window| window == self.window)
    }

    fn query_pointer(&self, window: u32) -> Option<QueryPointerReply> {
        self.connection.query_pointer(window).ok()?.reply().ok()
    }

    /// X refuses while the click that served the ball is still down, so it is asked again in the next frame.
    pub fn confine_pointer(&mut self, confine: bool) {
        let Self { connection, window, .. } = self;
        if confine && !self.has_pointer {
            let mode = GrabMode::ASYNC;
            let cursor = x11rb::NONE;
            let time = x11rb::CURRENT_TIME;
            let grab = connection.grab_pointer(false, *window, EventMask::NO_EVENT, mode, mode, *window, cursor, time);
            self.has_pointer =
                grab.is_ok_and(|grab| grab.reply().is_ok_and(|reply| reply.status == GrabStatus::SUCCESS));
        } else if !confine && std::mem::take(&mut self.has_pointer) {
            let _ = connection.ungrab_pointer(x11rb::CURRENT_TIME).map(|_| connection.flush());
        }
    }

    /// Empty on a server without RandR 1.5.
    pub fn monitors(&self) -> Vec<Rect> {
        let reply =
            self.connection.randr_get_monitors(self.screen.root, true).ok().and_then(|asked| asked.reply().ok());
        let area =
            |found: MonitorInfo| Rect::new(found.x.into(), found.y.into(), found.width.into(), found.height.into());
        reply.into_iter().flat_map(|reply| reply.monitors).map(area).collect()
    }

    /// The window's place on the desktop.
    pub fn area(&self) -> Option<Rect> {
        let size = self.connection.get_geometry(self.window).ok()?.reply().ok()?;
        let corner = self.connection.translate_coordinates(self.window, self.screen.root, 0, 0).ok()?.reply().ok()?;
        Some(Rect::new(corner.dst_x.into(), corner.dst_y.into(), size.width.into(), size.height.into()))
    }

    pub fn move_to(&mut self, corner: Vec2) {
        let place = ConfigureWindowAux::new().x(corner.x as i32).y(corner.y as i32);
        let _ = self.connection.configure_window(self.window, &place).map(|_| self.connection.flush());
    }

    pub fn fill_screen(&mut self, fill: bool) {
        let _ = self.request_full_screen(fill);
    }

    fn request_full_screen(&self, fill: bool) -> anyhow::Result<()> {
        let Self { connection, screen, window, .. } = self;
        let atom = |name: &str| anyhow::Ok(connection.intern_atom(false, name.as_bytes())?.reply()?.atom);
        let manager = connection
            .get_property(false, screen.root, atom("_NET_SUPPORTING_WM_CHECK")?, AtomEnum::WINDOW, 0, 1)?
            .reply()?;
        if manager.value.is_empty() {
            let middle = self.area().map_or(Vec2::ZERO, Rect::centre);
            let whole = Rect { min: Vec2::ZERO, max: size_of_screen(screen).as_vec2() };
            let monitor = self.monitors().into_iter().find(|monitor| monitor.contains(middle)).unwrap_or(whole);
            let size = if fill { monitor.size() } else { WINDOW.size() * Self::opening_scale() };
            let (width, height) = size.as_uvec2().into();
            let (left, top) = monitor.min.as_ivec2().into();
            connection.configure_window(
                *window,
                &ConfigureWindowAux::new().x(left).y(top).width(Some(width)).height(Some(height)),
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

/// minifb only says whether a mouse button is down now, and a tap on a touchpad can be over within a frame.
fn listen_for_taps(connection: &RustConnection, root: u32) -> anyhow::Result<()> {
    connection.xinput_xi_query_version(2, 2)?.reply()?;
    let presses =
        xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask: vec![XIEventMask::RAW_BUTTON_PRESS] };
    connection.xinput_xi_select_events(root, &[presses])?;
    Ok(())
}

fn size_of_screen(screen: &Screen) -> IVec2 {
    ivec2(screen.width_in_pixels.into(), screen.height_in_pixels.into())
}

fn window_id(window: &minifb::Window) -> u32 {
    window.get_window_handle() as usize as u32
}
