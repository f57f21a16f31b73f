"""Takes the manual's picture of the add-on, and writes it to the path that it is given."""

import math
import sys
from pathlib import Path

import bpy
from mathutils import Euler

sys.path.insert(0, str(Path(__file__).parent))
import studio  # noqa: E402
import window  # noqa: E402


def arrange() -> window.Script:
    """Gives the viewport the width of the window, and the sidebar and the timeline more room."""
    for kind in ("OUTLINER", "PROPERTIES"):
        with bpy.context.temp_override(area=window.area(kind)):
            bpy.ops.screen.area_close()
        yield window.MOMENT
    bpy.context.preferences.system.use_region_overlap = False
    space = window.area().spaces.active
    space.show_region_toolbar = space.show_region_tool_header = False
    space.overlay.show_cursor = space.overlay.show_relationship_lines = space.overlay.show_bones = False
    yield from window.open_tab()
    sidebar = window.region("UI")
    yield from window.drag((sidebar.x, sidebar.y + 500), (sidebar.x - 90, sidebar.y + 500))
    edge = window.area().y - 1
    yield from window.drag((600, edge), (600, edge + 45))
    view = space.region_3d
    view.view_location, view.view_distance = (0, -2.9, 0.8), 4.1
    view.view_rotation = Euler((math.radians(75), 0, math.radians(65))).to_quaternion()


def script() -> window.Script:
    rig = studio.load(studio.sample("run")).rig
    rig.name, rig.animation_data.action.name = "Hero", "Run"
    yield from arrange()
    bpy.ops.ballon.fit_range()
    bpy.ops.ballon.show_footprints()
    bpy.context.scene.cursor.location = (0, -3.25, 0)
    studio.add_edit(rig, "obstacle").centre.scale.z = 0.3
    studio.add_edit(rig, "gravity", value=3.71)
    footprint = studio.take(rig).footprints[3].object
    footprint.location.x = -0.2
    yield from window.solve()
    bpy.ops.object.select_all(action="DESELECT")
    footprint.select_set(True)
    bpy.context.view_layer.objects.active = footprint
    bpy.context.scene.frame_set(round(0.57 * bpy.context.scene.frame_end))
    with bpy.context.temp_override(
        area=window.area("DOPESHEET_EDITOR"), region=window.region("WINDOW", "DOPESHEET_EDITOR")
    ):
        bpy.ops.action.view_all()
    yield 1.0
    bpy.ops.screen.screenshot(filepath=studio.script_arguments()[0])


window.run(script())
