//! What a job records of its own work, as against what is measured on its motion.

use ballon_core::motion::AnimationClip;

use crate::edits::Frames;
use crate::report::{
    AdapterSummary, FeasibleShare, HandleSummary, Simplified, SimulationSummary, StageSummary, Status, Tempering,
};

#[derive(Debug, Clone)]
pub(crate) struct JobLog {
    pub status: Status,
    pub reason: Option<String>,
    /// The physical limit that stopped the job, in a word, and its frames.
    pub limit: Option<(&'static str, Frames)>,
    pub possible: Option<FeasibleShare>,
    pub warnings: Vec<String>,
    pub stages: Vec<StageSummary>,
    pub handles: Vec<HandleSummary>,
    pub simplified: Option<SimplifiedMotions>,
    pub adapter: Option<AdapterSummary>,
    pub tempering: Option<Tempering>,
    pub simulation: Option<SimulationSummary>,
}

/// The simplified model's motion after the fit stage and after the edit stage, in world space.
#[derive(Debug, Clone)]
pub(crate) struct SimplifiedMotions {
    pub fit: AnimationClip,
    pub edit: AnimationClip,
    pub summary: Simplified,
}

impl JobLog {
    pub fn new(status: Status) -> Self {
        Self {
            status,
            reason: None,
            limit: None,
            possible: None,
            warnings: Vec::new(),
            stages: Vec::new(),
            handles: Vec::new(),
            simplified: None,
            adapter: None,
            tempering: None,
            simulation: None,
        }
    }
}
