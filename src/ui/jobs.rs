//! The work that a page asks for on a clip.

use std::sync::atomic::AtomicBool;

use ballon_core::error::{Error, Place, Result};
use ballon_formats::Format;
use serde::{Deserialize, Serialize};

use super::library::OpenClip;
use super::sessions::{Key, Sessions, TabSession};
use crate::edits::JointRotation;
use crate::jobs::{
    self, Captured, LiveFrames, LiveSimulation, Options, Outcome, Preview, Progress, Reach, Session, for_following,
    for_optimiser,
};
use crate::prepare::Outline;
use crate::problem::Sheet;
use crate::report::{GroundView, Status};

const MILDER: &str = "make the edits milder, or switch one off";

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

#[derive(Deserialize)]
pub(super) struct Export {
    format: String,
    /// Whether the motion is that of `ballon simulate`.
    #[serde(default)]
    simulated: bool,
}

/// Frames of the solved motion.
#[derive(Deserialize)]
pub(super) struct Steps {
    first: usize,
    last: usize,
}

impl<'a> PageJob<'a> {
    fn own(&mut self) -> &mut TabSession {
        self.sessions.of(Key { tab: self.tab.to_owned(), clip: self.clip.id.clone() })
    }

    fn session(&mut self) -> &mut Session {
        &mut self.own().session
    }

    fn options(&self) -> Options<'a> {
        Options::default().at_once().cancel_on(self.cancel).on_progress(self.on_progress)
    }

    pub fn outline(self, sheet: &Sheet) -> Result<Outline> {
        self.sessions.trim();
        sheet.without_items().problem(&self.clip.problem)?.0.outline()
    }

    pub fn captured(mut self, sheet: &Sheet) -> Result<Captured> {
        let (problem, _) = sheet.without_edits().problem(&self.clip.problem)?;
        self.session().captured(&problem)
    }

    pub fn character(mut self, sheet: &Sheet) -> Result<Vec<u8>> {
        let (problem, _) = sheet.without_edits().problem(&self.clip.problem)?;
        self.session().character(&problem)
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

    /// The outcome, and the index of the item that each of its edits is.
    fn edit(&mut self, sheet: &Sheet) -> Result<(Outcome, Vec<usize>)> {
        let (problem, indices) = sheet.problem(&self.clip.problem)?;
        let ((problem, indices), options) = (for_optimiser(&problem, &indices), self.options());
        let own = self.own();
        own.simulated = None;
        let outcome = own.session.edit(&problem, &options)?.outcome();
        if outcome.status().is_result() {
            own.solved = Some((sheet.clone(), outcome.clone()));
        }
        Ok((outcome, indices))
    }

    pub fn solve(mut self, sheet: &Sheet) -> Result<Preview> {
        self.edit(sheet).map(|(outcome, indices)| Preview::new(&outcome, &indices))
    }

    pub fn reach(mut self, sheet: &Sheet, reach: &Reach) -> Result<Vec<JointRotation>> {
        match &self.own().solved {
            Some((solved, outcome)) if solved.agrees_with(sheet, &[]) => reach.rotations(outcome),
            _ => reach.rotations(&self.edit(sheet)?.0),
        }
    }

    /// Solves the motion that a simulation follows, and starts one. It is solved from cold, so that the figure moves as that of
    /// `ballon simulate` does.
    fn start_simulation(&mut self, sheet: &Sheet) -> Result<(Outcome, Vec<usize>)> {
        let (problem, indices) = sheet.problem(&self.clip.problem)?;
        let (unshoved, indices) = for_following(&problem, &indices);
        self.own().simulated = None;
        let outcome = Session::new().edit(&unshoved, &self.options())?.outcome();
        if outcome.status().is_result() {
            self.own().simulated = Some((sheet.clone(), LiveSimulation::new(outcome.clone(), &problem)?));
        }
        Ok((outcome, indices))
    }

    pub fn follow(mut self, sheet: &Sheet) -> Result<Preview> {
        self.start_simulation(sheet).map(|(outcome, indices)| Preview::new(&outcome, &indices))
    }

    pub fn step(mut self, sheet: &Sheet, Steps { first, last }: &Steps) -> Result<LiveFrames> {
        if !self.own().simulated.as_ref().is_some_and(|(own, _)| own.agrees_with(sheet, &["shove"])) {
            self.start_simulation(sheet)?;
        }
        let opened = &self.clip.problem;
        let Some((own, simulation)) = &mut self.own().simulated else {
            return Err(Place::named("the simulation").error("there is no motion to follow", MILDER));
        };
        if !own.agrees_with(sheet, &[]) {
            simulation.set_shoves(&sheet.problem(opened)?.0)?;
            own.clone_from(sheet);
        }
        simulation.frames(*first, *last)
    }

    /// It is solved from cold, as the command line solves the problem file. A fall is given too, as the page has shown it, but not
    /// in the formats that hold reference motions.
    pub fn export(self, sheet: &Sheet, Export { format, simulated }: &Export) -> Result<Vec<u8>> {
        let place = Place::named("the export");
        let format = Format::named(format).ok_or_else(|| place.error("there is no such format", "choose another"))?;
        let (problem, indices) = sheet.problem(&self.clip.problem)?;
        self.sessions.trim();
        let run = if *simulated { jobs::simulate } else { jobs::edit };
        let outcome = run(&for_optimiser(&problem, &indices).0, &Options::default().cancel_on(self.cancel))?;
        let is_given_fall = outcome.status() == Status::Fell && !format.is_for_simulators();
        match outcome.reason() {
            Some(reason) if !is_given_fall => Err(place.error(reason, MILDER)),
            _ => outcome.encode(format)?.into_bytes().map_err(|error| Error::output("the export".as_ref(), error)),
        }
    }
}
