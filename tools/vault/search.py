"""Searches for the vault's technique by CMA-ES, from the one in a file, which it rewrites whenever it finds a better.

    cargo build --release --example vault
    python tools/vault/search.py examples/vault/technique.json

It runs that example, or $VAULT, and needs cma. A technique's cost is its mean over the run-up's `--errors`.
"""

import argparse
import copy
import json
import os
import subprocess
from math import pi
from pathlib import Path
from statistics import mean
from typing import Any

import cma

Json = dict[str, Any]
VAULT = os.environ.get("VAULT", Path(__file__).resolve().parents[2] / "target/release/examples/vault")
# Each number that is searched: its least, its greatest, and a step that changes the vault about as much as any other's.
SEARCHED = {
    "run_up": (6, 8, 0.4),
    "horse_distance": (0.7, 2, 0.2),
    "lean": (-0.15, 0.4, 0.1),
    "punch_time": (-0.05, 0.12, 0.02),
    "hurdle.shoulder": (-2.4, 0.5, 0.5),
    "hurdle.hip": (-1.1, 0, 0.15),
    "hurdle.knee": (0.1, 0.7, 0.15),
    "hurdle.ankle": (0.3, 0.85, 0.15),
    "board.spine": (-0.1, 0.3, 0.08),
    "board.shoulder": (-2.9, -1.2, 0.3),
    "board.hip": (-1, 0.3, 0.2),
    "board.knee": (0, 0.7, 0.15),
    "board.ankle": (0.2, 0.85, 0.2),
    "first_flight.spine": (-0.2, 0.2, 0.08),
    "first_flight.shoulder": (-0.6, 0.6, 0.12),
    "first_flight.hip": (-0.5, 0.35, 0.2),
    "horse.spine": (-0.2, 0.15, 0.08),
    "horse.shoulder": (-2.95, -2, 0.2),
    "horse_lag": (0.04, 0.3, 0.05),
    "horse.hip": (-0.3, 0.4, 0.15),
    "second_flight.spine": (-0.15, 0.1, 0.08),
    "second_flight.shoulder": (-2.95, -2, 0.3),
    "second_flight.hip": (-0.3, 0.25, 0.15),
    "reach.spine": (-0.15, 0.2, 0.08),
    "reach.shoulder": (-2.95, -1, 0.4),
    "reach.hip": (-0.9, 0.1, 0.2),
    "reach.knee": (0.2, 1, 0.2),
    "reach.ankle": (-0.1, 0.5, 0.15),
    "reach_time": (0.1, 0.35, 0.06),
    "capture_lead": (-0.3, 0.9, 0.15),
    "hip_gain": (-2, 2, 0.6),
    "knee_gain": (-2, 2, 0.6),
    "shoulder_gain": (-2, 2, 0.8),
    "landing.stiffness": (15, 90, 15),
    "landing.damping": (7, 20, 3),
    "landing.lean": (0.8, 4, 0.7),
    "landing.pitch_stiffness": (100, 1200, 200),
    "landing.spin_damping": (3, 30, 5),
    "landing.shoulder": (-2.2, -0.3, 0.5),
}


def holder(technique: Json, name: str) -> tuple[Json, str]:
    group, _, key = name.rpartition(".")
    return (technique[group] if group else technique), key


def over(value: float, limit: float) -> float:
    return max(value - limit, 0)


def cost(attempt: Json) -> float:
    """Each phase that is not reached costs more than any flaw, and has a slope toward the next."""
    began, pitches = attempt["began"], attempt["pitches"]
    if len(began) < 3:
        return 200
    form = 40 * over(attempt["peak_effort"], 0.97) + 30 * over(attempt["skew"], 0.01)
    form += 30 * over(0.05, attempt["clearance"])
    # Without these, the best vault is a somersault that brushes the horse.
    form += 80 * over(0.14, attempt["hand_time"]) + 8 * over(1.5, attempt["hand_impulse"])
    form += 8 * over(2.55, attempt["release_pitch"] or 1.5) + 8 * over(attempt["release_pitch"], 3.6)
    if len(began) < 5:
        form += 5 * over(3.6, attempt["velocities"][1][1]) + 8 * over(pi, pitches[-1])
        return float(form + 35 + (10 + 20 * attempt["hand_miss"] if len(began) == 3 else 0))
    form += 10 * over(attempt["hand_miss"], 0.12) + 6 * over(2.3, attempt["apex"])
    form += 20 * over(began[4] - began[3], 0.3) + 30 * over(began[3] - began[2], 0.35)
    # Hands that strike the horse a second time give a spin that the least change alters.
    form += 4 * (attempt["release_pitch"] > pitches[3])
    if len(began) == 5:
        return float(form + 18 + 8 * abs(attempt["overturn"]))
    stood = attempt["ended"] - began[5]
    if attempt["fell"]:
        return float(form + 12 + 8 * abs(attempt["overturn"]) - 5 * stood)
    stick = 20 * over(attempt["slide"], 0.04) + 10 * over(0.6, attempt["crouch"])
    return float(form + 30 * attempt["wobble"] + 3 * attempt["final_speed"] + stick)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--spread", type=float, default=0.05, help="of the first generation, in steps")
    parser.add_argument("--errors", type=float, nargs="+", default=[-0.12, -0.04, 0.04, 0.12], help="in m/s")
    arguments = parser.parse_args()
    first = json.loads(arguments.file.read_text())

    def technique(steps: list[float]) -> Json:
        changed: Json = copy.deepcopy(first)
        for (name, (least, greatest, step)), count in zip(SEARCHED.items(), steps, strict=True):
            group, key = holder(changed, name)
            group[key] = round(min(max(group[key] + step * count, least), greatest), 3)
        return changed

    with subprocess.Popen([VAULT, "--try"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as vault:

        def attempt(own: Json, error: float) -> Json:
            assert vault.stdin and vault.stdout
            print(json.dumps(own | {"run_up": own["run_up"] + error}), file=vault.stdin, flush=True)
            measured: Json = json.loads(vault.stdout.readline())
            return measured

        search, best = (
            cma.CMAEvolutionStrategy(
                [0] * len(SEARCHED),
                arguments.spread,
                {"seed": 1, "maxstd": 1.5 * arguments.spread, "CMA_elitist": True},
            ),
            float("inf"),
        )
        for generation in range(arguments.generations):
            samples = search.ask()
            techniques = [technique(sample) for sample in samples]
            costs = [mean(cost(attempt(own, error)) for error in arguments.errors) for own in techniques]
            search.tell(samples, costs)
            if min(costs) < best:
                best = min(costs)
                arguments.file.write_text(json.dumps(techniques[costs.index(best)], indent=2) + "\n")
            print(f"generation {generation}: mean cost {mean(costs):.2f}, best so far {best:.2f}", flush=True)


if __name__ == "__main__":
    main()
