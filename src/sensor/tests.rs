use std::time::{Duration, Instant};

use super::distances;
use super::lines::Lines;
use super::track::Track;

fn sweep() -> impl Iterator<Item = f32> + Clone {
    (25..=40).chain((10..40).rev()).chain(11..=25).map(|centimetres| centimetres as f32)
}

#[test]
fn half_lines_and_rubbish_are_ignored() {
    let mut lines = Lines::default();
    let bytes =
        [&b"4,3\r\n20, 30\r\n21.5,31\r\n2\r\n22,\r\n22,3222,32\r\n\xff\xfe\nready\n"[..], &[b'1'; 500], b"\n23,33\n24"]
            .concat();
    let read: Vec<_> = bytes.into_iter().filter_map(|byte| lines.push(byte)).collect();
    assert_eq!(read, [[20.0, 30.0], [21.5, 31.0], [23.0, 33.0]].map(|line| line.map(Some)));
}

#[test]
fn labels_units_and_tabs_are_read_as_sketches_print_them() {
    let cases: [(&str, &[f32]); 30] = [
        ("12", &[12.0]),
        ("12\t30.5", &[12.0, 30.5]),
        ("12;-1", &[12.0, -1.0]),
        ("Range = 12.5 cm", &[12.5]),
        ("Distance: 12cm.", &[12.0]),
        ("Ping: 12.", &[12.0]),
        ("Distance (mm): 125", &[12.5]),
        ("Distance in cm: 12", &[12.0]),
        ("Distance in inches = 10", &[25.4]),
        ("distance_mm=125", &[12.5]),
        ("0.25 m", &[25.0]),
        ("10\"", &[25.4]),
        ("10in, 25cm", &[25.0]),
        ("Distance: 25 cm (9.8 in)", &[25.0]),
        ("in: 10 cm: 25", &[25.0]),
        ("Sensor 1 distance: 12 cm", &[12.0]),
        ("Sensor #1: 12", &[12.0]),
        ("0=12cm 1=30cm", &[12.0, 30.0]),
        ("Object in range: 25", &[25.0]),
        ("US distance: 25", &[25.0]),
        ("L: 12 M: 30", &[12.0, 30.0]),
        ("Distance (mm): 120, 95", &[12.0, 9.5]),
        ("120,95 mm", &[12.0, 9.5]),
        ("dist = 45 strength = 1234", &[45.0]),
        ("D1: 120mm\tD2: 95mm", &[12.0, 9.5]),
        ("Sensor 1: 12 cm | Sensor 2: 30 cm", &[12.0, 30.0]),
        ("Duration: 700 us, Distance: 12 cm, Temp: 21.5 °C", &[12.0]),
        ("range: 125 mm\tstatus: 0", &[12.5]),
        ("HC-SR04 ready", &[]),
        ("Out of range", &[]),
    ];
    for (line, expected) in cases {
        let read = distances::read(line);
        let is_right = read.len() == expected.len() && read.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3);
        assert!(is_right, "{line}: {read:?}");
    }
}

#[test]
fn a_line_that_cannot_be_read_is_kept_to_show_and_cannot_steer_a_terminal() {
    let mut lines = Lines::default();
    let mut after = |bytes: &[u8]| {
        bytes.iter().for_each(|&byte| _ = lines.push(byte));
        lines.unreadable.clone()
    };
    assert_eq!(after(b"\n1,2,3\r\n").as_deref(), Some("1,2,3"));
    assert_eq!(after(b"12\r\n"), None);
    assert!(after(&[0x1b; 500]).is_some_and(|shown| shown.chars().count() < 40 && !shown.contains('\x1b')));
}

#[test]
fn the_first_sweep_sets_the_range_and_spikes_and_zeros_move_nothing() {
    let (mut track, mut now) = (Track::default(), Instant::now());
    let mut after = |distances: &[f32]| {
        now += Duration::from_millis(40);
        distances.iter().map(|&distance| track.update(Some(distance), now)).last().unwrap()
    };
    assert_eq!(after(&[120.0; 5]), None);
    after(&[25.0, 25.0, 25.0, 30.0, 120.0, 120.0, 120.0, 120.0]);
    for distance in sweep() {
        after(&[distance, distance, distance, 0.0, 180.0]);
    }
    for noise in [&[0.0][..], &[60.0], &[2.0, 2.0], &[f32::NAN], &[-1.0], &[3000.0]] {
        assert_eq!([after(noise), after(&[25.0])], [Some(0.5); 2], "{noise:?}");
    }
    assert_eq!(
        [after(&[34.0, 40.0]), after(&[50.0]), after(&[10.0; 3]), after(&[17.5])],
        [1.0, 1.0, 0.0, 0.25].map(Some)
    );
    assert_eq!((0..20).map(|_| after(&[120.0])).last(), Some(None));
}

#[cfg(unix)]
#[test]
fn a_port_is_read_and_outlives_being_unplugged() {
    use std::io::Write;

    use serialport::{SerialPort, TTYPort};

    use super::{Port, Report, Sensor, SensorFault};

    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("port");
    let sensor = Sensor::start(Port { name: link.to_str().unwrap().into(), baud: 9600 });
    let eventually = |send: &mut dyn FnMut(), wanted: &dyn Fn(Report) -> bool| {
        let started = Instant::now();
        while !sensor.reports.take().is_some_and(wanted) {
            assert!(started.elapsed() < Duration::from_secs(60));
            send();
            std::thread::sleep(Duration::from_millis(5));
        }
    };
    eventually(&mut || (), &|report| matches!(report, Err(SensorFault::Closed(_))));
    for _ in 0..2 {
        let (mut arduino, port) = TTYPort::pair().unwrap();
        std::os::unix::fs::symlink(port.name().unwrap(), &link).unwrap();
        let unreadable = Err(SensorFault::Unreadable("No echo".into()));
        eventually(&mut || arduino.write_all(b"No echo\n").unwrap(), &|report| report == unreadable);
        let mut distances = sweep().cycle();
        let mut send = || {
            let distance = distances.next().unwrap();
            write!(arduino, "{distance},{}\r\n", 50.0 - distance).unwrap();
        };
        eventually(&mut send, &|report| report == Ok([Some(0.0), Some(1.0)]));
        eventually(&mut send, &|report| report == Ok([Some(1.0), Some(0.0)]));
        eventually(&mut || (), &|report| report == Err(SensorFault::Silent));
        eventually(&mut || arduino.write_all(b"Out of range\n").unwrap(), &|report| report == Ok([None; 2]));
        std::fs::remove_file(&link).unwrap();
        drop((arduino, port));
        eventually(&mut || (), &|report| matches!(report, Err(SensorFault::Unplugged | SensorFault::Closed(_))));
    }
}
