//! The edit of a long take: of a window in it, or of all of it in sections.
//!
//! Every other section is solved with free ends, and then those between are solved to meet them. Neither the cuts nor what a
//! section starts from depend on the threads, so the result does not.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::Instant;

use ballon_core::contact::Contacts;
use ballon_core::error::Result;
use ballon_formats::Extent;
use ballon_spacetime::{Neighbour, Neighbours, SolveStart};

use super::section_logs::joined_log;
use super::{Options, Progress, solve_part};
use crate::edits::Frames;
use crate::jobs::results::{JobLog, Outcome, OutputMotion, Piece};
use crate::jobs::workers::Workers;
use crate::prepare::{
    LoadedClip, LongTake, MOST_KNOTS_PER_SECOND, Plan, Section, SectionEnds, SolvedPart, runs_of_frames,
};
use crate::problem::{Located, Problem, RootMotion};

pub(super) fn edit_long_take(take: LongTake<'_>, options: &Options<'_>, deadline: Option<Instant>) -> Result<Outcome> {
    // The shifts that keep a clip in place are the whole take's.
    let problem = &Problem { root_motion: RootMotion::Travel, ..take.problem.clone() };
    match &problem.window {
        Some(window) => edit_window(take, problem, window, options, deadline),
        None => edit_sections(take, problem, options, deadline),
    }
}

fn edit_window(
    take: LongTake<'_>,
    problem: &Problem,
    window: &Located<Frames>,
    options: &Options<'_>,
    deadline: Option<Instant>,
) -> Result<Outcome> {
    let window = take.source.frames.holding(window.value, &window.place)?;
    let at_once = take.room_for(&take.extent(), window.len())?;
    let (capture, survey) = take.survey(&window, &window);
    problem.refuse_breaks(&take.source, &survey.flaws)?;
    let LoadedClip { source, capture } = take.loaded(&take.around(&window), capture)?;
    let (motion, log, _) = solve_part(problem, &source, &problem.part(&source, &capture)?, options, deadline, None)?;
    Ok(Outcome::new(motion.among(take, &window, survey, Workers::new(at_once, options))?, log))
}

/// What is known of a section before it is solved.
struct Planned {
    /// For each edit, whether it changes anything there.
    is_made: Vec<bool>,
    knots: usize,
    /// The planned duration over the captured one.
    stretch: f64,
}

struct SolvedSection {
    piece: Piece,
    log: JobLog,
    /// Its ends, as the section before it and that after it meet them.
    ends: [Option<Arc<Neighbour>>; 2],
    /// Kept only if the pictures may show it.
    motion: Option<OutputMotion>,
}

struct SectionedSolve<'a> {
    take: &'a LongTake<'a>,
    problem: &'a Problem,
    sections: &'a [Section],
    options: &'a Options<'a>,
    deadline: Option<Instant>,
    done: AtomicU64,
    first_failure: AtomicUsize,
}

fn edit_sections(
    mut take: LongTake<'_>,
    problem: &Problem,
    options: &Options<'_>,
    deadline: Option<Instant>,
) -> Result<Outcome> {
    for placed in &problem.edits {
        take.source.frames.within(placed.traits().frames, &placed.origin.place)?;
    }
    // Only the first frame keeps the source's choice of Euler angles.
    take.source.file.rows.keep_first(1);
    let runs = runs_of_frames(0..take.extent().frames, take.extent().frame_time);
    let workers = Workers::new(take.room_for(&take.extent(), runs[0].len())?, options);
    take.learn(workers.each(runs.len(), |rank| Ok(take.survey(&runs[rank], &take.around(&runs[rank])).1))?)?;
    let sections = &take.sections();
    let (done, first_failure) = (AtomicU64::new(0), AtomicUsize::new(usize::MAX));
    let job = SectionedSolve { take: &take, problem, sections, options, deadline, done, first_failure };
    let workers = job.plan()?;

    let (free, between): (Vec<usize>, Vec<usize>) = (0..sections.len()).partition(|&index| Section::is_free(index));
    let first = workers.each(free.len(), |rank| job.solve(free[rank], Neighbours::default()))?;
    let second = workers.each(between.len(), |rank| {
        let [before, after] = [(rank, 1), (rank + 1, 0)].map(|(rank, end)| first.get(rank)?.ends[end].clone());
        job.solve(between[rank], Neighbours([before, after]))
    })?;
    let mut halves = [first.into_iter(), second.into_iter()];
    let mut solved: Vec<SolvedSection> = (0..sections.len()).filter_map(|index| halves[index % 2].next()).collect();

    let failed = solved.iter().position(|section| !section.log.status.is_result());
    if let Some(index) = failed.filter(|_| options.diagnose) {
        solved[index].log.reason = job.diagnosis(index)?.or(solved[index].log.reason.take());
    }
    let shown = failed.unwrap_or(0);
    let motion = solved[shown].motion.take().expect("the first section and the first that fails keep their motions");
    let (pieces, logs): (Vec<Piece>, Vec<JobLog>) = solved.into_iter().map(|own| (own.piece, own.log)).unzip();
    let log = joined_log(sections.iter().map(|section| take.source.frames.number(&section.solved)).zip(logs).collect());
    let at_once = workers.at_once;
    Ok(Outcome::new(motion.joined(take, pieces, shown, at_once)?, log))
}

impl<'a> SectionedSolve<'a> {
    fn part(&self, index: usize, neighbours: Neighbours) -> Result<(LoadedClip, SolvedPart)> {
        let loaded = self.take.section(&self.sections[index])?;
        let ends = SectionEnds { are_cut: [index > 0, index + 1 < self.sections.len()], neighbours };
        let part = SolvedPart { section: Some(ends), ..self.problem.part(&loaded.source, &loaded.capture)? };
        Ok((loaded, part))
    }

