//! Every weight in the objective, and the scale of every constraint.
//!
//! A cost is `½ (weight × residual)²` at each knot, so a weight's unit is the inverse of its residual's. Weights are set so
//! that a row of 1 is a departure that an animator would notice. Forces are in body weights on Earth (BW), and torques in
//! BW·m. The values were tuned on captures, and are not derived.

/// A prismatic joint's metre is weighted as this many radians: the knee bend that would shorten a leg as much.
pub const RADIANS_PER_METRE: f64 = 4.0;

pub mod fit {
    /// Per metre of a handle of weight 1 from the capture's. The handles are what the fit must reproduce.
    pub const HANDLE: f64 = 15.0;
    /// Per radian from the captured joint angles. It is low, and only resolves what the handles leave free.
    pub const POSE: f64 = 1.0;
    /// Per rad/s² of a muscle's set point: the paper's objective of smooth muscles.
    pub const MUSCLE_ACCELERATION: f64 = 1e-3;
    /// Per BW/s of departure from the ground reaction that the capture implies. It keeps the shape of a landing.
    pub const FORCE_RATE: f64 = 0.02;
}

/// Every residual here is a departure from the fit.
pub mod edit {
    /// Per metre of a handle of weight 1, measured from the centre of mass. It keeps the style.
    pub const HANDLE: f64 = 6.0;
    /// Per metre of the centre of mass. It is low, because the dynamics should decide that path.
    pub const PATH: f64 = 0.5;
    /// The same under a `speed` edit, whose goal that path is.
    pub const PACED_PATH: f64 = 3.0;
    /// Per radian of a joint. It resolves what the handles leave free.
    pub const POSE: f64 = 2.0;
    /// Per metre of the trunk's direction handle. Rocking the trunk is a cheap way to swing the legs, and is very visible.
    pub const TRUNK: f64 = 25.0;
    /// Per rad/s² of a muscle's set point. It keeps the change in the muscles smooth.
    pub const MUSCLE_ACCELERATION: f64 = 4e-3;
    /// Per rad/s² of a joint. It keeps the change in the pose smooth.
    pub const JOINT_ACCELERATION: f64 = 8e-3;
    /// Per BW/s of the ground reaction. It keeps the change in the force smooth.
    pub const FORCE_RATE: f64 = 0.03;
    /// The factor on `JOINT_ACCELERATION` and `FORCE_RATE` when the body must lean. A steady lean costs neither, and without
    /// the factor the body would bounce and flail to avoid leaning.
    pub const LEANING_FACTOR: f64 = 5.0;
    /// Per unit of an interval's log-stretch. It keeps the timing near the planned one.
    pub const STRETCH: f64 = 2.5;
    /// The same at gravity `g₀/e` and below. The planned timing is then the purpose of the edit, and the pose costs alone
    /// would choose slow motion. Between that gravity and `g₀`, the weight is interpolated in `ln g`.
    pub const LOW_GRAVITY_STRETCH: f64 = 15.0;
}

pub mod reconstruct {
    /// Per metre of root mean square displaced mass: the paper's objective.
    pub const DISPLACED_MASS: f64 = 20.0;
    /// Per metre of a handle of weight 1. Handles are stiff costs and not constraints, because a user's may outnumber the
    /// joints, and a leg may be too short to reach one.
    pub const HANDLE: f64 = 100.0;
    /// Per radian from the capture. Without it a light limb, which displaces little mass, would be almost free.
    pub const POSE: f64 = 1.5;
}

pub mod refine {
    /// Per metre of root mean square mass displaced from the reconstruction, relative to the root. It keeps the pose.
    pub const DISPLACED_MASS: f64 = 20.0;
    /// Per radian from the reconstruction. It holds the light limbs.
    pub const POSE: f64 = 1.5;
    /// Per metre of the root, and per radian, from the pose of a section that this one overlaps.
    pub const HELD_POSITION: f64 = 300.0;
    pub const HELD_JOINT: f64 = 60.0;

    /// The weights that depend on whether the capture's timing can be trusted.
    #[derive(Clone, Copy)]
    pub struct RefinementWeights {
        /// Per metre of the centre of mass from the reconstruction's. It keeps the path that the edit stage chose.
        pub path: f64,
        /// Per rad/s² of a joint's offset from the capture. It keeps the correction smooth.
        pub joint_acceleration: f64,
        /// Per BW/s of departure from the edit stage's ground reaction. It keeps the shape of that force.
        pub force_rate: f64,
        /// Per unit of an interval's log-stretch.
        pub stretch: f64,
        /// Per unit of its difference from the next interval's.
        pub stretch_change: f64,
    }

    /// The stretch is costly, because the edit stage has already chosen the timing.
    pub const USUAL: RefinementWeights = RefinementWeights {
        path: 10.0,
        joint_acceleration: 6e-3,
        force_rate: 0.08,
        stretch: 12.0,
        stretch_change: super::cost::STRETCH_CHANGE,
    };

