//! The one palette: a sea at night, with bright things in it.

use crate::level::Colour;

/// Of a brick in a colour of its own. The sea has about half of this.
const LEAST_BRIGHTNESS: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    /// `0xRRGGBB`
    pub rgb: u32,
    pub alpha: f32,
}

impl Ink {
    pub const BLACK: Self = Self::hex(0);
    pub const NIGHT: Self = Self::hex(0x050a14);
    pub const SEA_TOP: Self = Self::hex(0x0a1226);
    pub const CARD: Self = Self::hex(0x14243f);
    pub const EDGE: Self = Self::hex(0x2a4268);
    pub const TEXT: Self = Self::hex(0xeaf2ff);
    pub const QUIET: Self = Self::hex(0xc4d2ea);
    pub const FOAM: Self = Self::hex(0x4fe3d4);
    pub const GOLD: Self = Self::hex(0xffd166);
    pub const DANGER: Self = Self::hex(0xff5d73);
    pub const FIRE: Self = Self::hex(0xff9a3d);
    pub const PEARL: Self = Self::hex(0xffb8dc);
    pub const GRAB: Self = Self::hex(0xb9f27a);
    /// Pure white is kept for what must stand out most: the ball, lightning and the marks in Duo.
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self { rgb, alpha: 1.0 }
    }

    pub fn of(colour: Colour) -> Self {
        Self::hex(match colour {
            Colour::Red => 0xf0566a,
            Colour::Orange => 0xf78f48,
            Colour::Yellow => 0xf2c94c,
            Colour::Green => 0x55c97f,
            Colour::Cyan => 0x3cc7d8,
            Colour::Blue => 0x4d8cf5,
            Colour::Purple => 0x9a74f2,
            Colour::Pink => 0xee7ac3,
            Colour::White => 0xcdd8e8,
            Colour::Grey => 0x8d99ad,
            Colour::Rgb([red, green, blue]) => return Self::hex(u32::from_be_bytes([0, red, green, blue])).visible(),
        })
    }

    /// From 0 for black to 1 for white, by the weights of Rec. 601.
    pub fn brightness(self) -> f32 {
        let [_, red, green, blue] = self.rgb.to_be_bytes().map(f32::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    /// A brick as dark as the sea would be a wall that nobody can see, so it is lifted towards white.
    fn visible(self) -> Self {
        let lack = (LEAST_BRIGHTNESS - self.brightness()).max(0.0);
        self.mixed(Self::WHITE, lack / (1.0 - LEAST_BRIGHTNESS + lack))
    }

    pub fn faded(self, fraction: f32) -> Self {
        Self { alpha: self.alpha * fraction.clamp(0.0, 1.0), ..self }
    }

    pub fn mixed(self, other: Self, fraction: f32) -> Self {
        let own = self.rgb.to_be_bytes();
        let other = other.rgb.to_be_bytes();
        let channel =
            |index: usize| (f32::from(own[index]) * (1.0 - fraction) + f32::from(other[index]) * fraction + 0.5) as u8;
        Self { rgb: u32::from_be_bytes(std::array::from_fn(channel)), ..self }
    }
}
