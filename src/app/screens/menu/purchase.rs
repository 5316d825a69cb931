//! One treasure, close up: what it is and costs, and a fanfare once it is bought.

use glam::vec2;

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::treasure_picture;
use crate::app::services::Services;
use crate::audio::Sound;
use crate::input::Input;
use crate::locale::{named, tr};
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, backdrop, confetti};
use crate::treasure::Treasure;
use crate::ui::theme::{BODY, BUTTON, DISPLAY, NOTE};
use crate::ui::{Node, back_button, button, column, heading, page, pearls, text};

pub struct Purchase {
    treasure: Treasure,
    /// `None` until it is bought.
    owned_seconds: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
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

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let purse = &services.store.progress.purse;
        let lacking = purse.lacking(self.treasure);
        let starter = if let Treasure::Starter(starter) = self.treasure { starter.upgrade() } else { None };
        let effect =
            starter.map(|upgrade| text(tr!("starter-effect", effect = named("upgrade-effect", upgrade)), BODY));
        let standing = match (self.owned_seconds, lacking) {
            (Some(_), _) => text(tr!("bought"), DISPLAY.ink(Ink::GOLD)),
            (None, 0) => column((pearls(self.treasure.price()), text(tr!("pearls-held", count = purse.pearls), NOTE))),
            (None, _) => column((pearls(self.treasure.price()), text(tr!("pearls-to-go", count = lacking), NOTE))),
        };
        let buy = button(tr!("buy"), Action::Buy).primary().enabled_if(self.owned_seconds.is_none() && lacking == 0);
        let body = (treasure_picture(self.treasure).size(vec2(500.0, 200.0)), effect, standing.height(BUTTON.y));
        page(heading(self.treasure.title()), body, (back_button(Action::Back), buy))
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
        pop_on_back(input)
    }

    fn draw_under(&self, _: &Services, _: &Input, painter: &mut Painter) {
        backdrop::dim(painter, 0.5);
        painter.glow(FIELD.at(vec2(0.5, 0.42)), 200.0, Ink::FOAM.faded(0.3));
        self.owned_seconds.into_iter().for_each(|seconds| confetti::draw(painter, 3, seconds + 0.8));
    }
}
