//! A pose with its left and right exchanged.
//!
//! Each joint takes the reflected orientation of its partner: `R' = M R_p C⁻¹`, where `M` is the world's mirror and `C` maps the partner's
//! frame onto the joint's. Both are reflections, and so the negatives of rotations, which are what is stored.

use std::f64::consts::PI;

use ballon_core::humanoid::Rig;
use ballon_core::motion::geometry::{LEFT, Quat, Transform, UP, Vec3, transform, turn, unit_or};
use ballon_core::motion::{Pose, Skeleton};

use super::ik::TwoBoneIk;
use super::lumped::{LEGS, hinge_axis, joints_of, limbs_of};
use super::normalised::NormalisedSkeleton;

/// In leg lengths: how far a bone of a symmetric rig may be from its partner's reflection.
const SYMMETRY_TOLERANCE: f64 = 0.003;
/// Radians by which a symmetric rig's rest pose may disagree with the anatomical axes that its motion shows.
const AXES_TOLERANCE: f64 = 0.5;
/// Metres for the reference adult. A body that starts nearer than this to the world's own plane is mirrored in that.
const CENTRED_DISTANCE: f64 = 0.5;

pub struct Mirror<'a> {
    of: &'a NormalisedSkeleton,
    /// For each joint, the one on the other side, or itself.
    partners: Vec<usize>,
    /// For each joint, `−C`.
    maps: Vec<Quat>,
    is_symmetric: bool,
    /// The mirror's unit normal, and its distance from the origin along that.
    normal: Vec3,
    distance: f64,
    /// The first pose, in the world.
    start: Pose,
}

impl<'a> Mirror<'a> {
    /// For a motion whose first local pose is `first`. Of the two upright planes along the world's axes, the mirror is the one that
    /// parts the hips, so a character that faces along an axis still does.
    pub fn new(of: &'a NormalisedSkeleton, first: &Pose) -> Self {
        let start = of.skeleton.world(first);
        let across = Rig::across(&of.body.rig.legs, &start);
        let normal = if across.x.abs() >= across.z.abs() { Vec3::x() } else { Vec3::z() };
        let distance = normal.dot(&start[of.body.rig.pelvis].translation.vector);
        let distance = if distance.abs() < CENTRED_DISTANCE * of.body.size() { 0.0 } else { distance };
        let symmetric = symmetric_maps(of);
        let is_symmetric = symmetric.is_some();
        let (partners, maps) = symmetric.unwrap_or_else(|| pair_up(of, |own, other| anatomical(of, own, other)));
        Self { of, partners, maps, is_symmetric, normal, distance, start }
    }

    pub fn direction(&self, vector: &Vec3) -> Vec3 {
        vector - 2.0 * self.normal.dot(vector) * self.normal
    }

    fn point(&self, point: &Vec3) -> Vec3 {
        self.direction(point) + 2.0 * self.distance * self.normal
    }

    /// The mirror image of a local `pose`. The ankles are exact images, even where the legs differ in length.
    pub fn pose(&self, pose: &Pose) -> Pose {
        let NormalisedSkeleton { skeleton, body, .. } = self.of;
        let (rig, source) = (&body.rig, skeleton.world(pose));
        let image = |joint: usize, map: Quat| {
            let partner = &source[self.partners[joint]];
            transform(
                self.point(&partner.translation.vector),
                turn(&self.normal, PI) * partner.rotation * map.inverse(),
            )
        };
        let mut local = pose.clone();
        for joint in (rig.pelvis + 1..pose.len()).filter(|&joint| skeleton.descends(joint, rig.pelvis)) {
            let (own, partner) = (&skeleton.joints[joint], self.partners[joint]);
            let Some(parent) = own.parent.filter(|&parent| is_pair(skeleton, &self.partners, parent, partner)) else {
                continue;
            };
            if !own.rotation_axes().is_empty() {
                local[joint].rotation = self.maps[parent] * pose[partner].rotation * self.maps[joint].inverse();
            }
            if own.moves_freely() && skeleton.joints[partner].moves_freely() {
                local[joint].translation.vector = -(self.maps[parent] * pose[partner].translation.vector);
            }
        }
        local[rig.pelvis] = image(rig.pelvis, self.maps[rig.pelvis]);
        let mut local = rig.unrooted(skeleton, local, pose);

        // A root bone goes along the mirrored path, and keeps the orientation that it starts with.
        let mut world = skeleton.world(&local);
        let roots: Vec<usize> = skeleton.lineage(rig.carrier).skip(1).collect();
        if roots.iter().all(|&root| skeleton.joints[root].moves_freely()) && !roots.is_empty() {
            for &root in roots.iter().filter(|&&root| source[root] != self.start[root]) {
                let first = self.start[root].rotation;
                world[root] = image(root, first.inverse() * turn(&self.normal, PI) * first);
            }
            let moved = skeleton.local(&world);
            (0..local.len()).filter(|&joint| skeleton.joints[joint].moves_freely()).for_each(|j| local[j] = moved[j]);
            world = skeleton.world(&local);
        }
        if self.is_symmetric {
            return local;
        }
        for leg in LEGS {
            let (limb, other) = (&rig.legs[leg], &body.soles[1 - leg]);
            // The two ankles of a captured body are seldom equally high above their soles.
            let thicker = self.of.ankle_heights[leg] - self.of.ankle_heights[1 - leg];
            let up = body.orientation(&source, other.heel.parent) * UP;
            let target = Transform::from(thicker * self.direction(&up)) * image(limb.end, self.maps[limb.end]);
            TwoBoneIk::new(limb, &world, &hinge_axis(body, leg)).solve(skeleton, &mut local, &target);
        }
        local
    }
}

