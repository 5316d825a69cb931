//! Binding an action to another key or button. The menus have a page, and so has each set of a game's keys.

use glam::{Vec2, vec2};
use strum::VariantArray;

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::{Bindings, Input, InputAction, Rebinding};
use crate::key::Key;
use crate::locale::{Message, named, tr};
use crate::modes::KeyLayout;
use crate::ui::theme::{DISPLAY, LEAD, PROMPT};
use crate::ui::{Node, Pages, Turn, back_button, button, grid, heading, page, text};

const ACTION: Vec2 = vec2(218.0, 82.0);
const PAGE_COUNT: usize = 1 + KeyLayout::VARIANTS.len();
/// Someone who has only a gamepad cannot cancel, so the wait for a key ends by itself.
const PATIENCE_SECONDS: f32 = 8.0;

pub struct KeysPage(Pages);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Change(InputAction),
    Restore,
    Turn(Turn),
    Back,
}

/// Waits for the new key.
struct NewKey {
    bindings: Bindings,
    action: InputAction,
    shown_seconds: f32,
    /// Why the last key was refused.
    clash: Option<Message>,
}

impl Default for KeysPage {
    fn default() -> Self {
        Self(Pages::of_size(1))
    }
}

impl KeysPage {
    fn bindings(&self) -> Bindings {
        KeyLayout::VARIANTS.get(self.0.page).map_or(Bindings::Menus, |&layout| Bindings::Game(layout))
    }
}

fn title_of(action: InputAction, bindings: Bindings) -> Message {
    match action.side().filter(|_| bindings.has_two_sides()) {
        Some(side) => tr!("action-of-player", number = side + 1, action = action.title()),
        None => action.title(),
    }
}

impl Page for KeysPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        "keys"
    }

    fn view<'a>(&'a self, _: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let bindings = self.bindings();
        let title = match bindings {
            Bindings::Menus => tr!("keys-table-menus"),
            Bindings::Game(layout @ (KeyLayout::Cutout | KeyLayout::Splash)) => named("game", layout),
            Bindings::Game(layout) => named("keys-table", layout),
        };
        let actions = bindings.actions().map(|action| {
            button(title_of(action, bindings), Action::Change(action))
                .small()
                .detail(bindings.key_names(&[action], input))
        });
        let buttons = (button(tr!("restore-keys"), Action::Restore), back_button(Action::Back));
        self.0.view((PAGE_COUNT, Action::Turn), (title, None), grid(4, ACTION, Vec::from_iter(actions)), buttons)
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Change(action) => {
                return NewKey { bindings: self.bindings(), action, shown_seconds: 0.0, clash: None }.pushed();
            }
            Action::Restore => services.store.change_profile(|profile| profile.controls.rebindings.clear()),
            Action::Turn(turn) => self.0.turn(turn, PAGE_COUNT),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.0.update(PAGE_COUNT, input);
        pop_on_back(input)
    }
}

impl Page for NewKey {
    type Action = ();
    const FLAGS: ScreenFlags = ScreenFlags { takes_letters: true, takes_every_key: true, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "new-key"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, ()> {
        let clash = self.clash.clone().map(|clash| text(clash, PROMPT));
        let body = (text(title_of(self.action, self.bindings), DISPLAY), text(tr!("press-a-key"), LEAD), clash);
        page(heading(tr!("keys-and-buttons")), body, button(tr!("cancel"), ()))
    }

    fn act(&mut self, (): (), _: &mut Services) -> Next {
        Next::Pop
    }

    fn is_typing(&self, input: &Input) -> bool {
        !input.keyboard.presses.is_empty()
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        let Self { bindings, action, .. } = *self;
        self.shown_seconds += input.seconds();
        // One letter key comes both as a place and as a character, and either may clash.
        let presses = input.keyboard.presses.iter().filter(|press| !press.repeat && !press.key.is_a_stick());
        let keys = Vec::from_iter(presses.map(|press| press.key));
        let Some(&key) = keys.iter().min_by_key(|key| matches!(key, Key::Character(_))) else {
            return if self.shown_seconds > PATIENCE_SECONDS { Next::Pop } else { Next::Stay };
        };
        match keys.iter().find_map(|&key| bindings.clash(action, key, input)) {
            Some(_) if key == Key::Escape => {}
            Some(other) => {
                self.clash = Some(tr!("key-clash", key = input.name_of(key), action = title_of(other, bindings)));
                return Next::Stay;
            }
            None => services
                .store
                .change_profile(move |profile| profile.controls.rebind(Rebinding { bindings, action, key })),
        }
        Next::Pop
    }
}
