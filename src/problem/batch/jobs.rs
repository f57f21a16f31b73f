//! A plan's jobs. They are made when they are wanted, so that their number takes next to no memory.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use ballon_core::error::Place;
use serde::{Deserialize, Serialize};

use super::clips::BatchClip;
use super::variables::{Variable, id_text};
use super::{Batch, CheckedPlan};
use crate::problem::Document;
use crate::samples;

pub(crate) struct Job {
    /// It depends only on the job's own clip, values and formats.
    pub id: u64,
    /// Of its folder.
    pub name: String,
    pub clip: BatchClip,
    /// As text, one for each variable.
    pub values: Vec<String>,
    pub(super) document: Document,
}

/// All that a plan needs to make one of its jobs.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct JobKey {
    clip: BatchClip,
    /// Among the clip's jobs.
    rank: usize,
}

impl Job {
    /// Its `name`, or else its clip's and its animation's, and then the words and numbers of its values, as in `walk_0.8_curve_radius_4`.
    pub fn animation_name(&self) -> String {
        let given = |key: &str| self.document.value.get(key).and_then(toml::Value::as_str).map(str::to_owned);
        let names: Vec<String> = given("name")
            .map_or_else(|| [stem(&self.clip)].into_iter().chain(given("animation")).collect(), |name| vec![name]);
        let values = self.values.iter().filter(|value| !names.contains(value));
        let words =
            values.flat_map(|value| value.split(|letter: char| !letter.is_alphanumeric() && !".-".contains(letter)));
        let words = words.filter(|word| !["", "type"].contains(word));
        names.iter().map(String::as_str).chain(words).collect::<Vec<&str>>().join("_")
    }
}

/// FNV-1a with a final mix, which unlike the standard library's hashes stays the same from one release to the next.
#[derive(Clone, Copy)]
struct StableHash(u64);

impl StableHash {
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    fn then(self, text: &str) -> Self {
        Self(text.bytes().fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)))
    }

    fn finish(self) -> u64 {
        let hash = (self.0 ^ self.0 >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^ hash >> 29
    }
}

/// A job's folder is named for its clip and its id.
fn split_job_name(name: &str) -> Option<(&str, u64)> {
    let (stem, id) = name.rsplit_once('-').filter(|(_, id)| id.len() == 16)?;
    Some((stem, u64::from_str_radix(id, 16).ok()?))
}

pub(super) fn is_job_name(name: &str) -> bool {
    split_job_name(name).is_some()
}

fn stem(clip: &BatchClip) -> String {
    let stem = Path::new(clip.name.trim_start_matches(samples::PREFIX)).file_stem().unwrap_or_default();
    stem.to_string_lossy().chars().take(40).map(|letter| if letter.is_alphanumeric() { letter } else { '_' }).collect()
}

/// The text whose hash is a job's id, which is its problem and its formats, with gaps for the values and the clip.
#[derive(Debug)]
pub(super) struct IdTemplate {
    /// The text before each gap, and after the last.
    pieces: Vec<String>,
}

impl IdTemplate {
    pub fn new(document: &Document, variables: &[Variable], formats: &str) -> Self {
        let gap = Document::new("\0gap\0", document.place.clone());
        let mut document = document.clone();
        for variable in variables {
            variable.set(&mut document, gap.clone());
        }
        document.set(&["clip"], gap.clone());
        // The memory that a job may take does not change its result.
        let is_memory_fixed = document.value.get("max_memory").is_some_and(|memory| *memory != gap.value);
        let document = document.without(if is_memory_fixed { &["max_memory"] } else { &[] });
        let text = format!("{} {formats}", id_text(&document.value));
        Self { pieces: text.split(&id_text(&gap.value)).map(str::to_owned).collect() }
    }

    fn id<'a>(&self, fillings: impl Iterator<Item = Cow<'a, str>>) -> u64 {
        let start = StableHash::EMPTY.then(&self.pieces[0]);
        fillings.zip(&self.pieces[1..]).fold(start, |hash, (filling, piece)| hash.then(&filling).then(piece)).finish()
    }
}

