//! The first screen: the doors to the games, or a demonstration while nobody is there.

use glam::{Vec2, vec2};

use super::games::{self, Games};
use super::languages::Languages;
use super::lesson::Lesson;
use super::more::More;
use super::saved::{continue_with, describe};
use super::treasure::Shop;
use crate::app::Start;
use crate::app::demo::Demo;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::{avatar, vignette};
use crate::app::screens::players::Who;
use crate::app::screens::prizes;
use crate::app::services::Services;
use crate::input::{Input, InputAction, SteerBy};
use crate::locale::{Message, named, tr};
use crate::modes::{Door, Mode, Vignette};
use crate::rect::Rect;
use crate::render::avatars::Avatar;
use crate::render::{Icon, Ink, Painter, Style};
use crate::store::TopTen;
use crate::ui::theme::{BUTTON, HINT, LABEL, MAIN_BUTTON, NOTE, PROMPT, SMALL_GAP, TILE};
use crate::ui::{Button, Node, Venue, button, column, footer, grid, icon, panel, pearls, picture, row, spacer, text};

/// The demonstration starts when nobody has been seen or has touched anything for this long.
const DEMO_AFTER_SECONDS: f32 = 15.0;
const DOOR: Vec2 = vec2(296.0, 250.0);
/// A door shows each of its games for this long.
const SECONDS_PER_GAME: u64 = 6;
/// Beside the field, under the camera's view.
const HAND_SIGN: Rect = Rect::new(980.0, 230.0, 120.0, 120.0);
const GLOBE: Rect = Rect::new(846.0, 20.0, 94.0, 82.0);

pub struct Title {
    /// Whether a first hand starts the lesson. It does for someone who has just arrived, until they use the keys or the mouse.
    offers_lesson: bool,
    empty_seconds: f32,
    demo: Option<Demo>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Continue,
    OnlyGame,
    NextPlayer,
    Enter(Door),
    Player,
    Treasure,
    More,
    Language,
}

impl Title {
    pub fn new(offers_lesson: bool) -> Self {
        Self { offers_lesson, empty_seconds: 0.0, demo: None }
    }
}

impl Page for Title {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { asks_for_a_hand: true, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "menu"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let store = &services.store;
        let progress = &store.progress;
        if self.demo.is_some() {
            let prompt = prompt(services, input).unwrap_or_else(|| text(tr!("press-any-key"), PROMPT));
            return column((spacer().height(TILE.y), logo(), panel(column(prompt)).size(MAIN_BUTTON.with_y(BUTTON.y))));
        }
        let latest = store.runs.runs.first();
        let resume = latest.map(|run| {
            button(tr!("continue"), Action::Continue).detail(describe(run)).primary().size(MAIN_BUTTON.with_y(BUTTON.y))
        });
        // A hand that is raised lands in the middle of the field, and so on the Adventure.
        let doors = [Door::Dive, Door::Adventure, Door::Together].map(|door| {
            let modes = Vec::from_iter(door.modes());
            let shown = modes[(input.now.as_secs() / SECONDS_PER_GAME) as usize % modes.len()];
            button(named("door", door), Action::Enter(door))
                .under(vignette(shown.vignette, input))
                .primary_if(door == Door::Adventure && latest.is_none())
        });
        let doors = match &services.only_game {
            Some(game) => {
                let shown = if let Start::Play(mode, _) = game { mode.vignette } else { Vignette::Turns };
                vec![button(tr!("play"), Action::OnlyGame).under(vignette(shown, input)).primary()]
            }
            None => doors.into(),
        };
        let next_player =
            store.profile().lesson_done.then(|| button(tr!("next-player"), Action::NextPlayer).only_at(Venue::Kiosk));
        let player = with_picture(
            avatar(Avatar::of(store.host(), store)),
            store.profile().title(),
            text(tr!("not-you"), NOTE),
            Action::Player,
        );
        let treasure = with_picture(
            icon(Icon::Clam, Ink::PEARL),
            tr!("treasure"),
            pearls(progress.purse.pearls),
            Action::Treasure,
        );
        let table = services.last_table.clone().filter(|_| services.only_game.is_some());
        let best =
            progress.table(&table.unwrap_or(TopTen::built_in(Mode::CLASSIC, store.profile().difficulty))).first();
        let prize = prizes::streak(progress)
            .or_else(|| prizes::bonus(progress).filter(|_| progress.cleared(Mode::CLASSIC) > 0));
        column((
            logo(),
            column(resume).height(BUTTON.y),
            grid(3, DOOR, doors),
            column(prompt(services, input)).grow(),
            footer((
                player.only_at(Venue::Home),
                treasure.only_at(Venue::Home),
                next_player,
                button(tr!("more"), Action::More),
            )),
            button(tr!("language"), Action::Language).showing(icon(Icon::Globe, Ink::TEXT)).node().at(GLOBE),
            prizes::strip([prize]).only_at(Venue::Home),
            prizes::strip([best.map(prizes::score_to_beat)]).only_at(Venue::Kiosk),
        ))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Continue => continue_with(services.store.runs.runs.first()),
            Action::Enter(Door::Adventure) => games::open(Mode::CLASSIC, &services.store),
            Action::Enter(door) => Games(door).pushed(),
            Action::OnlyGame => Next::FirstGame,
            Action::NextPlayer => Next::ForgetVisitor,
            Action::Player => Who::default().pushed(),
            Action::Treasure => Shop.pushed(),
            Action::More => More.pushed(),
            Action::Language => Languages::default().pushed(),
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        let is_someone_there =
            input.is_touched() || input.has_pointer() || input.face.is_some() || input.steer_by() == SteerBy::Switch;
        self.empty_seconds = if is_someone_there { 0.0 } else { self.empty_seconds + input.seconds() };
        if self.empty_seconds < DEMO_AFTER_SECONDS {
            // The key that ends the demonstration must not also press a button that the player has not seen.
            if self.demo.take().is_some() {
                return Next::Replace(Self::new(self.offers_lesson).boxed());
            }
        } else {
            self.demo.get_or_insert_default().advance(input, services.store.progress.purse.outfit);
        }
        let uses_menu =
            |action| matches!(action, InputAction::MoveFocus(_) | InputAction::NextButton | InputAction::Confirm);
        // In a kiosk, the next visitor may come at any moment.
        if (input.repeating_actions().any(uses_menu) || input.mouse.clicked) && services.viewer().venue == Venue::Home {
            self.offers_lesson = false;
        }
        let needs_lesson =
            self.offers_lesson && !services.store.profile().lesson_done && input.steer_by() == SteerBy::Hand;
        if needs_lesson && input.has_pointer() { Lesson::default().pushed() } else { Next::Stay }
    }

