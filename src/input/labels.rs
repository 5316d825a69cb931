//! What this keyboard prints on the keys that steer, for the hints that name them.

const LETTERS: usize = 26;

/// By each key's place, from A to Z of a US keyboard. A key with no label has the US one.
#[derive(Clone, Copy, Default)]
pub struct KeyLabels([Option<char>; LETTERS]);

impl KeyLabels {
    /// The key at `place` types `symbol`.
    #[cfg_attr(all(target_os = "macos", not(test)), expect(dead_code, reason = "a Mac is not asked for its layout"))]
    pub fn set(&mut self, place: char, symbol: char) {
        if let Some(index) = ('a'..='z').position(|letter| letter == place) {
            self.0[index] = symbol.to_uppercase().next();
        }
    }

    /// Replaces each place in braces, such as `{W}`, with that key's label.
    pub fn fill(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (place, label) in ('A'..='Z').zip(self.0) {
            text = text.replace(&format!("{{{place}}}"), &in_a_sentence(label.unwrap_or(place)));
        }
        text
    }
}

fn in_a_sentence(label: char) -> String {
    match label {
        ',' => "Comma".into(),
        '.' => "Full stop".into(),
        ';' => "Semicolon".into(),
        '\'' => "Quote".into(),
        // Without left-to-right marks round it, a Hebrew or Arabic letter would turn the whole hint round.
        '\u{590}'..='\u{8ff}' => format!("\u{200e}{label}\u{200e}"),
        _ => label.into(),
    }
}

#[test]
fn a_label_neither_reads_as_punctuation_nor_turns_the_hint_round() {
    let mut labels = KeyLabels::default();
    labels.set('w', ',');
    labels.set('s', 'ד');
    assert_eq!(labels.fill("{W} and {S}"), "Comma and \u{200e}ד\u{200e}");
}

#[test]
fn hints_name_the_keys_as_this_keyboard_prints_them() {
    let mut azerty = KeyLabels::default();
    azerty.set('w', 'z');
    azerty.set('a', 'q');
    assert_eq!(azerty.fill("{W} {A} {S} {D}, and A for the autopilot"), "Z Q S D, and A for the autopilot");
}
