"""Imports clips into Blender, and saves where it sees their joints and their skins.

    blender --background --factory-startup --python tools/formats/in_blender.py -- JOBS.json

Each job is a clip, its frame time, the frames to look at, and the .npz file to write.
"""

import json
import sys
from pathlib import Path

import bpy
import numpy as np
from io_anim_bvh import import_bvh

# Blender 3.4's importers use a name that numpy 1.24 dropped, and a file mode that Python 3.11 did.
vars(np).setdefault("bool", bool)
vars(import_bvh)["open"] = lambda path, _: open(path)


def load(path: Path, frame_time: float) -> float:
    """Gives the scene's frames in one of the clip's."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    render = bpy.context.scene.render
    if path.suffix == ".bvh":
        bpy.ops.import_anim.bvh(filepath=str(path), axis_forward="Y", axis_up="Z", frame_start=0)
        return 1.0
    render.fps = round(1 / frame_time)
    if path.suffix == ".fbx":
        bpy.ops.import_scene.fbx(filepath=str(path), anim_offset=0, use_custom_props=False)
    else:
        bpy.ops.import_scene.gltf(filepath=str(path))
    # The FBX importer of Blender 3.4 places its keys by the whole rate, whatever the base.
    pace = float(frame_time * render.fps)
    # An FBX file has the whole rate that a BVH file's few digits stand for.
    return 1.0 if path.suffix == ".fbx" and abs(pace - 1) < 1e-4 else pace


def look(clip: str, frame_time: float, frames: list[int], output: str) -> None:
    pace = load(Path(clip), frame_time)
    scene = bpy.context.scene
    rig = max((thing for thing in scene.objects if thing.type == "ARMATURE"), key=lambda rig: len(rig.pose.bones))
    meshes = sorted((thing for thing in scene.objects if thing.type == "MESH"), key=lambda thing: thing.name)
    # The FBX importer connects a bone that starts where its parent ends, and its translation is then ignored.
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in rig.data.edit_bones:
        bone.use_connect = False
    bpy.ops.object.mode_set(mode="OBJECT")
    start = rig.animation_data.action.frame_range[0]
    joints, skin = [], []
    for frame in frames:
        whole, part = divmod(start + frame * pace, 1)
        scene.frame_set(int(whole), subframe=part)
        joints.append([rig.matrix_world @ bone.head for bone in rig.pose.bones])
        posed = [mesh.evaluated_get(bpy.context.evaluated_depsgraph_get()) for mesh in meshes]
        skin.append([mesh.matrix_world @ vertex.co for mesh in posed for vertex in mesh.data.vertices])
    np.savez(output, names=[bone.name for bone in rig.pose.bones], joints=joints, skin=skin)


for job in json.loads(Path(sys.argv[-1]).read_text()):
    look(*job)
