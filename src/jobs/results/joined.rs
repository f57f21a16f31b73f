//! The solved sections of a long take, joined into one motion.

use std::ops::Range;

use ballon_analysis::{Analysis, Measurement};
use ballon_core::contact::{Contacts, whole_stances};
use ballon_core::environment::{Environment, ExternalLoad, LoadSample};
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::Vec3;

use super::in_place::Passage;
use super::motion::{Solved, WholeTake, feet_down};
use super::packed_poses::PackedPoses;
use super::take_writer::TakeWriter;
use super::{InPlaceShifts, OutputMotion};
use crate::edits::EditResult;
use crate::prepare::LongTake;
use crate::report::PhysicsSummary;

/// A section's share of the motion, and what only that section can measure.
pub(crate) struct Piece {
    /// In world space.
    poses: PackedPoses,
    /// The frames of its section that come before it.
    skipped: usize,
    time_map: Vec<f64>,
    contacts: Contacts,
    environment: Environment,
    edits: Vec<Option<EditResult>>,
    before: PhysicsSummary,
    /// Summed over its frames.
    pose_change: f64,
    source_distance: f64,
}

/// All the solved frames, with their contacts and their environment.
#[derive(Debug)]
pub(crate) struct JoinedMotion {
    /// Read back into world space.
    pub clip: AnimationClip,
    pub contacts: Contacts,
    pub environment: Environment,
    pub edits: Vec<EditResult>,
    pub before: PhysicsSummary,
    pub pose_change: f64,
    pub source_distance: f64,
    /// How many runs of it may be measured at once.
    pub at_once: usize,
}

/// `environment` in some of its `frames`.
pub(super) fn environment_in(environment: &Environment, frames: &Range<usize>) -> Environment {
    environment.retimed(&frames.clone().map(|frame| frame as f64).collect::<Vec<f64>>())
}

impl OutputMotion {
    /// The written frames that stand for the frames `own` of the capture.
    pub fn piece(&self, own: &Range<usize>) -> Piece {
        let before = |border: usize| self.playback.source_frames.partition_point(|frame| *frame < border as f64 - 0.5);
        let frames = before(own.start)..before(own.end);
        let capture = self.part.capture.cropped(own);
        self.compare(|comparison| Piece {
            poses: PackedPoses::new(&self.playback.clip.poses[frames.clone()]),
            skipped: frames.start,
            time_map: self.time_map()[frames.clone()].to_vec(),
            contacts: Contacts::within(self.footprints(), self.body_contacts(), &frames),
            environment: environment_in(&self.environment(), &frames),
            edits: comparison.results_by_edit().collect(),
            before: PhysicsSummary::of_run(
                &Analysis::new(&Measurement::of_capture(&capture), &capture.clip.skeleton),
                self.part.cut_ends(),
            ),
            pose_change: comparison.pose_changes()[frames.clone()].iter().sum(),
            source_distance: comparison.departures()[frames.clone()].iter().sum(),
        })
    }

    /// The whole of `take`, from its `pieces`. This motion is that of the piece `index`, and the pictures show it.
    pub fn joined(self, take: LongTake<'_>, pieces: Vec<Piece>, index: usize, at_once: usize) -> Result<Self> {
        let LongTake { problem, source, shared, .. } = take;
        let (captured, frame_time) = (source.file.clip.frames(), self.clip.frame_time);
        let [first, last] = [0, captured - 1]
            .map(|frame| shared.frames_in_world(&source.file.clip, &(frame..frame + 1)).poses.remove(0));
        let (numbering, first_row) = (source.frames.clone(), source.file.rows.get(0).map(<[f64]>::to_vec));
        let warnings = source.warnings.clone();
        drop(source);

        let frames = |pieces: &[Piece]| pieces.iter().map(|piece| piece.poses.len()).sum::<usize>();
        let (count, shown) = (frames(&pieces), frames(&pieces[..index]).saturating_sub(pieces[index].skipped));
        let poses = || pieces.iter().flat_map(|piece| piece.poses.iter());
        let ends = [poses().next(), poses().next_back()];
        let ends = ends.each_ref().map(|pose| pose.as_ref().unwrap_or(&first));
        let passages = [Passage::new(&shared, [&first, &last], 0..captured), Passage::new(&shared, ends, 0..count)];
        let in_place = InPlaceShifts::between(&shared, problem.root_motion, passages, (count, frame_time), false);

        let befores: Vec<PhysicsSummary> = pieces.iter().map(|piece| piece.before.clone()).collect();
        let worst = |edit: usize| EditResult::worst(pieces.iter().filter_map(|piece| piece.edits[edit].clone()));
        let mut motion = JoinedMotion {
            clip: self.clip.with_poses(Vec::with_capacity(count)),
            contacts: Contacts::default(),
            environment: joined_environment(&pieces, count),
            edits: (0..problem.edits.len()).filter_map(worst).collect(),
            before: PhysicsSummary::joined(&befores, captured, shared.clip.frame_time, 0.0),
            pose_change: pieces.iter().map(|piece| piece.pose_change).sum::<f64>() / count as f64,
            source_distance: pieces.iter().map(|piece| piece.source_distance).sum::<f64>() / count as f64,
            at_once,
        };
        let (mut writer, mut time_map) = (TakeWriter::new(&shared, &in_place, count), Vec::with_capacity(count));
        for piece in pieces.into_iter().filter(|piece| piece.poses.len() > 0) {
            let first = time_map.len();
            let near = |frame: usize| first_row.as_deref().filter(|_| first + frame == 0);
            let clip = self.playback.clip.with_poses(piece.poses.iter().collect());
            motion.clip.poses.extend(writer.append_and_read(clip, near)?.poses);
            motion.contacts.append(piece.contacts, first);
            time_map.extend(piece.time_map);
        }
        let feet_down = whole_stances(feet_down(&motion.contacts.footprints, count), frame_time, false);
        let whole = WholeTake { time_map, feet_down, solved: Solved::All(Box::new(motion)) };
        let (text, solved) = (writer.finish(), shown..shown + self.clip.frames());
        Ok(Self { text, solved, in_place, ..self.of_take(problem, numbering, warnings, whole) })
    }
}

/// The sections differ only in their loads, of which those on one joint add up.
fn joined_environment(pieces: &[Piece], frames: usize) -> Environment {
    let mut loads: Vec<ExternalLoad> = Vec::new();
    let mut first = 0;
    for piece in pieces {
        for load in &piece.environment.loads {
            let index = loads.iter().position(|own| own.joint == load.joint).unwrap_or_else(|| {
                let none = LoadSample { mass: 0.0, force: Vec3::zeros() };
                loads.push(ExternalLoad { joint: load.joint, frames: vec![none; frames] });
                loads.len() - 1
            });
            for (sum, sample) in loads[index].frames[first..].iter_mut().zip(&load.frames) {
                (sum.mass, sum.force) = (sum.mass + sample.mass, sum.force + sample.force);
            }
        }
        first += piece.poses.len();
    }
    Environment { loads, ..pieces[0].environment.clone() }
}
