"""Edits are made on the armature."""

import math
import unittest

import bpy
import measures
import numpy as np
import rigs
import studio
from studio import MANNEQUIN, MARS


class Edits(unittest.TestCase):
    def setUp(self) -> None:
        studio.empty_scene()

    @unittest.skipUnless(MANNEQUIN.exists(), "the mannequin is not part of this repository")
    def test_the_mannequin_runs_on_mars_and_steps_aside(self) -> None:
        figure = studio.load(MANNEQUIN, "run")
        before = measures.paths(figure)
        actions = {action: measures.keys(action) for action in bpy.data.actions}
        set_up = measures.set_up(figure.rig)
        studio.add_edit(figure.rig, "gravity", value=MARS)
        studio.footprint(figure.rig, "left", 0).location.x = 0.1
        bpy.ops.ballon.solve()

        after = measures.paths(figure)
        fall = measures.fall(after)
        # It runs in place along y, so only a planted foot's x stays still.
        left, right = (
            measures.planted(after, foot)[:, 0].mean() - measures.planted(before, foot)[:, 0].mean()
            for foot in studio.SIDES
        )
        print(f"The mannequin falls at {fall:.3f} m/s², and its feet move by {left:.4f} m and {right:.4f} m.")
        self.assertAlmostEqual(fall, MARS, delta=0.05 * MARS)
        self.assertAlmostEqual(left, 0.1, delta=0.01)
        self.assertAlmostEqual(right, 0, delta=0.01)
        self.assertEqual({action: measures.keys(action) for action in actions}, actions)
        self.assertEqual(set(bpy.data.actions) - set(actions), {figure.rig.animation_data.action})
        self.assertEqual(measures.set_up(figure.rig), set_up)

    def test_gravity_a_footprint_and_an_obstacle(self) -> None:
        figure = studio.load(studio.sample("run"))
        before, keys = measures.paths(figure), measures.keys(figure.source)
        studio.add_edit(figure.rig, "gravity", value=MARS)
        moved, other = (studio.footprint(figure.rig, "right", number) for number in (1, 0))
        moved.location = (-0.12, -0.09, 0)
        moved.rotation_euler.z = math.radians(-15)
        box = studio.add_edit(figure.rig, "obstacle").centre
        box.location, box.scale = (0, -3.3, 0), (2, 0.2, 0.45)
        bpy.ops.ballon.solve()

        def height_over_box(paths: measures.Paths) -> float:
            feet = np.concatenate([paths[f"{side}_{part}"] for side in studio.SIDES for part in ("ankle", "toes")])
            return float(feet[abs(feet[:, 1] - box.location.y) < box.scale.y / 2, 2].min() - box.scale.z)

        def heading(paths: measures.Paths) -> float:
            frame = np.linalg.norm(paths["right_toes"] - moved.matrix_world.translation, axis=1).argmin()
            x, y, _ = paths["right_toes"][frame] - paths["right_ankle"][frame]
            return math.degrees(math.atan2(y, x))

        after = measures.paths(figure)
        fall, miss = measures.fall(after), measures.nearest_step(after, "right", moved)
        print(f"The sample falls at {fall:.3f} m/s², and steps {miss:.4f} m from the footprint.")
        self.assertAlmostEqual(measures.fall(before), 9.81, delta=0.2)
        self.assertAlmostEqual(fall, MARS, delta=0.02 * MARS)
        self.assertAlmostEqual(measures.nearest_step(before, "right", moved), 0.15, delta=0.01)
        self.assertLess(miss, 0.01)
        self.assertLess(measures.nearest_step(after, "right", other), 0.01)
        self.assertAlmostEqual(heading(after) - heading(before), -15, delta=5)
        self.assertLess(height_over_box(before), -0.1)
        self.assertGreater(height_over_box(after), 0)
        self.assertEqual(measures.keys(figure.source), keys)

        bpy.ops.ballon.show(result=False)
        self.assertLess(measures.distance(measures.paths(figure), before), 1e-6)

    def test_findings_are_markers_beside_the_users_own(self) -> None:
        figure = studio.load(studio.sample("run"))
        rigs.move_keys(figure, 200)
        path = f'pose.bones["{figure.parts["left_shoulder"]}"].rotation_quaternion'
        fcurve = next(own for own in studio.fcurves(figure.source) if (own.data_path, own.array_index) == (path, 1))
        fcurve.keyframe_points.insert(217, fcurve.evaluate(217) + 0.5)
        markers = bpy.context.scene.timeline_markers
        markers.new("Mine", frame=217)
        for _ in range(2):
            bpy.ops.ballon.audit()
            self.assertEqual([(own.name.split()[0], own.frame) for own in markers], [("Mine", 217), ("Glitch", 217)])
        bpy.ops.ballon.clear_markers()
        self.assertEqual(markers.keys(), ["Mine"])

    def test_a_hand_is_pinned_to_an_object(self) -> None:
        figure = studio.load(studio.sample("run"))
        goal = measures.paths(figure)["right_hand"][22] + (0, 0, 0.15)
        bpy.context.scene.cursor.location = goal
        studio.add_edit(figure.rig, "pin", joint="right_hand", frames=(22, 22))
        bpy.ops.ballon.point_at_cursor(key="position")
        studio.take(figure.rig).clip.timing = "fixed"
        bpy.ops.ballon.solve()
        self.assertLess(math.dist(measures.paths(figure)["right_hand"][22], goal), 0.02)
