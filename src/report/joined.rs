//! The figures of a long take, from those of its sections.

use ballon_analysis::Analysis;
use ballon_core::motion::filter::greatest;

use super::{CriterionSummary, PhysicsSummary, StageSummary, SupportSummary, rounded};

/// The mean of some values, each with the number of frames that it stands for.
fn mean(values: impl Iterator<Item = (f64, usize)>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), (value, own)| (sum + value * own as f64, count + own));
    sum / count.max(1) as f64
}

impl PhysicsSummary {
    /// Of a run of a take's frames. A low swing that one of its `cut_ends` cuts short would look like a slide.
    pub(crate) fn of_run(analysis: &Analysis<'_>, cut_ends: [bool; 2]) -> Self {
        /// Seconds.
        const NEAR_A_CUT: f64 = 0.15;
        let (count, frame_time) = (analysis.momenta.len(), analysis.measurement.frame_time);
        let [start, end] = cut_ends.map(|is_cut| if is_cut { (NEAR_A_CUT / frame_time).ceil() as usize } else { 0 });
        let slides = analysis.all_slides().filter(|(frames, _)| start <= frames.start && frames.end + end <= count);
        Self { foot_slide: rounded(greatest(slides.map(|(_, metres)| metres)), 5), ..Self::new(analysis, 0.0) }
    }

    /// Of `frames` frames, which `sections` cover.
    pub(crate) fn joined(sections: &[Self], frames: usize, frame_time: f64, pose_change: f64) -> Self {
        let most = |figure: fn(&Self) -> f64| greatest(sections.iter().map(figure));
        let rms = |figure: fn(&Self) -> f64| {
            rounded(mean(sections.iter().map(|own| (figure(own).powi(2), own.frames))).sqrt(), 3)
        };
        Self {
            frames,
            duration: rounded((frames - 1) as f64 * frame_time, 4),
            longest_flight: most(|own| own.longest_flight),
            residual_force_percent: rms(|own| own.residual_force_percent),
            residual_torque_percent: rms(|own| own.residual_torque_percent),
            peak_force_body_weights: most(|own| own.peak_force_body_weights),
            foot_slide: most(|own| own.foot_slide),
            footprint_error: most(|own| own.footprint_error),
            ground_depth: most(|own| own.ground_depth),
            body_depth: most(|own| own.body_depth),
            self_collision: most(|own| own.self_collision),
            peak_joint_speed: most(|own| own.peak_joint_speed),
            peak_torque_share: most(|own| own.peak_torque_share),
            pose_change: rounded(pose_change, 5),
            hinges: Vec::new(),
        }
    }
}

impl CriterionSummary {
    /// Each of `sections` has every criterion, in one order.
    pub fn joined(sections: &[Vec<Self>]) -> Vec<Self> {
        let joined = |(index, first): (usize, &Self)| {
            let all = sections.iter().map(|section| &section[index]);
            let mean_of = |figure: fn(&Self) -> f64| rounded(mean(all.clone().map(|own| (figure(own), own.frames))), 4);
            let frames = all.clone().map(|own| own.frames).sum();
            Self { frames, outside: mean_of(|own| own.outside), mean_margin: mean_of(|own| own.mean_margin), ..*first }
        };
        sections.first().into_iter().flatten().enumerate().map(joined).collect()
    }
}

impl SupportSummary {
    /// `supports` are in order of their sections. One that a cut has split is made one again.
    pub(crate) fn joined(supports: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut joined: Vec<Self> = Vec::new();
        for support in supports {
            let goes_on = |own: &&mut Self| {
                own.frames.last.after(1) == support.frames.first
                    && (&own.part, own.on, own.kind) == (&support.part, support.on, support.kind)
            };
            match joined.iter_mut().rfind(goes_on) {
                Some(begun) => {
                    begun.frames.last = support.frames.last;
                    begun.slides |= support.slides;
                    begun.peak_force = begun.peak_force.max(support.peak_force);
                }
                None => joined.push(support),
            }
        }
        joined
    }
}

impl StageSummary {
    /// One for each kind of stage, with the knots and the seconds of all its runs, and the most iterations of any.
    pub(crate) fn joined(stages: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut joined: Vec<Self> = Vec::new();
        for stage in stages {
            let Some(all) = joined.iter_mut().find(|own| (own.name, own.dofs) == (stage.name, stage.dofs)) else {
                joined.push(stage);
                continue;
            };
            all.knots += stage.knots;
            all.seconds = rounded(all.seconds + stage.seconds, 4);
            all.factorisations = all.factorisations.max(stage.factorisations);
            if all.status == "converged" || all.status == "feasible" && stage.status != "converged" {
                all.status = stage.status;
            }
            if stage.iterations > all.iterations {
                (all.iterations, all.history) = (stage.iterations, stage.history);
            }
        }
        joined
    }
}
