//! The player's controls: what they steer with, and how.

use strum::VariantArray;

use super::keys::KeysPage;
use super::try_steering::{TrySteering, steering_icon};
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::{ControlSetup, Input, SteerBy};
use crate::locale::{named, tr};
use crate::ui::theme::{LARGE_BUTTON, TILE};
use crate::ui::{Node, back_button, button, grid, heading, next_higher, on_or_off, page};

pub struct ControlsPage;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Steer(SteerBy),
    Scan,
    Latch,
    Keys,
    Back,
}

impl Page for ControlsPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        "controls"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let setup = &services.store.profile().controls;
        let way = |&way: &SteerBy| {
            button(named("steer", way), Action::Steer(way))
                .detail(named("steer-how", way))
                .under(steering_icon(way))
                .primary_if(way == services.chosen_steering())
                .enabled_if(way != SteerBy::Head || services.webcam.view().is_some())
        };
        let details = (
            button(tr!("keys-and-buttons"), Action::Keys),
            button(tr!("no-holding"), Action::Latch)
                .detail(on_or_off(setup.latches_keys))
                .bright_if(setup.latches_keys),
            button(tr!("scan-time"), Action::Scan).detail(tr!("seconds", seconds = setup.scan_seconds())),
        );
        let ways = grid(3, TILE.with_y(260.0), Vec::from_iter(SteerBy::VARIANTS.iter().map(way)));
        let body = (ways, grid(3, TILE.with_y(LARGE_BUTTON.y), details));
        page(heading(tr!("setting-controls")), body, back_button(Action::Back))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let ControlSetup { scan_ms, latches_keys, .. } = services.store.profile().controls;
        match action {
            Action::Steer(way) if way == services.chosen_steering() => {}
            Action::Steer(way) => return TrySteering::new(way).pushed(),
            Action::Scan => {
                let scan_ms = next_higher(&ControlSetup::SCANS_MS, scan_ms);
                services.store.change_profile(move |profile| profile.controls.scan_ms = scan_ms);
            }
            Action::Latch => {
                services.store.change_profile(move |profile| profile.controls.latches_keys = !latches_keys)
            }
            Action::Keys => return KeysPage::default().pushed(),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }
}
