//! One frame's pose in the world, the same after a lean, and the way back to joint rotations.

use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, level, place};
use nalgebra::Quaternion;

use super::ease::soft_limit;
use super::figure::{ARMS, Carrier, LEGS, LumpedBody};
use super::frame::{JointPose, to_f32};
use super::lean::Tilt;
use super::limb::{IkSolution, TwoBones, unit};

/// Where the hands and feet are to be, and where the body stands over them.
#[derive(Debug, Clone, Copy)]
pub(super) struct LimbTargets {
    /// Each limb's end from its animated place.
    pub shifts: [Vec3; 4],
    /// How far each foot is raised on top of that, in a step. The hips are ready for it to come down.
    pub lifts: [f64; 2],
    pub foot_turns: [Quat; 2],
    /// How firmly each hand holds, from 0 to 1.
    pub grips: [f64; 2],
    /// How far the whole body has gone with its feet.
    pub base: Vec3,
    /// From the ankles to the hips.
    pub lever: Vec3,
    /// Metres that the hips stay down, so as not to bob for every step.
    pub crouch: f64,
    /// From 1 for a stand to 0 for a walk.
    pub standing: f64,
    /// About the radians by which the animated shanks lean forward.
    pub shank: f64,
    /// The last frame's [`SolvedLimbs::bulge`], which stands for this one's while the lean is sought.
    pub bulge: Vec3,
}

impl LimbTargets {
    /// How far the hand of `arm` keeps its animated direction. One that is moved far goes with its forearm.
    fn steadiness(&self, arm: usize) -> f64 {
        /// Metres.
        const NEAR: f64 = 0.1;
        self.grips[arm - ARMS[0]] / (1.0 + self.shifts[arm].norm_squared() / (NEAR * NEAR))
    }
}

/// The animated pose.
pub(super) struct AnimatedPose<'a> {
    pub figure: &'a LumpedBody,
    pub world: &'a [Transform],
    pub limbs: [[Vec3; 3]; 4],
    legs: [TwoBones; 2],
    pub hips: Vec3,
    waist: Vec3,
    /// The pelvis's and the trunk's mass, each with its centre.
    lumps: [(f64, Vec3); 2],
    pub centre_of_mass: Vec3,
}

/// The pose after a lean, but for how far its knees and elbows bend: each lies midway between the moves of its limb's ends.
pub(super) struct LeanedPose {
    tilt: Tilt,
    hips: Vec3,
    waist: Vec3,
    limbs: [[Vec3; 3]; 4],
    /// How each foot has rolled onto its ball, before it is turned.
    rolls: [Option<Quat>; 2],
    /// How far the hips had to come down for the feet to stay.
    pub needed_drop: f64,
}

/// The limbs solved for a lean. A hand that holds nothing needs no solution.
pub(super) struct SolvedLimbs {
    solutions: [Option<IkSolution>; 4],
    /// How much further the bent knees and elbows move the mass centre.
    pub bulge: Vec3,
    /// The furthest that a limb's end is from its goal.
    pub shortfall: f64,
}

/// Fills in `world` for the joints that the adapter needs.
pub(super) fn place_joints(figure: &LumpedBody, pose: &[JointPose], world: &mut [Transform]) {
    for &joint in &figure.placed {
        let local = pose[joint].transform();
        world[joint] = figure.parents[joint].map_or(local, |parent| world[parent] * local);
    }
}

impl<'a> AnimatedPose<'a> {
    pub fn new(figure: &'a LumpedBody, world: &'a [Transform]) -> Self {
        let limbs = figure.limbs.each_ref().map(|limb| limb.joints.map(|joint| world[joint].translation.vector));
        let (mut lumps, mut moment) = ([(0.0, Vec3::zeros()); 2], Vec3::zeros());
        for (joint, local, mass) in &figure.lumps {
            let lump = &mut lumps[usize::from(figure.carriers[*joint] == Carrier::Trunk)];
            *lump = (lump.0 + mass, lump.1 + *mass * place(&world[*joint], local));
        }
        for (limb, points) in figure.limbs.iter().zip(&limbs) {
            moment += limb.masses[0] * points[0] + limb.masses[1] * points[1] + limb.masses[2] * points[2];
        }
        let hips = (limbs[0][0] + limbs[1][0]) / 2.0;
        Self {
            figure,
            world,
            limbs,
            legs: LEGS.map(|leg| bones(figure, world, &limbs, leg)),
            hips,
            waist: figure.waist.map_or(hips, |waist| world[waist].translation.vector),
            centre_of_mass: (moment + lumps[0].1 + lumps[1].1) / figure.mass,
            lumps: lumps.map(|(mass, moment)| (mass, moment / mass.max(1e-12))),
        }
    }

    /// Where the point at `offset` on `joint` is in the world. `pose` gives the joints that were not placed.
    pub fn point(&self, pose: &[JointPose], mut joint: usize, mut offset: Vec3) -> Vec3 {
        while let (false, Some(parent)) = (self.figure.is_placed[joint], self.figure.parents[joint]) {
            (joint, offset) = (parent, place(&pose[joint].transform(), &offset));
        }
        place(&self.world[joint], &offset)
    }

