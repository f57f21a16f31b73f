"""What needs a window: Blender answers during a solve, that is one undo step, it can be cancelled, and forms draw."""

import itertools
import os
import signal
import sys
import time
import unittest
from pathlib import Path
from unittest import mock

import bpy

sys.path.insert(0, str(Path(__file__).parent))
import measures  # noqa: E402
import studio  # noqa: E402
import window  # noqa: E402

check = unittest.TestCase()


def start_and_hold() -> window.Script:
    """Starts a solve, and suspends the ballon program so that no machine finishes it too soon."""
    yield from window.press(window.KEYS["ballon.solve"])
    while not studio.module("running").status.job.progress.startswith("Solving"):
        yield 0.01
    (program,) = children()
    os.kill(program, signal.SIGSTOP)


def solve_undo_and_redo() -> window.Script:
    unsolved = measures.contents()
    yield from start_and_hold()
    yield from window.press("RIGHT_ARROW")
    check.assertTrue(window.is_working())
    check.assertEqual(bpy.context.scene.frame_current, 2)
    yield from window.press("LEFT_ARROW")
    os.kill(children()[0], signal.SIGCONT)
    turns = [time.monotonic()]
    while window.is_working():
        yield 0.01
        turns.append(time.monotonic())
    longest = max(after - before for before, after in itertools.pairwise(turns))
    print(f"Blender's longest pause in a solve was {longest:.2f} s.")
    solved = measures.contents()
    check.assertEqual(solved["playing"], ["Run ballon"])

    yield from window.press("Z", ctrl=True)
    check.assertEqual(measures.contents(), unsolved)
    check.assertEqual(len(studio.take(bpy.context.object).edits), 1)
    yield from window.press("Z", ctrl=True, shift=True)
    check.assertEqual(measures.contents(), solved)


def interrupt(key: str, ctrl: bool = False) -> window.Script:
    """Presses a key while the ballon program runs, which must end it."""
    yield from start_and_hold()
    yield from window.press(key, ctrl=ctrl)
    check.assertFalse(window.is_working())
    check.assertEqual(children(), [])
    check.assertEqual(studio.temporary_folders(), [])


def children() -> list[int]:
    return [int(child) for child in Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()]


def draw_every_form() -> window.Script:
    """Blender prints an error in a panel and goes on, through `sys.excepthook`."""
    forms, kinds = studio.module("forms"), studio.module("preferences").installation().schema.kinds
    with mock.patch.object(sys, "excepthook") as errors, mock.patch.object(forms, "draw", wraps=forms.draw) as draw:
        for kind in kinds:
            bpy.ops.ballon.add_edit(kind=kind)
            window.region("UI").tag_redraw()
            yield 0.01
            yield 0.01
        bpy.ops.wm.call_menu(name="BALLON_MT_add_edit")
        yield window.MOMENT
    errors.assert_not_called()
    check.assertEqual({call.args[2].name for call in draw.call_args_list}, set(kinds))


def script() -> window.Script:
    figure = studio.load(studio.sample("run"))
    figure.source.name = "Run"
    studio.add_edit(figure.rig, "gravity", value=studio.MARS)
    bpy.ops.ed.undo_push(message="Set up")
    yield from window.open_tab()
    unsolved = measures.contents()
    yield from solve_undo_and_redo()

    solved = measures.contents()
    yield from interrupt(window.KEYS["ballon.cancel"])
    check.assertEqual(measures.contents(), solved)
    # The cancelled solve left no undo step.
    yield from interrupt("Z", ctrl=True)
    check.assertEqual(measures.contents(), unsolved)
    yield from draw_every_form()
    print("The window's checks passed.")


window.run(script())
