//! The ground's force on each foot through time, before and after, on the same axes.

use plotters::prelude::*;

use super::{FAINT, FONT, INK, LEFT_COLOUR, RIGHT_COLOUR, Take};
use crate::body::EARTH_GRAVITY;
use crate::motion::filter::greatest;
use crate::motion::geometry::{UP, Vec3, turn};

// The drawing is in whole units, so it is made large and shown small.
const WIDTH: u32 = 3300;
const ROW_HEIGHT: u32 = 720;
const TEXT: u32 = 44;
const LINE: u32 = 5;

/// The left, the right and the total force in each frame, as left, up and forward on the stage, in body weights.
fn series(take: &Take<'_>) -> Vec<[Vec3; 3]> {
    let (to_stage, weight) = (turn(&UP, -take.stage.yaw), take.measurement.body.mass * EARTH_GRAVITY);
    take.forces
        .iter()
        .map(|f| [f.limbs[0], f.limbs[1], f.limbs.iter().sum()].map(|force| to_stage * force / weight))
        .collect()
}

/// An SVG with a column for each take, the vertical force above the forward one.
pub(super) fn force_plot(takes: &[Take<'_>]) -> Result<String, DrawingAreaErrorKind<std::io::Error>> {
    let all: Vec<Vec<[Vec3; 3]>> = takes.iter().map(series).collect();
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, 2 * ROW_HEIGHT)).into_drawing_area();
        area.fill(&WHITE)?;
        for (index, panel) in area.split_evenly((2, takes.len())).iter().enumerate() {
            let (take, forces) = (&takes[index % takes.len()], &all[index % takes.len()]);
            let (axis, name) = [(1, "vertical"), (2, "forward")][index / takes.len()];
            let reach = |sign: f64| 1.1 * greatest(all.iter().flatten().flatten().map(|force| sign * force[axis]));
            let (low, high) = (-reach(-1.0), reach(1.0).max(0.1));
            let time = |frame: usize| frame as f64 * take.measurement.frame_time;
            let mut chart = ChartBuilder::on(panel)
                .caption(format!("{}: {name} force", take.title), (FONT, TEXT + 8).into_font().color(&INK))
                .margin(TEXT)
                .x_label_area_size(3 * TEXT - 20)
                .y_label_area_size(4 * TEXT - 20)
                .build_cartesian_2d(0.0..time(forces.len() - 1), low..high)?;
            chart
                .configure_mesh()
                .max_light_lines(0)
                .bold_line_style(FAINT.mix(0.4).stroke_width(2))
                .axis_style(INK.stroke_width(2))
                .label_style((FONT, TEXT).into_font().color(&INK))
                .x_labels(8)
                .y_labels(6)
                .x_desc("time, s")
                .y_desc("body weights on Earth")
                .draw()?;
            for (curve, style) in [
                (2, FAINT.stroke_width(2 * LINE)),
                (0, LEFT_COLOUR.stroke_width(LINE)),
                (1, RIGHT_COLOUR.stroke_width(LINE)),
            ] {
                chart.draw_series(LineSeries::new(
                    forces.iter().enumerate().map(|(frame, force)| (time(frame), force[curve][axis])),
                    style,
                ))?;
            }
        }
        area.present()?;
    }
    Ok(svg)
}
