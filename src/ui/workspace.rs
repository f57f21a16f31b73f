//! What the server holds, all of it in memory: the open clip, its solves, and the page's own state.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ballon_core::error::{Place, Result};
use ballon_formats::Format;
use serde::Serialize;

use crate::jobs::{self, Captured, Options, Preview, Progress, Session, for_optimiser};
use crate::problem::{Problem, Sheet, Upload};

/// What the lock guards is whole between any two statements, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub(super) struct Workspace {
    clip: Mutex<Option<Arc<Clip>>>,
}

pub(super) struct Clip {
    /// Counts the clips that have been opened, so that a page that shows an earlier one can be told.
    id: u64,
    opened: Problem,
    session: Mutex<Session>,
    /// Cancels the latest solve.
    cancel: Mutex<Arc<AtomicBool>>,
    progress: Mutex<Option<(&'static str, u64)>>,
    /// Whatever the page wants back after a reload.
    memory: Mutex<serde_json::Value>,
}

#[derive(Serialize)]
pub(super) struct Opened {
    id: u64,
    name: String,
    sheet: Sheet,
    memory: serde_json::Value,
}

impl Workspace {
    /// A clip that cannot be edited is refused, and the last one stays.
    pub fn open(&self, opened: Problem) -> Result<Opened> {
        let mut session = Session::new();
        session.captured(&opened)?;
        let mut current = lock(&self.clip);
        current.iter().for_each(|last| drop(last.interrupt()));
        let (id, (cancel, progress, memory)) = (current.as_ref().map_or(0, |last| last.id + 1), Default::default());
        Ok(current
            .insert(Arc::new(Clip { id, opened, session: Mutex::new(session), cancel, progress, memory }))
            .describe())
    }

    pub fn upload(&self, uploads: Vec<Upload>) -> Result<Opened> {
        let current = lock(&self.clip).clone();
        self.open(Problem::uploaded(uploads, current.as_ref().map(|clip| &clip.opened))?)
    }

    pub fn current(&self) -> Option<Opened> {
        lock(&self.clip).as_ref().map(|clip| clip.describe())
    }

    pub fn clip(&self, id: u64) -> Result<Arc<Clip>> {
        let clip = lock(&self.clip).clone().filter(|clip| clip.id == id);
        clip.ok_or_else(|| Place::named("the editor").error("another clip has been opened since", "reload the page"))
    }
}

impl Clip {
    fn describe(&self) -> Opened {
        let (name, sheet) = (self.opened.clip.value.title(), Sheet::of(&self.opened));
        Opened { id: self.id, name, sheet, memory: lock(&self.memory).clone() }
    }

    /// Cancels the solve under way, and gives the flag that will cancel the next.
    fn interrupt(&self) -> Arc<AtomicBool> {
        let flag = Arc::new(AtomicBool::new(false));
        std::mem::replace(&mut *lock(&self.cancel), Arc::clone(&flag)).store(true, Ordering::Relaxed);
        flag
    }

    pub fn remember(&self, memory: serde_json::Value) {
        *lock(&self.memory) = memory;
    }

    pub fn progress(&self) -> Option<(&'static str, u64)> {
        *lock(&self.progress)
    }

    pub fn captured(&self, sheet: &Sheet) -> Result<Captured> {
        self.interrupt();
        lock(&self.session).captured(&sheet.without_edits().problem(&self.opened)?.0)
    }

    pub fn adapt(&self, sheet: &Sheet) -> Result<Preview> {
        self.interrupt();
        let (problem, indices) = sheet.problem(&self.opened)?;
        lock(&self.session).adapted(&problem, &indices)
    }

    pub fn solve(&self, sheet: &Sheet) -> Result<Preview> {
        let cancel = self.interrupt();
        let (problem, indices) =
            sheet.problem(&self.opened).map(|(problem, indices)| for_optimiser(&problem, &indices))?;
        let note = |progress: Progress| *lock(&self.progress) = Some((progress.stage, progress.iteration));
        let draft = lock(&self.session).edit(&problem, &Options::default().cancel_on(&cancel).on_progress(&note));
        *lock(&self.progress) = None;
        Ok(draft?.preview(&indices))
    }

    pub fn problem_file(&self, sheet: &Sheet) -> Result<String> {
        sheet.to_toml(&self.opened)
    }

    /// It is solved from cold, as `ballon edit` solves the problem file.
    pub fn export(&self, sheet: &Sheet, format: Format) -> Result<Vec<u8>> {
        let (problem, indices) = sheet.problem(&self.opened)?;
        let outcome = jobs::edit(&for_optimiser(&problem, &indices).0, &Options::default())?;
        outcome.motion_in(format).unwrap_or_else(|| {
            Err(Place::named("the export")
                .error(outcome.reason().unwrap_or_default(), "make the edits milder, or switch one off"))
        })
    }
}
