//! The work that a page asks for on a clip.

use std::sync::atomic::AtomicBool;

use ballon_core::error::{Error, Place, Result};
use ballon_formats::Format;
use serde::Serialize;

use super::library::OpenClip;
use super::sessions::{Key, Sessions};
use crate::jobs::{self, Captured, Options, Preview, Progress, Session, for_optimiser};
use crate::output::Content;
use crate::prepare::Outline;
use crate::problem::Sheet;
use crate::report::GroundView;

pub(super) struct PageJob<'a> {
    pub clip: &'a OpenClip,
    pub tab: &'a str,
    pub sessions: &'a mut Sessions,
    /// Set when the page gives up its request.
    pub cancel: &'a AtomicBool,
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
}

/// Where the edits put the footprints and the obstacles.
#[derive(Serialize)]
pub(super) struct Planned {
    ground: GroundView,
    /// The indices of the items that are refused, and so have no part in it.
    left_out: Vec<usize>,
}

impl PageJob<'_> {
    fn session(&mut self) -> &mut Session {
        self.sessions.of(Key { tab: self.tab.to_owned(), clip: self.clip.id.clone() })
    }

    pub fn outline(self, sheet: &Sheet) -> Result<Outline> {
        self.sessions.trim();
        sheet.without_items().problem(&self.clip.problem)?.0.outline()
    }

    pub fn captured(mut self, sheet: &Sheet) -> Result<Captured> {
        let (problem, _) = sheet.without_edits().problem(&self.clip.problem)?;
        self.session().captured(&problem)
    }

    /// It solves nothing, so the page can show it at once, and whether or not the edits have a result.
    pub fn planned(mut self, mut sheet: Sheet) -> Result<Planned> {
        let mut left_out = Vec::new();
        loop {
            match sheet.problem(&self.clip.problem).and_then(|(problem, _)| self.session().planned(&problem)) {
                Ok(ground) => return Ok(Planned { ground, left_out }),
                Err(error) => left_out.push(sheet.switch_off_cause(&error).ok_or(error)?),
            }
        }
    }

    pub fn adapt(mut self, sheet: &Sheet) -> Result<Preview> {
        let (problem, indices) = sheet.problem(&self.clip.problem)?;
        self.session().adapted(&problem, &indices)
    }

    pub fn solve(mut self, sheet: &Sheet) -> Result<Preview> {
        let (problem, indices) = sheet.problem(&self.clip.problem)?;
        let (problem, indices) = for_optimiser(&problem, &indices);
        let options = Options::default().cancel_on(self.cancel).on_progress(self.on_progress);
        let draft = self.session().edit(&problem, &options)?;
        Ok(Preview::new(&draft, &indices))
    }

    /// It is solved from cold, as `ballon edit` solves the problem file.
    pub fn export(self, sheet: &Sheet, ending: &str) -> Result<Vec<u8>> {
        let place = Place::named("the export");
        let format =
            Format::named(ending).ok_or_else(|| place.error("there is no such format", "choose BVH or GLB"))?;
        let (problem, indices) = sheet.problem(&self.clip.problem)?;
        self.sessions.trim();
        let outcome = jobs::edit(&for_optimiser(&problem, &indices).0, &Options::default().cancel_on(self.cancel))?;
        let bytes = |content: Result<Content>| {
            content?.into_bytes().map_err(|error| Error::output("the export".as_ref(), error))
        };
        outcome.motion_in(format).map(bytes).unwrap_or_else(|| {
            Err(place.error(outcome.reason().unwrap_or_default(), "make the edits milder, or switch one off"))
        })
    }
}
