//! A picture of every screen, for a player who is near and for one who is far.
//!
//! The snapshots hold each picture as text: its words with their places, and a rough sketch. `scripts/screens` writes
//! the real pictures, and accepts a change.

mod contrast;
mod scenes;

use std::fmt::Write;
use std::path::Path;

use glam::{IVec2, ivec2, vec2};

use super::player::Player;
use crate::locale::{Language, Message};
use crate::plane::Window;
use crate::play::daily::FIXED_DAY;
use crate::rect::Rect;
use crate::render::{DrawnText, Ink, Painter, Style};

const SIZE: IVec2 = ivec2(1280, 720);
/// One letter of a sketch stands for this many pixels.
const SKETCH_CELL: IVec2 = ivec2(20, 40);
const DARK_TO_BRIGHT: [char; 6] = [' ', '.', ':', '+', '*', '#'];
/// Field units. A line's box is a little larger than its letters.
const SLACK: f32 = 1.0;

#[test]
fn every_screen_looks_as_accepted_and_can_be_read_in_every_language() {
    FIXED_DAY.set(Some(jiff::civil::date(2027, 3, 14)));
    let mut painter = Painter::new(SIZE);
    let mut faults = Vec::new();
    let mut snapshots = Vec::new();
    for &(scene, steps) in scenes::SCENES {
        let mut player = scenes::play(steps);
        let mut snapshot = String::new();
        for language in Language::all().into_iter().chain([Language::LONG]) {
            language.make_current();
            let language = language.tag();
            for (distance, is_far) in [("near", false), ("far", true)] {
                player.app.services.webcam.invitation.is_far = is_far;
                player.app.draw(&player.input, &mut painter);
                let name = format!("{scene}-{distance}");
                faults
                    .extend(text_faults(&player, &painter).iter().map(|fault| format!("{name}, {language}: {fault}")));
                save_picture(language, &name, &mut painter);
                if language == "en" && !is_far {
                    faults.extend(contrast::faults(&mut painter).iter().map(|fault| format!("{name}: {fault}")));
                }
                if language == "en" {
                    writeln!(snapshot, "# {distance}\n{}", describe(&player, &mut painter, is_far)).unwrap();
                }
            }
        }
        Language::ENGLISH.make_current();
        snapshots.push((scene, snapshot));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        for (scene, snapshot) in snapshots {
            insta::assert_snapshot!(scene, snapshot);
        }
    });
}

#[test]
fn a_text_that_is_cut_or_out_of_place_is_a_fault() {
    let player = scenes::play("More");
    let mut painter = Painter::new(SIZE);
    let corner = player.button("Back").rect.min;
    let style = Style::plain(20.0);
    painter.text(&Message::verbatim("A long sentence"), vec2(0.0, 20.0), style.within(40.0));
    painter.text(&Message::verbatim("Astray"), corner, style.centred());
    painter.text(&Message::verbatim("Above"), corner - vec2(0.0, 15.0), style.centred());
    let faults = text_faults(&player, &painter);
    let expected = ["is cut", "\"Astray\" crosses the edge of the button \"Back\"", "\"Above\" lies on \"Astray\""];
    assert!(faults.len() == 3 && faults.iter().zip(expected).all(|(fault, end)| fault.ends_with(end)), "{faults:?}");
}

/// Every text that is cut, is off the window, lies on another, or leaves its button.
fn text_faults(player: &Player, painter: &Painter) -> Vec<String> {
    let texts = own_texts(player, painter);
    let buttons = player.buttons();
    let mut faults = Vec::new();
    for (index, DrawnText { text, rect, is_cut, .. }) in texts.iter().enumerate() {
        if *is_cut || !holds(painter.bounds(), *rect) {
            faults.push(format!("{text:?} is cut"));
        }
        // A shadow or an outline is the same text again.
        for other in texts[..index].iter().filter(|other| other.text != *text && overlap(other.rect, *rect)) {
            faults.push(format!("{text:?} lies on {:?}", other.text));
        }
        for button in buttons.iter().filter(|button| overlap(button.rect, *rect) && !holds(button.rect, *rect)) {
            faults.push(format!("{text:?} crosses the edge of the button {:?}", button.label));
        }
    }
    faults
}

/// The game's own words. A path differs from one run to the next, and may be cut.
fn own_texts<'a>(player: &Player, painter: &'a Painter) -> Vec<&'a DrawnText> {
    let home = player.home.path().to_str().unwrap();
    Vec::from_iter(painter.drawn_texts.iter().filter(|drawn| !drawn.whole_text.contains(home)))
}

fn holds(outer: Rect, inner: Rect) -> bool {
    [inner.min, inner.max].into_iter().all(|corner| outer.grown(SLACK).contains(corner))
}

fn overlap(one: Rect, other: Rect) -> bool {
    (one.max.min(other.max) - one.min.max(other.min)).min_element() > SLACK
}

fn describe(player: &Player, painter: &mut Painter, is_far: bool) -> String {
    let texts = own_texts(player, painter);
    // What the networks see differs a little between processors, and a path can move the words around it.
    let is_repeatable = player.hands.is_empty() && texts.len() == painter.drawn_texts.len();
    let line = |DrawnText { text, rect, size, .. }: &DrawnText| {
        let text = text.replace(['\u{2068}', '\u{2069}'], "");
        if is_repeatable { format!("{:4.0} {:3.0} {size:2.0} {text}", rect.centre().x, rect.centre().y) } else { text }
    };
    let mut lines = Vec::from_iter(texts.into_iter().map(line));
    if is_repeatable && !is_far {
        lines.extend(sketch(painter));
    }
    lines.join("\n")
}

fn sketch(painter: &mut Painter) -> Vec<String> {
    let picture = painter.picture();
    let letter = |cell: IVec2| {
        let pixels = Window { corner: cell * SKETCH_CELL, size: SKETCH_CELL }.grid(1);
        let total: f32 = pixels.map(|at| Ink::hex(picture[at] & 0xff_ffff).brightness()).sum();
        let brightness = total / SKETCH_CELL.element_product() as f32;
        DARK_TO_BRIGHT[(brightness * DARK_TO_BRIGHT.len() as f32) as usize % DARK_TO_BRIGHT.len()]
    };
    let cells = SIZE / SKETCH_CELL;
    let row = |y| format!("|{}|", String::from_iter((0..cells.x).map(|x| letter(ivec2(x, y)))));
    (0..cells.y).map(row).collect()
}

fn save_picture(language: &str, name: &str, painter: &mut Painter) {
    let is_wanted = std::env::var("SCREENS_LANGUAGE").is_ok_and(|wanted| wanted == language);
    if let Some(folder) = std::env::var_os("SCREENS_FOLDER").filter(|_| is_wanted) {
        let file = Path::new(&folder).join(format!("{name}.png"));
        crate::disk::write_with_folders(&file, &crate::render::preview::png_of(painter).unwrap()).unwrap();
    }
}
