"""The objects that stand for footprints, obstacles and points."""

import math
from collections.abc import Sequence

import bpy
from bpy.types import Mesh, Object, PropertyGroup, Scene
from mathutils import Matrix, Vector

from .common import Json
from .stage import Stage

COLOURS = {"left": (0.1, 0.45, 1.0, 1.0), "right": (1.0, 0.35, 0.1, 1.0), "obstacle": (0.9, 0.7, 0.15, 1.0)}
# The outline of a left sole about its ball, forward and to the left, in shares of the stature.
SOLE = [
    (-0.112, 0.0), (-0.107, -0.013), (-0.094, -0.018), (-0.055, -0.014), (-0.01, -0.027), (0.02, -0.026),
    (0.037, -0.017), (0.04, -0.005), (0.031, 0.013), (0.012, 0.026), (-0.015, 0.028), (-0.06, 0.02),
    (-0.094, 0.018), (-0.107, 0.013),
]  # fmt: skip
SOLE_THICKNESS = 0.004
# A footprint that has moved by less than this many metres and degrees is where it was.
LEAST_MOVE = 1e-4
LEAST_TURN = 0.01


def is_present(thing: Object) -> bool:
    """An object that the user deletes stays in the file while a property points to it, but in no collection."""
    return bool(thing and thing.users_collection)


def _add(take: PropertyGroup, scene: Scene, name: str, mesh: Mesh | None = None) -> Object:
    if not take.collection:
        take.collection = bpy.data.collections.new(f"ballon {take.source.name}")
    if take.collection not in scene.collection.children_recursive:
        scene.collection.children.link(take.collection)
    thing = bpy.data.objects.new(name, mesh)
    thing.hide_render = True
    take.collection.objects.link(thing)
    return thing


def _prism(name: str, outline: list[tuple[float, float]], height: float, colour: str) -> Mesh:
    count = len(outline)
    sides = [(corner, (corner + 1) % count, (corner + 1) % count + count, corner + count) for corner in range(count)]
    mesh = bpy.data.meshes.new(name)
    corners = [(x, y, z) for z in (0, height) for x, y in outline]
    mesh.from_pydata(corners, [], [tuple(reversed(range(count))), tuple(range(count, 2 * count)), *sides])
    material = bpy.data.materials.get(f"ballon {colour}")
    if not material:
        material = bpy.data.materials.new(f"ballon {colour}")
        material.diffuse_color = COLOURS[colour]
    mesh.materials.append(material)
    return mesh


def remove(take: PropertyGroup, things: list[Object]) -> None:
    """Removes objects that the add-on made, and that the take no longer points to.

    One stays if anything else uses it, such as another edit, a copy of the armature or a child.
    """
    things = [thing for thing in things if thing]
    users = bpy.data.user_map(subset=things) if things else {}
    for thing in things:
        if all(isinstance(user, bpy.types.Collection | bpy.types.Scene) for user in users[thing]):
            mesh = thing.data
            bpy.data.objects.remove(thing)
            if mesh and not mesh.users:
                bpy.data.meshes.remove(mesh)
    collection = take.collection
    if collection and not collection.objects and not collection.children:
        bpy.data.collections.remove(collection)


def add_point(take: PropertyGroup, scene: Scene, name: str, metre: float) -> Object:
    empty = _add(take, scene, name)
    empty.empty_display_type = "SPHERE"
    empty.empty_display_size = 0.06 * metre
    return empty


def add_obstacle(take: PropertyGroup, scene: Scene, size: Sequence[float]) -> Object:
    square = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
    box = _add(take, scene, "Obstacle", _prism("Obstacle", square, 1.0, "obstacle"))
    box.scale = size
    box.lock_rotation = (True, True, False)
    return box


def world_matrix(thing: Object) -> Matrix:
    """Blender does not keep `matrix_world` up to date for a hidden object."""
    return thing.matrix_world if thing.parent or thing.constraints else thing.matrix_basis


