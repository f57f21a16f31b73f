//! How long a clip each job can hold in memory.
//!
//! A job's memory is estimated from the clip's size before it is taken. The coefficients are upper bounds on peaks that
//! were measured with skeletons of 38 and 188 joints; `tools/limits` runs each job at its limit under a memory cap.

use ballon_core::error::{Place, Result};
use ballon_formats::Extent;
use ballon_spacetime::{KNOTS_PER_SECOND, MOST_KNOTS_AT_ONCE};

use super::long_take::AUDIT_CONTEXT;
use super::sections::{LONG_TAKE, LONGEST_SECTION, SECTION_TIME, is_long_enough};
use crate::edits::Role;
use crate::problem::{ArrayExport, DEFAULT_MEMORY, Problem};

/// The share of `max_memory` that is left for the clip by the program, its stacks and the allocator's slack.
const USABLE_SHARE: f64 = 0.875;
/// A file is in memory up to three times while it is decoded or written again.
const FILE_SHARE: f64 = 0.25;
/// In each frame, for a node of the scene that moves outside the skeleton.
const BYTES_PER_PROP: f64 = 300.0;
/// The banded system and the Jacobians of one knot, with the earlier attempt that is held while a failure is diagnosed.
const BYTES_PER_KNOT: f64 = 185e3;
/// The same for each further knot of a motion that is solved in segments, of which only some have a band at any time.
const BYTES_PER_FURTHER_KNOT: f64 = 95e3;
/// What is kept of a knot after the solve, while the reports are made.
const BYTES_PER_SOLVED_KNOT: f64 = 30e3;
/// Each contact phase has a whole number of knots, so a solve may have this many before its timing is planned.
pub(crate) const MOST_KNOTS_PER_SECOND: f64 = 1.1 * KNOTS_PER_SECOND;

/// What is done with a clip's frames.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Work {
    /// Reading them and writing them as BVH.
    Convert,
    /// Reading them and writing them into a glTF scene.
    Animate,
    /// Finding the body and its contacts.
    Inspect,
    Audit,
    /// The same, but in sections if they do not fit at once.
    AuditSections,
    /// Writing them as arrays or a model for a simulator.
    Export,
    Adapt,
    /// Holding them around a window that is solved.
    Keep,
    /// Solving all of them, or the problem's window.
    Edit,
    /// The same, but in sections if the take is long and the problem allows it.
    Sections,
    /// Adapting them, and solving them while that result is held.
    Validate,
}

impl Work {
    /// The peak memory for each frame, without that of a solve.
    fn bytes_per_frame(self, extent: &Extent) -> f64 {
        let (per_joint, per_channel, fixed) = match self {
            Self::Convert => (100.0, 41.0, 0.0),
            Self::Animate => (200.0, 41.0, 0.0),
            Self::Inspect => (370.0, 10.0, 0.0),
            Self::Audit => (420.0, 10.0, 2e3),
            Self::Export => (800.0, 10.0, 16e3),
            Self::Adapt | Self::Validate => (680.0, 30.0, 7e3),
            Self::Keep | Self::Edit => (520.0, 50.0, 0.0),
            Self::Sections | Self::AuditSections => (110.0, 12.0, 400.0),
        };
        per_joint * extent.joints as f64
            + per_channel * extent.channels as f64
            + BYTES_PER_PROP * extent.props as f64
            + fixed
    }

    fn bytes(self, extent: &Extent) -> f64 {
        extent.frames as f64 * self.bytes_per_frame(extent)
    }

    fn verb(self) -> &'static str {
        match self {
            Self::Convert | Self::Animate => "converted",
            Self::Inspect => "inspected",
            Self::Audit | Self::AuditSections => "audited",
            Self::Export => "exported",
            Self::Adapt => "adapted",
            Self::Keep => "held",
            Self::Edit | Self::Sections => "solved",
            Self::Validate => "validated",
        }
    }
}

/// The memory that one job may take.
#[derive(Debug, Clone)]
pub(crate) struct Capacity {
    gigabytes: f64,
    /// Bytes that another part of the job takes.
    reserved: f64,
    /// Where a refusal points.
    place: Place,
}

impl Capacity {
    pub fn new(gigabytes: Option<f64>, place: Place) -> Self {
        Self { gigabytes: gigabytes.unwrap_or(DEFAULT_MEMORY), reserved: 0.0, place }
    }

    fn usable(&self) -> f64 {
        USABLE_SHARE * 1e9 * self.gigabytes - self.reserved
    }

    /// How many frames of such a clip `work` can hold.
    pub fn most_frames(&self, work: Work, extent: &Extent) -> usize {
        let fits = |frames: usize| {
            let take = Extent { frames, ..*extent };
            let solve = solve_bytes(&take, MOST_KNOTS_PER_SECOND * extent.frame_time * frames as f64, &take);
            let bytes = match work {
                Work::Edit => solve,
                Work::Sections => work.bytes(&take) + section_bytes(&take, LONGEST_SECTION),
                Work::AuditSections => work.bytes(&take) + audited_section_bytes(&take),
                Work::Validate => work.bytes(&take) + solve,
                _ => work.bytes(&take),
            };
            bytes <= self.usable()
        };
        // The greatest count that fits, found bit by bit.
        (0..usize::BITS)
            .rev()
            .map(|bit| 1 << bit)
            .fold(0, |most, more| if fits(most + more) { most + more } else { most })
    }

