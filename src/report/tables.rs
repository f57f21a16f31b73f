//! The CSV files. Vectors are along the clip's axes, in metres, kilograms, seconds and newtons.

use ballon_analysis::{Analysis, CRITERIA, GroundReactions};
use ballon_core::capture::Space;
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::parallel::each_frame;
use ballon_formats::arrays::cell as text;
use ballon_formats::decimal::push_decimal;

use super::summary::in_file;
use super::{FindingSummary, rounded};

fn columns(name: &str) -> String {
    ["x", "y", "z"].map(|axis| format!("{name}{axis}")).join(",")
}

/// Three cells, which are empty for no vector.
fn cells(space: Space, vector: Option<&Vec3>, decimals: u32) -> String {
    vector.map_or(",,".to_owned(), |vector| {
        let mut cells = String::with_capacity(32);
        for part in in_file(space, vector) {
            push_decimal(&mut cells, part, decimals);
            cells.push(',');
        }
        cells.pop();
        cells
    })
}

/// A row for each of `source_frames`, which are the source's own numbers, counted from `first`.
fn by_frame(
    headings: &[String],
    first: usize,
    source_frames: &[f64],
    frame_time: f64,
    row: impl Fn(usize) -> Vec<String> + Sync,
) -> String {
    let rows = each_frame(source_frames.len(), |index| {
        let source = source_frames[index];
        format!(
            "{},{},{source},{}\n",
            first + index,
            rounded((first + index) as f64 * frame_time, 6),
            row(index).join(",")
        )
    });
    [format!("frame,time,source_frame,{}\n", headings.join(","))].into_iter().chain(rows).collect()
}

/// `point` in a clip whose frames are moved back by `shifts`, if there are any.
fn in_place(point: &Vec3, shifts: &[Vec3], frame: usize) -> Vec3 {
    shifts.get(frame).map_or(*point, |shift| point - shift)
}

pub(crate) fn forces_csv(
    forces: &[GroundReactions],
    source_frames: &[f64],
    frame_time: f64,
    space: Space,
    shifts: &[Vec3],
) -> String {
    let headings =
        ["left_f", "right_f", "cop_", "left_hand_f", "right_hand_f", "unexplained_f", "unexplained_t"].map(columns);
    by_frame(&headings, 0, source_frames, frame_time, |frame| {
        let GroundReactions { limbs, pressure_centre, unexplained_force, unexplained_torque, .. } = &forces[frame];
        let mut row: Vec<String> = limbs
            .iter()
            .chain([unexplained_force, unexplained_torque])
            .map(|force| cells(space, Some(force), 2))
            .collect();
        row.insert(2, cells(space, pressure_centre.map(|at| in_place(&at, shifts, frame)).as_ref(), 4));
        row
    })
}

/// The mass centre, both momenta, the joints' torques and the balance criteria. The analysis starts at the frame `first`.
pub(crate) fn analysis_csv(
    analysis: &Analysis<'_>,
    first: usize,
    source_frames: &[f64],
    space: Space,
    shifts: &[Vec3],
) -> String {
    let mut headings = ["com_", "momentum_", "angular_momentum_"].map(columns).to_vec();
    headings.extend(analysis.torques.iter().map(|joint| columns(&format!("{}_t", joint.name))));
    headings.extend(CRITERIA.map(|(key, _)| format!("{},{key}_margin", columns(&format!("{key}_")))));
    by_frame(&headings, first, source_frames, analysis.measurement.frame_time, |frame| {
        let mut row =
            vec![cells(space, Some(&in_place(&analysis.measurement.centres_of_mass[frame], shifts, first + frame)), 4)];
        row.extend(analysis.momenta[frame].iter().map(|momentum| cells(space, Some(momentum), 3)));
        row.extend(analysis.torques.iter().map(|joint| cells(space, Some(&joint.torques[frame]), 2)));
        for point in &analysis.balance[frame].points {
            row.extend([
                cells(space, point.map(|(at, _)| in_place(&at, shifts, first + frame)).as_ref(), 4),
                point.map_or(String::new(), |(_, margin)| rounded(margin, 4).to_string()),
            ]);
        }
        row
    })
}

pub(crate) fn findings_csv(clip: &str, findings: &[FindingSummary]) -> String {
    let row =
        |FindingSummary { kind, frames: [first, last], joint, value, limit, text: sentence, .. }: &FindingSummary| {
            format!(
                "{},{kind},{first},{last},{},{value},{limit},{}\n",
                text(clip),
                text(joint.as_deref().unwrap_or("")),
                text(sentence)
            )
        };
    ["clip,type,first_frame,last_frame,joint,value,limit,text\n".to_owned()]
        .into_iter()
        .chain(findings.iter().map(row))
        .collect()
}
