"""Converts clips with the release build or $BALLON, and has other readers check what is written.

    python tools/formats CLIP...

It prints a table, and exits 1 if a figure is past its limit. It needs numpy, scipy, Blender, and `npm ci` in tools/web.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import reference
from reference import Array
from scipy.spatial import KDTree

TOOLS = Path(__file__).resolve().parents[1]
BALLON = os.environ.get("BALLON", TOOLS.parent / "target/release/ballon")
# Shares of the body's height. Blender and glTF hold single precision.
LIMITS = {
    "BVH to BVH": 1e-5,
    "Blender, BVH": 1e-3,
    "Blender, GLB": 1e-3,
    "Blender, FBX": 1e-3,
    "ufbx, FBX": 1e-3,
    "source's joints": 1e-3,
    "source's skin": 1e-3,
}
# Blender's world has z up.
TO_BLENDER = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def furthest(a: Array, b: Array) -> float:
    return float(np.linalg.norm(a - b, axis=-1).max())


def joints(seen: Path, names: list[str]) -> tuple[list[int], Array]:
    """Which of `names` Blender has as bones, which must be nearly all, and where it sees them."""
    data = np.load(seen)
    bones, names = ([name.lower() for name in own] for own in [data["names"], names])
    found = [index for index, name in enumerate(names) if name in bones and names.count(name) == 1]
    if len(found) < 0.9 * len(names):
        sys.exit(f"{seen}: Blender finds only {len(found)} of {len(names)} joints")
    return found, data["joints"][:, [bones.index(names[index]) for index in found]]


class Case:
    def __init__(self, clip: Path, folder: Path) -> None:
        self.clip, self.folder = clip, folder
        for ending in ["bvh", "glb", "gltf", "fbx"]:
            run(BALLON, "convert", clip, folder / f"written.{ending}")
        run(BALLON, "convert", folder / "written.fbx", folder / "from-fbx.bvh")
        self.written = reference.read(folder / "written.bvh")
        # Blender joins an FBX file's keys by straight lines, and some have curves with a key in every second frame.
        self.frames = [2 * int(frame / 2) for frame in np.linspace(0, len(self.written.positions) - 1, 7)]
        self.inspection: dict[str, Any] = json.loads(run(BALLON, "inspect", clip, "--json"))
        self.files = {ending: folder / f"written.{ending}" for ending in ["bvh", "glb", "fbx"]}
        if clip.suffix in [".fbx", ".glb", ".gltf"]:
            self.files["source"] = clip

    def jobs(self) -> list[object]:
        time = self.written.frame_time
        return [[str(file), time, self.frames, str(self.folder / name)] for name, file in self.files.items()]

    def errors(self) -> dict[str, float]:
        names, wanted, height = self.written.names, self.written.positions[self.frames], self.written.extent()
        errors = {}
        if self.clip.suffix == ".bvh":
            source = reference.read(self.clip)
            is_alike = (source.names, source.channels) == (names, self.written.channels)
            errors["BVH to BVH"] = furthest(source.positions, self.written.positions) / height if is_alike else np.inf
        found, seen = joints(self.folder / "bvh.npz", names)
        errors["Blender, BVH"] = furthest(seen, wanted[:, found]) / height
        again = reference.read(self.folder / "from-fbx.bvh")
        unique = [index for index, name in enumerate(names) if names.count(name) == 1]
        same = [again.names.index(names[index]) for index in unique]
        errors["ufbx, FBX"] = furthest(again.positions[:, same], self.written.positions[:, unique]) / height
        if not self.inspection["humanoid"]:
            return errors
        unit = self.inspection["metres_per_unit"]
        upright = {"y": TO_BLENDER, "z": np.eye(3)}[self.inspection["up_axis"]]
        wanted, height = unit * wanted @ upright.T, unit * height
        for column, name in [("Blender, GLB", "glb"), ("Blender, FBX", "fbx"), ("source's joints", "source")]:
            if name in self.files:
                found, seen = joints(self.folder / f"{name}.npz", names)
                errors[column] = furthest(seen, wanted[:, found]) / height
        if "source" in self.files:
            ours, theirs = (np.load(self.folder / f"{name}.npz")["skin"] for name in ["glb", "source"])
            if theirs.size:
                gaps = [KDTree(a).query(b)[0].max() for a, b in zip(ours, theirs, strict=True)]
                errors["source's skin"] = max(gaps) / height
        return errors


def main() -> None:
    clips = [Path(name).resolve() for name in sys.argv[1:]]
    if not clips:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        cases = [Case(clip, Path(tempfile.mkdtemp(dir=scratch))) for clip in clips]
        jobs = Path(scratch) / "jobs.json"
        jobs.write_text(json.dumps([job for case in cases for job in case.jobs()]))
        blender = ["blender", "--background", "--factory-startup", "--python-exit-code", "1", "--python"]
        run(*blender, TOOLS / "formats/in_blender.py", "--", jobs)
        scenes = [case.folder / f"written.{ending}" for case in cases for ending in ["glb", "gltf"]]
        faults = json.loads(run("node", TOOLS / "web/validate-gltf.mjs", *scenes))
        print("| clip | " + " | ".join(LIMITS) + " | glTF errors |\n" + "| --- " * (len(LIMITS) + 2) + "|")
        failures = []
        for case, binary, text in zip(cases, faults[::2], faults[1::2], strict=True):
            errors = case.errors()
            cells = [f"{errors[column]:.0e}" if column in errors else "" for column in LIMITS]
            print(f"| {case.clip.name} | {' | '.join(cells)} | {len(binary + text)} |")
            past = [column for column, error in errors.items() if not error <= LIMITS[column]]
            failures += [f"{case.clip.name}: {fault}" for fault in past + binary[:3] + text[:3]]
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
