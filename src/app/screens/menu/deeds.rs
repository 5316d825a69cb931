//! Every deed, with its reward and how near it is. Pressing a hat or a starting build that has been earned puts it to use.

use glam::{Vec2, vec2};

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::{avatar, badge};
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::play::deeds::{self, DEEDS, Deed, Reward};
use crate::rect::Rect;
use crate::render::avatars::Avatar;
use crate::render::{Ink, Painter, backdrop};
use crate::store::Store;
use crate::treasure::Outfit;
use crate::ui::theme::{BODY, CAPTION, NOTE, SMALL_GAP};
use crate::ui::{
    Button, ButtonStyle, Node, Pages, Turn, back_button, button, column, grid, picture, row, spacer, text,
};

const COLUMNS: usize = 2;
const DEEDS_PER_PAGE: usize = 8;
const CARD: Vec2 = vec2(452.0, 104.0);
const REWARD_WIDTH: f32 = 96.0;

pub struct Deeds(Pages);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Use(Reward),
    Turn(Turn),
    Back,
}

impl Default for Deeds {
    fn default() -> Self {
        Self(Pages::of_size(DEEDS_PER_PAGE))
    }
}

/// Pressing what is in use puts it away.
fn toggled(outfit: Outfit, reward: Reward) -> Outfit {
    match reward {
        Reward::Hat(hat) => Outfit { hat: (outfit.hat != Some(hat)).then_some(hat), ..outfit },
        Reward::Kit(kit) => Outfit { kit: (outfit.kit != Some(kit)).then_some(kit), ..outfit },
        Reward::Upgrade(_) => outfit,
    }
}

fn reward_picture<'a>(reward: Reward, store: &Store) -> Node<'a, Action> {
    match reward {
        Reward::Upgrade(upgrade) => badge(upgrade),
        Reward::Kit(kit) => row(Vec::from_iter(kit.upgrades().map(badge))).gap(0.0),
        Reward::Hat(hat) => {
            let wearer = Avatar { creature: Some(store.profile().creature), hat: Some(hat), tide: 0 };
            column((spacer().height(20.0), avatar(wearer))).gap(0.0)
        }
    }
}

fn progress_bar<'a>(reached: u32, goal: u32) -> Node<'a, Action> {
    let bar = picture(move |painter, rect| {
        let bar = Rect::around(rect.centre(), rect.size().with_y(8.0));
        painter.slab(bar, 4.0, Ink::EDGE);
        painter.slab(Rect { max: bar.at(vec2(reached as f32 / goal as f32, 1.0)), ..bar }, 4.0, Ink::FOAM);
    });
    row((bar, text(tr!("count-of", reached = reached, goal = goal), NOTE).width(110.0))).height(22.0)
}

fn card<'a>(deed: Deed, store: &Store) -> Button<'a, Action> {
    let progress = &store.progress;
    let outfit = progress.purse.outfit;
    let (task, reached, goal) = deed.standing(progress, !store.profile().assists.plain_goals);
    let is_in_use = matches!(deed.reward, Reward::Hat(hat) if outfit.hat == Some(hat))
        || matches!(deed.reward, Reward::Kit(kit) if outfit.kit == Some(kit));
    let state = |id| text(tr!(id), NOTE.ink(Ink::GOLD.mixed(Ink::WHITE, 0.3))).height(22.0);
    let (look, foot) = match deed.reward {
        _ if !deed.is_rewarded(progress) => (ButtonStyle::Dim, progress_bar(reached, goal)),
        _ if is_in_use => (ButtonStyle::Bright, state("deed-in-use")),
        Reward::Upgrade(_) => (ButtonStyle::Gold, state("deed-in-dives")),
        Reward::Kit(_) | Reward::Hat(_) => (ButtonStyle::Gold, state("deed-press-to-use")),
    };
    let words = column((text(deed.reward.title(), CAPTION.ink(Ink::FOAM)).height(22.0), text(task, BODY).grow(), foot));
    let face =
        row((reward_picture(deed.reward, store).width(REWARD_WIDTH).rigid(), words.gap(0.0).grow())).gap(SMALL_GAP);
    button(deed.reward.title(), Action::Use(deed.reward)).look(look).showing(face)
}

impl Page for Deeds {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "deeds"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let store = &services.store;
        let done = tr!("deeds-done", done = deeds::done(&store.progress).len(), count = DEEDS.len());
        let cards = Vec::from_iter(self.0.of(&DEEDS).map(|(_, &deed)| card(deed, store)));
        self.0.view(
            (DEEDS.len(), Action::Turn),
            (tr!("deeds"), Some(done)),
            grid(COLUMNS, CARD, cards),
            back_button(Action::Back),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let progress = &mut services.store.progress;
        match action {
            Action::Use(reward) if deeds::rewards(progress).contains(&reward) => {
                let Outfit { hat, kit, .. } = toggled(progress.purse.outfit, reward);
                progress.change(move |progress| progress.purse.outfit = Outfit { hat, kit, ..progress.purse.outfit });
            }
            Action::Use(_) => {}
            Action::Turn(turn) => self.0.turn(turn, DEEDS.len()),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.0.update(DEEDS.len(), input);
        pop_on_back(input)
    }

    fn draw_under(&self, _: &Services, _: &Input, painter: &mut Painter) {
        backdrop::dim(painter, 0.5);
    }
}
