//! Hands frames to the X server through shared memory, and only the parts that have changed.
//!
//! minifb sends every pixel of every frame down a socket, which costs more than all the rest of the game. Its own
//! way still serves where memory cannot be shared, as with a remote display.

use std::fs::File;

use glam::{IVec2, ivec2};
use memmap2::MmapMut;
use nix::sys::memfd::{MFdFlags, memfd_create};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::shm::ConnectionExt as _;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::window_id;
use crate::plane::{Plane, Window};

pub struct Blitter {
    /// A connection of its own, since a failed attempt to share memory can leave one unusable.
    connection: RustConnection,
    window: u32,
    depth: u8,
    graphics: u32,
    segment: Option<Segment>,
    /// The server has not yet said that it has finished reading the last frame.
    is_being_read: bool,
    /// Some of the window has been uncovered, and the server keeps no copy of it.
    was_exposed: bool,
}

/// Memory that the server shares, with room for one frame.
struct Segment {
    id: u32,
    size: IVec2,
    memory: MmapMut,
}

impl Blitter {
    pub fn connect(window: &minifb::Window) -> anyhow::Result<Self> {
        let (connection, _) = x11rb::connect(None)?;
        let version = connection.shm_query_version()?.reply()?;
        anyhow::ensure!((version.major_version, version.minor_version) >= (1, 2), "MIT-SHM is too old");
        let window = window_id(window);
        let graphics = connection.generate_id()?;
        connection.create_gc(graphics, window, &CreateGCAux::new().graphics_exposures(0))?;
        connection
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE))?;
        let depth = connection.get_geometry(window)?.reply()?.depth;
        Ok(Self { connection, window, depth, graphics, segment: None, is_being_read: false, was_exposed: false })
    }

    /// Shows `picture`, of which only `changes` differ from the last one. After an error, use minifb's way.
    pub fn show(&mut self, picture: &Plane<u32>, mut changes: Vec<Window>) -> anyhow::Result<()> {
        self.take_events()?;
        if self.is_being_read {
            self.connection.sync()?;
            self.take_events()?;
        }
        let is_new = self.segment.as_ref().is_none_or(|segment| segment.size != picture.size);
        if is_new {
            self.make_segment(picture.size)?;
        }
        if std::mem::take(&mut self.was_exposed) || is_new {
            changes = vec![Window { corner: IVec2::ZERO, size: picture.size }];
        }
        let Some(segment) = &mut self.segment else { return Ok(()) };
        for area in &changes {
            segment.copy(picture, *area);
        }
        let size = picture.size.as_u16vec2();
        let format = ImageFormat::Z_PIXMAP.into();
        for (index, area) in changes.iter().enumerate() {
            let from = area.corner.as_u16vec2();
            let part = area.size.as_u16vec2();
            let to = area.corner.as_i16vec2();
            let is_last = index + 1 == changes.len();
            #[rustfmt::skip]
            self.connection.shm_put_image(
                self.window, self.graphics, size.x, size.y, from.x, from.y, part.x, part.y, to.x, to.y,
                self.depth, format, is_last, segment.id, 0,
            )?;
        }
        self.is_being_read = !changes.is_empty();
        Ok(self.connection.flush()?)
    }

    fn take_events(&mut self) -> anyhow::Result<()> {
        while let Some(event) = self.connection.poll_for_event()? {
            match event {
                Event::ShmCompletion(_) => self.is_being_read = false,
                Event::Expose(_) => self.was_exposed = true,
                Event::Error(error) => anyhow::bail!("{error:?}"),
                _ => {}
            }
        }
        Ok(())
    }

    fn make_segment(&mut self, size: IVec2) -> anyhow::Result<()> {
        if let Some(old) = self.segment.take() {
            self.connection.shm_detach(old.id)?;
        }
        let (id, bytes) = (self.connection.generate_id()?, size.element_product() as usize * size_of::<u32>());
        let file = File::from(memfd_create(c"wavebreaker frame", MFdFlags::MFD_CLOEXEC)?);
        file.set_len(bytes as u64)?;
        // SAFETY: the file has no name, so only the server can reach it, and that is given it to read only.
        let memory = unsafe { MmapMut::map_mut(&file) }?;
        // This fails if the server is remote, or behind a relay that drops file descriptors.
        self.connection.shm_attach_fd(id, file, true)?.check()?;
        self.segment = Some(Segment { id, size, memory });
        Ok(())
    }
}

impl Segment {
    fn copy(&mut self, picture: &Plane<u32>, area: Window) {
        let pixels: &mut [u32] = bytemuck::cast_slice_mut(&mut self.memory);
        for y in area.corner.y..area.corner.y + area.size.y {
            let row = picture.run(ivec2(area.corner.x, y), area.size.x);
            pixels[(y * self.size.x + area.corner.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }
}
