//! One frame's pose in the world, the same pose after a lean, and its conversion back to joint rotations.

use super::frame::JointPose;
use super::ik::TwoBones;
use super::lean::Tilt;
use super::lumped::{ARMS, END, LEGS, Lump, LumpedBody, MIDDLE, ROOT};
use super::single::{
    Quat, Transform, UP, Vec3, level, narrow, narrow_rotation, normalised_rotation, smoothstep, widen, widen_rotation,
};
use super::smoothing::soft_limit;

/// Metres. Its fourth power does not overflow.
const MAX_DROP: f32 = 1e8;

/// The world positions of each limb's root, middle and end joints.
type LimbPoints = [[Vec3; 3]; 4];

/// Where the hands and feet should be, and the filtered quantities that place the hips over them.
#[derive(Debug, Clone, Copy)]
pub(super) struct LimbTargets {
    /// The displacement of each limb's end from its animated position.
    pub shifts: [Vec3; 4],
    /// Metres by which each foot is raised on top of that during a step. The hips' height ignores it.
    pub lifts: [f32; 2],
    pub foot_turns: [Quat; 2],
    /// For each hand, from 0 when it moves with the body to 1 when it stays at its target.
    pub grips: [f32; 2],
    /// The feet's mean displacement by bracing, which the whole body follows.
    pub base_shift: Vec3,
    /// From the ankles to the hips, low-pass filtered over the gait cycle.
    pub ankles_to_hips: Vec3,
    /// Metres by which the hips are held down, so that they do not bob with every step.
    pub crouch: f32,
    /// From 1 for a stand to 0 for a walk.
    pub standing: f32,
    /// The sine of the animated shanks' forward tilt.
    pub shank_tilt: f32,
    /// The last frame's [`SolvedLimbs::com_correction`]. The lean's search uses it so as not to run the IK in each iteration.
    pub com_correction: Vec3,
}

impl LimbTargets {
    /// From 1 when the hand of `arm` keeps its animated orientation to 0 when it turns with its forearm, as it does when it is
    /// moved far.
    fn hand_orientation_weight(&self, arm: usize) -> f32 {
        /// The displacement at which the weight is halved, in metres.
        const HALF_WEIGHT_SHIFT: f32 = 0.1;
        self.grips[arm - ARMS[0]] / (1.0 + self.shifts[arm].length_squared() / (HALF_WEIGHT_SHIFT * HALF_WEIGHT_SHIFT))
    }
}

/// The total mass of the pelvis, the trunk or the head, and its centre in the world.
#[derive(Clone, Copy)]
struct LumpMass {
    mass: f32,
    centre: Vec3,
}

/// The animation's pose in the world.
pub(super) struct AnimatedPose<'a> {
    pub body: &'a LumpedBody,
    pub world: &'a [Transform],
    pub limbs: LimbPoints,
    legs: [TwoBones; 2],
    /// Midway between the hip joints.
    pub hips: Vec3,
    waist: Vec3,
    neck: Vec3,
    pelvis_mass: LumpMass,
    trunk_mass: LumpMass,
    head_mass: LumpMass,
    pub centre_of_mass: Vec3,
}

/// The pose after a lean and before the IK. Each knee and elbow is moved by the mean displacement of its limb's two ends.
pub(super) struct LeanedPose {
    tilt: Tilt,
    hips: Vec3,
    waist: Vec3,
    neck: Vec3,
    limbs: LimbPoints,
    /// Each foot's roll onto its ball, which is applied before its turn.
    rolls: [Option<Quat>; 2],
    /// Metres by which the hips had to come down for the feet to be reached.
    pub needed_drop: f32,
}

/// Rotations about the world's axes: `bend` at a limb's middle joint, and then `swing` at its root.
#[derive(Clone, Copy)]
struct LimbTurns {
    bend: Quat,
    swing: Quat,
}

/// The IK solutions for a leaned pose.
pub(super) struct SolvedLimbs {
    /// `None` for an arm whose hand holds nothing.
    solutions: [Option<LimbTurns>; 4],
    /// The centre of mass with the solved knees and elbows, minus that of the [`LeanedPose`].
    pub com_correction: Vec3,
    /// The greatest distance of a limb's end from its target, in metres.
    pub shortfall: f32,
}

/// Fills in `world` for the joints that the adapter needs. Positions are measured from the joint that moves the whole body, and the
/// result is where that is.
pub(super) fn forward_kinematics(body: &LumpedBody, pose: &[JointPose], world: &mut [Transform]) -> Vec3 {
    let (above, below) = body.needed.split_at(body.needed.partition_point(|&joint| joint <= body.translating_joint));
    let pass = |joints: &[usize], world: &mut [Transform]| {
        for &joint in joints {
            let local = Transform::of(&pose[joint]);
            world[joint] = body.parents[joint].map_or(local, |parent| world[parent] * local);
        }
    };
    pass(above, world);
    let origin = world[body.translating_joint].translation;
    above.iter().for_each(|&joint| world[joint].translation -= origin);
    pass(below, world);
    origin
}

