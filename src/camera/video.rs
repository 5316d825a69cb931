//! A Y4M stream as a camera.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use glam::{IVec2, ivec2};
use y4m::{Colorspace, Decoder};

use super::fault::MAX_SIDE;
use super::{Fault, Origin, Shot, Source, decode};
use crate::vision::Range;

const HEADER: &[u8] = b"YUV4MPEG2 ";
const FRAME: &[u8] = b"FRAME";
/// Garbage is reported after this many bytes, so that a stream of nothing else is reported too.
const GARBAGE_BYTES: usize = 1 << 20;
/// Frames a second. A header's rate is believed if it is within `RATES`, and `USUAL_RATE` is assumed otherwise.
const RATES: std::ops::RangeInclusive<f64> = 0.1..=1000.0;
const USUAL_RATE: f64 = 30.0;
/// The first frame counts as this late. A live source sends while the game starts, and that backlog would stay as lag.
pub(super) const HEAD_START: Duration = Duration::from_millis(200);

pub struct Video {
    /// `-` is standard input.
    pub path: PathBuf,
    /// Whether frames come at the stream's own rate, or as fast as they are asked for.
    pub paced: bool,
}

impl Video {
    fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }
}

impl Origin for Video {
    fn open(&self) -> Result<Box<dyn Source>, Fault> {
        let reader: Box<dyn Read> = if self.is_stdin() {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(&self.path).map_err(unreadable)?)
        };
        Ok(Box::new(Stream::new(reader, self.paced)))
    }

    /// A named pipe can get another writer, and a missing file can appear.
    fn reopens_after(&self, fault: &Fault) -> bool {
        matches!(fault, Fault::Unreadable(_))
            || !self.is_stdin()
                && !self.path.is_file()
                && matches!(fault, Fault::Ended | Fault::CutShort | Fault::Crashed)
    }
}

pub(super) struct Stream {
    bytes: SharedBytes,
    /// The decoder for the last header, or what was wrong with that header.
    decoder: Result<Decoder<SharedBytes>, Fault>,
    interval: Duration,
    time: Duration,
    paced: bool,
    /// When the next frame is due, counted from the first after the header. The count never slips, so frames that come
    /// late are read at once. That is how a live source gets rid of its backlog after a stall.
    pub(super) due: Option<Instant>,
}

/// A reader that `Stream` shares with the decoder. The decoder must own a reader, and `Stream` needs the same one to
/// find the next frame after garbage.
#[derive(Clone)]
struct SharedBytes(Rc<RefCell<Bytes>>);

struct Bytes {
    /// A marker that `find_marker` has consumed, and that the decoder must read again.
    found: &'static [u8],
    reader: BufReader<Box<dyn Read>>,
}

impl Stream {
    pub(super) fn new(reader: Box<dyn Read>, paced: bool) -> Self {
        Self {
            bytes: SharedBytes(Rc::new(RefCell::new(Bytes { found: b"", reader: BufReader::new(reader) }))),
            decoder: Err(Fault::Garbage),
            interval: Duration::from_secs_f64(1.0 / USUAL_RATE),
            time: Duration::ZERO,
            paced,
            due: None,
        }
    }

    /// The size of its pictures, once it has a good header.
    pub(super) fn size(&self) -> Option<IVec2> {
        let decoder = self.decoder.as_ref().ok()?;
        Some(ivec2(decoder.get_width() as i32, decoder.get_height() as i32))
    }

    fn read_header(&mut self) -> Result<Decoder<SharedBytes>, Fault> {
        let decoder = Decoder::new_with_limits(self.bytes.clone(), y4m::Limits { bytes: 3 * MAX_SIDE * MAX_SIDE })?;
        if decoder.get_width().max(decoder.get_height()) > MAX_SIDE {
            return Err(Fault::TooLarge);
        }
        if decoder.get_bit_depth() != 8 {
            return Err(Fault::PixelFormat);
        }
        let rate = decoder.get_framerate().num as f64 / decoder.get_framerate().den as f64;
        self.interval = Duration::from_secs_f64(1.0 / if RATES.contains(&rate) { rate } else { USUAL_RATE });
        self.due = None;
        Ok(decoder)
    }
}

