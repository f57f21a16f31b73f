"""The audit's findings, as timeline markers."""

import json

from bpy.types import Scene, bpy_prop_collection

from . import wording
from .common import Json


def store(findings: bpy_prop_collection, reported: list[Json], offset: int) -> None:
    """Puts a report's findings in a collection property. `offset` turns its frames into Blender's."""
    findings.clear()
    for found in sorted(reported, key=lambda found: found["frames"]):
        finding = findings.add()
        finding.name = wording.label(found["type"]) + (f" {found['joint']}" if found["joint"] else "")
        finding.frames = [frame + offset for frame in found["frames"]]
        finding.text = wording.finding(found["text"])


def show(scene: Scene, findings: bpy_prop_collection) -> None:
    """Replaces the add-on's markers. Findings that start together share one, as their names would overlap."""
    # A marker that the user has moved, renamed or bound to a camera is theirs.
    made = json.loads(scene.ballon_markers or "[]")
    for marker in list(scene.timeline_markers):
        if [marker.frame, marker.name] in made and not marker.camera:
            scene.timeline_markers.remove(marker)
    names: dict[int, list[str]] = {}
    for finding in findings:
        names.setdefault(finding.frames[0], []).append(finding.name)
    made = []
    for frame, (name, *others) in names.items():
        marker = scene.timeline_markers.new(f"{name} +{len(others)}" if others else name, frame=frame)
        marker.select = False
        made.append([marker.frame, marker.name])
    scene.ballon_markers = json.dumps(made)
