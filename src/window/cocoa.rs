//! What minifb cannot do, asked of macOS. This is type-checked, but has never been run.

use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;

use anyhow::Context;
use block2::RcBlock;
use glam::{Vec2, vec2};
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly, msg_send, sel};
use objc2_app_kit::{NSApplication, NSEvent, NSEventMask, NSEventType, NSScreen, NSWindow, NSWindowStyleMask};
use objc2_foundation::{NSAppleEventManager, NSPoint, NSRect};

use super::devices::MissedInput;
use crate::rect::Rect;

pub struct Native {
    window: Retained<NSWindow>,
    taps: Rc<RefCell<MissedInput>>,
    _monitor: Option<Retained<AnyObject>>,
}

impl Native {
    /// Sizes are in points, which the system scales.
    pub fn opening_scale() -> f32 {
        1.0
    }

    pub fn attach(window: &minifb::Window) -> anyhow::Result<Self> {
        let main_thread = MainThreadMarker::new().context("not on the main thread")?;
        // SAFETY: minifb's handle is its NSWindow.
        let window = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) }.context("no window")?;
        // Quit would end the process at once. It now asks the window to close, so that the game saves first.
        // Quit in the Dock, and logging out, come as an Apple event.
        let as_code = u32::from_be_bytes;
        // SAFETY: minifb's window has this method, which takes one object and ignores it. It is never released.
        unsafe {
            let events = NSAppleEventManager::sharedAppleEventManager();
            let _: () = msg_send![&events, setEventHandler: &*window, andSelector: sel!(windowShouldClose:),
                forEventClass: as_code(*b"aevt"), andEventID: as_code(*b"quit")];
        }
        let menu = NSApplication::sharedApplication(main_thread).mainMenu();
        if let Some(quit) = menu.and_then(|menu| menu.itemArray().firstObject()?.submenu()?.itemArray().lastObject()) {
            // SAFETY: minifb's window has this method, with a sender as its argument, and is never released.
            unsafe {
                quit.setTarget(Some(&window));
                quit.setAction(Some(sel!(windowShouldClose:)));
            }
        }
        let taps = Rc::<RefCell<MissedInput>>::default();
        let heard = Rc::clone(&taps);
        let ours = window.clone();
        let hear = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: the event lives for as long as this handler runs.
            let press = unsafe { event.as_ref() };
            let is_under_title = press.locationInWindow().y < ours.contentLayoutRect().size.height;
            match press.r#type() {
                _ if press.windowNumber() != ours.windowNumber() || !is_under_title => {}
                NSEventType::LeftMouseDown => heard.borrow_mut().left_down = true,
                _ => heard.borrow_mut().right_down = true,
            }
            event.as_ptr()
        });
        let presses = NSEventMask::LeftMouseDown | NSEventMask::RightMouseDown;
        // SAFETY: the handler gives back the event that it was given.
        let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(presses, &hear) };
        Ok(Self { window, taps, _monitor: monitor })
    }

    /// minifb's `update` is what hands the events out.
    pub fn poll(&mut self, update: impl FnOnce()) -> MissedInput {
        update();
        let frame = self.window.frame();
        let main_thread = self.window.mtm();
        // minifb takes a title bar's height off the mouse's place, even when there is no title bar.
        let under_title = NSWindow::contentRectForFrameRect_styleMask(frame, NSWindowStyleMask::Titled, main_thread);
        let too_high = if self.fills_screen() { frame.size.height - under_title.size.height } else { 0.0 };
        let is_active = Some(NSApplication::sharedApplication(main_thread).isActive());
        MissedInput { mouse_offset: vec2(0.0, too_high as f32), is_active, ..self.taps.take() }
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.window.backingScaleFactor() as f32
    }

    pub fn monitors(&self) -> Vec<Rect> {
        NSScreen::screens(self.window.mtm()).to_vec().iter().map(|screen| to_rect(screen.frame())).collect()
    }

    /// The window's place on the desktop. As in all of Cocoa, y runs upwards.
    pub fn area(&self) -> Option<Rect> {
        Some(to_rect(self.window.frame()))
    }

    pub fn move_to(&mut self, corner: Vec2) {
        self.window.setFrameOrigin(NSPoint::new(corner.x.into(), corner.y.into()));
    }

    pub fn fill_screen(&mut self, fill: bool) {
        if fill != self.fills_screen() {
            self.window.setCollectionBehavior(objc2_app_kit::NSWindowCollectionBehavior::FullScreenPrimary);
            self.window.toggleFullScreen(None);
        }
    }

    /// macOS can only freeze the pointer, and has no call that keeps it within a window.
    pub fn confine_pointer(&mut self, _: bool) {}

    fn fills_screen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }
}

fn to_rect(NSRect { origin, size }: NSRect) -> Rect {
    Rect::new(origin.x as f32, origin.y as f32, size.width as f32, size.height as f32)
}
