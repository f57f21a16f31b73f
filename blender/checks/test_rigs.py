"""The same edits are made on rigs as users have them."""

import math
import unittest

import bpy
import measures
import rigs
import studio
from mathutils import Euler, Matrix
from studio import MARS, Figure


class Rigs(unittest.TestCase):
    def setUp(self) -> None:
        studio.empty_scene()

    def solve(self, figure: Figure) -> None:
        """Changes gravity, moves a footprint by 10 cm, and checks that nothing but the action changes."""
        rig = figure.rig
        before, keys, set_up = measures.paths(figure), measures.keys(figure.source), measures.set_up(rig)
        studio.add_edit(rig, "gravity", value=MARS)
        footprint = studio.footprint(rig, "left", 1)
        footprint.location.x = 0.1 / bpy.context.scene.unit_settings.scale_length
        bpy.ops.ballon.solve()

        after = measures.paths(figure)
        self.assertAlmostEqual(measures.fall(after), MARS, delta=0.02 * MARS)
        self.assertAlmostEqual(measures.nearest_step(before, "left", footprint), 0.1, delta=0.015)
        self.assertLess(measures.nearest_step(after, "left", footprint), 0.01)
        self.assertEqual(rig.animation_data.action.frame_range[0], figure.source.frame_range[0])
        self.assertEqual(measures.keys(figure.source), keys)
        self.assertEqual(measures.set_up(rig), set_up)

    def test_a_scaled_turned_and_parented_rig_with_odd_names_and_negative_frames(self) -> None:
        figure = studio.load(studio.sample("run"))
        rigs.in_centimetres_and_lying(figure)
        rigs.parent_to_empty(figure, Matrix.LocRotScale((3, 4, 2.5), Euler((0, 0, 1)), (1.1, 1.1, 1.1)))
        rigs.move_keys(figure, -120)
        self.solve(rigs.rename(figure, 'héros "英" $(x):'))

    def test_connected_euler_bones_at_24_frames_a_second_in_a_scene_in_centimetres(self) -> None:
        figure = studio.load(studio.sample("run", ".bvh", 24), rate=24)
        rigs.connect_bones(figure)
        figure.rig.scale = (100, 100, 100)
        bpy.context.scene.unit_settings.scale_length = 0.01
        rigs.move_keys(figure, 1000)
        self.solve(figure)
        paths = {fcurve.data_path.rpartition(".")[2] for fcurve in studio.fcurves(figure.rig.animation_data.action)}
        self.assertEqual(paths, {"location", "rotation_euler"})

    def test_ik_legs_in_pose_mode_with_an_nla_track(self) -> None:
        figure = studio.load(studio.sample("run", ".bvh"))
        rigs.with_leg_controls(figure)
        figure.rig.animation_data.nla_tracks.new().strips.new("Later", 300, figure.source)
        bpy.ops.object.mode_set(mode="POSE")
        self.solve(figure)
        self.assertEqual(bpy.context.mode, "POSE")

    def test_a_rigify_rig_gets_keys_on_its_controls(self) -> None:
        figure = rigs.crouching_rigify_human()
        before = measures.paths(figure)
        studio.add_edit(figure.rig, "force", at="chest", force=(-60, 0, 0))
        studio.footprint(figure.rig, "left", 0).location.x = 0.1
        bpy.ops.ballon.solve()

        moves = {part: path[12] - before[part][12] for part, path in measures.paths(figure).items()}
        self.assertLess(moves["head"][1], -0.05)
        self.assertLess(math.dist(moves["left_toes"], (0.1, 0, 0)), 0.01)
        self.assertLess(math.hypot(*moves["right_toes"]), 0.01)
        keyed = {fcurve.group.name for fcurve in studio.fcurves(figure.rig.animation_data.action)}
        self.assertIn("foot_ik.L", keyed)
        self.assertEqual([name for name in keyed if name.startswith(("DEF-", "ORG-", "MCH-"))], [])
