//! The rest between two levels. It waits for as long as the player's arm needs, and for levels that must be fixed.

use super::choice::Choice;
use super::leave::leave_button;
use super::over::Over;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::cards::thumbnail;
use crate::app::screens::menu::{Map, Shop};
use crate::app::screens::pictures::star_row;
use crate::app::screens::prizes;
use crate::app::services::Services;
use crate::audio::{Cue, Sound};
use crate::game::Breaker;
use crate::input::Input;
use crate::level::{Level, World};
use crate::locale::{Message, tr};
use crate::play::{Ahead, Session};
use crate::render::{Ink, Painter, confetti, stars};
use crate::ui::theme::{BODY, BUTTON, CAPTION, DISPLAY, HEADING, LABEL, LEAD, MAIN_BUTTON, NOTE, SMALL_GAP};
use crate::ui::{Node, Question, Venue, button, column, header, heading, pearls, row, spacer, text};

/// Splash follows no hand that could press a button, so it goes on by itself after this long.
const GOES_ON_SECONDS: f32 = 5.0;
/// A hand that comes to rest after play may land on Next level before the player has seen the stars.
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

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Onward,
    SkipAbsentLevels,
    Map,
    Treasure,
    Leave,
}

impl Results {
    /// The stars land, and then the bonus and the pearls are counted.
    fn earnings<'a>(&self, session: &Session, game: &Breaker) -> Node<'a, Action> {
        let earned = session.stars().unwrap_or_default();
        let counting_seconds = self.shown_seconds - stars::LANDING_SECONDS * earned.len() as f32;
        let counted = (counting_seconds / COUNTING_SECONDS).clamp(0.0, 1.0);
        let bonus = game.clear_bonus();
        let score = game.score.saturating_sub((bonus as f32 * (1.0 - counted)) as u32);
        let praise = if game.is_flawless() { "bonus-flawless" } else { "bonus-cleared" };
        let line = row((
            text(tr!(praise, points = bonus), LABEL.ink(Ink::FOAM)).grow(),
            text(Message::number(score), DISPLAY.ink(Ink::GOLD)).grow(),
            pearls((session.pearls_in_level() as f32 * counted) as u32).grow().only_at(Venue::Home),
        ));
        column((session.goal().map(|goal| star_row(goal, &earned, 110.0, self.shown_seconds)), line)).gap(SMALL_GAP)
    }

    /// The button is at the foot, where a mouse that has steered the paddle is left.
    fn way_on<'a>(&self, session: &Session, level: &'a Level, services: &Services) -> Node<'a, Action> {
        let seconds_left = (GOES_ON_SECONDS - self.shown_seconds).ceil() as u32;
        let countdown = goes_on_by_itself(session).then(|| text(tr!("starts-in", seconds = seconds_left), NOTE));
        let title = match World::of_stage(session.run.stage + 1) {
            Some(world) if session.ends_a_world() => tr!("next-world", world = world.title()),
            _ => tr!("next-level"),
        };
        let name = Message::level_name(&level.name);
        let face = column((text(title, LABEL), thumbnail(level), text(name.clone(), CAPTION))).gap(SMALL_GAP);
        let onward = button(name, Action::Onward).default_if(true).showing(face).size(MAIN_BUTTON.with_y(170.0));
        column((column(countdown.or(services.fatigue.advice())).height(32.0), onward)).gap(SMALL_GAP).rigid()
    }
}

fn title<'a>(session: &Session) -> Node<'a, Action> {
    if session.ends_a_world() {
        return text(tr!("world-cleared", world = session.world().title()), HEADING.ink(Ink::GOLD));
    }
    let number = session.run.stage + 1;
    heading(match session.level_count().filter(|&count| number <= count) {
        Some(count) => tr!("level-of-cleared", number = number, count = count),
        None => tr!("level-cleared", number = number),
    })
}

fn waiting_for_levels<'a>(session: &Session) -> Node<'a, Action> {
    let advice = tr!("fix-levels");
    let question = tr!("skip-levels-question");
    let skip = button(tr!("skip-levels"), Action::SkipAbsentLevels).asking(Question::Always(question));
    column((
        text(tr!("waiting-for-levels"), LEAD),
        session.level_trouble().map(|_| text(advice, BODY)),
        session.can_skip_absent_levels().then(|| skip.size(BUTTON)),
    ))
}

impl Page for Results {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "results"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let Some(session) = services.session() else { return spacer() };
        let progress = &services.store.progress;
        let (way_on, is_going_on) = match session.ahead() {
            Ahead::Level(level) => (self.way_on(session, level, services), true),
            Ahead::End | Ahead::Unknown => (waiting_for_levels(session), false),
        };
        let map = (is_going_on && session.is_on_map())
            .then(|| button(tr!("map"), Action::Map).detail(tr!("replay-for-stars")));
        let can_buy = progress.purse.next_treasure().is_some_and(|treasure| progress.purse.lacking(treasure) == 0);
        let shop =
            button(tr!("treasure"), Action::Treasure).detail(tr!("spend-pearls")).size(BUTTON).only_at(Venue::Home);
        let prizes = [prizes::bonus(progress).filter(|_| session.is_on_map()), prizes::treasure(progress)];
        column((
            header(
                leave_button(Action::Leave, session, &services.store),
                (is_going_on && can_buy).then_some(shop),
                map,
            ),
            column((title(session), session.run.game.breaker().map(|game| self.earnings(session, game)))).grow(),
            way_on,
            (!self.is_unread()).then(|| prizes::strip(prizes).only_at(Venue::Home)),
        ))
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

    /// Back does nothing here, because there is nothing to go back to.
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
            // A dive's own levels have been fixed, and its upgrade is still to be chosen.
            Some(session) if Choice::is_due(session) => Next::Replace(Choice::default().boxed()),
            // The levels have been fixed, and the one just cleared was the last.
            Some(session) if session.has_ended() => Next::Home(Some(Over::new(session).boxed())),
            _ => Next::Stay,
        }
    }

    fn draw_under(&self, services: &Services, _: &Input, painter: &mut Painter) {
        confetti::draw(
            painter,
            services.session().and_then(Session::stars).map_or(1, |stars| stars.len()),
            self.shown_seconds,
        );
    }

    fn is_unread(&self) -> bool {
        self.shown_seconds < READING_SECONDS
    }
}

fn stars_landed(shown_seconds: f32) -> usize {
    (shown_seconds / stars::LANDING_SECONDS) as usize
}
