use std::io::{Cursor, Write};
use std::time::Duration;

use proptest::prelude::*;

use crate::camera::video::{HEAD_START, Stream};
use crate::camera::{Fault, Source};
use crate::testing::seeded_cases;

const HEADER: &[u8] = b"YUV4MPEG2 W4 H2 F30:1 C420jpeg\n";
const FRAME: &[u8] = b"FRAME\n0123456789ab";

/// The width of each picture, or the fault, up to the end of the stream.
fn read(parts: &[&[u8]]) -> Vec<Result<i32, Fault>> {
    let mut stream = Stream::new(Box::new(Cursor::new(parts.concat())), false);
    let next = || Some(stream.next().map(|shot| shot.frame.size().x)).filter(|read| *read != Err(Fault::Ended));
    std::iter::from_fn(next).take(1000).collect()
}

#[test]
fn a_stream_goes_on_after_garbage_and_after_a_new_size() {
    let square: &[u8] = b"YUV4MPEG2 W3 H3 F0:0 Cmono\nFRAME\n012345678";
    assert_eq!(read(&[HEADER, FRAME, b"rubbish FRA", FRAME, square]), [Ok(4), Err(Fault::Garbage), Ok(4), Ok(3)]);
}

#[test]
fn each_kind_of_bad_stream_is_named() {
    assert_eq!(read(&[HEADER, &FRAME[..9]]), [Err(Fault::CutShort)]);
    assert_eq!(read(&[b"\0\0\0 ftypmp42"]), [Err(Fault::Garbage)]);
    assert_eq!(read(&[b"YUV4MPEG2 W4 H2 C420p10\n"]), [Err(Fault::PixelFormat)]);
    for size in ["W4097 H2", "W99999 H99999", "W4294967296 H4294967296", "W18446744073709551615 H3"] {
        assert_eq!(read(&[format!("YUV4MPEG2 {size}\n").as_bytes(), FRAME])[0], Err(Fault::TooLarge), "{size}");
    }
}

#[test]
fn a_stream_keeps_to_its_clock_through_a_stall_and_never_runs_ahead_of_it() {
    let interval = Duration::from_secs_f64(1.0 / 30.0);
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(&[HEADER, &FRAME.repeat(10)].concat()).unwrap();
    let mut stream = Stream::new(Box::new(reader), true);
    let arrivals = [(); 10].map(|()| stream.next().unwrap().arrived);
    let start = arrivals[0] - HEAD_START;
    assert!(arrivals[9] >= start + 9 * interval);
    std::thread::sleep(Duration::from_millis(700));
    writer.write_all(&FRAME.repeat(2)).unwrap();
    let late = stream.next().unwrap().arrived;
    assert_eq!(stream.due, Some(start + 11 * interval));
    assert!(stream.due < Some(late), "the backlog is not waited for");
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn any_bytes_come_to_an_end(pieces in prop::collection::vec("YUV4MPEG2 |W[0-9] |H[0-9] |C4(22|44) |F[0-9]:[0-9] |FRAME|\n|.{0,40}", 0..30)) {
        prop_assert!(read(&[pieces.concat().as_bytes()]).len() < 1000);
    }
}