    /// Refuses a file that is too large to be read.
    pub fn check_file(&self, bytes: u64) -> Result<()> {
        let most = FILE_SHARE * self.gigabytes;
        if bytes as f64 <= 1e9 * most {
            return Ok(());
        }
        Err(self.place.error(
            format!("the file is over {most} GB, the most that can be read in {} GB of memory", self.gigabytes),
            "cut it into shorter takes; or raise `max_memory` and choose `frames`",
        ))
    }

    /// Refuses a clip that has more frames than `work` can hold.
    pub fn check(&self, work: Work, extent: &Extent) -> Result<()> {
        let remedy = match work {
            Work::Edit => "choose fewer with `frames`, solve a part with `window`, or raise `max_memory`",
            _ => "choose fewer with `frames`, lower `fps`, or raise `max_memory`",
        };
        self.check_with(work, extent, remedy)
    }

    fn check_with(&self, work: Work, extent: &Extent, remedy: &str) -> Result<()> {
        let most = self.most_frames(work, extent);
        if extent.frames <= most {
            return Ok(());
        }
        let Extent { frames, joints, frame_time, props, .. } = *extent;
        let props = if props > 0 { format!(" and {props} other moving nodes") } else { String::new() };
        let message = format!(
            "{frames} frames are too many: with {joints} joints{props} at {:.0} frames a second, at most {most} ({:.0} s) can be {} in {} GB of memory",
            frame_time.recip(),
            (most as f64 * frame_time).floor(),
            work.verb(),
            self.gigabytes
        );
        Err(self.place.error(message, remedy))
    }

    /// Refuses to solve `knots` knots of `take` into the frames `written`.
    pub fn check_solve(&self, take: &Extent, knots: usize, written: &Extent) -> Result<()> {
        self.check_bytes(solve_bytes(take, knots as f64, written), written)
    }

    fn check_bytes(&self, needed: f64, written: &Extent) -> Result<()> {
        if needed <= self.usable() {
            return Ok(());
        }
        let message = format!(
            "the motion is too long: solving {:.0} s of it needs about {:.1} GB of memory, and {} is the most",
            written.duration(),
            (10.0 * needed / (USABLE_SHARE * 1e9)).ceil() / 10.0,
            self.gigabytes
        );
        Err(self.place.error(message, "choose fewer `frames` or a shorter `window`, or raise `max_memory`"))
    }

    /// How many sections of `take` can be solved at once, if it is written as the frames `written` and the longest section lasts
    /// `seconds`.
    pub fn sections_at_once(&self, take: &Extent, written: &Extent, seconds: f64) -> Result<usize> {
        let held =
            Work::Sections.bytes(&Extent { frames: take.frames.max((take.frames + written.frames) / 2), ..*take });
        let each = section_bytes(take, seconds.max(LONGEST_SECTION));
        self.check_bytes(held + each, written)?;
        Ok(((self.usable() - held) / each) as usize)
    }

    /// How many sections of `take` can be audited at once.
    pub fn audits_at_once(&self, take: &Extent) -> usize {
        ((self.usable() - Work::AuditSections.bytes(take)) / audited_section_bytes(take)) as usize
    }

    /// Refuses to write a take that was handled in sections as a scene, which needs all of its frames at once.
    pub fn check_scene(&self, written: &Extent) -> Result<()> {
        let most = (self.usable() / (Work::Sections.bytes_per_frame(written) + Work::Animate.bytes_per_frame(written)))
            as usize;
        if written.frames <= most {
            return Ok(());
        }
        let message = format!(
            "the scene is too long: as glTF or FBX it would have {} frames, and at most {most} fit in {} GB of memory",
            written.frames, self.gigabytes
        );
        Err(self.place.error(message, "write a BVH source as BVH alone, choose fewer `frames`, or raise `max_memory`"))
    }

    /// Refuses to export the frames `written` as arrays at `fps`, while the frames `take` are held.
    pub fn check_export(&self, take: &Extent, written: &Extent, fps: Option<f64>) -> Result<()> {
        let exported = fps.map_or(*written, |fps| written.at_rate(fps));
        let (held, each) = (Work::Inspect.bytes(take), Work::Export.bytes_per_frame(&exported));
        // If all of the take is exported, less of it is held for a shorter export.
        let most = if take.frames == written.frames {
            self.usable() / (each + held / exported.frames as f64)
        } else {
            (self.usable() - held).max(0.0) / each
        } as usize;
        if exported.frames <= most {
            return Ok(());
        }
        let message = format!(
            "the export is too long: it would have {} frames at {:.0} a second, and at most {most} fit in {} GB of memory",
            exported.frames,
            exported.frame_time.recip(),
            self.gigabytes
        );
        Err(self.place.error(message, "export at a lower rate, choose fewer `frames`, or raise `max_memory`"))
    }
}

