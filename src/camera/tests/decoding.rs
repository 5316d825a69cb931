use glam::ivec2;
use nokhwa::utils::{CameraFormat, FrameFormat};
use strum::VariantArray;

use crate::camera::modes::{CameraMode, PixelFormat};
use crate::camera::{CrashGuard, Fault, decode, modes};
use crate::vision::{Detail, Frame, Picture, Range};

const WIDTH: usize = 320;
const HEIGHT: usize = 240;
const SIZE: glam::IVec2 = ivec2(WIDTH as i32, HEIGHT as i32);
/// Red on the left and blue on the right, drawn by ffmpeg's `color` source.
const JPEG: &[u8] = include_bytes!("../../../tests/pictures/red-and-blue.jpg");
/// The same with a restart marker after each row of blocks, as most webcams send.
const JPEG_WITH_RESTARTS: &[u8] = include_bytes!("../../../tests/pictures/red-and-blue-restarts.jpg");

/// Rows that repeat `left` and then `right`, each with `padding` after it.
fn rows(count: usize, row_bytes: usize, [left, right]: [&[u8]; 2], padding: usize) -> Vec<u8> {
    let half = |pixel: &[u8]| pixel.repeat(row_bytes / 2 / pixel.len());
    [half(left), half(right), vec![0; padding]].concat().repeat(count)
}

#[track_caller]
fn assert_red_and_blue(frame: Result<Frame, Fault>) {
    let picture = Picture::of(&frame.unwrap(), Detail::Usual).unwrap();
    for (at, expected) in [(ivec2(70, 115), [255, 0, 0]), (ivec2(90, 115), [0, 0, 255]), (ivec2(157, 60), [0, 0, 255])]
    {
        let [_, seen @ ..] = picture.to_rgb()[at].to_be_bytes();
        assert!(seen.iter().zip(expected).all(|(seen, expected)| seen.abs_diff(expected) < 8), "{seen:?} at {at}");
    }
}

fn decoded(bytes: &[u8], format: PixelFormat) -> Result<Frame, Fault> {
    decode::frame(bytes, SIZE, format, Range::Limited)
}

#[test]
fn every_raw_format_decodes_with_and_without_padding() {
    for padding in [0, 64] {
        let luma = rows(HEIGHT, WIDTH, [&[81], &[41]], padding);
        let chroma = |levels| rows(HEIGHT / 2, WIDTH / 2, levels, padding / 2);
        let frames = [
            (PixelFormat::Yuyv, rows(HEIGHT, WIDTH * 2, [&[81, 90, 81, 240], &[41, 240, 41, 110]], padding)),
            (PixelFormat::Uyvy, rows(HEIGHT, WIDTH * 2, [&[90, 81, 240, 81], &[240, 41, 110, 41]], padding)),
            (PixelFormat::Nv12, [luma.clone(), rows(HEIGHT / 2, WIDTH, [&[90, 240], &[240, 110]], padding)].concat()),
            (PixelFormat::Yu12, [luma, chroma([&[90], &[240]]), chroma([&[240], &[110]])].concat()),
            (PixelFormat::RawRgb, rows(HEIGHT, WIDTH * 3, [&[255, 0, 0], &[0, 0, 255]], padding)),
            (PixelFormat::RawBgr, rows(HEIGHT, WIDTH * 3, [&[0, 0, 255], &[255, 0, 0]], padding)),
        ];
        for (format, mut bytes) in frames {
            for page_bytes in [1, 4096] {
                bytes.resize(bytes.len().next_multiple_of(page_bytes), 0);
                assert_red_and_blue(decoded(&bytes, format));
            }
        }
    }
}

#[test]
fn mjpeg_decodes_as_cameras_send_it() {
    for jpeg in [JPEG, JPEG_WITH_RESTARTS] {
        let tables = jpeg.windows(2).position(|marker| marker == [0xff, 0xc4]).unwrap();
        let unended = &jpeg[..jpeg.len() - 2];
        let sent: [&[&[u8]]; 6] = [
            &[jpeg],
            &[unended],
            &[jpeg, &[0; 5000]],
            &[&jpeg[..tables], &[0; 12], &jpeg[tables..]],
            &[&jpeg[..2], jpeg],
            &[&jpeg[..2], &[0; 4], jpeg],
        ];
        sent.into_iter().for_each(|parts| assert_red_and_blue(decoded(&parts.concat(), PixelFormat::Mjpeg)));
        // What is left in the buffer of an older frame, which was longer.
        for old in (0..jpeg.len()).step_by(37).map(|start| &jpeg[start..]).chain([&[0xff, 0x37, 1, 2][..]]) {
            assert_red_and_blue(decoded(&[unended, old].concat(), PixelFormat::Mjpeg));
        }
    }
    let tables = JPEG.windows(2).position(|marker| marker == [0xff, 0xc4]).unwrap();
    let after_tables = tables + 2 + usize::from(u16::from_be_bytes([JPEG[tables + 2], JPEG[tables + 3]]));
    assert_red_and_blue(decoded(&[&JPEG[..tables], &JPEG[after_tables..]].concat(), PixelFormat::Mjpeg));
}

#[test]
fn short_and_damaged_frames_are_dropped() {
    let short = vec![128; WIDTH * HEIGHT];
    for &format in PixelFormat::VARIANTS {
        assert_eq!([&short[..], &[]].map(|bytes| decoded(bytes, format).err()), [const { Some(Fault::Damaged) }; 2]);
    }
    for jpeg in [JPEG, JPEG_WITH_RESTARTS] {
        assert_eq!(decoded(&jpeg[..jpeg.len() * 2 / 3], PixelFormat::Mjpeg).err(), Some(Fault::Damaged));
    }
}

#[test]
fn a_quick_colour_mode_near_640x480_is_tried_first() {
    let mode = CameraFormat::new_from;
    let best = mode(640, 480, FrameFormat::MJPEG, 30);
    let listed = [
        mode(640, 480, FrameFormat::GRAY, 60),
        mode(1920, 1080, FrameFormat::MJPEG, 30),
        mode(640, 480, FrameFormat::YUYV, 15),
        best,
        mode(160, 120, FrameFormat::YUYV, 30),
    ];
    let ladder = modes::ladder(listed.into_iter().filter_map(CameraMode::of_nokhwa).collect());
    assert_eq!(ladder[0].for_nokhwa(), Some(best));
    assert_eq!(modes::ladder(Vec::new())[0].for_nokhwa(), Some(mode(640, 480, FrameFormat::YUYV, 30)));
}

#[test]
fn on_windows_a_camera_that_lists_nothing_is_asked_for_any_rate() {
    let any_rate = CameraMode { size: ivec2(1920, 1080), format: PixelFormat::Nv12, rate: modes::ANY_RATE };
    assert_eq!(modes::ladder(Vec::new()).contains(&any_rate), cfg!(windows));
}

#[test]
fn a_camera_that_killed_the_game_is_passed_over_until_it_is_chosen_again() {
    let folder = tempfile::tempdir().unwrap();
    let guard = CrashGuard(Some(folder.path().join("opening")));
    // While a camera is being opened, the file is as an abort would leave it.
    let next_launch = guard.around("Bad", || Ok([guard.around("Bad", || Ok(())), guard.around("Good", || Ok(()))]));
    assert_eq!(next_launch, Ok([Err(Fault::Shunned), Ok(())]));
    assert_eq!(guard.around("Bad", || Ok(())), Ok(()));
    assert_eq!(
        guard.around("Bad", || {
            guard.forget();
            guard.around("Bad", || Ok(()))
        }),
        Ok(())
    );
}
