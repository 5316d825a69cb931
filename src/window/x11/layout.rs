//! What each letter key means under the keyboard layout in use.
//!
//! minifb knows a key only by its symbol in the first layout, so its letters move under AZERTY and vanish under
//! Cyrillic. A keycode, though, is a place.

use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, EventType, ID, MapPart, PerClientFlag};
use x11rb::rust_connection::RustConnection;

use crate::input::KeyLabels;

/// The three rows of letters on a US keyboard, each with the keycode of its first key.
const ROWS: [(u8, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
/// A layout with this many of a to z is Latin. A few lack one or two.
const LATIN_LETTERS: usize = 20;
const MOST_GROUPS: usize = 4;

pub struct Layout {
    /// For each keycode, what the key types unshifted in each group. A group is one of the layouts that the
    /// player switches between.
    symbols: Vec<[Option<char>; MOST_GROUPS]>,
    group: usize,
}

impl Layout {
    /// Reads the layout, and asks for the events that `follow` needs.
    pub fn listen(connection: &RustConnection) -> anyhow::Result<Self> {
        anyhow::ensure!(connection.xkb_use_extension(1, 0)?.reply()?.supported, "no XKB");
        let keyboard = ID::USE_CORE_KBD.into();
        // Otherwise a key that is held comes as a string of presses and releases.
        let repeat = PerClientFlag::DETECTABLE_AUTO_REPEAT;
        let none = Default::default();
        connection.xkb_per_client_flags(keyboard, repeat, repeat, none, none, none)?.reply()?;
        let events = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY | EventType::STATE_NOTIFY;
        let symbols = MapPart::KEY_SYMS;
        connection.xkb_select_events(keyboard, Default::default(), events, symbols, symbols, &Default::default())?;
        Self::read(connection)
    }

    pub fn follow(&mut self, event: &Event, connection: &RustConnection) {
        match event {
            Event::XkbStateNotify(state) => self.group = usize::from(u8::from(state.group)) % MOST_GROUPS,
            Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                if let Ok(layout) = Self::read(connection) {
                    *self = layout;
                }
            }
            _ => {}
        }
    }

    /// The letter that the key stands for in a shortcut such as Ctrl+S. It is the one that the key types, in this
    /// layout or else in another Latin one. With none, it is the US letter, which such keyboards also print.
    pub fn shortcut(&self, keycode: u8) -> Option<char> {
        let is_latin = |group: &usize| {
            let letters = self.symbols.iter().filter_map(|symbols| symbols[*group]);
            letters.filter(char::is_ascii_lowercase).count() >= LATIN_LETTERS
        };
        match std::iter::once(self.group).chain(0..MOST_GROUPS).find(is_latin) {
            Some(group) => self.symbols[usize::from(keycode)][group].filter(char::is_ascii_lowercase),
            None => place(keycode),
        }
    }

    pub fn labels(&self) -> KeyLabels {
        let mut labels = KeyLabels::default();
        for (first, letters) in ROWS {
            for (keycode, place) in (first..).zip(letters.chars()) {
                if let Some(symbol) = self.symbols[usize::from(keycode)][self.group] {
                    labels.set(place, symbol);
                }
            }
        }
        labels
    }

    fn read(connection: &RustConnection) -> anyhow::Result<Self> {
        let keyboard = ID::USE_CORE_KBD.into();
        let all = MapPart::KEY_SYMS;
        let none = MapPart::default();
        let map = connection.xkb_get_map(
            keyboard,
            all,
            none,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            Default::default(),
            0,
            0,
            0,
            0,
            0,
            0,
        )?;
        let map = map.reply()?;
        let mut symbols = vec![[None; MOST_GROUPS]; 256];
        for (keycode, key) in (map.first_key_sym..=u8::MAX).zip(map.map.syms_rtrn.unwrap_or_default()) {
            symbols[usize::from(keycode)] = std::array::from_fn(|group| unshifted(&key, group));
        }
        let group = usize::from(u8::from(connection.xkb_get_state(keyboard)?.reply()?.group)) % MOST_GROUPS;
        Ok(Self { symbols, group })
    }
}

/// The letter that a US keyboard has where this key is.
pub fn place(keycode: u8) -> Option<char> {
    ROWS.into_iter().find_map(|(first, letters)| letters.chars().nth(keycode.checked_sub(first)?.into()))
}

fn unshifted(key: &xkb::KeySymMap, group: usize) -> Option<char> {
    // A key with fewer groups than the keyboard has wraps round.
    let group = group.checked_rem(usize::from(key.group_info & 0x0f))?;
    xkeysym::Keysym::new(*key.syms.get(group * usize::from(key.width))?).key_char()
}
