"""Measures the release build, or $BALLON, and rewrites results/.

    python tools/results [PART...]

It needs the acceptance material in ../shared, and numpy, scipy, matplotlib, pillow, mujoco and casadi. `formats` and
`assembly` need what tools/formats does, `editor` Chromium and `npm ci` in ui, and `speed`
cmake, perf, and micromamba to install Crocoddyl.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import acceptance
import adapter
import animation
import assembly
import athletes
import coverage
import editor
import files
import gallery
import long_takes
import performance
import pictures
import plates
import references
import robots
import simulation
import speed
from common import ROOT

PARTS = {
    "pictures": pictures.write,
    "animation": animation.write,
    "acceptance": acceptance.write,
    "gallery": gallery.write,
    "performance": performance.write,
    "assembly": assembly.write,
    "coverage": coverage.write,
    "adapter": adapter.write,
    "plates": plates.write,
    "formats": files.write,
    "editor": editor.write,
    "references": references.write,
    "robots": robots.write,
    "simulation": simulation.write,
    "athletes": athletes.write,
    "speed": speed.write,
    "long-takes": long_takes.write,
}


def write(part: str) -> None:
    # A benchmark of the part before may have put another profile's binary in its place.
    if "BALLON" not in os.environ:
        subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        PARTS[part](Path(scratch))
    print(f"wrote {part}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if len(parts) == 1:
        write(parts[0])
        return
    # A program's peak memory starts at that of the process that launches it, so each part has a fresh one.
    for part in parts:
        subprocess.run([sys.executable, __file__, part], check=True)


if __name__ == "__main__":
    main()
