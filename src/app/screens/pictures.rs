//! Pictures that several screens have in their trees.

use glam::{Vec2, vec2};
use strum::VariantArray;

use crate::app::services::Services;
use crate::game::{Game, Star, Stars, Upgrade};
use crate::input::Input;
use crate::level::Goal;
use crate::locale::{Message, tr};
use crate::modes::Vignette;
use crate::play::Session;
use crate::render::Art;
use crate::render::avatars::Avatar;
use crate::render::treasure;
use crate::render::{Ink, avatars, bodies, stars, upgrades, vignettes};
use crate::treasure::Treasure;
use crate::ui::theme::{BUTTON, CAPTION, NOTE, SMALL_GAP};
use crate::ui::{Node, column, picture, row, text};
use crate::vision::StartGesture;

const FIT_PICTURE: Vec2 = vec2(290.0, 205.0);

pub fn avatar<'a, A>(avatar: impl Into<Avatar>) -> Node<'a, A> {
    let avatar = avatar.into();
    picture(move |painter, rect| avatars::draw(painter, rect.centre(), rect.size().min_element(), avatar))
}

/// A picture from a file, as large as its room.
pub fn art<'a, A>(art: impl Art + 'a) -> Node<'a, A> {
    picture(move |painter, rect| painter.art(art, rect.centre(), rect.size().min_element()))
}

pub fn vignette<A>(vignette: Vignette, input: &Input) -> Node<'_, A> {
    picture(move |painter, rect| vignettes::draw(painter, rect, vignette, input.now.as_secs_f64()))
}

/// The badges of the upgrades that the run under way holds, if it holds any.
pub fn held_upgrades<A>(session: &Session) -> Option<Node<'_, A>> {
    let build = &session.run.game.breaker()?.gear.build;
    build.held().next()?;
    Some(picture(|painter, rect| upgrades::held(painter, rect, build)).height(BUTTON.y))
}

/// The best and the worst fit of a game of Cut-out that whole bodies have played.
pub fn best_and_worst<A>(session: &Session, shows_silhouettes: bool) -> [Option<Node<'_, A>>; 2] {
    let Game::Cutout(game) = &session.run.game else { return [None, None] };
    let card = |label, attempt| {
        let shown = picture(move |painter, rect| bodies::draw_attempt(painter, rect, attempt, shows_silhouettes));
        let words = Message::facts([label].into_iter().chain(bodies::pose_names(attempt)));
        column((shown.height(FIT_PICTURE.y), text(words, CAPTION))).gap(SMALL_GAP).width(FIT_PICTURE.x)
    };
    let best = game.bodies.best.as_ref();
    let worst = game.bodies.worst.as_ref().filter(|&worst| Some(worst) != best);
    [best.map(|best| card(tr!("cutout-best"), best)), worst.map(|worst| card(tr!("cutout-worst"), worst))]
}

/// The three stars, each above what it asks. The earned ones fall into place during the first seconds.
pub fn star_row<'a, A>(goal: Goal, earned: &Stars, size: f32, seconds: f32) -> Node<'a, A> {
    let star = |&which: &Star| {
        let order = earned.iter().position(|&star| star == which);
        let age = order.map_or(f32::NEG_INFINITY, |order| seconds / stars::LANDING_SECONDS - (order + 1) as f32);
        let landing = picture(move |painter, rect| stars::landing(painter, rect.centre(), rect.size().y, age));
        let style = if age >= 0.0 { NOTE.ink(Ink::TEXT) } else { NOTE };
        column((landing.height(size), text(stars::words(which, goal), style))).gap(SMALL_GAP).width(BUTTON.x)
    };
    row(Vec::from_iter(Star::VARIANTS.iter().map(star)))
}

pub fn badge<'a, A>(upgrade: Upgrade) -> Node<'a, A> {
    picture(move |painter, rect| upgrades::badge(painter, rect.centre(), rect.size().min_element(), upgrade, 1.0))
}

/// A drawn hand that shows how to start. If that takes a wave, three dots count the strokes.
pub fn hand_sign<'a, A>(services: &'a Services, input: &'a Input) -> Node<'a, A> {
    let webcam = &services.webcam;
    picture(move |painter, rect| {
        webcam.invitation.draw_sign(painter, rect.centre(), 0.3 * rect.size().y, input.now.as_secs_f64());
        if let Some(view) =
            webcam.view().filter(|_| webcam.start_gesture(&services.store.settings) == StartGesture::Wave)
        {
            for stroke in [1.0, 2.0, 3.0] {
                let ink = if view.sighting.wave * 3.0 + 0.5 > stroke { Ink::GOLD } else { Ink::EDGE };
                painter.disc(rect.at(vec2(0.5, 0.9)) + vec2(34.0 * (stroke - 2.0), 0.0), 9.0, ink);
            }
        }
    })
}

pub fn treasure_picture<'a, A>(shown: Treasure) -> Node<'a, A> {
    picture(move |painter, rect| {
        painter.fitted(rect, treasure::SIZE, |painter| treasure::draw(painter, Vec2::ZERO, shown))
    })
}
