//! "Make it easier": all the help that there is, on one page.

use glam::{Vec2, vec2};

use super::refit::{Refit, refit_button};
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Assists;
use crate::input::Input;
use crate::locale::tr;
use crate::play::seat_name;
use crate::rect::Rect;
use crate::render::{Icon, Ink, Painter, hand, pieces};
use crate::store::Profile;
use crate::ui::theme::{NOTE, TILE};
use crate::ui::{Node, after, button, grid, heading, next_higher, on_or_off, page, picture, text};

#[derive(Default)]
pub struct Easier {
    /// Whose help is shown, in a game for two.
    side: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Done,
    Speed,
    Paddle,
    Lives,
    Goals,
    Dwell,
    Reach,
    Side(usize),
}

impl Page for Easier {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "easier"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let profile = services.store.profile_at(services.sides()[self.side]);
        let Assists { speed_percent, paddle_percent, keeps_lives, plain_goals } = profile.assists;
        let effect = |action| {
            picture(move |painter, rect| draw_effect(painter, rect.centre(), action, profile, input.now.as_secs_f64()))
        };
        let tile = |label, action, detail, is_helping| {
            button(label, action).detail(detail).bright_if(is_helping).under(effect(action))
        };
        let dwell = tr!("seconds", seconds = profile.dwell_seconds());
        let reach = tr!("of-usual-reach", percent = profile.reach_percent[0]);
        let tiles = (
            tile(tr!("ball-speed"), Action::Speed, tr!("percent", percent = speed_percent), speed_percent < 100),
            tile(tr!("paddle-width"), Action::Paddle, tr!("percent", percent = paddle_percent), paddle_percent > 100),
            tile(tr!("no-lives-lost"), Action::Lives, on_or_off(keeps_lives), keeps_lives),
            tile(tr!("no-flick-or-fist"), Action::Goals, on_or_off(plain_goals), plain_goals),
            tile(tr!("time-to-press"), Action::Dwell, dwell, profile.dwell_ms != Profile::default().dwell_ms),
            refit_button(Action::Reach, services).detail(reach).under(effect(Action::Reach)),
        );
        let note = text(tr!("easier-note"), NOTE);
        let side_button = |side: usize| {
            let name = services.pair().map(|pair| seat_name(pair[side], &services.store))?;
            Some(button(name, Action::Side(side)).bright_if(side == self.side))
        };
        page(
            heading(tr!("make-it-easier")),
            (grid(3, TILE, tiles), note),
            (side_button(0), button(tr!("done"), Action::Done).default_if(true), side_button(1)),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let player = services.sides()[self.side];
        let &Profile { mut assists, mut dwell_ms, .. } = services.store.profile_at(player);
        match action {
            Action::Done => return Next::Pop,
            Action::Side(side) => {
                self.side = side;
                return Next::Stay;
            }
            Action::Reach => return Refit::of_side(self.side).pushed(),
            Action::Speed => assists.speed_percent = after(&Assists::SPEEDS, assists.speed_percent),
            Action::Paddle => assists.paddle_percent = after(&Assists::PADDLES, assists.paddle_percent),
            Action::Lives => assists.keeps_lives = !assists.keeps_lives,
            Action::Goals => assists.plain_goals = !assists.plain_goals,
            Action::Dwell => dwell_ms = next_higher(&Profile::DWELLS_MS, dwell_ms),
        }
        services.store.change_profile_at(player, move |profile| {
            profile.assists = assists;
            profile.dwell_ms = dwell_ms;
        });
        Next::Stay
    }
}

/// Shows what a tile does, as it is now set.
fn draw_effect(painter: &mut Painter, at: Vec2, action: Action, profile: &Profile, seconds: f64) {
    let assists = profile.assists;
    let lit_if = |is_on, ink: Ink| if is_on { ink } else { Ink::EDGE };
    match action {
        Action::Speed => {
            let across = ((seconds * f64::from(assists.pace())).fract() as f32 * 2.0 - 1.0).abs();
            pieces::ball(painter, at + Vec2::X * (across - 0.5) * 200.0, 13.0, Ink::WHITE);
        }
        Action::Paddle => painter.slab(Rect::around(at, vec2(140.0 * assists.paddle_scale(), 20.0)), 10.0, Ink::FOAM),
        Action::Lives => {
            for life in [-1.0, 0.0, 1.0] {
                let ink = lit_if(assists.keeps_lives || life < 0.0, Ink::DANGER);
                painter.icon(Icon::Heart, at + Vec2::X * 66.0 * life, 58.0, ink);
            }
        }
        Action::Goals => {
            let at = at + Vec2::Y * 12.0;
            hand::figure(painter, at - Vec2::X * 70.0, 34.0, false, Ink::TEXT);
            painter.icon(Icon::Up, at - Vec2::Y * 10.0, 52.0, lit_if(!assists.plain_goals, Ink::TEXT));
            hand::figure(painter, at + Vec2::X * 70.0, 40.0, true, lit_if(!assists.plain_goals, Ink::TEXT));
        }
        Action::Dwell => {
            painter.ring(at, 36.0, 1.0, 3.0, Ink::EDGE);
            painter.ring(at, 36.0, (seconds / f64::from(profile.dwell_seconds())).fract() as f32, 8.0, Ink::FOAM);
        }
        Action::Reach => painter.icon(Icon::Span, at, 50.0 + 60.0 * profile.sizing().fit.x, Ink::FOAM),
        Action::Done | Action::Side(_) => {}
    }
}
