use ballon_core::contact::{Footprint, Support};
use ballon_core::environment::Floor;
use ballon_core::humanoid::SOLE_GIVE;
use ballon_core::model::{LinkId, Sole};
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::{LEFT, UP, Vec3, level, place};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::{Knot, KnotFootprint, PerKnot};
use crate::transcription::Transcription;
use crate::weights::scale;

/// A swinging foot stays this many metres above the ground, or at its captured height if that is less.
const SWING_GAP: f64 = 0.015;
/// A foot that goes anywhere rises at least this many metres, or it would slide there.
const STEP_LIFT: f64 = 0.025;
/// It rises up to twice as far, by this share of the distance that the edits have added to its step.
const ADDED_LIFT: f64 = 0.15;
/// A foot goes somewhere if its footprints are this many metres apart.
const SHORTEST_STEP: f64 = 0.02;
/// The number of knots beside a footprint over which the gap opens.
const OPENING_KNOTS: f64 = 4.0;
/// A footprint more than this many metres above its neighbour is taken to be on a step.
const LOWEST_STEP: f64 = 0.06;
/// The radius of a step's top about the middle of its footprint, in metres.
const STEP_RADIUS: f64 = 0.2;
/// The width over which a step's edge is rounded off, in metres.
const STEP_EDGE: f64 = 0.12;

/// The ground under a foot between two of its footprints. Heights are relative to the floor.
#[derive(Clone, Copy)]
struct SwingGround {
    level: f64,
    /// The middle of the top of the step under the higher footprint.
    step: Option<Vec3>,
}

impl SwingGround {
    fn between(a: &Footprint, b: &Footprint, sole: &Sole<LinkId>, floor: &Floor) -> Self {
        let middle = |print: &Footprint| {
            let middle = place(&print.placement(), &Vec3::new(0.0, 0.0, (sole.heel.flat.z + sole.toe_length) / 2.0));
            level(&middle) + floor.clearance(&middle) * UP
        };
        let (low, high) = if middle(a).y < middle(b).y { (middle(a), middle(b)) } else { (middle(b), middle(a)) };
        // There is no step if it would overlap the lower footprint.
        let has_room =
            level(&(high - low)).norm() > STEP_RADIUS + STEP_EDGE + (sole.toe_length - sole.heel.flat.z) / 2.0;
        Self { level: low.y, step: (high.y - low.y > LOWEST_STEP && has_room).then_some(high) }
    }

    /// The height under `point`, and its gradient.
    fn height(&self, point: &Vec3) -> (f64, Vec3) {
        let Some(top) = self.step else { return (self.level, Vec3::zeros()) };
        let away = level(&(point - top));
        let rise = top.y - self.level;
        let inside = (1.0 - (away.norm() - STEP_RADIUS) / STEP_EDGE).clamp(0.0, 1.0);
        let slope = rise * 6.0 * inside * (1.0 - inside) / STEP_EDGE;
        (self.level + rise * smoothstep(inside), -slope * away / away.norm().max(STEP_RADIUS))
    }
}

/// Whether every point of `sole` is in about the same place in both footprints.
fn is_same_place(a: &Footprint, b: &Footprint, sole: &Sole<LinkId>) -> bool {
    sole.points().all(|point| (a.target(point) - b.target(point)).norm() < SHORTEST_STEP)
}

/// The parts of the feet that are not down stay above the ground.
pub struct Clearance {
    /// For each knot and each sole, its ground and the gap to keep.
    grounds: PerKnot<Vec<(SwingGround, f64)>>,
    /// Whether both edges of each sole are kept up, and not only its middle line.
    has_edges: bool,
}

