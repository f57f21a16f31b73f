//! Output folders with no manifest: those of release 0.1, and copies that have lost their hidden files.

use std::cmp::Ordering;
use std::path::Path;
use std::time::{Duration, SystemTime};

use ballon_formats::Format;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::manifest::{Fingerprint, Manifest, RunKind};
use super::{names, signature};

/// The keys that tell the reports apart.
#[derive(Deserialize)]
struct Report {
    version: u32,
    clip: Option<String>,
    time_map: Option<Vec<IgnoredAny>>,
    balance: Option<IgnoredAny>,
    envelope: Option<IgnoredAny>,
    #[serde(default)]
    edits: Vec<EditEntry>,
    #[serde(default)]
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct EditEntry {
    #[serde(rename = "type")]
    kind: String,
}

#[derive(Deserialize)]
struct Case {
    name: String,
}

impl Report {
    fn of(folder: &Path) -> Option<Self> {
        let report: Self = serde_json::from_slice(&std::fs::read(folder.join(names::REPORT)).ok()?).ok()?;
        (report.version == 1 && (report.balance.is_some() || report.envelope.is_some())).then_some(report)
    }

    /// Whether the motion was put into another program's glTF, whose name release 0.1 left in it.
    fn has_foreign_scene(&self) -> bool {
        let clip = self.clip.as_deref().unwrap_or_default().to_lowercase();
        clip.ends_with(".glb") || clip.ends_with(".gltf") || self.edits.iter().any(|edit| edit.kind == "retarget")
    }
}

/// Whether the file at `path` is a motion that a run wrote into its output folder.
pub(crate) fn is_result(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let folder = path.parent().unwrap_or(path);
    let is_named_so =
        ["motion.", "failed.", "simplified-", names::LAST_GOOD].iter().any(|start| name.starts_with(start));
    is_named_so && Manifest::of(folder).is_ok_and(|run| run.is_some_and(|run| run.files.contains_key(&*name)))
}

/// The run in `folder`, with those of its files that are still as ballon wrote them.
pub(super) fn recognise(folder: &Path) -> Option<Manifest> {
    let has = |name: &str| signature::is_document(&folder.join(name), name);
    let report = Report::of(folder);
    // Release 0.1 let an audit replace an edit's report.
    let kind = match &report {
        _ if has(names::JOB_ROW) => RunKind::BatchJob,
        Some(report) if report.envelope.is_some() => RunKind::Validate,
        Some(report) if report.time_map.is_some() => RunKind::Edit,
        _ if has(names::PROBLEM) && has(names::TABLES[0]) && has_motion(folder) => RunKind::Edit,
        Some(_) => RunKind::Audit,
        None if has(names::SUMMARY) => RunKind::Batch,
        None => return None,
    };
    let mut candidates = match kind {
        RunKind::Edit | RunKind::BatchJob => names::of_job(),
        RunKind::Audit => names::of_audit(),
        RunKind::Validate => names::of_reports(),
        RunKind::Batch => Vec::new(),
    };
    candidates.push(names::SUMMARY.to_owned());
    candidates.retain(|name| is_untouched(folder, name, report.as_ref()));
    let mut manifest = Manifest::new(kind);
    for name in candidates {
        manifest.files.extend(Fingerprint::of_file(&folder.join(&name)).map(|fingerprint| (name, fingerprint)));
    }
    if let Some(report) = report.filter(|_| kind == RunKind::Validate) {
        add_cases(&mut manifest, folder, &report);
    }
    Some(manifest)
}

fn has_motion(folder: &Path) -> bool {
    [names::MOTION, names::FAILED].iter().any(|name| signature::is_motion(&folder.join(name), Format::Bvh))
}

/// Adds each side's outputs, of the report's cases and of those that earlier validations left.
fn add_cases(manifest: &mut Manifest, folder: &Path, report: &Report) {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let subfolders = entries.filter_map(|entry| entry.file_name().into_string().ok()).map(|name| name + "/");
    for case in subfolders.chain([String::new()]) {
        let sides = names::SIDES.map(|side| Manifest::of_unlisted_edit(&folder.join(&case).join(side)));
        let is_reported = report.cases.iter().any(|own| case.strip_suffix('/') == Some(&own.name));
        if !case.is_empty() && !is_reported && sides.iter().any(Option::is_none) {
            continue;
        }
        for (side, run) in names::SIDES.iter().zip(sides) {
            let files = run.into_iter().flat_map(|run| run.files);
            manifest.files.extend(files.map(|(name, fingerprint)| (format!("{case}{side}/{name}"), fingerprint)));
        }
        let gif = format!("{case}{}", names::GIF);
        if signature::is_document(&folder.join(&gif), names::GIF) {
            manifest.files.extend(Fingerprint::of_file(&folder.join(&gif)).map(|fingerprint| (gif, fingerprint)));
        }
    }
}

impl Manifest {
    /// The edit in `folder`, unless it is a run of its own, with a manifest.
    fn of_unlisted_edit(folder: &Path) -> Option<Self> {
        let is_listed = folder.join(super::manifest::NAME).exists();
        (!is_listed).then(|| recognise(folder)).flatten().filter(|run| run.kind == RunKind::Edit)
    }
}

fn is_untouched(folder: &Path, name: &str, report: Option<&Report>) -> bool {
    let path = folder.join(name);
    if !path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        return false;
    }
    let own_name = name.strip_prefix(names::LAST_GOOD).unwrap_or(name);
    let age = compare_with_report(folder, &path);
    // An animation is drawn after the report is written, and a summary after the jobs.
    if age == Ordering::Greater && ![names::GIF, names::SUMMARY].contains(&own_name) {
        return false;
    }
    match (own_name, own_name.strip_prefix("motion.").and_then(Format::named)) {
        (names::REPORT, _) => report.is_some(),
        (names::MOTION | names::FAILED, _) => {
            let frames = report.and_then(|report| report.time_map.as_ref()).filter(|_| name == own_name).map(Vec::len);
            signature::is_motion(&path, Format::Bvh)
                && frames.is_none_or(|frames| signature::head(&path).contains(&format!("\nFrames: {frames}\n")))
        }
        _ if names::SIMPLIFIED.contains(&own_name) => signature::is_motion(&path, Format::Bvh),
        (_, Some(format @ (Format::Glb | Format::Gltf))) if report.is_some_and(Report::has_foreign_scene) => {
            // Release 0.1 wrote a glTF's keys in alphabetical order, with no spaces.
            age == Ordering::Equal
                && signature::head(&path).contains(if format == Format::Glb {
                    "JSON{\"accessors\":[{"
                } else {
                    "{\"accessors\":[{"
                })
        }
        (_, Some(format)) => signature::is_motion(&path, format),
        (_, None) => signature::is_document(&path, own_name),
    }
}

/// Whether a file was last saved before the folder's report, with it, or after it.
fn compare_with_report(folder: &Path, path: &Path) -> Ordering {
    /// The least speed at which a folder is written or copied.
    const BYTES_PER_SECOND: f64 = 1e7;
    /// The coarsest resolution of file times.
    const RESOLUTION: Duration = Duration::from_secs(2);
    let modified = |path: &Path| -> Option<SystemTime> { path.metadata().ok()?.modified().ok() };
    let bytes: u64 = names::of_edit().iter().filter_map(|name| Some(folder.join(name).metadata().ok()?.len())).sum();
    let slack = RESOLUTION + Duration::from_secs_f64(bytes as f64 / BYTES_PER_SECOND);
    match modified(&folder.join(names::REPORT)).zip(modified(path)) {
        Some((report, own)) if own > report + slack => Ordering::Greater,
        Some((report, own)) if own + slack < report => Ordering::Less,
        _ => Ordering::Equal,
    }
}
