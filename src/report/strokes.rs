//! The figure that every picture draws.

use ballon_core::capture::Stage;
use ballon_core::humanoid::{BodySite, Humanoid, Mechanism, Part, Rig, Side};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{Vec3, place};

/// A line through the body, its thickness in metres, and the side that colours it.
pub(super) struct Stroke {
    pub points: Vec<Vec3>,
    pub thickness: f64,
    pub side: Option<Side>,
}

/// How far a body that is not upright reaches along each of the stage's axes, in metres. It is `None` for one that is.
pub(super) fn lying_span(body: &Humanoid, pose: &Pose, stage: &Stage) -> Option<Vec3> {
    /// In statures. A body that is lower than this, and longer than that, lies, crawls or dives.
    const LYING: [f64; 2] = [0.45, 0.55];
    let limbs = body.rig.legs.iter().chain(&body.rig.arms).flat_map(|limb| [limb.root, limb.middle, limb.end]);
    let head = body.contact_sphere(BodySite::Head).position(pose);
    let points = limbs.map(|joint| pose[joint].translation.vector).chain([head]).map(|at| stage.localise(&at));
    let [low, high] = points.map(|at| [at; 2]).reduce(|[low, high], [at, _]| [low.inf(&at), high.sup(&at)])?;
    let span = high - low;
    (span.y < LYING[0] * body.stature && span.xz().norm() > LYING[1] * body.stature).then_some(span)
}

/// A robot's collision shapes, with a rod from each joint to the next and the outline of each sole. Each stroke has two points, and
/// their number does not depend on the pose or on any length.
pub(super) fn robot_strokes(body: &Humanoid, robot: &Mechanism, pose: &Pose) -> Vec<Stroke> {
    /// Metres for the reference adult.
    const ROD: f64 = 0.04;
    const SOLE_EDGE: f64 = 0.016;
    let mut strokes = Vec::new();
    let mut add = |ends: [Vec3; 2], thickness: f64, side: Option<Side>| {
        strokes.push(Stroke { points: ends.into(), thickness, side })
    };
    let (rig, at) = (&body.rig, |joint: usize| pose[joint].translation.vector);
    let shoulders = Rig::midpoint(&rig.arms, pose);
    for side in Side::BOTH {
        let (leg, arm, sole) = (&rig.legs[side.index()], &rig.arms[side.index()], &body.soles[side.index()]);
        let limbs = [(leg, at(rig.pelvis)), (arm, shoulders)].into_iter().take(1 + usize::from(robot.has_arms));
        for (limb, base) in limbs {
            add([base, at(limb.root)], ROD * body.size(), None);
            let joints = [body.articulation_of(limb.root), vec![limb.middle, limb.end]].concat();
            joints.windows(2).for_each(|pair| add([at(pair[0]), at(pair[1])], ROD * body.size(), Some(side)));
        }
        let corners =
            [(&sole.heel, 1.0), (&sole.ball, 1.0), (&sole.ball, -1.0), (&sole.heel, -1.0)].map(|(point, aside)| {
                let offset = Vec3::new(aside * sole.half_width, SOLE_EDGE * body.size() / 2.0 - point.flat.y, 0.0);
                place(&pose[point.parent], &(point.local + point.axes * offset))
            });
        (0..4).for_each(|index| add([corners[index], corners[(index + 1) % 4]], SOLE_EDGE * body.size(), Some(side)));
    }
    add([at(rig.pelvis), at(rig.chest())], ROD * body.size(), None);
    if robot.has_arms {
        add([at(rig.chest()), shoulders], ROD * body.size(), None);
    }
    // No bone leads to a head or a hand, which would otherwise float.
    for link in robot.shapes.chunk_by(|(_, a), (_, b)| a.parent == b.parent).filter(|_| robot.has_arms) {
        let (part, shape) = &link[0];
        let from = match part {
            Part::Head | Part::UpperTrunk => shoulders,
            Part::Hand(side) => at(rig.arms[side.index()].end),
            _ => continue,
        };
        let [first, second] = shape.ends();
        add([from, place(&pose[shape.parent], &first.lerp(&second, 0.5))], ROD * body.size(), part.side());
    }
    for (part, shape) in &robot.shapes {
        add(shape.ends().map(|end| place(&pose[shape.parent], &end)), 2.0 * shape.radius, part.side());
    }
    strokes.sort_by_key(|stroke| stroke.side.map_or(1, |side| 2 * side.index()));
    strokes
}

pub(super) fn strokes(body: &Humanoid, pose: &Pose) -> Vec<Stroke> {
    if let Some(robot) = &body.robot {
        return robot_strokes(body, robot, pose);
    }
    let rig = &body.rig;
    let at = |joint: usize| pose[joint].translation.vector;
    let stroke = |points: Vec<Vec3>, thickness: f64, side: Option<Side>| Stroke {
        points,
        thickness: thickness * body.size(),
        side,
    };
    let limbs = |side: Side| {
        let leg = &rig.legs[side.index()];
        let arm = &rig.arms[side.index()];
        let sole = &body.soles[side.index()];
        let foot = [at(leg.end)].into_iter().chain(sole.points().map(|point| point.position(pose)));
        [
            stroke(vec![at(leg.root), at(leg.middle)], 0.085, Some(side)),
            stroke(vec![at(leg.middle), at(leg.end)], 0.06, Some(side)),
            stroke(foot.chain([sole.ball.position(pose), at(leg.end)]).collect(), 0.035, Some(side)),
            stroke(vec![at(arm.root), at(arm.middle), at(arm.end)], 0.045, Some(side)),
        ]
    };
    let centre = |part: Part| {
        body.segments.iter().filter(|s| s.part == part).map(|s| place(&pose[s.joint], &s.inertia.centre)).sum()
    };
    let shoulders = Rig::midpoint(&rig.arms, pose);
    let trunk = [
        stroke(rig.legs.iter().map(|leg| at(leg.root)).collect(), 0.09, None),
        stroke(vec![Rig::midpoint(&rig.legs, pose), at(rig.spine[rig.spine.len() / 2]), shoulders], 0.12, None),
        stroke(rig.arms.iter().map(|arm| at(arm.root)).collect(), 0.06, None),
        stroke(vec![shoulders, centre(Part::Head)], 0.05, None),
        stroke(
            vec![centre(Part::Head) + 0.04 * body.size() * (centre(Part::Head) - shoulders).normalize()],
            0.19,
            None,
        ),
    ];
    limbs(Side::Left).into_iter().chain(trunk).chain(limbs(Side::Right)).collect()
}
