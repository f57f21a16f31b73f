//! Strides that are added where the edits put a footprint out of reach.
//!
//! The capture plays one of its own strides again, from the middle of the last stance before the long step. That step and the added ones then
//! share the way forward equally. The way to the side is made by the foot on that side alone, so that the legs do not cross.

use std::ops::Range;
use std::sync::Arc;

use ballon_core::capture::{Capture, Stride};
use ballon_core::contact::Footprint;
use ballon_core::humanoid::Side;
use ballon_core::motion::geometry::{LEFT, UP, Vec3, level};

use super::{Plan, SolvedPart, Source};
use crate::edits::Numbering;
use crate::problem::{Problem, Timing};

// Metres for the reference adult, by which a step may differ from the captured one without another being needed.
const MOST_LENGTHENING: f64 = 0.15;
const MOST_WIDENING: f64 = 0.35;
/// A step that differs by more than this is a lunge, if it can be made at all.
const LUNGE: f64 = 0.55;
/// For one step, and for all.
const MOST_STRIDES: usize = 3;
const MOST_IN_ALL: usize = 8;

/// A clip with more strides, and its plan.
pub(crate) struct Lengthened {
    pub source: Arc<Source>,
    pub part: SolvedPart,
    pub plan: Plan,
    /// Whether some step is so long that it is not worth trying without them.
    pub is_needed: bool,
}

/// A clip as strides are added to it.
struct Walk {
    capture: Capture,
    /// The capture's footprints, where they should be.
    placed: Vec<Footprint>,
    /// The user's number for each frame. It stands still in an added stride.
    numbers: Vec<f64>,
}

impl Problem {
    /// `None` unless `plan` has a step that is too long, and strides of the clip's own can make up all such steps.
    pub(crate) fn with_added_strides(&self, source: &Source, part: &SolvedPart, plan: &Plan) -> Option<Lengthened> {
        let capture = &part.capture;
        let moves_footprints = self.edits.iter().any(|placed| placed.traits().moves_footprints);
        let is_whole = Arc::ptr_eq(&part.take, capture) && part.section.is_none();
        // A curve turns every step, and the clip's own strides go straight.
        let is_straight = plan.scenario.curvature == 0.0;
        if !moves_footprints
            || !is_whole
            || !is_straight
            || self.timing == Timing::Fixed
            || !capture.body_contacts.is_empty()
        {
            return None;
        }
        let (placed, numbers) = (plan.scenario.footprints.clone(), part.frames.time_map().collect());
        let mut walk = Walk { capture: Capture::clone(capture), placed, numbers };
        let (mut added, mut is_needed) = (Vec::new(), false);
        // From the last step to the first, so that those still to come keep their indices.
        for from in (0..capture.footprints.len().saturating_sub(1)).rev() {
            if !walk.is_in_reach(from) {
                is_needed |= walk.change(from).norm() > LUNGE * capture.body.size() && !walk.has_flight(from);
                let (strides, frame) = walk.add_strides(from, &plan.scenario.environment.floor.incline)?;
                added.push((strides, walk.numbers[frame].round()));
            }
        }
        if !(1..=MOST_IN_ALL).contains(&added.iter().map(|(strides, _)| strides).sum()) {
            return None;
        }

        let places: Vec<String> =
            added.iter().rev().map(|(strides, frame)| format!("{} after frame {frame}", 2 * strides)).collect();
        let warning = Some(format!("steps were added to reach the footprints: {}", places.join(", ")));
        let (frames, take) = (Numbering::uneven(walk.numbers), Arc::new(walk.capture));
        let source = Arc::new(Source { frames: frames.clone(), period: None, ..source.clone() });
        let range = 0..take.clip.frames();
        let part = SolvedPart { capture: Arc::clone(&take), take, range, frames, warning, ..part.clone() };
        let mut plan = Plan::new(self, &part).ok()?;
        for (print, placed) in plan.scenario.footprints.iter_mut().zip(walk.placed) {
            let Footprint { position, yaw, tilt, free, .. } = placed;
            *print = Footprint { position, yaw, tilt, free, ..print.clone() };
        }
        Some(Lengthened { source, part, plan, is_needed })
    }
}

