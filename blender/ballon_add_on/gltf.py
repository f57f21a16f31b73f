"""The clips that pass between Blender and ballon: glTF files with a skeleton, one animation and no mesh.

Blender's own glTF add-on would change the scene to read or write one, and its options differ with each version.
"""

import json
import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from mathutils import Matrix, Quaternion

from .common import Array, Json, Steps
from .geometry import Y_UP, inverse, rigid
from .skeleton import Skeleton

FLOAT = 5126
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
# Metres. A bone that slides less than this in its parent is fixed there, and the rest is rounding.
FIXED = 5e-5
ROOT = "ballon root"


@dataclass(frozen=True)
class Motion:
    # Each node's rigid matrix in Blender's world, for each frame.
    nodes: dict[str, Array]
    loops: bool


def write(path: Path, skeleton: Skeleton, rest: Array, world: Array, rate: float, unit: float) -> Steps[None]:
    """`rest` and each frame of `world` have every bone's world matrix. A Blender unit is `unit` metres."""
    # glTF has no clip of one frame.
    poses = Y_UP @ rigid(np.concatenate([rest[None], world, world] if len(world) == 1 else [rest[None], world]))
    poses[..., :3, 3] *= unit
    data = bytearray()
    views: list[Json] = []
    accessors: list[Json] = []

    def store(values: Array, kind: str) -> int:
        stored = values.astype("<f4")
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": stored.nbytes})
        accessors.append({"bufferView": len(views) - 1, "componentType": FLOAT, "count": len(values), "type": kind})
        if kind == "SCALAR":
            accessors[-1].update(min=[float(stored[0])], max=[float(stored[-1])])
        data.extend(stored.tobytes())
        return len(accessors) - 1

    times = store(np.arange(len(poses) - 1, dtype=np.float64) / rate, "SCALAR")
    nodes: list[Json] = []
    children: dict[int | None, list[int]] = {}
    samplers: list[Json] = []
    channels: list[Json] = []
    for node, (bone, parent) in enumerate(skeleton.body.items()):
        local = poses[:, bone] if parent is None else inverse(poses[:, parent]) @ poses[:, bone]
        places, rotations = local[:, :3, 3], _quaternions(local)
        tracks = [("rotation", store(rotations[1:], "VEC4"))]
        slides = parent is None or np.ptp(places[1:], axis=0).max() > FIXED
        if slides:
            tracks.append(("translation", store(places[1:], "VEC3")))
        for target, output in tracks:
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": target}})
            samplers.append({"input": times, "output": output})
        place = places[0] if slides else places[1]
        nodes.append({"name": skeleton.names[bone], "translation": place.tolist(), "rotation": rotations[0].tolist()})
        children.setdefault(parent, []).append(node)
        yield "Reading the action"
    for described, bone in zip(nodes, skeleton.body, strict=True):
        if bone in children:
            described["children"] = children[bone]
    roots = children[None]
    if len(roots) > 1:
        nodes.append({"name": ROOT, "children": roots})
        roots = [len(nodes) - 1]
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": roots}],
        "nodes": nodes,
        "skins": [{"joints": list(range(len(nodes)))}],
        "animations": [{"name": "action", "samplers": samplers, "channels": channels}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"uri": f"{path.stem}.bin", "byteLength": len(data)}],
    }
    path.with_suffix(".bin").write_bytes(data)
    path.write_text(json.dumps(document), encoding="utf-8")


def _quaternions(matrices: Array) -> Array:
    """In glTF's order, x, y, z and w, and each on the side of the one before."""
    parts = np.array([Matrix(matrix).to_quaternion() for matrix in matrices.tolist()])[:, [1, 2, 3, 0]]
    signs = np.cumprod([1, *np.where((parts[1:] * parts[:-1]).sum(axis=1) < 0, -1, 1)])
    continuous: Array = parts * signs[:, None]
    return continuous


def read(path: Path, frames: int, unit: float) -> Steps[Motion]:
    """Reads the GLB file that ballon makes of a written clip. Each of its tracks is constant, or has a key a frame."""
    content = path.read_bytes()
    # A GLB file has a header of 12 bytes, and then the JSON and the buffer, each with a header of 8.
    (length,) = struct.unpack_from("<I", content, 12)
    document = json.loads(content[20 : 20 + length])
    (animation,) = document["animations"]
    tracks = {}
    for channel in animation["channels"]:
        accessor = document["accessors"][animation["samplers"][channel["sampler"]]["output"]]
        view = document["bufferViews"][accessor["bufferView"]]
        start = 28 + length + view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        count, width = accessor["count"], WIDTHS[accessor["type"]]
        values = np.frombuffer(content, "<f4", count * width, start).reshape(count, width)
        tracks[channel["target"]["node"], channel["target"]["path"]] = values if count == frames else values[:1]

    nodes = {}
    waiting = [(index, Y_UP.T) for index in document["scenes"][0]["nodes"]]
    while waiting:
        index, parent = waiting.pop()
        node = document["nodes"][index]
        rotations = tracks.get((index, "rotation"), np.array([node.get("rotation", [0, 0, 0, 1])]))
        local = np.tile(np.eye(4), (frames, 1, 1))
        local[:, :3, :3] = [Quaternion((w, x, y, z)).normalized().to_matrix() for x, y, z, w in rotations.tolist()]
        local[:, :3, 3] = tracks.get((index, "translation"), np.array(node.get("translation", [0, 0, 0]))) / unit
        world = nodes[node["name"]] = parent @ local
        waiting += [(child, world) for child in node.get("children", [])]
        yield "Reading the result"
    return Motion(nodes, bool(animation.get("extras", {}).get("loop")))
