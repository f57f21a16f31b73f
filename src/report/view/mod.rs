//! A motion as the browser editor draws it. Positions are in millimetres to the stage's left, up and forward.

mod ground;
mod skin;

use ballon_analysis::{ContactWrench, Fault, LoadedSupport};
use ballon_core::capture::{Space, Stage};
use ballon_core::contact::Surface;
use ballon_core::humanoid::{Humanoid, Part, Rig, Side};
use ballon_core::model::SolePoint;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, place, turn};
use ballon_core::motion::parallel::each_frame;
use ballon_core::motion::{AnimationClip, Pose};
use serde::Serialize;

pub(crate) use self::ground::GroundView;
use self::ground::SolidView;
pub(crate) use self::skin::{ScenePlacement, SkinTracks};
use super::scene::DrawnSupport;
use super::strokes::{Stroke, robot_strokes};
use super::{FindingSummary, LEAST_FORCE, Millimetres, PhysicsSummary, PlottedMotion, millimetres, rounded};
use crate::edits::{FrameNumber, Frames};

#[derive(Debug, Serialize)]
pub(crate) struct View {
    step: f64,
    stature: f64,
    /// Of a robot: each capsule's radius in metres, and 0 for the left, 1 for the right or 2 for neither. Empty for a person.
    capsules: Vec<(f64, usize)>,
    frames: Vec<ViewFrame>,
    skin: SkinTracks,
    solids: Vec<SolidView>,
    supports: Vec<SupportView>,
    findings: Vec<FindingView>,
    figures: PhysicsSummary,
}

/// An interval in which a part other than a sole on the floor bears weight.
#[derive(Debug, Serialize)]
struct SupportView {
    part: String,
    /// Its first and last source frame.
    frames: [f64; 2],
    kind: &'static str,
    is_assumed: bool,
    peak_force: f64,
}