/// Whether `partner` hangs from the partner of `parent`.
fn is_pair(skeleton: &Skeleton, partners: &[usize], parent: usize, partner: usize) -> bool {
    skeleton.joints[partner].parent == Some(partners[parent])
}

/// The map from the frame of `other` to that of `own`, if both have anatomical axes.
fn anatomical(of: &NormalisedSkeleton, own: usize, other: usize) -> Option<Quat> {
    let limbs = limbs_of(&of.body.rig).into_iter().flat_map(joints_of);
    let mut known = limbs.chain(of.trunk.iter().map(|(joint, _)| *joint)).chain(of.toes.into_iter().flatten());
    known.any(|joint| joint == own).then(|| of.body.axes[own] * turn(&LEFT, PI) * of.body.axes[other].inverse())
}

/// The partners and maps of a rig whose rest pose is its own mirror image. They are exact, as measured axes are not.
fn symmetric_maps(of: &NormalisedSkeleton) -> Option<(Vec<usize>, Vec<Quat>)> {
    let rig = &of.body.rig;
    let map = turn(&unit_or(&Rig::across(&rig.legs, &of.skeleton.at_rest()), LEFT), PI);
    let (partners, maps) = pair_up(of, |_, _| Some(map));
    let offset = |joint: usize| of.usual[joint].translation.vector;
    let fits = |joint: usize| {
        let partner = partners[joint];
        (map * offset(partner) + offset(joint)).norm() < SYMMETRY_TOLERANCE * of.leg_length()
            && anatomical(of, joint, partner).is_none_or(|measured| measured.angle_to(&map) < AXES_TOLERANCE)
    };
    let bones = limbs_of(rig).into_iter().flat_map(|limb| of.skeleton.chain(rig.pelvis, limb.end).into_iter().skip(1));
    { bones }.all(fits).then_some((partners, maps))
}

/// Each joint's partner and map, from the pelvis outward. A joint for which no map is `known` takes its parent's, swung so that the
/// partner's bone falls on its own.
fn pair_up(of: &NormalisedSkeleton, known: impl Fn(usize, usize) -> Option<Quat>) -> (Vec<usize>, Vec<Quat>) {
    let (skeleton, rig) = (&of.skeleton, &of.body.rig);
    let count = skeleton.joints.len();
    let mut partners: Vec<usize> = (0..count).collect();
    let mut is_paired = vec![false; count];
    for [left, right] in [rig.legs, rig.arms] {
        let fork = skeleton.common_ancestor(left.root, right.root);
        let [lefts, rights] = [left, right].map(|limb| skeleton.chain(fork, limb.end));
        let lineages =
            lefts.into_iter().rev().zip(rights.into_iter().rev()).take_while(|(a, b)| *a != fork && *b != fork);
        for (a, b) in lineages.chain(joints_of(&left).into_iter().zip(joints_of(&right))) {
            (partners[a], partners[b], is_paired[a], is_paired[b]) = (b, a, true, true);
        }
    }
    of.trunk.iter().for_each(|&(joint, _)| is_paired[joint] = true);

    let offset = |joint: usize| of.usual[joint].translation.vector;
    let mut sizes = vec![1_usize; count];
    (0..count)
        .rev()
        .for_each(|joint| skeleton.joints[joint].parent.into_iter().for_each(|up| sizes[up] += sizes[joint]));
    let mut maps = vec![Quat::identity(); count];
    for joint in (rig.pelvis..count).filter(|&joint| skeleton.descends(joint, rig.pelvis)) {
        let partner = partners[joint];
        let inherited = skeleton.joints[joint].parent.map_or(Quat::identity(), |parent| maps[parent]);
        let bone = |joint: usize| skeleton.children(joint).map(offset).sum::<Vec3>();
        let swing = || Quat::rotation_between(&-(inherited * bone(partner)), &bone(joint)).unwrap_or_default();
        maps[joint] = known(joint, partner).unwrap_or_else(|| swing() * inherited);

        // Children pair off by where they are, the nearest first. One in the middle is its own partner.
        let pairs = skeleton.children(joint).flat_map(|own| skeleton.children(partner).map(move |other| (own, other)));
        let mut pairs: Vec<(usize, usize)> = pairs.filter(|&(own, other)| sizes[own] == sizes[other]).collect();
        let miss = |&(own, other): &(usize, usize)| (maps[joint] * offset(other) + offset(own)).norm();
        pairs.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
        for (own, other) in pairs {
            if !is_paired[own] && !is_paired[other] {
                (partners[own], partners[other], is_paired[own], is_paired[other]) = (other, own, true, true);
            }
        }
    }
    (partners, maps)
}
