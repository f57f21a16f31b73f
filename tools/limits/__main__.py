"""Checks that each job holds the longest clip that it accepts, under a cap on its address space.

Run it as `python tools/limits [GIGABYTES [JOBS]]`, where JOBS is a pattern for their names. It
uses the release build, or $BALLON.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BALLON = Path(os.environ.get("BALLON", ROOT / "target/release/ballon")).resolve()
FRAME_RATE = 120
EVERY_FORMAT = ["--format", "glb,gltf,npz,csv,xml"]
JOBS = {
    "convert to glTF": ["convert", "long.bvh", "out.gltf"],
    "convert to BVH": ["convert", "long.bvh", "out.bvh"],
    "inspect": ["inspect", "long.bvh"],
    "audit in sections": ["audit", "long.bvh"],
    "audit at once": ["audit", "long.bvh", "--align"],
    "convert to CSV": ["convert", "long.bvh", "out.csv"],
    "convert to NPZ": ["convert", "long.bvh", "out.npz"],
    "adapt": ["adapt", "long.bvh", "--format", "gltf"],
    "edit a window": ["edit", "window.toml"],
    "edit a window, to glTF": ["edit", "window.toml", "--format", "gltf"],
    "edit in sections": ["edit", "long.bvh"],
    "edit in sections, to every format": ["edit", "long.bvh", *EVERY_FORMAT],
    "edit at once, to every format": ["edit", "long.bvh", "--align", *EVERY_FORMAT],
    "validate": ["validate", "long.bvh"],
}


def write_long_run(folder: Path, frames: int) -> None:
    """One solved cycle of the sample run, repeated."""
    (folder / "cycle.toml").write_text(f"clip = 'sample:run'\nfps = {FRAME_RATE}\nedit = [{{ type = 'loop' }}]")
    subprocess.run([BALLON, "edit", "cycle.toml", "--out", "cycle"], cwd=folder, capture_output=True, check=True)
    head, motion = (folder / "cycle/motion.bvh").read_text().split("Frames:")
    _, frame_time, *lines = motion.splitlines()
    rows = [line.split(maxsplit=3) for line in lines]
    stride = [float(last) - float(first) for first, last in zip(rows[0][:3], rows[-1][:3], strict=True)]
    stride[1] = 0.0
    with (folder / "long.bvh").open("w") as file:
        file.write(f"{head}Frames: {frames}\n{frame_time}\n")
        for frame in range(frames):
            laps, phase = divmod(frame, len(rows) - 1)
            root = (f"{float(start) + laps * step:.5f}" for start, step in zip(rows[phase][:3], stride, strict=True))
            file.write(f"{' '.join(root)} {rows[phase][3]}\n")


def run(arguments: list[str], folder: Path, gigabytes: float) -> tuple[int, str, float]:
    """The exit status, the messages and the peak resident gigabytes."""
    cap = int(gigabytes * 1e9)
    with (folder / "messages").open("w") as messages:
        process = subprocess.Popen(
            [BALLON, *arguments, "--max-memory", str(gigabytes), "--threads", "2"],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=messages,
            # The allocator otherwise reserves address space a gigabyte at a time.
            env={**os.environ, "MIMALLOC_ARENA_RESERVE": "64MiB"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)),
        )
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), (folder / "messages").read_text(), usage.ru_maxrss * 1024 / 1e9


def main() -> int:
    gigabytes = float(sys.argv[1]) if len(sys.argv) > 1 else 4.0
    chosen, failures = sys.argv[2] if len(sys.argv) > 2 else "", 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_long_run(folder, int(240_000 * gigabytes))
        (folder / "window.toml").write_text("clip = 'long.bvh'\nwindow = [100, 340]")
        for name, arguments in JOBS.items():
            if not re.search(chosen, name):
                continue
            # A job may have several limits, each of which it states in turn.
            frames = 0
            status, messages, peak = run(arguments, folder, gigabytes)
            while (stated := re.search(r"at most (\d+)", messages)) and int(stated[1]) != frames:
                frames = int(stated[1])
                status, messages, peak = run([*arguments, "--frames", f"0:{frames - 1}"], folder, gigabytes)
            status = status if frames else -1
            verdict = "ok" if status == 0 else f"FAILED with {status}: {messages[-300:]}"
            print(
                f"{name}: {frames} frames ({frames / FRAME_RATE / 60:.1f} min) in {peak:.2f} GB: {verdict}", flush=True
            )
            failures += status != 0
    return int(failures > 0)


sys.exit(main())
