//! The way out of a run.

use crate::locale::tr;
use crate::play::Session;
use crate::store::{SaveState, Store};
use crate::ui::{Button, button};

/// It says that the run is saved only once that is true.
pub fn leave_button<'a, A>(action: A, session: &Session, store: &Store) -> Button<'a, A> {
    let detail = session.has_been_saved().then(|| match store.runs.state() {
        SaveState::Saved => tr!("run-saved"),
        SaveState::Saving => tr!("run-saving"),
        SaveState::Failing => tr!("run-not-saved"),
    });
    button(tr!("main-menu"), action).detail(detail).enabled_if(!session.is_practice())
}
