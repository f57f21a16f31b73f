"""Checks that the audit of a written clip agrees with its edit's report. It uses the release build, or $BALLON.

    python tools/agreement PROBLEM...

Each problem is edited, and its motion.bvh is audited with the same unit, mass, stage, gravity, friction, slope, forces
and loads. The audit finds the body, the floor and the contacts for itself. It prints a table of each figure as
"edit / audit", and exits 1 if any pair is further apart than its tolerance or the findings differ.
In place of a problem, it takes the folder of its edit.
An audit cannot be told of `segment_mass` and `retarget` edits, so problems with those may fail.
"""

import argparse
import bisect
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

Table = dict[str, Any]
BALLON = os.environ.get("BALLON", Path(__file__).resolve().parents[2] / "target/release/ballon")
WORLD_EDITS = {"gravity", "friction", "slope", "force", "load"}
# In the unit of each figure of report.json.
TOLERANCES = {
    "longest_flight": 0.035,
    "foot_slide": 0.005,
    "residual_force_percent": 0.5,
    "residual_torque_percent": 0.2,
    "peak_force_body_weights": 0.03,
}
# A finding within this share of its limit may be in one report alone, unless the edit's has none at all.
BORDERLINE = 0.1


def ballon(*words: str | Path) -> None:
    done = subprocess.run([BALLON, *words], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"ballon {' '.join(map(str, words))} failed:\n{done.stdout}{done.stderr}")


def on_written_frames(edit: Table, time_map: list[float]) -> Table:
    """The edit with its source frames replaced by the written ones that show them."""
    if "frames" not in edit:
        return edit
    first, last = edit["frames"] if isinstance(edit["frames"], list) else [edit["frames"]] * 2
    frames = [bisect.bisect_left(time_map, first - 0.5), bisect.bisect_right(time_map, last + 0.5) - 1]
    return edit | {"frames": frames}


def audit_problem(folder: Path, report: Table) -> Table:
    """The problem that describes the motion in an edit's folder."""
    edited = tomllib.loads((folder / "problem.toml").read_text(encoding="utf-8"))
    edits = [edit for edit in edited.get("edit", []) if edit["type"] in WORLD_EDITS]
    return {key: edited[key] for key in ["metres_per_unit", "up_axis", "stage"] if key in edited} | {
        "character": {key: value for key, value in edited.get("character", {}).items() if key == "mass"},
        "clip": str(folder / "motion.bvh"),
        "frames": report["window"] or [0, len(report["time_map"]) - 1],
        "edit": [on_written_frames(edit, report["time_map"]) for edit in edits],
    }


def unmatched(findings: list[Table], others: list[Table]) -> list[str]:
    """Those of `findings`, borderline ones aside, for which `others` has none of the same kind, joint and time."""

    def matches(a: Table, b: Table) -> bool:
        overlap = a["frames"][0] <= b["frames"][1] and b["frames"][0] <= a["frames"][1]
        return bool(overlap and a["type"] == b["type"] and a["joint"] == b["joint"])

    clear = [finding for finding in findings if finding["value"] > (1 + BORDERLINE) * finding["limit"]]
    return [finding["text"] for finding in clear if not any(matches(finding, other) for other in others)]


def disagreements(edit: Table, audit: Table) -> list[str]:
    faults = [key for key, most in TOLERANCES.items() if abs(edit["after"][key] - audit["figures"][key]) > most]
    faults += [f"only the edit has '{text}'" for text in unmatched(edit["findings"], audit["findings"])]
    faults += [f"only the audit has '{text}'" for text in unmatched(audit["findings"], edit["findings"])]
    if audit["findings"] and not edit["findings"]:
        faults.append("the edit has no findings, and `audit --strict` would fail")
    return faults + [f"the audit warns that {text}" for text in audit["warnings"] if text not in edit["warnings"]]


def reports(problem: str) -> tuple[Table, Table]:
    """The edit's report, and the audit's."""
    with tempfile.TemporaryDirectory() as scratch:
        edited, audited, described = (Path(scratch, name) for name in ["edit", "audit", "audit.json"])
        if Path(problem).is_dir():
            edited = Path(problem).resolve()
        else:
            ballon("edit", problem, "--out", edited, "--quiet")
        edit = json.loads((edited / "report.json").read_bytes())
        described.write_text(json.dumps(audit_problem(edited, edit)), encoding="utf-8")
        ballon("audit", described, "--out", audited)
        return edit, json.loads((audited / "report.json").read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("problems", nargs="+", metavar="PROBLEM")
    problems = parser.parse_args().problems
    print("| problem | " + " | ".join(TOLERANCES) + " | findings |\n" + "| --- " * (len(TOLERANCES) + 2) + "|")
    failures = []
    for problem in problems:
        edit, audit = reports(problem)
        pairs = [f"{edit['after'][key]:.3f} / {audit['figures'][key]:.3f}" for key in TOLERANCES]
        print(f"| {Path(problem).stem} | {' | '.join(pairs)} | {len(edit['findings'])} / {len(audit['findings'])} |")
        failures += [f"{problem}: {fault}" for fault in disagreements(edit, audit)]
    if failures:
        sys.exit("the audit and the edit disagree:\n" + "\n".join(failures))


if __name__ == "__main__":
    main()
