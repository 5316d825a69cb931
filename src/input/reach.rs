//! The small part of the picture that covers the whole field, and how it settles where the arm is comfortable.

use glam::{Vec2, vec2};

use crate::rect::Rect;
use crate::vision::{Hand, Home, mirrored};

/// The reach's width and height in palms: about 28 cm by 17, which a forearm sweeps with the elbow on the desk.
const SIZE_IN_PALMS: Vec2 = vec2(4.0, 2.4);
/// The limits of the reach's size, as shares of the picture: enough pixels to be exact, and room for the hand at each
/// end.
const SMALLEST: Vec2 = vec2(0.16, 0.16);
const LARGEST: Vec2 = vec2(0.6, 0.5);
/// The reach keeps this many palms from the picture's edge, up to this fraction of the picture.
const MARGIN_IN_PALMS: f32 = 0.9;
const WIDEST_MARGIN: f32 = 0.18;
/// A raised hand has arrived when it has risen less than this many palms in this long.
const RISE_IN_PALMS: f32 = 0.1;
const ARRIVED_SECONDS: f32 = 0.2;
/// A hand may go this fraction of the reach past a wall, as players do, without moving the reach.
const OVERSHOOT: f32 = 0.15;
/// The ends of the hand's sweep are forgotten in about this long, so that the reach follows a shift in the chair.
const SWEEP_MEMORY_SECONDS: f32 = 20.0;
/// The palm's size is an average over about this long. The reach starts to follow it when they differ by the first
/// ratio, which is more than a sweep or a fist makes, and stops at the second.
const PALM_SECONDS: f32 = 0.5;
const RESIZE_RATIO: f32 = 1.3;
const RESIZED_RATIO: f32 = 1.02;
/// Of two hands, each is at ease this fraction of the field from its own wall.
const PAIRED_HOME_FRACTION: f32 = 0.3;

/// Places and sizes here are shares of the mirrored picture.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// Where the arm is at ease.
    home: Vec2,
    /// The palm that the reach is made for, and the palm as it has been lately.
    palm: Vec2,
    recent_palm: Vec2,
    is_resizing: bool,
    sizing: Sizing,
    /// How far below `home` a reach that is smaller than usual has been pushed.
    sunk: f32,
    /// Where the other hand is at ease, while it is up too.
    pub partner_x: Option<f32>,
    /// `None` once the hand has stopped rising.
    rising: Option<Rising>,
    /// How far left and right the hand has been lately.
    sweep: (f32, f32),
}

#[derive(Clone, Copy, Debug)]
struct Rising {
    /// The hand's height when it last rose by `RISE_IN_PALMS`, and the seconds since then.
    mark: f32,
    seconds: f32,
    /// The reach that the hand had before it was lowered.
    former: Option<Rect>,
}

/// What one player has made of the reach's size.
#[derive(Clone, Copy, Debug)]
pub struct Sizing {
    /// A higher one makes the reach smaller.
    pub sensitivity: f32,
    /// The fraction that they cover in comfort, sideways and up.
    pub fit: Vec2,
}

impl Sizing {
    pub const USUAL: Self = Self { sensitivity: 1.0, fit: Vec2::ONE };
    /// Any less would be too few pixels to steer with.
    pub const LEAST_FIT: Vec2 = Vec2::splat(0.15);
}

/// Whether the reach may move now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Settling {
    #[default]
    Allowed,
    /// A ball is in flight, and the paddle must stay where the hand puts it.
    Held,
}

impl Reach {
    /// A reach for a hand that has just been taken. `former` is the reach that the hand had before, if any.
    pub fn around(hand: &Hand, former: Option<Rect>) -> Self {
        let home = mirrored(hand.home.place());
        // A wave shows where the arm is at ease. A raised hand is taken on its way there.
        let rising = match hand.home {
            Home::Taken(_) => Some(Rising { mark: home.y, seconds: 0.0, former }),
            Home::Waved(_) => None,
        };
        Self {
            home,
            palm: hand.size,
            recent_palm: hand.size,
            is_resizing: false,
            sizing: Sizing::USUAL,
            sunk: 0.0,
            partner_x: None,
            rising,
            sweep: (home.x, home.x),
        }
    }

    pub fn rect(&self) -> Rect {
        let margin = (self.palm * MARGIN_IN_PALMS).min(Vec2::splat(WIDEST_MARGIN));
        let mut size = (self.usual_size() * self.sizing.fit).min(0.999 - 2.0 * margin);
        if let Some(partner_x) = self.partner_x {
            // The far wall comes before the line midway to the other hand, so that arms need never cross.
            let room = (partner_x - self.home.x).abs() / 2.0 - self.palm.x / 2.0;
            size.x = size.x.min((room / (1.0 - PAIRED_HOME_FRACTION)).max(SMALLEST.x));
        }
        let centre = self.home + vec2((0.5 - self.home_fraction()) * size.x, self.sunk);
        let inset = margin + size / 2.0;
        Rect::around(centre.clamp(inset, 1.0 - inset), size)
    }

    /// Its size before it is fitted to the player.
    pub fn usual_size(&self) -> Vec2 {
        (self.palm * SIZE_IN_PALMS).clamp(SMALLEST, LARGEST) / self.sizing.sensitivity
    }