    /// Refuses, before anything is solved, what any section would refuse. It gives the workers for which there is room.
    fn plan(&self) -> Result<Workers<'a>> {
        let extent = self.take.extent();
        let longest = self.sections.iter().max_by_key(|section| section.solved.len()).unwrap_or(&self.sections[0]);
        let at_once = self.take.room_for(&extent, longest.solved.len()).map_err(|refusal| match longest.uncut_for {
            Some(edit) => self.problem.edits[edit].origin.error(
                &format!(
                    "needs frames {} solved at once, which do not fit in memory",
                    self.take.source.frames.number(&longest.own)
                ),
                "limit it to fewer `frames` and to briefer footprints, solve a `window` around it, or raise `max_memory`",
            ),
            None => refusal,
        })?;
        let workers = Workers::new(at_once, self.options);
        let planned = workers.each(self.sections.len(), |index| {
            let (_, part) = self.part(index, Neighbours::default())?;
            let plan = Plan::new(self.problem, &part)?;
            let start = SolveStart::cold(&part.capture, &plan.scenario.prepared(&part.capture, self.options.refine));
            let (steps, is_made) = (start.planned_steps(), plan.edits.iter().map(|edit| edit.goal.is_some()).collect());
            let stretch = steps.iter().sum::<f64>() / part.capture.clip.duration();
            Ok(Planned { is_made, knots: steps.len(), stretch })
        })?;
        let is_idle = |edit: &usize| planned.iter().all(|section| !section.is_made[*edit]);
        if let Some(edit) = (0..self.problem.edits.len()).find(is_idle) {
            let remedy =
                "choose `frames` that touch what it changes; `ballon inspect` lists the flights and the footprints";
            return Err(self.problem.edits[edit].origin.error("selects nothing in the take", remedy));
        }
        let frames = planned.iter().zip(self.sections).map(|(own, section)| own.stretch * section.own.len() as f64);
        let written = Extent { frames: frames.sum::<f64>() as usize, ..extent };
        let knots = planned.iter().map(|section| section.knots).max().unwrap_or_default();
        let at_once =
            self.take.room_for(&written, (knots as f64 / MOST_KNOTS_PER_SECOND / extent.frame_time) as usize)?;
        if let Some(export) = self.problem.array_export {
            self.problem.capacity().check_export(&written, &written, export.fps)?;
        }
        Ok(Workers::new(at_once, self.options))
    }

    fn solve(&self, index: usize, neighbours: Neighbours) -> Result<SolvedSection> {
        let (loaded, part) = self.part(index, neighbours)?;
        let options = Options { progress: None, diagnose: false, ..*self.options };
        let (motion, log, _) = solve_part(self.problem, &loaded.source, &part, &options, self.deadline, None)?;
        let Section { own, solved, .. } = &self.sections[index];
        let piece = motion.piece(&(own.start - solved.start..own.end - solved.start));
        let is_met = Section::is_free(index) && log.status.is_result();
        let others = [index.checked_sub(1), Some(index + 1)].map(|other| self.sections.get(other.filter(|_| is_met)?));
        let ends = others.map(|other| Some(Arc::new(neighbour(&motion, solved, &other?.solved))));
        let may_be_first = !log.status.is_result() && self.first_failure.fetch_min(index, Ordering::Relaxed) > index;
        if let Some(progress) = self.options.progress {
            let (iteration, total) = (self.done.fetch_add(1, Ordering::Relaxed) + 1, self.sections.len() as u64);
            progress(Progress { stage: "sections", iteration, violation: 0.0, total: Some(total) });
        }
        let log = JobLog { simplified: None, ..log };
        Ok(SolvedSection { piece, log, ends, motion: (index == 0 || may_be_first).then_some(motion) })
    }

    /// Why the section fails on its own, if it does, with the edit to blame.
    fn diagnosis(&self, index: usize) -> Result<Option<String>> {
        let (loaded, part) = self.part(index, Neighbours::default())?;
        let options = Options { progress: None, ..*self.options };
        let (_, log, _) = solve_part(self.problem, &loaded.source, &part, &options, self.deadline, None)?;
        Ok(log.reason.filter(|_| log.possible.is_some()))
    }
}

/// `motion`, which is of the take's frames `own`, as the section of the frames `other` meets it.
fn neighbour(motion: &OutputMotion, own: &Range<usize>, other: &Range<usize>) -> Neighbour {
    /// Seconds more to each side, so that the curves through its frames do not end where they are read.
    const SPARE: f64 = 0.3;
    let frame_time = motion.part.capture.clip.frame_time;
    let offset = own.start as f64 - other.start as f64;
    let end = if own.start < other.start { 0.0 } else { (other.len() - 1) as f64 };
    let sources: Vec<f64> = motion.playback.source_frames.iter().map(|frame| frame + offset).collect();
    let within = |frames: &[f64], seconds: f64| {
        let [first, last] = [-1.0, 1.0].map(|side| end + side * seconds / frame_time);
        frames.partition_point(|frame| *frame < first)..frames.partition_point(|frame| *frame <= last)
    };
    let frames = within(&sources, Neighbour::REACH + SPARE);

    let held = (Neighbour::HELD / frame_time) as usize;
    let held = if own.start < other.start { 0..held } else { other.len() - held..other.len() };
    let in_own = other.start + held.start - own.start..other.start + held.end - own.start;
    let mut contacts = Contacts::default();
    contacts.append(Contacts::within(&motion.plan.scenario.footprints, &[], &in_own), held.start);
    Neighbour::new(motion.playback.clip.cropped(&frames), sources[frames].to_vec(), contacts.footprints)
}
