//! One treasure, close up: what it is and costs, and a fanfare once it is bought.

use glam::Vec2;

use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::audio::Sound;
use crate::input::Input;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, backdrop, confetti, skins, treasure};
use crate::text::counted;
use crate::treasure::Treasure;
use crate::ui::{Button, Look, footer, heading};

const ZOOM: f32 = 3.0;

pub struct Purchase {
    treasure: Treasure,
    /// `None` until it is bought.
    owned_seconds: Option<f32>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Buy,
    Back,
}

impl Purchase {
    pub fn of(treasure: Treasure) -> Self {
        Self { treasure, owned_seconds: None }
    }
}

impl Page for Purchase {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "purchase"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let back = Button::new(footer(2)(0), "Back", Action::Back);
        let buy = Button::new(footer(2)(1), "Buy", Action::Buy).look(Look::Bright);
        vec![
            buy.enabled_if(self.owned_seconds.is_none() && services.store.progress.purse.lacking(self.treasure) == 0),
            back,
        ]
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let (Action::Buy, treasure) = (action, self.treasure) else { return Next::Pop };
        services.store.progress.change(move |progress| progress.purse.buy(treasure));
        services.audio.play(Sound::Fanfare);
        self.owned_seconds = Some(0.0);
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.owned_seconds = self.owned_seconds.map(|seconds| seconds + input.seconds());
        back_on_escape(input)
    }

    fn draw_under(&self, _: &Services, painter: &mut Painter) {
        backdrop::dim(painter, 0.5);
        painter.glow(FIELD.centre().with_y(230.0), 200.0, Ink::FOAM.faded(0.3));
        self.owned_seconds.into_iter().for_each(|seconds| confetti::draw(painter, 3, seconds + 0.8));
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let centre = |y| FIELD.centre().with_y(y);
        heading(painter, &self.treasure.title());
        painter.zoomed(centre(230.0), ZOOM, |painter| treasure::draw(painter, Vec2::ZERO, self.treasure));
        if let Treasure::Starter(starter) = self.treasure
            && let Some(upgrade) = starter.upgrade()
        {
            let words = format!("Endless starts with it. {}", upgrade.about().effect);
            painter.block(&words, centre(384.0), Style::plain(23.0).centred().within(820.0));
        }
        if self.owned_seconds.is_some() {
            return painter.text("It is yours!", centre(480.0), Style::bold(56.0).ink(Ink::GOLD).centred());
        }
        skins::pearls(painter, centre(466.0) - Vec2::X * 54.0, self.treasure.price(), 44.0);
        let words = match services.store.progress.purse.lacking(self.treasure) {
            0 => format!("You have {}", counted(services.store.progress.purse.pearls as usize, "pearl")),
            lacking => format!("{} to go", counted(lacking as usize, "pearl")),
        };
        painter.text(&words, centre(524.0), Style::quiet(22.0).centred());
    }
}