impl<'a> AnimatedPose<'a> {
    pub fn new(body: &'a LumpedBody, world: &'a [Transform]) -> Self {
        let limbs = body.limbs.each_ref().map(|limb| limb.joints.map(|joint| world[joint].translation));
        // The masses and first moments of the pelvis, the trunk and the head.
        let mut masses = [0.0; 3];
        let mut moments = [Vec3::ZERO; 3];
        for point in &body.torso_masses {
            let lump = match body.lump_of[point.joint] {
                Lump::Trunk => 1,
                Lump::Head => 2,
                _ => 0,
            };
            masses[lump] += point.mass;
            moments[lump] += point.mass * world[point.joint].place(point.centre);
        }
        let [pelvis_mass, trunk_mass, head_mass] =
            [0, 1, 2].map(|lump| LumpMass { mass: masses[lump], centre: moments[lump] / masses[lump].max(1e-12) });
        let hips = (limbs[LEGS[0]][ROOT] + limbs[LEGS[1]][ROOT]) / 2.0;
        Self {
            body,
            world,
            limbs,
            legs: LEGS.map(|leg| two_bones(body, world, &limbs, leg)),
            hips,
            waist: body.waist.map_or(hips, |waist| world[waist].translation),
            neck: body.neck.map_or(hips, |neck| world[neck].translation),
            pelvis_mass,
            trunk_mass,
            head_mass,
            centre_of_mass: add_limb_moments(moments.iter().sum(), body, &limbs) / body.mass,
        }
    }

    /// The world position of `offset` in the frame of `joint`. `pose` supplies the joints that have no world transform.
    pub fn world_point(&self, pose: &[JointPose], mut joint: usize, mut offset: Vec3) -> Vec3 {
        while let (false, Some(parent)) = (self.body.is_needed[joint], self.body.parents[joint]) {
            offset = Transform::of(&pose[joint]).place(offset);
            joint = parent;
        }
        self.world[joint].place(offset)
    }

    /// The factor on the legs' length as they tilt `forward`. When standing, the knees extend to keep the ankles in range.
    fn leg_extension(&self, forward: f32, targets: &LimbTargets) -> f32 {
        /// The ankle's greatest dorsiflexion, in radians.
        const ANKLE_RANGE: f32 = 0.66;
        /// The radians over which the knee takes over from it.
        const BLEND: f32 = 0.1;
        let excess = |tilt: f32| (tilt - ANKLE_RANGE).max(0.0).powi(2) / ((tilt - ANKLE_RANGE).abs() + BLEND);
        let extension = targets.standing * (excess(targets.shank_tilt + forward) - excess(targets.shank_tilt)).max(0.0);
        // A leg's length is proportional to cos(half) ≈ 1 − half² / 2, where `half` is half of the knee's flexion.
        let half = (self.legs[0].half_flexion() + self.legs[1].half_flexion()) as f32 / 2.0;
        1.0 + (half * half - (half - extension).max(0.0).powi(2)) / 2.0
    }

    /// Rolls a walker's trailing foot onto its ball, when its leg is `deficit` metres too short along the unit vector `along`.
    /// Returns the roll and the ankle's displacement.
    fn roll_foot(&self, leg: usize, along: Vec3, deficit: f32, targets: &LimbTargets) -> Option<(Quat, Vec3)> {
        /// The share of the deficit that the roll makes up.
        const SHARE: f32 = 0.8;
        /// Radians.
        const MAX_ROLL: f32 = 0.5;
        /// The sine of the leg's slant from which it counts as fully trailing.
        const TRAILING_SLANT: f32 = 0.3;
        let sole = &self.body.soles[leg];
        let foot = self.world[self.body.limbs[leg].joints[END]].rotation;
        let left = foot * sole.left;
        let ball_to_ankle = foot * -sole.ball;
        let along = targets.foot_turns[leg].inverse() * along;
        let share = SHARE * (1.0 - targets.standing) * smoothstep(left.cross(UP).dot(along) / TRAILING_SLANT);
        // Metres that the ankle moves toward the hip for a radian of roll.
        let gain = left.cross(ball_to_ankle).dot(along);
        (share > 0.0 && gain > 0.0).then(|| {
            // Damped least squares, since the gain may be near 0.
            let angle = share * deficit * gain / (gain * gain + ball_to_ankle.length_squared() / 16.0);
            let roll = normalised_rotation(2.0, soft_limit(angle, 0.0, MAX_ROLL) * left);
            (roll, targets.foot_turns[leg] * (roll * ball_to_ankle - ball_to_ankle))
        })
    }

