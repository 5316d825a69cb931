//! How the app should treat a screen.

#[derive(Clone, Copy)]
pub struct ScreenFlags {
    /// It changes only with input, so it can be drawn less often.
    pub is_still: bool,
    /// Letters are text here, and not shortcuts.
    pub takes_letters: bool,
    /// No key is a shortcut here, not even the one for help.
    pub takes_every_key: bool,
    /// It has the editor's plain backdrop, and no sea, score or camera.
    pub is_workbench: bool,
    /// It has the backdrop of the run under way.
    pub shows_the_run: bool,
    /// It also has the scoreboard of that run.
    pub shows_the_score: bool,
    /// The camera serves the game here, and not a menu.
    pub plays_the_run: bool,
    /// It asks for a hand itself, so the camera's corner does not.
    pub asks_for_a_hand: bool,
    pub help: HelpKey,
}

/// What the key for help opens.
#[derive(Clone, Copy, PartialEq)]
pub enum HelpKey {
    /// The card of the game under way, or else the first.
    Game,
    /// The card of what can stand in a wall.
    Legend,
    /// This is the help, and the key closes it.
    Close,
}

impl ScreenFlags {
    pub const STILL: Self = Self {
        is_still: true,
        takes_letters: false,
        takes_every_key: false,
        is_workbench: false,
        shows_the_run: true,
        shows_the_score: true,
        plays_the_run: false,
        asks_for_a_hand: false,
        help: HelpKey::Game,
    };
    pub const MOVING: Self = Self { is_still: false, ..Self::STILL };
}
