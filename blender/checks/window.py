"""Drives a Blender that has a window and was started with --enable-event-simulate."""

import os
import sys
import traceback
from collections.abc import Iterator

import bpy
import studio
from bpy.types import Area, Region

# Each pause yields the seconds for which Blender is left to itself.
Script = Iterator[float]
MOMENT = 0.1
KEYS = {"ballon.solve": "F5", "ballon.cancel": "F6"}


def run(script: Script) -> None:
    """Quits at the script's end, with the status 1 if it raised an error."""

    def step() -> float | None:
        try:
            with bpy.context.temp_override(window=bpy.context.window_manager.windows[0]):
                return next(script)
        except StopIteration:
            bpy.ops.wm.quit_blender()
        except Exception:
            traceback.print_exc()
            studio.module("running").stop()
            sys.stderr.flush()
            os._exit(1)
        return None

    bpy.context.preferences.view.show_splash = False
    bpy.context.preferences.view.use_save_prompt = False
    bpy.context.preferences.use_preferences_save = False
    studio.install()
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
    # A script cannot find a button, so the commands get keys. Blender runs them as it does from a button.
    keymap = bpy.context.window_manager.keyconfigs.addon.keymaps.new("Window")
    for command, key in KEYS.items():
        keymap.keymap_items.new(command, key, "PRESS")
    bpy.app.timers.register(step, first_interval=MOMENT, persistent=True)


def area(kind: str = "VIEW_3D") -> Area:
    return next(area for area in bpy.context.window.screen.areas if area.type == kind)


def region(kind: str, owner: str = "VIEW_3D") -> Region:
    return next(region for region in area(owner).regions if region.type == kind)


def send(kind: str, value: str, x: int, y: int, **modifiers: bool) -> Script:
    bpy.context.window.event_simulate(kind, value, x=x, y=y, **modifiers)
    yield MOMENT


def press(key: str, place: tuple[int, int] | None = None, **modifiers: bool) -> Script:
    """Presses a key or a mouse button, by default in the middle of the 3D viewport."""
    x, y = place or (area().x + area().width // 2, area().y + area().height // 2)
    yield from send("MOUSEMOVE", "NOTHING", x, y)
    yield from send(key, "PRESS", x, y, **modifiers)
    yield from send(key, "RELEASE", x, y, **modifiers)


def drag(start: tuple[int, int], end: tuple[int, int]) -> Script:
    yield from send("MOUSEMOVE", "NOTHING", start[0] + 1, start[1])
    yield from send("MOUSEMOVE", "NOTHING", *start)
    yield from send("LEFTMOUSE", "PRESS", *start)
    yield from send("MOUSEMOVE", "NOTHING", *end)
    yield from send("LEFTMOUSE", "RELEASE", *end)


def open_tab() -> Script:
    """Shows the add-on's tab, which comes after Item, Tool and View."""
    area().spaces.active.show_region_ui = True
    yield 5 * MOMENT
    sidebar = region("UI")
    yield from press("LEFTMOUSE", (sidebar.x + sidebar.width - 10, sidebar.y + sidebar.height - 175))


def is_working() -> bool:
    return studio.module("running").status.job is not None


def solve() -> Script:
    yield from press(KEYS["ballon.solve"])
    while is_working():
        yield MOMENT