    /// Tilts the body about its ankles, and lowers the hips until both legs reach their feet.
    pub fn leaned(&self, tilt: Tilt, targets: &LimbTargets) -> LeanedPose {
        let tilted = self.leg_extension(tilt.legs_forward, targets) * (tilt.legs * targets.ankles_to_hips);
        let mut hips = self.hips + targets.base_shift + (tilted - targets.ankles_to_hips);
        hips.y -= tilt.sink;
        let hip_offsets = LEGS.map(|leg| tilt.pelvis * (self.limbs[leg][ROOT] - self.hips));
        let mut ankles = LEGS.map(|leg| self.limbs[leg][END] + targets.shifts[leg]);
        let mut rolls = [None; 2];
        let mut drops = [0.0; 2];
        for leg in LEGS {
            let mut span = hips + hip_offsets[leg] - ankles[leg];
            let wanted = span.length();
            let allowed = self.legs[leg].limit_length(wanted.into()) as f32;
            if allowed >= wanted {
                continue;
            }
            if let Some((roll, displacement)) = self.roll_foot(leg, span / wanted, wanted - allowed, targets) {
                ankles[leg] += displacement;
                span -= displacement;
                rolls[leg] = Some(roll);
            }
            // The hip stays at least half of a leg above its foot, even if the foot is then out of reach.
            let height = (allowed * allowed - level(span).length_squared()).max(allowed * allowed / 4.0).sqrt();
            drops[leg] = (span.y - height).clamp(0.0, MAX_DROP);
        }
        // The 4-norm is a smooth maximum.
        hips.y -= (drops[0].powi(4) + drops[1].powi(4) + targets.crouch.powi(4)).sqrt().sqrt();
        let waist = hips + tilt.pelvis * (self.waist - self.hips);
        let neck = waist + tilt.trunk * (self.neck - self.waist);

        let with_ends = |limb: usize, root: Vec3, end: Vec3| {
            let points = &self.limbs[limb];
            [root, points[MIDDLE] + (root - points[ROOT] + end - points[END]) / 2.0, end]
        };
        let [left_leg, right_leg] =
            LEGS.map(|leg| with_ends(leg, hips + hip_offsets[leg], ankles[leg] + targets.lifts[leg] * UP));
        let [left_arm, right_arm] = ARMS.map(|arm| {
            let points = &self.limbs[arm];
            let shoulder = waist + tilt.trunk * (points[ROOT] - self.waist);
            let free = shoulder + tilt.arms * (points[END] - points[ROOT]);
            let held = points[END] + targets.shifts[arm];
            with_ends(arm, shoulder, free.lerp(held, targets.grips[arm - ARMS[0]]))
        });
        let limbs = [left_leg, right_leg, left_arm, right_arm];
        LeanedPose { tilt, hips, waist, neck, limbs, rolls, needed_drop: drops[0].max(drops[1]) }
    }

    /// Runs the IK for both legs, and for each arm whose hand holds.
    pub fn solve_limbs(&self, leaned: &LeanedPose, targets: &LimbTargets) -> SolvedLimbs {
        let mut solved = SolvedLimbs { solutions: [None; 4], com_correction: Vec3::ZERO, shortfall: 0.0 };
        for (limb, &[root, middle, end]) in leaned.limbs.iter().enumerate() {
            let target = widen(end - root);
            let solution = if LEGS.contains(&limb) {
                self.legs[limb].solve(&target, &widen_rotation(targets.foot_turns[limb]))
            } else if targets.grips[limb - ARMS[0]] > 0.0 {
                let bones = two_bones(self.body, self.world, &self.limbs, limb);
                bones.solve(&bones.limit_target(target), &widen_rotation(leaned.tilt.arms))
            } else {
                continue;
            };
            let mass_share = self.body.limbs[limb].masses[MIDDLE] / self.body.mass;
            solved.com_correction += mass_share * (root + narrow(&solution.middle) - middle);
            solved.shortfall = solved.shortfall.max(((end - root).length() - solution.length as f32).abs());
            solved.solutions[limb] =
                Some(LimbTurns { bend: narrow_rotation(&solution.bend), swing: narrow_rotation(&solution.swing) });
        }
        solved
    }

