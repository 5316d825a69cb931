//! The first screen: a demonstration, behind the doors to the games.

use glam::{Vec2, vec2};

use super::games::{self, Games};
use super::help::Help;
use super::lesson::Lesson;
use super::saved;
use super::scores::Scores;
use super::settings::SettingsPage;
use super::treasure::Shop;
use crate::app::demo::Demo;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::players::{Days, Who};
use crate::app::screens::prizes;
use crate::app::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::modes::{Door, Mode, Vignette};
use crate::rect::Rect;
use crate::render::Icon;
use crate::render::layout::{FIELD, MARGIN, SEABED};
use crate::render::{Ink, Painter, Style, avatars, backdrop, pieces, skins, vignettes};
use crate::store::{Store, TopTen};
use crate::ui::{Button, Look, Question, grid};

/// A hand that is raised lands in the middle of the field, and so on the adventure.
const DOORS: [(Door, Rect); 3] = [
    (Door::Adventure, Rect::new(330.0, 270.0, 300.0, 216.0)),
    (Door::Dive, Rect::new(62.0, 294.0, 250.0, 192.0)),
    (Door::Company, Rect::new(648.0, 294.0, 250.0, 192.0)),
];
const CONTINUE: Rect = Rect::new(280.0, 172.0, 400.0, 82.0);
const PLAYER: Rect = Rect::new(792.0, 8.0, 160.0, 160.0);
const KEYS: [(&str, &str); 5] =
    [("Enter", "Choose"), ("Esc", "Go back"), ("F1", "Help"), ("M", "Mute"), ("F11", "Full screen")];

pub struct Title {
    /// Whether a first hand starts the lesson: for someone who has just arrived, until they choose by keys or mouse.
    offers_lesson: bool,
    /// `None` until the title is first in view.
    demo: Option<Demo>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Continue,
    Enter(Door),
    Player,
    OwnLevels,
    OtherRuns,
    Treasure,
    Scores,
    Settings,
    Help,
    Quit,
}

const TILES: [(&str, Icon, Action); 7] = [
    ("Your levels", Icon::Pencil, Action::OwnLevels),
    ("All runs", Icon::List, Action::OtherRuns),
    ("Treasure", Icon::Clam, Action::Treasure),
    ("Scores", Icon::Cup, Action::Scores),
    ("Settings", Icon::Sliders, Action::Settings),
    ("Help", Icon::Question, Action::Help),
    ("Quit", Icon::Exit, Action::Quit),
];

impl Title {
    pub fn new(offers_lesson: bool) -> Self {
        Self { offers_lesson, demo: None }
    }
}

