//! What the player and the GIF show, frame by frame, in millimetres to the stage's left, up and forward.

use ballon_core::contact::Footprint;
use ballon_core::environment::LoadSample;
use ballon_core::humanoid::Extremity;
use ballon_core::motion::geometry::{UP, Vec3, place};
use ballon_core::motion::parallel::each_frame;
use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::PlottedMotion;
use super::strokes::strokes;

/// A longer clip is shown at a lower rate, so that the page stays small.
const MOST_FRAMES: usize = 3600;
const FASTEST_RATE: f64 = 61.0;
/// An arrow's metres for a force of one body weight.
const ARROW: f64 = 0.55;
/// Metres for the reference adult. Footprints no further under the floor are a capture's error.
const SHALLOWEST_PIT: f64 = 0.15;

pub(super) type Millimetres = [i32; 3];

#[derive(Debug, Clone, Serialize)]
pub(crate) struct PlayerFrame {
    /// The number that the user knows it by.
    pub number: i64,
    /// The points of all strokes in turn.
    pub body: Vec<Millimetres>,
    pub ghost: Vec<Millimetres>,
    /// The mass centre, and the floor's height under it.
    pub centre: Millimetres,
    pub floor: i32,
    /// Each one's ends, and whether the ground gives it.
    pub arrows: Vec<(Millimetres, Millimetres, bool)>,
    pub base: Vec<Millimetres>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct PlayerScene {
    /// Seconds between the frames that are shown.
    pub step: f64,
    pub stature: i32,
    /// Each one's count of points, its thickness, and its side: 0 for the left, 1 for the right and 2 for neither.
    pub strokes: Vec<(usize, i32, usize)>,
    /// Each one's corners and side.
    pub footprints: Vec<(Vec<Millimetres>, usize)>,
    /// Each one's corners, as the bits of their index count along its axes.
    pub obstacles: Vec<Vec<Millimetres>>,
    /// The floor's rise for a unit to the left, and forward.
    pub incline: [f64; 2],
    pub frames: Vec<PlayerFrame>,
}

impl PlayerScene {
    /// `take`, whose first frame is numbered `first`, with the same moments of `ghost` behind it.
    pub fn new(take: &PlottedMotion<'_>, ghost: Option<&PlottedMotion<'_>>, first: i64) -> Self {
        let (analysis, measurement) = (take.analysis, take.analysis.measurement);
        let point =
            |at: &Vec3| -> Millimetres { take.stage.localise(at).map(|metres| (1e3 * metres).round() as i32).into() };
        let figure = |take: &PlottedMotion<'_>, frame: usize| {
            let own = take.analysis.measurement;
            strokes(own.body, &own.world[frame.min(own.world.len() - 1)])
                .iter()
                .flat_map(|stroke| &stroke.points)
                .map(point)
                .collect()
        };
        let (floor, count) = (&measurement.environment.floor, measurement.world.len());
        // The view follows the floor, so that goes down with a body that drops well under it.
        let grounds = measurement.ground_heights();
        let has_pit = grounds.iter().any(|ground| *ground < -SHALLOWEST_PIT * measurement.body.size());
        let drop = |frame: usize| if has_pit { grounds[frame].min(0.0) } else { 0.0 };
        let frame = |frame: usize| {
            let (pose, forces, centre) =
                (&measurement.world[frame], &analysis.forces[frame], measurement.centres_of_mass[frame]);
            let length = |force: &Vec3| ARROW * measurement.body.size() * force / measurement.weight();
            let ground = Extremity::NAMES.iter().filter_map(|(_, limb)| {
                let from = forces.place_of(*limb, measurement.body.sole(*limb).ball.ground(pose))?;
                Some((point(&from), point(&(from + length(&forces.limbs[limb.index()]))), true))
            });
            let outside = measurement.environment.loads.iter().map(|load| {
                let LoadSample { mass, force: push } = load.frames[frame];
                let at = pose[load.joint].translation.vector;
                // These are smaller, and would be lost in the body at the same scale.
                (point(&at), point(&(at + 4.0 * length(&(push - mass * measurement.environment.gravity * UP)))), false)
            });
            PlayerFrame {
                number: first + frame as i64,
                body: figure(take, frame),
                ghost: ghost.map_or(Vec::new(), |ghost| {
                    figure(ghost, ghost.source_frames.partition_point(|own| *own < take.source_frames[frame] - 0.5))
                }),
                centre: point(&centre),
                floor: point(&(centre + (drop(frame) - floor.clearance(&centre)) * UP))[1],
                arrows: ground.chain(outside).filter(|(from, to, _)| from != to).collect(),
                base: analysis.balance[frame].base.0.iter().map(point).collect(),
            }
        };
        let footprint = |print: &Footprint| {
            (
                measurement
                    .body
                    .sole(print.limb)
                    .outline()
                    .map(|corner| point(&place(&print.placement(), &corner)))
                    .to_vec(),
                print.limb.side().index(),
            )
        };
        let corner = |index: usize| Vec3::from_fn(|axis, _| if index >> axis & 1 == 1 { 1.0 } else { -1.0 });
        let stride = count.div_ceil(MOST_FRAMES).max((1.0 / (FASTEST_RATE * measurement.frame_time)).ceil() as usize);
        let incline = take.stage.localise(&(take.stage.origin + floor.incline));
        Self {
            step: stride as f64 * measurement.frame_time,
            stature: (1e3 * measurement.body.stature) as i32,
            strokes: strokes(measurement.body, &measurement.world[0])
                .iter()
                .map(|s| (s.points.len(), (1e3 * s.thickness) as i32, s.side.map_or(2, |side| side.index())))
                .collect(),
            footprints: analysis.contacts.iter().map(footprint).collect(),
            obstacles: measurement
                .environment
                .obstacles
                .iter()
                .map(|own| {
                    (0..8)
                        .map(|index| point(&place(&own.frame, &corner(index).component_mul(&own.half_size))))
                        .collect()
                })
                .collect(),
            incline: [incline.x, incline.z],
            frames: each_frame(count.div_ceil(stride), |index| frame(index * stride)),
        }
    }

    /// The player's element. The scene holds no text, so its JSON needs no escaping in a script.
    pub fn to_html(&self) -> Markup {
        html! {
            figure.player {
                (PreEscaped(include_str!("player.html")))
                script type="application/json" { (PreEscaped(serde_json::to_string(self).unwrap_or_default())) }
            }
        }
    }
}