    fn shown(&mut self, services: &mut Services) {
        services.end_party();
        services.end_run();
    }

    fn draw_under(&self, _: &Services, _: &Input, painter: &mut Painter) {
        if let Some(demo) = &self.demo {
            demo.draw(painter);
        }
    }
}

/// Says how a switch chooses, or else asks for a hand if the camera works and sees none.
fn prompt<'a>(services: &'a Services, input: &'a Input) -> Option<Node<'a, Action>> {
    if input.steer_by() == SteerBy::Switch {
        return Some(text(tr!("how-to-scan"), PROMPT));
    }
    services.webcam.view().filter(|_| !input.has_pointer())?;
    let invitation = &services.webcam.invitation;
    let sign = picture(|painter, rect| invitation.draw_sign(painter, rect.centre(), 44.0, input.now.as_secs_f64()));
    let hints = Vec::from_iter(invitation.hint().into_iter().chain(services.hands_free.hint(&services.webcam)));
    let hint = (!hints.is_empty()).then(|| text(Message::list(hints, " "), HINT));
    Some(column((text(invitation.ask("ask-to-start"), PROMPT), hint, sign.at(HAND_SIGN))).gap(0.0))
}

fn with_picture<'a>(
    left: Node<'a, Action>,
    label: Message,
    below: Node<'a, Action>,
    action: Action,
) -> Button<'a, Action> {
    let words = column((text(label.clone(), LABEL), below)).gap(0.0);
    button(label, action).showing(row((left.width(60.0), words.grow())).gap(SMALL_GAP))
}

fn logo<'a>() -> Node<'a, Action> {
    let draw = |painter: &mut Painter, rect: Rect| {
        let name = tr!("wavebreaker");
        let style = Style::bold(82.0).centred().within(rect.size().x);
        for step in 0..16_u8 {
            let outline = Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 16.0) * 5.0 + Vec2::Y * 2.0;
            painter.text(&name, rect.centre() + outline, style.ink(Ink::SEA_TOP));
        }
        painter.text(&name, rect.centre() + Vec2::Y * 3.0, style.ink(Ink::FOAM));
        painter.text(&name, rect.centre(), style);
    };
    picture(move |painter, rect| painter.sprite("logo", rect, draw)).size(vec2(600.0, 104.0)).rigid()
}
