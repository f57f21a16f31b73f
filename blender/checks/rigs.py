"""Makes an imported figure into the kinds of rig that users have."""

import math

import bpy
import measures
from mathutils import Matrix
from studio import SIDES, Figure, fcurves

# The body part that each control of a leg follows.
CONTROLS = {"target": "ankle", "pole": "hip"}


def move_keys(figure: Figure, frames: int) -> None:
    for fcurve in fcurves(figure.source):
        for key in fcurve.keyframe_points:
            key.co_ui.x += frames
        fcurve.update()


def in_centimetres_and_lying(figure: Figure) -> None:
    """As Mixamo's come: the bones are in centimetres with y up, and the object undoes both."""
    placement = Matrix.Rotation(math.pi / 2, 4, "X") @ Matrix.Scale(0.01, 4)
    figure.rig.data.transform(placement.inverted())
    figure.rig.matrix_basis = placement
    for fcurve in fcurves(figure.source):
        for key in fcurve.keyframe_points if fcurve.data_path.endswith("].location") else []:
            key.co_ui.y *= 100
        fcurve.update()


def connect_bones(figure: Figure) -> None:
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in figure.rig.data.edit_bones:
        bone.use_connect = bone.parent is not None and (bone.parent.tail - bone.head).length < 1e-6
    bpy.ops.object.mode_set(mode="OBJECT")


def parent_to_empty(figure: Figure, matrix: Matrix) -> None:
    empty = figure.rig.parent = bpy.data.objects.new("Placement", None)
    empty.matrix_basis = matrix
    bpy.context.scene.collection.objects.link(empty)


def rename(figure: Figure, prefix: str) -> Figure:
    for named in [*figure.rig.data.bones, figure.rig, figure.source]:
        named.name = prefix + named.name
    return figure._replace(parts={part: prefix + bone for part, bone in figure.parts.items()})


def with_leg_controls(figure: Figure) -> None:
    """Each leg is posed by IK alone, from a keyed target that also turns the foot, and a keyed pole."""
    rig, scene = figure.rig, bpy.context.scene
    leaders = {f"{side} {role}": figure.parts[f"{side}_{part}"] for side in SIDES for role, part in CONTROLS.items()}
    bpy.ops.object.mode_set(mode="EDIT")
    for name, leader in leaders.items():
        control = rig.data.edit_bones.new(name)
        control.length, control.use_deform = 0.1, False
        control.matrix = rig.data.edit_bones[leader].matrix
        if name.endswith("pole"):
            control.matrix = control.matrix @ Matrix.Translation((0.5, 0, 0))
    bpy.ops.object.mode_set(mode="OBJECT")

    for frame in measures.frames(figure.source):
        scene.frame_set(frame)
        for name, leader in leaders.items():
            control, followed = rig.pose.bones[name], rig.pose.bones[leader]
            control.matrix = followed.matrix @ followed.bone.matrix_local.inverted() @ control.bone.matrix_local
            control.keyframe_insert("location")
            control.keyframe_insert("rotation_quaternion")
    for side in SIDES:
        reach = rig.pose.bones[figure.parts[f"{side}_knee"]].constraints.new("IK")
        reach.target, reach.subtarget, reach.chain_count = rig, f"{side} target", 2
        reach.pole_target, reach.pole_subtarget = rig, f"{side} pole"
        turn = rig.pose.bones[figure.parts[f"{side}_ankle"]].constraints.new("COPY_ROTATION")
        turn.target, turn.subtarget = rig, f"{side} target"


def crouching_rigify_human() -> Figure:
    bpy.ops.preferences.addon_enable(module="rigify")
    bpy.ops.object.armature_human_metarig_add()
    bpy.ops.pose.rigify_generate()
    rig = bpy.context.object
    torso = rig.pose.bones["torso"]
    for frame, height in [(1, -0.1), (13, -0.2), (25, -0.1)]:
        torso.location.z = height
        torso.keyframe_insert("location", frame=frame)
    parts = {"head": "DEF-spine.006", "left_toes": "DEF-toe.L", "right_toes": "DEF-toe.R"}
    return Figure(rig, rig.animation_data.action, parts)