    /// Where the lean takes `point`, which moves with `lump`.
    pub fn leaned_point(&self, leaned: &LeanedPose, lump: Lump, point: Vec3) -> Vec3 {
        match lump {
            Lump::Pelvis => leaned.hips + leaned.tilt.pelvis * (point - self.hips),
            Lump::Trunk => leaned.waist + leaned.tilt.trunk * (point - self.waist),
            Lump::Head => leaned.neck + leaned.tilt.head * (point - self.neck),
            Lump::Limb { limb, joint } => point + (leaned.limbs[limb][joint] - self.limbs[limb][joint]),
        }
    }

    pub fn leaned_centre_of_mass(&self, leaned: &LeanedPose) -> Vec3 {
        let torso = self.pelvis_mass.mass * self.leaned_point(leaned, Lump::Pelvis, self.pelvis_mass.centre)
            + self.trunk_mass.mass * self.leaned_point(leaned, Lump::Trunk, self.trunk_mass.centre)
            + self.head_mass.mass * self.leaned_point(leaned, Lump::Head, self.head_mass.centre);
        add_limb_moments(torso, self.body, &leaned.limbs) / self.body.mass
    }

    /// The horizontal direction in which the hips face, not normalised.
    pub fn facing(&self) -> Vec3 {
        (self.limbs[LEGS[0]][ROOT] - self.limbs[LEGS[1]][ROOT]).cross(UP)
    }

    /// Writes the lean and the IK solutions into the caller's local `pose`.
    pub fn apply(&self, leaned: &LeanedPose, solved: &SolvedLimbs, targets: &LimbTargets, pose: &mut [JointPose]) {
        let body = self.body;
        let Tilt { pelvis, trunk, head, arms, .. } = leaned.tilt;
        let parent_rotation =
            |joint: usize| body.parents[joint].map_or(Quat::IDENTITY, |parent| self.world[parent].rotation);
        let mut rotate = |joint: usize, by: Quat| rotate_joint(&mut pose[joint], parent_rotation(joint), by);
        rotate(body.pelvis, pelvis);
        if let Some(waist) = body.waist {
            rotate(waist, pelvis.inverse() * trunk);
        }
        if let Some(neck) = body.neck {
            rotate(neck, trunk.inverse() * head);
        }
        for (limb, solution) in solved.solutions.iter().enumerate() {
            let [root, middle, end] = body.limbs[limb].joints;
            let is_leg = LEGS.contains(&limb);
            let inherited = if is_leg { pelvis } else { trunk };
            let Some(LimbTurns { swing, bend }) = *solution else {
                rotate(root, inherited.inverse() * arms);
                continue;
            };
            rotate(root, inherited.inverse() * swing);
            rotate(middle, bend);
            // This gives the hand or foot its animated orientation again.
            let restore = (swing * bend).inverse();
            if is_leg {
                let turned = restore * targets.foot_turns[limb];
                let roll = leaned.rolls[limb];
                rotate(end, roll.map_or(turned, |roll| turned * roll));
                if let (Some(roll), Some(toes)) = (roll, body.soles[limb].toe_joint) {
                    rotate(toes, roll.inverse());
                }
            } else {
                rotate(end, nlerp_from_identity(restore, targets.hand_orientation_weight(limb)));
            }
        }
        let origin = self.world[body.pelvis].translation;
        let displacement = self.leaned_point(leaned, Lump::Pelvis, origin) - origin;
        let local_displacement = parent_rotation(body.translating_joint).inverse() * displacement;
        let joint = &mut pose[body.translating_joint];
        joint.translation = (Vec3::from(joint.translation) + local_displacement).into();
    }
}

/// `moment` plus the first moment of the limbs' masses, `Σ m p`.
fn add_limb_moments(mut moment: Vec3, body: &LumpedBody, limbs: &LimbPoints) -> Vec3 {
    for (limb, points) in body.limbs.iter().zip(limbs) {
        moment +=
            limb.masses[ROOT] * points[ROOT] + limb.masses[MIDDLE] * points[MIDDLE] + limb.masses[END] * points[END];
    }
    moment
}

fn two_bones(body: &LumpedBody, world: &[Transform], limbs: &LimbPoints, limb: usize) -> TwoBones {
    TwoBones::new(limbs[limb].map(widen), widen(world[body.limbs[limb].joints[ROOT]].rotation * body.limbs[limb].hinge))
}

fn nlerp_from_identity(rotation: Quat, share: f32) -> Quat {
    normalised_rotation(share * rotation.w + 1.0 - share, share * Vec3::from(rotation.xyz()))
}

/// Rotates `joint` relative to its parent. `by` is about the world's axes, in which the parent has the rotation `parent`.
#[inline(always)]
fn rotate_joint(joint: &mut JointPose, parent: Quat, by: Quat) {
    let in_parent = Quat::from_vec4((parent.inverse() * Vec3::from(by.xyz())).extend(by.w));
    joint.rotation = (in_parent * Quat::from_array(joint.rotation)).to_array();
}
