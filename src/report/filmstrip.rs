//! The same moments of two motions, as rows of figures drawn to one scale.

use ballon_analysis::SupportSolid;
use ballon_core::environment::{Environment, Obstacle};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Transform, UP, Vec3, level};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::html::Drawing;
use super::strokes::{Stroke, lying_span, strokes};
use super::{FAINT, FONT, INK, PlottedMotion, side_colour, support_colour, tint};

const MOMENTS: usize = 12;
/// Figures that lie across the page need more room each, so fewer are drawn.
const LYING_MOMENTS: usize = 7;
// `plotters` has integer coordinates, so the drawing is made large and shown small.
const WIDTH: f64 = 4400.0;
const MARGIN: f64 = 60.0;
const TEXT: f64 = 54.0;
/// The least distance between figures, in statures.
const SPACING: f64 = 0.4;
/// A support is drawn with each figure whose centre of mass is this near to it, in statures along the ground.
const SUPPORT_REACH: f64 = 0.25;
/// The space at both ends and overhead, in statures.
const ROOM: f64 = 0.1;
/// Metres behind and ahead of the ball of a person's foot.
const HUMAN_BAR: [f64; 2] = [-0.2, 0.12];
/// In statures. A robot's sole may have no width.
const LEAST_HALF_BAR: f64 = 0.03;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Viewpoint {
    /// From the stage's right. Figures are at their true positions, unless those are too close together.
    Side,
    /// From ahead, with figures evenly spaced.
    Front,
}

impl Viewpoint {
    /// The part of `vector`, which is along the stage's axes, that is across the page.
    fn across(self, vector: &Vec3) -> f64 {
        if self == Self::Side { vector.z } else { vector.x }
    }
}

/// What all rows share.
#[derive(Clone, Copy)]
struct FilmstripLayout {
    view: Viewpoint,
    moments: usize,
    /// Metres that are added between neighbouring figures.
    extra_spacing: f64,
    /// The last source frame that any row shows.
    last_source: f64,
}

/// The figure at one moment.
struct Snapshot {
    strokes: Vec<Stroke>,
    /// The position of its centre of mass across the page.
    across: f64,
    time: f64,
    /// Its width on the page if it lies, and otherwise 0.
    lying_width: f64,
    /// The ground under each planted foot.
    footprints: Vec<Vec3>,
}

/// One motion's figures, in metres across and up the page.
struct FilmstripRow {
    title: &'static str,
    figures: Vec<Snapshot>,
    /// How far the bar of a planted foot reaches from its footprint, to each side.
    bar: [f64; 2],
    /// The path of the centre of mass.
    path: Vec<Vec3>,
    /// The floor under that path.
    floor: Vec<Vec3>,
    /// Two opposite corners of each obstacle.
    obstacles: Vec<[Vec3; 2]>,
    /// The same of each step and support, and whether it was assumed.
    supports: Vec<([Vec3; 2], bool)>,
}

