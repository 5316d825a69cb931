//! Text from a file or a device: decoding it, and making it safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text of a file, in whatever encoding its byte order mark names or its bytes suggest.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).decode(bytes).0
}

/// The name of the encoding that `decode` guesses, unless the bytes leave no doubt.
pub fn guessed_encoding(bytes: &[u8]) -> Option<&'static str> {
    (Encoding::for_bom(bytes).is_none() && str::from_utf8(bytes).is_err()).then(|| detect(bytes).name())
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// Replaces whatever could steer a terminal or reorder its line, and cuts to `most_chars`.
pub fn printable(text: &str, most_chars: usize) -> String {
    let mut chars = text.chars().map(|c| match c {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    });
    let mut shown: String = chars.by_ref().take(most_chars).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}

/// A path as a message shows it, without the `\\?\` that a real path starts with on Windows.
pub fn printable_path(path: &std::path::Path) -> String {
    printable(&dunce::simplified(path).to_string_lossy(), usize::MAX)
}

/// A file's name without its extension, as a message shows it.
pub fn printable_stem(path: &std::path::Path) -> String {
    printable_path(path.file_stem().unwrap_or_default().as_ref())
}

/// A count with its noun: `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number with commas between its thousands: `12,345`.
pub fn thousands(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

/// Minutes and seconds: `1:05`.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(windows)]
#[test]
fn a_real_path_is_shown_as_explorer_shows_it() {
    assert_eq!(printable_path(r"\\?\C:\Levels\mine.csv".as_ref()), r"C:\Levels\mine.csv");
}
