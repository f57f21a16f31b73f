//! A batch's plan, from a file or from typed values.

use std::path::{Path, PathBuf};

use ballon_core::error::{Place, Result};
use ballon_formats::Format;
use serde::Serialize;
use toml::Value;

use super::variables::each_value;
use crate::problem::{Document, Problem, parse};
use crate::text::{suggest, variant_name};

/// The jobs of a [`batch`](crate::batch): one problem for many clips, some of whose values vary. `batch` checks all its values
/// before it starts a job.
///
/// ```
/// use ballon::edits::GravityEdit;
/// use ballon::{BatchPlan, Format, Problem};
///
/// let problem = Problem::open("sample:run")?.with_mass(70.0)?.with_edit(GravityEdit::new(9.0))?;
/// let plan = BatchPlan::new(&problem, &["takes/*.bvh"])
///     .with_each("edit1.gravity.value", &["moon", "mars"])?
///     .with_range("character.mass", 50.0, 90.0, Some(3))?
///     .with_formats(&[Format::Npz]);
/// # Ok::<(), ballon::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct BatchPlan {
    pub(crate) file: Option<PathBuf>,
    /// What its paths are relative to, if it has no file. An empty one is the working directory.
    pub(super) folder: PathBuf,
    pub(super) document: Document,
}

impl BatchPlan {
    /// Opens a plan file, which is TOML or JSON. Its paths are relative to its folder.
    ///
    /// # Errors
    /// When it cannot be read or parsed.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Ok(Self { document: parse::file(path)?, file: Some(path.to_owned()), folder: PathBuf::new() })
    }

    /// A plan from a value that serialises as a table of a plan file's keys, as [`Problem::from_keys`] reads a problem.
    ///
    /// # Errors
    /// When it has a value that a file could not hold.
    pub fn from_keys(keys: impl Serialize, folder: impl AsRef<Path>) -> Result<Self> {
        Ok(Self { document: Document::of_keys(keys, "plan")?, file: None, folder: folder.as_ref().to_owned() })
    }

    /// The settings and edits of `problem`, for each of `clips` in place of its own clip. They are samples, files or patterns
    /// such as `takes/*.bvh`, relative to the working directory.
    pub fn new(problem: &Problem, clips: &[impl AsRef<str>]) -> Self {
        let path = |file: &Path| Document::new(file.to_string_lossy().as_ref(), Place::named(file.display()));
        let mut document = problem.setup.without(&["clip", "skeleton"]);
        document.place = Place::named("the plan");
        let edits = problem.edits.iter().map(|placed| placed.with_path(|file| file.to_string_lossy().into_owned()));
        document.set(&["edit"], Document::list(edits, document.place.clone()));
        if let Some(file) = &problem.skeleton {
            document.set(&["skeleton"], path(file));
        }
        let clips: Vec<&str> = clips.iter().map(AsRef::as_ref).collect();
        Self { file: None, folder: PathBuf::new(), document }
            .with_key("timing", variant_name(problem.timing))
            .with_key("clips", clips)
    }

    /// Tries each of `values` for the key called `name`. That is its heading in the summary, such as `edit1.gravity.value`.
    ///
    /// # Errors
    /// When the plan's problem does not give that key.
    pub fn with_each(self, name: &str, values: &[impl Serialize]) -> Result<Self> {
        let mut variable = Document::table(Place::named(name));
        variable.set(&["each"], Document::of(values, Place::named(name))?);
        self.with_variable(name, variable)
    }

    /// Varies the key called `name` from one value to another, in even `steps`. With none, [`Self::with_samples`] draws from
    /// the whole range.
    ///
    /// # Errors
    /// As [`Self::with_each`].
    pub fn with_range(self, name: &str, from: f64, to: f64, steps: Option<u32>) -> Result<Self> {
        let mut range = toml::toml! { from = (from) to = (to) };
        range.extend(steps.map(|steps| ("steps".to_owned(), steps.into())));
        self.with_variable(name, Document::new(range, Place::named(name)))
    }

    /// Gives each clip `count` random draws of the values, instead of their whole grid.
    pub fn with_samples(self, count: u32, seed: i64) -> Self {
        self.with_key("samples", count).with_key("seed", seed)
    }

    /// Writes each motion in these formats, as well as in BVH.
    pub fn with_formats(self, formats: &[Format]) -> Self {
        self.with_key("formats", formats.iter().map(|format| format.name()).collect::<Vec<_>>())
    }

    /// Sets the rate of the arrays that are exported. Default: each motion's own.
    pub fn with_export_fps(self, fps: f64) -> Self {
        self.with_key("export_fps", fps)
    }

    /// Also writes the results as the animations of one file, `motions.glb`.
    pub fn with_collection(self) -> Self {
        self.with_key("collect", true)
    }

    /// Also follows each result under servos, as [`simulate`](crate::simulate) does, and adds the verdict to the summary.
    pub fn with_simulation(self) -> Self {
        self.with_key("simulate", true)
    }

    fn with_key(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.document.set(&[key], Document::new(value, Place::named("the plan")));
        self
    }

    fn with_variable(self, name: &str, variable: Document) -> Result<Self> {
        let mut document = self.document.clone();
        let mut known = Vec::new();
        each_value(&self.document.value, "", &[], &mut |own, path, _| {
            if own == name {
                document.set(path, variable.clone());
            }
            known.push(own.to_owned());
        });
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        if !known.contains(&name) {
            return Err(document.place.error(format!("the plan has no value `{name}` to vary"), suggest(name, &known)));
        }
        Ok(Self { document, ..self })
    }
}
