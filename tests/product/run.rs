//! Running the binary in a folder of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::reader::Motion;

pub struct Folder(tempfile::TempDir);

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn sample_text(name: &str) -> String {
    std::fs::read_to_string(repository(&format!("problems/clips/{name}.bvh"))).unwrap()
}

pub fn sample(name: &str) -> Motion {
    Motion::read(&sample_text(name))
}

/// Every file under `folder`, by its path within it.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let own = |path: PathBuf| match (path.is_dir(), PathBuf::from(path.file_name().unwrap())) {
        (true, name) => files(&path).into_iter().map(|(inner, bytes)| (name.join(inner), bytes)).collect(),
        (false, name) => vec![(name, std::fs::read(&path).unwrap())],
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| own(entry.unwrap().path())).collect()
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder in which `problem` has been edited into `out`.
    pub fn edited(problem: &str, flags: &[&str]) -> Self {
        let folder = Self::new();
        folder.write("problem.toml", problem);
        folder.succeed(&[&["edit", "problem.toml", "--out", "out"], flags].concat());
        folder
    }

    /// A folder in which one of the shipped problems has been edited into `out`.
    pub fn shipped(name: &str) -> Self {
        let folder = Self::new();
        folder.succeed(&["edit", repository(&format!("problems/{name}.toml")).to_str().unwrap(), "--out", "out"]);
        folder
    }

    /// The sample `clip` after `edits`, which are inline tables.
    pub fn result(clip: &str, edits: &str) -> Motion {
        Self::edited(&format!("clip = 'sample:{clip}'\nedit = [{edits}]"), &[]).motion()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A folder with a copy of `tests/files/`.
    pub fn with_files() -> Self {
        let folder = Self::new();
        for file in std::fs::read_dir(repository("tests/files")).unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
        }
        folder
    }

    /// What `convert` makes of `input` as BVH.
    pub fn converted(&self, input: &str, flags: &[&str]) -> Motion {
        self.succeed(&[&["convert", input, "converted.bvh"], flags].concat());
        Motion::read(&self.read("converted.bvh"))
    }

    pub fn refused(&self, arguments: &[&str], expected: &[&str]) {
        let ran = self.ballon(arguments);
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{arguments:?}: {}", ran.stderr);
        for part in expected.iter().chain(&["help: "]) {
            assert!(ran.stderr.contains(part), "no `{part}` in: {}", ran.stderr);
        }
        assert!(!self.path("out").exists());
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ballon"));
        command.args(arguments).current_dir(&self.0);
        command
    }

    pub fn ballon(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), stdout, stderr }
    }

    pub fn succeed(&self, arguments: &[&str]) -> String {
        let ran = self.ballon(arguments);
        assert_eq!(ran.code, 0, "{arguments:?}: {}", ran.stderr);
        ran.stdout
    }

    pub fn inspect(&self, input: &str) -> Value {
        serde_json::from_str(&self.succeed(&["inspect", input, "--json"])).unwrap()
    }

    pub fn motion(&self) -> Motion {
        Motion::read(&self.read("out/motion.bvh"))
    }

    pub fn report(&self) -> Value {
        serde_json::from_str(&self.read("out/report.json")).unwrap()
    }
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

pub fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().reduce(f64::max).unwrap()
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}
