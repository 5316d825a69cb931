//! Between two heats: the scoreboard, who plays next, and how. It goes on by itself.

use glam::{Vec2, vec2};

use super::end::End;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::{avatar, vignette};
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::play::{Party, Round, who_sits};
use crate::rect::Rect;
use crate::render::layout::MARGIN;
use crate::render::{Ink, Painter};
use crate::store::Store;
use crate::ui::theme::{BODY, DISPLAY, HEADING, LABEL, LEAD, NOTE, SMALL_GAP};
use crate::ui::{Layout, Node, Question, Snap, button, column, header, heading, panel, row, spacer, text};

/// This is long enough to read the page and change places.
const SECONDS: f32 = 4.0;
const CARD: Vec2 = vec2(218.0, 110.0);
/// Beside the field.
const CLOCK: Rect = Rect::new(MARGIN.min.x, 300.0, MARGIN.max.x - MARGIN.min.x, 200.0);

#[derive(Default)]
pub struct Board {
    shown_seconds: f32,
    has_started_heat: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Leave;

impl Page for Board {
    type Action = Leave;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;
    const SNAP: Snap = Snap::ToAdjacent;

    fn name(&self) -> &'static str {
        "party"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Leave> {
        let Some((party, round)) = services.party.as_ref().and_then(|party| Some((party, party.round()?))) else {
            return spacer();
        };
        let store = &services.store;
        let leave = button(tr!("main-menu"), Leave).asking(Question::Always(tr!("party-leave-question")));
        let number = tr!("round", number = party.round_number + 1, count = Party::ROUNDS);
        let double = party.counts_double().then(|| text(tr!("party-double"), LABEL.ink(Ink::GOLD)));
        let cards = (0..party.seats.len()).map(|seat| card(party, seat, store));
        column((
            header(leave, heading(number), double),
            text(who_plays(party, round, store), HEADING.ink(Ink::GOLD)),
            vignette(round.vignette(), input),
            text(named("party-goal", round), LEAD),
            row(Vec::from_iter(cards)).height(CARD.y),
        ))
    }

    fn act(&mut self, _: Leave, _: &mut Services) -> Next {
        Next::Home(None)
    }

    fn shown(&mut self, services: &mut Services) {
        if std::mem::take(self).has_started_heat
            && let (Some(playing), Some(party)) = (services.playing.take(), &mut services.party)
        {
            party.end_heat(&playing.session.run.game);
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        let Some(party) = &services.party else { return Next::Pop };
        if party.round().is_none() {
            return Next::Replace(End::default().boxed());
        }
        if self.shown_seconds < SECONDS {
            return Next::Stay;
        }
        // Everyone plays at the host's difficulty, so that their scores can be compared.
        let host = services.store.host().and_then(|host| services.store.profile_of(host));
        let difficulty = host.unwrap_or(services.store.profile()).difficulty;
        self.has_started_heat = true;
        party.start_heat(difficulty).map_or(Next::Pop, |session| Next::Practise(session.into()))
    }
}

fn who_plays(party: &Party, round: Round, store: &Store) -> Message {
    let name = |seat| who_sits(&party.seats, seat, store).0;
    match party.players()[..] {
        [seat] => tr!("your-turn", name = name(seat)),
        [left, right] if round != Round::Splash => tr!("party-pair", left = name(left), right = name(right)),
        _ => tr!("party-everyone"),
    }
}

fn card<'a>(party: &Party, seat: usize, store: &Store) -> Node<'a, Leave> {
    let (name, creature) = who_sits(&party.seats, seat, store);
    let ink = if party.players().contains(&seat) { Ink::GOLD } else { Ink::TEXT };
    let news = match (party.scores[seat], party.last_points[seat]) {
        (0, 0) => None,
        (0, points) => Some(text(tr!("party-last-round", points = points), NOTE.ink(Ink::FOAM))),
        (score, _) => Some(text(tr!("party-this-round", score = score), NOTE)),
    };
    let words = column((text(name, BODY.ink(ink)), text(Message::number(party.points[seat]), LEAD.ink(ink)), news));
    panel(row((avatar(creature).width(CARD.y / 2.0), words.gap(0.0).grow())).gap(SMALL_GAP)).width(CARD.x)
}

/// Shows who plays this heat, and how many seconds they have left.
pub fn draw_clock(party: &Party, services: &Services, painter: &mut Painter) {
    let creatures = party.players().into_iter().map(|seat| avatar(who_sits(&party.seats, seat, &services.store).1));
    let seconds = party.time_left().as_secs_f32().ceil() as u32;
    let view: Node<()> = column((
        row(Vec::from_iter(creatures)).gap(0.0).grow(),
        text(Message::number(seconds), DISPLAY.ink(Ink::GOLD)),
    ));
    Layout::new(view.at(CLOCK), services.viewer()).draw(painter, |_| false);
}
