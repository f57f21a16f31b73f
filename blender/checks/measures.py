"""What the armature does as Blender plays it. Nothing here reads the add-on or ballon's reports."""

import bpy
import numpy as np
from bpy.types import Action, Object
from numpy.typing import NDArray
from studio import SIDES, Figure, fcurves

Array = NDArray[np.float64]
# The world position of each body part's joint in each frame.
Paths = dict[str, Array]

# de Leva's (1996) segments: the joints at their ends, their share of the mass, and the place of their centre.
TRUNK = [("pelvis", "head", 0.4346, 0.45), ("head", "head", 0.0694, 0.0)]
LIMBS = [
    ("shoulder", "elbow", 0.0271, 0.58),
    ("elbow", "hand", 0.0162, 0.46),
    ("hand", "hand", 0.0061, 0.0),
    ("hip", "knee", 0.1416, 0.41),
    ("knee", "ankle", 0.0433, 0.45),
    ("ankle", "toes", 0.0137, 0.44),
]
# Metres above its lowest place, from which a foot is in the air.
CLEARANCE = 0.04


def frames(action: Action) -> range:
    first, last = action.frame_range
    return range(round(first), round(last) + 1)


def paths(figure: Figure) -> Paths:
    """In metres, over the frames of the action that plays."""
    scene, rig = bpy.context.scene, figure.rig
    now, found = scene.frame_current, []
    for frame in frames(rig.animation_data.action):
        scene.frame_set(frame)
        found.append([rig.matrix_world @ rig.pose.bones[bone].head for bone in figure.parts.values()])
    scene.frame_set(now)
    return dict(zip(figure.parts, scene.unit_settings.scale_length * np.array(found).swapaxes(0, 1), strict=True))


def distance(these: Paths, those: Paths) -> float:
    """The furthest that a body part is from its twin."""
    return max(float(np.linalg.norm(these[part] - those[part], axis=1).max()) for part in these)


def fall(moved: Paths) -> float:
    """The downward acceleration of the centre of mass in the longest flight, in m/s²."""
    limbs = [(f"{side}_{start}", f"{side}_{end}", mass, at) for side in SIDES for start, end, mass, at in LIMBS]
    centre = sum(mass * ((1 - at) * moved[start] + at * moved[end]) for start, end, mass, at in [*TRUNK, *limbs])
    feet = np.array([moved[f"{side}_{part}"][:, 2] for side in SIDES for part in ("ankle", "toes")])
    airborne = np.flatnonzero((feet - feet.min(axis=1, keepdims=True)).min(axis=0) > CLEARANCE)
    flight = max(np.split(airborne, np.flatnonzero(np.diff(airborne) > 1) + 1), key=len)
    render = bpy.context.scene.render
    return float(-2 * np.polyfit(flight * render.fps_base / render.fps, np.asarray(centre)[flight, 2], 2)[0])


def keys(action: Action) -> list[object]:
    """Everything that makes up the action's curves."""
    return [
        (
            fcurve.data_path,
            fcurve.array_index,
            [(*key.co, *key.handle_left, *key.handle_right, key.interpolation) for key in fcurve.keyframe_points],
        )
        for fcurve in fcurves(action)
    ]


def set_up(rig: Object) -> list[object]:
    """The armature apart from its action: its place, its bones, their constraints, and its NLA strips."""
    bones, tracks = rig.pose.bones, rig.animation_data.nla_tracks
    return [
        (rig.parent, rig.matrix_basis.copy(), rig.animation_data.use_nla),
        [(bone.name, bone.rotation_mode, bone.bone.matrix_local.copy()) for bone in bones],
        [(own.name, own.mute, own.influence, own.target) for bone in bones for own in bone.constraints],
        [(track.name, track.mute, strip.action, strip.frame_start) for track in tracks for strip in track.strips],
    ]


def contents() -> dict[str, object]:
    """What a command could change in the file."""
    scene, data = bpy.context.scene, bpy.data
    rigs = [thing for thing in data.objects if thing.type == "ARMATURE"]
    return {
        "names": [own.keys() for own in (data.objects, data.scenes, data.collections, data.meshes, data.armatures)],
        "actions": {action.name: hash(repr(keys(action))) for action in data.actions},
        "playing": [rig.animation_data.action.name for rig in rigs if rig.animation_data and rig.animation_data.action],
        "takes": [len(rig.ballon.takes) for rig in rigs],
        "markers": [(marker.name, marker.frame) for marker in scene.timeline_markers],
        "frames": (scene.frame_start, scene.frame_current, scene.frame_end),
    }


def planted(moved: Paths, foot: str) -> Array:
    """The places of the ball of the foot while it is down."""
    ball = moved[f"{foot}_toes"]
    down: Array = ball[ball[:, 2] < ball[:, 2].min() + 0.01]
    return down


def nearest_step(moved: Paths, foot: str, footprint: Object) -> float:
    """How near along the floor the ball of the foot comes to a footprint's object, while it is down."""
    place = bpy.context.scene.unit_settings.scale_length * np.array(footprint.matrix_world.translation)
    return float(np.linalg.norm((planted(moved, foot) - place)[:, :2], axis=1).min())
