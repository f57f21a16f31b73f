"""Checks in Blender that an FBX file of the release build, or of $BALLON, drives the skinned source that it came from.

    python tools/skinned SCENE.glb ANIMATION

Blender exports the scene as FBX. Each of the two files is edited, and the result's FBX action is put on that file's own
armature. Its skin must then be where the result's GLB has it. It exits 1 if not, and needs numpy, scipy and Blender.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

HERE = Path(__file__).resolve().parent
BALLON = os.environ.get("BALLON", HERE.parents[1] / "target/release/ballon")
BLENDER = ["blender", "--background", "--factory-startup", "--python-exit-code", "1", "--python"]
# Metres: the most that a vertex may be off, and the least that the edit must move one for that to mean anything.
LIMIT, LEAST_CHANGE = 0.002, 0.1


def run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    scene, animation = Path(sys.argv[1]).resolve(), sys.argv[2]
    failed = False
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(*BLENDER, HERE / "in_blender.py", "--", "export", scene, animation, folder / "source.fbx")
        print("| source | furthest vertex from its place, mm | furthest that the edit moves one, mm |")
        print("| --- | --- | --- |")
        for source, flags in [(scene, ["--animation", animation]), (folder / "source.fbx", [])]:
            out = folder / source.suffix[1:]
            edit = ["--gravity", "6", "--root-motion", "travel", "--name", "Edited", "--format", "fbx"]
            run(BALLON, "edit", source, *flags, *edit, "--out", out)
            run(*BLENDER, HERE / "in_blender.py", "--", "drive", source, out, out / "skins.npz")
            skins = np.load(out / "skins.npz")
            error, change = (
                max(KDTree(a).query(b)[0].max() for a, b in zip(skins[name], skins["wanted"], strict=True))
                for name in ["driven", "unedited"]
            )
            print(f"| {source.suffix[1:].upper()} | {1000 * error:.2f} | {1000 * change:.0f} |")
            failed |= not (error <= LIMIT and change >= LEAST_CHANGE)
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