def bounds(thing: Object) -> tuple[Vector, Vector, float]:
    """The upright box around an object: its centre, its size along its own axes, and its heading in radians."""
    matrix = world_matrix(thing)
    corners = [Vector(corner) for corner in thing.bound_box]
    if thing.type == "EMPTY":
        ends = (-thing.empty_display_size, thing.empty_display_size)
        corners = [Vector((x, y, z)) for x in ends for y in ends for z in ends]
    level = max((matrix.col[axis].xyz.normalized() for axis in range(2)), key=lambda axis: round(axis.xy.length, 3))
    heading = math.atan2(level.y, level.x)
    turn = Matrix.Rotation(heading, 4, "Z")
    along = list(zip(*(turn.transposed() @ matrix @ corner for corner in corners), strict=True))
    low, high = Vector(map(min, along)), Vector(map(max, along))
    return turn @ ((low + high) / 2), high - low, heading


def footprint_change(footprint: PropertyGroup) -> tuple[Vector, float] | None:
    """The footprint's move in Blender units, and its turn in degrees. None if it is where it was."""
    thing = footprint.object
    if not is_present(thing):
        return None
    matrix = world_matrix(thing)
    move = matrix.translation - thing.delta_location
    turn = math.atan2(matrix[1][0], matrix[0][0]) - thing.delta_rotation_euler.z
    # Only the object's own channel counts whole turns.
    turn = math.degrees(turn + math.tau * round((thing.rotation_euler.z - turn) / math.tau))
    return (move, turn) if move.length > LEAST_MOVE or abs(turn) > LEAST_TURN else None


def place_footprints(take: PropertyGroup, scene: Scene, inspection: Json, stage: Stage, stays_in_place: bool) -> None:
    """Gives each footprint of the source an object. One that had an object keeps it, and its move.

    The source's place is in the object's delta transform. So its location and rotation are the edit, and Blender's own
    Clear Location and Clear Rotation take that back.
    """
    earlier = [(old.foot, middle(old), old.object) for old in take.footprints]
    # A duplicate of the armature starts with the original's objects.
    others = [rig for rig in bpy.data.objects if rig.type == "ARMATURE" and rig != take.id_data]
    shared = {footprint.object for rig in others for other in rig.ballon.takes for footprint in other.footprints}
    take.footprints.clear()
    for found in inspection["footprints"]:
        foot, (first, last) = found["foot"], found["frames"]
        name = f"{foot.title()} Foot {first}–{last}"
        same = next((old for old in earlier if old[0] == foot and first <= old[1] <= last and is_present(old[2])), None)
        if same:
            earlier.remove(same)
        thing = same[2] if same else _add_footprint(take, scene, name, foot, inspection["stature"] / stage.unit)
        if thing in shared:
            thing = thing.copy()
            take.collection.objects.link(thing)
        # Under a clip that runs in place the ground moves. The object is where the foot is in the middle of its stance.
        seconds = ((first + last) / 2 - inspection["frames_used"][0]) * inspection["frame_time"]
        travel = inspection["ground_speed"] * seconds if stays_in_place else 0.0
        thing.delta_location = stage.point(found["forward"] - travel, found["left"], found["up"])
        thing.delta_rotation_euler.z = stage.heading + math.radians(found["turn"])
        footprint = take.footprints.add()
        footprint.object, footprint.foot, footprint.frames = thing, foot, (first, last)
    remove(take, [thing for _, _, thing in earlier])


def middle(footprint: PropertyGroup) -> int:
    return int(sum(footprint.frames) // 2)


def _add_footprint(take: PropertyGroup, scene: Scene, name: str, foot: str, stature: float) -> Object:
    outline = SOLE if foot == "left" else [(forward, -left) for forward, left in reversed(SOLE)]
    mesh = _prism(name, [(x * stature, y * stature) for x, y in outline], SOLE_THICKNESS * stature, foot)
    thing = _add(take, scene, name, mesh)
    thing.lock_rotation = (True, True, False)
    thing.lock_scale = (True, True, True)
    thing.color = COLOURS[foot]
    return thing


def remove_footprints(take: PropertyGroup) -> None:
    things = [footprint.object for footprint in take.footprints]
    take.footprints.clear()
    remove(take, things)
