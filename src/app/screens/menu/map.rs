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
use crate::level::{Level, World};
use crate::level::{bonus_level, campaign};
use crate::locale::{Message, tr};
use crate::modes::Mode;
use crate::rect::Rect;
use crate::render::layout::MARGIN;
use crate::render::{Icon, Ink, Painter, Style, boss, bricks, chart, scenery, stars};
use crate::store::Progress;
use crate::ui::theme::{CAPTION, GAP, HEADING, LABEL, SMALL_GAP};
use crate::ui::{ButtonStyle, Node, back_button, button, column, header, icon, picture, row, spacer, text};

const ISLAND: Vec2 = Vec2::splat(84.0);

pub struct Map {
    /// By stage: the campaign, and then the bonus levels.
    levels: Vec<Level>,
}

#[derive(Clone, Copy, PartialEq)]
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

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let progress = &services.store.progress;
        let saved = services.store.runs.on_campaign().next();
        let island = |(stage, level): (usize, &'a Level)| {
            let bob = Vec2::Y * 3.0 * (input.now.as_secs_f64() * 1.6 + stage as f64).sin() as f32;
            button(Message::level_name(&level.name), Action::Open(stage))
                .look(ButtonStyle::Round)
                .enabled_if(is_open(stage, progress))
                .default_if(saved.is_none() && stage == furthest(progress))
                .showing(picture(move |painter, _| draw_island(painter, stage, level, progress, bob)))
                .node()
                .at(Rect::around(chart::place(stage), ISLAND))
        };
        let world_name = |&world: &World| {
            let name = text(world.title(), LABEL.ink(scenery::palette(world).accent.mixed(Ink::WHITE, 0.35)));
            let place =
                Rect::around(MARGIN.centre().with_y(chart::row_y(world)), vec2(MARGIN.size().x + GAP, ISLAND.y));
            column((name, star_count(progress.stars_in(world), World::LEVELS, CAPTION))).gap(0.0).at(place)
        };
        let earned = (0..self.levels.len()).map(|stage| progress.stage_best(stage).stars.len()).sum();
        let resume = saved.map(|run| continue_button(run, Action::Continue));
        column((
            header(back_button(Action::Back), star_count(earned, self.levels.len(), HEADING), resume),
            spacer(),
            Vec::from_iter(World::VARIANTS.iter().map(world_name)),
            Vec::from_iter(self.levels.iter().enumerate().map(island)),
        ))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Open(stage) => Briefing::new(stage, self.levels[stage].clone(), &services.store).pushed(),
            Action::Continue => continue_with(services.store.runs.on_campaign().next()),
            Action::Back => Next::Pop,
        }
    }

    fn draw_under(&self, services: &Services, _: &Input, painter: &mut Painter) {
        chart::draw(painter, furthest(&services.store.progress));
    }
}

fn star_count<'a>(earned: usize, levels: usize, style: Style) -> Node<'a, Action> {
    let count = tr!("stars-earned", earned = earned, all = Star::VARIANTS.len() * levels);
    row((icon(Icon::Star, Ink::GOLD).size(Vec2::splat(style.line_height())), text(count, style))).gap(SMALL_GAP)
}

/// `bob` moves what floats.
fn draw_island(painter: &mut Painter, stage: usize, level: &Level, progress: &Progress, bob: Vec2) {
    let at = chart::place(stage);
    let best = progress.stage_best(stage);
    let is_open = is_open(stage, progress);
    match (level.boss, World::of_bonus(stage)) {
        (Some(kind), _) if best.stars.is_empty() => boss::portrait(painter, at + bob, 84.0, kind),
        (Some(kind), _) => boss::portrait(painter, at, 50.0, kind),
        (_, Some(_)) if is_open => painter.icon(Icon::Chest, at + bob, 54.0, Ink::GOLD),
        (_, Some(_)) => {
            painter.icon(Icon::Chest, at - Vec2::Y * 12.0, 38.0, Ink::GOLD.faded(0.4));
            stars::star(painter, at + vec2(-14.0, 20.0), 20.0, true);
            painter.text(&Message::number(World::STARS_FOR_BONUS), at + vec2(-1.0, 21.0), CAPTION.left().within(26.0));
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
