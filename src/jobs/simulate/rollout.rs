//! A motion followed from its first frame to its last.

use ballon_core::contact::{Footprint, Support};
use ballon_core::error::Result;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::{Quat, Vec3};
use ballon_spacetime::{Playback, Shove};

use super::Simulation;
use crate::jobs::Options;
use crate::jobs::results::OutputMotion;

pub(super) struct Rollout {
    pub playback: Playback,
    pub fell_at: Option<f64>,
}

impl Rollout {
    pub fn new(reference: &OutputMotion, shoves: &[Shove], options: &Options<'_>) -> Result<Self> {
        let mut simulation = Simulation::of(reference);
        let (mut poses, mut supports) = (vec![simulation.inner.pose()], vec![simulation.inner.supports()]);
        for frame in 0..reference.clip.frames() - 1 {
            options.go_on()?;
            let source = reference.playback.source_frames[frame].round() as usize;
            for Shove { load, frames } in shoves.iter().filter(|shove| shove.frames.contains(&source)) {
                simulation.inner.shove(load.joint, load.frames[frames.start].force);
            }
            simulation.step()?;
            poses.push(simulation.inner.pose());
            supports.push(simulation.inner.supports());
        }
        let clip = reference.clip.with_poses(poses);
        let world = clip.world();
        let mut footprints = Vec::new();
        for side in Side::BOTH {
            let own: Vec<Option<Support>> = supports.iter().map(|both| both[side.index()]).collect();
            for frames in runs(own.iter().map(Option::is_some)) {
                let print = Footprint {
                    limb: Extremity::Foot(side),
                    supports: own[frames.clone()].iter().flatten().copied().collect(),
                    frames,
                    position: Vec3::zeros(),
                    yaw: 0.0,
                    tilt: Quat::identity(),
                    free: false,
                    is_given: false,
                };
                let (position, yaw) = print.measure(reference.plan.scenario.body.sole(print.limb), &world);
                footprints.push(Footprint { position, yaw, ..print });
            }
        }
        Ok(Self {
            playback: Playback { clip, footprints, ..reference.playback.clone() },
            fell_at: simulation.fell_at(),
        })
    }
}
