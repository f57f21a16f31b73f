//! A batch's plan: a problem file for many clips, some of whose values vary.

use std::path::{Path, PathBuf};

use super::table::Table;
use super::{ArrayExport, Node, Problem, Value, document, write};
use crate::error::{Place, Result};
use crate::formats::{Format, files, samples};

const OWN_KEYS: [&str; 5] = ["clips", "samples", "seed", "formats", "export_fps"];
const MOST_JOBS: usize = 100_000_000;

/// What a value may be.
#[derive(Debug)]
enum Choice {
    Each(Vec<Node>),
    Between(f64, f64, Place),
    /// The same for a frame's number.
    Whole(f64, f64, Place),
}

#[derive(Debug)]
pub(crate) struct Batch {
    path: PathBuf,
    /// The problem, with each value that varies as the plan gives it.
    document: Node,
    /// As a problem file beside the plan names them.
    clips: Vec<String>,
    /// In the document's order, each with its name.
    variables: Vec<(String, Choice)>,
    /// How many draws each clip gets, and their seed. Without them it gets the whole grid.
    samples: Option<(usize, u64)>,
    pub formats: Vec<Format>,
    pub export_fps: Option<f64>,
}

pub(crate) struct Job {
    /// It depends only on the job's own clip, values and formats.
    pub id: u64,
    pub name: String,
    pub clip: String,
    /// As TOML, one for each variable.
    pub values: Vec<String>,
    document: Node,
}

/// FNV-1a with a final mix, which unlike the standard library's hashes stays the same from one release to the next.
fn hash(text: &str) -> u64 {
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let hash = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    hash ^ hash >> 29
}

/// Calls `visit` with the name of each value under `node` that varies, and with that value.
fn each_variable(node: &mut Node, name: &str, visit: &mut dyn FnMut(&str, &mut Node) -> Result<()>) -> Result<()> {
    if node.get("each").or(node.get("steps")).is_some()
        || node.get("from").is_some_and(|from| matches!(from.value, Value::Number(_)))
    {
        return visit(name.trim_start_matches('.'), node);
    }
    match &mut node.value {
        Value::Table(entries) => entries
            .iter_mut()
            .try_for_each(|(key, own)| each_variable(own, &format!("{name}.{}", key.to_lowercase()), visit)),
        Value::List(items) => items.iter_mut().enumerate().try_for_each(|(index, own)| {
            let kind = own
                .get("type")
                .and_then(|kind| if let Value::Text(kind) = &kind.value { Some(kind.to_lowercase()) } else { None });
            each_variable(
                own,
                &kind.map_or(format!("{name}.{index}"), |kind| format!("{name}{}.{kind}", index + 1)),
                visit,
            )
        }),
        _ => Ok(()),
    }
}

fn number(value: f64, place: &Place) -> Node {
    // Six figures are enough for any edit, and can be read.
    Node { place: place.clone(), value: Value::Number(format!("{value:.5e}").parse().unwrap_or(value)) }
}

impl Choice {
    fn read(node: &Node, name: &str, is_sampled: bool) -> Result<Self> {
        let table = Table::new(
            node,
            "this value",
            if node.get("each").is_some() { &["each"] } else { &["from", "to", "steps"] },
        )?;
        let each = table.get("each", |field| match &field.node.value {
            Value::List(items) if !items.is_empty() => Ok(items.clone()),
            _ => Err(field.wrong("a list of the values to try")),
        })?;
        if let Some(each) = each {
            return Ok(Self::Each(each));
        }
        let end = |key: &str| table.require(key, "{ from = 3, to = 12 }", |field| field.number(-1e9..=1e9, ""));
        let (from, to) = (end("from")?, end("to")?);
        let is_frame = name.split('.').any(|key| ["frames", "window"].contains(&key));
        let range = if is_frame { Self::Whole } else { Self::Between }(from, to, node.place.clone());
        match table.get("steps", |field| field.number(2.0..=1e5, "").and(field.integer()))? {
            Some(steps) => Ok(Self::Each((0..steps).map(|step| range.at(step as f64 / (steps - 1) as f64)).collect())),
            None if is_sampled => Ok(range),
            None => Err(table
                .error("has no `steps`", "add them for a grid, or `samples = 10` at the top to draw from the range")),
        }
    }

    fn count(&self) -> usize {
        if let Self::Each(values) = self { values.len() } else { 2 }
    }

    /// The value `share` of the way through, from 0 to 1.
    fn at(&self, share: f64) -> Node {
        match self {
            Self::Each(values) => values[((share * values.len() as f64) as usize).min(values.len() - 1)].clone(),
            Self::Between(from, to, place) => number(from + share * (to - from), place),
            Self::Whole(from, to, place) => {
                Node { place: place.clone(), value: Value::Number((from + share * (to - from)).round()) }
            }
        }
    }
}

/// The files that a name with any `*`, `?` or `[…]` stands for. One with none is kept, to fail as a job if it is missing.
fn expand(node: &Node, folder: &Path) -> Result<Vec<String>> {
    let Value::Text(name) = &node.value else {
        return Err(node.place.error("a clip must be a name in quotes", "write clips = [\"takes/*.bvh\"]"));
    };
    if name.starts_with(samples::PREFIX) || !name.contains(['*', '?', '[']) || folder.join(name).exists() {
        return Ok(vec![name.clone()]);
    }
    let pattern = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(name.replace('\\', "/"));
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_leading_dot: true,
        require_literal_separator: true,
    };
    let paths = glob::glob_with(&pattern.to_string_lossy(), options).map_err(|error| {
        node.place.error(format!("{name:?} is no pattern: {}", error.msg), "write one such as \"takes/**/*.bvh\"")
    })?;
    let names = paths
        .flatten()
        .filter(|path| path.is_file())
        .map(|path| path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned());
    Some(names.collect::<Vec<String>>()).filter(|names| !names.is_empty()).ok_or_else(|| {
        node.place.error(format!("no file matches {name:?}"), "check the pattern, which is relative to the plan")
    })
}

