//! The least box that a contact needs, and how it is joined to others and grown.

use ballon_core::capture::Stage;
use ballon_core::contact::{BodyContact, FLESH, Footprint, Surface};
use ballon_core::environment::{Floor, Obstacle};
use ballon_core::motion::geometry::{LEFT, Transform, UP, Vec3, basis, localise, place, transform, turn};

use super::SupportSolid;
use super::sweep::BodySweep;
use crate::Measurement;

// Metres, for the reference adult.
/// How far a pad reaches around the points at which a site touches it.
const RIM: f64 = 0.025;
const THICKNESS: f64 = 0.025;
/// How much further a solid reaches on each side where there is room: a step, a ledge under any other part, and a wall.
const STEP_MARGIN: f64 = 0.06;
const LEDGE_MARGIN: f64 = 0.12;
const WALL_MARGIN: f64 = 0.3;
/// Two pads that are nearer than this may be one solid.
const WIDEST_JOIN: f64 = 0.25;
/// Faces that are this near to each other are in one plane, and a sphere that is no deeper in a box only grazes it.
const TOLERANCE: f64 = 0.005;
/// The cosine of the angle within which two faces are parallel.
const PARALLEL: f64 = 0.9999;

/// The lowest and the highest corner of a box along a pad's axes.
type Corners = [Vec3; 2];

pub(super) struct Pad {
    /// Its origin is on the surface, and its y is the normal.
    frame: Transform,
    corners: Corners,
    surface: Surface,
    is_given: bool,
    pub first_frame: usize,
    /// Whether it is built up from the floor where there is room, as a step or a seat is and a rail is not.
    stands: bool,
    /// Metres.
    margin: f64,
    /// The body's size against the reference adult's.
    size: f64,
}

fn bounds(points: impl Iterator<Item = Vec3>) -> Option<Corners> {
    points.map(|point| [point; 2]).reduce(|[low, high], [point, _]| [low.inf(&point), high.sup(&point)])
}

impl Pad {
    /// Under every part of the sole that is ever down in `print`.
    pub fn under_sole(measurement: &Measurement<'_>, print: &Footprint) -> Option<Self> {
        let (sole, size) = (measurement.body.sole(print.limb), measurement.body.size());
        let patch = print.patch(sole, print.frames.start, print.frames.len())?;
        Some(Self {
            frame: print.placement(),
            corners: [
                Vec3::new(-sole.half_width, -THICKNESS * size, patch.start),
                Vec3::new(sole.half_width, 0.0, patch.end),
            ],
            surface: Surface::Face(print.plane()),
            is_given: print.is_given,
            first_frame: print.frames.start,
            stands: !print.limb.is_hand(),
            margin: STEP_MARGIN * size,
            size,
        })
    }

    /// Under every point at which `contact` touches a face, or around every point at which it holds a grip.
    pub fn under_site(measurement: &Measurement<'_>, contact: &BodyContact) -> Option<Self> {
        let Measurement { body, world, environment, .. } = measurement;
        let size = body.size();
        let middle = world.get((contact.frames.start + contact.frames.end) / 2)?;
        let left = turn(&UP, Stage::heading(&body.rig, middle)) * LEFT;
        let is_wall = contact.surface.name() == "wall";
        let (frame, above, margin) = match contact.surface {
            Surface::Face(plane) if is_wall => {
                (transform(plane.point, basis(&UP.cross(&plane.normal), &plane.normal)), 0.0, WALL_MARGIN)
            }
            Surface::Face(plane) => (transform(plane.point, basis(&left, &plane.normal)), 0.0, LEDGE_MARGIN),
            Surface::Grip(point) => (transform(point, basis(&left, &UP)), RIM, 0.0),
            Surface::Floor | Surface::Board(_) | Surface::Rope => return None,
        };
        let poses = world[contact.frames.clone()].iter();
        let [low, high] =
            bounds(poses.map(|pose| localise(&frame, &contact.locate(body, &environment.floor, pose).0)))?;
        Some(Self {
            frame,
            corners: [low - size * Vec3::new(RIM, THICKNESS, RIM), high + size * Vec3::new(RIM, above, RIM)],
            surface: contact.surface,
            is_given: contact.is_given,
            first_frame: contact.frames.start,
            stands: !is_wall && !contact.site.is_hand(),
            margin: margin * size,
            size,
        })
    }