impl Source for Stream {
    fn name(&self) -> String {
        self.size().map_or("Video".into(), |size| format!("Video, {}x{}", size.x, size.y))
    }

    fn next(&mut self) -> Result<Shot, Fault> {
        if let Some(due) = self.due.filter(|_| self.paced) {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        loop {
            let marker = self.bytes.0.borrow_mut().find_marker();
            match (marker, &self.decoder) {
                (Ok(HEADER), _) => {
                    self.decoder = self.read_header();
                    if let Err(bad_header) = &self.decoder {
                        return Err(bad_header.clone());
                    }
                }
                (Ok(_), Ok(_)) => break,
                (Ok(_) | Err(Fault::Garbage), Err(bad_header)) => {
                    self.bytes.0.borrow_mut().skip_frame_marker();
                    return Err(bad_header.clone());
                }
                (Err(fault), _) => return Err(fault),
            }
        }
        let decoder = self.decoder.as_mut().map_err(|fault| fault.clone())?;
        let size = ivec2(decoder.get_width() as i32, decoder.get_height() as i32);
        let chroma_size = match decoder.get_colorspace() {
            Colorspace::Cmono => None,
            Colorspace::C444 => Some(size),
            Colorspace::C422 => Some(ivec2((size.x + 1) / 2, size.y)),
            _ => Some((size + 1) / 2),
        };
        let full = decoder.get_raw_params().split(|&byte| byte == b' ').any(|word| word == b"XCOLORRANGE=FULL");
        let frame = decoder.read_frame()?;
        let arrived = Instant::now();
        let chroma = chroma_size.map(|size| ([frame.get_u_plane(), frame.get_v_plane()], size));
        let frame = decode::planar(frame.get_y_plane(), size, chroma, if full { Range::Full } else { Range::Limited })?;
        self.time += self.interval;
        self.due = Some(self.due.or(arrived.checked_sub(HEAD_START)).unwrap_or(arrived) + self.interval);
        Ok(Shot { frame: frame.into(), time: self.time, arrived })
    }
}

impl Bytes {
    /// The marker that the next read starts with. Bytes before it are reported once, as garbage.
    fn find_marker(&mut self) -> Result<&'static [u8], Fault> {
        let mut seen = Vec::new();
        while self.found.is_empty() {
            let Some(&byte) = self.reader.fill_buf().map_err(unreadable)?.first() else {
                return Err(if seen.is_empty() {
                    Fault::Ended
                } else if FRAME.starts_with(&seen) {
                    Fault::CutShort
                } else {
                    Fault::Garbage
                });
            };
            self.reader.consume(1);
            seen.push(byte);
            self.found = [HEADER, FRAME].into_iter().find(|marker| seen.ends_with(marker)).unwrap_or_default();
            if seen.len() >= GARBAGE_BYTES {
                break;
            }
        }
        if seen.len() > self.found.len() { Err(Fault::Garbage) } else { Ok(self.found) }
    }

    fn skip_frame_marker(&mut self) {
        if self.found == FRAME {
            self.found = b"";
        }
    }
}

impl Read for SharedBytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = &mut *self.0.borrow_mut();
        if bytes.found.is_empty() { bytes.reader.read(buffer) } else { bytes.found.read(buffer) }
    }
}

impl From<y4m::Error> for Fault {
    fn from(error: y4m::Error) -> Self {
        match error {
            y4m::Error::EOF => Self::CutShort,
            y4m::Error::OutOfMemory => Self::TooLarge,
            y4m::Error::UnknownColorspace => Self::PixelFormat,
            y4m::Error::IoError(error) => unreadable(error),
            y4m::Error::BadInput | y4m::Error::ParseError(_) => Self::Garbage,
        }
    }
}

fn unreadable(error: io::Error) -> Fault {
    Fault::Unreadable(error.to_string())
}
