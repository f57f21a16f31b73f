"""What a user does in Blender: installs the add-on, imports a character, and fills in the panel."""

import functools
import importlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from unittest import mock

import bpy
import numpy as np
from bpy.types import Action, FCurve, Object, PropertyGroup
from io_anim_bvh import import_bvh

# Blender 3.4's importers use a name that numpy 1.24 dropped, and a mode of `open` that Python 3.11 did.
vars(np).setdefault("bool", bool)
vars(import_bvh)["open"] = lambda path, _mode: open(path)

BALLON = os.environ["BALLON"]
# The folder that has the zip, and takes every file that is written.
SCRATCH = Path(os.environ["SCRATCH"])
SIDES = ("left", "right")
MANNEQUIN = Path(__file__).resolve().parents[3] / "shared/mocap/other-formats/mannequiny-0.3.0.glb"
MARS = 3.71
HAS_EXTENSIONS = bpy.app.version >= (4, 2, 0)
PACKAGE = "bl_ext.user_default.ballon_add_on" if HAS_EXTENSIONS else "ballon_add_on"


class Figure(NamedTuple):
    rig: Object
    source: Action
    # The bone of each body part.
    parts: dict[str, str]


def install() -> None:
    archive = str(SCRATCH / "add-on.zip")
    if HAS_EXTENSIONS:
        bpy.ops.extensions.package_install_files(filepath=archive, repo="user_default", enable_on_install=True)
    else:
        bpy.ops.preferences.addon_install(filepath=archive)
        bpy.ops.preferences.addon_enable(module=PACKAGE)
    set_program(BALLON)


def set_program(path: str) -> None:
    bpy.context.preferences.addons[PACKAGE].preferences.program = path


def module(name: str) -> ModuleType:
    """A module of the installed add-on."""
    return importlib.import_module(f"{PACKAGE}.{name}")


def script_arguments() -> list[str]:
    return sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []


def empty_scene() -> None:
    bpy.ops.wm.read_homefile(use_empty=True)


@functools.cache
def sample(name: str, suffix: str = ".glb", rate: int = 30) -> Path:
    path = SCRATCH / f"{name}-{rate}{suffix}"
    subprocess.run([BALLON, "convert", f"sample:{name}", path, "--fps", str(rate)], check=True, capture_output=True)
    return path


@functools.cache
def _parts(path: Path) -> dict[str, str]:
    inspection = subprocess.run([BALLON, "inspect", path, "--json"], check=True, capture_output=True)
    return dict(json.loads(inspection.stdout).get("parts", {}))


def load(path: Path, animation: str = "", rate: int = 30) -> Figure:
    """Imports a file, and makes its armature active with the action of that name."""
    bpy.context.scene.render.fps = rate
    before = set(bpy.data.objects)
    if path.suffix == ".fbx":
        bpy.ops.import_scene.fbx(filepath=str(path))
    elif path.suffix == ".bvh":
        bpy.ops.import_anim.bvh(filepath=str(path), global_scale=0.01)
    else:
        bpy.ops.import_scene.gltf(filepath=str(path))
    rig = next(thing for thing in bpy.data.objects if thing.type == "ARMATURE" and thing not in before)
    if animation:
        play(rig, next(action for action in bpy.data.actions if action.name in (animation, f"{animation}_{rig.name}")))
    bpy.context.view_layer.objects.active = rig
    return Figure(rig, rig.animation_data.action, _parts(path))


def play(rig: Object, action: Action) -> None:
    rig.animation_data.action = action
    if hasattr(action, "slots"):
        rig.animation_data.action_slot = action.slots[0]


def fcurves(action: Action) -> list[FCurve]:
    if not hasattr(action, "layers"):
        return list(action.fcurves)
    bags = [bag for layer in action.layers for strip in layer.strips for bag in strip.channelbags]
    return [fcurve for bag in bags for fcurve in bag.fcurves]


def take(rig: Object) -> PropertyGroup:
    return module("takes").current(rig)


def add_edit(rig: Object, kind: str, **keys: object) -> PropertyGroup:
    bpy.ops.ballon.add_edit(kind=kind)
    form = getattr(take(rig).edits[-1], kind)
    for key, value in keys.items():
        setattr(form, key, value)
        if hasattr(form, f"use_{key}"):
            setattr(form, f"use_{key}", True)
    return form


def footprint(rig: Object, foot: str, number: int) -> Object:
    """The object of a foot's footprint, counted from 0."""
    if not (take(rig) and take(rig).footprints):
        bpy.ops.ballon.show_footprints()
    return [own.object for own in take(rig).footprints if own.foot == foot][number]


def panel_text() -> str:
    """The labels that the top of the panel draws. Blender draws none itself without a window."""
    drawn = mock.MagicMock()
    context = mock.Mock(object=bpy.context.object, scene=bpy.context.scene)
    context.region.width, context.preferences.system.ui_scale = 100_000, 1
    module("panels").BALLON_PT_main.draw(drawn, context)
    return " ".join(call.kwargs["text"] for call in drawn.mock_calls if call[0].endswith("label"))


def temporary_folders() -> list[Path]:
    return list(Path(tempfile.gettempdir()).glob("ballon-*"))