    /// For a robot. Its guide is only kinematic, and no earlier stage has chosen its timing.
    pub const ROBOT: RefinementWeights =
        RefinementWeights { path: 2.0, joint_acceleration: 4e-3, force_rate: 0.15, stretch: 8.0, stretch_change: 30.0 };
    /// The factor on `POSE` for a robot's shoulders and elbows. Without it, a weak one invents a swing of its arms.
    pub const ROBOT_ARM_FACTOR: f64 = 4.0;
    /// Per rad/s² of a robot's joints. It takes the kinks of the guide out.
    pub const ROBOT_ACCELERATION: f64 = 3e-3;

    /// For a clip that is not possible at its own pace. Its forces mean nothing, so only its poses and its path are kept.
    pub fn mending(stretch: f64) -> RefinementWeights {
        RefinementWeights { path: 30.0, joint_acceleration: 2e-3, force_rate: 0.005, stretch, stretch_change: 4.0 }
    }

    /// The values of `stretch` that are tried for it in turn, so that its pace changes no more than it must.
    pub const MENDING_STRETCHES: [f64; 3] = [10.0, 3.0, 1.0];
    /// The factor on `POSE` and `joint_acceleration` for a compliant arm joint, so that its spring decides its motion.
    pub const COMPLIANT_FACTOR: f64 = 0.05;
}

/// The tasks of a robot's frame-by-frame pose.
pub mod retarget {
    /// Per metre of an ankle, and per radian of its sole. They outweigh all else.
    pub const FOOT: f64 = 100.0;
    pub const SOLE: f64 = 10.0;
    /// The same in the air. An ankle at the end of its range must not twist the whole leg.
    pub const SWINGING_SOLE: f64 = 0.8;
    /// Per metre of the point between the hips.
    pub const HIPS: f64 = 20.0;
    /// Per radian of each part's orientation, and of the direction of each bone of an arm.
    pub const PELVIS: f64 = 4.0;
    pub const CHEST: f64 = 3.0;
    pub const HEAD: f64 = 0.7;
    pub const ARM: f64 = 2.0;
    /// Per radian of a knee's axis. It settles the twist of the leg.
    pub const KNEE_AXIS: f64 = 1.5;
    /// The same for an elbow's axis, and for the roll of a foot whose ankle has no hinge for it.
    pub const HINGE_AXIS: f64 = 0.5;
    /// Per radian of each hinge from its rest. It settles what no task does, such as the wrists.
    pub const NEUTRAL: f64 = 0.2;
    /// Per radian from the last frame, times √s. It keeps a hinge from leaping between two poses that meet the tasks alike.
    pub const LAG: f64 = 0.06;
    /// Per metre by which two shapes are too near.
    pub const COLLISION: f64 = 40.0;
}

pub mod react {
    /// Per metre of the centre of mass from the pendulum's path. It also brings the body to rest.
    pub const PATH: f64 = 6.0;
    /// Per radian from the draft.
    pub const POSE: f64 = 2.0;
    /// Per BW/s of departure from the pendulum's force.
    pub const FORCE_RATE: f64 = 0.03;
    /// In the draft: per metre of the centre of mass and of a heel, and per radian of the trunk.
    pub const DRAFT_PATH: f64 = 30.0;
    pub const DRAFT_TRUNK: f64 = 8.0;
}

/// The powers of the kinetic energy by which the [draft](crate::performance) scales the capture's excursions. They were tuned on
/// pairs of captures of one actor.
pub mod effort {
    pub const ARM_SWING: f64 = 0.9;
    pub const TRUNK_PITCH: f64 = 1.0;
    pub const PELVIS_TURN: f64 = 0.5;
    pub const CROUCH: f64 = 0.25;
    pub const TUCK: f64 = 0.8;
    /// The trunk's forward lean as a share of the angle of a climb, and its backward lean as a share of that of a descent.
    pub const UPHILL: f64 = 0.55;
    pub const DOWNHILL: f64 = 0.2;
}

