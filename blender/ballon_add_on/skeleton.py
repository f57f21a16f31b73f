"""Which bones ballon solves, and which of those each control of the rig follows."""

from dataclasses import dataclass

import numpy as np
from bpy.types import Constraint, Object, PoseBone

from .actions import Curves
from .common import Array
from .geometry import inverse, rigid

# The number of frames in which a control is compared with the body.
COMPARED_FRAMES = 24
# A control whose cost on every bone is above this share of the body's size follows none.
MOST_COST = 0.25


@dataclass(frozen=True)
class Skeleton:
    """Bones are numbered as the armature's pose bones are."""

    names: list[str]
    parents: list[int | None]
    # Every bone, each after its parent.
    order: list[int]
    # The bones that ballon solves, and the parent that each has among them.
    body: dict[int, int | None]
    # The other bones that an animator poses.
    controls: list[int]
    # The bones that get keys: the controls, and those of the body that no constraint poses alone.
    posed: set[int]
    # The bones that a constraint or a driver moves.
    constrained: set[int]
    # For each pole target, the first bone of its IK chain.
    poles: dict[int, int]


def constraints(bone: PoseBone) -> list[Constraint]:
    return [constraint for constraint in bone.constraints if not constraint.mute]


def of(rig: Object, curves: Curves) -> Skeleton:
    bones = list(rig.pose.bones)
    number = {bone.name: index for index, bone in enumerate(bones)}
    order = sorted(range(len(bones)), key=lambda index: len(bones[index].parent_recursive))

    def owners(paths: list[str]) -> set[int]:
        prefixes = {path.rpartition(".")[0] for path in paths}
        return {index for index, bone in enumerate(bones) if bone.path_from_id() in prefixes}

    animated = owners([channel.path for channel in curves])
    driven = owners([driver.data_path for driver in rig.animation_data.drivers if not driver.mute])
    chains, targets, poles = set(), set(), {}
    for bone in bones:
        for constraint in constraints(bone):
            if constraint.type == "IK":
                chain = [number[link.name] for link in [bone, *bone.parent_recursive][: constraint.chain_count or None]]
                chains.update(chain)
                if constraint.target == rig and constraint.subtarget in number:
                    targets.add(number[constraint.subtarget])
                if constraint.pole_target == rig and constraint.pole_subtarget in number:
                    poles[number[constraint.pole_subtarget]] = chain[-1]
    mechanisms = driven | {index for index, bone in enumerate(bones) if constraints(bone)}

    body = set(order)
    deforming = {index for index, bone in enumerate(bones) if bone.bone.use_deform} - targets - set(poles)
    if mechanisms and deforming:
        roots = {number[[bones[index], *bones[index].parent_recursive][-1].name] for index in deforming}
        body = deforming | roots
    # In a rig with custom shapes, a bone with no shape and no key is a part of the mechanism.
    has_shapes = any(bone.custom_shape for bone in bones)
    handles = {index for index, bone in enumerate(bones) if bone.custom_shape or not has_shapes} - mechanisms
    controls = (animated | handles) - body
    return Skeleton(
        names=list(number),
        parents=[number[bone.parent.name] if bone.parent else None for bone in bones],
        order=order,
        body=_tree(bones, [index for index in order if index in body]),
        controls=sorted(controls),
        posed=controls | (body - mechanisms) | (body & (animated | chains)),
        constrained=mechanisms | chains,
        poles=poles,
    )


def _tree(bones: list[PoseBone], body: list[int]) -> dict[int, int | None]:
    """Each body bone's parent: its nearest ancestor that is in the body, or that lies on a bone which is.

    Rigify, for one, hangs DEF-thigh.L from ORG-spine, which lies on DEF-spine.
    """
    members = {bones[index].name: index for index in body}
    places = {_place(bones[index]): index for index in reversed(body)}
    tree: dict[int, int | None] = dict.fromkeys(body)

    def is_under(bone: int | None, ancestor: int) -> bool:
        return bone is not None and (bone == ancestor or is_under(tree[bone], ancestor))

    for index in body:
        above = (members.get(bone.name, places.get(_place(bone))) for bone in bones[index].parent_recursive)
        tree[index] = next((parent for parent in above if parent is not None and not is_under(parent, index)), None)
    return tree


def _place(bone: PoseBone) -> tuple[float, ...]:
    """The head and the direction of the bone at rest."""
    rest = bone.bone.matrix_local
    return tuple(round(part, 3) for part in (*rest.translation, *rest.col[1].xyz))


def leaders(skeleton: Skeleton, world: Array) -> dict[int, int]:
    """For each control, the bone of the body that it stays nearest to and steadiest on in the source.

    cost = mean distance + 3 × deviation of the offset + 0.1 × size × deviation of the relative rotation matrix
    """
    poses = rigid(world[:: max(1, len(world) // COMPARED_FRAMES)])
    body = list(skeleton.body)
    size = float(np.linalg.norm(np.ptp(poses[0, body, :3, 3], axis=0)))
    into_body = inverse(poses[:, body])
    found = {}
    for control in skeleton.controls:
        # A pole is far from its limb, and must stay in the plane in which that bends.
        relative = into_body @ poses[:, skeleton.poles.get(control, control), None]
        offsets = relative[..., :3, 3]
        costs = np.linalg.norm(offsets, axis=-1).mean(axis=0) + 3 * np.linalg.norm(offsets.std(axis=0), axis=-1)
        costs += 0.1 * size * np.linalg.norm(relative[..., :3, :3].std(axis=0), axis=(1, 2))
        if costs.min() < MOST_COST * size:
            found[control] = body[int(costs.argmin())]
    return found
