//! The poses that walls ask for. A pose is only angles, so it suits a body of any size.

use rand::RngExt;
use rand_pcg::Pcg32;

/// The directions of an upper arm and of its forearm, in degrees: 0 is down, 90 is away from the body, and 180 is up.
pub type ArmAngles = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The id of its message. A random pose has none.
    pub name: Option<&'static str>,
    pub arms: [ArmAngles; 2],
    /// Degrees by which the body leans to the right.
    pub lean: f32,
}

/// A pose for two, in which their inner hands meet.
pub struct PairPose {
    pub name: &'static str,
    /// Where the hands meet, from -1 for as low as both can reach to 1 for as high.
    pub height: f32,
    /// Of the player on the left, and of the one on the right.
    pub outer_arms: [ArmAngles; 2],
}

const HAND_ON_HIP: ArmAngles = [48.0, -42.0];
const OUT: ArmAngles = [90.0, 90.0];
const SQUARE_UP: ArmAngles = [88.0, 180.0];
const SQUARE_DOWN: ArmAngles = [85.0, 0.0];
const HIGH_AND_WIDE: ArmAngles = [135.0, 140.0];

pub const POSES: [Pose; 26] = [
    named("pose-teapot", HAND_ON_HIP, [65.0, 140.0], 10.0),
    named("pose-crab", [68.0, 160.0], [68.0, 160.0], 0.0),
    named("pose-muscles", [95.0, 205.0], [95.0, 205.0], 0.0),
    named("pose-cactus", [100.0, 180.0], [45.0, 175.0], 0.0),
    named("pose-robot", SQUARE_UP, SQUARE_DOWN, 0.0),
    named("pose-scarecrow", SQUARE_DOWN, SQUARE_DOWN, 0.0),
    named("pose-aeroplane", OUT, OUT, 14.0),
    named("pose-starfish", HIGH_AND_WIDE, HIGH_AND_WIDE, 0.0),
    named("pose-rocket", [160.0, 205.0], [160.0, 205.0], 0.0),
    named("pose-ballerina", [150.0, 220.0], [80.0, 70.0], 8.0),
    named("pose-disco", [145.0, 145.0], HAND_ON_HIP, 6.0),
    named("pose-superhero", HAND_ON_HIP, HAND_ON_HIP, 0.0),
    named("pose-chicken", [72.0, -85.0], [72.0, -85.0], 0.0),
    named("pose-monkey", [130.0, 250.0], [58.0, -68.0], 0.0),
    named("pose-penguin", [35.0, 65.0], [35.0, 65.0], 8.0),
    named("pose-shrug", [28.0, 120.0], [28.0, 120.0], 0.0),
    named("pose-moose", [118.0, 228.0], [118.0, 228.0], 0.0),
    named("pose-banana", [165.0, 200.0], [150.0, 150.0], 14.0),
    named("pose-archer", OUT, [92.0, -90.0], 0.0),
    named("pose-waiter", [62.0, 160.0], [22.0, -75.0], 0.0),
    named("pose-statue", [168.0, 175.0], [18.0, -100.0], 0.0),
    named("pose-snake", [68.0, 128.0], [112.0, 52.0], 0.0),
    named("pose-windmill", HIGH_AND_WIDE, [45.0, 45.0], 0.0),
    named("pose-traffic", SQUARE_UP, OUT, 0.0),
    named("pose-gorilla", [55.0, -5.0], [55.0, -5.0], 0.0),
    named("pose-guitar", [58.0, 115.0], [35.0, -68.0], -8.0),
];

pub const PAIR_POSES: [PairPose; 5] = [
    PairPose { name: "pose-arch", height: 1.0, outer_arms: [HAND_ON_HIP; 2] },
    PairPose { name: "pose-champions", height: 0.9, outer_arms: [HIGH_AND_WIDE; 2] },
    PairPose { name: "pose-see-saw", height: 0.0, outer_arms: [[125.0, 125.0], [55.0, 55.0]] },
    PairPose { name: "pose-friends", height: -0.9, outer_arms: [[70.0, 160.0]; 2] },
    PairPose { name: "pose-bridge", height: 0.2, outer_arms: [OUT; 2] },
];

const fn named(name: &'static str, left: ArmAngles, right: ArmAngles, lean: f32) -> Pose {
    Pose { name: Some(name), arms: [left, right], lean }
}

impl Pose {
    /// The elbows bend only as far as is comfortable, and no arm just hangs.
    pub fn random(rng: &mut Pcg32) -> Self {
        let arm = |()| {
            let upper: f32 = rng.random_range(40.0..160.0);
            let bend = rng.random_range(if upper < 90.0 { -70.0 } else { 0.0 }..130.0);
            [upper, upper + bend]
        };
        Self { name: None, arms: [(); 2].map(arm), lean: 0.0 }
    }

    pub fn mirrored(self) -> Self {
        Self { arms: [self.arms[1], self.arms[0]], lean: -self.lean, ..self }
    }
}
