//! A figure for tests.

use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Quat, UP, Vec3, transform};

use super::{Body, Figure, Joint, Leg, ROOT_DOFS, Servo};

impl Figure {
    /// A root of `mass`, from which hang links of 2 kg and 0.4 m with these degrees of freedom, each with a radian to either side.
    pub(crate) fn chain(mass: f64, joints: &[usize]) -> Self {
        let inertia = |mass, centre| Inertia::from_gyration(mass, centre, Quat::identity(), Vec3::new(0.12, 0.06, 0.1));
        let mut figure = Self {
            bodies: vec![Body { skeleton_joint: None, inertia: inertia(mass, Vec3::zeros()), joint: None }],
            shapes: Vec::new(),
            pads: Vec::new(),
            legs: [Leg::default(); 2],
            dofs: ROOT_DOFS,
            mass,
            stature: 1.0,
            carriers: Vec::new(),
            welds: Vec::new(),
            parents: Vec::new(),
        };
        for (parent, dofs) in joints.iter().enumerate() {
            let joint = Joint {
                parent,
                in_parent: transform(-0.4 * UP, Quat::identity()),
                in_child: Quat::identity(),
                dofs: figure.dofs..figure.dofs + dofs,
                ranges: [-1.0..1.0, -1.0..1.0, -1.0..1.0],
                servo: Servo::new(100.0, 0.5),
            };
            let body = figure.add_body(None, joint);
            figure.bodies[body].inertia = inertia(2.0, -0.2 * UP);
            figure.mass += 2.0;
        }
        figure
    }
}
