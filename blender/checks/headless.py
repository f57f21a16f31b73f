"""Installs the zip and runs the tests, in Blender or in a Python that has bpy. Any arguments name the tests to run."""

import os
import sys
import unittest
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
sys.path.insert(0, str(FOLDER))
import studio  # noqa: E402

studio.install()
names = studio.script_arguments() or sorted(path.stem for path in FOLDER.glob("test_*.py"))
result = unittest.main(module=None, argv=[__file__, *names], verbosity=2, warnings="ignore", exit=False).result
sys.stdout.flush()
# The bpy module of Blender 4 crashes or hangs in Python's own exit once an add-on such as Rigify has run.
os._exit(0 if result.wasSuccessful() else 1)
