//! A pose with its left and right exchanged.
//!
//! Each joint takes the reflected orientation of its partner: `R' = M R_p C⁻¹`, where `M` is the world's mirror and `C` maps the partner's
//! frame onto the joint's. Both are reflections, and so the negatives of rotations, which are what is stored.

use std::f64::consts::PI;

use ballon_core::humanoid::Rig;
use ballon_core::motion::geometry::{LEFT, Quat, Vec3, transform, turn, unit_or};
use ballon_core::motion::{Pose, Skeleton};

use super::lumped::{joints_of, limbs_of};
use super::normalised::NormalisedSkeleton;

/// Radians by which the maps of a rest pose may disagree with the anatomical axes that the motion shows.
const AXES_TOLERANCE: f64 = 0.5;
/// Metres for the reference adult. A body that starts nearer than this to the world's own plane is mirrored in that.
const CENTRED_DISTANCE: f64 = 0.5;

pub struct Mirror<'a> {
    of: &'a NormalisedSkeleton,
    /// For each joint, the one on the other side, or itself.
    partners: Vec<usize>,
    /// For each joint, `−C`.
    maps: Vec<Quat>,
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
        let (partners, maps) = rest_maps(of).unwrap_or_else(|| pair_up(of, None));
        Self { of, partners, maps, normal, distance, start }
    }

    pub fn direction(&self, vector: &Vec3) -> Vec3 {
        vector - 2.0 * self.normal.dot(vector) * self.normal
    }

    fn point(&self, point: &Vec3) -> Vec3 {
        self.direction(point) + 2.0 * self.distance * self.normal
    }

    /// The mirror image of a local `pose`. Each bone keeps its own length.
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
                let slide = pose[partner].translation.vector - skeleton.joints[partner].offset;
                local[joint].translation.vector = own.offset - self.maps[parent] * slide;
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

/// The partners and maps of a rig whose rest pose is nearly its own mirror image. They depend on the skeleton alone, so mirroring twice
/// gives the motion back exactly.
fn rest_maps(of: &NormalisedSkeleton) -> Option<(Vec<usize>, Vec<Quat>)> {
    let across = unit_or(&Rig::across(&of.body.rig.legs, &of.skeleton.at_rest()), LEFT);
    // A captured body's hips are seldom quite level at rest.
    let axis = Vec3::ith(across.iamax(), 1.0);
    let normal = if across.cross(&axis).norm() < AXES_TOLERANCE { axis } else { across };
    let (partners, maps) = pair_up(of, Some(turn(&normal, PI)));
    let fits = |joint: usize| {
        anatomical(of, joint, partners[joint]).is_none_or(|own| own.angle_to(&maps[joint]) < AXES_TOLERANCE)
    };
    let limbs = limbs_of(&of.body.rig).into_iter().flat_map(|limb| [limb.root, limb.middle]);
    limbs.chain([of.body.rig.pelvis]).all(fits).then_some((partners, maps))
}

/// Each joint's partner and map, from the pelvis outward. A map is that of the `rest` pose or, with none, the anatomical one or else the
/// parent's. Unless it is anatomical, it is then swung so that the partner's bone falls on the joint's own.
fn pair_up(of: &NormalisedSkeleton, rest: Option<Quat>) -> (Vec<usize>, Vec<Quat>) {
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

    let offset = |joint: usize| skeleton.joints[joint].offset;
    let mut sizes = vec![1_usize; count];
    (0..count)
        .rev()
        .for_each(|joint| skeleton.joints[joint].parent.into_iter().for_each(|up| sizes[up] += sizes[joint]));
    let mut maps = vec![Quat::identity(); count];
    for joint in (rig.pelvis..count).filter(|&joint| skeleton.descends(joint, rig.pelvis)) {
        let partner = partners[joint];
        let near = rest.or(skeleton.joints[joint].parent.map(|parent| maps[parent])).unwrap_or_default();
        let bone = |joint: usize| skeleton.children(joint).map(offset).sum::<Vec3>();
        let swing = Quat::rotation_between(&-(near * bone(partner)), &bone(joint)).filter(|_| partner != joint);
        let measured = anatomical(of, joint, partner).filter(|_| rest.is_none());
        maps[joint] = measured.unwrap_or(swing.unwrap_or_default() * near);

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
