//! The audit of a take that does not fit in memory at once, a section at a time.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use ballon_analysis::Limits;
use ballon_core::environment::Environment;
use ballon_core::error::Result;

use super::{Audit, AuditedClip, doubts};
use crate::jobs::results::{InPlaceShifts, LongMotion, RunAudits};
use crate::jobs::workers::each_in_turn;
use crate::prepare::{LongTake, Survey, runs_of_frames};
use crate::report::{AuditReport, FindingSummary, TableFrames};

const IN_SECTIONS: &str = "the take does not fit in `max_memory` at once, so it was audited in sections; its contacts may differ from those of a whole audit";

/// The problem of `take` has no edits.
pub(super) fn audit_sections(mut take: LongTake<'_>, limits: &Limits) -> Result<Audit> {
    take.source.file.rows.keep_first(0);
    let (extent, first_frame) = (take.extent(), take.source.frames.all.first);
    let (runs, frame_time) = (runs_of_frames(0..extent.frames, extent.frame_time), extent.frame_time);
    let at_once = take.problem.capacity().audits_at_once(&extent);
    let in_place = InPlaceShifts::of_long_take(&take.shared, extent.frames);
    let numbers: Vec<f64> = (0..extent.frames).map(|frame| first_frame.fractional(frame as f64)).collect();
    let table = TableFrames { time_map: &numbers, shifts: in_place.shifts(), frame_time, space: take.shared.space };

    let whole = LongMotion { table, stage: &take.shared.stage, first_frame };
    let audit_run = |rank: usize| {
        let (own, (clip, survey)) = (&runs[rank], section(&take, &runs[rank], limits));
        (
            clip.analyse(|motion| {
                whole.audit(own, take.around(own).start, motion.analysis, clip.findings(motion.analysis))
            }),
            survey,
        )
    };
    let (audits, surveys) = each_in_turn(runs.len(), at_once, audit_run, |_| false).into_iter().unzip();
    let audits = RunAudits::new(audits);
    take.learn(surveys)?;
    take.source.warnings.push(IN_SECTIONS.to_owned());

    let findings = audits.findings(limits);
    let worst = findings.first().map_or(0, |finding| finding.frames.start);
    let shown = &runs[runs.partition_point(|run| run.end <= worst)];
    let pictured = first_frame.number(&take.around(shown));
    let mut findings = FindingSummary::list(findings, first_frame, frame_time, limits);
    FindingSummary::picture(&mut findings, pictured, frame_time);

    let warnings = [take.source.warnings.clone(), doubts(take.problem, &take.shared, &in_place, limits)].concat();
    let clip = AuditedClip { warnings, ..section(&take, shown, limits).0 };
    drop(take);
    let of_section = clip.analyse(|motion| {
        AuditReport::new(
            clip.title.clone(),
            clip.warnings.clone(),
            motion.analysis,
            findings,
            audits.supports(),
            limits,
        )
    });
    let report = of_section.of_whole_take(audits.figures(frame_time, 0.0), audits.balance(), pictured);
    let tables = audits.tables(table);
    Ok(Audit { clip: Arc::new(clip), report: OnceLock::from(report), whole_tables: Some(Arc::new(tables)) })
}

/// The frames around `own` as a clip, and what is found in `own`.
fn section(take: &LongTake<'_>, own: &Range<usize>, limits: &Limits) -> (AuditedClip, Survey) {
    let (capture, survey) = take.survey(own, &(0..0));
    let told = take.problem.hints.environment.clone().unwrap_or_else(|| Environment::earth(0.0));
    let environment = Environment { floor: capture.ground(), ..told };
    let first_frame = take.source.frames.all.first.after(take.around(own).start);
    (AuditedClip::new(take.problem, first_frame, Arc::new(capture), environment, limits), survey)
}
