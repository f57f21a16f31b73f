//! What the player and the GIF show, frame by frame, in millimetres to the stage's left, up and forward.

use std::f64::consts::FRAC_PI_2;

use ballon_analysis::SupportSolid;
use ballon_core::capture::Stage;
use ballon_core::contact::Footprint;
use ballon_core::motion::geometry::{UP, Vec3, place};
use ballon_core::motion::parallel::each_frame;
use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::strokes::{Stroke, lying_span, strokes};
use super::{LEAST_FORCE, Millimetres, PlottedMotion, millimetres};
use crate::edits::FrameNumber;

/// A longer clip is shown at a lower rate, so that the page stays small.
const MAX_FRAMES: usize = 3600;
/// Of the figure, over all frames. Only a robot has so many.
const MAX_POINTS: usize = 60 * MAX_FRAMES;
/// Frames per second. It is just over 60 so that a rounded frame time does not halve the rate.
const MAX_RATE: f64 = 61.0;
/// The length of the arrow for one body weight, in metres for the reference adult.
const ARROW_LENGTH: f64 = 0.55;
/// External forces are smaller than ground reactions, so their arrows are this many times as long.
const EXTERNAL_ARROW_SCALE: f64 = 4.0;
/// Footprints less than this far under the floor are capture error, in metres for the reference adult.
const MIN_PIT_DEPTH: f64 = 0.15;
/// In statures: the camera looks this high above the floor, unless that is further than `CAMERA_SLACK` from the centre of mass.
const CAMERA_HEIGHT: f64 = 0.55;
const CAMERA_SLACK: f64 = 0.2;
/// Radians by which the camera is ahead of the stage's right, or to the right of its front.
const CAMERA_YAW: f64 = 0.35;

/// A step or a support.
#[derive(Debug, Clone, Serialize)]
pub(super) struct DrawnSupport {
    /// In the order of an obstacle's.
    pub corners: [Millimetres; 8],
    pub is_assumed: bool,
}

impl DrawnSupport {
    pub fn list(solids: &[SupportSolid], stage: &Stage) -> Vec<Self> {
        let drawn = |solid: &SupportSolid| Self {
            corners: solid.shape.corners().map(|corner| millimetres(stage, &corner)),
            is_assumed: !solid.is_given,
        };
        solids.iter().map(drawn).collect()
    }
}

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
    /// The height at which the camera looks.
    pub aim: i32,
    /// The ropes and the boards.
    pub supports: Vec<DrawnSupport>,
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
    pub(super) supports: Vec<DrawnSupport>,
    /// Radians by which the camera starts ahead of the stage's right.
    pub(super) yaw: f64,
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

    /// A body that lies across the stage is seen from the front, as from the side it would be end on.
    fn camera_yaw(&self) -> f64 {
        let measurement = self.analysis.measurement;
        let spans = measurement.world.iter().filter_map(|pose| lying_span(measurement.body, pose, &self.stage));
        let total: Vec3 = spans.sum();
        if total.x > total.z { FRAC_PI_2 - CAMERA_YAW } else { CAMERA_YAW }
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
        let wrenches = reactions.sole_wrenches().into_iter().flatten().chain(reactions.site_wrenches());
        let mut arrows: Vec<ForceArrow> = (wrenches.filter(|wrench| wrench.force.norm() > LEAST_FORCE))
            .map(|wrench| arrow(wrench.at, wrench.force, true))
            .collect();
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
            let floor = centre.y + floor_offset - floor.clearance(&centre);
            let slack = CAMERA_SLACK * measurement.body.stature;
            let aim = (floor + CAMERA_HEIGHT * measurement.body.stature).min(centre.y + slack).max(centre.y - slack);
            let ghost_points =
                |ghost: &PlottedMotion<'_>| ghost.figure_points(ghost.frame_at(motion.source_frames[frame]), stage);
            PlayerFrame {
                number: first.after(frame),
                body: motion.figure_points(frame, stage),
                ghost: ghost.map_or(Vec::new(), ghost_points),
                centre: point(&centre),
                floor: point(&(floor * UP))[1],
                aim: point(&(aim * UP))[1],
                supports: DrawnSupport::list(&measurement.moving_solids(frame), stage),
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
        let count = measurement.world.len();
        let most_frames = MAX_FRAMES.min(MAX_POINTS.div_ceil(motion.figure_points(0, stage).len()));
        let stride = count.div_ceil(most_frames).max((1.0 / (MAX_RATE * measurement.frame_time)).ceil() as usize);
        let incline = stage.localise(&(stage.origin + floor.incline));
        Self {
            step: stride as f64 * measurement.frame_time,
            stature: (1e3 * measurement.body.stature) as i32,
            strokes: strokes(measurement.body, &measurement.world[0]).iter().map(style).collect(),
            footprints: analysis.contacts.iter().map(outline).collect(),
            obstacles: measurement.environment.obstacles.iter().map(|own| own.corners().map(|at| point(&at))).collect(),
            supports: DrawnSupport::list(&measurement.solids(), stage),
            yaw: motion.camera_yaw(),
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
