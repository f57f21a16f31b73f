//! A problem written back as TOML, with everything that was inferred filled in.

use std::path::{Path, PathBuf};

use ballon_core::capture::Ground;
use ballon_core::motion::geometry::{FORWARD, UP, Vec3, turn};
use ballon_formats::files;
use ballon_spacetime::{Handle, SimplifiedModel};

use super::{SolvedPart, Source};
use crate::edits::{Role, VectorSpace};
use crate::problem::write::{entries, quoted, value};
use crate::problem::{ClipName, Contact, Problem, VERSION};
use crate::text::variant_name;

fn inline(vector: &Vec3) -> String {
    // Adding 0 turns −0 into 0.
    format!(
        "{{ {} }}",
        VectorSpace::Clip.named(vector).map(|(key, part)| format!("{key} = {:?}", part + 0.0)).join(", ")
    )
}

impl Problem {
    /// The problem with what was inferred for it made explicit.
    pub(crate) fn completed(
        &self,
        part: &SolvedPart,
        source: &Source,
        model: SimplifiedModel,
        handles: &[Handle],
    ) -> Completed {
        let (capture, space) = (&part.take, part.take.space);
        let in_file = |world: Vec3| inline(&space.direction_to_file(&world));
        let mut lines = vec![
            format!("frames = {}", source.frames),
            format!("first_frame = {}", self.first_frame),
            format!("metres_per_unit = {:?}", space.metres_per_unit),
            format!("up_axis = {}", quoted(space.up_axis.name())),
            format!("floor = {:?}", capture.floor),
            format!("ground_speed = {:?}", self.hints.ground_speed.unwrap_or(capture.travel.norm())),
            format!("root_motion = {}", quoted(&variant_name(self.root_motion))),
            format!("timing = {}", quoted(&variant_name(self.timing))),
            format!("\n[character]\nmass = {:?}\nmodel = {}", capture.body.mass, quoted(model.name())),
            format!("\n[stage]\norigin = {}", in_file(capture.stage.origin)),
            format!("forward = {}", in_file(turn(&UP, capture.stage.yaw) * FORWARD)),
        ];
        lines.splice(1..1, self.window.iter().map(|window| format!("window = {}", window.value)));
        lines.splice(1..1, (self.hints.ground == Ground::Level).then(|| "ground = \"level\"".to_owned()));
        lines.splice(1..1, self.max_memory.map(|gigabytes| format!("max_memory = {gigabytes:?}")));
        let fps = self.fps.or(source.file.declared.map(|_| source.file.clip.frame_time.recip()));
        lines.splice(..0, fps.map(|fps| format!("fps = {fps:?}")));
        if let Some((names, chosen)) = &source.file.animations {
            let is_first = names.iter().position(|name| *name == names[*chosen]) == Some(*chosen)
                && !names[*chosen].trim().is_empty();
            lines.insert(
                0,
                format!("animation = {}", if is_first { quoted(&names[*chosen]) } else { chosen.to_string() }),
            );
        }
        let labels = capture.clip.skeleton.labels();
        lines.push("\n[parts]".to_owned());
        let parts = capture.body.parts().into_iter();
        lines.extend(parts.map(|(part, joint)| format!("{part} = {}", quoted(&labels[joint]))));
        for Contact { limb, frames, down } in self.contacts.iter().map(|contact| &contact.value) {
            lines.push(format!("\n[[contact]]\nlimb = \"{}\"\nframes = {frames}\ndown = {down}", variant_name(limb)));
        }
        for handle in handles {
            lines.push(format!("\n[[handle]]\nname = {}\ntype = {}", quoted(&handle.name), quoted(handle.kind.name())));
            lines.extend(handle.kind.landmarks().iter().map(|(key, at)| format!("{key} = {}", quoted(at.name()))));
            lines.push(format!("weight = {:?}", handle.weight));
        }
        // The inferred settings describe the sketched or retargeted clip, but a problem file applies them to its source.
        if self.has_edit(Role::RemakesClip) {
            lines = entries(&self.setup.without(&["version", "clip", "skeleton"]));
            lines.retain(|line| !line.ends_with("= {  }"));
            lines.push(format!("timing = {}", quoted(&variant_name(self.timing))));
        }
        let mut rig = None;
        for edit in &self.edits {
            lines.push(format!("\n[[edit]]\n{}", entries(&edit.node.without(&["to"])).join("\n")));
            if let Some(name) = edit.node.get("to") {
                match self.rig_file() {
                    Some(file) => rig = Some((lines.len(), file.to_owned())),
                    None => lines.push(format!("to = {}", value(name))),
                }
            }
            if edit.has_role(Role::ChoosesCycle) && edit.traits().frames.is_none() {
                lines.push(format!("frames = {}", part.frames));
            }
        }
        Completed { clip: self.clip.value.clone(), skeleton: self.skeleton.clone(), rig, lines }
    }
}

/// A problem file's text, but for the paths to its files, which depend on where it is saved.
#[derive(Debug, Clone)]
pub(crate) struct Completed {
    clip: ClipName,
    skeleton: Option<PathBuf>,
    /// The file of a `retarget` edit, and the line before which it is named.
    rig: Option<(usize, PathBuf)>,
    lines: Vec<String>,
}

impl Completed {
    /// The text for a file in `folder`.
    pub fn to_toml(&self, folder: &Path) -> String {
        let clip = match &self.clip {
            ClipName::Sample(..) | ClipName::Memory(_) => self.clip.title(),
            #[cfg(feature = "editor")]
            ClipName::Upload(..) => self.clip.title(),
            ClipName::File(file) => relative(file, folder),
        };
        let skeleton = self
            .skeleton
            .as_ref()
            .map_or(String::new(), |file| format!("skeleton = {}\n", quoted(&relative(file, folder))));
        let mut lines = self.lines.clone();
        if let Some((line, file)) = &self.rig {
            lines.insert(*line, format!("to = {}", quoted(&relative(file, folder))));
        }
        format!("version = {VERSION}\nclip = {}\n{skeleton}{}\n", quoted(&clip), lines.join("\n"))
    }
}

/// `path` as a problem file in `folder` names it.
fn relative(path: &Path, folder: &Path) -> String {
    files::relative(path, folder).to_string_lossy().into_owned()
}