/// The weights of terms that are the same in every stage that uses them.
pub mod cost {
    /// Per BW of a contact's force to the left, up and forward, and per BW·m of its pitch, twist and roll moments. They are
    /// low, and only share the total between the feet. Twist and roll cost most, as a foot can give little of either.
    pub const CONTACT_EFFORT: [f64; 6] = [0.08, 0.04, 0.08, 0.15, 1.5, 1.0];
    /// In seconds: the weight on a contact force's rate is `CONTACT_EFFORT` times this. It smooths the change of feet.
    pub const CONTACT_RATE_TIME: f64 = 0.08;
    /// Per BW of a body contact's force along its surface, into it and along it again, for a site with a full share of the load.
    /// Like `CONTACT_EFFORT`, they only share the total out.
    pub const BODY_CONTACT_EFFORT: [f64; 3] = [0.16, 0.08, 0.16];
    /// The same at a grip. It is high, so that a hand takes only what the feet cannot.
    pub const GRIP_EFFORT: f64 = 0.6;
    /// Per m/s by which a site on a surface slides otherwise than it did in the capture.
    pub const SLIP: f64 = 2.0;
    /// The same for a site that the user has said does not slide.
    pub const FORBIDDEN_SLIP: f64 = 20.0;
    /// Per metre of a site from its place on a seat, a wall or a grip. It must outweigh the pose, so that the site follows a
    /// support that an edit has moved.
    pub const SUPPORT_PLACE: f64 = 60.0;
    /// The factor on the pose of each joint of the spine.
    pub const SPINE_FACTOR: f64 = 2.5;
    /// Per radian of the head from its drafted orientation in the world. It outweighs the neck's pose.
    pub const STEADY_HEAD: f64 = 3.0;
    /// Added to that where the head is aimed. It outweighs the trunk's pose too.
    pub const LOOK: f64 = 15.0;
    /// Per metre that the centre of mass is under its drafted height, where the edits ask for another energy.
    pub const SAG: f64 = 60.0;
    /// Per rad/s of the trunk's departure. A steady lean is free, and rocking is not.
    pub const ROCKING: f64 = 4.0;
    /// Per radian of a joint from a key pose, at its one knot. It must outweigh the smoothness of those around it.
    pub const KEY_POSE: f64 = 150.0;
    /// Per BW on a foot that is wholly spared.
    pub const SPARED_FOOT: f64 = 1.0;
    /// Per metre that a raised heel is to the side of its captured place. It keeps the captured swivel.
    pub const HEEL_SWIVEL: f64 = 60.0;
    /// Per radian by which a robot's planted sole rolls, if its ankle can keep it from that.
    pub const SOLE_ROLL: f64 = 20.0;
    /// Per metre that a free footprint moves. It only keeps the whole clip from drifting.
    pub const FREE_FOOTPRINT: f64 = 0.05;
    /// The same for a robot. With less, it would shorten its strides only to move more smoothly.
    pub const FIRM_FOOTPRINT: f64 = 60.0;
    /// The same for one that is far from able to do the motion.
    pub const YIELDING_FOOTPRINT: f64 = 25.0;
    /// Per BW·m of moment about the wanted centre of pressure. It must outweigh the pose, or a pushed character would stand
    /// on the edge of its heels and not lean.
    pub const CENTRE_OF_PRESSURE: f64 = 80.0;
    /// Per BW of vertical ground reaction above the body's weight, at a softness of 1. It flattens the peaks.
    pub const SOFT_IMPACT: f64 = 1.5;
    /// Per metre from the target of a pin that is easing in or out, times its blend. It is as stiff as a reconstructed handle.
    pub const EASING_PIN: f64 = 100.0;
    /// Per m/s of horizontal velocity error at an end of the clip where the capture stands still. It should still do so.
    pub const STANDING_END_VELOCITY: f64 = 30.0;
    /// Per m/s of any other velocity error at an end. It is low, because the speed has to follow the edit.
    pub const END_VELOCITY: f64 = 1.0;
    /// Per unit of difference in log-stretch between neighbouring intervals. Every joint's speed jumps with that difference.
    pub const STRETCH_CHANGE: f64 = 12.0;
    /// Per radian of a compliant joint's torque error over its stiffness. It must outweigh the pose, or the joint would
    /// track the capture whatever its muscles were.
    pub const SPRING: f64 = 20.0;
    /// Per radian of a compliant joint from its reference at the first two knots. It is all but a constraint: a free initial
    /// state would start a swing that the capture never had.
    pub const SPRING_START: f64 = 500.0;
}

/// The factors on constraint rows. One tolerance applies to all rows, so a factor sets how closely its constraint holds.
/// A force's row is in BW, with no factor.
pub mod scale {
    /// Per metre of a position. The tolerance is then 0.15 mm.
    pub const POSITION: f64 = 20.0;
    /// Per metre of the centre of mass at a window's end. It is held more closely, as two knots there also fix its velocity.
    pub const SEAM_POSITION: f64 = 2.0 * POSITION;
    /// Per radian, or metre of a prismatic joint, between two poses that must meet. The tolerance is then 0.02°.
    pub const SEAM_JOINT: f64 = 10.0;
    /// Per BW·m of unexplained torque on the root: a torque counts as a force at half a metre.
    pub const ROOT_TORQUE: f64 = 2.0;
    /// Per BW·m of a body contact's force times its gap. The tolerance is then 1% of the weight at 1.5 cm.
    pub const COMPLEMENTARITY: f64 = 20.0;
    /// Per BW·m of a contact's moment outside its sole. The tolerance is then 0.6 mm of the centre of pressure at 1 BW.
    pub const CONTACT_MOMENT: f64 = 5.0;
    /// Per radian, or metre of a prismatic joint, past a joint limit. The tolerance is then 0.06°.
    pub const JOINT_LIMIT: f64 = 3.0;
    /// Per metre of a jump's height. The tolerance is then 1 mm.
    pub const APEX: f64 = 3.0;
    /// Per unit of log-stretch past a bound or off a set duration. The tolerance is then 0.03% of the interval.
    pub const STRETCH: f64 = 10.0;
}
