//! "Make it easier": all the help that there is, on one page.

use glam::{Vec2, vec2};

use super::refit::{Refit, refit_button};
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Assists;
use crate::input::Input;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Icon, Ink, Painter, Style, hand, pieces};
use crate::store::Profile;
use crate::ui::{Button, after, footer, grid, heading, next_higher, on_or_off};

pub struct Easier;

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Speed,
    Paddle,
    Lives,
    Goals,
    Dwell,
    Reach,
}

pub fn easier_button<A>(rect: Rect, action: A) -> Button<A> {
    Button::new(rect, "Make it easier", action)
}

impl Page for Easier {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "easier"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let (profile, place) = (services.store.profile(), grid(3, 104.0, vec2(288.0, 196.0)));
        let Assists { speed_percent, paddle_percent, keeps_lives, plain_goals } = profile.assists;
        let tile = |index, label, action, detail: &str, is_helping| {
            Button::new(place(index), label, action).detail(detail).bright_if(is_helping).under_picture()
        };
        let dwell = format!("{:.1} seconds", profile.dwell_seconds());
        vec![
            Button::new(footer(1)(0), "Done", Action::Done),
            tile(0, "Ball speed", Action::Speed, &format!("{speed_percent}%"), speed_percent < 100),
            tile(1, "Paddle width", Action::Paddle, &format!("{paddle_percent}%"), paddle_percent > 100),
            tile(2, "No lives lost", Action::Lives, on_or_off(keeps_lives), keeps_lives),
            tile(3, "No flick or fist", Action::Goals, on_or_off(plain_goals), plain_goals),
            tile(4, "Time to press", Action::Dwell, &dwell, profile.dwell_ms != Profile::default().dwell_ms),
            refit_button(place(5), Action::Reach, services)
                .detail(format!("{}% of the usual", profile.reach_percent[0]))
                .under_picture(),
        ]
    }

    fn act(&mut self, action: Action, Services { store, .. }: &mut Services) -> Next {
        let &Profile { mut assists, mut dwell_ms, .. } = store.profile();
        match action {
            Action::Done => return Next::Pop,
            Action::Reach => return Next::Push(Refit::default().boxed()),
            Action::Speed => assists.speed_percent = after(&Assists::SPEEDS, assists.speed_percent),
            Action::Paddle => assists.paddle_percent = after(&Assists::PADDLES, assists.paddle_percent),
            Action::Lives => assists.keeps_lives = !assists.keeps_lives,
            Action::Goals => assists.plain_goals = !assists.plain_goals,
            Action::Dwell => dwell_ms = next_higher(&Profile::DWELLS_MS, dwell_ms),
        }
        store.change_profile(move |profile| (profile.assists, profile.dwell_ms) = (assists, dwell_ms));
        Next::Stay
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        heading(painter, "Make it easier");
        for button in self.buttons(services) {
            if let Some(action) = button.action {
                let at = button.picture().centre() + Vec2::Y * 4.0;
                draw_effect(painter, at, action, services.store.profile(), input.now.as_secs_f64());
            }
        }
        let note = "Stars and the map work as ever. A score made with help is marked.";
        painter.text(note, FIELD.centre().with_y(546.0), Style::plain(19.0).centred());
    }
}

/// Shows what a tile does, as it is now set.
fn draw_effect(painter: &mut Painter, at: Vec2, action: Action, profile: &Profile, seconds: f64) {
    let (assists, lit_if) = (profile.assists, |is_on, ink: Ink| if is_on { ink } else { Ink::EDGE });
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
        Action::Done => {}
    }
}