/// The greater of the peaks during the solve and after it.
fn solve_bytes(take: &Extent, knots: f64, written: &Extent) -> f64 {
    let at_once = knots.min(MOST_KNOTS_AT_ONCE as f64);
    let solving = BYTES_PER_KNOT * at_once + BYTES_PER_FURTHER_KNOT * (knots - at_once);
    let reporting = BYTES_PER_SOLVED_KNOT * knots + Work::Adapt.bytes(written);
    Work::Keep.bytes(take) + solving.max(reporting)
}

/// The same for a section of `take` that lasts `seconds`.
fn section_bytes(take: &Extent, seconds: f64) -> f64 {
    let section = take.lasting(seconds);
    solve_bytes(&section, MOST_KNOTS_PER_SECOND * seconds, &section)
}

/// The remedy when `cause` keeps a take from being cut into sections.
fn for_whole_take(cause: &str) -> String {
    format!("{cause} needs the whole take at once: leave it out, choose fewer `frames`, or raise `max_memory`")
}

fn audited_section_bytes(take: &Extent) -> f64 {
    Work::Audit.bytes(&take.lasting(SECTION_TIME + 2.0 * AUDIT_CONTEXT))
}

impl Problem {
    pub(crate) fn capacity(&self) -> Capacity {
        let place = self.frames.as_ref().map_or(&self.clip.place, |frames| &frames.place).clone();
        Capacity::new(self.max_memory, place)
    }

    /// Whether `edit` handles a take of this `extent` in sections: it is long, or does not fit in memory at once.
    pub(crate) fn is_in_sections(&self, extent: &Extent) -> bool {
        self.can_be_cut(extent) && (extent.duration() > LONG_TAKE || self.admit(Work::Edit, extent).is_err())
    }

    /// Whether a take of this `extent` is audited in sections: it does not fit in memory at once, and more of it fits that way.
    pub(crate) fn is_audited_in_sections(&self, extent: &Extent) -> bool {
        let [at_once, in_sections] =
            [Work::Audit, Work::AuditSections].map(|work| self.capacity().most_frames(work, extent));
        at_once < extent.frames.min(in_sections)
            && is_long_enough(&Extent { frames: extent.frames.min(in_sections), ..*extent })
            && self.needs_whole_take_for_audit().is_none()
    }

    /// Refuses the frames `used` if they are too many for `work`, with this problem's window and export.
    pub(crate) fn admit(&self, work: Work, used: &Extent) -> Result<()> {
        let capacity = self.capacity();
        let window = self.window.as_ref().filter(|_| matches!(work, Work::Edit | Work::Sections));
        let written = Extent { frames: window.map_or(used.frames, |own| own.value.count().min(used.frames)), ..*used };
        let most_in_sections = || Extent { frames: capacity.most_frames(Work::Sections, used), ..*used };
        if work == Work::Sections && !(self.is_in_sections(used) && self.can_be_cut(&most_in_sections())) {
            let could_be_cut = is_long_enough(used) && window.is_none() && !self.has_edit(Role::ChoosesCycle);
            if let Some(cause) = self.needs_whole_take().filter(|_| could_be_cut) {
                capacity.check_with(Work::Edit, used, &for_whole_take(&cause))?;
            }
            return self.admit(Work::Edit, used);
        } else if work == Work::AuditSections && !self.is_audited_in_sections(used) {
            if let Some(cause) = self.needs_whole_take_for_audit().filter(|_| is_long_enough(used)) {
                capacity.check_with(Work::Audit, used, &for_whole_take(&cause))?;
            }
            return self.admit(Work::Audit, used);
        } else if work == Work::Edit && self.has_edit(Role::ChoosesCycle) {
            // The cycle is not known yet.
            return capacity.check(Work::Keep, used);
        } else if window.is_some() {
            let knots = (MOST_KNOTS_PER_SECOND * written.duration()).ceil();
            capacity.check_solve(&written, knots as usize, &written)?;
            let reserved = solve_bytes(&written, knots, &written);
            match work {
                Work::Sections => capacity.check(work, used)?,
                _ => Capacity { reserved, ..capacity.clone() }.check(Work::Keep, used)?,
            }
        } else {
            capacity.check(work, used)?;
        }
        // An edit may change the duration, and its export is checked once the timing is planned.
        let is_due = |export: &ArrayExport| match work {
            Work::Edit | Work::Sections => self.is_unedited(),
            Work::Export => export.fps.is_some(),
            _ => work == Work::Adapt,
        };
        let held = if work == Work::Sections { &written } else { used };
        self.array_export.filter(is_due).map_or(Ok(()), |export| capacity.check_export(held, &written, export.fps))
    }
}
