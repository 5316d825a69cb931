//! The campaign on the chart of the sea: each level with its stars, the bosses that wait, and the bonus levels.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::briefing::Briefing;
use super::saved::{continue_button, continue_with};
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Star;
use crate::input::Input;
use crate::level::{Level, World, bonus_level, campaign};
use crate::modes::Mode;
use crate::rect::Rect;
use crate::render::layout::MARGIN;
use crate::render::{Icon, Ink, Painter, Style, boss, bricks, chart, scenery, stars};
use crate::store::Progress;
use crate::ui::{Button, Look};

const BACK: Rect = Rect::new(14.0, 4.0, 170.0, 72.0);
const CONTINUE: Rect = Rect::new(680.0, 4.0, 266.0, 72.0);
const ISLAND: Vec2 = Vec2::splat(84.0);

pub struct Map {
    /// By stage: the campaign, and then the bonus levels.
    levels: Vec<Level>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Open(usize),
    Continue,
    Back,
}

impl Default for Map {
    fn default() -> Self {
        let bonuses = World::VARIANTS.iter().filter_map(|world| bonus_level(world.bonus_stage()));
        Self { levels: campaign().into_iter().chain(bonuses).collect() }
    }
}

/// The stage after the furthest one cleared.
fn furthest(progress: &Progress) -> usize {
    progress.cleared(Mode::CLASSIC).min(World::VARIANTS.len() * World::LEVELS - 1)
}

fn is_open(stage: usize, progress: &Progress) -> bool {
    World::of_bonus(stage).map_or(stage <= furthest(progress), |world| progress.stars_to_bonus(world) == 0)
}

impl Page for Map {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "levels"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let progress = &services.store.progress;
        let button = |stage: usize| {
            let button =
                Button::new(Rect::around(chart::place(stage), ISLAND), &self.levels[stage].name, Action::Open(stage));
            button.look(Look::Round).enabled_if(is_open(stage, progress))
        };
        let saved =
            services.store.runs.on_campaign().next().map(|run| continue_button(CONTINUE, run, Action::Continue));
        // The saved run comes first, or else the newest level, and so has the focus.
        let stages = (0..=furthest(progress)).rev().chain(furthest(progress) + 1..self.levels.len());
        saved.into_iter().chain(stages.map(button)).chain([Button::new(BACK, "Back", Action::Back)]).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Open(stage) => {
                Next::Push(Briefing::new(stage, self.levels[stage].clone(), &services.store.runs).boxed())
            }
            Action::Continue => continue_with(services.store.runs.on_campaign().next()),
            Action::Back => Next::Pop,
        }
    }

    fn draw_under(&self, services: &Services, painter: &mut Painter) {
        chart::draw(painter, furthest(&services.store.progress));
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let (progress, seconds) = (&services.store.progress, input.now.as_secs_f64());
        let earned: usize = (0..self.levels.len()).map(|stage| progress.stage_best(stage).stars.len()).sum();
        draw_count(painter, vec2(380.0, 40.0), earned, self.levels.len(), 34.0);
        for &world in World::VARIANTS {
            let (at, ink) = (vec2(MARGIN.min.x, chart::row_y(world)), scenery::palette(world).accent);
            painter.text(world.title(), at - Vec2::Y * 8.0, Style::bold(22.0).ink(ink).within(156.0));
            draw_count(painter, at + vec2(10.0, 22.0), progress.stars_in(world), World::LEVELS, 19.0);
        }
        for (stage, level) in self.levels.iter().enumerate() {
            let bob = Vec2::Y * 3.0 * (seconds * 1.6 + stage as f64).sin() as f32;
            draw_island(painter, stage, level, progress, bob);
        }
    }
}

fn draw_count(painter: &mut Painter, at: Vec2, earned: usize, levels: usize, size: f32) {
    stars::star(painter, at, 1.2 * size, true);
    painter.text(
        &format!("{earned} of {}", Star::VARIANTS.len() * levels),
        at + Vec2::X * 0.9 * size,
        Style::bold(size),
    );
}

/// `bob` moves what floats.
fn draw_island(painter: &mut Painter, stage: usize, level: &Level, progress: &Progress, bob: Vec2) {
    let (at, best, is_open) = (chart::place(stage), progress.stage_best(stage), is_open(stage, progress));
    match (level.boss, World::of_bonus(stage)) {
        (Some(kind), _) if best.stars.is_empty() => boss::portrait(painter, at + bob, 104.0, kind, at.x > 480.0),
        (Some(kind), _) => boss::portrait(painter, at, 58.0, kind, at.x > 480.0),
        (_, Some(_)) if is_open => painter.icon(Icon::Chest, at + bob, 54.0, Ink::GOLD),
        (_, Some(_)) => {
            painter.icon(Icon::Chest, at - Vec2::Y * 12.0, 38.0, Ink::GOLD.faded(0.4));
            stars::star(painter, at + vec2(-14.0, 20.0), 20.0, true);
            painter.text(&World::STARS_FOR_BONUS.to_string(), at + vec2(-1.0, 21.0), Style::bold(18.0));
        }
        _ if is_open => bricks::thumbnail(painter, Rect::around(at - Vec2::Y * 2.0, vec2(72.0, 46.0)), level),
        _ => painter.icon(Icon::Lock, at, 28.0, Ink::QUIET.faded(0.5)),
    }
    if is_open {
        let foot = at + Vec2::Y * 38.0;
        painter.slab(Rect::around(foot, vec2(70.0, 24.0)), 12.0, Ink::SEA_TOP);
        stars::row(painter, foot, 20.0, &best.stars);
    }
    if stage == furthest(progress) {
        painter.icon(Icon::Boat, at + vec2(-34.0, -38.0) + bob, 48.0, Ink::WHITE);
    }
}
