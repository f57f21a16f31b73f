//! The CSV files. Vectors are along the clip's axes, in metres, kilograms, seconds and newtons.

use std::iter::once;
use std::ops::Range;

use ballon_analysis::{Analysis, CRITERIA, GroundReactions};
use ballon_core::capture::Space;
use ballon_core::humanoid::{Bearer, BodySite};
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::parallel;
use ballon_formats::FootEvent;
use ballon_formats::decimal::push_decimal;
use ballon_formats::table::{self, text_cell};

use super::{FindingSummary, rounded};

fn vector_headings(prefix: &str) -> [String; 3] {
    ["x", "y", "z"].map(|axis| format!("{prefix}{axis}"))
}

/// A row of numbers, which need no quotes.
struct Row {
    text: String,
    space: Space,
}

impl Row {
    /// The cell is empty for `None`.
    fn number(&mut self, number: Option<f64>, decimals: i32) {
        self.text.push(',');
        number.into_iter().for_each(|number| push_decimal(&mut self.text, number, decimals));
    }

    fn vector(&mut self, vector: Option<&Vec3>, decimals: i32) {
        let in_file = vector.map(|vector| self.space.direction_to_file(vector));
        (0..3).for_each(|axis| self.number(in_file.map(|vector| vector[axis]), decimals));
    }
}

/// What the rows of a table need to know of the written clip.
#[derive(Clone, Copy)]
pub(crate) struct TableFrames<'a> {
    /// For every written frame.
    pub time_map: &'a [f64],
    /// The same. It is empty unless the clip is written in place.
    pub shifts: &'a [Vec3],
    pub frame_time: f64,
    pub space: Space,
}

