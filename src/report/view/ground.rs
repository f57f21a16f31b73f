//! What the editor draws under a motion.

use ballon_analysis::{LoadedSupport, SupportSolid};
use ballon_core::capture::Stage;
use ballon_core::contact::{BodyContact, Footprint};
use ballon_core::environment::Environment;
use ballon_core::humanoid::Humanoid;
use ballon_core::motion::geometry::{FORWARD, UP, turn, unwrap_near, yaw_of};
use serde::Serialize;

use crate::edits::{Frames, Numbering};
use crate::report::scene::DrawnSupport;
use crate::report::{Millimetres, millimetres, rounded};

fn degrees(stage: &Stage, yaw: f64) -> f64 {
    rounded(unwrap_near(yaw - stage.yaw, 0.0).to_degrees(), 2)
}

/// The floor, the footprints and the obstacles.
#[derive(Debug, Serialize)]
pub(crate) struct GroundView {
    /// The floor's gradient to the left and forward.
    incline: [f64; 2],
    footprints: Vec<FootprintView>,
    /// The first and the last source frame of each body contact. There is no flight in these.
    body_contacts: Vec<Frames>,
    obstacles: Vec<ObstacleView>,
}

#[derive(Debug, Serialize)]
struct FootprintView {
    limb: &'static str,
    /// Its first and last source frame.
    frames: Frames,
    at: Millimetres,
    turn: f64,
    /// The sole's extent behind that point, ahead of it and to each side, in metres.
    reach: [f64; 3],
    /// Whether the solve has added it, so that no edit can name it.
    is_added: bool,
    /// Its first and last frame of the solved motion. Source frames cannot tell those of an added stride apart.
    solved_frames: Option<[usize; 2]>,
}

#[derive(Debug, Serialize)]
struct ObstacleView {
    centre: Millimetres,
    turn: f64,
    /// Metres.
    size: [f64; 3],
}

impl GroundView {
    /// `frames` numbers the footprints' frames.
    pub fn new(
        body: &Humanoid,
        footprints: &[Footprint],
        body_contacts: &[BodyContact],
        environment: &Environment,
        stage: &Stage,
        frames: &Numbering,
    ) -> Self {
        let print = |print: &Footprint| {
            let (sole, Frames { first, last }) = (body.sole(print.limb), frames.number(&print.frames));
            FootprintView {
                limb: print.limb.name(),
                frames: Frames { first: first.min(frames.all.last), last: last.min(frames.all.last) },
                at: millimetres(stage, &print.position),
                turn: degrees(stage, print.yaw),
                reach: [sole.pad / 2.0 - sole.heel.flat.z, sole.toe_length, sole.half_width],
                is_added: false,
                solved_frames: None,
            }
        };
        let blocks = environment.obstacles.iter().map(|obstacle| ObstacleView {
            centre: millimetres(stage, &obstacle.frame.translation.vector),
            turn: degrees(stage, yaw_of(&(obstacle.frame.rotation * FORWARD))),
            size: (2.0 * obstacle.half_size).into(),
        });
        let incline = turn(&UP, -stage.yaw) * environment.floor.incline;
        Self {
            incline: [incline.x, incline.z],
            footprints: footprints.iter().map(print).collect(),
            body_contacts: body_contacts.iter().map(|contact| frames.number(&contact.frames)).collect(),
            obstacles: blocks.collect(),
        }
    }

    /// `solved` has each footprint on the frames of the solved motion, and whether it was added.
    pub fn with_solved<'a>(mut self, solved: impl Iterator<Item = (&'a Footprint, bool)>) -> Self {
        for (view, (Footprint { frames, .. }, is_added)) in self.footprints.iter_mut().zip(solved) {
            view.is_added = is_added;
            view.solved_frames = (!frames.is_empty()).then(|| [frames.start, frames.end - 1]);
        }
        self
    }
}

/// A step, a seat, a wall or a grip.
#[derive(Debug, Serialize)]
pub(super) struct SolidView {
    #[serde(flatten)]
    shape: DrawnSupport,
    kind: &'static str,
    /// The indices of the `supports` that bear on it.
    borne: Vec<usize>,
}

impl SolidView {
    pub fn list(solids: &[SupportSolid], supports: &[LoadedSupport], stage: &Stage) -> Vec<Self> {
        /// Metres by which a support's mean point may miss its solid.
        const NEAR: f64 = 0.1;
        let nearest = |support: &LoadedSupport| {
            let alike = solids.iter().enumerate().filter(|(_, solid)| solid.surface.name() == support.surface.name());
            let distances = alike.map(|(index, solid)| (index, solid.shape.distance(&support.at)));
            distances
                .filter(|(_, distance)| *distance < NEAR)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(index, _)| index)
        };
        let owners: Vec<Option<usize>> = supports.iter().map(nearest).collect();
        let view = |(index, shape): (usize, DrawnSupport)| Self {
            shape,
            kind: solids[index].surface.name(),
            borne: (0..owners.len()).filter(|&support| owners[support] == Some(index)).collect(),
        };
        DrawnSupport::list(solids, stage).into_iter().enumerate().map(view).collect()
    }
}
