//! Remembers the cameras and modes that have been tried, so that one which never gives a picture is not tried for ever.
//!
//! A try that hangs in a driver can report nothing. So each counts against its mode from its start, until it gives
//! pictures or turns out to have told nothing of that mode.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::modes::CameraMode;
use super::node::Node;

/// The mode that has worked stays first for this many fruitless tries, since the trouble is more often the camera's.
const TRIES_OF_A_PROVEN_MODE: u32 = 3;

/// Clones share what they know.
#[derive(Clone, Default)]
pub struct Trials(Arc<Mutex<Record>>);

#[derive(Default)]
struct Record {
    /// What last gave pictures. The camera may come back under another number.
    proven: Option<(Node, CameraMode)>,
    /// How many tries have come to nothing, by the camera's name and the mode.
    fruitless: HashMap<(String, CameraMode), u32>,
}

/// One try of one mode. If it is only dropped, it has come to nothing.
pub struct Trial {
    trials: Trials,
    node: Node,
    mode: CameraMode,
}

impl Trials {
    pub fn proven(&self) -> Option<Node> {
        self.record().proven.as_ref().map(|(node, _)| node.clone())
    }

    /// Puts the proven camera first, and then those with the fewest fruitless tries. Equals keep their order.
    pub fn sort_cameras(&self, nodes: &mut [Node]) {
        let Record { proven, fruitless } = &*self.record();
        nodes.sort_by_key(|node| {
            let tries: u32 = fruitless.iter().filter(|((name, _), _)| *name == node.name).map(|(_, tries)| tries).sum();
            (proven.as_ref().is_none_or(|(proven, _)| proven.name != node.name), tries)
        });
    }

    /// The same for the modes of one camera.
    pub fn sort_modes(&self, node: &Node, modes: &mut [CameraMode]) {
        let Record { proven, fruitless } = &*self.record();
        modes.sort_by_key(|&mode| {
            let is_proven = proven.as_ref().is_some_and(|proven| proven.0.name == node.name && proven.1 == mode);
            let tries = fruitless.get(&(node.name.clone(), mode)).copied().unwrap_or(0);
            (!is_proven || tries >= TRIES_OF_A_PROVEN_MODE, tries)
        });
    }

    pub fn begin(&self, node: &Node, mode: CameraMode) -> Trial {
        *self.record().fruitless.entry((node.name.clone(), mode)).or_default() += 1;
        Trial { trials: self.clone(), node: node.clone(), mode }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Trial {
    /// As when the camera was busy, or was no longer wanted by the time that it had started.
    pub fn told_nothing(self) {
        let key = (self.node.name, self.mode);
        self.trials.record().fruitless.entry(key).and_modify(|tries| *tries = tries.saturating_sub(1));
    }

    pub fn gave_pictures(self) {
        let record = &mut *self.trials.record();
        record.fruitless.remove(&(self.node.name.clone(), self.mode));
        record.proven = Some((self.node, self.mode));
    }
}

#[test]
fn each_fruitless_try_moves_on_and_the_one_that_works_is_kept_until_it_fails_for_good() {
    let trials = Trials::default();
    let modes = super::modes::ladder(Vec::new());
    let next = || {
        let (mut nodes, mut ladder) = (["A", "B"].map(|name| Node::called(name, "")), modes.clone());
        trials.sort_cameras(&mut nodes);
        trials.sort_modes(&nodes[0], &mut ladder);
        trials.begin(&nodes[0], ladder[0])
    };
    let tried = |trial: &Trial| (trial.node.name.clone(), modes.iter().position(|&mode| mode == trial.mode).unwrap());
    next().told_nothing();
    assert_eq!([(); 3].map(|()| tried(&next())), [("A".into(), 0), ("B".into(), 0), ("A".into(), 1)]);
    next().gave_pictures();
    assert_eq!([(); 4].map(|()| tried(&next())), [1, 1, 1, 2].map(|mode| ("B".into(), mode)));
}
