//! What a long take's sections have each recorded, as the log of one job.

use crate::edits::Frames;
use crate::jobs::results::JobLog;
use crate::report::{StageSummary, Status};

/// How many sections a sentence names, and how many warnings of single sections are given.
const MOST_LISTED: usize = 5;

/// `sections` has each one's solved frames and its log. The first that fails gives the status and the reason.
pub(super) fn joined_log(sections: Vec<(Frames, JobLog)>) -> JobLog {
    let failed: Vec<&(Frames, JobLog)> = sections.iter().filter(|(_, log)| !log.status.is_result()).collect();
    let approximate = sections.iter().find(|(_, log)| log.status == Status::Approximate);
    let (frames, log) = failed.first().copied().or(approximate).unwrap_or(&sections[0]);
    let others: Vec<Frames> = failed.iter().skip(1).map(|(frames, _)| *frames).collect();
    let reason = log.reason.as_ref().map(|reason| match others.is_empty() {
        _ if log.status == Status::TimedOut => reason.clone(),
        true => format!("frames {frames} fail, solved as a clip of their own: {reason}"),
        false => {
            format!(
                "frames {frames} fail, solved as a clip of their own: {reason}. Frames {} fail too",
                listed(&others)
            )
        }
    });
    JobLog {
        reason,
        // A share that solves in one section may not in the others.
        possible: None,
        warnings: if failed.is_empty() { warnings(&sections) } else { Vec::new() },
        stages: StageSummary::joined(sections.iter().flat_map(|(_, log)| log.stages.clone())),
        ..log.clone()
    }
}

fn listed(frames: &[Frames]) -> String {
    let first: Vec<String> = frames.iter().take(MOST_LISTED).map(Frames::to_string).collect();
    match frames.len() - first.len() {
        0 => first.join(", "),
        more => format!("{} and those of {more} more sections", first.join(", ")),
    }
}

/// Each warning once, with the frames that it is of.
fn warnings(sections: &[(Frames, JobLog)]) -> Vec<String> {
    let mut distinct: Vec<(&String, Vec<Frames>)> = Vec::new();
    for (frames, warning) in sections.iter().flat_map(|(frames, log)| log.warnings.iter().map(move |own| (frames, own)))
    {
        match distinct.iter_mut().find(|(known, _)| *known == warning) {
            Some((_, all)) => all.push(*frames),
            None => distinct.push((warning, vec![*frames])),
        }
    }
    let more = distinct.len().saturating_sub(MOST_LISTED);
    let in_words = |(warning, frames): (&String, Vec<Frames>)| match frames.len() == sections.len() {
        true => warning.clone(),
        false => format!("in frames {}: {warning}", listed(&frames)),
    };
    let rest = (more > 0).then(|| format!("the sections have {more} more warnings; choose `frames` to see a part's"));
    distinct.into_iter().take(MOST_LISTED).map(in_words).chain(rest).collect()
}