impl Batch {
    pub fn open(path: &Path) -> Result<Self> {
        let origin = path.display().to_string();
        let text = files::read_text(path)
            .map_err(|error| Place::named(&origin).error(format!("cannot read: {error}"), "check the path"))?;
        let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        let whole = if is_json { document::from_json(&text, &origin) } else { document::from_toml(&text, &origin) }?;
        let (top, path) = (Table::unchecked(&whole, "the plan")?, std::path::absolute(path).unwrap_or(path.to_owned()));
        Table::new(&whole, "the plan", &[&OWN_KEYS[..], Problem::KEYS].concat())?;
        let listed =
            |node: &Node| if let Value::List(items) = &node.value { items.clone() } else { vec![node.clone()] };
        let names = top.require("clips", "clips = [\"takes/*.bvh\"]", |field| Ok(listed(field.node)))?;
        let mut clips =
            names.iter().map(|name| expand(name, &path.with_file_name(""))).collect::<Result<Vec<_>>>()?.concat();
        clips.sort();
        clips.dedup();
        if clips.is_empty() || top.has("clip") {
            return Err(top.error("needs its clips in `clips`, and no `clip`", "write clips = [\"takes/*.bvh\"]"));
        }
        let draws = top.get("samples", |field| field.number(1.0..=1e7, "").and(field.integer()))?;
        let seed = top.get("seed", |field| field.integer())?.unwrap_or(0);
        let formats = top.get("formats", |field| {
            listed(field.node).iter().map(|node| field.within(node).choice(&Format::NAMES)).collect()
        })?;

        let (mut document, mut variables) = (whole.without(&OWN_KEYS), Vec::new());
        each_variable(&mut document, "", &mut |name, node| {
            Choice::read(node, name, draws.is_some()).map(|choice| variables.push((name.to_owned(), choice)))
        })?;
        let export_fps = top.get("export_fps", |field| field.number(1.0..=1e4, "frames a second"))?;
        let samples = draws.map(|draws| (draws as usize, seed.cast_unsigned()));
        let batch =
            Self { path, document, clips, variables, samples, formats: formats.unwrap_or_default(), export_fps };
        if batch.count() > MOST_JOBS {
            return Err(top.error("has over 100 million jobs", "take fewer steps, or draw `samples` from the grid"));
        }
        // A mistake in the plan is told now, and not once for each job.
        for (index, (_, choice)) in batch.variables.iter().enumerate() {
            for share in (0..choice.count()).map(|step| step as f64 / (choice.count() - 1).max(1) as f64) {
                batch.problem(&batch.job_of("sample:run", |own| if own == index { share } else { 0.0 }))?;
            }
        }
        batch.problem(&batch.job_of("sample:run", |_| 0.0)).map(|_| batch)
    }

    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.variables.iter().map(|(name, _)| name.as_str())
    }

    fn each_clip(&self) -> usize {
        self.samples.map_or_else(
            || self.variables.iter().fold(1, |count: usize, (_, choice)| count.saturating_mul(choice.count())),
            |(draws, _)| draws,
        )
    }

    pub fn count(&self) -> usize {
        self.clips.len().saturating_mul(self.each_clip())
    }

    /// Jobs are made when they are wanted, so that their number takes next to no memory.
    pub fn job(&self, index: usize) -> Job {
        let (clip, rank) = (&self.clips[index / self.each_clip()], index % self.each_clip());
        let counts: Vec<usize> = self.variables.iter().map(|(_, choice)| choice.count()).collect();
        self.job_of(clip, |variable| match self.samples {
            Some((_, seed)) => {
                (hash(&format!("{seed} {clip} {rank} {}", self.variables[variable].0)) >> 11) as f64
                    / (1_u64 << 53) as f64
            }
            None => {
                ((rank / counts[variable + 1..].iter().product::<usize>() % counts[variable]) as f64 + 0.5)
                    / counts[variable] as f64
            }
        })
    }

    fn job_of(&self, clip: &str, share: impl Fn(usize) -> f64) -> Job {
        let (mut document, mut values) = (self.document.clone(), Vec::new());
        _ = each_variable(&mut document, "", &mut |_, node| {
            *node = self.variables[values.len()].1.at(share(values.len()));
            values.push(if let Value::Text(text) = &node.value { text.clone() } else { write::value(node) });
            Ok(())
        });
        document.set("clip", Node { place: Place::named(clip), value: Value::Text(clip.to_owned()) });
        let stem =
            Path::new(clip.trim_start_matches(samples::PREFIX)).file_stem().unwrap_or_default().to_string_lossy();
        let stem: String =
            stem.chars().take(40).map(|letter| if letter.is_alphanumeric() { letter } else { '_' }).collect();
        let formats: Vec<&str> = self.formats.iter().map(|format| format.ending()).collect();
        let whole = format!("{} {} {}", write::value(&document), formats.join(","), self.export_fps.unwrap_or(0.0));
        let id = hash(&whole);
        Job { id, name: format!("{stem}-{id:016x}"), clip: clip.to_owned(), values, document }
    }

    pub fn problem(&self, job: &Job) -> Result<Problem> {
        let problem = Problem::read(&job.document, &self.path.with_file_name(""))?;
        let array_export = ArrayExport::of(&self.formats, self.export_fps);
        Ok(Problem { file: Some(self.path.clone()), array_export, ..problem })
    }
}
