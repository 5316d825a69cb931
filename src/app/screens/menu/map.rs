//! The map of the campaign: a band for each world, from the surface down, with each level's stars and best score.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::briefing::Briefing;
use super::saved::{continue_button, continue_with};
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Star;
use crate::input::Input;
use crate::level::{Level, World, campaign};
use crate::modes::Mode;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, bricks, scenery, stars};
use crate::store::Progress;
use crate::text::thousands;
use crate::ui::{Button, Look};

const BACK: Rect = Rect::new(14.0, 10.0, 170.0, 72.0);
const CONTINUE: Rect = Rect::new(700.0, 10.0, 246.0, 72.0);
const FIRST_BAND: Rect = Rect::new(0.0, 90.0, 960.0, 118.0);
/// The worlds' names stand to the left of this.
const LEVELS_LEFT: f32 = 170.0;
const TILE_PITCH: f32 = 131.0;
const TILE_GAP: f32 = 10.0;

pub struct Map {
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
        Self { levels: campaign() }
    }
}

impl Map {
    /// The stage after the furthest one cleared.
    fn furthest(&self, progress: &Progress) -> usize {
        progress.cleared(Mode::CLASSIC).min(self.levels.len() - 1)
    }
}

fn band(world: usize) -> Rect {
    FIRST_BAND.moved(Vec2::Y * FIRST_BAND.size().y * world as f32)
}

fn tile(stage: usize) -> Rect {
    let (band, left) = (band(stage / World::LEVELS), LEVELS_LEFT + TILE_PITCH * (stage % World::LEVELS) as f32);
    Rect::new(left, band.min.y, TILE_PITCH, band.size().y).grown(-TILE_GAP / 2.0)
}

impl Page for Map {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "levels"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let progress = &services.store.progress;
        let button = |stage: usize| {
            let button = Button::new(tile(stage), &self.levels[stage].name, Action::Open(stage));
            button.look(Look::Picture).enabled_if(stage <= self.furthest(progress))
        };
        let saved =
            services.store.runs.on_campaign().next().map(|run| continue_button(CONTINUE, run, Action::Continue));
        // The saved run comes first, or else the newest level, and so has the focus.
        let levels = (0..self.levels.len()).rev().map(button);
        saved.into_iter().chain(levels).chain([Button::new(BACK, "Back", Action::Back)]).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Open(stage) => Next::Push(Briefing { stage, level: self.levels[stage].clone() }.boxed()),
            Action::Continue => continue_with(services.store.runs.on_campaign().next()),
            Action::Back => Next::Pop,
        }
    }

    fn draw_under(&self, painter: &mut Painter) {
        for &world in World::VARIANTS {
            let palette = scenery::palette(Some(world));
            painter.slab(band(world as usize), 0.0, palette.top.mixed(palette.bottom, 0.5));
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let progress = &services.store.progress;
        let count = |painter: &mut Painter, at: Vec2, stages: std::ops::Range<usize>| {
            let most = Star::VARIANTS.len() * stages.len();
            let earned: usize = stages.map(|stage| progress.stage_best(stage).stars.len()).sum();
            stars::star(painter, at + Vec2::X * 10.0, 22.0, true);
            painter.text(&format!("{earned} of {most}"), at + Vec2::X * 28.0, Style::plain(18.0));
        };
        painter.text("The map", vec2(480.0, 46.0), Style::bold(38.0).centred());
        count(painter, vec2(216.0, 46.0), 0..self.levels.len());
        for &world in World::VARIANTS {
            let at = band(world as usize).centre().with_x(16.0);
            painter.text(
                world.title(),
                at - Vec2::Y * 16.0,
                Style::bold(22.0).ink(scenery::palette(Some(world)).accent),
            );
            count(painter, at + Vec2::Y * 18.0, world.stages());
        }
        for (stage, level) in self.levels.iter().enumerate() {
            let tile = tile(stage);
            if stage > self.furthest(progress) {
                let word = if level.boss.is_some() { "Boss".into() } else { (stage + 1).to_string() };
                painter.text(&word, tile.centre(), Style::bold(20.0).ink(Ink::QUIET.faded(0.5)).centred());
                continue;
            }
            let best = progress.stage_best(stage);
            bricks::thumbnail(painter, Rect { min: tile.min + 8.0, max: tile.max - vec2(8.0, 48.0) }, level);
            stars::row(painter, tile.at(vec2(0.5, 0.68)), 20.0, &best.stars);
            let words = if best.score > 0 { thousands(best.score) } else { level.name.clone() };
            painter.text(&words, tile.at(vec2(0.5, 0.87)), Style::quiet(14.0).centred().within(tile.size().x - 8.0));
        }
    }
}
