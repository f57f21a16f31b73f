"""Blender's part of tools/skinned.

export SCENE.glb ANIMATION OUT.fbx     writes the skinned scene as FBX, with that one animation
drive SOURCE FOLDER OUT.npz            saves the source's skin under FOLDER/motion.fbx, and that of FOLDER/motion.glb
"""

import sys
from pathlib import Path

import bpy
import numpy as np

# Blender 3.4's importers use a name that numpy 1.24 dropped.
vars(np).setdefault("bool", bool)
RATE, FRAMES = 30, [0, 3, 7, 12, 17]


def load(path: Path) -> None:
    """Adds a file to the scene. Both importers then keep the file's own axes for each bone."""
    bpy.context.scene.render.fps = RATE
    if path.suffix == ".fbx":
        bpy.ops.import_scene.fbx(filepath=str(path), anim_offset=0, use_custom_props=False)
    else:
        bpy.ops.import_scene.gltf(filepath=str(path), bone_heuristic="BLENDER")


def open_alone(path: Path) -> "bpy.types.Object":
    bpy.ops.wm.read_factory_settings(use_empty=True)
    load(path)
    return next(thing for thing in bpy.context.scene.objects if thing.type == "ARMATURE")


def play(rig: "bpy.types.Object", name: str) -> None:
    actions = [action for action in bpy.data.actions if name in action.name.replace("|", "_").split("_")]
    rig.animation_data.action = max(actions, key=lambda action: len(action.fcurves))
    for track in rig.animation_data.nla_tracks:
        track.mute = True


def skin(rig: "bpy.types.Object") -> list[list[list[float]]]:
    meshes = [thing for thing in bpy.context.scene.objects if thing.type == "MESH"]
    frames = []
    for frame in FRAMES:
        bpy.context.scene.frame_set(round(rig.animation_data.action.frame_range[0]) + frame)
        posed = [mesh.evaluated_get(bpy.context.evaluated_depsgraph_get()) for mesh in meshes]
        frames.append([list(mesh.matrix_world @ vertex.co) for mesh in posed for vertex in mesh.data.vertices])
    return frames


def export(scene: str, animation: str, output: str) -> None:
    rig = open_alone(Path(scene))
    play(rig, animation)
    bpy.context.scene.frame_start, bpy.context.scene.frame_end = map(round, rig.animation_data.action.frame_range)
    bpy.ops.export_scene.fbx(
        filepath=output, add_leaf_bones=False, bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False
    )


def drive(source: str, folder: str, output: str) -> None:
    rig = open_alone(Path(folder) / "motion.glb")
    play(rig, "Edited")
    wanted = skin(rig)
    rig = open_alone(Path(source))
    unedited = skin(rig)
    # Blender ignores the translation of a connected bone, which a rig that stretches its limbs needs.
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in rig.data.edit_bones:
        bone.use_connect = False
    bpy.ops.object.mode_set(mode="OBJECT")
    load(Path(folder) / "motion.fbx")
    play(rig, "Edited")
    np.savez(output, wanted=wanted, unedited=unedited, driven=skin(rig))


command, *arguments = sys.argv[sys.argv.index("--") + 1 :]
(export if command == "export" else drive)(*arguments)
