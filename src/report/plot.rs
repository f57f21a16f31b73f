//! Line charts in a grid, as SVG.

use std::ops::Range;

use plotters::prelude::*;

use super::html::Drawing;
use super::{FAINT, FONT, INK};

// `plotters` has integer coordinates, so the drawing is made large and shown small.
const WIDTH: u32 = 3300;
const ROW_HEIGHT: u32 = 780;
const TEXT: u32 = 40;
const LINE: u32 = 5;
/// A panel with more named rows has thinner bars, and room for longer names.
const FEW_ROWS: usize = 4;
/// A curve with more points is thinned, keeping its peaks.
const MAX_POINTS: usize = 1500;

pub(super) struct PlotLine {
    name: String,
    colour: RGBColor,
    /// A value that is not finite breaks the line.
    points: Vec<(f64, f64)>,
    width: u32,
    is_marked: bool,
}

impl PlotLine {
    /// A function of x. An empty `name` leaves it out of the legend.
    pub fn new(name: &str, colour: RGBColor, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let mut points: Vec<(f64, f64)> = points.into_iter().collect();
        if points.len() > MAX_POINTS {
            let extremes = |chunk: &[(f64, f64)]| {
                let [low, high] = [1.0, -1.0].map(|sign| {
                    chunk
                        .iter()
                        .copied()
                        .fold(chunk[0], |best, point| if sign * point.1 < sign * best.1 { point } else { best })
                });
                if low.0 < high.0 { [low, high] } else { [high, low] }
            };
            points = points.chunks(points.len().div_ceil(MAX_POINTS / 2)).flat_map(extremes).collect();
        }
        Self::outline(name, colour, points)
    }

    /// A path that may double back in x, and so is never thinned.
    pub fn outline(name: &str, colour: RGBColor, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { name: name.to_owned(), colour, points: points.into_iter().collect(), width: LINE, is_marked: false }
    }

    /// In a panel of so many `rows`.
    pub fn bar(self, rows: usize) -> Self {
        Self { width: if rows > FEW_ROWS { 7 * LINE } else { 14 * LINE }, ..self }
    }

    pub fn thick(self) -> Self {
        Self { width: 2 * LINE, ..self }
    }

    pub fn marked(self) -> Self {
        Self { is_marked: true, ..self }
    }
}

pub(super) struct Panel {
    title: String,
    labels: [&'static str; 2],
    curves: Vec<PlotLine>,
    /// The least and the greatest value that each axis must show.
    spans: [(f64, f64); 2],
    /// Labels for y = 0, 1, 2 and so on. If there are any, they replace the vertical scale.
    rows: Vec<String>,
    is_to_scale: bool,
}

impl Panel {
    pub fn new(title: &str, x_label: &'static str, y_label: &'static str, curves: Vec<PlotLine>) -> Self {
        let points = curves.iter().flat_map(|curve| &curve.points).filter(|point| point.1.is_finite());
        let span = |part: fn(&(f64, f64)) -> f64| {
            points.clone().map(part).fold((0.0_f64, 0.0_f64), |(low, high), value| (low.min(value), high.max(value)))
        };
        Self {
            title: title.to_owned(),
            labels: [x_label, y_label],
            spans: [span(|point| point.0), span(|point| point.1)],
            rows: Vec::new(),
            is_to_scale: false,
            curves,
        }
    }

    /// Extends the vertical axis up to at least `high`.
    pub fn spanning(mut self, high: f64) -> Self {
        self.spans[1].1 = self.spans[1].1.max(high);
        self
    }

    /// Starts the vertical axis at the lowest value instead of at 0.
    pub fn off_zero(mut self) -> Self {
        let lowest =
            self.curves.iter().flat_map(|curve| &curve.points).map(|point| point.1).fold(self.spans[1].1, f64::min);
        self.spans[1].0 = lowest.min(self.spans[1].1 - 0.05);
        self
    }

    pub fn with_rows(mut self, rows: Vec<String>) -> Self {
        self.spans[1] = (-0.5, rows.len() as f64 - 0.5);
        Self { rows, ..self }
    }

    /// Gives both axes the same scale.
    pub fn equal_axes(self) -> Self {
        Self { is_to_scale: true, ..self }
    }

