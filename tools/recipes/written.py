"""Reads what a recipe wrote. Lengths are in metres, with y up and z forward."""

import csv
import json
import struct
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

sys.path.append(str(Path(__file__).parents[1] / "formats"))
import reference  # noqa: E402

Array = NDArray[np.float64]
X, Y, Z = range(3)
# Every clip that the recipes use is in centimetres.
METRES_PER_UNIT = 0.01


class Clip:
    """A BVH file, read without ballon."""

    def __init__(self, path: Path) -> None:
        self.motion = reference.read(path)

    def __getitem__(self, joint: str) -> Array:
        """A joint's position in each frame."""
        return METRES_PER_UNIT * self.motion.positions[:, self.motion.names.index(joint)]

    def is_still(self, joint: str) -> NDArray[np.bool_]:
        """Whether a joint moves at under 0.1 m/s, from each frame to the next."""
        speed: Array = np.linalg.norm(np.diff(self[joint], axis=0), axis=1) / self.motion.frame_time
        return speed < 0.1

    def footprints(self) -> Array:
        """Each place where the ball of a foot rests for 0.1 s or more, in order along z."""
        places = []
        for ball in ("LeftToes", "RightToes"):
            ends = np.flatnonzero(np.diff(np.r_[False, self.is_still(ball), False])).reshape(-1, 2)
            places += [self[ball][(a + b) // 2] for a, b in ends if (b - a) * self.motion.frame_time >= 0.1]
        return np.array(sorted(places, key=lambda place: place[Z]))


class Glb:
    """The animations of a GLB file, whose keys are floats with no stride."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        (length,) = struct.unpack_from("<I", data, 12)
        self.json = json.loads(data[20 : 20 + length])
        self.buffer = data[28 + length :]
        self.animations = {animation["name"]: animation for animation in self.json["animations"]}

    def keys(self, name: str, node: str, path: str) -> Array:
        """A node's `translation` or `rotation` in each frame of an animation."""
        animation, index = self.animations[name], [own.get("name") for own in self.json["nodes"]].index(node)
        (channel,) = (own for own in animation["channels"] if own["target"] == {"node": index, "path": path})
        accessor = self.json["accessors"][animation["samplers"][channel["sampler"]]["output"]]
        start = self.json["bufferViews"][accessor["bufferView"]].get("byteOffset", 0) + accessor.get("byteOffset", 0)
        width = {"VEC3": 3, "VEC4": 4}[accessor["type"]]
        return np.frombuffer(self.buffer, "<f4", width * accessor["count"], start).reshape(-1, width).astype(float)


def report(folder: Path) -> dict[str, Any]:
    parsed: dict[str, Any] = json.loads((folder / "report.json").read_text())
    return parsed


def rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text().splitlines()))
