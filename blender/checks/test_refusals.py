"""What cannot be done shows its reason and a remedy, and changes nothing."""

import shutil
import unittest

import bpy
import measures
import rigs
import studio


class Refusals(unittest.TestCase):
    def setUp(self) -> None:
        studio.empty_scene()

    def assert_refused(self, words: str) -> None:
        before = measures.contents()
        with self.assertRaisesRegex(RuntimeError, words):
            bpy.ops.ballon.solve()
        self.assertRegex(studio.panel_text(), words)
        self.assertEqual(measures.contents(), before)
        self.assertEqual(studio.temporary_folders(), [])

    def test_a_rig_that_is_no_humanoid(self) -> None:
        bpy.ops.object.armature_add()
        bone = bpy.context.object.pose.bones[0]
        for frame in (1, 20):
            bone.location.x = frame / 10
            bone.keyframe_insert("location", frame=frame)
        self.assert_refused("not a humanoid.*two legs and two arms")

    def test_a_missing_ballon(self) -> None:
        rig = studio.load(studio.sample("run")).rig
        studio.add_edit(rig, "gravity", value=2)
        self.addCleanup(studio.set_program, studio.BALLON)
        studio.set_program(str(studio.SCRATCH / "absent"))
        self.assert_refused("ballon was not found.*Install ballon")
        studio.set_program(shutil.which("true") or "")
        self.assert_refused("does not answer as ballon does.*Install ballon")
        studio.set_program(studio.BALLON)
        self.assertEqual(studio.take(rig).edits[0].gravity.value, 2)

    def test_an_impossible_edit(self) -> None:
        rig = studio.load(studio.sample("stand")).rig
        studio.add_edit(rig, "pin", frames=(8, 12), move=(0, 0, 3))
        studio.take(rig).clip.use_frames, studio.take(rig).clip.frames = True, (0, 20)
        self.assert_refused(r"No valid motion was found.*Pin \(edit 1\)")

    def test_an_edit_that_is_wrong_is_named(self) -> None:
        rig = studio.load(studio.sample("run")).rig
        studio.add_edit(rig, "gravity")
        studio.add_edit(rig, "load", at="Tail")
        self.assert_refused(r"Load \(edit 2\).*Tail")

    def test_a_deleted_obstacle(self) -> None:
        rig = studio.load(studio.sample("run")).rig
        box = studio.add_edit(rig, "obstacle").centre
        box.users_collection[0].objects.unlink(box)
        self.assert_refused("“Obstacle” has been deleted.*Choose another object")

    def test_a_stretched_armature(self) -> None:
        studio.load(studio.sample("run")).rig.scale.z = 2
        self.assert_refused("is uneven.*one positive scale")

    def test_a_motion_that_the_rig_cannot_play(self) -> None:
        figure = studio.load(studio.sample("run", ".bvh"))
        rigs.connect_bones(figure)
        studio.add_edit(figure.rig, "limb_length")
        self.assert_refused("a connected bone cannot slide.*clear Connected")
