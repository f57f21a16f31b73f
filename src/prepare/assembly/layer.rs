//! The `layer` edit's draft: the motion so far, with some groups of joints played by another clip.

use std::ops::Range;
use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::motion::geometry::Vec3;
use ballon_realtime::{Action, ActionState, Blender, Ending, Group, NormalisedSkeleton, Priorities};

use super::other_clip::OtherMotion;
use super::{Draft, normalised, own_action, with_followers};
use crate::edits::{BodyGroup, LayerEdit, Numbering};
use crate::prepare::Source;
use crate::prepare::cycle::MOST_MISMATCH;
use crate::problem::{PlacedEdit, Problem};
use crate::text::variant_name;

/// Seconds over which a layer comes on before its frames, and goes off after them.
const EASE: f64 = 0.4;
/// A priority beside which the motion so far is not seen.
const REPLACING: f64 = 1e9;
// The blender's actions.
const BASE: usize = 0;
const LAYER: usize = 1;

struct Layering<'a> {
    own: &'a Capture,
    skeleton: Arc<NormalisedSkeleton>,
    groups: Vec<Group>,
    priority: f64,
    frames: Range<usize>,
}

struct Layered {
    draft: Draft,
    /// For each frame, the frame of the motion so far that it shows.
    base_frames: Vec<f64>,
    /// The one of those at which the other clip runs out, if it does so early.
    runs_out: Option<f64>,
}

impl Problem {
    /// If the legs are layered, it also numbers the draft's frames in `source`.
    pub(super) fn layered(
        &self,
        source: &mut Source,
        own: &Capture,
        placed: &PlacedEdit,
        layer: &LayerEdit,
    ) -> Result<Draft> {
        let other = self.other_motion(placed, true, &mut source.warnings)?;
        let skeleton = normalised(own);
        for (title, rig) in [(self.clip.value.title(), &skeleton), (other.title.clone(), &other.skeleton)] {
            let has = |part: &&BodyGroup| part.groups().iter().any(|group| rig.groups().contains(&Some(*group)));
            if let Some(part) = layer.parts.iter().find(|part| !has(part)) {
                let message = format!("the rig of {title} has no joint in its {}", variant_name(part));
                return Err(placed.origin.place_of("parts").error(message, "take that out of `parts`"));
            }
        }
        let layering = Layering {
            own,
            skeleton,
            groups: layer.parts.iter().flat_map(|part| part.groups()).copied().collect(),
            priority: layer.priority.unwrap_or(REPLACING),
            frames: source.frames.within(layer.frames, placed.origin.place_of("frames"))?,
        };
        let action =
            |capture: &Capture| self.other_action(&other, capture, own, capture.floor).map(|(action, _)| action);
        let mut layered = layering.play(action(&other.capture)?);
        if let Some(cycle) = layered.runs_out.and_then(|_| cycle_of(&other)) {
            layered = layering.play(action(&cycle)?.with_ending(Ending::Loops));
        }
        if let Some(frame) = layered.runs_out {
            let (title, frame) = (&other.title, source.frames.fractional(frame).round());
            source
                .warnings
                .push(format!("{title} runs out by frame {frame}, so the layered parts go back to their own motion"));
        }
        if layering.moves_the_legs() {
            source.frames =
                Numbering::uneven(layered.base_frames.iter().map(|&own| source.frames.fractional(own)).collect());
            source.period = None;
        }
        Ok(layered.draft)
    }
}

/// The clip's own cycle or its best stride, as a loop.
fn cycle_of(other: &OtherMotion) -> Option<Capture> {
    let capture = &*other.capture;
    if let Some(period) = other.period {
        return Some(capture.twice(period).looped(&(0..period + 1), &[]));
    }
    let is_stride = |frames: &Range<usize>| {
        frames.len() < capture.clip.frames() && capture.mismatch(frames)[1] < MOST_MISMATCH * capture.body.size()
    };
    capture.best_cycle(None).filter(is_stride).map(|frames| capture.looped(&frames, &[]))
}

impl Layering<'_> {
    fn moves_the_legs(&self) -> bool {
        self.groups.contains(&Group::LeftLeg) || self.groups.contains(&Group::RightLeg)
    }

    fn play(&self, layer: Action) -> Layered {
        let Self { own, frames, .. } = self;
        let (frame_time, last) = (own.clip.frame_time, own.clip.frames() - 1);
        let blender = Blender::on(Arc::clone(&self.skeleton), &[own_action(own, &self.skeleton), layer]);
        let priorities =
            self.groups.iter().fold(Priorities::all(0.0), |all, &group| all.with(group, self.priority as f32));
        let is_layered: Vec<bool> =
            self.skeleton.groups().iter().map(|group| group.is_some_and(|own| self.groups.contains(&own))).collect();
        let (moves_the_legs, own_down) = (self.moves_the_legs(), own.feet_down());

        let mut state = blender.state();
        blender.start_at(&mut state, BASE, Priorities::all(1.0), 0.0, Some(0.0));
        blender.place_on(&mut state, BASE, own.floor);
        let travel = if moves_the_legs { Vec3::zeros() } else { own.travel };
        let draft = Draft { poses: Vec::new(), feet_down: Vec::new(), travel };
        let mut layered = Layered { draft, base_frames: Vec::new(), runs_out: None };
        let (mut frame, mut has_started) = (0.0, false);
        while frame < last as f64 - 0.5 {
            let lead = (frames.start as f64 - frame) * frame_time;
            if !has_started && lead <= EASE {
                blender.start_at(&mut state, LAYER, priorities, lead.max(0.0), None);
                blender.stop_at_end_in(&mut state, LAYER, EASE);
                has_started = true;
            } else if frame >= frames.end as f64 {
                blender.stop_in(&mut state, LAYER, EASE);
            } else if has_started && state.action_state(LAYER) == ActionState::Stopping {
                layered.runs_out = Some(frame);
            }
            let time_step = if layered.base_frames.is_empty() { 0.0 } else { frame_time };
            let (blended, down) = blender.advance(&mut state, time_step);
            let blended = blended.clone();
            frame = if moves_the_legs {
                f64::from(state.time(BASE)) / frame_time
            } else {
                layered.base_frames.len() as f64
            };
            let original = &own.clip.poses[(frame.round() as usize).min(last)];
            // Unless the legs change, all that is not layered stays exactly as it is.
            let (pose, down) = if moves_the_legs {
                (with_followers(own, &blended, original), down)
            } else {
                let pose =
                    (0..blended.len()).map(|joint| if is_layered[joint] { blended[joint] } else { original[joint] });
                let (rig, skeleton) = (&own.body.rig, &own.clip.skeleton);
                (rig.unrooted(skeleton, rig.rooted(skeleton, &pose.collect()), original), own_down[frame as usize])
            };
            layered.draft.poses.push(pose);
            layered.draft.feet_down.push(down);
            layered.base_frames.push(frame);
        }
        layered
    }
}