impl CheckedPlan {
    pub(super) fn jobs_per_clip(&self) -> usize {
        let grid = || self.variables.iter().fold(1, |count: usize, variable| count.saturating_mul(variable.count()));
        self.samples.map_or_else(grid, |(draws, _)| draws)
    }

    /// Where in its range each variable lies, from 0 to 1, in the job of `clip` that has this `rank`.
    fn shares(&self, clip: &BatchClip, rank: usize) -> Vec<f64> {
        if let Some((_, seed)) = self.samples {
            let job = StableHash::EMPTY.then(&format!("{seed} {} {rank} ", clip.name));
            let draw = |name: &str| (job.then(name).finish() >> 11) as f64 / (1_u64 << 53) as f64;
            return self.variables.iter().map(|variable| draw(&variable.name)).collect();
        }
        // The last variable changes fastest.
        let mut shares = vec![0.0; self.variables.len()];
        let mut rest = rank;
        for (share, variable) in shares.iter_mut().zip(&self.variables).rev() {
            *share = ((rest % variable.count()) as f64 + 0.5) / variable.count() as f64;
            rest /= variable.count();
        }
        shares
    }

    fn id(&self, quoted_clip: &str, shares: &[f64]) -> u64 {
        let values = self.variables.iter().zip(shares).map(|(variable, &share)| variable.id_text_at(share));
        self.id_template.id(values.chain([Cow::Borrowed(quoted_clip)]))
    }

    pub fn job(&self, JobKey { clip, rank }: &JobKey) -> Job {
        self.job_at(clip, &self.shares(clip, *rank))
    }

    pub(super) fn job_at(&self, clip: &BatchClip, shares: &[f64]) -> Job {
        let mut document = self.document.clone();
        let mut values = Vec::new();
        for (variable, &share) in self.variables.iter().zip(shares) {
            let given = variable.at(share);
            values.push(given.value.as_str().map_or_else(|| id_text(&given.value), str::to_owned));
            variable.set(&mut document, given);
        }
        document.set(&["clip"], Document::new(clip.name.as_str(), Place::named(&clip.name)));
        let id = self.id(&id_text(&clip.name.as_str().into()), shares);
        Job { id, name: format!("{}-{id:016x}", stem(clip)), clip: clip.clone(), values, document }
    }
}

impl Batch {
    pub fn count(&self) -> usize {
        self.clips.len().saturating_mul(self.plan.jobs_per_clip())
    }

    pub fn key(&self, index: usize) -> JobKey {
        let per_clip = self.plan.jobs_per_clip();
        JobKey { clip: self.clips[index / per_clip].clone(), rank: index % per_clip }
    }

    pub fn job(&self, index: usize) -> Job {
        self.plan.job(&self.key(index))
    }

    /// The jobs that have one of these `names`, once each and in the plan's order. Of the others, only the ids are worked out,
    /// and only while their clip has a name left to find.
    pub fn jobs_named<'a>(&'a self, names: &'a HashSet<String>) -> impl Iterator<Item = Job> + 'a {
        let mut unfound: HashMap<&str, HashSet<u64>> = HashMap::new();
        for (stem, id) in names.iter().filter_map(|name| split_job_name(name)) {
            unfound.entry(stem).or_default().insert(id);
        }
        self.clips.iter().flat_map(move |clip| {
            let mut ranks = Vec::new();
            if let Some(ids) = unfound.get_mut(stem(clip).as_str()) {
                let quoted = id_text(&clip.name.as_str().into());
                for rank in 0..self.plan.jobs_per_clip() {
                    if ids.is_empty() {
                        break;
                    } else if ids.remove(&self.plan.id(&quoted, &self.plan.shares(clip, rank))) {
                        ranks.push(rank);
                    }
                }
            }
            ranks.into_iter().map(move |rank| self.plan.job_at(clip, &self.plan.shares(clip, rank)))
        })
    }
}