#[derive(Debug, Serialize)]
struct FindingView {
    /// Its first and last source frame.
    frames: Frames,
    text: String,
    is_collision: bool,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct ViewFrame {
    /// The user's number for the source frame.
    source: f64,
    /// The [`landmarks`], and then both ends of each of a robot's capsules.
    body: Vec<Millimetres>,
    centre: Millimetres,
    /// For each sole and palm, and then each site that bears: the point at which its force acts, and that force in body weights.
    forces: Vec<Option<(Millimetres, [f64; 3])>>,
    /// The ropes and the boards.
    supports: Vec<DrawnSupport>,
    /// The vertical force that the motion needs, in body weights. Its greatest is the peak force of the figures.
    needed: f64,
    base: Vec<Millimetres>,
}

impl ViewFrame {
    /// The body alone, with no forces.
    pub fn posed(body: &Humanoid, world: &Pose, stage: &Stage, source: f64) -> Self {
        Self {
            source: rounded(source, 3),
            body: landmarks(body, world).iter().map(|at| millimetres(stage, at)).collect(),
            centre: millimetres(stage, &body.centre_of_mass(world)),
            ..Self::default()
        }
    }
}

/// The page's `Mark` names them in this order.
fn landmarks(body: &Humanoid, pose: &Pose) -> Vec<Vec3> {
    let rig = &body.rig;
    let at = |joint: usize| pose[joint].translation.vector;
    let segment = |part: Part| body.segments.iter().find(|segment| segment.part == part);
    let centre = |part: Part, otherwise: usize| {
        segment(part).map_or(at(otherwise), |own| place(&pose[own.joint], &own.inertia.centre))
    };
    let (head, skull) = (centre(Part::Head, rig.chest()), segment(Part::Head).map_or(rig.chest(), |head| head.joint));
    let mut points = vec![
        Rig::midpoint(&rig.legs, pose),
        centre(Part::MiddleTrunk, rig.pelvis),
        Rig::midpoint(&rig.arms, pose),
        head,
        head + pose[skull].rotation * body.axes[skull] * FORWARD * 0.1 * body.size(),
        at(rig.pelvis),
        at(skull),
    ];
    for side in Side::BOTH {
        let leg = &rig.legs[side.index()];
        let arm = &rig.arms[side.index()];
        let sole = &body.soles[side.index()];
        // The outline of the sole, and not the joints inside the foot.
        let under = |own: &SolePoint, ahead: f64| {
            place(&pose[own.parent], &(own.local + own.axes * Vec3::new(0.0, -own.flat.y, ahead)))
        };
        let tip = sole.toe.as_ref().map_or(under(&sole.ball, sole.toe_length), |toe| under(toe, 0.0));
        points.extend([at(arm.root), at(arm.middle), at(arm.end), centre(Part::Hand(side), arm.end)]);
        points.extend([at(leg.root), at(leg.middle), at(leg.end), under(&sole.heel, 0.0), under(&sole.ball, 0.0), tip]);
    }
    points.extend(capsules(body, pose).into_iter().flat_map(|capsule| capsule.points));
    points
}

fn capsules(body: &Humanoid, pose: &Pose) -> Vec<Stroke> {
    body.robot.as_ref().map_or(Vec::new(), |robot| robot_strokes(body, robot, pose))
}

impl View {
    /// `first` is the user's number for the motion's source frame 0.
    pub fn new(
        motion: &PlottedMotion<'_>,
        first: FrameNumber,
        findings: Vec<FindingSummary>,
        pose_change: f64,
        skin: SkinTracks,
    ) -> Self {
        let (analysis, measurement, stage) = (motion.analysis, motion.analysis.measurement, &motion.stage);
        let source = |frame: usize| first.fractional(motion.source_frames[frame]);
        let frame = |frame: usize| {
            let (pose, forces) = (&measurement.world[frame], &analysis.forces[frame]);
            let push = |wrench: Option<ContactWrench>| {
                let ContactWrench { at, force, .. } = wrench.filter(|wrench| wrench.force.norm() > LEAST_FORCE)?;
                let force = turn(&UP, -stage.yaw) * force / measurement.weight();
                Some((millimetres(stage, &at), force.map(|part| rounded(part, 3)).into()))
            };
            ViewFrame {
                centre: millimetres(stage, &measurement.centres_of_mass[frame]),
                forces: forces.sole_wrenches().into_iter().chain(forces.site_wrenches().map(Some)).map(push).collect(),
                supports: DrawnSupport::list(&measurement.moving_solids(frame), stage),
                needed: rounded(measurement.peak_force(frame..frame + 1), 3),
                base: analysis.balance[frame].base.0.iter().map(|at| millimetres(stage, at)).collect(),
                ..ViewFrame::posed(measurement.body, pose, stage, source(frame))
            }
        };
        let supports = analysis.supports();
        let support = |own: &LoadedSupport| SupportView {
            part: own.part.clone(),
            frames: [own.frames.start, own.frames.end - 1].map(|frame| rounded(source(frame), 3)),
            kind: own.surface.name(),
            is_assumed: !own.is_given && own.surface != Surface::Floor,
            peak_force: rounded(own.peak_force, 0),
        };
        let finding = |FindingSummary { frames, text, fault, .. }| FindingView {
            frames,
            text,
            is_collision: fault == Fault::Collision,
        };
        Self {
            step: measurement.frame_time,
            stature: measurement.body.stature,
            capsules: capsules(measurement.body, &measurement.world[0])
                .iter()
                .map(|own| (rounded(own.thickness / 2.0, 4), own.side.map_or(2, Side::index)))
                .collect(),
            frames: each_frame(measurement.world.len(), frame),
            skin,
            solids: SolidView::list(&measurement.solids(), &supports, stage),
            supports: supports.iter().map(support).collect(),
            findings: findings.into_iter().map(finding).collect(),
            figures: PhysicsSummary::new(analysis, pose_change),
        }
    }
}

/// The transform from the stage's axes to the file's, for the edits whose `space` is `clip`.
#[derive(Debug, Serialize)]
pub(crate) struct FileAxes {
    /// The world's left, up and forward, along the file's axes.
    world: [[f64; 3]; 3],
    /// The stage's origin in the world, in metres, and its turn to the left, in degrees.
    origin: [f64; 3],
    turn: f64,
}

impl FileAxes {
    pub fn new(space: Space, stage: &Stage) -> Self {
        Self {
            world: [LEFT, UP, FORWARD].map(|axis| space.direction_to_file(&axis).map(|part| rounded(part, 6)).into()),
            origin: stage.origin.into(),
            turn: stage.yaw.to_degrees(),
        }
    }
}

/// A clip's joints, each with a line to its parent.
#[derive(Debug, Serialize)]
pub(crate) struct Sticks {
    parents: Vec<Option<usize>>,
    frames: Vec<Vec<Millimetres>>,
}

impl Sticks {
    pub fn new(clip: &AnimationClip, stage: &Stage) -> Self {
        let frame = |pose: &Pose| pose.iter().map(|joint| millimetres(stage, &joint.translation.vector)).collect();
        Self {
            parents: clip.skeleton.joints.iter().map(|joint| joint.parent).collect(),
            frames: clip.world().iter().map(frame).collect(),
        }
    }
}
