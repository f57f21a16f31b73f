//! What the player and the GIF show, frame by frame, in millimetres to the stage's left, up and forward.

use ballon_core::capture::Stage;
use ballon_core::contact::Footprint;
use ballon_core::environment::Obstacle;
use ballon_core::humanoid::Extremity;
use ballon_core::motion::geometry::{UP, Vec3, place};
use ballon_core::motion::parallel::each_frame;
use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::strokes::{Stroke, strokes};
use super::{Millimetres, PlottedMotion, millimetres};
use crate::edits::FrameNumber;

/// A longer clip is shown at a lower rate, so that the page stays small.
const MAX_FRAMES: usize = 3600;
/// Frames per second. It is just over 60 so that a rounded frame time does not halve the rate.
const MAX_RATE: f64 = 61.0;
/// The length of the arrow for one body weight, in metres for the reference adult.
const ARROW_LENGTH: f64 = 0.55;
/// External forces are smaller than ground reactions, so their arrows are this many times as long.
const EXTERNAL_ARROW_SCALE: f64 = 4.0;
/// Footprints less than this far under the floor are capture error, in metres for the reference adult.
const MIN_PIT_DEPTH: f64 = 0.15;

#[derive(Debug, Clone, Serialize)]
pub(super) struct ForceArrow {
    pub from: Millimetres,
    pub to: Millimetres,
    /// A ground reaction force, as opposed to an external one.
    pub is_reaction: bool,
}

/// How one [`Stroke`] is drawn in every frame.
#[derive(Debug, Clone, Serialize)]
pub(super) struct StrokeStyle {
    /// The number of its points.
    pub count: usize,
    pub width: i32,
    /// 0 for the left, 1 for the right and 2 for neither.
    pub side: usize,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct SoleOutline {
    pub corners: Vec<Millimetres>,
    pub side: usize,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct PlayerFrame {
    /// The user's number for the frame.
    pub number: FrameNumber,
    /// The points of all strokes, in order.
    pub body: Vec<Millimetres>,
    pub ghost: Vec<Millimetres>,
    /// The centre of mass, and the floor's height under it.
    pub centre: Millimetres,
    pub floor: i32,
    pub arrows: Vec<ForceArrow>,
    /// The corners of the base of support.
    pub base: Vec<Millimetres>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct PlayerScene {
    /// Seconds between the frames that are shown.
    pub(super) step: f64,
    pub(super) stature: i32,
    pub(super) strokes: Vec<StrokeStyle>,
    pub(super) footprints: Vec<SoleOutline>,
    /// Each box's corners. Bit `k` of a corner's index is set if it is on the positive side of the box's axis `k`.
    pub(super) obstacles: Vec<[Millimetres; 8]>,
    /// The floor's gradient to the left and forward.
    pub(super) incline: [f64; 2],
    pub(super) frames: Vec<PlayerFrame>,
}

impl PlottedMotion<'_> {
    /// The points of the figure's strokes in `frame`, or in the last frame if there are fewer.
    fn figure_points(&self, frame: usize, stage: &Stage) -> Vec<Millimetres> {
        let measurement = self.analysis.measurement;
        let pose = &measurement.world[frame.min(measurement.world.len() - 1)];
        strokes(measurement.body, pose)
            .iter()
            .flat_map(|stroke| &stroke.points)
            .map(|at| millimetres(stage, at))
            .collect()
    }

    fn force_arrows(&self, frame: usize) -> Vec<ForceArrow> {
        let measurement = self.analysis.measurement;
        let pose = &measurement.world[frame];
        let reactions = &self.analysis.forces[frame];
        let arrow = |at: Vec3, force: Vec3, is_reaction: bool| {
            let length = ARROW_LENGTH * measurement.body.size() * force / measurement.weight();
            ForceArrow {
                from: millimetres(&self.stage, &at),
                to: millimetres(&self.stage, &(at + length)),
                is_reaction,
            }
        };
        let mut arrows = Vec::new();
        for (_, limb) in Extremity::NAMES {
            if let Some(at) = reactions.place_of(limb, measurement.body.sole(limb).ball.ground(pose)) {
                arrows.push(arrow(at, reactions.limbs[limb.index()], true));
            }
        }
        for load in &measurement.environment.loads {
            let sample = &load.frames[frame];
            let force = sample.force - sample.mass * measurement.environment.gravity * UP;
            arrows.push(arrow(pose[load.joint].translation.vector, EXTERNAL_ARROW_SCALE * force, false));
        }
        arrows.retain(|arrow| arrow.from != arrow.to);
        arrows
    }
}

impl PlayerScene {
    /// `motion`, whose first frame is numbered `first`, with the same source frames of `ghost` behind it.
    pub fn new(motion: &PlottedMotion<'_>, ghost: Option<&PlottedMotion<'_>>, first: FrameNumber) -> Self {
        let PlottedMotion { analysis, stage, .. } = motion;
        let measurement = analysis.measurement;
        let floor = &measurement.environment.floor;
        let point = |at: &Vec3| millimetres(stage, at);

        // The camera follows the floor, so the drawn floor goes down with a body that steps into a pit.
        let ground_heights = measurement.ground_heights();
        let has_pit = ground_heights.iter().any(|height| *height < -MIN_PIT_DEPTH * measurement.body.size());
        let frame = |frame: usize| {
            let centre = measurement.centres_of_mass[frame];
            let floor_offset = if has_pit { ground_heights[frame].min(0.0) } else { 0.0 };
            let ghost_points =
                |ghost: &PlottedMotion<'_>| ghost.figure_points(ghost.frame_at(motion.source_frames[frame]), stage);
            PlayerFrame {
                number: first.after(frame),
                body: motion.figure_points(frame, stage),
                ghost: ghost.map_or(Vec::new(), ghost_points),
                centre: point(&centre),
                floor: point(&(centre + (floor_offset - floor.clearance(&centre)) * UP))[1],
                arrows: motion.force_arrows(frame),
                base: analysis.balance[frame].base.0.iter().map(point).collect(),
            }
        };
        let style = |stroke: &Stroke| StrokeStyle {
            count: stroke.points.len(),
            width: (1e3 * stroke.thickness) as i32,
            side: stroke.side.map_or(2, |side| side.index()),
        };
        let outline = |print: &Footprint| SoleOutline {
            corners: measurement
                .body
                .sole(print.limb)
                .outline()
                .map(|corner| point(&place(&print.placement(), &corner)))
                .to_vec(),
            side: print.limb.side().index(),
        };
        let corners = |obstacle: &Obstacle| {
            std::array::from_fn(|index| {
                let signs = Vec3::from_fn(|axis, _| if index >> axis & 1 == 1 { 1.0 } else { -1.0 });
                point(&place(&obstacle.frame, &signs.component_mul(&obstacle.half_size)))
            })
        };
        let count = measurement.world.len();
        let stride = count.div_ceil(MAX_FRAMES).max((1.0 / (MAX_RATE * measurement.frame_time)).ceil() as usize);
        let incline = stage.localise(&(stage.origin + floor.incline));
        Self {
            step: stride as f64 * measurement.frame_time,
            stature: (1e3 * measurement.body.stature) as i32,
            strokes: strokes(measurement.body, &measurement.world[0]).iter().map(style).collect(),
            footprints: analysis.contacts.iter().map(outline).collect(),
            obstacles: measurement.environment.obstacles.iter().map(corners).collect(),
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
