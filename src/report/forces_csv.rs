//! `forces.csv`: newtons and metres along the clip's axes, a row for each frame.

use super::rounded;
use super::summary::in_file;
use crate::body::Space;
use crate::physics::GroundForces;

const HEADER: &str = "frame,time,source_frame,left_fx,left_fy,left_fz,right_fx,right_fy,right_fz,cop_x,cop_y,cop_z,\
    left_hand_fx,left_hand_fy,left_hand_fz,right_hand_fx,right_hand_fy,right_hand_fz\n";

/// `time_map` holds the source's own frame numbers.
pub(crate) fn forces_csv(forces: &[GroundForces], time_map: &[f64], frame_time: f64, space: Space) -> String {
    let row = |(frame, (forces, source_frame)): (usize, (&GroundForces, &f64))| {
        let [left, right, left_hand, right_hand] =
            forces.limbs.map(|force| in_file(space, &force).map(|part| rounded(part, 2).to_string()).join(","));
        let centre = forces
            .pressure_centre
            .map_or(",,".to_owned(), |at| in_file(space, &at).map(|part| part.to_string()).join(","));
        format!(
            "{frame},{},{source_frame},{left},{right},{centre},{left_hand},{right_hand}\n",
            rounded(frame as f64 * frame_time, 6)
        )
    };
    [HEADER.to_owned()].into_iter().chain(forces.iter().zip(time_map).enumerate().map(row)).collect()
}