    /// The factor on the legs' length as they lean `forward`. Standing knees straighten where the ankles would pass their range.
    fn stretch(&self, forward: f64, goals: &LimbTargets) -> f64 {
        /// Radians: the ankle's range, and that over which the knee takes over from it.
        const ANKLE_RANGE: (f64, f64) = (0.66, 0.1);
        let past =
            |shank: f64| (shank - ANKLE_RANGE.0).max(0.0).powi(2) / ((shank - ANKLE_RANGE.0).abs() + ANKLE_RANGE.1);
        let given = goals.standing * (past(goals.shank + forward) - past(goals.shank)).max(0.0);
        // Each half of a leg lies at half of the knee's angle to the whole.
        let half = (self.legs[0].half_bend() + self.legs[1].half_bend()) / 2.0;
        1.0 + (half * half - (half - given).max(0.0).powi(2)) / 2.0
    }

    /// A walker's trailing foot rolls further onto its ball, to make up part of what its leg is `short` along the unit vector
    /// `along`. Gives that turn, and how it moves the ankle.
    fn roll(&self, leg: usize, along: &Vec3, short: f64, goals: &LimbTargets) -> Option<(Quat, Vec3)> {
        /// The share that it makes up, its most radians, and the sine of the leg's slant at which it wholly trails.
        const ROLL: (f64, f64, f64) = (0.8, 0.5, 0.3);
        let (sole, foot) = (&self.figure.soles[leg], self.world[self.figure.limbs[leg].joints[2]].rotation);
        let (left, instep, along) = (foot * sole.left, foot * -sole.ball, goals.foot_turns[leg].inverse() * along);
        let share = ROLL.0 * (1.0 - goals.standing) * smoothstep(left.cross(&UP).dot(&along) / ROLL.2);
        let gain = left.cross(&instep).dot(&along);
        (share > 0.0 && gain > 0.0).then(|| {
            let angle = soft_limit(share * short * gain / (gain * gain + instep.norm_squared() / 16.0), 0.0, ROLL.1);
            let roll = unit(2.0, angle * left);
            (roll, goals.foot_turns[leg] * (roll * instep - instep))
        })
    }

    pub fn leaned(&self, tilt: Tilt, goals: &LimbTargets) -> LeanedPose {
        let mut hips =
            self.hips + goals.base + (self.stretch(tilt.forward, goals) * (tilt.legs * goals.lever) - goals.lever);
        let from_hips = LEGS.map(|leg| tilt.pelvis * (self.limbs[leg][0] - self.hips));
        let (mut ankles, mut rolls, mut drops) = ([Vec3::zeros(); 2], [None; 2], [0.0; 2]);
        for leg in LEGS {
            ankles[leg] = self.limbs[leg][2] + goals.shifts[leg];
            let mut span = hips + from_hips[leg] - ankles[leg];
            let wanted = span.norm();
            let allowed = self.legs[leg].allowed(wanted);
            if allowed >= wanted {
                continue;
            } else if let Some((roll, moved)) = self.roll(leg, &(span / wanted), wanted - allowed, goals) {
                (ankles[leg], span, rolls[leg]) = (ankles[leg] + moved, span - moved, Some(roll));
            }
            // A foot that is far out of reach is let go: the hips come no nearer to it than half of a leg.
            let height = (allowed * allowed - level(&span).norm_squared()).max(allowed * allowed / 4.0).sqrt();
            drops[leg] = (span.y - height).max(0.0);
        }
        // The greatest of these, without a corner where one takes over from another.
        let fourth_powers = drops[0].powi(4) + drops[1].powi(4);
        hips.y -= (fourth_powers + goals.crouch.powi(4)).sqrt().sqrt();

        let (waist, needed_drop) = (hips + tilt.pelvis * (self.waist - self.hips), drops[0].max(drops[1]));
        let mut limbs = self.limbs;
        for (limb, points) in limbs.iter_mut().enumerate() {
            let (root, end) = match limb.checked_sub(ARMS[0]) {
                None => (hips + from_hips[limb], ankles[limb] + goals.lifts[limb] * UP),
                Some(side) => {
                    let root = waist + tilt.trunk * (points[0] - self.waist);
                    (
                        root,
                        (root + tilt.arms * (points[2] - points[0]))
                            .lerp(&(points[2] + goals.shifts[limb]), goals.grips[side]),
                    )
                }
            };
            *points = [root, points[1] + (root - points[0] + end - points[2]) / 2.0, end];
        }
        LeanedPose { tilt, hips, waist, limbs, rolls, needed_drop }
    }