impl TableFrames<'_> {
    fn headings(own: Vec<String>) -> String {
        table::to_string([["frame", "time", "source_frame"].map(str::to_owned).into_iter().chain(own).collect()])
    }

    /// Appends a row for each of the written `frames`. `cells` adds the rest of a frame's row.
    fn push_rows(self, table: &mut String, frames: Range<usize>, cells: impl Fn(usize, &mut Row) + Sync) {
        const ROWS_AT_ONCE: usize = 64;
        let rows = |batch: usize| {
            let mut row = Row { text: String::new(), space: self.space };
            for frame in frames.clone().skip(batch * ROWS_AT_ONCE).take(ROWS_AT_ONCE) {
                push_decimal(&mut row.text, frame as f64, 0);
                row.number(Some(frame as f64 * self.frame_time), 6);
                row.number(Some(self.time_map[frame]), 4);
                cells(frame, &mut row);
                row.text.push('\n');
            }
            row.text
        };
        let batches = parallel::map(frames.len().div_ceil(ROWS_AT_ONCE), 1, rows);
        table.reserve_exact(batches.iter().map(String::len).sum());
        table.extend(batches);
    }

    /// `point` with the frame's root motion removed.
    fn in_place(self, point: Vec3, frame: usize) -> Vec3 {
        self.shifts.get(frame).map_or(point, |shift| point - shift)
    }

    /// The forces on the feet and the hands, the centre of pressure and the residual wrench. Then the force on the rest of the
    /// body, in all and on each site that bears any.
    pub fn forces_csv<'f>(self, forces: impl IntoIterator<Item = &'f GroundReactions>) -> String {
        let forces: Vec<&GroundReactions> = forces.into_iter().collect();
        let headings =
            ["left_f", "right_f", "cop_", "left_hand_f", "right_hand_f", "unexplained_f", "unexplained_t", "body_f"];
        let mut headings = headings.map(vector_headings).concat();
        let force_on = |forces: &GroundReactions, site: BodySite| Some(forces.wrench_on(Bearer::Site(site))?.force);
        let on_body: Vec<&GroundReactions> = forces.iter().copied().filter(|own| !own.sites.is_empty()).collect();
        let is_listed =
            |site: &BodySite| site.extremity().is_none() && on_body.iter().any(|own| force_on(own, *site).is_some());
        let sites: Vec<BodySite> = BodySite::ALL.into_iter().filter(is_listed).collect();
        headings.extend(sites.iter().flat_map(|site| vector_headings(&format!("{}_f", site.name()))));
        let mut table = Self::headings(headings);
        self.push_rows(&mut table, 0..forces.len(), |frame, row| {
            let GroundReactions { limbs, pressure_centre, unexplained_force, unexplained_torque, .. } = forces[frame];
            let (feet, hands) = limbs.split_at(2);
            feet.iter().for_each(|force| row.vector(Some(force), 2));
            row.vector(pressure_centre.map(|point| self.in_place(point, frame)).as_ref(), 4);
            let on_sites: Vec<Vec3> =
                sites.iter().map(|&site| force_on(forces[frame], site).unwrap_or_default()).collect();
            let totals = [unexplained_force, unexplained_torque, &on_sites.iter().sum()];
            hands.iter().chain(totals).chain(&on_sites).for_each(|force| row.vector(Some(force), 2));
        });
        table
    }

    /// The centre of mass, both momenta, the joint torques and the balance criteria. The analysis starts at the frame `first`.
    pub fn analysis_csv(self, analysis: &Analysis<'_>, first: usize) -> String {
        Self::analysis_headings(analysis) + &self.analysis_rows(analysis, first, first..first + analysis.momenta.len())
    }

    pub fn analysis_headings(analysis: &Analysis<'_>) -> String {
        let mut headings = ["com_", "momentum_", "angular_momentum_"].map(vector_headings).concat();
        headings.extend(analysis.torques.iter().flat_map(|joint| vector_headings(&format!("{}_t", joint.name))));
        for (key, _) in CRITERIA {
            headings.extend(vector_headings(&format!("{key}_")));
            headings.push(format!("{key}_margin"));
        }
        Self::headings(headings)
    }

    /// The rows of the written `frames` in that table.
    pub fn analysis_rows(self, analysis: &Analysis<'_>, first: usize, frames: Range<usize>) -> String {
        let mut rows = String::new();
        self.push_rows(&mut rows, frames, |frame, row| {
            let own = frame - first;
            row.vector(Some(&self.in_place(analysis.measurement.centres_of_mass[own], frame)), 4);
            analysis.momenta[own].iter().for_each(|momentum| row.vector(Some(momentum), 3));
            analysis.torques.iter().for_each(|joint| row.vector(Some(&joint.torques[own]), 2));
            for criterion in &analysis.balance[own].points {
                let (point, margin) = criterion.unzip();
                row.vector(point.map(|point| self.in_place(point, frame)).as_ref(), 4);
                row.number(margin, 4);
            }
        });
        rows
    }
}

pub(crate) fn findings_csv(clip: &str, findings: &[FindingSummary]) -> String {
    let headings = ["clip", "type", "first_frame", "last_frame", "joint", "value", "limit", "text"];
    let rows = findings.iter().map(|finding| {
        vec![
            text_cell(clip),
            finding.fault.name().to_owned(),
            finding.frames.first.to_string(),
            finding.frames.last.to_string(),
            text_cell(finding.joint.as_deref().unwrap_or_default()),
            finding.value.to_string(),
            finding.limit.to_string(),
            text_cell(&finding.text),
        ]
    });
    table::to_string(once(headings.map(str::to_owned).to_vec()).chain(rows))
}

/// Each landing and lift-off of a foot.
pub(crate) fn events_csv(feet_down: &[[bool; 2]], frame_time: f64) -> String {
    let row = |event: FootEvent| {
        let time = rounded(event.frame as f64 * frame_time, 6).to_string();
        vec![event.frame.to_string(), time, event.name().to_owned(), event.foot.name().to_owned()]
    };
    let headings = ["frame", "time", "event", "foot"].map(str::to_owned).into();
    table::to_string([headings].into_iter().chain(FootEvent::all(feet_down).map(row)))
}