    /// Both axes' ranges in a plot `aspect` times as wide as it is high.
    fn ranges(&self, aspect: f64) -> [Range<f64>; 2] {
        let [(left, right), (low, high)] = self.spans;
        if self.is_to_scale {
            let half = 0.53 * (right - left).max(aspect * (high - low)).max(0.1);
            return [((left + right) / 2.0, half), ((low + high) / 2.0, half / aspect)]
                .map(|(middle, half)| middle - half..middle + half);
        }
        let room = 0.08 * (high - low).max(1e-3);
        [left..right.max(left + 1e-3), if low == 0.0 { 0.0 } else { low - room }..high + room]
    }

    /// Gives `panels` one vertical scale.
    pub fn share_scale(panels: &mut [Self]) {
        let span = panels.iter().fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), panel| {
            (low.min(panel.spans[1].0), high.max(panel.spans[1].1))
        });
        panels.iter_mut().for_each(|panel| panel.spans[1] = span);
    }
}

pub(super) fn plot(panels: &[Panel], columns: usize) -> Drawing<String> {
    let mut svg = String::new();
    let rows = panels.len().div_ceil(columns);
    let font = |size: u32| (FONT, size).into_font().color(&INK);
    let row_height =
        panels.iter().map(|panel| 7 * TEXT + 3 * TEXT / 2 * panel.rows.len() as u32).fold(ROW_HEIGHT, u32::max);
    {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, rows as u32 * row_height)).into_drawing_area();
        area.fill(&WHITE)?;
        for (area, panel @ Panel { title, labels, curves, rows: names, .. }) in
            area.split_evenly((rows, columns)).iter().zip(panels)
        {
            area.draw(&Text::new(title.as_str(), (5 * TEXT as i32, TEXT as i32 / 2), font(TEXT + 6)))?;
            // The legend is a line of its own, so that it hides no curve.
            let mut left = 5 * TEXT as i32;
            for curve in curves.iter().filter(|curve| !curve.name.is_empty()) {
                let middle = 5 * TEXT as i32 / 2;
                area.draw(&PathElement::new(
                    [(left, middle), (left + 36, middle)],
                    curve.colour.stroke_width(2 * LINE),
                ))?;
                area.draw(&Text::new(curve.name.as_str(), (left + 46, middle - TEXT as i32 / 3), font(TEXT - 4)))?;
                left += 80 + 17 * curve.name.chars().count() as i32;
            }
            let (width, height) = area.dim_in_pixel();
            let [x, y] = panel.ranges(f64::from(width - 6 * TEXT) / f64::from(height - 7 * TEXT));
            let row_name = |value: &f64| {
                names
                    .get(*value as usize)
                    .filter(|_| value.fract() == 0.0 && *value >= 0.0)
                    .cloned()
                    .unwrap_or_default()
            };
            let mut chart = ChartBuilder::on(area)
                .margin(TEXT)
                .margin_top(7 * TEXT / 2)
                .margin_left(0)
                .x_label_area_size(5 * TEXT / 2)
                .y_label_area_size(if names.len() > FEW_ROWS { 8 * TEXT } else { 5 * TEXT })
                .build_cartesian_2d(x, y)?;
            chart
                .configure_mesh()
                .max_light_lines(0)
                .bold_line_style(FAINT.mix(0.4).stroke_width(2))
                .axis_style(INK.stroke_width(2))
                .label_style(font(TEXT))
                .x_labels(20 / columns.max(2))
                .y_labels(6.max(3 * names.len() / 2))
                .x_label_formatter(&tick)
                .y_label_formatter(if names.is_empty() { &tick } else { &row_name })
                .x_desc(labels[0])
                .y_desc(labels[1])
                .draw()?;
            for PlotLine { colour, points, width, is_marked, .. } in curves {
                for piece in points.split(|point| !point.1.is_finite()).filter(|piece| !piece.is_empty()) {
                    chart.draw_series(LineSeries::new(piece.iter().copied(), colour.stroke_width(*width)))?;
                }
                if *is_marked {
                    chart.draw_series(points.iter().map(|point| Circle::new(*point, 2 * LINE, colour.filled())))?;
                }
            }
        }
        area.present()?;
    }
    Ok(svg)
}

fn tick(value: &f64) -> String {
    super::rounded(*value, 5).to_string()
}