    pub fn reach(&self, leaned: &LeanedPose, goals: &LimbTargets) -> SolvedLimbs {
        let mut reached = SolvedLimbs { solutions: [None; 4], bulge: Vec3::zeros(), shortfall: 0.0 };
        for (limb, [root, middle, end]) in leaned.limbs.iter().enumerate() {
            let solution = match limb.checked_sub(ARMS[0]) {
                None => self.legs[limb].solve(&(end - root), &goals.foot_turns[limb]),
                Some(side) if goals.grips[side] > 0.0 => {
                    let bones = bones(self.figure, self.world, &self.limbs, limb);
                    bones.solve(&bones.within_reach(end - root), &leaned.tilt.arms)
                }
                Some(_) => continue,
            };
            reached.bulge += self.figure.limbs[limb].masses[1] / self.figure.mass * (root + solution.middle - middle);
            reached.shortfall = reached.shortfall.max(((end - root).norm() - solution.reach).abs());
            reached.solutions[limb] = Some(solution);
        }
        reached
    }

    /// Where the lean takes `point`, which goes with `carrier`.
    pub fn carried(&self, leaned: &LeanedPose, carrier: Carrier, point: &Vec3) -> Vec3 {
        match carrier {
            Carrier::Pelvis => leaned.hips + leaned.tilt.pelvis * (point - self.hips),
            Carrier::Trunk => leaned.waist + leaned.tilt.trunk * (point - self.waist),
            Carrier::Limb(limb, joint) => point + (leaned.limbs[limb][joint] - self.limbs[limb][joint]),
        }
    }

    pub fn leaned_centre_of_mass(&self, leaned: &LeanedPose) -> Vec3 {
        let mut moment = self.lumps[0].0 * self.carried(leaned, Carrier::Pelvis, &self.lumps[0].1)
            + self.lumps[1].0 * self.carried(leaned, Carrier::Trunk, &self.lumps[1].1);
        for (limb, points) in self.figure.limbs.iter().zip(&leaned.limbs) {
            moment += limb.masses[0] * points[0] + limb.masses[1] * points[1] + limb.masses[2] * points[2];
        }
        moment / self.figure.mass
    }

    /// The way the hips face, level and of no set length.
    pub fn facing(&self) -> Vec3 {
        (self.limbs[0][0] - self.limbs[1][0]).cross(&UP)
    }

    /// Changes the joints of `pose` that the lean turns.
    pub fn write(&self, leaned: &LeanedPose, reached: &SolvedLimbs, goals: &LimbTargets, pose: &mut [JointPose]) {
        let (figure, Tilt { pelvis, trunk, arms, .. }) = (self.figure, leaned.tilt);
        let above = |joint: usize| figure.parents[joint].map_or(Quat::identity(), |parent| self.world[parent].rotation);
        let mut turn = |joint: usize, by: Quat| turn_joint(&mut pose[joint], &above(joint), &by);
        turn(figure.pelvis, pelvis);
        figure.waist.into_iter().for_each(|waist| turn(waist, pelvis.inverse() * trunk));
        for (index, (limb, solution)) in figure.limbs.iter().zip(&reached.solutions).enumerate() {
            let ([root, middle, end], is_leg) = (limb.joints, index < ARMS[0]);
            turn(
                root,
                if is_leg { pelvis } else { trunk }.inverse() * solution.map_or(arms, |solution| solution.swing),
            );
            if let Some(IkSolution { swing, bend, .. }) = *solution {
                let back = (swing * bend).inverse();
                turn(middle, bend);
                if !is_leg {
                    turn(end, part_of(&back, goals.steadiness(index)));
                    continue;
                }
                let (turned, roll) = (back * goals.foot_turns[index], leaned.rolls[index]);
                turn(end, roll.map_or(turned, |roll| turned * roll));
                roll.zip(figure.soles[index].toes).into_iter().for_each(|(roll, toes)| turn(toes, roll.inverse()));
            }
        }
        let origin = self.world[figure.pelvis].translation.vector;
        let moved = above(figure.mover).inverse() * (self.carried(leaned, Carrier::Pelvis, &origin) - origin);
        pose[figure.mover].translation = to_f32(&(pose[figure.mover].transform().translation.vector + moved));
    }
}

fn bones(figure: &LumpedBody, world: &[Transform], limbs: &[[Vec3; 3]; 4], limb: usize) -> TwoBones {
    TwoBones::new(limbs[limb], world[figure.limbs[limb].joints[0]].rotation * figure.limbs[limb].hinge)
}

fn part_of(turn: &Quat, share: f64) -> Quat {
    unit(share * turn.w + 1.0 - share, share * turn.imag())
}

/// `by` is the joint's turn against its parent, about the world's axes while the parent is turned as `above`.
#[inline(always)]
fn turn_joint(joint: &mut JointPose, above: &Quat, by: &Quat) {
    let [x, y, z, w] = joint.rotation;
    let own = Quaternion::new(f64::from(w), f64::from(x), f64::from(y), f64::from(z));
    let turned = Quaternion::from_parts(by.w, above.inverse() * by.imag()) * own;
    joint.rotation = [turned.i as f32, turned.j as f32, turned.k as f32, turned.w as f32];
}
