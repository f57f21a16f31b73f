//! Each tab's last solve, from which its next one starts. It is only a cache: a tab that has lost its own solves from cold.

use crate::jobs::{LiveSimulation, Outcome, Session};
use crate::problem::Sheet;

const MOST_SESSIONS: usize = 8;
/// Over all the idle sessions: about a minute of a usual take, with its result.
const MOST_IDLE_BYTES: usize = 150 << 20;

/// A tab and its clip.
#[derive(PartialEq, Eq)]
pub(super) struct Key {
    pub tab: String,
    pub clip: String,
}

#[derive(Default)]
pub(super) struct TabSession {
    pub session: Session,
    /// The last result, with its sheet.
    pub solved: Option<(Sheet, Outcome)>,
    /// The figure that is being simulated, with the sheet whose shoves it has.
    pub simulated: Option<(Sheet, LiveSimulation)>,
}

impl TabSession {
    /// A result takes about as much as its clip.
    fn bytes_held(&self) -> usize {
        self.session.bytes_held() * (1 + usize::from(self.solved.is_some()) + usize::from(self.simulated.is_some()))
    }
}

/// The most recently used comes last.
#[derive(Default)]
pub(super) struct Sessions(Vec<(Key, TabSession)>);

impl Sessions {
    /// The session of `key`, which is then the only one that may be large.
    pub fn of(&mut self, key: Key) -> &mut TabSession {
        let own = self.0.iter().position(|(other, _)| *other == key).map(|index| self.0.remove(index).1);
        self.0.retain(|(other, _)| other.tab != key.tab);
        self.trim();
        self.0.push((key, own.unwrap_or_default()));
        let last = self.0.len() - 1;
        &mut self.0[last].1
    }

    /// Makes room for a job that uses none of these.
    pub fn trim(&mut self) {
        self.0.retain(|(_, session)| session.bytes_held() <= MOST_IDLE_BYTES);
        let held = |all: &[(Key, TabSession)]| all.iter().map(|(_, session)| session.bytes_held()).sum::<usize>();
        while self.0.len() >= MOST_SESSIONS || held(&self.0) > MOST_IDLE_BYTES {
            self.0.remove(0);
        }
    }
}
