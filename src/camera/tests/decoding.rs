use glam::ivec2;
use nokhwa::utils::{CameraFormat, FrameFormat};
use opencv::imgproc::{COLOR_BGR2YCrCb, COLOR_RGB2YCrCb};

use crate::camera::{CrashGuard, Fault, decode, modes};
use crate::vision::{Detail, Frame, Picture};

const WIDTH: usize = 320;
const HEIGHT: usize = 240;
const SIZE: glam::IVec2 = ivec2(WIDTH as i32, HEIGHT as i32);
/// Red on the left and blue on the right, drawn by ffmpeg's `color` source.
const JPEG: &[u8] = include_bytes!("../../../tests/pictures/red-and-blue.jpg");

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

#[test]
fn every_raw_format_decodes_with_and_without_padding() {
    for padding in [0, 64] {
        let yuyv = rows(HEIGHT, WIDTH * 2, [&[81, 90, 81, 240], &[41, 240, 41, 110]], padding);
        let nv12 =
            [rows(HEIGHT, WIDTH, [&[81], &[41]], padding), rows(HEIGHT / 2, WIDTH, [&[90, 240], &[240, 110]], padding)]
                .concat();
        for page_bytes in [1, 4096] {
            let paged =
                |bytes: &[u8]| [bytes, &vec![0; bytes.len().next_multiple_of(page_bytes) - bytes.len()]].concat();
            assert_red_and_blue(decode::yuyv(&paged(&yuyv), SIZE));
            assert_red_and_blue(decode::nv12(&paged(&nv12), SIZE));
        }
        assert_red_and_blue(decode::rgb(
            &rows(HEIGHT, WIDTH * 3, [&[255, 0, 0], &[0, 0, 255]], padding),
            SIZE,
            COLOR_RGB2YCrCb,
        ));
        assert_red_and_blue(decode::rgb(
            &rows(HEIGHT, WIDTH * 3, [&[0, 0, 255], &[255, 0, 0]], padding),
            SIZE,
            COLOR_BGR2YCrCb,
        ));
    }
}

#[test]
fn mjpeg_decodes_as_cameras_send_it() {
    let tables = JPEG.windows(2).position(|marker| marker == [0xff, 0xc4]).unwrap();
    let after_tables = tables + 2 + usize::from(u16::from_be_bytes([JPEG[tables + 2], JPEG[tables + 3]]));
    assert_red_and_blue(decode::mjpeg(JPEG));
    assert_red_and_blue(decode::mjpeg(&[&JPEG[..tables], &JPEG[after_tables..]].concat()));
    assert_red_and_blue(decode::mjpeg(&JPEG[..JPEG.len() - 2]));
    assert_red_and_blue(decode::mjpeg(&[JPEG, &[0; 5000]].concat()));
}

#[test]
fn short_and_damaged_frames_are_dropped() {
    let short = vec![128; WIDTH * HEIGHT];
    for picture in [
        decode::yuyv(&short, SIZE),
        decode::nv12(&short, SIZE),
        decode::mjpeg(&short),
        decode::mjpeg(&[]),
        decode::mjpeg(&JPEG[..JPEG.len() * 2 / 3]),
    ] {
        assert_eq!(picture.err(), Some(Fault::Damaged));
    }
}

#[test]
fn a_quick_colour_mode_near_640x480_is_tried_first() {
    let mode = CameraFormat::new_from;
    let best = mode(640, 480, FrameFormat::MJPEG, 30);
    let listed = vec![
        mode(640, 480, FrameFormat::GRAY, 60),
        mode(1920, 1080, FrameFormat::MJPEG, 30),
        mode(640, 480, FrameFormat::YUYV, 15),
        best,
        mode(160, 120, FrameFormat::YUYV, 30),
    ];
    let ladder = modes::ladder(listed);
    assert!(ladder[0] == best && ladder.iter().all(|mode| mode.format() != FrameFormat::GRAY));
    assert_eq!(modes::ladder(Vec::new())[0], mode(640, 480, FrameFormat::YUYV, 30));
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
