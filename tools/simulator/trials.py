"""Checks the forward simulator against MuJoCo on the exported model: a pendulum, a stand and a ragdoll.

    cargo build --example simulator_trials
    python tools/simulator/trials.py PROBLEM...

It runs that example, or $TRIALS, and prints a Markdown table for each problem. It needs mujoco and scipy.

It exits 1 if Rapier's figure passes its limit at either step, or if a difference that comes
from the step does not halve when the step is a quarter as long. To show that the limits can be passed, a pendulum
under 2% more gravity must pass them.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from touch import Array
from twin import SAMPLE_RATE, Json, Run, Twin

TRIALS = os.environ.get("TRIALS", Path(__file__).resolve().parents[2] / "target/debug/examples/simulator_trials")
# Metres: until it is this near to the floor, a ragdoll has touched nothing.
AIRBORNE = 0.03
LAST_HALF_SECOND = slice(-SAMPLE_RATE // 2, None)


@dataclass
class Compared:
    """A run, with MuJoCo's run of the same trial."""

    run: Run
    reference: Run
    twin: Twin
    trial: Json

    def centre(self) -> Array:
        masses = self.twin.masses.sum(axis=1)
        centre: Array = masses @ self.run.centres / masses.sum()
        return centre

    def path(self, samples: int | None = None) -> float:
        """The furthest that a body's mass centre gets from MuJoCo's."""
        return float(np.linalg.norm(self.run.centres - self.reference.centres, axis=2)[:samples].max())

    def period(self) -> float:
        """From the times at which the mass centre passes the middle of its swing, going back."""
        ahead = self.centre()[:, 0] - (self.centre()[:, 0].max() + self.centre()[:, 0].min()) / 2
        before = np.flatnonzero((ahead[:-1] > 0) & (ahead[1:] <= 0))
        return float(np.diff(before + ahead[before] / (ahead[before] - ahead[before + 1])).mean() / SAMPLE_RATE)

    def drift(self) -> float:
        """How far a foot moves along the floor."""
        feet = [pad["body"] for pad in self.twin.mechanism["pads"]]
        return float(np.linalg.norm((self.run.centres[-1] - self.run.centres[0])[feet, :2], axis=1).max())

    def sway(self) -> float:
        """How far the push takes the mass centre to the left."""
        left = self.centre()[round(self.trial["push_times"][0] * SAMPLE_RATE) :, 1]
        return float(left.max() - left[0])

    def flight(self) -> int:
        return int(np.argmax(self.run.clearances < AIRBORNE))

    def impact(self) -> float:
        """When the gap would close at its last rate in the air."""
        earlier, last = self.run.clearances[self.flight() - 2 : self.flight()]
        return float((self.flight() - 1 + last / (earlier - last)) / SAMPLE_RATE)

    def jitter(self) -> float:
        """How much further a body travels in a second than it gets, at the end. A limb may still be rolling."""
        centres = self.run.centres[LAST_HALF_SECOND]
        travelled = np.linalg.norm(np.diff(centres, axis=0), axis=2).sum(axis=0)
        return float((travelled - np.linalg.norm(centres[-1] - centres[0], axis=1)).max() * SAMPLE_RATE / len(centres))

    def gain(self) -> float:
        """The most by which the energy rises, as a share of all that it loses."""
        energies = self.run.energies
        return float((energies - np.minimum.accumulate(energies)).max() / (energies[0] - energies[-1]))


@dataclass
class Measure:
    trial: str
    name: str
    of: Callable[[Compared], float]
    limit: float
    shrinks: bool = False
    # A flaw should be 0, whatever MuJoCo's is. Any other figure is limited in its difference from MuJoCo's.
    is_flaw: bool = False


MEASURES = [
    Measure("pendulum", "path, mm", lambda own: 1e3 * own.path(), 8, shrinks=True),
    Measure("pendulum", "period, ms", lambda own: 1e3 * own.period(), 1),
    Measure("stand", "path, mm", lambda own: 1e3 * own.path(), 8, shrinks=True),
    Measure("stand", "sinking, mm", lambda own: -1e3 * own.run.clearances.min(), 0.5, shrinks=True, is_flaw=True),
    Measure("stand", "drift of the feet, mm", lambda own: 1e3 * own.drift(), 0.5),
    Measure("stand", "sway after the push, mm", lambda own: 1e3 * own.sway(), 0.3),
    Measure("ragdoll", "path in the air, mm", lambda own: 1e3 * own.path(own.flight()), 25, shrinks=True),
    Measure("ragdoll", "time of impact, ms", lambda own: 1e3 * own.impact(), 4, shrinks=True),
    Measure("ragdoll", "deepest sinking, mm", lambda own: -1e3 * own.run.clearances.min(), 15, is_flaw=True),
    Measure("ragdoll", "sinking at rest, mm", lambda own: -1e3 * own.run.clearances[-1], 1, is_flaw=True),
    Measure("ragdoll", "height of the mass centre at rest, mm", lambda own: 1e3 * own.centre()[-1, 2], 10),
    Measure("ragdoll", "jitter at rest, mm/s", lambda own: 1e3 * own.jitter(), 2, is_flaw=True),
    Measure("ragdoll", "energy gained, % of that lost", lambda own: 100 * own.gain(), 0.5, is_flaw=True),
]


def check(problem: Path) -> tuple[str, list[str]]:
    """A problem's table, and what is wrong."""
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([TRIALS, problem, scratch], check=True)
        dump = json.loads((Path(scratch) / "trials.json").read_text())
        twin = Twin(Path(scratch) / "motion.xml", dump.pop("mechanism"))
    references = {name: twin.run(trial) for name, trial in dump.items()}

    def figures(measure: Measure, reference: Run) -> list[float]:
        runs = [reference, *map(Run.of_rapier, dump[measure.trial]["runs"])]
        return [measure.of(Compared(run, reference, twin, dump[measure.trial])) for run in runs]

    def fault(measure: Measure, values: list[float]) -> str | None:
        coarse, fine = (abs(value - (0 if measure.is_flaw else values[0])) for value in values[1:])
        if not (coarse < measure.limit and fine < measure.limit):
            return "is past its limit"
        return "does not shrink" if measure.shrinks and not fine < coarse / 2 else None

    rates = [f"Rapier, {run['rate']} Hz" for run in dump["stand"]["runs"]]
    rows, faults = [[problem.name, "measure", "MuJoCo", *rates, "limit"], ["---"] * 6], []
    for measure in MEASURES:
        values = figures(measure, references[measure.trial])
        limit = f"{measure.limit:g}" if measure.is_flaw else f"MuJoCo's ± {measure.limit:g}"
        rows.append([measure.trial, measure.name, *(f"{value:z.2f}" for value in values), limit])
        if wrong := fault(measure, values):
            faults.append(f"{problem.name}, {measure.trial}: {measure.name} {wrong}")
    twin.spec.option.gravity *= 1.02
    heavier = twin.run(dump["pendulum"])
    if not all(fault(own, figures(own, heavier)) for own in MEASURES if own.trial == "pendulum"):
        faults.append(f"{problem.name}: the pendulum agrees under another gravity")
    return "\n".join(f"| {' | '.join(row)} |" for row in rows), faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("problems", nargs="+", metavar="PROBLEM", type=Path)
    with ProcessPoolExecutor() as pool:
        tables, faults = zip(*pool.map(check, parser.parse_args().problems), strict=True)
    print("\n\n".join(tables))
    if any(faults):
        sys.exit("\n".join(fault for own in faults for fault in own))


if __name__ == "__main__":
    main()
