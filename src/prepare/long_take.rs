//! A take that is too long to be understood at once: its frames as they were read, and what its sections share.

use std::ops::Range;
use std::sync::Arc;

use ballon_core::capture::{Capture, Flaw, Hints, Misfit};
use ballon_core::contact::{Contacts, Correction, overlap};
use ballon_core::error::Result;
use ballon_core::humanoid::RigFault;
use ballon_formats::{Extent, LoadedFile};

use super::parts::NamedParts;
use super::{LoadedClip, Section, Source, Work};
use crate::problem::Problem;

/// Seconds to each side of some frames that are understood with them, so that their contacts are as in the whole take.
const CONTEXT: f64 = 1.5;
/// The same in an audit, whose findings rest on whole stances.
pub(super) const AUDIT_CONTEXT: f64 = 5.0;

pub(crate) struct LongTake<'a> {
    pub problem: &'a Problem,
    pub source: Source,
    /// The body, the floor and the stage.
    pub shared: Capture,
    corrections: Vec<Correction>,
}

/// What has been found in a run of a take's frames.
pub(crate) struct Survey {
    first: usize,
    /// In the run's own frames.
    contacts: Contacts,
    /// These two are in the take's frames.
    pub flaws: Vec<Flaw>,
    unsupported: Vec<Range<usize>>,
}

impl<'a> LongTake<'a> {
    pub fn new(problem: &'a Problem, mut source: Source) -> Result<Self> {
        let surveyed = problem.survey(&mut source)?.map_err(|lack| Misfit::Rig(RigFault::Lack(lack)));
        let shared = surveyed
            .and_then(|(rig, space)| Capture::of_excerpts(&source.file.clip, rig, space, &problem.hints))
            .map_err(|misfit| problem.misfit(misfit))?;
        source.warnings.extend(NamedParts(&problem.parts).unused(&shared.body));
        Ok(Self { problem, corrections: problem.corrections(&source)?, source, shared })
    }

    pub fn extent(&self) -> Extent {
        Extent::of(&self.source.file.clip)
    }

    /// How many sections of so many `frames` can be solved at once, if the take is written as the frames `written`.
    pub fn room_for(&self, written: &Extent, frames: usize) -> Result<usize> {
        if self.problem.writes_scene || self.source.file.asset.is_some() {
            self.problem.capacity().check_scene(written)?;
        }
        self.problem.capacity().sections_at_once(&self.extent(), written, frames as f64 * written.frame_time)
    }

    /// `frames`, with their context.
    pub fn around(&self, frames: &Range<usize>) -> Range<usize> {
        let clip = &self.source.file.clip;
        let seconds = if self.source.work == Work::AuditSections { AUDIT_CONTEXT } else { CONTEXT };
        let context = (seconds / clip.frame_time).ceil() as usize;
        frames.start.saturating_sub(context)..clip.frames().min(frames.end + context)
    }

    /// The capture of `frames` without its contacts. Those that are `mended` have their flaws mended.
    fn poses(&self, frames: &Range<usize>, mended: &Range<usize>) -> Capture {
        let mended_frames =
            self.problem.mended_frames(&self.source).map(|_| overlap(mended, frames).unwrap_or_default());
        self.shared.section(&self.source.file.clip, frames, &Hints { mended_frames, ..self.problem.hints.clone() })
    }

    /// The capture of the frames [around](Self::around) `own`, and what is found in `own`.
    pub fn survey(&self, own: &Range<usize>, mended: &Range<usize>) -> (Capture, Survey) {
        let frames = self.around(own);
        let within =
            |given: &Correction| Some(Correction { frames: overlap(&given.frames, &frames)?, ..given.clone() });
        let corrections: Vec<Correction> = self.corrections.iter().filter_map(within).collect();
        let capture = self.poses(&frames, mended);
        let world = capture.smooth.world();
        let capture = capture.with_contacts(&world, &self.problem.hints, &corrections);

        // What lasts throughout, as a tilt does, starts in no run's own frames.
        let in_take = |found: &Range<usize>| {
            let is_own = found.len() == frames.len() || own.contains(&(frames.start + found.start));
            is_own.then(|| frames.start + found.start..frames.start + found.end)
        };
        let inner = own.start - frames.start..own.end - frames.start;
        let survey = Survey {
            first: own.start,
            contacts: Contacts::within(&capture.footprints, &capture.body_contacts, &inner),
            flaws: capture
                .flaws
                .iter()
                .filter_map(|flaw| Some(Flaw { frames: in_take(&flaw.frames)?, ..*flaw }))
                .collect(),
            unsupported: capture.unsupported.iter().filter_map(in_take).collect(),
        };
        (capture, survey)
    }

    /// Gives `shared` the contacts and the flaws of the whole take, and its source their warnings. `surveys` cover it, in order. A
    /// cut in the frames that are solved is refused.
    pub fn learn(&mut self, surveys: Vec<Survey>) -> Result<()> {
        let (whole, mut all) = (&mut self.shared, Contacts::default());
        for Survey { first, contacts, flaws, unsupported } in surveys {
            all.append(contacts, first);
            whole.flaws.extend(flaws);
            whole.unsupported.extend(unsupported);
        }
        (whole.footprints, whole.body_contacts) = (all.footprints, all.body_contacts);
        if self.source.work != Work::AuditSections {
            self.problem.refuse_breaks(&self.source, &whole.flaws)?;
        }
        let warnings = [self.source.flaw_warnings(whole), self.source.doubts(whole)];
        self.source.warnings.extend(warnings.concat());
        Ok(())
    }

    /// They need the contacts that have been [learnt](Self::learn).
    pub fn sections(&self) -> Vec<Section> {
        self.problem.sections(&self.source.frames, &self.shared)
    }

    /// The frames of `section` that are solved. They have the whole take's contacts, so two sections agree where they overlap.
    pub fn section(&self, Section { solved, .. }: &Section) -> Result<LoadedClip> {
        let (frames, whole) = (self.around(solved), &self.shared);
        let capture = self.poses(&frames, &frames).cropped(&(solved.start - frames.start..solved.end - frames.start));
        let Contacts { footprints, body_contacts } = Contacts::within(&whole.footprints, &whole.body_contacts, solved);
        let unsupported = whole.unsupported.iter().filter_map(|hang| overlap(hang, solved)).collect();
        self.loaded(solved, Capture { footprints, body_contacts, unsupported, ..capture })
    }

    /// The take's `frames`, which are those of `capture`, as a clip of their own.
    pub fn loaded(&self, frames: &Range<usize>, capture: Capture) -> Result<LoadedClip> {
        let Source { file, frames_in_file, work, .. } = &self.source;
        let source = Source {
            file: LoadedFile {
                clip: file.clip.cropped(frames),
                rows: Default::default(),
                asset: file.asset.clone(),
                animations: file.animations.clone(),
                ..*file
            },
            frames: self.source.frames.cropped(frames),
            transitions: Vec::new(),
            period: None,
            frames_in_file: *frames_in_file,
            work: *work,
            robot: None,
            warnings: Vec::new(),
        };
        self.problem.require_contact(&capture, &format!("frames {}", source.frames))?;
        Ok(LoadedClip { source: Arc::new(source), capture: Arc::new(capture) })
    }
}
