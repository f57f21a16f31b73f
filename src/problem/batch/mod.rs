//! A batch's plan: a problem file for many clips, some of whose values vary.

mod clips;
mod jobs;
mod plan;
mod variables;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clips::{BatchClip, Search};
use jobs::IdTemplate;
pub(crate) use jobs::{Job, JobKey};
pub use plan::BatchPlan;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;
use variables::Variable;

use super::{ClipName, Document, Problem};
use super::{SCHEMA, check, schema};
use crate::edits::OneOrMore;
use ballon_core::error::Result;
use ballon_formats::Format;

const MOST_JOBS: usize = 100_000_000;
/// Of each variable, evenly spread. A mistake in any other fails its jobs.
const MOST_VALUES_CHECKED: usize = 1000;
const NAME_THE_CLIPS: &str = "write clips = [\"takes/*.bvh\"]";

static PLAN_SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(schema::of::<PlanKeys>);

/// The keys that a plan has beside those of a problem.
#[derive(Deserialize, JsonSchema)]
#[schemars(extend("examples" = [{ "clips": ["takes/*.bvh"] }]))]
struct PlanKeys {
    #[expect(dead_code, reason = "each is taken from the document, with its place")]
    clips: OneOrMore<String>,
    #[schemars(range(min = 1, max = 10_000_000))]
    samples: Option<usize>,
    #[serde(default)]
    seed: i64,
    formats: Option<OneOrMore<FormatName>>,
    #[schemars(range(min = 1.0, max = 1e4), extend("x-unit" = "frames/s"))]
    export_fps: Option<f64>,
    #[serde(default)]
    collect: bool,
    #[serde(default)]
    simulate: bool,
}

#[derive(Deserialize, JsonSchema)]
struct FormatName(#[schemars(schema_with = "format_names")] String);

fn format_names(_: &mut SchemaGenerator) -> Schema {
    schema::one_of(&Format::NAMES)
}

/// A plan whose keys and values are valid.
#[derive(Debug)]
pub(crate) struct CheckedPlan {
    file: Option<PathBuf>,
    /// What its paths are relative to.
    folder: PathBuf,
    /// The problem, with each value that varies as the plan gives it.
    document: Document,
    /// Names and patterns.
    clips: Vec<Document>,
    /// In the document's order.
    variables: Vec<Variable>,
    /// How many draws each clip gets, and their seed. Without them it gets the whole grid.
    samples: Option<(usize, u64)>,
    id_template: IdTemplate,
    pub formats: Vec<Format>,
    pub export_fps: Option<f64>,
    /// Whether the results are also written as the animations of one GLB file.
    pub collects: bool,
    /// Whether each result is also followed under servos, for a verdict in the summary. It is no part of a job's id.
    pub simulates: bool,
}

/// A plan with the clips that it names.
#[derive(Debug)]
pub(crate) struct Batch {
    pub plan: CheckedPlan,
    clips: Vec<BatchClip>,
    pub warnings: Vec<String>,
}

impl CheckedPlan {
    pub fn new(plan: &BatchPlan) -> Result<Self> {
        let whole = &plan.document;
        let own_keys = check::keys(&PLAN_SCHEMA);
        let problem_keys = check::keys(&SCHEMA);
        check::known_keys(whole, &[&own_keys[..], &problem_keys].concat(), "the plan")?;
        let keys: PlanKeys = check::read(&whole.without(&problem_keys), &PLAN_SCHEMA, "the plan")?;
        let clips = match whole.get("clips") {
            Some(clips) if clips.value.is_array() => clips.items(),
            clip => clip.into_iter().collect(),
        };
        if clips.is_empty() || whole.get("clip").is_some() {
            return Err(whole.place.error("the plan needs its clips in `clips`, and no `clip`", NAME_THE_CLIPS));
        }
        let PlanKeys { samples: draws, seed, export_fps, collect, simulate, .. } = keys;
        if let Some(window) = whole.get("window").filter(|_| simulate) {
            let remedy = "remove `window` and crop with `frames`, or remove `simulate`";
            return Err(window.place.error("a simulation cannot be limited to a `window`", remedy));
        }
        let names = keys.formats.map_or(Vec::new(), OneOrMore::into_vec);
        let mut formats: Vec<Format> = names.iter().filter_map(|FormatName(name)| Format::named(name)).collect();
        formats.extend(Some(Format::Glb).filter(|glb| collect && !formats.contains(glb)));

        let document = whole.without(&own_keys);
        let variables = Variable::all(&document, draws.is_some())?;
        let endings: Vec<&str> = formats.iter().map(|format| format.ending()).collect();
        let exports =
            format!("{} {}", endings.join(","), export_fps.unwrap_or(0.0)) + if collect { " collected" } else { "" };
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or(path.to_owned());
        let plan = Self {
            file: plan.file.as_deref().map(absolute),
            folder: plan
                .file
                .as_deref()
                .map_or(absolute(&plan.folder.join(".")), |file| absolute(file).with_file_name("")),
            id_template: IdTemplate::new(&document, &variables, &exports),
            document,
            clips,
            variables,
            samples: draws.map(|draws| (draws, seed.cast_unsigned())),
            formats,
            export_fps,
            collects: collect,
            simulates: simulate,
        };
        plan.check_values().map(|()| plan)
    }

    /// A mistake in the plan is told now, and not once for each job.
    fn check_values(&self) -> Result<()> {
        let clip = BatchClip::named("sample:run");
        let first = vec![0.0; self.variables.len()];
        for (index, variable) in self.variables.iter().enumerate() {
            let count = variable.count().min(MOST_VALUES_CHECKED);
            for step in 1..count {
                let mut shares = first.clone();
                shares[index] = step as f64 / (count - 1) as f64;
                self.problem(&self.job_at(&clip, &shares))?;
            }
        }
        self.problem(&self.job_at(&clip, &first)).map(drop)
    }

    /// Finds the clips, but none among the jobs in `output`. `is_result` tells the results of other runs.
    pub fn with_clips(self, output: &Path, is_result: &dyn Fn(&Path) -> bool) -> Result<Batch> {
        let search = Search { folder: &self.folder, output, is_result };
        let mut warnings = Vec::new();
        let mut clips = Vec::new();
        for name in &self.clips {
            clips.extend(search.expand(name, &mut warnings)?);
        }
        warnings.sort();
        warnings.dedup();
        clips.sort();
        clips.dedup();
        let batch = Batch { plan: self, clips, warnings };
        if batch.count() > MOST_JOBS {
            let remedy = "take fewer steps, or draw `samples` from the grid";
            return Err(batch.plan.document.place.error("the plan has over 100 million jobs", remedy));
        }
        Ok(batch)
    }

    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.variables.iter().map(|variable| variable.name.as_str())
    }

    pub fn problem(&self, job: &Job) -> Result<Problem> {
        let mut problem = Problem::read(&job.document, &self.folder)?;
        if let Some(path) = &job.clip.path {
            problem.clip.value = ClipName::File(path.into());
        }
        problem.file.clone_from(&self.file);
        if self.collects {
            problem.name = Some(job.animation_name());
        }
        problem.expect_exports(&self.formats, self.export_fps);
        Ok(problem)
    }
}
