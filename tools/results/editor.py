"""How soon the browser editor answers."""

import json
from pathlib import Path

from common import CMU_CREDIT, RESULTS, ROOT, SHARED, hardware, output, page, table

CAPTURES = ["09_01", "16_05", "02_01"]


def write(_: Path) -> None:
    inputs = ["sample:run", "sample:jump", "sample:walk", *(SHARED / f"mocap/cmu/{name}.bvh" for name in CAPTURES)]
    runs = json.loads(output("node", ROOT / "ui/test/measure.mjs", RESULTS / "editor.png", *map(str, inputs)))
    rows = [
        [run["clip"], f"{run['length']:.1f}"]
        + [f"{run[change]:.2f} ({100 * run[change] / run['length']:.0f}%)" for change in ["small", "great"]]
        for run in runs
    ]
    page(
        "editor",
        "# The browser editor",
        "Seconds from releasing the gravity slider to the new motion on screen, and their share of the clip's length; "
        "the aim for a small change is under 15%. Each is the median of five changes. A small one is of about 3%, and "
        "starts from the last result. A great one halves or doubles gravity, and is solved from cold. Headless "
        "Chromium draws in software here, on the solver's own two cores.",
        f"Made by `python tools/results editor` on {hardware()}. {CMU_CREDIT}",
        table(["clip", "length, s", "small change", "great change"], rows),
    )