impl FilmstripRow {
    fn new(motion: &PlottedMotion<'_>, solids: &[SupportSolid], layout: FilmstripLayout) -> Self {
        let FilmstripLayout { view, moments, extra_spacing, last_source } = layout;
        let measurement = motion.analysis.measurement;
        let project = |point: &Vec3, frame: usize| {
            let local = motion.stage.localise(point);
            let centre = motion.stage.localise(&measurement.centres_of_mass[frame]);
            let across = if view == Viewpoint::Side { local.z } else { local.x - centre.x };
            Vec3::new(
                across + extra_spacing * (moments - 1) as f64 * motion.source_frames[frame] / last_source,
                local.y,
                0.0,
            )
        };
        let shown: Vec<usize> = (0..moments)
            .map(|moment| motion.frame_at(last_source * moment as f64 / (moments - 1) as f64))
            .map(|frame| frame.min(measurement.world.len() - 1))
            .collect();
        let figure = |&frame: &usize| {
            let span = lying_span(measurement.body, &measurement.world[frame], &motion.stage);
            let mut strokes = strokes(measurement.body, &measurement.world[frame]);
            strokes.iter_mut().flat_map(|stroke| &mut stroke.points).for_each(|point| *point = project(point, frame));
            let down = measurement.footprints.iter().filter(|footprint| footprint.frames.contains(&frame));
            Snapshot {
                strokes,
                across: project(&measurement.centres_of_mass[frame], frame).x,
                time: frame as f64 * measurement.frame_time,
                lying_width: span.map_or(0.0, |span| view.across(&span)),
                footprints: down.map(|footprint| project(&footprint.position, frame)).collect(),
            }
        };
        let path =
            measurement.centres_of_mass.iter().enumerate().map(|(frame, centre)| project(centre, frame)).collect();
        let Environment { floor, obstacles, .. } = &measurement.environment;
        let under = |(frame, centre): (usize, &Vec3)| project(&(centre - floor.clearance(centre) * UP), frame);
        let outline = |shape: &Obstacle, frame: usize| {
            let corners = shape.corners().map(|corner| project(&corner, frame));
            corners.iter().fold([corners[0]; 2], |[low, high], corner| [low.inf(corner), high.sup(corner)])
        };
        // An obstacle is drawn beside the figure that passes it.
        let passed = |obstacle: &Obstacle| {
            let distance = |frame: &usize| {
                level(&(measurement.centres_of_mass[*frame] - obstacle.frame.translation.vector)).norm()
            };
            let frame = (0..measurement.world.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
            outline(obstacle, frame)
        };
        // Figures that are drawn apart each need their own copy of what they rest on. Every support is drawn at least once.
        let mut supports = Vec::new();
        for SupportSolid { shape, is_given, .. } in solids {
            let distance = |frame: &usize| {
                shape.distance(&(level(&measurement.centres_of_mass[*frame]) + shape.frame.translation.y * UP))
            };
            let nearest = shown.iter().map(distance).fold(f64::INFINITY, f64::min);
            let near =
                shown.iter().filter(|frame| distance(frame) <= nearest.max(SUPPORT_REACH * measurement.body.stature));
            supports.extend(near.map(|&frame| (outline(shape, frame), !is_given)));
        }
        for &frame in &shown {
            // An outline is square to the page, so a leaning rope is drawn as a chain of short lengths.
            for SupportSolid { shape, is_given, .. } in measurement.moving_solids(frame) {
                supports.extend(lengths(&shape).map(|length| (outline(&length, frame), !is_given)));
            }
        }
        let sole = &measurement.body.soles[0];
        let bar = match view {
            _ if measurement.body.robot.is_none() => HUMAN_BAR,
            Viewpoint::Side => [sole.back_edge(), 0.0],
            Viewpoint::Front => {
                [-1.0, 1.0].map(|sign| sign * sole.half_width.max(LEAST_HALF_BAR * measurement.body.stature))
            }
        };
        Self {
            title: motion.title,
            bar,
            figures: shown.iter().map(figure).collect(),
            path,
            floor: measurement.centres_of_mass.iter().enumerate().map(under).collect(),
            obstacles: if view == Viewpoint::Side { obstacles.iter().map(passed).collect() } else { Vec::new() },
            supports,
        }
    }

    fn points(&self) -> impl Iterator<Item = &Vec3> {
        let figures = self.figures.iter().flat_map(|figure| &figure.strokes).flat_map(|stroke| &stroke.points);
        figures.chain(self.supports.iter().flat_map(|(corners, _)| corners))
    }

    /// `to_page` maps metres to the drawing's units, at `scale` units per metre.
    fn draw(
        &self,
        area: &Area<'_>,
        to_page: impl Fn(&Vec3) -> (i32, i32),
        scale: f64,
        [top, bottom]: [f64; 2],
    ) -> Drawing<()> {
        let floor: Vec<(i32, i32)> = self.floor.iter().map(&to_page).collect();
        let edges = [(MARGIN as i32, floor[0].1), ((WIDTH - MARGIN) as i32, floor[floor.len() - 1].1)];
        area.draw(&Text::new(self.title, (MARGIN as i32, top as i32), (FONT, 1.3 * TEXT).into_font().color(&INK)))?;
        area.draw(&PathElement::new([&edges[..1], &floor, &edges[1..]].concat(), FAINT.stroke_width(4)))?;
        self.obstacles
            .iter()
            .try_for_each(|corners| area.draw(&Rectangle::new(corners.each_ref().map(&to_page), FAINT.filled())))?;
        for (corners, is_assumed) in &self.supports {
            let (corners, colour) = (corners.each_ref().map(&to_page), support_colour(*is_assumed));
            area.draw(&Rectangle::new(corners, tint(colour).filled()))?;
            area.draw(&Rectangle::new(corners, colour.stroke_width(4)))?;
        }
        area.draw(&PathElement::new(self.path.iter().map(&to_page).collect::<Vec<_>>(), FAINT.stroke_width(5)))?;
        for Snapshot { strokes, across, time, footprints, .. } in &self.figures {
            for ground in footprints {
                let ends = self.bar.map(|ahead| to_page(&(ground + Vec3::new(ahead, -0.012, 0.0))));
                area.draw(&PathElement::new(ends, INK.stroke_width(12)))?;
            }
            for Stroke { points, thickness, side } in strokes {
                let colour = side.map_or(INK, side_colour);
                let points: Vec<(i32, i32)> = points.iter().map(&to_page).collect();
                let radius = (thickness * scale / 2.0).max(1.0) as u32;
                points.iter().try_for_each(|&point| area.draw(&Circle::new(point, radius, colour.filled())))?;
                points
                    .windows(2)
                    .try_for_each(|line| area.draw(&PathElement::new(line, colour.stroke_width(2 * radius))))?;
            }
            let style = (FONT, TEXT).into_font().color(&INK).pos(Pos::new(HPos::Center, VPos::Bottom));
            area.draw(&Text::new(format!("{time:.2} s"), (to_page(&(*across * Vec3::x())).0, bottom as i32), style))?;
        }
        Ok(())
    }
}

/// `shape` cut along its y into boxes that are no longer than it is wide.
fn lengths(shape: &Obstacle) -> impl Iterator<Item = Obstacle> {
    let count = (shape.half_size.y / shape.half_size.x).ceil();
    let half_size = Vec3::new(shape.half_size.x, shape.half_size.y / count, shape.half_size.z);
    (0..count as usize).map(move |index| {
        let offset = (2.0 * index as f64 + 1.0 - count) * half_size.y * UP;
        Obstacle { frame: shape.frame * Transform::from(offset), half_size }
    })
}

/// An SVG with a row for each motion. The thin line is the path of the centre of mass, and a bar marks each planted foot.
pub(super) fn filmstrip(motions: &[PlottedMotion<'_>], view: Viewpoint) -> Drawing<String> {
    let stature = greatest(motions.iter().map(|motion| motion.analysis.measurement.body.stature));
    let last_source = greatest(motions.iter().flat_map(|motion| motion.source_frames.last().copied()));
    let bare =
        |layout: FilmstripLayout| motions.iter().map(move |motion| FilmstripRow::new(motion, &[], layout).figures);
    let mut layout = FilmstripLayout { view, moments: MOMENTS, extra_spacing: 0.0, last_source };
    if bare(layout).flatten().any(|figure| figure.lying_width > 1.5 * SPACING * stature) {
        layout.moments = LYING_MOMENTS;
    }
    // All figures are spread by as much as the closest two need. A lying one's width is of its joints, and wants room around it.
    let lack = |pair: &[Snapshot]| {
        let widths = pair.iter().map(|figure| (figure.lying_width + ROOM * stature).max(SPACING * stature));
        widths.sum::<f64>() / 2.0 - (pair[1].across - pair[0].across)
    };
    layout.extra_spacing = greatest(bare(layout).map(|figures| greatest(figures.windows(2).map(lack))));
    let rows: Vec<FilmstripRow> =
        motions.iter().map(|motion| FilmstripRow::new(motion, &motion.analysis.measurement.solids(), layout)).collect();

    let bounds = |points: &mut dyn Iterator<Item = &Vec3>| {
        points.fold((Vec3::zeros(), Vec3::zeros()), |(low, high), p| (low.inf(p), high.sup(p)))
    };
    let (low, high) = bounds(&mut rows.iter().flat_map(FilmstripRow::points));
    let scale = (WIDTH - 2.0 * MARGIN) / (high.x - low.x + 2.0 * ROOM * stature);
    let extents: Vec<(f64, f64)> =
        rows.iter().map(|row| bounds(&mut row.points())).map(|(low, high)| (low.y, high.y + ROOM * stature)).collect();
    let height = |(low, high): &(f64, f64)| scale * (high - low) + 3.5 * TEXT;

    let mut svg = String::new();
    {
        let size = (WIDTH as u32, (extents.iter().map(height).sum::<f64>() + MARGIN) as u32);
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        let mut top = MARGIN / 2.0;
        for (row, extent) in rows.iter().zip(&extents) {
            let to_page = |point: &Vec3| {
                (
                    (MARGIN + scale * (point.x - low.x + ROOM * stature)) as i32,
                    (top + 1.2 * TEXT + scale * (extent.1 - point.y)) as i32,
                )
            };
            row.draw(&area, to_page, scale, [top, top + height(extent) - 0.8 * TEXT])?;
            top += height(extent);
        }
        area.present()?;
    }
    Ok(svg)
}