impl Page for Title {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "menu"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let runs = &services.store.runs.runs;
        let latest = runs.first().map(|latest| {
            Button::new(CONTINUE, "Continue", Action::Continue)
                .detail(saved::describe(&latest.checkpoint))
                .look(Look::Bright)
        });
        let doors = DOORS.map(|(door, rect)| {
            Button::new(rect, door.to_string(), Action::Enter(door))
                .under_picture()
                .bright_if(door == Door::Adventure && runs.is_empty())
        });
        let before_quitting = if services.store.trouble().is_some() {
            Question::Always("Your last changes are not saved. Quit and lose them?")
        } else {
            Question::ByHand("Quit Wavebreaker?")
        };
        let is_offered = |action| match action {
            Action::Scores | Action::Help => true,
            Action::OtherRuns => runs.len() > 1,
            _ => !services.store.is_kiosk,
        };
        let player = is_offered(Action::Player).then(|| {
            Button::new(PLAYER, services.store.profile().title(), Action::Player).detail("Not you?").under_picture()
        });
        let tiles = Vec::from_iter(TILES.iter().filter(|&&(.., action)| is_offered(action)));
        let place = grid(tiles.len(), 504.0, vec2(121.0, 84.0));
        let tiles = tiles.into_iter().enumerate().map(|(index, &(label, _, action))| {
            let button = Button::new(place(index), label, action).under_picture();
            if matches!(action, Action::Quit) { button.asking(before_quitting) } else { button }
        });
        latest.into_iter().chain(doors).chain(tiles).chain(player).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        Next::Push(match action {
            Action::Continue => return saved::continue_with(services.store.runs.runs.first()),
            Action::OtherRuns => saved::Saved::default().boxed(),
            Action::Enter(Door::Adventure) => return games::open(Mode::CLASSIC, &services.store),
            Action::Enter(door) => Games(door).boxed(),
            Action::OwnLevels => return Next::Browse(services.store.folders.own_levels()),
            Action::Player if services.store.players().len() > 1 => Who::default().boxed(),
            Action::Player => Days.boxed(),
            Action::Treasure => Shop.boxed(),
            Action::Scores => Scores::new(usual_table(&services.store), None).boxed(),
            Action::Settings => SettingsPage.boxed(),
            Action::Help => Help::with_lesson().boxed(),
            Action::Quit => return Next::Quit,
        })
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.demo.get_or_insert_default().advance(input, services.store.progress.purse.outfit);
        let moves_focus =
            input.keyboard.pressed(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Tab, Key::Enter, Key::Space]);
        self.offers_lesson = self.offers_lesson && !moves_focus && !input.mouse.clicked || services.store.is_kiosk;
        let first_hand =
            self.offers_lesson && !services.store.profile().lesson_done && input.hands.all().next().is_some();
        if first_hand { Next::Push(Box::new(Lesson::default())) } else { Next::Stay }
    }

    fn shown(&mut self, services: &mut Services) {
        services.end_run();
    }

    fn draw_under(&self, _: &Services, painter: &mut Painter) {
        self.demo.iter().for_each(|demo| demo.draw(painter));
        backdrop::dim(painter, 0.3);
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        draw_logo(painter, FIELD.centre().with_y(48.0));
        for button in self.buttons(services) {
            let picture = button.picture();
            match (button.action, TILES.iter().find(|(.., action)| Some(*action) == button.action)) {
                (Some(Action::Enter(door)), _) => {
                    vignettes::draw(painter, picture, vignette_of(door, input), input.now.as_secs_f64())
                }
                (Some(Action::Continue), _) => painter.icon(Icon::Play, CONTINUE.at(vec2(0.3, 0.33)), 26.0, Ink::FOAM),
                (Some(Action::Player), _) => avatars::draw(
                    painter,
                    picture.centre() + Vec2::Y * 4.0,
                    84.0,
                    Some(services.store.profile().creature),
                ),
                (_, Some(&(_, icon, _))) => painter.icon(icon, picture.centre() + Vec2::Y * 4.0, 38.0, Ink::FOAM),
                _ => {}
            }
        }
        let invitation = &services.webcam.invitation;
        if services.webcam.view().is_some() && input.hands.all().next().is_none() {
            let prompt = format!("{} a hand to start", invitation.verb());
            invitation.draw_hint(painter, FIELD.centre().with_y(660.0));
            pieces::caption(painter, FIELD.centre().with_y(620.0), &prompt, Style::bold(28.0).ink(Ink::GOLD));
            invitation.draw_sign(painter, vec2(1040.0, 270.0), 44.0, input.now.as_secs_f64());
        }
        if services.store.is_kiosk {
            let best = services.store.progress.table(&usual_table(&services.store)).first();
            return prizes::draw(painter, SEABED.centre(), &[best.map(prizes::score_to_beat)]);
        }
        let progress = &services.store.progress;
        skins::pearls(painter, MARGIN.min + 18.0, progress.purse.pearls, 26.0);
        prizes::draw(
            painter,
            SEABED.centre(),
            &[prizes::streak(progress), prizes::bonus(progress), prizes::treasure(progress)],
        );
        // From a sofa, the keys are out of reach.
        if !invitation.is_far {
            draw_keys(painter);
        }
    }
}

fn usual_table(store: &Store) -> TopTen {
    TopTen::built_in(Mode::CLASSIC, store.profile().difficulty)
}

fn draw_keys(painter: &mut Painter) {
    for (row, (key, action)) in (0_u8..).zip(KEYS) {
        let at = MARGIN.min + vec2(6.0, 80.0 + 24.0 * f32::from(row));
        painter.text(key, at, Style::bold(15.0));
        painter.text(action, at + Vec2::X * 48.0, Style::plain(15.0));
    }
}

/// A door shows each of its games in turn.
fn vignette_of(door: Door, input: &Input) -> Vignette {
    const SECONDS_EACH: u64 = 6;
    let modes = Vec::from_iter(door.modes());
    modes[(input.now.as_secs() / SECONDS_EACH) as usize % modes.len()].vignette
}

fn draw_logo(painter: &mut Painter, centre: Vec2) {
    painter.sprite("logo", Rect::around(centre, vec2(600.0, 110.0)), |painter, rect| {
        let style = Style::bold(82.0).centred();
        for step in 0..16_u8 {
            let outline = Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 16.0) * 5.0 + Vec2::Y * 2.0;
            painter.text("Wavebreaker", rect.centre() + outline, style.ink(Ink::SEA_TOP));
        }
        painter.text("Wavebreaker", rect.centre() + Vec2::Y * 3.0, style.ink(Ink::FOAM));
        painter.text("Wavebreaker", rect.centre(), style);
    });
}
