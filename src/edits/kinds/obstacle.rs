//! A box that the body must clear, or may rest on.

use ballon_core::contact::FLESH;
use ballon_core::environment::Obstacle;
use ballon_core::motion::geometry::{Quat, UP, Vec3, level, place, transform, turn};

use super::prelude::*;

/// A box on the floor, which every limb must clear. The body goes over it or around it, whichever is nearer. A seat, a
/// step or a given hand that the box is under or through moves onto it, and the body may then touch it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "hurdle-jump"))]
#[schemars(extend("examples" = [{ "centre": { "forward": 0.6 }, "size": { "forward": 0.1, "left": 1.2, "up": 0.15 } }]))]
#[non_exhaustive]
pub struct ObstacleEdit {
    /// Where it stands. Its height is ignored.
    #[schemars(extend("x-unit" = "m"))]
    pub centre: Vector,
    /// Its three lengths, each above 0.
    #[schemars(extend("x-unit" = "m"))]
    pub size: Vector,
    /// Its turn to the left.
    #[schemars(range(min = -720.0, max = 720.0), extend("x-unit" = "°", "default" = 0))]
    pub turn: Option<f64>,
    /// The axes of its vectors.
    #[serde(default)]
    pub space: VectorSpace,
}

impl ObstacleEdit {
    /// With the default for every other key.
    pub fn new(centre: Vector, size: Vector) -> Self {
        Self { centre, size, turn: None, space: VectorSpace::default() }
    }
}

impl EditKind for ObstacleEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Never,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.check_axes("centre", Some(self.centre), self.space)?;
        origin.check_axes("size", Some(self.size), self.space)?;
        if self.size.parts().min() <= 0.0 {
            return Err(origin.error("has a `size` that is flat", "give all three of its parts, each above 0"));
        }
        Ok(())
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let axes = context.rotation(self.space, 0);
        let (rotation, size) = match self.space {
            VectorSpace::Clip => (Quat::identity(), (axes * self.size.parts()).abs()),
            VectorSpace::Stage | VectorSpace::Heading => (axes, self.size.parts()),
        };
        let half_size = Vec3::new(size.x, context.share * size.y, size.z) / 2.0;
        let frame = transform(
            level(&context.point(self.space, self.centre, 0)) + (context.capture.floor + half_size.y) * UP,
            turn(&UP, self.turn.unwrap_or(0.0).to_radians()) * rotation,
        );
        let index = scenario.environment.obstacles.len();
        scenario.environment.obstacles.push(Obstacle { frame, half_size });
        Ok(Goal::new(move |result| measure(result, index)))
    }
}

/// The least distance between the obstacle and the body's collision shapes. Flesh gives where the body rests on it.
fn measure(result: &Comparison<'_>, index: usize) -> Measure {
    let obstacle = &result.scenario.environment.obstacles[index];
    let is_support = result.scenario.resting.iter().any(|(own, _)| *own == index);
    let least = if is_support { -FLESH * result.after.body.size() } else { 0.0 };
    let shapes = result.after.body.collision_shapes(&result.after.world[0]);
    let gaps = result.after.world.iter().enumerate().flat_map(|(frame, pose)| {
        shapes.iter().flat_map(move |(_, shape)| {
            let gap = move |centre| (frame, obstacle.distance(&place(&pose[shape.parent], &centre)) - shape.radius);
            shape.sphere_centres().into_iter().map(gap)
        })
    });
    let (frame, gap) = gaps.fold((0, f64::INFINITY), |least, next| if next.1 < least.1 { next } else { least });
    Measure {
        asked: Quantity::number(least, "m clear at least"),
        achieved: Quantity::number(gap, "m clear"),
        deviation: Some(Deviation {
            error: (least - gap).max(0.0),
            tolerance: result.length_tolerance() / 2.0,
            unit: "m inside",
            frames: frame..frame + 1,
        }),
    }
}
