//! A robot as it was solved, with the bodies, frames and coordinates of its own file, and a motor on each hinge.

use std::io;

use ballon_core::humanoid::{BodySite, Extremity, Humanoid, Mechanism, RobotHinge, Side};
use ballon_core::model::{ContactSphere, Inertia, LinkId, Model, SolePoint};
use ballon_core::motion::geometry::{Transform, UP, place};
use ballon_core::motion::{Pose, Skeleton};
use ballon_formats::arrays::Arrays;

use super::arrays::{ModelMotion, Sampling};
use super::geoms::write_solids;
use super::path::{LinkPath, neighbours};
use super::scene::Scene;
use super::xml::{Xml, element, leaf, numbers, point, rotation};
use super::{ANGULAR_VELOCITY, AXES, QUATERNION};
use crate::robot::body_frame;

pub(crate) struct ExportedRobot<'a> {
    body: &'a Humanoid,
    robot: &'a Mechanism,
    /// The skeleton's joints with each hinge at its reference, and the soles on the floor.
    rest: Pose,
}

impl<'a> ExportedRobot<'a> {
    /// `None` for a person.
    pub fn of(body: &'a Humanoid, skeleton: &Skeleton) -> Option<Self> {
        let (robot, rest) = (body.robot.as_deref()?, skeleton.at_rest());
        let ground = body.soles.iter().map(|sole| sole.ground(&rest));
        let lift = Transform::from(-ground.fold(f64::INFINITY, f64::min) * UP);
        Some(Self { body, robot, rest: rest.iter().map(|joint| lift * joint).collect() })
    }

    /// The frame of the body with this index, when the skeleton's joints are at `world`.
    fn frame(&self, index: usize, world: &[Transform]) -> Transform {
        let own = &self.robot.bodies[index];
        world[own.joint] * body_frame(own)
    }

    /// The same in its parent's frame. The root's is in the world.
    fn placement(&self, index: usize, world: &[Transform]) -> Transform {
        let parent = self.robot.bodies[index].parent.map(|parent| self.frame(parent, world));
        parent.unwrap_or_default().inverse() * self.frame(index, world)
    }

    /// The first body that a joint of the skeleton moves. It has all that the joint carries.
    fn body_of(&self, joint: usize) -> usize {
        let hinges = |index: usize| &self.robot.hinges[self.robot.bodies[index].hinges.clone()];
        let has_joint = |&index: &usize| {
            self.robot.bodies[index].joint == joint || hinges(index).iter().any(|own| own.joint == joint)
        };
        (0..self.robot.bodies.len()).find(has_joint).unwrap_or_default()
    }

    /// A link for each body, with its inertia, shapes and sole.
    fn model(&self) -> Model {
        let into_body = |joint: usize| {
            let index = self.body_of(joint);
            (LinkId::from(index), self.frame(index, &self.rest).inverse() * self.rest[joint])
        };
        let inertia = |index: usize| -> Inertia {
            let own = self.body.segments.iter().map(|segment| (segment.inertia, into_body(segment.joint)));
            own.filter(|(_, (link, _))| link.index() == index).map(|(inertia, (_, frame))| inertia.moved(&frame)).sum()
        };
        let mut model = Model::new(&self.robot.bodies[0].name, inertia(0));
        for (index, own) in self.robot.bodies.iter().enumerate().skip(1) {
            let parent = LinkId::from(own.parent.unwrap_or_default());
            model.add_link(&own.name, parent, self.placement(index, &self.rest), inertia(index));
        }
        model.links[LinkId::ROOT].placement = self.placement(0, &self.rest);
        for (_, shape) in &self.robot.shapes {
            let (link, frame) = into_body(shape.parent);
            model.shapes.push(shape.on_link(link, |centre| place(&frame, &centre)));
        }
        let on_body = |own: &SolePoint| {
            let (parent, frame) = into_body(own.parent);
            SolePoint { parent, local: place(&frame, &own.local), axes: frame.rotation * own.axes, flat: own.flat }
        };
        let feet = Side::BOTH.map(Extremity::Foot);
        model.sites.extend(feet.map(|foot| foot.site(self.body.sole(foot).map_points(on_body))));
        model.contact_spheres.extend(BodySite::ALL.map(|site| {
            let ContactSphere { parent, centre, radius } = self.body.contact_sphere(site);
            let (parent, frame) = into_body(parent);
            ContactSphere { parent, centre: place(&frame, &centre), radius }
        }));
        model
    }

    pub fn to_mjcf(&self, scene: &Scene<'_>) -> io::Result<Vec<u8>> {
        scene.to_mjcf(
            |xml| self.write_body(xml, &self.model(), LinkId::ROOT),
            |xml| self.robot.hinges.iter().try_for_each(|hinge| write_motor(xml, hinge)),
        )
    }

