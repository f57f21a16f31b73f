"""ballon in Blender: physically based editing of an armature's action."""

from . import operators, panels, preferences, properties, running

# Read by Blender before 4.2. Later versions read blender_manifest.toml.
bl_info = {
    "name": "ballon",
    "description": "Physically based editing of an armature's action",
    "author": "The ballon project",
    "version": (0, 1, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > ballon",
    "category": "Animation",
}

MODULES = (properties, preferences, running, operators, panels)


def register() -> None:
    for module in MODULES:
        module.register()


def unregister() -> None:
    for module in reversed(MODULES):
        module.unregister()
