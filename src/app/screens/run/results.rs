//! The rest between two levels. It waits for as long as the player's arm needs, and for levels that must be mended.

use glam::{Vec2, vec2};

use super::choice::Choice;
use super::leave::{CORNER, OTHER_CORNER, leave_button};
use super::over::Over;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::menu::{Map, Shop};
use crate::app::screens::prizes;
use crate::app::services::Services;
use crate::audio::{Cue, Sound};
use crate::input::Input;
use crate::level::World;
use crate::play::{Ahead, Session};
use crate::rect::Rect;
use crate::render::layout::{FIELD, SEABED};
use crate::render::{Ink, Painter, Style, bricks, confetti, skins, stars};
use crate::text::thousands;
use crate::ui::{Button, Look, Question};

/// The way on lies where a mouse that has steered the paddle is left.
const NEXT: Rect = Rect::new(220.0, 486.0, 520.0, 180.0);
const TREASURE: Rect = Rect::new(360.0, 16.0, 240.0, 78.0);
const ADVICE_Y: f32 = 456.0;
const GO_ON_WITHOUT: Rect = Rect::new(340.0, 572.0, 280.0, 90.0);

/// A game that needs no tracked hand must need none to go on, so it goes on by itself after this long.
const GOES_ON_SECONDS: f32 = 5.0;
/// A hand that comes to rest after play lands on the way on, before the stars have been seen.
const READING_SECONDS: f32 = 2.0;

/// The stars land, and then the score is counted out. All is done within `READING_SECONDS`.
const COUNTING_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct Results {
    shown_seconds: f32,
}

fn goes_on_by_itself(session: &Session) -> bool {
    session.follows_motion() && matches!(session.ahead(), Ahead::Level(_))
}

#[derive(Clone, Copy)]
pub enum Action {
    Onward,
    SkipAbsentLevels,
    Map,
    Treasure,
    Leave,
}

impl Page for Results {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "results"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let (Some(leave), Some(session)) = (leave_button(CORNER, Action::Leave, services), services.session()) else {
            return Vec::new();
        };
        match session.ahead() {
            Ahead::Level(level) => {
                let mut buttons = vec![Button::new(NEXT, &level.name, Action::Onward).look(Look::Caption), leave];
                if session.is_on_map() {
                    buttons.push(Button::new(OTHER_CORNER, "Map", Action::Map).detail("Replay for stars"));
                }
                let purse = &services.store.progress.purse;
                let can_buy = purse.next_treasure().is_some_and(|treasure| purse.lacking(treasure) == 0);
                if can_buy && !services.store.is_kiosk {
                    buttons.push(Button::new(TREASURE, "Treasure", Action::Treasure).detail("Spend pearls"));
                }
                buttons
            }
            _ if session.can_skip_absent_levels() => vec![
                leave,
                Button::new(GO_ON_WITHOUT, "Go on without", Action::SkipAbsentLevels)
                    .detail("the missing levels")
                    .asking(Question::Always(
                        "Leave the broken or missing levels out of this run? If no other level follows, the run ends.",
                    )),
            ],
            _ => vec![leave],
        }
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match (action, services.session_mut()) {
            (Action::Onward, Some(session)) => session.enter_next_level(),
            (Action::SkipAbsentLevels, Some(session)) => session.skip_absent_levels(),
            (Action::Map, _) => return Next::Push(Map::default().boxed()),
            (Action::Treasure, _) => return Next::Push(Shop.boxed()),
            _ => return Next::Home(None),
        }
        Next::Pop
    }

    /// Escape does nothing here, since there is nothing to go back to.
    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        let landed_before = stars_landed(self.shown_seconds);
        self.shown_seconds += input.seconds();
        let earned = services.session().and_then(Session::stars).map_or(0, |stars| stars.len());
        if landed_before < earned && stars_landed(self.shown_seconds) > landed_before {
            services.audio.play(Cue { semitones: [0.0, 5.0, 12.0][landed_before], ..Sound::Gift.into() });
        }
        match services.session_mut() {
            Some(session) if goes_on_by_itself(session) && self.shown_seconds >= GOES_ON_SECONDS => {
                session.enter_next_level();
                Next::Pop
            }
            // A dive's own levels have been mended, and its upgrade is still to be chosen.
            Some(session) if Choice::is_due(session) => Next::Replace(Choice::default().boxed()),
            // The levels have been mended, and the one just cleared was the last.
            Some(session) if session.has_ended() => Next::Home(Some(Over::new(session).boxed())),
            _ => Next::Stay,
        }
    }

    fn draw_under(&self, services: &Services, painter: &mut Painter) {
        confetti::draw(
            painter,
            services.session().and_then(Session::stars).map_or(1, |stars| stars.len()),
            self.shown_seconds,
        );
    }

    fn is_unread(&self) -> bool {
        self.shown_seconds < READING_SECONDS
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let Some(session) = services.session() else { return };
        draw_cleared(session, self.shown_seconds, painter);
        let Ahead::Level(level) = session.ahead() else { return draw_waiting(session, painter) };
        if goes_on_by_itself(session) {
            let words = format!("It starts in {:.0}", (GOES_ON_SECONDS - self.shown_seconds).ceil());
            painter.text(&words, centre(ADVICE_Y), Style::quiet(20.0).centred());
        } else {
            services.fatigue.draw_advice(painter, ADVICE_Y);
        }
        if !self.is_unread() && !services.store.is_kiosk {
            let progress = &services.store.progress;
            let bonus = prizes::bonus(progress).filter(|_| session.is_on_map());
            prizes::draw(painter, SEABED.centre(), &[bonus, prizes::treasure(progress)]);
        }
        let next_stage = session.run.stage + 1;
        let heading = match World::of_stage(next_stage) {
            Some(world) if session.ends_a_world() => format!("Next, with all your lives: {}", world.title()),
            _ => "Next level".into(),
        };
        painter.text(&heading, centre(NEXT.min.y + 26.0), Style::bold(24.0).centred());
        let picture = Rect { min: NEXT.min + vec2(30.0, 48.0), max: NEXT.max - vec2(30.0, 44.0) };
        bricks::thumbnail(painter, picture, level);
    }
}