impl Walk {
    /// The edits' change to the step from the footprint with this index to the next.
    fn change(&self, from: usize) -> Vec3 {
        let step = |prints: &[Footprint]| level(&(prints[from + 1].position - prints[from].position));
        step(&self.placed) - step(&self.capture.footprints)
    }

    fn has_flight(&self, from: usize) -> bool {
        self.placed[from].frames.end < self.placed[from + 1].frames.start
    }

    /// Whether that step can be made as it is.
    fn is_in_reach(&self, from: usize) -> bool {
        let [first, second] = [&self.placed[from], &self.placed[from + 1]];
        let is_step = !first.limb.is_hand() && !second.limb.is_hand() && first.limb != second.limb;
        let length = level(&(second.position - first.position)).norm();
        let growth = length - (level(&(second.position - first.position)) - self.change(from)).norm();
        let aside = self.change(from).dot(&(first.placement() * LEFT)).abs();
        let size = self.capture.body.size();
        !is_step || first.free || second.free || growth <= MOST_LENGTHENING * size && aside <= MOST_WIDENING * size
    }

    /// Adds the fewest strides that bring that step within reach, and gives their number and the frame after which they come.
    fn add_strides(&mut self, from: usize, incline: &Vec3) -> Option<(usize, usize)> {
        let Footprint { limb, frames: Range { start, end }, .. } = self.capture.footprints[from];
        let frame = (start + end.min(self.capture.footprints[from + 1].frames.start + 1).max(start + 1)) / 2;
        let Stride { frames: stride, travel, .. } = self.capture.stride_at(limb, frame)?;
        let ahead = level(&travel).try_normalize(1e-6)?;
        let (change, left, size) = (self.change(from), UP.cross(&ahead), self.capture.body.size());
        // Whether the step of this rank, from 1, lands on the side to which the body goes. Odd ones are made by the other foot.
        let opens = |rank: usize| ((limb.side() == Side::Left) == rank.is_multiple_of(2)) == (change.dot(&left) > 0.0);
        let openings = |steps: usize| (1..=steps).filter(|&rank| opens(rank)).count() as f64;
        let strides = (1..=MOST_STRIDES).find(|&strides| {
            let lengthening = (change - strides as f64 * travel).dot(&ahead) / (2 * strides + 1) as f64;
            let widening = change.dot(&left).abs() / openings(2 * strides + 1);
            lengthening <= MOST_LENGTHENING * size && widening <= MOST_WIDENING * size
        })?;
        let was = self.capture.footprints.len();
        for _ in 0..strides {
            self.capture = self.capture.with_repeat(&stride, &travel);
        }
        let added = self.capture.footprints.len().checked_sub(was).filter(|&added| added == 2 * strides)?;
        self.numbers.splice(frame..frame, vec![self.numbers[frame]; strides * stride.len()]);

        let captured = &self.capture.footprints[from..=from + added + 1];
        let ends = [(&self.placed[from], &captured[0]), (&self.placed[from + 1], &captured[added + 1])];
        let [first, last] = ends.map(|(is, was)| (is.position - was.position, is.yaw - was.yaw));
        let before = self.placed[from].clone();
        let between = (1..=added).map(|rank| {
            let share = rank as f64 / (added + 1) as f64;
            let aside = (openings(rank) / openings(added + 1) - share) * left.dot(&(last.0 - first.0)) * left;
            let way = level(&(captured[rank].position + first.0.lerp(&last.0, share) + aside - before.position));
            let yaw = captured[rank].yaw + first.1 + share * (last.1 - first.1);
            let position = before.position + way + incline.dot(&way) * UP;
            Footprint { position, yaw, tilt: before.tilt, ..captured[rank].clone() }
        });
        self.placed.splice(from + 1..from + 1, between);
        Some((strides, frame))
    }
}
