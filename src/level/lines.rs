//! A text file as lines of bytes, so that lines that nobody edits are written back exactly as they were.
//!
//! No encoding is guessed. Bytes that are not UTF-8, such as Windows-1252's accents, are simply carried along.
//! A file whose byte order mark says UTF-16 is held as UTF-8, and turned back when it is written.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub struct Lines {
    /// Each with its line end, which the last may lack.
    pub lines: Vec<Vec<u8>>,
    byte_order_mark: Vec<u8>,
    encoding: &'static Encoding,
}

impl Lines {
    /// Splits at `\n`, `\r\n` and `\r`, as the reader does.
    pub fn new(bytes: &[u8]) -> Self {
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let (mark, body) = bytes.split_at(mark_length);
        let body = if encoding == UTF_8 { body.to_vec() } else { encoding.decode(bytes).0.into_owned().into_bytes() };
        let ends_line = |byte: u8, next: u8| byte == b'\n' || byte == b'\r' && next != b'\n';
        let lines = body.chunk_by(|&byte, &next| !ends_line(byte, next)).map(Vec::from).collect();
        Self { lines, byte_order_mark: mark.into(), encoding }
    }

    /// The bytes of a file like this one that holds `lines`. A line with no end gets the file's own kind.
    pub fn join(&self, lines: &[&[u8]]) -> Vec<u8> {
        let usual_end = self.lines.first().and_then(|line| line_end(line)).unwrap_or(b"\n");
        let mut body = Vec::new();
        for (index, &line) in lines.iter().enumerate() {
            body.extend(line);
            let is_still_last = index + 1 == lines.len() && self.lines.last().is_some_and(|last| last == line);
            if line_end(line).is_none() && !is_still_last {
                body.extend(usual_end);
            }
        }
        // encoding_rs does not write UTF-16.
        if self.encoding == UTF_16LE {
            body = String::from_utf8_lossy(&body).encode_utf16().flat_map(u16::to_le_bytes).collect();
        } else if self.encoding == UTF_16BE {
            body = String::from_utf8_lossy(&body).encode_utf16().flat_map(u16::to_be_bytes).collect();
        }
        [&self.byte_order_mark[..], &body].concat()
    }
}

fn line_end(line: &[u8]) -> Option<&'static [u8]> {
    [&b"\r\n"[..], b"\n", b"\r"].into_iter().find(|end| line.ends_with(end))
}