    pub fn home_x(&self) -> f32 {
        self.home.x
    }

    /// How far across the reach the arm is at ease.
    fn home_fraction(&self) -> f32 {
        match self.partner_x {
            Some(partner_x) if partner_x > self.home.x => PAIRED_HOME_FRACTION,
            Some(_) => 1.0 - PAIRED_HOME_FRACTION,
            None => 0.5,
        }
    }

    /// Whether the hand is still on its way up, with the reach following it.
    pub fn is_rising(&self) -> bool {
        self.rising.is_some()
    }

    /// Takes in where the hand is, `seconds` after it was last seen.
    pub fn follow(&mut self, hand: &Hand, seconds: f32, sizing: Sizing, settling: Settling) {
        let at = mirrored(hand.position);
        if std::mem::replace(&mut self.sizing, sizing).fit.x != sizing.fit.x {
            // The sweep so far was made for another reach, and perhaps by another player.
            self.sweep = (at.x, at.x);
        }
        if settling == Settling::Held {
            self.rising = None;
        }
        if let Some(rising) = self.rising {
            return self.rise_with(hand, rising, seconds);
        }
        self.fit_to_palm(hand, seconds, settling);
        let rect = self.rect();
        // A hand on its way down to rest says nothing about where it plays.
        if at.y < rect.max.y.max(self.home.y + self.usual_size().y / 2.0) {
            let forgotten = seconds / SWEEP_MEMORY_SECONDS;
            let (left, right) = self.sweep;
            self.sweep = ((left + (at.x - left) * forgotten).min(at.x), (right + (at.x - right) * forgotten).max(at.x));
        }
        if settling == Settling::Allowed {
            self.fit_to_sweep(rect);
            self.follow_height(rect, at.y);
        }
    }

    /// Keeps the reach around a hand that is still on its way up.
    fn rise_with(&mut self, hand: &Hand, mut rising: Rising, seconds: f32) {
        let at = mirrored(hand.position);
        rising.seconds += seconds;
        if at.y < rising.mark - RISE_IN_PALMS * hand.size.y {
            rising.mark = at.y;
            rising.seconds = 0.0;
        }
        self.home = at;
        self.palm = hand.size;
        self.recent_palm = hand.size;
        self.sweep = (at.x, at.x);
        // The player has learned where the walls are, so a hand that comes back between them finds them there.
        if let Some(former) = rising.former
            && self.partner_x.is_none()
            && (former.min.x..former.max.x).contains(&at.x)
        {
            self.home.x = former.centre().x;
        }
        self.rising = if rising.seconds < ARRIVED_SECONDS { Some(rising) } else { None };
    }

    /// Grows or shrinks the reach round a hand that has come nearer or gone further off, so that the pointer stays.
    fn fit_to_palm(&mut self, hand: &Hand, seconds: f32, settling: Settling) {
        let at = mirrored(hand.position);
        let rate = (seconds / PALM_SECONDS).min(1.0);
        self.recent_palm = self.recent_palm.lerp(hand.size, rate);
        let ratio = (self.recent_palm.x / self.palm.x).max(self.palm.x / self.recent_palm.x);
        self.is_resizing = ratio > if self.is_resizing { RESIZED_RATIO } else { RESIZE_RATIO };
        if self.is_resizing {
            let before = self.rect();
            self.palm = self.palm.lerp(self.recent_palm, rate);
            let rescaled = |place: Vec2| at + (place - at) * self.rect().size() / before.size();
            let [left, right] = [self.sweep.0, self.sweep.1].map(|x| rescaled(Vec2::X * x).x);
            self.home = rescaled(before.at(vec2(self.home_fraction(), 0.5)));
            self.sunk = 0.0;
            self.sweep = (left, right);
            // The whole player has moved in the picture, and their hand may be at a new height.
            if settling == Settling::Allowed && !(before.min.y..before.max.y).contains(&at.y) {
                self.home.y += (at.y - self.home.y) * rate;
            }
        }
    }

    /// An arm may be at ease at the top or the foot of a small range. So a hand pushes a small reach up and down, as far
    /// as the usual one would go.
    fn follow_height(&mut self, rect: Rect, y: f32) {
        let room = (self.usual_size().y - rect.size().y).max(0.0) / 2.0;
        let overshoot = OVERSHOOT * rect.size().y;
        let beyond = y - y.clamp(rect.min.y - overshoot, rect.max.y + overshoot);
        self.sunk = (self.sunk + beyond).clamp(-room, room);
    }

    /// Moves the reach as little as will put a narrow sweep inside it, or put it inside a wide sweep. Either way,
    /// no wall stays beyond where the hand goes while the hand overshoots the other.
    fn fit_to_sweep(&mut self, rect: Rect) {
        let half = rect.size().x * (0.5 + OVERSHOOT);
        let by_left_end = self.sweep.0 + half;
        let by_right_end = self.sweep.1 - half;
        let fitted = rect.centre().x.clamp(by_left_end.min(by_right_end), by_left_end.max(by_right_end));
        if fitted != rect.centre().x {
            self.home.x = fitted + (self.home_fraction() - 0.5) * rect.size().x;
        }
    }
}
