//! Reading the requested frames of a BVH file, and resampling them if another rate is requested.

use std::ops::Range;

use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;

use super::read::read_selected;
use crate::{Extent, LoadedFile, ReadRequest, Selection, limits};

/// Frames read beyond each end of the resampled range. A sample's weight in the spline falls by a factor of 3.7 per frame.
const MARGIN: usize = 32;

pub(crate) fn load(
    text: &str,
    request: &ReadRequest<'_>,
    warnings: &mut Vec<String>,
) -> Result<(LoadedFile, Selection)> {
    // The first frame that is read, and the moments at which the file is sampled.
    let mut resampling: Option<(usize, Vec<f64>)> = None;
    let mut selection = None;
    let select = |stored: &Extent| -> Result<Range<usize>> {
        let Some(fps) = request.fps.filter(|fps| (fps * stored.frame_time - 1.0).abs() > 1e-9) else {
            return Ok(selection.insert(request.selection(*stored)?).frames.clone());
        };
        let frames = limits::frame_count(stored.duration(), fps);
        let whole = Extent { frames, frame_time: fps.recip(), ..*stored };
        let wanted = &selection.insert(request.selection(whole)?).frames;
        let times: Vec<f64> = wanted.clone().map(|frame| frame as f64 / fps).collect();
        let stored_frame = |frame: usize| (frame as f64 / fps / stored.frame_time) as usize;
        let first = stored_frame(wanted.start).saturating_sub(MARGIN);
        let end = (stored_frame(wanted.end) + MARGIN).min(stored.frames);
        (request.admit_stored)(&Extent { frames: end - first, ..*stored })?;
        resampling = Some((first, times));
        Ok(first..end)
    };
    let (clip, rows) = read_selected(text, request.origin, request.is_rig, select, warnings)?;
    // A rig may have no frames to select from.
    let selection = selection.unwrap_or_else(|| Selection::all_of(&clip));
    let Some(((first, times), fps)) = resampling.zip(request.fps) else {
        return Ok((LoadedFile { rows, ..LoadedFile::plain(clip) }, selection));
    };
    drop(rows);
    let times: Vec<f64> = times.iter().map(|time| time - first as f64 * clip.frame_time).collect();
    Ok((
        LoadedFile::plain(AnimationClip { frame_time: fps.recip(), ..clip.with_poses(clip.sample(&times)) }),
        selection,
    ))
}
