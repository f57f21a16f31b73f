//! Telling from a file's content that ballon wrote it, where no manifest can.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use ballon_formats::{FBX_CREATOR, Format};

use super::names;

/// The start of a file as text, or nothing if it cannot be read.
pub(super) fn head(path: &Path) -> String {
    const BYTES: u64 = 1 << 18;
    let mut bytes = Vec::new();
    _ = File::open(path).and_then(|file| file.take(BYTES).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Whether the file at `path` is empty, or could be the start of a motion, a table or a report.
pub(super) fn starts_as_an_output(path: &Path) -> bool {
    let head = head(path);
    let starts = ["HIERARCHY\n", "frame,time,", "<!doctype html>", "{\n  \"version\": 1", "version = 1\nclip = "];
    head.is_empty() || starts.iter().any(|start| head.starts_with(start))
}

/// Whether the file at `path` is a motion in `format` as ballon writes it.
pub(super) fn is_motion(path: &Path, format: Format) -> bool {
    let head = head(path);
    match format {
        Format::Bvh => is_bvh(&head),
        Format::Glb | Format::Gltf => generator(path, format).is_some_and(|generator| generator == "ballon"),
        Format::Fbx => head.starts_with("Kaydara FBX Binary") && head.contains(FBX_CREATOR),
        Format::Npz => head.starts_with("PK") && head.contains("units.npy") && head.contains("quaternion_order.npy"),
        Format::Csv => head.starts_with("# units: metres") && head.contains("\n# quaternion_order: wxyz\n"),
        Format::Mjcf => {
            head.starts_with("<mujoco model=") && head.contains("inertiafromgeom=\"false\" balanceinertia=\"true\"")
        }
        // Python's own pickles of protocol 4 start with a frame.
        Format::MimicKit | Format::Gmr => head.starts_with("\u{fffd}\x04}("),
        _ => false,
    }
}

/// Whether the file `name` at `path` is a motion of ballon's that ends in mid-stream, as a full disk or a broken copy leaves it.
pub(super) fn is_cut_short(path: &Path, name: &str, written_bytes: u64) -> bool {
    let format = names::split(name).1.strip_prefix("motion.").and_then(Format::named);
    let is_cut = |bytes: Vec<u8>| (bytes.len() as u64) < written_bytes && !bytes.ends_with(b"\n");
    format.is_some_and(|format| is_motion(path, format)) && std::fs::read(path).is_ok_and(is_cut)
}

/// Whether the file at `path` is a summary that says only what the jobs beside it do, as one copied from another shard is.
pub(super) fn is_summary_of_jobs(path: &Path) -> bool {
    let is_jobs_row = |row: &str| {
        let job = path.with_file_name(row.split(',').next().unwrap_or_default());
        std::fs::read_to_string(job.join(names::JOB_ROW)).is_ok_and(|cells| row.ends_with(&cells))
    };
    is_document(path, names::SUMMARY)
        && std::fs::read_to_string(path).is_ok_and(|text| text.split_inclusive('\n').skip(1).all(is_jobs_row))
}

/// BVH has no place for its writer's name. Other writers pad their decimals with zeros, and ballon never does.
fn is_bvh(head: &str) -> bool {
    let whole_lines = &head[..head.rfind('\n').unwrap_or(0)];
    let is_padded = |word: &str| word.contains('.') && word.ends_with('0') && word.parse::<f64>().is_ok();
    head.starts_with("HIERARCHY\nROOT ")
        && head.contains("\n{\n\tOFFSET ")
        && !head.contains(['\r'])
        && !whole_lines
            .lines()
            .filter(|line| !line.trim_start().starts_with(['R', 'J']))
            .any(|line| line.split(' ').any(is_padded))
}

/// A page names its generator. One of release 0.1 does not, and is known by its first lines and its badge.
fn is_page(head: &str) -> bool {
    const START: &str =
        r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="ballon">"#;
    const RELEASED_START: &str = "<!doctype html>\n<html lang=\"en\">\n";
    head.starts_with(START) || (head.starts_with(RELEASED_START) && head.contains("class=\"status "))
}

fn generator(path: &Path, format: Format) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Document {
        asset: Asset,
    }
    #[derive(serde::Deserialize)]
    struct Asset {
        generator: String,
    }
    /// The file's header, and that of its JSON chunk.
    const GLB_HEADERS: i64 = 20;
    let mut file = BufReader::new(File::open(path).ok()?);
    if format == Format::Glb {
        file.seek_relative(GLB_HEADERS).ok()?;
    }
    let document = serde_json::Deserializer::from_reader(file).into_iter::<Document>().next()?;
    Some(document.ok()?.asset.generator)
}

/// Whether the file at `path`, which has the name of a report, a table or a problem, is one that ballon wrote.
pub(super) fn is_document(path: &Path, name: &str) -> bool {
    let head = head(path);
    match name {
        names::PAGE => is_page(&head),
        // 560 × 360 pixels.
        names::GIF => head.starts_with("GIF89a\x30\x02\x68\x01"),
        names::PROBLEM => {
            head.starts_with("version = 1\nclip = \"")
                && head.contains("\ntiming = \"")
                && !head.lines().any(|line| line.rsplit('"').next().is_some_and(|unquoted| unquoted.contains('#')))
        }
        names::SUMMARY => {
            head.starts_with("job,clip,") && head.contains(",worst_finding,") && head.contains(",reason\n")
        }
        names::JOB_ROW => {
            head.lines().count() == 1
                && ["solved,", "infeasible,", "stalled,", "error,"].iter().any(|status| head.starts_with(status))
        }
        names::EVENTS => head.starts_with("frame,time,event,foot\n"),
        names::COLLECTION => is_motion(path, Format::Glb),
        "forces.csv" => head.starts_with("frame,time,source_frame,left_fx,"),
        "analysis.csv" => head.starts_with("frame,time,source_frame,com_x,"),
        "findings.csv" => head.starts_with("clip,type,first_frame,last_frame,joint,value,limit,text\n"),
        _ => false,
    }
}
