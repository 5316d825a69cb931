//! What pearls buy, shelf by shelf. Pressing a thing buys it if need be, and puts it to use.

use glam::{Vec2, vec2};

use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::audio::Sound;
use crate::input::Input;
use crate::rect::Rect;
use crate::render::layout::{FIELD, MARGIN};
use crate::render::{Effects, Ink, Painter, Style, backdrop, skins, upgrades};
use crate::store::{Outfit, Treasure};
use crate::ui::{Button, Question, footer, grid, heading};

const SHELVES: [&str; 4] = ["Paddles", "Balls", "Trails", "Endless starts with"];
const ACROSS: usize = 5;

pub struct Shop;

#[derive(Clone, Copy)]
pub enum Action {
    Wear(Treasure),
    Back,
}

fn place(index: usize) -> Rect {
    grid(ACROSS, 100.0, vec2(172.0, 100.0))(index)
}

impl Page for Shop {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "treasure"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let purse = &services.store.progress.purse;
        let shelves = Treasure::all().enumerate().map(|(index, treasure)| {
            let button = Button::new(place(index), treasure.title(), Action::Wear(treasure)).under_picture();
            if purse.owns(treasure) {
                button.bright_if(purse.outfit.with(treasure) == purse.outfit)
            } else {
                button.enabled_if(purse.pearls >= treasure.price()).asking(Question::ByHand("Spend your pearls on it?"))
            }
        });
        [Button::new(footer(1)(0), "Back", Action::Back)].into_iter().chain(shelves).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Action::Wear(treasure) = action else { return Next::Pop };
        if !services.store.progress.purse.owns(treasure) {
            services.audio.play(Sound::Fanfare);
        }
        services.store.progress.change(move |progress| progress.purse.wear(treasure));
        Next::Stay
    }

    fn draw_under(&self, _: &Services, painter: &mut Painter) {
        backdrop::dim(painter, 0.5);
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let purse = &services.store.progress.purse;
        heading(painter, "Treasure");
        skins::pearls(painter, vec2(FIELD.max.x - 200.0, 58.0), purse.pearls, 34.0);
        for (shelf, title) in SHELVES.into_iter().enumerate() {
            let at = place(shelf * ACROSS).centre().with_x(MARGIN.centre().x);
            painter.block(title, at, Style::bold(22.0).centred().within(MARGIN.size().x));
        }
        for (button, treasure) in self.buttons(services).into_iter().skip(1).zip(Treasure::all()) {
            let rect = button.picture();
            draw_treasure(painter, rect.centre() + Vec2::Y * 10.0, treasure);
            if !purse.owns(treasure) {
                skins::pearls(painter, rect.min + vec2(9.0, 7.0), treasure.price(), 17.0);
            }
        }
    }
}

fn draw_treasure(painter: &mut Painter, at: Vec2, treasure: Treasure) {
    match treasure {
        Treasure::Paddle(skin) => {
            let rect = Rect::around(at + Vec2::Y * 4.0, vec2(136.0, 18.0));
            painter.slab(rect, 9.0, skins::paddle_ink(skin).unwrap_or(Ink::FOAM));
            skins::paddle_trim(painter, rect, skin);
        }
        Treasure::Ball(skin) => skins::ball(painter, at - Vec2::Y * 4.0, 14.0, skin),
        Treasure::Trail(_) => painter.sprite(treasure.title(), Rect::around(at, vec2(164.0, 64.0)), |painter, rect| {
            let mut effects = Effects::default();
            effects.outfit = Outfit::default().with(treasure);
            let ball = |frame: u8| rect.centre() + Vec2::X * (6.0 * f32::from(frame) - 68.0);
            (0..=20).for_each(|frame| effects.advance(1.0 / 60.0, &[(ball(frame), 8.0, Ink::WHITE)]));
            effects.draw(painter);
            skins::ball(painter, ball(20), 8.0, effects.outfit.ball);
        }),
        Treasure::Starter(starter) => {
            if let Some(upgrade) = starter.upgrade() {
                upgrades::badge(painter, at - Vec2::Y * 6.0, 52.0, upgrade, 1.0);
            }
        }
    }
}