impl Clearance {
    /// `captured` are the transcription's footprints before the edits. `captured_height(knot, sole)` is how far that
    /// foot then was above `captured_floor`. A foot that was below it may keep the fraction `kept(knot)` of that depth.
    pub fn new(
        transcription: &Transcription,
        captured_floor: &Floor,
        captured: &[KnotFootprint],
        captured_height: impl Fn(Knot, usize) -> f64,
        kept: impl Fn(Knot) -> f64,
    ) -> Self {
        let mut grounds: PerKnot<_> = vec![Vec::new(); transcription.knot_count()].into();
        for (index, sole) in transcription.model().feet().enumerate() {
            let [own, before] = [&transcription.footprints[..], captured]
                .map(|all| all.iter().filter(|stance| stance.footprint.limb.index() == index).collect::<Vec<_>>());
            // A foot with body contacts lies or glides on the ground.
            let rests = |knot: Knot| {
                let mut contacts = transcription.body_contacts(knot);
                contacts.any(|(contact, _)| sole.points().any(|point| point.parent == contact.sphere.parent))
            };
            let mut heights = PerKnot::new();
            for (knot, grounds) in grounds.iter_mut_enumerated() {
                let next = own.partition_point(|stance| stance.knots.end <= knot);
                let ground = |stances: &[&KnotFootprint], floor: &Floor| {
                    let last = next.checked_sub(1).map(|last| stances[last]);
                    let height = |stance: &KnotFootprint| floor.clearance(&stance.footprint.position);
                    match (last, stances.get(next).copied()) {
                        (_, Some(stance)) if stance.knots.contains(&knot) => {
                            SwingGround { level: height(stance), step: None }
                        }
                        (Some(last), Some(next)) => SwingGround::between(&last.footprint, &next.footprint, sole, floor),
                        (last, next) => {
                            SwingGround { level: last.or(next).map_or(0.0, |only| height(only).min(0.0)), step: None }
                        }
                    }
                };
                let swung = next.checked_sub(1).and_then(|last| knot.since(own[last].knots.end)).unwrap_or(usize::MAX);
                let to_swing =
                    own.get(next).map_or(usize::MAX, |stance| stance.knots.start.since(knot + 1).unwrap_or(0));
                let opening = smoothstep(swung.min(to_swing) as f64 / OPENING_KNOTS);
                let height = captured_height(knot, index) - ground(&before, captured_floor).level;
                let gap = if rests(knot) { 0.0 } else { opening * height.clamp(0.0, SWING_GAP) };
                grounds.push((ground(&own, &transcription.environment.floor), gap + kept(knot) * height.min(0.0)));
                heights.push(height);
            }
            // A captured foot can skim the ground from one footprint to the next.
            for next in 0..=own.len() {
                let ends = [next.checked_sub(1).map(|last| own[last]), own.get(next).copied()];
                let start = ends[0].map_or(Knot::FIRST, |last| last.knots.end);
                let end = ends[1].map_or(transcription.last_knot() + 1, |next| next.knots.start);
                let swing = Knot::iter(start..end);
                let stays =
                    matches!(ends, [Some(last), Some(next)] if is_same_place(&last.footprint, &next.footprint, sole));
                if stays || swing.clone().any(|knot| heights[knot] > STEP_LIFT || rests(knot) || kept(knot) > 0.0) {
                    continue;
                }
                let count = swing.clone().count() as f64;
                let length = |stances: &[&KnotFootprint]| {
                    let ends = next.checked_sub(1).and_then(|last| stances.get(last..=next));
                    ends.map_or(0.0, |ends| (ends[1].footprint.position - ends[0].footprint.position).norm())
                };
                let lift = (ADDED_LIFT * (length(&own) - length(&before))).clamp(STEP_LIFT, 2.0 * STEP_LIFT);
                for (rank, knot) in swing.enumerate() {
                    let arc = (std::f64::consts::PI * (rank as f64 + 1.0) / (count + 1.0)).sin();
                    grounds[knot][index].1 = grounds[knot][index].1.max(lift * arc * arc);
                }
            }
        }
        Self { grounds, has_edges: false }
    }

    /// For a robot's rigid soles.
    pub fn with_edges(self) -> Self {
        Self { has_edges: true, ..self }
    }
}

impl Term for Clearance {
    fn description(&self) -> &'static str {
        "its feet above the ground"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let floor = &at.transcription.environment.floor;
        for (index, (sole, (ground, gap))) in at.transcription.model().feet().zip(&self.grounds[at.knot]).enumerate() {
            let support = at
                .transcription
                .active_contacts(at.knot)
                .iter()
                .find(|contact| contact.sole == index)
                .map(|contact| contact.support);
            // Which of the heel, the ball and the toe are off the ground.
            let free = match support {
                None => 0..3,
                Some(Support::Heel) => 1..3,
                Some(Support::Flat) => 0..0,
                Some(Support::Toe) if sole.toe.is_some() => 0..2,
                Some(Support::Ball | Support::Toe) => 0..1,
            };
            let (sides, give): (&[f64], f64) = if self.has_edges { (&[1.0, -1.0], SOLE_GIVE) } else { (&[0.0], 0.0) };
            for point in sole.points().take(free.end).skip(free.start) {
                for local in sides.iter().map(|side| point.local + point.axes * (side * sole.half_width * LEFT)) {
                    let place = at.pose().frames[point.parent].place(&local);
                    let (height, slope) = ground.height(&place);
                    rows.push(
                        RowKind::Inequality,
                        scale::POSITION * (floor.clearance(&place) - point.flat.y - height - gap + give),
                        at.point_jacobian(at.knot, point.parent, local, scale::POSITION * (UP - floor.incline - slope)),
                    );
                }
            }
        }
    }
}