    fn shape(&self, [low, high]: &Corners) -> Obstacle {
        Obstacle { frame: self.frame * Transform::from((low + high) / 2.0), half_size: (high - low) / 2.0 }
    }

    fn is_face(&self) -> bool {
        matches!(self.surface, Surface::Face(_))
    }

    /// Whether the middle of its face is on the surface of `obstacle`.
    pub fn lies_on(&self, obstacle: &Obstacle) -> bool {
        let middle = (self.corners[0] + self.corners[1]) / 2.0;
        obstacle.distance(&place(&self.frame, &Vec3::new(middle.x, 0.0, middle.z))).abs() < TOLERANCE * self.size
    }

    /// Whether `other` could be a part of the same face.
    pub fn is_beside(&self, other: &Self) -> bool {
        let middle = other.shape(&other.corners).frame.translation.vector;
        self.is_face()
            && other.is_face()
            && self.is_given == other.is_given
            && (self.frame.rotation * UP).dot(&(other.frame.rotation * UP)) > PARALLEL
            && localise(&self.frame, &other.frame.translation.vector).y.abs() < TOLERANCE * self.size
            && self.shape(&self.corners).distance(&middle) < WIDEST_JOIN * self.size
    }

    /// Takes in `other`, unless the body goes through the space between them.
    pub fn join(&mut self, other: &Self, sweep: &BodySweep<'_>) -> bool {
        let others = other.shape(&other.corners);
        let mut corners = self.corners;
        for corner in others.corners().map(|corner| localise(&self.frame, &corner)) {
            let on_face = Vec3::new(corner.x, 0.0, corner.z);
            corners = [corners[0].inf(&on_face), corners[1].sup(&on_face)];
        }
        let is_free = self.room(sweep, &corners, &[self.shape(&self.corners), others])(&corners);
        if is_free {
            self.corners = corners;
            self.stands |= other.stands;
            self.margin = self.margin.max(other.margin);
        }
        is_free
    }

    /// A test of whether a box within `most` would have the body no deeper in it than the `needed` boxes have.
    fn room<'a>(
        &'a self,
        sweep: &BodySweep<'_>,
        most: &Corners,
        needed: &[Obstacle],
    ) -> impl Fn(&Corners) -> bool + use<'a> {
        // A sphere that sinks no further under the face than flesh gives rests on it.
        let is_under = |(centre, radius): &(Vec3, f64)| {
            localise(&self.frame, centre).y - radius < -(FLESH * self.size).min(radius / 2.0)
        };
        let least_distance = |(centre, radius): (Vec3, f64)| {
            let nearest = needed.iter().map(|shape| shape.distance(&centre)).fold(radius, f64::min);
            (centre, nearest - TOLERANCE * self.size)
        };
        let spheres = sweep.within(&self.shape(most)).into_iter().filter(is_under);
        let limits: Vec<(Vec3, f64)> = spheres.map(least_distance).collect();
        move |corners| {
            let shape = self.shape(corners);
            limits.iter().all(|(centre, least)| shape.distance(centre) >= *least)
        }
    }

    /// The pad, built up from the floor and widened as far as there is room.
    pub fn solid(&self, sweep: &BodySweep<'_>, floor: &Floor) -> SupportSolid {
        let mut corners = self.corners;
        if self.is_face() {
            let height = floor.clearance(&self.frame.translation.vector);
            let bottom = if self.stands && height > 0.0 { -height } else { corners[0].y };
            let margin = Vec3::new(self.margin, 0.0, self.margin);
            let mut most = [corners[0] - margin, corners[1] + margin];
            most[0].y = bottom;
            let has_room = self.room(sweep, &most, &[self.shape(&corners)]);
            let mut extend = |end: usize, axis: usize, metres: f64| {
                let mut larger = corners;
                larger[end][axis] += metres;
                if has_room(&larger) {
                    corners = larger;
                }
            };
            extend(0, 1, bottom - self.corners[0].y);
            // The four sides take turns, with steps that add up to the margin.
            for share in [0.25, 0.25, 0.25, 0.125, 0.125] {
                for axis in [0, 2] {
                    extend(0, axis, -share * self.margin);
                    extend(1, axis, share * self.margin);
                }
            }
        }
        SupportSolid { shape: self.shape(&corners), surface: self.surface, is_given: self.is_given }
    }
}
