//! The CSV files. Vectors are along the clip's axes, in metres, kilograms, seconds and newtons.

use std::iter::once;

use ballon_analysis::{Analysis, CRITERIA, GroundReactions};
use ballon_core::capture::Space;
use ballon_core::humanoid::{Bearer, BodySite};
use ballon_core::motion::geometry::Vec3;
use ballon_formats::FootEvent;
use ballon_formats::table::{self, text_cell};

use super::summary::in_file;
use super::{FindingSummary, rounded};

fn vector_headings(prefix: &str) -> [String; 3] {
    ["x", "y", "z"].map(|axis| format!("{prefix}{axis}"))
}

/// Three cells, which are empty for `None`.
fn vector_cells(space: Space, vector: Option<&Vec3>, decimals: i32) -> [String; 3] {
    match vector {
        Some(vector) => in_file(space, vector).map(|part| rounded(part, decimals).to_string()),
        None => Default::default(),
    }
}

/// A table with a row for each of `source_frames`, numbered from `first`. `cells` gives the rest of the row at an index.
fn frame_table(
    headings: Vec<String>,
    first: usize,
    source_frames: &[f64],
    frame_time: f64,
    cells: impl Fn(usize) -> Vec<String>,
) -> String {
    let headings = ["frame", "time", "source_frame"].map(str::to_owned).into_iter().chain(headings).collect();
    let rows = source_frames.iter().enumerate().map(|(index, source_frame)| {
        let frame = first + index;
        let time = rounded(frame as f64 * frame_time, 6);
        [frame.to_string(), time.to_string(), source_frame.to_string()].into_iter().chain(cells(index)).collect()
    });
    table::to_string(once(headings).chain(rows))
}

/// `point` with the frame's root motion removed. `shifts` is empty unless the clip is written in place.
fn in_place(point: &Vec3, shifts: &[Vec3], frame: usize) -> Vec3 {
    shifts.get(frame).map_or(*point, |shift| point - shift)
}

/// The forces on the feet and the hands, the centre of pressure and the residual wrench. Then the force on the rest of the body,
/// in all and on each site that bears any.
pub(crate) fn forces_csv(
    forces: &[GroundReactions],
    source_frames: &[f64],
    frame_time: f64,
    space: Space,
    shifts: &[Vec3],
) -> String {
    let headings =
        ["left_f", "right_f", "cop_", "left_hand_f", "right_hand_f", "unexplained_f", "unexplained_t", "body_f"];
    let mut headings = headings.map(vector_headings).concat();
    let force_on = |forces: &GroundReactions, site: BodySite| Some(forces.wrench_on(Bearer::Site(site))?.force);
    let is_listed =
        |site: &BodySite| site.extremity().is_none() && forces.iter().any(|own| force_on(own, *site).is_some());
    let sites: Vec<BodySite> = BodySite::ALL.into_iter().filter(is_listed).collect();
    headings.extend(sites.iter().flat_map(|site| vector_headings(&format!("{}_f", site.name()))));
    frame_table(headings, 0, source_frames, frame_time, |frame| {
        let GroundReactions { limbs, pressure_centre, unexplained_force, unexplained_torque, .. } = &forces[frame];
        let force_cells = |force: &Vec3| vector_cells(space, Some(force), 2);
        let centre = pressure_centre.map(|point| in_place(&point, shifts, frame));
        let (feet, hands) = limbs.split_at(2);
        let mut row: Vec<String> = feet.iter().flat_map(force_cells).collect();
        row.extend(vector_cells(space, centre.as_ref(), 4));
        row.extend(hands.iter().chain([unexplained_force, unexplained_torque]).flat_map(force_cells));
        let on_sites: Vec<Vec3> =
            sites.iter().map(|&site| force_on(&forces[frame], site).unwrap_or_default()).collect();
        row.extend(once(&on_sites.iter().sum()).chain(&on_sites).flat_map(force_cells));
        row
    })
}

/// The centre of mass, both momenta, the joint torques and the balance criteria. The analysis starts at frame `first`.
pub(crate) fn analysis_csv(
    analysis: &Analysis<'_>,
    first: usize,
    source_frames: &[f64],
    space: Space,
    shifts: &[Vec3],
) -> String {
    let mut headings = ["com_", "momentum_", "angular_momentum_"].map(vector_headings).concat();
    headings.extend(analysis.torques.iter().flat_map(|joint| vector_headings(&format!("{}_t", joint.name))));
    for (key, _) in CRITERIA {
        headings.extend(vector_headings(&format!("{key}_")));
        headings.push(format!("{key}_margin"));
    }
    frame_table(headings, first, source_frames, analysis.measurement.frame_time, |frame| {
        let point_cells = |point: Option<Vec3>| {
            vector_cells(space, point.map(|point| in_place(&point, shifts, first + frame)).as_ref(), 4)
        };
        let mut row = Vec::from(point_cells(Some(analysis.measurement.centres_of_mass[frame])));
        row.extend(analysis.momenta[frame].iter().flat_map(|momentum| vector_cells(space, Some(momentum), 3)));
        row.extend(analysis.torques.iter().flat_map(|joint| vector_cells(space, Some(&joint.torques[frame]), 2)));
        for criterion in &analysis.balance[frame].points {
            let (point, margin) = criterion.unzip();
            row.extend(point_cells(point));
            row.push(margin.map_or(String::new(), |margin| rounded(margin, 4).to_string()));
        }
        row
    })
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
