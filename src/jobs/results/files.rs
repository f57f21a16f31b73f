//! An outcome's output files. They are made before the folder is claimed, so that the claim is short.

use ballon_core::error::Result;
use ballon_formats::{Format, bvh};

use super::analysed::Analysed;
use super::{Outcome, OutputMotion, folder};
use crate::output::{Claim, Content, Destination, Placed, names};
use crate::report::{self, EditReport};

/// Which of the optional files are made.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Extras {
    pub page: bool,
    pub simplified_clips: bool,
    pub gif: bool,
}

impl Extras {
    pub const USUAL: Self = Self { page: true, simplified_clips: true, gif: false };
}

/// The files of an outcome, but for the problem file, whose paths depend on the folder, and the motion, which it holds.
pub(crate) struct OutcomeFiles {
    outcome: Outcome,
    files: Vec<(String, Content)>,
}

impl Outcome {
    pub(crate) fn files(&self, extras: Extras) -> Result<OutcomeFiles> {
        let (mut texts, scene) = self.analyse(|analysed| {
            let report = self.report_from(analysed);
            let pictures = || {
                let scene = (extras.page || extras.gif).then(|| analysed.scene());
                let shown = scene.as_ref().filter(|_| extras.page);
                (shown.map(|scene| report::page(report, &analysed.plotted(), scene)), scene)
            };
            let ((page, scene), mut texts) = rayon::join(pictures, || {
                let mut texts = tables(&self.motion, analysed, report);
                if extras.simplified_clips {
                    texts.extend(self.simplified_clips());
                }
                texts
            });
            texts.extend(page.map(|page| (names::PAGE, page.into())));
            (texts, scene)
        });
        if self.status().is_result() {
            texts.push((
                names::EVENTS,
                report::events_csv(&self.motion.feet_down(), self.motion.clip.frame_time).into(),
            ));
        }
        texts.push((names::REPORT, self.report_json().into()));

        let mut files: Vec<_> = texts.into_iter().map(|(name, text)| (name.to_owned(), text)).collect();
        for &format in &self.formats {
            let shared = files.iter().find_map(|(_, content)| content.shared_as(format));
            if let Some(content) = shared.map(Ok).or_else(|| self.motion_in(format)) {
                files.push((names::motion(format), content?));
            }
        }
        if !self.status().is_result() && self.motion.source.file.asset.is_some() {
            files.push((names::FAILED_SCENE.to_owned(), self.encode(Format::Glb)?));
        }
        if let Some(scene) = scene.filter(|_| extras.gif) {
            files.push((names::GIF.to_owned(), Content::Bytes(folder::gif(&scene)?)));
        }
        Ok(OutcomeFiles { outcome: self.clone(), files })
    }

    fn simplified_clips(&self) -> impl Iterator<Item = (&'static str, Content)> {
        let space = self.motion.part.take.space;
        let clips = self.log.simplified.iter().flat_map(|motions| [&motions.fit, &motions.edit]);
        names::SIMPLIFIED.into_iter().zip(clips.map(move |clip| bvh::write(&space.clip_to_file(clip)).into()))
    }
}

fn tables(motion: &OutputMotion, analysed: &Analysed<'_>, report: &EditReport) -> Vec<(&'static str, Content)> {
    let frames = motion.table_frames(&report.time_map);
    let [forces, analysis] = match &analysed.joined {
        Some(joined) => joined.runs.tables(frames),
        None => [
            frames.forces_csv(motion.forces(&analysed.after.forces).iter()).into(),
            frames.analysis_csv(&analysed.after, motion.solved.start).into(),
        ],
    };
    let texts = [forces, analysis, report::findings_csv(&report.clip, &report.findings).into()];
    names::TABLES.into_iter().zip(texts).collect()
}

impl OutcomeFiles {
    /// Adds every file to `claim`, with the motion last. `subfolder` is empty, or ends in `/`.
    pub fn add_to(&self, claim: &mut Claim, subfolder: &str) -> Result<()> {
        let OutputMotion { problem, source, part, plan, text, .. } = &*self.outcome.motion;
        let problem_text = problem.completed(part, source, &plan.scenario, &claim.folder().join(subfolder));
        let path = |name: &str| format!("{subfolder}{name}");
        claim.add(&path(names::PROBLEM), problem_text)?;
        for (name, content) in &self.files {
            claim.add_with(&path(name), |file| content.write_to(file))?;
        }
        claim.add(&path(self.outcome.motion_name()), text)
    }

    pub fn write(&self, destination: &Destination) -> Result<Placed> {
        let mut claim = destination.claim()?;
        self.add_to(&mut claim, "")?;
        claim.commit()
    }
}
