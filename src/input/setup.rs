//! How one player has set up their controls. Saved files hold the serde names, so those must not change.

use serde::{Deserialize, Serialize};

use super::InputAction;
use crate::key::Key;
use crate::modes::KeyLayout;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ControlSetup {
    pub steer_by: SteerBy,
    /// How long a scan stays on each button.
    pub scan_ms: u16,
    /// A key that would have to be held stays on from one tap to the next.
    pub latches_keys: bool,
    pub rebindings: Vec<Rebinding>,
}

/// The keys, the mouse and gamepads need no choice, and work beside a hand or a head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum SteerBy {
    #[default]
    Hand,
    Head,
    Switch,
}

/// One set of actions. `bindings` has its methods.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bindings {
    Menus,
    Game(KeyLayout),
}

/// It takes the place of the action's usual keys, or of its usual gamepad buttons.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rebinding {
    pub bindings: Bindings,
    pub action: InputAction,
    pub key: Key,
}

impl ControlSetup {
    pub const SCANS_MS: [u16; 5] = [600, 900, 1200, 2000, 3500];

    pub fn scan_seconds(&self) -> f32 {
        f32::from(self.scan_ms.max(Self::SCANS_MS[0])) / 1000.0
    }

    pub fn rebind(&mut self, new: Rebinding) {
        let slot = |rebinding: &Rebinding| (rebinding.bindings, rebinding.action, rebinding.key.is_on_a_pad());
        self.rebindings.retain(|old| slot(old) != slot(&new));
        self.rebindings.push(new);
    }
}

impl Default for ControlSetup {
    fn default() -> Self {
        Self { steer_by: SteerBy::Hand, scan_ms: 1200, latches_keys: false, rebindings: Vec::new() }
    }
}