    /// Writes a link and its subtree.
    fn write_body(&self, xml: &mut Xml, model: &Model, id: LinkId) -> io::Result<()> {
        let link = &model.links[id];
        let (position, orientation) = (point(&link.placement.translation.vector), rotation(&link.placement.rotation));
        element(xml, "body", &[("name", &link.name), ("pos", &position), ("quat", &orientation)], |xml| {
            if id == LinkId::ROOT {
                leaf(xml, "freejoint", &[])?;
            }
            for hinge in &self.robot.hinges[self.robot.bodies[id.index()].hinges.clone()] {
                write_hinge(xml, hinge, &(self.frame(id.index(), &self.rest).inverse() * self.rest[hinge.joint]))?;
            }
            write_solids(xml, model, id)?;
            let mut children = model.links.keys().filter(|&child| model.links[child].parent == Some(id));
            children.try_for_each(|child| self.write_body(xml, model, child))
        })
    }

    /// `None` if `sampling` is not of a robot.
    pub fn to_arrays(&self, sampling: &Sampling<'_>) -> Option<Arrays> {
        let (measurement, hinges) = (sampling.replay.measurement, &self.robot.hinges);
        let (actuation, step) = (measurement.actuation()?, measurement.frame_time);
        let path = |pose: &dyn Fn(&Pose) -> Transform| LinkPath::new(measurement.world.iter().map(pose), step);
        let bodies = 0..self.robot.bodies.len();
        let in_world = |index: usize| path(&|pose| Transform::from(-sampling.origin) * self.frame(index, pose));
        let world: Vec<LinkPath> = bodies.clone().map(in_world).collect();
        let in_parent = bodies.skip(1).map(|index| path(&|pose| self.placement(index, pose)));
        let local: Vec<LinkPath> = [world[0].clone()].into_iter().chain(in_parent).collect();

        let root = &world[0];
        let qpos = |frame: usize| {
            let angles = actuation.angles[frame].iter().zip(hinges).map(|(angle, hinge)| angle + hinge.reference);
            root.position(frame).into_iter().chain(root.rotation(frame)).chain(angles).collect()
        };
        let qvel = |frame: usize| {
            let ([first, last], velocity) = (neighbours(frame, root.poses.len()), root.velocity(frame));
            let changes = actuation.angles[first].iter().zip(&actuation.angles[last]).map(|(from, to)| to - from);
            let speeds = changes.map(|change| change / ((last - first) as f64 * step));
            velocity.linear.into_iter().chain(velocity.local_angular).chain(speeds).collect()
        };
        let ctrl = |frame: usize| {
            let limits = hinges.iter().map(|hinge| hinge.torque_limit.unwrap_or(f64::INFINITY));
            actuation.torques[frame].iter().zip(limits).map(|(torque, limit)| torque.clamp(-limit, limit)).collect()
        };
        let names: Vec<String> = hinges.iter().map(|hinge| hinge.name.clone()).collect();
        let after_root = |turning: &[&str]| {
            let of_root = AXES.iter().chain(turning).map(|part| format!("{}.{part}", self.robot.bodies[0].name));
            of_root.chain(names.clone()).collect()
        };
        let motion = ModelMotion {
            bodies: self.robot.bodies.iter().map(|own| own.name.clone()).collect(),
            world: &world,
            local: &local,
            body_of: &|joint| self.robot.bodies[self.body_of(joint)].name.clone(),
            qpos: (after_root(&QUATERNION), &qpos),
            qvel: (after_root(&ANGULAR_VELOCITY), &qvel),
            ctrl: (names.clone(), &ctrl),
        };
        let mut arrays = motion.into_arrays(sampling);
        arrays.names.push(("joint_names", names));
        Some(arrays)
    }
}

/// `frame` is that of the hinge's joint, in its body's.
fn write_hinge(xml: &mut Xml, hinge: &RobotHinge, frame: &Transform) -> io::Result<()> {
    let range = hinge.range.as_ref().map(|range| [range.start, range.end].map(|end| end + hinge.reference));
    let attributes = [
        ("name", Some(hinge.name.clone())),
        ("pos", Some(point(&frame.translation.vector))),
        ("axis", Some(point(&(frame.rotation * hinge.axis)))),
        ("ref", (hinge.reference != 0.0).then(|| numbers(&[hinge.reference]))),
        ("range", range.map(|range| numbers(&range))),
        ("armature", Some(numbers(&[hinge.armature]))),
        ("actuatorfrcrange", torque_range(hinge)),
    ];
    let given = attributes.iter().filter_map(|(key, value)| Some((*key, value.as_deref()?)));
    leaf(xml, "joint", &given.collect::<Vec<_>>())
}

fn write_motor(xml: &mut Xml, hinge: &RobotHinge) -> io::Result<()> {
    let range = torque_range(hinge);
    let limit = range.as_deref().map(|range| ("ctrlrange", range));
    leaf(xml, "motor", &[&[("name", hinge.name.as_str()), ("joint", &hinge.name)], limit.as_slice()].concat())
}

fn torque_range(hinge: &RobotHinge) -> Option<String> {
    hinge.torque_limit.map(|limit| numbers(&[-limit, limit]))
}