fn centre(y: f32) -> Vec2 {
    FIELD.centre().with_y(y)
}

fn stars_landed(shown_seconds: f32) -> usize {
    (shown_seconds / stars::LANDING_SECONDS) as usize
}

fn draw_cleared(session: &Session, shown_seconds: f32, painter: &mut Painter) {
    let number = session.run.stage + 1;
    let title = match (session.world(), session.level_count()) {
        (world, _) if session.ends_a_world() => format!("{} cleared", world.title()),
        (_, Some(count)) if number <= count => format!("Level {number} of {count} cleared"),
        _ => format!("Level {number} cleared"),
    };
    painter.text(
        &title,
        centre(134.0),
        Style::bold(46.0).ink(if session.ends_a_world() { Ink::GOLD } else { Ink::TEXT }).centred(),
    );
    let Some(game) = session.run.game.breaker() else { return };
    let earned = session.stars().unwrap_or_default();
    let counted = ((shown_seconds - stars::LANDING_SECONDS * earned.len() as f32) / COUNTING_SECONDS).clamp(0.0, 1.0);
    let bonus = game.clear_bonus();
    let score = game.score.saturating_sub((bonus as f32 * (1.0 - counted)) as u32);
    let line = centre(if session.goal().is_some() { 398.0 } else { 290.0 });
    painter.text(&thousands(score), line, Style::bold(72.0).ink(Ink::GOLD).centred());
    let praise = format!("{} +{}", if game.is_flawless() { "Flawless!" } else { "Cleared" }, thousands(bonus));
    painter.text(&praise, line - Vec2::X * 180.0, Style::bold(26.0).ink(Ink::FOAM).right());
    skins::pearls(painter, line + Vec2::X * 200.0, (session.pearls_in_level() as f32 * counted) as u32, 34.0);
    if let Some(goal) = session.goal() {
        stars::landing(painter, centre(244.0), (140.0, 250.0), goal, &earned, shown_seconds / stars::LANDING_SECONDS);
    }
}

fn draw_waiting(session: &Session, painter: &mut Painter) {
    painter.text("Waiting for your levels", centre(452.0), Style::bold(26.0).centred());
    if session.level_trouble().is_some() {
        let advice = "Mend the file named on the right, or put it back, and the run goes on.\nYou can also leave, and continue it later.\nIf you have moved the pack, open it once under Your levels.";
        painter.block(advice, centre(512.0), Style::plain(19.0).centred().within(800.0));
    }
}
