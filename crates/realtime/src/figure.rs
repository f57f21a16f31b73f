//! The body as the adapter sees it: a pelvis, a trunk, and four limbs whose masses lie at their joints.

use ballon_core::humanoid::{Humanoid, Limb, Rig};
use ballon_core::motion::geometry::{LEFT, Vec3, localise, place};
use ballon_core::motion::{Pose, Skeleton};

/// The limbs in order: the left and right leg, and then the arms.
pub(super) const LEGS: [usize; 2] = [0, 1];
pub(super) const ARMS: [usize; 2] = [2, 3];

/// What a joint goes along with when the body leans.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Carrier {
    Pelvis,
    Trunk,
    /// A limb, and its root, middle or end.
    Limb(usize, usize),
}

#[derive(Debug, Clone)]
pub(super) struct LimbChain {
    /// The root, the middle and the end, and the mass that goes with each.
    pub joints: [usize; 3],
    pub masses: [f64; 3],
    /// In the root's frame: the axis about which the middle bends further.
    pub hinge: Vec3,
}

/// In the ankle's frame.
#[derive(Debug, Clone)]
pub(super) struct AnkleSole {
    /// The heel and the tip of the toes.
    pub ends: [Vec3; 2],
    pub ball: Vec3,
    pub left: Vec3,
    pub toes: Option<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct LumpedBody {
    pub parents: Vec<Option<usize>>,
    pub carriers: Vec<Carrier>,
    /// The joints that every frame places, parents first, and whether each joint is one of them.
    pub placed: Vec<usize>,
    pub is_placed: Vec<bool>,
    pub pelvis: usize,
    /// The joint whose translation moves the body.
    pub mover: usize,
    pub waist: Option<usize>,
    pub limbs: [LimbChain; 4],
    /// The pelvis's and the trunk's segments: a joint, a point in its frame, and kilograms.
    pub lumps: Vec<(usize, Vec3, f64)>,
    pub soles: [AnkleSole; 2],
    pub half_width: f64,
    pub mass: f64,
    pub size: f64,
    /// How far the mass centre of a standing body moves, in metres for a radian, as its legs lean and as its trunk does.
    pub levers: [f64; 2],
}

impl LumpedBody {
    pub fn new(body: &Humanoid, skeleton: &Skeleton, world: &Pose, index: &[usize]) -> Self {
        let (rig, count) = (&body.rig, skeleton.joints.len());
        let limbs: [&Limb; 4] = [&rig.legs[0], &rig.legs[1], &rig.arms[0], &rig.arms[1]];
        let waist = rig.waist().filter(|&waist| skeleton.joints[waist].turns_freely());
        let carrier = |joint: usize| {
            let of_limb = |above: usize| {
                (0..4).find_map(|limb| {
                    Some(Carrier::Limb(limb, joints_of(limbs[limb]).iter().position(|own| *own == above)?))
                })
            };
            let known = skeleton
                .lineage(joint)
                .find_map(|above| of_limb(above).or((Some(above) == waist).then_some(Carrier::Trunk)));
            known.unwrap_or(Carrier::Pelvis)
        };
        let mut chains = [0, 1, 2, 3].map(|limb| LimbChain {
            joints: joints_of(limbs[limb]).map(|joint| index[joint]),
            masses: [0.0; 3],
            hinge: body.axes[limbs[limb].root] * if LEGS.contains(&limb) { LEFT } else { -LEFT },
        });
        let (mut lumps, mut levers) = (Vec::new(), [0.0; 2]);
        let (hips, leg) =
            (Rig::midpoint(&rig.legs, world), rig.legs.iter().map(|leg| leg.length(world)).sum::<f64>() / 2.0);
        for segment in &body.segments {
            let (centre, mass) = (place(&world[segment.joint], &segment.inertia.centre), segment.inertia.mass);
            let (follows, height) = match carrier(segment.joint) {
                Carrier::Limb(limb, bone) => {
                    let along = limbs[limb].bones(world).get(bone).map_or(0.0, |vector| {
                        (centre - world[joints_of(limbs[limb])[bone]].translation.vector).dot(vector)
                            / vector.norm_squared()
                    });
                    chains[limb].masses[bone] += (1.0 - along) * mass;
                    chains[limb].masses[2.min(bone + 1)] += along * mass;
                    if LEGS.contains(&limb) {
                        (1.0 - (bone as f64 + along) / 2.0, 0.0)
                    } else {
                        (1.0, rig.trunk(world).norm())
                    }
                }
                _ => {
                    lumps.push((index[segment.joint], segment.inertia.centre, mass));
                    (1.0, (centre - hips).norm())
                }
            };
            levers = [levers[0] + follows * leg * mass / body.mass, levers[1] + height * mass / body.mass];
        }

        let (mut parents, mut carriers, mut is_placed) =
            (vec![None; count], vec![Carrier::Pelvis; count], vec![false; count]);
        for (joint, own) in skeleton.joints.iter().enumerate() {
            (parents[index[joint]], carriers[index[joint]]) = (own.parent.map(|parent| index[parent]), carrier(joint));
        }
        let ends = limbs.iter().map(|limb| limb.end).chain(body.segments.iter().map(|segment| segment.joint));
        let ends = ends.chain(body.soles.iter().filter_map(|sole| skeleton.joints[sole.toe?.parent].parent));
        ends.flat_map(|end| skeleton.lineage(end)).for_each(|joint| is_placed[index[joint]] = true);
        let sole = |side: usize| {
            let (sole, ankle) = (&body.soles[side], rig.legs[side].end);
            let [heel, ball] = [&sole.heel, &sole.ball].map(|point| localise(&world[ankle], &point.position(world)));
            let tip = ball + body.axes[ankle] * Vec3::new(0.0, 0.0, sole.toe_length);
            AnkleSole {
                ends: [heel, tip],
                ball,
                left: body.axes[ankle] * LEFT,
                toes: sole.toe.map(|toe| index[toe.parent]),
            }
        };
        Self {
            parents,
            carriers,
            placed: (0..count).filter(|&joint| is_placed[joint]).collect(),
            is_placed,
            pelvis: index[rig.pelvis],
            mover: index[rig.carrier],
            waist: waist.map(|waist| index[waist]),
            limbs: chains,
            lumps,
            soles: [0, 1].map(sole),
            half_width: body.soles[0].half_width,
            mass: body.mass,
            size: body.size(),
            levers,
        }
    }
}

fn joints_of(limb: &Limb) -> [usize; 3] {
    [limb.root, limb.middle, limb.end]
}
