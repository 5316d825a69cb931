//! The styles and sizes of every page. Sizes are in field units, and `render::Ink` has the colours.

use glam::{Vec2, vec2};

use crate::rect::Rect;
use crate::render::{Ink, Style};

/// A page lies inside the field, because a hand reaches no further.
pub const PAGE: Rect = Rect::new(20.0, 10.0, 920.0, 654.0);
pub const GAP: f32 = 16.0;
pub const SMALL_GAP: f32 = 4.0;
pub const PADDING: f32 = 8.0;
pub const ROUNDING: f32 = 14.0;
/// For a player who is far away, each side of a button moves out by this much.
pub const FAR_GROWTH: f32 = 6.0;

pub const BUTTON: Vec2 = vec2(260.0, 78.0);
pub const LARGE_BUTTON: Vec2 = vec2(280.0, 108.0);
/// For the one thing that nearly every player wants from a page.
pub const MAIN_BUTTON: Vec2 = vec2(576.0, 150.0);
/// For a level or a pack in a list.
pub const CARD: Vec2 = vec2(218.0, 148.0);
/// For a choice with a picture.
pub const TILE: Vec2 = vec2(296.0, 210.0);

pub const COUNTDOWN: Style = Style::bold(160.0).centred().ink(Ink::GOLD);
pub const DISPLAY: Style = Style::bold(54.0).centred();
pub const HEADING: Style = Style::bold(36.0).centred();
pub const LEAD: Style = Style::bold(28.0).centred();
pub const LABEL: Style = Style::bold(24.0).centred();
pub const BODY: Style = Style::plain(21.0).centred();
pub const CAPTION: Style = Style::bold(18.0).centred();
pub const NOTE: Style = Style::quiet(17.0).centred();
/// What the game asks the player to do now.
pub const PROMPT: Style = LABEL.ink(Ink::GOLD);
pub const HINT: Style = NOTE.ink(Ink::GOLD);
